// Stops a roll that takes a service down. AKS goes on replacing nodes whatever becomes of the pods.
import { CloudError } from '../cloud/cloud-error.js';
import type { Operation } from '../cloud/cluster-api.js';
import { awaitOperation } from '../cloud/poll.js';
import { retry } from '../cloud/retry.js';
import type { Watch } from '../cloud/workloads.js';
import { Failure } from '../findings/finding.js';
import type { Step } from '../model/step.js';
import { wayBack } from '../plan/upgrade/way-back.js';
import type { ApplyContext } from './context.js';

export interface Roll {
  /** The step that began it. */
  step: Step;
  watch: Watch;
  /** An abort names no operation, and ends whichever is running. So it is sent only for our own. */
  ours: boolean;
}

/** The run ends, and the service carries on with the roll. */
export class RollGoesOn extends Failure {}

/** Waits for the operation while watching the workloads, and aborts it once new pods fail. */
export async function awaitRoll(
  operation: Operation,
  roll: Roll,
  label: string,
  context: ApplyContext,
): Promise<void> {
  const { runtime } = context;
  const ended = new AbortController();
  let harm: string | undefined;
  let fault: { cause: unknown } | undefined;
  const watching = roll.watch.harm(ended.signal).then(
    (found) => (harm = found),
    (cause: unknown) => (fault = ended.signal.aborted ? undefined : { cause }),
  );
  void watching.then(() => ended.abort());
  const clock = { ...runtime.clock, sleep: (ms: number) => runtime.clock.sleep(ms, ended.signal) };
  try {
    return await awaitOperation(operation, label, { ...runtime, clock });
  } catch (cause) {
    if (harm === undefined || cause !== ended.signal.reason) throw fault ? fault.cause : cause;
  } finally {
    ended.abort();
    await watching;
    // After harm they stay, as they stop the roll even where it cannot be aborted.
    if (harm === undefined) await roll.watch.letGo();
  }
  await abort(operation, roll, harm, label, context);
}

async function abort(
  operation: Operation,
  { step, ours }: Roll,
  harm: string,
  label: string,
  { api, runtime }: ApplyContext,
): Promise<void> {
  const subject = step.pool ? `The roll of pool ${step.pool}` : 'The roll of the cluster';
  function byHand(why: string): Failure {
    const remedy = `Stop it now with: ${api.abort?.command(step.pool)}`;
    runtime.log(`${label}: pods fail on the new nodes, and ${why}. ${remedy}`);
    const message = `${subject} is taking pods down, and ${why}. ${harm} ${wayBack(step)} ${remedy}`;
    return new RollGoesOn('roll-harmful', message);
  }
  // Looking at our own operation just before the abort shows that it is the one that is running.
  const send = async () => {
    if ((await operation.poll()).done) return undefined;
    if (!ours || !api.abort) throw byHand('this run did not begin it, so it does not abort it');
    runtime.log(`${label}: pods fail on the new nodes, so the roll is aborted`);
    return api.abort.send(step.pool).catch((cause: unknown) => {
      if (!(cause instanceof CloudError) || cause.details.fault !== 'permanent') throw cause;
      if (cause.details.status === 409) return undefined;
      throw byHand(`the abort was refused (${cause.details.serviceCode ?? cause.details.status})`);
    });
  };
  const stopped = new Failure(
    'roll-harmful',
    `${subject} was stopped, because pods fail on its new nodes. ${harm} ${wayBack(step)}`,
  );
  try {
    const aborting = await retry(send, label, runtime);
    // A roll that has ended by itself is judged by the wait for its workloads.
    if (!aborting) return;
    await awaitOperation(aborting, label, runtime);
  } catch (cause) {
    if (!(cause instanceof CloudError)) throw cause;
    // Losing sight of an operation does not end it.
    if (cause.finding.code === 'permission-denied') throw byHand('it is not known to have stopped');
    // Our operation ends in an error once it is cancelled, by this abort or by one whose answer was lost.
  }
  throw stopped;
}
