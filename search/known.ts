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
    description: 'A scale-in is left to AKS, which takes any nodes and waits for no pod.',
    symptom: /^(workload|every replica|data lost).* in a scale-in$/,
    example: {
      kind: 'aks',
      task: 'sync',
      pools: [{ shape: 'fixed', nodes: 3 }],
      edits: [{ edit: 'scale-in', pool: 'work' }],
      workloads: [{ type: 'local-volume', pool: 'work' }],
    },
  },
  {
    rule: 2,
    description: 'A roll wipes the local volumes and host paths of its nodes.',
    symptom: /^data lost: .* in a roll$/,
    example: {
      kind: 'aks',
      task: 'sync',
      pools: [{ shape: 'fixed', nodes: 2 }],
      edits: [{ edit: 'upgrade-pool', pool: 'work' }],
      workloads: [{ type: 'local-volume', pool: 'work' }],
    },
  },
  {
    rule: 2,
    description: "A StatefulSet's host path is deleted with its node.",
    symptom: /^data lost: host-path in a delete/,
    example: {
      kind: 'aks',
      task: 'sync',
      pools: [{ shape: 'fixed', nodes: 2 }],
      edits: [{ edit: 'resize', pool: 'work' }],
      workloads: [{ type: 'host-path', pool: 'work' }],
    },
  },
  {
    rule: 2,
    description:
      'With workload-checks off, a local volume is deleted although that loss was not accepted.',
    symptom: /^data lost: local-volume in a delete/,
    when: [/input:workload-checks=off/],
    example: {
      kind: 'aks',
      task: 'sync',
      pools: [{ shape: 'fixed', nodes: 2 }],
      edits: [{ edit: 'remove', pool: 'work' }],
      workloads: [{ type: 'local-volume', pool: 'work' }],
      inputs: { 'workload-checks': 'off', 'ignore-pod-disruption-budgets': 'true' },
    },
  },
  {
    rule: 2,
    description: 'A roll is not checked for a place for its pods.',
    symptom: /^workload left with no place .* in a roll$/,
    example: {
      kind: 'aks',
      task: 'sync',
      pools: [{ shape: 'fixed', nodes: 2 }],
      edits: [
        { edit: 'taint', pool: 'work' },
        { edit: 'upgrade-pool', pool: 'work' },
      ],
      workloads: [{ type: 'no-budget', pool: 'work' }],
    },
  },
  {
    rule: 2,
    description: 'A roll takes all replicas that have no budget at once, if they share a node.',
    symptom: /^every replica down at once: drained in a roll$/,
    when: [/workload:(no-budget|slow-start|large|urgent)/],
    example: {
      kind: 'aks',
      task: 'sync',
      pools: [{ shape: 'fixed', nodes: 1 }],
      edits: [{ edit: 'upgrade-pool', pool: 'work' }],
      workloads: [{ type: 'no-budget', pool: 'work' }],
    },
  },
  {
    rule: 2,
    description: 'A new NoExecute taint ends pods with no drain.',
    symptom: /^(workload|every replica).*: taint in a /,
    when: [/edit:evicting-taint/],
    example: {
      kind: 'aks',
      task: 'sync',
      pools: [{ shape: 'fixed', nodes: 3 }],
      edits: [{ edit: 'evicting-taint', pool: 'batch' }],
      workloads: [
        { type: 'crashes-on-size', pool: 'system' },
        { type: 'urgent', pool: 'system' },
      ],
    },
  },
  {
    rule: 2,
    description: 'A roll, a scale-in or a taint cuts a Job short.',
    symptom: /^work cut short: .* in a (roll|scale-in|taint)$/,
    example: {
      kind: 'aks',
      task: 'sync',
      pools: [{ shape: 'fixed', nodes: 2 }],
      edits: [{ edit: 'upgrade-pool', pool: 'work' }],
      workloads: [{ type: 'long-job', pool: 'work' }],
    },
  },
  {
    rule: 2,
    description: 'A DaemonSet that crashes on the new nodes does not keep the old ones.',
    symptom: /^DaemonSet left (down|short)/,
    when: [/workload:ingress-crashes-on-size/],
    example: {
      kind: 'aks',
      task: 'sync',
      pools: [{ shape: 'fixed', nodes: 2 }],
      edits: [{ edit: 'resize', pool: 'work' }],
      workloads: [{ type: 'ingress-crashes-on-size', pool: 'work' }],
    },
  },
  {
    rule: 2,
    description: 'Pods that crash after 20 seconds outlast the wait between two evictions.',
    symptom: /^(every replica down at once|workload left (down|short).*): (evicted|deleted)$/,
    when: [/workload:crashes-late/],
    example: {
      kind: 'aks',
      task: 'sync',
      pools: [{ shape: 'fixed', nodes: 1 }],
      edits: [{ edit: 'resize', pool: 'work' }],
      workloads: [{ type: 'crashes-late', pool: 'work' }],
    },
  },
  {
    rule: 2,
    description:
      'Replacing a half-rolled pool moves pods to the version on which they crash, and cannot bring them back.',
    symptom: /^workload left short by a run that failed: evicted$/,
    when: [/pool:failed-roll/, /workload:crashes-on-version/],
    example: {
      kind: 'aks',
      task: 'sync',
      pools: [{ shape: 'failed-roll', nodes: 4 }],
      edits: [{ edit: 'property', pool: 'work', path: 'messageOfTheDay', value: 'other' }],
      workloads: [{ type: 'crashes-on-version', pool: 'work' }],
    },
  },
  {
    rule: 2,
    description: 'On ACK, a NoExecute taint is put on running nodes with no risk accepted.',
    symptom: /^undrained taint/,
    when: [/kind:ack/],
    example: {
      kind: 'ack',
      task: 'sync',
      pools: [{ shape: 'fixed', nodes: 2 }],
      edits: [{ edit: 'evicting-taint', pool: 'work' }],
    },
  },
  {
    rule: 2,
    description: 'On Arc and ACK, a pool is pruned while its successor has fewer nodes.',
    symptom: /^pool deleted while its successor/,
    when: [/kind:(arc|ack)/],
    example: {
      kind: 'ack',
      task: 'sync',
      pools: [{ shape: 'autoscaled', nodes: 3 }],
      edits: [{ edit: 'rename', pool: 'work' }],
    },
  },
  {
    rule: 2,
    description: 'On Arc and ACK, two opposite runs each delete the pool that the other counts on.',
    symptom: /^last pool deleted/,
    when: [/kind:(arc|ack)/, /fault:opposite-run/],
    example: {
      kind: 'ack',
      task: 'sync',
      pools: [{ shape: 'fixed', nodes: 2 }],
      edits: [
        { edit: 'remove', pool: 'work' },
        { edit: 'unlabel', pool: 'system' },
      ],
      faults: [{ fault: 'opposite-run', on: 'cloud-write', after: 1 }],
    },
  },
  {
    rule: 1,
    description:
      'deploy-template upgrades a cluster that is outside the run, or whose wave has not come.',
    symptom: /^(control plane upgraded|wave changed)/,
    when: [/input:(cluster-name|waves)/, /edit:upgrade-by-deployment|input:deploy-template/],
    example: {
      kind: 'aks',
      task: 'sync',
      pools: [{ shape: 'fixed', nodes: 2 }],
      edits: [{ edit: 'upgrade-by-deployment', pool: 'work' }],
      inputs: { 'cluster-name': 'dev' },
      clusters: 2,
    },
  },
  {
    rule: 3,
    description: 'Where a policy drops our tags, a temporary pool is left as an ordinary one.',
    symptom: /^(output (created|replaced) is wrong|undeclared pool is left)/,
    when: [/fault:policy-drops-tags/],
    example: {
      kind: 'aks',
      task: 'deploy-incremental',
      pools: [{ shape: 'autoscaled', nodes: 3 }],
      edits: [{ edit: 'resize', pool: 'work' }],
      faults: [{ fault: 'policy-drops-tags', on: 'cloud-write', after: 3 }],
    },
  },
  {
    rule: 4,
    description: 'Where a policy drops our tags, the bounds of a frozen autoscaler are lost.',
    symptom: /^running again ends in plan-stale$/,
    when: [/fault:policy-drops-tags/, /pool:autoscaled/],
    example: {
      kind: 'aks',
      task: 'sync',
      pools: [{ shape: 'autoscaled', nodes: 3 }],
      edits: [{ edit: 'resize', pool: 'work' }],
      faults: [{ fault: 'policy-drops-tags', on: 'cloud-write', after: 1 }],
      approved: true,
    },
  },
  {
    rule: 3,
    description:
      'Giving up a replacement whose old pool is Failed or still marked lists that pool as replaced.',
    symptom: /^output (replaced is wrong|updated lacks)/,
    when: [/run:revert|fault:opposite-run|pool:half-replaced/],
    example: {
      kind: 'aks',
      task: 'sync',
      pools: [{ shape: 'failed', nodes: 3 }],
      edits: [{ edit: 'resize', pool: 'work' }],
      workloads: [{ type: 'crashes-late', pool: 'work' }],
    },
  },
  {
    rule: 4,
    description:
      'A revert cannot give up the replacement of a Failed pool whose pods crash on new nodes.',
    symptom: /^reverting ends in (workloads-not-ready|nodes-not-ready|operation-failed)$/,
    when: [/pool:failed/, /workload:crashes-|fault:nodes-never-ready/],
    example: {
      kind: 'aks',
      task: 'deploy-incremental',
      pools: [{ shape: 'failed-roll', nodes: 4 }],
      edits: [{ edit: 'property', pool: 'batch', path: 'workloadRuntime', value: 'WasmWasi' }],
      workloads: [{ type: 'crashes-on-version', pool: 'work' }],
    },
  },
  {
    rule: 4,
    description:
      'After a failed scale-out, the repair counts as a roll, and a tight budget refuses it.',
    symptom: /^running again ends in budget-unsatisfiable$/,
    when: [/workload:tight-budget/, /fault:(no-capacity|failed-operation)/],
    example: {
      kind: 'aks',
      task: 'sync',
      pools: [{ shape: 'half-replaced', nodes: 2 }],
      edits: [{ edit: 'add', pool: 'work' }],
      workloads: [{ type: 'tight-budget', pool: 'work' }],
      faults: [{ fault: 'no-capacity', on: 'cloud-write', after: 2 }],
    },
  },
  {
    rule: 4,
    description:
      'Giving up a replacement grows the old pool, and its approved plan then does not cover a rerun.',
    symptom: /^running again ends in plan-stale$/,
    when: [/pool:half-replaced/],
    example: {
      kind: 'aks',
      task: 'sync',
      pools: [{ shape: 'half-replaced', nodes: 4 }],
      edits: [{ edit: 'upgrade-pool', pool: 'work' }],
      faults: [{ fault: 'cancel', on: 'cloud-write', after: 7 }],
      clusters: 2,
      approved: true,
    },
  },
  {
    rule: 5,
    description:
      'The live value of a tag that came from a secret is shown once the template drops it.',
    symptom: /^secret from outside the template/,
    when: [/edit:(remove|add|change)-secret/],
    example: {
      kind: 'aks',
      task: 'sync',
      pools: [{ shape: 'fixed', nodes: 2 }],
      edits: [{ edit: 'remove-secret', pool: 'work' }],
    },
  },
];
