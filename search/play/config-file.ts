import { writeFileSync } from 'node:fs';
import { inputs as inputTable, type Input } from '../../shared/inputs/table.js';
import { rowOf } from '../case.js';

type Inputs = Record<string, string>;

/** What another stage says. None of it may reach the run. */
const RECKLESS = { 'workload-checks': 'off', drain: 'aks', prune: 'true', 'max-deletions': '9' };

/** A value that the input does not have, for a level that another beats. */
function otherThan(value: string, { choices = [], type }: Input): string | undefined {
  return (type === 'boolean' ? ['true', 'false'] : choices).find((it) => !value.includes(it));
}

/** Deals the inputs out to the top of aks-pools.yml, its stage and the step, and gives the step's. */
export function spread(all: Inputs, file: string): Inputs {
  const levels: [Inputs, Inputs, Inputs] = [{}, {}, {}];
  for (const [at, [name, value]] of Object.entries(all).entries()) {
    const input = rowOf<Input>(inputTable, name);
    const level = input.stepOnly ? 2 : (at + name.length) % 3;
    Object.assign(levels[level] ?? {}, { [name]: value });
    const beaten = !input.stepOnly && otherThan(value, input);
    if (beaten) Object.assign(levels[level - 1] ?? {}, { [name]: beaten });
  }
  const [top, ours, step] = levels;
  writeFileSync(file, JSON.stringify({ ...top, stages: { other: RECKLESS, ours } }, undefined, 2));
  return { ...step, 'config-file': file, stage: 'ours' };
}
