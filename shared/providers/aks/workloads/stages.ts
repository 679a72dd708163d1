// Reads off a plan's timelines where pods lose their nodes, and which pools stand at those moments.
import type { PoolDecision } from '../../../model/decision.js';
import type { LivePool } from '../../../model/live.js';
import type { Step } from '../../../model/step.js';
import { sameText, textAt } from '../../../model/value.js';
import { isSystem } from '../traits.js';
import { newTaints, type PoolAtStep } from './pools.js';

/** By pool name. */
export type Moment = ReadonlyMap<string, PoolAtStep>;

/** What one decision does to pods. All deletions make one stage, as none may count on another's pool. */
export interface Stage {
  verb: string;
  decisions: PoolDecision[];
  /** The pools whose nodes the service restarts. */
  rolled: string[];
  moments: Moment[];
}

const rolls = (step: Step) =>
  step.kind === 'upgrade-image' ||
  (step.kind === 'upgrade-cluster' && step.withPools) ||
  (step.kind === 'update' && step.changes.some(({ impact }) => impact === 'rolls-nodes'));

const resized = (before: LivePool, after: LivePool) =>
  !sameText(textAt(before.properties, 'vmSize'), textAt(after.properties, 'vmSize'));

/** How a step takes pods off its pool, if it does. */
function lossOf(before: LivePool, after: LivePool | undefined): string | undefined {
  if (!after) return 'Deleting';
  if (after.stopped) return before.stopped ? undefined : 'Stopping';
  if (resized(before, after)) return 'Resizing';
  if (after.nodes < before.nodes) return 'Scaling in';
  return newTaints(before, after).some(({ effect }) => effect === 'NoExecute')
    ? 'Tainting'
    : undefined;
}

/** Plays one decision on the pools. A hand-over in batches is one moment: that of its end. */
function play(decision: PoolDecision, pools: Map<string, PoolAtStep>): Stage {
  const losses: string[] = [];
  const moments: Moment[] = [];
  let losing: string | undefined;
  for (const [index, { pool: name }] of decision.steps.entries()) {
    if (name === undefined) continue;
    const before = pools.get(name);
    const pool = decision.timeline?.results[index];
    const loss = before && lossOf(before.pool, pool);
    if (losing && (loss ? name !== losing : !before && name === losing)) {
      moments.push(new Map(pools));
      losing = undefined;
    }
    if (loss) {
      losing = name;
      losses.push(loss);
    }
    if (!pool) pools.delete(name);
    else if (!before || pool.stopped || loss === 'Resizing') pools.set(name, { pool });
    else pools.set(name, { ...before, pool, ...(loss === 'Scaling in' && { keeps: pool.nodes }) });
  }
  if (losing) moments.push(new Map(pools));
  const rolled = [
    ...new Set(decision.steps.filter(rolls).flatMap(({ pool }) => pool ?? [...pools.keys()])),
  ];
  const whole = decision.action === 'delete' ? 'Deleting' : 'Replacing';
  const verb = losses.includes('Deleting') ? whole : (losses[0] ?? 'Rolling');
  return { verb, decisions: [decision], rolled, moments };
}

export function stagesOf(live: readonly LivePool[], decisions: readonly PoolDecision[]): Stage[] {
  const pools = new Map<string, PoolAtStep>(
    live
      .filter(({ state }) => state !== 'deleting')
      .map((pool) => [pool.name, { pool, live: pool }]),
  );
  // As a run takes them: what only adds comes first, and System pools before the others.
  const rank = (decision: PoolDecision) =>
    play(decision, new Map(pools)).moments.length === 0
      ? 0
      : isSystem(decision.finalProperties ?? {})
        ? 1
        : 2;
  const work = decisions.filter(({ blocked, steps }) => !blocked && steps.length > 0);
  const deleted = work.filter(({ action }) => action === 'delete');
  const stages = work
    .filter((decision) => !deleted.includes(decision))
    .sort((a, b) => rank(a) - rank(b))
    .map((decision) => play(decision, pools));
  const moments = deleted.flatMap((decision) => play(decision, pools).moments).slice(-1);
  return [...stages, { verb: 'Deleting', decisions: deleted, rolled: [], moments }].filter(
    ({ moments, rolled }) => moments.length + rolled.length > 0,
  );
}
