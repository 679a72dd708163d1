import type { Finding } from '../findings/finding.js';
import type { LiveCluster, LivePool } from '../model/live.js';
import type { Step } from '../model/step.js';

/** What is known when the next step is chosen. The forecast and the run start from the same one. */
export interface ClusterState extends RunRecord {
  /** The cluster's own state and settings. Absent for a job that reads only its pool. */
  cluster?: Omit<LiveCluster, 'pools'>;
  pools: readonly LivePool[];
  /** No window is open for this job. Only a run knows, as a window can close while it waits. */
  windowClosed?: boolean;
}

/** What this run knows that no pool shows. */
export interface RunRecord {
  /** The run can use the cluster's API server, so it drains nodes and watches workloads itself. */
  cordons: boolean;
  /** For each pool drained during this run, the nodes left undrained. A later run drains again. */
  drained: ReadonlyMap<string, number>;
  /** Pools created during this run, and so from the template as it is now. */
  created: ReadonlySet<string>;
  /** Pools that this run has seen tagged as leaving, and means to remove. */
  claimed: ReadonlySet<string>;
  /** Failed pools that the service would not repair, because a delete of them has begun. */
  deleteOnly: ReadonlySet<string>;
  /** Pools whose tagging as leaving was refused, each with the service's answer. */
  refusedMarks: ReadonlyMap<string, string>;
  /** Pools that came back without the progress tags that this job wrote. The job remembers the tags instead. */
  droppedMarks: ReadonlySet<string>;
  /** This run took over from one that was deleting machines, which no ETag can stop. */
  tookOver: boolean;
  /** Since its last write, this run has waited out the requests of any other run. */
  waitedOut: boolean;
  /** The step whose workloads have been noted, and are yet to be seen Ready again. */
  unverified?: Step;
  /** Pools whose cordons this run has lifted since it last wrote to them. */
  uncordoned: ReadonlySet<string>;
  /** The steps that this job has begun, whether or not they succeeded. */
  attempted: readonly Step[];
  /** The job has failed, and is putting things back. */
  undoing?: true;
}

export const newRecord = (cordons: boolean): RunRecord => ({
  cordons,
  drained: new Map(),
  created: new Set(),
  claimed: new Set(),
  deleteOnly: new Set(),
  refusedMarks: new Map(),
  droppedMarks: new Set(),
  tookOver: false,
  waitedOut: false,
  uncordoned: new Set(),
  attempted: [],
});

/** Only the last step of each kind and pool is kept, as a replacement in batches has thousands. */
export function attempting<State extends RunRecord>(step: Step, state: State): State {
  const others = state.attempted.filter(
    ({ kind, pool }) => kind !== step.kind || pool !== step.pool,
  );
  return { ...state, attempted: [...others, step] };
}

/**
 * A step, a pool or cluster to wait for, a reason to stop, or undefined when nothing is left to do.
 * It follows from the state alone, which is why a run can stop anywhere and the next one carry on.
 */
export type Next =
  Step | { kind: 'wait'; pool?: LivePool } | { kind: 'stop'; finding: Finding } | undefined;
