// Plays the machines: Nodes follow the simulator's pools, and pods start, crash and end as told.
import { setTimeout } from 'node:timers/promises';
import pLimit from 'p-limit';
import type { Node, Pod } from '../../shared/kubernetes/api/objects.js';
import { machinesOf } from '../../simulator/aks/machines.js';
import type { Cluster } from '../../simulator/index.js';
import type { ControlPlane } from './control-plane.js';

export const POOL_LABEL = 'kubernetes.azure.com/agentpool';

/** In milliseconds from the pod's arrival on its node. */
export interface Fate {
  readyAt?: number;
  crashesAt?: number;
  succeedsAt?: number;
  /** The kubelet turns it away. */
  refused?: boolean;
}

const condition = (ready: boolean) => ({
  conditions: [{ type: 'Ready', status: ready ? 'True' : 'False' }],
});
const container = { name: 'main', image: 'none', imageID: '' };
const STATUSES = {
  starting: { phase: 'Running', ...condition(false) },
  ready: { phase: 'Running', ...condition(true) },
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
  /** The pods that were still on a node when its machine went. */
  readonly killed: string[] = [];
  /** Pools whose new nodes never become Ready. */
  readonly broken = new Set<string>();
  /** By label `app`. It is exact, since only this class makes a pod Ready, and looks before it does. */
  readonly fewestReady = new Map<string, number>();
  /** By label `app`, the pool of each pod that has been on a node, in order. */
  readonly placements = new Map<string, string[]>();
  mostNodes = 0;
  fate: (app: string, pool: string) => Fate | undefined = () => undefined;
  private readonly pods = new Map<string, { arrived: number; fate: Fate; stage?: string }>();
  /** A pool that is built again may reuse a node's name, so each node has its pool's identity. */
  private readonly nodes = new Map<string, unknown>();
  private readonly limit = pLimit(16);
  private look?: Promise<void>;
  private stopped = false;
  private readonly running: Promise<void>;

  constructor(
    private readonly plane: ControlPlane,
    private readonly cluster: Cluster,
    private readonly now = () => performance.now(),
    pauseMs = 100,
  ) {
    this.running = (async () => {
      for (; !this.stopped; await setTimeout(pauseMs)) {
        await this.syncNodes();
        await (this.look = this.syncPods());
      }
    })();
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

  private async syncNodes() {
    const { cluster, plane } = this;
    const wanted = new Map<string, { pool: unknown; node: Node }>();
    for (const [pool, { nodeLabels, vmSize = '' }] of Object.entries(cluster.pools())) {
      const cpus = Number(/\d+/.exec(vmSize)?.[0] ?? 4);
      const allocatable = { cpu: `${cpus * 950}m`, memory: `${cpus * 3}Gi`, pods: '110' };
      for (const { name, zone } of machinesOf(cluster, pool).slice(0, cluster.readyNodes(pool))) {
        const labels = {
          ...(nodeLabels as object),
          [POOL_LABEL]: pool,
          'kubernetes.io/hostname': name,
          'node.kubernetes.io/instance-type': vmSize,
          'topology.kubernetes.io/zone': zone ? `${cluster.location}-${zone}` : '0',
        };
        const status = { allocatable, ...condition(!this.broken.has(pool)) };
        const node = { metadata: { name, labels }, spec: {}, status };
        wanted.set(name, { pool: cluster.members.get(pool), node });
      }
    }
    this.mostNodes = Math.max(this.mostNodes, wanted.size);
    const gone = [...this.nodes].filter(([name, pool]) => wanted.get(name)?.pool !== pool);
    await this.limit.map(gone, async ([name]) => {
      await plane.call('DELETE', `/api/v1/nodes/${name}`);
      this.nodes.delete(name);
    });
    if (gone.length > 0) return;
    await this.limit.map(wanted, async ([name, { pool, node }]) => {
      if (!this.nodes.has(name)) await plane.call('POST', '/api/v1/nodes', node);
      this.nodes.set(name, pool);
    });
  }

  private async syncPods() {
    const pods = await this.plane.list<Pod>('/api/v1/pods');
    const appOf = (pod: Pod) => pod.metadata.labels?.app ?? '';
    const ready = new Map([...this.fewestReady.keys()].map((app) => [app, 0]));
    for (const pod of pods.filter(isUp)) ready.set(appOf(pod), (ready.get(appOf(pod)) ?? 0) + 1);
    for (const [app, fewest] of this.fewestReady)
      this.fewestReady.set(app, Math.min(fewest, ready.get(app) ?? 0));

    await this.limit.map(pods, async (pod) => {
      const { metadata, spec, status } = pod;
      if (!spec.nodeName) return;
      const path = `/api/v1/namespaces/${metadata.namespace}/pods/${metadata.name}`;
      const lost = !this.nodes.has(spec.nodeName);
      if (lost && !metadata.deletionTimestamp && !/Succeeded|Failed/.test(status?.phase ?? ''))
        this.killed.push(metadata.name);
      if (lost || metadata.deletionTimestamp) {
        const options = { gracePeriodSeconds: 0, preconditions: { uid: metadata.uid } };
        // It is refused when a StatefulSet's next pod has the name already.
        return this.plane.call('DELETE', `${path}?gracePeriodSeconds=0`, options).catch(() => null);
      }
      let life = this.pods.get(metadata.uid);
      if (!life) {
        const [app, pool] = [appOf(pod), poolOfNode(spec.nodeName)];
        life = { arrived: this.now(), fate: this.fate(app, pool) ?? {} };
        this.pods.set(metadata.uid, life);
        this.placements.set(app, [...(this.placements.get(app) ?? []), pool]);
      }
      const stage = life.fate.refused ? 'refused' : stageOf(life.fate, this.now() - life.arrived);
      if (stage === life.stage) return;
      life.stage = stage;
      return this.plane.call('PATCH', `${path}/status`, { status: STATUSES[stage] });
    });
  }
}

function stageOf({ readyAt = 0, crashesAt = Infinity, succeedsAt = Infinity }: Fate, age: number) {
  if (age >= succeedsAt) return 'succeeded';
  if (age >= crashesAt) return 'crashed';
  return age >= readyAt ? 'ready' : 'starting';
}
