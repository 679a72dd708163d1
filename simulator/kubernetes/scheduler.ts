import { cached } from '../../shared/system/maps.js';
import { add, fitsIn } from './amounts.js';
import { Neighbours, type HostTest } from './neighbours.js';
import type { Host } from './nodes.js';
import type { Plane } from './plane.js';
import { isOver, type Life } from './pods.js';
import { HOSTNAME, isAmong, nodeTermsOf, tolerates, wantsNode } from './selectors.js';
import type { Node, PodSpec } from './types.js';

/** How many nodes of a group with room are compared for one pod. */
const NODES_COMPARED = 8;

/** Nodes that differ only in name, so that one look at a pod's selectors does for all of them. */
interface Group {
  pool: string;
  node: Node;
  /** By the number of pods that they have. */
  shelves: Set<Host>[];
  size: number;
  verdicts: WeakMap<PodSpec, boolean>;
}

const priorityOf = ({ spec }: Life) => spec.priority ?? 0;
const isDaemon = ({ workload }: Life) => Number(workload.object.kind === 'DaemonSet');

const namesNodes = (spec: PodSpec) =>
  HOSTNAME in (spec.nodeSelector ?? {}) ||
  !!nodeTermsOf(spec)?.nodeSelectorTerms.some(
    (term) => term.matchFields ?? term.matchExpressions?.some(({ key }) => key === HOSTNAME),
  );

/** Puts each pod on the node that has fewest of its siblings, and then fewest pods. */
export class Scheduler {
  /** Pods for which there was no place. */
  readonly waiting = new Set<Life>();
  private readonly fresh = new Set<Life>();
  private readonly groups = new Map<string, Group>();
  private readonly filed = new Map<Host, { key: string; group: Group; shelf: Set<Host> }>();
  private readonly neighbours: Neighbours;
  private mayHaveRoom = false;
  private lowestPriority = Infinity;

  constructor(private readonly plane: Plane) {
    this.neighbours = new Neighbours(plane);
  }

  enqueue(life: Life): void {
    if (!life.spec.schedulingGates?.length) this.fresh.add(life);
  }

  reconsider(): void {
    this.mayHaveRoom = true;
  }

  file(host: Host): void {
    this.unfile(host);
    const { metadata, spec } = host.object;
    const key = JSON.stringify([host.pool, { ...metadata.labels, [HOSTNAME]: '' }, spec.taints]);
    const empty = { pool: host.pool, node: host.object, shelves: [], size: 0 };
    const group: Group = this.groups.get(key) ?? { ...empty, verdicts: new WeakMap() };
    group.size++;
    this.groups.set(key, group);
    this.filed.set(host, { key, group, shelf: new Set() });
    this.shelve(host);
    this.reconsider();
  }

  unfile(host: Host): void {
    const place = this.filed.get(host);
    if (!place) return;
    place.shelf.delete(host);
    if (--place.group.size === 0) this.groups.delete(place.key);
    this.filed.delete(host);
    this.reconsider();
  }

  arrived(life: Life, host: Host): void {
    this.lowestPriority = Math.min(this.lowestPriority, priorityOf(life));
    this.waiting.delete(life);
    this.neighbours.arrived(life);
    this.shelve(host);
    // An arrival can satisfy another pod's affinity or spread.
    this.reconsider();
  }

  left(life: Life): void {
    this.fresh.delete(life);
    this.waiting.delete(life);
    if (!life.host) return;
    this.neighbours.left(life);
    this.shelve(life.host);
    this.reconsider();
  }

  place(): void {
    const { pods } = this.plane;
    const queue = [...(this.mayHaveRoom ? this.waiting : []), ...this.fresh];
    this.fresh.clear();
    this.mayHaveRoom = false;
    queue.sort((a, b) => isDaemon(b) - isDaemon(a) || priorityOf(b) - priorityOf(a));
    const hopeless = new Set<PodSpec>();
    const reasons = new Map<PodSpec, string>();
    for (const life of queue) {
      const host = hopeless.has(life.spec) ? undefined : this.hostFor(life);
      if (host) pods.start(life, host);
      else {
        hopeless.add(life.spec);
        if (!this.waiting.has(life) && !life.spec.nodeName)
          pods.markUnschedulable(
            life,
            cached(reasons, life.spec, () => this.shortageFor(life)),
          );
        this.waiting.add(life);
      }
    }
  }

