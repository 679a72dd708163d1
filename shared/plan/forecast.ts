import type { Finding } from '../findings/finding.js';
import type { LivePool } from '../model/live.js';
import type { Step } from '../model/step.js';
import type { Timeline, TimelineEntry } from '../model/timeline.js';
import { totalNodes } from '../pools/predicates.js';
import type { PlanInput } from './decision.js';
import { closedUntil, needsWindow } from './deferral.js';
import { disruptionsBy, effectOf } from './effects.js';
import { isRolling } from './health-gates.js';
import type { Job } from './job.js';
import { attempting, newRecord, type ClusterState } from './state.js';

export interface Forecast {
  timeline: Timeline;
  /** The steps of the timeline that change something. */
  steps: Step[];
  /** The cluster's pools afterwards. */
  pools: readonly LivePool[];
  /** The most nodes that the cluster gains at any moment. */
  surplus: number;
  /** When the window opens for which some of the steps wait. */
  deferred?: string;
  /** Why the job cannot be done. */
  finding?: Finding;
}

/** The pools as they will be once the running operations have succeeded. */
export function settled(pools: readonly LivePool[]): LivePool[] {
  return pools
    .filter(({ state }) => state !== 'deleting')
    .map((pool) => (pool.state === 'busy' ? { ...pool, state: 'ready' } : pool));
}

/** Far more than any job needs, even one that moves a node at a time. It only ends a loop of ours. */
const stepLimit = (state: ClusterState): number => 80 + 20 * totalNodes(state);

/**
 * Plays the steps that a writer would take from these pools, so that the plan shows exactly those.
 * @param job The job's pool. Undefined for work on the cluster itself.
 * @param pools Settled. The job meets the roll of its own pool all the same, as it must watch that roll.
 */
export function forecast(
  next: Job['next'],
  job: string | undefined,
  pools: readonly LivePool[],
  input: PlanInput,
): Forecast {
  const { live, rules, cordons } = input;
  const asMet = (pool: LivePool): LivePool => {
    if (pool.state !== 'ready' || pool.name !== (job ?? pool.name)) return pool;
    const busy = { ...pool, state: 'busy' } as const;
    return isRolling(busy, input.settings) ? busy : pool;
  };
  const cluster = live?.state === 'busy' ? { ...live, state: 'ready' as const } : live;
  const start: ClusterState = { cluster, pools: pools.map(asMet), ...newRecord(cordons) };
  const timeline: TimelineEntry[] = [];
  let state = start;
  let surplus = 0;
  const opens = closedUntil(input, input.now);
  let deferred = input.defersAll;
  for (let step = next(state); step && step.kind !== 'wait'; step = next(state)) {
    if (step.kind === 'stop')
      return { timeline: [], steps: [], pools, surplus: 0, finding: step.finding };
    if (timeline.length > stepLimit(start))
      throw new Error(`Planning does not end: ${step.description}`);
    const [poolsBefore, disruptions] = [state.pools, disruptionsBy(step, state, rules)];
    if (opens && needsWindow(step, state, rules)) deferred = true;
    state = effectOf(step).after(step, attempting(step, state), rules);
    timeline.push({ job, step, poolsBefore, poolsAfter: state.pools, disruptions, deferred });
    surplus = Math.max(surplus, totalNodes(state) - totalNodes(start));
  }
  const steps = timeline.map(({ step }) => step).filter((step) => effectOf(step).listedAs);
  return {
    timeline,
    steps,
    pools: settled(state.pools),
    surplus,
    deferred: deferred && steps.length > 0 ? opens : undefined,
  };
}
