import { describe, expect, test } from '@jest/globals';
import { cordoned, isEviction, notEvicted, readyPods, runWeb } from '../support/pods.js';
import { killed, marks } from '../support/replacement.js';
import { sampleOf } from '../support/sample.js';
import { scratchFile, SYSTEM, world } from '../support/world.js';

const DEPLOY = 'deploy-incremental';
const WORK = { vmSize: 'Standard_D4s_v5', count: 3 };
const AUTO = { ...WORK, enableAutoScaling: true, minCount: 1, maxCount: 6 };
const ours = { drain: 'kubectl' };

function cluster(work = WORK) {
  const scene = world({ system: SYSTEM, work, spare: { ...WORK, count: 1 } });
  const web = runWeb(scene, 'work');
  const deploy = (to, settings = {}) =>
    scene.run(DEPLOY, { system: SYSTEM, work: to, spare: { ...WORK, count: 1 } }, settings);
  const atRest = () => [cordoned(scene), marks(scene.cluster.pool('work')), notEvicted(scene)];
  return { ...scene, web, deploy, atRest };
}

const CHANGES = [
  ['a lower count', WORK, { ...WORK, count: 1 }, { count: 1 }],
  ['a count of 0', WORK, { ...WORK, count: 0 }, { count: 0 }],
  [
    'a lower maxCount',
    AUTO,
    { ...AUTO, maxCount: 2 },
    { count: 2, maxCount: 2, enableAutoScaling: true },
  ],
  [
    'the autoscaler turned off at 0',
    AUTO,
    { ...WORK, enableAutoScaling: false, count: 0 },
    { count: 0, enableAutoScaling: false },
  ],
  [
    'a stop',
    WORK,
    { ...WORK, powerState: { code: 'Stopped' } },
    { powerState: { code: 'Stopped' } },
  ],
  [
    'a NoExecute taint',
    AUTO,
    { ...AUTO, nodeTaints: ['a=b:NoExecute'] },
    { nodeTaints: ['a=b:NoExecute'], maxCount: 6 },
  ],
];

describe.each(sampleOf(CHANGES))('%s', (_, from, to, end) => {
  test('is drained first, one pod at a time, under the plan that validate wrote', async () => {
    const scene = cluster(from);
    const planFile = scratchFile('plan.json');
    await scene.run(
      'validate',
      { system: SYSTEM, work: to },
      { ...ours, planFile, keep: ['spare'] },
    );
    const result = await scene.run(
      DEPLOY,
      { system: SYSTEM, work: to },
      { ...ours, planFile, keep: ['spare'] },
    );
    expect([result.errors, scene.atRest(), scene.web().lowestReady]).toEqual([[], [[], [], []], 2]);
    expect(scene.cluster.pool('work')).toMatchObject(end);
    expect((await scene.deploy(to, ours)).sent).toEqual([]);
  });

  test.each([
    ['finished', to],
    ['reverted', from],
  ])('and can be %s after a kill in the drain', async (_, next) => {
    const scene = cluster(from);
    await scene.deploy(to, { ...ours, ...killed(scene, isEviction, scene.cluster.kubernetes) });
    expect(cordoned(scene)).toEqual(['work']);
    expect([(await scene.deploy(next, ours)).errors, scene.atRest()]).toEqual([[], [[], [], []]]);
    expect(scene.cluster.pool('work')).toMatchObject(next === to ? end : from);
  });
});

test('a scale-in whose pods crash elsewhere is put back', async () => {
  const scene = world({ system: SYSTEM, work: AUTO, spare: WORK });
  runWeb(scene, 'work', { crashOn: 'agentpool=spare' });
  const settings = { clusterName: 'aks-demo', poolName: ['work'], enabled: false, count: 0 };
  const { errors } = await scene.run('set-autoscaler', null, settings);
  expect(errors).toMatchObject([{ code: 'workloads-not-ready' }]);
  expect([readyPods(scene), cordoned(scene)]).toEqual([{ work: 3 }, []]);
  expect(scene.cluster.pool('work')).toMatchObject(AUTO);
});

test.each([
  ['a scale-in', { count: 0 }],
  ['a stop', { powerState: { code: 'Stopped' } }],
])('a taint waits until %s has moved the pods, so they can be put back', async (_, change) => {
  const scene = world({ system: SYSTEM, work: WORK, spare: WORK });
  runWeb(scene, 'work', { crashOn: 'agentpool=spare' });
  const work = { ...WORK, ...change, nodeTaints: ['a=b:NoSchedule'] };
  const { errors } = await scene.run(DEPLOY, { system: SYSTEM, work, spare: WORK });
  expect(errors).toMatchObject([{ code: 'workloads-not-ready' }]);
  expect([readyPods(scene), scene.cluster.pool('work').nodeTaints ?? []]).toEqual([
    { work: 3 },
    [],
  ]);
});

test('a scale-in soon gives up on pods that crash elsewhere and do not fit on what stays', async () => {
  const scene = world({ system: SYSTEM, work: { ...WORK, count: 2 }, spare: WORK });
  runWeb(scene, 'work', { crashOn: 'agentpool=spare', requests: { cpu: '3' } });
  const work = { ...WORK, count: 1 };
  const { errors, outcomes } = await scene.run(DEPLOY, { system: SYSTEM, work, spare: WORK }, ours);
  expect(errors).toMatchObject([
    { message: expect.stringContaining('nodes that pool work keeps') },
  ]);
  expect(outcomes[0].elapsedMs).toBeLessThan(600_000);
  expect([readyPods(scene), cordoned(scene)]).toEqual([{ work: 2 }, []]);
});

test('set-autoscaler strands no pod', async () => {
  const scene = world({ system: SYSTEM, work: WORK });
  runWeb(scene, 'work');
  const settings = { clusterName: 'aks-demo', poolName: ['work'], count: 0 };
  const { codes, sent } = await scene.run('set-autoscaler', null, settings);
  expect([codes.includes('pods-stranded'), sent]).toEqual([true, []]);
});

test.each([
  ['a prune', {}],
  ['a replacement', { work: { ...AUTO, minCount: 0, maxPods: 50 } }],
])('%s does not believe a count of 0 while nodes run', async (_, declared) => {
  const scene = world({ system: SYSTEM, work: { ...AUTO, minCount: 0 } });
  scene.cluster.misreportCount('work', 0);
  const settings = { prune: true, onImmutableChange: 'replace' };
  const { errors, sent } = await scene.run('sync', { system: SYSTEM, ...declared }, settings);
  expect([errors.map(({ code }) => code), sent]).toEqual([['count-disagrees'], []]);
});
