import {
  isObject,
  omit,
  sameText,
  textAt,
  type Json,
  type JsonObject,
} from '../../shared/model/value.js';
import type { Behaviour } from '../behaviour.js';
import { traitsOf } from '../capacity/sizes.js';
import type { Cluster } from './cluster.js';
import { isSpot, SPOT_LABEL, SPOT_TAINT, type PoolProperties } from './properties.js';
import { minorOf, resolveVersion } from './versions.js';

function defaultMaxPods(cluster: Cluster, pool: PoolProperties): number {
  const network = (key: string) => textAt(cluster.properties, `networkProfile.${key}`);
  if (network('networkPluginMode') === 'overlay') return 250;
  return network('networkPlugin') === 'kubenet' || pool.podSubnetID ? 110 : 30;
}

/** The largest local disk of a size, in GB. Undefined when the service picks the size. */
export const localDiskOf = (vmSize?: string): number | undefined =>
  vmSize ? Math.max(0, ...Object.values(traitsOf(vmSize).disks)) : undefined;

export const hasGpu = ({ vmSize = '' }: PoolProperties) => /^standard_n/i.test(vmSize);

/** What the service fills in for a pool that is created with these properties. */
export function defaultsFor(cluster: Cluster, sent: PoolProperties): PoolProperties {
  const { defaultPoolType, defaultSpotPrice } = cluster.behaviour;
  const minor = minorOf(sent.orchestratorVersion ?? cluster.version);
  const windowsSku = minor >= 37 ? 'Windows2025' : 'Windows2022';
  const spot = isSpot(sent);
  return {
    count: (sent.enableAutoScaling ? sent.minCount : undefined) ?? 1,
    vmSize: 'Standard_D4s_v5',
    osDiskSizeGB: 128,
    osDiskType:
      (localDiskOf(sent.vmSize) ?? 0) >= Number(sent.osDiskSizeGB ?? 128) &&
      sent.scaleDownMode !== 'Deallocate'
        ? 'Ephemeral'
        : 'Managed',
    kubeletDiskType: 'OS',
    maxPods: defaultMaxPods(cluster, sent),
    type: defaultPoolType,
    enableAutoScaling: false,
    scaleDownMode: 'Delete',
    powerState: { code: 'Running' },
    orchestratorVersion: cluster.version,
    enableNodePublicIP: false,
    mode: 'User',
    osType: 'Linux',
    osSKU: sent.osType === 'Windows' ? windowsSku : 'Ubuntu',
    enableFIPS: sent.osType === 'Windows' && !sent.osSKU && windowsSku === 'Windows2025',
    securityProfile: { enableVTPM: false, enableSecureBoot: false },
    ...(minor >= 32 && !spot && { upgradeSettings: { maxSurge: '10%', maxUnavailable: '0' } }),
    ...(spot && { scaleSetEvictionPolicy: 'Delete' }),
    ...(spot && defaultSpotPrice === 'returned' && { spotMaxPrice: -1 }),
    ...(hasGpu(sent) && { gpuProfile: { driver: 'Install' } }),
    ...(sent.podSubnetID && { podIPAllocationMode: 'DynamicIndividual' }),
    ...(sent.mode === 'Gateway' && { gatewayProfile: { publicIPPrefixSize: 31 } }),
  };
}

/** `standard_nc24ads_a100_v4` gives `Standard_NC24ads_A100_v4`. */
export function canonicalSize(vmSize: string): string {
  return vmSize
    .toLowerCase()
    .replace(/^.|(?<=_)(?!v\d+$)[a-z]+(?=\d)/g, (letters) => letters.toUpperCase());
}

const spellSize: Record<Behaviour['vmSizeCase'], (vmSize: string) => string> = {
  kept: (vmSize) => vmSize,
  canonical: canonicalSize,
  lower: (vmSize) => vmSize.toLowerCase(),
};

/** A tag's name ignores letter case, and keeps the spelling that it was first given. */
function spelledAs(tags: JsonObject, stored: Json | undefined): JsonObject {
  const names = Object.keys(stored ?? {});
  return Object.fromEntries(
    Object.entries(tags).map(([name, value]) => [
      names.find((it) => sameText(it, name)) ?? name,
      value,
    ]),
  );
}

/** The properties as the service stores them. */
export function normalised(
  cluster: Cluster,
  properties: PoolProperties,
  before?: PoolProperties,
): PoolProperties {
  const { behaviour } = cluster;
  const empty = ['nodeLabels', 'nodeTaints', 'tags', 'availabilityZones'].filter(
    (key) => Object.keys(properties[key] ?? {}).length === 0,
  );
  const unused = isSpot(properties)
    ? []
    : ['scaleSetPriority', 'scaleSetEvictionPolicy', 'spotMaxPrice'];
  const profiled = properties.virtualMachinesProfile ? ['count', 'vmSize'] : [];
  const pool: PoolProperties = omit(properties as JsonObject, ...empty, ...unused, ...profiled);

  if (isSpot(pool)) {
    if (!before || behaviour.omittedSpotLabel === 'restored') {
      pool.nodeLabels = { ...pool.nodeLabels, [SPOT_LABEL]: 'spot' };
    }
    pool.nodeTaints = [...new Set([...(pool.nodeTaints ?? []), SPOT_TAINT])];
    // The service cuts the price off in binary arithmetic, which turns 0.577 into 0.57699.
    if (pool.spotMaxPrice) {
      pool.spotMaxPrice = before?.spotMaxPrice ?? Math.floor(pool.spotMaxPrice * 1e5) / 1e5;
    }
  }
  if (isObject(pool.tags)) pool.tags = spelledAs(pool.tags, before?.tags);
  if (pool.mode === 'System' && textAt(cluster.envelope, 'sku.name') === 'Automatic') {
    pool.nodeTaints = [
      ...new Set([...(pool.nodeTaints ?? []), 'CriticalAddonsOnly=true:NoSchedule']),
    ];
  }
  if (pool.vmSize) {
    const same = sameText(before?.vmSize, pool.vmSize);
    pool.vmSize = same ? before?.vmSize : spellSize[behaviour.vmSizeCase](pool.vmSize);
  }
  if (behaviour.mariner === 'rewritten' && /Mariner$/.test(pool.osSKU ?? '')) {
    pool.osSKU = 'AzureLinux';
  }
  if (behaviour.zoneOrder === 'descending' && pool.availabilityZones) {
    pool.availabilityZones = pool.availabilityZones.toSorted().reverse();
  }
  pool.currentOrchestratorVersion = resolveVersion(
    pool.orchestratorVersion ?? cluster.version,
    before?.currentOrchestratorVersion,
    cluster.currentVersion,
  );
  return pool;
}
