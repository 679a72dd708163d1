// A node attaches only so many Azure disks. Slots are counted like any resource that pods request.
import {
  whyUnscheduled,
  type Node,
  type Pod,
  type Volume,
} from '../../../kubernetes/api/objects.js';
import { claimOf, scratchClaimsOf } from '../../../kubernetes/scheduling/data.js';
import { DISKS } from '../../../kubernetes/scheduling/demands.js';
import { claimsOf } from '../../../kubernetes/scheduling/placement.js';
import type { VmSizes } from '../../../model/facts.js';
import { diskSlotsOf, SIZE_LABEL } from './pools.js';

const DRIVER = 'disk.csi.azure.com';

export interface CsiNode {
  metadata: { name: string };
  spec: { drivers?: { name: string; allocatable?: { count?: number } }[] | null };
}

/** Pods that share a disk may share its slot too, so only the first of them is charged. */
export function withDisks(pods: readonly Pod[], volumes: readonly Volume[]): Pod[] {
  const disks = volumes.filter(({ spec }) => spec.csi?.driver === DRIVER || spec.azureDisk);
  const uncharged = new Set(disks.map(claimOf));
  const bound = new Set(volumes.map(claimOf));
  return pods.map((pod) => {
    // A disk is made only once its pod has a node, so the scheduler's reason must tell of it.
    const lacksSlots = /max volume count/.test(whyUnscheduled(pod));
    const own = [...claimsOf(pod), ...scratchClaimsOf(pod)].filter(
      (it) => uncharged.delete(it) || (lacksSlots && !bound.has(it)),
    );
    if (own.length === 0) return pod;
    const overhead = { ...pod.spec.overhead, [DISKS]: String(own.length) };
    return { ...pod, spec: { ...pod.spec, overhead } };
  });
}

/** The scheduler keeps to the count that the driver reports, and Azure to that of the size. */
export function withDiskSlots(nodes: Node[], csiNodes: CsiNode[], sizes?: VmSizes): Node[] {
  const drivers = new Map(csiNodes.map(({ metadata, spec }) => [metadata.name, spec.drivers]));
  return nodes.map((node) => {
    const { name, labels } = node.metadata;
    const reported = drivers.get(name)?.find((it) => it.name === DRIVER)?.allocatable?.count;
    const size = sizes?.get(labels?.[SIZE_LABEL]?.toLowerCase() ?? '');
    const slots = String(Math.min(reported ?? Infinity, diskSlotsOf(size)));
    const allocatable = { ...node.status.allocatable, [DISKS]: slots };
    return { ...node, status: { ...node.status, allocatable } };
  });
}
