import { isDeepStrictEqual } from 'node:util';
import type { ArmRequest } from '../../azure/arm-client.js';
import { ifMatchHeader, startOperation } from '../../azure/arm-operation.js';
import { armPath, locateGroup } from '../../azure/resource-id.js';
import { CloudError } from '../../cloud/cloud-error.js';
import { readExisting, type ClusterApi, type Operation } from '../../cloud/cluster-api.js';
import type { ProviderContext } from '../../cloud/provider.js';
import { Failure } from '../../findings/finding.js';
import type { ClusterAddress } from '../../model/declared.js';
import type { LiveCluster, LivePool } from '../../model/live.js';
import { isObject, textAt, type JsonObject } from '../../model/value.js';
import { findPool, isBusy } from '../../pools/predicates.js';
import { liveCluster, livePool, setValuesAt } from './live.js';
import { asItIs, createBody, profileBody, updateBody } from './requests.js';
import { inTurnOnSite } from './site.js';

export const API_VERSION = '2024-01-01';
const VERSION = `?api-version=${API_VERSION}`;

/** The child agent pool API of one cluster. */
export async function connect(
  wanted: ClusterAddress,
  context: ProviderContext,
): Promise<ClusterApi> {
  const arm = await context.arm();
  const { address, groupPath } = await locateGroup(wanted, arm);
  const clusterPath =
    groupPath +
    armPath`/providers/Microsoft.Kubernetes/connectedClusters/${address.name}/providers/Microsoft.HybridContainerService/provisionedClusterInstances/default`;
  const poolUrl = (name: string) => clusterPath + armPath`/agentPools/${name}` + VERSION;
  /** The custom location, which stands for the Azure Local that the cluster runs on. */
  let site = '';

  /** The service gives an ETag only as a header, so a list has none. It is kept as `etag`. */
  async function getTagged(url: string, doing: string): Promise<JsonObject | undefined> {
    try {
      const { body, headers } = await arm.send({ method: 'GET', url, doing });
      if (isObject(body)) return { ...body, ...(headers.etag && { etag: headers.etag }) };
      throw new Failure(
        'request-failed',
        `The answer to "${doing}" is not an ARM resource. Check resource-manager-url and any proxy.`,
      );
    } catch (cause) {
      if (cause instanceof CloudError && cause.details.status === 404) return undefined;
      throw cause;
    }
  }

  async function readPool(name: string): Promise<LivePool | undefined> {
    const pool = await getTagged(poolUrl(name), `read pool ${name}`);
    return pool && livePool(pool);
  }

  async function read(): Promise<LiveCluster | undefined> {
    const cluster = await getTagged(clusterPath + VERSION, `read cluster ${address.name}`);
    if (!cluster) return undefined;
    site = textAt(cluster, 'extendedLocation.name')?.toLowerCase() ?? '';
    const list = `${clusterPath}/agentPools${VERSION}`;
    return liveCluster(cluster, await arm.list(list, `list the pools of ${address.name}`));
  }

  async function readIdle(): Promise<LiveCluster> {
    const cluster = await readExisting({ address, read });
    const pool = cluster.pools.find(isBusy);
    if (!pool && cluster.state !== 'busy') return cluster;
    const state = `${pool?.name ?? address.name} is ${(pool ?? cluster).status}`;
    throw new CloudError('request-failed', `${state}.`, { fault: 'busy', serviceCode: state });
  }

  /** Writes only to an idle cluster: it runs one operation at a time, with no documented refusal. */
  async function write(
    requestFor: (cluster: LiveCluster) => ArmRequest | Promise<ArmRequest>,
  ): Promise<Operation> {
    const request = await requestFor(await readIdle());
    try {
      return await startOperation(arm, request);
    } catch (cause) {
      // Someone else's operation may have begun since.
      if (cause instanceof CloudError && [400, 409].includes(cause.details.status ?? 0))
        await readIdle();
      throw cause;
    }
  }

  const writePool = (
    verb: 'create' | 'update' | 'delete',
    name: string,
    known?: LivePool,
    bodyFor?: (cluster: LiveCluster) => JsonObject,
  ) =>
    write(async (cluster) => {
      const current = known ? await readPool(name) : findPool(cluster, name);
      requireUnchanged(name, known, current);
      return {
        method: verb === 'delete' ? 'DELETE' : 'PUT',
        url: poolUrl(name),
        doing: `${verb} pool ${name}`,
        body: bodyFor?.(cluster),
        headers: ifMatch(current?.resource),
      };
    });

  return {
    address,
    read,
    readPool,

    createPool: (name, properties) =>
      inTurnOnSite(site, context, () =>
        writePool('create', name, undefined, (cluster) => createBody(properties, cluster)),
      ),
    updatePool: (live, _, changes) =>
      writePool('update', live.name, live, () => updateBody(live, changes)),
    deletePool: (live) => writePool('delete', live.name, live),

    setProfile: (live, profile) =>
      write(({ pools }) => ({
        method: 'PUT',
        url: clusterPath + VERSION,
        doing: `update the autoscaler profile of ${address.name}`,
        body: profileBody({ ...live, pools }, profile),
        headers: ifMatch(live.resource),
      })),
  };
}

const ifMatch = (resource?: JsonObject) => ifMatchHeader(textAt(resource, 'etag'));

/** Refuses a pool that changed since it was read, since the service may ignore `If-Match`. */
function requireUnchanged(
  name: string,
  known: LivePool | undefined,
  current: LivePool | undefined,
): void {
  const [before, now] = [known, current].map(
    (pool) => pool && [asItIs(pool), setValuesAt(pool.resource, 'tags')],
  );
  if (isDeepStrictEqual(before, now)) return;
  throw new CloudError('request-failed', `Pool ${name} changed since it was read.`, {
    fault: 'stale',
    serviceCode: `pool ${name}`,
  });
}
