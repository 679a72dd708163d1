import type { Finding } from '../../findings/finding.js';
import type { PoolDecision } from '../../model/decision.js';
import type { LivePool } from '../../model/live.js';
import type { Action, Change } from '../../model/plan.js';
import type { Step } from '../../model/step.js';
import { disruptionsOf, type Timeline } from '../../model/timeline.js';
import type { JsonObject } from '../../model/value.js';
import { listed } from '../../model/words.js';
import { needsNewPool, withChanges } from '../../pools/diff.js';
import { findPool, isBusy, nodesAtRest } from '../../pools/predicates.js';
import { CAPACITY, isHeld, isUnverified, progressTagsOf, unmarked } from '../../pools/tags.js';
import { versionOf } from '../../pools/versions.js';
import { knownParts } from '../../pools/wanted.js';
import { untouched, type PlanInput } from '../decision.js';
import { forecast, type Forecast } from '../forecast.js';
import { withHealthGates } from '../health-gates.js';
import type { Job, Stage, StagedJob } from '../job.js';
import { isOriginal, undoReplacement } from '../replace/replace.js';
import { inheritedBy } from '../replace/successor.js';
import { addsMarks, clearsMarks } from '../steps.js';
import { setsPace } from '../upgrade/upgrade.js';
import { nextForPool } from './converge.js';
import {
  changesFor,
  ignoredChanges,
  initialProperties,
  resizeObstacle,
  type DesiredPool,
} from './desired-pool.js';
import { remarks } from './remarks.js';

/** The pool as it is and as declared, with no action yet. */
export function comparePool(desired: DesiredPool, action: Action): PoolDecision {
  const { live, name, declared } = desired;
  const finalProperties = declaredProperties(desired);
  const missing = action === 'none' && !live;
  const reason = missing ? 'it does not exist yet; deploy-incremental creates it' : undefined;
  return { ...untouched(live, name), action, declared, finalProperties, reason };
}

function declaredProperties({ live, changes, wanted }: DesiredPool): JsonObject {
  return live ? withChanges(unmarked(live.properties), changes) : knownParts(wanted);
}

export function stageOf(desired: DesiredPool): Stage {
  const { test } = desired.rules.essential;
  if (test(declaredProperties(desired))) return 'essential';
  return desired.live && test(desired.live.properties) ? 'demotion' : 'ordinary';
}

/**
 * Plans one declared pool.
 * @param start The pools as earlier jobs will leave them.
 */
export function planPool(
  asked: DesiredPool,
  input: PlanInput,
  start: readonly LivePool[],
  findings: Finding[],
): { decision: PoolDecision; job?: StagedJob; pools: readonly LivePool[] } {
  const desired = rollsAnyway(asked, start) ? { ...asked, image: undefined } : asked;
  const gated = (next: Job['next']) => withHealthGates(next, desired.name, input);
  const converge = (to: DesiredPool) => gated((state) => nextForPool(to, state));
  const ahead = forecast(converge(desired), desired.name, start, input);
  const decision = decisionOf(desired, input, start, ahead);
  findings.push(...(ahead.finding ? [ahead.finding] : []), ...remarks(desired, decision));
  const { action, steps, timeline, live, temporary, finalProperties } = decision;
  // A busy pool shows the values that it is heading for, so it is watched until it has them.
  const watched = temporary || (live && isBusy(live)) || action === 'update';
  if (decision.blocked || (steps.length === 0 && !watched)) return { decision, pools: ahead.pools };

  const stage = stageOf(desired);
  const createKey =
    action === 'create' ? desired.rules.createKey?.(finalProperties ?? {}) : undefined;
  // A replacement that the plan did not show is never begun.
  const planned: DesiredPool =
    action !== 'replace' && desired.onImmutableChange === 'replace'
      ? { ...desired, onImmutableChange: 'fail' }
      : desired;
  const job: StagedJob = {
    target: decision,
    stage,
    timeline,
    lane: createKey,
    watchesCluster:
      !!temporary || stage === 'demotion' || steps.some(({ kind }) => kind === 'drain'),
    next: converge(planned),
    undo: action === 'replace' ? gated((state) => undoReplacement(desired, state)) : undefined,
  };
  return { decision, job, pools: ahead.pools };
}

/** A rebuild and some rolls give the nodes a new image by themselves. */
function rollsAnyway(desired: DesiredPool, start: readonly LivePool[]): boolean {
  const { image, live, changes, rollback, rules, onImmutableChange } = desired;
  if (!image || !live) return false;
  const upgraded =
    versionOf(findPool({ pools: start }, live.name) ?? live, rules) !== versionOf(live, rules);
  const rolls = ({ impact, property }: Change) =>
    impact === 'rolls-nodes'
      ? rules.properties.some(({ path, reimages }) => path === property && reimages)
      : impact === 'new-pool' && onImmutableChange !== 'skip';
  return upgraded || !!rollback || changes.some(rolls);
}

