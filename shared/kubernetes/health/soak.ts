import { counted } from '../../model/words.js';
import { duration } from '../../system/time.js';
import type { DrainContext } from './context.js';
import { describeCounts, explainNotReady } from './not-ready.js';
import type { ReadinessTracker } from './readiness.js';

/** Waits until the workloads have kept their counts through the soak. If they do not, it says why. */
export async function soak(
  context: DrainContext,
  label: string,
  tracker: ReadinessTracker,
  workloads: string[],
  afterLook?: () => Promise<void>,
): Promise<string | undefined> {
  if (workloads.length === 0) return undefined;
  const { soakMs, timeOutMs } = context;
  const end = context.now() + timeOutMs + soakMs;
  const unsettled = () => workloads.filter((it) => !tracker.hasHeld(it, soakMs));
  const goal = `${counted(workloads.length, 'workload')} to stay Ready for ${duration(soakMs)}`;
  context.log(label, `waiting for ${goal}`);
  for (const workload of workloads) tracker.restartSoak(workload);
  const done = await context.until(label, {
    look: async () => {
      await tracker.look();
      await afterLook?.();
      return unsettled().length === 0;
    },
    progress: () => {
      const short = workloads.filter((it) => tracker.isShort(it));
      return `waiting for ${describeCounts(tracker, short) || goal}`;
    },
    announced: true,
    deadline: () => end,
  });
  return done ? undefined : explainNotReady(tracker, unsettled());
}
