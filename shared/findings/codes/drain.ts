import type { Explanations } from './explanation.js';

export const drainCodes = {
  'kubernetes-unavailable':
    "The cluster's API server [cannot be used](../tasks/draining.md#access).",
  'cluster-too-large': 'The cluster has more nodes or pods than our [limits](limits.md).',
  'nodes-not-found': 'Machines that should be drained match no Kubernetes node.',
  'nodes-not-ready': 'The pool that should take over has too few Ready nodes.',
  'drain-blocked': 'Pods did not leave within `drain-timeout-minutes`, so the pool was kept.',
  'workloads-not-ready': 'A workload did not recover after its pods were moved.',
  'pods-interrupted':
    'Work was cut short as `allow` accepts, or a pod came back to a drained node.',
  'kubectl-failed': 'A call to the API server failed during the run.',
} as const satisfies Explanations;
