import type { ArmClient } from '../../../azure/arm-client.js';
import type { ProviderContext } from '../../../cloud/provider.js';
import type { Workloads } from '../../../cloud/workloads.js';
import { Cordons } from '../../../kubernetes/drain/cordon.js';
import { Drain } from '../../../kubernetes/drain/drain.js';
import { bringBack } from '../../../kubernetes/drain/put-back.js';
import type { Right } from '../../../kubernetes/api/queries.js';
import { dropMetCounts } from '../../../kubernetes/health/ready-counts.js';
import { Scene } from '../../../kubernetes/health/context.js';
import { awaitNodes, awaitRecovery, watchWorkloads } from '../../../kubernetes/health/watch.js';
import type { LiveCluster } from '../../../model/live.js';
import { connect } from './access.js';
import { POOL_LABEL, survey } from './rehearse.js';

/**
 * Throws a `Failure` unless the API server answers and allows all that the purpose needs, so that
 * a drain does not find out midway.
 */
export async function openWorkloads(
  clusterPath: string,
  live: LiveCluster,
  arm: ArmClient,
  context: ProviderContext,
  purpose: 'survey' | 'drain',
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
  const client = await connect({ clusterPath, cluster: live.resource, arm, context }, rights);
  const scene = new Scene(client, context, POOL_LABEL);
  const cordons = new Cordons(scene);
  return {
    survey: (rehearsal) => survey(client, rehearsal, context.settings),
    awaitReady: (pool, nodes) => awaitNodes(scene, pool, nodes),
    async drain(pool, names, warn = ({ message }) => context.log(message)) {
      await new Drain(scene, cordons, { pool, names, warn }).run();
      await dropMetCounts(scene);
    },
    async putBack(pool) {
      await cordons.lift(pool);
      if (scene.careful) await bringBack(scene, cordons, pool);
      await dropMetCounts(scene);
    },
    async uncordon(pool) {
      await cordons.lift(pool);
      await dropMetCounts(scene);
    },
    awaitRecovery: (pool) => awaitRecovery(scene, pool),
    watch: (pool, expect = 'as-now') => watchWorkloads(scene, pool, expect),
  };
}
