// A rename is a new pool and an orphan with the same role.
import type { LivePool } from '../../model/live.js';
import type { Rules } from '../../model/rules.js';
import { isObject, omit, type JsonObject } from '../../model/value.js';
import { declaredNameOf } from '../../pools/lineage.js';
import { unmarked } from '../../pools/tags.js';
import { equal } from '../approval/seal.js';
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

/** The pool, without the taints that the other one lacks. A pool is often tainted before it is given up. */
function withTaintsOf(other: JsonObject, pool: JsonObject): JsonObject {
  const property = Object.keys(pool).find((key) => /^(node)?taints$/i.test(key)) ?? '';
  const [taints, wanted] = [pool[property], other[property]];
  if (!Array.isArray(taints)) return pool;
  const common = taints.filter(
    (it) => Array.isArray(wanted) && wanted.some((one) => equal(one, it)),
  );
  return { ...pool, [property]: common };
}

/**
 * For each new pool, the orphans that it may be the rename of. A label that only one of the two has,
 * or a taint that only the orphan has, does not hide an orphan that no other new pool matches.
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
    const isNear = (found: JsonObject) => {
      const old = withTaintsOf(fresh, found);
      const [was, shared] = [rules.role(found), rules.role(withLabelsOf(fresh, old))];
      // Pools with no label in common serve different pods, unless they differ only in that one has none.
      const isKin =
        shared !== rules.role(withLabelsOf({}, old)) ||
        (was === rules.role(old) && [role, was].includes(shared));
      return !taken.has(was) && shared === rules.role(withLabelsOf(old, fresh)) && isKin;
    };
    const exact = those((old) => rules.role(old) === role);
    return exact.length > 0 ? exact : those(isNear);
  }
  return new Map(added.map((desired) => [desired, matching(initialProperties(desired))]));
}
