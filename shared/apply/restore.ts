import { setTimeout } from 'node:timers/promises';
import { retry } from '../cloud/retry.js';
import { Failure } from '../findings/finding.js';
import { textAt } from '../model/value.js';
import { uncordon } from '../plan/health-gates.js';
import { failedInMarking, markStep, thawStep } from '../plan/steps.js';
import { isTemporary } from '../pools/lineage.js';
import { isHealthy } from '../pools/predicates.js';
import { HELD, isAutoscaled, leavingOf, thawed, UNVERIFIED, withTag } from '../pools/tags.js';
import type { ApplyContext } from './context.js';
import { StepRunner } from './step-runner.js';

/** How long a cancelled run lets the autoscaler wait for the cordons to be lifted. */
const UNCORDON_MS = 1500;

/**
 * Leaves the pools of a failed job in working order: uncordoned, and with their autoscalers back.
 * Gives sentences on what is left, and the first failure that kept something from being put back.
 */
export async function restorePools(
  names: readonly string[],
  runner: StepRunner,
  context: ApplyContext,
): Promise<{ left: string[]; failure?: Failure }> {
  const { runtime, workloads } = context;
  const { aborted } = runtime.signal;
  if (aborted && runner.taken.length === 0 && runner.cordoned.size === 0 && !runner.running)
    return { left: [] };
  let failure: Failure | undefined;

  async function lift(name: string): Promise<string[]> {
    return (workloads?.uncordon(name) ?? Promise.resolve()).then(
      () => [],
      (cause) => {
        const refusal = Failure.from(cause);
        failure ??= refusal;
        return [`nodes of ${name} are still cordoned (${refusal.message.replace(/\.$/, '')})`];
      },
    );
  }

  async function thaw(name: string, lifting?: Promise<string[]>): Promise<string[]> {
    const left = new Set<string>();
    const attempt = async () => {
      const api = aborted ? await context.reopen() : context.api;
      const read = await api?.readPool(name);
      const pool = read && runner.marks.recalled(read);
      left.clear();
      if (!api || !pool || pool.state === 'deleting') return;
      if (isTemporary(pool)) left.add(`temporary pool ${name}`);
      // A successor that is only held at a minimum keeps that until the replacement ends.
      const raised = Number(pool.properties.minCount) > Number(thawed(pool.properties).minCount);
      const step =
        raised && isAutoscaled(pool.properties) && !leavingOf(pool) ? undefined : thawStep(pool);
      // A killed run may have cordoned a pool that has no tag to tell of it.
      const isUntagged = !step && (isTemporary(pool) || pool.state === 'failed');
      if (isUntagged && !lifting && !aborted) for (const what of await lift(name)) left.add(what);
      if (step?.kind !== 'update') return;
      const frozen =
        !isAutoscaled(pool.properties) &&
        isAutoscaled(step.properties) &&
        `the autoscaler of ${name} is off`;
      if (frozen) left.add(frozen);
      if (!isHealthy(pool) && !failedInMarking(pool, runner.record)) return;
      // A cancelled job has seconds left, so it sends the write and does not wait for it.
      if (aborted) {
        const late = setTimeout(UNCORDON_MS, undefined, { ref: false });
        const lifted = (await Promise.race([lifting ?? lift(name), late]))?.length === 0;
        // While there may be cordons, the tag stays, for the next run to lift them.
        const tagged = withTag(step.properties, HELD, textAt(pool.properties.tags, HELD));
        const sent = lifted ? step : markStep(pool, tagged, step.description);
        if (sent?.kind !== 'update') return;
        await api.updatePool(pool, sent.properties, sent.changes);
        runtime.log(`${runner.label}: ${step.description} (sent)`);
      } else {
        const state = { ...runner.record, pools: [pool] };
        if (workloads) await runner.take(uncordon(name), state);
        await runner.take(step, state);
      }
      if (frozen) left.delete(frozen);
    };
    await (aborted ? attempt() : retry(attempt, runner.label, runtime)).catch((cause) => {
      failure ??= Failure.from(cause);
      if (left.size === 0) left.add(`${name} may still be frozen`);
    });
    return [...left];
  }

  const work = names.flatMap((name) => {
    const lifting = runner.cordoned.has(name) ? lift(name) : undefined;
    return [lifting ?? Promise.resolve([]), thaw(name, lifting)];
  });
  const left = (await Promise.all(work)).flat();
  return { left: left.length > 0 ? [`Left for the next run: ${left.join('; ')}.`] : [], failure };
}

/** After a change whose workloads did not come back. It gives up in silence, as the run fails anyway. */
export async function markUnverified(
  name: string,
  runner: StepRunner,
  { api, runtime }: ApplyContext,
): Promise<void> {
  const attempt = async () => {
    const pool = await api.readPool(name);
    if (!pool || !isHealthy(pool) || pool.stopped || isTemporary(pool)) return;
    const tagged = withTag(pool.properties, UNVERIFIED, 'true');
    const step = markStep(pool, tagged, `note on ${name} that workloads are short`);
    if (step) await runner.take(step, { ...runner.record, pools: [pool] });
  };
  await retry(attempt, runner.label, runtime).catch(() => undefined);
}

/** Brings back the pods that a roll or an earlier drain has sent to another pool, on which they fail. */
export async function fetchStrays(
  name: string,
  { aftermath }: StepRunner,
  { workloads }: ApplyContext,
): Promise<Failure | undefined> {
  if (!(await workloads?.hasStrays(name).catch(() => false))) return undefined;
  const failure = await workloads?.putBack(name).then(
    () => undefined,
    (cause) => Failure.from(cause),
  );
  if (!failure) aftermath.push(`The pods that failed on another pool run on ${name} again.`);
  return failure;
}
