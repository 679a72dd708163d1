// Changes that are sound: the workloads end Ready, and never have no Ready pod on the way.
import { describe, expect, test } from '@jest/globals';
import { until } from '../../drain/control-plane.js';
import * as stage from '../../drain/stage.js';
import { APPS, autoscaled, DEPLOY, fixed, PODS, PRUNE } from '../../drain/stage.js';
import { deploy, expectDone, messageOf } from '../../drain/stage.js';
import { kubelets, plane, poolsOf, ready, setUp } from '../../drain/stage.js';
import { barePod } from '../../scenarios/objects.js';

const thrice = (pool) => [pool, pool, pool];
const prune = (run, settings) => run(PRUNE, { next: fixed }, settings);

/** Workloads on pool old, and an empty pool that can take them. */
async function withSuccessor(fill) {
  const made = await setUp({ old: fixed });
  await fill();
  made.cluster.addPool('next', fixed);
  await until('the new nodes', async () => (await stage.nodes()).length === 7);
  return made;
}

describe('pods move', () => {
  test("with no call that the manual's role of 1.1.0 forbids, and a pod with no controller is named", async () => {
    const { run, relay } = await setUp({ work: autoscaled });
    await deploy('web');
    await plane.call('POST', PODS, barePod('bare'));
    await until('the pod', async () => (await ready('bare')).length === 1);
    const result = await run(
      DEPLOY,
      { work: { ...autoscaled, maxPods: 50 } },
      { allow: ['unmanaged-pods'] },
    );
    expectDone(result);
    expect(result.log).toContain('work: no controller will recreate default/bare.');
    expect(await poolsOf('web')).toEqual(thrice('work'));
    const writes = relay.calls.filter(({ method }) => method !== 'GET');
    expect(writes.filter(({ status }) => status === 403)).toEqual([]);
  });

  test('once even if they tolerate the cordon and come back', async () => {
    const { run } = await setUp({ old: fixed });
    const nodeAffinity = {
      preferredDuringSchedulingIgnoredDuringExecution: [
        { weight: 100, preference: { matchExpressions: [{ key: 'tier', operator: 'Exists' }] } },
      ],
    };
    const tolerations = [{ operator: 'Exists' }];
    await deploy('sticky', { nodeSelector: {}, affinity: { nodeAffinity }, tolerations });
    const result = await run(PRUNE, {});
    expectDone(result);
    expect(result.outputs.deleted).toEqual(['old']);
    expect(messageOf(result, 'pods-interrupted')).toMatch(/default\/sticky-.* came back to pool/);
  });
});

describe('a drain is not held up by', () => {
  test('workloads that are scaled down, redeployed or deleted meanwhile', async () => {
    const apps = ['scaled', 'redeployed', 'deleted'];
    const { run, clock } = await withSuccessor(() => Promise.all(apps.map((app) => deploy(app))));
    kubelets.fate = () => ({ readyAt: Infinity });
    const finished = prune(run);
    const hasMoved = (app) => kubelets.placements.get(app).includes('next');
    await until('the first moves', () => apps.some(hasMoved));
    await clock.sleep(20_000);
    kubelets.fate = () => ({});
    const patch = (app, spec) => plane.call('PATCH', `${APPS}/deployments/${app}`, { spec });
    await patch('scaled', { replicas: 1 });
    await patch('redeployed', { template: { metadata: { annotations: { version: '2' } } } });
    await plane.call('DELETE', `${APPS}/deployments/deleted`);
    expectDone(await finished);
    expect(await poolsOf('scaled')).toEqual(['next']);
    expect(await poolsOf('redeployed')).toEqual(thrice('next'));
    expect(kubelets.killed).toEqual([]);
  });
});
