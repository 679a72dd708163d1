import { textAt, type JsonObject } from '../../shared/model/value.js';
import { Refusal, resourceIn, type ParsedRequest, type SimResponse } from '../http.js';
import type { Cluster } from './cluster.js';
import { drainFailure, emptyForDelete, perform } from './node-work.js';
import { PoolChange } from './pool-change.js';
import { readBy, shownTo } from './pool-fields.js';
import type { Pool } from './pool.js';
import { isStopped, nodesOf } from './properties.js';
import { busy, checkConditions, notAllowed } from './refusals.js';

export function poolResource(cluster: Cluster, pool: Pool, overrides?: JsonObject): JsonObject {
  return {
    id: cluster.poolId(pool.name),
    name: pool.name,
    type: 'Microsoft.ContainerService/managedClusters/agentPools',
    properties: { ...pool.view(cluster.behaviour), ...overrides },
  };
}

export function requirePool(cluster: Cluster, name: string): Pool {
  const pool = cluster.members.get(name);
  if (pool) return pool;
  throw new Refusal(404, {
    code: 'NotFound',
    message: `Could not find the agentpool: ${name} in subscription: ${cluster.subscriptionId}, resourceGroup: ${cluster.resourceGroup}, resourceName: ${cluster.name}.`,
    subcode: 'GetAgentPool_NotFound',
  });
}

/** Refuses while the cluster is stopped, or it or one of these pools is busy. */
export function checkAvailable(cluster: Cluster, ...pools: (Pool | undefined)[]): void {
  if (cluster.operation) throw busy(cluster.operation.kind, `the managed cluster ${cluster.name}`);
  if (isStopped(cluster.properties)) {
    throw notAllowed(`Managed cluster ${cluster.name} is stopped. Start it first.`);
  }
  const working = pools.find((pool) => pool?.operation);
  if (working?.operation) throw busy(working.operation.kind, `the agent pool ${working.name}`);
}

export const noSystemPool = () => notAllowed('There has to be at least one system agent pool.');

/** An Automatic cluster has System pools that it does not list. */
export const needsSystemPool = (cluster: Cluster) =>
  textAt(cluster.envelope, 'sku.name') !== 'Automatic';

function checkNotLastSystemPool(cluster: Cluster, pool: Pool): void {
  const serves = (it: Pool) => it.properties.mode === 'System' && !it.deleteStarted;
  const another = [...cluster.members.values()].some((it) => it !== pool && serves(it));
  if (serves(pool) && !another && needsSystemPool(cluster)) throw noSystemPool();
}

export function putPool(cluster: Cluster, name: string, request: ParsedRequest): SimResponse {
  const existing = cluster.members.get(name);
  checkConditions(request, existing);
  checkAvailable(cluster, existing);
  const all = [...cluster.members.values()].map((it) => it.properties);
  const sent = readBy(request, resourceIn(request).properties, existing?.properties, all);
  const change = new PoolChange(cluster, name, sent);
  if (existing && change.after.mode !== 'System') checkNotLastSystemPool(cluster, existing);
  const status = existing ? 200 : 201;
  if (request.dryRun)
    return { status, body: shownTo(request, poolResource(cluster, change.pool, change.after)) };

  const nodes = nodesOf(change.after);
  const progress = (share: number) =>
    existing || nodes === 0 || share < 0.1
      ? undefined
      : `CreatingAgentPool: ${Math.round(share * share * nodes)}/${nodes} nodes completed`;
  const operation = cluster.write(() => {
    change.accept(cluster);
    const { operations } = cluster.service.simulator;
    const durationMs = operations.durationOf(change.resumes ? 'upgrade' : change.kind);
    const work = { kind: change.kind, durationMs, error: change.error, progress };
    return cluster.begin(change.pool, work, (ended) => change.finish(ended));
  });
  change.carryOut(cluster, operation);
  const body = shownTo(request, poolResource(cluster, change.pool));
  return { status, headers: operation.headers(request), body, operation };
}

export function deletePool(cluster: Cluster, name: string, request: ParsedRequest): SimResponse {
  const pool = cluster.members.get(name);
  if (!pool) return { status: 204 };
  const { deleteOfBusyPool, deleteDrains } = cluster.behaviour;
  checkConditions(request, pool);
  checkAvailable(cluster, pool.deleteStarted || deleteOfBusyPool === 'preempts' ? undefined : pool);
  checkNotLastSystemPool(cluster, pool);
  const before = pool.properties;
  const failure = cluster.service.reviewWrite({ cluster, name, before, after: undefined });
  const skipsBudgets = request.query.get('ignore-pod-disruption-budget')?.toLowerCase() === 'true';
  const blocked = pool.drainBlocked && deleteDrains === 'yes' && !skipsBudgets;
  const message = `Agent pool ${name} could not be deleted.`;
  const error =
    failure ?? (blocked ? drainFailure('DeleteVMSSAgentPoolFailed', message) : undefined);

  pool.operation?.cancel({
    code: 'AKSOperationPreemptedByDelete',
    message: 'This operation has been preempted by a delete.',
  });
  const operation = cluster.write(() => {
    pool.deleteStarted = true;
    pool.enter('Deleting');
    return cluster.begin(pool, { kind: 'delete', error }, ({ status, error: cause }) => {
      if (status === 'Succeeded') cluster.members.delete(name);
      else pool.enter(status);
      if (status === 'Failed' && cause) pool.properties.status = { provisioningError: cause };
    });
  });
  if (deleteDrains === 'yes' && !error)
    perform(cluster, operation, emptyForDelete(cluster, pool, skipsBudgets));
  return { status: 202, headers: operation.headers(request, { location: true }), operation };
}

/** Aborts the operation of the pool, or else of the cluster. */
export function abort(cluster: Cluster, request: ParsedRequest, name?: string): SimResponse {
  const pool = name === undefined ? undefined : requirePool(cluster, name);
  const running = (pool ?? cluster).operation;
  if (!running) {
    const message = `${pool ? `Agent pool ${name}` : 'The cluster'} has no running operation to abort.`;
    throw new Refusal(409, { code: 'OperationNotAllowed', message });
  }
  running.fate = 'never';
  running.aborted = true;
  const operation = cluster.service.simulator.operations.start({
    kind: 'abort',
    resourceId: running.resourceId,
    subscriptionId: cluster.subscriptionId,
    location: cluster.location,
    onEnd: () => running.cancel({ code: 'OperationCanceled', message: 'It was aborted.' }),
  });
  const headers = operation.headers(request, { location: true });
  return { status: 202, headers, body: pool && poolResource(cluster, pool), operation };
}
