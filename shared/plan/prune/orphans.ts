import { describePlace, error, warning, type Finding } from '../../findings/finding.js';
import type { PoolDecision } from '../../model/decision.js';
import type { LivePool } from '../../model/live.js';
import { sameText } from '../../model/value.js';
import { isInReplacement } from '../../pools/lineage.js';
import { HELD, isHeld, LEAVING, thawed } from '../../pools/tags.js';
import { untouched, type PlanInput } from '../decision.js';
import { forecast } from '../forecast.js';
import { withHealthGates } from '../health-gates.js';
import type { StagedJob } from '../job.js';
import {
  deletionLimitReasons,
  incompleteListReasons,
  lacksEssential,
  pruneRefusal,
  unreadySuccessors,
} from './guards.js';
import { identityOf } from './identity.js';
import { nextForOrphan } from './orphan-steps.js';
import { orphanNames, orphansOf, type PruneInput, type Undeclared } from './undeclared.js';

/** `list` plans the deletions; `delete` also fails when a guard refuses them. */
export type Pruning = 'no' | 'list' | 'delete';

/** Decides the fate of the undeclared pools. */
export function planUndeclared(
  pruning: PruneInput,
  prune: Pruning,
  findings: Finding[],
): { decisions: PoolDecision[]; jobs: StagedJob[] } {
  const { causes, complete } = judge(pruning, prune);
  findings.push(
    ...causes.map((cause) => pruneRefusal(prune === 'delete' ? error : warning, pruning, cause)),
  );

  const jobs: StagedJob[] = [];
  function withJob(decision: PoolDecision, entry: Undeclared): PoolDecision {
    const { input } = pruning;
    const { name } = decision;
    const next = withHealthGates((state) => nextForOrphan(entry, pruning, state), name, input);
    // Each deletion starts from what the one before leaves, so none counts on the pool of another.
    const pools = jobs.flatMap(({ timeline }) => timeline).at(-1)?.poolsAfter ?? pruning.pools;
    const { steps, timeline, deferred } = forecast(next, name, pools, input);
    const target = { ...decision, steps, timeline, deferred };
    jobs.push({ target, timeline, stage: 'deletion', watchesCluster: true, next });
    return target;
  }

  const decisions = pruning.undeclared.map((entry): PoolDecision => {
    const { pool, kept } = entry;
    const stays: PoolDecision = {
      ...untouched(pool),
      action: 'keep',
      reason: kept,
      ...(!kept && { orphan: true }),
    };
    if (kept || prune === 'no') findings.push(...leftHeld(entry, pruning.pools));
    if (kept) return stays;
    if (prune === 'no')
      return {
        ...stays,
        reason: `${whyOrphan(pool, pruning.input)}; prune-orphan-pools deletes it`,
      };
    // Against an incomplete list, a pool is not even known to be an orphan.
    if (causes[0])
      return { ...stays, action: complete ? 'delete' : 'keep', blocked: true, reason: causes[0] };
    return withJob(
      {
        ...stays,
        action: 'delete',
        finalProperties: undefined,
        nodes: { ...stays.nodes, to: 0 },
        reason: whyOrphan(pool, pruning.input),
        identity: identityOf(pool, pruning.input.rules),
      },
      entry,
    );
  });
  return { decisions, jobs };
}

/** No run writes to a pool that it only keeps, so nothing would undo a prune of it that was cut off. */
function leftHeld({ pool, kept }: Undeclared, pools: readonly LivePool[]): Finding[] {
  if (!isHeld(pool) || isInReplacement(pool, pools)) return [];
  const { enableAutoScaling, minCount, maxCount } = thawed(pool.properties);
  const scaling = enableAutoScaling
    ? ` let it autoscale from ${Number(minCount)} to ${Number(maxCount)} nodes,`
    : '';
  const message = `Pool ${pool.name} ${kept ? 'is kept' : 'stays'}, but a prune of it has begun, and its nodes may be cordoned. Unless that prune is still running, ${kept ? '' : 'prune again, or '}declare the pool and deploy. Or uncordon it by hand,${scaling} and remove its tags ${HELD} and ${LEAVING}.`;
  return [warning('pool-held', message)];
}

/** What stands in the way of pruning. With no orphan there is nothing to refuse. */
function judge(pruning: PruneInput, prune: Pruning): { causes: string[]; complete: boolean } {
  const { input, desiredPools, pools } = pruning;
  const orphans = orphansOf(pruning);
  if (prune === 'no' || orphans.length === 0) return { causes: [], complete: true };
  const doubted = incompleteListReasons(input);
  const incomplete =
    doubted.length > 0 ? doubted : lacksEssential(orphanNames(pruning), pools, input);
  const complete = incomplete.length === 0;
  return {
    causes: [
      ...incomplete,
      ...unreadySuccessors(desiredPools, pools, orphans),
      ...(complete ? deletionLimitReasons(orphans, input) : []),
    ],
    complete,
  };
}

/** A pool that the template has behind a false condition is easily pruned by a mistyped parameter. */
function whyOrphan({ name }: LivePool, { declared }: PlanInput): string {
  const off = declared.dormant.find((pool) => pool.why === 'pool-off' && sameText(pool.name, name));
  if (!off) return 'no template declares it';
  return `it is declared at ${describePlace(off.place)}, but its condition is false${off.because ? `, because ${off.because}` : ''}`;
}
