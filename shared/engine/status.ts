import type { NodePrice, Provider } from '../cloud/provider.js';
import { Failure, note, type Finding } from '../findings/finding.js';
import type { ClusterAddress } from '../model/declared.js';
import type { LiveCluster, LivePool } from '../model/live.js';
import type { ClusterStatus, PoolStatus, Status } from '../model/status.js';
import { poolStatus } from '../pools/status.js';
import { cached } from '../system/maps.js';
import type { Session } from './session.js';

export interface Sighting {
  provider: Provider;
  address: ClusterAddress;
  live: LiveCluster;
  /** By pool. Absent when Kubernetes was not read. */
  requests?: ReadonlyMap<string, PoolStatus['requests']>;
}

/** 2 for a failure, 1 for anything else that needs attention. */
const urgency = ({ state, attention }: { state: string; attention: string[] }) =>
  /^(failed|cancell?ed)$/i.test(state) ? 2 : Math.min(1, attention.length);

export function byAttention(clusters: readonly ClusterStatus[]): ClusterStatus[] {
  const rank = (cluster: ClusterStatus) =>
    Math.max(urgency(cluster), ...cluster.pools.map(urgency));
  return clusters.toSorted((a, b) => rank(b) - rank(a));
}

/** Describes clusters that have been read, for `status` and the drift check. */
export async function statusOf(sightings: readonly Sighting[], session: Session): Promise<Status> {
  const { cost, currency, stage } = session.settings;
  const findings: Finding[] = [];
  const lists = new Map<Provider, Promise<NodePrice | undefined>>();

  async function priceOf(pool: LivePool, { provider, address, live }: Sighting) {
    const price = await cached(lists, provider, async () => provider.prices?.(session));
    const machines = provider.rules.machines?.(pool.properties, false);
    if (!price || !machines) return undefined;
    let total = 0;
    for (const one of pool.stopped || live.state === 'stopped' ? [] : machines) {
      const nodes = machines.length === 1 ? pool.nodes : one.nodes;
      if (nodes > 0) total += nodes * (await price(one, address, live));
    }
    return Math.round(total * 100) / 100;
  }

  async function describe(sighting: Sighting): Promise<ClusterStatus> {
    const { provider, address, live, requests } = sighting;
    const pools: PoolStatus[] = [];
    for (const pool of live.pools) {
      // The pools of a stopped cluster may have been filled in for a plan.
      const seen = live.state === 'stopped' ? { ...pool, stopped: true } : pool;
      const status = poolStatus(
        seen,
        live.pools,
        provider.rules,
        session.clock.now(),
        requests?.get(pool.name),
      );
      if (cost)
        status.monthlyCost = await priceOf(pool, sighting).catch((cause: unknown) => {
          session.signal.throwIfAborted();
          const message = `${address.name}: There is no price for ${pool.name}: ${Failure.from(cause).message}.`;
          return void findings.push(note('price-unknown', message));
        });
      pools.push(status);
    }
    const endDates = (await provider.endDates?.(address, live, session)) ?? [];
    return {
      name: address.name,
      resourceGroup: address.resourceGroup,
      subscriptionId: address.subscriptionId,
      stage,
      version: provider.rules.controlPlaneVersion?.(live),
      state: live.state === 'stopped' ? 'Stopped' : live.status,
      pools: pools.sort((a, b) => urgency(b) - urgency(a)),
      endDates,
      attention: [
        ...(live.state === 'failed'
          ? [`The cluster is ${live.status}. Its activity log says why.`]
          : []),
        ...endDates.filter(({ near }) => near).map(({ message }) => message),
      ],
    };
  }

  const clusters = byAttention(await Promise.all(sightings.map(describe)));
  return {
    formatVersion: 1,
    ...(cost && { currency: currency.toUpperCase() }),
    clusters,
    findings,
  };
}
