// The one account of what a run does to a cluster. The order of jobs, quota, the rehearsal, the plan
// document and the gate all read it, so none of them works out for itself which steps displace pods.
import type { Machines } from './decision.js';
import type { LivePool } from './live.js';
import type { Step } from './step.js';
import type { JsonObject } from './value.js';

export const disruptionKinds = ['drain', 'roll', 'scale-in', 'stop', 'taint', 'delete'] as const;

/** A way in which one step takes nodes of one pool away from their pods. */
export interface Disruption {
  pool: string;
  /** The running nodes that are concerned. */
  nodes: number;
  how: (typeof disruptionKinds)[number];
  /** Who moves the pods. A drain of ours can back out, and the service's cannot. */
  by: 'us' | 'service';
  /** An earlier operation began this roll, or may have: the pool has failed or is upgrading. */
  resumes?: true;
}

export interface TimelineEntry {
  /** The pool whose job takes the step. Undefined for work on the cluster itself. */
  job?: string;
  step: Step;
  /** All the cluster's pools, before and after the step. */
  poolsBefore: readonly LivePool[];
  poolsAfter: readonly LivePool[];
  /** Several when a step rolls every pool, or does two things to one pool. */
  disruptions: readonly Disruption[];
  /** The step waits for a window, so this run does not take it. */
  deferred?: true;
}

/** Steps in the order in which a run takes them. Only jobs without a disruption overlap. */
export type Timeline = readonly TimelineEntry[];

export const disruptionsOf = (timeline: Timeline): Disruption[] =>
  timeline.flatMap(({ disruptions }) => disruptions);

/** The pools that the steps write to or disrupt. */
export const poolsTouchedBy = (timeline: Timeline): Set<string> =>
  new Set([
    ...timeline.flatMap(({ step }) => step.pool ?? []),
    ...disruptionsOf(timeline).map(({ pool }) => pool),
  ]);

/**
 * The machines that the named pools hold: now, then during and after each step. A resumed roll
 * is not counted as surging, since its extra nodes may be there already.
 */
export function machineStages(
  timeline: Timeline,
  names: ReadonlySet<string>,
  now: readonly LivePool[],
  machinesOf: (properties: JsonObject, rolling: boolean) => Machines[],
): Machines[][] {
  const machines = (pools: readonly LivePool[], rolling: readonly Disruption[] = []) =>
    pools
      .filter(({ name }) => names.has(name))
      .flatMap(({ name, properties }) =>
        machinesOf(
          properties,
          rolling.some(({ pool }) => pool === name),
        ),
      );
  const stages = timeline.flatMap(({ step, poolsBefore, poolsAfter, disruptions }) => {
    const resizes = step.kind === 'update' && step.changes.some((it) => it.property === 'vmSize');
    const rolls = disruptions.filter(({ how, resumes }) => how === 'roll' && (resizes || !resumes));
    const [before, after] = [machines(poolsBefore), machines(poolsAfter)];
    if (rolls.length === 0) return [after];
    const surging = machines(poolsAfter, rolls);
    if (!resizes) return [surging, after];
    // A resize starts with a few new nodes beside all the old, and ends with a few old beside all the new.
    const surge = (of: Machines[]) =>
      of.map((each, at) => ({
        ...each,
        nodes: (surging[at]?.nodes ?? 0) - (after[at]?.nodes ?? 0),
        most: (surging[at]?.most ?? 0) - (after[at]?.most ?? 0),
      }));
    return [[...before, ...surge(after)], [...after, ...surge(before)], after];
  });
  return [machines(now), ...stages];
}
