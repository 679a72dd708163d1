// Plays the scheduler. Which pod is left over depends on the order of arrival, so several are tried.
import { cached } from '../../system/maps.js';
import type { Crowd, Neighbours } from './neighbours.js';
import type { Pod } from '../api/objects.js';
import { groupsOf, hasSpreadKeys, roomOn } from './placement.js';
import type { Backdrop, Choice, Group, Obstacle, Scene, Site } from './placement.js';
import { selects, toleratesAll } from '../api/selectors.js';

const MOST_TRIALS = 24;
/** Pods times sites, over all the trials of a plan. It bounds the time that a large cluster takes. */
const EFFORT = 2_000_000;

type Spread = Neighbours['spreads'][number];
/** A site's place in the scene's list, by which the arrays here are indexed. */
type Index = number;
type Rule = [obstacle: Obstacle, allows: (site: Index) => boolean];

/**
 * The groups of which some trial left a pod over, and why.
 * @param scenes How many share the effort.
 */
export function tryPlacing(scene: Scene, backdrop: Backdrop, scenes: number): Map<Group, Obstacle> {
  const size = ({ demands }: Group) => demands.get('cpu') ?? 0;
  const groups = groupsOf(scene, backdrop).sort((a, b) => size(a) - size(b));
  const start = new Start(scene.sites, groups);
  const affordable = Math.floor(EFFORT / scenes / (scene.moving.length * scene.sites.length + 1));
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

/** What is the same in every trial. */
class Start {
  /** The crowds that each moving pod is counted in. */
  readonly crowdsOf = new Map<Pod, Crowd[]>();
  /** A site for each pod of the crowd that stays. */
  readonly members = new Map<Crowd, Index[]>();
  private readonly rooms: ((resource: string) => number)[];
  private readonly free = new Map<string, number[]>();
  private readonly sizes = new Map<string, number[]>();
  private readonly domains = new Map<string, (string | undefined)[]>();
  private readonly open = new Map<Choice, Index[]>();
  private readonly spreads = new Map<Choice, Map<string, [Set<Index>, Set<string | undefined>]>>();

  constructor(
    readonly sites: readonly Site[],
    groups: readonly Group[],
  ) {
    this.rooms = sites.map((site) => roomOn(site, site.pods));
    const homes = new Map<Pod, Index[]>();
    for (const [index, { pods }] of sites.entries())
      for (const pod of pods) cached(homes, pod, () => []).push(index);
    const crowds = groups.flatMap((it) => [
      ...it.avoids,
      ...it.joins,
      ...it.spreads.map(({ crowd }) => crowd),
    ]);
    for (const crowd of new Set(crowds)) {
      this.members.set(
        crowd,
        [...crowd.pods].flatMap((pod) => homes.get(pod) ?? []),
      );
      for (const pod of crowd.pods) cached(this.crowdsOf, pod, () => []).push(crowd);
    }
  }

  freeOf(resource: string): number[] {
    return cached(this.free, resource, () => this.rooms.map((room) => room(resource)));
  }

  allocatable(resource: string): number[] {
    return cached(this.sizes, resource, () => this.sites.map((it) => it.allocatable(resource)));
  }

  /** Sites whose value cannot be foreseen are taken to share one. */
  domainsOf(key: string): (string | undefined)[] {
    return cached(this.domains, key, () => this.sites.map((it) => (it.valuesOf(key) ?? ['?'])[0]));
  }

  openTo({ choice }: Group): Index[] {
    return cached(this.open, choice, () => {
      const open = new Set(choice.sites);
      return this.sites.flatMap((site, index) => (open.has(site) ? index : []));
    });
  }

  /** The sites that count in a spread, and the domains of those that exist from the start. */
  spreadOver({ pod, choice }: Group, spread: Spread): [Set<Index>, Set<string | undefined>] {
    const { topologyKey, nodeAffinityPolicy, nodeTaintsPolicy } = spread;
    const known = cached(this.spreads, choice, () => new Map());
    return cached(known, [topologyKey, nodeAffinityPolicy, nodeTaintsPolicy].join(), () => {
      const counts = (site: Site) =>
        hasSpreadKeys(pod, site) &&
        (nodeAffinityPolicy === 'Ignore' || selects(pod, site)) &&
        (nodeTaintsPolicy !== 'Honor' || toleratesAll(pod, site));
      const among = this.sites.flatMap((site, index) => (counts(site) ? index : []));
      const present = among.filter((index) => this.sites[index]?.role !== 'spare');
      return [new Set(among), new Set(present.map((index) => this.domainsOf(topologyKey)[index]))];
    });
  }
}

class Trial {
  private readonly free = new Map<string, number[]>();
  private readonly members = new Map<Crowd, Index[]>();
  /** The spare sites that have been given a pod. */
  private readonly added = new Set<Index>();
  /** The emptier, the higher, as the scheduler prefers. A spare site is added only when no other will do. */
  private readonly scores: number[];

  /** @param scatters Keeps a workload's pods apart before all else, as soft rules often do. */
  constructor(
    private readonly start: Start,
    private readonly scatters: boolean,
  ) {
    this.scores = start.sites.map(({ role }, site) => (role === 'spare' ? -9 : this.scoreOf(site)));
  }

  /** A pod that found no place is tried again, since it may have waited for one that came later. */
  run(queue: readonly Group[]): Map<Group, Obstacle> {
    const homes = new Map(queue.map((group) => [group, [] as Index[]]));
    const stuck = new Map<Group, Obstacle>();
    for (let progress = true; progress;) {
      progress = false;
      stuck.clear();
      for (const [group, placed] of homes) {
        while (placed.length < group.pods.length && !stuck.has(group)) {
          const rules = this.rulesFor(group);
          const site = this.best(group, rules, placed);
          if (site === undefined) stuck.set(group, this.obstacleTo(group, rules));
          else this.put(group, site, placed);
          progress ||= site !== undefined;
        }
      }
    }
    return stuck;
  }

  private freeOf(resource: string): number[] {
    return cached(this.free, resource, () => [...this.start.freeOf(resource)]);
  }

  private membersOf(crowd: Crowd): Index[] {
    return cached(this.members, crowd, () => [...(this.start.members.get(crowd) ?? [])]);
  }

  private scoreOf(site: Index): number {
    const share = (resource: string) => {
      const part =
        (this.freeOf(resource)[site] ?? 0) / (this.start.allocatable(resource)[site] ?? 0);
      return Number.isNaN(part) ? 1 : part;
    };
    return share('cpu') + share('memory');
  }

  private put({ pod, demands }: Group, site: Index, placed: Index[]): void {
    placed.push(site);
    for (const [resource, amount] of demands) {
      const free = this.freeOf(resource);
      free[site] = (free[site] ?? 0) - amount;
    }
    for (const crowd of this.start.crowdsOf.get(pod) ?? []) this.membersOf(crowd).push(site);
    if (this.start.sites[site]?.role === 'spare') this.added.add(site);
    this.scores[site] = this.scoreOf(site);
  }

  private best(group: Group, rules: readonly Rule[], placed: readonly Index[]): Index | undefined {
    const used = this.scatters ? new Set(placed) : undefined;
    let best: Index | undefined;
    let highest = -Infinity;
    for (const site of this.start.openTo(group)) {
      const score = (this.scores[site] ?? 0) - (used?.has(site) ? 2 : 0);
      if (score <= highest || !rules.every((rule) => rule[1](site))) continue;
      best = site;
      highest = score;
    }
    return best;
  }

  /** The rule that takes away the last sites. */
  private obstacleTo(group: Group, rules: readonly Rule[]): Obstacle {
    let sites = this.start.openTo(group);
    let last = group.choice.obstacle;
    for (const [obstacle, allows] of rules) {
      if (sites.length > 0) [sites, last] = [sites.filter(allows), obstacle];
    }
    return last;
  }

  /** How many of the crowd each domain has. */
  private census(crowd: Crowd, among?: ReadonlySet<Index>) {
    const domains = this.start.domainsOf(crowd.key);
    const counts = new Map<string | undefined, number>();
    for (const site of this.membersOf(crowd)) {
      const domain = domains[site];
      if (domain !== undefined && (!among || among.has(site)))
        counts.set(domain, (counts.get(domain) ?? 0) + 1);
    }
    return { domains, counts, around: (site: Index) => counts.get(domains[site]) ?? 0 };
  }

  private rulesFor(group: Group): Rule[] {
    const rules: Rule[] = [];
    for (const [resource, amount] of group.demands) {
      const free = this.freeOf(resource);
      rules.push([{ kind: 'room', resource, amount }, (site) => (free[site] ?? 0) >= amount]);
    }
    for (const crowd of group.avoids) {
      const { around } = this.census(crowd);
      rules.push([{ kind: 'anti-affinity' }, (site) => around(site) === 0]);
    }
    for (const crowd of group.joins) {
      const { domains, counts, around } = this.census(crowd);
      // The first of some pods that want one another may go anywhere.
      const first = counts.size === 0 && crowd.pods.has(group.pod);
      rules.push([
        { kind: 'affinity' },
        (it) => (first ? domains[it] !== undefined : around(it) > 0),
      ]);
    }
    for (const spread of group.spreads) {
      const { minDomains = 1, maxSkew, crowd } = spread;
      const [among, present] = this.start.spreadOver(group, spread);
      const { domains, counts, around } = this.census(crowd, among);
      const added = [...this.added].filter(
        (site) => among.has(site) && !present.has(domains[site]),
      );
      const all = present.size + new Set(added.map((site) => domains[site])).size;
      const least = all < minDomains || counts.size < all ? 0 : Math.min(...counts.values());
      const most = least + maxSkew - (crowd.pods.has(group.pod) ? 1 : 0);
      rules.push([{ kind: 'spread' }, (site) => around(site) <= most]);
    }
    return rules;
  }
}
