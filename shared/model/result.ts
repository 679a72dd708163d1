import type { Finding } from '../findings/finding.js';
import type { ClusterAddress } from './declared.js';
import type { Action, Plan } from './plan.js';
import type { TaskName } from './settings.js';
import type { Status } from './status.js';
import type { JsonObject } from './value.js';

/** What a task gives its adapter. A task reports failure here, and does not throw. */
export interface TaskResult {
  task: TaskName;
  /** `changes` is for `fail-on: changes`. The exit codes are 0, 1 and 2. */
  status: 'done' | 'failed' | 'changes';
  /** Its findings include those that arose after `showPlan`. */
  plan: Plan;
  /** One for each job that the task set out to do. Undefined when it only planned. */
  outcomes?: Outcome[];
  outputs: Outputs;
  /** In a drift check: the clusters as `aks-pools status` describes them. */
  overview?: Status;
}

export interface Outcome {
  cluster: ClusterAddress;
  /** Absent for work on the cluster itself. */
  pool?: string;
  action: Action;
  /** `running`: the task ended while the cloud was still at work on it. `deferred`: work waits for a window. */
  result: 'done' | 'failed' | 'running' | 'not-started' | 'deferred';
  /** Deferred, and its steps that displace no pod were taken. */
  begun?: true;
  elapsedMs: number;
  /** What only the run could know, such as "installed image …". */
  detail?: string;
  /** What went wrong; also among the plan's findings. */
  finding?: Finding;
}

export interface Outputs {
  hasChanges: boolean;
  /** What was done; or, when the task only planned, what would be. */
  created: string[];
  updated: string[];
  replaced: string[];
  deleted: string[];
  orphans: string[];
  deferred: string[];
  planFile?: string;
  /** One per cluster, for the adapter to shape into its host's matrix. */
  clusters: (ClusterAddress & { hasChanges: boolean; wave?: number })[];
  /** Absent unless the plan was priced, and every changed pool has a price. */
  monthlyCostChange?: number;
  /** The outputs of the template's deployment, by name, without the secure ones. */
  deploymentOutputs?: JsonObject;
}
