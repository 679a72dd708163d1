import { valueAt } from '../../shared/model/value.js';
import { Refusal, type ParsedRequest, type SimResponse } from '../http.js';
import type { Cluster } from './cluster.js';
import { checkAvailable, requirePool } from './pool-writes.js';
import { notAllowed } from './refusals.js';
import type { Machine } from './scale-set.js';

/** The pool's machines, with those that are still being created or drained. */
export function machinesOf(cluster: Cluster, name: string): Machine[] {
  const pool = cluster.poolNames().includes(name) && cluster.members.get(name);
  return pool ? [...pool.scaleSet.machines] : [];
}

export function listMachines(cluster: Cluster, name: string, request: ParsedRequest): SimResponse {
  requirePool(cluster, name);
  const hides = cluster.behaviour.unbuiltMachines === 'unlisted';
  const shown = machinesOf(cluster, name).filter(({ state }) => !hides || state !== 'creating');
  const machines = shown.map((machine) => ({
    id: `${cluster.poolId(name)}/machines/${machine.name}`,
    name: machine.name,
    type: 'Microsoft.ContainerService/managedClusters/agentPools/machines',
    ...(machine.zone && { zones: [machine.zone] }),
    properties: {
      network: {
        ipAddresses: machine.state === 'creating' ? [] : [{ family: 'IPv4', ip: '10.224.0.4' }],
      },
    },
  }));
  return cluster.service.simulator.page(request, machines);
}

/** It takes no ETag, and neither cordons nor drains. Names that match nothing are passed over, unless all do. */
export function deleteMachines(
  cluster: Cluster,
  name: string,
  request: ParsedRequest,
): SimResponse {
  const pool = requirePool(cluster, name);
  checkAvailable(cluster, pool);
  if (pool.deleteStarted) throw notAllowed(`Deletion was issued on ${name}.`);
  const asked = [valueAt(request.body, 'machineNames')].flat();
  const machines = machinesOf(cluster, name);
  const going = machines.filter((machine) => asked.includes(machine.name));
  if (going.length === 0) {
    const message = `Cannot find any valid machines to delete. The valid names are ${machines.map((it) => it.name).join(', ')}.`;
    throw new Refusal(400, { code: 'InvalidParameter', message });
  }
  const operation = cluster.write(() => {
    pool.scaleSet.remove(going);
    pool.store({
      ...pool.properties,
      count: pool.scaleSet.counted.length,
      provisioningState: 'DeletingMachines',
    });
    return cluster.begin(pool, { kind: 'scale' }, ({ status }) => pool.enter(status));
  });
  return { status: 202, headers: operation.headers(request, { location: true }), operation };
}
