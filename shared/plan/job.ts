import type { PoolDecision } from '../model/decision.js';
import type { LivePool } from '../model/live.js';
import { disruptionsOf, type Timeline } from '../model/timeline.js';
import { isTemporary } from '../pools/lineage.js';
import { totalNodes } from '../pools/predicates.js';
import type { ClusterState, Next } from './state.js';

/** The work on one pool, or on the cluster itself, for a writer. */
export interface Job {
  /** The pool's decision, or `cluster`. Work on the cluster runs alone, as it shuts out all other. */
  target: PoolDecision | 'cluster';
  /** This job's part of the cluster's timeline. */
  timeline: Timeline;
  /** The jobs that must succeed before this one starts. */
  after: readonly Job[];
  /** Jobs that share a lane go one at a time, though none depends on another. */
  lane?: string;
  /** Whether `next` looks at more than the job's own pool. */
  watchesCluster: boolean;
  next(this: void, state: ClusterState): Next;
  /** The steps that put things back when the pods could not be moved. */
  undo?(this: void, state: ClusterState): Next;
}

export const poolOf = ({ target }: Pick<Job, 'target'>): PoolDecision | undefined =>
  target === 'cluster' ? undefined : target;

export const isDisruptive = ({ timeline }: Pick<Job, 'timeline'>): boolean =>
  disruptionsOf(timeline).length > 0;

/** What a job means for the pools that a cluster cannot do without. */
export type Stage =
  /** Adds or keeps up an essential pool. */
  | 'essential'
  | 'ordinary'
  /** Makes an essential pool an ordinary one. */
  | 'demotion'
  | 'deletion';

export type StagedJob = Omit<Job, 'after'> & { stage: Stage };

/**
 * A job's place in the order. What only adds comes first, then disruptions that keep their nodes,
 * then those that give nodes up, so that pods find all the room that the plan ever has for them.
 * @param lent The nodes that an earlier run may have added to the pool for the length of this work.
 */
export function rankOf(
  { stage, timeline }: Pick<StagedJob, 'stage' | 'timeline'>,
  lent = 0,
): number {
  if (stage === 'deletion') return 7;
  if (stage === 'demotion') return 6;
  const [before = [], after = []] = [timeline[0]?.poolsBefore, timeline.at(-1)?.poolsAfter];
  // A temporary pool's nodes were only lent, so a resumed replacement keeps its place and frees their quota.
  const kept = (pools: readonly LivePool[]) =>
    totalNodes({ pools: pools.filter((pool) => !isTemporary(pool)) });
  const shrinks = kept(after) < kept(before) - lent;
  const group = !isDisruptive({ timeline }) ? 0 : shrinks ? 4 : 2;
  return group + (stage === 'essential' ? 0 : 1);
}

/**
 * A job that disrupts pods waits for every job before it: its rehearsal counted on the room that
 * those add, and a roll that did harm would do the same to the next pool. A demotion waits for the
 * essential pools that take its place.
 * @param staged In the order of `rankOf`.
 * @param first A job that all the others wait for.
 */
export function linkJobs(staged: readonly StagedJob[], first?: Job): Job[] {
  const jobs: (Job & StagedJob)[] = [];
  const head = first ? [first] : [];
  for (const job of staged) {
    const awaited =
      isDisruptive(job) || job.stage === 'deletion'
        ? jobs
        : jobs.filter(({ stage }) => job.stage === 'demotion' && stage === 'essential');
    jobs.push({ ...job, after: [...head, ...awaited] });
  }
  return [...head, ...jobs];
}
