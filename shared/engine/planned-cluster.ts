import type { Workloads } from '../cloud/workloads.js';
import type { ClusterDecision, PlanInput } from '../plan/decision.js';
import type { LoadedCluster } from './load-clusters.js';

export type Planner = (input: PlanInput) => ClusterDecision;

export interface PlannedCluster extends Readonly<LoadedCluster> {
  readonly decision: ClusterDecision;
  /** Present when the plan or a later wave needs the cluster's API server, and it can be used. */
  readonly workloads?: Workloads;
  /** Why the workloads cannot be watched, when the next wave would wait for them. */
  readonly unwatched?: string;
}
