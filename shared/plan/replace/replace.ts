// A replacement hands the work to a temporary pool, rebuilds the pool under its own name, and hands
// the work back. Where it stands is read off the two pools, so the template may change on the way.
import type { LivePool } from '../../model/live.js';
import { sameText, valueAt } from '../../model/value.js';
import { diff, needsNewPool } from '../../pools/diff.js';
import { declaredNameOf, lineageOf } from '../../pools/lineage.js';
import { findPool, isHealthy } from '../../pools/predicates.js';
import { capacityOf, leavingOf, REBUILT, standingIn, tag, withTag } from '../../pools/tags.js';
import { wantedOf } from '../../pools/wanted.js';
import { changesFor, isToRebuild, type DesiredPool } from '../pool/desired-pool.js';
import {
  neverBuilt,
  onlyDeletable,
  repairStep,
  rollbackStep,
  seemsHalfDeleted,
} from '../pool/failed-pool.js';
import type { ClusterState, Next } from '../state.js';
import { unmarkStep, updateStep, waitForAny } from '../steps.js';
import { capacityNow, fullSize, withCapacity, withSurgeBack } from './capacity.js';
import { createSuccessor, handOver, replaceBlocked } from './hand-over.js';
import { claim, guardEssential, remove } from './retire.js';
import { staleSettings, successorOf, temporarySettings } from './successor.js';

/** A free name for the temporary pool. The same inputs give the same name. */
export function temporaryName(name: string, maxLength: number, taken: ReadonlySet<string>): string {
  for (let attempt = 0; ; attempt++) {
    const suffix = attempt === 0 ? 'tmp' : `t${attempt}`;
    const candidate = name.toLowerCase().slice(0, maxLength - suffix.length) + suffix;
    if (!taken.has(candidate)) return candidate;
  }
}

export function startReplacement(desired: DesiredPool, live: LivePool, state: ClusterState): Next {
  const { name, temporary } = desired;
  if (findPool(state, temporary))
    return replaceBlocked(
      desired,
      `another pool has taken the name ${temporary}. Run again, and a free name is chosen.`,
    );
  const [earlier] = supersededIn(desired, state);
  const settings = standingIn(temporarySettings(desired, live), name);
  const properties = withCapacity(
    withTag(settings, REBUILT, desired.rebuild ? 'pending' : undefined),
    (earlier && capacityOf(earlier)) ?? capacityNow(live),
  );
  return createSuccessor(desired, temporary, properties, live, `temporary pool ${temporary}`);
}

/** The temporary pools of earlier templates that are still there. */
export const supersededIn = ({ name, superseded }: DesiredPool, state: ClusterState): LivePool[] =>
  superseded
    .flatMap((other) => findPool(state, other) ?? [])
    .filter((pool) => sameText(declaredNameOf(pool), name));

interface Pair {
  live: LivePool | undefined;
  temporary: LivePool;
  /** `live` must be rebuilt to match the template. */
  outdated: boolean;
}

