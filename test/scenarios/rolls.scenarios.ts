// A roll whose pods crash is stopped, and running again must neither resume nor spread it.
import { expect } from '@jest/globals';
import { daemonSet, DEPLOY, deployment, fixed, times } from './objects.js';
import { scenario } from './scenario.js';

const pools = { canary: fixed, apps: { count: 2 } };
const IMAGES = { upgrade: ['node-images'], drainTimeoutMinutes: 1 };
const IMAGE = 'kubernetes.azure.com/node-image-version';
const STOPPED = /^roll-harmful: .*was stopped.*default\/web/s;
const NOT_RESUMED = /^roll-harmful: .*default\/web/s;
/** AKS replaces one node every 15 s. */
const paced = (nodes) => ({ durations: (nodes + 1) * 15_000 });

/** The pods of canary crash on every image but the one that they have now. */
const withBadImage = (name, play, left?, crashSeconds?) =>
  scenario(name, {
    pools,
    azure: paced(3),
    async play(scene) {
      const { cluster, create, until, ready } = scene;
      const good = cluster.pool('canary').nodeImageVersion;
      await create(deployment('web', { crashOn: `${IMAGE}!=${good}`, crashSeconds }));
      await until('the pods', async () => (await ready('web')).length === 3);
      await scene.startCounting({ web: 3 });
      cluster.releases.imageDate = '202608.01.0';
      const hasRolled = (pool) => cluster.pool(pool).nodeImageVersion !== good;
      await play({ ...scene, good, hasRolled });
    },
    left: { fewestReady: { web: 2 }, ...left },
  });

const afterCanary = (name, play, left?) =>
  withBadImage(
    `after the roll of a canary was stopped for its crashing pods, ${name}`,
    async (scene) => {
      await scene.fails(STOPPED, DEPLOY, pools, IMAGES);
      expect(scene.hasRolled('apps')).toBe(false);
      await play(scene);
    },
    left,
  );

afterCanary('a rerun rolls nothing until they are repaired', async (scene) => {
  await scene.refused(NOT_RESUMED, DEPLOY, pools, IMAGES);
  const annotations = { 'simulator/crash-on': null };
  await scene.patch('Deployment', 'web', { spec: { template: { metadata: { annotations } } } });
  await scene.done(DEPLOY, pools, IMAGES);
  expect(scene.hasRolled('apps')).toBe(true);
});

afterCanary(
  'a rerun goes on once the workload is removed',
  async (scene) => {
    await scene.patch('Deployment', 'web', { spec: { replicas: 0 } });
    await scene.until('the pods to go', async () => (await scene.pods('web')).length === 0);
    await scene.done(DEPLOY, pools, IMAGES);
    expect(scene.hasRolled('apps')).toBe(true);
  },
  { fewestReady: { web: 0 } },
);

/** The pods crash only once the roll has ended, so there is nothing to abort. */
const afterLateCrash = (name, play, left?) =>
  withBadImage(
    `when pods crash in the soak after a roll, ${name}`,
    play,
    { fewestReady: { web: 0 }, ...left },
    100,
  );

afterLateCrash('every pool can be rolled back, and that waits for the pods', async (scene) => {
  await scene.fails(/default\/web \(0 of 3 Ready\)/, DEPLOY, pools, IMAGES);
  const back = { nodeImageVersion: scene.good };
  const declared = { ...pools, system: { mode: 'System', ...back }, canary: { ...fixed, ...back } };
  await scene.done(DEPLOY, declared, { allow: ['rollback'] });
  expect(['system', 'canary'].map(scene.hasRolled)).toEqual([false, false]);
  expect(await scene.ready('web')).toHaveLength(3);
});

afterLateCrash(
  'a run that is killed stops the next one too',
  async ({ killedWhen, refused, list }) => {
    const isNoted = async () =>
      JSON.stringify(await list('Node')).includes('aks-pools/ready-counts');
    await killedWhen(isNoted, DEPLOY, pools, IMAGES);
    await refused(
      /workloads-not-ready: .*change to canary: .*default\/web/s,
      DEPLOY,
      pools,
      IMAGES,
    );
  },
  { on: { web: [] }, annotated: expect.any(Number) },
);

