import type { LivePool } from '../../model/live.js';
import type { Rules } from '../../model/rules.js';
import type { Step } from '../../model/step.js';
import { counted } from '../../model/words.js';
import { isTemporary } from '../../pools/lineage.js';
import { findPool, isHealthy } from '../../pools/predicates.js';
import {
  frozen,
  isAutoscaled,
  isHeld,
  LEAVING,
  leavingOf,
  replacedPoolOf,
  standingIn,
  withTag,
} from '../../pools/tags.js';
import type { DesiredPool } from '../pool/desired-pool.js';
import type { ClusterState, Next } from '../state.js';
import {
  failedInMarking,
  markStep,
  restoring,
  stop,
  updateStep,
  waitForAny,
  waitOut,
} from '../steps.js';

/** Stops or delays whatever would take away the cluster's last healthy essential pool. */
export function guardEssential(
  pool: LivePool,
  { pools }: ClusterState,
  { essential }: Rules,
): Next {
  if (!essential.test(pool.properties)) return undefined;
  const others = pools.filter(
    (other) => other.name !== pool.name && essential.test(other.properties),
  );
  if (others.some(isHealthy)) return undefined;
  const message = `${pool.name} is the only healthy ${essential.noun}, and a cluster needs one. Declare another ${essential.noun}: it is added first.`;
  return waitForAny(...others) ?? stop('last-essential-pool', message);
}

/** Stops a run that has lost a pool to another. The run reads again before it believes this. */
export function anotherRun(what: string) {
  const message = `Another run is at work on this cluster: ${what}. Nothing more is removed. Let that run end, then run again.`;
  return stop('another-run', message);
}

/**
 * Tags a pool as leaving, and freezes the autoscaler of one that we drain, which would grow it meanwhile.
 *
 * A run removes a pool only after one read has shown the tag on it and none on its successors. Of
 * two runs that go opposite ways, at least one therefore sees the other. A tag that a run finds on
 * a successor before it has set its own may be a dead run's, so it is taken off. That write changes
 * the pool's ETag, which voids a delete that a living run has on its way.
 *
 * @param keep The nodes that stay after the next removal.
 */
export function claim(
  pool: LivePool,
  successors: readonly LivePool[],
  keep: number,
  state: ClusterState,
  { rules, allow }: Pick<DesiredPool, 'rules' | 'allow'>,
): Next {
  const { name, properties } = pool;
  const leaving = leavingOf(pool);
  const rival = successors.find(leavingOf);
  if (state.claimed.has(name)) {
    if (rival)
      return anotherRun(`it is removing ${rival.name}, which was to take over from ${name}`);
    if (!leaving) return anotherRun(`it has taken ${name} back, or created it anew`);
  }
  if (rival) return restoring(rival, withTag(rival.properties, LEAVING, undefined));
  if (failedInMarking(pool, state)) return updateStep(pool, []);
  // A failed pool may refuse all but a delete. It is nobody's successor, and an empty one holds nothing.
  const untagged = !isHealthy(pool) || (pool.nodes === 0 && !isAutoscaled(properties));
  // Once the pool has gone, only the tag of a held successor has its bounds.
  const obstacle = (!untagged || successors.some(isHeld)) && markObstacle(pool, successors, state);
  if (obstacle && !allow.includes('unmarked-removal')) return unmarkable(name, obstacle);
  if (untagged) return undefined;
  if (state.refusedMarks.has(name)) {
    const message = `Pool ${name} refuses the write that freezes its autoscaler, which would undo each batch. Set max-surge: 100%, or rename the pool in the template.`;
    const regrows = keep > 0 && isAutoscaled(properties);
    return regrows ? stop('replace-blocked', message) : undefined;
  }
  const how = keep > 0 ? 'batches' : (leaving ?? 'whole');
  // The freeze leaves the bounds in a tag alone, so an earlier write must have shown that tags stick.
  const untried =
    isAutoscaled(properties) && !leaving && !isTemporary(pool) && state.created.size === 0;
  if (!rules.drains || untried)
    return markStep(pool, withTag(properties, LEAVING, how), `mark ${name} as leaving`);
  const description = isAutoscaled(properties)
    ? `freeze the autoscaler of ${name}`
    : `mark ${name} as being drained`;
  // Should this write lose a temporary pool its tags, only the label tells a later run of its cordons.
  const original = replacedPoolOf(pool);
  const named = original && !leaving ? standingIn(properties, original) : properties;
  return markStep(pool, withTag(frozen(named), LEAVING, how), description);
}

/** Why no other run can learn from the tags that the pool is leaving, or where its pods have gone. */
function markObstacle(
  pool: LivePool,
  successors: readonly LivePool[],
  { refusedMarks, droppedMarks }: ClusterState,
): string | undefined {
  // A temporary pool that has lost its tags is no other run's successor, so it can always go.
  const bare =
    !isTemporary(pool) && [pool, ...successors].find(({ name }) => droppedMarks.has(name));
  if (!bare) return refusedMarks.get(pool.name);
  return `Pool ${bare.name} came back without the aks-pools-* tags that were written to it. A policy drops them, unless another run took them off at once.`;
}

function unmarkable(name: string, obstacle: string): Next {
  const message = `Pool ${name} is not removed, because it cannot be tagged as leaving, and only that tag keeps another run from removing its successor. ${obstacle} Let the identity write that tag, or make sure that no other run is at work on this cluster and add unmarked-removal to allow.`;
  return stop('pool-unmarkable', message);
}

/** Removes all but `keep` of a claimed pool's nodes. It drains first, as a delete cannot be taken back. */
export function remove(
  pool: LivePool,
  successors: Step<'drain'>['successors'],
  keep: number,
  state: ClusterState,
): Next {
  const { name } = pool;
  const nodes = pool.nodes - keep;
  const some = `${counted(nodes, 'node')} of ${name}`;
  // Without an ETag, a late request of another run cannot be voided, only waited out.
  // deleteMachines takes no ETag. A late one from another run would delete machines of the pool
  // that is rebuilt under this name.
  const freesName = keep === 0 && leavingOf(pool) === 'batches';
  // A failed pool is removed without the tag, so a delete of a failed successor may be on its way too.
  const unsure = successors.some((one) => findPool(state, one.pool)?.state === 'failed');
  if ((!pool.eTag || state.tookOver || freesName || unsure) && !state.waitedOut)
    return waitOut(name);
  // The service drains the nodes that it takes when the count is lowered.
  if (keep > 0 && !state.cordons)
    return updateStep(pool, [
      { property: 'count', from: pool.nodes, to: keep, impact: 'in-place' },
    ]);
  // A pool that failed on its way to a count of 0 shows that count, and may still have pods.
  const mayHavePods = nodes > 0 || pool.state === 'failed';
  if (state.cordons && mayHavePods && state.drained.get(name) !== keep) {
    const description = `move the pods off ${keep > 0 ? some : name}`;
    return { kind: 'drain', pool: name, nodes, keep, successors, description };
  }
  if (keep > 0)
    return { kind: 'delete-nodes', pool: name, nodes, keep, description: `delete ${some}` };
  return {
    kind: 'delete',
    pool: name,
    description: `delete ${name} and its ${counted(nodes, 'node')}`,
  };
}
