// Each guard gives clauses that complete "Nothing is pruned from <cluster>: …", with their remedy.
import { describePlace, error, type Finding, type Place } from '../../findings/finding.js';
import type { LivePool } from '../../model/live.js';
import type { Rules } from '../../model/rules.js';
import { counted } from '../../model/words.js';
import { findPool, isHealthy } from '../../pools/predicates.js';
import { leavingOf, unmarked } from '../../pools/tags.js';
import { knownParts } from '../../pools/wanted.js';
import type { PlanInput } from '../decision.js';
import { changesFor, type DesiredPool } from '../pool/desired-pool.js';
import type { PruneInput } from './undeclared.js';

const at = (place?: Place) => (place ? ` (${describePlace(place)})` : '');

/** Why the declared pools may not be all that the cluster should have. */
export function incompleteListReasons({ declared, rules }: PlanInput): string[] {
  const gaps = declared.gaps.map(
    ({ reason, place }) =>
      `${reason}${at(place)}, so the list of pools may be incomplete. Make it known`,
  );
  if (gaps.length > 0) return gaps;
  if (declared.pools.length === 0 && !declared.dormant.some(({ why }) => why === 'cluster-off')) {
    return [
      'the templates declare no pool for it. Give every template and parameter file that does, through deployments',
    ];
  }
  return rules.incompleteListReasons?.(declared) ?? [];
}

export function lacksEssential(
  orphans: readonly string[],
  pools: readonly LivePool[],
  { rules }: PlanInput,
): string[] {
  const { noun, test } = rules.essential;
  const essential = pools.filter(({ properties }) => test(properties));
  if (
    essential.length === 0 ||
    essential.some((pool) => isHealthy(pool) && !orphans.includes(pool.name))
  )
    return [];
  return [
    `the declared and kept pools include no healthy ${noun}. Give every template that declares its pools through deployments, or list the others in keep`,
  ];
}

export const sameRole = (a: LivePool, b: LivePool, { role }: Rules): boolean =>
  role(unmarked(a.properties)) === role(unmarked(b.properties));

export function unreadySuccessors(
  desiredPools: readonly DesiredPool[],
  pools: readonly LivePool[],
  orphans: readonly LivePool[],
): string[] {
  return desiredPools.flatMap((desired) => {
    const { name, wanted, rules } = desired;
    const pool = findPool({ pools }, name);
    if (pool && leavingOf(pool)) {
      return [
        `another run is at work on declared pool ${name}, or stopped while removing it, and it may be meant to take over. Let that run end, or run deploy-incremental first`,
      ];
    }
    const takesOver =
      pool && orphans.some((orphan) => orphan.nodes > 0 && sameRole(orphan, pool, rules));
    const size =
      takesOver &&
      changesFor(desired, pool).find(
        ({ property, to }) => /^(count|minCount)$/.test(property) && Number(to) > pool.nodes,
      );
    if (size)
      return [
        `declared pool ${name} has ${pool.nodes} of its ${counted(Number(size.to), 'node')}, and it may be meant to take over. Run deploy-incremental first`,
      ];
    const parked = pool?.state === 'ready' && rules.isStopped?.(knownParts(wanted));
    if (pool && (isHealthy(pool) || parked)) return [];
    const state = pool
      ? pool.stopped
        ? 'is stopped'
        : `is in state ${pool.status}`
      : 'does not exist yet';
    const remedy = pool?.stopped
      ? 'Start it, or declare it as stopped'
      : 'Run deploy-incremental first';
    return [`declared pool ${name} ${state}, and it may be meant to take over. ${remedy}`];
  });
}

/** What the inputs do not allow: so many deletions, or one that the service makes costly. */
export function deletionLimitReasons(
  orphans: readonly LivePool[],
  { rules, settings, live }: PlanInput,
): string[] {
  const refusals = orphans.flatMap(
    (pool) => (live && rules.deleteRefusals?.(pool, settings, live)) ?? [],
  );
  if (orphans.length <= settings.maxDeletions) return refusals;
  const names = orphans.map(({ name }) => name).join(', ');
  return [
    ...refusals,
    `it has ${counted(orphans.length, 'orphan')} (${names}), and max-deletions is ${settings.maxDeletions}. Check that the right template and parameters were given, then raise it`,
  ];
}

export function pruneRefusal(
  make: typeof error,
  { input: { declared } }: PruneInput,
  cause: string,
): Finding {
  const name = typeof declared.name === 'string' ? declared.name : 'the cluster';
  return make(
    'prune-refused',
    `Nothing is pruned from ${name}: ${cause.replace(/\.?$/, '.')}`,
    declared.place,
  );
}
