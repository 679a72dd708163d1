// Which steps wait for a window. The plan and the run use the same rule, so the plan marks what the run leaves.
import { Failure } from '../findings/finding.js';
import type { Rules } from '../model/rules.js';
import type { Step } from '../model/step.js';
import { declaredNameOf, lineageOf } from '../pools/lineage.js';
import { findPool } from '../pools/predicates.js';
import { HELD, progressTagsOf, UNVERIFIED, withTag } from '../pools/tags.js';
import type { PlanInput } from './decision.js';
import { disruptionsBy } from './effects.js';
import type { ClusterState } from './state.js';
import { isRepair, isTidying } from './steps.js';

/** When the next window opens, as an ISO time. Undefined while work that displaces pods may start. */
export function closedUntil({ calendar }: Pick<PlanInput, 'calendar'>, now: number) {
  const opens = calendar?.opensAt(now) ?? now;
  return opens > now ? new Date(opens).toISOString().replace('.000', '') : undefined;
}

export const deferredUntil = (opens: string): Failure =>
  new Failure('work-deferred', `it waits for the window that opens at ${opens}.`);

/**
 * Whether the step begins to displace pods, or only serves one that will. Work that is in hand goes
 * on, since drained nodes and an unchecked roll cannot rest, and so does putting things back.
 */
export function needsWindow(step: Step, state: ClusterState, rules: Rules): boolean {
  if (state.undoing || state.unverified || step.kind === 'uncordon' || step.kind === 'await-roll')
    return false;
  if (step.kind === 'note-workloads') return needsWindow(step.before, state, rules);
  if (isTidying(step)) return false;
  // Finishing this job's own failed write is part of that write.
  const retries = state.attempted.some(
    ({ kind, pool }) => pool === step.pool && (kind === 'create' || kind === 'update'),
  );
  if (retries && isRepair(step)) return false;
  const disruptions = disruptionsBy(step, state, rules).filter((it) => !(retries && it.resumes));
  if (disruptions.length > 0)
    return disruptions.some(({ how, by }) => how === 'drain' || by === 'service');
  if (step.pool === undefined) return false;
  const pool = findPool(state, step.pool);
  const { phase } = lineageOf(pool ? declaredNameOf(pool) : step.pool, state.pools);
  // A new pool that is only held at its first size displaces nothing.
  const marks = 'properties' in step ? progressTagsOf(withTag(step.properties, UNVERIFIED)) : [];
  return marks.some((tag) => tag !== HELD || step.kind !== 'create') || phase !== 'settled';
}
