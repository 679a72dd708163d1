// Node annotations as releases wrote them. Like test/released/, this is added to and never loosened.
import { expect, test } from '@jest/globals';
import { annotated, cordoned, deploy, DEPLOY, expectDone, fixed } from '../../drain/stage.js';
import { kubelets, messageOf, nodes, plane, PODS, PRUNE, setUp } from '../../drain/stage.js';

async function mark(pool, annotations, spec = {}) {
  for (const { metadata } of await nodes()) {
    if (!metadata.name.includes(`-${pool}-`)) continue;
    await plane.call('PATCH', `/api/v1/nodes/${metadata.name}`, {
      metadata: { annotations },
      spec,
    });
  }
}

test('cordons of 1.0.0, and those of 1.1.0 for the sake of another pool, are lifted', async () => {
  const { run } = await setUp({ work: { ...fixed, tags: { 'aks-pools-held': 'fixed' } } });
  const ours = { 'aks-pools/cordoned': 'true' };
  await mark('work', ours, { unschedulable: true });
  await mark('system', { ...ours, 'aks-pools/cordoned-for': 'work' }, { unschedulable: true });
  expect(await cordoned()).toHaveLength(4);
  expectDone(await run(DEPLOY, { work: fixed }));
  expect([await cordoned(), await annotated()]).toEqual([[], []]);
});

test('the Ready counts of 1.1.0 keep a pool whose pods have not come back', async () => {
  const { run, cluster } = await setUp({ old: { count: 1 }, next: fixed });
  await deploy('web');
  kubelets.fate = () => ({ crashesAt: 0 });
  await plane.call('DELETE', `${PODS}?gracePeriodSeconds=0`);
  await mark('old', { 'aks-pools/ready-counts': '{"Deployment default/web":3}' });
  const result = await run(PRUNE, { next: fixed }, { drainTimeoutMinutes: 1 });
  expect(messageOf(result, 'workloads-not-ready')).toContain('default/web (0 of 3 Ready)');
  expect(cluster.poolNames()).toContain('old');
});
