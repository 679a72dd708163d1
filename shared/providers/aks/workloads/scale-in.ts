// Decides whether a scale-in, a stop or a taint may be left to AKS, and if not, which nodes we drain.
import type { PoolNodes } from '../../../cloud/workloads.js';
import {
  controllerOf,
  CORDON_MARK,
  isReady,
  isServing,
  workloadOf,
  type Node,
  type Pod,
} from '../../../kubernetes/api/objects.js';
import {
  allows,
  isEvictedBy,
  labelOf,
  selects,
  toleratesAll,
} from '../../../kubernetes/api/selectors.js';
import type { Census } from '../../../kubernetes/scheduling/census.js';
import { homesOf, isBound } from '../../../kubernetes/scheduling/data.js';
import { downTogether } from '../../../kubernetes/scheduling/evictions.js';
import { hardSpreadsOf } from '../../../kubernetes/scheduling/neighbours.js';
import { claimsOf } from '../../../kubernetes/scheduling/placement.js';
import { tryPlacing } from '../../../kubernetes/scheduling/trial.js';
import type { LivePool } from '../../../model/live.js';
import type { WorkloadPolicy } from '../../../model/policy.js';
import { disruptionsOf, poolsTouchedBy, type Timeline } from '../../../model/timeline.js';
import { sameText, textAt } from '../../../model/value.js';
import { findPool } from '../../../pools/predicates.js';
import { groupBy } from '../../../system/maps.js';
import { machinesOf } from '../machines.js';
import type { Moment, Stage } from './moments.js';
import { HOST_LABELS } from './new-nodes.js';
import type { NodeModel } from './node-model.js';
import { newTaints, SIZE_LABEL, type PoolAtStep } from './pools.js';

/** Bounds the trials of one choice, as if so many moments shared the effort. */
const SHARE = 8;
const nameOf = ({ metadata }: Node) => metadata.name;
const zoneOf = ({ metadata }: Node) => labelOf(metadata.labels, 'topology.kubernetes.io/zone');
const ANOTHER_NODE = {
  valuesOf: (key: string) => (HOST_LABELS.includes(key) ? [''] : undefined),
  taints: [],
};

export function nodesByPool(
  timeline: Timeline,
  stages: readonly Stage[],
  model: NodeModel,
  census: Census,
  policy: WorkloadPolicy,
  ignoresBudgets: boolean,
): Map<string, PoolNodes> {
  const chosen = new Map<string, Partial<PoolAtStep>>();
  const ownDrainOf = (name: string): Node[] | undefined => {
    const stage = stages.find(({ decisions: [it] }) => it?.name === name && it.action !== 'delete');
    if (!policy.watches && !ignoresBudgets) return undefined;
    if (!stage) return;
    const entries = stage.timeline.filter(({ disruptions }) =>
      disruptions.some(({ pool, how, by }) => pool === name && by === 'service' && how !== 'roll'),
    );
    const before = findPool({ pools: entries[0]?.poolsBefore ?? [] }, name);
    const after = findPool({ pools: entries.at(-1)?.poolsAfter ?? [] }, name);
    if (!before || !after) return undefined;
    const { temporary, rebuild = [] } = stage.decisions[0] ?? {};
    // The nodes that `rebuild` exchanges have gone by then.
    const nodes = model
      .nodesOf(name)
      .filter((it) => !rebuild.some((one) => sameText(one, nameOf(it))));
    if (rebuild.length > after.nodes && !temporary) return [];
    const pods = [name, temporary ?? []].flat().flatMap((it) => model.podsIn(it));
    // The nodes of a rebuilt or rolled pool do not exist yet, so the run chooses among them.
    const earlier = timeline.slice(
      0,
      timeline.findIndex(({ step }) => step === entries[0]?.step),
    );
    const isRolled = disruptionsOf(earlier).some(
      ({ pool, how, resumes }) => pool === name && how === 'roll' && !resumes,
    );
    // Pods that earlier jobs move may land on any node here, so no choice of the service's is known to be safe.
    const moved = stages
      .slice(0, stages.indexOf(stage))
      .flatMap((it) => [...poolsTouchedBy(it.timeline)].flatMap((pool) => model.podsIn(pool)));
    if (temporary || isRolled) return pods[0] || moved[0] || policy.mustDrain ? [] : undefined;
    const [first] = nodes;
    if (!first) return undefined;
    const samples = [{}, { live: before, pool: after }].map((it) => model.present(first, true, it));
    const arrivals = moved.filter((pod) =>
      samples.some((sample) => selects(pod, sample) && toleratesAll(pod, sample)),
    );
    const exposed = [...pods, ...arrivals];
    if (after.stopped) return exposed.length > 0 || policy.mustDrain ? nodes : undefined;

    const fits = (gone: readonly Node[]) => {
      const moment = new Map(stage.moments.at(-1));
      chosen.set(name, { keeps: undefined, gone: new Set(gone.map(nameOf)) });
      for (const [pool, atStep] of moment) moment.set(pool, { ...atStep, ...chosen.get(pool) });
      return model.asExpected(moment, []).every((it) => tryPlacing(it, census, SHARE).size === 0);
    };
    const scaleIn = new ScaleIn(nodes, before, after, model, census);
    // AKS heeds budgets in a scale-in, whatever it is sent.
    const insists =
      policy.mustDrain ||
      arrivals.length > 0 ||
      mayStray(pods, before, stage, model) ||
      (ignoresBudgets && pods.length > 0);
    const shrinks = after.nodes < before.nodes;
    const taints = newTaints(before, after);
    const evicts = exposed.some((pod) => taints.some((taint) => isEvictedBy(pod, taint)));
    if (!evicts && (!shrinks || (!insists && scaleIn.isHarmless(pods, fits)))) return;
    const going = shrinks ? scaleIn.choose(fits) : [];
    return evicts ? [...new Set([...going, ...nodes])] : going;
  };
  return new Map(
    [...poolsTouchedBy(timeline)].map((pool) => [
      pool,
      { present: model.nodesOf(pool).map(nameOf), ownDrain: ownDrainOf(pool)?.map(nameOf) },
    ]),
  );
}

