import pLimit from 'p-limit';
import { listed } from '../../model/words.js';
import { allEnded } from '../../system/promises.js';
import { KubeError, type KubeClient } from '../api/client.js';
import {
  HOSTNAME,
  isServing,
  workloadOf,
  type Deployment,
  type Pod,
  type Volume,
} from '../api/objects.js';
import { orNone } from '../api/queries.js';
import type { DrainContext } from '../health/context.js';
import { troubleOf } from '../health/not-ready.js';
import { restartsOf, type ReadinessTracker } from '../health/readiness.js';
import type { Quotas } from '../scheduling/quotas.js';

/** On a Deployment's pod template, and so on the pods that a restart makes. */
const RESTARTED = 'aks-pools/restarted-at';
/** On a Deployment whose `minReadySeconds` we have raised: the value to give back. */
const MIN_READY = 'aks-pools/min-ready-seconds';
/** The labels of AKS's own add-ons, which AKS puts back as they were. */
const MANAGED = ['addonmanager.kubernetes.io/mode', 'kubernetes.azure.com/managedby'];
const CALLS_AT_ONCE = 16;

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
    !MANAGED.some((label) => metadata.labels?.[label]) &&
    !spec.template.spec.nodeName &&
    claims.every(({ claimName }) => isShared(`${metadata.namespace}/${claimName}`)) &&
    (avoided ?? []).every(({ topologyKey }) => topologyKey === HOSTNAME)
  );
}

export const stampOf = ({ metadata }: Pod | Deployment['spec']['template']) =>
  metadata?.annotations?.[RESTARTED];

/** An earlier run, or a call whose answer was lost, has restarted the pod's Deployment. */
export const isRestarting = ({ spec: { template } }: Deployment, pod: Pod): boolean =>
  !!stampOf(template) && stampOf(template) !== stampOf(pod);

/** Moves single replicas by restarting their rollouts, where the identity may patch Deployments. */
export class Restarts {
  /** By uid, the pods whose Deployments are replacing them. */
  readonly underWay = new Map<string, Pod>();
  private readonly tried = new Set<string>();
  /** For the pods whose Deployments have a raised `minReadySeconds`, the value that it had. */
  private readonly slowed = new Map<Pod, number>();
  private readonly limit = pLimit(CALLS_AT_ONCE);
  /** As they stood before our first restart, whose second pod may fill one for a while. */
  private quotas?: Quotas;

  /** @param proofMs How long a successor must be Ready before its Deployment ends the old pod. */
  constructor(
    private readonly context: DrainContext,
    private readonly pool: string,
    private readonly tracker: ReadinessTracker,
    private readonly proofMs: number,
  ) {}

  /** How much longer the pods take to go for the proof of their successors. No time-out may count that. */
  get addedMs(): number {
    return this.underWay.size > 0 ? this.proofMs : 0;
  }

  /** Restarts the Deployments of those pods that can surge, and gives those pods. */
  async begin(pods: Pod[]): Promise<Pod[]> {
    const {
      tracker,
      context: { lister },
    } = this;
    const singles = pods.filter((pod) => {
      const [workload, { uid }] = [workloadOf(pod), pod.metadata];
      // A restart that shows no second pod may have been reverted by the Deployment's operator.
      if (this.tried.has(uid))
        return this.underWay.has(uid) && tracker.members(workload) === 1 && isServing(pod);
      return workload.startsWith('Deployment ') && isServing(pod) && tracker.wanted(workload) <= 1;
    });
    for (const verb of ['patch', 'list'])
      if (singles.length === 0 || !(await lister.may(verb, 'deployments.apps'))) return [];
    this.quotas ??= await this.context.quotas();
    const fresh = singles.filter(({ metadata }) => !this.tried.has(metadata.uid));
    const calls = singles.map((pod) => this.limit(() => this.restart(pod)));
    // No restart may still be on its way when a failure leads to the undoing.
    await allEnded(calls);
    return fresh.filter(({ metadata }) => this.underWay.has(metadata.uid));
  }

