// What the service does to running pods when it is sent a write.
import type { LivePool } from '../model/live.js';
import type { Change } from '../model/plan.js';
import type { Disruption } from '../model/timeline.js';

export function rollsOf(pools: readonly (LivePool | undefined)[], resumes = false): Disruption[] {
  return pools
    .filter((pool) => pool !== undefined)
    .map(({ name, nodes }) => ({
      pool: name,
      nodes,
      how: 'roll',
      by: 'service',
      ...(resumes && { resumes }),
    }));
}

const noExecuteTaints = ({ properties: { nodeTaints } }: LivePool) =>
  [nodeTaints].flat().filter((taint) => typeof taint === 'string' && /:NoExecute$/i.test(taint));

export function disruptionsOfUpdate(
  before: LivePool,
  after: LivePool,
  changes: readonly Change[],
): Disruption[] {
  const one = (how: Disruption['how'], nodes: number): Disruption[] =>
    nodes > 0 ? [{ pool: before.name, nodes, how, by: 'service' }] : [];
  if (after.stopped && !before.stopped) return one('stop', before.nodes);
  const rolls = changes.some(({ impact }) => impact === 'rolls-nodes');
  // Any write to a failed pool has the service finish what failed, which may have been a roll.
  const resumes = !rolls && before.state === 'failed';
  const taints = noExecuteTaints(after).some((taint) => !noExecuteTaints(before).includes(taint));
  return [
    ...(rolls || resumes ? rollsOf([before], resumes) : []),
    ...one('taint', taints ? before.nodes : 0),
    ...one('scale-in', before.nodes - after.nodes),
  ];
}
