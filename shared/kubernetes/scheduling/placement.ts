// What the two ways of placing pods share: proof.ts finds what is certain, and trial.ts what is likely.
import { cached, groupBy } from '../../system/maps.js';
import { demandsOf, isPort, ONE, sumOf, type Amounts } from './demands.js';
import { hardSpreadsOf, neighboursAmong, type Crowd, type Neighbours } from './neighbours.js';
import { isServing, isTask, workloadOf, type NodeSelector, type Pod } from '../api/objects.js';
import { allows, nodeAffinityOf, selects, toleratesAll, type Candidate } from '../api/selectors.js';

/** A node that is there, or will or can be. */
export interface Site extends Candidate {
  /** Infinity when it is not known. */
  allocatable(resource: string): number;
  /** Those that stay on it. */
  pods: readonly Pod[];
  /** `spare`: an autoscaler adds it when it must. `leaving`: it takes no pod, but counts in a spread. */
  role?: 'spare' | 'leaving';
}

/** The cluster at one moment of a plan. */
export interface Scene {
  sites: readonly Site[];
  /** The pods that have lost their node, and that a controller makes anew. */
  moving: readonly Pod[];
}

/** What stays the same from scene to scene. */
export interface Backdrop {
  pods: readonly Pod[];
  /** Where the volume of each claim can be attached, by `namespace/name`. */
  volumes: ReadonlyMap<string, NodeSelector | undefined>;
}

export type Obstacle =
  | { kind: 'labels' | 'taints' | 'volume' | 'affinity' | 'anti-affinity' | 'spread' }
  | { kind: 'room'; resource: string; amount: number };

/** Moving pods of one workload that the scheduler cannot tell apart. */
export interface Group extends Neighbours {
  pod: Pod;
  pods: Pod[];
  demands: Amounts;
  /** They are Ready, will not finish by themselves, and follow the rules that we know. */
  lasting: boolean;
  /** What their own spec allows, whatever other pods do. Groups that ask alike share one. */
  choice: Choice;
}

/** The sites that are still possible, and what ruled out the last ones. */
export class Choice {
  constructor(
    readonly sites: readonly Site[],
    readonly obstacle: Obstacle = { kind: 'labels' },
  ) {}

  keep(obstacle: Obstacle, test: (site: Site) => boolean): Choice {
    return this.sites.length === 0 ? this : new Choice(this.sites.filter(test), obstacle);
  }
}

export const claimsOf = ({ metadata, spec }: Pod): string[] =>
  spec.volumes?.flatMap(({ persistentVolumeClaim: claim }) =>
    claim ? `${metadata.namespace}/${claim.claimName}` : [],
  ) ?? [];

/** What the site has free beside these pods. */
export function roomOn(site: Site, pods: readonly Pod[]): (resource: string) => number {
  const used = sumOf(pods.map(demandsOf));
  return (resource) =>
    Math.max(0, (isPort(resource) ? ONE : site.allocatable(resource)) - (used.get(resource) ?? 0));
}

/** The scheduler passes over a node that lacks a label by which the pod is to be spread. */
export function hasSpreadKeys(pod: Pod, site: Site): boolean {
  return hardSpreadsOf(pod).every(
    ({ topologyKey }) => site.valuesOf(topologyKey)?.some((value) => value !== undefined) ?? true,
  );
}

const isLasting = (pod: Pod) =>
  isServing(pod) &&
  !isTask(pod) &&
  (pod.spec.schedulerName ?? 'default-scheduler') === 'default-scheduler';

/** What of a pod's spec and surroundings bears on its placing. It is the same in every scene. */
function readerOf({ pods, volumes }: Backdrop) {
  const neighboursOf = neighboursAmong(pods);
  const read = (pod: Pod) => {
    const { nodeSelector, affinity, tolerations, topologySpreadConstraints, priority } = pod.spec;
    const attached = claimsOf(pod).flatMap((claim) => volumes.get(claim) ?? []);
    const keys = hardSpreadsOf(pod).map(({ topologyKey }) => topologyKey);
    const where = JSON.stringify([nodeSelector, nodeAffinityOf(pod), tolerations, keys, attached]);
    const rest = [affinity, topologySpreadConstraints, priority, [...demandsOf(pod)]];
    const kind = JSON.stringify([workloadOf(pod), isLasting(pod), where, rest]);
    return { attached, where, kind, neighbours: neighboursOf(pod) };
  };
  const known = new Map<Pod, ReturnType<typeof read>>();
  return (pod: Pod) => cached(known, pod, () => read(pod));
}

const readers = new WeakMap<Backdrop, ReturnType<typeof readerOf>>();

export function groupsOf({ sites, moving }: Scene, backdrop: Backdrop): Group[] {
  const read = cached(readers, backdrop, () => readerOf(backdrop));
  const open = new Choice(sites.filter(({ role }) => role !== 'leaving'));
  const choices = new Map<string, Choice>();
  return groupBy(moving, (pod) => read(pod).kind).map((pods) => {
    const [pod] = pods;
    const { attached, where, neighbours } = read(pod);
    const choice = cached(choices, where, () =>
      open
        .keep({ kind: 'labels' }, (site) => selects(pod, site) && hasSpreadKeys(pod, site))
        .keep({ kind: 'taints' }, (site) => toleratesAll(pod, site))
        .keep({ kind: 'volume' }, (site) => attached.every((volume) => allows(volume, site))),
    );
    return { pod, pods, demands: demandsOf(pod), lasting: isLasting(pod), choice, ...neighbours };
  });
}

/** Pods that run where the scheduler would no longer put them. Its rules hold only as it places one. */
export function misplacedAmong(sites: readonly Site[]): Pod[] {
  const all = sites.flatMap((site) => site.pods.map((pod) => ({ site, pod })));
  const neighboursOf = neighboursAmong(all.map(({ pod }) => pod));
  const members = new Map<Crowd, typeof all>();
  const domainOf = (site: Site, { key }: Crowd) => site.valuesOf(key)?.[0];
  return sites.flatMap((site) => {
    const used = [...sumOf(site.pods.map(demandsOf))];
    const room = roomOn(site, []);
    if (used.some(([resource, amount]) => amount > room(resource))) return site.pods;
    return site.pods.filter((pod) => {
      const isNear = (crowd: Crowd) =>
        cached(members, crowd, () => all.filter((it) => crowd.pods.has(it.pod))).some(
          (it) => it.pod !== pod && domainOf(it.site, crowd) === domainOf(site, crowd),
        );
      const { avoids, joins } = neighboursOf(pod);
      const allowed = selects(pod, site) && hasSpreadKeys(pod, site) && toleratesAll(pod, site);
      return !allowed || avoids.some(isNear) || !joins.every(isNear);
    });
  });
}
