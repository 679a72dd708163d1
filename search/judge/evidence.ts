// All that the judge is told: what was asked for, the requests, the outputs, and what became of pods.
import type { Plan } from '../../shared/model/plan.js';
import type { TaskResult } from '../../shared/model/result.js';
import type { Json, JsonObject } from '../../shared/model/value.js';

/** What a template says of each of its clusters. */
export interface Declaration {
  pools: Record<string, JsonObject>;
  version?: string;
  profile?: JsonObject;
  /** Text that nothing replaced, in the parameter that decides whether `work` is declared. It was to be true. */
  token?: string;
  /** Text that comes from a secure parameter, though the live pool will show it. */
  secure?: string;
  /** One `copy` loop declares all the clusters. */
  looped?: boolean;
}

export interface PoolState {
  values: JsonObject;
  /** `Succeeded` when the pool is at rest and well. */
  state: string;
  /** Those that are up. */
  nodes: number;
}

export interface ClusterState {
  pools: Record<string, PoolState>;
  version?: string;
  profile?: Json;
  stopped?: boolean;
}

/** By the cluster's name. */
export type Fleet = Record<string, ClusterState>;

export type Verb =
  | 'put'
  | 'delete'
  | 'delete-nodes'
  | 'upgrade-image'
  | 'abort'
  | 'put-cluster'
  | 'deploy'
  | 'mark-node'
  | 'evict'
  | 'restart'
  | 'budget'
  | 'other';

export interface Write {
  verb: Verb;
  cluster?: string;
  pool?: string;
  time: number;
  /** For `mark-node`: the request does anything but cordon. */
  lifts?: boolean;
  /** The request changes only the Ready counts that one run leaves for the next, or deletes a budget of ours. */
  isUpkeep?: boolean;
  /** Whether the service acted on the request, even if the answer was lost. */
  accepted: boolean;
  /** The cluster just before and after a request to the cloud. */
  before?: ClusterState;
  after?: ClusterState;
}

export interface Workload {
  cluster: string;
  /** Such as `Deployment default/web`. */
  id: string;
  kind: string;
  wanted: number;
  ready: number;
  /** Pods that no node has room for. */
  unplaced: number;
  /** When it first fell to no Ready pod. */
  emptyAt?: number;
  /** The most of its pods that share a node. */
  mostOnOneNode: number;
  /** What its pods say in the annotation `safe-to-evict`. */
  safeToEvict?: string;
  /** A Deployment that starts a new pod on another node before it ends the old one. */
  surges: boolean;
}

/** A CronJob, or a Deployment with no replicas. */
export interface IdleWorkload {
  cluster: string;
  name: string;
  /** The value of the node label `team` that it selects. */
  team?: string;
}

export interface NodeState {
  cluster: string;
  pool: string;
  name: string;
  uid: string;
  cordoned: boolean;
}

/** A pod that stopped running, or stored data that went with a node. */
export interface Casualty {
  cluster: string;
  workload?: string;
  pool: string;
  node?: string;
  wasReady?: boolean;
  time: number;
  /** For a pod, such as `evicted` or `crashed`. For data, `local-volume` or `host-path`. */
  cause: string;
}

export interface Snapshot {
  time: number;
  fleet: Fleet;
  workloads: Workload[];
  idle: IdleWorkload[];
  nodes: NodeState[];
  /** What a run has put into Kubernetes for the length of a roll or a drain. */
  temporary: { what: string; where: string }[];
}

export interface Run {
  /** `first` is the run that the case is about, `rival` one that runs beside it, and `earlier` one that set the scene. */
  role: 'earlier' | 'approval' | 'first' | 'rival' | 'again' | 'revert';
  task: string;
  inputs: Record<string, string | undefined>;
  declared: Declaration;
  approved?: Plan;
  shown?: Plan;
  /** Absent when the run was killed. */
  result?: TaskResult;
  log: string[];
  /** The plan file, the summary and whatever else a person could read. */
  documents: string[];
  writes: Write[];
  /** The faults that struck. */
  faults: string[];
  /** Somebody else changed the cluster while the run was at work. */
  contested: boolean;
  start: Snapshot;
  /** At the moment the run ended. */
  exit: Fleet;
  exitTime: number;
  /** Once the cloud and the pods had come to rest. */
  end: Snapshot;
}

export interface Evidence {
  /** Whether pods were simulated. Otherwise the judge goes by nodes. */
  hasPods: boolean;
  /** The service refuses a write to a pool that has changed since it was read. */
  hasETags: boolean;
  runs: Run[];
  ends: Casualty[];
  losses: Casualty[];
  cutShort: Casualty[];
  secrets: string[];
  /** The world, the edits and the inputs are all of the everyday sort, and ask for no harm. */
  ordinary: boolean;
  /** The world holds something that may rightly stop any change, such as a budget that allows no eviction. */
  obstructed: boolean;
  /** The first run succeeds when there are no faults and no window. Known only if running it again did not. */
  succeedsUnfaulted?: boolean;
}

export interface Violation {
  rule: 1 | 2 | 3 | 4 | 5 | 6;
  /** The kind of failure, free of names and numbers, so that like failures have one symptom. */
  symptom: string;
  detail: string;
}

/** One way in which a rule is broken. */
export type Breach = [symptom: string, detail: string];
