// Changes that are sound: the workloads end Ready, and never have no Ready pod on the way.
import { expect } from '@jest/globals';
import { autoscaled, budget, daemonSet, DEPLOY, deployment, fixed, job } from './objects.js';
import { POOL, single, statefulSet, times } from './objects.js';
import { scenario } from './scenario.js';

const prune = { prune: true };

scenario('a prune moves pods, and leaves those of a DaemonSet', {
  pools: { old: fixed },
  objects: [
    deployment('web'),
    budget('web', { minAvailable: 2 }),
    daemonSet('agent', { nodeSelector: { [POOL]: 'old' } }),
  ],
  play: ({ done }) => done('sync', { next: fixed }, { ...prune, drain: 'kubectl' }),
  left: {
    pools: ['next'],
    on: { web: times(3, 'next') },
    fewestReady: { web: 2 },
    arrivals: { agent: [] },
  },
});

const thereAndBack = ['worktmp', 'work'].flatMap((pool) => times(3, pool));
scenario('a replacement moves pods one at a time with no budget, and none between old nodes', {
  pools: { work: autoscaled },
  objects: [deployment('web', { readySeconds: 10 }), statefulSet('db', { readySeconds: 10 })],
  async play({ done, cluster }) {
    const { log } = await done(
      DEPLOY,
      { work: { ...autoscaled, maxPods: 50 } },
      { drainTimeoutMinutes: 10 },
    );
    expect(cluster.pool('work')).toMatchObject({ maxPods: 50, minCount: 1, maxCount: 5 });
    expect(log.join('\n')).toMatch(/^work: \d of 3 nodes done, \d pods? moved; evicting/m);
  },
  left: { fewestReady: { web: 2, db: 2 }, arrivals: { web: thereAndBack, db: thereAndBack } },
});

const zonal = { ...fixed, count: 6, availabilityZones: ['1', '2', '3'] };
scenario('a replacement in batches stays within max-surge', {
  pools: { work: zonal },
  objects: [deployment('web', { replicas: 6, cpu: '2' })],
  async play({ done, cluster, sim }) {
    let most = 0;
    const count = () => Object.values(cluster.pools()).reduce((sum, pool) => sum + pool.count, 0);
    sim.onResponse(() => void (most = Math.max(most, count())));
    const { sent } = await done(DEPLOY, { work: { ...zonal, maxPods: 50 } }, { maxSurge: '2' });
    expect(sent).toContain('POST deleteMachines');
    expect([cluster.pool('work'), most]).toMatchObject([{ maxPods: 50, count: 6 }, 1 + 6 + 2]);
  },
  left: { fewestReady: { web: 5 } },
});

scenario('pods that share a node move one at a time', {
  pools: { old: single },
  objects: [deployment('web', { readySeconds: 10 })],
  play: ({ done }) => done('sync', { next: single }, prune),
  left: { pools: ['next'], fewestReady: { web: 2 } },
});

scenario('with workload-checks: off, pods move at once and are not waited for', {
  pools: { old: single },
  objects: [deployment('web', { crashOn: `${POOL}=next` })],
  play: ({ done }) => done('sync', { next: single }, { ...prune, workloadChecks: 'off' }),
  left: { pools: ['next'], on: { web: [] }, fewestReady: { web: 0 } },
});

scenario('pods that were failing before do not hold up a drain', {
  pools: { old: fixed },
  objects: [deployment('web'), deployment('broken', { replicas: 2, crashOn: '*' })],
  play: ({ done }) => done('sync', { next: fixed }, prune),
  left: { pools: ['next'], on: { broken: [] }, fewestReady: { web: 2, broken: 0 } },
});

scenario('an API server that drops every fifth call does not hold up a drain', {
  pools: { old: fixed },
  objects: [deployment('web')],
  async play({ done, intercept }) {
    let calls = 0;
    intercept(({ method }) =>
      (calls || method === 'PATCH') && ++calls % 5 === 0 ? 'dropped' : undefined,
    );
    await done('sync', { next: fixed }, prune);
    expect(calls).toBeGreaterThan(20);
  },
  left: { pools: ['next'], fewestReady: { web: 2 } },
});

scenario('a Job with no retries is left to finish', {
  pools: { old: fixed },
  objects: [job('report', { finishSeconds: 120 })],
  async play({ done, get, until }) {
    const { log, codes } = await done(
      'sync',
      { next: fixed },
      { ...prune, drainTimeoutMinutes: 5 },
    );
    expect(log.join('\n')).toMatch(/waiting for default\/report-\w+ to leave/);
    expect(codes).not.toContain('pods-interrupted');
    await until('its success', async () => (await get('Job', 'report')).status.succeeded === 1);
  },
  left: { pools: ['next'], arrivals: { report: [] } },
});
