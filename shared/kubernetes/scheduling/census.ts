// What the rehearsal knows of a cluster's workloads, and how each pod takes the loss of its node.
import {
  controllerOf,
  isMarkedUnsafe,
  isReady,
  isServing,
  runsToCompletion,
  workloadOf,
  type Deployment,
  type NodeSelector,
  type Pod,
  type Volume,
} from '../api/objects.js';
import { claimOf, LocalData } from './data.js';
import type { ClusterPods } from './placement.js';
import type { Quotas } from './quotas.js';

/** A Deployment, StatefulSet, DaemonSet or CronJob. */
export interface Controller extends Deployment {
  spec: Deployment['spec'] & { jobTemplate?: { spec: Deployment['spec'] } };
}

type CanSurge = (of: Deployment, pod: Pod, isShared: (claim: string) => boolean) => boolean;

const HOUR = 3_600_000;
/** The kubelet's back-off takes about half an hour to get this far. */
const MANY_RESTARTS = 10;

/** AKS runs it, so a user could do nothing about a warning. */
export const isAddOn = ({ metadata }: Pod): boolean =>
  metadata.labels?.['kubernetes.azure.com/managedby'] === 'aks';

export class Census implements ClusterPods {
  readonly volumes: Map<string, NodeSelector | undefined>;
  readonly data: LocalData;
  private readonly shared: Set<string>;
  private ready?: Map<string, number>;

  /**
   * @param pods Those that are on a node.
   * @param waiting The pods of services for which no node has room.
   * @param controllers Those that could be listed, by names such as `Deployment shop/web`.
   * @param canSurge Undefined without the right to restart Deployments.
   */
  constructor(
    readonly pods: readonly Pod[],
    readonly waiting: readonly Pod[],
    readonly bound: readonly Volume[],
    readonly controllers: ReadonlyMap<string, Controller>,
    readonly quotas: Quotas,
    private readonly canSurge: CanSurge | undefined,
    private readonly now: number,
  ) {
    this.volumes = new Map(bound.map((it) => [claimOf(it), it.spec.nodeAffinity?.required]));
    this.data = new LocalData(bound);
    const isShared = ({ spec }: Volume) => spec.accessModes?.some((mode) => mode.endsWith('Many'));
    this.shared = new Set(bound.filter(isShared).map(claimOf));
  }

  /** How many Ready pods the pod's workload has. */
  readyOf(pod: Pod): number {
    if (!this.ready) {
      this.ready = new Map();
      for (const workload of this.pods.filter(isServing).map(workloadOf))
        this.ready.set(workload, (this.ready.get(workload) ?? 0) + 1);
    }
    return this.ready.get(workloadOf(pod)) ?? 0;
  }

  /** It was broken long before this plan. A pod that has only just crashed may be back in a minute. */
  isFailing(pod: Pod): boolean {
    if (isReady(pod)) return false;
    const { conditions = [], containerStatuses = [] } = pod.status ?? {};
    const since = conditions.find(({ type }) => type === 'Ready')?.lastTransitionTime;
    return (
      this.now - Date.parse(since ?? pod.metadata.creationTimestamp ?? '') > HOUR ||
      containerStatuses.some(
        ({ ready, restartCount = 0 }) => !ready && restartCount >= MANY_RESTARTS,
      )
    );
  }

  /** A service that nothing would recreate, and whose owner has not said that it may go. */
  isUnmanaged(pod: Pod): boolean {
    const mark = pod.metadata.annotations?.['cluster-autoscaler.kubernetes.io/safe-to-evict'];
    return !controllerOf(pod) && !runsToCompletion(pod) && mark !== 'true' && !this.isFailing(pod);
  }

  isAtWork(pod: Pod): boolean {
    return (runsToCompletion(pod) || isMarkedUnsafe(pod)) && !this.isFailing(pod);
  }

  /** Its template has a `nodeName`, which the pod itself does not show. */
  isPinned(pod: Pod): boolean {
    return !!this.controllers.get(workloadOf(pod))?.spec.template?.spec.nodeName;
  }

  /** A drain of ours starts its successor before it ends. */
  surges(pod: Pod): boolean {
    const deployment = controllerOf(pod) === 'ReplicaSet' && this.controllers.get(workloadOf(pod));
    if (!deployment || this.quotas.isFull(pod)) return false;
    return !!this.canSurge?.(deployment, pod, (it) => this.shared.has(it));
  }
}
