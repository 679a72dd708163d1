import { CloudError } from '../cloud/cloud-error.js';
import type { ClusterApi, Operation } from '../cloud/cluster-api.js';
import type { LivePool } from '../model/live.js';

/** Another delete can cancel ours and still remove the pool, so the pool has the last word on a failure. */
export async function startDelete(api: ClusterApi, pool: LivePool): Promise<Operation> {
  const operation = await api.deletePool(pool);
  return {
    poll: () =>
      operation.poll().catch(async (cause: unknown) => {
        if (!(cause instanceof CloudError) || cause.finding.code !== 'operation-failed')
          throw cause;
        const left = await api.readPool(pool.name);
        if (left && left.state !== 'deleting') throw cause;
        return { done: !left, status: left?.status };
      }),
  };
}
