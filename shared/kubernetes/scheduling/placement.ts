// What the two ways of placing pods share: proof.ts finds what is certain, and trial.ts what is likely.
import { cached, groupBy } from '../../system/maps.js';
import { demandsOf, isPort, ONE, sumOf, type Amounts } from './demands.js';
import {
  hardSpreadsOf,
  neighboursAmong,
  type TopologyGroup,
  type Neighbours,
} from './neighbours.js';
import {
  runsToCompletion,
  workloadOf,
  type NodeSelector,
  type Pod,
  type Taint,
} from '../api/objects.js';
import { allows, nodeAffinityOf, selects, toleratesAll, type Candidate } from '../api/selectors.js';

export const CORDON: Taint = { key: 'node.kubernetes.io/unschedulable', effect: 'NoSchedule' };

/** A node that is there, or will or can be. */
export interface SimulatedNode extends Candidate {
  /** Infinity when it is not known. */
  allocatable(resource: string): number;
  /** Those that stay on it. */
  pods: readonly Pod[];
  /** `spare`: an autoscaler adds it when it must. `leaving`: it takes no pod, but counts in a spread. */
  role?: 'spare' | 'leaving';
}

/** The cluster at one moment of a plan. */
export interface Snapshot {
  nodes: readonly SimulatedNode[];
  /** The pods that have lost their node, and that a controller makes anew. */
  moving: readonly Pod[];
}

/** What stays the same from snapshot to snapshot. */
export interface ClusterPods {
  pods: readonly Pod[];
  /** Where the volume of each claim can be attached, by `namespace/name`. */
  volumes: ReadonlyMap<string, NodeSelector | undefined>;
  isFailing(pod: Pod): boolean;
}

export type Obstacle =
  | { kind: 'labels' | 'taints' | 'volume' | 'affinity' | 'anti-affinity' | 'spread' }
  | { kind: 'room'; resource: string; amount: number };

/** Moving pods of one workload that the scheduler cannot tell apart. */
export interface Group extends Neighbours {
  pod: Pod;
  pods: Pod[];
  demands: Amounts;
  /** They were not failing anyway, will not finish by themselves, and follow the rules that we know. */
  lasting: boolean;
  /** What their own spec allows, whatever other pods do. Groups that ask alike share one. */
  choice: Choice;
}

/** The nodes that are still possible, and what ruled out the last ones. */
export class Choice {
  constructor(
    readonly nodes: readonly SimulatedNode[],
    readonly obstacle: Obstacle = { kind: 'labels' },
  ) {}

  keep(obstacle: Obstacle, test: (node: SimulatedNode) => boolean): Choice {
    return this.nodes.length === 0 ? this : new Choice(this.nodes.filter(test), obstacle);
  }
}

export const claimsOf = ({ metadata, spec }: Pod): string[] =>
  spec.volumes?.flatMap(({ persistentVolumeClaim: claim }) =>
    claim ? `${metadata.namespace}/${claim.claimName}` : [],
  ) ?? [];

/** What the node has free beside these pods. */
export function roomOn(node: SimulatedNode, pods: readonly Pod[]): (resource: string) => number {
  const used = sumOf(pods.map(demandsOf));
  return (resource) =>
    Math.max(0, (isPort(resource) ? ONE : node.allocatable(resource)) - (used.get(resource) ?? 0));
}

/** The scheduler passes over a node that lacks a label by which the pod is to be spread. */
export function hasSpreadKeys(pod: Pod, node: SimulatedNode): boolean {
  return hardSpreadsOf(pod).every(
    ({ topologyKey }) => node.valuesOf(topologyKey)?.some((value) => value !== undefined) ?? true,
  );
}

export const isLasting = (pod: Pod, clusterPods: ClusterPods): boolean =>
  !clusterPods.isFailing(pod) &&
  !runsToCompletion(pod) &&
  (pod.spec.schedulerName ?? 'default-scheduler') === 'default-scheduler';

/** What of a pod's spec and surroundings bears on its placing. It is the same in every snapshot. */
function readerOf(clusterPods: ClusterPods) {
  const { pods, volumes } = clusterPods;
  const neighboursOf = neighboursAmong(pods);
  const read = (pod: Pod) => {
    const { nodeSelector, affinity, tolerations, topologySpreadConstraints, priority } = pod.spec;
    const attached = claimsOf(pod).flatMap((claim) => volumes.get(claim) ?? []);
    const keys = hardSpreadsOf(pod).map(({ topologyKey }) => topologyKey);
    const where = JSON.stringify([nodeSelector, nodeAffinityOf(pod), tolerations, keys, attached]);
    const rest = [affinity, topologySpreadConstraints, priority, [...demandsOf(pod)]];
    const kind = JSON.stringify([workloadOf(pod), isLasting(pod, clusterPods), where, rest]);
    return { attached, where, kind, neighbours: neighboursOf(pod) };
  };
  const known = new Map<Pod, ReturnType<typeof read>>();
  return (pod: Pod) => cached(known, pod, () => read(pod));
}

const readers = new WeakMap<ClusterPods, ReturnType<typeof readerOf>>();

export function groupsOf({ nodes, moving }: Snapshot, clusterPods: ClusterPods): Group[] {
  const read = cached(readers, clusterPods, () => readerOf(clusterPods));
  const open = new Choice(nodes.filter(({ role }) => role !== 'leaving'));
  const choices = new Map<string, Choice>();
  return groupBy(moving, (pod) => read(pod).kind).map((pods) => {
    const [pod] = pods;
    const { attached, where, neighbours } = read(pod);
    const choice = cached(choices, where, () =>
      open
        .keep({ kind: 'labels' }, (node) => selects(pod, node) && hasSpreadKeys(pod, node))
        .keep({ kind: 'taints' }, (node) => toleratesAll(pod, node))
        .keep({ kind: 'volume' }, (node) => attached.every((volume) => allows(volume, node))),
    );
    return {
      pod,
      pods,
      demands: demandsOf(pod),
      lasting: isLasting(pod, clusterPods),
      choice,
      ...neighbours,
    };
  });
}

/** Pods that run where the scheduler would no longer put them. Its rules hold only as it places one. */
export function misplacedAmong(nodes: readonly SimulatedNode[]): Pod[] {
  const all = nodes.flatMap((node) => node.pods.map((pod) => ({ node, pod })));
  const neighboursOf = neighboursAmong(all.map(({ pod }) => pod));
  const members = new Map<TopologyGroup, typeof all>();
  const domainOf = (node: SimulatedNode, { key }: TopologyGroup) => node.valuesOf(key)?.[0];
  return nodes.flatMap((node) => {
    const used = [...sumOf(node.pods.map(demandsOf))];
    const room = roomOn(node, []);
    if (used.some(([resource, amount]) => amount > room(resource))) return node.pods;
    return node.pods.filter((pod) => {
      const isNear = (topology: TopologyGroup) =>
        cached(members, topology, () => all.filter((it) => topology.pods.has(it.pod))).some(
          (it) => it.pod !== pod && domainOf(it.node, topology) === domainOf(node, topology),
        );
      const { avoids, joins } = neighboursOf(pod);
      const allowed = selects(pod, node) && hasSpreadKeys(pod, node) && toleratesAll(pod, node);
      return !allowed || avoids.some(isNear) || !joins.every(isNear);
    });
  });
}
