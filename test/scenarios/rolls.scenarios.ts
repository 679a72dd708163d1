// A roll that leaves a workload down. Running again must not spread it.
import { expect } from '@jest/globals';
import { DEPLOY, deployment, fixed } from './objects.js';
import { scenario } from './scenario.js';

const pools = { canary: fixed, apps: { count: 2 } };
const IMAGES = { upgrade: ['node-images'], drainTimeoutMinutes: 1 };
const IMAGE = 'kubernetes.azure.com/node-image-version';
const DOWN = /workloads-not-ready: .*default\/web/s;

/** The pods of canary crash on every image but the one that they have now. */
const withBadImage = (name, play, left?) =>
  scenario(name, {
    pools,
    async play(scene) {
      const { cluster, create, until, ready } = scene;
      const good = cluster.pool('canary').nodeImageVersion;
      await create(deployment('web', { crashOn: `${IMAGE}!=${good}` }));
      await until('the pods', async () => (await ready('web')).length === 3);
      await scene.startCounting({ web: 3 });
      cluster.releases.imageDate = '202608.01.0';
      const hasRolled = (pool) => cluster.pool(pool).nodeImageVersion !== good;
      await play({ ...scene, good, hasRolled });
    },
    left: { fewestReady: { web: 0 }, ...left },
  });

const afterCanary = (name, play) =>
  withBadImage(`after a canary has rolled and its pods crash, ${name}`, async (scene) => {
    await scene.fails(/default\/web \(0 of 3 Ready\)/, DEPLOY, pools, IMAGES);
    expect(['canary', 'apps'].map(scene.hasRolled)).toEqual([true, false]);
    await play(scene);
  });

afterCanary('a rerun rolls nothing until they are repaired', async (scene) => {
  await scene.refused(/change to canary: .*default\/web/, DEPLOY, pools, IMAGES);
  const annotations = { 'simulator/crash-on': null };
  await scene.patch('Deployment', 'web', { spec: { template: { metadata: { annotations } } } });
  await scene.done(DEPLOY, pools, IMAGES);
  expect(scene.hasRolled('apps')).toBe(true);
});

afterCanary('a rerun goes on once the workload is removed', async (scene) => {
  await scene.patch('Deployment', 'web', { spec: { replicas: 0 } });
  await scene.until('the pods to go', async () => (await scene.pods('web')).length === 0);
  await scene.done(DEPLOY, pools, IMAGES);
  expect(scene.hasRolled('apps')).toBe(true);
});

afterCanary('every pool can be rolled back, and that waits for the pods', async (scene) => {
  const back = { nodeImageVersion: scene.good };
  const declared = { ...pools, system: { mode: 'System', ...back }, canary: { ...fixed, ...back } };
  await scene.done(DEPLOY, declared, { allow: ['rollback'] });
  expect(['system', 'canary'].map(scene.hasRolled)).toEqual([false, false]);
  expect(await scene.ready('web')).toHaveLength(3);
});

withBadImage(
  'a run that is killed while it waits for crashing pods stops the next one too',
  async ({ killedWhen, refused, list }) => {
    const isNoted = async () => JSON.stringify(await list('Node')).includes('aks-pools/');
    await killedWhen(isNoted, DEPLOY, pools, IMAGES);
    await refused(DOWN, DEPLOY, pools, IMAGES);
  },
  { on: { web: [] }, annotated: expect.any(Number) },
);

scenario('the repair of a Failed pool resumes its roll, and fails when pods crash on it', {
  pools: { work: { ...fixed, orchestratorVersion: '1.32' } },
  azure: { cluster: { version: '1.33' } },
  objects: [deployment('web', { crashOn: 'minor=1.33' })],
  async play({ cluster, fails }) {
    const upgrade = { orchestratorVersion: '1.33' };
    cluster.failMidRoll('work', upgrade, 0);
    await fails(DOWN, DEPLOY, { work: { ...fixed, ...upgrade } }, { workloadChecks: 'strict' });
  },
  left: { on: { web: [] }, fewestReady: { web: 0 }, annotated: expect.any(Number) },
});
