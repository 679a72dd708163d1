// Pods that waited for room before the run start on its new nodes while the old ones still serve.
// Their workloads cannot keep that gain once the old nodes go, so no wait insists on it.
import { groupBy } from '../../system/maps.js';
import { isServing, lacksRoom, workloadOf, type Pod } from '../api/objects.js';

export class Backlog {
  private found?: Map<string, { ready: number; waiting: number }>;
  /** The counts from before an unfinished roll, whose extra nodes may have started such pods. */
  readonly beforeRoll = new Map<string, number>();

  /** Only the run's first look counts, as a pod that waits later may be one that we evicted. */
  note(pods: Pod[]): Pod[] {
    if (this.found) return pods;
    const crowded = new Set(pods.filter(lacksRoom).map(workloadOf));
    const members = crowded.size > 0 ? pods.filter((it) => crowded.has(workloadOf(it))) : [];
    this.found = new Map(
      groupBy(members, workloadOf).map((some) => [
        workloadOf(some[0]),
        { ready: some.filter(isServing).length, waiting: some.filter(lacksRoom).length },
      ]),
    );
    return pods;
  }

  /** How many of so many Ready pods the workload has only gained by extra nodes. */
  gainOf(workload: string, count: number): number {
    const { ready = count, waiting = 0 } = this.found?.get(workload) ?? {};
    const before = this.beforeRoll.get(workload) ?? count;
    return Math.max(0, Math.min(waiting, count - ready), count - before);
  }
}
