// Turns the pools of one moment into nodes. Each is drawn twice: at the very best, which alone can
// prove that a pod has no place, and as expected.
import type { RehearsalInput } from '../../../cloud/workloads.js';
import {
  controllerOf,
  CORDON_MARK,
  isReady,
  mustLeave,
  type Node,
  type Pod,
} from '../../../kubernetes/api/objects.js';
import { isEvictedBy, labelOf, selects, toleratesAll } from '../../../kubernetes/api/selectors.js';
import { amountsOf, type Amounts } from '../../../kubernetes/scheduling/demands.js';
import type { Offer } from '../../../kubernetes/scheduling/later.js';
import {
  CORDON,
  misplacedAmong,
  type SimulatedNode,
  type Snapshot,
} from '../../../kubernetes/scheduling/placement.js';
import { disruptionsOf, type Timeline } from '../../../model/timeline.js';
import { textAt } from '../../../model/value.js';
import { cached } from '../../../system/maps.js';
import { machinesOf } from '../machines.js';
import type { Moment } from './moments.js';
import { NewNodes, provisioned, relabelled } from './new-nodes.js';
import { newTaints, POOL_LABEL, taintsOf, without, type PoolAtStep } from './pools.js';

/** Taints by which Kubernetes and the autoscaler mark a passing state. */
const PASSING_TAINT = /^(node(\.cloudprovider)?\.kubernetes\.io\/|DeletionCandidate)/;

const scalesIn = (moment: Moment) => [...moment.values()].some(({ live, keeps }) => live && keeps);
const provisions = ({ resource }: RehearsalInput['live']) =>
  textAt(resource, 'properties.nodeProvisioningProfile.mode') === 'Auto';
const poolOf = (node: Node): string => node.metadata.labels?.[POOL_LABEL] ?? '';

/** The cluster's nodes and pods as they are, from which any moment of the plan is drawn. */
export class NodeModel {
  private readonly podsOn = new Map<string | undefined, Pod[]>();
  private readonly measured = new Map<Node, Amounts>();
  private readonly nodesIn = new Map<string, Node[]>();
  /** The nodes of no pool. */
  private readonly outside: Node[];
  private readonly newNodes: NewNodes;
  readonly location: string;

  constructor(
    readonly nodes: readonly Node[],
    pods: readonly Pod[],
    private readonly rehearsal: Pick<RehearsalInput, 'live' | 'sizes'>,
  ) {
    for (const pod of pods) cached(this.podsOn, pod.spec.nodeName, () => []).push(pod);
    const byAge = nodes.toSorted((a, b) => (a.metadata.name < b.metadata.name ? -1 : 1));
    for (const node of byAge) cached(this.nodesIn, poolOf(node), () => []).push(node);
    this.outside = nodes.filter(
      (it) => !rehearsal.live.pools.some(({ name }) => name === poolOf(it)),
    );
    this.location = textAt(rehearsal.live.resource, 'location') ?? '';
    this.newNodes = new NewNodes(this, pods, rehearsal);
  }

  /** The pool's pods that do not belong to their node. */
  podsIn(pool: string): Pod[] {
    return this.nodesOf(pool).flatMap((node) => this.movingOff(node));
  }

  movingOff(node: Node): Pod[] {
    return this.podsOf(node).filter(mustLeave);
  }

  /** The nodes that are gone by this moment, or among which a scale-in has picked. */
  lost(moment: Moment): Node[] {
    // What an earlier deletion is already taking is not this plan's doing.
    const pools = this.rehearsal.live.pools.filter(({ state }) => state !== 'deleting');
    return pools.flatMap(({ name }) => {
      const { live, keeps, gone } = moment.get(name) ?? {};
      if (!live || keeps !== undefined) return this.nodesOf(name);
      return gone ? this.nodesOf(name).filter(({ metadata }) => gone.has(metadata.name)) : [];
    });
  }

