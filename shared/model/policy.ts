// What displacing pods may cost. This is the only place that reads `workload-checks`, `drain` and
// the words of `allow` that concern workloads.
import { error, note, warning, type Severity } from '../findings/finding.js';
import type { Settings } from './settings.js';

/** Each risk with its severity under `workload-checks: standard`, `strict` and `off`. */
const risks = {
  /** A pod would have no node to run on. */
  'no-place': ['error', 'error', 'warning'],
  /** A node would go that holds a local volume, or a StatefulSet's writable `hostPath`. Data does not come back, so `off` does not accept this. */
  'local-data-loss': ['error', 'error', 'error'],
  /** A long-running pod would end that nothing recreates. */
  'unmanaged-pods': ['error', 'error', 'warning'],
  /** A pod that runs to completion, or is marked as not safe to evict, must be waited for. */
  'interrupted-work': ['note', 'error', 'note'],
  /** Something is down for a moment, or cannot start later. */
  'passing-harm': ['warning', 'warning', 'warning'],
  /** A roll would be refused for a disruption budget, or would ignore the budgets. */
  budgets: ['error', 'error', 'warning'],
  /** The API server cannot be used, or this kind of cluster cannot be drained. */
  unchecked: ['error', 'error', 'warning'],
  /** A check that can only warn needs a right beyond the documented role. */
  'optional-check': ['note', 'error', 'note'],
} as const satisfies Record<string, readonly [Severity, Severity, Severity]>;

export type Risk = keyof typeof risks;

export interface WorkloadPolicy {
  /** The cluster's API server is used. Otherwise every drain is left to the service. */
  connects: boolean;
  /** A writer that cannot drain refuses, whatever else is accepted. */
  mustDrain: boolean;
  /** Nodes may go undrained on a kind of cluster whose pods we cannot see. */
  undrained: boolean;
  /** Evictions are paced, workloads are waited for, and a failed drain is undone. */
  watches: boolean;
  /** After a roll that an earlier run began, every pod must be Ready, or as many as are now. */
  expects: 'all' | 'as-now';
  /** A drain that has waited its time-out evicts the pods that are still at work, and does not back out. */
  interrupts: boolean;
  /** How long workloads whose pods were moved must stay Ready. */
  soakMs: number;
  severity: Readonly<Record<Risk, Severity>>;
}

export function policyOf({
  workloadChecks,
  drain,
  allow,
  soakMinutes = 2,
}: Pick<Settings, 'workloadChecks' | 'drain' | 'allow' | 'soakMinutes'>): WorkloadPolicy {
  const column = ({ standard: 0, strict: 1, off: 2 } as const)[workloadChecks];
  // A word of `allow` accepts the risk of its name. The plan still says what will be lost.
  const severities = Object.entries(risks).map(([risk, row]) => [
    risk,
    allow.some((word) => word === risk) ? 'warning' : row[column],
  ]);
  return {
    connects: drain !== 'aks',
    mustDrain: drain === 'kubectl',
    undrained:
      workloadChecks !== 'strict' && drain !== 'kubectl' && allow.includes('undrained-removal'),
    watches: workloadChecks !== 'off',
    expects: workloadChecks === 'strict' ? 'all' : 'as-now',
    interrupts: workloadChecks === 'off' || allow.includes('interrupted-work'),
    soakMs: soakMinutes * 60_000,
    severity: Object.fromEntries(severities) as WorkloadPolicy['severity'],
  };
}

/** Nodes whose volumes cannot be seen may hold data, so removing them unchecked needs that loss accepted. */
export const uncheckedRisk = ({ severity }: WorkloadPolicy, removesNodes: boolean): Risk =>
  removesNodes && severity['local-data-loss'] === 'error' ? 'local-data-loss' : 'unchecked';

/**
 * Makes the findings for one risk.
 * @param listedOnly The change is shown and not made by this run, so it cannot be an error.
 */
export function findingFor({ severity }: WorkloadPolicy, risk: Risk, listedOnly = false) {
  return { error: listedOnly ? warning : error, warning, note }[severity[risk]];
}
