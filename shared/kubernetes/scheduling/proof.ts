// What no scheduler could place, in any order. Every doubt is settled in the pods' favour.
import { cached } from '../../system/maps.js';
import { sumOf } from './demands.js';
import type { Crowd } from './neighbours.js';
import { isTask, mustLeave, type Pod } from '../api/objects.js';
import { groupsOf, roomOn } from './placement.js';
import type { Backdrop, Choice, Group, Obstacle, Scene, Site } from './placement.js';

/** A group with fewer places than pods, even if no other pod moved. */
export interface Stranded {
  group: Group;
  places: number;
  obstacle: Obstacle;
}

/** Groups that could each move, but that together need more than the sites open to them have. */
export interface Shortage {
  pods: Pod[];
  resource: string;
  needed: number;
  free: number;
}

/** How many of a group's pods one obstacle admits: on each site, and in all. */
interface Limit {
  obstacle: Obstacle;
  each: number[];
  most: number;
}

type Room = (site: Site, resource: string) => number;

const total = (numbers: readonly number[]) => numbers.reduce((sum, number) => sum + number, 0);

export function prove(
  scene: Scene,
  backdrop: Backdrop,
): { stranded: Stranded[]; shortage?: Shortage } {
  const groups = groupsOf(scene, backdrop);
  const firm = firmPods(scene, groups);
  const rooms = new Map([...firm].map(([site, pods]) => [site, roomOn(site, pods)]));
  const room: Room = (site, resource) => rooms.get(site)?.(resource) ?? 0;
  const settled = new Set(scene.sites.flatMap(({ pods }) => pods.filter(mustLeave)));
  const roaming = backdrop.pods.filter((pod) => !settled.has(pod));

  const barred = new Map<Crowd, Set<string | undefined>>();
  const isBarred = (site: Site, crowd: Crowd) => {
    const taken = cached(barred, crowd, () => {
      const holders = [...firm].filter(([, pods]) => pods.some((pod) => crowd.pods.has(pod)));
      const domains = holders.map(([holder]) => holder.valuesOf(crowd.key) ?? []);
      return new Set(domains.filter(({ length }) => length === 1).flat());
    });
    return !!site.valuesOf(crowd.key)?.every((value) => value !== undefined && taken.has(value));
  };
  const near = (choice: Choice, crowd: Crowd) => {
    if (roaming.some((pod) => crowd.pods.has(pod))) return choice;
    const domains = scene.sites
      .filter(({ pods }) => pods.some((pod) => crowd.pods.has(pod)))
      .map((site) => site.valuesOf(crowd.key));
    if (domains.includes(undefined)) return choice;
    const values = new Set(domains.flat());
    return choice.keep(
      { kind: 'affinity' },
      (site) => site.valuesOf(crowd.key)?.some((it) => it !== undefined && values.has(it)) ?? true,
    );
  };

  const stranded: Stranded[] = [];
  const movable = new Map<Group, readonly Site[]>();
  for (const group of groups) {
    const avoids = group.avoids.filter(({ doubtful }) => !doubtful);
    let roomy = group.joins.reduce(near, group.choice);
    for (const [resource, amount] of group.demands)
      roomy = roomy.keep({ kind: 'room', resource, amount }, (it) => room(it, resource) >= amount);
    const choice = roomy.keep(
      { kind: 'anti-affinity' },
      (site) => !avoids.some((crowd) => isBarred(site, crowd)),
    );
    const limit = choice.sites.length > 0 ? limitOf(group, choice.sites, avoids, room) : undefined;
    const { places = 0, obstacle = choice.obstacle } = limit ?? {};
    if (places < group.pods.length) stranded.push({ group, places, obstacle });
    else if (group.lasting) movable.set(group, choice.sites);
  }
  return { stranded, shortage: shortageAmong(movable, scene.sites, room) };
}

/** The pods that are sure to stay on each site: a Job may finish, and a lower priority be preempted. */
function firmPods({ sites }: Scene, groups: readonly Group[]): Map<Site, Pod[]> {
  const highest = new Map<Site, number>();
  for (const { pod, choice } of groups.filter(({ pod }) => pod.spec.preemptionPolicy !== 'Never')) {
    for (const site of choice.sites)
      highest.set(site, Math.max(highest.get(site) ?? -Infinity, pod.spec.priority ?? 0));
  }
  const isFirm = (pod: Pod, site: Site) =>
    !isTask(pod) && (pod.spec.priority ?? 0) >= (highest.get(site) ?? -Infinity);
  return new Map(sites.map((site) => [site, site.pods.filter((pod) => isFirm(pod, site))]));
}

/** The most pods of the group that these sites can hold, and what allows no more. */
function limitOf(group: Group, sites: readonly Site[], avoids: readonly Crowd[], room: Room) {
  const limits = [...group.demands].map(([resource, amount]): Limit => ({
    obstacle: { kind: 'room', resource, amount },
    each: sites.map((site) => Math.floor(room(site, resource) / amount)),
    most: Infinity,
  }));
  for (const { key } of avoids.filter((crowd) => group.pods.every((pod) => crowd.pods.has(pod)))) {
    // Pods that avoid one another get one place in each domain. Nodes without the label are in none.
    const domains = sites.map((site) => site.valuesOf(key) ?? [undefined]);
    const values = new Set(domains.flat());
    limits.push({
      obstacle: { kind: 'anti-affinity' },
      each: domains.map((possible) => (possible.includes(undefined) ? Infinity : 1)),
      most: values.has(undefined) ? Infinity : values.size,
    });
  }
  const alone = limits.map(({ each, most }) => Math.min(total(each), most));
  const tightest = Math.min(...alone);
  const together = sites.map((_, index) => Math.min(...limits.map(({ each }) => each[index] ?? 0)));
  return {
    places: Math.min(tightest, total(together)),
    obstacle: limits[alone.indexOf(tightest)]?.obstacle,
  };
}

/** Tries each group's sites, and then all, against the groups that can go nowhere else. */
function shortageAmong(
  movable: ReadonlyMap<Group, readonly Site[]>,
  sites: readonly Site[],
  room: Room,
): Shortage | undefined {
  const bits = new Map(sites.map((site, index) => [site, 1n << BigInt(index)]));
  const bitOf = (site: Site) => bits.get(site) ?? 0n;
  const confined = new Map<bigint, Group[]>();
  for (const [group, open] of movable) {
    const set = open.reduce((all, site) => all | bitOf(site), 0n);
    cached(confined, set, () => []).push(group);
  }
  const sets = [...confined.keys()];
  for (const set of [...sets, sets.reduce((all, one) => all | one, 0n)]) {
    const groups = [...confined].flatMap(([own, some]) => ((own | set) === set ? some : []));
    const within = sites.filter((site) => bitOf(site) & set);
    const demands = groups.flatMap(({ pods, demands }) => pods.map(() => demands));
    for (const [resource, needed] of sumOf(demands)) {
      const free = total(within.map((site) => room(site, resource)));
      if (needed <= free) continue;
      const pods = groups.flatMap(({ pods, demands }) => (demands.has(resource) ? pods : []));
      return { pods, resource, needed, free };
    }
  }
  return undefined;
}
