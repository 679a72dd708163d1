// Plays the kubelets of a real control plane: pods start, crash and end as their annotations say.
import { setTimeout } from 'node:timers/promises';
import pLimit from 'p-limit';
import type { Pod } from '../../shared/kubernetes/api/objects.js';
import type { Cluster } from '../../simulator/index.js';
import { fateOf } from '../../simulator/kubernetes/fate.js';
import type { ControlPlane } from './control-plane.js';
import { hasEnded, isDaemon, Machines, podPath } from './machines.js';

export const POOL_LABEL = 'kubernetes.azure.com/agentpool';

/** In milliseconds from the pod's arrival on its node. */
export interface Fate {
  readyAt?: number;
  crashesAt?: number;
  succeedsAt?: number;
  /** Its ReplicaSet's `minReadySeconds`, in milliseconds. */
  minReady?: number;
  /** The kubelet turns it away. */
  refused?: boolean;
}

/** Between two rounds: milliseconds to wait, or what to do with the pods that the round saw. */
type Pause = number | ((pods: Pod[]) => Promise<void>);

const condition = (ready: boolean) => ({
  conditions: [{ type: 'Ready', status: ready ? 'True' : 'False' }],
});
const container = { name: 'main', image: 'none', imageID: '' };
const STATUSES = {
  starting: { phase: 'Running', ...condition(false) },
  ready: { phase: 'Running', ...condition(true) },
  // The controllers count `minReadySeconds` by the wall clock, which a test outruns.
  available: {
    conditions: [{ type: 'Ready', status: 'True', lastTransitionTime: '2020-01-01T00:00:00Z' }],
  },
  succeeded: { phase: 'Succeeded', ...condition(false) },
  refused: { phase: 'Failed', reason: 'OutOfcpu', message: 'Pod was rejected' },
  crashed: {
    phase: 'Running',
    ...condition(false),
    containerStatuses: [
      {
        ...container,
        ready: false,
        restartCount: 3,
        state: { waiting: { reason: 'CrashLoopBackOff', message: 'back-off 40s' } },
        lastState: { terminated: { reason: 'Error', exitCode: 132 } },
      },
    ],
  },
};

export const isUp = ({ metadata, status }: Pod) =>
  !metadata.deletionTimestamp &&
  !!status?.conditions?.some(({ type, status }) => type === 'Ready' && status === 'True');

export const poolOfNode = (name = '') => name.split('-')[1] ?? '';

export class Kubelets {
  /** The pods that were still on a node when its machine went, apart from those of DaemonSets. */
  readonly killed: string[] = [];
  /** By label `app`. It is exact, since only this class makes a pod Ready, and looks before it does. */
  readonly fewestReady = new Map<string, number>();
  /** By label `app`, the pool of each pod that has been on a node, in order. */
  readonly placements = new Map<string, string[]>();
  /** Overrules the annotations of the pods that arrive from now on. */
  fate: (app: string, pool: string) => Fate | undefined = () => undefined;
  private readonly lives = new Map<string, { arrived: number; fate: Fate; stage?: string }>();
  private readonly machines: Machines;
  private readonly limit = pLimit(16);
  private look?: Promise<Pod[]>;
  private stopped = false;
  private readonly running: Promise<void>;

  constructor(
    private readonly plane: ControlPlane,
    cluster: Cluster,
    private readonly now = () => performance.now(),
    pause: Pause = 100,
  ) {
    this.machines = new Machines(plane, cluster);
    this.running = this.keepGoing(pause);
  }

  get mostNodes() {
    return this.machines.most;
  }

  /** Starts `fewestReady` at these counts, once a look that may have found fewer is over. */
  async countFrom(counts: Iterable<[string, number]>) {
    await this.look;
    for (const [app, count] of counts) this.fewestReady.set(app, count);
  }

  async stop() {
    this.stopped = true;
    await this.running;
  }

  private async keepGoing(pause: Pause) {
    while (!this.stopped) {
      await this.machines.copy();
      const pods = await (this.look = this.syncPods());
      await this.machines.drain(pods);
      await (typeof pause === 'number' ? setTimeout(pause) : pause(pods));
    }
  }

  private async syncPods() {
    const pods = await this.plane.list<Pod>('/api/v1/pods');
    const appOf = (pod: Pod) => pod.metadata.labels?.app ?? '';
    const ready = new Map([...this.fewestReady.keys()].map((app) => [app, 0]));
    for (const pod of pods.filter(isUp)) ready.set(appOf(pod), (ready.get(appOf(pod)) ?? 0) + 1);
    for (const [app, fewest] of this.fewestReady)
      this.fewestReady.set(app, Math.min(fewest, ready.get(app) ?? 0));

    await this.limit.map(pods, async (pod) => {
      const { metadata, spec } = pod;
      if (!spec.nodeName) return;
      const node = this.machines.copied.get(spec.nodeName);
      if (!node && !metadata.deletionTimestamp && !hasEnded(pod) && !isDaemon(pod))
        this.killed.push(metadata.name);
      if (!node || metadata.deletionTimestamp) {
        // The precondition spares a StatefulSet's next pod, which has the same name.
        const options = { gracePeriodSeconds: 0, preconditions: { uid: metadata.uid } };
        return this.plane.send('DELETE', `${podPath(pod)}?gracePeriodSeconds=0`, options);
      }
      let life = this.lives.get(metadata.uid);
      if (!life) {
        const [app, pool] = [appOf(pod), poolOfNode(spec.nodeName)];
        const version = node.status.nodeInfo?.kubeletVersion ?? '';
        const written = fateOf(metadata.annotations ?? {}, node.metadata.labels, version);
        const fate = { ...(this.fate(app, pool) ?? written), minReady: await this.minReady(pod) };
        life = { arrived: this.now(), fate };
        this.lives.set(metadata.uid, life);
        this.placements.set(app, [...(this.placements.get(app) ?? []), pool]);
      }
      const stage = life.fate.refused ? 'refused' : stageOf(life.fate, this.now() - life.arrived);
      if (stage === life.stage) return;
      life.stage = stage;
      return this.plane.call('PATCH', `${podPath(pod)}/status`, { status: STATUSES[stage] });
    });
    return pods;
  }

  /** Only a restart of ours sets one. */
  private async minReady({ metadata }: Pod) {
    if (!metadata.annotations?.['aks-pools/restarted-at']) return undefined;
    const sets = await this.plane.list<
      Pick<Pod, 'metadata'> & { spec: { minReadySeconds?: number } }
    >(`/apis/apps/v1/namespaces/${metadata.namespace}/replicasets`);
    const own = sets.find((it) => it.metadata.name === metadata.ownerReferences?.[0]?.name);
    return own?.spec.minReadySeconds && own.spec.minReadySeconds * 1000;
  }
}

function stageOf(fate: Fate, age: number) {
  const { readyAt = 0, crashesAt = Infinity, succeedsAt = Infinity, minReady } = fate;
  if (age >= succeedsAt) return 'succeeded';
  if (age >= crashesAt) return 'crashed';
  if (minReady && age >= readyAt + minReady) return 'available';
  return age >= readyAt ? 'ready' : 'starting';
}