  /** What the scheduler says of the nodes that would take the pod if they had room. */
  private shortageFor(life: Life): string {
    const open = [...this.filed.keys()].filter(this.testFor(life, []));
    const full = open.filter(this.testFor(life)).length;
    if (full > 0) return `: ${full} Insufficient cpu`;
    return open.length > 0 ? `: ${open.length} node(s) exceed max volume count` : '';
  }

  /** Everything but room. */
  testFor(life: Life, disks?: string[]): HostTest {
    const { spec } = life;
    const particular = this.particularTest(life, disks);
    return (host) =>
      wantsNode(spec, host.object) && tolerates(spec, host.object) && particular(host);
  }

  /** The rules whose verdict can differ between the nodes of a group. */
  private particularTest(life: Life, disks = this.plane.volumes.disksOf(life)): HostTest {
    const { spec } = life;
    const tests = spec.nodeName ? [] : this.neighbours.testsFor(life);
    if (namesNodes(spec)) tests.push((host) => wantsNode(spec, host.object));
    for (const places of this.plane.volumes.reachOf(life))
      tests.push((host) => places.some((terms) => isAmong(terms, host.object)));
    if (disks.length > 0) tests.push((host) => this.plane.volumes.canAttach(disks, host));
    return (host) => tests.every((test) => test(host));
  }

  private hostFor(life: Life): Host | undefined {
    const { spec, pin } = life;
    if (pin) {
      const host = this.plane.nodes.byName.get(pin);
      if (!host || !this.testFor(life)(host)) return undefined;
      return fitsIn(host.free, life.demand) ? host : this.preempt(life, [host]);
    }
    const groups = [...this.groups.values()].filter(({ node, verdicts }) => {
      if (!verdicts.has(spec))
        verdicts.set(spec, tolerates(spec, node) && (namesNodes(spec) || wantsNode(spec, node)));
      return verdicts.get(spec);
    });
    const test = this.particularTest(life);
    const preferred = groups.filter(({ pool }) => pool === this.plane.seeding?.pool);
    const found = this.emptiest(life, preferred, test) ?? this.emptiest(life, groups, test);
    if (found || priorityOf(life) <= this.lowestPriority) return found;
    const hosts = groups.flatMap(({ shelves }) => shelves.flatMap((shelf) => [...shelf]));
    return this.preempt(life, hosts.filter(test));
  }

  private emptiest(life: Life, groups: Group[], test: HostTest): Host | undefined {
    let best: { host: Host; siblings: number } | undefined;
    const search = ({ shelves }: Group) => {
      let compared = 0;
      for (const shelf of shelves) {
        for (const host of shelf ?? []) {
          if (best?.siblings === 0 && host.lives.size >= best.host.lives.size) return;
          if (!fitsIn(host.free, life.demand) || !test(host)) continue;
          let siblings = 0;
          for (const other of host.lives) if (other.workload === life.workload) siblings++;
          if (!best || (siblings - best.siblings || host.lives.size - best.host.lives.size) < 0)
            best = { host, siblings };
          if (++compared === NODES_COMPARED) return;
        }
      }
    };
    groups.forEach(search);
    return best?.host;
  }

  /** Makes room on the node where the fewest pods of lower priority must go. */
  private preempt(life: Life, hosts: Host[]): Host | undefined {
    if (life.spec.preemptionPolicy === 'Never' || life.spec.nodeName) return undefined;
    let best: { host: Host; victims: Life[] } | undefined;
    for (const host of hosts) {
      const lower = [...host.lives]
        .filter((other) => !isOver(other) && priorityOf(other) < priorityOf(life))
        .sort((a, b) => priorityOf(b) - priorityOf(a));
      const free = lower.reduce((total, other) => add(total, other.demand), { ...host.free });
      if (!fitsIn(free, life.demand)) continue;
      const victims = lower.filter(({ demand }) => {
        const mayStay = fitsIn(add(free, demand, -1), life.demand);
        if (!mayStay) add(free, demand);
        return !mayStay;
      });
      if (!best || victims.length < best.victims.length) best = { host, victims };
    }
    for (const victim of best?.victims ?? []) this.plane.pods.stop(victim, 'preempted', 0);
    return best?.host;
  }

  private shelve(host: Host): void {
    const place = this.filed.get(host);
    if (!place) return;
    place.shelf.delete(host);
    place.shelf = (place.group.shelves[host.lives.size] ??= new Set()).add(host);
  }
}
