import { Failure, warning, type Finding } from '../../findings/finding.js';
import { counted, listed } from '../../model/words.js';
import { duration } from '../../system/time.js';
import {
  controllerOf,
  isMarkedUnsafe,
  isReady,
  isServing,
  mustLeave,
  nameOf,
  runsToCompletion,
  workloadOf,
  type Node,
  type Pod,
} from '../api/objects.js';
import { listNodes } from '../api/queries.js';
import { tolerates } from '../api/selectors.js';
import type { DrainContext } from '../health/context.js';
import { describeCounts, explainNotReady, isStuck } from '../health/not-ready.js';
import { isLongRunning, STEADY_MS } from '../health/readiness.js';
import { noteCounts, recallCounts } from '../health/ready-counts.js';
import { explainBlock } from './blocked.js';
import type { Cordons } from './cordon.js';
import { evict } from './evict.js';

const CORDON_TAINT = { key: 'node.kubernetes.io/unschedulable', effect: 'NoSchedule' };
/** Of the pool's nodes. It bounds how many single replicas are down together. */
const SHARE_AT_ONCE = 0.1;

interface Order {
  pool: string;
  /** By default all, with any that join meanwhile. */
  names?: readonly string[];
  warn: (finding: Finding) => void;
}

/** One drain: a first node alone, the rest in groups, then the pods that are given time, then the soak. */
export class Drain {
  private readonly carried: Set<string>;
  private poolNodes = new Set<string | undefined>();
  /** The nodes to empty, and the pods on each that must leave, as of the last look. */
  private nodes = new Map<Node, Pod[]>();
  /** The nodes whose turn has come. */
  private readonly opened = new Set<string>();
  /** The pods that each node had then. */
  private readonly original = new Set<string>();
  private refused = new Map<Pod, string>();
  private moved = 0;
  private lastMove = 0;
  private readonly patienceEnds: number;

  constructor(
    private readonly context: DrainContext,
    private readonly cordons: Cordons,
    private readonly order: Order,
  ) {
    this.carried = context.carriedBy(order.pool);
    this.patienceEnds = context.now() + context.timeOutMs;
  }

  async run(): Promise<void> {
    const { context, carried } = this;
    let proven = !context.policy.watches || carried.size > 0;
    await context.persist(this.order.pool, () => this.begin());
    // What an earlier run left down must recover before anything else is put at risk.
    if ([...carried].some((it) => context.tracker.isShort(it))) await this.settle(0);
    do {
      while (this.waiting().length > 0) {
        const nodeGroup = this.nextNodeGroup(proven);
        await this.open(nodeGroup);
        await this.settle(proven ? 0 : STEADY_MS);
        proven = true;
      }
      if (!context.policy.watches) break;
      await this.outwait();
      if (carried.size > 0) {
        this.log(`${this.tally()}; the workloads must stay Ready for ${duration(context.soakMs)}`);
      }
      await this.settle(context.soakMs);
    } while (this.waiting().length > 0);

    const back = [...this.nodes.values()].flat().filter((pod) => this.cameBack(pod));
    if (back.length > 0) {
      const message = `${listed(back.map(nameOf))} came back to pool ${this.order.pool}, as they tolerate its cordon, and go down with its nodes. Narrow their tolerations.`;
      this.order.warn(warning('pods-interrupted', message));
    }
    this.log(`drained ${counted(this.opened.size, 'node')}, ${counted(this.moved, 'pod')} moved`);
  }

  private async begin(): Promise<void> {
    const { context, order } = this;
    await this.cordons.lift(order.pool, 'elsewhere');
    await this.look();
    if (!context.policy.watches) return;
    for (const node of this.nodes.keys()) this.follow(node);
    // After the pods, as another run notes its counts before it evicts.
    recallCounts(context, order.pool, await listNodes(context.client));
  }

  /** Cordons at every look, to catch nodes that join the pool during the drain. */
  private async look(): Promise<void> {
    const { pool, names } = this.order;
    const all = await this.context.nodesOf(pool);
    await this.cordons.place(pool, all);
    await this.context.tracker.look();
    const named = names && new Set(names.map((name) => name.toLowerCase()));
    const nodes = all.filter(({ metadata }) => named?.has(metadata.name) ?? true);
    const podsOn = new Map(nodes.map(({ metadata }) => [metadata.name, [] as Pod[]]));
    for (const pod of this.context.tracker.pods.filter(mustLeave))
      podsOn.get(pod.spec.nodeName ?? '')?.push(pod);
    this.poolNodes = new Set(all.map(({ metadata }) => metadata.name));
    this.nodes = new Map(
      nodes.map((node) => [
        node,
        // A node that is down never confirms that a pod has ended.
        (podsOn.get(node.metadata.name) ?? []).filter(
          ({ metadata }) => isReady(node) || !metadata.deletionTimestamp,
        ),
      ]),
    );
  }

