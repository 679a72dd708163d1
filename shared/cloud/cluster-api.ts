import { Failure, type Finding } from '../findings/finding.js';
import type { ClusterAddress, DeclaredCluster } from '../model/declared.js';
import type { Upgrades, VmSizes } from '../model/facts.js';
import type { LiveCluster, LivePool } from '../model/live.js';
import type { Change } from '../model/plan.js';
import type { WorkloadPolicy } from '../model/policy.js';
import type { CheckInput } from '../model/rules.js';
import type { JsonObject } from '../model/value.js';
import type { Workloads } from './workloads.js';

/**
 * The calls of one cluster. They throw `CloudError`. Reads retry by themselves. Writes do not:
 * after a fault the caller reads the pool again and decides afresh, so nothing is sent twice blindly.
 */
export interface ClusterApi {
  /** With what the connection looked up filled in. */
  address: ClusterAddress;
  /** Undefined when there is no such cluster. */
  read(): Promise<LiveCluster | undefined>;
  /** Undefined when there is no such pool. */
  readPool(name: string): Promise<LivePool | undefined>;
  createPool(name: string, properties: JsonObject): Promise<Operation>;
  /** `properties` is the whole pool as it should be; `changes` is how that differs from `live`. */
  updatePool(live: LivePool, properties: JsonObject, changes: Change[]): Promise<Operation>;
  deletePool(live: LivePool): Promise<Operation>;
  /** Present when `rules.profile` has rows. `profile` is the whole merged profile. */
  setProfile?(live: LiveCluster, profile: JsonObject): Promise<Operation>;
  /** The pool's machines, under the names of their nodes. */
  listMachines?(pool: string): Promise<{ name: string; zone: string }[]>;
  /** Deletes the machines without draining them, and lowers the pool's count. */
  deleteMachines?(pool: string, names: readonly string[]): Promise<Operation>;
  /** Undefined when they cannot be read, which pre-flight then reports. */
  readSizes?(live: LiveCluster): Promise<VmSizes | undefined>;
  /** Called only under `upgrade` or `allow: rollback`. `declared.pools` are normalized. */
  readUpgrades?(live: LiveCluster, declared: DeclaredCluster): Promise<Upgrades>;
  upgradeCluster?(
    live: LiveCluster,
    version: string,
    withPools: boolean,
    policy: WorkloadPolicy,
  ): Promise<Operation>;
  /** Installs the newest node image. */
  upgradeImage?(live: LivePool): Promise<Operation>;
  /** Ends the running operation of a pool, or else of the cluster. It undoes nothing. */
  abort?: {
    send(pool: string | undefined): Promise<Operation>;
    /** The same for a person to type. */
    command(pool: string | undefined): string;
  };
  /** Checks that need more reads, such as quota. Only called when the plan has steps, and perhaps for several plans. */
  preflight?(review: CheckInput & { live: LiveCluster; writes: boolean }): Promise<Finding[]>;
  /** Throws a `Failure` that says why, when the cluster's API server cannot be used. */
  openWorkloads?(
    this: void,
    live: LiveCluster,
    purpose: Purpose,
    policy: WorkloadPolicy,
  ): Promise<Workloads>;
}

/** Accepted work that the service is doing. */
export interface Operation {
  /**
   * One look. Throws `CloudError` when the work failed. An operation that can no longer be found
   * counts as done: the pool is read back in any case.
   */
  poll(): Promise<{ done: boolean; status?: string; retryAfterMs?: number }>;
}

/** Reads a cluster that was there when the run began. */
export async function readExisting(
  api: Pick<ClusterApi, 'address' | 'read'>,
): Promise<LiveCluster> {
  const cluster = await api.read();
  if (cluster) return cluster;
  throw new Failure('cluster-not-found', `Cluster ${api.address.name} was deleted during the run.`);
}

/** What a connection to Kubernetes is for. `glance` has the rights of `watch`, and is not logged. */
export type Purpose = 'glance' | 'watch' | 'drain';
