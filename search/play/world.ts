import { valueAt, type JsonObject } from '../../shared/model/value.js';
import type { Cluster } from '../../simulator/index.js';
import type { Case } from '../case.js';
import type { Cloud } from '../clouds/cloud.js';
import { designOf, type Design } from '../draws/design.js';
import type { Casualty, Evidence, Snapshot, Workload } from '../judge/evidence.js';
import { VirtualClock } from './clock.js';

const CLUSTER_NAMES = ['dev', 'prod', 'test'];
/** Longer than AKS tries to drain a node. */
const REST_MS = 45 * 60_000;

const objectsOf = (kubernetes: Cluster['kubernetes'], resource: string) =>
  kubernetes.list(resource) as unknown as JsonObject[];

/** The simulated clusters of one case, with their workloads running. */
export class World {
  readonly clock = new VirtualClock();
  readonly design: Design;
  readonly cloud: Cloud;
  readonly clusters: string[];

  constructor(readonly drawn: Case) {
    const design = (this.design = designOf(drawn));
    this.cloud = design.kind.open(this.clock, drawn.behaviour ?? {});
    this.clusters = CLUSTER_NAMES.slice(0, drawn.clusters ?? 1);
    const pools = structuredClone(design.before.pools);
    for (const [name, values] of Object.entries(design.live))
      pools[name] = { ...pools[name], ...values };
    for (const name of this.clusters) this.cloud.addCluster(name, structuredClone(pools));
    for (const cluster of this.withPods) {
      for (const prepare of [...design.preparations, ...design.finally]) prepare(cluster);
    }
  }

  /** Lets the pods come to rest, and forgets what happened to them while the world was made. */
  async begin(): Promise<void> {
    await this.clock.sleep(30_000);
    for (const { kubernetes } of this.withPods) kubernetes.record.restart();
  }

  rest(): Promise<void> {
    return this.clock.sleep(REST_MS);
  }

  snapshot(): Snapshot {
    const cordoned = this.withPods.flatMap(({ name, kubernetes }) =>
      objectsOf(kubernetes, 'nodes')
        .filter((node) => valueAt(node, 'spec.unschedulable'))
        .map((node) => `${name}/${valueAt(node, 'metadata.name') as string}`),
    );
    const fleet = this.cloud.state();
    return {
      time: this.clock.now(),
      fleet,
      workloads: this.withPods.flatMap(workloadsOf),
      cordoned,
    };
  }

  casualties(): Pick<Evidence, 'ends' | 'losses' | 'cutShort'> {
    const gather = (
      pick: (record: Cluster['kubernetes']['record']) => Omit<Casualty, 'cluster'>[],
    ) =>
      this.withPods.flatMap(({ name, kubernetes }) =>
        pick(kubernetes.record).map((it) => ({ ...it, cluster: name })),
      );
    return {
      ends: gather(({ ends }) => ends),
      cutShort: gather(({ cutShort }) => cutShort),
      losses: gather(({ losses }) => losses.map((loss) => ({ ...loss, cause: loss.kind }))),
    };
  }

  private get withPods(): Cluster[] {
    return this.cloud.aks?.clusters() ?? [];
  }
}

function workloadsOf({ name: cluster, kubernetes }: Cluster): Workload[] {
  const pods = objectsOf(kubernetes, 'pods');
  return [...kubernetes.record.workloads()].map(([id, { kind, name, wanted, ready, history }]) => {
    const own = pods.filter((pod) => valueAt(pod, 'metadata.labels.app') === name);
    const fall = history.find(
      (it, at) => it.ready === 0 && it.wanted > 0 && history[at - 1]?.ready,
    );
    const unplaced = own.filter((pod) => !valueAt(pod, 'spec.nodeName')).length;
    return { cluster, id, kind, wanted, ready, unplaced, emptyAt: fall?.time };
  });
}
