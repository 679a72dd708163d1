// The Ready counts from before a drain or a roll, kept on the pool's nodes. Without them, a run that
// follows a killed or failed one would take the pods that it broke for pods that were never Ready.
import pLimit from 'p-limit';
import { groupBy } from '../../system/maps.js';
import { isDaemon, isServing, workloadOf, type Node } from '../api/objects.js';
import { listNodes } from '../api/queries.js';
import { isOurs, patchNode } from '../drain/cordon.js';
import type { DrainContext } from './context.js';

/** A JSON object, such as `{"Deployment shop/web":3}`. */
export const READY_COUNTS = 'aks-pools/ready-counts';
const CALLS_AT_ONCE = 16;

export function countsIn({ metadata }: Node, annotation: string): [string, number][] {
  try {
    const text = metadata.annotations?.[annotation] ?? '{}';
    const counts = JSON.parse(text) as Record<string, number>;
    return Object.entries(counts).filter(([, count]) => Number.isInteger(count));
  } catch {
    return [];
  }
}

export const countsOn = (node: Node) => countsIn(node, READY_COUNTS);

function write(
  { client }: Pick<DrainContext, 'client'>,
  { metadata }: Node,
  text: string | null,
): Promise<void> {
  return patchNode(client, metadata.name, { metadata: { annotations: { [READY_COUNTS]: text } } });
}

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
    await write(context, node, JSON.stringify(Object.fromEntries([...noted, ...higher])));
  });
}

/**
 * Has the tracker expect the Ready counts that earlier runs noted on the pool's nodes. A count on
 * another pool's node is expected too if this pool carries that workload, since an earlier run may
 * have moved the workload here from that node.
 */
export function recallCounts(context: DrainContext, pool: string, nodes: Node[]): void {
  const carried = context.carriedBy(pool);
  for (const node of nodes) {
    for (const [workload, count] of countsOn(node)) {
      if (context.poolOf(node) === pool) carried.add(workload);
      if (carried.has(workload)) context.tracker.insist(workload, count);
    }
  }
}

/**
 * Removes the counts from each node that is back in service, once its workloads have them again.
 * Counts that stay behind do no harm while they are met, so this never fails a run.
 */
export async function dropMetCounts(context: DrainContext): Promise<void> {
  if (!context.runtime.signal.aborted) await dropMet(context).catch(() => undefined);
}

async function dropMet(context: DrainContext): Promise<void> {
  const { client, tracker } = context;
  const nodes = (await listNodes(client)).filter((node) => !isOurs(node) && countsOn(node).length);
  if (nodes.length === 0) return;
  await tracker.look('all');
  // The tracker follows no DaemonSet.
  const daemons = new Map(
    groupBy(tracker.pods.filter(isDaemon), workloadOf).map((it) => [workloadOf(it[0]), it]),
  );
  const isMet = ([workload, count]: [string, number]) => {
    const agents = daemons.get(workload);
    const ready = agents?.filter(isServing) ?? tracker.ready(workload);
    const { length } = agents ?? tracker.podsOf(workload);
    return !tracker.isShort(workload) && ready.length >= Math.min(count, length);
  };
  const met = nodes.filter((node) => countsOn(node).every(isMet));
  await pLimit(CALLS_AT_ONCE).map(met, (node) => write(context, node, null));
}
