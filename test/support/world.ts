import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll } from '@jest/globals';
import { runTask } from '../../shared/commands/run.js';
import { defaultSettings } from '../../shared/inputs/parse.js';
import { inProcessHttpClient } from '../../simulator/http-client.js';
import { Simulator } from '../../simulator/index.js';
import { inProcessKubernetes } from '../../simulator/kubernetes/transport.js';
import { virtualClock } from '../../simulator/virtual-clock.js';

export const SUBSCRIPTION = '00000000-0000-0000-0000-000000000000';
export const SYSTEM = { mode: 'System', count: 2, vmSize: 'Standard_D4s_v5' };

const scratch = mkdtempSync(join(tmpdir(), 'aks-pools-test-'));
afterAll(() => rmSync(scratch, { recursive: true, force: true }));
let files = 0;

/** A fresh path in a folder that is removed after the test file. With content, the file is written. */
export function scratchFile(name, content?) {
  const file = join(scratch, `${++files}-${name}`);
  if (content !== undefined)
    writeFileSync(file, typeof content === 'string' ? content : JSON.stringify(content, null, 2));
  return file;
}

/** An ARM template for cluster aks-demo. `pools` maps names to properties, and they are inline. */
export function template(pools, { cluster = {}, resources = [], ...rest } = {}) {
  const agentPoolProfiles = Object.entries(pools).map(([name, properties]) => ({
    name,
    ...properties,
  }));
  return {
    $schema: 'https://schema.management.azure.com/schemas/2019-04-01/deploymentTemplate.json#',
    contentVersion: '1.0.0.0',
    ...rest,
    resources: [
      {
        type: 'Microsoft.ContainerService/managedClusters',
        apiVersion: '2025-05-01',
        name: 'aks-demo',
        location: 'eastus',
        properties: { ...cluster, agentPoolProfiles },
      },
      ...resources,
    ],
  };
}

/** A pool of aks-demo as a child resource. `extra` adds keys such as `condition`. */
export function childPool(name, properties, extra = {}) {
  const type = 'Microsoft.ContainerService/managedClusters/agentPools';
  return { type, apiVersion: '2025-05-01', name: `aks-demo/${name}`, properties, ...extra };
}

/**
 * A simulated cluster on virtual time, and the real tasks and SDK to run against it.
 * `pools: null` gives no cluster. `cluster` is the rest of the seed; other options are the simulator's.
 * With `kubernetes: false`, Azure gives no credentials and the simulator's Kubernetes is out of reach.
 */
export function world(
  pools = { system: SYSTEM },
  { cluster: seed = {}, clock = virtualClock(), kubernetes = true, ...options } = {},
) {
  const sim = new Simulator({ clock, durations: 20_000, ...options });
  const cluster = pools && sim.addCluster({ pools, ...seed });
  const { sendRequest } = inProcessHttpClient(sim);
  const transport = kubernetes ? inProcessKubernetes(sim) : undefined;
  const credential = {
    getToken: async () => ({ token: sim.access.token, expiresOnTimestamp: Date.now() + 3_600_000 }),
  };

  /**
   * `declared` is a template, the pools for one, a file name, or null. The rest are `Settings`, plus
   * `signal`, `env`, and `network` and `kubernetesNetwork`, which carry each request to either API.
   */
  async function run(
    task,
    declared,
    {
      signal = new AbortController().signal,
      env = {},
      parameters,
      network = (send, request) => send(request),
      kubernetesNetwork = (send, request) => send(request),
      ...settings
    } = {},
  ) {
    const json =
      declared &&
      typeof declared === 'object' &&
      (declared.resources ? declared : template(declared));
    const templateFile = json ? scratchFile('main.json', json) : declared;
    const first = sim.requests.length;
    const firstWrite = sim.writes.length;
    const log = [];
    const result = await runTask(
      task,
      {
        ...defaultSettings,
        sources: templateFile ? [{ templateFile, parameters }] : [],
        subscriptionId: SUBSCRIPTION,
        resourceGroupName: 'rg-demo',
        ...settings,
      },
      {
        clock,
        signal,
        // No program can be found, so neither the machine's kubectl nor its kubeconfig is touched.
        env: { PATH: join(scratch, 'nowhere'), ...env },
        log: (line) => log.push(line),
        kubernetesTransport: transport && ((request) => kubernetesNetwork(transport, request)),
        mask() {},
        showPlan() {},
        signIn: async () => ({
          credential,
          transport: { httpClient: { sendRequest: (request) => network(sendRequest, request) } },
          resourceManagerUrl: 'https://simulator.invalid',
          cloud: settings.environment ?? 'AzureCloud',
          scope: 'https://simulator.invalid/.default',
        }),
      },
    );
    const { clusters } = result.plan;
    // These depend on the date and on the simulator's default version. Their tests read `plan.findings`.
    const findings = result.plan.findings.filter(
      ({ code }) => !['end-of-support', 'pool-trails'].includes(code),
    );
    const planned = clusters.flatMap((entry) => entry.pools);
    const writes = sim.writes.slice(firstWrite);
    return {
      ...result,
      log,
      findings,
      codes: findings.map(({ code }) => code),
      errors: findings.filter(({ severity }) => severity === 'error'),
      pool: (name) => planned.find((pool) => pool.name === name),
      actions: Object.fromEntries(planned.map(({ name, action }) => [name, action])),
      requests: sim.requests.slice(first),
      writes,
      /** Such as `['PUT work', 'DELETE old']`. */
      sent: writes.map(({ method, path }) => `${method} ${path.split('/').at(-1)}`),
    };
  }

  return { sim, cluster, clock, run };
}
