import type { Finding } from '../findings/finding.js';
import type { PoolDecision } from '../model/decision.js';
import type { DeclaredCluster } from '../model/declared.js';
import type { Calendar, ClusterFacts } from '../model/facts.js';
import type { LiveCluster, LivePool } from '../model/live.js';
import type { Change } from '../model/plan.js';
import type { WorkloadPolicy } from '../model/policy.js';
import type { Rules } from '../model/rules.js';
import type { Settings } from '../model/settings.js';
import type { Timeline } from '../model/timeline.js';
import type { Job } from './job.js';
import type { ClusterUpgrade } from './upgrade/upgrade.js';

/** All that the planner knows about one cluster. Every fact that takes a request is read before planning. */
export interface PlanInput extends ClusterFacts {
  /** Milliseconds since the epoch. */
  now: number;
  /** Under `max-surge: auto`, the extra nodes that fit, when a whole pool does not. */
  surge?: number;
  /** Its `gaps` include those that concern every cluster. */
  declared: DeclaredCluster;
  /** Undefined offline, and for a cluster that the template's deployment will create. */
  live?: LiveCluster;
  offline: boolean;
  /** The template is deployed first, which may settle values that are unknown now. */
  deploysFirst: boolean;
  /** The cluster's API server can be used, so we drain nodes and watch workloads ourselves. */
  cordons: boolean;
  /** By pool: the nodes that we drain before its scale-in, stop or taint, those to go first. */
  ownDrains?: ReadonlyMap<string, string[]>;
  /** By pool: the nodes that `rebuild` names. */
  exchanges?: ReadonlyMap<string, string[]>;
  /** Failed pools whose nodes all run the version that the pool shows, so that no upgrade is left to resume. */
  upgraded?: ReadonlySet<string>;
  calendar?: Calendar;
  /** Under set-autoscaler: `until` as an ISO time, and whether the values are its inputs' own. */
  scaling?: { until?: string; explicit: boolean };
  /** The control plane's upgrade waits for a window, and so all the work on pools does. */
  defersAll?: true;
  rules: Rules;
  settings: Settings;
  policy: WorkloadPolicy;
}

export interface ClusterDecision {
  pools: PoolDecision[];
  jobs: Job[];
  /** The steps of all the jobs, after the template's deployment if there is one. */
  timeline: Timeline;
  profile: Change[];
  upgrade?: ClusterUpgrade;
  /** The template's Kubernetes version, when it is above the control plane's and no input raises it. */
  declaredVersion?: string;
  findings: Finding[];
}

/** A pool that the task does nothing to. */
export function untouched(live: LivePool | undefined, name = live?.name ?? ''): PoolDecision {
  const size = live?.nodes ?? 0;
  const nodes = { from: size, to: size, peak: size };
  const idle = { changes: [], skipped: [], steps: [], timeline: [] };
  return { name, action: 'none', live, finalProperties: live?.properties, nodes, ...idle };
}
