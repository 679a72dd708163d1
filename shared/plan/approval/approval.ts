import { error, hasErrors, type Finding } from '../../findings/finding.js';
import type { PoolDecision } from '../../model/decision.js';
import { clusterKey } from '../../model/declared.js';
import {
  HIDDEN,
  type Action,
  type Change,
  type ClusterPlan,
  type Plan,
  type PlannedStep,
  type PoolPlan,
} from '../../model/plan.js';
import { isObject, sameText, valueAt, withValue, type Json } from '../../model/value.js';
import { compareVersions } from '../../pools/compare.js';
import { findPool } from '../../pools/predicates.js';
import { endsOverride, textsOf } from '../../pools/printable.js';
import { differenceFrom } from '../prune/identity.js';
import { equal, isSame } from './seal.js';

/**
 * What an approved action allows later: an earlier attempt may have done part of it. A resize is an
 * update, so an approved replacement covers one, and an approved resize covers no replacement.
 */
const COVERS: Partial<Record<Action, Action[]>> = {
  create: ['create', 'update'],
  update: ['update'],
  replace: ['replace', 'update'],
  delete: ['delete'],
};

/**
 * The steps that an approved action covers without listing them: they depend on the pool's size and
 * tags at the time. Any other kind of step must be in the approved plan.
 */
const IMPLIED_STEPS: Partial<Record<Action, string[]>> = {
  create: ['update'],
  update: ['update', 'drain', 'delete-nodes'],
  replace: ['create', 'update', 'drain', 'delete-nodes', 'delete'],
  delete: ['update', 'drain', 'delete'],
};

/** Errors for everything that `fresh` would do beyond the approved plan. */
export function checkApproval(fresh: Plan, approved: Plan, file: string): Finding[] {
  const unaffected = new Set(approved.clusters.filter((one) => one.unaffected).map(clusterKey));
  const sound =
    unaffected.size > 0 && fresh.clusters.every((cluster) => unaffected.has(clusterKey(cluster)));
  const differences =
    hasErrors(approved.findings) && !sound
      ? ['it has errors, so it cannot have been approved']
      : [
          ...deploymentDifferences(fresh, approved),
          ...fresh.clusters.flatMap((cluster) => clusterDifferences(cluster, approved)),
        ];
  return differences.map((difference) => stalePlan(file, difference));
}

export const stalePlan = (file: string, difference: string): Finding =>
  error(
    'plan-stale',
    `The plan in ${file} does not cover this run: ${difference}. Run validate again, and approve the new plan.`,
  );

function deploymentDifferences({ deployment }: Plan, approved: Plan): string[] {
  const { specs } = approved.deployment ?? {};
  if (deployment && specs && specs !== deployment.specs) return ['a template spec has changed'];
  if (!deployment || deployment.digest === approved.deployment?.digest) return [];
  return [
    approved.deployment
      ? 'the template or its parameters have changed'
      : 'it was made without deploy-template',
  ];
}

function clusterDifferences(cluster: ClusterPlan, approved: Plan): string[] {
  const before = approved.clusters.find((other) => clusterKey(other) === clusterKey(cluster));
  if (
    before?.pools.some(({ action }) => action === 'unknown') ??
    approved.clusters.some(({ nodes, pools }) => !nodes && pools.length > 0)
  ) {
    return ['it was made offline'];
  }
  if (!before)
    return [
      `it does not include cluster ${cluster.name}${cluster.resourceGroup ? ` in ${cluster.resourceGroup}` : ''}`,
    ];
  if (cluster.create && !before.create) return [`cluster ${cluster.name} no longer exists`];
  const extra = settingsDifference(cluster, before);
  if (extra)
    return [
      `${extra.property} of cluster ${cluster.name} would change in a way that the plan does not show`,
    ];
  const step = cluster.upgrade?.steps.find(
    ({ version, pool, restarts }) =>
      !before.upgrade?.steps.some(
        (one) =>
          compareVersions(one.version, version) === 0 &&
          one.pool === pool &&
          (one.restarts > 0 || restarts === 0),
      ),
  );
  if (step) return [`it lacks the step "${step.description}"`];
  return cluster.pools.flatMap((pool) => {
    const difference = poolDifference(pool, before);
    return difference ? [`pool ${pool.name} ${difference}`] : [];
  });
}

