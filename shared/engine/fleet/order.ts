// The order in which the clusters of a run are changed, and what a wave waits for before the next starts.
import { Failure, type Finding } from '../../findings/finding.js';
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
  // A deployment may change any cluster, although its pools have no work.
  const lastAtWork =
    settings.clusterName || settings.deployTemplate
      ? Infinity
      : Math.max(...clusters.filter(hasWork).map(waveOf));
  // A cluster with nothing to do is still awaited, since an earlier run may have harmed it. A
  // stopped one runs nothing that could be waited for.
  return clusters.filter(
    ({ wave, input }) =>
      wave && !wave.last && wave.number < lastAtWork && input.live?.state !== 'stopped',
  );
}

/**
 * Notes what the cluster's workloads must come back to. The function given back waits until the next
 * wave may start, or says why it may not. Where workloads cannot be seen, only the time is waited.
 */
export async function prepareSoak(
  cluster: PlannedCluster,
  { clock, settings, policy, signal }: Session,
): Promise<() => Promise<Finding[]>> {
  // If this cluster has nothing left to change, an earlier run changed it and may have caused any
  // pod that is down. So every pod must be Ready.
  const expect = hasWork(cluster) ? policy.expects : 'all';
  const soak =
    (await cluster.workloads?.watch(undefined, expect))?.verify ??
    (() => clock.sleep((settings.soakMinutes ?? 0) * 60_000));
  const remedy =
    ' The next wave needs all its pods Ready, as an earlier run may be the cause. Repair the workloads, or take the cluster out of waves.';
  return () =>
    soak().then(
      () => [],
      (cause) => {
        const { finding } = Failure.from(cause);
        const more = expect === 'all' && !signal.aborted ? remedy : '';
        return [{ ...finding, message: finding.message + more }];
      },
    );
}
