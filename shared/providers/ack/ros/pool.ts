import { error, warning, type Finding, type Place } from '../../../findings/finding.js';
import {
  findUnknown,
  isObject,
  omit,
  sameText,
  Unknown,
  type Value,
  type ValueObject,
} from '../../../model/value.js';
import { field, keyOf } from '../../../system/keys.js';
import { placeOf } from '../../../system/places.js';
import { properties } from '../properties.js';
import { toBoolean, toNumber, toText } from './scalars.js';
import { Mistake } from './unknowns.js';

/** A pool in any of ROS's three forms, under the flat names of ACK's property table. */
export interface PoolReading {
  /** Undefined when the template gives none. */
  name?: Value;
  /** `written` is the value as evaluated, before it was put into the table's shape. */
  settings: Map<string, { value: Value; written: Value; place: Place }>;
  incomplete?: Unknown;
  place: Place;
}

/** The maps that a pool's settings come in, each with the keys that take another name. */
const sections = new Map<string, Record<string, string>>([
  ['nodepoolinfo', {}],
  ['scalinggroup', { DesiredSize: 'count', SecurityGroupId: 'securityGroupIds' }],
  ['kubernetesconfig', {}],
  ['teeconfig', {}],
  ['management', { Enable: 'managed' }],
  [
    'autoscaling',
    {
      Enable: 'enableAutoScaling',
      MinInstances: 'minCount',
      MaxInstances: 'maxCount',
      Type: 'autoScalingType',
    },
  ],
]);

/** The cluster's properties that describe its first pool. Of several names, the first one set counts. */
const workerProperties = {
  count: ['NumOfNodes'],
  instanceTypes: ['WorkerInstanceTypes'],
  vSwitchIds: ['WorkerVSwitchIds', 'VSwitchIds'],
  systemDiskCategory: ['WorkerSystemDiskCategory'],
  systemDiskSize: ['WorkerSystemDiskSize'],
  systemDiskPerformanceLevel: ['WorkerSystemDiskPerformanceLevel'],
  dataDisks: ['WorkerDataDisks'],
  instanceChargeType: ['WorkerInstanceChargeType', 'ChargeType'],
  period: ['WorkerPeriod', 'Period'],
  periodUnit: ['WorkerPeriodUnit', 'PeriodUnit'],
  autoRenew: ['WorkerAutoRenew', 'AutoRenew'],
  autoRenewPeriod: ['WorkerAutoRenewPeriod', 'AutoRenewPeriod'],
  taints: ['Taint', 'Taints'],
  keyPair: ['KeyPair'],
  userData: ['UserData'],
  imageId: ['WorkerImageId', 'ImageId'],
  imageType: ['ImageType'],
  platform: ['Platform'],
  securityGroupIds: ['SecurityGroupId'],
  rdsInstances: ['RdsInstances'],
  nodeNameMode: ['NodeNameMode'],
  cpuPolicy: ['CpuPolicy'],
  cmsEnabled: ['CloudMonitorFlags'],
  socEnabled: ['SocEnabled'],
  securityHardeningOs: ['SecurityHardeningOs'],
};

const KNOWN_WORKER_KEYS = [...Object.values(workerProperties).flat(), 'WorkerDataDisk'];

const rules = new Map(properties.map((rule) => [rule.path.toLowerCase(), rule]));
const lowerFirst = (name: string) => name.charAt(0).toLowerCase() + name.slice(1);

function put(pool: PoolReading, key: string, value: Value, place = pool.place): void {
  if (value === null) return;
  const { path = key, type } = rules.get(key.toLowerCase()) ?? {};
  pool.settings.set(path, { value: shaped(path, type, value), written: value, place });
}

/** The body of an `ALIYUN::CS::ClusterNodePool`, or an item of a cluster's `NodePools`. */
export function readPool(body: Value, place: Place): PoolReading {
  const pool: PoolReading = { settings: new Map(), place };
  const entriesOf = (value: Value, what: string, at: Place) => {
    if (value === null || isObject(value)) return Object.entries(value ?? {});
    pool.incomplete ??= value instanceof Unknown ? value : wrongShape(what, 'a map', at);
    return [];
  };
  for (const [key, part] of entriesOf(body, 'A pool', place)) {
    const at = placeOf(body, key) ?? place;
    const renames = sections.get(key.toLowerCase());
    if (!renames) {
      if (key.toLowerCase() !== 'clusterid') put(pool, key, part, at);
      continue;
    }
    for (const [inner, value] of entriesOf(part, key, at)) {
      if (`${key}.${inner}`.toLowerCase() === 'nodepoolinfo.name') continue;
      put(pool, renames[keyOf(renames, inner) ?? ''] ?? inner, value, placeOf(part, inner) ?? at);
    }
  }
  // ROS ignores the bounds of an autoscaler that is off.
  if (pool.settings.get('enableAutoScaling')?.value === false) {
    pool.settings.delete('minCount');
    pool.settings.delete('maxCount');
  }
  const info = body instanceof Unknown ? body : field(body, 'NodePoolInfo');
  pool.name = info instanceof Unknown ? info : toText(field(info, 'Name') ?? null) || undefined;
  return pool;
}

