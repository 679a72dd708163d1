import type { Finding } from '../findings/finding.js';
import type { PoolDecision } from '../model/decision.js';
import type { ClusterFacts } from '../model/facts.js';
import type { LiveCluster, LivePool } from '../model/live.js';
import type { Timeline } from '../model/timeline.js';

/** A plan, to be tried on the pods that run now. */
export interface RehearsalInput extends ClusterFacts {
  live: LiveCluster;
  pools: readonly PoolDecision[];
  timeline: Timeline;
  /** The deletions are only listed, so what would stop one is a warning. */
  listsDeletions: boolean;
}

/** What a plan means for the pods that it displaces. */
export interface Rehearsed {
  findings: Finding[];
  /** By the name of each pool that the timeline touches. */
  nodes: ReadonlyMap<string, PoolNodes>;
}

export interface PoolNodes {
  /** The pool's nodes in Kubernetes. */
  present: string[];
  /** The nodes to drain first, where a scale-in, a stop or a taint must not be left to the service. */
  ownDrain?: string[];
}

export interface DrainOrder {
  pool: string;
  /** The machines to empty. By default all, with any that join meanwhile. */
  nodes?: readonly string[];
  /** With `nodes`, the rest of the pool stays open and may take the pods, as in a scale-in. */
  cordons: 'pool' | 'nodes';
  /** Taints as `key=value:NoExecute`. Only the pods that one of them would evict leave. */
  taints?: readonly string[];
  /**
   * How many machines of the pool must have joined the cluster: its count, or 0 for a Failed pool,
   * whose machines may never have. If there are any, finding none of the nodes is a `Failure`.
   */
  machines: number;
  /**
   * Called when somebody else has lifted a cordon of this drain. It throws if the drain must not put that back.
   * @param byRun Another run of ours did so.
   */
  reopened?(this: void, byRun: boolean): Promise<void>;
  /** Told of pods that were cut short, such as a Job that outlasted the time-out. */
  warn(this: void, finding: Finding): void;
}

/** The workloads of a pool or a cluster, with the Ready counts that they had before a change. */
export interface Watch {
  /** Waits until each workload has its count again, and has kept it through the soak. */
  verify(this: void): Promise<void>;
  /**
   * Before a roll: gives the workloads that have no disruption budget a temporary one.
   * @param begins The roll is yet to be sent and can be left undone, so a budget that is refused is a `Failure`.
   */
  pace(this: void, begins: boolean): Promise<void>;
  /** Ends the holds that `harm` has placed, which stall a roll that nobody watches. */
  letGo(this: void): Promise<void>;
  /**
   * Removes those budgets and holds, and any that an earlier run left for the same roll.
   * @param mayHaveRolled False if the roll was never sent or was refused, so that no later run need look after it.
   */
  release(this: void, mayHaveRolled: boolean): Promise<void>;
  /**
   * Runs beside a roll, and holds its drain off single replicas and work in progress. It resolves once new pods certainly fail, with sentences that name them and
   * what is still up. It outlasts faults of the API server, and rejects only when the signal aborts.
   */
  harm(this: void, signal: AbortSignal): Promise<string>;
}

/** The pods and nodes of one cluster. Methods throw `Failure`, and follow the `WorkloadPolicy`. */
export interface Workloads {
  rehearse(rehearsal: RehearsalInput): Promise<Rehearsed>;
  /**
   * Waits until the pool has that many nodes Ready and schedulable.
   * @param check Called about every 30 s. It throws when waiting has become pointless.
   */
  awaitReady(pool: string, nodes: number, check?: () => Promise<void>): Promise<void>;
  /**
   * Cordons and empties nodes. It returns once the workloads that they carried are Ready elsewhere
   * and have stayed so through the soak. After a failure the cordons are still there, for `putBack`
   * or `uncordon`.
   */
  drain(order: DrainOrder): Promise<void>;
  /** Undoes a failed drain: uncordons the pool, and brings back the pods that are not Ready elsewhere. */
  putBack(pool: string): Promise<void>;
  /** Whether pods that were moved off the pool fail elsewhere, so that `putBack` would help. */
  hasStrays(pool: string): Promise<boolean>;
  /** Lifts our own cordons, and nobody else's. It works for a few seconds after the run is cancelled. */
  uncordon(pool: string): Promise<void>;
  /**
   * Waits for the workloads that an earlier run left short of Ready pods, or did not see to the end
   * of a pool's roll. Those of the given pool are not waited for, since changing it again may be their cure.
   */
  awaitRecovery(pool?: string): Promise<void>;
  /**
   * Waits for the workloads of the rolls that no run saw to their end, except on these pools. A run
   * that does not watch accepts them as they are.
   */
  awaitUnseenRolls(except: readonly string[]): Promise<void>;
  /** Before the service moves pods, which waits for none: waits for the Jobs and marked pods on the pool, or else in the cluster. */
  awaitWork(pool?: string): Promise<void>;
  /**
   * Notes the Ready count of each workload on the pool, or else in the cluster.
   * @param expect With `all`, every pod that a workload has now must be Ready, even one that is not yet.
   */
  watch(pool?: string, expect?: 'as-now' | 'all'): Promise<Watch>;
  /** The Kubernetes version of each of the pool's nodes, such as `1.33.7`. */
  versionsOf(pool: string): Promise<string[]>;
  /**
   * For a pool whose roll failed or was aborted: which pods still fail on its nodes, if any do.
   * @param turns The properties that the next write changes. There is no harm to fear if one is the roll's own.
   * @param temporary A pool that is emptied first. Pods that fail there are no harm of the roll.
   */
  harmOfRoll(
    pool: LivePool,
    turns: readonly string[],
    temporary?: string,
  ): Promise<string | undefined>;
}
