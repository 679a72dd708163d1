import { Failure, warning } from '../../findings/finding.js';
import { counted, listed } from '../../model/words.js';
import { duration } from '../../system/time.js';
import {
  controllerOf,
  isLongRunning,
  isReady,
  isServing,
  nameOf,
  runsToCompletion,
  workloadOf,
  type Node,
  type Pod,
} from '../api/objects.js';
import { orNone } from '../api/queries.js';
import type { DrainContext } from '../health/context.js';
import { describeCounts } from '../health/not-ready.js';
import { isStuck, PROOF_MS, STEADY_MS } from '../health/readiness.js';
import { dropHolds } from '../health/temporary-budgets.js';
import { noteCounts } from '../health/ready-counts.js';
import { recallCounts, rescueCounts } from '../health/roll-counts.js';
import { isAtWork } from '../health/work.js';
import { LocalData } from '../scheduling/data.js';
import { demandsOf, mostOf } from '../scheduling/demands.js';
import { explainBlock } from './blocked.js';
import { Bystanders } from './bystanders.js';
import type { Cordons } from './cordon.js';
import { evictOrDelete, isByBudget } from './evict.js';
import { explainFailing, giveUpIfCertain, giveUpIfCrowded, giveUpIfPlaceless } from './give-up.js';
import { Members } from './members.js';
import { Scope, type Order } from './scope.js';
import { steer } from './steer.js';
import { Restarts } from './surge.js';

/** Of the pool's nodes. It bounds how many single replicas are down together. */
const SHARE_AT_ONCE = 0.1;

const SAFE_TO_EVICT = 'cluster-autoscaler.kubernetes.io/safe-to-evict';

/** A long-running pod that nothing recreates. */
const isUnmanaged = (pod: Pod) => !controllerOf(pod) && !runsToCompletion(pod);

/**
 * One drain: a first node alone, the rest in groups, then the pods that are given time, then the
 * soak. Unmanaged pods, and those whose local volumes go with their nodes, are last of all.
 */
export class Drain {
  private readonly carried: Set<string>;
  private readonly scope: Scope;
  private readonly members: Members;
  private readonly restarts: Restarts;
  private bystanders?: Bystanders;
  /** Of the whole cluster. None when the workloads are not watched. */
  private nodesAtStart: Node[] = [];
  /** The nodes whose turn has come. */
  private readonly opened = new Set<string>();
  /** Why each pod that was due at the last look has not been evicted. */
  private refused = new Map<Pod, string>();
  private hasSteered = false;
  private hasDroppedHolds = false;
  private moved = 0;
  private lastMove = 0;
  private isEnding: boolean;
  private readonly patienceEnds: number;

  constructor(
    private readonly context: DrainContext,
    private readonly cordons: Cordons,
    private readonly order: Order,
  ) {
    this.carried = context.carriedBy(order.pool);
    this.scope = new Scope(context, cordons, order);
    this.members = new Members(context, (pod) => this.mayGo(pod));
    this.restarts = new Restarts(
      context,
      order.pool,
      context.tracker,
      Math.min(PROOF_MS, context.soakMs),
    );
    this.isEnding = !context.policy.watches;
    this.patienceEnds = context.now() + context.timeOutMs;
  }

  async run(): Promise<void> {
    await this.empty().finally(() => this.restarts.undo());
    if (this.hasSteered) await this.cordons.lift(this.order.pool, 'elsewhere');
    await giveUpIfPlaceless(this.context, this.scope, this.order.pool, this.nodesAtStart);
    const back = this.scope.returned();
    if (back.length > 0) {
      const message = `${listed(back.map(nameOf))} came back to pool ${this.order.pool}, as they tolerate its cordon or name their node, and go down with its nodes. Narrow their tolerations.`;
      this.order.warn(warning('pods-interrupted', message));
    }
    this.log(`drained ${counted(this.opened.size, 'node')}, ${counted(this.moved, 'pod')} moved`);
  }

