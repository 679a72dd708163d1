import { once } from 'node:events';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Failure } from '../shared/findings/finding.js';
import { sameText, textAt } from '../shared/model/value.js';
import { readText } from '../shared/system/files.js';
import { harmless } from '../shared/system/harmless.js';
import { behaviourChoices, type Behaviour } from '../simulator/behaviour.js';
import { importCluster } from '../simulator/import-cluster.js';
import { Simulator, type Cluster, type LoggedRequest } from '../simulator/index.js';
import { serve, type Server } from '../simulator/server.js';
import { addDemoCluster } from './demo-cluster.js';

export interface SimulateOptions {
  /** Each holds the output of `az aks show`. Without any, the sample cluster is served. */
  clusterFile?: string | string[];
  port?: number;
  operationSeconds?: number;
  /** Receives the settings as `NAME=value` lines, once the server is ready. */
  settingsFile?: string;
  /** Offered beside the common sizes and those that the cluster has. */
  vmSize?: string[];
  /** `switch=choice` pairs. */
  behaviour?: string[];
  /** Ends the command in place of SIGINT and SIGTERM. */
  signal?: AbortSignal;
  print?: (line: string) => void;
}

const DEFAULT_OPERATION_SECONDS = 2;

/** Serves simulated clusters, each with its Kubernetes, until the command is interrupted. */
export async function simulate(options: SimulateOptions): Promise<void> {
  const { settingsFile, print: write = console.log } = options;
  const print = (line: string) => write(harmless(line));
  const simulator = new Simulator({
    durations: (options.operationSeconds ?? DEFAULT_OPERATION_SECONDS) * 1000,
    behaviour: readBehaviour(options.behaviour ?? []),
    throttling: true,
  });
  for (const size of options.vmSize ?? []) simulator.capacity.compute.offer(size);
  const clusters = await addClusters(simulator, [options.clusterFile ?? []].flat());
  simulator.onResponse((request) => {
    if (request.isWrite) print(describeWrite(request));
    simulator.clearLog();
  });
  simulator.kubernetes.onResponse((request, cluster) => {
    if (request.isWrite) print(describeKubernetesWrite(request, cluster));
    cluster.kubernetes.requests.length = 0;
  });

  const server = await listen(simulator, options.port);
  const folder = await mkdtemp(join(tmpdir(), 'aks-pools-simulator-'));
  const stop = options.signal ?? interruption();
  try {
    const certificateFile = join(folder, 'certificate.pem');
    await writeFile(certificateFile, server.certificate);
    const settings = Object.entries({
      AKS_POOLS_RESOURCE_MANAGER_URL: server.url,
      AKS_POOLS_AUTHORITY_HOST: server.url,
      AKS_POOLS_PRICES_URL: server.url,
      ...sharedAddress(clusters),
      AZURE_ACCESS_TOKEN: simulator.access.token,
      NODE_EXTRA_CA_CERTS: certificateFile,
    });
    if (settingsFile !== undefined) await writeSettings(settingsFile, settings);
    for (const cluster of clusters)
      print(`Simulating cluster ${cluster.name} with pools ${cluster.poolNames().join(', ')}.`);
    print('To run aks-pools against the simulator, set these in another terminal:');
    print('');
    for (const [name, value] of settings) print(`  ${assignment(name, value)}`);
    print('');
    print('Writes appear below. Press Ctrl+C to stop.');
    if (!stop.aborted) await once(stop, 'abort');
  } finally {
    await server.close();
    await rm(folder, { recursive: true, force: true });
  }
}

