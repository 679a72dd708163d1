// Changes that would take a workload down: each is refused or put back, and the workload stays Ready.
import { expect } from '@jest/globals';
import { Refusal } from '../../simulator/http.js';
import { autoscaled, budget, DEPLOY, deployment, fixed, POOL, PRUNE } from './objects.js';
import { SIZE, statefulSet, times } from './objects.js';
import { scenario } from './scenario.js';

const NEW_SIZE = 'Standard_D8s_v5';
const resized = { work: { ...autoscaled, vmSize: NEW_SIZE } };
const crashOn = `${SIZE}=${NEW_SIZE}`;

scenario('a size too small for the pods is refused', {
  pools: { work: fixed },
  objects: [deployment('web', { cpu: '3' })],
  play: ({ refused }) =>
    refused(/default\/web/, DEPLOY, { work: { ...fixed, vmSize: 'Standard_D2s_v5' } }),
  left: { fewestReady: { web: 3 } },
});

scenario('a prune whose pods fit nowhere is refused', {
  pools: { work: fixed },
  objects: [deployment('web')],
  play: ({ refused }) => refused(/default\/web/, PRUNE, {}),
  left: { fewestReady: { web: 3 } },
});

scenario('other zones under a zonal volume are refused', {
  pools: { work: { ...fixed, availabilityZones: ['1'] } },
  objects: [statefulSet('db', { replicas: 1, storage: 'disk' })],
  play: ({ refused }) =>
    refused(/default\/db/, DEPLOY, { work: { ...fixed, availabilityZones: ['2'] } }),
  left: { fewestReady: { db: 1 } },
});

scenario('a budget that allows no eviction keeps the pool as it was', {
  pools: { old: autoscaled },
  objects: [deployment('db'), budget('db', { minAvailable: 3 })],
  async play({ fails, cluster }) {
    const blocked = /drain-blocked: .*budget default\/db-budget \(3 healthy, 3 required\)/s;
    await fails(blocked, 'sync', { next: fixed }, { prune: true });
    expect(cluster.pool('old')).toMatchObject(autoscaled);
  },
  left: { pools: ['old', 'next'], arrivals: { db: [] }, fewestReady: { db: 3 } },
});

for (const budgets of [[], [budget('web', { minAvailable: 2 })]])
  scenario(`pods that crash on the new size are put back, with ${budgets.length} budgets`, {
    pools: { work: autoscaled },
    objects: [deployment('web', { crashOn }), ...budgets],
    async play({ fails, cluster }) {
      await fails(
        /default\/web \(2 of 3 Ready\)\. default\/web-\S+: CrashLoopBackOff/,
        DEPLOY,
        resized,
      );
      expect(cluster.pool('work')).toMatchObject(autoscaled);
    },
    // One pod found the fault.
    left: {
      fewestReady: { web: 2 },
      arrivals: { web: ['worktmp', 'work'] },
    },
  });

scenario('pods that are Ready for a moment after a prune moved them are put back', {
  pools: { old: fixed },
  objects: [deployment('web', { crashOn: `${POOL}=next`, readySeconds: 0, crashSeconds: 6 })],
  play: ({ fails }) => fails(/^workloads-not-ready/, 'sync', { next: fixed }, { prune: true }),
  left: { pools: ['old', 'next'], on: { web: times(3, 'old') }, fewestReady: { web: 2 } },
});

scenario('pods that crash during the soak are put back, though their budget holds them', {
  pools: { work: autoscaled },
  objects: [deployment('web', { crashOn, crashSeconds: 120 }), budget('web', { minAvailable: 2 })],
  play: ({ fails }) => fails(/workloads-not-ready/, DEPLOY, resized, { soakMinutes: 2.5 }),
  left: { on: { web: times(3, 'work') }, fewestReady: { web: expect.any(Number) } },
});

scenario('a successor with no Ready nodes is given up before any pod has moved', {
  pools: { work: autoscaled },
  objects: [deployment('web')],
  async play({ fails, cluster }) {
    cluster.kubernetes.brokenPools.add('worktmp');
    await fails(/nodes-not-ready: .*0 of 2 nodes .* aks-worktmp-/, DEPLOY, resized);
    expect(cluster.pool('work')).toMatchObject(autoscaled);
  },
  left: { fewestReady: { web: 3 } },
});

const noMachines = { code: 'AllocationFailed', message: 'The region has no such machines left.' };
for (const when of ['at once', 'later'])
  scenario(
    `a pool is not emptied when Azure refuses, ${when}, the pool that was to take its pods`,
    {
      pools: { work: fixed },
      objects: [deployment('web')],
      async play({ fails, sim, cluster }) {
        sim.onPoolWrite(({ name }) => {
          if (name === 'next' && when === 'at once') throw new Refusal(400, noMachines);
          return name === 'next' ? noMachines : undefined;
        });
        const declared = { next: fixed, work: { ...fixed, count: 0 } };
        await fails(/AllocationFailed/, DEPLOY, declared, { workloadChecks: 'strict' });
        expect(cluster.pool('work').count).toBe(3);
      },
      left: { pools: when === 'later' ? ['work', 'next'] : ['work'], fewestReady: { web: 3 } },
    },
  );

/** With a single replica, nothing Ready is left on the old pool to give the harm away. */
const afterKill = (name, play, left) =>
  scenario(`after a run was killed with its one pod crashing, ${name}`, {
    pools: { work: autoscaled },
    objects: [deployment('web', { replicas: 1, crashOn, strategy: { type: 'Recreate' } })],
    async play(scene) {
      await scene.killedWhen(() => scene.arrivals('web').includes('worktmp'), DEPLOY, resized);
      expect([(await scene.cordoned()).length, await scene.ready('web')]).toEqual([3, []]);
      await play(scene);
    },
    left,
  });

afterKill('the next run puts back', ({ fails }) => fails(/web \(0 of 1 Ready\)/, DEPLOY, resized));

afterKill('the reverted template puts back', async ({ done, poolsOf, cluster }) => {
  await done(DEPLOY, { work: autoscaled });
  expect([await poolsOf('web'), cluster.pool('work')]).toMatchObject([['work'], autoscaled]);
});

afterKill(
  'the next run goes on if the workload is gone',
  async ({ done, patch, wait, cluster }) => {
    await patch('Deployment', 'web', { spec: { replicas: 0 } });
    await wait(10);
    await done(DEPLOY, resized);
    expect(cluster.pool('work').vmSize).toBe(NEW_SIZE);
  },
);
