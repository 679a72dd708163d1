import pLimit from 'p-limit';
import { DEFAULT_KIND, loadProvider } from '../engine/registry.js';
import type { Session } from '../engine/session.js';
import { statusOf, type Sighting } from '../engine/status.js';
import { Failure, note, type Finding } from '../findings/finding.js';
import { clusterKey, undeclaredCluster, type ClusterAddress } from '../model/declared.js';
import type { Status } from '../model/status.js';
import { sameText } from '../model/value.js';

/** Each API server costs calls, and a private one a time-out, so a fleet's are read only on request. */
const MOST_REACHED = 10;
const AT_ONCE = 8;

type Scope = Partial<Omit<ClusterAddress, 'kind'>>;

async function read(address: ClusterAddress, session: Session): Promise<Sighting[]> {
  const provider = await loadProvider(address.kind);
  const api = await provider.connect?.(address, session, undeclaredCluster(address));
  const live = await api?.read();
  return api && live ? [{ provider, address: api.address, live }] : [];
}

async function find({ name, ...scope }: Scope, session: Session): Promise<Sighting[]> {
  const provider = await loadProvider(DEFAULT_KIND);
  // A role on one cluster may not list its group.
  const found =
    name && scope.resourceGroup
      ? await read({ kind: DEFAULT_KIND, name, ...scope }, session)
      : ((await provider.listAll?.(scope, session)) ?? [])
          .filter(({ address }) => !name || sameText(address.name, name))
          .map((listed) => ({ ...listed, provider }));
  if (!name || found.length > 0) return found;
  const where = scope.resourceGroup ? `resource group ${scope.resourceGroup}` : 'the subscription';
  throw new Failure(
    'cluster-not-found',
    `There is no cluster ${name} in ${where}. Check the name, the group and the subscription.`,
  );
}

/** The inputs' cluster, group or subscription, or the groups of their `deployments`. */
function scopesOf({ settings }: Session): Scope[] {
  const { sources, clusterName } = settings;
  const [name, group, subscription] = clusterName?.split('/').reverse() ?? [];
  const scopes = (sources.length > 0 ? sources : [settings]).map((source) => ({
    name,
    resourceGroup: group ?? source.resourceGroupName ?? settings.resourceGroupName,
    subscriptionId: subscription ?? source.subscriptionId ?? settings.subscriptionId,
  }));
  return [...new Map(scopes.map((scope) => [JSON.stringify(scope), scope])).values()];
}

/**
 * The AKS clusters that the inputs name. It reads no template and writes nothing.
 * @param kubernetes Whether to read the pods' requests. By default, for a few clusters.
 */
export async function readStatus(session: Session, kubernetes?: boolean): Promise<Status> {
  const limit = pLimit(AT_ONCE);
  const all = (await limit.map(scopesOf(session), (scope) => find(scope, session))).flat();
  const found = [...new Map(all.map((one) => [clusterKey(one.address), one])).values()];
  const reaches = kubernetes ?? found.length <= MOST_REACHED;
  const findings: Finding[] = [];
  if (kubernetes === undefined && !reaches) {
    const message = `Requests are not shown for more than ${MOST_REACHED} clusters. Add --kubernetes to read them all.`;
    findings.push(note('kubernetes-unavailable', message));
  }

  const sightings = await limit.map(found, async (listed) => {
    const { provider, address, live } = listed;
    // A list may leave out why a pool has failed.
    const unexplained = live.pools.some(({ state, problem }) => state === 'failed' && !problem);
    const [sighting = listed] = unexplained ? await read(address, session).catch(() => []) : [];
    if (!reaches || live.state === 'stopped') return sighting;
    const requests = await provider
      .requests?.(address, live, { ...session, log() {} })
      .catch((cause: unknown) => {
        session.signal.throwIfAborted();
        const { code, message } = Failure.from(cause).finding;
        return void findings.push(
          note(code, `${address.name}: Requests are not shown. ${message}`),
        );
      });
    return { ...sighting, requests };
  });
  const status = await statusOf(sightings, session);
  return { ...status, findings: [...findings, ...status.findings] };
}