async function addClusters(simulator: Simulator, files: string[]): Promise<Cluster[]> {
  if (files.length === 0) return [addDemoCluster(simulator)];
  const fileOf = new Map<string, string>();
  for (const file of files) {
    const seed = importCluster(await readText(file, 'the cluster file'), file);
    const key = [seed.subscriptionId, seed.resourceGroup, seed.name].join('/').toLowerCase();
    if (fileOf.has(key)) {
      const problem = `${fileOf.get(key)} and ${file} both hold cluster ${seed.name}.`;
      throw new Failure('input-invalid', `${problem} Give each cluster to --cluster-file once.`);
    }
    fileOf.set(key, file);
    simulator.addCluster(seed);
  }
  return simulator.clusters();
}

/** A setting that differs between the clusters is left out, so that it hides none of them. */
function sharedAddress(clusters: Cluster[]): Record<string, string> {
  const settings = {
    AKS_POOLS_SUBSCRIPTION_ID: clusters.map((it) => it.subscriptionId),
    AKS_POOLS_RESOURCE_GROUP_NAME: clusters.map((it) => it.resourceGroup),
    AKS_POOLS_CLUSTER_NAME: clusters.map((it) => it.name),
  };
  return Object.fromEntries(
    Object.entries(settings).flatMap(([name, [first = '', ...others]]) =>
      others.every((other) => sameText(other, first)) ? [[name, first]] : [],
    ),
  );
}

function readBehaviour(pairs: string[]): Partial<Behaviour> {
  const switches = Object.entries<readonly string[]>(behaviourChoices);
  const chosen = pairs.map((pair) => {
    const [name = '', choice] = pair.split('=').map((part) => part.trim().toLowerCase());
    const found = switches.find(([key]) => key.toLowerCase() === name);
    const value = found?.[1].find((it) => it.toLowerCase() === choice);
    if (found && value) return [found[0], value];
    const remedy = found
      ? `Set ${found[0]} to ${found[1].join(' or ')}.`
      : `The switches are ${Object.keys(behaviourChoices).join(', ')}.`;
    throw new Failure('input-invalid', `The simulator has no behaviour "${pair}". ${remedy}`);
  });
  return Object.fromEntries(chosen) as Partial<Behaviour>;
}

function listen(simulator: Simulator, port = 0): Promise<Server> {
  return serve(simulator, { port, kubernetes: true }).catch(
    ({ code, message }: NodeJS.ErrnoException) => {
      const remedy = 'Choose another --port, or leave it out to take a free one.';
      throw new Failure(
        'input-invalid',
        `Cannot serve on port ${port} (${code ?? message}). ${remedy}`,
      );
    },
  );
}

function writeSettings(file: string, settings: [string, string][]): Promise<void> {
  const lines = settings.map(([name, value]) => `${name}=${value}\n`);
  return writeFile(file, lines.join('')).catch(({ code }: NodeJS.ErrnoException) => {
    const remedy = 'Give --settings-file a file in a folder that exists and is writable.';
    throw new Failure('input-invalid', `Cannot write ${file} (${code}). ${remedy}`);
  });
}

function assignment(name: string, value: string): string {
  return process.platform === 'win32'
    ? `$env:${name} = '${value.replaceAll("'", "''")}'`
    : `export ${name}='${value.replaceAll("'", "'\\''")}'`;
}

function describeWrite({ time, method, path, status, response }: LoggedRequest): string {
  const resource = path.replace(/^.*\/providers\/[^/]+\//i, '');
  const code = textAt(response, 'code') ?? textAt(response, 'error.code') ?? '';
  return `${timeOfDay(time)} ${method} ${resource} ${status} ${code}`.trim();
}

function describeKubernetesWrite(
  { time, method, path, status }: Pick<LoggedRequest, 'time' | 'method' | 'path' | 'status'>,
  cluster: Cluster,
): string {
  return `${timeOfDay(time)} ${method} ${cluster.name}${path} ${status}`;
}

const timeOfDay = (time: number) => new Date(time).toTimeString().slice(0, 8);

function interruption(): AbortSignal {
  const controller = new AbortController();
  for (const name of ['SIGINT', 'SIGTERM']) process.once(name, () => controller.abort());
  return controller.signal;
}
