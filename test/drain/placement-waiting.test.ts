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

  test.each(['app', 'worker'])(
    'is refused when more replicas of the running service wait beside %s',
    async (name) => {
      const { deploy, ready } = scene({ name }, 4);
      const { errors, sent } = await deploy(change);
      expect(errors).toMatchObject([{ code: 'pods-stranded' }]);
      expect([sent, ready('web')]).toEqual([[], 2]);
    },
  );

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

test('a roll is refused where small pods that wait would split up the room of large ones', async () => {
  const pools = { system, work: { ...WORK, count: 3 } };
  const { cluster, run } = world(pools);
  cluster.kubernetes.seed(manifestOf({ name: 'large', requests }, 2));
  cluster.kubernetes.seed(manifestOf({ name: 'small', requests: { cpu: '1500m' } }, 5));
  const { errors, sent } = await run('deploy-incremental', {
    ...pools,
    work: { ...pools.work, ...ROLL },
  });
  const message = expect.stringMatching(/default\/small already wait .* default\/large\./);
  expect([errors, sent]).toMatchObject([[{ code: 'pods-stranded', message }], []]);
});

test('a pod is kept while its sibling finds no room, as a service that came after the plan took it', async () => {
  const { kubernetes, deploy, ready } = scene(undefined, 3);
  const spec = { priority: 5, preemptionPolicy: 'Never' };
  const late = [manifestOf({ name: 'late', requests, spec }, 4)];
  const network = (send, request) => {
    if (request.method === 'PUT') for (const it of late.splice(0)) kubernetes.seed(it);
    return send(request);
  };
  const { errors } = await deploy(REPLACEMENT, { network });
  const message = expect.stringContaining('its own successor would find none');
  expect(errors).toMatchObject([{ code: 'drain-blocked', message }]);
  expect(ready('web')).toBe(2);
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
