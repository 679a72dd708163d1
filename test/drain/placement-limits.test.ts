// What keeps a pod down although a node has the CPU for it: disk slots, quotas and devices.
import { describe, expect, test } from '@jest/globals';
import { slimPod } from '../../shared/kubernetes/api/slim.js';
import { Quotas } from '../../shared/kubernetes/scheduling/quotas.js';
import { manifestOf } from '../../simulator/kubernetes/objects.js';
import { SYSTEM, world } from '../support/world.js';

const system = { ...SYSTEM, nodeTaints: ['CriticalAddonsOnly=true:NoSchedule'] };
/** This size attaches 8 disks, and the smaller one 4. */
const WORK = { mode: 'User', count: 3, vmSize: 'Standard_D4s_v5', orchestratorVersion: '1.32' };
const SMALLER = { vmSize: 'Standard_D2s_v5' };
const ROLLED = { orchestratorVersion: '1.33' };

function scene() {
  const { cluster, run, sim } = world({ system, work: WORK });
  const deploy = (work, settings?) =>
    run(
      'deploy-incremental',
      { system, work: { ...WORK, ...work } },
      { onImmutableChange: 'resize', ...settings },
    );
  return { sim, kubernetes: cluster.kubernetes, deploy };
}

function withDatabase(replicas, disks, storageClassName = 'managed-csi') {
  const made = scene();
  const set = manifestOf({ name: 'db', kind: 'StatefulSet' }, replicas);
  set.spec.volumeClaimTemplates = Array.from({ length: disks }, (_, index) => ({
    metadata: { name: `data${index}` },
    spec: { storageClassName },
  }));
  made.kubernetes.seed(set);
  expect(made.kubernetes.record.workload('db').ready).toBe(replicas);
  return made;
}

function expectRefused({ errors, sent }, why) {
  expect(errors).toMatchObject([{ code: 'pods-stranded', message: expect.stringMatching(why) }]);
  expect(sent).toEqual([]);
}
const said = ({ findings }, code) =>
  findings.filter((it) => it.code === code).map((it) => `${it.severity}: ${it.message}`);

describe('disk limits', () => {
  test.each([
    ['a resize', SMALLER, {}],
    ['a replacement', SMALLER, { onImmutableChange: 'replace' }],
    ['a scale-in', { count: 2 }, {}],
  ])('%s that leaves too few slots is refused, with or without CSINodes', async (_, work, more) => {
    const { kubernetes, deploy } = withDatabase(3, 5);
    expectRefused(await deploy(work, more), /default\/db: .* 5 data disk slots each/);
    kubernetes.deny('list', 'csinodes');
    expectRefused(await deploy(work, more), /default\/db: .* 5 data disk slots each/);
  });

  test('the resize that is refused does take the database down', async () => {
    const { sim, kubernetes, deploy } = withDatabase(3, 5);
    await deploy(SMALLER, { drain: 'aks' });
    sim.settle();
    expect(kubernetes.record.workload('db').ready).toBe(0);
  });

  test.each([
    ['a resize that fills every slot', 6, 2, SMALLER, undefined],
    ['a scale-in that fills every slot', 4, 4, { count: 2 }, undefined],
    ['a resize under file shares, which take no slot', 3, 5, SMALLER, 'azurefile-csi'],
  ])('%s goes through', async (_, replicas, disks, work, storageClass) => {
    const { kubernetes, deploy } = withDatabase(replicas, disks, storageClass);
    const result = await deploy(work);
    expect([result.errors, said(result, 'pods-may-not-fit')]).toEqual([[], []]);
    expect(kubernetes.record.workload('db').ready).toBe(replicas);
  });

  test('a disk that several pods share takes one slot', async () => {
    const { kubernetes, deploy } = scene();
    const names = ['a', 'b', 'c'];
    const volumes = names.map((name) => ({ name, persistentVolumeClaim: { claimName: name } }));
    kubernetes.seed(
      ...names.map((name) => ({ kind: 'PersistentVolumeClaim', metadata: { name }, spec: {} })),
    );
    kubernetes.run('work', 6, { name: 'web', spec: { volumes } });
    expect((await deploy(SMALLER)).errors).toEqual([]);
    expect(kubernetes.record.workload('web').ready).toBe(6);
  });

  test("the driver's count holds where it is below the size's", async () => {
    const { kubernetes, deploy } = withDatabase(3, 4);
    const drivers = [{ name: 'disk.csi.azure.com', allocatable: { count: 6 } }];
    kubernetes.apply(...kubernetes.list('csinodes').map((it) => ({ ...it, spec: { drivers } })));
    expectRefused(await deploy({ count: 2 }), /4 data disk slots each/);
  });

  test('a limit that cannot be read refuses nothing, and the plan says so', async () => {
    const { sim, kubernetes, deploy } = withDatabase(3, 4);
    kubernetes.deny('list', 'csinodes');
    sim.onRequest(({ path }) =>
      path.endsWith('/skus')
        ? { status: 403, body: { error: { code: 'AuthorizationFailed', message: 'No.' } } }
        : undefined,
    );
    const result = await deploy({ count: 2 }, { workloadChecks: 'strict' });
    expect(result.errors).toEqual([]);
    expect(said(result, 'workload-check-skipped')).toEqual([
      expect.stringMatching(/^note: .*disk limits.*csinodes/),
    ]);
  });
});

