// Pods that already wait for room get a new node first, and so can take the place of pods that run.
import { describe, expect, test } from '@jest/globals';
import { manifestOf } from '../../simulator/kubernetes/objects.js';
import { SYSTEM, world } from '../support/world.js';

const system = { ...SYSTEM, nodeTaints: ['CriticalAddonsOnly=true:NoSchedule'] };
const WORK = { mode: 'User', count: 2, vmSize: 'Standard_D4s_v5', orchestratorVersion: '1.32' };
const ROLL = { orchestratorVersion: '1.33' };
const REPLACEMENT = { maxPods: 50 };
/** A node holds one of these. */
const requests = { cpu: '2500m' };

function scene(waiting, replicas = 2) {
  const { cluster, run, sim } = world({ system, work: WORK });
  const { kubernetes } = cluster;
  kubernetes.seed(manifestOf({ name: 'web', requests }, replicas));
  if (waiting) kubernetes.seed(manifestOf({ name: 'late', requests, ...waiting }, 2));
  const deploy = (work, settings?) =>
    run(
      'deploy-incremental',
      { system, work: { ...WORK, ...work } },
      { onImmutableChange: 'replace', ...settings },
    );
  const ready = (name) => (sim.settle(), kubernetes.record.workload(name).ready);
  return { kubernetes, deploy, ready };
}

describe.each([
  ['a roll', ROLL],
  ['a replacement', REPLACEMENT],
])('%s of a full pool', (_, change) => {
  test('is refused while another service waits for its room', async () => {
    const { deploy, ready } = scene({});
    const { errors, sent } = await deploy(change);
    const message = expect.stringMatching(/default\/late already wait .* default\/web\./);
    expect(errors).toMatchObject([{ code: 'pods-stranded', message }]);
    expect(sent).toEqual([]);
    expect(ready('web')).toBe(2);
  });

  test('goes through once the pool has room for both', async () => {
    const { deploy, ready } = scene({});
    expect((await deploy({ ...change, count: 4 })).errors).toEqual([]);
    expect([ready('web'), ready('late')]).toEqual([2, 2]);
  });

  test.each([
    ['fit on no node', { requests: { cpu: '64' } }],
    ['select another pool', { spec: { nodeSelector: { tier: 'other' } } }],
    ['have a lower priority', { spec: { priority: -10 } }],
  ])('goes through when the waiting pods %s', async (_, waiting) => {
    const { deploy, ready } = scene(waiting);
    expect((await deploy(change)).errors).toEqual([]);
    expect(ready('web')).toBe(2);
  });

  test('goes through when only more replicas of the same service wait', async () => {
    const { deploy, ready } = scene(undefined, 3);
    expect((await deploy(change)).errors).toEqual([]);
    expect(ready('web')).toBe(2);
  });
});

test('the roll that is refused does take a replica of the running service', async () => {
  const { deploy, ready } = scene({});
  await deploy(ROLL, { drain: 'aks' });
  expect(ready('web')).toBeLessThan(2);
});

test('a count that an earlier run noted holds although the evicted pod waits for room', async () => {
  const { kubernetes, deploy } = scene(undefined, 3);
  const node = kubernetes.list('nodes').find((it) => it.metadata.labels.agentpool === 'work');
  const counts = '{"Deployment default/web":3}';
  kubernetes.call('PATCH', `/api/v1/nodes/${node.metadata.name}`, {
    metadata: { annotations: { 'aks-pools/cordoned': 'true', 'aks-pools/ready-counts': counts } },
    spec: { unschedulable: true },
  });
  expect((await deploy(REPLACEMENT)).errors).toMatchObject([{ code: 'workloads-not-ready' }]);
});

test('a roll with no surge fails when a moved pod has preempted a service of another pool', async () => {
  const upgradeSettings = { maxSurge: '0', maxUnavailable: '1' };
  const pools = {
    system,
    work: { ...WORK, count: 1, upgradeSettings },
    other: { ...WORK, count: 1 },
  };
  const { cluster, run } = world(pools);
  const { kubernetes } = cluster;
  const pinned = { nodeSelector: { agentpool: 'other' } };
  kubernetes.run('other', 1, { name: 'web', requests, spec: pinned });
  kubernetes.run('work', 1, {
    name: 'urgent',
    kind: 'StatefulSet',
    requests,
    spec: { priority: 9 },
  });
  const { errors } = await run('deploy-incremental', {
    ...pools,
    work: { ...pools.work, ...ROLL },
  });
  const message = expect.stringContaining('Deployment default/web (0 of 1 Ready)');
  expect(errors).toMatchObject([{ code: 'workloads-not-ready', message }]);
});
