import type { Deployment } from '../deployment/index.js';
import { Failure, hasErrors, type Finding } from '../findings/finding.js';
import { clusterKey } from '../model/declared.js';
import type { Plan } from '../model/plan.js';
import type { Outcome } from '../model/result.js';
import { unshownDisruptions } from '../plan/approval/gate.js';
import { applyPlan, notStarted } from './apply-plan.js';
import { withFindings } from './document.js';
import type { PreparedRun } from './prepare.js';
import type { CommandResult } from './result.js';
import type { Session } from './session.js';

/** The network and the control plane come first. The pools are then planned against what resulted. */
export async function deployFirst(
  first: PreparedRun,
  deployment: Deployment,
  planAgain: () => Promise<PreparedRun>,
  session: Session,
): Promise<CommandResult> {
  const started = session.clock.now();
  const { outputs: deploymentOutputs, errors } = await deployment.deploy();
  const deployed = await createdByArm(first, session.clock.now() - started);
  const stopped = (findings: Finding[]): CommandResult => ({
    plan: withFindings(first.plan, findings),
    outcomes: notStarted(first.clusters).map(
      (outcome) =>
        deployed.find(
          ({ cluster, pool }) => cluster === outcome.cluster && pool === outcome.pool,
        ) ?? outcome,
    ),
    deploymentOutputs,
  });
  if (errors.length > 0) return stopped(errors);
  let second: PreparedRun;
  try {
    second = await planAgain();
  } catch (cause) {
    return stopped([Failure.from(cause).finding]);
  }

  // The deployment may have settled values that were unknown, but what it brings to light displaces no pod.
  const news = second.clusters.flatMap(({ address, decision }) => {
    const shown = first.clusters.find((one) => clusterKey(one.address) === clusterKey(address));
    return shown?.input.live ? unshownDisruptions(decision.timeline, shown.decision.timeline) : [];
  });
  second = { ...second, plan: withFindings(second.plan, news) };

  const { plan, outcomes = [] } = hasErrors(second.plan.findings)
    ? { plan: second.plan, outcomes: notStarted(second.clusters) }
    : await applyPlan(second, session);
  return {
    plan: withFindings(amended(first.plan, plan), plan.findings),
    outcomes: [...deployed, ...outcomes],
    deploymentOutputs,
  };
}

const RESULTS = { ready: 'done', failed: 'failed', busy: 'running', deleting: 'failed' } as const;

/** The pools that came with a new cluster, which they may have done even if the deployment failed. */
async function createdByArm({ clusters }: PreparedRun, elapsedMs: number): Promise<Outcome[]> {
  const outcomes = clusters.map(async ({ address, api, input }) => {
    const live = input.live ? undefined : await api?.read().catch(() => undefined);
    return (live?.pools ?? []).map(({ name, state }): Outcome => ({
      cluster: address,
      pool: name,
      action: 'create',
      result: RESULTS[state],
      elapsedMs,
    }));
  });
  return (await Promise.all(outcomes)).flat();
}

/** The plan that was shown, with the work that came to light only after the deployment. */
function amended(shown: Plan, later: Plan): Plan {
  const clusters = shown.clusters.map((cluster) => {
    const after = later.clusters.find((other) => clusterKey(other) === clusterKey(cluster));
    const pools = new Map(cluster.pools.map((pool) => [pool.name, pool]));
    for (const pool of after?.pools ?? []) {
      const isCreated = pools.get(pool.name)?.action === 'create' && pool.action !== 'create';
      if (!isCreated) pools.set(pool.name, pool);
    }
    return { ...cluster, pools: [...pools.values()] };
  });
  return { ...shown, clusters };
}
