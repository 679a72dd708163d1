import { defaultAckBehaviour, type AckBehaviour } from './behaviour.js';
import { AckCluster, type Work } from './cluster.js';
import { AckRefusal, type AckRequest, type AckResponse } from './messages.js';
import type { PoolBody } from './pool-body.js';
import { SignatureVerifier, type AccessKey } from './signature.js';

export interface AckOptions {
  clock?: { now(): number };
  /** How long each task takes. */
  taskMs?: number;
  behaviour?: Partial<AckBehaviour>;
}

export interface AckFault {
  action: string;
  fault: keyof typeof refusals | 'drop-before' | 'drop-after' | 'error-after' | 'fails-late';
  /** Once by default. */
  times?: number;
}

const refusals = {
  throttled: new AckRefusal(400, 'Throttling.User', 'Too many requests.'),
  unavailable: new AckRefusal(503, 'ServiceUnavailable', 'Try again later.'),
  forbidden: new AckRefusal(403, 'Forbidden.RAM', 'The RAM policy does not allow this.'),
};

interface Task extends Work {
  id: string;
  cluster: AckCluster;
  type: string;
  beganAt: number;
  endsAt: number;
  state: string;
  error?: { code: string; message: string };
}

interface Stack {
  name: string;
  /** Physical ids by logical id. */
  resources: Record<string, string>;
}

/**
 * ACK's node pool API, and the two reads of ROS that go with it. It has no timers: tasks end at
 * the first request after their time is up.
 */
export class AckSimulator {
  readonly clock: { now(): number };
  readonly behaviour: AckBehaviour;
  key: AccessKey = { id: 'STS.simulated', secret: 'simulated-secret', securityToken: 'sts-token' };
  readonly clusters: AckCluster[] = [];
  readonly stacks: Stack[] = [];
  readonly faults: AckFault[] = [];
  /** A policy takes the tags with such keys out of every write. */
  dropsTags?: RegExp;
  /** Every request with a good signature. */
  readonly requests: { action: string; method: string; query: object; body: PoolBody }[] = [];
  private readonly taskMs: number;
  private readonly tasks: Task[] = [];
  private readonly verifier = new SignatureVerifier();
  private ids = 0;

  constructor({ clock = Date, taskMs = 200, behaviour }: AckOptions = {}) {
    this.clock = clock;
    this.taskMs = taskMs;
    this.behaviour = { ...defaultAckBehaviour, ...behaviour };
  }

  get writes() {
    return this.requests.filter(({ action }) => /^(Create|Modify|Delete)/.test(action));
  }

  newId(prefix: string): string {
    return prefix + (++this.ids).toString(16).padStart(32, '0');
  }

  addCluster(name: string, region = 'cn-hangzhou'): AckCluster {
    const cluster = new AckCluster(name, region, this);
    this.clusters.push(cluster);
    return cluster;
  }

  handle(request: AckRequest): AckResponse {
    this.endDueTasks();
    const requestId = this.newId('r');
    try {
      this.verifier.verify(request, this.key);
      const action = request.headers['x-acs-action'] ?? '';
      const body = JSON.parse(request.text || '{}') as PoolBody;
      const query = Object.fromEntries(request.url.searchParams);
      this.requests.push({ action, method: request.method, query, body });
      const group = body.scaling_group;
      if (group?.tags) group.tags = group.tags.filter(({ key }) => !this.dropsTags?.test(key));

      const fault = this.takeFault(action);
      if (fault === 'drop-before') return 'dropped';
      if (fault && fault in refusals) throw refusals[fault as keyof typeof refusals];
      const answer = this.route(action, request, query, body);
      if (fault === 'drop-after') return 'dropped';
      if (fault === 'error-after') throw refusals.unavailable;
      const task = this.tasks.at(-1);
      if (fault === 'fails-late' && task) {
        task.error = { code: 'OperationDenied.NoStock', message: 'The zone is sold out.' };
      }
      return { status: 200, body: { ...answer, request_id: requestId } };
    } catch (cause) {
      if (!(cause instanceof AckRefusal)) throw cause;
      return {
        status: cause.status,
        body: { code: cause.code, message: cause.message, requestId },
      };
    }
  }

  private takeFault(action: string): AckFault['fault'] | undefined {
    const found = this.faults.find((fault) => fault.action === action && fault.times !== 0);
    if (found) found.times = (found.times ?? 1) - 1;
    return found?.fault;
  }

