// What the service does to running pods when it is sent a write.
import type { LivePool } from '../model/live.js';
import type { Change } from '../model/plan.js';
import type { Rules } from '../model/rules.js';
import type { Step } from '../model/step.js';
import type { Disruption } from '../model/timeline.js';
import { isObject, type Json } from '../model/value.js';
import { newNoExecuteTaints } from '../pools/taints.js';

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

/** @param drained We have moved the pods that the write would take the nodes from. */
export function disruptionsOfUpdate(
  before: LivePool,
  after: LivePool,
  changes: readonly Change[],
  drained: boolean,
  rules: Rules,
): Disruption[] {
  const one = (how: Disruption['how'], nodes: number): Disruption[] =>
    nodes > 0 ? [{ pool: before.name, nodes, how, by: drained ? 'us' : 'service' }] : [];
  if (after.stopped && !before.stopped) return one('stop', before.nodes);
  const rolls = changes.some(({ impact }) => impact === 'rolls-nodes');
  // Any write to a failed pool has the service finish what failed, which may have been a roll.
  const canRoll = rules.properties.some(({ impact }) => impact === 'rolls-nodes');
  const resumes = !rolls && canRoll && before.state === 'failed';
  const taints = newNoExecuteTaints(before.properties, after.properties).length > 0;
  return [
    ...(rolls || resumes ? rollsOf([before], resumes) : []),
    ...one('taint', taints ? before.nodes : 0),
    ...one('scale-in', before.nodes - after.nodes),
  ];
}

/** The change takes a label away or adds a taint, so a pod that could start on the pool may no longer. */
export function narrows({ property, from, to }: Change): boolean {
  const entries = (value: Json) =>
    (isObject(value) ? Object.entries(value) : [value ?? []].flat()).map((it) =>
      JSON.stringify(it),
    );
  const lacks = (all: Json, some: Json) => entries(some).some((it) => !entries(all).includes(it));
  return property === 'nodeLabels' ? lacks(to, from) : property === 'nodeTaints' && lacks(from, to);
}

export const narrowsPlacement = (step: Step): boolean =>
  step.kind === 'update' && step.changes.some((it) => narrows(it) || it.property === 'mode');
