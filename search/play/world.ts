import { isObject, textAt, valueAt } from '../../shared/model/value.js';
import type { Cluster } from '../../simulator/index.js';
import { rowOf, type Case } from '../case.js';
import type { Cloud } from '../clouds/cloud.js';
import { nodesOf, objectsOf } from '../clouds/kubernetes.js';
import { designOf, type Design } from '../draws/design.js';
import { SAFE_TO_EVICT, workloads } from '../draws/workloads.js';
import { ROLL_COUNTS } from '../judge/compare.js';
import type { Casualty, Evidence, IdleWorkload, Snapshot, Workload } from '../judge/evidence.js';
import { VirtualClock } from './clock.js';

const CLUSTER_NAMES = ['dev', 'prod', 'test'];
/** Longer than AKS tries to drain a node. */
const REST_MS = 45 * 60_000;

/** In a Deployment's spec: a strategy with no surge, a disk, or what brings a new pod to the cordoned node. */
const STAYS_OR_RECREATES = /"Recreate"|"claimName"|"nodeName"|\{"operator":"Exists"\}/;

/** The simulated clusters of one case, with their workloads running. */
export class World {
  readonly clock = new VirtualClock();
  readonly design: Design;
  readonly cloud: Cloud;
  readonly clusters: string[];

  constructor(readonly drawn: Case) {
    const design = (this.design = designOf(drawn));
    this.cloud = design.kind.open(this.clock, design.behaviour);
    this.clusters = CLUSTER_NAMES.slice(0, drawn.clusters ?? 1);
    const pools = structuredClone(design.before.pools);
    for (const [name, values] of Object.entries(design.live))
      pools[name] = { ...pools[name], ...values };
    for (const name of this.clusters) this.cloud.addCluster(name, structuredClone(pools));
    for (const cluster of this.withPods) {
      for (const prepare of [...design.preparations, ...design.finally]) prepare(cluster);
    }
    const [first] = this.withPods;
    if (design.stopped && first) {
      const stopped = { powerState: { code: 'Stopped' } };
      for (const name of first.poolNames()) first.changePool(name, stopped);
      first.change(stopped);
    }
  }

  /** Lets the pods come to rest, and forgets what happened to them while the world was made. */
  async begin(): Promise<void> {
    const delays = (this.drawn.workloads ?? []).map(
      ({ type }) => rowOf(workloads, type).crashesAfterMs ?? 0,
    );
    await this.clock.sleep(30_000 + Math.max(0, ...delays));
    for (const { kubernetes } of this.withPods) kubernetes.record.restart();
  }

  /** The name of the pool's first node in the first cluster. */
  nodeOf(pool: string): string | undefined {
    return this.withPods.flatMap(nodesOf).find((it) => it.pool === pool)?.name;
  }

  rest(): Promise<void> {
    return this.clock.sleep(REST_MS);
  }

  snapshot(): Snapshot {
    const fleet = this.cloud.state();
    return {
      time: this.clock.now(),
      fleet,
      workloads: this.withPods.flatMap(workloadsOf),
      idle: this.withPods.flatMap(idleOf),
      nodes: this.withPods.flatMap(nodesOf),
      temporary: this.withPods.flatMap(temporaryOf),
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

function workloadsOf(cluster: Cluster): Workload[] {
  const [pods, deployments] = [objectsOf(cluster, 'pods'), objectsOf(cluster, 'deployments')];
  const limited = objectsOf(cluster, 'resourcequotas').map((it) => textAt(it, 'metadata.name'));
  const courses = [...cluster.kubernetes.record.workloads()];
  return courses.map(([id, { kind, name, wanted, ready, history }]) => {
    const own = pods.filter((pod) => valueAt(pod, 'metadata.labels.app') === name);
    const nodes = own.map((pod) => textAt(pod, 'spec.nodeName'));
    const fall = history.find(
      (it, at) => it.ready === 0 && it.wanted > 0 && history[at - 1]?.ready,
    );
    const annotations = valueAt(own[0], 'metadata.annotations');
    const deployment = deployments.find((it) => valueAt(it, 'metadata.name') === name);
    return {
      cluster: cluster.name,
      id,
      kind,
      wanted,
      ready,
      unplaced: nodes.filter((node) => !node).length,
      emptyAt: fall?.time,
      mostOnOneNode: Math.max(0, ...nodes.map((one) => nodes.filter((it) => it === one).length)),
      safeToEvict: isObject(annotations) ? (annotations[SAFE_TO_EVICT] as string) : undefined,
      surges:
        !!deployment &&
        !limited.includes(name) &&
        !STAYS_OR_RECREATES.test(JSON.stringify(deployment.spec)),
    };
  });
}

function temporaryOf(cluster: Cluster): Snapshot['temporary'] {
  const having = (what: string, resource: string, part: string, mark: string) =>
    objectsOf(cluster, resource)
      .filter((it) => JSON.stringify(valueAt(it, `metadata.${part}`) ?? '').includes(`"${mark}`))
      .map((it) => ({ what, where: `${cluster.name}/${textAt(it, 'metadata.name')}` }));
  // The counts from before a roll that has failed are for the run that finishes it.
  const atRest = Object.entries(cluster.pools())
    .filter(
      ([, it]) => it.provisioningState === 'Succeeded' && !valueAt(it.tags, 'aks-pools-unverified'),
    )
    .map(([name]) => `aks-pools/before-roll.${name}"`);
  if (atRest.length === cluster.poolNames().length) atRest.push('aks-pools/before-roll"');
  return [
    ...having('temporary budget', 'poddisruptionbudgets', 'labels', 'aks-pools/roll'),
    ...['nodes', 'poddisruptionbudgets'].flatMap((resource) =>
      atRest.flatMap((mark) => having(ROLL_COUNTS, resource, 'annotations', mark)),
    ),
    ...having('raised minReadySeconds', 'deployments', 'annotations', 'aks-pools/min-ready'),
  ];
}

function idleOf(cluster: Cluster): IdleWorkload[] {
  const specs = [
    ...objectsOf(cluster, 'cronjobs').map((it) => [it, 'spec.jobTemplate.spec'] as const),
    ...objectsOf(cluster, 'deployments')
      .filter((it) => valueAt(it, 'spec.replicas') === 0)
      .map((it) => [it, 'spec'] as const),
  ];
  return specs.map(([it, spec]) => ({
    cluster: cluster.name,
    name: textAt(it, 'metadata.name') ?? '',
    team: textAt(it, `${spec}.template.spec.nodeSelector.team`),
  }));
}
