import type { DeclaredPool } from '../../model/declared.js';
import type { VmSizes } from '../../model/facts.js';
import type { LivePool } from '../../model/live.js';
import type { Change } from '../../model/plan.js';
import type { Rules } from '../../model/rules.js';
import type { Settings } from '../../model/settings.js';
import {
  numberAt,
  omit,
  valueAt,
  withValue,
  type JsonObject,
  type ValueObject,
} from '../../model/value.js';
import { applies, diffPool } from '../../pools/diff.js';
import { withIgnores, type Ignore } from '../../pools/ignore.js';
import { isAutoscaled, unmarked } from '../../pools/tags.js';
import { knownParts } from '../../pools/wanted.js';

/** All that is needed to work out, at any moment, what one declared pool still needs. */
export interface DesiredPool {
  name: string;
  declared: DeclaredPool;
  /** The declared values that ask for something. */
  wanted: ValueObject;
  /** The pool as it was read for the plan, and how it differs from `wanted`. */
  live?: LivePool;
  changes: Change[];
  ignores: readonly Ignore[];
  rules: Rules;
  onImmutableChange: Settings['onImmutableChange'];
  /** `max-surge`, with `auto` replaced by a number when the whole pool does not fit. */
  maxSurge: string;
  /** Quota or addresses do not allow the whole pool twice. */
  shortOfRoom: boolean;
  sizes?: VmSizes;
  /** The node image to install, when nothing else rolls the pool. */
  image?: string;
  /** The properties that take the pool back to its declared version. */
  rollback?: JsonObject;
  /** The name of its temporary pool, should it have or need one. */
  temporary: string;
  /** The size of the orphan that a new pool seems to take over from. */
  predecessorNodes?: number;
}

/** How a live pool differs from the declaration, setting aside any work of ours in progress. */
export function compareWith(
  { name, wanted, ignores, rules }: Pick<DesiredPool, 'name' | 'wanted' | 'ignores' | 'rules'>,
  { properties, stopped }: LivePool,
): Change[] {
  const relevant = withIgnores(wanted, name, ignores, properties);
  return diffPool(rules.properties, relevant, unmarked(properties), stopped);
}

/** As `compareWith`. The pool that was read for the plan has been compared already. */
export function changesFor(desired: DesiredPool, pool: LivePool): Change[] {
  return pool === desired.live ? desired.changes : compareWith(desired, pool);
}

/** What creating the pool from its declaration sends. */
export function initialProperties({
  wanted,
  rules,
  predecessorNodes = 0,
}: DesiredPool): JsonObject {
  const known = knownParts(wanted);
  const properties = rules.properties
    .filter((rule) => !applies(rule, (path) => valueAt(known, path)))
    .reduce((result, { path }) => withValue(result, path, undefined), known);
  if (!isAutoscaled(properties))
    return rules.forCreate({
      ...(predecessorNodes > 0 && { count: predecessorNodes }),
      ...omit(properties, 'minCount', 'maxCount'),
    });
  const [count, min, max] = ['count', 'minCount', 'maxCount'].map((name) =>
    numberAt(properties, name),
  );
  const size = Math.min(max ?? Infinity, Math.max(count ?? 0, min ?? 0, predecessorNodes));
  return rules.forCreate({ ...properties, count: size });
}
