import { relative, resolve } from 'node:path';
import { Simulator } from '../simulator/index.js';
import { sampleCluster } from '../simulator/sample.js';
import { serve } from '../simulator/server.js';
import { packageRoot } from './root.js';
import type { Terminal } from './terminal.js';

type RunCli = (args: string[], terminal: Terminal) => Promise<number>;

const labelled = 'appsLabels={"tier":"web"}';
const final = `${labelled} autoscale=false`;

const prune = ['prune-orphan-pools', '--parameters', final, '--confirm'];
const HARMFUL = 'Try to prune legacy. A service can run nowhere else, so the run is refused.';

const TOUR: [story: string, ...args: string[]][] = [
  ['Plan. The template adds batch, and no longer has legacy.', 'validate', '--cost'],
  ['Add the new pool. Nothing is deleted yet.', 'deploy-incremental'],
  ['Update a pool in place.', 'deploy-incremental', '--parameters', `${labelled} appsMaxCount=10`],
  [
    'Turn the autoscaler off. The pool gets the declared count.',
    'set-autoscaler',
    '--parameters',
    final,
  ],
  [HARMFUL, ...prune],
  [
    'Retire that service, and prune. The simulator evicts no pods, so AKS is left to drain.',
    ...prune,
    '--drain',
    'aks',
  ],
  [
    'Run everything again. Nothing differs, so nothing is written.',
    'sync',
    '--parameters',
    final,
    '--prune',
  ],
];

/** Runs the real tasks against the simulator, and returns 1 if one does not end as its story says. */
export async function demo(runCli: RunCli, { stdout, stderr }: Terminal): Promise<number> {
  const template = relative('.', resolve(packageRoot, 'examples', 'demo', 'main.json'));
  const simulator = new Simulator({ durations: 500, throttling: true });
  const cluster = simulator.addCluster({ ...sampleCluster(), version: '1.37' });
  const server = await serve(simulator, { kubernetes: true });
  const { kubernetes } = cluster;
  kubernetes.run('legacy', 4, { namespace: 'shop', name: 'web', requests: { cpu: '250m' } });
  kubernetes.run('legacy', 2, {
    namespace: 'shop',
    name: 'invoices',
    spec: { nodeSelector: { agentpool: 'legacy' } },
  });
  const terminal: Terminal = {
    stdout,
    stderr,
    transport: { tlsOptions: { ca: server.certificate } },
    // None of the user's own settings, credentials or programs take part.
    env: {
      AKS_POOLS_RESOURCE_MANAGER_URL: server.url,
      AKS_POOLS_SUBSCRIPTION_ID: cluster.subscriptionId,
      AKS_POOLS_RESOURCE_GROUP_NAME: cluster.resourceGroup,
      AKS_POOLS_PRICES_URL: server.url,
      AZURE_ACCESS_TOKEN: simulator.access.token,
      PATH: packageRoot,
    },
  };
  const pools = () =>
    cluster
      .poolNames()
      .map((name) => `${name} (${cluster.readyNodes(name)} nodes)`)
      .join(', ');
  stdout.write(`A simulated cluster is running at ${server.url}. Its pools: ${pools()}.\n`);
  try {
    for (const [index, [story, task = '', ...flags]] of TOUR.entries()) {
      const args = [task, '--template-file', template, ...flags];
      const typed = args.map((arg) => (/[\s"]/.test(arg) ? `'${arg}'` : arg)).join(' ');
      stdout.write(`\n${'='.repeat(80)}\n${index + 1}. ${story}\n$ aks-pools ${typed}\n\n`);
      simulator.clearLog();
      const harmful = story === HARMFUL;
      if ((await runCli(args, terminal)) !== (harmful ? 1 : 0)) return 1;
      if (harmful) kubernetes.retire('invoices');
      stdout.write(
        `\nWrites that the cluster received: ${simulator.writes.length}. Its pools: ${pools()}.\n`,
      );
    }
    return 0;
  } finally {
    await server.close();
  }
}
