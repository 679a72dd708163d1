// What no scheduler could place, in any order. Every doubt is settled in the pods' favour.
import { cached } from '../../system/maps.js';
import { sumOf } from './demands.js';
import type { TopologyGroup } from './neighbours.js';
import { runsToCompletion, mustLeave, priorityOf, type Pod } from '../api/objects.js';
import { groupsOf, isLasting, misplacedAmong, roomOn } from './placement.js';
import type { ClusterPods, Choice, Group, Obstacle, Snapshot, SimulatedNode } from './placement.js';
import { total, type Limit } from './limit.js';
import { placesBySpread } from './spread.js';

/** A group with fewer places than pods, even if no other pod moved. */
export interface Stranded {
  group: Group;
  places: number;
  obstacle: Obstacle;
}

/** Groups that could each move, but that together need more than the nodes open to them have. */
export interface Shortage {
  pods: Pod[];
  resource: string;
  needed: number;
  free: number;
  /** The sums would do, but each pod needs this much on one node. `needed` and `free` then count pods. */
  each?: number;
}

type Room = (node: SimulatedNode, resource: string) => number;

export function prove(
  snapshot: Snapshot,
  clusterPods: ClusterPods,
): { stranded: Stranded[]; shortage?: Shortage } {
  const groups = groupsOf(snapshot, clusterPods);
  const firm = firmPods(snapshot, groups);
  const rooms = new Map([...firm].map(([node, pods]) => [node, roomOn(node, pods)]));
  const room: Room = (node, resource) => rooms.get(node)?.(resource) ?? 0;
  const settled = new Set(snapshot.nodes.flatMap(({ pods }) => pods.filter(mustLeave)));
  const roaming = clusterPods.pods.filter((pod) => !settled.has(pod));

  const barred = new Map<TopologyGroup, Set<string | undefined>>();
  const isBarred = (node: SimulatedNode, topology: TopologyGroup) => {
    const taken = cached(barred, topology, () => {
      const holders = [...firm].filter(([, pods]) => pods.some((pod) => topology.pods.has(pod)));
      const domains = holders.map(([holder]) => holder.valuesOf(topology.key) ?? []);
      return new Set(domains.filter(({ length }) => length === 1).flat());
    });
    return !!node.valuesOf(topology.key)?.every((value) => value !== undefined && taken.has(value));
  };
  const near = (choice: Choice, topology: TopologyGroup) => {
    if (roaming.some((pod) => topology.pods.has(pod))) return choice;
    const domains = snapshot.nodes
      .filter(({ pods }) => pods.some((pod) => topology.pods.has(pod)))
      .map((node) => node.valuesOf(topology.key));
    if (domains.includes(undefined)) return choice;
    const values = new Set(domains.flat());
    return choice.keep(
      { kind: 'affinity' },
      (node) =>
        node.valuesOf(topology.key)?.some((it) => it !== undefined && values.has(it)) ?? true,
    );
  };

  // This set holds nearly every pod of the cluster, and only a spread by host needs it.
  let staying: Set<Pod> | undefined;
  const isFirm = (pod: Pod) => (staying ??= new Set([...firm.values()].flat())).has(pod);
  const stranded: Stranded[] = [];
  const movable = new Map<Group, readonly SimulatedNode[]>();
  for (const group of groups) {
    const avoids = group.avoids.filter(({ doubtful }) => !doubtful);
    let roomy = group.joins.reduce(near, group.choice);
    for (const [resource, amount] of group.demands)
      roomy = roomy.keep({ kind: 'room', resource, amount }, (it) => room(it, resource) >= amount);
    const choice = roomy.keep(
      { kind: 'anti-affinity' },
      (node) => !avoids.some((topology) => isBarred(node, topology)),
    );
    const spreads = placesBySpread(group, choice.nodes, snapshot, isFirm);
    const limit = choice.nodes[0] && limitOf(group, choice.nodes, avoids, room, spreads);
    const { places = 0, obstacle = choice.obstacle } = limit ?? {};
    if (places < group.pods.length) stranded.push({ group, places, obstacle });
    else if (group.lasting) movable.set(group, choice.nodes);
  }
  return { stranded, shortage: shortageAmong(movable, snapshot.nodes, room) };
}

/**
 * The same moment with the services that a moving pod could preempt moving too. If they cannot all be
 * placed, one is lost whichever the scheduler picks. A negative priority marks a placeholder.
 */
