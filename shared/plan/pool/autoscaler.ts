import { error, note, warning, type Finding } from '../../findings/finding.js';
import type { DeclaredPool } from '../../model/declared.js';
import type { LivePool } from '../../model/live.js';
import { sameText, type ValueObject } from '../../model/value.js';
import { isTemporary, lineageOf } from '../../pools/lineage.js';
import { overrideOf, SCALING } from '../../pools/override.js';
import { fits } from '../../pools/patterns.js';
import { findPool } from '../../pools/predicates.js';
import { keyOf } from '../../pools/table.js';
import { capacityOf, isAutoscaled, unmarked } from '../../pools/tags.js';
import { checked, planDesiredPools } from '../cluster.js';
import { untouched, type ClusterDecision, type PlanInput } from '../decision.js';
import { linkJobs } from '../job.js';
import { desiredPoolsOf } from './desired-pools.js';
import { planProfile, profileJob } from './profile.js';

/** The plan of set-autoscaler: the inputs' settings or, without any, the template's. */
export function planAutoscaler(input: PlanInput): ClusterDecision {
  const { declared, live, rules, settings } = input;
  if (!live) return { pools: [], jobs: [], timeline: [], profile: [], findings: [] };
  const now = live.pools;
  const findings: Finding[] = [];
  const { enabled, minCount, maxCount, count, poolName, profile, restore } = settings;
  const given = Object.entries({ enableAutoScaling: enabled, minCount, maxCount, count }).filter(
    ([, value]) => value !== undefined,
  );
  const explicit = Object.fromEntries(given) as ValueObject;
  const fromTemplate = given.length === 0 && !restore && (poolName.length > 0 || !profile);

  const chosen = withoutUnfit(choose(now, poolName, findings), explicit, input, findings);
  const pools = fromTemplate
    ? declaredScaling(input, poolName.length > 0 ? chosen : undefined, findings)
    : chosen.map(({ name }): DeclaredPool => ({
        name,
        properties: explicit,
        place: declared.place,
      }));
  if (!fromTemplate)
    findings.push(...chosen.flatMap((pool) => checkRequest(pool, explicit, restore)));
  const free = pools.filter(({ name }) => isFree(name, now, findings));

  // ignore-changes sets the template's values aside, never those that this task was given.
  const scope: PlanInput = {
    ...input,
    settings: fromTemplate ? settings : { ...settings, ignoreChanges: [] },
  };
  const {
    decisions,
    jobs,
    pools: end,
  } = planDesiredPools(desiredPoolsOf(free, scope, findings), input, findings);

  const profileFindings: Finding[] = [];
  const changes = profile
    ? planProfile(profile, undefined, input, profileFindings)
    : planProfile(
        fromTemplate && poolName.length === 0 ? declared.properties?.autoScalerProfile : undefined,
        declared.place,
        input,
        findings,
      );
  // A key that was asked for and cannot be set is a failure, not a remark.
  findings.push(...profileFindings.map((finding): Finding => ({ ...finding, severity: 'error' })));
  if (profile && rules.profile.length === 0) {
    findings.push(
      error(
        'autoscaler-request',
        `${rules.service} has no autoscaler profile to set. Remove the profile input.`,
      ),
    );
  }
  const all = now.map(
    (pool) => decisions.find((decision) => decision.live === pool) ?? untouched(pool),
  );
  const allJobs = [
    ...linkJobs(jobs),
    ...(changes.length > 0 ? [profileJob(changes, end, input)] : []),
  ];
  return checked({ pools: all, jobs: allJobs, profile: changes, findings }, input);
}

function choose(
  pools: readonly LivePool[],
  patterns: readonly string[],
  findings: Finding[],
): LivePool[] {
  const candidates = pools.filter((pool) => !isTemporary(pool));
  for (const pattern of patterns.filter(
    (entry) => !candidates.some(({ name }) => fits(name, entry)),
  )) {
    const names = candidates.map(({ name }) => name).join(', ');
    findings.push(
      error('pool-not-found', `pool-name "${pattern}" matches no pool. The cluster has: ${names}.`),
    );
  }
  return candidates.filter(({ name }) => patterns.some((pattern) => fits(name, pattern)));
}

