import type { LivePool } from '../../model/live.js';
import { sameText } from '../../model/value.js';
import { declaredNameOf, isTemporary } from '../../pools/lineage.js';
import { fits } from '../../pools/patterns.js';
import { findPool } from '../../pools/predicates.js';
import { isKept, REPLACES } from '../../pools/tags.js';
import type { PlanInput } from '../decision.js';
import type { DesiredPool } from '../pool/desired-pool.js';

/** A live pool that no template declares. */
export interface Undeclared {
  pool: LivePool;
  /** Why it stays. Undefined for an orphan. */
  kept?: string;
}

export function keepReason(
  pool: LivePool,
  { declared, live, rules, settings }: PlanInput,
): string | undefined {
  const pattern = settings.keep.find((entry) => fits(pool.name, entry));
  if (pattern) return `keep matches it with "${pattern}"`;
  if (isKept(pool)) return 'it is tagged aks-pools-keep=true';
  if (
    declared.dormant.some(({ name, why }) => why === 'cluster-off' && sameText(name, pool.name))
  ) {
    return 'it is declared inside a cluster whose condition is false';
  }
  if (declared.dormant.some(({ name, why }) => why === 'existing' && sameText(name, pool.name)))
    return 'the template refers to it as existing';
  return live && rules.keepReason(pool, live);
}

/** The live pools that are neither declared nor standing in for one that is. */
export function findUndeclared(
  desiredPools: readonly DesiredPool[],
  input: PlanInput,
): Undeclared[] {
  const taken = new Set(
    desiredPools
      .flatMap(({ name, temporary, superseded }) => [name, temporary, ...superseded])
      .map((name) => name.toLowerCase()),
  );
  return (input.live?.pools ?? [])
    .filter(({ name }) => !taken.has(name.toLowerCase()))
    .map((pool) => {
      const kept = keepReason(pool, input);
      if (kept || !isTemporary(pool)) return { pool, kept };
      const original = declaredNameOf(pool);
      // A temporary pool shares the fate of the pool that it replaces. Only a prune ever touches it.
      const twin = findPool(input.live ?? { pools: [] }, original) ?? { ...pool, name: original };
      if (!taken.has(original.toLowerCase()) && !keepReason(twin, input)) return { pool };
      return { pool, kept: `it is the temporary pool of ${original} (tag ${REPLACES})` };
    });
}

export interface PruneInput {
  input: PlanInput;
  desiredPools: readonly DesiredPool[];
  undeclared: readonly Undeclared[];
  /** The pools as they will be when pruning starts. */
  pools: readonly LivePool[];
}

export const orphansOf = ({ undeclared }: PruneInput) =>
  undeclared.filter(({ kept }) => !kept).map(({ pool }) => pool);
export const orphanNames = (pruning: PruneInput) => orphansOf(pruning).map(({ name }) => name);