  /** The pods that need another node by this moment, or that may after a scale-in. */
  exposed(moment: Moment): Pod[] {
    const barred = [...moment].flatMap(([name, atStep]) =>
      atStep.live && (atStep.live !== atStep.pool || atStep.rolledAs)
        ? this.nodesOf(name).flatMap((node) =>
            this.movingOff(node).filter(barredFrom(node, atStep)),
          )
        : [],
    );
    return [...new Set([...this.lost(moment).flatMap((node) => this.movingOff(node)), ...barred])];
  }

  /** Each node outside the pools counts as a pool of its own. */
  offer(moment: Moment): Offer {
    const offer = new Map<string, SimulatedNode>();
    for (const [name, atStep] of moment) {
      const { pool } = atStep;
      if (pool.stopped || !machinesOf(pool.properties).some(({ most }) => most > 0)) continue;
      const valuesOf = this.newNodes.labelling({ ...atStep, keeps: 1 }, true)(0);
      const allocatable = this.newNodes.allocatable(atStep, true);
      offer.set(name, { valuesOf, taints: taintsOf(pool), allocatable, pods: [] });
    }
    for (const node of this.outside) offer.set(node.metadata.name, this.present(node, true));
    return provisions(this.rehearsal.live) ? offer.set('', provisioned(0)) : offer;
  }

  /**
   * A scale-in may keep any of a pool's nodes, so all the pool's pods are placed afresh.
   * @param drained The nodes that are sure to be there, cordoned, until all their pods have moved.
   */
  atBest(moment: Moment, drained: readonly Node[] = []): Snapshot {
    const { nodes, moving } = this.draw(moment, true, () => []);
    if (!scalesIn(moment))
      return { nodes: [...nodes, ...drained.map((it) => this.leaving(it))], moving };
    // A pod that breaks a rule where it is may keep its node, and so proves nothing. But a blind
    // drain could not put such a pod back, so it must have a place.
    const asTheyAre = this.nodes.map((node) => this.present(node, true, moment.get(poolOf(node))));
    const misplaced = new Set(misplacedAmong(asTheyAre));
    const mayStay = [...moment].flatMap(([name, { keeps, blind, gone }]) =>
      keeps && !blind
        ? this.podsIn(name).filter(({ spec }) => !gone?.has(spec.nodeName ?? ''))
        : [],
    );
    const unsure = new Set(mayStay.filter((pod) => misplaced.has(pod)));
    return { nodes, moving: moving.filter((pod) => !unsure.has(pod)) };
  }

  /**
   * AKS tends to remove the newest nodes in a scale-in, but does not promise to. So both ends are tried.
   * @param leaving The pools whose nodes are still there, cordoned, while their pods move.
   * @param drained As for `atBest`.
   */
  asExpected(
    moment: Moment,
    leaving: readonly string[],
    drained: readonly Node[] = [],
  ): Snapshot[] {
    const going = leaving.flatMap((name) => {
      const { live, gone } = moment.get(name) ?? {};
      return this.nodesOf(name).filter(({ metadata }) => !live || gone?.has(metadata.name));
    });
    const cordoned = [...new Set([...going, ...drained])].map((node) => this.leaving(node));
    return [false, ...(scalesIn(moment) ? [true] : [])].map((newest) => {
      const keep = (nodes: Node[], count: number) =>
        (newest ? nodes.toReversed() : nodes).slice(0, count);
      const { nodes, moving } = this.draw(moment, false, keep);
      return { nodes: [...nodes, ...cordoned], moving };
    });
  }

  private leaving(node: Node): SimulatedNode {
    const simulated = this.present(node, false);
    return { ...simulated, taints: [...simulated.taints, CORDON], pods: [], role: 'leaving' };
  }

  /**
   * The nodes that the first drain of a job empties, where the plan knows which they are. At a later
   * moment they stand for the nodes that are drained then, if no pod is left to the service to move.
   * @param moment Its index among those of the job.
   */
  drained(timeline: Timeline, moment: number): Node[] {
    const step = timeline.find((it) => it.step.kind === 'drain')?.step;
    if (step?.kind !== 'drain' || step.taints) return [];
    if (moment > 0 && disruptionsOf(timeline).some(({ by }) => by !== 'us')) return [];
    const isEmptied = ({ metadata }: Node) =>
      step.machines?.includes(metadata.name) ?? step.keep === 0;
    return this.nodesOf(step.pool).filter(isEmptied);
  }

