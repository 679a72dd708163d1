// Turns the pools of one moment into nodes. Each is drawn twice: at the very best, which alone can
// prove that a pod has no place, and as expected.
import type { RehearsalInput } from '../../../cloud/workloads.js';
import {
  controllerOf,
  CORDON_MARK,
  isReady,
  mustLeave,
  workloadOf,
  type Labels,
  type Node,
  type Pod,
} from '../../../kubernetes/api/objects.js';
import {
  isEvictedBy,
  labelOf,
  NODE_NAME,
  selects,
  toleratesAll,
} from '../../../kubernetes/api/selectors.js';
import { amountsOf, mostOf, ONE, type Amounts } from '../../../kubernetes/scheduling/demands.js';
import {
  CORDON,
  misplacedAmong,
  type SimulatedNode,
  type Snapshot,
} from '../../../kubernetes/scheduling/placement.js';
import type { Offer } from '../../../kubernetes/scheduling/later.js';
import type { LivePool } from '../../../model/live.js';
import { numberAt, omit, sameText, textAt, type JsonObject } from '../../../model/value.js';
import { cached, groupBy } from '../../../system/maps.js';
import { machinesOf } from '../machines.js';
import type { Moment } from './moments.js';
import {
  allocatableOf,
  labelsOf,
  NAME_LABELS,
  newTaints,
  PLATFORM_LABEL,
  POOL_LABEL,
  SIZE_LABEL,
  SPOT_LABEL,
  taintsOf,
  without,
  zoneLabelsOf,
  type PoolAtStep,
} from './pools.js';

export const HOST_LABELS = ['kubernetes.io/hostname', NODE_NAME];
/** Taints by which Kubernetes and the autoscaler mark a passing state. */
const PASSING_TAINT = /^(node(\.cloudprovider)?\.kubernetes\.io\/|DeletionCandidate)/;

type Labelled = SimulatedNode['valuesOf'];

const scalesIn = (moment: Moment) => [...moment.values()].some(({ live, keeps }) => live && keeps);
const provisions = (cluster: JsonObject) =>
  textAt(cluster, 'properties.nodeProvisioningProfile.mode') === 'Auto';
const poolOf = (node: Node): string => node.metadata.labels?.[POOL_LABEL] ?? '';

/** The cluster's nodes and pods as they are, from which any moment of the plan is drawn. */
export class NodeModel {
  private readonly podsOn = new Map<string | undefined, Pod[]>();
  private readonly measured = new Map<Node, Amounts>();
  private readonly nodesIn = new Map<string, Node[]>();
  /** Labels that no pool declares. Whatever put them on nodes may put them on new ones. */
  private readonly foreign = new Set<string>();
  /** The pods of each DaemonSet. */
  private readonly daemons: [Pod, ...Pod[]][];

  constructor(
    private readonly nodes: readonly Node[],
    pods: readonly Pod[],
    private readonly rehearsal: Pick<RehearsalInput, 'live' | 'sizes'>,
  ) {
    for (const pod of pods) cached(this.podsOn, pod.spec.nodeName, () => []).push(pod);
    const byAge = nodes.toSorted((a, b) => (a.metadata.name < b.metadata.name ? -1 : 1));
    for (const node of byAge) cached(this.nodesIn, poolOf(node), () => []).push(node);
    for (const pool of rehearsal.live.pools) {
      const declared = labelsOf(pool);
      const keys = this.nodesOf(pool.name).flatMap((it) => Object.keys(it.metadata.labels ?? {}));
      for (const key of keys) if (!Object.hasOwn(declared, key)) this.foreign.add(key);
    }
    this.daemons = groupBy(
      pods.filter((pod) => controllerOf(pod) === 'DaemonSet'),
      workloadOf,
    );
  }

  /** The pool's pods that do not belong to their node. */
  podsIn(pool: string): Pod[] {
    return this.nodesOf(pool).flatMap((node) => this.movingOff(node));
  }