/** The pool that a cluster's own `Worker*` properties ask for, if they ask for one. */
export function readWorkers(cluster: ValueObject, place: Place): PoolReading | undefined {
  const types = field(cluster, 'WorkerInstanceTypes') ?? null;
  if (types === null || toNumber(field(cluster, 'NumOfNodes')) === 0) return undefined;
  const pool: PoolReading = { name: 'default-nodepool', settings: new Map(), place };
  for (const [path, names] of Object.entries(workerProperties)) {
    const key = names.find((name) => (field(cluster, name) ?? null) !== null);
    if (key) put(pool, path, field(cluster, key) ?? null, placeOf(cluster, keyOf(cluster, key)));
  }
  const runtime = field(cluster, 'Runtime');
  for (const [path, key] of Object.entries({ runtime: 'Name', runtimeVersion: 'Version' })) {
    const value = runtime instanceof Unknown ? runtime : field(runtime, key);
    put(pool, path, value ?? null, placeOf(cluster, keyOf(cluster, 'Runtime')));
  }
  // The planner warns of each key that its table lacks.
  for (const [key, value] of Object.entries(cluster)) {
    if (/^Worker/i.test(key) && !KNOWN_WORKER_KEYS.some((known) => sameText(known, key)))
      put(pool, key, value, placeOf(cluster, key));
  }
  const detached = toBoolean(field(cluster, 'WorkerDataDisk')) === false;
  if (detached && Array.isArray(field(cluster, 'WorkerDataDisks')))
    pool.settings.delete('dataDisks');
  return pool;
}

/** Restates in the API's terms what only ROS has. Gives a warning for what is lost by that. */
export function restate({ name, settings }: PoolReading): Finding[] {
  const [unit, period, disks] = ['periodUnit', 'period', 'dataDisks'].map((key) =>
    settings.get(key),
  );
  if (typeof unit?.value === 'string' && sameText(unit.value, 'Year')) {
    const years = period?.value ?? 1;
    settings.set('periodUnit', { ...unit, value: 'Month' });
    settings.set('period', {
      ...(period ?? unit),
      value: typeof years === 'number' ? years * 12 : years,
    });
  }
  if (!disks || !Array.isArray(disks.value)) return [];
  let choices = false;
  const value = disks.value.map((disk) => {
    if (!isObject(disk) || disk.categories === undefined) return disk;
    const [first = null, ...others] = [disk.category ?? [], disk.categories].flat();
    choices ||= others.some((other) => other !== first);
    return { ...omit(disk, 'categories'), ...(first !== null && { category: first }) };
  });
  settings.set('dataDisks', { ...disks, value });
  const message = `Pool ${typeof name === 'string' ? name : 'with no name'}: the node pool API takes one category for a data disk, so only Category, or else the first of Categories, is applied. Declare one that every zone offers.`;
  return choices ? [warning('ros-not-applied', message, disks.place)] : [];
}

export function wrongShape(what: string, wanted: string, place: Place): Mistake {
  const message = `${what} must be ${wanted}. Check its indentation and brackets.`;
  return new Mistake(
    `${lowerFirst(what)} is not ${wanted}`,
    error('template-invalid', message, place),
  );
}

/** From ROS's shape to the table's. What fits neither is left for the planner to report. */
function shaped(path: string, type: string | undefined, value: Value): Value {
  if (type === 'boolean') return toBoolean(value) ?? value;
  if (type === 'integer') return toNumber(value) ?? value;
  if (path === 'securityGroupIds' && typeof value === 'string') return value && [value];
  if (type === 'map') return Array.isArray(value) ? keyed(value) : value;
  if (path !== 'taints' || !Array.isArray(value)) return camelCased(value);
  return present(value).map((taint) =>
    isObject(taint)
      ? {
          key: toText(field(taint, 'Key') ?? ''),
          value: toText(field(taint, 'Value') ?? ''),
          effect: field(taint, 'Effect') ?? 'NoSchedule',
        }
      : taint,
  );
}

/** `ALIYUN::NoValue` takes an item out of its list. */
const present = (items: Value[]) => items.filter((item) => item !== null);

/** Key and Value pairs as a map. An unknown key makes it all unknown, as it could be any key. */
function keyed(pairs: Value[]): Value {
  const keys = present(pairs).map((pair) =>
    pair instanceof Unknown ? pair : toText(field(pair, 'Key') ?? null),
  );
  if (!keys.every((key) => typeof key === 'string')) return findUnknown(keys) ?? pairs;
  const values = present(pairs).map((pair) => toText(field(pair, 'Value') ?? ''));
  return Object.fromEntries(keys.map((key, index) => [key, values[index] ?? '']));
}

const NUMERIC = /size$|cores$|^(memory|priceLimit|surge|surgePercentage|maxUnavailable)$/i;
const BOOLEAN = /^(encrypted|autoUpgrade)$/;

function camelCased(value: Value, name = ''): Value {
  if (Array.isArray(value)) return present(value).map((item) => camelCased(item));
  if (!isObject(value)) {
    return (
      (NUMERIC.test(name) ? toNumber(value) : BOOLEAN.test(name) ? toBoolean(value) : value) ??
      value
    );
  }
  const entries = Object.entries(value).filter(([, part]) => part !== null);
  return Object.fromEntries(
    entries.map(([key, part]) => [lowerFirst(key), camelCased(part, lowerFirst(key))]),
  );
}
