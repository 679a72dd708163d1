// Plays the scheduler. Which pod is left over depends on the order of arrival, so several are tried.
import { cached } from '../../system/maps.js';
import type { TopologyGroup, Neighbours } from './neighbours.js';
import type { Pod } from '../api/objects.js';
import { groupsOf, hasSpreadKeys, roomOn } from './placement.js';
import type { ClusterPods, Choice, Group, Obstacle, Snapshot, SimulatedNode } from './placement.js';
import { selects, toleratesAll } from '../api/selectors.js';

const MOST_TRIALS = 24;
/** Pods times nodes, over all the trials of a plan. It bounds the time that a large cluster takes. */
const EFFORT = 2_000_000;
/** Like the scheduler, a trial stops looking once it has this many nodes to choose from. */
const ENOUGH_NODES = 100;

type Spread = Neighbours['spreads'][number];
/** A node's place in the snapshot's list, by which the arrays here are indexed. */
type Index = number;
type Rule = [obstacle: Obstacle, allows: (node: Index) => boolean];

/**
 * The groups of which some trial left a pod over, and why.
 * @param snapshots How many share the effort.
 */
export function tryPlacing(
  snapshot: Snapshot,
  clusterPods: ClusterPods,
  snapshots: number,
): Map<Group, Obstacle> {
  const size = ({ demands }: Group) => demands.get('cpu') ?? 0;
  const groups = groupsOf(snapshot, clusterPods).sort((a, b) => size(a) - size(b));
  const start = new Start(snapshot.nodes, groups);
  const affordable = Math.floor(
    EFFORT / snapshots / (snapshot.moving.length * snapshot.nodes.length + 1),
  );
  const trials = Math.max(1, Math.min(MOST_TRIALS, affordable));
  const leftOver = new Map<Group, Obstacle>();
  for (let index = 0; index < trials; index++) {
    // Upwards and downwards in size, each time from another group, so that each comes last in turn.
    const order = index % 2 === 0 ? groups : groups.toReversed();
    const first = Math.floor(((index >> 1) * groups.length) / Math.ceil(trials / 2));
    const queue = [...order.slice(first), ...order.slice(0, first)];
    for (const [group, obstacle] of new Trial(start, index % 3 === 2).run(queue)) {
      if (!leftOver.has(group)) leftOver.set(group, obstacle);
    }
  }
  return leftOver;
}

/** Where the pods go in one order of arrival. Those that find no place are left out. */
export function placeOnce(snapshot: Snapshot, clusterPods: ClusterPods): Map<SimulatedNode, Pod[]> {
  const groups = groupsOf(snapshot, clusterPods);
  const trial = new Trial(new Start(snapshot.nodes, groups), false);
  trial.run(groups);
  const arrivals = new Map<SimulatedNode, Pod[]>();
  for (const [{ pods }, homes] of trial.homes) {
    for (const [at, pod] of pods.entries()) {
      const node = snapshot.nodes[homes[at] ?? -1];
      if (node) cached(arrivals, node, () => []).push(pod);
    }
  }
  return arrivals;
}

/** What is the same in every trial. */
class Start {
  /** The topology groups that each moving pod is counted in. */
  readonly topologiesOf = new Map<Pod, TopologyGroup[]>();
  /** A node for each pod of the topology group that stays. */
  readonly members = new Map<TopologyGroup, Index[]>();
  private readonly rooms: ((resource: string) => number)[] = [];
  private readonly domains = new Map<string, (string | undefined)[]>();
  private readonly open = new Map<Choice, Index[]>();
  private readonly spreads = new Map<Choice, Map<string, [Set<Index>, Set<string | undefined>]>>();

  constructor(
    readonly nodes: readonly SimulatedNode[],
    groups: readonly Group[],
  ) {
    const topologies = groups.flatMap((it) => [
      ...it.avoids,
      ...it.joins,
      ...it.spreads.map(({ topology }) => topology),
    ]);
    for (const topology of new Set(topologies)) {
      this.members.set(topology, []);
      for (const pod of topology.pods) cached(this.topologiesOf, pod, () => []).push(topology);
    }
    for (const [index, { pods }] of topologies.length > 0 ? nodes.entries() : []) {
      for (const pod of pods)
        this.topologiesOf.get(pod)?.forEach((it) => this.members.get(it)?.push(index));
    }
  }

