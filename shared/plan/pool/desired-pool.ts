import type { DeclaredPool } from '../../model/declared.js';
import type { VmSizes } from '../../model/facts.js';
import type { LivePool } from '../../model/live.js';
import type { Change } from '../../model/plan.js';
import type { Rules } from '../../model/rules.js';
import type { Settings } from '../../model/settings.js';
import {
  isObject,
  numberAt,
  omit,
  valueAt,
  withValue,
  type JsonObject,
  type ValueObject,
} from '../../model/value.js';
import { applies, diffPool, needsNewPool, withChanges } from '../../pools/diff.js';
import { withIgnores, type Ignore } from '../../pools/ignore.js';
import { fits } from '../../pools/patterns.js';
import { nodesOf } from '../../pools/predicates.js';
import { heldAt, isAutoscaled, OVERRIDE, unmarked, withTag } from '../../pools/tags.js';
import { knownParts } from '../../pools/wanted.js';
import type { RunRecord } from '../state.js';
import { withOverrideTag, type DesiredOverride } from './override.js';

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
  override?: DesiredOverride;
  /** What becomes of a change that cannot be made in place. */
  onImmutableChange: Exclude<Settings['onImmutableChange'], 'resize'>;
  allow: Settings['allow'];
  /** `max-surge`, with `auto` replaced by a number when the whole pool does not fit. */
  maxSurge: string;
  /** Quota or addresses do not allow the whole pool twice. */
  shortOfRoom: boolean;
  sizes?: VmSizes;
  /** The node image to install, when nothing else rolls the pool. */
  image?: string;
  /** The properties that take the pool back to its declared version. */
  rollback?: JsonObject;
  /** A change of `vmSize` is made in place, as a roll. */
  resizes?: boolean;
  /** `rebuild` names the pool, so it is replaced although nothing may differ. False once the old pool is gone. */
  rebuild?: boolean;
  /** Its nodes that `rebuild` names. */
  exchange?: string[];
  /** The nodes that we drain before a scale-in, a stop or a taint. */
  ownDrain?: string[];
  /** The name of its temporary pool, should it have or need one. */
  temporary: string;
  /** Its temporary pools from earlier templates, which cannot carry the pods any further. */
  superseded: string[];
  /** The Kubernetes version that the template gives the cluster. */
  clusterVersion?: string;
  /** No upgrade of it was unfinished when the plan was made. */
  upgraded?: boolean;
  /** The size of the orphan that a new pool seems to take over from. */
  predecessorNodes?: number;
}

/** How a live pool differs from the declaration, setting aside any work of ours in progress. */
export function compareWith(
  {
    name,
    wanted,
    ignores,
    rules,
    resizes,
    override,
  }: Pick<DesiredPool, 'name' | 'wanted' | 'ignores' | 'rules' | 'resizes' | 'override'>,
  { properties, stopped }: LivePool,
): Change[] {
  const relevant = withIgnores(wanted, name, ignores, properties);
  const resting = unmarked(properties);
  const changes = diffPool(rules.properties, relevant, resting, stopped);
  return withOverrideTag(changes, override, resting).map((change) =>
    resizes && change.property === 'vmSize' ? { ...change, impact: 'rolls-nodes' } : change,
  );
}

/** As `compareWith`. The pool that was read for the plan has been compared already. */
export function changesFor(desired: DesiredPool, pool: LivePool): Change[] {
  return pool === desired.live ? desired.changes : compareWith(desired, pool);
}

/** What every run gives the pool from the template. */
export const statedBy = ({ name, wanted, ignores }: DesiredPool): JsonObject =>
  knownParts(withIgnores(wanted, name, ignores));

export function states(desired: DesiredPool, properties: string[]): boolean {
  const stated = statedBy(desired);
  return properties.every((property) => property in stated);
}

/** The declared values that the pool will still lack after its changes, because they are ignored. */
export function ignoredChanges({
  name,
  wanted,
  ignores,
  rules,
  live,
  changes,
}: DesiredPool): Change[] {
  if (!live || !ignores.some(({ pool }) => fits(name, pool))) return [];
  const after = withChanges(unmarked(live.properties), changes);
  // A live key that the template does not have is no edit of the template's.
  return diffPool(rules.properties, wanted, after, live.stopped).filter(({ from, to }) =>
    isObject(to)
      ? Object.entries(to).some(
          ([key, value]) => !isObject(from) || JSON.stringify(from[key]) !== JSON.stringify(value),
        )
      : to !== null,
  );
}

/** What creating the pool from its declaration sends. */
export function initialProperties({
  wanted,
  rules,
  predecessorNodes = 0,
  override,
}: DesiredPool): JsonObject {
  const known = withTag(knownParts(wanted), OVERRIDE, override?.tag);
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
  const created = rules.forCreate({ ...properties, count: size });
  // Where an autoscaled pool starts at its minimum whatever is sent, that minimum is raised at first.
  const needed = Math.min(size, predecessorNodes);
  return nodesOf(rules, created) < needed ? rules.forCreate(heldAt(properties, needed)) : created;
}

/** Why the pool's changes cannot be made by a resize in place, as a clause. Undefined when they can. */
export function resizeObstacle(
  { rules, sizes }: Pick<DesiredPool, 'rules' | 'sizes'>,
  live: LivePool,
  changes: readonly Change[],
): string | undefined {
  const other = changes.find((change) => needsNewPool(change) && change.property !== 'vmSize');
  if (other) return `${other.property} changes too`;
  if (!rules.resizeObstacle) return `${rules.service} does not resize pools`;
  return rules.resizeObstacle(live, withChanges(unmarked(live.properties), changes), sizes);
}

/** Whether the pool that `rebuild` names is still the old one. */
export const isToRebuild = ({ rebuild, name }: DesiredPool, { attempted }: RunRecord): boolean =>
  !!rebuild && !attempted.some(({ kind, pool }) => kind === 'create' && pool === name);
