import { describe, expect, test } from '@jest/globals';
import { killed } from '../support/replacement.js';
import { readyPods, runWeb } from '../support/pods.js';
import { scratchFile } from '../support/world.js';
import { at, DAY, moves, NEW_IMAGE, OLD_IMAGE, said, scene, USER } from './scene.js';

const ALL = { upgrade: ['control-plane', 'pools', 'node-images'] };
const IMAGES = { upgrade: ['node-images'] };
const BACK = { allow: ['rollback'] };
const AUTO = { autoUpgradeProfile: { upgradeChannel: 'patch' } };
const ORDER = ['system', 'canary', 'apps', 'db'];
const everywhere = (version) => Array(5).fill(version);
const approved = ({ plan }) => ({ planFile: scratchFile('plan.json', plan) });
const minors = (result) => moves(result).map((move) => move.replace(/(1\.\d+)\.\d+/, '$1'));

describe('1.33 to 1.35', () => {
  test('goes through 1.34, rolls each pool once in order, and then writes nothing', async () => {
    const principal = { servicePrincipalProfile: { clientId: 'app' } };
    const { validate, deploy, versions, releaseImage, sim } = scene({ properties: principal });
    releaseImage();
    const plan = await validate(at('1.35'), ALL);
    expect(plan.pool('apps').steps).toMatchObject([{ restarts: 3 }]);
    const result = await deploy(at('1.35'), { ...ALL, ...approved(plan) });
    expect([result.status, ...minors(result)]).toEqual([
      'done',
      'aks-demo 1.34',
      'aks-demo 1.35',
      ...ORDER.map((name) => `${name} 1.35`),
    ]);
    expect([versions(), sim.operations.peak]).toEqual([everywhere('1.35.7'), 1]);
    expect(JSON.stringify(result.writes[0].body)).not.toMatch(/agentPoolP|servicePr|forceUpgrade/);
    expect(result.writes[0].headers['if-match']).toBeDefined();
    expect((await deploy(at('1.35'), ALL)).writes).toEqual([]);
  });

  test('moves nothing without upgrade, or beyond what was approved', async () => {
    const { validate, deploy, releaseImage } = scene();
    releaseImage();
    const unasked = await deploy(at('1.35'));
    expect([unasked.codes, unasked.writes]).toEqual([['control-plane-version'], []]);
    for (const plan of [await validate(at('1.35')), await validate(at('1.34'), ALL)]) {
      const result = await deploy(at('1.35'), { ...ALL, ...approved(plan) });
      expect([result.errors[0].code, result.writes]).toEqual(['plan-stale', []]);
    }
  });

  test('follows the deployment under deploy-template', async () => {
    const { deploy, versions } = scene();
    const result = await deploy(at('1.35'), { ...ALL, deployTemplate: true, deploymentName: 'x' });
    expect([result.errors, versions()]).toEqual([[], everywhere('1.35.7')]);
  });

  test.each([
    {},
    {
      omittedProperties: 'reset',
      poolChangesInMultiPoolClusterPut: 'refused',
      securityProfileInClusterPut: 'refused',
    },
  ])('takes whole-cluster requests under auto-upgrade, with %j', async (behaviour) => {
    const { validate, deploy, versions, releaseImage } = scene({ properties: AUTO, behaviour });
    releaseImage();
    const plan = await validate(at('1.35'), ALL);
    expect(plan.plan.clusters[0].upgrade.steps.map(({ restarts }) => restarts)).toEqual([9, 9]);
    const result = await deploy(at('1.35'), { ...ALL, ...approved(plan) });
    expect([result.errors, moves(result)]).toEqual([[], ['aks-demo 1.34', 'aks-demo 1.35']]);
    expect(versions()).toEqual(everywhere('1.35.7'));
    expect((await deploy(at('1.35'), ALL)).writes).toEqual([]);
  });

  test('brings a pool along before it would fall too far behind', async () => {
    const { deploy, versions } = scene({ pools: { db: { orchestratorVersion: '1.31' } } });
    const result = await deploy(at('1.35'), ALL);
    expect([result.errors, versions()]).toEqual([[], everywhere('1.35.7')]);
    expect(minors(result).slice(0, 3)).toEqual(['aks-demo 1.34', 'db 1.34', 'aks-demo 1.35']);
  });

  test('brings it no further than its declared version', async () => {
    const { deploy } = scene({ pools: { db: { orchestratorVersion: '1.31' } } });
    const result = await deploy(at('1.35', { db: { orchestratorVersion: '1.32' } }), ALL);
    expect(moves(result).filter((move) => move.startsWith('db'))).toEqual(['db 1.32']);
  });

  test('a failed control plane stops the pools, and is taken up again', async () => {
    const { deploy, sim, cluster, versions } = scene();
    const stop = sim.onResponse(({ method }) => {
      if (method === 'PUT') cluster.operation.fate = { code: 'UpgradeFailed', message: 'No.' };
    });
    const failed = await deploy(at('1.34'), ALL);
    expect([failed.status, moves(failed)]).toEqual(['failed', ['aks-demo 1.34']]);
    stop();
    const again = await deploy(at('1.34'), ALL);
    expect([again.status, minors(again)[0]]).toEqual(['done', 'aks-demo 1.34']);
    expect([cluster.properties.provisioningState, versions()]).toEqual([
      'Succeeded',
      everywhere('1.34.7'),
    ]);
  });

  test("AKS's refusal over removed APIs is passed on, and not forced", async () => {
    const { deploy, cluster } = scene();
    cluster.usesRemovedApis = true;
    const { errors, writes } = await deploy(at('1.35'), ALL);
    expect([errors[0].message, writes.length]).toEqual([expect.stringContaining('deprecated'), 1]);
  });
});