const upgrade = { orchestratorVersion: '1.33' };
const six = { ...fixed, count: 6, orchestratorVersion: '1.32' };
const upgrading = (name, objects, play, left?) =>
  scenario(name, {
    pools: { work: six },
    azure: { cluster: { version: '1.33' }, ...paced(6) },
    objects,
    play: (scene) => play(scene, DEPLOY, { work: { ...six, ...upgrade } }),
    left,
  });
const stoppedMidway = { annotated: expect.any(Number), cordoned: expect.any(Number) };

upgrading(
  'at least three of six replicas stay Ready, and a rerun does not resume the roll',
  [deployment('web', { replicas: 6, cpu: '2', crashOn: 'minor=1.33' })],
  async ({ fails, refused, fewestReady }, ...run) => {
    await fails(STOPPED, ...run);
    await refused(NOT_RESUMED, ...run);
    expect(fewestReady('web')).toBeGreaterThanOrEqual(3);
  },
  { ...stoppedMidway, on: { web: expect.any(Array) } },
);

upgrading(
  'a DaemonSet that crashes on the new nodes stops the roll too',
  [daemonSet('web', { crashOn: 'minor=1.33' })],
  async ({ fails, refused, ready }, ...run) => {
    await fails(STOPPED, ...run);
    await refused(NOT_RESUMED, ...run);
    expect((await ready('web')).length).toBeGreaterThanOrEqual(3);
  },
  stoppedMidway,
);

upgrading(
  'slow starters, a single replica and a workload that was failing do not stop a roll',
  [
    deployment('web', { replicas: 6, readySeconds: 40 }),
    deployment('one', { replicas: 1, readySeconds: 40 }),
    deployment('broken', { replicas: 2, crashOn: '*' }),
  ],
  ({ done }, ...run) => done(...run),
  {
    on: { broken: [], web: times(6, 'work') },
    fewestReady: { broken: 0, web: expect.any(Number) },
  },
);

upgrading(
  'a single replica stays up when its successor crashes a while after it was Ready',
  [deployment('web', { replicas: 1, crashOn: 'minor=1.33', crashSeconds: 15 })],
  async ({ fails, list }, ...run) => {
    await fails(STOPPED, ...run);
    const [{ spec }] = await list('Deployment');
    expect([spec.minReadySeconds, await list('PodDisruptionBudget')]).toEqual([undefined, []]);
  },
  { ...stoppedMidway, on: { web: ['work'] }, fewestReady: { web: 1 } },
);

scenario('the repair of a Failed pool resumes its roll, and is stopped when pods crash on it', {
  pools: { work: { ...fixed, orchestratorVersion: '1.32' } },
  azure: { cluster: { version: '1.33' }, ...paced(3) },
  objects: [deployment('web', { crashOn: 'minor=1.33' })],
  async play({ cluster, fails }) {
    cluster.failMidRoll('work', upgrade, 0);
    await fails(STOPPED, DEPLOY, { work: { ...fixed, ...upgrade } });
  },
  left: { ...stoppedMidway, on: { web: times(2, 'work') }, fewestReady: { web: 2 } },
});

const oneNode = { ...six, count: 1 };
const sharingANode = (name, pods, play, left?) =>
  scenario(`replicas with no budget that share a node ${name}`, {
    pools: { work: oneNode },
    azure: { cluster: { version: '1.33' }, durations: 120_000 },
    objects: [deployment('web', { replicas: 4, readySeconds: 20, ...pods })],
    async play(scene) {
      await play(scene, DEPLOY, { work: { ...oneNode, ...upgrade } });
      const isClean = async () => (await scene.list('PodDisruptionBudget')).length === 0;
      await scene.until('the temporary budget to go', isClean);
    },
    left: { fewestReady: { web: 2 }, ...left },
  });

sharingANode('keep half of their pods up in a roll', {}, ({ done }, ...run) => done(...run));

sharingANode(
  'keep half of their pods when those crash on the new nodes',
  { crashOn: 'minor=1.33' },
  ({ fails }, ...run) => fails(STOPPED, ...run),
  { ...stoppedMidway, on: { web: times(2, 'work') } },
);

sharingANode(
  'keep their budget after a kill, until the roll has ended',
  {},
  (scene, ...run) => {
    const hasTwoOwners = async () =>
      (await scene.list('PodDisruptionBudget'))[0]?.metadata.ownerReferences?.length === 2;
    return scene.killedWhen(hasTwoOwners, ...run);
  },
  { annotated: 1 },
);