  private route(
    action: string,
    { method, url }: AckRequest,
    query: Record<string, string>,
    body: PoolBody,
  ): object {
    // Every second segment is an id.
    const [, , id, , poolId] = url.pathname.split('/');
    const shape = url.pathname.replace(/(\/[^/]+)\/[^/]+/g, '$1/*');
    const cluster = () => this.clusters.find((it) => it.id === id) ?? this.missing('Cluster');
    const pool = (wanted = poolId) =>
      cluster().pools.find((it) => it.id === wanted) ?? this.missing('NodePool');

    switch (`${action} ${method} ${shape}`) {
      case 'DescribeClustersForRegion GET /regions/*/clusters': {
        const all = this.clusters
          .filter(({ region, name }) => region === id && name.includes(query.name ?? ''))
          .map((it) => it.describe());
        const clusters = page(all, query.page_number, query.page_size);
        return { clusters, page_info: { total_count: all.length } };
      }
      case 'DescribeClusterDetail GET /clusters/*':
        return cluster().describe();
      case 'DescribeClusterNodePools GET /clusters/*/nodepools': {
        const listed = cluster().pools.filter(({ listedFrom }) => listedFrom <= this.clock.now());
        return { nodepools: listed.map((it) => it.describe(this.behaviour)) };
      }
      case 'DescribeClusterNodePoolDetail GET /clusters/*/nodepools/*':
        return pool().describe(this.behaviour);
      case 'DescribeClusterNodes GET /clusters/*/nodes': {
        const all = pool(query.nodepool_id).nodes.map((type) => ({ instance_charge_type: type }));
        const nodes = page(all, query.pageNumber, query.pageSize);
        return { nodes, page: { total_count: all.length } };
      }
      case 'CreateClusterNodePool POST /clusters/*/nodepools':
        return this.start(cluster(), 'nodepool_create', cluster().create(body));
      case 'ModifyClusterNodePool PUT /clusters/*/nodepools/*':
        return this.start(cluster(), 'nodepool_update', cluster().modify(pool(), body));
      case 'DeleteClusterNodepool DELETE /clusters/*/nodepools/*':
        return this.start(
          cluster(),
          'nodepool_delete',
          cluster().delete(pool(), query.force === 'true'),
        );
      case 'DescribeClusterTasks GET /clusters/*/tasks': {
        const all = this.tasks
          .filter((task) => task.cluster === cluster())
          .map(({ id: task_id, type: task_type, state, beganAt }) => {
            return { task_id, task_type, state, created: new Date(beganAt).toISOString() };
          });
        const tasks = page(all, query.page_number, query.page_size);
        return { tasks, page_info: { total_count: all.length } };
      }
      case 'DescribeTaskInfo GET /tasks/*': {
        const { state, error } = this.tasks.find((it) => it.id === id) ?? this.missing('Task');
        return { task_id: id, state, error: state === 'running' ? undefined : error };
      }
      case 'ListStacks POST /': {
        const all = this.stacks
          .filter(({ name }) => name.includes(query['StackName.1'] ?? ''))
          .map(({ name }) => ({ StackName: name, StackId: `id-${name}` }));
        return { Stacks: page(all, query.PageNumber, query.PageSize), TotalCount: all.length };
      }
      case 'ListStackResources POST /': {
        const stack = this.stacks.find(({ name }) => `id-${name}` === query.StackId);
        const Resources = Object.entries((stack ?? this.missing('Stack')).resources).map(
          ([LogicalResourceId, PhysicalResourceId]) => ({ LogicalResourceId, PhysicalResourceId }),
        );
        return { Resources };
      }
      default:
        throw new AckRefusal(404, 'InvalidAction.NotFound', `No ${action} at ${method} ${shape}.`);
    }
  }

  private missing(what: string): never {
    throw new AckRefusal(this.behaviour.notFoundStatus, `Error${what}NotFound`, `No such ${what}.`);
  }

  private start(cluster: AckCluster, type: string, work: Work): object {
    const beganAt = this.clock.now();
    const id = this.newId('T-');
    this.tasks.push({
      ...work,
      id,
      cluster,
      type,
      beganAt,
      endsAt: beganAt + this.taskMs,
      state: 'running',
    });
    return { nodepool_id: work.pool.id, task_id: id };
  }

  private endDueTasks(): void {
    for (const task of this.tasks) {
      if (task.state !== 'running' || task.endsAt > this.clock.now()) continue;
      task.state = task.error ? this.behaviour.failedTask : 'success';
      task.pool.state = 'active';
      if (!task.error) task.finish();
    }
  }
}

function page<Item>(items: Item[], number = '1', size = '10'): Item[] {
  return items.slice((Number(number) - 1) * Number(size), Number(number) * Number(size));
}