  private podsOn(node: Node): Pod[] {
    return this.nodes.get(node) ?? [];
  }

  /** Takes the node's workloads into account, and gives them. */
  private follow(node: Node): string[] {
    const workloads = this.podsOn(node).filter(isLongRunning).map(workloadOf);
    for (const workload of workloads) {
      this.carried.add(workload);
      this.context.tracker.expect(workload);
    }
    return workloads;
  }

  private waiting(): Node[] {
    return [...this.nodes.keys()].filter(({ metadata }) => !this.opened.has(metadata.name));
  }

  /** Empty nodes cost nothing, so they join any group. */
  private nextNodeGroup(proven: boolean): Node[] {
    const empty = this.waiting().filter((node) => this.podsOn(node).length === 0);
    const loaded = this.waiting().filter((node) => this.podsOn(node).length > 0);
    if (proven)
      return [...empty, ...loaded.slice(0, Math.ceil(this.poolNodes.size * SHARE_AT_ONCE))];
    // The first node must put the new place to the test, and take down as little as it can.
    const risk = (node: Node) => {
      const serving = this.podsOn(node).filter(
        (pod) => isLongRunning(pod) && isServing(pod) && !this.isSpared(pod),
      );
      const single = serving.filter((pod) => this.context.tracker.wanted(workloadOf(pod)) === 1);
      return serving.length > 0 ? single.length : Number.MAX_SAFE_INTEGER;
    };
    return [...empty, ...loaded.sort((a, b) => risk(a) - risk(b)).slice(0, 1)];
  }

  private async open(nodeGroup: Node[]): Promise<void> {
    const { context } = this;
    if (context.policy.watches) {
      await context.persist(this.order.pool, () =>
        noteCounts(context, nodeGroup, (it) => this.follow(it)),
      );
    }
    const pods = nodeGroup.flatMap((node) => this.podsOn(node));
    const from = listed([...new Set(pods.map(({ spec }) => spec.nodeName ?? ''))]);
    if (from) this.log(`${this.tally()}; evicting ${counted(pods.length, 'pod')} from ${from}`);
    const unmanaged = pods.filter((pod) => !controllerOf(pod)).map(nameOf);
    if (unmanaged.length > 0) this.log(`no controller will recreate ${listed(unmanaged)}`);
    for (const { metadata } of nodeGroup) this.opened.add(metadata.name);
    for (const { metadata } of pods) this.original.add(metadata.uid);
  }

  /** A pod that tolerates the cordon can come back as often as it is evicted. */
  private cameBack(pod: Pod): boolean {
    return !this.original.has(pod.metadata.uid) && tolerates(pod, CORDON_TAINT);
  }

  /** The pods on opened nodes that have yet to go. */
  private remaining(): Pod[] {
    return [...this.nodes]
      .flatMap(([{ metadata }, pods]) => (this.opened.has(metadata.name) ? pods : []))
      .filter((pod) => !this.cameBack(pod));
  }

  /** A pod that an eviction would harm for good, and that is not failing anyway. */
  private deservesTime(pod: Pod): boolean {
    const atWork = !pod.metadata.deletionTimestamp && !isStuck(pod);
    return this.context.policy.watches && atWork && (runsToCompletion(pod) || isMarkedUnsafe(pod));
  }

  private isSpared(pod: Pod): boolean {
    const { policy } = this.context;
    return this.deservesTime(pod) && (!policy.interrupts || this.context.now() < this.patienceEnds);
  }

  /** A pod that fails in this pool goes out of turn, or its workload could never be whole again. */
  private due(): Pod[] {
    const { tracker } = this.context;
    const failing = [...this.carried]
      .flatMap((workload) => (tracker.isShort(workload) ? tracker.podsOf(workload) : []))
      .filter((pod) => this.poolNodes.has(pod.spec.nodeName) && !tolerates(pod, CORDON_TAINT))
      .filter((pod) => !isReady(pod) && !pod.metadata.deletionTimestamp);
    return [...new Set([...this.remaining(), ...failing])].filter((pod) => !this.isSpared(pod));
  }