  /** Worked out on first use, since most nodes of a large cluster are never looked at. */
  roomOn(index: Index, resource: string): number {
    const node = this.nodes[index];
    return node ? (this.rooms[index] ??= roomOn(node, node.pods))(resource) : 0;
  }

  /** Sites whose value cannot be foreseen are taken to share one. */
  domainsOf(key: string): (string | undefined)[] {
    return cached(this.domains, key, () => this.nodes.map((it) => (it.valuesOf(key) ?? ['?'])[0]));
  }

  openTo({ choice }: Group): Index[] {
    return cached(this.open, choice, () => {
      const open = new Set(choice.nodes);
      return this.nodes.flatMap((node, index) => (open.has(node) ? index : []));
    });
  }

  /** The nodes that count in a spread, and the domains of those that exist from the start. */
  spreadOver({ pod, choice }: Group, spread: Spread): [Set<Index>, Set<string | undefined>] {
    const { topologyKey, nodeAffinityPolicy, nodeTaintsPolicy } = spread;
    const known = cached(this.spreads, choice, () => new Map());
    return cached(known, [topologyKey, nodeAffinityPolicy, nodeTaintsPolicy].join(), () => {
      const counts = (node: SimulatedNode) =>
        hasSpreadKeys(pod, node) &&
        (nodeAffinityPolicy === 'Ignore' || selects(pod, node)) &&
        (nodeTaintsPolicy !== 'Honor' || toleratesAll(pod, node));
      const among = this.nodes.flatMap((node, index) => (counts(node) ? index : []));
      const present = among.filter((index) => this.nodes[index]?.role !== 'spare');
      return [new Set(among), new Set(present.map((index) => this.domainsOf(topologyKey)[index]))];
    });
  }
}

class Trial {
  /** The node of each pod that has been placed, in the order of its group. */
  readonly homes = new Map<Group, Index[]>();
  private readonly free = new Map<string, number[]>();
  private readonly members = new Map<TopologyGroup, Index[]>();
  /** The spare nodes that have been given a pod. */
  private readonly added = new Set<Index>();
  /** The emptier, the higher, as the scheduler prefers. A spare node is added only when no other will do. */
  private readonly scores: number[] = [];
  /** How far into a choice's nodes the first one was that took a pod. */
  private readonly cursors = new Map<Choice, number>();

  /** @param scatters Keeps a workload's pods apart before all else, as soft rules often do. */
  constructor(
    private readonly start: Start,
    private readonly scatters: boolean,
  ) {}

  /** A pod that found no place is tried again, since it may have waited for one that came later. */
  run(queue: readonly Group[]): Map<Group, Obstacle> {
    const { homes } = this;
    for (const group of queue) homes.set(group, []);
    const stuck = new Map<Group, Obstacle>();
    for (let progress = true; progress;) {
      progress = false;
      stuck.clear();
      for (const [group, placed] of homes) {
        while (placed.length < group.pods.length && !stuck.has(group)) {
          const rules = this.rulesFor(group);
          const node = this.best(group, rules, placed);
          if (node === undefined) stuck.set(group, this.obstacleTo(group, rules));
          else this.put(group, node, placed);
          progress ||= node !== undefined;
        }
      }
    }
    return stuck;
  }

  private freeOf(resource: string): (node: Index) => number {
    const free = cached(this.free, resource, () => []);
    return (node) => (free[node] ??= this.start.roomOn(node, resource));
  }

  private membersOf(topology: TopologyGroup): Index[] {
    return cached(this.members, topology, () => [...(this.start.members.get(topology) ?? [])]);
  }

  private scoreOf(node: Index): number {
    const share = (resource: string) => {
      const part =
        this.freeOf(resource)(node) / (this.start.nodes[node]?.allocatable(resource) ?? 0);
      return Number.isNaN(part) ? 1 : part;
    };
    return share('cpu') + share('memory');
  }

