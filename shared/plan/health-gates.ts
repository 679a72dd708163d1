// Puts the waits for workloads between a job's own steps. They are steps like any other, so the plan
// shows each wait that a run makes, and a run makes each wait that the plan shows.
import type { LivePool } from '../model/live.js';
import type { Settings } from '../model/settings.js';
import type { Step } from '../model/step.js';
import { lineageOf } from '../pools/lineage.js';
import { findPool } from '../pools/predicates.js';
import { isHeld, isUnverified, leavingOf } from '../pools/tags.js';
import type { PlanInput } from './decision.js';
import { needsWindow } from './deferral.js';
import { disruptionsBy, progressKey } from './effects.js';
import type { Job } from './job.js';
import type { ClusterState, Next } from './state.js';
import { clearsMarks, isUpgrade, unmarkStep, waitOut } from './steps.js';
import { wayBack } from './upgrade/way-back.js';

/**
 * The service is replacing the pool's nodes, for an earlier run or for somebody else. No source says
 * which status a resize shows, so a run that resizes takes any update for one.
 */
export const isRolling = ({ state, status }: LivePool, { onImmutableChange }: Settings): boolean =>
  state === 'busy' &&
  (onImmutableChange === 'resize' ? /^(upgrading|updating|resizing)/i : /^upgrading/i).test(status);

/** @param own The job's pool. A job on the cluster itself answers for the roll of every pool. */
export function withHealthGates(
  next: Job['next'],
  own: string | undefined,
  { policy, rules, settings, live }: PlanInput,
): Job['next'] {
  const { current, successor } = lineageOf(own ?? '', live?.pools ?? []);
  // A failed pool is drained without a tag, so it may have the cordons of a run that was killed.
  const wasFailed = current?.state === 'failed';
  const wasLeaving = current && (leavingOf(current) || isHeld(current) || (successor && wasFailed));

  /** A run that was draining the pool may even have a cordon on its way, and no tag is left to tell of it. */
  function lateCordons(pool: string, state: ClusterState): Next {
    if (state.created.has(pool) || state.undoing || !findPool(state, pool)) return undefined;
    if (wasLeaving && !state.waitedOut) return waitOut(pool);
    return state.uncordoned.has(pool) ? undefined : uncordon(pool);
  }

  /** Taking that tag off is followed by a wait for the workloads, which puts it back if they are still short. */
  function verified(state: ClusterState): Next {
    const pool = findPool(state, own ?? '');
    if (!pool || !isUnverified(pool) || pool.stopped || state.undoing) return undefined;
    return state.cordons || !policy.connects ? unmarkStep(pool) : undefined;
  }

  function chosen(state: ClusterState): Next {
    const step = next(state) ?? verified(state);
    const pool = step?.kind === 'wait' ? step.pool : undefined;
    if (!pool || !isRolling(pool, settings) || pool.name !== (own ?? pool.name)) return step;
    const description = `wait for the roll of ${pool.name} that is under way`;
    return { kind: 'await-roll', pool: pool.name, description };
  }

  /** The window closed while the job waited for another's operation, so the noted write was never begun. */
  const missedWindow = (step: Step, state: ClusterState) =>
    state.windowClosed &&
    !state.attempted.some((it) => progressKey(it) === progressKey(step)) &&
    needsWindow(step, { ...state, unverified: undefined }, rules);

  return (state) => {
    const step = chosen(state);
    if (!state.cordons || step?.kind === 'wait' || step?.kind === 'stop') return step;
    const { unverified } = state;
    if (unverified) {
      // A write whose answer was lost is sent again, or is found to be rolling already.
      const goesOn =
        step?.kind === 'await-roll'
          ? step.pool === (unverified.pool ?? step.pool)
          : step && progressKey(step) === progressKey(unverified) && !missedWindow(step, state);
      return goesOn ? step : awaitWorkloads(unverified);
    }
    if (!step) {
      // Another run may have finished the work, and taken the marks off a pool that we have cordoned.
      const closed = [...state.drained.keys()].find(
        (it) => findPool(state, it) && !state.uncordoned.has(it),
      );
      if (closed) return uncordon(closed);
      return current && (wasLeaving || wasFailed) ? lateCordons(current.name, state) : undefined;
    }
    if (step.kind === 'update' && clearsMarks(step) && !state.uncordoned.has(step.pool))
      return uncordon(step.pool);
    // The run that was draining the pool may have an eviction on its way, which ours would add to.
    const takesBack =
      step.kind === 'drain' &&
      step.pool !== own &&
      current &&
      leavingOf(current) &&
      !state.undoing &&
      !state.created.has(current.name);
    if (takesBack && !state.attempted.some(({ kind }) => kind === 'wait-out'))
      return waitOut(step.pool);
    const displaces = disruptionsBy(step, state, rules).some(
      ({ by, nodes }) => by === 'service' && nodes > 0,
    );
    const vouches =
      step.kind === 'update' &&
      !state.undoing &&
      !isUnverified(step) &&
      isUnverified(findPool(state, step.pool) ?? step);
    return policy.watches && (displaces || isUpgrade(step) || vouches) ? noteWorkloads(step) : step;
  };
}

const scopeOf = ({ pool }: Step) => pool ?? 'the cluster';

const noteWorkloads = (before: Step): Step => ({
  kind: 'note-workloads',
  pool: before.pool,
  before,
  description: `note the Ready workloads of ${scopeOf(before)}`,
});

const awaitWorkloads = (after: Step): Step => ({
  kind: 'await-workloads',
  pool: after.pool,
  wayBack: wayBack(after),
  description: `wait until the workloads of ${scopeOf(after)} are Ready again`,
});

/** Our marks are how a later run knows of cordons, so the cordons go before the marks do. */
export const uncordon = (pool: string): Step => ({
  kind: 'uncordon',
  pool,
  description: `lift any cordon of ours from ${pool}`,
});
