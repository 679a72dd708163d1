// The nodes that a pool does not have yet, as far as its properties and today's nodes tell.
import type { RehearsalInput } from '../../../cloud/workloads.js';
import {
  HOSTNAME,
  isDaemon,
  isReady,
  workloadOf,
  type Node,
  type Pod,
} from '../../../kubernetes/api/objects.js';
import { labelOf, NODE_NAME, selects, toleratesAll } from '../../../kubernetes/api/selectors.js';
import { amountsOf, DISKS, mostOf, ONE } from '../../../kubernetes/scheduling/demands.js';
import type { SimulatedNode } from '../../../kubernetes/scheduling/placement.js';
import type { LivePool } from '../../../model/live.js';
import { numberAt, omit, textAt } from '../../../model/value.js';
import { cached, groupBy } from '../../../system/maps.js';
import { machinesOf } from '../machines.js';
import {
  allocatableOf,
  labelsOf,
  NAME_LABELS,
  osLabelsOf,
  PLATFORM_LABEL,
  SIZE_LABEL,
  sizeLabelsOf,
  SPOT_LABEL,
  taintsOf,
  zoneLabelsOf,
  type PoolAtStep,
} from './pools.js';

export const HOST_LABELS = [HOSTNAME, NODE_NAME];

type Labelled = SimulatedNode['valuesOf'];

/** The nodes that the cluster has now. */
interface Today {
  nodes: readonly Node[];
  location: string;
  nodesOf(pool: string): Node[];
  present(node: Node, best: boolean): SimulatedNode;
}

export class NewNodes {
  /** Labels that no pool declares. Whatever put them on nodes may put them on new ones. */
  private readonly foreign = new Set<string>();
  /** The pods of each DaemonSet. */
  private readonly daemons: [Pod, ...Pod[]][];

  constructor(
    private readonly today: Today,
    pods: readonly Pod[],
    private readonly rehearsal: Pick<RehearsalInput, 'live' | 'sizes'>,
  ) {
    for (const pool of rehearsal.live.pools) {
      const declared = labelsOf(pool);
      const keys = today.nodesOf(pool.name).flatMap((it) => Object.keys(it.metadata.labels ?? {}));
      for (const key of keys) if (!Object.hasOwn(declared, key)) this.foreign.add(key);
    }
    this.daemons = groupBy(pods.filter(isDaemon), workloadOf);
  }

  /** The nodes that the pool gains, and as many of its autoscaler's as the pods could use. */
  of(atStep: PoolAtStep, present: number, pods: number, best: boolean): SimulatedNode[] {
    const { pool, live } = atStep;
    // A lowered `maxCount` may be under the `count` that the pool still shows.
    const most =
      (pool.properties.enableAutoScaling ? numberAt(pool.properties, 'maxCount') : undefined) ??
      machinesOf(pool.properties).reduce((sum, { most }) => sum + most, 0);
    // A pool that is started gets back a number of nodes that Azure does not show.
    const limit = live?.stopped
      ? Infinity
      : pool.properties.enableAutoScaling || pool.properties.virtualMachinesProfile
        ? most
        : 0;
    const total = Math.min(Math.max(pool.nodes, limit), Math.max(pool.nodes, present) + pods);
    if (total <= present) return [];
    const shape = { taints: taintsOf(pool), allocatable: this.allocatable(atStep, best) };
    const labelled = this.labelling(atStep, best);
    const daemons = this.daemonsOn({ ...shape, valuesOf: labelled(0), pods: [] }, atStep, best);
    return Array.from({ length: total - present }, (_, index) => ({
      ...shape,
      valuesOf: labelled(present + index),
      pods: daemons,
      role: present + index < pool.nodes ? undefined : 'spare',
    }));
  }

  labelling({ pool, live, keeps }: PoolAtStep, best: boolean): (index: number) => Labelled {
    const siblings = (live ? this.today.nodesOf(pool.name) : []).map((it) =>
      relabelled(it, live, pool),
    );
    const zones = zoneLabelsOf(pool.properties, this.today.location);
    const zonal = !!pool.properties.availabilityZones;
    const architecture = this.sizeOf(pool)?.capabilities.CpuArchitectureType;
    const derived = this.derivedLabelsOf(pool);
    const fixed = {
      ...labelsOf(pool),
      ...(architecture && { 'kubernetes.io/arch': /arm/i.test(architecture) ? 'arm64' : 'amd64' }),
    };
    const seen = (key: string) => siblings.flatMap((valuesOf) => valuesOf(key));
    const possible = new Map<string, (string | undefined)[] | undefined>();
    const valuesOf = (key: string) => {
      if (Object.hasOwn(fixed, key) || key === SPOT_LABEL) return [labelOf(fixed, key)];
      const zoned = zones.flatMap((labels) => labelOf(labels, key) ?? []);
      if (zoned.length > 0) return zonal ? zoned : [...new Set([...seen(key), ...zoned])];
      if (siblings.length > 0 && key !== 'topology.kubernetes.io/zone')
        return [...new Set(seen(key))];
      const own = derived.get(key);
      if (own) return [...new Set([...own, ...this.spellings(key, own)])];
      return PLATFORM_LABEL.test(key) || (best && this.foreign.has(key)) ? undefined : [undefined];
    };
    return (index) => (key) => {
      if (HOST_LABELS.includes(key)) {
        const unborn = `${pool.name} ${index}`;
        return best && keeps !== undefined && index < keeps
          ? [unborn, ...seen(key).filter(Boolean)]
          : [unborn];
      }
      const values = cached(possible, key, () => valuesOf(key));
      // AKS deals a pool's nodes out over its zones in turn.
      return best || !values || derived.has(key) || key === SIZE_LABEL
        ? values
        : [values[zonal ? index % values.length : 0]];
    };
  }

