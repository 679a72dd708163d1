import { hasErrors } from '../findings/finding.js';
import type { Action, ClusterPlan, Plan, PoolPlan } from '../model/plan.js';
import type { Outcome, TaskResult } from '../model/result.js';
import type { Settings, TaskName } from '../model/settings.js';
import type { JsonObject } from '../model/value.js';
import { hasChanges } from '../plan/document.js';

/** What a command found and did. */
export interface CommandResult {
  plan: Plan;
  /** Undefined when it only planned. */
  outcomes?: Outcome[];
  /** Deletions were only listed, with no confirmation, so the `deleted` output leaves them out. */
  unconfirmed?: true;
  planFile?: string;
  overview?: TaskResult['overview'];
  deploymentOutputs?: JsonObject;
}

const onlyWaits = ({ deferred, steps = [] }: PoolPlan) =>
  !!deferred && steps.every((step) => step.deferred);

/** Work that only waits for its window is no drift: the last deploy did all that it could. */
const withoutWaitingWork = (cluster: ClusterPlan): ClusterPlan => ({
  ...cluster,
  upgrade: cluster.upgrade?.deferred ? undefined : cluster.upgrade,
  pools: cluster.pools.filter((pool) => !onlyWaits(pool)),
});

export function resultOf(
  task: TaskName,
  { failOn }: Settings,
  { plan, outcomes, unconfirmed, planFile, deploymentOutputs, overview }: CommandResult,
): TaskResult {
  const pools = plan.clusters.flatMap((cluster) => cluster.pools);
  const done = outcomes?.filter(
    ({ result, action, begun }) =>
      result === 'done' || (begun && ['create', 'update'].includes(action)),
  );
  const names = (wanted: Action) =>
    done?.filter(({ action }) => action === wanted).flatMap(({ pool }) => pool ?? []) ??
    pools
      .filter((pool) => pool.action === wanted && !pool.blocked && !onlyWaits(pool) && !unconfirmed)
      .map(({ name }) => name);
  const changes = plan.clusters.some(hasChanges) || !!done?.length;

  const warns =
    failOn === 'warning' && plan.findings.some(({ severity }) => severity === 'warning');
  const drifted = failOn === 'changes' && plan.clusters.map(withoutWaitingWork).some(hasChanges);
  return {
    task,
    status: hasErrors(plan.findings) || warns ? 'failed' : drifted ? 'changes' : 'done',
    plan,
    outcomes,
    overview,
    outputs: {
      hasChanges: changes,
      created: names('create'),
      updated: names('update'),
      replaced: names('replace'),
      deleted: names('delete'),
      orphans: pools.filter(({ orphan }) => orphan).map(({ name }) => name),
      deferred:
        outcomes?.filter(({ result }) => result === 'deferred').flatMap(({ pool }) => pool ?? []) ??
        pools.filter(({ deferred }) => deferred).map(({ name }) => name),
      planFile,
      clusters: plan.clusters.map((cluster) => {
        const { kind, name, resourceGroup, subscriptionId, wave } = cluster;
        return { kind, name, resourceGroup, subscriptionId, wave, hasChanges: hasChanges(cluster) };
      }),
      monthlyCostChange: plan.cost?.change,
      deploymentOutputs,
    },
  };
}

/** The result of a command that this finding stopped. */
export function failedResult(finding: Plan['findings'][number], plan?: Plan): CommandResult {
  return {
    plan: {
      formatVersion: 1,
      clusters: [],
      ...plan,
      findings: [...(plan?.findings ?? []), finding],
    },
  };
}
