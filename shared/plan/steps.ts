import { error } from '../findings/finding.js';
import type { LivePool } from '../model/live.js';
import type { Change } from '../model/plan.js';
import type { Step } from '../model/step.js';
import { isObject, type Json, type JsonObject } from '../model/value.js';
import { counted } from '../model/words.js';
import { compareVersions } from '../pools/compare.js';
import { withChanges } from '../pools/diff.js';
import { AUTOSCALER } from '../pools/override.js';
import { isBusy } from '../pools/predicates.js';
import {
  frozen,
  isAutoscaled,
  isHeld,
  isUnverified,
  marksIn,
  progressTagsOf,
  replacedPoolOf,
  thawedAt,
  unmarked,
} from '../pools/tags.js';
import { equal } from './approval/seal.js';
import type { Next, RunRecord } from './state.js';

export const stop = (...why: Parameters<typeof error>) => ({
  kind: 'stop' as const,
  finding: error(...why),
});

export function waitForAny(...pools: (LivePool | undefined)[]): Next {
  const pool = pools.find((candidate) => candidate && isBusy(candidate));
  return pool && { kind: 'wait', pool };
}

export const waitOut = (pool: string): Step => ({
  kind: 'wait-out',
  pool,
  description: `wait for any request that another run has on its way to ${pool}`,
});

/** Changes are worked out on the pool at rest, so new tags or labels get the pool's marks back here. */
export function updateStep(
  live: LivePool,
  changes: Change[],
  description = describe(live, changes),
): Step {
  const marked = changes.map((change) => {
    const marks = marksIn(live.properties, change.property);
    if (Object.keys(marks).length === 0) return change;
    const withMarks = (entries: Json) => ({ ...(isObject(entries) && entries), ...marks });
    return { ...change, from: withMarks(change.from), to: withMarks(change.to) };
  });
  return write(live, marked, description);
}

function write(live: LivePool, changes: Change[], description: string): Step {
  const properties = withChanges(live.properties, changes);
  return { kind: 'update', pool: live.name, properties, changes, description };
}

/** A write that changes nothing, which has the service try a failed pool again. */
export const isRepair = (step: Step): boolean =>
  step.kind === 'update' && step.changes.length === 0;

/** It moves to a newer Kubernetes version or node image. A rollback does not. */
export function isUpgrade(step: Step): boolean {
  if (step.kind !== 'update')
    return step.kind === 'upgrade-image' || step.kind === 'upgrade-cluster';
  const { from, to } = step.changes.find((it) => it.property === 'orchestratorVersion') ?? {};
  return typeof to === 'string' && (typeof from !== 'string' || compareVersions(to, from) > 0);
}

function describe({ name }: LivePool, changes: Change[]): string {
  const change = (property: string) => changes.find((entry) => entry.property === property);
  const count = change('count')?.to;
  const size = typeof count === 'number' ? counted(count, 'node') : undefined;
  const autoscaler = change('enableAutoScaling');
  if (changes.length === 0) return `reconcile ${name}, whose last operation did not succeed`;
  if (autoscaler)
    return `turn the autoscaler of ${name} ${autoscaler.to ? 'on' : 'off'}${size ? `, at ${size}` : ''}`;
  if (size && changes.length === 1) return `scale ${name} to ${size}`;
  const rolls = changes.some(({ impact }) => impact === 'rolls-nodes') ? ', rolling its nodes' : '';
  return `update ${changes.map(({ property }) => property).join(', ')} of ${name}${rolls}`;
}

/** Undefined when the pool is so marked already. */
export function markStep(
  live: LivePool,
  properties: JsonObject,
  description: string,
): Step | undefined {
  const changes = [...AUTOSCALER, 'tags', 'nodeLabels']
    .map((property): Change => ({
      property,
      from: live.properties[property] ?? null,
      to: properties[property] ?? null,
      impact: 'in-place',
    }))
    .filter(({ from, to }) => !equal(from, to));
  return changes.length > 0 ? write(live, changes, description) : undefined;
}

export const freezeStep = (live: LivePool): Step | undefined =>
  markStep(live, frozen(live.properties), `freeze the autoscaler of ${live.name}`);

export function restoring(live: LivePool, properties: JsonObject): Step | undefined {
  const bounds = isAutoscaled(properties) && properties.minCount !== live.properties.minCount;
  const range = `${JSON.stringify(properties.minCount)} to ${JSON.stringify(properties.maxCount)} nodes`;
  return markStep(
    live,
    properties,
    bounds ? `let ${live.name} autoscale from ${range}` : `clear our marks from ${live.name}`,
  );
}

/** The write takes a progress tag off the pool, which puts the pool back into service. */
export const clearsMarks = (step: Step<'update'>): boolean => hasMoreMarks(step, 'from', 'to');
/** The write sets a progress tag, or freezes the autoscaler whose bounds such a tag holds. */
export const addsMarks = (step: Step<'update'>): boolean =>
  hasMoreMarks(step, 'to', 'from') ||
  (isHeld(step) &&
    step.changes.some(({ property, to }) => property === 'enableAutoScaling' && !to));

/** It puts a pool back into service or notes a failure, which neither a window nor an approval may prevent. */
export const isTidying = (step: Step): boolean =>
  step.kind === 'update' && (clearsMarks(step) || unfreezes(step) || marksUnverified(step));

/** The write gives a pool that stays held its autoscaler back, and changes nothing else. */
const unfreezes = (step: Step<'update'>): boolean =>
  isHeld(step) &&
  step.changes.some(({ property, to }) => property === 'enableAutoScaling' && to) &&
  step.changes.every(({ property }) => AUTOSCALER.includes(property));

/** The write only tells later runs that workloads are short. */
const marksUnverified = (step: Step<'update'>): boolean =>
  step.changes.length === 1 &&
  addsMarks(step) &&
  !isUnverified({ properties: { tags: step.changes[0]?.from ?? null } }) &&
  isUnverified(step);

function hasMoreMarks({ changes }: Step<'update'>, ...sides: ['from' | 'to', 'from' | 'to']) {
  const change = changes.find(({ property }) => property === 'tags');
  const [more = [], fewer = []] = sides.map((side) =>
    progressTagsOf({ tags: change?.[side] ?? null }),
  );
  return more.some((tag) => !fewer.includes(tag));
}

/**
 * The pool failed in this job's write of our tags, and in nothing since. Left so, a later run would
 * take it for a pool whose delete has failed.
 */
export function failedInMarking(pool: LivePool, record: RunRecord): boolean {
  const write = failedWrite(pool, record);
  return !!write && addsMarks(write);
}

/** This job's own update, if the pool failed in it and in nothing since. */
export function failedWrite(
  { name, state }: LivePool,
  { attempted }: RunRecord,
): Step<'update'> | undefined {
  const last = attempted.findLast(
    ({ pool, kind }) => pool === name && ['update', 'drain', 'delete'].includes(kind),
  );
  return state === 'failed' && last?.kind === 'update' ? last : undefined;
}

/**
 * Undoes a freeze. No pool is cut to its maximum, which would displace pods unwatched and at any hour.
 * A temporary pool stays one, and is not grown to its minimum, which would take the quota that the rest
 * of its replacement needs.
 */
export const thawStep = (live: LivePool): Step | undefined =>
  restoring(live, thawedAt(live.properties, live.nodes, !replacedPoolOf(live)));

/** Makes it an ordinary pool again. */
export const unmarkStep = (live: LivePool): Step | undefined =>
  restoring(live, unmarked(live.properties));
