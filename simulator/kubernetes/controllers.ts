import { isOver, isUp } from './pods.js';
import { rollOut } from './rollout.js';
import { keyOf } from './types.js';
import type { Workload } from './workloads.js';

interface Behaviour {
  /** Sets `wanted`, and makes or stops pods. It runs again after each change to one of them. */
  act(workload: Workload): void;
  status?(workload: Workload, ready: number): object;
}

function replicaStatus({ staying, latest }: Workload, ready: number) {
  return {
    replicas: staying.length,
    readyReplicas: ready,
    availableReplicas: ready,
    updatedReplicas: staying.filter(({ revision }) => revision === latest.hash).length,
  };
}

/** Any other kind with a pod template: it makes a pod for each that is deleted. */
export const operator: Behaviour = {
  act(workload) {
    workload.wanted = workload.object.spec.replicas ?? 1;
    workload.keep(workload.wanted, workload.staying);
  },
  status: replicaStatus,
};

function spawnMember(workload: Workload, name: string): boolean {
  const { plane, object, latest } = workload;
  const { namespace } = object.metadata;
  const claimed = (object.spec.volumeClaimTemplates ?? []).map(({ metadata, spec }) => {
    const claim = { namespace, name: `${metadata.name}-${name}` };
    if (!plane.store.get('persistentvolumeclaims', keyOf(claim)))
      plane.apply({ apiVersion: 'v1', kind: 'PersistentVolumeClaim', metadata: claim, spec });
    return { name: metadata.name, persistentVolumeClaim: { claimName: claim.name } };
  });
  const { spec } = latest.template;
  const volumes = [...claimed, ...(spec.volumes ?? [])];
  const labels = {
    'controller-revision-hash': `${object.metadata.name}-${latest.hash}`,
    'statefulset.kubernetes.io/pod-name': name,
  };
  return !!workload.spawn({ name, spec: { ...spec, volumes } }, labels);
}

/** Unless the set is `Parallel`, a member is made only when all before it are Ready. */
function actAsStatefulSet(workload: Workload): void {
  const { metadata, spec } = workload.object;
  const { pods } = workload.plane;
  const ordered = spec.podManagementPolicy !== 'Parallel';
  workload.wanted = spec.replicas ?? 1;
  const others = new Map([...workload.lives].map((life) => [life.object.metadata.name, life]));
  const members = [];
  for (let ordinal = 0; ordinal < workload.wanted; ordinal++) {
    const name = `${metadata.name}-${ordinal}`;
    const member = others.get(name);
    others.delete(name);
    if (!member && !spawnMember(workload, name)) return;
    if (member && isUp(member)) members.push(member);
    else if (ordered && !workload.plane.seeding) return;
  }
  for (const life of others.values()) if (!life.stopping) pods.stop(life, 'scaled-down');
  if (members.length < workload.wanted || spec.updateStrategy?.type === 'OnDelete') return;
  const outdated = members.findLast(({ revision }) => revision !== workload.latest.hash);
  if (outdated) pods.stop(outdated, 'scaled-down');
}

const hasFailed = ({ failed, object }: Workload) => failed > (object.spec.backoffLimit ?? 6);

export const controllers: Record<string, Behaviour> = {
  Deployment: { act: rollOut, status: replicaStatus },
  StatefulSet: { act: actAsStatefulSet, status: replicaStatus },
  DaemonSet: {
    act: (workload) => workload.plane.workloads.daemons.act(workload),
    status: ({ wanted, lives }, ready) => ({
      desiredNumberScheduled: wanted,
      currentNumberScheduled: lives.size,
      numberReady: ready,
      numberAvailable: ready,
    }),
  },
  Job: {
    act(workload) {
      const { parallelism = 1, completions, suspend } = workload.object.spec;
      const { succeeded } = workload;
      const active = workload.staying.filter((life) => !isOver(life));
      const left = completions === undefined ? succeeded && active.length : completions - succeeded;
      const open = completions === undefined && succeeded === 0 ? parallelism : left;
      workload.wanted = suspend ? 0 : Math.min(parallelism, open);
      workload.keep(hasFailed(workload) ? 0 : workload.wanted, active);
    },
    status(workload, ready) {
      const { succeeded, failed, wanted, staying } = workload;
      const type = hasFailed(workload) ? 'Failed' : succeeded > 0 && wanted === 0 && 'Complete';
      const active = staying.filter((life) => !isOver(life)).length;
      return {
        active,
        ready,
        succeeded,
        failed,
        conditions: type ? [{ type, status: 'True' }] : [],
      };
    },
  },
  Pod: { act: (workload) => void (workload.wanted = workload.succeeded > 0 ? 0 : 1) },
};
