import type { ArmClient } from '../../../azure/arm-client.js';
import type { Purpose } from '../../../cloud/cluster-api.js';
import type { ProviderContext } from '../../../cloud/provider.js';
import type { Workloads } from '../../../cloud/workloads.js';
import type { Right } from '../../../kubernetes/api/queries.js';
import { Cordons } from '../../../kubernetes/drain/cordon.js';
import { Drain } from '../../../kubernetes/drain/drain.js';
import { bringBack, hasStrays } from '../../../kubernetes/drain/put-back.js';
import { DrainContext } from '../../../kubernetes/health/context.js';
import { awaitRecovery, awaitUnseenRolls } from '../../../kubernetes/health/earlier-rolls.js';
import { harmOfRoll } from '../../../kubernetes/health/harm.js';
import { dropMetCounts } from '../../../kubernetes/health/ready-counts.js';
import { awaitNodes, watchWorkloads } from '../../../kubernetes/health/watch.js';
import { awaitWork } from '../../../kubernetes/health/work.js';
import type { ClusterAddress } from '../../../model/declared.js';
import type { LiveCluster } from '../../../model/live.js';
import type { WorkloadPolicy } from '../../../model/policy.js';
import { wasAborted } from '../../../pools/predicates.js';
import { clusterPathOf } from '../paths.js';
import { readSizes } from '../preflight/sizes.js';
import { connect } from './access.js';
import { POOL_LABEL, taintsOf } from './pools.js';
import { rehearse } from './rehearse.js';
import { buildOf, isTurned, onlyFailedToGrow } from './rolls.js';

/**
 * Throws a `Failure` unless the API server answers and allows all that the purpose needs, so that
 * a drain does not find out midway.
 */
export async function openWorkloads(
  address: ClusterAddress,
  live: LiveCluster,
  arm: ArmClient,
  context: ProviderContext & { policy: WorkloadPolicy },
  purpose: Purpose,
): Promise<Workloads> {
  const { ignorePodDisruptionBudgets } = context.settings;
  const rights: Right[] = [
    ['list', 'nodes'],
    ['list', 'pods'],
  ];
  if (purpose === 'drain') {
    rights.push(['get', 'nodes'], ['patch', 'nodes']);
    rights.push(ignorePodDisruptionBudgets ? ['delete', 'pods'] : ['create', 'pods/eviction']);
  }
  const log = purpose === 'glance' ? () => undefined : context.log;
  const client = await connect(
    {
      clusterPath: clusterPathOf(address),
      cluster: live.resource,
      arm,
      context: { ...context, log },
    },
    rights,
  );
  const drains = new DrainContext(client, context, POOL_LABEL, buildOf);
  const cordons = new Cordons(drains);
  return {
    rehearse: (rehearsal) =>
      rehearse(
        drains.lister,
        rehearsal,
        context.policy,
        ignorePodDisruptionBudgets,
        context.clock.now(),
        () => readSizes(arm, address, live).catch(() => undefined),
      ),
    awaitReady: (pool, nodes, check) => awaitNodes(drains, pool, nodes, check),
    async drain(order) {
      const taints = order.taints && taintsOf({ properties: { nodeTaints: [...order.taints] } });
      await new Drain(drains, cordons, { ...order, taints }).run();
      await dropMetCounts(drains, { drained: order.pool });
    },
    async putBack(pool) {
      await cordons.lift(pool);
      if (drains.policy.watches) await bringBack(drains, cordons, pool);
      await dropMetCounts(drains);
    },
    hasStrays: (pool) => hasStrays(drains, pool),
    async uncordon(pool) {
      await cordons.lift(pool);
      await dropMetCounts(drains, { heldMs: drains.soakMs });
    },
    awaitRecovery: (pool) => awaitRecovery(drains, pool),
    awaitUnseenRolls: (except) => awaitUnseenRolls(drains, except),
    awaitWork: (pool) => awaitWork(drains, pool),
    watch: (pool, expect = 'as-now') => watchWorkloads(drains, pool, expect),
    versionsOf: async (pool) =>
      (await drains.nodesOf(pool)).map(
        ({ status }) => status.nodeInfo?.kubeletVersion?.replace(/^v/, '') ?? '',
      ),
    harmOfRoll: async (pool, turns, temporary) => {
      const nodes = await drains.nodesOf(pool.name);
      return onlyFailedToGrow(pool, nodes) || isTurned(nodes, turns)
        ? undefined
        : harmOfRoll(drains, pool.name, wasAborted(pool), temporary);
    },
  };
}