  private async restart(pod: Pod): Promise<void> {
    const { client, lister } = this.context;
    const { uid } = pod.metadata;
    const [path, name] = pathOf(pod);
    const [found] = await client.list<Deployment>(path, { fieldSelector: `metadata.name=${name}` });
    let restarted = !!found && isRestarting(found, pod);
    const noted = found?.metadata.annotations?.[MIN_READY];
    const minReady = Number(noted ?? found?.spec.minReadySeconds ?? 0);
    if (noted) this.slowed.set(pod, minReady);
    if (found && !restarted && !this.tried.has(uid)) {
      const hasClaims = pod.spec.volumes?.some((it) => it.persistentVolumeClaim);
      const volumes = hasClaims
        ? await orNone(lister.list<Volume>('/api/v1/persistentvolumes'))
        : [];
      const isShared = (claim: string) =>
        volumes.some(
          ({ spec: { claimRef, accessModes } }) =>
            `${claimRef?.namespace}/${claimRef?.name}` === claim &&
            accessModes?.some((mode) => mode.endsWith('Many')),
        );
      if (canSurge(found, pod, isShared) && !this.quotas?.isFull(pod)) {
        const minReadySeconds = Math.ceil(this.proofMs / 1000);
        const slows = minReady < minReadySeconds;
        if (slows) this.slowed.set(pod, minReady);
        const { resourceVersion } = found.metadata;
        restarted = await this.patch(client, pod, {
          metadata: {
            resourceVersion,
            ...(slows && { annotations: { [MIN_READY]: `${minReady}` } }),
          },
          spec: {
            ...stamped(new Date(this.context.now()).toISOString()),
            ...(slows && { minReadySeconds }),
          },
        });
      }
    }
    this.tried.add(uid);
    if (restarted) this.underWay.set(uid, pod);
    else this.underWay.delete(uid);
  }

  /** False when a policy refuses the patch. */
  private async patch(client: KubeClient, pod: Pod, patch: object): Promise<boolean> {
    try {
      await client.send('PATCH', pathOf(pod).join('/'), patch);
      return true;
    } catch (cause) {
      if (cause instanceof KubeError && [400, 403, 404, 422].includes(cause.status ?? 0))
        return false;
      throw cause;
    }
  }

  /** The new pods of the Deployments that are replacing these, by default of all. */
  successors(pods = [...this.underWay.values()]): Pod[] {
    const all = pods.flatMap((pod) => this.tracker.podsOf(workloadOf(pod)));
    return all.filter(({ metadata }) => !this.underWay.has(metadata.uid));
  }

  whyKept(pod: Pod): string {
    const [next] = this.successors([pod]);
    if (next && isServing(next) && !restartsOf(next))
      return 'kept, as its Deployment does not end it although its successor is Ready';
    return next
      ? `kept until its successor is Ready, which is not: ${troubleOf(next)}`
      : 'kept, as its Deployment can create no second pod, and so perhaps none after an eviction (look for a full ResourceQuota or a webhook that refuses)';
  }

  /** Gives `minReadySeconds` back to the Deployments whose old pods have gone, or else to all. */
  async finish(all = false): Promise<void> {
    const serves = (pod: Pod) =>
      this.tracker.ready(workloadOf(pod)).some((it) => it.metadata.uid === pod.metadata.uid);
    const done = [...this.slowed].filter(([pod]) => all || !serves(pod));
    await this.limit.map(done, async ([pod, seconds]) => {
      await this.patch(this.context.lastingClient, pod, {
        metadata: { annotations: { [MIN_READY]: null } },
        spec: { minReadySeconds: seconds || null },
      });
      this.slowed.delete(pod);
    });
  }

  /** Gives each Deployment whose old pod still serves that pod's template back, which ends the rollout. */
  async undo(only?: Pod[]): Promise<void> {
    const { tracker, context } = this;
    const left = (only ?? tracker.pods).filter(
      (it) => this.underWay.has(it.metadata.uid) && isServing(it),
    );
    await this.limit.map(left, async (pod) => {
      const patch = { spec: stamped(stampOf(pod) ?? null) };
      if (await this.patch(context.lastingClient, pod, patch).catch(() => false)) {
        this.underWay.delete(pod.metadata.uid);
        this.tried.delete(pod.metadata.uid);
      } else context.log(this.pool, `the restart of ${workloadOf(pod)} is still under way`);
    });
    await this.finish(!only).catch(() => {
      const left = listed([...this.slowed.keys()].map(workloadOf));
      context.log(this.pool, `minReadySeconds of ${left} is still raised`);
    });
  }
}

const stamped = (value: string | null) => ({
  template: { metadata: { annotations: { [RESTARTED]: value } } },
});

function pathOf(pod: Pod): [collection: string, name: string] {
  const collection = `/apis/apps/v1/namespaces/${pod.metadata.namespace}/deployments`;
  return [collection, workloadOf(pod).split('/')[1] ?? ''];
}
