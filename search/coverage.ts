// What the search reached. A search that never gets to a step or a fault says nothing about it.
import { taskNames } from '../shared/model/settings.js';
import { effects } from '../shared/plan/effects.js';
import { featuresOf, kindNames, type Case } from './case.js';
import { edits } from './draws/edits.js';
import { faults } from './draws/faults.js';
import { shapes } from './draws/pools.js';
import { workloads } from './draws/workloads.js';
import type { Evidence } from './judge/evidence.js';

/** Everything that a long search must reach, by group. */
export const targets: Record<string, readonly string[]> = {
  step: Object.keys(effects),
  task: taskNames,
  kind: kindNames,
  fault: Object.keys(faults),
  pool: Object.keys(shapes),
  workload: Object.keys(workloads),
  edit: Object.keys(edits),
};

/** A fault counts only if it struck, and a step only in the timeline of a writer that succeeded. */
export function reachedIn(drawn: Case, { runs }: Evidence): string[] {
  const steps = runs
    .filter(({ result }) => result?.status === 'done' && result.outcomes)
    .flatMap(({ shown }) => shown?.clusters ?? [])
    .flatMap(({ timeline = [] }) => timeline.map(({ operation }) => `step:${operation}`));
  const struck = runs.flatMap((run) => run.faults.map((fault) => `fault:${fault}`));
  const features = featuresOf(drawn)
    .filter((feature) => !feature.startsWith('fault:'))
    .map((feature) => (feature.startsWith('property:') ? 'edit:property' : feature));
  return [...new Set([...features, ...struck, ...steps])];
}

export function neverReached(counts: ReadonlyMap<string, number>): string[] {
  return Object.entries(targets)
    .flatMap(([group, names]) => names.map((name) => `${group}:${name}`))
    .filter((target) => !counts.has(target));
}