  private put({ pod, demands }: Group, node: Index, placed: Index[]): void {
    placed.push(node);
    for (const [resource, amount] of demands)
      cached(this.free, resource, () => [])[node] = this.freeOf(resource)(node) - amount;
    for (const topology of this.start.topologiesOf.get(pod) ?? [])
      this.membersOf(topology).push(node);
    if (this.start.nodes[node]?.role === 'spare') this.added.add(node);
    this.scores[node] = this.scoreOf(node);
  }

  private best(group: Group, rules: readonly Rule[], placed: readonly Index[]): Index | undefined {
    const used = this.scatters ? new Set(placed) : undefined;
    let best: Index | undefined;
    let highest = -Infinity;
    const open = this.start.openTo(group);
    const from = this.cursors.get(group.choice) ?? 0;
    for (let step = 0, found = 0; step < open.length && found < ENOUGH_NODES; step++) {
      const at = (from + step) % open.length;
      const node = open[at] ?? 0;
      const idle = this.start.nodes[node]?.role === 'spare' && !this.added.has(node);
      if ((idle && best !== undefined) || !rules.every((rule) => rule[1](node))) continue;
      if (!idle && found++ === 0 && open.length > ENOUGH_NODES) this.cursors.set(group.choice, at);
      const score = idle
        ? -9
        : (this.scores[node] ??= this.scoreOf(node)) - (used?.has(node) ? 2 : 0);
      if (score > highest) [best, highest] = [node, score];
    }
    return best;
  }

  /** The rule that takes away the last nodes. */
  private obstacleTo(group: Group, rules: readonly Rule[]): Obstacle {
    let nodes = this.start.openTo(group);
    let last = group.choice.obstacle;
    for (const [obstacle, allows] of rules) {
      if (nodes.length > 0) [nodes, last] = [nodes.filter(allows), obstacle];
    }
    return last;
  }

  /** How many pods of the topology group each domain has. */
  private census(topology: TopologyGroup, among?: ReadonlySet<Index>) {
    const domains = this.start.domainsOf(topology.key);
    const counts = new Map<string | undefined, number>();
    for (const node of this.membersOf(topology)) {
      const domain = domains[node];
      if (domain !== undefined && (!among || among.has(node)))
        counts.set(domain, (counts.get(domain) ?? 0) + 1);
    }
    return { domains, counts, around: (node: Index) => counts.get(domains[node]) ?? 0 };
  }

  private rulesFor(group: Group): Rule[] {
    const rules: Rule[] = [];
    for (const [resource, amount] of group.demands) {
      const free = this.freeOf(resource);
      rules.push([{ kind: 'room', resource, amount }, (node) => free(node) >= amount]);
    }
    for (const topology of group.avoids) {
      const { around } = this.census(topology);
      rules.push([{ kind: 'anti-affinity' }, (node) => around(node) === 0]);
    }
    for (const topology of group.joins) {
      const { domains, counts, around } = this.census(topology);
      // The first of some pods that want one another may go anywhere.
      const first = counts.size === 0 && topology.pods.has(group.pod);
      rules.push([
        { kind: 'affinity' },
        (it) => (first ? domains[it] !== undefined : around(it) > 0),
      ]);
    }
    for (const spread of group.spreads) {
      const { minDomains = 1, maxSkew, topology } = spread;
      const [among, present] = this.start.spreadOver(group, spread);
      const { domains, counts, around } = this.census(topology, among);
      const added = [...this.added].filter(
        (node) => among.has(node) && !present.has(domains[node]),
      );
      const all = present.size + new Set(added.map((node) => domains[node])).size;
      const least = all < minDomains || counts.size < all ? 0 : Math.min(...counts.values());
      const most = least + maxSkew - (topology.pods.has(group.pod) ? 1 : 0);
      rules.push([{ kind: 'spread' }, (node) => around(node) <= most]);
    }
    return rules;
  }
}
