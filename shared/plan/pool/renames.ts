import { warning, type Finding } from '../../findings/finding.js';
import type { LivePool } from '../../model/live.js';
import { counted, listed } from '../../model/words.js';
import { declaredNameOf } from '../../pools/lineage.js';
import { findPool, nodesOf } from '../../pools/predicates.js';
import { capacityOf, isAutoscaled, unmarked } from '../../pools/tags.js';
import type { PlanInput } from '../decision.js';
import { initialProperties, type DesiredPool } from './desired-pool.js';
import { predecessorsOf } from './predecessors.js';

/**
 * A renamed pool starts at the orphan's size unless the template forbids that, so that pruning moves
 * the pods onto nodes that are already there.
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
    const old = predecessorsOf(initialProperties(desired), predecessors, taken, rules);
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
