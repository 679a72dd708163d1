// Workloads in the simulator's Kubernetes, and what a run did to them.
import { FATE } from '../../simulator/kubernetes/fate.js';

const FAULTY = 'faulty';
const ON_SPOT = { key: 'kubernetes.azure.com/scalesetpriority', operator: 'Exists' };

export const isEviction = ({ path }) => path.endsWith('/eviction');

/**
 * Starts Deployment `web`, by default with a pod for each node of the pool. Its pods take any node
 * of the same mode, and with `pinned` only this pool's. `crashOn` is a selector over nodes.
 * Gives a function that reads the workload's record.
 */
export function runWeb(
  { cluster },
  pool,
  { replicas = cluster.pool(pool).count, pinned = false, crashOn = `${FAULTY}=true`, ...rest } = {},
) {
  const nodeSelector = pinned
    ? { agentpool: pool }
    : { 'kubernetes.azure.com/mode': cluster.pool(pool).mode.toLowerCase() };
  const annotations = { [FATE.crashOn]: crashOn };
  cluster.kubernetes.run(pool, replicas, {
    name: 'web',
    annotations,
    spec: { nodeSelector, tolerations: [ON_SPOT] },
    ...rest,
  });
  return () => cluster.kubernetes.record.workload(rest.name ?? 'web');
}

const poolOf = (node) => node.metadata.labels.agentpool;

/** The pools that have a cordoned node. */
export const cordoned = ({ cluster }) => [
  ...new Set(
    cluster.kubernetes
      .list('nodes')
      .filter(({ spec }) => spec.unschedulable)
      .map(poolOf),
  ),
];

/** The pods that were stopped by anything but an eviction of the run's own. */
export const notEvicted = ({ cluster }) =>
  cluster.kubernetes.record.ends.filter(({ cause }) => !['evicted', 'crashed'].includes(cause));

/** How many Ready pods each pool has. */
export function readyPods({ cluster: { kubernetes } }) {
  const counts = {};
  for (const { spec, status } of kubernetes.list('pods')) {
    if (!status.conditions?.some((it) => it.type === 'Ready' && it.status === 'True')) continue;
    const pool = poolOf(kubernetes.get('nodes', spec.nodeName));
    counts[pool] = (counts[pool] ?? 0) + 1;
  }
  return counts;
}

/**
 * From the run's nth drain on, the pods of `runWeb` crash on arrival in any pool but the one that
 * this drain empties. A drain is the evictions between two writes to Azure. Gives the cure.
 */
export function harmFromDrain({ sim, cluster: { kubernetes } }, nth) {
  const label = (nodes, value) => {
    const patch = { metadata: { labels: { [FAULTY]: value } } };
    for (const { metadata } of nodes)
      kubernetes.call('PATCH', `/api/v1/nodes/${metadata.name}`, patch);
  };
  let drains = 0;
  let writes;
  const stop = kubernetes.onRequest((request) => {
    if (!isEviction(request) || writes === sim.writes.length) return;
    writes = sim.writes.length;
    if (++drains !== nth) return;
    const { spec } = kubernetes.get('pods', request.path.split('/').at(-2));
    const drained = poolOf(kubernetes.get('nodes', spec.nodeName));
    label(
      kubernetes.list('nodes').filter((node) => poolOf(node) !== drained),
      'true',
    );
  });
  return () => (stop(), label(kubernetes.list('nodes'), null));
}
