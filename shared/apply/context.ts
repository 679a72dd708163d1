import type { ClusterApi } from '../cloud/cluster-api.js';
import type { Workloads } from '../cloud/workloads.js';
import type { Finding } from '../findings/finding.js';
import type { PlanInput } from '../plan/decision.js';
import type { Runtime } from '../system/runtime.js';

/** What the jobs of one cluster share. */
export interface ApplyContext {
  api: ClusterApi;
  /** The same calls, good for a few seconds after the run is cancelled. */
  reopen(this: void): Promise<ClusterApi | undefined>;
  /** What the plan was made from. */
  input: PlanInput;
  runtime: Runtime & { warnings: Finding[] };
  /** Undefined when draining is left to the service. */
  workloads?: Workloads;
  /** A job that this one follows was deferred, so this one displaces no pod either. */
  behindDeferred?: boolean;
  /** Runs a write, from its request to its end, when its turn has come. */
  inTurn(write: () => Promise<void>): Promise<void>;
}
