import pLimit from 'p-limit';
import { applyJobs, isSound, outcomeOf } from '../apply/schedule.js';
import { error, Failure, hasErrors, type Finding } from '../findings/finding.js';
import type { Outcome } from '../model/result.js';
import { listed } from '../model/words.js';
import { poolOf } from '../plan/job.js';
import { duration } from '../system/time.js';
import { withFindings } from './document.js';
import { awaitedClusters, CLUSTERS_AT_WORK, hasWork, inWaves, prepareSoak } from './fleet/order.js';
import type { PlannedCluster } from './planned-cluster.js';
import type { PreparedRun } from './prepare.js';
import type { CommandResult } from './result.js';
import type { Session } from './session.js';
import { checkUnseenRolls } from './unseen-rolls.js';

/** The outcomes of a plan that was not applied. */
export function notStarted(
  clusters: readonly PlannedCluster[],
  result: Outcome['result'] = 'not-started',
): Outcome[] {
  return clusters.flatMap(({ address, decision }) =>
    decision.jobs
      .filter((job) => poolOf(job)?.action !== 'none')
      .map((job) => outcomeOf(job, address, result)),
  );
}

/** Applies a plan that has passed every check. A wave starts when the one before has succeeded. */
export async function applyPlan(
  { plan, clusters }: PreparedRun,
  session: Session,
): Promise<CommandResult> {
  const outcomes: Outcome[] = [];
  const findings: Finding[] = [];
  const awaited = new Set(awaitedClusters(clusters, session));
  const waves = inWaves(clusters);
  for (const [index, wave] of waves.entries()) {
    const number = wave[0]?.wave?.number;
    const title = `Wave ${number}`;
    if (waves.length > 1) {
      const names = wave.filter(hasWork).map(({ label }) => label);
      session.log(
        `${title}: ${names.length > 0 ? `changing ${listed(names)}` : 'nothing to change'}`,
      );
    }
    const applied = await pLimit(CLUSTERS_AT_WORK).map(wave, (cluster) =>
      applyCluster(cluster, awaited.has(cluster), clusters.length > 1, session),
    );
    outcomes.push(...applied.flatMap((cluster) => cluster.outcomes));
    findings.push(...applied.flatMap((cluster) => cluster.findings));
    // Work that never began has no finding of its own to say why.
    if (findings.length === 0 && !outcomes.every(isSound))
      findings.push(Failure.from(session.signal.reason).finding);
    const later = waves.slice(index + 1).flat();
    if (!hasErrors(findings) && outcomes.some(({ result }) => result === 'deferred')) {
      const detail = `it waits for wave ${number}`;
      outcomes.push(...notStarted(later, 'deferred').map((outcome) => ({ ...outcome, detail })));
      break;
    }
    if (!hasErrors(findings)) {
      const soaks = applied.flatMap(({ soak }) => soak ?? []);
      const { soakMinutes = 0 } = session.settings;
      if (soaks.length > 0 && soakMinutes > 0)
        session.log(`${title}: soaking for ${duration(soakMinutes * 60_000)}`);
      findings.push(...(await Promise.all(soaks.map((soak) => soak()))).flat());
    }
    if (!hasErrors(findings)) continue;

    const left = later.filter(hasWork).map(({ label }) => label);
    if (left.length > 0) {
      const message = `${title} did not succeed, so no later wave was started. Left as they were: ${listed(left)}.`;
      findings.push(error('wave-stopped', message));
    }
    outcomes.push(...notStarted(later));
    break;
  }
  return { plan: withFindings(plan, findings), outcomes };
}

interface Applied {
  outcomes: Outcome[];
  findings: Finding[];
  /** Waits until the next wave may start, or says why it may not. */
  soak?: () => Promise<Finding[]>;
}

/** @param several Pools of several clusters may share a name, so findings name the cluster. */
async function applyCluster(
  cluster: PlannedCluster,
  awaited: boolean,
  several: boolean,
  session: Session,
): Promise<Applied> {
  const { address, api, decision, input, workloads, log, provider } = cluster;
  if (!api) return { outcomes: [], findings: [] };
  const named = (finding: Finding) =>
    several ? { ...finding, message: `${cluster.label}: ${finding.message}` } : finding;
  let soak: Applied['soak'];
  try {
    if (awaited) soak = await prepareSoak(cluster, session);
  } catch (cause) {
    return { outcomes: notStarted([cluster]), findings: [named(Failure.from(cause).finding)] };
  }

  const reopen = async () => provider.connect?.(address, session.afterCancel(), input.declared);
  const context = { api, reopen, input, runtime: { ...session, log }, workloads };
  const atOnce = Math.min(session.settings.maxParallel, input.rules.maxParallel ?? Infinity);
  const outcomes = (await applyJobs(decision.jobs, context, atOnce)).map((outcome) => ({
    ...outcome,
    finding: outcome.finding && named(outcome.finding),
  }));
  const findings = outcomes.flatMap(({ finding }) => finding ?? []);
  if (!hasErrors(findings) && !session.signal.aborted)
    findings.push(...(await checkUnseenRolls(cluster, outcomes)).map(named));
  return {
    outcomes,
    findings,
    soak: soak && (async () => (await soak()).map(named)),
  };
}
