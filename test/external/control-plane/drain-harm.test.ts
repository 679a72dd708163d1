// Harm that needs a role, an admission plugin or a kubelet's whim to come about.
import { describe, expect, test } from '@jest/globals';
import { tokens, until } from '../../drain/control-plane.js';
import { APPS, autoscaled, BUDGETS, cordoned, deploy, DEPLOY, fixed } from '../../drain/stage.js';
import { expectDone, expectPutBack, kubelets, messageOf, plane } from '../../drain/stage.js';
import { poolsOf, protect, ready, setUp } from '../../drain/stage.js';
import { statefulSet } from '../../scenarios/objects.js';

const thrice = (pool) => [pool, pool, pool];
const replacement = { work: { ...autoscaled, maxPods: 50 } };
const quickly = { drainTimeoutMinutes: 1.5 };
const crashOn = (bad, crashesAt = 0) => {
  kubelets.fate = (_, pool) => (pool === bad ? { crashesAt } : {});
};

describe('put back', () => {
  test('other zones under a zonal volume, when the plan is not shown the volume', async () => {
    const work = { ...fixed, availabilityZones: ['1'] };
    const { run, cluster, intercept } = await setUp({ work });
    const none = { status: 200, body: { items: [] } };
    intercept(({ path }) => (path.endsWith('/persistentvolumes') ? none : undefined));
    await plane.call(
      'POST',
      `${APPS}/statefulsets`,
      statefulSet('db', { replicas: 1, storage: 'disk' }),
    );
    await until('the pod', async () => (await ready('db')).length === 1);
    const declared = { work: { ...work, availabilityZones: ['2'] } };
    const result = await run(DEPLOY, declared, quickly);
    expect(messageOf(result, 'workloads-not-ready')).toMatch(
      /StatefulSet default\/db \(0 of 1 Ready\)\. default\/db-0: Unschedulable: .*(volume|Volume)/,
    );
    await expectPutBack(result, cluster, 'work', work);
    expect(await poolsOf('db')).toEqual(['work']);
  });

  test('pods that crash during the soak keep their pool, if a budget holds them and they may not be deleted', async () => {
    const { run, cluster } = await setUp({ work: autoscaled });
    await deploy('web');
    await protect('web', 2);
    crashOn('worktmp', 120_000);
    const finished = run(DEPLOY, replacement, { drainTimeoutMinutes: 1, soakMinutes: 2.5 });
    await until('the moves', () => kubelets.placements.get('web').length === 6);
    // A budget that is still met lets a pod go that is not Ready.
    await plane.call('PATCH', `${BUDGETS}/web-budget`, { spec: { minAvailable: 3 } });
    const result = await finished;
    expect(result.codes).toContain('workloads-not-ready');
    expect(JSON.stringify(result.errors)).toMatch(/web-\S+ could be neither evicted nor deleted/);
    expect(cluster.pool('work')).toMatchObject(autoscaled);
    expect(await cordoned()).toEqual([]);
  });

  test('pods that the kubelet turns away', async () => {
    const { run, cluster } = await setUp({ work: fixed });
    await deploy('web', { replicas: 1 });
    kubelets.fate = (_, pool) => ({ refused: pool === 'worktmp' });
    const result = await run(DEPLOY, { work: { ...fixed, maxPods: 50 } }, quickly);
    expect(messageOf(result, 'workloads-not-ready')).toContain('OutOfcpu: Pod was rejected');
    await expectPutBack(result, cluster, 'work', fixed);
    expect(await poolsOf('web')).toEqual(['work']);
  });

  test('a workload whose controller may create no pod', async () => {
    const { run, cluster } = await setUp({ old: fixed });
    await deploy('web');
    const enforce = (level) =>
      plane.call('PATCH', '/api/v1/namespaces/default', {
        metadata: { labels: { 'pod-security.kubernetes.io/enforce': level } },
      });
    await enforce('restricted');
    const settings = { drainTimeoutMinutes: 0.5, prune: true };
    const result = await run('sync', { next: fixed }, settings).finally(() => enforce(null));
    expect(messageOf(result, 'workloads-not-ready')).toContain('its controller created no new pod');
    expect(cluster.poolNames()).toContain('old');
    expect(kubelets.fewestReady.get('web')).toBe(2);
  });

  test('pods that crash in the second batch', async () => {
    const work = { ...fixed, count: 4 };
    const { run, cluster, sim } = await setUp({ work });
    await deploy('web', { replicas: 4, cpu: '2' });
    sim.onRequest(({ path }) => void (path.endsWith('deleteMachines') && crashOn('worktmp')));
    const result = await run(
      DEPLOY,
      { work: { ...work, maxPods: 50 } },
      { ...quickly, maxSurge: '2' },
    );
    expect(result.codes).toContain('workloads-not-ready');
    expect(await ready('web')).toHaveLength(4);
    expect(kubelets.fewestReady.get('web')).toBe(3);
    await expectPutBack(result, cluster, 'work', work);
  });
});

describe('killed after evicting pods that never become Ready', () => {
  test('the reverted template brings back a failing pod before its Ready siblings', async () => {
    const { run, kill } = await setUp({ work: fixed });
    await deploy('web', { cpu: '2' });
    const moves = () => kubelets.placements.get('web').length - 3;
    kubelets.fate = (_, pool) => (pool === 'worktmp' && moves() === 1 ? { crashesAt: 0 } : {});
    await kill(DEPLOY, { work: { ...fixed, maxPods: 50 } }, () => moves() === 2);
    expectDone(await run(DEPLOY, { work: fixed }, quickly));
    expect(await poolsOf('web')).toEqual(thrice('work'));
    expect(kubelets.fewestReady.get('web')).toBe(2);
  });
});

test('a scale-in fails when the pods that it moved do not come back', async () => {
  const { run } = await setUp({ work: fixed });
  await deploy('web');
  crashOn('work');
  const result = await run(DEPLOY, { work: { ...fixed, count: 1 } }, quickly);
  expect(messageOf(result, 'workloads-not-ready')).toMatch(/default\/web .*CrashLoopBackOff/);
});

test('a role that may not patch nodes is told what a roll goes without', async () => {
  const { run, cluster } = await setUp({ work: fixed }, { user: { token: tokens.viewer } });
  await deploy('web');
  crashOn('work');
  cluster.releases.imageDate = '202608.01.0';
  const { codes, log } = await run(
    DEPLOY,
    { work: fixed },
    { ...quickly, upgrade: ['node-images'] },
  );
  expect(codes.join()).toMatch(/roll-harmful|workloads-not-ready/);
  expect(log.join('\n')).toContain('could not be noted for a later run');
});
