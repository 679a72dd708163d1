import type { Explanations } from './explanation.js';

export const runCodes = {
  'override-unreadable': [
    "A pool's `aks-pools-override` tag was edited and cannot be read, so its scaling is left alone.",
    'Correct or remove the tag, or run set-autoscaler with `restore` and the scaling to have.',
  ],
  'override-left-behind': [
    'An orphan has scaling that was set with `until`, and no new pool clearly takes over from it.',
    'Set that scaling on the pool that is to carry its pods.',
  ],
  'pool-passed-over': [
    'set-autoscaler leaves a pool that a pattern matches, or that has nothing to restore.',
    'Nothing.',
  ],
  'cluster-not-found': [
    'The cluster does not exist where the template and inputs say.',
    'Check the subscription, resource group and name, or create it with `deploy-template: true`.',
  ],
  'cluster-stopped': [
    'A stopped cluster accepts no pool operation.',
    'Start it with `az aks start`, then run again.',
  ],
  'work-deferred': [
    'Work that displaces pods may not start outside `window`, or inside `freeze`.',
    'Run again when the window is open. The run exits 0, and lists the pools in `deferred`.',
  ],
  'rebuild-request': [
    'A name in `rebuild` is no declared pool and no node of one, or the node cannot be drained.',
    'Correct the name. A node that was exchanged already is only a warning.',
  ],
  'roll-harmful': [
    'Pods fail on the nodes that a roll has replaced, so the roll was stopped or is not resumed.',
    'Repair the workload or go back as the message says, then run again.',
  ],
  'count-disagrees': [
    'Azure reports no node for a pool that has nodes in Kubernetes, so the pool would go undrained.',
    'Run again once the two agree.',
  ],
  'permission-denied': [
    'The service refused the signed-in identity.',
    'Grant the role that [permissions.md](permissions.md) gives for the task.',
  ],
  'request-failed': [
    'The service refused a request, or could not be reached.',
    'Act on the quoted code, then run again. Support will ask for the correlation id.',
  ],
  'operation-failed': [
    'An operation was accepted and then failed.',
    'Remove the quoted cause and run again: a failed pool counts as a difference.',
  ],
  'foreign-origin': [
    'An answer pointed to another origin, which never gets the token.',
    'Check `resource-manager-url` and any proxy that rewrites answers.',
  ],
  'not-converged': [
    'The service reported success, yet the pool still differs when read back.',
    'Look for another writer or a policy that resets the property, or list it in `ignore-changes`.',
  ],
  'another-run': [
    'Another run changed a pool that this one was about to remove, or its successor. This run stopped.',
    'Let the other run end, then run again with the template that you mean.',
  ],
  'timed-out': [
    'The task reached `timeout-minutes`. Nothing was aborted in the cloud.',
    'Run it again: it waits for running operations and carries on.',
  ],
  interrupted: [
    'The task was cancelled. Nothing was aborted in the cloud.',
    'Run it again: it waits for running operations and carries on.',
  ],
  'not-attempted': [
    'A pool was left alone because something it depends on failed.',
    'Fix the other error, then run again.',
  ],
  'internal-error': [
    'A fault in aks-pools itself.',
    'Report it with the log of a run that had `AKS_POOLS_DEBUG=1` set.',
  ],
} as const satisfies Explanations;
