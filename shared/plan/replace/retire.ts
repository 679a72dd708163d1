import { error } from '../../findings/finding.js';
import type { LivePool } from '../../model/live.js';
import type { Rules } from '../../model/rules.js';
import type { Step } from '../../model/step.js';
import { counted } from '../../model/words.js';
import { isHealthy } from '../../pools/predicates.js';
import { frozen, isAutoscaled, LEAVING, leavingOf, withTag } from '../../pools/tags.js';
import type { ClusterState, Next } from '../state.js';
import { markStep, restoring, updateStep, waitForAny } from '../steps.js';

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
  return waitForAny(...others) ?? { kind: 'stop', finding: error('last-essential-pool', message) };
}

/** Stops a run that has lost a pool to another. The run reads again before it believes this. */
export function anotherRun(what: string): Next {
  const message = `Another run is at work on this cluster: ${what}. Nothing more is removed. Let that run end, then run again.`;
  return { kind: 'stop', finding: error('another-run', message) };
}

/**
 * Tags a pool as leaving, and freezes its autoscaler, which would grow it as it drains.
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
  rules: Rules,
): Next {
  if (!rules.replacement) return undefined;
  const { name, properties } = pool;
  const leaving = leavingOf(pool);
  const rival = successors.find(leavingOf);
  if (state.claimed.has(name)) {
    if (rival)
      return anotherRun(`it is removing ${rival.name}, which was to take over from ${name}`);
    if (!leaving) return anotherRun(`it has taken ${name} back, or created it anew`);
  }
  if (rival) return restoring(rival, withTag(rival.properties, LEAVING, undefined));
  // A failed pool may refuse all but a delete. It is nobody's successor, and an empty one holds nothing.
  if (!isHealthy(pool) || (pool.nodes === 0 && !isAutoscaled(properties))) return undefined;
  const how = keep > 0 ? 'batches' : (leaving ?? 'whole');
  const description = isAutoscaled(properties)
    ? `freeze the autoscaler of ${name}`
    : `mark ${name} as being drained`;
  return markStep(pool, withTag(frozen(properties), LEAVING, how), description);
}

/** Removes all but `keep` of a claimed pool's nodes. It drains first, as a delete cannot be taken back. */
export function remove(
  pool: LivePool,
  successors: Step<'drain'>['successors'],
  keep: number,
  state: ClusterState,
  rules: Rules,
): Next {
  const { name } = pool;
  const nodes = pool.nodes - keep;
  const some = `${counted(nodes, 'node')} of ${name}`;
  // Without an ETag, a late request of another run cannot be voided, only waited out.
  // deleteMachines takes no ETag. A late one from another run would delete machines of the pool
  // that is rebuilt under this name.
  const freesName = keep === 0 && leavingOf(pool) === 'batches';
  if (rules.replacement && (!pool.eTag || state.tookOver || freesName) && !state.waitedOut) {
    return {
      kind: 'wait-out',
      pool: name,
      description: `wait for any request that another run has on its way to ${name}`,
    };
  }
  // The service drains the nodes that it takes when the count is lowered.
  if (keep > 0 && !state.cordons)
    return updateStep(pool, [
      { property: 'count', from: pool.nodes, to: keep, impact: 'in-place' },
    ]);
  if (state.cordons && nodes > 0 && state.drained.get(name) !== keep) {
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
