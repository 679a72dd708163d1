import type { Finding } from '../findings/finding.js';
import type { LiveCluster, LivePool } from '../model/live.js';
import type { Step } from '../model/step.js';

/** What is known when the next step is chosen. The forecast and the run start from the same one. */
export interface ClusterState extends RunRecord {
  /** The cluster's own state and settings. Absent for a job that reads only its pool. */
  cluster?: Omit<LiveCluster, 'pools'>;
  pools: readonly LivePool[];
}

/** What this run knows that no pool shows. */
export interface RunRecord {
  /** We cordon nodes when we drain, so a pool is tagged first for a later run to undo that. */
  cordons: boolean;
  /** For each pool drained during this run, the nodes left undrained. A later run drains again. */
  drained: ReadonlyMap<string, number>;
  /** Pools created during this run, and so from the template as it is now. */
  created: ReadonlySet<string>;
  /** Pools that this run has seen tagged as leaving, and means to remove. */
  claimed: ReadonlySet<string>;
  /** Failed pools that the service would not repair, because a delete of them has begun. */
  deleteOnly: ReadonlySet<string>;
  /** This run took over from one that was deleting machines, which no ETag can stop. */
  tookOver: boolean;
  /** This run has paused since its last write. */
  paused: boolean;
}

export const newRecord = (cordons: boolean): RunRecord => ({
  cordons,
  drained: new Map(),
  created: new Set(),
  claimed: new Set(),
  deleteOnly: new Set(),
  tookOver: false,
  paused: false,
});

/**
 * A step, a pool or cluster to wait for, a reason to stop, or undefined when nothing is left to do.
 * It follows from the state alone, which is why a run can stop anywhere and the next one carry on.
 */
export type Next =
  Step | { kind: 'wait'; pool?: LivePool } | { kind: 'stop'; finding: Finding } | undefined;
