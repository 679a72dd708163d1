import type { Finding } from '../findings/finding.js';
import type { ClusterAddress } from './declared.js';
import type { Impact } from './property.js';
import type { Disruption } from './timeline.js';
import type { Json, JsonObject } from './value.js';

/** What people and later tasks see: the plan file, `--json`, and the source of every view. */
export interface Plan {
  formatVersion: 1;
  clusters: ClusterPlan[];
  findings: Finding[];
  /** Present when the rest of the template is deployed too. The digests identify the files, and the template specs. */
  deployment?: { digest: string; specs?: string };
  /** Under `cost`: the changed pools together. The amounts are absent unless each has a price. */
  cost?: { currency: string; from?: number; to?: number; change?: number };
}

/** Now, at the end, and at the most in between. */
export interface Span {
  from: number;
  to: number;
  peak: number;
}

/** Its `name` is empty when an offline run cannot evaluate it. */
export interface ClusterPlan extends ClusterAddress {
  /** The cluster does not exist yet, and the template's deployment creates it. */
  create?: true;
  /** Under `waves`: its turn, from 1. */
  wave?: number;
  /** The plan has errors, but only about other clusters, so this cluster's part can be approved. */
  unaffected?: true;
  /** The control plane's Kubernetes version now. */
  version?: string;
  /** The template's Kubernetes version, when it is above the control plane's and no input raises it. */
  declaredVersion?: string;
  pools: PoolPlan[];
  /** Changes to the cluster's autoscaler profile. */
  profile?: Change[];
  /** The control plane's upgrade. Its steps come before those of the pools. `deferred` is as for a pool. */
  upgrade?: { from: string; to: string; steps: ClusterStep[]; deferred?: string };
  /** Under `deploy-template`: the cluster's own declared settings that differ from the live ones. */
  settings?: Change[];
  /** Live settings that the template leaves out, which AKS may keep or reset. */
  leftOut?: Change[];
  /** Every step and wait of the run, in order. Approval does not compare it. */
  timeline?: TimelineStep[];
  /** All pools together. Absent offline. */
  nodes?: Span;
  /** Of those nodes, when the VM sizes were read. */
  vCpus?: { from: number; to: number };
}

export const actions = [
  'create',
  'update',
  'replace',
  'delete',
  'keep',
  'none',
  'unknown',
] as const;
export type Action = (typeof actions)[number];

export interface PoolPlan {
  name: string;
  /** `keep` is for an undeclared pool that stays; `unknown` is for an offline run. */
  action: Action;
  /** Wire names, values as evaluated, unknown ones left out. Absent for an undeclared pool. */
  declared?: JsonObject;
  /** A keyed hash of each secure value in `declared`. Null where there is no key, so that no approval covers it. */
  seals?: Record<string, string | null>;
  /** Declared, but known only at deployment time. */
  unknown: string[];
  changes: Change[];
  /** Changes that need a new pool, left out by `on-immutable-change: skip`. */
  skipped?: Change[];
  /** Differences that `ignore-changes` leaves. Approval does not compare them. */
  ignored?: Change[];
  /** Scaling that set-autoscaler has set for a time. Approval does not compare it. */
  override?: OverridePlan;
  /** Under `rebuild`: the nodes to be exchanged, or the pool's own name. */
  rebuild?: string[];
  /** Absent offline. */
  nodes?: Span;
  /** Of those nodes, when the VM sizes were read. */
  vCpus?: { from: number; to: number };
  /** Under `cost`, for a pool that changes. */
  cost?: PoolCost;
  /** What will be done, in order. */
  steps?: PlannedStep[];
  /** The pools whose work must have succeeded before this pool's begins. */
  after?: string[];
  /** The steps in fewer lines, for views, when they go in batches. */
  outline?: string[];
  /** For a replacement: the values that the template leaves out and the new pool takes from the old. */
  inherited?: JsonObject;
  /** For a deletion: what tells this pool from a later one of its name, and the most nodes it may have. */
  identity?: { properties: JsonObject; maxNodes: number };
  /** For a deletion or an orphan: its labels and taints, which it takes to build the pool again. */
  placement?: JsonObject;
  /** Live, and neither declared nor protected. Only a task that prunes makes its action `delete`. */
  orphan?: true;
  /** Its work that displaces pods waits for a window, which opens at this ISO time. */
  deferred?: string;
  /** A guard stops this action; `reason` and a finding say which. */
  blocked?: true;
  /** Why a pool is kept, blocked or repaired. */
  reason?: string;
  /** For an orphan: a Bicep or ARM declaration that would keep it. */
  declaration?: string;
  file?: string;
  line?: number;
}

export interface OverridePlan {
  /** An ISO time. Absent when the pool's tag cannot be read. */
  until?: string;
  /** What `restore` puts back, such as "2 to 12 nodes". */
  before?: string;
  /** It has run out or is restored, and this plan takes the tag off. */
  ends?: true;
  /** What the template would change, if the scaling were not kept. */
  withheld: Change[];
}

/** Monthly list prices, before and after. An amount that is not known is absent, never zero. */
export interface PoolCost {
  from?: number;
  to?: number;
  /** For an autoscaled pool: the price at its fewest and its most nodes. */
  fromRange?: { min: number; max: number };
  toRange?: { min: number; max: number };
  /** Why an amount is absent. */
  missing?: string;
}

export interface Change {
  property: string;
  /** Null when absent. */
  from: Json;
  to: Json;
  impact: Impact;
  /** A keyed hash of the values, where a part of them is hidden. */
  seal?: string;
}

export const stepKinds = ['create', 'update', 'drain', 'delete'] as const;

export interface PlannedStep {
  kind: (typeof stepKinds)[number];
  /** The pool acted on, which may be a temporary one. */
  pool: string;
  /** A clause such as "create temporary pool worktmp with 5 nodes". */
  description: string;
  /** What it does more exactly than `kind` says, such as `delete-nodes` or `upgrade-image`. */
  operation?: string;
  /** The nodes that the service restarts. */
  restarts?: number;
  /** It waits for a window. */
  deferred?: true;
}

export interface TimelineStep {
  /** The pool whose job takes the step. Absent for work on the cluster itself. */
  job?: string;
  /** The kind of step, such as `create`, `drain` or `await-workloads`. */
  operation: string;
  pool?: string;
  description: string;
  /** Absent for a step that displaces no pod. */
  disruptions?: Disruption[];
  deferred?: true;
}

/** A step of the control plane's upgrade. With `pool`, it brings that pool along. */
export interface ClusterStep {
  version: string;
  pool?: string;
  description: string;
  restarts: number;
}

/** Stands for a value that derives from a secure parameter, and for live text that may. */
export const HIDDEN = '(secure)';

/** Stands for a secret within any text. */
export const MASK = '***';
