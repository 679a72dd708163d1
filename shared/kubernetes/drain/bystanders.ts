import { cached, groupBy } from '../../system/maps.js';
import {
  isDaemon,
  isLongRunning,
  isServing,
  priorityOf,
  workloadOf,
  type Node,
  type Pod,
} from '../api/objects.js';
import type { DrainContext } from '../health/context.js';
import type { Scope } from './scope.js';

/** A DaemonSet's pod that is older was not broken by this change. */
const LONG_AGO_MS = 7 * 86_400_000;

const nodeOf = ({ spec, status }: Pod) => spec.nodeName ?? status?.nominatedNodeName;

/** What a drain can take down without evicting it: pods that moved ones preempt, and DaemonSets. */
export class Bystanders {
  private readonly known = new Set<string>();
  private readonly servingOn = new Map<string | undefined, Pod[]>();
  private readonly readyBefore = new Map<string, number>();
  /** The DaemonSets that were Ready on the cordoned nodes. */
  private readonly daemons = new Set<string>();
  private readonly pools: Map<string | undefined, string | undefined>;
  /** By node, the moved pod there that has the highest priority. */
  private arrivals = new Map<string | undefined, Pod>();

  constructor(
    private readonly context: DrainContext,
    private readonly scope: Scope,
    private readonly pool: string,
    nodes: Node[],
  ) {
    this.pools = new Map(nodes.map((node) => [node.metadata.name, context.poolOf(node)]));
    for (const pod of context.tracker.pods) {
      this.known.add(pod.metadata.uid);
      if (!isServing(pod)) continue;
      const workload = workloadOf(pod);
      this.readyBefore.set(workload, (this.readyBefore.get(workload) ?? 0) + 1);
      if (scope.closed.has(nodeOf(pod))) {
        if (isDaemon(pod)) this.daemons.add(workload);
      } else if (isLongRunning(pod)) cached(this.servingOn, nodeOf(pod), () => []).push(pod);
    }
  }

  /** The pods that a role without `watch` must keep an eye on. */
  concerns(pod: Pod): boolean {
    if (isDaemon(pod)) return !isServing(pod) && this.daemons.has(workloadOf(pod));
    const arrival = this.arrivals.get(nodeOf(pod));
    return !!arrival && priorityOf(pod) < priorityOf(arrival);
  }

  /** Has the drain follow each workload that lost a pod where a moved one of higher priority came. */
  followPreempted(): string[] {
    const { tracker, preemptors } = this.context;
    const carried = this.context.carriedBy(this.pool);
    const moved = [...carried]
      .flatMap((workload) => tracker.podsOf(workload))
      .filter((pod) => nodeOf(pod) && !this.known.has(pod.metadata.uid))
      .sort((a, b) => priorityOf(a) - priorityOf(b));
    this.arrivals = new Map(moved.map((pod) => [nodeOf(pod), pod]));
    const found: string[] = [];
    for (const [node, arrival] of this.arrivals) {
      for (const pod of this.servingOn.get(node) ?? []) {
        if (priorityOf(pod) >= priorityOf(arrival)) continue;
        const workload = workloadOf(pod);
        const stays = ({ metadata }: Pod) =>
          metadata.uid === pod.metadata.uid && !metadata.deletionTimestamp;
        if (tracker.podsOf(workload).some(stays)) continue;
        cached(preemptors, workload, () => new Set()).add(arrival.metadata.uid);
        if (carried.has(workload)) continue;
        carried.add(workload);
        tracker.expect(workload, this.readyBefore.get(workload));
        found.push(workload);
      }
    }
    return found;
  }

  /** The pods of each DaemonSet that has none Ready on a pool that takes over, or on any other node. */
  daemonsDown(): Pod[] {
    const { tracker, successors } = this.context;
    const poolOf = (pod: Pod) => this.pools.get(nodeOf(pod));
    const hosts = new Set([...this.arrivals.values()].map(poolOf));
    const isRecent = ({ metadata }: Pod) =>
      !(this.context.now() - Date.parse(metadata.creationTimestamp ?? '') > LONG_AGO_MS);
    const takesOver = (pod: Pod, pool = poolOf(pod)) =>
      !!pool && isRecent(pod) && (successors.has(pool) || hosts.has(pool));
    const elsewhere = tracker.pods.filter(
      (pod) =>
        isDaemon(pod) &&
        pod.spec.nodeName &&
        !pod.metadata.deletionTimestamp &&
        !this.scope.closed.has(pod.spec.nodeName) &&
        this.daemons.has(workloadOf(pod)),
    );
    const groups = groupBy(elsewhere, workloadOf).flatMap((pods) => [
      pods,
      ...groupBy(pods, poolOf).filter((inPool) => inPool.some((pod) => takesOver(pod))),
    ]);
    return [...new Set(groups.filter((pods) => !pods.some(isServing)).flat())];
  }
}
