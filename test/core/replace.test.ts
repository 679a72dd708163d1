import { describe, expect, test } from '@jest/globals';
import { AUTO, marks, watchCapacity } from '../support/replacement.js';
import { SYSTEM, world } from '../support/world.js';

const BIG = 'Standard_D8s_v5';
const FIXED = { vmSize: 'Standard_D4s_v5', count: 3 };
const replace = { onImmutableChange: 'replace' };
const DEPLOY = 'deploy-incremental';
const WINDOWS = { cluster: { properties: { windowsProfile: {} } } };

test('the plan shows every step and the peak, and the run takes exactly those', async () => {
  const scene = world({ system: SYSTEM, work: { ...AUTO, count: 6 } });
  const capacity = watchCapacity(scene);
  const result = await scene.run(
    DEPLOY,
    { system: SYSTEM, work: { ...AUTO, count: 1, vmSize: BIG } },
    replace,
  );
  const { steps, nodes } = result.pool('work');
  expect(steps.map(({ description }) => description)).toEqual([
    'create temporary pool worktmp with 3 nodes',
    'freeze the autoscaler of work',
    'move the pods off work',
    'delete work and its 6 nodes',
    'create work anew with 3 nodes',
    'freeze the autoscaler of worktmp',
    'move the pods off worktmp',
    'delete worktmp and its 3 nodes',
    'let work autoscale from 2 to 10 nodes',
  ]);
  expect(result.sent).toEqual(
    steps
      .filter(({ kind }) => kind !== 'drain')
      .map(({ kind, pool }) => `${kind === 'delete' ? 'DELETE' : 'PUT'} ${pool}`),
  );
  expect([nodes, capacity.least, result.outputs.replaced]).toEqual([
    { from: 6, to: 3, peak: 9 },
    24,
    ['work'],
  ]);
});

describe('it works for', () => {
  const carried = {
    nodeLabels: { a: 'b' },
    tags: { owner: 'ops' },
    maxPods: 40,
    availabilityZones: ['1'],
    futureSetting: 1,
  };
  const machines = {
    type: 'VirtualMachines',
    virtualMachinesProfile: { scale: { manual: [{ size: BIG, count: 2 }] } },
  };

  test.each([
    [
      'settings that the template leaves out',
      'work',
      { ...AUTO, count: 4, ...carried },
      { vmSize: BIG },
      { ...AUTO, ...carried, count: 2 },
    ],
    [
      'a Spot pool',
      'work',
      { ...FIXED, scaleSetPriority: 'Spot', nodeTaints: ['a=b:NoSchedule'] },
      { vmSize: BIG },
      { scaleSetPriority: 'Spot', nodeTaints: expect.arrayContaining(['a=b:NoSchedule']) },
    ],
    ['Regular to Spot', 'work', FIXED, { scaleSetPriority: 'Spot' }, { count: 3 }],
    [
      'Spot to Regular',
      'work',
      { ...FIXED, scaleSetPriority: 'Spot', spotMaxPrice: 1 },
      { scaleSetPriority: 'Regular', vmSize: BIG },
      { count: 3 },
    ],
    [
      'a Windows pool with the longest name',
      'win123',
      { ...FIXED, osType: 'Windows' },
      { vmSize: BIG },
      { osType: 'Windows' },
    ],
    ['Linux to Windows', 'work', FIXED, { osType: 'Windows' }, { osSKU: 'Windows2022' }],
    ['the longest name', 'workernodes1', FIXED, { vmSize: BIG }, { count: 3 }],
    [
      'an empty pool',
      'work',
      { ...AUTO, minCount: 0, count: 0 },
      { vmSize: BIG },
      { count: 0, minCount: 0 },
    ],
    [
      'a pool above its new maximum',
      'work',
      { ...AUTO, count: 9 },
      { vmSize: BIG, maxCount: 4 },
      { minCount: 2 },
    ],
    ['a smaller fixed count', 'work', FIXED, { vmSize: BIG, count: 1 }, {}],
    [
      'a failed pool',
      'work',
      { ...FIXED, provisioningState: 'Failed' },
      { vmSize: BIG },
      { provisioningState: 'Succeeded' },
    ],
    ['a VirtualMachines pool', 'work', machines, { maxPods: 40 }, machines],
  ])('%s', async (_, name, live, declared, inherited) => {
    const { run, cluster } = world({ system: SYSTEM, [name]: live }, WINDOWS);
    const pools = { system: SYSTEM, [name]: declared };
    expect((await run(DEPLOY, pools, replace)).errors).toEqual([]);
    const { scaleSetPriority = 'Regular', ...pool } = cluster.pool(name);
    expect({ ...pool, scaleSetPriority }).toMatchObject({ ...inherited, ...declared });
    expect([
      cluster.poolNames().length,
      marks(pool),
      (await run(DEPLOY, pools, replace)).sent,
    ]).toEqual([2, [], []]);
  });

  test('the only System pool', async () => {
    const scene = world();
    const capacity = watchCapacity(scene, []);
    expect(
      (await scene.run(DEPLOY, { system: { ...SYSTEM, vmSize: BIG } }, replace)).errors,
    ).toEqual([]);
    expect([scene.cluster.pool('system').vmSize, capacity.least]).toEqual([BIG, 8]);
  });
});

test('temporary names never collide, and an untagged pool is not ours', async () => {
  const live = { system: SYSTEM, workernodes1: FIXED, workernodes2: FIXED, workernodtmp: FIXED };
  const { run, cluster } = world(live);
  const result = await run(
    DEPLOY,
    { system: SYSTEM, workernodes1: { vmSize: BIG }, workernodes2: { vmSize: BIG } },
    replace,
  );
  expect(['workernodes1', 'workernodes2'].map((name) => result.pool(name).steps[0].pool)).toEqual([
    'workernodet1',
    'workernodet2',
  ]);
  expect([result.sent.join(), cluster.poolNames().length]).toEqual([
    expect.not.stringContaining('workernodtmp'),
    4,
  ]);
});

