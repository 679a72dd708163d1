import { cached, groupBy } from '../../system/maps.js';
import { isDaemon, isServing, workloadOf, type Node, type Pod } from '../api/objects.js';
import type { DrainContext } from '../health/context.js';
import { nodeOf, Preemptions } from '../health/preemptions.js';
import type { Scope } from './scope.js';

/** A DaemonSet's pod that is older was not broken by this change. */
const LONG_AGO_MS = 7 * 86_400_000;

/** What a drain can take down without evicting it: pods that moved ones preempt, and DaemonSets. */
export class Bystanders {
  private readonly preemptions: Preemptions;
  /** The DaemonSets that were Ready on the cordoned nodes. */
  private readonly daemons: Set<string>;
  private readonly pools: Map<string | undefined, string | undefined>;

  constructor(
    private readonly context: DrainContext,
    private readonly scope: Scope,
    private readonly pool: string,
    nodes: Node[],
  ) {
    const { tracker } = context;
    this.pools = new Map(nodes.map((node) => [node.metadata.name, context.poolOf(node)]));
    this.preemptions = new Preemptions(tracker, (node) => scope.closed.has(node));
    const served = (pod: Pod) => isDaemon(pod) && isServing(pod) && scope.closed.has(nodeOf(pod));
    this.daemons = new Set(tracker.pods.filter(served).map(workloadOf));
  }

  /** The pods that a role without `watch` must keep an eye on. */
  concerns(pod: Pod): boolean {
    return isDaemon(pod)
      ? !isServing(pod) && this.daemons.has(workloadOf(pod))
      : this.preemptions.concerns(pod);
  }

  /** Has the drain follow the workloads that moved pods have preempted, and gives those that are new to it. */
  followPreempted(): string[] {
    const carried = this.context.carriedBy(this.pool);
    return this.preemptions.find(carried).flatMap(({ workload, by }) => {
      cached(this.context.preemptors, workload, () => new Set()).add(by.metadata.uid);
      if (carried.has(workload)) return [];
      carried.add(workload);
      return workload;
    });
  }

  /** The pods of each DaemonSet that has none Ready on a pool that takes over, or on any other node. */
  daemonsDown(): Pod[] {
    const { tracker, successors } = this.context;
    const poolOf = (pod: Pod) => this.pools.get(nodeOf(pod));
    const hosts = new Set([...this.preemptions.arrivals.values()].map(poolOf));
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