  /** As expected, with an autoscaler's nodes for so many waiting pods too. A scale-in makes no room for them. */
  openings(moments: readonly Moment[], waiting: number): (() => Snapshot)[] {
    return moments
      .filter((moment) => !scalesIn(moment))
      .map((moment) => () => this.draw(moment, false, () => [], waiting));
  }

  /** @param keep Picks the nodes that a scale-in leaves. */
  private draw(
    moment: Moment,
    best: boolean,
    keep: (nodes: Node[], count: number) => Node[],
    others = 0,
  ): Snapshot {
    const exposed = this.exposed(moment);
    const needy = exposed.length + others;
    const drawn = this.outside.map((node) => this.present(node, best));
    for (const atStep of [...moment.values()].filter(({ pool }) => !pool.stopped)) {
      const { pool, live, keeps, gone } = atStep;
      // At best, a node that is not Ready makes way for a new one.
      const own = (live ? this.nodesOf(pool.name) : []).filter(
        (it) => !gone?.has(it.metadata.name) && (!best || isReady(it)),
      );
      const kept = keeps === undefined ? own : keep(own, keeps);
      drawn.push(
        ...kept.map((node) => this.present(node, best, atStep)),
        ...this.newNodes.of(atStep, kept.length, needy, best),
      );
    }
    if (provisions(this.rehearsal.live))
      drawn.push(...Array.from({ length: needy }, (_, index) => provisioned(index)));
    const staying = new Set(drawn.flatMap(({ pods }) => pods));
    return {
      nodes: drawn,
      moving: exposed.filter((pod) => controllerOf(pod) && !staying.has(pod)),
    };
  }

  nodesOf(pool: string): Node[] {
    return this.nodesIn.get(pool) ?? [];
  }

  podsOf(node: Node): Pod[] {
    return this.podsOn.get(node.metadata.name) ?? [];
  }

  /** A node that exists, with the labels and taints that its pool has by then. */
  present(node: Node, best: boolean, atStep: Partial<PoolAtStep> = {}): SimulatedNode {
    const { pool, live } = atStep;
    const isBarred = barredFrom(node, atStep);
    const { metadata, spec, status } = node;
    const [added, removed] =
      pool && live ? [newTaints(live, pool), newTaints(pool, live)] : [[], []];
    // A run lifts its own cordons from a pool that is to take pods.
    const cordoned = spec.unschedulable && !labelOf(metadata.annotations, CORDON_MARK);
    const own = without(spec.taints ?? [], [CORDON, ...removed]);
    const allocatable = cached(this.measured, node, () => amountsOf(status.allocatable));
    return {
      valuesOf: relabelled(node, live, pool),
      taints: [
        ...own.filter(({ key }) => !best || !PASSING_TAINT.test(key)),
        ...added,
        ...(cordoned || !isReady(node) ? [CORDON] : []),
      ],
      allocatable: (resource) => allocatable.get(resource) ?? 0,
      pods: this.podsOf(node).filter((pod) => !isBarred(pod)),
    };
  }
}

/** A new taint evicts the pod, or a roll does and the node comes back as one that the pod cannot use. */
function barredFrom(node: Node, { pool, live, rolledAs }: Partial<PoolAtStep>) {
  const added = pool && live && pool !== live ? newTaints(live, pool) : [];
  const reborn = rolledAs && {
    valuesOf: relabelled(node, live, rolledAs),
    taints: taintsOf(rolledAs),
  };
  return (pod: Pod) =>
    added.some((taint) => isEvictedBy(pod, taint)) ||
    (!!reborn && mustLeave(pod) && !(selects(pod, reborn) && toleratesAll(pod, reborn)));
}
