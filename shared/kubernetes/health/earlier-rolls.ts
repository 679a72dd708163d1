// Waiting for what an earlier run left short, or did not see to its end.
import { Failure } from '../../findings/finding.js';
import { listed } from '../../model/words.js';
import type { Node } from '../api/objects.js';
import { listNodes } from '../api/queries.js';
import type { DrainContext } from './context.js';
import { countsOn, dropMetCounts, expectNoted } from './ready-counts.js';
import { RollBudgets } from './roll-budgets.js';
import { listHoldingBudgets, RollCounts, rollsHeldBy } from './roll-counts.js';
import { soak } from './soak.js';
import { watchWorkloads } from './watch.js';

/** See `Workloads.awaitRecovery`. */
export async function awaitRecovery(
  context: DrainContext,
  pool: string | undefined,
): Promise<void> {
  if (!context.policy.watches) return;
  const label = pool ?? 'workloads';
  let nodes: Node[] = [];
  await context.persist(label, async () => (nodes = await listNodes(context.client)));
  const marked = nodes.filter((node) => context.poolOf(node) !== pool && countsOn(node).length > 0);
  if (marked.length === 0) return;
  const tracker = context.newTracker();
  const trouble = await soak(context, label, tracker, expectNoted(tracker, marked));
  if (!trouble) return dropMetCounts(context);
  const pools = listed([...new Set(marked.flatMap((node) => context.poolOf(node) ?? []))]);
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