  movingOff(node: Node): Pod[] {
    return this.podsOf(node).filter(mustLeave);
  }

  /** The nodes that are gone by this moment, or among which a scale-in has picked. */
  lost(moment: Moment): Node[] {
    // What an earlier deletion is already taking is not this plan's doing.
    const pools = this.rehearsal.live.pools.filter(({ state }) => state !== 'deleting');
    return pools.flatMap(({ name }) => {
      const { live, keeps, gone } = moment.get(name) ?? {};
      if (!live || keeps !== undefined) return this.nodesOf(name);
      return gone ? this.nodesOf(name).filter(({ metadata }) => gone.has(metadata.name)) : [];
    });
  }

  /** The pods that need another node by this moment, or that may after a scale-in. */
  exposed(moment: Moment): Pod[] {
    const barred = [...moment].flatMap(([name, atStep]) =>
      atStep.live && (atStep.live !== atStep.pool || atStep.rolledAs)
        ? this.nodesOf(name).flatMap((node) =>
            this.movingOff(node).filter(barredFrom(node, atStep)),
          )
        : [],
    );
    return [...new Set([...this.lost(moment).flatMap((node) => this.movingOff(node)), ...barred])];
  }

  /** Each node outside the pools counts as a pool of its own. */
  offer(moment: Moment): Offer {
    const { pools, resource } = this.rehearsal.live;
    const offer = new Map<string, SimulatedNode>();
    for (const [name, atStep] of moment) {
      const { pool } = atStep;
      if (pool.stopped || !machinesOf(pool.properties).some(({ most }) => most > 0)) continue;
      const valuesOf = this.labelling({ ...atStep, keeps: 1 }, true)(0);
      const allocatable = this.allocatable(atStep, true);
      offer.set(name, { valuesOf, taints: taintsOf(pool), allocatable, pods: [] });
    }
    for (const node of this.nodes.filter((it) => !pools.some(({ name }) => name === poolOf(it))))
      offer.set(node.metadata.name, this.present(node, true));
    return provisions(resource) ? offer.set('', provisioned(0)) : offer;
  }

  /** A scale-in may keep any of a pool's nodes, so all the pool's pods are placed afresh. */
  atBest(moment: Moment): Snapshot {
    const { nodes, moving } = this.draw(moment, true, () => []);
    if (!scalesIn(moment)) return { nodes, moving };
    // A pod that breaks a rule where it is may keep its node, and so proves nothing.
    const asTheyAre = this.nodes.map((node) => this.present(node, true, moment.get(poolOf(node))));
    const misplaced = new Set(misplacedAmong(asTheyAre));
    const mayStay = [...moment].flatMap(([name, { keeps }]) => (keeps ? this.podsIn(name) : []));
    const unsure = new Set(mayStay.filter((pod) => misplaced.has(pod)));
    return { nodes, moving: moving.filter((pod) => !unsure.has(pod)) };
  }

  /**
   * AKS tends to remove the newest nodes in a scale-in, but does not promise to. So both ends are tried.
   * @param leaving The pools whose nodes are still there, cordoned, while their pods move.
   */
  asExpected(moment: Moment, leaving: readonly string[]): Snapshot[] {
    const cordoned = leaving
      .flatMap((name) => {
        const { live, gone } = moment.get(name) ?? {};
        return this.nodesOf(name).filter(({ metadata }) => !live || gone?.has(metadata.name));
      })
      .map((node): SimulatedNode => {
        const simulated = this.present(node, false);
        return { ...simulated, taints: [...simulated.taints, CORDON], pods: [], role: 'leaving' };
      });
    return [false, ...(scalesIn(moment) ? [true] : [])].map((newest) => {
      const keep = (nodes: Node[], count: number) =>
        (newest ? nodes.toReversed() : nodes).slice(0, count);
      const { nodes, moving } = this.draw(moment, false, keep);
      return { nodes: [...nodes, ...cordoned], moving };
    });
  }

