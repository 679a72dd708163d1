// Upgrades as a team runs them: through the built action, and the weekly workflow under act.
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, jest, test } from '@jest/globals';
import { omit } from '../../shared/model/value.js';
import { Simulator } from '../../simulator/index.js';
import { openBench } from '../support/bundle.js';
import { at, moves, NEW_IMAGE, POOLS, said, scene, USER } from '../upgrades/scene.js';
import { runExample } from './workflows/act.js';
import { teamFiles } from './workflows/origin.js';
import { publishedCopy } from './workflows/published.js';

jest.setTimeout(300_000);

const scratch = mkdtempSync(join(tmpdir(), 'aks-pools-act-'));
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

test('the built action takes a cluster from 1.33 to 1.35 through an approved plan', async () => {
  const simulator = new Simulator({ durations: 0 });
  const cluster = simulator.addCluster({ pools: POOLS });
  const bench = await openBench(simulator);
  try {
    const inputs = {
      'template-file': bench.write('main.json', at('1.35')),
      'resource-group-name': 'rg-demo',
      upgrade: 'control-plane, pools',
    };
    const plan = await bench.run('github', 'validate', inputs);
    expect([plan.ok, plan.outputs['has-changes'], simulator.writes]).toEqual([true, 'true', []]);
    expect(plan.summary).toMatch(/control plane/i);
    const approved = { ...inputs, 'plan-file': plan.outputs['plan-file'] };
    expect((await bench.run('github', 'deploy-incremental', approved)).ok).toBe(true);
    const pools = Object.values(cluster.pools()).map((pool) => pool.currentOrchestratorVersion);
    expect([cluster.currentVersion, ...pools]).toEqual(Array(5).fill('1.35.7'));
    expect((await bench.run('github', 'validate', inputs)).outputs['has-changes']).toBe('false');
  } finally {
    await bench.close();
  }
});

test('the weekly workflow installs the newest images, and prunes nothing', async () => {
  const simulator = new Simulator({ durations: 0 });
  const cluster = simulator.addCluster({ pools: { ...POOLS, other: USER } });
  cluster.releases.imageDate = '202608.01.0';
  const place = { scratch, published: publishedCopy(join(scratch, 'published')), simulator };
  const { ok, log } = await runExample(place, 'weekly-images.yml', {
    event: 'schedule',
    files: teamFiles(at('1.33')),
    inputs: { 'soak-minutes': 0 },
  });
  expect(ok ? '' : log).toBe('');
  expect(moves(simulator)).toEqual(['system image', 'canary image', 'apps image', 'db image']);
  expect(log).toContain(NEW_IMAGE);
});

const recorded = (name) =>
  JSON.parse(readFileSync(`../shared/data/recordings/${name}.json`, 'utf8')).exchanges;

test("a real region's list of versions gives the path", async () => {
  const [{ response }] = recorded('12-kubernetes-versions');
  const { validate, sim } = scene({ version: '1.33.12' });
  const upgrades = [{ kubernetesVersion: '1.34.7' }, { kubernetesVersion: '1.34.8' }];
  sim.onRequest(({ path }) => {
    if (path.endsWith('/kubernetesVersions')) return response;
    if (path.endsWith('/upgradeProfiles/default'))
      return { status: 200, body: { properties: { controlPlaneProfile: { upgrades } } } };
  });
  const inputs = { upgrade: ['control-plane'] };
  const result = await validate(at('1.36'), inputs);
  const { steps } = result.plan.clusters[0].upgrade;
  expect(steps.map(({ version }) => version)).toEqual(['1.34', '1.35', '1.36']);
  expect([result.errors, said(result, 'version-in-preview').length]).toEqual([[], 1]);
  expect(said(await validate(at('1.37'), inputs), 'version-not-offered')).toHaveLength(1);
});

test("a real pool's upgrade profile gives the rollback that was really sent", async () => {
  const [, , profile, pool, put] = recorded('13-upgrade-profile-and-rollback');
  const { orchestratorVersion, nodeImageVersion } = put.request.body.properties;
  const apps = pool.response.body.properties;
  const { deploy, sim, clock } = scene({ version: '1.36.0', pools: { apps } });
  clock.advance(Date.parse(profile.response.headers.date) - clock.now());
  sim.onRequest(({ path }) => (path.includes('/upgradeProfiles/') ? profile.response : undefined));
  const declared = at('1.36.0', { apps: { orchestratorVersion } });
  const { writes } = await deploy(declared, { allow: ['rollback'] });
  expect(writes[0].body.properties).toMatchObject({ orchestratorVersion, nodeImageVersion });
});

/** Sends a recorded write to a cluster that is as the recording's was, and expects the recorded answer. */
function expectAnswer(cluster, { request, response }) {
  const headers = { authorization: 'Bearer any' };
  const answer = cluster.service.simulator.handle({ ...request, headers });
  const properties = omit(response.body.properties, 'eTag');
  expect(answer).toMatchObject({ status: response.status, body: { properties } });
  for (const name of ['azure-asyncoperation', 'location'])
    expect(name in answer.headers).toBe(name in response.headers);
}

function recordedCluster(seed) {
  const where = { resourceGroup: 'rg', name: 'aks', location: 'westus2' };
  return new Simulator().addCluster({ ...where, ...seed });
}

test('the simulator answers a rollback as recorded', () => {
  const put = recorded('13-upgrade-profile-and-rollback')[4];
  const apps = put.request.body.properties;
  const cluster = recordedCluster({ version: '1.36.0', pools: { system: POOLS.system, apps } });
  const { simulator } = cluster.service;
  const body = { properties: { orchestratorVersion: '1.36.0' } };
  simulator.call({ method: 'PUT', url: cluster.poolId('apps'), body });
  simulator.settle();
  expectAnswer(cluster, put);
});

test('the simulator answers a whole-cluster upgrade as recorded', () => {
  const pools = { system: { mode: 'System' }, win: { osType: 'Windows' } };
  const cluster = recordedCluster({ version: '1.24.6', pools, properties: { windowsProfile: {} } });
  Object.assign(cluster.releases, { oldestMinor: 24, oldestCommunityMinor: 24 });
  expectAnswer(cluster, recorded('14-whole-cluster-upgrade')[0]);
});

test('the simulator answers an image upgrade as recorded', () => {
  const [post] = recorded('15-node-image-upgrade');
  const apps = { ...post.response.body.properties, provisioningState: 'Succeeded' };
  expectAnswer(recordedCluster({ version: '1.17.11', pools: { apps } }), post);
});
