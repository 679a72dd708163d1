import { CloudError } from '../../cloud/cloud-error.js';
import type { ClusterApi } from '../../cloud/cluster-api.js';
import type { LivePool } from '../../model/live.js';
import { textAt, valueAt } from '../../model/value.js';
import type { AksConnection } from './api.js';

/** The calls on single machines of a pool, with which it is replaced in batches. */
export function machineCalls({
  arm,
  poolUrl,
  start,
}: AksConnection): Pick<ClusterApi, 'listMachines' | 'deleteMachines'> {
  return {
    async listMachines(pool) {
      const machines = await arm.list(poolUrl(pool, '/machines'), `list the machines of ${pool}`);
      return machines.map((machine) => ({
        name: textAt(machine, 'name') ?? '',
        zone: [machine.zones].flat().find((zone) => typeof zone === 'string') ?? '',
      }));
    },
    deleteMachines: (pool, names) =>
      start({
        method: 'POST',
        url: poolUrl(pool, '/deleteMachines'),
        doing: `delete machines of ${pool}`,
        body: { machineNames: [...names] },
      }),
  };
}

/**
 * A failed pool reports the count that was asked for, so its machines are counted. One that was never
 * built is not listed, or has no address. Without the right to list them, the count stands.
 */
export async function withMachines(
  pool: LivePool,
  { arm, poolUrl }: AksConnection,
): Promise<LivePool> {
  const { name, state, nodes } = pool;
  if (state !== 'failed' || nodes === 0) return pool;
  try {
    const listed = await arm.list(poolUrl(name, '/machines'), `list the machines of ${name}`);
    const built = listed.filter((machine) => {
      const addresses = valueAt(machine, 'properties.network.ipAddresses');
      return !Array.isArray(addresses) || addresses.length > 0;
    });
    return { ...pool, machines: Math.min(nodes, built.length) };
  } catch (cause) {
    if (cause instanceof CloudError) return pool;
    throw cause;
  }
}
