import { Failure } from '../../findings/finding.js';
import { listed } from '../../model/words.js';
import {
  controllerOf,
  isLongRunning,
  whyUnscheduled,
  workloadOf,
  type Node,
  type Pod,
} from '../api/objects.js';
import { listNodes } from '../api/queries.js';
import { admits, tolerates } from '../api/selectors.js';
import type { DrainContext } from '../health/context.js';
import { explainNotReady, explainPods } from '../health/not-ready.js';
import { isStuck, PROOF_MS } from '../health/readiness.js';
import { isOurs } from './cordon.js';
import { CORDON_TAINT, type Scope } from './scope.js';

const workloadsOf = (pods: Pod[]) => listed([...new Set(pods.map(workloadOf))]);

/**
 * Throws once a drain cannot succeed, as waiting out the time-out would keep a service down for longer.
 * @param awaited Pods that must become Ready, though no Ready count shows it.
 */
export function giveUpIfCertain(
  context: DrainContext,
  scope: Scope,
  pool: string,
  awaited: Pod[],
): void {
  const { tracker } = context;
  // An operator may pin a pod to each node, and such a pod is meant to end with its node.
  const isPinned = (pod: Pod) =>
    !tolerates(pod, CORDON_TAINT) && /^(Replica|Stateful)Set$/.test(controllerOf(pod) ?? '');
  const pinned = scope.returned().filter(isPinned);
  if (pinned.length > 0) {
    throw new Failure(
      'drain-blocked',
      `${workloadsOf(pinned)} came back to a cordoned node of pool ${pool}, and would end with that node. Remove nodeName from the pod template, then run again.`,
    );
  }
  const carried = [...context.carriedBy(pool)];
  const doomed = carried.filter((it) => tracker.isDoomed(it, (pod) => !scope.holds(pod)));
  const failing = awaited.filter(
    (pod) => tracker.isFailing(pod) && !doomed.includes(workloadOf(pod)),
  );
  // A pod may crash only because another workload, which it needs, is still starting.
  const isStarting = (it: string) =>
    !doomed.includes(it) &&
    tracker.ready(it).length === 0 &&
    tracker.isShort(it) &&
    tracker.podsOf(it).some((pod) => pod.spec.nodeName && !isStuck(pod));
  if (doomed.length + failing.length === 0 || carried.some(isStarting)) return;
  throw new Failure(
    'workloads-not-ready',
    `These fail on the nodes that take over from pool ${pool}: ${explainFailing(context, doomed, failing)} Remove the cause, then run again.`,
  );
}

/** A pool that is held for a scale-in cannot grow, so a pod that was steered to it has room now or never. */
export function giveUpIfCrowded(context: DrainContext, pool: string): void {
  const { tracker } = context;
  if (!context.homes.get(pool)) return;
  const crowded = context.shortAfter(pool).filter((it) => tracker.podsOf(it).some(whyUnscheduled));
  if (tracker.lasted(`crowded ${pool}`, !!crowded[0]) < PROOF_MS) return;
  throw new Failure(
    'workloads-not-ready',
    `These fail on another pool, and have no place on the nodes that pool ${pool} keeps: ${explainNotReady(tracker, crowded)} Remove the cause, then run again.`,
  );
}

/**
 * A pod that comes back to a cordoned node ends with it, and no wait shows whether it can start
 * elsewhere. So the nodes that would have taken it must not all have gone during the drain.
 * @param before The cluster's nodes when the drain began.
 */
export async function giveUpIfPlaceless(
  context: DrainContext,
  scope: Scope,
  pool: string,
  before: Node[],
): Promise<void> {
  const hasPlace = (pod: Pod, nodes: Node[]) =>
    nodes.some((node) => !scope.closed.has(node.metadata.name) && admits(node, pod));
  const back = scope.returned().filter((pod) => isLongRunning(pod) && hasPlace(pod, before));
  if (back.length === 0) return;
  let open: Node[] = [];
  await context.persist(pool, async () => {
    open = (await listNodes(context.client)).filter((node) => !isOurs(node));
  });
  const placeless = back.filter((pod) => !hasPlace(pod, open));
  if (placeless.length === 0) return;
  throw new Failure(
    'drain-blocked',
    `${workloadsOf(placeless)} came back to pool ${pool}, and the other nodes that could take it have gone or are being drained. Let any other run end, then run again.`,
  );
}

export function explainFailing(
  { tracker }: DrainContext,
  workloads: string[],
  pods: Pod[],
): string {
  const counts = workloads.length > 0 && explainNotReady(tracker, workloads);
  return [counts, pods.length > 0 && `${workloadsOf(pods)}. ${explainPods(pods)}`]
    .filter(Boolean)
    .join(' ');
}
