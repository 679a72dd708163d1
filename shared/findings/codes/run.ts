import type { Explanations } from './explanation.js';

export const runCodes = {
  'override-unreadable':
    "A pool's `aks-pools-override` tag is unreadable, so its scaling is left alone.",
  'override-left-behind':
    "No new pool takes over an orphan's [`until` scaling](../tasks/scaling.md).",
  'pool-passed-over': 'set-autoscaler leaves a matching pool as it is.',
  'cluster-not-found': 'The cluster does not exist.',
  'cluster-stopped': 'A stopped cluster accepts no pool operation.',
  'work-deferred': 'Work that displaces pods waits for a [window](../tasks/windows.md).',
  'rebuild-request': 'A name in `rebuild` matches nothing, or its node cannot be drained.',
  'roll-harmful': 'Pods [fail on the new nodes](safety.md#when-a-roll-harms-pods) of a roll.',
  'count-disagrees': 'Azure reports no node for a pool that has some in Kubernetes.',
  'permission-denied': 'The signed-in identity lacks a [right](permissions.md).',
  'request-failed': 'The service refused a request, or could not be reached.',
  'operation-failed': 'An operation was accepted and then failed.',
  'foreign-origin': 'An answer pointed to another origin, which never gets the token.',
  'not-converged': 'The service reported success, yet the pool still differs.',
  'another-run': 'This run stopped for [another](safety.md#two-runs-at-once) on the same pools.',
  'timed-out': 'The task reached `timeout-minutes`.',
  interrupted: 'The task was cancelled.',
  'not-attempted': 'A pool was left alone because something it depends on failed.',
  'internal-error': 'aks-pools has a fault. Report it with a log made under `AKS_POOLS_DEBUG=1`.',
} as const satisfies Explanations;