  private async empty(): Promise<void> {
    const { context, carried } = this;
    let proven = !context.policy.watches || carried.size > 0;
    await context.persist(this.order.pool, () => this.begin());
    // What an earlier run left down must recover, and the DaemonSets must run, before more is risked.
    if (context.shortAfter(this.order.pool).length > 0 || this.daemonsDown().length > 0)
      await this.settle(0);
    do {
      while (this.waiting().length > 0) {
        const nodeGroup = this.nextNodeGroup(proven);
        await this.open(nodeGroup);
        await this.settle(proven ? 0 : STEADY_MS);
        proven = true;
      }
      if (!context.policy.watches) break;
      await this.outwait();
      if (this.unsettled(context.soakMs).length > 0) {
        this.log(`${this.tally()}; the workloads must stay Ready for ${duration(context.soakMs)}`);
      }
      await this.settle(context.soakMs);
      await context.persist(this.order.pool, () => this.scope.look('all'));
      this.isEnding ||= this.waiting().length === 0;
      await this.settle(context.soakMs);
    } while (this.waiting().length > 0 || this.remaining().length > 0);
  }

  private async begin(): Promise<void> {
    const { context, order, scope } = this;
    await scope.begin();
    await scope.look('all');
    if (!context.policy.watches) return;
    const claiming = [...scope.nodes.values()].flat().filter((it) => it.spec.volumes);
    if (
      context.policy.severity['local-data-loss'] !== 'error' &&
      !order.taints &&
      claiming.length > 0
    ) {
      const data = new LocalData(await orNone(context.lister.list('/api/v1/persistentvolumes')));
      for (const pod of claiming)
        if (data.ties(pod)) context.tracker.writtenOff.add(pod.metadata.uid);
    }
    for (const node of scope.nodes.keys())
      for (const workload of this.follow(node)) context.tracker.expect(workload);
    // After the pods, as another run notes its counts before it evicts.
    this.nodesAtStart = await recallCounts(context, order.pool);
    await rescueCounts(context, [...scope.nodes.keys()]);
    this.bystanders = new Bystanders(context, scope, order.pool, this.nodesAtStart);
  }

  private podsOn(node: Node): Pod[] {
    return this.scope.nodes.get(node) ?? [];
  }

  /** Takes the node's workloads into account, and gives them. */
  private follow(node: Node): string[] {
    const workloads = this.podsOn(node).filter(isLongRunning).map(workloadOf);
    for (const workload of workloads) {
      if (!this.carried.has(workload)) this.context.tracker.expect(workload);
      this.carried.add(workload);
    }
    return workloads;
  }

  private waiting(): Node[] {
    return [...this.scope.nodes.keys()].filter(({ metadata }) => !this.opened.has(metadata.name));
  }

  /**
   * Empty nodes cost nothing, so they join any group. The largest pods move first, as the scheduler
   * spreads small ones over all the new nodes, and may then leave none with room for a large one.
   */
  private nextNodeGroup(proven: boolean): Node[] {
    const empty = this.waiting().filter((node) => this.podsOn(node).length === 0);
    const loaded = this.waiting()
      .filter((node) => this.podsOn(node).length > 0)
      .map((node) => ({ node, largest: mostOf(this.podsOn(node).map(demandsOf)).get('cpu') ?? 0 }))
      .sort((a, b) => b.largest - a.largest)
      .map(({ node }) => node);
    if (proven)
      return [...empty, ...loaded.slice(0, Math.ceil(this.scope.poolSize * SHARE_AT_ONCE))];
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
    const unmanaged = pods.filter(isUnmanaged).map(nameOf);
    if (unmanaged.length > 0) this.log(`no controller will recreate ${listed(unmanaged)}`);
    for (const { metadata } of nodeGroup) this.opened.add(metadata.name);
  }

  private daemonsDown(): Pod[] {
    return this.bystanders?.daemonsDown() ?? [];
  }

