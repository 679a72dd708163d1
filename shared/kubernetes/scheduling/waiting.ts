// Pods that already wait for room are ahead in the scheduler's queue, so they get a new node before
// the pods that it was added for.
import { groupBy } from '../../system/maps.js';
import { isLongRunning, priorityOf, workloadOf, type Pod } from '../api/objects.js';
import { selects, toleratesAll } from '../api/selectors.js';
import type { Census } from './census.js';
import type { SimulatedNode, Snapshot } from './placement.js';
import { placeOnce, tryPlacing } from './trial.js';

/** The most queues that are tried, which bounds the time when many workloads wait. */
const MOST_QUEUES = 8;

type Crowding = { losers: Pod[]; winners: Pod[] } | undefined;

const isService = (pod: Pod) => isLongRunning(pod) && priorityOf(pod) >= 0;

/**
 * The waiting pods that get a place, and the moving ones that some order of arrival then leaves
 * without. One such order is enough, since a pod that has lost its room to them never gets it back.
 * @param snapshots How many share the effort of the trials.
 */
export function crowdedOut(snapshot: Snapshot, census: Census, snapshots: number): Crowding {
  // A pod that finds no room preempts the lowest priority, which is harmless only if no service has it too.
  const lowest = census.pods
    .filter(isService)
    .reduce((least, pod) => Math.min(least, priorityOf(pod)), Infinity);
  const waiting = census.waiting.filter((pod) => priorityOf(pod) >= lowest);
  // Among pods of one priority, any may be next. A moving workload fares worst when its own waiting
  // pods come last, so each such workload does in turn.
  const moves = new Set(snapshot.moving.map(workloadOf));
  const both = new Set(waiting.map(workloadOf).filter((workload) => moves.has(workload)));
  const turns = [undefined, ...both].slice(0, MOST_QUEUES);
  for (const last of turns) {
    const found = crowdedOutWith(last, waiting, snapshot, census, snapshots * turns.length);
    if (found) return found;
  }
  return undefined;
}

/** @param last The workload whose waiting pods are behind all others of their priority. */
function crowdedOutWith(
  last: string | undefined,
  waiting: Pod[],
  snapshot: Snapshot,
  census: Census,
  snapshots: number,
): Crowding {
  const isLast = (pod: Pod) => workloadOf(pod) === last;
  const queue = waiting.toSorted(
    (a, b) => priorityOf(b) - priorityOf(a) || Number(isLast(a)) - Number(isLast(b)),
  );
  const arrivals = placeOnce({ nodes: snapshot.nodes, moving: queue }, census);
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
  const gainers = new Set(winners.map(workloadOf));
  const spared = new Set(snapshot.moving.filter(isLast).slice(0, winners.filter(isLast).length));
  const needed = snapshot.moving.filter((pod) => !spared.has(pod));
  const short = [
    ...[nodes, contested]
      .flatMap((some) => leftOver({ nodes: some, moving: snapshot.moving }))
      .filter((pod) => !gainers.has(workloadOf(pod))),
    ...(spared.size > 0 ? leftOver({ nodes, moving: needed }).filter(isLast) : []),
  ];
  const anyway = new Set(short.length > 0 ? leftOver(snapshot) : []);
  // A pod that an unlucky order leaves over in any case is their loser only if they take its nodes.
  const competes = (pod: Pod) =>
    [...arrivals].some(
      ([node, pods]) =>
        selects(pod, node) &&
        toleratesAll(pod, node) &&
        pods.some((it) => workloadOf(it) !== workloadOf(pod)),
    );
  const losers = groupBy(short, workloadOf).flatMap((pods) =>
    competes(pods[0]) ? pods : pods.filter((pod) => !anyway.has(pod)),
  );
  return losers.length > 0 ? { losers, winners } : undefined;
}
