// How a decision's steps are listed in the plan.
import type { PoolDecision } from '../model/decision.js';
import type { PlannedStep, TimelineStep } from '../model/plan.js';
import type { Timeline, TimelineEntry } from '../model/timeline.js';
import { counted } from '../model/words.js';
import { findPool } from '../pools/predicates.js';
import { leavingOf } from '../pools/tags.js';
import { effectOf } from './effects.js';

const writesOf = (timeline: Timeline) => timeline.filter(({ step }) => effectOf(step).listedAs);

/** The nodes that the service restarts in a step. Undefined for a step that rolls no pool. */
export function restartsOf({ disruptions }: TimelineEntry): number | undefined {
  const rolls = disruptions.filter(({ how }) => how === 'roll');
  return rolls.length > 0 ? rolls.reduce((sum, { nodes }) => sum + nodes, 0) : undefined;
}

/** The plan file knows four kinds of step. `operation` names the finer kinds that they stand for. */
export function plannedSteps(timeline: Timeline): PlannedStep[] {
  return writesOf(timeline).map((entry) => {
    const { step } = entry;
    const [kind, restarts] = [effectOf(step).listedAs ?? 'update', restartsOf(entry)];
    return {
      kind,
      pool: step.pool ?? '',
      description: step.description,
      ...(step.kind !== kind && { operation: step.kind }),
      ...(restarts !== undefined && { restarts }),
      ...(entry.deferred && { deferred: true }),
    };
  });
}

export function timelineSteps(timeline: Timeline): TimelineStep[] {
  return timeline.map(({ job, step: { kind, pool, description }, disruptions, deferred }) => ({
    job,
    operation: kind,
    pool,
    description,
    ...(disruptions.length > 0 && { disruptions: [...disruptions] }),
    deferred,
  }));
}

/** The steps with the batches of each hand-over in one line. Undefined when there are no batches. */
export function outlineOf({ steps, timeline }: PoolDecision): string[] | undefined {
  const lines: string[] = [];
  const results = writesOf(timeline).map(({ step, poolsAfter: pools }) =>
    findPool({ pools }, step.pool ?? ''),
  );
  for (let at = 0; at < steps.length; at++) {
    const { pool, description } = steps[at] ?? {};
    const start = results[at];
    const end = steps.findIndex(
      (step, later) => later > at && step.pool === pool && !results[later],
    );
    if (!start || leavingOf(start) !== 'batches' || end < 0) {
      lines.push(description ?? '');
      continue;
    }
    const between = results.slice(at, end).filter((result) => result !== undefined);
    const first = steps[at];
    const before =
      first?.kind === 'update'
        ? first.changes.find(({ property }) => property === 'count')?.from
        : undefined;
    const own = between.filter(({ name }) => name === pool).map(({ nodes }) => nodes);
    const sizes = [...new Set([...(typeof before === 'number' ? [before] : []), ...own, 0])];
    const largest = Math.max(...sizes.slice(1).map((size, batch) => (sizes[batch] ?? 0) - size));
    const grown = between.findLast(({ name }) => name !== pool);
    const growth = grown ? `, as ${grown.name} grows to ${grown.nodes}` : '';
    lines.push(
      `drain and delete ${pool} in ${sizes.length - 1} batches of up to ${counted(largest, 'node')}, with its scaling frozen${growth}`,
    );
    at = end;
  }
  return lines.length < steps.length ? lines : undefined;
}
