import { armPath } from '../../azure/resource-id.js';
import type { Provider, ProviderContext } from '../../cloud/provider.js';
import type { ClusterAddress } from '../../model/declared.js';
import { isObject, omit, textAt, valueAt } from '../../model/value.js';
import { versionFor } from './api-version.js';
import { liveCluster } from './live.js';
import { API_VERSION } from './requests.js';

const ATTEMPTS = 3;

export const list: NonNullable<Provider['list']> = async (near, peers, context) => {
  const oneGroup = peers.every(({ resourceGroup }) => resourceGroup === peers[0]?.resourceGroup);
  // A pool that needs another version than ours would be listed without its newer properties.
  const { apiVersion } = context.settings;
  const versions = peers.flatMap(({ pools }) => pools.map((pool) => versionFor(pool, apiVersion)));
  const [version = API_VERSION, other] = new Set(versions.filter((it) => it !== API_VERSION));
  const scope = { ...near, resourceGroup: oneGroup ? near.resourceGroup : undefined };
  return other ? [] : listClusters(scope, context, version);
};

/** The clusters of a group, or else of a subscription. Each lists its pools as `agentPoolProfiles`. */
export async function listClusters(
  scope: Pick<ClusterAddress, 'subscriptionId' | 'resourceGroup'>,
  context: ProviderContext,
  version = API_VERSION,
) {
  const arm = await context.arm();
  const subscriptionId = scope.subscriptionId ?? (await arm.subscriptionId());
  const group = scope.resourceGroup ? armPath`/resourceGroups/${scope.resourceGroup}` : '';
  const path = armPath`/subscriptions/${subscriptionId}` + group;
  const url = `${path}/providers/Microsoft.ContainerService/managedClusters?api-version=${version}`;
  return (await arm.list(url, 'list the clusters', undefined, ATTEMPTS)).flatMap((cluster) => {
    const [, , , , resourceGroup, , , , name] = textAt(cluster, 'id')?.split('/') ?? [];
    const profiles = valueAt(cluster, 'properties.agentPoolProfiles');
    if (!name || !Array.isArray(profiles)) return [];
    const pools = profiles
      .filter((profile) => isObject(profile))
      .map((profile) => ({ name: profile.name ?? '', properties: omit(profile, 'name') }));
    const address: ClusterAddress = { kind: 'aks', subscriptionId, resourceGroup, name };
    return { address, live: liveCluster(cluster, pools) };
  });
}
