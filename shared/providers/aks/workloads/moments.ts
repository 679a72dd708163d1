// Cuts a timeline into the moments at which displaced pods must have a place.
import type { PoolDecision } from '../../../model/decision.js';
import type { LivePool } from '../../../model/live.js';
import type { Step } from '../../../model/step.js';
import { disruptionsOf, type Disruption, type Timeline } from '../../../model/timeline.js';
import { findPool } from '../../../pools/predicates.js';
import { groupBy } from '../../../system/maps.js';
import type { PoolAtStep } from './pools.js';

/** By pool name. */
export type Moment = ReadonlyMap<string, PoolAtStep>;

/** What one job does to pods. All deletions make one stage, so that each pod is reported once. */
export interface Stage {
  verb: string;
  decisions: PoolDecision[];
  timeline: Timeline;
  /** The pools whose nodes the service restarts. */
  rolled: string[];
  moments: Moment[];
}

const VERBS: Partial<Record<Disruption['how'], string>> = {
  delete: 'Deleting',
  stop: 'Stopping',
  'scale-in': 'Scaling in',
  taint: 'Tainting',
};

const resizes = (step: Step) =>
  step.kind === 'update' && step.changes.some(({ property }) => property === 'vmSize');

/** Plays one job's steps on the pools. A hand-over in batches is one moment: that of its end. */
function play(timeline: Timeline, pools: Map<string, PoolAtStep>): Moment[] {
  const moments: Moment[] = [];
  let losing: string | undefined;
  for (const { step, poolsAfter, disruptions } of timeline) {
    const name = step.pool;
    if (name === undefined) continue;
    const before = pools.get(name);
    const pool = findPool({ pools: poolsAfter }, name);
    const loses = resizes(step) || disruptions.some(({ how }) => VERBS[how]);
    if (losing && (loses ? name !== losing : !before && pool && name === losing)) {
      moments.push(new Map(pools));
      losing = undefined;
    }
    if (loses) losing = name;
    const shrinks = disruptions.some(({ how }) => how === 'scale-in');
    if (!pool) pools.delete(name);
    else if (!before || pool.stopped || resizes(step)) pools.set(name, { pool });
    else pools.set(name, { ...before, pool, ...(shrinks && { keeps: pool.nodes }) });
  }
  return losing ? [...moments, new Map(pools)] : moments;
}

export function stagesOf(
  live: readonly LivePool[],
  all: readonly PoolDecision[],
  whole: Timeline,
): Stage[] {
  const pools = new Map<string, PoolAtStep>(
    live
      .filter(({ state }) => state !== 'deleting')
      .map((pool) => [pool.name, { pool, live: pool }]),
  );
  const deleted = new Set(all.filter(({ action }) => action === 'delete').map(({ name }) => name));
  return groupBy(whole, ({ job }) => (job !== undefined && deleted.has(job) ? true : job))
    .map((timeline): Stage => {
      const decisions = all.filter(({ name }) => timeline.some(({ job }) => job === name));
      const disruptions = disruptionsOf(timeline);
      const rolls = disruptions.filter(({ how }) => how === 'roll');
      const moments = play(timeline, pools);
      const deletes = decisions[0]?.action === 'delete';
      const rolling = timeline.some(({ step }) => resizes(step)) ? 'Resizing' : 'Rolling';
      const loss = disruptions.map(({ how }) => VERBS[how]).find(Boolean) ?? rolling;
      return {
        verb: deletes ? 'Deleting' : decisions[0]?.temporary ? 'Replacing' : loss,
        decisions,
        timeline,
        rolled: [...new Set(rolls.map(({ pool }) => pool))],
        moments: deletes ? moments.slice(-1) : moments,
      };
    })
    .filter(({ moments, rolled }) => moments.length + rolled.length > 0);
}
