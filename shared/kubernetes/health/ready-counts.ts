// The Ready counts from before a drain or a roll, kept on the pool's nodes. Without them, a run that
// follows a killed or failed one would take the pods that it broke for pods that were never Ready.
import pLimit from 'p-limit';
import { groupBy } from '../../system/maps.js';
import type { KubeClient } from '../api/client.js';
import { isDaemon, isServing, workloadOf, type Node } from '../api/objects.js';
import { listNodes, replicasOf } from '../api/queries.js';
import { isOurs, patchNode } from '../drain/cordon.js';
import type { DrainContext } from './context.js';
import type { ReadinessTracker } from './readiness.js';

/** A JSON object, such as `{"Deployment shop/web":3}`. */
export const READY_COUNTS = 'aks-pools/ready-counts';
export const BEFORE_ROLL = 'aks-pools/before-roll';
/** The same from before a roll of the pool, or else of the whole cluster. See `RollCounts`. */
export const beforeRoll = (pool?: string) => (pool ? `${BEFORE_ROLL}.${pool}` : BEFORE_ROLL);
const CALLS_AT_ONCE = 16;

export function countsIn(
  { metadata }: Pick<Node, 'metadata'>,
  annotation: string,
): [string, number][] {
  try {
    const text = metadata.annotations?.[annotation] ?? '{}';
    const counts = JSON.parse(text) as Record<string, number>;
    return Object.entries(counts).filter(([, count]) => Number.isInteger(count));
  } catch {
    return [];
  }
}

export const countsOn = (node: Node) => countsIn(node, READY_COUNTS);

/** Without counts, it takes the annotation off the node. */
export function writeCounts(
  client: KubeClient,
  { metadata }: Node,
  annotation: string,
  counts: (readonly [string, number])[] = [],
): Promise<void> {
  const text = counts.length > 0 ? JSON.stringify(Object.fromEntries(counts)) : null;
  return patchNode(client, metadata.name, { metadata: { annotations: { [annotation]: text } } });
}

export const notNoted = (said: string) =>
  `the Ready counts could not be noted for a later run: ${said}`;

/** Must come before the first eviction from each node. */
export async function noteCounts(
  context: Pick<DrainContext, 'client' | 'tracker'>,
  nodes: Node[],
  workloadsOn: (node: Node) => string[],
  countOf = (workload: string) => context.tracker.owed(workload),
): Promise<void> {
  await pLimit(CALLS_AT_ONCE).map(nodes, async (node) => {
    const noted = new Map(countsOn(node));
    const higher = workloadsOn(node)
      .map((workload) => [workload, countOf(workload)] as const)
      .filter(([workload, count]) => count > (noted.get(workload) ?? 0));
    if (higher.length === 0) return;
    await writeCounts(context.client, node, READY_COUNTS, [...noted, ...higher]);
  });
}

/** Has the tracker expect the counts that earlier runs left on the nodes, and gives their workloads. */
export function expectNoted(tracker: ReadinessTracker, nodes: Node[]): string[] {
  const counts = nodes.flatMap(countsOn);
  for (const [workload, count] of counts) tracker.insist(workload, count);
  return [...new Set(counts.map(([workload]) => workload))];
}

/**
 * Removes the counts from each node that is back in service, once its workloads have them again.
 * Counts that stay behind do no harm while they are met, so this never fails a run.
 * @param drained A pool whose drain has waited for the counts from before its roll, which go too.
 * @param heldMs How long the workloads that this run follows must have had their counts. A pod that
 * is about to crash is Ready too, so a caller that has not waited for them asks for the soak.
 */
export async function dropMetCounts(
  context: DrainContext,
  { drained, heldMs = 0 }: { drained?: string; heldMs?: number } = {},
): Promise<void> {
  const annotations = drained ? [READY_COUNTS, beforeRoll(drained)] : [READY_COUNTS];
  if (context.runtime.signal.aborted) return;
  await dropMet(context, annotations, heldMs).catch(() => undefined);
}

async function dropMet(context: DrainContext, annotations: string[], heldMs: number) {
  const { client, tracker } = context;
  const notes = (await listNodes(client))
    .filter((node) => !isOurs(node))
    .flatMap((node) => annotations.map((name) => ({ node, name, counts: countsIn(node, name) })))
    .filter(({ counts }) => counts.length > 0);
  if (notes.length === 0) return;
  await tracker.look('all');
  // The tracker follows no DaemonSet.
  const daemons = new Map(
    groupBy(tracker.pods.filter(isDaemon), workloadOf).map((it) => [workloadOf(it[0]), it]),
  );
  // A workload that lacks pods has been scaled down only if it asks for fewer.
  const shrunk = notes
    .flatMap(({ counts }) => counts)
    .flatMap(([workload, count]) => (tracker.podsOf(workload).length < count ? workload : []));
  const asked = new Map(
    await pLimit(CALLS_AT_ONCE).map(
      new Set(shrunk),
      async (it) => [it, await replicasOf(client, it)] as const,
    ),
  );
  const isMet = ([workload, count]: [string, number]) => {
    const agents = daemons.get(workload);
    const ready = agents?.filter(isServing) ?? tracker.ready(workload);
    const { length } = agents ?? tracker.podsOf(workload);
    const hasHeld = heldMs > 0 ? tracker.hasHeld(workload, heldMs) : !tracker.isShort(workload);
    return hasHeld && ready.length >= Math.min(count, Math.max(length, asked.get(workload) ?? 0));
  };
  const met = notes.filter(({ counts }) => counts.every(isMet));
  await pLimit(CALLS_AT_ONCE).map(met, ({ node, name }) => writeCounts(client, node, name));
}
