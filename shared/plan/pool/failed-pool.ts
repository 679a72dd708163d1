// The ways out for a declared pool whose last operation failed or was cancelled.
import { error, type Finding } from '../../findings/finding.js';
import { propertyPlace } from '../../model/declared.js';
import type { LivePool } from '../../model/live.js';
import type { Change } from '../../model/plan.js';
import type { Step } from '../../model/step.js';
import { valueAt } from '../../model/value.js';
import { compareVersions } from '../../pools/compare.js';
import { withIgnores } from '../../pools/ignore.js';
import { lacksMachines, wasAborted } from '../../pools/predicates.js';
import { isAutoscaled, leavingOf, thawed } from '../../pools/tags.js';
import { versionOf, versionRule } from '../../pools/versions.js';
import type { ClusterState, Next } from '../state.js';
import { failedWrite, stop, updateStep } from '../steps.js';
import { rollbackChanges } from '../upgrade/upgrade.js';
import { changesFor, type DesiredPool } from './desired-pool.js';

/** What failed was a create or a scale-out. A pool that lacks machines can have a roll aborted or stuck too. */
const failedToGrow = (pool: LivePool) =>
  lacksMachines(pool) && !wasAborted(pool) && !/drain|upgrad/i.test(pool.problem ?? '');

/** No machine of it came up, so it runs no pod. */
export const neverBuilt = ({ state, machines }: LivePool): boolean =>
  state === 'failed' && machines === 0;

/** It failed after a run had tagged it for deletion. The service may then accept only another delete. */
export const seemsHalfDeleted = (pool: LivePool): boolean =>
  pool.state === 'failed' && leavingOf(pool) === 'whole';

export function onlyDeletable({ name, declared }: DesiredPool): Next {
  const message = `A delete of pool ${name} has begun, so it accepts no other change and can only be rebuilt. Run with on-immutable-change: replace and rebuild: ${name}, or rename it in the template and prune.`;
  return stop('delete-begun', message, declared.place);
}

/** Any write resumes a roll that failed, and a successor would inherit its version. Neither may undo a revert. */
export function refuseResumedRoll(desired: DesiredPool, live: LivePool): Next {
  const { name, rules, wanted, ignores, clusterVersion, rollback, declared } = desired;
  const rule = versionRule(rules);
  if (!rule || live.state !== 'failed' || rollback || failedToGrow(live)) return undefined;
  const stated = wanted[rule.path] ? withIgnores(wanted, name, ignores)[rule.path] : clusterVersion;
  const reached = versionOf(live, rules);
  if (typeof stated !== 'string' || compareVersions(stated, reached) >= 0) return undefined;
  // A pool may have been above its template for long, as under an auto-upgrade channel.
  if (desired.upgraded && versionOf(desired.live ?? live, rules) === reached) return undefined;
  const message = `Pool ${name} is ${live.status} at ${JSON.stringify(reached)}, and the template has ${stated}. Any write would go on rolling the newer version out. To go back, declare ${rule.path} "${stated}" and run with allow: rollback. To finish the roll, declare ${JSON.stringify(reached)}.`;
  return stop('roll-unfinished', message, propertyPlace(declared, rule.path));
}

/**
 * The properties by which the step gives a failed pool's roll another goal. Such a pool shows the version
 * or size that it was heading for, and only a rollback names an image. Undefined unless it has failed.
 */
export function turnsOf(step: Step, pool: LivePool): string[] | undefined {
  if (pool.state !== 'failed') return undefined;
  const turns = ({ property, impact, to }: Change) =>
    property === 'nodeImageVersion' ||
    (impact === 'rolls-nodes' && valueAt(pool.properties, property) !== to);
  return (step.kind === 'update' ? step.changes.filter(turns) : []).map(({ property }) => property);
}

export const notResumed = (pool: string, harm: string): Finding =>
  error(
    'roll-harmful',
    `Pool ${pool} has an unfinished roll, which is not resumed while pods fail on its new nodes. ${harm} Repair the workload, or go back: declare the earlier size, or the earlier version or image with allow: rollback.`,
  );

export function rollbackStep(desired: DesiredPool, live: LivePool): Step | undefined {
  const changes = rollbackChanges(desired, live);
  const to = JSON.stringify(changes[0]?.to ?? '').replaceAll('"', '');
  return changes[0] && updateStep(live, changes, `roll ${live.name} back to ${to}`);
}

/** A pool that failed in a write of this job is repaired before its other changes, which may wait days for a window. */
export function repairFirst(
  desired: DesiredPool,
  live: LivePool,
  state: ClusterState,
): Step | undefined {
  const write = desired.live?.state === 'ready' && failedWrite(live, state);
  if (!write || write.changes.some(({ impact }) => impact === 'rolls-nodes')) return undefined;
  const isOther = ({ property }: Change) => !write.changes.some((it) => it.property === property);
  return changesFor(desired, live).some(isOther) ? updateStep(live, []) : undefined;
}

/** On a failed pool, the changes that redirect its roll go before any write that would resume it. */
export function redirectRoll(
  desired: DesiredPool,
  live: LivePool,
  changes: Change[],
): Step | undefined {
  if (live.state !== 'failed' || failedToGrow(live)) return undefined;
  const rolls = changes.filter(({ impact }) => impact === 'rolls-nodes');
  const back = rollbackStep(desired, live);
  return back ?? (rolls[0] && updateStep(live, desired.rules.nextWrite(rolls, live)));
}

/** A new pool whose minimum is raised to the size of the pool that it takes over from gets that size before it is released. */
export function repairHeld(pool: LivePool): Step | undefined {
  const { state, properties } = pool;
  const isRaised = Number(properties.minCount) > Number(thawed(properties).minCount);
  return state === 'failed' && isAutoscaled(properties) && isRaised
    ? updateStep(pool, [])
    : undefined;
}

/** Has the service try either pool of a replacement again. */
export const repairStep = (desired: DesiredPool, pool: LivePool): Step =>
  (pool.name === desired.name ? redirectRoll(desired, pool, []) : undefined) ??
  updateStep(pool, []);

/**
 * Single machines are deleted only from a sound pool. One that failed to grow would fail again in a
 * repair, so it first gives up the machines that it never got.
 */
export function mendBeforeScaleIn(live: LivePool, write: readonly Change[]): Step {
  const { machines = 0 } = live;
  const sizes = ({ property }: Change) => property === 'count' || property === 'maxCount';
  if (!lacksMachines(live) || !write.some(sizes)) return updateStep(live, []);
  return updateStep(
    live,
    write.map((it) => (sizes(it) ? { ...it, to: Math.max(Number(it.to), machines) } : it)),
  );
}
