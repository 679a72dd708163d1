import type { Deployment } from '../deployment/index.js';
import { error, Failure, hasErrors, note, type Finding } from '../findings/finding.js';
import { clusterKey } from '../model/declared.js';
import type { Plan } from '../model/plan.js';
import type { Outcome } from '../model/result.js';
import type { JsonObject } from '../model/value.js';
import { listed } from '../model/words.js';
import { unshownDisruptions } from '../plan/approval/gate.js';
import { applyPlan, notStarted } from './apply-plan.js';
import { withFindings } from './document.js';
import { inWaves } from './fleet/order.js';
import type { PlannedCluster } from './planned-cluster.js';
import type { PreparedRun } from './prepare.js';
import type { CommandResult } from './result.js';
import type { Session } from './session.js';

type PlanAgain = (wave: number | undefined) => Promise<PreparedRun>;

const failedWith = (findings: Finding[]): CommandResult => ({
  plan: { formatVersion: 1, clusters: [], findings },
});

/** Each wave has a deployment of its own, which leaves the live clusters of the other waves alone. */
export async function deployFirst(
  first: PreparedRun,
  deployment: Deployment,
  planAgain: PlanAgain,
  session: Session,
): Promise<CommandResult> {
  let { plan } = first;
  const outcomes: Outcome[] = [];
  const deploymentOutputs: JsonObject = {};
  const waves = inWaves(first.clusters);
  for (const [index, wave] of waves.entries()) {
    const number = wave[0]?.wave?.number;
    const names = (clusters: PlannedCluster[]) =>
      listed(clusters.map(({ address }) => address.name));
    if (waves.length > 1) session.log(`Wave ${number}: deploying the template for ${names(wave)}`);
    const started = session.clock.now();
    const { outputs, errors } = await deployment.deploy(wave.map(({ address }) => address));
    Object.assign(deploymentOutputs, outputs);
    if (index === 0) outcomes.push(...(await createdByArm(first, session.clock.now() - started)));

    const done = errors.length > 0 ? failedWith(errors) : await applyWave(wave, planAgain, session);
    plan = withFindings(amended(plan, done.plan), done.plan.findings);
    outcomes.push(...(done.outcomes ?? []));
    const left = done.outcomes ? [] : wave;

    const failed = hasErrors(plan.findings);
    if (!failed && !outcomes.some(({ result }) => result === 'deferred')) continue;
    const later = waves.slice(index + 1).flat();
    const isNew = ({ cluster, pool }: Outcome) =>
      !outcomes.some((one) => one.cluster === cluster && one.pool === pool);
    outcomes.push(
      ...notStarted([...left, ...later], failed ? 'not-started' : 'deferred').filter(isNew),
    );
    const [tell, why] = failed ? [error, 'did not succeed'] : [note, 'waits for a window'];
    const message = `Wave ${number} ${why}, so no later wave was started. Left as they were: ${names(later)}.`;
    if (later.length > 0) plan = withFindings(plan, [tell('wave-stopped', message)]);
    break;
  }
  return { plan, outcomes, deploymentOutputs };
}

/** The network and the control plane came first, so the pools are planned against what resulted. */
async function applyWave(
  wave: readonly PlannedCluster[],
  planAgain: PlanAgain,
  session: Session,
): Promise<CommandResult> {
  let second: PreparedRun;
  try {
    second = await planAgain(wave[0]?.wave?.number);
  } catch (cause) {
    return failedWith([Failure.from(cause).finding]);
  }
  // The deployment may have settled values that were unknown, but what it brings to light displaces no pod.
  const news = second.clusters.flatMap(({ address, decision }) => {
    const shown = wave.find((one) => clusterKey(one.address) === clusterKey(address));
    return shown?.input.live ? unshownDisruptions(decision.timeline, shown.decision.timeline) : [];
  });
  const plan = withFindings(second.plan, news);
  return hasErrors(plan.findings)
    ? { plan, outcomes: notStarted(second.clusters) }
    : applyPlan({ ...second, plan }, session);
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
