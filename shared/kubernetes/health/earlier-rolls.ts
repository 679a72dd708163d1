// Waiting for what an earlier run left short, or did not see to its end.
import { Failure } from '../../findings/finding.js';
import { listed } from '../../model/words.js';
import type { Node } from '../api/objects.js';
import { listNodes } from '../api/queries.js';
import type { DrainContext } from './context.js';
import { countsOn, dropMetCounts, expectNoted } from './ready-counts.js';
import { RollBudgets } from './roll-budgets.js';
import { listHoldingBudgets, RollCounts, rollsHeldBy, type Holder } from './roll-counts.js';
import { soak } from './soak.js';
import { isDaemonSet, watchWorkloads } from './watch.js';

/** See `Workloads.awaitRecovery`. */
export async function awaitRecovery(
  context: DrainContext,
  pool: string | undefined,
): Promise<void> {
  if (!context.policy.watches) return;
  const label = pool ?? 'workloads';
  let nodes: Node[] = [];
  let holders: Holder[] = [];
  await context.persist(label, async () => {
    nodes = await listNodes(context.client);
    holders = [...nodes, ...(await listHoldingBudgets(context))];
  });
  const marked = nodes.filter((node) => context.poolOf(node) !== pool && countsOn(node).length > 0);
  // A run that was killed in a roll has noted only the counts from before it.
  const unseen = [...rollsHeldBy(holders)].flatMap((it) => (it && it !== pool ? it : []));
  if (marked.length + unseen.length === 0) return;
  const tracker = context.newTracker();
  const earlier = unseen
    .flatMap((it) => [...new RollCounts(context, it, holders).earlier])
    .filter(([workload]) => !isDaemonSet(workload));
  for (const [workload, count] of earlier) tracker.recall(workload, count);
  const workloads = new Set([...expectNoted(tracker, marked), ...earlier.map(([it]) => it)]);
  const trouble = await soak(context, label, tracker, [...workloads]);
  if (!trouble) return dropMetCounts(context);
  const pools = listed([
    ...new Set([...marked.flatMap((it) => context.poolOf(it) ?? []), ...unseen]),
  ]);
  throw new Failure(
    'workloads-not-ready',
    `The upgrade does not go on, as these have not recovered from an earlier change to ${pools}: ${trouble} Repair them or roll that change back, then run again. workload-checks: off goes on regardless.`,
  );
}

/** See `Workloads.awaitUnseenRolls`. */
export async function awaitUnseenRolls(
  context: DrainContext,
  except: readonly string[],
): Promise<void> {
  // The run has done its work, and has no sign of such a roll yet, so a fault here does not fail it.
  const lists = [listNodes(context.client), listHoldingBudgets(context)];
  const holders = (await Promise.all(lists).catch(() => [])).flat();
  for (const pool of rollsHeldBy(holders)) {
    if (pool && except.includes(pool)) continue;
    const kept = new RollCounts(context, pool, holders);
    if (context.policy.watches) {
      context.log(pool ?? 'cluster', 'no run has seen its last roll end well');
      await (await watchWorkloads(context, pool, 'as-now', kept)).verify();
    }
    if (!pool) await new RollBudgets(context, pool).removeLeftovers();
    await kept.drop();
  }
}