test('the temporary pool catches up when the old pool grew before it was frozen', async () => {
  const scene = world({ system: SYSTEM, work: { ...AUTO, count: 3 } });
  const stop = scene.sim.onResponse(
    ({ method }) => void (method === 'PUT' && (scene.cluster.autoscale('work', 8), stop())),
  );
  let atDelete;
  scene.sim.onRequest(
    ({ method, path }) =>
      void (
        method === 'DELETE' &&
        path.endsWith('/work') &&
        (atDelete = scene.cluster.readyNodes('worktmp'))
      ),
  );
  await scene.run(DEPLOY, { system: SYSTEM, work: { vmSize: BIG } }, replace);
  expect(atDelete).toBe(4);
  expect(scene.cluster.pool('work')).toMatchObject({ ...AUTO, vmSize: BIG, count: 4 });
});

test('a temporary pool that cannot be made leaves the old pool untouched, and a corrected template starts over', async () => {
  const { run, sim, cluster } = world({ system: SYSTEM, work: { ...AUTO, count: 3 } });
  const before = cluster.pool('work');
  sim.faults.add({
    method: 'PUT',
    fault: { failsLate: { code: 'QuotaExceeded', message: 'No cores.' } },
  });
  expect(
    (await run(DEPLOY, { system: SYSTEM, work: { vmSize: 'Standard_D16s_v5' } }, replace)).status,
  ).toBe('failed');
  expect(cluster.pool('work')).toEqual(before);
  const { sent } = await run(DEPLOY, { system: SYSTEM, work: { vmSize: BIG } }, replace);
  expect([sent.slice(0, 2), cluster.pool('work').vmSize]).toEqual([
    ['DELETE worktmp', 'PUT worktmp'],
    BIG,
  ]);
});

test('the old pool gets its autoscaler back when its delete is refused', async () => {
  const { run, sim, cluster } = world({ system: SYSTEM, work: { ...AUTO, count: 3 } });
  sim.access.deny({ method: 'DELETE' });
  const { errors } = await run(DEPLOY, { system: SYSTEM, work: { vmSize: BIG } }, replace);
  expect(errors[0].message).toMatch(/Done so far: create temporary pool worktmp/);
  expect(cluster.pool('work')).toMatchObject(AUTO);
});

test('the old pool is not deleted when the service makes the temporary pool differently', async () => {
  const { run, sim, cluster } = world({ system: SYSTEM, work: FIXED });
  sim.onResponse(
    ({ method }) => void (method === 'PUT' && cluster.changePool('worktmp', { maxPods: 60 })),
  );
  const result = await run(DEPLOY, { system: SYSTEM, work: { maxPods: 50 } }, replace);
  expect([result.errors.map(({ code }) => code), result.sent]).toEqual([
    ['not-converged'],
    ['PUT worktmp'],
  ]);
});

test('a stopped pool is not replaced, since that would start it', async () => {
  const { run } = world({
    system: SYSTEM,
    work: { ...FIXED, count: 0, powerState: { code: 'Stopped' } },
  });
  const result = await run(DEPLOY, { system: SYSTEM, work: { vmSize: BIG } }, replace);
  expect([result.errors.map(({ code }) => code), result.sent]).toEqual([['replace-stopped'], []]);
});

test('an unfinished replacement is one entry of a plan, and prune shows its temporary pool as kept', async () => {
  const worktmp = { ...FIXED, tags: { 'aks-pools-replaces': 'work' } };
  const { run } = world({ system: SYSTEM, work: FIXED, worktmp });
  const declared = { system: SYSTEM, work: FIXED };
  const plan = await run('validate', declared);
  expect([plan.actions, plan.plan.clusters[0].nodes]).toEqual([
    { system: 'none', work: 'replace' },
    { from: 8, to: 5, peak: 8 },
  ]);
  expect((await run('prune-orphan-pools', declared, { confirm: true })).actions.worktmp).toBe(
    'keep',
  );
});

test('a size that the simulator lacks is refused until it is offered', async () => {
  const { run, sim } = world({ system: SYSTEM, work: FIXED });
  const declared = { system: SYSTEM, work: { vmSize: 'Standard_M128s' } };
  expect((await run('validate', declared, replace)).codes).toContain('size-unavailable');
  sim.capacity.compute.offer('Standard_M128s');
  expect((await run('validate', declared, replace)).errors).toEqual([]);
});

test('a temporary pool that is being deleted is waited for, and deleted again if that fails', async () => {
  const { run, sim, cluster } = world({ system: SYSTEM, work: FIXED });
  const declared = { system: SYSTEM, work: { vmSize: BIG } };
  const controller = new AbortController();
  sim.faults.add({ method: 'DELETE', path: 'worktmp', fault: 'fails-late' });
  sim.onResponse(
    ({ method, path }) =>
      void (method === 'DELETE' && path.endsWith('worktmp') && controller.abort()),
  );
  await run(DEPLOY, declared, { ...replace, signal: controller.signal });
  // This run's plan had no pod to move, so it has not connected to Kubernetes.
  expect((await run(DEPLOY, declared, replace)).errors).toMatchObject([
    { code: 'kubernetes-unavailable', message: expect.stringContaining('Run again') },
  ]);
  const { errors, sent } = await run(DEPLOY, declared, replace);
  expect([errors, sent, cluster.poolNames()]).toEqual([[], ['DELETE worktmp'], ['system', 'work']]);
});
