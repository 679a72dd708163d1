import { Failure } from '../../findings/finding.js';
import type { PoolDecision } from '../../model/decision.js';
import type { Step } from '../../model/step.js';
import { sizeMayMove } from './approval.js';

/** Refuses a step that came up during the run and is more than was asked for. */
export function assertWithinPlan(step: Step, decision: PoolDecision, approved: boolean): void {
  if (decision.action !== 'update' && decision.action !== 'none') return;
  const stale = (what: string) =>
    new Failure(
      'plan-stale',
      `Pool ${step.pool} is left alone: ${what} since the plan was made. Plan again.`,
    );
  if (step.kind === 'create') throw stale('it has been deleted');
  if (step.kind !== 'update' || step.restores) return;

  const planned = new Set(decision.changes.map(({ property }) => property));
  if (sizeMayMove(decision)) planned.add('count');
  // Even without an approval, a roll that was not planned could run beside another one.
  const extra = step.changes.find(
    ({ property, impact }) => !planned.has(property) && (approved || impact !== 'in-place'),
  );
  if (extra) throw stale(`its ${extra.property} has changed`);
}
