// Which live pools stand for one declared pool, and how far its replacement has come.
import type { LivePool } from '../model/live.js';
import { sameText } from '../model/value.js';
import { findPool } from './predicates.js';
import { isHeld, leavingOf, replacedPoolOf } from './tags.js';

export interface PoolLineage {
  declaredName: string;
  /** The pool of that name. It is missing between its deletion and its rebuilding. */
  current?: LivePool;
  /** The temporary pool that carries the pods during a replacement. */
  successor?: LivePool;
  /**
   * `held`: a run has changed the pool's scaling, and may have cordoned it. `leaving`: a prune has
   * begun. The last three are the parts of a replacement, in order.
   */
  phase: 'settled' | 'held' | 'leaving' | 'handing-over' | 'rebuilding' | 'handing-back';
}

export const isTemporary = (pool: LivePool): boolean => replacedPoolOf(pool) !== undefined;

/** The name under which a template knows the pool. A temporary pool goes by the one that it replaces. */
export const declaredNameOf = (pool: LivePool): string => replacedPoolOf(pool) ?? pool.name;

export function lineageOf(declaredName: string, pools: readonly LivePool[]): PoolLineage {
  const current = findPool({ pools }, declaredName);
  const successor = pools.find((pool) => sameText(replacedPoolOf(pool), declaredName));
  return { declaredName, current, successor, phase: phaseOf(current, successor) };
}

function phaseOf(current?: LivePool, successor?: LivePool): PoolLineage['phase'] {
  if (successor)
    return !current ? 'rebuilding' : leavingOf(successor) ? 'handing-back' : 'handing-over';
  if (current && leavingOf(current)) return 'leaving';
  return current && isHeld(current) ? 'held' : 'settled';
}

/** Whether the pool is either of the two pools of an unfinished replacement. */
export const isInReplacement = (pool: LivePool, pools: readonly LivePool[]): boolean =>
  !!lineageOf(declaredNameOf(pool), pools).successor;
