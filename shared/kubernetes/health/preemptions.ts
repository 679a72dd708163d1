import { cached } from '../../system/maps.js';
import { isLongRunning, isServing, priorityOf, workloadOf, type Pod } from '../api/objects.js';
import type { ReadinessTracker } from './readiness.js';

export const nodeOf = ({ spec, status }: Pod): string | undefined =>
  spec.nodeName ?? status?.nominatedNodeName;

/** Finds the services that moved pods have pushed off nodes which the change itself leaves alone. */
export class Preemptions {
  /** By node, the moved pod there that has the highest priority. */
  arrivals = new Map<string | undefined, Pod>();
  private readonly known = new Set<string>();
  private readonly servingOn = new Map<string | undefined, Pod[]>();
  private readonly readyBefore = new Map<string, number>();

  /** @param isEmptied Whether the change takes the node's pods anyway. */
  constructor(
    private readonly tracker: ReadinessTracker,
    isEmptied: (node: string | undefined) => boolean,
  ) {
    for (const pod of tracker.pods) {
      this.known.add(pod.metadata.uid);
      if (!isServing(pod) || !isLongRunning(pod)) continue;
      const workload = workloadOf(pod);
      this.readyBefore.set(workload, (this.readyBefore.get(workload) ?? 0) + 1);
      if (!isEmptied(nodeOf(pod))) cached(this.servingOn, nodeOf(pod), () => []).push(pod);
    }
  }

  /** The pods that a role without `watch` must keep an eye on. */
  concerns(pod: Pod): boolean {
    const arrival = this.arrivals.get(nodeOf(pod));
    return !!arrival && priorityOf(pod) < priorityOf(arrival);
  }

  /**
   * Each workload that lost a pod where a moved one of higher priority came, with that pod. The tracker
   * expects the Ready counts of those that are not among the moved ones.
   */
  find(moved: ReadonlySet<string>): { workload: string; by: Pod }[] {
    const { tracker } = this;
    const fresh = [...moved]
      .flatMap((workload) => tracker.podsOf(workload))
      .filter((pod) => nodeOf(pod) && !this.known.has(pod.metadata.uid))
      .sort((a, b) => priorityOf(a) - priorityOf(b));
    this.arrivals = new Map(fresh.map((pod) => [nodeOf(pod), pod]));
    return [...this.arrivals].flatMap(([node, by]) =>
      (this.servingOn.get(node) ?? []).flatMap((pod) => {
        if (priorityOf(pod) >= priorityOf(by)) return [];
        const workload = workloadOf(pod);
        const stays = ({ metadata }: Pod) =>
          metadata.uid === pod.metadata.uid && !metadata.deletionTimestamp;
        if (tracker.podsOf(workload).some(stays)) return [];
        if (!moved.has(workload)) tracker.expect(workload, this.readyBefore.get(workload));
        return { workload, by };
      }),
    );
  }
}