  /** The pods on opened nodes that have yet to go. */
  private remaining(): Pod[] {
    return [...this.scope.nodes]
      .flatMap(([{ metadata }, pods]) => (this.opened.has(metadata.name) ? pods : []))
      .filter((pod) => !this.scope.cameBack(pod));
  }

  private deservesTime(pod: Pod): boolean {
    return this.context.policy.watches && isAtWork(pod);
  }

  /** An unmanaged pod that came after the plan is a loss that nobody has accepted. */
  private isSpared(pod: Pod): boolean {
    const { policy } = this.context;
    const accepted =
      policy.severity['unmanaged-pods'] !== 'error' ||
      pod.metadata.annotations?.[SAFE_TO_EVICT] === 'true';
    if (isUnmanaged(pod) && isServing(pod) && !accepted) return true;
    return this.deservesTime(pod) && (!policy.interrupts || this.context.now() < this.patienceEnds);
  }

  private mayGo(pod: Pod): boolean {
    const { scope } = this;
    const isLost = isUnmanaged(pod) || this.context.tracker.writtenOff.has(pod.metadata.uid);
    const isLast = isLost && !this.isEnding;
    return scope.holds(pod) && !scope.cameBack(pod) && !this.isSpared(pod) && !isLast;
  }

  /** A pod that fails on a cordoned node goes before its siblings, as the move may make them whole. */
  private due(): Pod[] {
    const { tracker } = this.context;
    const remaining = this.remaining();
    const atTurn = new Set(remaining.map(workloadOf));
    const failing = [...this.carried]
      .flatMap((it) => (atTurn.has(it) || tracker.isShort(it) ? tracker.podsOf(it) : []))
      .filter((pod) => !isReady(pod) && !pod.metadata.deletionTimestamp);
    return [...new Set([...remaining, ...failing])].filter((pod) => this.mayGo(pod));
  }

  private async advance(): Promise<void> {
    const { context, scope, restarts, bystanders } = this;
    await scope.look((pod) => !!bystanders?.concerns(pod));
    let due = this.due();
    const held = new Map<Pod, string>();
    if (bystanders) {
      const preempted = bystanders.followPreempted();
      if (preempted.length > 0) {
        this.log(`moved pods have preempted ${listed(preempted)}`);
        await noteCounts(context, [...scope.nodes.keys()].slice(-1), () => preempted);
      }
      if ((await steer(context, this.cordons, this.order.pool, restarts.successors())).length > 0) {
        this.hasSteered = true;
        return;
      }
      if (this.hasSteered) giveUpIfCrowded(context, this.order.pool);
      giveUpIfCertain(context, scope, this.order.pool, [
        ...restarts.successors(),
        ...this.daemonsDown(),
      ]);
      await restarts.finish();
      const restarted = await restarts.begin(due);
      if (restarted.length > 0) this.log(`restarting ${listed(restarted.map(workloadOf))}`);
      this.noteMoves(restarted);
      for (const pod of due) {
        const surges = restarts.underWay.has(pod.metadata.uid);
        if (surges) context.tracker.restartSoak(workloadOf(pod));
        const why = surges ? restarts.whyKept(pod) : await this.members.holdOn(pod);
        if (why) held.set(pod, why);
      }
      due = due.filter((pod) => !held.has(pod));
    }
    // An earlier run may have moved them to where they crash, and have been cut off before it put them back.
    const { tracker } = context;
    const isBroken = (pod: Pod) =>
      !!bystanders && isStuck(pod) && (tracker.isShort(workloadOf(pod)) || tracker.isFailing(pod));
    const { accepted, refused } = await evictOrDelete(context, due, isBroken);
    this.refused = new Map([...held, ...refused]);
    this.noteMoves(accepted);
    if (!this.hasDroppedHolds && [...refused.values()].some(isByBudget))
      this.hasDroppedHolds = await dropHolds(context, this.order.pool);
  }

