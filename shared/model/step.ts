import type { Change } from './plan.js';
import type { JsonObject } from './value.js';

/** A step's scope. A step on nodes is for `nodes` of them: all but the `keep` that stay. */
type OnCluster = { pool?: undefined };
type OnPool = { pool: string };
type OnEither = { pool?: string };
type OnNodes = OnPool & { nodes: number; keep: number };

/** Each kind needs an entry in `effects` (plan/) and in `executors` (apply/), or nothing compiles. */
interface Steps {
  create: OnPool & { properties: JsonObject };
  /** `properties` is the live pool with `changes` merged in. */
  update: OnPool & { properties: JsonObject; changes: Change[] };
  /** The successors take the pods, and must each have that many nodes Ready first. */
  drain: OnNodes & {
    successors: { pool: string; nodes: number }[];
    /** The nodes that the plan chose, or none if the run is to choose. The pool's other nodes stay in service. */
    machines?: string[];
    /** Only the pods that these taints would evict are moved. */
    taints?: string[];
  };
  /** Waits until any request that another run may have on its way has arrived or expired. */
  'wait-out': OnPool;
  'delete-nodes': OnNodes;
  'upgrade-image': OnPool & { image: string };
  delete: OnPool;
  'upgrade-cluster': OnCluster & { version: string; withPools: boolean };
  /** `profile` is the cluster's whole autoscaler profile, with `changes` merged in. */
  profile: OnCluster & { profile: JsonObject; changes: Change[] };
  /** ARM deploys the rest of the template, which raises the control plane if there is a `version`. */
  deploy: OnCluster & { version?: string };

  /** Notes the Ready counts that the workloads must get back to after the step `before`. */
  'note-workloads': OnEither & { before: Step };
  /** Waits for those counts, and through the soak. `wayBack` says what to do if they do not come. */
  'await-workloads': OnEither & { wayBack: string };
  /** Waits for a roll that the service is making already. */
  'await-roll': OnPool;
  /** Lifts our own cordons, which an earlier run may have left. */
  uncordon: OnPool;
}

export type StepKind = keyof Steps;

/** One thing done to a cluster, a pool, or nodes of a pool. */
export type Step<Kind extends StepKind = StepKind> = {
  [K in Kind]: { kind: K; description: string } & Steps[K];
}[Kind];