export function continueReplacement(
  desired: DesiredPool,
  { live, temporary, outdated }: Pair,
  state: ClusterState,
): Next {
  const { name, rules } = desired;
  if (temporary.stopped)
    return replaceBlocked(
      desired,
      `its temporary pool ${temporary.name} is stopped. Start it, then run again.`,
    );
  const earlier = supersededIn(desired, state).find((pool) => pool !== temporary);
  if (earlier && isHealthy(temporary))
    return waitForAny(earlier) ?? handOver(desired, earlier, temporary, state);
  if (!live) {
    const rebuilt = desired.rebuild === undefined ? undefined : 'true';
    const settings = withTag(successorOf(desired, temporary), REBUILT, rebuilt);
    return createSuccessor(desired, name, settings, temporary, `${name} anew`);
  }
  // The template wants no pod on the pool, so those on the temporary pool need a place elsewhere too.
  if (live.stopped && valueAt(desired.wanted, 'powerState.code') === 'Stopped')
    return (
      guardEssential(temporary, state, rules) ??
      claim(temporary, [], 0, state, desired) ??
      remove(temporary, [], 0, state)
    );
  if (live.stopped) return replaceBlocked(desired, `it is stopped. Start it, then run again.`);

  const usable = !changesFor(desired, temporary).some(needsNewPool);
  // Either pool may hold the pods, so neither is deleted until the other is healthy.
  const refused = ({ name }: LivePool) => state.deleteOnly.has(name);
  if (live.state === 'failed' && temporary.state === 'failed') {
    // A plan must not count on the repair of a pool whose delete has probably begun.
    const isLost = refused(temporary) || (seemsHalfDeleted(temporary) && !seemsHalfDeleted(live));
    return repairStep(desired, (usable && !isLost) || refused(live) ? temporary : live);
  }
  // Between two batches the healthy pool is too small to carry the pods alone, so the failed pool is
  // repaired. If the template has changed, the failed pool may have a size that cannot be had, so the
  // healthy pool grows instead, unless quota leaves no room for that.
  const capacity = capacityOf(temporary);
  const [failed, healthy] = live.state === 'failed' ? [live, temporary] : [temporary, live];
  const inBatches = capacity && healthy.nodes < fullSize(capacity, healthy.properties, desired);
  if (failed.state === 'failed' && inBatches && (usable || desired.shortOfRoom) && !refused(failed))
    return repairStep(desired, failed);

  if (live.state === 'failed' && !outdated) {
    // A repair may roll the pods onto the temporary pool, whose build is being given up. So that pool goes first.
    const mayGo = !usable && state.cordons && !guardEssential(temporary, state, rules);
    if (mayGo && !refused(live) && canTakeBack(live, state))
      return handOver(desired, temporary, live, state, true);
    const deleteBegun = refused(live) || (!inBatches && /delet|drain/i.test(live.problem ?? ''));
    // Rebuilding a pool that matches its template takes leave to replace, and a reason beyond its
    // state: it is the rebuilt pool, and never came up. An original with machines is repaired.
    const rebuilds =
      desired.onImmutableChange === 'replace' &&
      (deleteBegun || seemsHalfDeleted(live) || neverBuilt(live) || (usable && !live.machines));
    if (!rebuilds) return deleteBegun ? onlyDeletable(desired) : repairStep(desired, live);
  }
  // The pods must not be moved onto the version that the pool is to go back from.
  const goesBack = !outdated && isHealthy(live) && !state.created.has(live.name);
  const rollback = goesBack && rollbackStep(desired, live);
  if (rollback) return rollback;
  if (temporary.state === 'failed' || (!outdated && live.state !== 'failed'))
    return handOver(desired, temporary, live, state);

  const stale =
    outdated && isHealthy(live) && !state.created.has(temporary.name)
      ? staleSettings(desired, live, temporary)
      : [];
  if (stale.some(needsNewPool)) return handOver(desired, temporary, live, state);
  // A temporary pool of 1.1.0 has only the tag. A policy may drop that in this write, and leave an orphan.
  const labelled = { ...temporary, properties: standingIn(temporary.properties, live.name) };
  if (stale.length > 0) return updateStep(labelled, rules.nextWrite(stale, temporary));
  return handOver(desired, live, temporary, state);
}

/** Gives up a replacement while the original pool is still there: the pods go back, and the temporary pool goes. */
export function undoReplacement(desired: DesiredPool, state: ClusterState): Next {
  const [live, temporary] = [findPool(state, desired.name), findPool(state, desired.temporary)];
  const wait = waitForAny(live, temporary);
  if (wait || !live || (!isHealthy(live) && !canTakeBack(live, state))) return wait;
  if (!isToRebuild(desired, state) && !changesFor(desired, live).some(needsNewPool))
    return undefined;
  if (!temporary) return isHealthy(live) ? unmarkStep(live) : undefined;
  if (!sameText(declaredNameOf(temporary), live.name)) return undefined;
  // The last healthy essential pool cannot go. An original that failed in this run has no roll to resume.
  if (!isHealthy(live) && guardEssential(temporary, state, desired.rules))
    return desired.live?.state === 'ready' ? updateStep(live, []) : undefined;
  return handOver(withSurgeBack(desired, live, temporary), temporary, live, state, true);
}

/** A failed pool that still has all the machines with which its replacement began, and that no delete has touched. */
const canTakeBack = (pool: LivePool, state: ClusterState): boolean =>
  pool.machines === pool.nodes &&
  !leavingOf(pool) &&
  !/delet/i.test(pool.problem ?? '') &&
  !hasShrunk(pool.name, state);

const isOfRebuild = ({ properties }: LivePool) => tag(properties, REBUILT) !== undefined;

/** Whether the pool shows that it is not the rebuilt one: it is tagged to go, has failed with all its machines, or is built otherwise than the temporary pool. */
export const isOriginal = (
  { rules: { properties } }: Pick<DesiredPool, 'rules'>,
  pool: LivePool,
  temporary: LivePool,
): boolean =>
  (!leavingOf(temporary) && (!!leavingOf(pool) || pool.machines === pool.nodes)) ||
  (isOfRebuild(temporary) && !isOfRebuild(pool)) ||
  diff(properties, wantedOf(temporary.properties, properties), pool.properties).some(needsNewPool);

/** Whether batches have left the pool with fewer nodes than its replacement began with. */
export function hasShrunk(name: string, state: Pick<ClusterState, 'pools'>): boolean {
  const { current, successor } = lineageOf(name, state.pools);
  const capacity = successor && capacityOf(successor);
  return !!capacity && (current?.nodes ?? 0) < capacity.nodes;
}