describe('node images', () => {
  test('an approval survives a newer image, and the report names that one', async () => {
    const { validate, deploy, releaseImage } = scene();
    releaseImage('202607.20.0');
    const plan = await validate(at('1.33'), IMAGES);
    releaseImage();
    const result = await deploy(at('1.33'), { ...IMAGES, ...approved(plan) });
    expect([result.errors, moves(result)]).toEqual([[], ORDER.map((name) => `${name} image`)]);
    expect(JSON.stringify([result.plan, result.outcomes])).toContain(NEW_IMAGE);
    expect((await deploy(at('1.33'), IMAGES)).writes).toEqual([]);
  });

  test('stopped, snapshot, undeclared and newer pools are left alone', async () => {
    const pools = {
      canary: { nodeImageVersion: 'AKSUbuntu-2204gen2containerd-202610.02.0' },
      apps: { creationData: { sourceResourceId: '/snapshots/golden' } },
      db: { powerState: { code: 'Stopped' } },
      other: USER,
    };
    const { deploy, releaseImage } = scene({ pools });
    releaseImage();
    const result = await deploy(at('1.33'), IMAGES);
    expect([moves(result), said(result, 'image-not-applied').length]).toEqual([
      ['system image'],
      2,
    ]);
  });

  test('a declared image is not applied, and gets a note', async () => {
    const result = await scene().deploy(at('1.33', { db: { nodeImageVersion: NEW_IMAGE } }));
    expect([result.writes, said(result, 'image-not-applied').length]).toEqual([[], 1]);
  });
});

test.each([
  ['version', at('1.34')],
  ['image', at('1.33')],
])('a canary that fails on a new %s stops the rest, until it is mended', async (_, declared) => {
  const { deploy, sim, cluster, releaseImage } = scene();
  releaseImage();
  const mend = sim.onPoolWrite(({ name }) =>
    name === 'canary' ? { code: 'PodDrainFailure', message: 'A pod stays.' } : undefined,
  );
  const rolled = (result) => moves(result).map((move) => move.split(' ')[0]);
  const first = await deploy(declared, ALL);
  expect([first.status, ...rolled(first).slice(-2)]).toEqual(['failed', 'system', 'canary']);
  expect(first.errors[0].message).toContain('allow: rollback');
  expect(new Set(rolled(await deploy(declared, ALL)))).toEqual(new Set(['canary']));
  mend();
  expect((await deploy(declared, ALL)).status).toBe('done');
  for (const pool of Object.values(cluster.pools()))
    expect([pool.provisioningState, pool.nodeImageVersion]).toEqual(['Succeeded', NEW_IMAGE]);
});

