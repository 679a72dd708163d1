import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import Ajv from 'ajv';
import { runCli } from '../../cli/program.js';
import { inProcessHttpClient } from '../../simulator/http-client.js';
import { inProcessKubernetes } from '../../simulator/kubernetes/transport.js';
import { virtualClock } from '../../simulator/virtual-clock.js';
import { scratchFile, SUBSCRIPTION, SYSTEM, world } from '../support/world.js';

const WORK = { vmSize: 'Standard_D4s_v5', count: 2 };
const FAILED = {
  provisioningState: 'Failed',
  status: { provisioningError: { code: 'AllocationFailed', message: 'There is no capacity.' } },
};
const isValid = new Ajv().compile(JSON.parse(readFileSync('docs/status.schema.json', 'utf8')));

function scene(pools = { system: SYSTEM, work: WORK }, { kubernetes = true } = {}) {
  const clock = virtualClock(Date.parse('2026-08-03T09:00:00Z'));
  const all = world(pools, { clock, cluster: { version: '1.37' } });
  const { sim } = all;
  async function status(...args) {
    const printed = { stdout: '', stderr: '' };
    const stream = (name) => ({ write: (text) => (printed[name] += text) });
    sim.clearLog();
    const code = await runCli(['status', ...args], {
      stdout: stream('stdout'),
      stderr: stream('stderr'),
      clock,
      transport: { httpClient: inProcessHttpClient(sim) },
      kubernetesTransport: kubernetes ? inProcessKubernetes(sim) : undefined,
      env: {
        AKS_POOLS_RESOURCE_MANAGER_URL: 'https://localhost',
        AZURE_SUBSCRIPTION_ID: SUBSCRIPTION,
        AZURE_ACCESS_TOKEN: sim.access.token,
        PATH: scratchFile('nowhere'),
      },
    });
    const json = args.includes('--json') ? JSON.parse(printed.stdout) : undefined;
    if (json) expect(isValid(json) || isValid.errors).toBe(true);
    expect(sim.writes).toEqual([]);
    return { code, ...printed, json };
  }
  return { ...all, status };
}

const names = ({ json }) =>
  json.clusters.map(({ name, stage }) => [stage, name].filter(Boolean).join(' '));

test('a cluster with something of everything', async () => {
  const { status, cluster } = scene({
    system: SYSTEM,
    sale: { ...WORK, tags: { 'aks-pools-override': 'until=2026-08-09T08:00:00Z before=1-3' } },
    late: { ...WORK, tags: { 'aks-pools-override': 'until=2026-08-01T08:00:00Z before=1' } },
    full: { ...WORK, enableAutoScaling: true, minCount: 1, maxCount: 2 },
    work: { ...WORK, vmSize: 'Standard_D4s_v3' },
    worktmp: { ...WORK, tags: { 'aks-pools-replaces': 'work' } },
    broken: WORK,
  });
  cluster.changePool('broken', FAILED);
  cluster.kubernetes.run('full', 2, { name: 'web', requests: { cpu: '3600m', memory: '4Gi' } });
  const { code, stdout } = await status();
  expect(code).toBe(0);
  expect(stdout).toMatchSnapshot();
  const { json } = await status('--json');
  expect(json.clusters[0].pools.find(({ name }) => name === 'full').requests).toMatchObject({
    cpu: { requested: 7.2 },
    memoryGiB: { requested: 8 },
  });
});

test('an old image needs attention', async () => {
  const { status, clock } = scene();
  expect((await status()).stdout).toContain('Nothing needs attention.');
  clock.advance(100 * 86_400_000);
  expect((await status()).stdout).toMatch(
    /aks-demo\/system, aks-demo\/work: Its node image is 125 days old/,
  );
});

test('a cluster, a group, a subscription, or each stage, with attention first', async () => {
  const { status, sim } = scene();
  for (const [name, resourceGroup] of [
    ['aks-a', 'rg-prod'],
    ['aks-b', 'rg-prod'],
  ])
    sim.addCluster({ name, resourceGroup, version: '1.37', pools: { system: SYSTEM, work: WORK } });
  sim.cluster('aks-b').changePool('work', FAILED);
  const of = async (...args) => names(await status('--json', '--no-kubernetes', ...args));
  expect(await of()).toEqual(['aks-b', 'aks-demo', 'aks-a']);
  expect(await of('--resource-group-name=rg-prod')).toEqual(['aks-b', 'aks-a']);
  expect(await of('--cluster-name=AKS-A')).toEqual(['aks-a']);
  expect(await of('--cluster-name=aks-a', '--resource-group-name=rg-prod')).toEqual(['aks-a']);

  const stages = (more = '') =>
    `--config-file=${scratchFile('aks-pools.yml', `template-file: absent.bicep\nstages:\n  dev: { resource-group-name: rg-demo }\n${more}  prod: { resource-group-name: rg-prod }\n`)}`;
  expect(await of(stages())).toEqual(['prod aks-b', 'dev aks-demo', 'prod aks-a']);
  expect(await of(stages(), '--stage=dev')).toEqual(['dev aks-demo']);
  const broken = await status(
    '--json',
    stages('  test: { resource-group-name: rg-demo, cluster-name: gone }\n'),
  );
  expect([broken.code, names(broken).length]).toEqual([1, 3]);
  expect(broken.stderr).toContain('error: Stage test: There is no cluster gone');
});

test('without Kubernetes there are no bars, and one note says why', async () => {
  const { status, sim } = scene(undefined, { kubernetes: false });
  sim.addCluster({ name: 'aks-b', pools: { system: SYSTEM } });
  const { code, stdout, stderr } = await status();
  expect([code, stdout.includes('CPU'), stderr.match(/Requests are not shown/g)]).toEqual([
    0,
    false,
    ['Requests are not shown'],
  ]);
});

test('the calls do not grow with the clusters, even where a size retires', async () => {
  const { status, sim } = scene();
  const pools = { system: SYSTEM, old: { ...WORK, vmSize: 'Standard_D4s_v3' } };
  for (let index = 0; index < 30; index++) sim.addCluster({ name: `aks${index}`, pools });
  const { stdout, stderr } = await status();
  expect(stdout.match(/Pool old could have/g)).toHaveLength(1);
  expect([sim.requests.length <= 4, stderr]).toEqual([
    true,
    expect.stringContaining('--kubernetes'),
  ]);
});
