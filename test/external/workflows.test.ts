import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, jest, test } from '@jest/globals';
import { Simulator } from '../../simulator/index.js';
import { sampleCluster } from '../../simulator/sample.js';
import {
  AFTER,
  BEFORE,
  clusterNames,
  CONVERGED,
  fleet,
  fleetTemplate,
  poolsOf,
  system,
  user,
} from '../support/fleet.js';
import { READER, runExample, WRITER } from './workflows/act.js';
import { NIGHT_FILES, teamFiles } from './workflows/origin.js';
import { publishedCopy } from './workflows/published.js';
import { FROZEN, oneClusterPerWave, turnsOf, withNodes } from './workflows/waves.js';

jest.setTimeout(300_000);

const scratch = mkdtempSync(join(tmpdir(), 'aks-pools-act-'));
const published = publishedCopy(join(scratch, 'published'));
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

async function run(simulator, example, event, { ok, template, config, ...options }) {
  const files = { ...teamFiles(template, config), ...options.files };
  const result = await runExample({ scratch, published, simulator }, example, {
    event,
    ...options,
    files,
  });
  if (result.ok !== ok) throw new Error(`The run ${ok ? 'failed' : 'passed'}:\n${result.log}`);
  return result;
}

describe('deploy', () => {
  const deploy = (simulator, options) => run(simulator, 'deploy.yml', 'push', options);

  test('with no aks-pools.yml, plans three clusters as the reader, and changes them as the writer', async () => {
    const simulator = fleet({ 'aks-c': { pools: { system, legacy: user, gpu1: user } } });
    const { artifacts, log } = await deploy(simulator, {
      ok: true,
      files: { 'aks-pools.yml': undefined },
      inputs: {
        'template-file': 'infra/main.json',
        'resource-group-name': 'rg-demo',
        keep: 'gpu*',
        parameters: 'nodes=2',
        'max-deletions': 1,
      },
      secrets: { 'secure-parameters': "owner=${{ format('{0}-{1}', 'night', 'shift') }}" },
    });

    expect(poolsOf(simulator)).toEqual([AFTER, AFTER, ['apps', 'gpu1', 'system']]);
    expect(simulator.cluster('aks-a').pool('apps')).toMatchObject({
      count: 2,
      tags: { owner: 'night-shift' },
    });
    expect(log).not.toContain('night-shift');
    expect(artifacts).toHaveLength(1);
    const { grants } = simulator.entra;
    const author = ({ headers }) =>
      grants.find(({ token }) => headers.authorization === `Bearer ${token}`).clientId;
    expect(new Set(simulator.writes.map(author))).toEqual(new Set([WRITER]));
    expect(new Set(simulator.requests.map(author))).toEqual(new Set([READER, WRITER]));
  });

  test('a cluster that cannot be planned does not stop the others', async () => {
    const simulator = fleet();
    simulator.access.deny({ method: 'GET', path: 'aks-a' });
    const { log, approvals } = await deploy(simulator, { ok: false });
    expect(log).toContain('permission-denied');
    expect(approvals).toHaveLength(2);
    expect(poolsOf(simulator)).toEqual([BEFORE, AFTER, AFTER]);
  });

  test('a refused write or a stale plan stops only that cluster, before its prune', async () => {
    const simulator = fleet();
    simulator.access.deny({ method: 'PUT', path: 'aks-a/agentPools' });
    // The writer's first call stands for the moment of approval.
    const stop = simulator.onRequest(({ path, headers }) => {
      const grant = simulator.entra.grants.find(({ token }) =>
        headers.authorization?.endsWith(token),
      );
      if (grant?.clientId !== WRITER || !path.includes('aks-b')) return;
      simulator.cluster('aks-b').addPool('late', user);
      stop();
    });
    const { log } = await deploy(simulator, { ok: false });
    expect(log).toContain('pool late appeared after approval');
    expect(poolsOf(simulator)).toEqual([BEFORE, ['late', ...BEFORE], AFTER]);
  });

  test('deletes nothing without prune, and plans no deletion', async () => {
    const simulator = fleet();
    const inputs = { prune: false, 'cluster-name': 'aks-a' };
    const { log } = await deploy(simulator, { ok: true, inputs });
    expect(poolsOf(simulator)).toEqual([['apps', ...BEFORE], BEFORE, BEFORE]);
    expect(log).not.toContain('to delete');
  });

  test('six waves go in order', async () => {
    const { simulator, template, names } = oneClusterPerWave(6);
    await deploy(simulator, { ok: true, template, inputs: { waves: names.join('\n') } });
    expect(turnsOf(simulator)).toEqual(names);
  });

  test('waves are refused when there are seven, or a pattern matches nothing', async () => {
    const { simulator, template, names } = oneClusterPerWave(7);
    const refused = async (waves) =>
      (await deploy(simulator, { ok: false, template, inputs: { waves } })).log;
    expect(await refused(names.join('\n'))).toMatch(/This plan takes 7 turns/);
    expect(await refused('prod-*')).toMatch(/"prod-\*" of wave 1 matches no cluster/);
    expect(simulator.writes).toEqual([]);
  });

  test('a wave that fails stops the later ones', async () => {
    const simulator = fleet();
    simulator.access.deny({ method: 'PUT', path: 'aks-b/agentPools' });
    await deploy(simulator, { ok: false, inputs: { waves: 'aks-a\naks-b' } });
    expect(poolsOf(simulator)).toEqual([AFTER, BEFORE, BEFORE]);
  });

  test('a wave with nothing to do is watched by the reader, and asks nobody', async () => {
    const simulator = fleet({ 'aks-a': CONVERGED, 'aks-c': CONVERGED });
    const { approvals, log } = await deploy(simulator, {
      ok: true,
      config: 'waves: [[aks-a], [aks-b]]',
    });
    expect([approvals, turnsOf(simulator)]).toEqual([['node-pools'], ['aks-b']]);
    expect(log).toMatch(/Watch aks-a.*Success - Main Wait for the workloads/);
  });

  test('work that is deferred after the approval holds back the next wave, and the run is green', async () => {
    const simulator = fleet();
    const config = 'waves: [[aks-a]]\n';
    const newer = teamFiles(fleetTemplate, config + FROZEN);
    const { approvals } = await deploy(simulator, { ok: true, config, newer });
    expect([approvals.length, poolsOf(simulator)]).toEqual([
      1,
      [['apps', ...BEFORE], BEFORE, BEFORE],
    ]);
  });

  test('an older run does not undo what a newer one deployed', async () => {
    const simulator = fleet({ 'aks-a': { pools: { system, apps: { ...user, count: 3 } } } });
    const inputs = { 'cluster-name': 'aks-a' };
    const { approvals } = await deploy(simulator, {
      ok: true,
      inputs,
      newer: teamFiles(withNodes(3)),
    });
    expect([approvals.length, simulator.writes]).toEqual([1, []]);
  });

  test("variables reach a parameter file, and the file's switches and numbers hold", async () => {
    const simulator = fleet();
    const { log } = await deploy(simulator, {
      ok: true,
      files: { 'infra/values.json': { parameters: { nodes: { value: '${NODE_COUNT=3}' } } } },
      config:
        'parameters-file: infra/values.json\nexpand-variables: true\nprune: false\ncluster-name: aks-a',
      inputs: { variables: '{"NODE_COUNT": "2"}' },
    });
    expect(simulator.cluster('aks-a').pool('apps').count).toBe(2);
    expect(poolsOf(simulator)[0]).toEqual(['apps', ...BEFORE]);
    expect(log).not.toContain('to delete');
  });

  test('deployments of one cluster name in two groups each get their own job, and the secure parameters', async () => {
    const simulator = fleet();
    const twin = simulator.addCluster({
      name: 'aks-a',
      resourceGroup: 'rg-two',
      pools: { system },
    });
    const template = { ...fleetTemplate, resources: fleetTemplate.resources.slice(0, 1) };
    const file = { 'template-file': 'infra/main.json' };
    const deployments = JSON.stringify([file, { ...file, 'resource-group-name': 'rg-two' }]);
    const secrets = { 'secure-parameters': 'owner=night-shift' };
    await deploy(simulator, { ok: true, template, inputs: { deployments }, secrets });
    expect(twin.pool('apps').tags).toEqual({ owner: 'night-shift' });
    expect(twin.poolNames().sort()).toEqual(AFTER);
    expect(simulator.writes.filter(({ path }) => path.endsWith('/apps'))).toHaveLength(2);
  });

  test('refuses to deploy the rest of a template that has several clusters', async () => {
    const simulator = fleet();
    const { log } = await deploy(simulator, { ok: false, inputs: { 'deploy-template': true } });
    expect(log).toMatch(/one deployment would write all the clusters/);
    expect(simulator.writes).toEqual([]);
  });

  test('deploys the rest of a template although no pool differs', async () => {
    const simulator = fleet({ 'aks-a': CONVERGED });
    const template = {
      ...fleetTemplate,
      resources: [{ ...fleetTemplate.resources[0], tags: { team: 'web' } }],
    };
    await deploy(simulator, { ok: true, template, inputs: { 'deploy-template': true } });
    expect(simulator.cluster('aks-a').body().tags).toEqual({ team: 'web' });
  });

  test('fails when the template cannot be read', async () => {
    const inputs = { 'template-file': 'infra/absent.json' };
    const { log } = await deploy(fleet(), { ok: false, inputs });
    expect(log).toMatch(/absent.json: there is no such file/);
  });
});

