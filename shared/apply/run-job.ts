import { readExisting, type ClusterApi } from '../cloud/cluster-api.js';
import { retry } from '../cloud/retry.js';
import type { FindingCode } from '../findings/catalog.js';
import { Failure } from '../findings/finding.js';
import type { Step } from '../model/step.js';
import { effectOf, progressKey, undrained } from '../plan/effects.js';
import { poolOf, type Job } from '../plan/job.js';
import { hasShrunk } from '../plan/replace/replace.js';
import type { ClusterState, RunRecord } from '../plan/state.js';
import { findPool } from '../pools/predicates.js';
import { backoff } from '../system/time.js';
import type { ApplyContext } from './context.js';
import { learnFrom } from './refusals.js';
import { fetchStrays, markUnverified, restorePools } from './restore.js';
import { StepRunner, summarized } from './step-runner.js';

/** Reads to allow for a service that is slow to show a write. */
const MOST_REREADS = 5;
/** A step that keeps coming back between others is being undone by another writer. */
const MOST_RETURNS = 3;

/** The pods could not be moved, so carrying on would leave a service down. */
const HARM: readonly FindingCode[] = ['drain-blocked', 'workloads-not-ready', 'nodes-not-ready'];

/** Takes a job's steps until none is left, and gives the state then. If that fails, it puts things back. */
export async function runJob(
  job: Job,
  runner: StepRunner,
  context: ApplyContext,
): Promise<ClusterState> {
  try {
    return await converge(job, runner, context);
  } catch (cause) {
    await runner.endRoll();
    const { finding } = Failure.from(cause);
    const { draining, running } = runner;
    const changed = runner.record.unverified?.pool;
    if (changed && finding.code === 'workloads-not-ready') {
      runner.record = { ...runner.record, unverified: undefined };
      await markUnverified(changed, runner, context);
    }
    // By now the pool has that tag or has failed, either of which tells a later run to look for cordons.
    if (changed && !running && ['workloads-not-ready', 'roll-harmful'].includes(finding.code)) {
      const { message } = (await fetchStrays(changed, runner, context)) ?? {};
      if (message) runner.aftermath.push(`Putting things back did not succeed: ${message}`);
    }
    const decision = poolOf(job);
    if (!decision || !job.watchesCluster) throw cause;
    // An earlier run may have been kept from putting pods back, and that does not wait for a window.
    const defers = finding.code === 'work-deferred';
    const stranded =
      defers && context.input.policy.watches && (await fetchStrays(decision.name, runner, context));
    const { length } = runner.taken;
    let short: string | undefined;
    if (draining && !context.runtime.signal.aborted) {
      const undoes = HARM.includes(finding.code) && context.input.policy.watches;
      // Undoing drains the temporary pool, so it is no way out when that very drain has failed.
      const undo = undoes && draining === decision.name ? job.undo : undefined;
      short = await backOut(undo, draining, job, runner, context);
    } else if (finding.code === 'pool-unmarkable' && job.undo) {
      await backOut(job.undo, decision.name, job, runner, context);
    }
    const names = new Set([decision.name, ...decision.steps.flatMap((step) => step.pool ?? [])]);
    // The run that won relies on what it holds, so the loser gives up only its own claim.
    const own = finding.code === 'another-run' ? runner.record.claimed : names;
    const { left, failure } = await restorePools([...own], runner, context);
    const undone = runner.taken.splice(length).map(({ description }) => description);
    if (undone.length > 0) runner.aftermath.push(`Put back: ${summarized(undone)}.`);
    runner.aftermath.push(...left);
    // A revert need not drain this pool again, and only the tag then has it look at the workloads.
    if (short === decision.name) await markUnverified(short, runner, context);
    runner.running ??= running;
    // A deferral exits 0, which must not hide cordons, a frozen autoscaler or crashing pods until the next window.
    throw (defers && (failure ?? stranded)) || cause;
  }
}

