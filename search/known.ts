// What the product does not get right yet. The list must be empty at a release.
import type { Case } from './case.js';
import type { Violation } from './judge/evidence.js';

export interface KnownFailure {
  rule: Violation['rule'];
  description: string;
  symptom: RegExp;
  /** Each must match one of the labels of `circumstancesOf`, such as `kind:arc` or `workload:bare`. */
  when?: RegExp[];
  /** A shrunken case. When it no longer fails, the entry must go. */
  example: Case;
}

export const knownFailures: KnownFailure[] = [
  {
    rule: 2,
    description:
      'Replicas that have no budget, share one node and crash on the new nodes are all lost before a roll can be aborted.',
    symptom:
      /^(every replica down at once|workload left down by a run that failed): drained in a roll$/,
    when: [/workload:no-budget-crashes/, /finding:briefly-down/],
    example: {
      kind: 'aks',
      task: 'sync',
      pools: [{ shape: 'fixed', nodes: 1 }],
      edits: [{ edit: 'upgrade-pool', pool: 'work' }],
      workloads: [{ type: 'no-budget-crashes-on-version', pool: 'work' }],
    },
  },
];