/** A pattern passes over the pools that cannot take the request. A pool that is named is refused later. */
function withoutUnfit(
  chosen: readonly LivePool[],
  request: ValueObject,
  { live, rules, settings: { poolName, restore, until } }: PlanInput,
  findings: Finding[],
): LivePool[] {
  const toZero = [request.count, request.minCount, request.maxCount].includes(0);
  function obstacle(pool: LivePool): string | undefined {
    const { name, properties, stopped } = pool;
    if (!live || (!toZero && !until)) return undefined;
    if (toZero && rules.essential.test(properties))
      return `a ${rules.essential.noun} cannot go to zero`;
    if (rules.nodes?.(properties) !== undefined) return 'its scale profile sets its size';
    if (isInHand(name, live.pools)) return 'its replacement or removal is unfinished';
    return stopped ? 'it is stopped' : rules.keepReason(pool, live);
  }
  return chosen.filter((pool) => {
    const named = poolName.some((entry) => sameText(entry, pool.name));
    if (restore && Object.keys(request).length === 0 && !overrideOf(pool.properties)) {
      const message = `Pool ${pool.name} has no scaling that was set with until, so there is nothing to restore.`;
      // A repair may resume a roll, which nobody asks for with restore.
      const repair = `${message} It is ${pool.status}: run deploy-incremental to repair it.`;
      if (pool.state === 'failed') findings.push(warning('pool-passed-over', repair));
      else if (named) findings.push(note('pool-passed-over', message));
      return false;
    }
    const why = !named && obstacle(pool);
    if (why) findings.push(note('pool-passed-over', `Pool ${pool.name} is passed over: ${why}.`));
    return !why;
  });
}

/** The declared pools that are live, cut down to their scaling. */
function declaredScaling(
  { declared, live }: PlanInput,
  chosen: readonly LivePool[] | undefined,
  findings: Finding[],
): DeclaredPool[] {
  const pools = chosen ?? live?.pools ?? [];
  if (chosen?.length && !declared.pools.some(({ name }) => findPool({ pools }, name))) {
    findings.push(
      error(
        'autoscaler-request',
        'No template declares the pools that pool-name matches. Set enabled, min-count, max-count or count.',
      ),
    );
  }
  return declared.pools.flatMap((pool) => {
    if (findPool({ pools }, pool.name)) {
      const scaling = Object.entries(pool.properties).filter(([key]) =>
        SCALING.map(keyOf).includes(keyOf(key)),
      );
      return [{ ...pool, properties: Object.fromEntries(scaling) }];
    }
    if (!chosen)
      findings.push(
        warning(
          'pool-not-found',
          `Pool ${pool.name} does not exist yet. deploy-incremental creates it.`,
          pool.place,
        ),
      );
    return [];
  });
}

/** A setting that was asked for by name must not be dropped in silence. */
function checkRequest(
  { name, properties, stopped }: LivePool,
  request: ValueObject,
  restore: boolean,
): Finding[] {
  if (stopped)
    return [
      warning(
        'pool-stopped',
        `Pool ${name} is stopped, so its scaling is left as it is. Start it, then run again.`,
      ),
    ];
  const base = (restore ? overrideOf(properties)?.before : undefined) ?? unmarked(properties);
  if (request.count === undefined || !(request.enableAutoScaling ?? isAutoscaled(base))) return [];
  const message = `Pool ${name}: the autoscaler owns count while it is on. Set enabled: false to fix the size, or use min-count.`;
  return [(request.enableAutoScaling ? warning : error)('autoscaler-request', message)];
}

/** A pool that is only held, as by a scale-in that was cut off, is released by the next write. */
function isInHand(name: string, pools: readonly LivePool[]): boolean {
  const { current, phase } = lineageOf(name, pools);
  const serves = !!current && (isTemporary(current) || !!capacityOf(current));
  return serves || (phase !== 'settled' && phase !== 'held');
}

function isFree(name: string, pools: readonly LivePool[], findings: Finding[]): boolean {
  const held = isInHand(name, pools);
  if (held) {
    findings.push(
      error(
        'pool-held',
        `Pool ${name} is part of an unfinished replacement or prune, which would undo these settings. Run deploy-incremental or prune-orphan-pools to finish it first.`,
      ),
    );
  }
  return !held;
}
