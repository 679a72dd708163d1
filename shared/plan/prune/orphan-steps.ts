import { error } from '../../findings/finding.js';
import type { LivePool } from '../../model/live.js';
import { declaredNameOf, isInReplacement } from '../../pools/lineage.js';
import { findPool, isHealthy } from '../../pools/predicates.js';
import { anotherRun, claim, remove } from '../replace/retire.js';
import type { ClusterState, Next } from '../state.js';
import { waitForAny } from '../steps.js';
import { lacksEssential, pruneRefusal, sameRole, unreadySuccessors } from './guards.js';
import { differenceFrom, identityOf } from './identity.js';
import { keepReason, orphanNames, type PruneInput, type Undeclared } from './undeclared.js';

/** Kept pools that can run the orphan's pods. One that is being replaced keeps its capacity by itself. */
function keptPeers(orphan: LivePool, { undeclared, pools, input }: PruneInput): LivePool[] {
  return undeclared
    .filter(
      ({ pool, kept }) =>
        kept &&
        isHealthy(pool) &&
        sameRole(pool, orphan, input.rules) &&
        !isInReplacement(pool, pools),
    )
    .map(({ pool }) => pool);
}

/** The next step in deleting one orphan. */
export function nextForOrphan(
  { pool: planned }: Undeclared,
  pruning: PruneInput,
  state: ClusterState,
): Next {
  const { input, desiredPools } = pruning;
  const { rules } = input;
  const { allow } = input.settings;
  const { name } = planned;
  const pool = findPool(state, name);
  if (!pool) return undefined;
  const declared = desiredPools.flatMap((desired) => findPool(state, desired.name) ?? []);
  const peers = keptPeers(planned, pruning).map((peer) => findPool(state, peer.name) ?? peer.name);
  const present = peers.filter((peer) => typeof peer !== 'string');
  const wait = waitForAny(pool, ...declared, ...present);
  if (wait) return wait;
  const lost = peers.find((peer) => typeof peer === 'string');
  if (lost)
    return anotherRun(
      `it has deleted ${lost}, which was kept and may have been meant to take over`,
    );

  // The guards hold at every step, not only when the plan was made.
  if (planned.state === 'deleting' && pool.state !== 'failed')
    return anotherRun(`it has created ${name} anew`);
  const changed = differenceFrom(identityOf(planned, rules), identityOf(pool, rules), pool.nodes);
  const kept =
    declaredNameOf(pool) === declaredNameOf(planned)
      ? keepReason(pool, input)
      : 'it is a temporary pool';
  const [cause] = [
    ...(kept ? [`${name} must now stay, as ${kept}. Run again`] : []),
    ...(changed ? [`${name} is no longer the pool that was planned: ${changed}. Plan again`] : []),
    ...unreadySuccessors(desiredPools, state.pools, [pool]),
    ...lacksEssential(orphanNames(pruning), state.pools, input),
  ];
  if (cause) return { kind: 'stop', finding: pruneRefusal(error, pruning, cause) };

  const successors = declared
    .filter((other) => other.nodes > 0 && sameRole(other, pool, rules))
    .map((other) => ({ pool: other.name, nodes: Math.min(other.nodes, pool.nodes) }));
  return claim(pool, present, 0, state, { rules, allow }) ?? remove(pool, successors, 0, state);
}
