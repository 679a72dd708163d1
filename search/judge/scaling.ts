// What `until` and `restore` promise, worked out from the runs that came before.
import { textAt, type JsonObject } from '../../shared/model/value.js';
import { alike, hasDeferred, listIn, matches, SCALING, succeeded, warnsOf } from './compare.js';
import type { Breach, Evidence, Run } from './evidence.js';

const UNITS: Record<string, number> = { m: 60_000, h: 3_600_000, d: 86_400_000 };

function endOf({ inputs: { until = '' }, start }: Run): number {
  const [, count, unit = ''] = /^(\d+)([mhd])$/.exec(until) ?? [];
  return count ? start.time + Number(count) * (UNITS[unit] ?? 0) : Date.parse(until);
}

function scalingOf(values: JsonObject = {}): JsonObject {
  const { minCount = 0, maxCount = 0, count = 0 } = values;
  return values.enableAutoScaling
    ? { enableAutoScaling: true, minCount, maxCount }
    : { enableAutoScaling: false, count };
}

/** The earlier runs of set-autoscaler that wrote to the pool, from the first that had an end. */
function scalingsBefore(run: Run, runs: Run[], cluster: string, pool: string): Run[] {
  const all = runs
    .slice(0, runs.indexOf(run))
    .filter(({ task }) => task === 'set-autoscaler')
    .filter(({ writes }) =>
      writes.some((it) => it.accepted && it.cluster === cluster && it.pool === pool),
    );
  const first = all.findIndex(({ inputs }) => inputs.until);
  return first < 0 ? [] : all.slice(first);
}

const isTagged = ({ start, exit }: Run, cluster: string, pool: string) =>
  [start.fleet, exit].some((fleet) =>
    textAt(fleet[cluster]?.pools[pool]?.values.tags, 'aks-pools-override'),
  );

/** A policy has dropped the tag, so no run can know of the scaling. */
const isForgotten = (run: Run, runs: Run[], cluster: string, pool: string) =>
  !isTagged(run, cluster, pool) && runs.some(({ faults }) => faults.includes('policy-drops-tags'));

/** What a deploy must leave the pool with, given the declared values. */
export function withScalingInForce(
  declared: JsonObject,
  run: Run,
  runs: Run[],
  cluster: string,
  pool: string,
): JsonObject {
  const earlier = scalingsBefore(run, runs, cluster, pool);
  const [last, timed] = [earlier.at(-1), earlier.findLast(({ inputs }) => inputs.until)];
  const rest = Object.fromEntries(
    Object.entries(declared).filter(([key]) => !SCALING.includes(key)),
  );
  // A renamed pool may take the scaling over, and a run that was cut off may have recorded it or not.
  const tagged = isTagged(run, cluster, pool);
  const deleted = runs.some(({ declared: { pools } }) => !(pool in pools));
  const inherits = run.shown?.clusters
    .find(({ name }) => name === cluster)
    ?.pools.some(({ name, action, override }) => name === pool && action === 'create' && override);
  if ((timed ?? inherits) && isForgotten(run, runs, cluster, pool)) return rest;
  if (!last || !timed || deleted || !earlier.every((it) => succeeded(it) && !hasDeferred(it)))
    return tagged ? rest : declared;
  if (last.inputs.restore || endOf(timed) <= run.start.time) return declared;
  const kept = scalingOf(last.exit[cluster]?.pools[pool]?.values);
  if (runs.some(({ faults }) => faults.includes('scale-by-hand'))) delete kept.count;
  return { ...rest, ...kept };
}

/** What set-autoscaler must leave the pool with. Undefined for a pool that it need not touch. */
export function scalingAskedFor(
  run: Run,
  runs: Run[],
  cluster: string,
  pool: string,
): JsonObject | undefined {
  const { inputs, shown } = run;
  if (!matches(pool, listIn(run, 'pool-name'))) return undefined;
  const passedOver = shown?.findings.some(
    ({ code, message }) => code === 'pool-passed-over' && message.includes(`Pool ${pool} is`),
  );
  if (passedOver && !listIn(run, 'pool-name').includes(pool)) return undefined;
  // With nothing left to restore, a Failed pool is not repaired, and the run must say so.
  if (
    warnsOf(run, `Pool ${pool} has no scaling`, 'pool-passed-over') &&
    !isTagged(run, cluster, pool)
  )
    return undefined;
  const numbers = {
    count: inputs.count,
    minCount: inputs['min-count'],
    maxCount: inputs['max-count'],
  };
  const given = Object.entries(numbers).flatMap(([key, text]) =>
    text ? [[key, Number(text)] as const] : [],
  );
  const [first] = inputs.restore ? scalingsBefore(run, runs, cluster, pool) : [];
  if (inputs.restore && (!first || isForgotten(run, runs, cluster, pool))) return undefined;
  return {
    ...(first && scalingOf(first.start.fleet[cluster]?.pools[pool]?.values)),
    ...Object.fromEntries(given),
    ...(inputs.enabled && { enableAutoScaling: inputs.enabled === 'true' }),
  };
}

/** A pool that a run creates as the rename of another takes over its scaling, or the run warns that none does. */
export function* keepsTimedScaling({ runs }: Evidence): Generator<Breach> {
  if (runs.some(({ faults }) => faults.includes('policy-drops-tags'))) return;
  for (const run of runs.filter((it) => succeeded(it) && !it.contested)) {
    for (const [cluster, { pools }] of Object.entries(run.start.fleet)) {
      for (const [name, old] of Object.entries(pools)) {
        const twin = `${name}2`;
        const heir = run.exit[cluster]?.pools[twin];
        if (!heir || twin in pools || name in run.declared.pools) continue;
        // A pool that is kept is no orphan, and goes on serving with its own scaling.
        const shown = run.shown?.clusters.find((it) => it.name === cluster)?.pools ?? [];
        if (shown.some((it) => it.name === name && it.action === 'keep')) continue;
        const timed = scalingsBefore(run, runs, cluster, name).at(-1);
        if (!timed?.inputs.until || endOf(timed) <= run.start.time) continue;
        if (!textAt(old.values.tags, 'aks-pools-override')) continue;
        const isKept =
          isTagged(run, cluster, twin) &&
          alike(scalingOf(heir.values), scalingOf(timed.exit[cluster]?.pools[name]?.values));
        if (!isKept && !warnsOf(run, `Orphan ${name} `, 'override-left-behind'))
          yield [
            'scaling with an end lost in a rename',
            `${cluster}/${name} in the ${run.role} run`,
          ];
      }
    }
  }
}
