import { describe, expect, test } from '@jest/globals';
import { AUTO, killed, marks, watchCapacity } from '../support/replacement.js';
import {
  cordoned,
  harmFromDrain,
  isEviction,
  notEvicted,
  readyPods,
  runWeb,
} from '../support/pods.js';
import { sampleOf } from '../support/sample.js';
import { SYSTEM, world } from '../support/world.js';

const WORK = { vmSize: 'Standard_D4s_v5', count: 6 };
const BIG = { vmSize: 'Standard_D8s_v5' };
const DEPLOY = 'deploy-incremental';
const replace = { onImmutableChange: 'replace' };

const ON_AZURE_LINUX = { pinned: true, crashOn: 'kubernetes.azure.com/os-sku=AzureLinux' };

/** A signal that is aborted by the run's first eviction. */
function cancelledInDrain({ cluster }) {
  const controller = new AbortController();
  cluster.kubernetes.onResponse((request) => void (isEviction(request) && controller.abort()));
  return controller.signal;
}

async function killedAfterFirstWrite(declared, live = WORK) {
  const scene = world({ system: SYSTEM, work: live });
  await scene.run(
    DEPLOY,
    { system: SYSTEM, work: declared },
    { ...replace, ...killed(scene, ({ method }) => method === 'PUT') },
  );
  scene.clock.advance(60_000);
  return scene;
}

describe('after a replacement is killed', () => {
  test.each(
    sampleOf([
      [{ scaleSetPriority: 'Spot', nodeTaints: ['oops=1:NoSchedule'] }, true],
      [{ maxPods: 40 }, true],
      [{ availabilityZones: ['1'] }, true],
      [{ nodeTaints: ['oops=1:NoSchedule'], nodeLabels: { oops: '1' } }, false],
      [{}, false],
    ]),
  )('the withdrawn setting %j is not inherited', async (mistake, startsOver) => {
    const scene = await killedAfterFirstWrite({ ...BIG, ...mistake });
    const capacity = watchCapacity(scene);
    const { errors, sent } = await scene.run(DEPLOY, { system: SYSTEM, work: BIG }, replace);
    const clean = world({ system: SYSTEM, work: WORK });
    await clean.run(DEPLOY, { system: SYSTEM, work: BIG }, replace);
    expect([errors, capacity.least >= 24, sent.find((line) => line.startsWith('DELETE'))]).toEqual([
      [],
      true,
      startsOver ? 'DELETE worktmp' : 'DELETE work',
    ]);
    expect(scene.cluster.pool('work')).toEqual({
      ...clean.cluster.pool('work'),
      eTag: expect.any(String),
    });
  });

  test.each(['fail', 'replace'])(
    'a revert repairs a failed original under %s',
    async (onImmutableChange) => {
      const { cluster, run } = await killedAfterFirstWrite(BIG);
      cluster.changePool('work', { provisioningState: 'Failed' });
      const { errors, sent } = await run(
        DEPLOY,
        { system: SYSTEM, work: WORK },
        { onImmutableChange },
      );
      expect([errors, sent]).toEqual([[], ['PUT worktmp', 'DELETE worktmp', 'PUT work']]);
    },
  );

  test.each([[{}], [{ enableAutoScaling: true, minCount: 1, maxCount: 9 }]])(
    'a renamed pool starts at the old size (%j)',
    async (scaling) => {
      const { cluster, run } = await killedAfterFirstWrite(BIG);
      await run('sync', { system: SYSTEM, next: { ...BIG, ...scaling } }, { prune: true });
      expect([cluster.poolNames(), cluster.readyNodes('next')]).toEqual([['system', 'next'], 6]);
    },
  );

  test('a renamed pool that is declared smaller is announced', async () => {
    const { run } = await killedAfterFirstWrite(BIG);
    expect((await run('validate', { system: SYSTEM, next: { ...BIG, count: 1 } })).codes).toContain(
      'successor-smaller',
    );
  });
});

