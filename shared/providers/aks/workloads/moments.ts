// Cuts a timeline into the moments at which displaced pods must have a place.
import type { PoolDecision } from '../../../model/decision.js';
import type { LivePool } from '../../../model/live.js';
import type { Step } from '../../../model/step.js';
import { disruptionsOf, type Disruption, type Timeline } from '../../../model/timeline.js';
import { isObject } from '../../../model/value.js';
import { findPool } from '../../../pools/predicates.js';
import { unmarked } from '../../../pools/tags.js';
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
  /** The end of each roll, with that pool's nodes all new. Room that a later step adds is no help then. */
  emptied: Moment[];
}

const VERBS: Partial<Record<Disruption['how'], string>> = {
  delete: 'Deleting',
  stop: 'Stopping',
  'scale-in': 'Scaling in',
  taint: 'Tainting',
};

const resizes = (step: Step) =>
  step.kind === 'update' && step.changes.some(({ property }) => property === 'vmSize');

function labelsOf({ properties }: LivePool) {
  const { nodeLabels } = unmarked(properties);
  return isObject(nodeLabels) ? nodeLabels : {};
}

const dropsLabel = (before: LivePool, after: LivePool) =>
  Object.entries(labelsOf(before)).some(([key, value]) => labelsOf(after)[key] !== value);

function verbOf(timeline: Timeline, decision?: PoolDecision): string {
  if (decision?.action === 'delete') return 'Deleting';
  if (decision?.temporary) return 'Replacing';
  if (decision?.rebuild) return 'Exchanging nodes of';
  const losses = disruptionsOf(timeline).map(({ how }) => VERBS[how]);
  if (losses.includes('Stopping')) return 'Stopping';
  return (
    losses.find(Boolean) ?? (timeline.some(({ step }) => resizes(step)) ? 'Resizing' : 'Rolling')
  );
}

/** Plays one job's steps on the pools. A hand-over in batches is one moment: that of its end. */
function play(timeline: Timeline, pools: Map<string, PoolAtStep>) {
  const moments: Moment[] = [];
  const emptied: Moment[] = [];
  let losing: string | undefined;
  /** The last drain named its nodes, so the scale-in that follows takes those and no others. */
  let named = false;
  for (const { step, poolsAfter, disruptions } of timeline) {
    const poolAfter = (name: string) => findPool({ pools: poolsAfter }, name);
    const name = step.pool;
    if (name !== undefined) {
      const [before, pool] = [pools.get(name), poolAfter(name)];
      const loses = resizes(step) || disruptions.some(({ how }) => VERBS[how]);
      // The pods have moved by the time that their pool is made anew, or loses a label.
      const renews = pool && (!before || dropsLabel(before.pool, pool));
      if (losing && (loses ? name !== losing : renews && name === losing)) {
        moments.push(new Map(pools));
        losing = undefined;
      }
      if (loses) losing = name;
      const picked = step.kind === 'drain' && step.machines?.[0] ? step.machines : undefined;
      if (step.kind === 'drain') named = !!picked;
      const gone = picked ? new Set([...(before?.gone ?? []), ...picked]) : before?.gone;
      const shrinks = disruptions.find(
        ({ how, by }) => how === 'scale-in' && !(named && by === 'us'),
      );
      if (!pool) pools.delete(name);
      else if (!before || pool.stopped || resizes(step))
        pools.set(name, { pool, resized: resizes(step) });
      else
        pools.set(name, {
          ...before,
          pool,
          gone,
          ...(shrinks && { keeps: pool.nodes, blind: shrinks.by === 'us' }),
        });
      // While we drain part of a pool its autoscaler is held, so the pods need a place without it.
      if (gone && loses) moments.push(new Map(pools));
    }
    for (const roll of disruptions.filter(({ how }) => how === 'roll')) {
      const [atStep, pool] = [pools.get(roll.pool), poolAfter(roll.pool)];
      if (atStep && pool) pools.set(roll.pool, { ...atStep, pool, rolledAs: pool });
      if (atStep?.live && pool) emptied.push(new Map(pools).set(roll.pool, { pool }));
    }
  }
  const rolls = disruptionsOf(timeline).some(({ how }) => how === 'roll');
  return { moments: losing || rolls ? [...moments, new Map(pools)] : moments, emptied };
}

export const momentOf = (live: readonly LivePool[]): Map<string, PoolAtStep> =>
  new Map(
    live
      .filter(({ state }) => state !== 'deleting')
      .map((pool) => [pool.name, { pool, live: pool }]),
  );

/** @param pools The pools as they are, which become the pools as the plan leaves them. */
export function stagesOf(
  pools: Map<string, PoolAtStep>,
  all: readonly PoolDecision[],
  whole: Timeline,
): Stage[] {
  const deleted = new Set(all.filter(({ action }) => action === 'delete').map(({ name }) => name));
  return groupBy(whole, ({ job }) => (job !== undefined && deleted.has(job) ? true : job))
    .map((timeline): Stage => {
      const decisions = all.filter(({ name }) => timeline.some(({ job }) => job === name));
      const rolls = disruptionsOf(timeline).filter(({ how }) => how === 'roll');
      const { moments, emptied } = play(timeline, pools);
      return {
        verb: verbOf(timeline, decisions[0]),
        decisions,
        timeline,
        rolled: [...new Set(rolls.map(({ pool }) => pool))],
        moments: decisions[0]?.action === 'delete' ? moments.slice(-1) : moments,
        emptied,
      };
    })
    .filter(({ moments }) => moments.length > 0);
}