describe('plan', () => {
  const from = (full_name) => ({
    number: 7,
    pull_request: { number: 7, head: { repo: { full_name } } },
  });

  test('comments once for each cluster', async () => {
    const simulator = fleet();
    const options = { ok: true, payload: from('team/infra') };
    const { comments } = await run(simulator, 'plan.yml', 'pull_request', options);
    expect(comments).toEqual(clusterNames.map((name) => expect.stringContaining(name)));
    expect(comments[0]).toContain('legacy');
    expect(simulator.writes).toEqual([]);
  });

  test('checks a fork offline', async () => {
    const simulator = fleet();
    const options = { ok: true, payload: from('stranger/infra'), oidc: false };
    const { comments, log } = await run(simulator, 'plan.yml', 'pull_request', options);
    expect(log).toContain('aks-c');
    expect([comments, simulator.requests, simulator.entra.grants]).toEqual([[], [], []]);
  });
});

describe('drift', () => {
  test('passes until a pool is changed by hand', async () => {
    const simulator = fleet(Object.fromEntries(clusterNames.map((name) => [name, CONVERGED])));
    await run(simulator, 'drift.yml', 'schedule', { ok: true });
    simulator.cluster('aks-b').changePool('apps', { count: 7 });
    const { log } = await run(simulator, 'drift.yml', 'schedule', { ok: false });
    expect(log).toContain('fail-on is changes');
    expect(simulator.writes).toEqual([]);
  });
});

test('the actions chained by hand converge', async () => {
  const simulator = fleet();
  const { log } = await run(simulator, 'by-hand.yml', 'workflow_dispatch', { ok: true });
  expect(log).toMatch(/Your smoke test of \["apps"/);
  expect(poolsOf(simulator)).toEqual([AFTER, AFTER, AFTER]);
});

test('night scaling takes the User pools to zero, and the morning puts them back', async () => {
  const simulator = new Simulator({ durations: 0 });
  const cluster = simulator.addCluster(sampleCluster());
  const at = (schedule) =>
    run(simulator, 'night-scaling.yml', 'schedule', {
      ok: true,
      payload: { schedule },
      files: NIGHT_FILES,
    });
  await at('0 20 * * 1-5');
  expect(cluster.pool('apps')).toMatchObject({ enableAutoScaling: false, count: 0 });
  await at('0 6 * * 1-5');
  expect(cluster.pool('apps')).toMatchObject({ enableAutoScaling: true, minCount: 2, maxCount: 6 });
});
