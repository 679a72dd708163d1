import { sameText, textAt, type JsonObject } from '../../shared/model/value.js';
import { isSpot, isStopped, scaleProfilesOf, type PoolProperties } from '../aks/properties.js';
import { resizes } from '../aks/resize-rules.js';
import type { PoolWrite } from '../aks/service.js';
import { Refusal, type ServiceError } from '../http.js';
import type { Simulator } from '../index.js';
import { shareOf } from '../kubernetes/amounts.js';
import { capabilitiesOf, commonSizes, sizeOf, type VmSize } from './sizes.js';

const COMPUTE = '/subscriptions/{subscription}/providers/Microsoft.Compute';
const ROOMY_LIMIT = 1_000_000;
const ZONES = ['1', '2', '3'];
const TOTALS = new Map([
  ['cores', 'Total Regional vCPUs'],
  ['lowPriorityCores', 'Total Regional Low-priority vCPUs'],
]);

function fleetOf(pool: PoolProperties | undefined): { size: VmSize; count: number }[] {
  if (!pool) return [];
  const own = { size: pool.vmSize, count: Math.max(pool.count ?? 0, pool.minCount ?? 0) };
  return [{ ...own, minCount: 0 }, ...scaleProfilesOf(pool)].flatMap(({ size, count, minCount }) =>
    size ? { size: sizeOf(size), count: isStopped(pool) ? 0 : (count ?? minCount ?? 0) } : [],
  );
}

/** Spot nodes draw on their own quota alone; others on their family's and the region's. */
function vcpusOf(pool: PoolProperties | undefined, quota: string): number {
  const spot = pool !== undefined && isSpot(pool);
  return fleetOf(pool)
    .filter(({ size }) => (spot ? ['lowPriorityCores'] : ['cores', size.family]).includes(quota))
    .reduce((total, { size, count }) => total + size.vcpus * count, 0);
}

/** The most that a write takes. A resize holds its first new nodes beside all old ones, and its last old ones beside all new. */
function peakOf({ before, after }: PoolWrite, quota: string): number {
  if (!before || !after || !resizes(before, after)) return vcpusOf(after, quota);
  const nodes = after.count ?? 0;
  const surge = shareOf(textAt(after, 'upgradeSettings.maxSurge') || '1', nodes) || 0;
  const some = (pool: PoolProperties) =>
    vcpusOf({ ...pool, count: Math.min(surge, nodes), minCount: 0 }, quota);
  return Math.max(vcpusOf(before, quota) + some(after), vcpusOf(after, quota) + some(before));
}

/** VM sizes and vCPU quota, alike in every subscription and region. */
export class Compute {
  private readonly limits = new Map<string, number>();
  private readonly offered = new Map(commonSizes.map((size) => [size.name.toLowerCase(), size]));
  private readonly restrictions = new Map<string, string[] | 'region'>();
  private readonly exhausted = new Map<string, string>();

  constructor(private readonly simulator: Simulator) {
    simulator.route('GET', `${COMPUTE}/skus`, ({ query }) => {
      const location = /^location eq '(.+)'$/.exec(query.get('$filter') ?? '')?.[1] ?? 'eastus';
      return { status: 200, body: { value: this.sizes().map((it) => this.sku(it, location)) } };
    });
    simulator.route('GET', `${COMPUTE}/locations/{location}/usages`, ({ params }) => {
      const pools = this.poolsIn(params.subscription, params.location);
      const quotas = new Set([...TOTALS.keys(), ...this.sizes().map(({ family }) => family)]);
      const value = [...quotas].map((quota) => ({
        name: {
          value: quota,
          localizedValue:
            TOTALS.get(quota) ?? quota.replace(/^standard(.*)Family$/, 'Standard $1 Family vCPUs'),
        },
        unit: 'Count',
        currentValue: pools.reduce((total, pool) => total + vcpusOf(pool, quota), 0),
        limit: this.limits.get(quota) ?? ROOMY_LIMIT,
      }));
      return { status: 200, body: { value } };
    });
    simulator.onPoolWrite((write) => {
      this.checkSizes(write);
      this.checkQuota(write);
      return this.allocationFailure(write);
    });
  }

