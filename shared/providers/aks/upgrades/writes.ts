import type { Operation } from '../../../cloud/cluster-api.js';
import { Failure } from '../../../findings/finding.js';
import type { LiveCluster, LivePool } from '../../../model/live.js';
import { isObject, omit, textAt, type JsonObject } from '../../../model/value.js';
import { withoutPreview } from '../api-version.js';
import type { AksConnection } from '../api.js';
import { propertiesOf } from '../live.js';
import { API_VERSION, writable } from '../requests.js';
import { forcedUpgrade } from './checks.js';

/** Sends the cluster as it was read, with another version. Pools that it does not name stay as they are. */
export function upgradeCluster(
  { clusterPath, context, start, ifMatch }: AksConnection,
  live: LiveCluster,
  kubernetesVersion: string,
  withPools: boolean,
): Promise<Operation> {
  // Hours may have passed since the plan was checked.
  const [forced] = forcedUpgrade(live, context.settings, context.clock.now(), withPools);
  if (forced?.severity === 'error') throw Failure.of(forced);
  const { resource, pools } = live;
  const properties = {
    // A read leaves out the principal's secret, without which AKS refuses its profile.
    ...omit(propertiesOf(resource), 'agentPoolProfiles', 'servicePrincipalProfile'),
    kubernetesVersion,
    ...(withPools && { agentPoolProfiles: pools.map((pool) => raised(pool, kubernetesVersion)) }),
  };
  return start({
    method: 'PUT',
    url: `${clusterPath}?api-version=${API_VERSION}`,
    doing: `upgrade ${textAt(resource, 'name')} to ${kubernetesVersion}`,
    body: { ...omit(resource, 'eTag', 'systemData'), properties },
    headers: ifMatch(resource),
  });
}

/** AKS has refused these two profiles inside a cluster, so one is sent only if it turns something on. */
function raised({ name, properties }: LivePool, orchestratorVersion: string): JsonObject {
  const idle = ['securityProfile', 'artifactStreamingProfile'].filter((key) => {
    const profile = properties[key];
    const values = isObject(profile) ? Object.values(profile) : [];
    return values.every((value) => !value || value === 'LocalUser');
  });
  // The snapshot is of the old version, and the cluster is written at a version without preview fields.
  const kept = omit(writable(properties), ...idle, 'creationData');
  return { ...withoutPreview(kept), name, orchestratorVersion };
}

export const upgradeImage = ({ poolUrl, start }: AksConnection, { name }: LivePool) =>
  start({
    method: 'POST',
    url: poolUrl(name, '/upgradeNodeImageVersion'),
    doing: `upgrade the node image of pool ${name}`,
  });
