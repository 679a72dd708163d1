// A drain that a disruption budget holds, and runs that are cancelled or killed meanwhile.
import { describe, expect, test } from '@jest/globals';
import { tokens, until } from '../../drain/control-plane.js';
import { POOL_LABEL } from '../../drain/kubelet.js';
import { autoscaled, BUDGETS, cordoned, deploy, DEPLOY, expectDone } from '../../drain/stage.js';
import { fixed, kubelets, messageOf, nodes, plane, poolsOf, protect } from '../../drain/stage.js';
import { PRUNE, ready, setUp, system } from '../../drain/stage.js';
import { openBench } from '../../support/bundle.js';
import { SUBSCRIPTION, template } from '../../support/world.js';

const next = { next: fixed };
const cordons = (count) => async () => (await cordoned()).length === count;

/** Three pods on pool batch that may not be evicted, although pool next has room. */
async function blocked(batch = autoscaled) {
  const made = await setUp({ batch });
  await deploy('db');
  await protect('db', 3);
  made.cluster.addPool('next', fixed);
  await until('the new nodes', async () => (await nodes()).length === batch.count + 4);
  return made;
}

describe('a disruption budget', () => {
  test('blocks: the pool survives as it was, and nothing further is deleted (AKS 2090)', async () => {
    const { run, cluster } = await blocked();
    cluster.addPool('later', { count: 1 });
    const before = await ready('db');
    const theirs = before[0].spec.nodeName;
    await plane.call('PATCH', `/api/v1/nodes/${theirs}`, { spec: { unschedulable: true } });

    const result = await run(PRUNE, next, { drainTimeoutMinutes: 1 });
    expect(result.status).toBe('failed');
    const message = messageOf(result, 'drain-blocked');
    expect(message).toContain('by disruption budget default/db-budget (3 healthy, 3 required)');
    for (const { metadata } of before) expect(message).toContain(`default/${metadata.name}`);
    expect(result.sent.filter((write) => write.startsWith('DELETE'))).toEqual([]);
    expect(cluster.pool('batch')).toMatchObject(autoscaled);
    expect(cluster.pool('batch').tags ?? {}).toEqual({});
    expect(await ready('db')).toEqual(before);
    expect(await cordoned()).toEqual([theirs]);
  });

  test('is overridden by ignore-pod-disruption-budgets, which needs the right to delete', async () => {
    const { run, cluster, giveCredentials } = await blocked();
    const settings = { ignorePodDisruptionBudgets: true, drain: 'kubectl' };
    const refused = await run(PRUNE, next, settings);
    expect(messageOf(refused, 'kubernetes-unavailable')).toContain('forbidden: delete pods.');
    giveCredentials({ token: tokens.admin });
    expectDone(await run(PRUNE, next, settings));
    expect(cluster.poolNames()).toEqual(['system', 'next']);
    expect(await poolsOf('db')).toEqual(['next', 'next', 'next']);
    expect(kubelets.fewestReady.get('db')).toBe(2);
  });

  test('is waited for, and a node that joins meanwhile is cordoned too', async () => {
    const { run, cluster } = await blocked(fixed);
    const finished = run(PRUNE, next);
    await until('the cordon', cordons(3));
    const metadata = { name: 'late', labels: { [POOL_LABEL]: 'batch' } };
    await plane.call('POST', '/api/v1/nodes', { metadata });
    await until('the next cordon', cordons(4));
    await plane.call('DELETE', BUDGETS);
    expectDone(await finished);
    expect(cluster.poolNames()).toEqual(['system', 'next']);
    expect(kubelets.killed).toEqual([]);
  });
});

describe('cancelled in mid-drain', () => {
  test('SIGTERM to the built action lifts 200 cordons and restores the autoscaler, with no kubectl', async () => {
    const batch = { ...autoscaled, count: 200, maxCount: 250 };
    const { sim, cluster, giveCredentials } = await blocked(batch);
    giveCredentials({ token: tokens.drainer });
    const bench = await openBench(sim);
    const { child, result } = bench.start('github', PRUNE, {
      'template-file': bench.write('main.json', template({ system, ...next })),
      'subscription-id': SUBSCRIPTION,
      'resource-group-name': 'rg-demo',
      confirm: true,
    });
    try {
      await until('the cordon', cordons(200));
    } finally {
      child.kill('SIGTERM');
      await result;
      await bench.close();
    }
    const { ok, log, masked } = await result;
    expect(ok).toBe(false);
    expect(log).toContain('batch: uncordoned 200 nodes.');
    expect(masked).toContain(tokens.drainer);
    expect(await cordoned()).toEqual([]);
    expect(cluster.pool('batch')).toMatchObject(batch);
    expect(await ready('db')).toHaveLength(3);
  });

  test('the nodes that stay cordoned are named, and the next run finishes', async () => {
    const { run, cluster, relay } = await blocked();
    const controller = new AbortController();
    const finished = run(PRUNE, next, { signal: controller.signal });
    await until('the cordon', cordons(3));
    const [stuck] = await cordoned();
    relay.drops = ({ url }) => url.endsWith(stuck);
    controller.abort();
    const result = await finished;
    expect(result.codes).toContain('interrupted');
    expect(await cordoned()).toEqual([stuck]);
    expect(JSON.stringify(result.findings)).toContain(
      `1 node may still be cordoned. Run again, or run: kubectl uncordon ${stuck}`,
    );
    relay.drops = () => false;
    await plane.call('DELETE', BUDGETS);
    expectDone(await run(PRUNE, next));
    expect(cluster.poolNames()).toEqual(['system', 'next']);
  });
});

describe('killed', () => {
  test.each([
    ['prune', PRUNE, next],
    ['replacement', DEPLOY, { ...next, batch: { ...autoscaled, maxPods: 50 } }],
  ])('a %s is undone by the reverted template', async (_, task, declared) => {
    const { run, cluster, kill } = await blocked();
    await kill(task, declared, cordons(3));
    expect(await cordoned()).toHaveLength(3);

    expectDone(await run(DEPLOY, { ...next, batch: autoscaled }));
    expect(cluster.poolNames()).toEqual(['system', 'batch', 'next']);
    expect(cluster.pool('batch')).toMatchObject(autoscaled);
    expect((await cordoned()).filter((name) => name.includes('-batch-'))).toEqual([]);
    expect(await poolsOf('db')).toEqual(['batch', 'batch', 'batch']);
  });

  test('a replacement in batches goes on after each move', async () => {
    const work = { ...fixed, count: 4 };
    const { run, cluster, kill } = await setUp({ work });
    await deploy('web', { replicas: 4, cpu: '2' });
    kubelets.fate = () => ({ readyAt: 15_000 });
    const [declared, settings] = [{ work: { ...work, maxPods: 50 } }, { maxSurge: '2' }];
    for (let pods = 5; pods <= 11; pods++)
      await kill(DEPLOY, declared, () => kubelets.placements.get('web').length >= pods, settings);
    expectDone(await run(DEPLOY, declared, settings));
    expect(cluster.poolNames()).toEqual(['system', 'work']);
    expect(cluster.pool('work')).toMatchObject(declared.work);
    expect(await poolsOf('web')).toEqual(['work', 'work', 'work', 'work']);
    expect(kubelets.fewestReady.get('web')).toBe(3);
    expect(kubelets.mostNodes).toBe(1 + 4 + 2);
    expect(kubelets.killed).toEqual([]);
  });
});
