import { propertyPlace } from '../../model/declared.js';
import type { LivePool } from '../../model/live.js';
import { HIDDEN, type Change } from '../../model/plan.js';
import { sameText } from '../../model/value.js';
import { counted } from '../../model/words.js';
import { cannot, migrationFor, needsNewPool, withChanges } from '../../pools/diff.js';
import { declaredNameOf } from '../../pools/lineage.js';
import { findPool, nodesOf } from '../../pools/predicates.js';
import { shownChange } from '../../pools/printable.js';
import { progressTagsOf, UNVERIFIED } from '../../pools/tags.js';
import { unknownParts } from '../../pools/wanted.js';
import { continueReplacement, startReplacement, supersededIn } from '../replace/replace.js';
import { guardEssential } from '../replace/retire.js';
import type { ClusterState, Next } from '../state.js';
import { stop, unmarkStep, updateStep, waitForAny } from '../steps.js';
import { imageStep } from '../upgrade/upgrade.js';
import {
  changesFor,
  initialProperties,
  isToRebuild,
  resizeObstacle,
  type DesiredPool,
} from './desired-pool.js';
import {
  neverBuilt,
  onlyDeletable,
  redirectRoll,
  repairFirst,
  refuseResumedRoll,
  repairHeld,
  rollbackStep,
  seemsHalfDeleted,
} from './failed-pool.js';
import { changesDue, drainFirst, exchangeNodes } from './own-drain.js';

/** The next thing that brings one declared pool closer to its declaration. */
export function nextForPool(desired: DesiredPool, state: ClusterState): Next {
  const live = findPool(state, desired.name);
  const immutableChanges = live ? changesFor(desired, live).filter(needsNewPool) : [];
  const outdated =
    isToRebuild(desired, state) ||
    (immutableChanges.length > 0 && desired.onImmutableChange !== 'skip');
  const candidate = findPool(state, desired.temporary);
  const ours = candidate && sameText(declaredNameOf(candidate), desired.name);
  const [earlier] = supersededIn(desired, state);
  const mustGo = !!live && seemsHalfDeleted(live) && desired.onImmutableChange === 'replace';
  const temporary = ours ? candidate : outdated || mustGo ? undefined : earlier;
  const early =
    waitForAny(live, temporary) ??
    checkCreated(desired, [live, temporary], state) ??
    (live && refuseResumedRoll(desired, live));
  if (early) return early;

  if (live && outdated) {
    // Replacing a pool that has no machine moves no pod, so it needs no leave.
    const asked = neverBuilt(live)
      ? { ...desired, onImmutableChange: 'replace' as const }
      : desired;
    const refusal = refuseReplacement(asked, live, immutableChanges);
    if (refusal) return refusal;
    if (!temporary) return startReplacement(desired, live, state);
  }
  if (temporary) return continueReplacement(desired, { live, temporary, outdated }, state);
  if (!live) return unknownInCreate(desired) ?? create(desired);
  if (mustGo && desired.temporary) return startReplacement(desired, live, state);
  return state.deleteOnly.has(live.name) ? onlyDeletable(desired) : update(desired, live, state);
}

/** If the service makes a pool other than it was asked to, replacing it would only do that again. */
function checkCreated(
  desired: DesiredPool,
  pools: (LivePool | undefined)[],
  { created }: ClusterState,
): Next {
  for (const pool of pools) {
    const immutableChanges =
      pool && created.has(pool.name) ? changesFor(desired, pool).filter(needsNewPool) : [];
    if (!pool || immutableChanges.length === 0) continue;
    const message = `Pool ${pool.name} was created, yet it differs from the template in ${describeChanges(desired, immutableChanges)}. Declare the value that the service gives, or list the property in ignore-changes.`;
    return stop('not-converged', message, desired.declared.place);
  }
  return undefined;
}

function create(desired: DesiredPool): Next {
  const properties = initialProperties(desired);
  const size = counted(nodesOf(desired.rules, properties), 'node');
  return {
    kind: 'create',
    pool: desired.name,
    properties,
    description: `create ${desired.name} with ${size}`,
  };
}

