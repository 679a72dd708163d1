// Pods that already wait for room are ahead in the scheduler's queue, so they get a new node before
// the pods that it was added for.
import { groupBy } from '../../system/maps.js';
import { isLongRunning, priorityOf, workloadOf, type Pod } from '../api/objects.js';
import type { Census } from './census.js';
import type { SimulatedNode, Snapshot } from './placement.js';
import { placeOnce, tryPlacing } from './trial.js';

/**
 * The waiting pods that get a place, and the moving ones that some order of arrival then leaves
 * without. One such order is enough, since a pod that has lost its room to them never gets it back.
 * @param snapshots How many share the effort of the trials.
 */
export function crowdedOut(
  snapshot: Snapshot,
  census: Census,
  snapshots: number,
): { losers: Pod[]; winners: Pod[] } | undefined {
  // A pod that finds no room preempts the lowest priority, which is harmless only if no service has it too.
  const isService = (pod: Pod) => isLongRunning(pod) && priorityOf(pod) >= 0;
  const lowest = census.pods
    .filter(isService)
    .reduce((least, pod) => Math.min(least, priorityOf(pod)), Infinity);
  const waiting = census.waiting.filter((pod) => priorityOf(pod) >= lowest);
  const arrivals = placeOnce({ nodes: snapshot.nodes, moving: waiting }, census);
  const winners = [...arrivals.values()].flat();
  if (winners.length === 0) return undefined;

  const leftOver = (some: Snapshot) =>
    [...tryPlacing(some, census, snapshots).keys()].flatMap(({ lasting, pod, pods }) =>
      lasting && isService(pod) ? pods : [],
    );
  const taken = (it: SimulatedNode) => ({ ...it, pods: [...it.pods, ...(arrivals.get(it) ?? [])] });
  const nodes = snapshot.nodes.map(taken);
  // Pods that could go anywhere may still be put on the nodes that others depend on.
  const contested = snapshot.nodes.map((it): SimulatedNode =>
    arrivals.has(it) ? taken(it) : { ...it, role: 'spare' },
  );
  // A workload loses nothing when one of its pods takes the place of another, yet both compete with the rest.
  const gains = new Map(groupBy(winners, workloadOf).map((it) => [workloadOf(it[0]), it.length]));
  const needed = groupBy(snapshot.moving, workloadOf).flatMap((pods) =>
    pods.slice(gains.get(workloadOf(pods[0])) ?? 0),
  );
  const short = [
    ...[nodes, contested]
      .flatMap((some) => leftOver({ nodes: some, moving: snapshot.moving }))
      .filter((pod) => !gains.has(workloadOf(pod))),
    ...(needed.length < snapshot.moving.length ? leftOver({ nodes, moving: needed }) : []),
  ];
  const anyway = new Set(short.length > 0 ? leftOver(snapshot) : []);
  const losers = short.filter((pod) => !anyway.has(pod));
  return losers.length > 0 ? { losers, winners } : undefined;
}
