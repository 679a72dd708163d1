import type { Explanations } from './explanation.js';

export const planCodes = {
  'no-cluster': [
    'The templates declare no cluster and no pool.',
    'Check the template and its parameter file.',
  ],
  'cluster-address-unknown': [
    "A cluster's name, resource group or subscription is not known.",
    'Set `cluster-name`, `resource-group-name` or `subscription-id`.',
  ],
  'service-retired': [
    'The kind of cluster can no longer be deployed. validate warns, and the other tasks refuse.',
    'Turn the template into an AKS one with `aks-pools export`.',
  ],
  'pools-incomplete': [
    'Something unknown, such as a name, condition or linked template, may hide a pool.',
    'Give the input or parameter that the message names.',
  ],
  'property-misspelt': [
    'A key is close to the name of a property. It is ignored.',
    'Use the suggested spelling.',
  ],
  'property-unknown': [
    'A key is not in the [property table](properties.md). A create passes it on; it is never compared.',
    'Remove it, unless the service is newer than aks-pools.',
  ],
  'property-type': ['A value has the wrong type.', 'Use the type that the message names.'],
  'property-range': [
    'A number is outside what the service takes.',
    'Use a value in the stated range.',
  ],
  'property-format': ['Text is not in the form that the service takes.', 'Use the stated form.'],
  'choice-misspelt': ['A value is close to one of the choices.', 'Use the suggested spelling.'],
  'choice-unknown': ['A value is none of the known choices.', 'Check it; it is sent as written.'],
  'bounds-missing': ['The autoscaler is on without both bounds.', 'Set `minCount` and `maxCount`.'],
  'bounds-reversed': ['`minCount` is above `maxCount`.', 'Correct one of them.'],
  'bounds-without-autoscaler': [
    'Bounds are set while the autoscaler is off.',
    'Turn it on, or make the bounds null.',
  ],
  'ignore-unknown': [
    'An entry of `ignore-changes` names no property.',
    'Write `property`, `pool.property` or `tags.key`.',
  ],
  'needs-new-pool': [
    'A property that is fixed at creation differs.',
    '[Rename or replace](../tasks/replacing.md) the pool, or set `on-immutable-change: skip`.',
  ],
  'change-skipped': [
    'A change that needs a new pool was left out, as asked.',
    'Rename or replace the pool when convenient.',
  ],
  'replace-moves-twice': [
    'A replacement moves workloads to a temporary pool and back.',
    'Rename the pool in the template to move them once.',
  ],
  'replace-stopped': ['Replacing a stopped pool would start it.', 'Start it first, or rename it.'],
  'replace-blocked': [
    'A replacement cannot go on safely.',
    'Do what the message says, then run again.',
  ],
  'pool-unmarkable': [
    'A policy or a role keeps our tags off a pool that is to be removed, so [another run](safety.md#two-runs-at-once) could not see the removal.',
    'Permit the `aks-pools-*` tags, or add `unmarked-removal` to `allow` when no other run is at work.',
  ],
  'roll-unfinished': [
    'A pool has failed on a newer version than the template has, and any write would go on rolling that version out.',
    'Go back with `allow: rollback`, or declare the newer version to finish the roll.',
  ],
  'delete-begun': [
    'A delete of a declared pool has failed, and the service now accepts only another delete.',
    'Replace the pool, or rename it in the template and prune.',
  ],
  'successor-smaller': [
    'A new pool looks like a renamed orphan, and has fewer nodes.',
    'Check that the pods fit before pruning.',
  ],
  'last-essential-pool': [
    'A step would leave the cluster without a healthy System pool, or its equivalent.',
    'Declare another one; it is added first.',
  ],
  'unknown-in-create': [
    'A pool to be created has a value that is known only at deployment time.',
    'Deploy what it refers to first, set `deploy-template: true`, or pass it as a parameter.',
  ],
  'unknown-not-compared': [
    'A value of a live pool is unknown in the template, so it is left alone.',
    'None needed. Make it known to have it compared.',
  ],
  'version-not-lowered': [
    'The template has an older version than the pool runs.',
    'Raise it, or leave it out.',
  ],
  'count-left-to-autoscaler': [
    'The live autoscaler is on and the template does not mention it, so `count` is not applied.',
    'Declare `enableAutoScaling`.',
  ],
  'pool-stopped': [
    'A stopped pool is neither sized nor started.',
    'Start it, or declare `powerState.code` as `Running`.',
  ],
  'pool-busy': ['An operation is running on the pool.', 'None needed: writers wait for it.'],
  'pool-held': [
    'set-autoscaler met a pool that an unfinished replacement or prune is holding.',
    'Run that task again to finish it.',
  ],
  'pool-not-found': [
    'set-autoscaler was pointed at a pool that does not exist.',
    'Correct `pool-name`, or deploy first.',
  ],
  'autoscaler-request': [
    "set-autoscaler's inputs ask for nothing, or for something that cannot be done.",
    'Give the inputs that the message names.',
  ],
  'profile-differs': [
    "The cluster's autoscaler profile differs from the template.",
    'Run set-autoscaler with the template.',
  ],
  'prune-refused': [
    'A [guard](safety.md#pruning) stops pruning. It is an error only where pools would be deleted.',
    'Remove the cause that the message names.',
  ],
  'prune-not-confirmed': [
    'Orphans were listed and not deleted.',
    'Set `confirm: true`, or give an approved `plan-file`.',
  ],
  'plan-unreadable': [
    'The plan file cannot be read or written.',
    'Give the file that validate wrote, unchanged.',
  ],
  'deletions-left': [
    'The approved plan deletes pools, and this run does not prune.',
    'Run prune-orphan-pools with the same plan, or set `prune: true`.',
  ],
  'upgrade-order': ['The order of an upgrade, and the nodes that each step restarts.', 'Nothing.'],
  'upgrade-unsupported': [
    '`upgrade` is for AKS in Azure only.',
    "Leave it out, and upgrade this cluster with its service's own tools.",
  ],
  'surge-below-zones': [
    'A replacement goes in batches that are too small to have a new node in each zone at first.',
    'Raise `max-surge` or the quota if pods have zonal volumes. Otherwise nothing.',
  ],
  'plan-stale': [
    'The run would do something that the approved plan does not.',
    'Run validate again, and approve the new plan.',
  ],
} as const satisfies Explanations;
