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
      'A label that the template takes off a pool goes before its scale-in, so pods that crash elsewhere cannot be brought back.',
    symptom: /^workload left short by a run that failed: evicted$/,
    when: [/^edit:unlabel$/, /^edit:shift-to-new$/],
    example: {
      kind: 'aks',
      task: 'sync',
      pools: [{ shape: 'fixed', nodes: 4 }],
      edits: [
        { edit: 'shift-to-new', pool: 'work' },
        { edit: 'unlabel', pool: 'work' },
      ],
      workloads: [{ type: 'no-budget-crashes-on-version', pool: 'work' }],
    },
  },
  {
    rule: 2,
    description:
      'A DaemonSet that a roll broke after its run was killed is not missed by the rerun, which rolls again and succeeds.',
    symptom: /^DaemonSet left down by a run that succeeded: node-removed in a roll$/,
    when: [/^fault:kill$/, /^edit:resize-in-place$/, /^edit:upgrade-pool$/],
    example: {
      kind: 'aks',
      task: 'sync',
      pools: [{ shape: 'fixed', nodes: 3 }],
      edits: [
        { edit: 'resize-in-place', pool: 'work' },
        { edit: 'upgrade-pool', pool: 'work' },
      ],
      workloads: [
        { type: 'ingress-crashes-on-size', pool: 'work' },
        { type: 'one-per-node', pool: 'work' },
      ],
      faults: [{ fault: 'kill', on: 'kubernetes-write', after: 3 }],
    },
  },
  {
    rule: 2,
    description:
      'A rename is not recognized when each of the two pools has a label that the other lacks, so on ACK the new pool starts too small.',
    symptom: /^pool deleted while its successor was smaller$/,
    when: [/^kind:ack$/, /^edit:rename$/, /^edit:label$/, /^fault:label-by-hand$/],
    example: {
      kind: 'ack',
      task: 'sync',
      pools: [{ shape: 'autoscaled', nodes: 2 }],
      edits: [
        { edit: 'label', pool: 'work' },
        { edit: 'rename', pool: 'work' },
      ],
      faults: [{ fault: 'label-by-hand', on: 'cloud-removal', after: 0 }],
    },
  },
  {
    rule: 4,
    description:
      "A waiting pod that started on the surge node of a killed run's roll is expected by every later run, though it has no place.",
    symptom: /^running again ends in workloads-not-ready$/,
    when: [/^fault:kill$/, /^edit:upgrade-pool$/, /^workload:many-disks$/],
    example: {
      kind: 'aks',
      task: 'sync',
      pools: [{ shape: 'fixed', nodes: 1 }],
      edits: [{ edit: 'upgrade-pool', pool: 'work' }],
      workloads: [
        { type: 'single-with-disk', pool: 'work' },
        { type: 'many-disks', pool: 'work' },
      ],
      faults: [{ fault: 'kill', on: 'kubernetes-write', after: 1 }],
    },
  },
  {
    rule: 4,
    description:
      'A run whose node exchange another run undoes just before the delete reports success, and leaves the extra node.',
    symptom: /^running again ends in quota-exceeded$/,
    when: [/^edit:rebuild-node$/, /^fault:opposite-run$/],
    example: {
      kind: 'aks',
      task: 'sync',
      pools: [{ shape: 'fixed', nodes: 1 }],
      edits: [{ edit: 'rebuild-node', pool: 'work' }],
      faults: [{ fault: 'opposite-run', on: 'cloud-removal', after: 0 }],
      surroundings: ['short-quota', 'scaled-for-a-sale'],
    },
  },
];
