import { CloudError } from '../cloud/cloud-error.js';
import type { Operation } from '../cloud/cluster-api.js';
import { awaitOperation, readWhenIdle } from '../cloud/poll.js';
import { Failure } from '../findings/finding.js';
import type { LivePool } from '../model/live.js';
import type { Step } from '../model/step.js';
import { valueAt } from '../model/value.js';
import { admit } from '../plan/approval/gate.js';
import { closedUntil, deferredUntil } from '../plan/deferral.js';
import { effectOf, progressKey } from '../plan/effects.js';
import { poolOf, type Job } from '../plan/job.js';
import { attempting, newRecord, type ClusterState, type RunRecord } from '../plan/state.js';
import { isTidying } from '../plan/steps.js';
import { changesVersion, wayBack } from '../plan/upgrade/way-back.js';
import { isBusy } from '../pools/predicates.js';
import type { ApplyContext } from './context.js';
import { execute, type JobNotes } from './executors.js';
import { Marks } from './marks.js';
import { awaitRoll, RollGoesOn, type Roll } from './roll.js';

/** Takes the steps of one job, and remembers how far it got. */
export class StepRunner {
  /** What the service was at work on when we last knew. */
  running?: string;
  /** The writes that succeeded. */
  readonly taken: Step[] = [];
  /** After a failure: sentences on what was put back, and what is left. */
  readonly aftermath: string[] = [];
  record: RunRecord;
  /** The pool of a drain that has begun and not ended. */
  draining?: string;
  /** The pools that this job may have cordoned. */
  readonly cordoned = new Set<string>();
  readonly marks = new Marks();
  private readonly notes: JobNotes = { emptied: new Map() };
  private hasFailed = false;
  /** What the log calls the job. */
  readonly label: string;

  constructor(
    private readonly job: Job,
    private readonly context: ApplyContext,
  ) {
    this.label = poolOf(job)?.name ?? context.api.address.name;
    this.record = newRecord(!!context.workloads);
  }

  /** Every step of every job is taken here, and so passes the gate. */
  async take(step: Step, state: ClusterState): Promise<void> {
    const { context, notes } = this;
    admit(step, state, this.job, context.input, this.nextWindow());
    this.record = attempting(step, this.record);
    const log = (line: string) => context.runtime.log(`${this.label}: ${line}`);
    const write = (start: () => Promise<Operation>) =>
      context.inTurn(async () => {
        context.runtime.signal.throwIfAborted();
        log(step.description);
        await this.watch(step.description, start, this.rollIn(step)).catch((cause: unknown) => {
          throw withWayBack(cause, step);
        });
        this.taken.push(step);
        this.marks.note(step);
      });
    // A write is announced when its turn comes.
    if (step.kind === 'drain' || !effectOf(step).listedAs) log(step.description);
    if (step.kind === 'drain') this.cordoned.add((this.draining = step.pool));
    await execute(step, { ...context, state, notes, write, waitFor: (pool) => this.waitFor(pool) });
    this.draining = undefined;
    // Its waits may have outlasted the window, and the write that it notes would count as in hand.
    if (step.kind === 'note-workloads')
      admit(step, state, this.job, context.input, this.nextWindow());
    this.record = effectOf(step).after(step, attempting(step, state), context.input.rules);
  }

  /** After a failure. A roll that goes on keeps its temporary budgets. */
  async endRoll(): Promise<void> {
    this.hasFailed = true;
    if (!this.running) await this.notes.watch?.release(!!this.notes.sent);
  }

  /** Undefined while a window is open for this job. */
  deferral(): Failure | undefined {
    const opens = this.nextWindow();
    return opens ? deferredUntil(opens) : undefined;
  }

  /** What the plan showed as deferred stays so, even if the window has opened since. */
  private nextWindow(): string | undefined {
    const { input, runtime, behindDeferred } = this.context;
    const now = runtime.clock.now();
    const held = behindDeferred ? new Date(now).toISOString() : undefined;
    return closedUntil(input, input.now) ?? closedUntil(input, now) ?? held;
  }

  /** Waits for an operation that someone else, or an earlier attempt, started on a pool or the cluster. */
  async waitFor(busy: LivePool | undefined): Promise<void> {
    const { api, runtime } = this.context;
    if (!busy) return void (await readWhenIdle(api, runtime));
    const { name, status } = busy;
    runtime.log(`${this.label}: waiting for ${name}, which is ${status}`);
    const poll = async () => {
      const pool = await api.readPool(name);
      return { done: !pool || !isBusy(pool), status: pool && `${name} is ${pool.status}` };
    };
    // When the answer to our own write was lost, the pool shows the values that it was sent.
    const { unverified: step, attempted } = this.record;
    const ours =
      step?.kind === 'update' &&
      attempted.some((one) => progressKey(one) === progressKey(step)) &&
      step.changes.every(({ property, to }) => valueAt(busy.properties, property) === to);
    await this.watch(`${name} is ${status}`, () => Promise.resolve({ poll }), this.roll(ours));
  }

  /** The roll whose workloads were noted, until they have been waited for. */
  private roll(ours: boolean): Roll | undefined {
    const [step, { watch, rolls }] = [this.record.unverified, this.notes];
    return step && watch && rolls ? { step, watch, ours } : undefined;
  }

  /** A write that puts a pool back into service after a failed roll is no part of that roll. */
  private rollIn(step: Step): Roll | undefined {
    return isTidying(step) && this.hasFailed ? undefined : this.roll(true);
  }

  private async watch(
    description: string,
    start: () => Promise<Operation>,
    roll: Roll | undefined,
  ): Promise<void> {
    const { runtime } = this.context;
    let accepted = false;
    try {
      const operation = await start();
      accepted = this.notes.sent = true;
      await (roll
        ? awaitRoll(operation, roll, this.label, this.context)
        : awaitOperation(operation, this.label, runtime));
    } catch (cause) {
      this.notes.sent ||= !(cause instanceof CloudError && cause.details.fault === 'permanent');
      // Losing sight of an operation, as when the token expires, does not end it.
      const { code } = Failure.from(cause).finding;
      const ended =
        cause instanceof CloudError
          ? code !== 'permission-denied'
          : code === 'roll-harmful' && !(cause instanceof RollGoesOn);
      if (runtime.signal.aborted || (accepted && !ended)) this.running = description;
      throw cause;
    }
  }
}

/** A roll that AKS accepted and then gave up may have left nodes on the new version or image. */
function withWayBack(cause: unknown, step: Step): unknown {
  if (
    !changesVersion(step) ||
    !(cause instanceof CloudError) ||
    cause.finding.code !== 'operation-failed'
  )
    return cause;
  return new CloudError('operation-failed', `${cause.message} ${wayBack(step)}`, cause.details);
}

/** Descriptions of steps in one line. A replacement in batches can have hundreds. */
export function summarized(steps: readonly string[]): string {
  const omitted = steps.length - 10;
  return (
    omitted > 1 ? [...steps.slice(0, 4), `${omitted} more steps`, ...steps.slice(-6)] : steps
  ).join('; ');
}
