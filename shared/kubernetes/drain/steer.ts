import { counted, listed } from '../../model/words.js';
import { nameOf, takesPods, workloadOf, type Pod } from '../api/objects.js';
import { listNodes } from '../api/queries.js';
import { admits } from '../api/selectors.js';
import type { DrainContext } from '../health/context.js';
import type { Cordons } from './cordon.js';
import { evictOrDelete } from './evict.js';

/**
 * The scheduler may put a moved pod on any pool, not only on the one that takes over. Where it fails
 * there, and its workload runs on the one that takes over or that one is built otherwise, the third
 * pool is closed until the drain ends and the pod is moved again. Gives the pods that were moved.
 * @param secondPods The new pods of single replicas, which can try again freely while the old ones serve.
 */
export async function steer(
  context: DrainContext,
  cordons: Cordons,
  pool: string,
  secondPods: Pod[],
): Promise<Pod[]> {
  const { tracker } = context;
  // In a scale-in, the pool's own open nodes take over.
  const successors = new Set([...context.successors, ...(context.homes.get(pool) ? [pool] : [])]);
  const ofShort = context.shortAfter(pool).flatMap((workload) => tracker.podsOf(workload));
  const failing = [...new Set([...ofShort, ...secondPods])].filter((pod) => tracker.isFailing(pod));
  if (failing.length === 0 || successors.size === 0) return [];
  const nodes = await listNodes(context.client);
  const pools = new Map<unknown, string>(
    nodes.map((node) => [node.metadata.name, context.poolOf(node) ?? '']),
  );
  const poolOf = ({ spec }: Pod) => pools.get(spec.nodeName) ?? pool;
  const closed = new Set<unknown>(
    nodes.flatMap((it) => (it.spec.unschedulable ? it.metadata.name : [])),
  );
  const isOnSuccessor = (pod: Pod) =>
    successors.has(poolOf(pod)) && (poolOf(pod) !== pool || !closed.has(pod.spec.nodeName));
  const builds = new Map<unknown, string>(
    nodes.map((it) => [it.metadata.name, context.buildOf(it)]),
  );
  const open = nodes.filter((it) => takesPods(it) && successors.has(context.poolOf(it) ?? ''));
  function mayRunOnSuccessor(pod: Pod): boolean {
    const ready = tracker.ready(workloadOf(pod));
    const differs = (node?: string) => builds.get(node) !== builds.get(pod.spec.nodeName);
    return (
      ready.some(isOnSuccessor) ||
      (ready.some(({ spec }) => differs(spec.nodeName)) &&
        open.some((node) => differs(node.metadata.name) && admits(node, pod)))
    );
  }
  const strays = failing.filter(
    (pod) =>
      poolOf(pod) !== pool &&
      !isOnSuccessor(pod) &&
      (secondPods.includes(pod) || mayRunOnSuccessor(pod)),
  );
  const closing = new Set<unknown>(strays.map(poolOf));
  await cordons.place(
    pool,
    nodes.filter((node) => closing.has(context.poolOf(node))),
    true,
  );
  const { accepted } = await evictOrDelete(context, strays, () => true);
  if (accepted.length > 0)
    context.log(
      pool,
      `moving ${counted(accepted.length, 'pod')} again: ${listed(accepted.map(nameOf))}`,
    );
  return accepted;
}