/** Some pod may land on nodes of another size or version, where it may fail. Only a drain of ours can bring it back. */
function mayStray(pods: readonly Pod[], from: LivePool, stage: Stage, model: NodeModel): boolean {
  const moment: Moment = stage.moments.at(-1) ?? new Map();
  const buildOf = ({ properties }: LivePool) =>
    ['vmSize', 'osSKU', 'currentOrchestratorVersion'].map((key) => textAt(properties, key)).join();
  const samples = groupBy(pods, workloadOf).map(([pod]) => pod);
  return [...model.offer(moment)].some(([name, node]) => {
    const { pool } = moment.get(name) ?? {};
    if (!pool || name === from.name || sameText(buildOf(pool), buildOf(from))) return false;
    return samples.some((pod) => selects(pod, node) && toleratesAll(pod, node));
  });
}

type Fits = (gone: readonly Node[]) => boolean;

class ScaleIn {
  private readonly count: number;

  constructor(
    private readonly nodes: readonly Node[],
    private readonly before: LivePool,
    private readonly after: LivePool,
    private readonly model: NodeModel,
    private readonly census: Census,
  ) {
    this.count = Math.min(before.nodes - after.nodes, nodes.length);
  }

  /** Whichever nodes AKS takes. A doubt counts as no, since a drain of ours costs only time. */
  isHarmless(pods: readonly Pod[], fits: Fits): boolean {
    const { nodes, count, census, model } = this;
    const members = pods.filter((pod) => controllerOf(pod) === 'StatefulSet');
    const mayGoTogether = (some: readonly Pod[]) =>
      some.length > (count > 1 ? 1 : new Set(some.map(({ spec }) => spec.nodeName)).size);
    const fullest = nodes.toSorted((a, b) => model.movingOff(b).length - model.movingOff(a).length);
    return (
      !nodes.some((node) => this.losses(node) > 0) &&
      !pods.some((pod) => census.isAtWork(pod) || this.isChoosy(pod)) &&
      downTogether(pods, count, census).length === 0 &&
      !groupBy(members, workloadOf).some(mayGoTogether) &&
      [fullest, nodes, nodes.toReversed()].every((order) => fits(order.slice(0, count)))
    );
  }

