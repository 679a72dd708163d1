// A rename is a new pool and an orphan with the same role.
import type { Rules } from '../../model/rules.js';
import { isObject, omit, type JsonObject } from '../../model/value.js';

/** The pool, without the labels whose keys the other one lacks. */
function withLabelsOf(other: JsonObject, pool: JsonObject): JsonObject {
  const property = Object.keys(pool).find((key) => /labels$/i.test(key)) ?? '';
  const [labels, wanted] = [pool[property], other[property]];
  if (!isObject(labels)) return pool;
  const extra = Object.keys(labels).filter((key) => !(isObject(wanted) && key in wanted));
  return { ...pool, [property]: omit(labels, ...extra) };
}

/**
 * The orphans that a new pool may be the rename of. A label that only one of the two has does not hide
 * an orphan that no other new pool matches.
 * @param orphans Each with the settings of the pool, and of its temporary pool if that counts.
 * @param taken The roles of all new pools.
 */
export function predecessorsOf<Orphan extends { pair: JsonObject[] }>(
  fresh: JsonObject,
  orphans: readonly Orphan[],
  taken: ReadonlySet<string>,
  rules: Rules,
): Orphan[] {
  const role = rules.role(fresh);
  const isNear = (old: JsonObject) => {
    const shared = rules.role(withLabelsOf(fresh, old));
    // Two pools that both have labels, and none in common, serve different pods.
    const isKin =
      [role, rules.role(old)].includes(shared) || shared !== rules.role(withLabelsOf({}, old));
    return !taken.has(rules.role(old)) && shared === rules.role(withLabelsOf(old, fresh)) && isKin;
  };
  const exact = orphans.filter(({ pair }) => pair.some((it) => rules.role(it) === role));
  return exact.length > 0 ? exact : orphans.filter(({ pair }) => pair.some(isNear));
}