export function withPreempted(snapshot: Snapshot, clusterPods: ClusterPods): Snapshot | undefined {
  const firm = firmPods(snapshot, groupsOf(snapshot, clusterPods));
  const isService = (pod: Pod) =>
    mustLeave(pod) && isLasting(pod, clusterPods) && priorityOf(pod) >= 0;
  const weak = new Set(
    [...firm].flatMap(([{ pods }, kept]) =>
      pods.filter((it) => !kept.includes(it) && isService(it)),
    ),
  );
  if (weak.size === 0) return undefined;
  for (const pod of misplacedAmong(snapshot.nodes)) weak.delete(pod);
  return {
    nodes: snapshot.nodes.map((it) => ({ ...it, pods: it.pods.filter((pod) => !weak.has(pod)) })),
    moving: [...snapshot.moving, ...weak],
  };
}

/** The pods that are sure to stay on each node: a Job may finish, and a lower priority be preempted. */
function firmPods({ nodes }: Snapshot, groups: readonly Group[]): Map<SimulatedNode, Pod[]> {
  const highest = new Map<SimulatedNode, number>();
  for (const { pod, choice } of groups.filter(({ pod }) => pod.spec.preemptionPolicy !== 'Never')) {
    for (const node of choice.nodes)
      highest.set(node, Math.max(highest.get(node) ?? -Infinity, priorityOf(pod)));
  }
  const isFirm = (pod: Pod, node: SimulatedNode) =>
    !runsToCompletion(pod) && priorityOf(pod) >= (highest.get(node) ?? -Infinity);
  return new Map(nodes.map((node) => [node, node.pods.filter((pod) => isFirm(pod, node))]));
}

/** The most pods of the group that these nodes can hold, and what allows no more. */
function limitOf(
  group: Group,
  nodes: readonly SimulatedNode[],
  avoids: readonly TopologyGroup[],
  room: Room,
  others: readonly Limit[],
) {
  const limits = [...group.demands].map(([resource, amount]): Limit => ({
    obstacle: { kind: 'room', resource, amount },
    each: nodes.map((node) => Math.floor(room(node, resource) / amount)),
    most: Infinity,
  }));
  for (const { key } of avoids.filter((topology) =>
    group.pods.every((pod) => topology.pods.has(pod)),
  )) {
    // Pods that avoid one another get one place in each domain. Nodes without the label are in none.
    const domains = nodes.map((node) => node.valuesOf(key) ?? [undefined]);
    const values = new Set(domains.flat());
    limits.push({
      obstacle: { kind: 'anti-affinity' },
      each: domains.map((possible) => (possible.includes(undefined) ? Infinity : 1)),
      most: values.has(undefined) ? Infinity : values.size,
    });
  }
  limits.push(...others);
  const alone = limits.map(({ each, most }) => Math.min(total(each), most));
  const tightest = Math.min(...alone);
  const together = nodes.map((_, index) => Math.min(...limits.map(({ each }) => each[index] ?? 0)));
  return {
    places: Math.min(tightest, total(together)),
    obstacle: limits[alone.indexOf(tightest)]?.obstacle,
  };
}

/** Tries each group's nodes, and then all, against the groups that can go nowhere else. */
function shortageAmong(
  movable: ReadonlyMap<Group, readonly SimulatedNode[]>,
  nodes: readonly SimulatedNode[],
  room: Room,
): Shortage | undefined {
  const bits = new Map(nodes.map((node, index) => [node, 1n << BigInt(index)]));
  const bitOf = (node: SimulatedNode) => bits.get(node) ?? 0n;
  const confined = new Map<bigint, Group[]>();
  for (const [group, open] of movable) {
    const set = open.reduce((all, node) => all | bitOf(node), 0n);
    cached(confined, set, () => []).push(group);
  }
  const sets = [...confined.keys()];
  for (const set of [...sets, sets.reduce((all, one) => all | one, 0n)]) {
    const groups = [...confined].flatMap(([own, some]) => ((own | set) === set ? some : []));
    const within = nodes.filter((node) => bitOf(node) & set);
    const demands = groups.flatMap(({ pods, demands }) => pods.map(() => demands));
    for (const [resource, needed] of sumOf(demands)) {
      const free = total(within.map((node) => room(node, resource)));
      const asking = (least: number) =>
        groups.flatMap(({ pods, demands }) => ((demands.get(resource) ?? 0) >= least ? pods : []));
      if (needed > free) return { pods: asking(1), resource, needed, free };
      for (const each of new Set(groups.flatMap(({ demands }) => demands.get(resource) ?? []))) {
        const pods = asking(each);
        const places = total(within.map((node) => Math.floor(room(node, resource) / each)));
        if (pods.length > places)
          return { pods, resource, needed: pods.length, free: places, each };
      }
    }
  }
  return undefined;
}
