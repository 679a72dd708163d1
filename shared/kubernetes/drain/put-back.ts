import { Failure } from '../../findings/finding.js';
import { counted, listed } from '../../model/words.js';
import { isReady, isServing, nameOf, workloadOf, type Node, type Pod } from '../api/objects.js';
import { listNodes } from '../api/queries.js';
import type { DrainContext } from '../health/context.js';
import { describeCounts, explainNotReady } from '../health/not-ready.js';
import { isStuck, PROOF_MS, restartsOf } from '../health/readiness.js';
import { countsOn, READY_COUNTS } from '../health/ready-counts.js';
import { recallCounts } from '../health/roll-counts.js';
import type { Cordons } from './cordon.js';
import { evictOrDelete } from './evict.js';

/** Other people's pods cannot start in a closed pool either, so it is not closed for long. */
const LONGEST_CLOSURE_MS = 180_000;

/**
 * Brings the pods that fail elsewhere back to a pool that has been uncordoned. Those that wait for
 * a node come back by themselves. The others are evicted while the pool where they fail is
 * cordoned, or the scheduler would choose it again. So are the pods that preempted others.
 */
export async function bringBack(
  context: DrainContext,
  cordons: Cordons,
  pool: string,
): Promise<void> {
  const { client, tracker, preemptors, buildOf } = context;
  const carried = context.carriedBy(pool);
  const isOwn = (node: Node) =>
    context.homes.get(pool)?.has(node.metadata.name) ?? context.poolOf(node) === pool;
  let ownNames = new Set<unknown>();
  await context.persist(pool, async () => {
    await tracker.look('all');
    const nodes = await recallCounts(context, pool);
    ownNames = new Set(nodes.filter(isOwn).map(({ metadata }) => metadata.name));
  });
  const present = new Set(tracker.pods.map(({ metadata }) => metadata.uid));
  // A pod that comes later is only starting, until it crashes.
  const isSuspect = (pod: Pod) =>
    present.has(pod.metadata.uid) || isStuck(pod) || tracker.hasFaltered(pod);
  const failingPools = new Set<string | undefined>([pool]);
  const failingBuilds = new Set<string>();
  /** The nodes of a size or version that the pods did not come from. */
  const unproven = new Set<unknown>();
  const broughtBack = new Set<string>();
  // A pod that is brought back may land on such a node, and its siblings may be on one. They may crash only after a while.
  const hasStrayed = (pod: Pod) =>
    unproven.has(pod.spec.nodeName) &&
    (!present.has(pod.metadata.uid) || broughtBack.has(workloadOf(pod)));
  // So may a pod that was moved away less than a soak ago, and the noted counts go once this wait is over.
  const isOnTrial = (pod: Pod) =>
    !ownNames.has(pod.spec.nodeName) && isServing(pod) && !tracker.isSteady(pod, context.soakMs);
  const isInDoubt = (pod: Pod) => hasStrayed(pod) || isOnTrial(pod);
  const holdOf = (it: string) =>
    Math.min(context.soakMs, tracker.podsOf(it).some(isInDoubt) ? Infinity : PROOF_MS);
  const unsettled = () => [...carried].filter((it) => !tracker.hasHeld(it, holdOf(it)));
  const end = context.now() + context.timeOutMs + context.soakMs;
  /** A half-rolled pool has nodes of two builds, and a workload may run on only the one that it came from. */
  function awayFor(workloads: string[], nodes: Node[]): Node[] {
    const own = nodes.filter(isOwn);
    const proven = [...new Set(workloads)].flatMap((workload) => {
      const hosts = new Set(tracker.ready(workload).map(({ spec }) => spec.nodeName));
      const serving = own.filter(({ metadata }) => hosts.has(metadata.name));
      const former = own.filter((node) => countsOn(node).some(([it]) => it === workload));
      return [serving, former, own].find((it) => it.length > 0) ?? [];
    });
    const builds = new Set(proven.map(buildOf));
    const home = new Set(own.filter((node) => builds.has(buildOf(node))));
    return nodes.filter((node) => !home.has(node));
  }
  let closedAt: number | undefined;
  let held: Pod[] = [];

  const look = async () => {
    await tracker.look();
    const ousting = new Set(
      [...preemptors].flatMap(([it, uids]) => (tracker.isShort(it) ? [...uids] : [])),
    );
    const isAiling = (pod: Pod) =>
      ousting.has(pod.metadata.uid) ||
      tracker.hasFaltered(pod) ||
      (!isReady(pod) && tracker.isShort(workloadOf(pod)));
    const ailing = [...carried]
      .flatMap((workload) => tracker.podsOf(workload).filter(isAiling))
      .filter((pod) => isSuspect(pod) && !pod.metadata.deletionTimestamp)
      .filter(({ spec }) => spec.nodeName);
    const nodes = ailing.length > 0 ? await listNodes(client) : [];
    const away = awayFor(ailing.map(workloadOf), nodes);
    const byName = new Map(away.map((node) => [node.metadata.name, node]));
    const nodeOf = ({ spec }: Pod) => byName.get(spec.nodeName ?? '');
    const strays = ailing.filter(nodeOf);
    held = [];
    if (strays.length > 0) {
      closedAt ??= context.now();
      for (const pod of strays) broughtBack.add(workloadOf(pod));
      // A size or version that the pods did not come from may be the cause, so all such nodes are closed.
      const proven = new Set(nodes.filter((it) => !byName.has(it.metadata.name)).map(buildOf));
      for (const node of away) if (!proven.has(buildOf(node))) unproven.add(node.metadata.name);
      for (const node of strays.flatMap((it) => nodeOf(it) ?? [])) {
        failingPools.add(context.poolOf(node));
        if (!proven.has(buildOf(node))) failingBuilds.add(buildOf(node));
      }
      const closing = away.filter(
        (it) => failingPools.has(context.poolOf(it)) || failingBuilds.has(buildOf(it)),
      );
      await cordons.place(pool, closing, true);
      held = await remove(context, pool, strays);
    } else if (closedAt !== undefined) {
      const overdue = context.now() - closedAt >= LONGEST_CLOSURE_MS;
      if (!overdue && !unsettled().every((it) => preemptors.has(it) || tracker.isPlaced(it)))
        return false;
      await cordons.lift(pool, 'elsewhere');
      closedAt = undefined;
    }
    return closedAt === undefined && unsettled().length === 0;
  };

  const done = await context
    .until(pool, {
      look,
      progress: () => `putting back, and waiting for ${describeCounts(tracker, unsettled())}`,
      deadline: () => Math.min(end, held.length > 0 ? (closedAt ?? 0) + LONGEST_CLOSURE_MS : end),
    })
    .finally(() => (closedAt === undefined ? undefined : cordons.lift(pool, 'elsewhere')));
  if (done || unsettled().length === 0) {
    if (carried.size > 0) context.log(pool, 'its workloads are as Ready as before');
    return;
  }
  const remedy =
    held.length > 0
      ? `${listed(held.map(nameOf))} could be neither evicted nor deleted: cordon their nodes and delete them with kubectl. A disruption budget with unhealthyPodEvictionPolicy: AlwaysAllow lets such pods go.`
      : `Later drains wait for these counts too, which are in the node annotation ${READY_COUNTS}, unless workload-checks is off.`;
  throw new Failure(
    'workloads-not-ready',
    `Pool ${pool} takes pods again, but these have not recovered: ${explainNotReady(tracker, unsettled())} ${remedy}`,
  );
}

