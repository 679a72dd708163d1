import { cached } from '../../system/maps.js';
import {
  controllerOf,
  isLongRunning,
  isReady,
  isServing,
  lacksRoom,
  nameOf,
  workloadOf,
  type Budget,
  type Pod,
} from '../api/objects.js';
import { orNone } from '../api/queries.js';
import { covers } from '../api/selectors.js';
import type { DrainContext } from '../health/context.js';
import { isStuck, spareOf } from '../health/readiness.js';
import type { Quotas } from '../scheduling/quotas.js';

/** How long a replica that was down before the drain is given to come up. */
const PATIENCE_MS = 120_000;
const QUOTAS_MS = 10_000;

interface StatefulSet {
  spec: { podManagementPolicy?: string };
}

const ordinalOf = ({ metadata }: Pod) => Number(metadata.name.split('-').at(-1));

/**
 * A pod of the same ReplicaSet that waits for room. Other waiting pods may take the room that an
 * eviction frees, so the evicted pod could not even be put back. Where pods keep apart, the eviction
 * itself may open a place.
 */
function crowdedSibling(pod: Pod, pods: Pod[]): Pod | undefined {
  const { affinity, topologySpreadConstraints } = pod.spec;
  const keepsApart = affinity?.podAntiAffinity ?? topologySpreadConstraints;
  if (controllerOf(pod) !== 'ReplicaSet' || keepsApart) return undefined;
  const hashOf = ({ metadata }: Pod) => metadata.labels?.['pod-template-hash'];
  return pods.find((it) => lacksRoom(it) && hashOf(it) === hashOf(pod));
}

/**
 * Holds back the healthy pods of a workload that has fewer Ready than it wants, through no eviction
 * of ours. The missing ones get a chance to come up. If they stay down, the rest still move, unless
 * that would cost a quorum or a member for good.
 */
export class Members {
  private readonly downSince = new Map<string, number>();
  private readonly lists = new Map<string, Promise<unknown[]>>();
  private quotas?: Quotas;
  private quotasAreDue = 0;

  /** @param leaves Whether the drain is about to move a pod. */
  constructor(
    private readonly context: DrainContext,
    private readonly leaves: (pod: Pod) => boolean,
  ) {}

  /** Why the pod must stay for now, if it must. */
  async holdOn(pod: Pod): Promise<string | undefined> {
    const { tracker, timeOutMs } = this.context;
    const workload = workloadOf(pod);
    if (!isLongRunning(pod) || !isServing(pod)) return undefined;
    if (tracker.writtenOff.has(pod.metadata.uid)) return undefined;
    const quota = await this.exceededQuota(pod);
    if (quota) return `kept, as exceeded ${quota} would refuse its successor (raise it)`;
    if (tracker.isShort(workload)) return undefined;
    const [ready, members] = [tracker.ready(workload), tracker.members(workload)];
    const sibling =
      ready.length <= tracker.owed(workload) && crowdedSibling(pod, tracker.podsOf(workload));
    if (sibling)
      return `kept, as ${nameOf(sibling)} finds no room, and so its own successor would find none (add nodes, or lower the requests)`;
    const waiting = 'waiting for a replica that was not Ready to come up';
    // A pod that keeps crashing is Ready for a moment after each restart.
    const surplus = this.downSince.has(workload) && ready.length > tracker.wanted(workload);
    if (surplus && !ready.every((it) => tracker.isSteady(it))) return waiting;
    if (members - ready.length < spareOf(pod, members)) return undefined;

    const now = this.context.now();
    const down = tracker.podsOf(workload).filter((it) => !isReady(it));
    const mayCome =
      down.length === 0 ||
      down.some((it) => it.metadata.deletionTimestamp || this.leaves(it) || !isStuck(it));
    const waited = now - cached(this.downSince, workload, () => now);
    if (mayCome && waited < Math.min(PATIENCE_MS, timeOutMs / 2)) return waiting;
    if (controllerOf(pod) === 'ReplicaSet') return undefined;

    const { namespace } = pod.metadata;
    const earlier = down.find((it) => ordinalOf(it) < ordinalOf(pod));
    if (earlier && controllerOf(pod) === 'StatefulSet') {
      const path = `/apis/apps/v1/namespaces/${namespace}/statefulsets`;
      const [set] = await this.list<StatefulSet>(path, `metadata.name=${workload.split('/')[1]}`);
      if (set?.spec.podManagementPolicy !== 'Parallel')
        return `a StatefulSet that starts its pods in order recreates none while ${nameOf(earlier)} is not Ready (repair that pod)`;
    }
    if (ready.length !== Math.floor(members / 2) + 1) return undefined;
    // A budget is the owner's own word on how many must stay.
    const budgets = await this.list<Budget>(
      `/apis/policy/v1/namespaces/${namespace}/poddisruptionbudgets`,
    );
    if (budgets.some((budget) => covers(budget, pod))) return undefined;
    return `only ${ready.length} of ${members} members are Ready, so an eviction could cost their quorum (repair the others, or add a disruption budget that allows it)`;
  }

  /** The plan cannot foresee every pod that a scale-in moves. A quota in the way may be raised meanwhile. */
  private async exceededQuota(pod: Pod): Promise<string | undefined> {
    const { context } = this;
    if (!this.quotas || (this.quotas.exceeded(pod) && context.now() > this.quotasAreDue)) {
      this.quotas = await context.quotas();
      this.quotasAreDue = context.now() + QUOTAS_MS;
    }
    return this.quotas.exceeded(pod);
  }

  private list<T>(path: string, fieldSelector = ''): Promise<T[]> {
    const read = () => orNone(this.context.client.list(path, { fieldSelector }));
    return cached(this.lists, path + fieldSelector, read) as Promise<T[]>;
  }
}
