import { relative, resolve } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { inProcessHttpClient } from '../simulator/http-client.js';
import { Simulator, type Cluster } from '../simulator/index.js';
import { inProcessKubernetes } from '../simulator/kubernetes/transport.js';
import { virtualClock } from '../simulator/virtual-clock.js';
import { addDemoCluster } from './demo-cluster.js';
import { packageRoot } from './root.js';
import type { Stream, Terminal } from './terminal.js';

type RunCli = (args: string[], terminal: Terminal) => Promise<number>;

interface Stop {
  story: string;
  command: string;
  isRefused?: true;
  prepare?: (cluster: Cluster) => void;
}

const larger = '--parameters appsSize=Standard_D8s_v5';

const TOUR: Stop[] = [
  { story: 'Plan. The template adds batch, and no longer has legacy.', command: 'validate' },
  { story: 'Add the new pool. Nothing is deleted.', command: 'deploy-incremental' },
  {
    story: 'Give apps a larger size. Its pods move one at a time.',
    command: `deploy-incremental ${larger} --on-immutable-change replace`,
  },
  {
    story: 'Try to prune legacy. A service can run nowhere else, so the run is refused.',
    command: `prune-orphan-pools ${larger} --confirm`,
    isRefused: true,
  },
  {
    story: 'Let that service run on any pool, and prune.',
    command: `prune-orphan-pools ${larger} --confirm`,
    prepare: unpinInvoices,
  },
  { story: 'Run it all again. Nothing differs.', command: `sync ${larger} --prune` },
];

/** What each run would say again, or says only to show that it is alive. */
const LEFT_OUT = [
  /^(Signing in|Reaching Kubernetes|note:|Plan:|Destructive:|$)/,
  // Unchanged pools, and the declaration that would keep an orphan.
  /^ {2}= |^ {6}(To keep it|no template declares it;)|^ {8}/,
  // A pool's progress, apart from its evictions.
  /^(?!error|warning)[a-z]+: (?!drained|.* evicting)/,
];

function abridged(stream: Stream): Stream {
  return {
    hasColors: () => stream.hasColors?.() ?? false,
    write(text) {
      for (const line of text.split('\n')) {
        const plain = stripVTControlCharacters(line);
        if (!LEFT_OUT.some((pattern) => pattern.test(plain))) stream.write(`${line}\n`);
      }
    },
  };
}

function runInvoices({ kubernetes }: Cluster, nodeSelector: Record<string, string>): void {
  kubernetes.run('legacy', 2, { namespace: 'shop', name: 'invoices', spec: { nodeSelector } });
}

function unpinInvoices(cluster: Cluster): void {
  cluster.kubernetes.retire('invoices');
  runInvoices(cluster, { 'kubernetes.azure.com/mode': 'user' });
}

function describe(cluster: Cluster): string {
  const pools = cluster.poolNames().map((name) => `${name} ${cluster.readyNodes(name)}`);
  const services = [...cluster.kubernetes.record.workloads().values()].map(
    ({ name, ready, wanted, lowestReady }) =>
      `${name} ${ready}/${wanted}${lowestReady < ready ? ` (never under ${lowestReady})` : ''}`,
  );
  return `Nodes: ${pools.join(', ')}. Ready pods: ${services.join(', ')}.`;
}

/** Runs the real tasks against the simulator, and returns 1 if one does not end as its story says. */
export async function demo(runCli: RunCli, { stdout, stderr }: Terminal): Promise<number> {
  const template = relative('.', resolve(packageRoot, 'examples', 'demo', 'main.json'));
  const clock = virtualClock();
  const simulator = new Simulator({ clock, durations: 60_000, throttling: true });
  const cluster = addDemoCluster(simulator, '1.37');
  runInvoices(cluster, { agentpool: 'legacy' });
  const terminal: Terminal = {
    stdout: abridged(stdout),
    stderr,
    clock,
    transport: { httpClient: inProcessHttpClient(simulator) },
    kubernetesTransport: inProcessKubernetes(simulator),
    // None of the user's own settings, credentials or programs take part.
    env: {
      AKS_POOLS_TEMPLATE_FILE: template,
      AKS_POOLS_RESOURCE_MANAGER_URL: 'https://localhost',
      AKS_POOLS_SUBSCRIPTION_ID: cluster.subscriptionId,
      AKS_POOLS_RESOURCE_GROUP_NAME: cluster.resourceGroup,
      AZURE_ACCESS_TOKEN: simulator.access.token,
      PATH: packageRoot,
    },
  };
  stdout.write(`This runs ${template} against a simulated cluster, on simulated time.\n`);
  stdout.write('Notes, unchanged pools and most progress lines are left out.\n');
  stdout.write(`${describe(cluster)}\n`);
  for (const [index, { story, command, isRefused, prepare }] of TOUR.entries()) {
    stdout.write(`\n=== ${index + 1}. ${story}\n$ aks-pools ${command}\n`);
    prepare?.(cluster);
    cluster.kubernetes.record.restart();
    if ((await runCli(command.split(' '), terminal)) !== (isRefused ? 1 : 0)) return 1;
    if (index > 0) stdout.write(`${describe(cluster)}\n`);
  }
  return 0;
}
