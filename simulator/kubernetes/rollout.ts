// A Deployment sizes its ReplicaSets, and each of them keeps its pods.
import { shareOf } from './amounts.js';
import { isUp, type Life } from './pods.js';
import { keyOf, referenceTo, type Controller } from './types.js';
import type { Revision, Workload } from './workloads.js';

const sum = (numbers: number[]) => numbers.reduce((total, number) => total + number, 0);

function resizeRolling(
  { object, latest, wanted, staying, plane }: Workload,
  old: Revision[],
): void {
  const { maxSurge = '25%', maxUnavailable = '25%' } = object.spec.strategy?.rollingUpdate ?? {};
  const surge = shareOf(maxSurge, wanted);
  const fewest = wanted - (shareOf(maxUnavailable, wanted, Math.floor) || (surge === 0 ? 1 : 0));
  const readyBy = plane.timeline.now() - (object.spec.minReadySeconds ?? 0) * 1000;
  const isAvailable = (life: Life) => isUp(life) && (life.readyAt ?? -Infinity) <= readyBy;
  const readyIn = ({ hash, replicas }: Revision) =>
    Math.min(
      replicas,
      staying.filter((life) => life.revision === hash && isAvailable(life)).length,
    );
  const oldPods = () => sum(old.map(({ replicas }) => replicas));
  const grow = () => {
    latest.replicas = Math.min(wanted, Math.max(latest.replicas, wanted + surge - oldPods()));
  };
  const shrink = (revision: Revision, most: number) => {
    revision.replicas -= Math.max(0, Math.min(most, oldPods() + readyIn(latest) - fewest));
  };
  grow();
  for (const revision of old) shrink(revision, revision.replicas - readyIn(revision));
  for (const revision of old) {
    const spare = sum([latest, ...old].map(readyIn)) - fewest;
    shrink(revision, Math.min(revision.replicas, spare));
  }
  grow();
}

function resize(workload: Workload): void {
  const { object, latest, wanted, revisions, lives } = workload;
  const old = [...revisions.values()].filter((it) => it !== latest && it.replicas > 0);
  if (object.spec.paused) {
    const [only = latest, second] = [...old, ...(latest.replicas > 0 ? [latest] : [])];
    if (!second) only.replicas = wanted;
  } else if (object.spec.strategy?.type === 'Recreate' || wanted === 0) {
    for (const revision of old) revision.replicas = 0;
    const waits = [...lives].some(({ revision }) => revision !== latest.hash);
    latest.replicas = waits ? 0 : wanted;
  } else if (old.length === 0) latest.replicas = wanted;
  else resizeRolling(workload, old);
}

export function rollOut(workload: Workload): void {
  const { object, plane, staying } = workload;
  const { namespace } = object.metadata;
  workload.wanted = object.spec.replicas ?? 1;
  resize(workload);
  for (const revision of workload.revisions.values()) {
    const { hash, template, replicas } = revision;
    const name = `${object.metadata.name}-${hash}`;
    const labels = { ...template.metadata?.labels, 'pod-template-hash': hash };
    const stored = plane.store.get<Controller>('replicasets', keyOf({ namespace, name }));
    const owner =
      stored?.spec.replicas === replicas
        ? stored
        : plane.store.put('replicasets', {
            apiVersion: 'apps/v1',
            kind: 'ReplicaSet',
            metadata: { namespace, name, labels, ownerReferences: [referenceTo(object)] },
            spec: { replicas, selector: { matchLabels: labels }, template },
          });
    const own = staying.filter((life) => life.revision === hash);
    workload.keep(replicas, own, () => workload.spawn({ revision, owner }, labels));
  }
}