  private noteMoves(pods: Pod[]): void {
    const { context, scope } = this;
    this.moved += pods.length;
    for (const pod of pods) {
      scope.noteEvicted(pod);
      context.tracker.restartSoak(workloadOf(pod));
      // Pacing takes time, so a drain that gets on is not timed out.
      if (context.policy.watches && scope.original.has(pod.metadata.uid))
        this.lastMove = context.now();
    }
    const cut = pods.filter((pod) => this.deservesTime(pod)).map(nameOf);
    if (cut.length === 0) return;
    const message = `${listed(cut)} were still at work or marked as not safe to evict, and were moved from pool ${this.order.pool} after ${duration(context.timeOutMs)}. Raise drain-timeout-minutes to give them longer.`;
    this.order.warn(warning('pods-interrupted', message));
  }

  private unsettled(holdMs: number): string[] {
    const { tracker } = this.context;
    return [...this.carried].filter((it) =>
      holdMs > 0 ? !tracker.hasHeld(it, holdMs) : tracker.isShort(it),
    );
  }

  /** Waits until the due pods have gone, and each workload has had its Ready count for that long. */
  private async settle(holdMs: number): Promise<void> {
    const { context } = this;
    this.lastMove = context.now();
    const done = await context.until(this.order.pool, {
      look: async () => {
        await this.advance();
        return this.due().length + this.unsettled(holdMs).length + this.daemonsDown().length === 0;
      },
      progress: () => this.progress(this.due()),
      announced: holdMs > STEADY_MS,
      deadline: () => this.lastMove + context.timeOutMs + holdMs + this.restarts.addedMs,
    });
    if (done) return;
    // A pod that is slow to shut down, or is refused, is the cause of its own workload's state.
    const ending = this.due().filter(({ metadata }) => metadata.deletionTimestamp);
    const held = new Set([...ending, ...this.refused.keys()].map(workloadOf));
    const isDown = (it: string) =>
      context.tracker.podsOf(it).some((pod) => !isReady(pod) && !pod.metadata.deletionTimestamp) &&
      context.tracker.isShort(it);
    const failed = this.unsettled(holdMs).filter((it) => !held.has(it) || isDown(it));
    if (failed.length + this.daemonsDown().length === 0) throw await this.blocked(this.due());
    throw new Failure(
      'workloads-not-ready',
      `After pods left pool ${this.order.pool}, these were not as Ready as before within ${duration(context.timeOutMs)}: ${explainFailing(context, failed, this.daemonsDown())} Remove the cause, or raise drain-timeout-minutes if they are only slow, then run again.`,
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
      announced: true,
      deadline: () => this.patienceEnds,
    });
    if (!done && spared().length > 0) throw await this.blocked(spared());
  }

  private async blocked(pods: Pod[]): Promise<Failure> {
    const why = (pod: Pod) => {
      if (pod.metadata.deletionTimestamp) return 'evicted, but still shutting down';
      if (!this.isSpared(pod)) return 'waiting for another replica to stay Ready';
      if (!this.deservesTime(pod))
        return 'nothing would recreate it (allow: unmanaged-pods accepts that)';
      const state = runsToCompletion(pod)
        ? 'still running to completion'
        : 'marked as not safe to evict';
      return `${state} (allow: interrupted-work evicts it after the time-out)`;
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
    const done = this.scope.nodes.size - this.waiting().length - busy.size;
    return `${done} of ${counted(this.scope.nodes.size, 'node')} done, ${counted(this.moved, 'pod')} moved`;
  }

  private progress(pods: Pod[]): string {
    const { tracker } = this.context;
    const short = this.unsettled(0);
    const daemons = [...new Set(this.daemonsDown().map(workloadOf))];
    const awaited = [
      daemons.length > 0 && listed(daemons),
      short.length > 0 && describeCounts(tracker, short),
      pods.length > 0 && `${listed(pods.map(nameOf))} to leave`,
    ].filter(Boolean);
    return `${this.tally()}; waiting for ${awaited.join(', and for ') || 'the workloads to stay Ready'}`;
  }

  private log(clause: string): void {
    this.context.log(this.order.pool, clause);
  }
}
