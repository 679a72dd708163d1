import type { Deployment, Pod } from '../api/objects.js';

/**
 * Whether restarting a Deployment's rollout makes its only pod's successor Ready before that pod
 * ends. A rolling update with a surge is the owner's consent to two copies at once.
 * @param isShared Whether a claim, as `namespace/name`, can be mounted on two nodes.
 */
export function canSurge(
  { metadata, spec, status = {} }: Deployment,
  pod: Pod,
  isShared: (claim: string) => boolean,
): boolean {
  const { type = 'RollingUpdate', rollingUpdate = {} } = spec.strategy ?? {};
  const { maxSurge = '25%', maxUnavailable = '25%' } = rollingUpdate;
  const amount = (value: number | string) => parseFloat(String(value));
  // Of one replica, a percentage that may be unavailable is rounded down.
  const overlaps =
    amount(maxSurge) > 0 && amount(maxUnavailable) < (typeof maxUnavailable === 'string' ? 100 : 1);
  const atRest =
    status.replicas === 1 &&
    status.updatedReplicas === 1 &&
    (status.observedGeneration ?? 0) >= (metadata.generation ?? 0);
  const claims = (pod.spec.volumes ?? []).flatMap((it) => it.persistentVolumeClaim ?? []);
  // The old pod would keep its successor out of a whole zone.
  const avoided =
    pod.spec.affinity?.podAntiAffinity?.requiredDuringSchedulingIgnoredDuringExecution;
  return (
    (spec.replicas ?? 1) === 1 &&
    type === 'RollingUpdate' &&
    overlaps &&
    atRest &&
    !spec.paused &&
    !spec.template.spec.nodeName &&
    claims.every(({ claimName }) => isShared(`${metadata.namespace}/${claimName}`)) &&
    (avoided ?? []).every(({ topologyKey }) => topologyKey === 'kubernetes.io/hostname')
  );
}
