import { warning, type Finding } from '../../findings/finding.js';
import type { LivePool } from '../../model/live.js';
import { isObject, omit, type JsonObject } from '../../model/value.js';
import { counted, listed } from '../../model/words.js';
import { declaredNameOf } from '../../pools/lineage.js';
import { findPool, nodesOf } from '../../pools/predicates.js';
import { capacityOf, isAutoscaled, unmarked } from '../../pools/tags.js';
import type { PlanInput } from '../decision.js';
import { initialProperties, type DesiredPool } from './desired-pool.js';

/** The pool, without the labels whose keys the other one lacks. */
function withLabelsOf(other: JsonObject, pool: JsonObject): JsonObject {
  const property = Object.keys(pool).find((key) => /labels$/i.test(key)) ?? '';
  const [labels, wanted] = [pool[property], other[property]];
  if (!isObject(labels)) return pool;
  const extra = Object.keys(labels).filter((key) => !(isObject(wanted) && key in wanted));
  return { ...pool, [property]: omit(labels, ...extra) };
}

/**
 * A rename is a new pool and an orphan with the same role. The new one starts at the orphan's size
 * unless the template forbids that, so that pruning moves the pods onto nodes that are already there.
 */
export function withRenames(
  desiredPools: readonly DesiredPool[],
  orphans: readonly LivePool[],
  { live, rules }: PlanInput,
  findings: Finding[],
): DesiredPool[] {
  if (orphans.length === 0) return [...desiredPools];
  // A pool that is being deleted is created anew.
  const pools = (live?.pools ?? []).filter(({ state }) => state !== 'deleting');
  const added = desiredPools.filter(
    ({ name, temporary }) => !findPool({ pools }, name) && !findPool({ pools }, temporary),
  );
  const roles = new Map(added.map((desired) => [desired, rules.role(initialProperties(desired))]));
  // A pool and its temporary pool are one predecessor, in the role of either.
  const originalOf = (pool: LivePool) => declaredNameOf(pool).toLowerCase();
  const predecessors = [...new Set(orphans.map(originalOf))].map((name) => {
    const pair = orphans.filter((pool) => originalOf(pool) === name);
    const nodes = Math.max(
      ...pair.map((pool) => Math.max(pool.machines ?? pool.nodes, capacityOf(pool)?.nodes ?? 0)),
    );
    return { name, nodes, pair: pair.map(({ properties }) => unmarked(properties)) };
  });
  const taken = new Set(roles.values());

  return desiredPools.map((desired) => {
    const role = roles.get(desired);
    if (role === undefined) return desired;
    const exact = predecessors.filter(({ pair }) => pair.some((it) => rules.role(it) === role));
    // A label that only one of the two has must not hide a predecessor that no other new pool matches.
    const fresh = initialProperties(desired);
    const isNear = (old: JsonObject) => {
      const shared = rules.role(withLabelsOf(fresh, old));
      // Two pools that both have labels, and none in common, serve different pods.
      const isKin =
        [role, rules.role(old)].includes(shared) || shared !== rules.role(withLabelsOf({}, old));
      return (
        !taken.has(rules.role(old)) && shared === rules.role(withLabelsOf(old, fresh)) && isKin
      );
    };
    const old = exact.length > 0 ? exact : predecessors.filter(({ pair }) => pair.some(isNear));
    if (old.length === 0) return desired;
    const others = added.filter((other) => other !== desired && roles.get(other) === role);
    const before = old.reduce((sum, { nodes }) => sum + nodes, 0);
    // With several on either side it is unknown which takes over from which, so there is only a warning.
    const renamed =
      old.length === 1 && others.length === 0 ? { ...desired, predecessorNodes: before } : desired;
    const startOf = (one: DesiredPool) => nodesOf(rules, initialProperties(one));
    const nodes = startOf(renamed);
    if (others.reduce((sum, other) => sum + startOf(other), nodes) < before) {
      const setting =
        renamed.predecessorNodes && isAutoscaled(initialProperties(renamed)) ? 'maxCount' : 'count';
      const names = listed(old.map(({ name }) => name));
      const message = `Pool ${desired.name} starts with ${counted(nodes, 'node')}, and ${old.length > 1 ? `orphans ${names} have` : `orphan ${names} has`} ${before}. If it is to take over, check that the pods fit, or raise ${setting} before pruning.`;
      findings.push(warning('successor-smaller', message, desired.declared.place));
    }
    return renamed;
  });
}
