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
      'A resumed resize that moves every replica before the first one crashes is aborted too late, and leaves them all down.',
    symptom: /^every replica down at once: drained in a roll$/,
    when: [/^workload:crashes-late$/, /^edit:resize-in-place$/, /^surroundings:size-sold-out$/],
    example: {
      kind: 'aks',
      task: 'sync',
      pools: [{ shape: 'fixed', nodes: 4 }],
      edits: [{ edit: 'resize-in-place', pool: 'work' }],
      workloads: [{ type: 'crashes-late', pool: 'work' }],
      faults: [{ fault: 'throttled', on: 'kubernetes-read', after: 0 }],
      surroundings: ['size-sold-out'],
    },
  },
];
