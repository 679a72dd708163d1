import pLimit from 'p-limit';
import { applyJobs, outcomeOf } from '../apply/schedule.js';
import { error, Failure, hasErrors, type Finding } from '../findings/finding.js';
import type { Outcome } from '../model/result.js';
import { listed } from '../model/words.js';
import { poolOf } from '../plan/job.js';
import { duration } from '../system/time.js';
import { withFindings } from './document.js';
import { awaitedClusters, CLUSTERS_AT_WORK, hasWork, inWaves } from './fleet/checks.js';
import type { PlannedCluster } from './planned-cluster.js';
import type { PreparedRun } from './prepare.js';
import type { CommandResult } from './result.js';
import type { Session } from './session.js';

/** The outcomes of a plan that was not applied. */
export function notStarted(clusters: readonly PlannedCluster[]): Outcome[] {
  return clusters.flatMap(({ address, decision }) =>
    decision.jobs
      .filter((job) => poolOf(job)?.action !== 'none')
      .map((job) => outcomeOf(job, address, 'not-started')),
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
      const names = wave.filter(hasWork).map(({ address }) => address.name);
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
    if (findings.length === 0 && !outcomes.every(({ result }) => result === 'done'))
      findings.push(Failure.from(session.signal.reason).finding);
    if (!hasErrors(findings)) {
      const soaks = applied.flatMap(({ soak }) => soak ?? []);
      const { soakMinutes } = session.settings;
      if (soaks.length > 0 && soakMinutes > 0)
        session.log(`${title}: soaking for ${duration(soakMinutes * 60_000)}`);
      findings.push(...(await Promise.all(soaks.map((soak) => soak()))).flat());
    }
    if (!hasErrors(findings)) continue;

    const later = waves.slice(index + 1).flat();
    const left = later.filter(hasWork).map(({ address }) => address.name);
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
  const { address, api, decision, input, workloads, log } = cluster;
  if (!api) return { outcomes: [], findings: [] };
  const named = (finding: Finding) =>
    several ? { ...finding, message: `${address.name}: ${finding.message}` } : finding;
  let settle: (() => Promise<void>) | undefined;
  try {
    if (awaited) settle = await watch(cluster, session);
  } catch (cause) {
    return { outcomes: notStarted([cluster]), findings: [named(Failure.from(cause).finding)] };
  }

  const { maxParallel, planFile } = session.settings;
  const { rules } = input;
  const context = {
    api,
    rules,
    runtime: { ...session, log },
    workloads,
    approved: planFile !== undefined,
  };
  const atOnce = Math.min(maxParallel, rules.maxParallel ?? Infinity);
  const outcomes = (await applyJobs(decision.jobs, context, atOnce)).map((outcome) => ({
    ...outcome,
    finding: outcome.finding && named(outcome.finding),
  }));
  const soak = async (settled: () => Promise<void>) => {
    try {
      await settled();
      return [];
    } catch (cause) {
      const { finding } = Failure.from(cause);
      const remedy =
        !mustBeWhole(cluster, session.settings) || session.signal.aborted
          ? ''
          : ' The next wave needs all its pods Ready, as an earlier run may be the cause. Repair the workloads, or take the cluster out of waves.';
      return [named({ ...finding, message: finding.message + remedy })];
    }
  };
  return {
    outcomes,
    findings: outcomes.flatMap(({ finding }) => finding ?? []),
    soak: settle && (() => soak(settle)),
  };
}

/** Notes what the workloads must come back to. Where they cannot be seen, only the time is waited. */
async function watch(cluster: PlannedCluster, { clock, settings }: Session) {
  if (!cluster.watched) return () => clock.sleep(settings.soakMinutes * 60_000);
  return cluster.watched.watch(undefined, mustBeWhole(cluster, settings) ? 'all' : 'as-now');
}

/**
 * Whether every pod must be Ready, and not just as many as now. An earlier run may have broken what
 * is down now, and it most likely did so if it left no work.
 */
function mustBeWhole(cluster: PlannedCluster, { workloadChecks }: Session['settings']): boolean {
  return workloadChecks === 'strict' || !hasWork(cluster);
}