test('workloads that do not come back stop the remaining rolls', async () => {
  const made = scene();
  for (const name of ['canary', 'apps'])
    runWeb(made, name, { name, pinned: true, crashOn: 'minor=1.34' });
  const result = await made.deploy(at('1.34'), ALL);
  expect(readyPods(made)).toEqual({ apps: 3, canary: 1 });
  expect(minors(result)).toEqual(['aks-demo 1.34', 'system 1.34', 'canary 1.34', 'canary abort']);
  expect(result.errors[0].message).toMatch(/"1\.33(\.7)?" for canary.*allow: rollback/);
});

test.each(['aks-demo', 'canary'])(
  'work on %s that a killed run left, and that then fails, stops the next run',
  async (name) => {
    const made = scene();
    const { deploy, sim } = made;
    await deploy(at('1.34'), {
      ...ALL,
      ...killed(made, ({ isWrite, path }) => isWrite && path.endsWith(name)),
    });
    const failure = { code: 'UpgradeFailed', message: 'No.' };
    const doom = () => sim.operations.running.forEach((running) => (running.fate = failure));
    doom();
    sim.onResponse(doom);
    const result = await deploy(at('1.34'), ALL);
    expect([result.status, result.sent.filter((it) => !it.endsWith(name))]).toEqual(['failed', []]);
  },
);

describe('rollback', () => {
  const old = at('1.34', { apps: { orchestratorVersion: '1.33' } });
  async function upgraded() {
    const made = scene();
    made.releaseImage();
    await made.deploy(at('1.34'), ALL);
    return made;
  }

  test('happens only on request, with the earlier image, and once', async () => {
    const { validate, deploy, cluster } = await upgraded();
    expect((await deploy(old)).writes).toEqual([]);
    const result = await deploy(old, { ...BACK, ...approved(await validate(old, BACK)) });
    expect([result.errors, moves(result)]).toEqual([[], ['apps 1.33.7']]);
    expect(cluster.pool('apps').nodeImageVersion).toBe(OLD_IMAGE);
    expect((await deploy(old, BACK)).writes).toEqual([]);
  });

  test('takes back an image alone, which the next image run leaves', async () => {
    const { deploy, cluster, releaseImage } = scene();
    releaseImage();
    await deploy(at('1.33'), IMAGES);
    const declared = at('1.33', { apps: { nodeImageVersion: OLD_IMAGE } });
    const result = await deploy(declared, { ...BACK, ...IMAGES });
    expect([result.errors, result.sent]).toEqual([[], ['PUT apps']]);
    expect(cluster.pool('apps').nodeImageVersion).toBe(OLD_IMAGE);
    expect((await deploy(declared, { ...BACK, ...IMAGES })).writes).toEqual([]);
  });

  test('goes only to the version that the pool ran last', async () => {
    const declared = at('1.34', { apps: { orchestratorVersion: '1.32' } });
    const result = await (await upgraded()).deploy(declared, BACK);
    expect([said(result, 'rollback-not-offered'), result.writes]).toEqual([
      [expect.stringMatching(/^error: .*offers only 1\.33\.7/)],
      [],
    ]);
  });

  test.each([
    ['7 days', ({ clock }) => clock.advance(7 * DAY)],
    ['channel patch', ({ cluster }) => cluster.change(AUTO)],
    ['osSKU', ({ cluster }) => cluster.changePool('apps', { osSKU: 'AzureLinux' })],
    ['out of support', ({ cluster }) => (cluster.releases.oldestCommunityMinor = 34)],
  ])('is refused in the plan as it is by AKS: %s', async (why, happen) => {
    const made = await upgraded();
    happen(made);
    const result = await made.deploy(old, BACK);
    expect([said(result, 'rollback-refused'), result.writes]).toEqual([
      [expect.stringContaining(why)],
      [],
    ]);
    const tried = await made.deploy(old, { ...BACK, ignoreFindings: ['rollback-refused'] });
    expect(tried.writes.map(({ status }) => status)).toEqual([400]);
  });
});
