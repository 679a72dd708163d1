import { error, note, warning, type Finding } from '../findings/finding.js';
import { hasWork } from './fleet/order.js';
import type { RunMode } from './load-clusters.js';
import type { PlannedCluster } from './planned-cluster.js';

/** A stopped cluster accepts no write, so it stops a writer, but only one that has work for it. */
export function checkStopped(cluster: PlannedCluster, mode: RunMode): Finding[] {
  const { live, declared, settings } = cluster.input;
  if (live?.state !== 'stopped') return [];
  const say = (make: typeof error, more: string) => [
    make('cluster-stopped', `Cluster ${cluster.label} is stopped, ${more}`, declared.place),
  ];
  const unseen = 'so the sizes of its pools and their workloads are not checked.';
  // A deployment writes the cluster itself, and a stopped pool does not show whether `count` differs.
  if (!hasWork(cluster) && !mode.deploysFirst && settings.count === undefined)
    return say(mode.writes ? warning : note, `${unseen} Nothing else needs to change there.`);
  return mode.checksOnly
    ? say(warning, `${unseen} Start it (az aks start) before deploying.`)
    : say(error, 'and accepts no pool operation. Start it (az aks start), then run again.');
}
