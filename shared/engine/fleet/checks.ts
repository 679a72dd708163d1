// What concerns the clusters of a run together: their order, and what is checked across them.
import pLimit from 'p-limit';
import { error, Failure, warning, type Finding } from '../../findings/finding.js';
import { listed } from '../../model/words.js';
import { poolOf } from '../../plan/job.js';
import { groupBy } from '../../system/maps.js';
import type { PlannedCluster } from '../planned-cluster.js';
import type { Session } from '../session.js';

/** Clusters of one subscription share AKS's request limits, so more at once would only queue. */
export const CLUSTERS_AT_WORK = 10;

const waveOf = ({ wave }: PlannedCluster) => wave?.number ?? 1;

/** Without `waves` there is one. */
export function inWaves(clusters: readonly PlannedCluster[]): PlannedCluster[][] {
  return groupBy(clusters, waveOf).sort(([a], [b]) => waveOf(a) - waveOf(b));
}

export const hasWork = ({ decision }: PlannedCluster): boolean =>
  decision.jobs.some((job) => poolOf(job)?.action !== 'none');

/** The clusters whose workloads a later wave waits for. */
export function awaitedClusters(
  clusters: readonly PlannedCluster[],
  { settings }: Session,
): PlannedCluster[] {
  // A pipeline gives each cluster a job of its own, which cannot see whether later waves have work.
  const lastAtWork = settings.clusterName
    ? Infinity
    : Math.max(...clusters.filter(hasWork).map(waveOf));
  return clusters.filter(({ wave }) => wave && !wave.last && wave.number < lastAtWork);
}

/** Comes after each cluster's own checks, and before the first write. */
export async function checkFleet(
  clusters: readonly PlannedCluster[],
  session: Session,
): Promise<Finding[]> {
  const waves = inWaves(clusters);
  const findings = [await reachAll(awaitedClusters(clusters, session), session)];
  for (const [{ provider }, other] of groupBy(clusters.filter(hasWork), (it) => it.provider)) {
    if (!other || !provider.checkTogether) continue;
    const plans = waves.map((wave) =>
      wave.flatMap(({ provider: own, address, input, decision: { pools } }) =>
        own === provider && input.live
          ? { address, input: { ...input, live: input.live, pools } }
          : [],
      ),
    );
    findings.push(await provider.checkTogether(plans, CLUSTERS_AT_WORK, session));
  }
  if (waves.length > 1 && session.settings.deployTemplate) {
    const message =
      'Under deploy-template, the rest of the template is deployed for all clusters before the first wave. Only pools and upgrades go in waves. To stage the rest too, give each wave its own templates and step.';
    findings.push([warning('waves-not-staged', message)]);
  }
  return findings.flat();
}

/** One finding for all the clusters whose workloads cannot be watched, with the first one's cause. */
async function reachAll(clusters: PlannedCluster[], session: Session): Promise<Finding[]> {
  const { drain, workloadChecks } = session.settings;
  if (workloadChecks === 'off' || drain === 'aks') return [];
  const causes = await pLimit(CLUSTERS_AT_WORK).map(clusters, (it) => reach(it, session));
  const names = clusters.filter((_, index) => causes[index]).map(({ address }) => address.name);
  if (names.length === 0) return [];
  const first = names.length > 1 ? `In ${names[0]}: ` : '';
  const message = `The next wave cannot wait for the workloads of ${listed(names)} to be Ready. ${first}${causes.find(Boolean)}`;
  const severity = workloadChecks === 'strict' || drain === 'kubectl' ? error : warning;
  return [severity('wave-unwatched', message)];
}

/** Sets `cluster.watched`, or says why not. */
async function reach(cluster: PlannedCluster, session: Session): Promise<string | undefined> {
  const {
    api,
    input: { live, rules },
  } = cluster;
  if (!api || !live || live.state === 'stopped') return undefined;
  if (!api.openWorkloads) return `aks-pools does not read the pods of ${rules.service}.`;
  try {
    const open = session.openWorkloads ?? api.openWorkloads;
    const workloads = cluster.workloads ?? (await open(live, 'watch'));
    // Only a first look shows whether the role allows it.
    await workloads.watch();
    cluster.watched = workloads;
    return undefined;
  } catch (cause) {
    if (!(cause instanceof Failure) || session.signal.aborted) throw cause;
    return cause.message;
  }
}
