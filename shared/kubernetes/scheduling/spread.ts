// What a hard spread over host names certainly allows while we drain.
import { HOSTNAME, workloadOf, type Pod } from '../api/objects.js';
import { selects, tolerates } from '../api/selectors.js';
import { total, type Limit } from './limit.js';
import { CORDON, hasSpreadKeys } from './placement.js';
import type { Group, SimulatedNode, Snapshot } from './placement.js';

/**
 * For each such spread of the group, the most of its pods that each open node can take, and all of them together.
 *
 * The scheduler counts a cordoned node as a host, and our drain removes none until all pods have
 * moved. So the last pod sees an empty host, and needs a node with fewer than `maxSkew` pods. While
 * there is one, no other node gets more than `2 * maxSkew - 1`.
 * @param isFirm Whether a pod is sure to stay on its node.
 */
export function placesBySpread(
  { pod, pods, spreads }: Group,
  open: readonly SimulatedNode[],
  { nodes }: Snapshot,
  isFirm: (pod: Pod) => boolean,
): Limit[] {
  const byHost = spreads.filter(
    (it) => it.topologyKey === HOSTNAME && it.nodeTaintsPolicy !== 'Honor',
  );
  // An autoscaler may add the node for the last pod after the others have filled up.
  if (byHost.length === 0 || open.some(({ role }) => role === 'spare')) return [];
  const drained = new Set(
    nodes
      .filter((it) => it.role === 'leaving' && selects(pod, it) && hasSpreadKeys(pod, it))
      .flatMap((it) => it.valuesOf(HOSTNAME) ?? []),
  );
  if (tolerates(pod, CORDON) || !pods.every(({ spec }) => drained.has(spec.nodeName))) return [];
  const moving = new Set(pods);
  const isKnown = (it: Pod) => (moving.has(it) || isFirm(it)) && workloadOf(it) === workloadOf(pod);
  return byHost
    .filter(({ topology }) => pods.every((it) => topology.pods.has(it)))
    .filter(({ topology }) => [...topology.pods].every(isKnown))
    .map(({ maxSkew, topology }) => {
      const staying = open.map((node) => node.pods.filter((it) => topology.pods.has(it)).length);
      const each = staying.map((count) => Math.max(0, 2 * maxSkew - 1 - count));
      const takesLast = staying.some((count) => count < maxSkew);
      const most = takesLast ? total(each) + 1 - maxSkew : 0;
      return { obstacle: { kind: 'spread' }, each, most };
    });
}
