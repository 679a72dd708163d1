import pLimit, { type LimitFunction } from 'p-limit';
import { CloudError } from '../cloud/cloud-error.js';
import { error, Failure, type Finding } from '../findings/finding.js';
import type { ClusterAddress } from '../model/declared.js';
import type { Outcome } from '../model/result.js';
import { textAt } from '../model/value.js';
import { hasBegun } from '../plan/approval/gate.js';
import { poolOf, type Job } from '../plan/job.js';
import { findPool } from '../pools/predicates.js';
import type { ApplyContext } from './context.js';
import { runJob } from './run-job.js';
import { StepRunner, summarized } from './step-runner.js';

/**
 * Runs the jobs of one cluster, as many at once as is safe. A failure stops only what waits for it.
 * @param jobs In an order in which each comes after those it waits for.
 */
export async function applyJobs(
  jobs: readonly Job[],
  base: Omit<ApplyContext, 'inTurn'>,
  maxParallel: number,
): Promise<Outcome[]> {
  const slots = pLimit(maxParallel);
  const lanes = new Map<string, LimitFunction>();
  const context: ApplyContext = { ...base, inTurn: writeGate(maxParallel) };
  const outcomes = new Map<Job, Promise<Outcome | undefined>>();

  function inLane<T>({ lane }: Job, work: () => Promise<T>): Promise<T> {
    if (lane === undefined) return slots(work);
    const queue = lanes.get(lane) ?? pLimit(1);
    lanes.set(lane, queue);
    return queue(() => slots(work));
  }

  for (const job of jobs) {
    const earlier = [...outcomes].filter(
      ([other]) => other.target === 'cluster' || job.target === 'cluster',
    );
    const run = async () => {
      await Promise.all(earlier.map(([, outcome]) => outcome));
      const needed = await Promise.all(job.after.flatMap((other) => outcomes.get(other) ?? []));
      const unfinished = needed.find((other) => other && !isSound(other));
      if (unfinished) return skipped(job, context, unfinished);
      const deferred = needed.filter((other) => other?.result === 'deferred');
      // A pool may need the version that the control plane has yet to get.
      const upgrade = deferred.find((other) => other?.pool === undefined);
      if (upgrade) {
        const begun = upgrade.begun && isWrittenFirst(job) && { begun: upgrade.begun };
        return { ...outcomeOf(job, context.api.address, 'deferred'), ...begun };
      }
      return inLane(job, () => attempt(job, { ...context, behindDeferred: deferred.length > 0 }));
    };
    outcomes.set(job, run());
  }
  return (await Promise.all(outcomes.values())).filter((outcome) => outcome !== undefined);
}

/** The cluster's job writes to this job's pool before it has to wait for a window. */
const isWrittenFirst = (job: Job): boolean =>
  job.after
    .flatMap(({ target, timeline }) => (target === 'cluster' ? timeline : []))
    .some(
      ({ step, deferred }) =>
        step.kind === 'update' && step.pool === poolOf(job)?.name && !deferred,
    );

/** Lets writes through together until they clash on the network, and one at a time from then on. */
function writeGate(maxParallel: number): ApplyContext['inTurn'] {
  const gate = pLimit(maxParallel);
  return (work) =>
    gate(async () => {
      try {
        await work();
      } catch (cause) {
        if (cause instanceof CloudError && cause.details.fault === 'network-clash')
          gate.concurrency = 1;
        throw cause;
      }
    });
}

/** Nothing went wrong. */
export const isSound = ({ result }: Outcome): boolean => result === 'done' || result === 'deferred';

export function outcomeOf(
  job: Job,
  cluster: ClusterAddress,
  result: Outcome['result'],
  elapsedMs = 0,
  finding?: Finding,
): Outcome {
  const { name: pool, action = 'none' } = poolOf(job) ?? {};
  return {
    cluster,
    pool,
    action: action === 'none' ? 'update' : action,
    result,
    elapsedMs,
    finding,
  };
}

function skipped(job: Job, { api, runtime }: ApplyContext, cause: Outcome): Outcome {
  const message = `${titleOf(job)} was left alone, because it waits for ${cause.pool ?? 'the cluster'}, which did not succeed. Fix that, then run again.`;
  const finding = runtime.signal.aborted ? undefined : error('not-attempted', message);
  return outcomeOf(job, api.address, 'not-started', 0, finding);
}

const titleOf = ({ target }: Job) => (target === 'cluster' ? 'The cluster' : `Pool ${target.name}`);

/** Undefined for a pool that only had to be waited for. */
async function attempt(job: Job, context: ApplyContext): Promise<Outcome | undefined> {
  const { clock, signal } = context.runtime;
  const { address } = context.api;
  if (signal.aborted) return outcomeOf(job, address, 'not-started');
  const started = clock.now();
  const runner = new StepRunner(job, context);
  try {
    const state = await runJob(job, runner, context);
    if (poolOf(job)?.action === 'none' && runner.taken.length === 0) return undefined;
    const reimaged = runner.taken.find(({ kind }) => kind === 'upgrade-image')?.pool;
    const image = reimaged && textAt(findPool(state, reimaged)?.properties, 'nodeImageVersion');
    return {
      ...outcomeOf(job, address, 'done', clock.now() - started),
      ...(image && { detail: `installed image ${image}` }),
    };
  } catch (cause) {
    if (cause instanceof Failure && cause.finding.code === 'work-deferred' && !signal.aborted) {
      const detail = explain(cause, job, runner).message.replace(/\.$/, '');
      const outcome = outcomeOf(job, address, 'deferred', clock.now() - started);
      // A write whose answer was lost has changed the pool too.
      return { ...outcome, detail, ...(hasBegun(runner.record) && { begun: true }) };
    }
    const idle = runner.taken.length === 0 && cause === signal.reason;
    const result = runner.running ? 'running' : idle ? 'not-started' : 'failed';
    return outcomeOf(job, address, result, clock.now() - started, explain(cause, job, runner));
  }
}

/** The cause, with what was done and what is still running. */
function explain(cause: unknown, job: Job, { running, taken, aftermath }: StepRunner): Finding {
  const { finding } = Failure.from(cause);
  const cutOff = ['timed-out', 'interrupted'].includes(finding.code);
  const parts = [
    finding.message,
    running && `Still running in the cloud: ${running}.`,
    taken.length > 0 && `Done so far: ${summarized(taken.map(({ description }) => description))}.`,
    ...aftermath,
    cutOff && !running && taken.length === 0 && `${titleOf(job)} is unfinished.`,
  ];
  const declared = poolOf(job)?.declared?.place;
  const place = finding.file === undefined && declared?.file ? declared : {};
  return { ...finding, ...place, message: parts.filter(Boolean).join(' ') };
}
