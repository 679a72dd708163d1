import type { Explanations } from './explanation.js';

export const drainCodes = {
  'kubernetes-unavailable': [
    "The cluster's API server cannot be used, so pods can be neither counted nor drained first.",
    'Fix the named cause ([draining.md](../tasks/draining.md)), or leave the pods to AKS with `drain: aks`.',
  ],
  'cluster-too-large': [
    'The cluster has more than 10,000 nodes, or more than 300,000 pods or objects of another kind.',
    'Remove what is no longer needed, such as failed pods, or leave the pods to AKS with `drain: aks`.',
  ],
  'nodes-not-found': [
    'Machines that should be drained match no Kubernetes node, so nothing was evicted or deleted.',
    'Find out why they have not joined the cluster, or leave their pods to AKS with `drain: aks`.',
  ],
  'nodes-not-ready': [
    'The pool that should take over did not get enough Ready nodes, so nothing was evicted.',
    'Find the cause with `kubectl describe node`, then run again.',
  ],
  'drain-blocked': [
    'Pods were still on a node after `drain-timeout-minutes`. The pool was uncordoned and kept.',
    'Give the named pods somewhere to run or relax their budgets; `ignore-pod-disruption-budgets` overrides them.',
  ],
  'workloads-not-ready': [
    'A workload did not get back, or keep, the Ready pods that it had before they were moved or rolled.',
    'Fix the quoted cause, then run again. Raise `drain-timeout-minutes` for pods that are slow to start.',
  ],
  'pods-interrupted': [
    'A running Job, or a pod marked as not safe to evict, was evicted after `drain-timeout-minutes`, as `allow: interrupted-work` accepts; or a pod came back to a drained node.',
    'Raise the time-out or narrow the tolerations.',
  ],
  'kubectl-failed': [
    'A call to the API server failed after access to it had been checked.',
    'Act on the quoted message, then run again.',
  ],
} as const satisfies Explanations;