  /** @param quota `cores`, `lowPriorityCores`, or a family such as `standardDSv5Family`. */
  setQuota(quota: string, limit: number): void {
    this.limits.set(quota, limit);
  }

  /** Adds a size to the common ones. */
  offer(size: string): void {
    this.offered.set(size.toLowerCase(), sizeOf(size));
  }

  /** Withholds a size in some zones, or else in the whole region. */
  restrict(size: string, zones?: string[]): void {
    this.restrictions.set(size.toLowerCase(), zones ?? 'region');
  }

  /** Azure has no more machines of the size: a write that needs one is accepted, and then fails. */
  exhaust(size: string, code = 'AllocationFailed'): void {
    this.exhausted.set(size.toLowerCase(), code);
  }

  private allocationFailure({ before, after }: PoolWrite): ServiceError | undefined {
    const had = (size: VmSize) => fleetOf(before).find((it) => sameText(it.size.name, size.name));
    for (const { size, count } of fleetOf(after)) {
      const code = this.exhausted.get(size.name.toLowerCase());
      if (code && count > (had(size)?.count ?? 0))
        return { code, message: 'Allocation failed. There is no capacity for the VM size.' };
    }
    return undefined;
  }

  /** The offered sizes, and any other that a cluster already has. */
  private sizes(): VmSize[] {
    const inUse = this.simulator
      .clusters()
      .flatMap((cluster) => Object.values(cluster.pools()).flatMap(fleetOf))
      .map(({ size }) => [size.name.toLowerCase(), size] as const);
    return [...new Map([...this.offered, ...inUse]).values()];
  }

  private sku(size: VmSize, location: string): JsonObject {
    const { name, family } = size;
    const withheld = this.restrictions.get(name.toLowerCase());
    const restriction = withheld && {
      type: withheld === 'region' ? 'Location' : 'Zone',
      values: [location],
      restrictionInfo: { locations: [location], ...(withheld !== 'region' && { zones: withheld }) },
      reasonCode: 'NotAvailableForSubscription',
    };
    return {
      resourceType: 'virtualMachines',
      name,
      family,
      locationInfo: [{ location, zones: ZONES }],
      capabilities: Object.entries(capabilitiesOf(size)).map(([name, value]) => ({ name, value })),
      restrictions: restriction ? [restriction] : [],
    };
  }

  private poolsIn(subscription: string, location: string): PoolProperties[] {
    return this.simulator
      .clusters()
      .filter((it) => sameText(it.subscriptionId, subscription) && sameText(it.location, location))
      .flatMap((cluster) => Object.values(cluster.pools()));
  }

  private checkSizes({ cluster, before, after }: PoolWrite): void {
    for (const { size } of before && !resizes(before, after ?? {}) ? [] : fleetOf(after)) {
      const withheld = this.restrictions.get(size.name.toLowerCase()) ?? [];
      if (withheld === 'region' || after?.availabilityZones?.some((it) => withheld.includes(it))) {
        const message = `The size ${size.name} is not available in location ${cluster.location} or its requested zones.`;
        throw new Refusal(400, { code: 'SkuNotAvailable', message });
      }
    }
  }

  private checkQuota(write: PoolWrite): void {
    const { cluster, before } = write;
    for (const [quota, limit] of this.limits) {
      const requested = peakOf(write, quota) - vcpusOf(before, quota);
      const pools = this.poolsIn(cluster.subscriptionId, cluster.location);
      const remaining = pools.reduce((left, pool) => left - vcpusOf(pool, quota), limit);
      if (requested > Math.max(remaining, 0)) {
        const message = `Insufficient vcpu quota requested ${requested}, remaining ${remaining} for ${quota} in region ${cluster.location}.`;
        throw new Refusal(400, { code: 'ErrCode_InsufficientVCPUQuota', message });
      }
    }
  }
}