  private derivedLabelsOf(pool: LivePool) {
    const size = sizeLabelsOf(textAt(pool.properties, 'vmSize'), this.sizeOf(pool));
    return new Map(Object.entries({ ...osLabelsOf(pool), ...size }));
  }

  /** What the label says on the nodes for which it is derived alike, in case AKS writes it otherwise. */
  private spellings(key: string, [value]: readonly string[]): string[] {
    return this.rehearsal.live.pools
      .filter((pool) => this.derivedLabelsOf(pool).get(key)?.[0] === value)
      .flatMap(({ name }) => this.today.nodesOf(name))
      .flatMap(({ metadata }) => labelOf(metadata.labels, key) ?? []);
  }

  private sizeOf({ properties }: LivePool) {
    const [machines, other] = machinesOf(properties);
    return other ? undefined : this.rehearsal.sizes?.get(machines?.size?.toLowerCase() ?? '');
  }

  /** Measured on the pool's own nodes or on nodes like them, or else worked out from the size. */
  allocatable({ pool, live }: PoolAtStep, best: boolean): SimulatedNode['allocatable'] {
    const { properties } = pool;
    const { pools } = this.rehearsal.live;
    const measure = (some: readonly LivePool[]) =>
      mostOf(
        some
          .flatMap(({ name }) => this.today.nodesOf(name))
          .map((it) => amountsOf(it.status.allocatable)),
      );
    const own = measure(live && !properties.virtualMachinesProfile ? [live] : []);
    if (own.size > 0) return (resource) => own.get(resource) ?? 0;

    const build = ({ properties }: LivePool) =>
      JSON.stringify([
        properties.vmSize,
        properties.maxPods,
        properties.osType ?? 'Linux',
      ]).toLowerCase();
    const alike = measure(properties.vmSize ? pools.filter((it) => build(it) === build(pool)) : []);
    const stated = numberAt(properties, 'maxPods') || undefined;
    const usual = stated ?? numberAt(pools[0]?.properties, 'maxPods') ?? 30;
    const size = this.sizeOf(pool);
    const estimate = size && allocatableOf(size, properties, best ? (stated ?? 30) : usual, best);
    return (resource) => {
      if (resource === 'pods') return ONE * (best ? (stated ?? 250) : usual);
      const measured = ['cpu', 'memory', DISKS].includes(resource)
        ? alike.get(resource)
        : undefined;
      const estimated = estimate?.get(resource);
      return best && measured && estimated
        ? Math.max(measured, estimated)
        : (measured ?? estimated ?? Infinity);
    };
  }

  /**
   * A DaemonSet's pods do not show its node affinity. So one is certain to come only if it is on
   * every node of the same pool, or for a new pool on every node that would have it.
   */
  private daemonsOn(simulated: SimulatedNode, { pool, live }: PoolAtStep, best: boolean): Pod[] {
    const admits = (pod: Pod, node: SimulatedNode) =>
      selects({ ...pod, spec: { ...pod.spec, affinity: undefined } }, node) &&
      toleratesAll(pod, node);
    const surely: SimulatedNode = {
      ...simulated,
      valuesOf: (key) => {
        const values = simulated.valuesOf(key);
        return values?.length === 1 ? values : [undefined];
      },
    };
    const own = live ? this.today.nodesOf(pool.name) : [];
    const models = (own.length > 0 ? own : this.today.nodes).filter(isReady);
    const names = new Set<string | undefined>(models.map(({ metadata }) => metadata.name));
    return this.daemons.flatMap((pods) => {
      const hosts = new Set(pods.map(({ spec }) => spec.nodeName));
      const pod = pods.find(({ spec }) => names.has(spec.nodeName));
      if (!pod || !admits(pod, best ? surely : simulated)) return [];
      const skips = (it: Node) =>
        !hosts.has(it.metadata.name) && admits(pod, this.today.present(it, true));
      return best && models.some(skips) ? [] : pod;
    });
  }
}

/** A node's labels once its pool has been updated in place. */
export function relabelled({ metadata }: Node, before?: LivePool, after?: LivePool) {
  const isUpdated = before && after && before !== after;
  const labels = isUpdated
    ? { ...omit(metadata.labels ?? {}, ...Object.keys(labelsOf(before))), ...labelsOf(after) }
    : metadata.labels;
  const isReimaged = isUpdated && before.properties.osSKU !== after.properties.osSKU;
  const os = new Map(isReimaged ? Object.entries(osLabelsOf(after)) : []);
  return (key: string) => os.get(key) ?? [key === NODE_NAME ? metadata.name : labelOf(labels, key)];
}

/** Node auto-provisioning makes a node to measure, in no pool. */
export function provisioned(index: number): SimulatedNode {
  return {
    valuesOf: (key) =>
      NAME_LABELS.includes(key)
        ? [undefined]
        : HOST_LABELS.includes(key)
          ? [`new ${index}`]
          : undefined,
    taints: [],
    allocatable: () => Infinity,
    pods: [],
    role: 'spare',
  };
}