describe('when workloads do not come back', () => {
  test.each([
    ['auto', 1],
    ['2', 1],
    ['2', 3],
  ])('a replacement with max-surge %s is undone at drain %d', async (maxSurge, nth) => {
    const scene = world({ system: SYSTEM, work: { ...AUTO, count: 6 } });
    const before = scene.cluster.pool('work');
    const capacity = watchCapacity(scene);
    const web = runWeb(scene, 'work', { requests: { cpu: '2' } });
    harmFromDrain(scene, nth);
    const { errors } = await scene.run(
      DEPLOY,
      { system: SYSTEM, work: { vmSize: 'Standard_E4s_v5' } },
      { ...replace, maxSurge },
    );
    expect(errors).toMatchObject([
      {
        code: 'workloads-not-ready',
        message: expect.stringMatching(/default\/web.*Put back: .*delete worktmp/),
      },
    ]);
    expect([scene.cluster.poolNames(), cordoned(scene), capacity.least]).toEqual([
      ['system', 'work'],
      [],
      24,
    ]);
    expect(scene.cluster.pool('work')).toEqual({ ...before, eTag: expect.any(String) });
    expect([readyPods(scene), web().lowestReady, notEvicted(scene)]).toEqual([{ work: 6 }, 5, []]);
  });

  test('a pruned pool is kept, with its autoscaler', async () => {
    const scene = world({ system: SYSTEM, next: WORK, old: { ...AUTO, count: 3 } });
    runWeb(scene, 'old', { crashOn: 'agentpool=next' });
    const { status } = await scene.run(
      'prune-orphan-pools',
      { system: SYSTEM, next: WORK },
      { confirm: true },
    );
    expect(readyPods(scene)).toEqual({ old: 3 });
    const pool = scene.cluster.pool('old');
    expect([status, cordoned(scene), marks(pool), pool]).toEqual([
      'failed',
      [],
      [],
      expect.objectContaining(AUTO),
    ]);
  });

  test('after a roll, the next pool is not rolled', async () => {
    const scene = world({ system: SYSTEM, canary: WORK, apps: WORK });
    const rolled = { ...WORK, osSKU: 'AzureLinux' };
    runWeb(scene, 'canary', ON_AZURE_LINUX);
    runWeb(scene, 'apps', { ...ON_AZURE_LINUX, name: 'shop' });
    const { sent, errors } = await scene.run(DEPLOY, {
      system: SYSTEM,
      canary: rolled,
      apps: rolled,
    });
    expect([sent, errors.map(({ code }) => code)]).toEqual([
      ['PUT canary', 'POST abort'],
      ['roll-harmful', 'not-attempted'],
    ]);
    expect(readyPods(scene).apps).toBe(6);
  });
});

test('a run cancelled in mid-drain uncordons, restores the autoscaler and lists what is left', async () => {
  const scene = world({ system: SYSTEM, work: { ...AUTO, count: 6 } });
  runWeb(scene, 'work');
  const { errors } = await scene.run(
    DEPLOY,
    { system: SYSTEM, work: BIG },
    { ...replace, signal: cancelledInDrain(scene) },
  );
  expect([cordoned(scene), scene.cluster.pool('work')]).toEqual([
    [],
    expect.objectContaining(AUTO),
  ]);
  expect(errors).toMatchObject([
    {
      code: 'interrupted',
      message: expect.stringContaining('Left for the next run: temporary pool worktmp.'),
    },
  ]);
});

describe('backing out', () => {
  test('fits in the quota that the smaller new nodes needed', async () => {
    const scene = world({ system: SYSTEM, work: { ...AUTO, ...BIG, count: 4 } });
    scene.sim.capacity.compute.setQuota('standardDSv5Family', 8 + 32 + 8);
    runWeb(scene, 'work', { replicas: 8, requests: { cpu: '3' } });
    harmFromDrain(scene, 3);
    const { codes } = await scene.run(DEPLOY, { system: SYSTEM, work: AUTO }, replace);
    expect([codes.includes('workloads-not-ready'), readyPods(scene)]).toEqual([true, { work: 8 }]);
    expect([scene.cluster.poolNames(), scene.cluster.readyNodes('work')]).toEqual([
      ['system', 'work'],
      4,
    ]);
  });

  test('of a replacement puts back the pods of each drain that failed', async () => {
    const scene = await killedAfterFirstWrite(BIG);
    runWeb(scene, 'work', { crashOn: 'agentpool=worktmp' });
    // Undoing drains the temporary pool, which this workload cannot leave.
    runWeb(scene, 'worktmp', { name: 'shop', replicas: 2, crashOn: 'agentpool=work' });
    await scene.run(DEPLOY, { system: SYSTEM, work: BIG }, replace);
    const { record } = scene.cluster.kubernetes;
    expect([record.workload('web').moves, record.workload('shop').moves]).toEqual([2, 2]);
    expect([readyPods(scene), cordoned(scene)]).toEqual([{ work: 6, worktmp: 2 }, []]);
  });

  test('of a start from scratch puts back the pods of the temporary pool', async () => {
    const scene = await killedAfterFirstWrite(BIG);
    const web = runWeb(scene, 'worktmp', { replicas: 2, crashOn: 'agentpool=work' });
    await scene.run(DEPLOY, { system: SYSTEM, work: { ...BIG, maxPods: 40 } }, replace);
    expect([web().moves, readyPods(scene), cordoned(scene)]).toEqual([2, { worktmp: 2 }, []]);
  });
});

