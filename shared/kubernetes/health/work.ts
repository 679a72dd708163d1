import { Failure } from '../../findings/finding.js';
import { listed } from '../../model/words.js';
import { duration } from '../../system/time.js';
import { isMarkedUnsafe, mustLeave, nameOf, runsToCompletion, type Pod } from '../api/objects.js';
import type { DrainContext } from './context.js';
import { isStuck } from './readiness.js';

/** A pod that an eviction would harm for good, and that is not failing anyway. */
export const isAtWork = (pod: Pod): boolean =>
  (runsToCompletion(pod) || isMarkedUnsafe(pod)) &&
  !pod.metadata.deletionTimestamp &&
  !isStuck(pod);

/** See `Workloads.awaitWork`. Pods that start meanwhile are not waited for, or a busy pool could never roll. */
export async function awaitWork(context: DrainContext, pool: string | undefined): Promise<void> {
  const label = pool ?? 'workloads';
  const tracker = context.newTracker();
  let working: Pod[] | undefined;
  const names = () => listed(working?.map(nameOf) ?? []);
  const done = await context.until(label, {
    async look() {
      const nodes = pool ? await context.nodesOf(pool) : undefined;
      await tracker.look();
      const exposed = nodes && new Set<unknown>(nodes.map(({ metadata }) => metadata.name));
      const known = working && new Set(working.map(({ metadata }) => metadata.uid));
      working = tracker.pods
        .filter((pod) => mustLeave(pod) && isAtWork(pod))
        .filter(({ spec: { nodeName } }) => exposed?.has(nodeName) ?? nodeName)
        .filter(({ metadata }) => known?.has(metadata.uid) ?? true);
      return working.length === 0;
    },
    progress: () => `the change waits for ${names()} to finish`,
  });
  if (done || context.policy.interrupts) return;
  throw new Failure(
    'drain-blocked',
    `The change to ${pool ? `pool ${pool}` : 'the cluster'} was not begun, as these are still at work or marked as not safe to evict after ${duration(context.timeOutMs)}: ${names()}. Run again once they have finished, or set allow: interrupted-work, which goes on after the time-out.`,
  );
}