  /** Zones stay level, unless the pods have a place only when the choosy ones are left where they are. */
  choose(fits: Fits): Node[] {
    const [level, sparing] = [this.cheapest(false), this.cheapest(true)];
    return [level, sparing, level].find(fits) ?? level;
  }

  /** Not every node of the pool will do for the pod. */
  private isChoosy(pod: Pod): boolean {
    const { podAffinity, podAntiAffinity, nodeAffinity } = pod.spec.affinity ?? {};
    return (
      [podAffinity, podAntiAffinity, nodeAffinity].some(
        (it) => it?.requiredDuringSchedulingIgnoredDuringExecution,
      ) ||
      hardSpreadsOf(pod).length > 0 ||
      !!pod.spec.resourceClaims ||
      Object.keys(pod.spec.nodeSelector ?? {}).some((key) => /(zone|instance-type)$/.test(key)) ||
      claimsOf(pod).some((claim) => this.census.volumes.get(claim))
    );
  }

  /** How many things go for good with the node. */
  private losses(node: Node): number {
    const { census, model } = this;
    const ending = model
      .movingOff(node)
      .filter(
        (pod) =>
          census.isUnmanaged(pod) ||
          census.isPinned(pod) ||
          census.quotas.exceeded(pod) ||
          !selects(pod, ANOTHER_NODE),
      );
    return ending.length + census.data.on(node, model.podsOf(node)).length;
  }

  /** A pool of several VM sizes loses a number of each. */
  private mayGo(node: Node, gone: readonly Node[]): boolean {
    if (machinesOf(this.before.properties).length < 2) return true;
    const sizeOf = ({ metadata }: Node) => labelOf(metadata.labels, SIZE_LABEL) ?? '';
    const held = ({ properties }: LivePool) =>
      machinesOf(properties)
        .filter(({ size = '' }) => sameText(size, sizeOf(node)))
        .reduce((sum, { nodes }) => sum + nodes, 0);
    const taken = gone.filter((it) => sizeOf(it) === sizeOf(node)).length;
    return taken < held(this.before) - held(this.after);
  }

  private cheapest(sparesChoosy: boolean): Node[] {
    const { census, model } = this;
    const disks = census.bound
      .filter((volume) => isBound(volume) && homesOf(volume).length === 0)
      .flatMap(({ spec }) => spec.nodeAffinity?.required ?? []);
    const zones = groupBy(this.nodes.toReversed(), zoneOf).map((nodes) => {
      const sample = model.present(nodes[0], true);
      return { nodes, left: nodes.length, hasDisks: disks.some((it) => allows(it, sample)) };
    });
    const open = zones.flatMap((zone) =>
      zone.nodes.map((node) => {
        const pods = model.movingOff(node);
        const count = (test: (pod: Pod) => boolean) => pods.filter(test).length;
        const spent = !isReady(node) || !!labelOf(node.metadata.annotations, CORDON_MARK);
        const state = spent ? 0 : node.spec.unschedulable ? 1 : 2;
        const choosy = count((pod) => this.isChoosy(pod));
        const busy = [count((pod) => census.isAtWork(pod)), sparesChoosy ? choosy : 0];
        const moves = [
          count((it) => isServing(it) && census.readyOf(it) === 1),
          choosy,
          pods.length,
        ];
        const losses = this.losses(node);
        // Costs are compared in order, so each matters only where all before it are equal.
        const costs = () => [
          losses,
          +(zone.hasDisks && zone.left === 1),
          state,
          ...busy,
          -zone.left,
          ...moves,
        ];
        return { node, zone, costs };
      }),
    );
    const gone: Node[] = [];
    while (gone.length < this.count) {
      let best: { at: number; costs: number[] } | undefined;
      for (const [at, { node, costs: costsOf }] of open.entries()) {
        const costs = costsOf();
        const lead = costs
          .map((cost, index) => cost - (best?.costs[index] ?? Infinity))
          .find(Boolean);
        if ((lead ?? 0) < 0 && this.mayGo(node, gone)) best = { at, costs };
      }
      const [taken] = best ? open.splice(best.at, 1) : [];
      if (!taken) break;
      taken.zone.left--;
      gone.push(taken.node);
    }
    return gone;
  }
}
