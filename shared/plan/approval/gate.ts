// The one gate. A run chooses each step afresh from what it reads, and the step is taken only if the
// plan that was shown covers it and the policy allows it.
import { error, Failure, type Finding } from '../../findings/finding.js';
import type { PoolDecision } from '../../model/decision.js';
import type { Change } from '../../model/plan.js';
import type { Step } from '../../model/step.js';
import { disruptionsOf, type Disruption, type Timeline } from '../../model/timeline.js';
import { isObject, omit, sameText } from '../../model/value.js';
import { counted } from '../../model/words.js';
import { findPool, wasAborted } from '../../pools/predicates.js';
import { OVERRIDE, PROGRESS_TAGS } from '../../pools/tags.js';
import type { PlanInput } from '../decision.js';
import { deferredUntil, needsWindow } from '../deferral.js';
import { disruptionsBy, effectOf } from '../effects.js';
import { poolOf, type Job } from '../job.js';
import type { ClusterState, RunRecord } from '../state.js';
import { addsMarks, isTidying } from '../steps.js';
import { sizeMayMove } from './approval.js';
import { equal } from './seal.js';

/** Throws unless the job may take this step from this state. */
export function admit(
  step: Step,
  state: ClusterState,
  job: Pick<Job, 'target' | 'timeline'>,
  { rules, policy, settings }: PlanInput,
  /** When the next window opens, if none is open for this job. */
  opens: string | undefined,
): void {
  if (opens && needsWindow(step, state, rules)) throw deferredUntil(opens);
  // Waiting harms nothing.
  if (!effectOf(step).listedAs || isTidying(step)) return;
  const decision = poolOf(job);
  const disruptions = disruptionsBy(step, state, rules);
  const news =
    (decision
      ? beyondDecision(step, state, decision, !!settings.planFile)
      : beyondTimeline(step, job)) ??
    disruptions.map((one) => unplanned(one, job, state)).find(Boolean);
  const subject = step.pool ? `Pool ${step.pool}` : 'The cluster';
  if (news) {
    const message = `${subject} is left alone: ${news} since the plan was made. Plan again.`;
    throw new Failure('plan-stale', message);
  }
  const displaces = disruptions.some(({ nodes, resumes }) => nodes > 0 && !resumes);
  const mustCheck = policy.connects && policy.severity.unchecked === 'error';
  if (displaces && mustCheck && rules.drains && !state.cordons) {
    const message = `${subject} is left alone: the step "${step.description}" displaces pods, and the run has no connection to Kubernetes. Run again.`;
    throw new Failure('kubernetes-unavailable', message);
  }
}

/** The job has tried a step that changes something, and not only waited. */
export const hasBegun = ({ attempted }: RunRecord) =>
  attempted.some((one) => effectOf(one).listedAs);

function beyondDecision(
  step: Step,
  state: ClusterState,
  decision: PoolDecision,
  approved: boolean,
): string | undefined {
  // A count of 0 skips the drain, and Azure can report one while nodes run.
  const emptied = findPool(state, decision.name)?.nodes === 0 && !!decision.live?.nodes;
  const drains = decision.steps.some(({ kind }) => kind === 'drain');
  if (emptied && drains && !hasBegun(state)) return 'its count has fallen to 0';
  // The steps of a replacement or a deletion follow from the sizes and tags that the pools have by then.
  if (decision.temporary || (decision.action !== 'update' && decision.action !== 'none'))
    return undefined;
  if (step.kind === 'create') return 'it has been deleted';
  if (step.kind === 'delete') return 'a replacement of it has begun';
  if (step.kind !== 'update' || (drains && addsMarks(step))) return undefined;
  const planned = new Set(decision.changes.map(({ property }) => property));
  if (drains || sizeMayMove(decision)) planned.add('count');
  // Even without an approval, a roll that was not planned could run beside another one.
  const extra = step.changes.find((change) =>
    planned.has(change.property)
      ? approved && dropsUnseen(change, decision)
      : approved || change.impact !== 'in-place',
  );
  return extra && `its ${extra.property} has changed`;
}

/** The write takes a tag or a label away, or overwrites it, that came after the plan was made. */
function dropsUnseen({ property, from, to }: Change, { changes }: PoolDecision): boolean {
  const shown = changes.find((it) => it.property === property);
  const known = [to, shown?.from, shown?.to].map((it) => (isObject(it) ? it : {}));
  return Object.entries(omit(isObject(from) ? from : {}, OVERRIDE, ...PROGRESS_TAGS)).some(
    ([key, value]) => !known.some((entries) => equal(entries[key] ?? null, value ?? null)),
  );
}

function beyondTimeline(step: Step, { timeline }: Pick<Job, 'timeline'>): string | undefined {
  const shown = timeline.some(({ step: one }) => one.kind === step.kind && one.pool === step.pool);
  return shown ? undefined : `the step "${step.description}" has become necessary`;
}

/** A disruption that the plan lacks was not rehearsed, and may overlap with the work on other pools. */
function unplanned(
  { pool, nodes, how, by, resumes }: Disruption,
  job: Pick<Job, 'target' | 'timeline'>,
  state: ClusterState,
): string | undefined {
  const decision = poolOf(job);
  // Trying this job's own failed write again does no more than that write would have done.
  // But somebody has stopped a cancelled operation on purpose.
  const isStopped = wasAborted(findPool(state, pool));
  const retries = resumes && !isStopped && (hasBegun(state) || decision?.live?.state === 'busy');
  if (nodes === 0 || retries || decision?.temporary || decision?.action === 'delete')
    return undefined;
  const shown = disruptionsOf(job.timeline).some(
    (one) =>
      sameText(one.pool, pool) &&
      one.how === how &&
      // What we were to drain has not been judged safe to leave to the service.
      (by === 'us' || one.by === by) &&
      (how !== 'scale-in' || nodes <= one.nodes),
  );
  if (shown) return undefined;
  return resumes
    ? 'its last operation has failed'
    : `a ${how} of ${counted(nodes, 'node')} has become necessary`;
}

/** Errors for what a plan that is made again during a run disrupts beyond the plan that was shown. */
export function unshownDisruptions(again: Timeline, shown: Timeline): Finding[] {
  const known = disruptionsOf(shown);
  // Who drains depends on the pods at the time, and a drain of ours only makes a shown loss of nodes safer.
  const covers = (one: Disruption, { pool, how }: Disruption) =>
    one.pool === pool &&
    (one.how === how || (how === 'drain' && ['scale-in', 'stop', 'taint'].includes(one.how)));
  return disruptionsOf(again)
    .filter((news) => news.nodes > 0 && !known.some((one) => covers(one, news)))
    .slice(0, 1)
    .map(({ pool, how }) =>
      error(
        'plan-stale',
        `The rest of the template is deployed, and no pool was changed: a ${how} of ${pool} has become necessary, which the plan did not show. Plan again.`,
      ),
    );
}
