import type { DrainOrder } from '../../cloud/workloads.js';
import { Failure } from '../../findings/finding.js';
import { counted, listed } from '../../model/words.js';
import { isReady, mustLeave, workloadOf, type Node, type Pod, type Taint } from '../api/objects.js';
import type { Concern } from '../api/pod-cache.js';
import { isEvictedBy, tolerates } from '../api/selectors.js';
import type { DrainContext } from '../health/context.js';
import { isOurs, type Cordons } from './cordon.js';

export type Order = Omit<DrainOrder, 'taints'> & { taints?: readonly Taint[] };

export const CORDON_TAINT = { key: 'node.kubernetes.io/unschedulable', effect: 'NoSchedule' };

const nameOfNode = ({ metadata }: Node) => metadata.name;
const placeOf = (pod: Pod) => `${workloadOf(pod)} ${pod.spec.nodeName}`;

/** The nodes that one drain cordons and empties, and the pods that must leave them. */
export class Scope {
  /** The nodes to empty, and the pods on each that must leave, as of the last look. */
  nodes = new Map<Node, Pod[]>();
  /** The names of the nodes that are cordoned for this drain. */
  closed = new Set<string | undefined>();
  poolSize = 0;
  /** The pods that each node had when it was cordoned. */
  readonly original = new Set<string>();
  private readonly vacated = new Set<string>();
  private readonly named?: Set<string>;

  constructor(
    private readonly context: DrainContext,
    private readonly cordons: Cordons,
    private readonly order: Order,
  ) {
    this.named = order.nodes && new Set(order.nodes.map((name) => name.toLowerCase()));
  }

  /** Lifts the cordons of earlier runs that this drain does not need. */
  async begin(): Promise<void> {
    const { context, order, named } = this;
    this.requireNodes((await context.nodesOf(order.pool)).map(nameOfNode));
    const home = order.cordons === 'nodes' ? named : undefined;
    context.homes.set(order.pool, home);
    await this.cordons.lift(order.pool, home ?? 'elsewhere');
  }

  /** A machine without a node must not pass for an empty one, unless it plainly never joined. */
  private requireNodes(present: string[]): void {
    const { pool, machines } = this.order;
    // A scale set's machines differ only in their last six characters.
    const isLikeANode = (name: string) => present.some((it) => it.startsWith(name.slice(0, -6)));
    const unmatched = [...(this.named ?? [])].filter((name) => !present.includes(name));
    const doubtful = unmatched.filter(
      (it) => machines > 0 || (present.length > 0 && !isLikeANode(it)),
    );
    if (doubtful.length === 0 && (present.length > 0 || machines === 0)) return;
    const which = doubtful.length > 0 ? listed(doubtful) : `its ${counted(machines, 'machine')}`;
    throw new Failure(
      'nodes-not-found',
      `Pool ${pool} cannot be drained, as Kubernetes has no node for ${which}. Compare kubectl get nodes --selector ${this.context.poolLabel}=${pool} with az aks machine list, then run again; drain: aks goes on without a drain.`,
    );
  }

  /** Cordons at every look, to catch nodes that join the pool during the drain. */
  async look(concern: Concern | 'all'): Promise<void> {
    const { context, order, named } = this;
    const all = await context.nodesOf(order.pool);
    const nodes = all.filter((node) => named?.has(nameOfNode(node)) ?? true);
    const closing = order.cordons === 'pool' ? all : nodes;
    const news = closing.filter((it) => !it.spec.unschedulable || !this.closed.has(nameOfNode(it)));
    const reopened = news.filter((it) => this.closed.has(nameOfNode(it)));
    // Unlike kubectl, a run takes our mark off with the cordon.
    if (reopened.length > 0) await order.reopened?.(!reopened.every(isOurs));
    for (const node of news) this.closed.delete(nameOfNode(node));
    await this.cordons.place(order.pool, closing);
    await context.tracker.look(
      concern === 'all' || news.length > 0 ? 'all' : (pod) => this.holds(pod) || concern(pod),
    );
    this.closed = new Set(closing.map(nameOfNode));
    this.poolSize = all.length;

    const isNew = new Set<string | undefined>(news.map(nameOfNode));
    const podsOn = new Map(nodes.map((node) => [nameOfNode(node), [] as Pod[]]));
    for (const pod of context.tracker.pods.filter((it) => this.holds(it))) {
      if (isNew.has(pod.spec.nodeName)) this.original.add(pod.metadata.uid);
      podsOn.get(pod.spec.nodeName ?? '')?.push(pod);
    }
    this.nodes = new Map(
      nodes.map((node) => [
        node,
        // A node that is down never confirms that a pod has ended.
        (podsOn.get(nameOfNode(node)) ?? []).filter(
          ({ metadata }) => isReady(node) || !metadata.deletionTimestamp,
        ),
      ]),
    );
  }

  /** Whether the pod is on a cordoned node, and is of a kind that this drain moves. */
  holds(pod: Pod): boolean {
    if (!this.closed.has(pod.spec.nodeName) || !mustLeave(pod)) return false;
    return this.order.taints?.some((taint) => isEvictedBy(pod, taint)) ?? true;
  }

  returned(): Pod[] {
    return [...this.nodes.values()].flat().filter((pod) => this.cameBack(pod));
  }

  noteEvicted(pod: Pod): void {
    this.vacated.add(placeOf(pod));
  }

  /** A pod that tolerates the cordon, or names its node, comes back as often as it is evicted. */
  cameBack(pod: Pod): boolean {
    if (this.original.has(pod.metadata.uid)) return false;
    return tolerates(pod, CORDON_TAINT) || this.vacated.has(placeOf(pod));
  }
}
