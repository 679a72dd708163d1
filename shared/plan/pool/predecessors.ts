// A rename is a new pool and an orphan with the same role.
import type { LivePool } from '../../model/live.js';
import type { Rules } from '../../model/rules.js';
import { isObject, omit, type JsonObject } from '../../model/value.js';
import { declaredNameOf } from '../../pools/lineage.js';
import { unmarked } from '../../pools/tags.js';
import { initialProperties, type DesiredPool } from './desired-pool.js';

/** An orphan and its temporary pool are one predecessor, in the role of either. */
export interface Predecessor {
  name: string;
  pools: LivePool[];
}

/** The pool, without the labels whose keys the other one lacks. */
function withLabelsOf(other: JsonObject, pool: JsonObject): JsonObject {
  const property = Object.keys(pool).find((key) => /labels$/i.test(key)) ?? '';
  const [labels, wanted] = [pool[property], other[property]];
  if (!isObject(labels)) return pool;
  const extra = Object.keys(labels).filter((key) => !(isObject(wanted) && key in wanted));
  return { ...pool, [property]: omit(labels, ...extra) };
}

/**
 * For each new pool, the orphans that it may be the rename of. A label that only one of the two has
 * does not hide an orphan that no other new pool matches.
 */
export function predecessorsOf(
  added: readonly DesiredPool[],
  orphans: readonly LivePool[],
  rules: Rules,
): Map<DesiredPool, Predecessor[]> {
  const originalOf = (pool: LivePool) => declaredNameOf(pool).toLowerCase();
  const all = [...new Set(orphans.map(originalOf))].map((name) => ({
    name,
    pools: orphans.filter((pool) => originalOf(pool) === name),
  }));
  const taken = new Set(added.map((desired) => rules.role(initialProperties(desired))));
  const those = (fits: (old: JsonObject) => boolean) =>
    all.filter(({ pools }) => pools.some(({ properties }) => fits(unmarked(properties))));

  function matching(fresh: JsonObject): Predecessor[] {
    const role = rules.role(fresh);
    const isNear = (old: JsonObject) => {
      const shared = rules.role(withLabelsOf(fresh, old));
      // Two pools that both have labels, and none in common, serve different pods.
      const isKin =
        [role, rules.role(old)].includes(shared) || shared !== rules.role(withLabelsOf({}, old));
      return (
        !taken.has(rules.role(old)) && shared === rules.role(withLabelsOf(old, fresh)) && isKin
      );
    };
    const exact = those((old) => rules.role(old) === role);
    return exact.length > 0 ? exact : those(isNear);
  }
  return new Map(added.map((desired) => [desired, matching(initialProperties(desired))]));
}
