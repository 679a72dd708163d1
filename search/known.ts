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
    rule: 4,
    description:
      'A replacement in batches that fails lets its temporary pool grow to its minimum, which takes the quota that the rerun needs.',
    symptom: /^running again ends in quota-exceeded$/,
    when: [
      /^edit:resize-in-batches$/,
      /^surroundings:scaled-for-a-sale$/,
      /^surroundings:short-quota$/,
    ],
    example: {
      kind: 'aks',
      task: 'sync',
      pools: [
        { shape: 'fixed', nodes: 4 },
        { shape: 'fixed', nodes: 2 },
      ],
      edits: [
        { edit: 'resize-in-batches', pool: 'work' },
        { edit: 'change-secret', pool: 'batch' },
      ],
      faults: [{ fault: 'policy-denies-pool', on: 'cloud-write', after: 3 }],
      surroundings: ['scaled-for-a-sale', 'short-quota'],
    },
  },
];
