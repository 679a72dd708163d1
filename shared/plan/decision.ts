import type { Finding } from '../findings/finding.js';
import type { PoolDecision } from '../model/decision.js';
import type { DeclaredCluster } from '../model/declared.js';
import type { ClusterFacts } from '../model/facts.js';
import type { LiveCluster, LivePool } from '../model/live.js';
import type { Change } from '../model/plan.js';
import type { Rules } from '../model/rules.js';
import type { Settings } from '../model/settings.js';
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
  /** We drain pools ourselves, and so cordon their nodes. */
  cordons: boolean;
  rules: Rules;
  settings: Settings;
}

export interface ClusterDecision {
  pools: PoolDecision[];
  jobs: Job[];
  profile: Change[];
  upgrade?: ClusterUpgrade;
  findings: Finding[];
}

/** A pool that the task does nothing to. */
export function untouched(live: LivePool | undefined, name = live?.name ?? ''): PoolDecision {
  const size = live?.nodes ?? 0;
  const nodes = { from: size, to: size, peak: size };
  const idle = { changes: [], skipped: [], steps: [] };
  return { name, action: 'none', live, finalProperties: live?.properties, nodes, ...idle };
}

/** Every pool's decision, after the rolls that the control plane's upgrade brings. */
export const allWork = ({ upgrade, pools }: ClusterDecision): PoolDecision[] => [
  ...(upgrade?.rolls ?? []),
  ...pools,
];
