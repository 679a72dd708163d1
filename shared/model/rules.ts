import type { Finding } from '../findings/finding.js';
import type { Machines, PoolDecision } from './decision.js';
import type { DeclaredCluster } from './declared.js';
import type { ClusterFacts, VmSizes } from './facts.js';
import type { LiveCluster, LivePool } from './live.js';
import type { Change } from './plan.js';
import type { WorkloadPolicy } from './policy.js';
import type { PropertyRule } from './property.js';
import type { Settings } from './settings.js';
import type { Timeline } from './timeline.js';
import type { JsonObject, ValueObject } from './value.js';

/** What the planner needs to know about one kind of cluster. Nothing here makes a request. */
export interface Rules {
  /** The service's name in messages. */
  service: string;
  properties: readonly PropertyRule[];
  /** The cluster's autoscaler profile. Empty when the kind has none. */
  profile: readonly PropertyRule[];
  /** Operations that one cluster can run at once, when the service limits that. */
  maxParallel?: number;
  /** The pools that a cluster cannot do without: one healthy one always remains. */
  essential: { noun: string; test(this: void, properties: JsonObject): boolean };
  /** What the service would refuse (errors) or advises against (warnings). */
  check(review: CheckInput): Finding[];
  /** Why an undeclared pool is never pruned, such as "AKS manages it". */
  keepReason(pool: LivePool, cluster: LiveCluster): string | undefined;
  /** Reasons, beyond the gaps, why the declared pools may not be all. Each ends with its remedy. */
  incompleteListReasons?(declared: DeclaredCluster): string[];
  /** Why an orphan may not be deleted as the inputs stand: clauses, each with its remedy. */
  deleteRefusals?(pool: LivePool, settings: Settings, cluster: LiveCluster): string[];
  /** We drain a pool ourselves before deleting it, through `ClusterApi.openWorkloads`. */
  drains?: true;
  /**
   * Whether the service can give the pool's nodes the size in `properties` in place. Gives the clause
   * that says why not, or undefined when it can. Absent for a service that never can.
   */
  resizeObstacle?(
    this: void,
    live: LivePool,
    properties: JsonObject,
    sizes: VmSizes | undefined,
  ): string | undefined;
  /** The changes that go in the next request, where the service takes only some together. */
  nextWrite(changes: Change[], live: LivePool): Change[];
  /** The wanted values, with what the service adds to this pool whatever is declared. */
  asApplied?(this: void, wanted: ValueObject, pool: LivePool, cluster: LiveCluster): ValueObject;
  /** What a create sends, given the declared values: adds defaults, drops what is refused. */
  forCreate(properties: JsonObject): JsonObject;
  /** The size of a pool with these properties, when that is not `count`. */
  nodes?(properties: JsonObject): number | undefined;
  /** The pool's nodes by VM size, at rest or while the service rolls them. For quota and addresses. */
  machines?(this: void, properties: JsonObject, rolling: boolean): Machines[];
  /** The version that the control plane has or is heading for. Absent when `upgrade` is not offered. */
  controlPlaneVersion?(cluster: Pick<LiveCluster, 'resource'>): string | undefined;
  /** Whether these properties stop the pool, where pools can be stopped. */
  isStopped?(properties: JsonObject): boolean;
  /** Creates with the same key go one at a time. */
  createKey?(properties: JsonObject): string | undefined;
  /** Pools with the same role can run the same pods, so one may be the successor of the other. */
  role(this: void, properties: JsonObject): string;
  /** How a temporary pool is made. Absent where a pool is not rebuilt under its own name. No guard reads this. */
  replacement?: {
    maxNameLength(properties: JsonObject): number;
    /** `merged`, less the inherited settings that do not go with the declared ones. */
    carryOver(merged: JsonObject, declared: JsonObject, live: JsonObject): JsonObject;
  };
}

/** One cluster as planned, for the checks. */
export interface CheckInput extends ClusterFacts {
  /** Milliseconds since the epoch. */
  now: number;
  /** Under `deploy-template`, its `properties` take effect before any pool is written. */
  declared: DeclaredCluster;
  /** Undefined offline, and for a cluster that the deployment will create. */
  live?: LiveCluster;
  /** Every declared and every live pool. Only what this task would do has an action. */
  pools: PoolDecision[];
  timeline: Timeline;
  settings: Settings;
  policy: WorkloadPolicy;
}