describe('a prune that was killed in mid-drain', () => {
  async function cutOff() {
    const scene = world({ system: SYSTEM, next: WORK, old: { ...AUTO, count: 3 } });
    runWeb(scene, 'old');
    const prune = (more) =>
      scene.run('prune-orphan-pools', { system: SYSTEM, next: WORK }, { confirm: true, ...more });
    await prune(killed(scene, isEviction, scene.cluster.kubernetes));
    scene.clock.advance(60_000);
    expect(cordoned(scene)).toEqual(['old']);
    return { ...scene, prune };
  }

  test('is announced, once the pool is to be kept', async () => {
    const { findings } = await (await cutOff()).prune({ keep: ['old'] });
    expect(findings).toMatchObject([
      { code: 'pool-held', severity: 'warning', message: expect.stringContaining('2 to 10') },
    ]);
  });
});

test('a cancelled run that could not uncordon leaves that to the next', async () => {
  const scene = world({ system: SYSTEM, next: WORK, old: { ...AUTO, count: 3 } });
  const kept = { system: SYSTEM, next: WORK };
  runWeb(scene, 'old');
  const { signal, kubernetesNetwork } = killed(scene, isEviction, scene.cluster.kubernetes);
  await scene.run('prune-orphan-pools', kept, { confirm: true, signal, kubernetesNetwork });
  expect([cordoned(scene), scene.cluster.pool('old')]).toMatchObject([['old'], AUTO]);
  await scene.run(DEPLOY, { ...kept, old: AUTO });
  expect([cordoned(scene), marks(scene.cluster.pool('old'))]).toEqual([[], []]);
});

test('a revert rebuilds an original whose delete failed, whatever the error says', async () => {
  const { sim, cluster, run } = world({ system: SYSTEM, work: WORK });
  sim.faults.add({ method: 'DELETE', fault: { failsLate: { code: 'Broken', message: 'No.' } } });
  await run(DEPLOY, { system: SYSTEM, work: BIG }, replace);
  const revert = (settings) => run(DEPLOY, { system: SYSTEM, work: WORK }, settings);
  expect((await revert({})).errors).toMatchObject([{ code: 'delete-begun' }]);
  expect([(await revert(replace)).errors, cluster.poolNames()]).toEqual([[], ['system', 'work']]);
});

test.each([
  [2, ['system', 'work']],
  [1, ['system', 'work', 'worktmp']],
])('when pods cannot be put back in batch %d, the pools left are %j', async (nth, pools) => {
  const scene = world({ system: SYSTEM, work: WORK });
  runWeb(scene, 'work', { requests: { cpu: '3' } });
  harmFromDrain(scene, nth);
  // The pod that fails in the temporary pool is held there until the original has grown again.
  const { kubernetes } = scene.cluster;
  const isHeld = ({ status }) =>
    !status.conditions.some((it) => it.type === 'Ready' && it.status === 'True');
  let writesAtRefusal;
  kubernetes.onRequest(({ method, path }) => {
    const name = /pods\/([^/]+)/.exec(path)?.[1];
    if (method === 'GET' || !name || !isHeld(kubernetes.get('pods', name))) return;
    writesAtRefusal ??= scene.sim.writes.length;
    if (writesAtRefusal === scene.sim.writes.length)
      return { status: 403, body: { message: 'An admission webhook denied the request' } };
  });
  const declared = { system: SYSTEM, work: { maxPods: 50 } };
  await scene.run(DEPLOY, declared, { ...replace, maxSurge: '2' });
  expect([scene.cluster.poolNames(), scene.cluster.readyNodes('work')]).toEqual([pools, 6]);
});

test.each(['was killed', 'failed'])(
  'after a run that %s in a roll, the next checks that pool before it rolls another',
  async (end) => {
    const scene = world({ system: SYSTEM, canary: WORK, apps: WORK });
    const rolled = { ...WORK, osSKU: 'AzureLinux' };
    runWeb(scene, 'canary', ON_AZURE_LINUX);
    const deploy = (more) =>
      scene.run(DEPLOY, { system: SYSTEM, canary: rolled, apps: rolled }, more);
    if (end === 'failed')
      scene.sim.faults.add({ fault: { failsLate: { code: 'Broken', message: 'No.' } } });
    await deploy(end === 'failed' ? {} : killed(scene, ({ isWrite }) => isWrite));
    const { sent, codes } = await deploy({});
    expect([sent.includes('PUT apps'), codes.includes('roll-harmful')]).toEqual([false, true]);
  },
);
