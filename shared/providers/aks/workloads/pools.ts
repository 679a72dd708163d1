// What AKS makes of a pool's properties on its nodes: labels, taints and room for pods.
import type { Labels, Taint } from '../../../kubernetes/api/objects.js';
import { DISKS, ONE, type Amounts } from '../../../kubernetes/scheduling/demands.js';
import type { VmSize } from '../../../model/facts.js';
import type { LivePool } from '../../../model/live.js';
import { isObject, textAt, type JsonObject } from '../../../model/value.js';
import { isSpot, isWindows } from '../traits.js';

export const POOL_LABEL = 'kubernetes.azure.com/agentpool';
export const NAME_LABELS = [POOL_LABEL, 'agentpool'];
export const SPOT_LABEL = 'kubernetes.azure.com/scalesetpriority';
export const SIZE_LABEL = 'node.kubernetes.io/instance-type';
/** Labels that AKS and its add-ons put on nodes. */
export const PLATFORM_LABEL =
  /(^|\.)(kubernetes\.io|azure\.com|nvidia\.com)\/|^(accelerator|storageprofile|storagetier)$/;

/** A pool at one moment of a plan. */
export interface PoolAtStep {
  pool: LivePool;
  /** The pool as it is now, while it still has those machines. */
  live?: LivePool;
  /** After a scale-in where AKS picks the nodes: how many of them. */
  keeps?: number;
  /** We drain for that scale-in, and the run picks the nodes without regard to their pods. */
  blind?: boolean;
  /** Those of them that we have picked and drained. */
  gone?: ReadonlySet<string>;
  /** The pool as it was when AKS last restarted them. */
  rolledAs?: LivePool;
  /** AKS has exchanged them for machines of another size. */
  resized?: boolean;
}

export function labelsOf({ name, properties }: LivePool): Labels {
  const { nodeLabels } = properties;
  return {
    ...(isObject(nodeLabels) && (nodeLabels as Labels)),
    ...Object.fromEntries(NAME_LABELS.map((label) => [label, name])),
    'kubernetes.io/os': isWindows(properties) ? 'windows' : 'linux',
    'kubernetes.azure.com/mode': (textAt(properties, 'mode') ?? 'User').toLowerCase(),
    ...(isSpot(properties) && { [SPOT_LABEL]: 'spot' }),
  };
}

/** The values that each label may have which follows from the pool's properties. */
type Derived = Partial<Record<string, string[]>>;

/** Whether the label has the version of a SKU such as `Ubuntu2204` is not documented. */
export function osLabelsOf({ properties }: LivePool): Derived {
  const sku = textAt(properties, 'osSKU');
  if (!sku) return {};
  return {
    'kubernetes.azure.com/os-sku': [sku, sku.replace(/\d+$/, '')],
    'kubernetes.azure.com/os-sku-requested': [sku],
  };
}

/** Azure takes a size in any letter case, and the label has its own. Memory is in MiB or, by the docs, in GB. */
export function sizeLabelsOf(name: string | undefined, size: VmSize | undefined): Derived {
  if (!name) return {};
  const usual = name
    .toLowerCase()
    .replace(/^.|(?<=_)(?!v\d+$)[a-z]+(?=\d)/g, (it) => it.toUpperCase());
  return {
    [SIZE_LABEL]: [usual, name],
    'beta.kubernetes.io/instance-type': [usual, name],
    'kubernetes.azure.com/sku-cpu': size && [size.vcpus, coresOf(size)].map(String),
    'kubernetes.azure.com/sku-memory': size && [size.memoryGb * 1024, size.memoryGb].map(String),
  };
}

const coresOf = (size: VmSize) => Number(size.capabilities.vCPUsAvailable ?? size.vcpus);

export function taintsOf({ properties }: Pick<LivePool, 'properties'>): Taint[] {
  const taints = [properties.nodeTaints ?? []].flat().flatMap((taint): Taint[] => {
    const [, key, value, effect] = /^([^=:]+)=?(.*):(\w+)$/.exec(taint as string) ?? [];
    return key && effect ? [{ key, value, effect }] : [];
  });
  const spot = { key: SPOT_LABEL, value: 'spot', effect: 'NoSchedule' };
  return isSpot(properties) ? [...taints, spot] : taints;
}

export const without = (taints: readonly Taint[], others: readonly Taint[]): Taint[] =>
  taints.filter(
    ({ key, value = '', effect }) =>
      !others.some((it) => it.key === key && (it.value ?? '') === value && it.effect === effect),
  );

export const newTaints = (before: LivePool, after: LivePool): Taint[] =>
  without(taintsOf(after), taintsOf(before));

/** The pool has gained a taint, or lost a label. */
export const takesFewerPods = ({ pool, live = pool }: PoolAtStep): boolean =>
  newTaints(live, pool).length > 0 ||
  Object.entries(labelsOf(live)).some(([key, value]) => labelsOf(pool)[key] !== value);

/** The zone labels of each kind of node that the pool has. None when AKS picks the zones. */
export function zoneLabelsOf({ availabilityZones }: JsonObject, location: string): Labels[] {
  const labels = (zone: string, disks = zone) => ({
    'topology.kubernetes.io/zone': zone,
    'failure-domain.beta.kubernetes.io/zone': zone,
    'topology.disk.csi.azure.com/zone': disks,
  });
  const zones = [availabilityZones ?? []].flat().map(String);
  // Outside zones a node has its fault domain for a zone, and takes no zonal disk.
  if (zones.length === 0) return ['0', '1', '2'].map((domain) => labels(domain, ''));
  const region = location.toLowerCase().replaceAll(' ', '');
  const known = region && zones.every((zone) => /^\d+$/.test(zone));
  return known ? zones.map((zone) => labels(`${region}-${zone}`)) : [];
}

export const diskSlotsOf = (size?: VmSize): number =>
  Number(size?.capabilities.MaxDataDiskCount) || Infinity;

/**
 * A size less what AKS has reserved since Kubernetes 1.29. A kernel keeps some memory too, and
 * Windows 2 GiB: `best` leaves those out, and so is never too low.
 */
export function allocatableOf(
  size: VmSize,
  pool: JsonObject,
  maxPods: number,
  best: boolean,
): Amounts {
  const cores = coresOf(size);
  const reserved = cores < 2 ? 60 : 60 + 20 * Math.min(cores, 4) + 10 * Math.max(cores - 4, 0);
  const mebibytes = size.memoryGb * 1024;
  const system = best ? 0 : mebibytes * 0.03 + (isWindows(pool) ? 2048 : 0);
  const memory = mebibytes - Math.min(20 * maxPods + 50, mebibytes / 4) - 100 - system;
  const gpus = Number(size.capabilities.GPUs ?? 0);
  return new Map([
    ['cpu', cores > 0 ? cores * ONE - reserved : Infinity],
    ['memory', mebibytes > 0 ? Math.floor(memory) * 2 ** 20 * ONE : Infinity],
    [DISKS, diskSlotsOf(size) * ONE],
    // A device plugin may offer each GPU several times over.
    ['nvidia.com/gpu', best && gpus > 0 ? Infinity : gpus * ONE],
  ]);
}