  private async advance(): Promise<void> {
    await this.look();
    const { accepted, refused } = await evict(this.context, this.due());
    this.refused = refused;
    this.moved += accepted.length;
    // Pacing takes time, so a drain that gets on is not timed out.
    if (
      this.context.policy.watches &&
      accepted.some(({ metadata }) => this.original.has(metadata.uid))
    )
      this.lastMove = this.context.now();
    const cut = accepted.filter((pod) => this.deservesTime(pod)).map(nameOf);
    if (cut.length > 0) {
      const message = `${listed(cut)} ran as a Job or were marked as not safe to evict, and were evicted from pool ${this.order.pool} after ${duration(this.context.timeOutMs)}. Raise drain-timeout-minutes, or keep the pool instead with workload-checks: strict.`;
      this.order.warn(warning('pods-interrupted', message));
    }
  }

  /** Waits until the due pods have gone, and each workload has had its Ready count for that long. */
  private async settle(holdMs: number): Promise<void> {
    const { context } = this;
    const unsettled = () =>
      [...this.carried].filter((it) =>
        holdMs > 0 ? !context.tracker.hasHeld(it, holdMs) : context.tracker.isShort(it),
      );
    this.lastMove = context.now();
    const done = await context.until(this.order.pool, {
      look: async () => {
        await this.advance();
        return this.due().length === 0 && unsettled().length === 0;
      },
      progress: () => this.progress(this.due()),
      deadline: () => this.lastMove + context.timeOutMs + holdMs,
    });
    if (done) return;
    // A pod that is slow to shut down, or is refused, is the cause of its own workload's state.
    const ending = this.due().filter(({ metadata }) => metadata.deletionTimestamp);
    const held = new Set([...ending, ...this.refused.keys()].map(workloadOf));
    const isDown = (it: string) =>
      context.tracker.podsOf(it).some((pod) => !isReady(pod) && !pod.metadata.deletionTimestamp) &&
      context.tracker.isShort(it);
    const failed = unsettled().filter((it) => !held.has(it) || isDown(it));
    if (failed.length === 0) throw await this.blocked(this.due());
    throw new Failure(
      'workloads-not-ready',
      `After pods left pool ${this.order.pool}, these were not as Ready as before within ${duration(context.timeOutMs)}: ${explainNotReady(context.tracker, failed)} Remove the cause, or raise drain-timeout-minutes if they are only slow, then run again.`,
    );
  }

  /** Gives running Jobs and marked pods what is left of the time-out. */
  private async outwait(): Promise<void> {
    const spared = () => this.remaining().filter((pod) => this.isSpared(pod));
    if (spared().length === 0) return;
    this.log(this.progress(spared()));
    const done = await this.context.until(this.order.pool, {
      look: () => this.advance().then(() => spared().length === 0),
      progress: () => this.progress(spared()),
      deadline: () => this.patienceEnds,
    });
    if (!done && spared().length > 0) throw await this.blocked(spared());
  }

  private async blocked(pods: Pod[]): Promise<Failure> {
    const why = (pod: Pod) => {
      if (pod.metadata.deletionTimestamp) return 'evicted, but still shutting down';
      if (!this.isSpared(pod)) return 'waiting for another replica to stay Ready';
      return runsToCompletion(pod) ? 'still running to completion' : 'marked as not safe to evict';
    };
    const obstacles = new Map(pods.map((pod) => [pod, this.refused.get(pod) ?? why(pod)]));
    const waiting = this.waiting().map(({ metadata }) => metadata.name);
    return new Failure(
      'drain-blocked',
      `Draining pool ${this.order.pool} was blocked for ${duration(this.context.timeOutMs)}. ${await explainBlock(this.context, obstacles, waiting)}`,
    );
  }

  private tally(): string {
    const busy = new Set(this.remaining().map(({ spec }) => spec.nodeName));
    const done = this.nodes.size - this.waiting().length - busy.size;
    return `${done} of ${counted(this.nodes.size, 'node')} done, ${counted(this.moved, 'pod')} moved`;
  }

  private progress(pods: Pod[]): string {
    const { tracker } = this.context;
    const short = [...this.carried].filter((workload) => tracker.isShort(workload));
    const awaited = [
      short.length > 0 && describeCounts(tracker, short),
      pods.length > 0 && `${listed(pods.map(nameOf))} to leave`,
    ].filter(Boolean);
    return `${this.tally()}; waiting for ${awaited.join(', and for ') || 'the workloads to stay Ready'}`;
  }

  private log(clause: string): void {
    this.context.log(this.order.pool, clause);
  }
}