  /** @param keep Picks the nodes that a scale-in leaves. */
  private draw(
    moment: Moment,
    best: boolean,
    keep: (nodes: Node[], count: number) => Node[],
  ): Snapshot {
    const { pools, resource } = this.rehearsal.live;
    const exposed = this.exposed(moment);
    const outside = this.nodes.filter((node) => !pools.some(({ name }) => name === poolOf(node)));
    const drawn = outside.map((node) => this.present(node, best));
    for (const atStep of [...moment.values()].filter(({ pool }) => !pool.stopped)) {
      const { pool, live, keeps, gone } = atStep;
      // At best, a node that is not Ready makes way for a new one.
      const own = (live ? this.nodesOf(pool.name) : []).filter(
        (it) => !gone?.has(it.metadata.name) && (!best || isReady(it)),
      );
      const kept = keeps === undefined ? own : keep(own, keeps);
      drawn.push(
        ...kept.map((node) => this.present(node, best, atStep)),
        ...this.toCome(atStep, kept.length, exposed.length, best),
      );
    }
    if (provisions(resource)) drawn.push(...exposed.map((_, index) => provisioned(index)));
    const staying = new Set(drawn.flatMap(({ pods }) => pods));
    return {
      nodes: drawn,
      moving: exposed.filter((pod) => controllerOf(pod) && !staying.has(pod)),
    };
  }

  nodesOf(pool: string): Node[] {
    return this.nodesIn.get(pool) ?? [];
  }

  podsOf(node: Node): Pod[] {
    return this.podsOn.get(node.metadata.name) ?? [];
  }

  /** A node that exists, with the labels and taints that its pool has by then. */
  present(node: Node, best: boolean, atStep: Partial<PoolAtStep> = {}): SimulatedNode {
    const { pool, live } = atStep;
    const isBarred = barredFrom(node, atStep);
    const { metadata, spec, status } = node;
    const [added, removed] =
      pool && live ? [newTaints(live, pool), newTaints(pool, live)] : [[], []];
    const labels = { ...relabelled(node, live, pool), [NODE_NAME]: metadata.name };
    // A run lifts its own cordons from a pool that is to take pods.
    const cordoned = spec.unschedulable && !labelOf(metadata.annotations, CORDON_MARK);
    const own = without(spec.taints ?? [], [CORDON, ...removed]);
    const allocatable = cached(this.measured, node, () => amountsOf(status.allocatable));
    return {
      valuesOf: (key) => [labelOf(labels, key)],
      taints: [
        ...own.filter(({ key }) => !best || !PASSING_TAINT.test(key)),
        ...added,
        ...(cordoned || !isReady(node) ? [CORDON] : []),
      ],
      allocatable: (resource) => allocatable.get(resource) ?? 0,
      pods: this.podsOf(node).filter((pod) => !isBarred(pod)),
    };
  }

