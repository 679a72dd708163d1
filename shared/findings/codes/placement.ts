import type { Explanations } from './explanation.js';

export const placementCodes = {
  'pods-move': [
    'How many pods a change to a pool evicts.',
    'Nothing, unless a warning or an error follows.',
  ],
  'pods-stranded': [
    'Some displaced pods have nowhere to go, or would preempt pods that then have none.',
    'Change their selectors or tolerations, or give another pool the labels and room they need. `workload-checks: off` accepts it.',
  ],
  'local-data-lost': [
    "A node that would be deleted or reimaged holds a bound local volume, or a StatefulSet's writable `hostPath`.",
    'Move the data, or accept the loss with `allow: local-data-loss`.',
  ],
  'pods-unmanaged': [
    'A long-running pod would end, and nothing would recreate it.',
    'Give it a controller, annotate it as safe to evict, or set `allow: unmanaged-pods`.',
  ],
  'cannot-start-later': [
    'After the plan, no pool suits a workload or an idle volume that one suits now.',
    'Give a pool the labels, zones and size that it needs, or change its selectors and tolerations.',
  ],
  'briefly-down': [
    'Pods tolerate the cordon, run on a Spot pool that rolls, or can all be taken by one step of a roll.',
    'Follow the message for whatever must stay up.',
  ],
  'pods-may-not-fit': [
    'A trial placement left pods over. The scheduler may do better, or the new nodes may be larger than estimated.',
    'Leave more room, or relax the named rule.',
  ],
  'pods-not-safe-to-evict': [
    'Pods that would be evicted run to completion, or are marked as not safe to evict. An error under `workload-checks: strict`.',
    'Let them finish, or set `allow: interrupted-work`.',
  ],
  'single-replica': [
    'A workload has one Ready pod, and is down while that pod moves.',
    'Add a replica, or choose a quiet time.',
  ],
  'budget-exhausted': [
    'A disruption budget over pods of an outgoing pool allows no eviction at present.',
    'Add replicas, heal the unready ones or relax the budget before the drain.',
  ],
  'budget-unsatisfiable': [
    'A disruption budget allows no eviction even with every pod healthy, so AKS cannot roll the nodes; or it needs pods that the plan leaves with no place.',
    'Add a replica, lower `minAvailable` or raise `maxUnavailable`.',
  ],
  'workload-check-skipped': [
    'A list could not be read. Without volumes a writer refuses, and without disruption budgets `workload-checks: strict` does.',
    'Grant the named right ([draining.md](../tasks/draining.md)).',
  ],
} as const satisfies Explanations;
