import type { Obstacle } from './placement.js';

/** How many of a group's pods one obstacle admits: on each node, and in all. */
export interface Limit {
  obstacle: Obstacle;
  each: number[];
  most: number;
}

export const total = (numbers: readonly number[]) =>
  numbers.reduce((sum, number) => sum + number, 0);
