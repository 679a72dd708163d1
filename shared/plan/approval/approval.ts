import { error, hasErrors, type Finding } from '../../findings/finding.js';
import { clusterKey } from '../../model/declared.js';
import type { Action, Change, ClusterPlan, Plan, PlannedStep, PoolPlan } from '../../model/plan.js';
import {
  isObject,
  sameText,
  valueAt,
  withValue,
  type Json,
  type JsonObject,
} from '../../model/value.js';
import { compareVersions } from '../../pools/compare.js';
import { differenceFrom } from '../prune/identity.js';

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
  // A plan of 1.0.0 did not list the cluster's settings. Its digest covers them.
  const approvedChanges = [
    ...(before.profile ?? []),
    ...(before.settings ?? cluster.settings ?? []),
  ];
  const extra = [...(cluster.profile ?? []), ...(cluster.settings ?? [])].find(
    ({ property, to }) =>
      !approvedChanges.some((one) => one.property === property && equal(one.to, to)),
  );
  if (extra) return [`it does not change ${extra.property} of cluster ${cluster.name}`];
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
    const difference = poolDifference(
      pool,
      before.pools.find(({ name }) => sameText(name, pool.name)),
      before,
    );
    return difference ? [`pool ${pool.name} ${difference}`] : [];
  });
}

function poolDifference(
  pool: PoolPlan,
  before: PoolPlan | undefined,
  cluster: ClusterPlan,
): string | undefined {
  const { action } = pool;
  if (!before && !pool.declared) {
    const ours = cluster.pools.some(({ steps = [] }) =>
      steps.some((step) => sameText(step.pool, pool.name)),
    );
    if (pool.orphan && !ours) return 'appeared after approval';
  }
  if (action === 'none' || action === 'keep') return undefined;
  if (!before) return `would be ${action}d, and is not in the plan`;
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
  const extra = pool.changes.find((change) => !isApproved(change, before));
  return (
    extra &&
    `would change ${extra.property} from ${JSON.stringify(extra.from)} to ${JSON.stringify(extra.to)}, which the plan does not`
  );
}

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
  const comparable = ({ declared = {} }: PoolPlan) =>
    before.unknown.reduce((rest, path) => withValue(rest, path, undefined), declared);
  const [now, then] = [comparable(pool), comparable(before)];
  const changed = [...new Set([...Object.keys(now), ...Object.keys(then)])].filter(
    (key) => !equal(now[key], then[key]),
  );
  return changed.length > 0 ? `is now declared with another ${changed.join(', ')}` : undefined;
}

function isApproved({ property, from, to }: Change, before: PoolPlan): boolean {
  if (property === 'provisioningState') return true;
  const approved = before.changes.find((change) => change.property === property);
  // The service installs the newest image, which may have appeared since.
  if (property === 'nodeImageVersion') return !!approved && equal(from, approved.from);
  // A plan says 1.35 where a resumed run knows the patch that the control plane got.
  if (property === 'orchestratorVersion' && approved)
    return compareVersions(to, approved.to) === 0 && compareVersions(from, approved.from) === 0;
  if (property === 'count' && sizeMayMove(before))
    return equal(to, approved?.to ?? valueAt(before.declared, 'count'));
  return !!approved && equal(to, approved.to) && equal(from, approved.from);
}

/** Whether the live count could change between approval and this step without anyone writing it. */
export function sizeMayMove({ action, changes }: Pick<PoolPlan, 'action' | 'changes'>): boolean {
  return (
    action === 'replace' ||
    changes.some(({ property }) => ['enableAutoScaling', 'powerState.code'].includes(property))
  );
}

/** Equal whatever the order of keys and items, which the service does not keep. */
function equal(a: Json | undefined, b: Json | undefined): boolean {
  const canonical = (value: Json | undefined): string => {
    if (Array.isArray(value)) return `[${value.map(canonical).sort().join()}]`;
    const entries = (object: JsonObject) =>
      Object.entries(object).map(([key, part]) => `${JSON.stringify(key)}:${canonical(part)}`);
    return isObject(value) ? `{${entries(value).sort().join()}}` : JSON.stringify(value ?? null);
  };
  // The service does not tell an empty collection from none.
  const [left, right] = [a, b].map((value) => canonical(value).replace(/^(\{\}|\[\])$/, 'null'));
  return left === right;
}