function settingsDifference(cluster: ClusterPlan, before: ClusterPlan): Change | undefined {
  const { profile = [], settings = [], leftOut = [] } = cluster;
  // 1.0.0 listed no settings, and 1.1.0 none that the template leaves out. Their digest covers those.
  const listed = isOfEarlierRelease(before)
    ? settings.filter(({ to }) => before.settings && to !== null)
    : [...settings, ...leftOut];
  const approved = [before.profile, before.settings, before.leftOut].flatMap((list) => list ?? []);
  return [...profile, ...listed].find(
    (change) => !approved.some((one) => isSame(change, comparable(one, change, before))),
  );
}

/** A plan of 1.0.0 or 1.1.0 has no timeline. A later one has, unless it approves nothing. */
const isOfEarlierRelease = ({ timeline }: ClusterPlan) => !timeline;

/** Earlier releases showed live text that is now hidden, so only the rest can be compared. */
function comparable(approved: Change, now: Change, cluster: ClusterPlan): Change {
  if (!isOfEarlierRelease(cluster)) return approved;
  const like = (then: Json, value: Json | undefined): Json => {
    if (value === HIDDEN || (Array.isArray(value) && textsOf(value).includes(HIDDEN))) return value;
    if (!isObject(then) || !isObject(value)) return then;
    return Object.fromEntries(Object.entries(then).map(([key, it]) => [key, like(it, value[key])]));
  };
  return { ...approved, from: like(approved.from, now.from), to: like(approved.to, now.to) };
}

function poolDifference(pool: PoolPlan, cluster: ClusterPlan): string | undefined {
  const before = findPool(cluster, pool.name);
  const { action } = pool;
  if (!before && !pool.declared) {
    const ours = cluster.pools.some(({ steps = [] }) =>
      steps.some((step) => sameText(step.pool, pool.name)),
    );
    if (pool.orphan && !ours) return 'appeared after approval';
  }
  if (action === 'none' || action === 'keep') return undefined;
  if (!before) return `would be ${action}d, and is not in the plan`;
  if (!before.blocked && resumesUpgrade(pool, cluster)) return undefined;
  if (before.blocked || !COVERS[before.action]?.includes(action)) {
    return `would be ${action}d, and the plan says "${before.action}"${before.blocked ? ', blocked' : ''}`;
  }
  const rebuilt = pool.rebuild?.find((name) => !before.rebuild?.some((it) => sameText(it, name)));
  if (rebuilt) return `would have ${rebuilt} rebuilt, which the plan does not`;
  const covered = [
    ...(IMPLIED_STEPS[before.action] ?? []),
    ...(before.steps ?? []).map(operationOf),
    // A pool that the plan changes may have failed since, and is then repaired first.
    ...(pool.changes.some(({ property }) => property === 'provisioningState') ? ['update'] : []),
  ];
  const step = pool.steps?.find((one) => !covered.includes(operationOf(one)));
  if (step) return `needs a step that the plan does not have: ${step.description}`;
  if (action === 'delete') return deletionDifference(pool, before);
  if (before.action !== 'update') {
    const difference = declaredDifference(pool, before);
    if (difference || before.action === 'create') return difference;
  }
  const changed = pool.changes.map(({ property }) => property.split('.')[0]);
  const secure = sealDifference(pool, before, (key) => changed.includes(key));
  if (secure) return secure;
  const extra = pool.changes.find((change) => !isApproved(change, before, cluster));
  return (
    extra &&
    `would change ${extra.property} from ${JSON.stringify(extra.from)} to ${JSON.stringify(extra.to)}, which the plan does not`
  );
}

/** An approved upgrade of the cluster rolls the pool, and has failed there. The repair only goes on with that roll. */
const resumesUpgrade = (
  { name, action, changes, steps = [] }: PoolPlan,
  { upgrade }: ClusterPlan,
) =>
  action === 'update' &&
  changes.length === 1 &&
  changes[0]?.property === 'provisioningState' &&
  steps.length === 1 &&
  steps[0]?.kind === 'update' &&
  !!upgrade?.steps.some(({ pool = name, restarts }) => restarts > 0 && sameText(pool, name));

