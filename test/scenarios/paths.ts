/** The kinds that a scenario may hold. A real control plane is emptied of them between scenarios. */
export const RESOURCES = {
  Deployment: 'apps/v1 deployments',
  ReplicaSet: 'apps/v1 replicasets',
  StatefulSet: 'apps/v1 statefulsets',
  DaemonSet: 'apps/v1 daemonsets',
  CronJob: 'batch/v1 cronjobs',
  Job: 'batch/v1 jobs',
  PodDisruptionBudget: 'policy/v1 poddisruptionbudgets',
  ResourceQuota: 'v1 resourcequotas',
  Pod: 'v1 pods',
  PersistentVolumeClaim: 'v1 persistentvolumeclaims',
  PersistentVolume: 'v1 persistentvolumes cluster-wide',
  PriorityClass: 'scheduling.k8s.io/v1 priorityclasses cluster-wide',
  Node: 'v1 nodes cluster-wide',
};

export const apiVersionOf = (kind) => RESOURCES[kind].split(' ')[0];

/** Where the objects of a kind are, or one of them. Scenarios use the namespace `default`. */
export function pathOf(kind, name?) {
  const [version, plural, isClusterWide] = RESOURCES[kind].split(' ');
  const parts = [version === 'v1' ? '/api' : '/apis', version];
  return [...parts, !isClusterWide && 'namespaces/default', plural, name].filter(Boolean).join('/');
}
