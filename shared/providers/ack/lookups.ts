import { Failure } from '../../findings/finding.js';
import type { LivePool } from '../../model/live.js';
import { textAt, type JsonObject } from '../../model/value.js';
import type { AlibabaClient } from './client.js';
import { taskError } from './errors.js';
import { poolId } from './wire.js';

export function clusterById(client: AlibabaClient, id: string): Promise<JsonObject | undefined> {
  return client.find({
    action: 'DescribeClusterDetail',
    doing: `read cluster ${id}`,
    path: ['clusters', id],
  });
}

/** The id of the region's cluster with exactly this name. An id stands for itself. */
export async function findClusterId(
  client: AlibabaClient,
  name: string,
): Promise<string | undefined> {
  if (/^c[\da-z]{32}$/.test(name)) return name;
  const alike = await client.list(
    {
      action: 'DescribeClustersForRegion',
      doing: `look for cluster ${name}`,
      path: ['regions', client.region, 'clusters'],
      query: { name },
    },
    'clusters',
    ['page_number', 'page_size'],
  );
  const ids = alike
    .filter((cluster) => cluster.name === name && cluster.state !== 'deleted')
    .map((cluster) => textAt(cluster, 'cluster_id'));
  if (ids.length <= 1) return ids[0];
  throw new Failure(
    'ack-name-ambiguous',
    `${ids.length} clusters in ${client.region} are named ${name} (${ids.join(', ')}), and a template cannot tell them apart. Rename all but one.`,
  );
}

export interface Stack {
  id: string;
  /** Physical ids by logical id. */
  resources: ReadonlyMap<string, string>;
}

/** The region's ROS stack with exactly this name. */
export async function findStack(client: AlibabaClient, name: string): Promise<Stack | undefined> {
  const doing = `read stack ${name}`;
  const RegionId = client.region;
  const alike = await client.list(
    { action: 'ListStacks', doing, query: { RegionId, 'StackName.1': name } },
    'Stacks',
    ['PageNumber', 'PageSize'],
  );
  const stack = alike.find((it) => it.StackName === name && it.Status !== 'DELETE_COMPLETE');
  const id = textAt(stack, 'StackId');
  if (!id) return undefined;
  const resources = await client.list(
    { action: 'ListStackResources', doing, query: { RegionId, StackId: id } },
    'Resources',
  );
  const pairs = resources.flatMap((resource): [string, string][] => {
    const logical = textAt(resource, 'LogicalResourceId');
    const physical = textAt(resource, 'PhysicalResourceId');
    return logical && physical ? [[logical, physical]] : [];
  });
  return { id, resources: new Map(pairs) };
}

/** How many of a pool's nodes are prepaid. Each keeps the billing that it was bought with. */
export async function countPrepaidNodes(
  client: AlibabaClient,
  clusterId: string,
  pool: LivePool,
): Promise<number> {
  const nodes = await client.list(
    {
      action: 'DescribeClusterNodes',
      doing: `list the nodes of pool ${pool.name}`,
      path: ['clusters', clusterId, 'nodes'],
      query: { nodepool_id: poolId(pool) },
    },
    'nodes',
    ['pageNumber', 'pageSize'],
  );
  return nodes.filter((node) => node.instance_charge_type === 'PrePaid').length;
}

/** The state of a task that is still running. Undefined once it has succeeded, or is not found. */
export async function runningState(
  client: AlibabaClient,
  id: string | undefined,
  doing: string,
): Promise<string | undefined> {
  if (!id) return undefined;
  const task = await client.find({
    action: 'DescribeTaskInfo',
    doing: `follow task ${id}`,
    path: ['tasks', id],
  });
  if (!task || task.state === 'success') return undefined;
  const state = textAt(task, 'state') ?? 'running';
  if (/^(fail|cancel)/.test(state)) throw taskError(doing, id, task);
  return state;
}

/** When the newest task began that may have created a pool. ACK does not document the names of task types. */
export async function lastCreateAt(client: AlibabaClient, clusterId: string): Promise<number> {
  const tasks = await client.list(
    {
      action: 'DescribeClusterTasks',
      doing: 'list the tasks of the cluster',
      path: ['clusters', clusterId, 'tasks'],
    },
    'tasks',
    ['page_number', 'page_size'],
  );
  return tasks
    .filter(
      (task) => !/update|modify|delete|remove|upgrade|addon/i.test(textAt(task, 'task_type') ?? ''),
    )
    .map((task) => Date.parse(textAt(task, 'created') ?? ''))
    .reduce((latest, began) => Math.max(latest, Number.isNaN(began) ? Infinity : began), -Infinity);
}
