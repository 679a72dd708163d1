import type { Machines, PoolDecision } from '../../../model/decision.js';
import type { LiveCluster } from '../../../model/live.js';
import type { CheckInput } from '../../../model/rules.js';
import type { Step } from '../../../model/step.js';
import { disruptionsOf, machineStages, poolsTouchedBy } from '../../../model/timeline.js';
import { groupBy } from '../../../system/maps.js';
import { machinesOf } from '../machines.js';

/** What the timeline does to one pool, with its temporary pool. */
export interface Work {
  decision: PoolDecision;
  steps: Step[];
  /** The pool's machines: now, then during and after each step. */
  stages: Machines[][];
  /** It takes nodes away, and so runs alone. All other work may overlap. */
  disruptive: boolean;
  /** The service deletes or replaces machines. */
  removes: boolean;
}

/** The cluster's own job is split by the pools that it rolls. */
export function workOf({
  timeline: whole,
  pools,
  live,
}: CheckInput & { live: LiveCluster }): Work[] {
  return groupBy(whole, ({ job }) => job).flatMap((timeline) => {
    const [{ job }] = timeline;
    const touched = poolsTouchedBy(timeline);
    const owners = pools.filter(({ name }) => (job ? name === job : touched.has(name)));
    const disruptions = disruptionsOf(timeline);
    return owners.map((decision) => ({
      decision,
      steps: timeline.map(({ step }) => step),
      stages: machineStages(
        timeline,
        job ? touched : new Set([decision.name]),
        live.pools,
        machinesOf,
      ),
      disruptive: disruptions.length > 0,
      removes: disruptions.some(({ how, resumes }) => how !== 'taint' && !resumes),
    }));
  });
}

export interface Demand {
  /** What the cluster holds now. */
  now: number;
  /** How much more it holds at the plan's peak. */
  extra: number;
  /** How much more it holds at the end. Negative when it gives some back. */
  lasting: number;
  /** The pools that add to it, the largest share first. */
  pools: PoolDecision[];
}

/**
 * How much of something, such as a family's vCPUs, the plan takes. What one pool gives back is
 * counted on only where we delete its machines, which has ended before any later disruption begins.
 */
export function demandOf(
  work: readonly Work[],
  live: LiveCluster,
  measure: (machines: Machines) => number,
): Demand {
  const total = (stage: Machines[]) => stage.reduce((sum, machines) => sum + measure(machines), 0);
  const shares = work.map(({ decision, steps, stages, disruptive: alone }) => {
    const amounts = stages.map(total);
    const [first = 0] = amounts;
    const peak = Math.max(...amounts) - first;
    const frees = !!decision.temporary || steps.some(({ kind }) => kind === 'delete-nodes');
    return { decision, peak, lasting: (amounts.at(-1) ?? 0) - first, alone, frees };
  });
  let held = shares.reduce((sum, { peak, alone }) => sum + (alone ? 0 : peak), 0);
  let extra = held;
  for (const { peak, lasting, frees } of shares.filter(({ alone }) => alone)) {
    extra = Math.max(extra, held + peak);
    held += frees ? lasting : Math.max(0, lasting);
  }
  return {
    now: total(live.pools.flatMap(({ properties }) => machinesOf(properties))),
    extra,
    lasting: shares.reduce((sum, { lasting }) => sum + lasting, 0),
    pools: shares
      .filter(({ peak }) => peak > 0)
      .sort((a, b) => b.peak - a.peak)
      .map(({ decision }) => decision),
  };
}