/** Gives the pool whose workloads putting back has left short. */
async function backOut(
  undo: Job['undo'],
  pool: string,
  job: Job,
  runner: StepRunner,
  context: ApplyContext,
): Promise<string | undefined> {
  const { api, runtime, workloads } = context;
  runner.draining = undefined;
  runner.record = { ...runner.record, undoing: true };
  try {
    try {
      await workloads?.putBack(pool);
      runner.cordoned.delete(pool);
    } catch (cause) {
      // While some pods are still down, the temporary pool may hold the only ones that are up. But
      // a pool that has lost machines may have no room for them until undoing has grown it again.
      if (!undo || !hasShrunk(pool, await read(job, api))) throw cause;
    }
    if (undo) await converge({ ...job, next: undo }, runner, context);
    runner.aftermath.push(`Pool ${pool} is kept, and takes pods again.`);
    return undefined;
  } catch (cause) {
    const { code, message } = Failure.from(cause).finding;
    runner.aftermath.push(`Putting things back did not succeed: ${message}`);
    const second = runner.draining as string | undefined;
    if (second && !runtime.signal.aborted) return backOut(undefined, second, job, runner, context);
    return code === 'workloads-not-ready' && !runtime.signal.aborted ? pool : undefined;
  }
}

/** Reads, chooses the next step, takes it, and again until none is left. */
async function converge(
  job: Job,
  runner: StepRunner,
  context: ApplyContext,
): Promise<ClusterState> {
  const { api, runtime } = context;
  const { marks } = runner;
  const decision = poolOf(job);
  // A create needs no first read: it fails, harmlessly, if the pool has appeared since the plan.
  let unread = decision?.action === 'create' && !decision.live;
  let succeeded: string[] = [];
  let rereads = 0;

  /** Gives the state once nothing is left to do. */
  async function advance(faults: number): Promise<ClusterState | void> {
    // A fault may have undone earlier steps, so taking one of them again is progress.
    if (faults > 0) succeeded = [];
    const live = unread ? { pools: [] } : await read(job, api);
    unread = false;
    const bare = marks.missingFrom(live.pools);
    if (bare.length > 0 && ++rereads < MOST_REREADS) return runtime.clock.sleep(backoff(rereads));
    for (const name of bare) marks.dropped.add(name);
    const pools = live.pools.map((pool) => marks.recalled(pool));
    const windowClosed = !!runner.deferral();
    const state = { ...runner.record, ...live, pools, droppedMarks: marks.dropped, windowClosed };
    const next = job.next(state);
    if (!next) return state;
    if (next.kind === 'wait') {
      // Another run may be deleting the pool that we have drained, to make one of the same name.
      if (next.pool?.state === 'deleting') runner.record = undrained(runner.record, next.pool.name);
      return runner.waitFor(next.pool);
    }
    const key = next.kind === 'stop' ? next.finding.code : progressKey(next);
    const justTaken = key === succeeded.at(-1);
    // Our own write that does not show yet looks like no effect, or like another run undoing it.
    if ((justTaken || key === 'another-run') && ++rereads < MOST_REREADS)
      return runtime.clock.sleep(backoff(rereads));
    // What stops the job may be the very work that an earlier job has left for the window.
    if (next.kind === 'stop')
      throw (context.behindDeferred && runner.deferral()) || Failure.of(next.finding);

    const { attempts, listedAs } = effectOf(next);
    const sent = succeeded.filter((earlier) => earlier === key).length;
    if (sent >= (justTaken ? attempts : MOST_RETURNS)) throw notConverged(next, state);
    rereads = 0;
    try {
      await runner.take(next, state);
      if (listedAs) succeeded.push(key);
    } catch (cause) {
      runner.record = { ...runner.record, ...learnFrom(cause, next, state) };
    }
  }

  for (;;) {
    const end = await retry(advance, runner.label, runtime);
    if (end) return end;
  }
}

async function read(job: Job, api: ClusterApi): Promise<Omit<ClusterState, keyof RunRecord>> {
  const decision = poolOf(job);
  const cluster = job.watchesCluster ? await readExisting(api) : undefined;
  const pools = [...(cluster?.pools ?? [])];
  // A list can come back short, so a pool of this job counts as gone only when a read of it says so.
  const own = [
    decision?.name,
    decision?.temporary,
    ...(decision?.steps ?? []).map(({ pool }) => pool),
  ];
  for (const name of new Set(own)) {
    const pool = name && !findPool({ pools }, name) && (await api.readPool(name));
    if (pool) pools.push(pool);
  }
  return { cluster, pools };
}

function notConverged({ pool, description }: Step, state: ClusterState): Failure {
  const problem = pool && findPool(state, pool)?.problem;
  return new Failure(
    'not-converged',
    `The step "${description}" was accepted, yet reading the ${pool ? 'pool' : 'cluster'} back shows no effect${problem ? ` (${problem})` : ''}. Look for another writer or a policy that undoes it${pool ? ', or list the property in ignore-changes' : ''}.`,
  );
}