function decisionOf(
  desired: DesiredPool,
  input: PlanInput,
  start: readonly LivePool[],
  ahead: Forecast,
): PoolDecision {
  const { steps } = ahead;
  const now = input.live?.pools ?? [];
  const live = findPool({ pools: start }, desired.name);
  const temporary = findPool({ pools: start }, desired.temporary);
  // A replacement is unfinished until its temporary pool is gone, as that delete may yet fail.
  const temporaryNow = findPool({ pools: now }, desired.temporary);
  const compared = live ?? temporary;
  const differences = compared ? changesFor(desired, compared) : [];
  const skipped = desired.onImmutableChange === 'skip' ? differences.filter(needsNewPool) : [];
  // The cluster's upgrade applies these before it rolls the pool. They are listed and approved here.
  const paced = desired.changes.filter(
    (it) => setsPace(it) && live && !differences.some(({ property }) => property === it.property),
  );
  const changes = [...paced, ...differences.filter((change) => !skipped.includes(change))];

  let action: Action = steps.length + paced.length > 0 || ahead.finding ? 'update' : 'none';
  // A replacement is given up when the template no longer asks for another pool than the original.
  const givenUp =
    (live?.state === 'ready' || (live?.state === 'failed' && !ahead.finding)) &&
    !!temporaryNow &&
    !desired.rebuild &&
    !changes.some(needsNewPool) &&
    (changesFor(desired, temporaryNow).some(needsNewPool) ||
      isOriginal(desired, live, temporaryNow)) &&
    !steps.some(({ kind }) => kind === 'create');
  if (givenUp) action = 'update';
  else if (
    temporaryNow ||
    desired.rebuild ||
    changes.some(needsNewPool) ||
    steps.some(({ kind }) => kind === 'delete')
  )
    action = 'replace';
  else if (!live) action = 'create';
  else if (action === 'update') changes.push(...laterChanges(changes, ahead.timeline, live));
  if (live && (live.state === 'failed' || desired.rollback)) {
    // Its roll may be turned back in the middle of a replacement.
    const own = ahead.timeline.filter(({ step }) => step.pool === live.name);
    changes.push(...laterChanges(changes, own, live).filter((it) => it.impact === 'rolls-nodes'));
  }
  if (live?.state === 'failed') {
    changes.push({
      property: 'provisioningState',
      from: live.status,
      to: 'Succeeded',
      impact: disruptionsOf(ahead.timeline).some(({ resumes, nodes }) => resumes && nodes > 0)
        ? 'rolls-nodes'
        : 'in-place',
    });
  }

  const end = findPool(ahead, desired.name);
  const created = steps.findLast((step) => step.kind === 'create');
  const base = comparePool(desired, action);
  const from = (live?.nodes ?? 0) + (temporary?.nodes ?? 0);
  const to = ahead.finding ? from : !end ? 0 : steps.length > 0 ? nodesAtRest(end) : end.nodes;
  return {
    ...base,
    live: findPool({ pools: now }, desired.name),
    finalProperties: ahead.finding
      ? live
        ? base.finalProperties
        : initialProperties(desired)
      : end?.properties,
    changes,
    skipped,
    ignored: ignoredChanges(desired),
    override: desired.override?.plan,
    steps,
    timeline: ahead.timeline,
    deferred: ahead.deferred,
    rebuild: desired.rebuild ? [desired.name] : desired.exchange,
    nodes: { from, to, peak: Math.max(to, from + ahead.surplus) },
    ...(ahead.finding && { blocked: true }),
    temporary: action === 'replace' || givenUp ? desired.temporary : undefined,
    inherited:
      action === 'replace' && created ? inheritedBy(created.properties, desired) : undefined,
    reason: givenUp
      ? `its replacement is given up, and temporary pool ${desired.temporary} goes`
      : (reasonFor(live, temporaryNow) ?? sizeOrRebuild(desired, input)),
  };
}

/** Changes that only the steps show: a new image, a rollback, or the size of a pool once it is started. */
function laterChanges(known: readonly Change[], timeline: Timeline, live?: LivePool): Change[] {
  const from = live?.properties.nodeImageVersion ?? null;
  const isExchanged = ({ properties }: Step<'update'>) =>
    progressTagsOf(properties).includes(CAPACITY);
  return timeline
    .flatMap(({ step }): Change[] => {
      if ('image' in step)
        return [{ property: 'nodeImageVersion', from, to: step.image, impact: 'rolls-nodes' }];
      if (step.kind !== 'update') return [];
      const isPassing = clearsMarks(step) || addsMarks(step) || isExchanged(step);
      return step.changes.filter(({ impact }) => !isPassing || impact === 'rolls-nodes');
    })
    .filter(({ property }) => !known.some((change) => change.property === property));
}

function reasonFor(
  live: LivePool | undefined,
  temporary: LivePool | undefined,
): string | undefined {
  if (temporary?.state === 'deleting')
    return `an earlier replacement is unfinished until temporary pool ${temporary.name} goes, whose delete is under way`;
  if (temporary) return `an earlier replacement is unfinished, with ${temporary.name} standing in`;
  if (live?.state === 'failed')
    return `it is in state ${live.status}${live.problem ? `: ${live.problem}` : ''}`;
  if (!live || live.stopped) return undefined;
  if (isHeld(live)) return 'an earlier run left it held';
  return isUnverified(live) ? 'an earlier change to it left workloads short' : undefined;
}

/** Says whether a change of size is a resize or a replacement, and why. */
function sizeOrRebuild(desired: DesiredPool, { settings, rules }: PlanInput): string | undefined {
  const { live, changes, exchange } = desired;
  if (desired.rebuild) return 'rebuild names it';
  if (exchange) return `rebuild names ${listed(exchange)}`;
  if (desired.resizes)
    return `${rules.service} resizes it in place, rolling its nodes as in an upgrade`;
  const sized = changes.some(({ property }) => property === 'vmSize');
  if (!live || !sized || settings.onImmutableChange !== 'resize') return undefined;
  return `it cannot be resized in place, because ${resizeObstacle(desired, live, changes)}`;
}
