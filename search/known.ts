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

const HALF_ROLLED: Case = {
  kind: 'aks',
  task: 'sync',
  pools: [{ shape: 'failed-roll', nodes: 4 }],
  edits: [{ edit: 'resize', pool: 'work' }],
  workloads: [{ type: 'crashes-on-version', pool: 'work' }],
};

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
  {
    rule: 2,
    description:
      'When the replacement of a half-rolled pool backs out, a pod can return to a rolled node, on which it crashes.',
    symptom: /^workload left short by a run that failed: evicted$/,
    when: [/pool:failed-roll/, /workload:.*crashes-on-version/],
    example: HALF_ROLLED,
  },
  {
    rule: 4,
    description:
      'After that back-out, a revert is refused until the version is rolled back too, and the temporary pool stays meanwhile.',
    symptom: /^reverting ends in (roll-harmful|drain-blocked)$/,
    when: [/pool:failed-roll/, /workload:.*crashes-on-version/],
    example: HALF_ROLLED,
  },
  {
    rule: 4,
    description:
      'A Failed pool cannot be tagged, so no later run knows of a cordon that a killed run places after another run has repaired the pool.',
    symptom: /^cordon left by a run that succeeded$/,
    when: [/pool:failed/, /fault:opposite-run/, /fault:kill/],
    example: {
      kind: 'aks',
      task: 'sync',
      pools: [{ shape: 'failed-roll', nodes: 2 }],
      edits: [{ edit: 'property', pool: 'work', path: 'scaleSetPriority', value: 'Spot' }],
      faults: [
        { fault: 'opposite-run-overtakes', on: 'kubernetes-write', after: 0 },
        { fault: 'kill', on: 'cloud-removal', after: 0 },
      ],
      clusters: 3,
      reverts: true,
    },
  },
];
