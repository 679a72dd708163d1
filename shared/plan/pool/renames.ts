// What a renamed pool takes over from its orphan: the size, and a scaling that is still in force.
import { warning, type Finding } from '../../findings/finding.js';
import type { LivePool } from '../../model/live.js';
import { counted, listed } from '../../model/words.js';
import { isTemporary } from '../../pools/lineage.js';
import { describeScaling, isInForce, overrideOf, scalingOf } from '../../pools/override.js';
import { findPool, nodesOf } from '../../pools/predicates.js';
import { capacityOf, isAutoscaled, unmarked } from '../../pools/tags.js';
import type { PlanInput } from '../decision.js';
import { initialProperties, type DesiredPool } from './desired-pool.js';
import { withOverride } from './override.js';
import { predecessorsOf, type Predecessor } from './predecessors.js';

type Pairs = ReadonlyMap<DesiredPool, Predecessor[]>;

export function withRenames(
  desiredPools: readonly DesiredPool[],
  orphans: readonly LivePool[],
  input: PlanInput,
  findings: Finding[],
): DesiredPool[] {
  if (orphans.length === 0) return [...desiredPools];
  // A pool that is being deleted is created anew.
  const pools = (input.live?.pools ?? []).filter(({ state }) => state !== 'deleting');
  const added = desiredPools.filter(
    ({ name, temporary }) => !findPool({ pools }, name) && !findPool({ pools }, temporary),
  );
  const pairs = predecessorsOf(added, orphans, input.rules);
  const carried = new Set(desiredPools.map(({ override }) => override?.found));
  const heirs = new Map(
    orphans
      .filter((it) => !isTemporary(it) && !carried.has(overrideOf(it.properties)?.text))
      .flatMap((orphan) => passScalingOn(orphan, pairs, input, findings)),
  );
  return desiredPools.map((desired) => {
    const others = added.filter((other) => other !== desired);
    const old = pairs.get(desired) ?? [];
    return old.length > 0 ? sized(heirs.get(desired) ?? desired, old, others, findings) : desired;
  });
}

/**
 * The new pool, and the same with the orphan's scaling and its end. Where the pairing is unclear, a
 * warning says that the scaling stays behind.
 */
function passScalingOn(
  orphan: LivePool,
  pairs: Pairs,
  input: PlanInput,
  findings: Finding[],
): [DesiredPool, DesiredPool][] {
  const found = overrideOf(orphan.properties);
  if (!found?.until || !isInForce(found, input.now)) return [];
  const scaling = scalingOf(unmarked(orphan.properties));
  const [[heir, old = []] = [], ...rivals] = [...pairs].filter(([, it]) =>
    it.some(({ pools }) => pools.includes(orphan)),
  );
  if (heir && rivals.length === 0 && old.length === 1) {
    const held = withOverride(heir, orphan, input, findings);
    return [[heir, { ...held, wanted: { ...held.wanted, ...scaling } }]];
  }
  const message = `Orphan ${orphan.name} is set to ${describeScaling(scaling)} until ${found.until}, and no new pool takes that over. Before it is pruned, run set-autoscaler with until on the pool that is to carry its pods.`;
  if (orphan.nodes > 0) findings.push(warning('override-left-behind', message));
  return [];
}

/**
 * A renamed pool starts at the orphan's size unless the template forbids that, so that pruning moves
 * the pods onto nodes that are already there.
 * @param added The other new pools.
 */
function sized(
  desired: DesiredPool,
  old: Predecessor[],
  added: DesiredPool[],
  findings: Finding[],
): DesiredPool {
  const { rules } = desired;
  const roleOf = (one: DesiredPool) => rules.role(initialProperties(one));
  const others = added.filter((other) => roleOf(other) === roleOf(desired));
  const sizeOf = (pool: LivePool) =>
    Math.max(pool.machines ?? pool.nodes, capacityOf(pool)?.nodes ?? 0);
  const before = old.reduce((sum, { pools }) => sum + Math.max(...pools.map(sizeOf)), 0);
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
}
