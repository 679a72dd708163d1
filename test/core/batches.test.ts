import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { machinesOf } from '../../simulator/aks/machines.js';
import { AUTO, marks, watchCapacity } from '../support/replacement.js';
import { sample } from '../support/sample.js';
import { cordoned, notEvicted, readyPods, runWeb } from '../support/pods.js';
import { SYSTEM, world } from '../support/world.js';

const DEPLOY = 'deploy-incremental';
const replace = { onImmutableChange: 'replace' };
const size = (cores) => `Standard_D${cores}s_v5`;

test('six nodes are replaced with quota for two more, with the zones kept balanced', async () => {
  const scene = world({
    system: SYSTEM,
    work: { vmSize: size(4), count: 6, availabilityZones: ['1', '2', '3'] },
  });
  const { sim, cluster, run } = scene;
  sim.capacity.compute.setQuota('standardDSv5Family', (2 + 6 + 2) * 4);
  const capacity = watchCapacity(scene);
  const web = runWeb(scene, 'work');
  const spreads = [];
  sim.onResponse(() => {
    for (const name of ['work', 'worktmp']) {
      const counts = ['1', '2', '3'].map(
        (zone) => machinesOf(cluster, name).filter((machine) => machine.zone === zone).length,
      );
      spreads.push(Math.max(...counts) - Math.min(...counts));
    }
  });
  const { errors, pool } = await run(DEPLOY, { system: SYSTEM, work: { maxPods: 50 } }, replace);
  expect([errors, capacity, pool('work').nodes, Math.max(...spreads)]).toEqual([
    [],
    { least: 24, peak: 8 },
    { from: 6, to: 6, peak: 8 },
    1,
  ]);
  expect(pool('work').outline).toEqual([
    'create temporary pool worktmp with 2 nodes',
    'drain and delete work in 3 batches of up to 2 nodes, with its scaling frozen, as worktmp grows to 6',
    'create work anew with 2 nodes',
    'drain and delete worktmp in 3 batches of up to 2 nodes, with its scaling frozen, as work grows to 6',
  ]);
  // Each machine was emptied before its delete, and each pod moved out and back.
  expect([notEvicted(scene), readyPods(scene), cordoned(scene)]).toEqual([[], { work: 6 }, []]);
  expect(web()).toMatchObject({ lowestReady: 5, moves: 12 });
});

test('a successor is sized by vCPUs and memory, and by nodes when the sizes cannot be read', async () => {
  const { run, sim } = world({ system: SYSTEM, work: { vmSize: size(8), count: 12 } });
  const peak = async (vmSize, count) =>
    (await run('validate', { system: SYSTEM, work: { vmSize, count } }, replace)).pool('work').nodes
      .peak;
  expect([await peak(size(16), 6), await peak('Standard_F8s_v2', 12)]).toEqual([12 + 6, 24 + 24]);
  sim.access.deny({ method: 'GET', path: 'skus' });
  expect(await peak(size(16), 6)).toBe(12 + 12);
});

test('whatever the sizes and the surge, capacity holds and the peak is the one shown', async () => {
  const cores = fc.constantFrom(2, 4, 8);
  const surges = fc.constantFrom('1', '2', '33%');
  const property = fc.asyncProperty(
    cores,
    cores,
    fc.integer({ min: 1, max: 7 }),
    surges,
    fc.boolean(),
    fc.boolean(),
    async (from, to, count, maxSurge, autoscaled, drains) => {
      const scaling = autoscaled ? { ...AUTO, minCount: 1, maxCount: 40 } : {};
      const scene = world(
        { system: SYSTEM, work: { ...scaling, vmSize: size(from), count } },
        { durations: 0 },
      );
      const capacity = watchCapacity(scene);
      const web = runWeb(scene, 'work');
      const access = drains ? {} : { drain: 'aks' };
      const { errors, pool } = await scene.run(
        DEPLOY,
        { system: SYSTEM, work: { vmSize: size(to), maxPods: 50 } },
        { ...replace, ...access, maxSurge },
      );
      const end = scene.cluster.pool('work');
      const surge =
        maxSurge === '33%' ? Math.max(1, Math.floor(end.count * 0.33)) : Number(maxSurge);
      expect([errors, capacity.least, capacity.peak, marks(end)]).toEqual([
        [],
        count * from,
        pool('work').nodes.peak,
        [],
      ]);
      expect(capacity.peak).toBeLessThanOrEqual(Math.max(count, end.count) + surge);
      expect(end).toMatchObject({ ...scaling, vmSize: size(to) });
      // A single replica is moved by a restart of its rollout, which scales the old pod down.
      const lost = () =>
        notEvicted(scene).filter(({ cause }) => count > 1 || cause !== 'scaled-down');
      if (drains) expect([web().ready, lost()]).toEqual([count, []]);
    },
  );
  await fc.assert(property, { seed: 20261226, numRuns: sample(20) });
});

test('no machine is deleted when the list of machines is short', async () => {
  const scene = world({ system: SYSTEM, work: { vmSize: size(4), count: 6 } });
  scene.sim.onRequest(({ path }) =>
    path.endsWith('/machines') ? { status: 200, body: { value: [] } } : undefined,
  );
  const { errors } = await scene.run(
    DEPLOY,
    { system: SYSTEM, work: { maxPods: 50 } },
    { ...replace, maxSurge: '2' },
  );
  expect([errors.map(({ code }) => code), scene.cluster.readyNodes('work')]).toEqual([
    ['replace-blocked'],
    6,
  ]);
});

test('a batch that fails to grow is repaired by the next run', async () => {
  const scene = world({ system: SYSTEM, work: { vmSize: size(4), count: 6 } });
  const capacity = watchCapacity(scene);
  runWeb(scene, 'work');
  const stop = scene.sim.onPoolWrite(({ after }) =>
    after?.count === 4 ? (stop(), { code: 'AllocationFailed', message: 'No room.' }) : undefined,
  );
  const run = () =>
    scene.run(DEPLOY, { system: SYSTEM, work: { maxPods: 50 } }, { ...replace, maxSurge: '2' });
  expect([(await run()).status, (await run()).status, capacity]).toEqual([
    'failed',
    'done',
    { least: 24, peak: 8 },
  ]);
  expect([readyPods(scene), notEvicted(scene)]).toEqual([{ work: 6 }, []]);
});

test.each([
  ['a scale-in, in its drain', 3, { maxPods: 50 }],
  ['a scale-in, and the template is reverted', 3, { maxPods: 60 }],
  ['a scale-out, and the template is reverted', 4, { maxPods: 60 }],
])('with quota for two more nodes, the next run ends what failed in %s', async (_, nth, work) => {
  const scene = world({ system: SYSTEM, work: { vmSize: size(4), count: 6, maxPods: 60 } });
  scene.sim.capacity.compute.setQuota('standardDSv5Family', (2 + 6 + 2) * 4);
  const capacity = watchCapacity(scene);
  const failsLate = { code: 'ScaleFailed', message: 'The drain of a node did not end.' };
  scene.sim.faults.add({ fault: { failsLate }, nth });
  const run = (work) => scene.run(DEPLOY, { system: SYSTEM, work }, { ...replace, drain: 'aks' });
  expect([(await run({ maxPods: 50 })).status, (await run(work)).errors, capacity]).toEqual([
    'failed',
    [],
    { least: 24, peak: 8 },
  ]);
});
