import type { Finding } from '../findings/finding.js';
import type { Machines } from '../model/decision.js';
import type { ClusterAddress, DeclaredCluster } from '../model/declared.js';
import type { LiveCluster, LivePool } from '../model/live.js';
import type { CheckInput, Rules } from '../model/rules.js';
import type { Settings } from '../model/settings.js';
import type { PoolStatus } from '../model/status.js';
import type { JsonObject } from '../model/value.js';
import type { Runtime } from '../system/runtime.js';
import type { ClusterApi } from './cluster-api.js';

/** One kind of cluster. The planner and the commands know a kind only through this. */
export interface Provider {
  rules: Rules;
  /** Absent for a service that no longer exists: it is only checked, and the writers refuse. */
  connect?(
    address: ClusterAddress,
    context: ProviderContext,
    declared: DeclaredCluster,
  ): Promise<ClusterApi>;
  /** The clusters of one subscription, `peers` among them, with their pools, in few requests. Nothing is written on its word. */
  list?(
    near: ClusterAddress,
    peers: readonly DeclaredCluster[],
    context: ProviderContext,
  ): Promise<{ address: ClusterAddress; live: LiveCluster }[]>;
  /**
   * Whether what the clusters share, such as quota, has room for all their plans.
   * @param atOnce The most clusters of a wave that are worked on together.
   */
  checkTogether?(
    waves: readonly ClusterReview[][],
    atOnce: number,
    context: ProviderContext,
  ): Promise<Finding[]>;
  /** Other sizes for the pools whose own is retiring or cannot be had. Only for a plan that has read the sizes. */
  adviseOnSizes?(
    review: ClusterReview,
    shortOfQuota: boolean,
    context: ProviderContext,
  ): Promise<Finding[]>;
  /** What the cluster runs on that has an end date. It reads sizes and quota only when a size retires. */
  endDates?(
    address: ClusterAddress,
    live: LiveCluster,
    context: ProviderContext,
  ): Promise<EndDate[]>;
  /** Every cluster of a group, or else of a subscription, with its pools. */
  listAll?(
    scope: Pick<ClusterAddress, 'subscriptionId' | 'resourceGroup'>,
    context: ProviderContext,
  ): Promise<{ address: ClusterAddress; live: LiveCluster }[]>;
  /** By pool: what its pods request, and what its nodes can give. Throws a `Failure` without access. */
  requests?(
    address: ClusterAddress,
    live: LiveCluster,
    context: ProviderContext,
  ): Promise<Map<string, PoolStatus['requests']>>;
  /** Absent when the kind has no price list. */
  prices?(context: ProviderContext): Promise<NodePrice>;
  /** Why there is no `connect`, and what to do instead. */
  retired?: string;
  /** For a retired service: its clusters as an ARM template for its successor, and what was lost. */
  convert?(clusters: readonly DeclaredCluster[]): Promise<Conversion>;
  /** Absent when `deploy-template` cannot keep this kind's pools out of an ARM deployment. */
  deployable?: Deployable;
  /**
   * An ARM resource that declares a live pool, with plain values and no more of them than it takes.
   * @param showsDrift Also state the defaults that somebody could change on the live pool.
   */
  declare?(this: void, pool: LivePool, cluster: LiveCluster, showsDrift?: boolean): JsonObject;
}

/** What one of these machines costs a month, in `currency`. Throws a `Failure` whose message is a clause. */
export type NodePrice = (
  machines: Machines,
  address: ClusterAddress,
  live: LiveCluster,
) => Promise<number>;

export interface EndDate {
  /** A Kubernetes version, an operating system or a VM size. */
  what: string;
  /** A day or a month, as in ISO 8601. */
  date: string;
  /** It is past, or near enough for a warning. */
  near: boolean;
  /** Empty when only the control plane is concerned. */
  pools: string[];
  message: string;
  /** For a VM size: a sentence for each pool, with the sizes that it could have. */
  moves: string[];
}

export interface ClusterReview {
  address: ClusterAddress;
  input: CheckInput & { live: LiveCluster };
}

/** Where an ARM template says what a deployment must not change in a live cluster. */
export interface Deployable {
  clusterType: string;
  /** A child of `clusterType`. */
  poolType: string;
  /** The cluster's property that lists pools. A live cluster keeps its pools when it is left out. */
  poolsProperty: string;
  versionProperty: string;
  /** With a value other than `none` here, the control plane is upgraded only together with every pool. */
  channelProperty: string;
  /** The paths of the settings that users choose, and that a deployment may reset if it leaves them out. */
  mayReset: RegExp;
  /** The version that the control plane has, or is on its way to. */
  version(cluster: LiveCluster): string | undefined;
}

export interface Conversion {
  /** It holds no secure value. */
  template: JsonObject;
  findings: Finding[];
}

/** What a provider may use to reach its service. `azure/` adds `arm()`. */
export interface ProviderContext extends Runtime {
  settings: Settings;
}
