import { describe, expect, test } from '@jest/globals';
import { runWeb } from '../support/pods.js';
import { killed } from '../support/replacement.js';
import { SYSTEM, world } from '../support/world.js';

const DEPLOY = 'deploy-incremental';
const WORK = { vmSize: 'Standard_D4s_v5', count: 6, orchestratorVersion: '1.32' };
const LARGER = { ...WORK, vmSize: 'Standard_D8s_v5' };
const resize = { onImmutableChange: 'resize' };
const isAbort = ({ path }) => path.endsWith('/abort');

/** AKS replaces one node every 15 s. */
function cluster(crashOn?, behaviour = {}) {
  const scene = world({ system: SYSTEM, work: WORK }, { durations: 7 * 15_000, behaviour });
  const web = runWeb(scene, 'work', { crashOn });
  const deploy = (work, settings = {}) =>
    scene.run(DEPLOY, { system: SYSTEM, work }, { ...resize, ...settings });
  return { ...scene, web, deploy };
}

describe.each([
  ['version', { ...WORK, orchestratorVersion: '1.33' }, 'minor=1.33'],
  ['size', LARGER, 'node.kubernetes.io/instance-type=Standard_D8s_v5'],
])('a roll to a %s on which pods crash', (_, to, crashOn) => {
  test('is aborted with half of them up, and a rerun does not resume it until they are mended', async () => {
    const scene = cluster(crashOn);
    const { errors, writes } = await scene.deploy(to);
    expect(errors).toMatchObject([
      {
        code: 'roll-harmful',
        message: expect.stringMatching(/was stopped.*default\/web.*To go back/),
      },
    ]);
    expect(writes.filter(isAbort)).toHaveLength(1);
    scene.sim.settle();
    expect(scene.web().lowestReady).toBeGreaterThanOrEqual(3);
    expect(await scene.deploy(to)).toMatchObject({ errors: [{ code: 'roll-harmful' }], sent: [] });

    scene.cluster.kubernetes.retire('web');
    runWeb(scene, 'work');
    expect((await scene.deploy(to)).errors).toEqual([]);
  });

  test('is aborted though the answer to the write was lost', async () => {
    const scene = cluster(crashOn);
    scene.sim.faults.add({ method: 'PUT', path: 'work', fault: 'drop-after' });
    expect((await scene.deploy(to)).writes.filter(isAbort)).toHaveLength(1);
    expect(scene.web().lowestReady).toBeGreaterThanOrEqual(3);
  });

  test('prints the command at once when the abort is refused', async () => {
    const scene = cluster(crashOn);
    scene.sim.faults.add({
      method: 'POST',
      path: 'abort',
      fault: { status: 403, code: 'AuthorizationFailed' },
    });
    const { log, outcomes } = await scene.deploy(to);
    expect(log.at(-1)).toMatch(
      /az aks nodepool operation-abort .*--cluster-name aks-demo --name work$/,
    );
    expect([outcomes[0].result, scene.web().ready >= 3]).toEqual(['running', true]);
  });

  test('is not aborted by a run that did not begin it', async () => {
    const scene = cluster(crashOn);
    await scene.deploy(
      to,
      killed(scene, ({ isWrite }) => isWrite),
    );
    const { errors, sent } = await scene.deploy(to);
    expect([errors[0].message, sent]).toEqual([expect.stringContaining('operation-abort'), []]);
  });
});

test('a roll is not said to be stopped when the sign-in expires during its abort', async () => {
  const scene = cluster('node.kubernetes.io/instance-type=Standard_D8s_v5');
  const fault = { status: 401, code: 'ExpiredAuthenticationToken' };
  scene.sim.onResponse((request) => {
    if (isAbort(request)) scene.sim.faults.add({ path: '/operations/', fault, times: 99 });
  });
  const { errors, outcomes } = await scene.deploy(LARGER);
  expect(errors[0].message).toMatch(/not known to have stopped.*operation-abort/);
  expect(outcomes[0].result).toBe('running');
});