function update(desired: DesiredPool, live: LivePool, state: ClusterState): Next {
  const own =
    repairFirst(desired, live, state) ??
    exchangeNodes(desired, live, state) ??
    drainFirst(desired, live, state);
  if (own) return own;
  const changes = changesDue(desired, live, state);
  // That tag goes last, as any change may be what brings the workloads back. But a stopped pool takes no write.
  const stops = () => desired.rules.isStopped?.(withChanges(live.properties, changes));
  const isMarked = progressTagsOf(live.properties).some((it) => it !== UNVERIFIED || stops());
  const first =
    redirectRoll(desired, live, changes) ??
    (changes.length === 0 ? repairHeld(live) : undefined) ??
    (live.stopped || !isMarked ? undefined : unmarkStep(live)) ??
    (state.created.has(live.name) ? undefined : rollbackStep(desired, live));
  if (first) return first;
  if (changes.length === 0)
    return live.state === 'failed' ? updateStep(live, []) : imageStep(desired, live);
  const demoted = !desired.rules.essential.test(withChanges(live.properties, changes));
  const guard = demoted ? guardEssential(live, state, desired.rules) : undefined;
  return guard ?? updateStep(live, desired.rules.nextWrite(changes, live));
}

function unknownInCreate({ name, wanted, declared }: DesiredPool): Next {
  const [path, why] = unknownParts(wanted)[0] ?? ['its list of properties', declared.incomplete];
  if (!why) return undefined;
  return stop(
    'unknown-in-create',
    `Pool ${name} cannot be created: ${path} is unknown because ${why.reason}. Deploy what it depends on first (or set deploy-template: true), or pass the value as a parameter.`,
    propertyPlace(declared, path),
  );
}

/** Such as `vmSize ("Standard_D4s_v5" to "Standard_D8s_v5")`. */
export function describeChanges({ declared }: DesiredPool, changes: readonly Change[]): string {
  const each = changes.map((change) => {
    const { property, from, to } = shownChange(change, declared);
    return `${property} ${to === HIDDEN ? HIDDEN : `(${JSON.stringify(from)} to ${JSON.stringify(to)})`}`;
  });
  return each.join(', ');
}

function refuseReplacement(desired: DesiredPool, live: LivePool, immutableChanges: Change[]): Next {
  const { name, rules, onImmutableChange } = desired;
  const place = propertyPlace(desired.declared, immutableChanges[0]?.property ?? '');
  const migration = migrationFor(rules.properties, immutableChanges);
  if (migration) return stop('needs-migration', `Pool ${name}: ${migration}`, place);
  const what = describeChanges(desired, immutableChanges);
  const sized =
    !!rules.resizeObstacle && immutableChanges.some(({ property }) => property === 'vmSize');
  const obstacle = sized && resizeObstacle(desired, live, changesFor(desired, live));
  if (sized && !obstacle && onImmutableChange === 'fail') {
    const message = `Pool ${name}: changing ${what} restarts every node. Set on-immutable-change: resize, which does that in place, as an upgrade does; or replace, which moves the pods twice and can back out; or leave the pool as it is with skip or ignore-changes.`;
    return stop('needs-new-pool', message, place);
  }
  const problem = what
    ? `Pool ${name}: ${rules.service} ${cannot(rules.properties, immutableChanges)} change ${what} on ${obstacle ? `this pool, because ${obstacle}` : 'an existing pool'}.`
    : `Pool ${name} cannot be rebuilt.`;
  const rename =
    'Rename the pool in the template and prune the old one, which moves workloads once';
  if (onImmutableChange === 'fail' || !rules.replacement) {
    const replace = rules.replacement
      ? 'set on-immutable-change: replace, which keeps the name and moves them twice; '
      : '';
    const leave = 'or leave the pool as it is with on-immutable-change: skip or ignore-changes.';
    return stop('needs-new-pool', `${problem} ${rename}; ${replace}${leave}`, place);
  }
  if (live.stopped) {
    return stop(
      'replace-stopped',
      `${problem} It is stopped, and replacing it would start it. Start it first, or rename it in the template.`,
      place,
    );
  }
  return unknownInCreate(desired);
}