/** Whether the workloads that a change to the pool left short fail only on other pools, and we may move them. */
export async function hasStrays(context: DrainContext, pool: string): Promise<boolean> {
  const { tracker, lister } = context;
  const nodes = await recallCounts(context, pool);
  if (context.carriedBy(pool).size === 0) return false;
  await tracker.look('all');
  const own = new Set<unknown>(
    nodes.filter((it) => context.poolOf(it) === pool).map(({ metadata }) => metadata.name),
  );
  const failing = context
    .shortAfter(pool)
    .flatMap((it) => tracker.podsOf(it))
    .filter((pod) => !isReady(pod) && (isStuck(pod) || restartsOf(pod) > 0));
  if (failing.length === 0 || failing.some(({ spec }) => own.has(spec.nodeName))) return false;
  return (await lister.may('patch', 'nodes')) && lister.may('create', 'pods/eviction');
}

/** Gives the pods that could not be removed. */
async function remove(context: DrainContext, pool: string, pods: Pod[]): Promise<Pod[]> {
  const { accepted: gone, refused } = await evictOrDelete(context, pods, (pod) => !isReady(pod));
  if (gone.length > 0) {
    context.log(pool, `bringing back ${counted(gone.length, 'pod')}: ${listed(gone.map(nameOf))}`);
  }
  return [...refused.keys()];
}
