// Keeps the service's drain off the pods that a roll must not simply evict: a Deployment's only
// replica until its successor runs, and work in progress until it has finished.
import pLimit from 'p-limit';
import { Failure } from '../../findings/finding.js';
import { listed } from '../../model/words.js';
import { groupBy } from '../../system/maps.js';
import { allEnded } from '../../system/promises.js';
import { duration } from '../../system/time.js';
import {
  isHold,
  isServing,
  lacksRoom,
  mustLeave,
  nameOf,
  workloadOf,
  type Budget,
  type Deployment,
  type Node,
  type Pod,
} from '../api/objects.js';
import { listNodes, orNone } from '../api/queries.js';
import { covers, tolerates } from '../api/selectors.js';
import { canSurge, isRestarting, Restarts } from '../drain/surge.js';
import { CORDON } from '../scheduling/placement.js';
import type { DrainContext } from './context.js';
import { PROOF_MS, type ReadinessTracker } from './readiness.js';
import { createBudget, deleteBudget, holdOf, type Named } from './temporary-budgets.js';
import { isAtWork } from './work.js';

const CALLS_AT_ONCE = 16;
/** How long an autoscaler is given to make room for a second pod. */
const ROOM_MS = 180_000;
/** How long a controller may take to create one, as while a webhook's own pods move. */
const CREATION_MS = 300_000;

/**
 * A hold is a disruption budget that allows no eviction. AKS refuses to begin a roll while there is
 * one anywhere in the cluster, so holds exist only while a roll is watched.
 */
export class Holds {
  /** By name. Null where the hold was refused, or would cover another workload. */
  private readonly placed = new Map<string, Named | null>();
  /** Holds that were sent with no answer, and so may or may not exist. */
  private readonly unsure = new Set<string>();
  /** The uids of single replicas that are left to the service after all. */
  private readonly freed = new Set<string>();
  /** The nodes that were cordoned at the last look. */
  private closed = new Set<unknown>();
  /** Nodes that have been cordoned and are open again, and so have had their turn. */
  private readonly done = new Set<unknown>();
  private readonly restarts: Restarts;
  private readonly limit = pLimit(CALLS_AT_ONCE);
  private readonly inTurn = pLimit(1);
  private readonly old: Set<unknown>;
  private readonly known: Set<unknown>;
  private readonly theirs: Budget[];
  private deployments?: Map<string, Deployment>;

  /**
   * @param nodes Those that are rolled.
   * @param budgets All that the cluster has. The holds among them are an earlier run's, and become ours.
   */
  constructor(
    private readonly context: DrainContext,
    private readonly tracker: ReadinessTracker,
    private readonly label: string,
    nodes: Node[],
    budgets: Budget[],
  ) {
    this.restarts = new Restarts(context, label, tracker, PROOF_MS);
    this.old = new Set(nodes.map(({ metadata }) => metadata.name));
    this.known = new Set(tracker.pods.map(({ spec }) => spec.nodeName));
    this.theirs = budgets.filter((it) => !isHold(it));
    for (const hold of budgets.filter(isHold)) this.placed.set(nameOf(hold), hold);
  }

  /** Brings the holds up to date with the tracker's last look. Gives sentences on the replicas that cannot move. */
  tend(signal: AbortSignal): Promise<string | undefined> {
    return this.inTurn(async () => {
      signal.throwIfAborted();
      const { context, tracker, old, known, done } = this;
      const singles = await this.singles();
      // The service drains the nodes that it has added for the roll too.
      const isRolled = ({ spec: { nodeName } }: Pod) =>
        !!nodeName && (old.has(nodeName) || !known.has(nodeName));
      const working = context.policy.interrupts
        ? []
        : tracker.pods.filter((pod) => isAtWork(pod) && mustLeave(pod) && isRolled(pod));
      await this.hold([...singles, ...working]);
      const cordoned = singles[0] ? await listNodes(context.client, '', true) : [];
      const closed = new Set<unknown>(cordoned.map(({ metadata }) => metadata.name));
      for (const name of this.closed) if (!closed.has(name)) done.add(name);
      this.closed = closed;
      const due = singles.filter(({ spec }) => closed.has(spec.nodeName));
      return this.move(due.filter((pod) => this.placed.get(nameOf(holdOf([pod], this.label)))));
    });
  }