const operationOf = ({ kind, operation }: PlannedStep) => operation ?? kind;

function deletionDifference(pool: PoolPlan, before: PoolPlan): string | undefined {
  const changed =
    pool.identity &&
    differenceFrom(
      before.identity ?? identityInFirstRelease(before),
      pool.identity,
      pool.nodes?.from ?? 0,
    );
  return changed && `is not the one whose deletion was approved: ${changed}`;
}

/** A plan of 1.0.0 has no identity, but the declaration that it offers for an orphan says as much. */
function identityInFirstRelease({
  declaration = '',
  nodes,
}: PoolPlan): NonNullable<PoolPlan['identity']> {
  const vmSize = /\bvmSize"?: ['"](\w+)/.exec(declaration)?.[1];
  const maxCount = Number(/\bmaxCount"?: (\d+)/.exec(declaration)?.[1] ?? 0);
  return { properties: vmSize ? { vmSize } : {}, maxNodes: Math.max(nodes?.from ?? 0, maxCount) };
}

export function declaredDifference(pool: PoolPlan, before: PoolPlan): string | undefined {
  // A value that was unknown at approval was approved as whatever it would turn out to be.
  const known = ({ declared = {} }: PoolPlan) =>
    before.unknown.reduce((rest, path) => withValue(rest, path, undefined), declared);
  const [now, then] = [known(pool), known(before)];
  const changed = [...new Set([...Object.keys(now), ...Object.keys(then)])].filter(
    (key) => !equal(now[key], then[key]),
  );
  return changed.length > 0
    ? `is now declared with another ${changed.join(', ')}`
    : sealDifference(pool, before, () => true);
}

function sealDifference(
  pool: PoolPlan,
  { seals = {}, unknown }: PoolPlan,
  matters: (key: string) => boolean,
): string | undefined {
  for (const [key, seal] of Object.entries(seals)) {
    if (!matters(key) || unknown.some((path) => path.split('.')[0] === key)) continue;
    if (seal === null)
      return `takes its ${key} from a secure value, which an approval can cover only once the cluster exists. Give that value in a parameter that is not secure, or add it after the cluster is created`;
    if (seal !== pool.seals?.[key]) return `now takes another secure value for its ${key}`;
  }
  return undefined;
}

function isApproved(change: Change, before: PoolPlan, cluster: ClusterPlan): boolean {
  const { property, from, to } = change;
  if (property === 'provisioningState') return true;
  // That tag goes last, so it may be all that an earlier attempt has left of the change to the tags.
  if (before.override?.ends && equal(to, {}) && endsOverride(change)) return true;
  const approved = before.changes.find((one) => one.property === property);
  // The service installs the newest image, which may have appeared since.
  if (property === 'nodeImageVersion') return !!approved && equal(from, approved.from);
  // A plan says 1.35 where a resumed run knows the patch that the control plane got.
  if (property === 'orchestratorVersion' && approved)
    return compareVersions(to, approved.to) === 0 && compareVersions(from, approved.from) === 0;
  if (property === 'count' && sizeMayMove(before))
    return equal(to, approved?.to ?? valueAt(before.declared, 'count'));
  // A scale-in that we drain for can take several writes, of which an earlier attempt may have made some.
  if (property === 'count' && approved && before.steps?.some(({ kind }) => kind === 'drain')) {
    const isBetween = Number(to) < Number(from) && Number(from) < Number(approved.from);
    if (isBetween && equal(to, approved.to)) return true;
  }
  return !!approved && isSame(change, comparable(approved, change, cluster));
}

/** Whether the live count could change between approval and this step without anyone writing it. */
export function sizeMayMove(pool: PoolPlan | PoolDecision): boolean {
  const { action, changes, steps = [], rebuild } = pool;
  return (
    action === 'replace' ||
    // The pool grows for a while when a node is exchanged, or a replacement is given up.
    !!rebuild ||
    steps.some(({ kind }) => kind === 'delete') ||
    changes.some(({ property }) => ['enableAutoScaling', 'powerState.code'].includes(property))
  );
}