describe('resource quotas', () => {
  function withQuota(spec, namespace = 'default') {
    const made = scene();
    made.kubernetes.run('work', 3, { name: 'web', requests: { cpu: '500m' } });
    made.kubernetes.seed({ kind: 'ResourceQuota', metadata: { name: 'few', namespace }, spec });
    return made;
  }

  test.each([
    ['a roll', ROLLED, { pods: '2' }, /default\/web: .*default\/few \(pods: 3 used, 2 allowed\)/],
    ['a resize', SMALLER, { 'requests.cpu': '1' }, /requests.cpu: 1.5 used, 1 allowed/],
    ['a scale-in', { count: 2 }, { 'count/pods': '2' }, /count\/pods/],
  ])('%s is refused while one is exceeded', async (_, work, hard, why) => {
    expectRefused(await withQuota({ hard }).deploy(work), why);
  });

  test.each([
    ['is just full', { pods: '3', cpu: '1500m' }, 'default'],
    ['is of another namespace', { pods: '0' }, 'other'],
    ['is exceeded in what the pods do not ask for', { 'requests.memory': '1Gi' }, 'default'],
  ])('a roll goes through under one that %s', async (_, hard, namespace) => {
    const { kubernetes, deploy } = scene();
    const spec = { nodeSelector: { agentpool: 'system' }, tolerations: [{ operator: 'Exists' }] };
    kubernetes.run('work', 3, { name: 'web', requests: { cpu: '500m' } });
    kubernetes.run('system', 1, {
      name: 'big',
      namespace: hard.cpu ? 'other' : namespace,
      requests: { memory: '2Gi' },
      spec,
    });
    kubernetes.seed({
      kind: 'ResourceQuota',
      metadata: { name: 'few', namespace },
      spec: { hard },
    });
    expect((await deploy(ROLLED)).errors).toEqual([]);
    expect(kubernetes.record.workload('web').ready).toBe(3);
  });

  test.each([
    ['a replacement', SMALLER, { pods: '1' }, 0],
    ['a roll', ROLLED, { 'requests.cpu': '900m' }, 0],
    ['a replacement', SMALLER, { pods: '2', 'requests.cpu': '1' }, 1],
  ])('in %s, a single replica stays up only where two fit', async (_, work, hard, lowestReady) => {
    const { kubernetes, deploy } = scene();
    kubernetes.run('work', 1, { name: 'web', requests: { cpu: '500m' } });
    kubernetes.seed({ kind: 'ResourceQuota', metadata: { name: 'few' }, spec: { hard } });
    const result = await deploy(work, { onImmutableChange: 'replace' });
    expect([result.errors, said(result, 'single-replica').length]).toEqual([[], 1 - lowestReady]);
    expect(kubernetes.record.workload('web')).toMatchObject({ ready: 1, lowestReady });
  });

  test.each([
    ['1500m', false, true],
    ['2', false, false],
    ['500m', true, false],
  ])('one of %s on limits counts a pod by its limits', (most, exceeded, full) => {
    const metadata = { name: 'few', namespace: 'default' };
    const status = { hard: { 'limits.cpu': most }, used: { 'limits.cpu': '1' } };
    const quotas = new Quotas([{ metadata, spec: {}, status }]);
    const resources = { requests: { cpu: '100m' }, limits: { cpu: '1' } };
    const pod = slimPod({ metadata, spec: { containers: [{ resources }] } });
    expect([!!quotas.exceeded(pod), quotas.isFull(pod)]).toEqual([exceeded, full]);
  });

  test('a scale-in spares the nodes whose pods would not come back', async () => {
    const { kubernetes, deploy } = scene();
    kubernetes.run('work', 2, { name: 'web' });
    kubernetes.seed({
      kind: 'ResourceQuota',
      metadata: { name: 'few' },
      spec: { hard: { pods: '1' } },
    });
    expect((await deploy({ count: 2 })).errors).toEqual([]);
    expect(kubernetes.record.workload('web').lowestReady).toBe(2);
  });

  test('a drain keeps the pods of one that is lowered after the plan', async () => {
    const { sim, kubernetes, deploy } = withQuota({ hard: { pods: '3' } });
    const path = '/api/v1/namespaces/default/resourcequotas/few';
    sim.onResponse(({ isWrite }) => {
      if (isWrite) kubernetes.call('PATCH', path, { spec: { hard: { pods: '2' } } });
    });
    expect((await deploy(SMALLER, { onImmutableChange: 'replace' })).errors).toMatchObject([
      { code: 'drain-blocked', message: expect.stringContaining('ResourceQuota default/few') },
    ]);
    expect(kubernetes.record.workload('web').lowestReady).toBe(3);
  });

  test('a single replica is kept if its restart meets one that cannot be listed', async () => {
    const { kubernetes, deploy } = scene();
    kubernetes.run('work', 1, { name: 'web' });
    kubernetes.seed({
      kind: 'ResourceQuota',
      metadata: { name: 'few' },
      spec: { hard: { pods: '1' } },
    });
    kubernetes.deny('list', 'resourcequotas');
    const { errors } = await deploy(SMALLER, { onImmutableChange: 'replace' });
    expect(errors).toMatchObject([{ code: 'drain-blocked' }]);
    expect(kubernetes.record.workload('web').lowestReady).toBe(1);
  });

  test('one with scopes refuses nothing in the plan', async () => {
    const { deploy } = withQuota({ hard: { pods: '2' }, scopes: ['Terminating'] });
    expect(said(await deploy(ROLLED), 'pods-stranded')).toEqual([]);
  });

  test('without the right to list them, not even strict refuses', async () => {
    const { kubernetes, deploy } = withQuota({ hard: { pods: '9' } });
    kubernetes.deny('list', 'resourcequotas');
    const result = await deploy(ROLLED, { workloadChecks: 'strict' });
    expect([result.errors, said(result, 'workload-check-skipped')]).toEqual([
      [],
      [expect.stringMatching(/^note: .*resourcequotas/)],
    ]);
  });
});

test.each([
  ['a resize', SMALLER, [expect.stringMatching(/^warning: .*default\/model: .*resource claims/)]],
  ['a roll, which keeps the hardware', ROLLED, []],
])('pods with resource claims in %s', async (_, work, expected) => {
  const { kubernetes, deploy } = scene();
  const resourceClaims = [{ name: 'gpu', resourceClaimTemplateName: 'gpu' }];
  kubernetes.run('work', 3, { name: 'model', spec: { resourceClaims } });
  const result = await deploy(work);
  expect([result.errors, said(result, 'pods-may-not-fit')]).toEqual([[], expected]);
});
