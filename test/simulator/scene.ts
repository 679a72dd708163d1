// A cluster with its Kubernetes, and a clock that the test moves.
import { Simulator } from '../../simulator/index.js';

export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const tier = { tier: 'work' };
export const WORK = { count: 3, vmSize: 'Standard_D4s_v5', nodeLabels: tier };
const SYSTEM = { mode: 'System', count: 1, nodeTaints: ['CriticalAddonsOnly=true:NoSchedule'] };

export function scene(pools = { work: WORK }, options = {}) {
  let time = Date.UTC(2026, 0, 1);
  const sim = new Simulator({ clock: { now: () => time }, durations: 4 * MINUTE, ...options });
  const cluster = sim.addCluster({ version: '1.33', pools: { system: SYSTEM, ...pools } });
  const k = cluster.kubernetes;
  const pods = (app) => k.list('pods').filter(({ metadata }) => metadata.labels?.app === app);
  const nodes = (pool) =>
    k.list('nodes').filter(({ metadata }) => metadata.labels.agentpool === pool);
  return {
    sim,
    cluster,
    k,
    pods,
    nodes,
    pass: (ms) => void (time += ms),
    course: (name) => k.record.workload(name),
    causes: () => k.record.ends.map(({ cause }) => cause),
    cordon: (node) => k.call('PATCH', `/api/v1/nodes/${node}`, { spec: { unschedulable: true } }),
    evict: ({ metadata: { name } }, deleteOptions = {}) =>
      k.call('POST', `/api/v1/namespaces/default/pods/${name}/eviction`, { deleteOptions }),
    /** A request to a pool, or to one of its actions. */
    arm: (method, path, body?) => sim.call({ method, url: cluster.poolId(path), body }),
  };
}

export const budget = (app, rule, name = app) => ({
  apiVersion: 'policy/v1',
  kind: 'PodDisruptionBudget',
  metadata: { name },
  spec: { selector: { matchLabels: { app } }, ...rule },
});

export const controller = (kind, app, spec = {}, { annotations, cpu = '100m', ...pod } = {}) => ({
  apiVersion: 'apps/v1',
  kind,
  metadata: { name: app },
  spec: {
    selector: { matchLabels: { app } },
    template: {
      metadata: { labels: { app }, annotations },
      spec: { containers: [{ name: app, resources: { requests: { cpu } } }], ...pod },
    },
    ...spec,
  },
});

export const claiming = (storageClassName) => ({
  volumeClaimTemplates: [{ metadata: { name: 'data' }, spec: { storageClassName } }],
});