  /** It never fails a run. */
  release(): Promise<void> {
    return this.inTurn(async () => {
      await this.restarts.undo();
      await this.hold([]).catch((cause: unknown) => {
        if (!(cause instanceof Failure)) throw cause;
        const names = listed([...this.placed].flatMap(([name, hold]) => (hold ? name : [])));
        this.context.log(
          this.label,
          `delete these disruption budgets, which stop any roll: ${names}`,
        );
      });
    });
  }

  /** The only replicas on old nodes that a second pod could take over from. */
  private async singles(): Promise<Pod[]> {
    const { tracker, context } = this;
    const alone = tracker.pods.filter(
      (pod) =>
        this.old.has(pod.spec.nodeName) &&
        !this.done.has(pod.spec.nodeName) &&
        isServing(pod) &&
        workloadOf(pod).startsWith('Deployment ') &&
        tracker.wanted(workloadOf(pod)) <= 1 &&
        !this.freed.has(pod.metadata.uid) &&
        !tolerates(pod, CORDON),
    );
    for (const verb of ['patch', 'list'])
      if (!alone[0] || !(await context.lister.may(verb, 'deployments.apps'))) return [];
    this.deployments ??= new Map(
      (await orNone(context.client.list<Deployment>('/apis/apps/v1/deployments'))).map((it) => [
        `Deployment ${nameOf(it)}`,
        it,
      ]),
    );
    return alone.filter((pod) => {
      const found = this.deployments?.get(workloadOf(pod));
      return found && (canSurge(found, pod, () => true) || isRestarting(found, pod));
    });
  }

  /** Leaves holds on just these pods. A pod that has a budget is left to that one, as two would block it for good. */
  private async hold(pods: Pod[]): Promise<void> {
    const { placed, unsure, context, label } = this;
    const groups = groupBy(pods, (pod) => nameOf(holdOf([pod], label)));
    const wanted = new Map(groups.map((some) => [nameOf(holdOf(some, label)), some]));
    const removals = [...placed]
      .filter(([name]) => !wanted.has(name))
      .map(([name, hold]) => async () => {
        if (hold) await deleteBudget(context.lastingClient, hold);
        placed.delete(name);
      });
    const additions = [...wanted]
      .filter(([name]) => !placed.has(name) || unsure.has(name))
      .map(([name, some]) => async () => {
        const hold = holdOf(some, label);
        const isFree = !this.theirs.some((it) => covers(it, some[0])) && this.isOwn(hold, some[0]);
        placed.set(name, isFree ? hold : null);
        if (!isFree) return;
        unsure.add(name);
        const said = await createBudget(context.client, hold);
        unsure.delete(name);
        if (!said) return;
        placed.set(name, null);
        context.log(
          label,
          `${workloadOf(some[0])} cannot be held, as its budget was refused: ${said}`,
        );
      });
    await allEnded([...additions, ...removals].map((call) => this.limit(call)));
  }

  /** Whether the hold covers no other workload, as is sure with the labels that Deployments and Jobs add. */
  private isOwn(hold: Budget, pod: Pod): boolean {
    const { labels = {} } = pod.metadata;
    if (labels['pod-template-hash'] ?? labels['batch.kubernetes.io/controller-uid']) return true;
    return this.tracker.pods.every((it) => !covers(hold, it) || workloadOf(it) === workloadOf(pod));
  }

  /** Starts the successors of the single replicas whose nodes are being drained. */
  private async move(due: Pod[]): Promise<string | undefined> {
    const { context, tracker, restarts, label } = this;
    const begun = await restarts.begin(due);
    if (begun[0]) context.log(label, `restarting ${listed(begun.map(workloadOf))}`);
    const stuck = due.flatMap((pod) => {
      const { uid } = pod.metadata;
      const [next] = restarts.successors([pod]);
      const waited = tracker.lasted(`held ${uid}`, true);
      if (!restarts.underWay.has(uid) || (next && lacksRoom(next) && waited >= ROOM_MS)) {
        this.freed.add(uid);
        return [];
      }
      const patience = next?.spec.nodeName ? context.timeOutMs : CREATION_MS;
      if (!(next && tracker.isFailing(next)) && waited < patience) return [];
      return `${nameOf(pod)} was for ${duration(waited)} ${restarts.whyKept(pod)}.`;
    });
    await restarts.undo(due.filter(({ metadata }) => this.freed.has(metadata.uid)));
    return stuck.slice(0, 10).join(' ') || undefined;
  }
}