test('reverting the size after an abort brings every pod back', async () => {
  const scene = cluster('node.kubernetes.io/instance-type=Standard_D8s_v5');
  await scene.deploy(LARGER);
  expect([(await scene.deploy(WORK)).errors, scene.web().ready]).toEqual([[], 6]);
});

describe('on-immutable-change: resize', () => {
  test('changes the size in place, apart from the count and the tags', async () => {
    const scene = cluster();
    const result = await scene.deploy({ ...LARGER, count: 7, tags: { a: 'b' } });
    expect([result.errors, result.outputs.updated]).toEqual([[], ['work']]);
    expect(result.pool('work').reason).toContain('resizes it in place');
    const sent = result.writes.map(({ body: { properties } }) => [
      properties.count,
      properties.vmSize,
    ]);
    expect(sent).toEqual([
      [7, WORK.vmSize],
      [7, LARGER.vmSize],
      [7, LARGER.vmSize],
    ]);
  });

  test.each([
    [{ vmSize: 'Standard_D4ps_v5' }, /is Arm64/],
    [{ ...LARGER, maxPods: 50 }, /maxPods changes too/],
  ])('replaces the pool for %j, and says why', async (change, why) => {
    const { errors, pool } = await cluster().deploy({ ...WORK, ...change }, { dryRun: true });
    expect([errors, pool('work')]).toMatchObject([
      [],
      { action: 'replace', reason: expect.stringMatching(why) },
    ]);
  });

  test.each([
    [LARGER, 'Set on-immutable-change: resize'],
    [{ ...WORK, vmSize: 'Standard_D4ps_v5' }, 'set on-immutable-change: replace'],
  ])('is offered by the default only where it would work', async (to, text) => {
    const { errors, sent } = await cluster().deploy(to, { onImmutableChange: 'fail' });
    expect([errors[0].message, sent]).toEqual([expect.stringContaining(text), []]);
  });
});

describe('a pod that a roll has taken, and that is not created again', () => {
  function rolling(replicas) {
    const scene = world({ system: SYSTEM, work: { ...WORK, count: replicas } });
    const { kubernetes } = scene.cluster;
    const web = runWeb(scene, 'work');
    // It comes after the plan, which would refuse a quota that is exceeded.
    const onFirstWrite = (act) => {
      const stop = kubernetes.onRequest(() => {
        if (scene.sim.writes.length === 0) return;
        stop();
        act();
      });
    };
    const work = { ...LARGER, count: replicas };
    const deploy = () => scene.run(DEPLOY, { system: SYSTEM, work }, resize);
    return { kubernetes, web, onFirstWrite, deploy };
  }
  const quota = (pods) => ({
    apiVersion: 'v1',
    kind: 'ResourceQuota',
    metadata: { name: 'tight', namespace: 'default' },
    spec: { hard: { pods } },
  });

  test('fails the run, and the next, until it is there', async () => {
    const { kubernetes, web, onFirstWrite, deploy } = rolling(4);
    onFirstWrite(() => kubernetes.apply(quota(3)));
    for (let run = 0; run < 2; run++) {
      expect((await deploy()).errors).toMatchObject([
        {
          code: 'workloads-not-ready',
          message: expect.stringMatching(/3 of 4.*created no new pod/),
        },
      ]);
    }
    kubernetes.remove('ResourceQuota', 'tight');
    expect([(await deploy()).errors, web().ready]).toEqual([[], 4]);
  });

  test('is not waited for when its Deployment was scaled down', async () => {
    const { kubernetes, web, onFirstWrite, deploy } = rolling(4);
    const path = '/apis/apps/v1/namespaces/default/deployments/web';
    onFirstWrite(() => kubernetes.call('PATCH', path, { spec: { replicas: 3 } }));
    expect([(await deploy()).errors, web().ready]).toEqual([[], 3]);
  });
});
