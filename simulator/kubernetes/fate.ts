import { parseSelector, selects } from './selectors.js';
import type { Labels } from './types.js';

/** The annotations that say how a pod behaves. */
export const FATE = {
  readySeconds: 'simulator/ready-seconds',
  finishSeconds: 'simulator/finish-seconds',
  stopSeconds: 'simulator/stop-seconds',
  crashOn: 'simulator/crash-on',
  crashSeconds: 'simulator/crash-seconds',
} as const;

/** In milliseconds from the pod's arrival on its node. */
export interface Fate {
  readyAt: number;
  crashesAt: number;
  succeedsAt: number;
}

const msIn = (annotations: Labels, key: string, seconds: number) =>
  Number(annotations[key] ?? seconds) * 1000;

export function fateOf(annotations: Labels = {}, nodeLabels: Labels = {}, kubelet = ''): Fate {
  const where = annotations[FATE.crashOn];
  let crashes = where === '*' || (where === undefined && FATE.crashSeconds in annotations);
  if (where !== undefined && !crashes) {
    const version = kubelet.replace(/^v/, '');
    const minor = version.split('.', 2).join('.');
    const selector = parseSelector(where);
    if (!selector) throw new Error(`${FATE.crashOn} is no label selector: ${where}`);
    crashes = selects(selector, { ...nodeLabels, version, minor });
  }
  return {
    readyAt: msIn(annotations, FATE.readySeconds, 5),
    crashesAt: crashes ? msIn(annotations, FATE.crashSeconds, 0) : Infinity,
    succeedsAt: msIn(annotations, FATE.finishSeconds, Infinity),
  };
}

/** From the order to stop until the pod is gone. */
export const stopMsOf = (annotations: Labels = {}) => msIn(annotations, FATE.stopSeconds, 1);
