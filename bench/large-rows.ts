// The rows for large clusters: what a plan costs there, and how often a drain lists every pod.
import { action } from './action.js';
import { serveLargeCluster } from './large-cluster.js';
import { templateOf, workPool } from './live-cluster.js';
import { succeeded } from './measure.js';
import type { Row } from './rows.js';
import { withSite } from './site.js';
import { VM_SIZE } from './workload.js';

const replacing = { 'on-immutable-change': 'replace' };
const system = { mode: 'System', vmSize: VM_SIZE, count: 1 };
const POOLS = 20;

/** Plans the replacement of one pool in twenty. */
function measurePlan(nodes: number) {
  return withSite({ durations: 0 }, async (site) => {
    const pool = { ...workPool(nodes / POOLS), maxPods: 40 };
    const others = Array.from({ length: POOLS - 1 }, (_, at) => [`work${at}`, pool] as const);
    const live = { system: { ...pool, mode: 'System' }, ...Object.fromEntries(others) };
    const cluster = site.simulator.addCluster({ name: 'aks0', pools: live });
    const server = await serveLargeCluster(cluster);
    try {
      site.simulator.capacity.setKubeconfig(cluster, server.kubeconfig);
      const template = templateOf({ ...live, work1: { ...pool, maxPods: 50 } });
      const sample = await action(site, 'validate', template, replacing)();
      const moves = `moves ${(server.pods / POOLS) * 0.9} pods`;
      succeeded({ ...sample, ok: sample.ok && sample.log.includes(moves) });
      return { ...sample, parsing: server.parseAll(), podBytes: server.podBytes };
    } finally {
      server.close();
    }
  });
}

let largest: ReturnType<typeof measurePlan> | undefined;
const figures = ({ cpuSeconds, megabytes }: { cpuSeconds: number; megabytes: number }) =>
  `${cpuSeconds.toFixed(1)} s of CPU, ${megabytes.toFixed(0)} MB`;

async function largePlan(): Promise<Row> {
  const ours = await (largest ??= measurePlan(5000));
  const share = ours.cpuSeconds / ours.parsing;
  return {
    work: `Plan that replaces 250 of 5000 nodes, with 150000 pods of ${(ours.podBytes / 1000).toFixed(1)} KB`,
    ours: figures(ours),
    theirs: `Parsing the answers: ${ours.parsing.toFixed(1)} s of CPU`,
    result: `${share.toFixed(1)}× the CPU of parsing`,
    target: 'At most 3× and 600 MB',
    met: share <= 3 && ours.megabytes <= 600,
  };
}

async function largeGrowth(): Promise<Row> {
  const [small, large] = [await measurePlan(500), await (largest ??= measurePlan(5000))];
  const growth = large.cpuSeconds / small.cpuSeconds;
  return {
    work: 'The same plan, against a tenth of the size',
    ours: figures(large),
    result: `${growth.toFixed(1)}× the CPU`,
    target: 'At most 12×',
    met: growth <= 12,
  };
}

const listsWith = (watch: boolean) =>
  withSite({ durations: 0, retryAfterSeconds: 1, kubernetes: true }, async (site) => {
    const cluster = site.simulator.addCluster({
      name: 'aks0',
      pools: { system, work: workPool(3) },
    });
    const { kubernetes } = cluster;
    kubernetes.run('work', 3, { name: 'web', spec: { nodeSelector: { tier: 'work' } } });
    if (!watch) kubernetes.deny('watch', 'pods');
    const template = templateOf({ work: { ...workPool(3), maxPods: 50 } });
    const sample = await action(site, 'deploy-incremental', template, replacing)();
    succeeded({ ...sample, ok: sample.ok && kubernetes.record.workload('web').moves === 6 });
    return kubernetes.requests.filter(
      ({ path, query }) => path === '/api/v1/pods' && !query.has('watch'),
    ).length;
  });

async function podLists(): Promise<Row> {
  const [watching, listing] = await Promise.all([listsWith(true), listsWith(false)]);
  return {
    work: 'Lists of every pod, while a pool of 3 nodes is replaced',
    ours: `${watching}, or ${listing} without the right to watch`,
    result: `${Math.max(watching, listing)} lists`,
    target: 'At most 12',
    met: Math.max(watching, listing) <= 12,
  };
}

export const largeRows: Record<string, () => Promise<Row>> = {
  'large-plan': largePlan,
  'large-growth': largeGrowth,
  'pod-lists': podLists,
};