  /** The nodes that the pool gains, and as many of its autoscaler's as the pods could use. */
  private toCome(
    atStep: PoolAtStep,
    present: number,
    pods: number,
    best: boolean,
  ): SimulatedNode[] {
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

  private labelling({ pool, live, keeps }: PoolAtStep, best: boolean): (index: number) => Labelled {
    const { resource } = this.rehearsal.live;
    const siblings = (live ? this.nodesOf(pool.name) : []).map((node): Labels => ({
      ...relabelled(node, live, pool),
      [NODE_NAME]: node.metadata.name,
    }));
    const zones = zoneLabelsOf(pool.properties, textAt(resource, 'location') ?? '');
    const zonal = !!pool.properties.availabilityZones;
    const size = this.sizeOf(pool);
    const architecture = size?.capabilities.CpuArchitectureType;
    const vmSize = textAt(pool.properties, 'vmSize');
    const fixed = {
      ...labelsOf(pool),
      ...(architecture && { 'kubernetes.io/arch': /arm/i.test(architecture) ? 'arm64' : 'amd64' }),
    };
    const seen = (key: string) => siblings.map((labels) => labelOf(labels, key));
    const possible = new Map<string, (string | undefined)[] | undefined>();
    const valuesOf = (key: string) => {
      if (Object.hasOwn(fixed, key) || key === SPOT_LABEL) return [labelOf(fixed, key)];
      const zoned = zones.flatMap((labels) => labelOf(labels, key) ?? []);
      if (zoned.length > 0) return zonal ? zoned : [...new Set([...seen(key), ...zoned])];
      if (siblings.length > 0 && key !== 'topology.kubernetes.io/zone')
        return [...new Set(seen(key))];
      if (key === SIZE_LABEL && vmSize) return [...new Set([vmSize, ...this.spellings(vmSize)])];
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
      return best || !values || key === SIZE_LABEL
        ? values
        : [values[zonal ? index % values.length : 0]];
    };
  }

  /** Azure takes a size in any letter case, and the label has its own. */
  private spellings(vmSize: string): string[] {
    const usual = vmSize
      .toLowerCase()
      .replace(/^.|(?<=_)(?!v\d+$)[a-z]+(?=\d)/g, (it) => it.toUpperCase());
    return [
      usual,
      ...this.nodes.flatMap((it) => labelOf(it.metadata.labels, SIZE_LABEL) ?? []),
    ].filter((it) => sameText(it, vmSize));
  }

  private sizeOf({ properties }: LivePool) {
    const [machines, other] = machinesOf(properties);
    return other ? undefined : this.rehearsal.sizes?.get(machines?.size?.toLowerCase() ?? '');
  }

  /** Measured on the pool's own nodes or on nodes like them, or else worked out from the size. */
  private allocatable({ pool, live }: PoolAtStep, best: boolean): SimulatedNode['allocatable'] {
    const { properties } = pool;
    const { pools } = this.rehearsal.live;
    const measure = (some: readonly LivePool[]) =>
      mostOf(
        some
          .flatMap(({ name }) => this.nodesOf(name))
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
      const measured =
        resource === 'cpu' || resource === 'memory' ? alike.get(resource) : undefined;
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
    const own = live ? this.nodesOf(pool.name) : [];
    const models = (own.length > 0 ? own : this.nodes).filter(isReady);
    const names = new Set<string | undefined>(models.map(({ metadata }) => metadata.name));
    return this.daemons.flatMap((pods) => {
      const hosts = new Set(pods.map(({ spec }) => spec.nodeName));
      const pod = pods.find(({ spec }) => names.has(spec.nodeName));
      if (!pod || !admits(pod, best ? surely : simulated)) return [];
      const skips = (it: Node) =>
        !hosts.has(it.metadata.name) && admits(pod, this.present(it, true));
      return best && models.some(skips) ? [] : pod;
    });
  }
}

/** A node's labels once its pool has been updated in place. */
function relabelled(
  { metadata: { labels = {} } }: Node,
  before?: LivePool,
  after?: LivePool,
): Labels {
  if (!before || !after || before === after) return labels;
  return { ...omit(labels, ...Object.keys(labelsOf(before))), ...labelsOf(after) };
}

/** A new taint evicts the pod, or a roll does and the node comes back as one that the pod cannot use. */
function barredFrom(node: Node, { pool, live, rolledAs }: Partial<PoolAtStep>) {
  const added = pool && live && pool !== live ? newTaints(live, pool) : [];
  const labels = rolledAs && {
    ...relabelled(node, live, rolledAs),
    [NODE_NAME]: node.metadata.name,
  };
  const reborn = rolledAs && {
    valuesOf: (key: string) => [labelOf(labels, key)],
    taints: taintsOf(rolledAs),
  };
  return (pod: Pod) =>
    added.some((taint) => isEvictedBy(pod, taint)) ||
    (!!reborn && mustLeave(pod) && !(selects(pod, reborn) && toleratesAll(pod, reborn)));
}

/** Node auto-provisioning makes a node to measure, in no pool. */
function provisioned(index: number): SimulatedNode {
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
