import type { DeclaredPool } from './declared.js';
import type { LivePool } from './live.js';
import type { Action, Change, PoolPlan } from './plan.js';
import type { Step } from './step.js';
import type { Timeline } from './timeline.js';
import type { JsonObject } from './value.js';

/** The nodes of one VM size in one pool. */
export interface Machines {
  pool: JsonObject;
  /** Undefined when the service picks it. */
  size?: string;
  nodes: number;
  /** With the autoscaler at its maximum. */
  most: number;
}

/** What the planner decided for one pool, with all that checks and the writers need to know. */
export interface PoolDecision {
  name: string;
  action: Action;
  /** With wire names and types put right. Absent for an undeclared pool. */
  declared?: DeclaredPool;
  live?: LivePool;
  /**
   * The pool as it will end: live with the changes merged in, or what a create sends. Offline,
   * the known declared values. Absent when it will be deleted.
   */
  finalProperties?: JsonObject;
  changes: Change[];
  skipped: Change[];
  /** Differences that `ignore-changes` leaves. */
  ignored?: Change[];
  override?: PoolPlan['override'];
  /** Under `rebuild`: the nodes to be exchanged, or the pool's own name. */
  rebuild?: string[];
  /** Its work that displaces pods waits for a window, which opens at this ISO time. */
  deferred?: string;
  /** The steps that change something. A `create` step for another name makes this pool's temporary pool. */
  steps: Step[];
  /** The part of the cluster's timeline that this pool's job takes. */
  timeline: Timeline;
  /** The peak includes the temporary pool, but not the surge of a roll or the autoscaler's range. */
  nodes: { from: number; to: number; peak: number };
  /** For a replacement, or one that is given up: the name of its temporary pool. */
  temporary?: string;
  /** For a replacement: what the new pool takes from the old one rather than from the template. */
  inherited?: JsonObject;
  identity?: PoolPlan['identity'];
  orphan?: true;
  blocked?: true;
  reason?: string;
}
