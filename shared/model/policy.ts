// What displacing pods may cost. This is the only place that reads `workload-checks`, `drain` and
// the words of `allow` that concern workloads.
import { error, note, warning, type Severity } from '../findings/finding.js';
import type { Settings } from './settings.js';

/** Each risk with its severity under `workload-checks: standard`, `strict` and `off`. */
const risks = {
  /** A pod would have no node to run on. */
  'no-place': ['error', 'error', 'warning'],
  /** A pod would end that nothing recreates. */
  'unmanaged-pods': ['warning', 'error', 'warning'],
  /** A pod that runs to completion, or is marked as not safe to evict, is in the way. */
  'interrupted-work': ['note', 'error', 'note'],
  /** A roll would be refused for a disruption budget, or would ignore the budgets. */
  budgets: ['error', 'error', 'warning'],
  /** The API server cannot be used. */
  unchecked: ['warning', 'error', 'warning'],
  /** A check that can only warn needs a right beyond the documented role. */
  'optional-check': ['note', 'error', 'note'],
} as const satisfies Record<string, readonly [Severity, Severity, Severity]>;

export type Risk = keyof typeof risks;

export interface WorkloadPolicy {
  /** The cluster's API server is used. Otherwise every drain is left to the service. */
  connects: boolean;
  /** A writer that cannot drain refuses, whatever else is accepted. */
  mustDrain: boolean;
  /** Evictions are paced, workloads are waited for, and a failed drain is undone. */
  watches: boolean;
  /** After a roll that an earlier run began, every pod must be Ready, or as many as are now. */
  expects: 'all' | 'as-now';
  /** A drain that has waited its time-out evicts the pods that are still at work. */
  interrupts: boolean;
  severity: Readonly<Record<Risk, Severity>>;
}

export function policyOf({
  workloadChecks,
  drain,
}: Pick<Settings, 'workloadChecks' | 'drain' | 'allow'>): WorkloadPolicy {
  const column = ({ standard: 0, strict: 1, off: 2 } as const)[workloadChecks];
  const severities = Object.entries(risks).map(([risk, row]) => [risk, row[column]]);
  return {
    connects: drain !== 'aks',
    mustDrain: drain === 'kubectl',
    watches: workloadChecks !== 'off',
    expects: workloadChecks === 'strict' ? 'all' : 'as-now',
    interrupts: workloadChecks !== 'strict',
    severity: Object.fromEntries(severities) as WorkloadPolicy['severity'],
  };
}

/**
 * Makes the findings for one risk.
 * @param listedOnly The change is shown and not made by this run, so it cannot be an error.
 */
export function findingFor({ severity }: WorkloadPolicy, risk: Risk, listedOnly = false) {
  return { error: listedOnly ? warning : error, warning, note }[severity[risk]];
}
