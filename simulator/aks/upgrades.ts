// The upgrade profiles, and the call that installs a node image.
import { omit, type JsonObject } from '../../shared/model/value.js';
import type { ParsedRequest, SimResponse } from '../http.js';
import type { Cluster } from './cluster.js';
import { perform, roll } from './node-work.js';
import { checkAvailable, poolResource, requirePool } from './pool-writes.js';
import { isStopped } from './properties.js';
import { notAllowed } from './refusals.js';
import { isNewer } from './versions.js';

const TYPE = 'Microsoft.ContainerService/managedClusters';

/** `upgrades` is absent, not empty, when there is none. */
const offers = ({ releases }: Cluster, versions: string[]): JsonObject =>
  versions.length > 0 ? { upgrades: versions.map((it) => releases.offer(it)) } : {};

export function clusterUpgradeProfile(cluster: Cluster): SimResponse {
  const controlPlaneProfile = {
    kubernetesVersion: cluster.currentVersion,
    osType: 'Linux',
    // It lists versions that need long-term support whether or not the cluster has that.
    ...offers(cluster, cluster.releases.upgradesFrom(cluster.currentVersion)),
  };
  const type = `${TYPE}/upgradeprofiles`;
  const agentPoolProfiles = [...cluster.members.values()].map(({ name, properties }) => ({
    name,
    kubernetesVersion: properties.currentOrchestratorVersion ?? cluster.currentVersion,
    osType: properties.osType ?? 'Linux',
  }));
  const properties = { controlPlaneProfile, agentPoolProfiles };
  return { status: 200, body: { name: 'default', type, properties } };
}

export function poolUpgradeProfile(cluster: Cluster, name: string): SimResponse {
  const { properties: pool, previous } = requirePool(cluster, name);
  const { releases, currentVersion } = cluster;
  const running = pool.currentOrchestratorVersion ?? currentVersion;
  const reachable = (it: string) => isNewer(it, running) && !isNewer(it, currentVersion);
  const properties = {
    kubernetesVersion: running,
    osType: pool.osType ?? 'Linux',
    latestNodeImageVersion: releases.newestImage(pool),
    ...offers(cluster, releases.versions.filter(reachable)),
    ...(previous && {
      recentlyUsedVersions: [
        {
          orchestratorVersion: previous.orchestratorVersion,
          nodeImageVersion: previous.nodeImageVersion,
          timestamp: new Date(previous.time).toISOString(),
        },
      ],
    }),
  };
  const type = `${TYPE}/agentPools/upgradeProfiles`;
  return { status: 200, body: { name: 'default', type, properties } };
}

/** The call takes no target, and the pool shows its old image until the last node has the new one. */
export function upgradeNodeImage(
  cluster: Cluster,
  name: string,
  request: ParsedRequest,
): SimResponse {
  const pool = requirePool(cluster, name);
  checkAvailable(cluster, pool);
  const before = pool.properties;
  if (pool.deleteStarted || isStopped(before))
    throw notAllowed(`Agent pool ${name} is not running, so its image cannot be upgraded.`);
  const nodeImageVersion = cluster.releases.newestImage(before);
  const after = { ...before, nodeImageVersion };
  const error = cluster.service.reviewWrite({ cluster, name, before, after });
  const operation = cluster.write(() => {
    pool.remember(after, cluster.service.simulator.now());
    pool.enter('UpgradingNodeImageVersion');
    pool.scaleSet.model = after;
    return cluster.begin(pool, { kind: 'upgrade', error }, ({ status, error: cause }) => {
      pool.store({
        ...omit(pool.properties as JsonObject, 'status'),
        provisioningState: status,
        ...(status === 'Succeeded' && { nodeImageVersion }),
        ...(status === 'Failed' && cause && { status: { provisioningError: cause } }),
      });
    });
  });
  perform(cluster, operation, roll(cluster, pool, operation));
  const headers = operation.headers(request, { location: true });
  return { status: 202, headers, body: poolResource(cluster, pool), operation };
}
