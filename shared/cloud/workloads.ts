import type { Finding } from '../findings/finding.js';
import type { PoolDecision } from '../model/decision.js';
import type { ClusterFacts } from '../model/facts.js';
import type { LiveCluster } from '../model/live.js';
import type { Timeline } from '../model/timeline.js';

/** A plan, to be tried on the pods that run now. */
export interface RehearsalInput extends ClusterFacts {
  live: LiveCluster;
  pools: readonly PoolDecision[];
  timeline: Timeline;
  /** The deletions are only listed, so what would stop one is a warning. */
  listsDeletions: boolean;
}

/** The pods and nodes of one cluster. Methods throw `Failure`, and follow the `WorkloadPolicy`. */
export interface Workloads {
  /** What the plan means for the pods that it displaces, as findings. */
  rehearse(rehearsal: RehearsalInput): Promise<Finding[]>;
  /** Waits until the pool has that many nodes Ready and schedulable. */
  awaitReady(pool: string, nodes: number): Promise<void>;
  /**
   * Cordons the whole pool, and empties the named nodes or else all. It returns once the workloads
   * that they carried are Ready elsewhere and have stayed so through `soak-minutes`. After a
   * failure the cordons are still there, for `putBack` or `uncordon`.
   * @param warn Told of pods that were cut short, such as a Job that outlasted the time-out.
   */
  drain(pool: string, nodes?: readonly string[], warn?: (finding: Finding) => void): Promise<void>;
  /** Undoes a failed drain: uncordons the pool, and brings back the pods that are not Ready elsewhere. */
  putBack(pool: string): Promise<void>;
  /** Lifts our own cordons, and nobody else's. It works for a few seconds after the run is cancelled. */
  uncordon(pool: string): Promise<void>;
  /**
   * Waits for the workloads that an earlier run left short of Ready pods. Those of the given pool
   * are not waited for, since changing it again may be their cure.
   */
  awaitRecovery(pool?: string): Promise<void>;
  /**
   * Notes the Ready count of each workload on the pool, or else in the cluster. The function given
   * back waits until each has that count again and has kept it through `soak-minutes`.
   * @param expect With `all`, every pod that a workload has now must be Ready, even one that is not yet.
   */
  watch(pool?: string, expect?: 'as-now' | 'all'): Promise<() => Promise<void>>;
}
