// What a drain or a roll notices, in scenes that only the simulator can set.
import { describe, expect, test } from '@jest/globals';
import { canSurge } from '../../shared/kubernetes/drain/surge.js';
import { cordoned, isEviction, runWeb } from '../support/pods.js';
import { SYSTEM, world } from '../support/world.js';

const DEPLOY = 'deploy-incremental';
const WORK = { vmSize: 'Standard_D4s_v5', count: 6, orchestratorVersion: '1.32' };
const NEWER = { ...WORK, orchestratorVersion: '1.33' };
const REPLACED = { ...WORK, maxPods: 50 };

/** AKS replaces one node every 15 s. */
function cluster() {
  const scene = world({ system: SYSTEM, work: WORK }, { durations: 7 * 15_000 });
  const deploy = (work, settings = {}) =>
    scene.run(DEPLOY, { system: SYSTEM, work }, { onImmutableChange: 'replace', ...settings });
  return { ...scene, kubernetes: scene.cluster.kubernetes, deploy };
}

const quota = (pods) => ({
  apiVersion: 'v1',
  kind: 'ResourceQuota',
  metadata: { name: 'few', namespace: 'default' },
  spec: { hard: { pods } },
});

describe('a roll is stopped with half of the replicas up', () => {
  async function expectStopped(scene, web, why, settings?) {
    const { errors } = await scene.deploy(NEWER, settings);
    expect(errors).toMatchObject([{ code: 'roll-harmful', message: expect.stringMatching(why) }]);
    scene.sim.settle();
    expect(web().lowestReady).toBeGreaterThanOrEqual(3);
  }

  test('when the new nodes cannot pull the image', async () => {
    const scene = cluster();
    async function kubernetesNetwork(send, request) {
      const answer = await send(request);
      const text = answer.text
        .replaceAll('CrashLoopBackOff', 'ImagePullBackOff')
        .replaceAll('"restartCount":3', '"restartCount":0');
      return { ...answer, text };
    }
    const web = runWeb(scene, 'work', { crashOn: 'minor=1.33' });
    await expectStopped(scene, web, /ImagePullBackOff/, { kubernetesNetwork });
  });

  test('when no replacement is created', async () => {
    const scene = cluster();
    const web = runWeb(scene, 'work', { annotations: { 'simulator/stop-seconds': '5' } });
    scene.kubernetes.apply(quota(0));
    // With this right, the plan would refuse the roll.
    scene.kubernetes.deny('list', 'resourcequotas');
    await expectStopped(scene, web, /creates no new pods/);
  });

  test('by a role that cannot watch, through faults of the API server', async () => {
    const scene = cluster();
    scene.kubernetes.deny('watch', 'pods');
    const web = runWeb(scene, 'work', { crashOn: 'minor=1.33' });
    scene.sim.onResponse(({ isWrite }) => {
      if (isWrite) scene.kubernetes.faults.add({ method: 'GET', fault: 'unavailable', times: 7 });
    });
    await expectStopped(scene, web, /CrashLoopBackOff/);
  });
});

test.each([
  ['scaled down', { replicas: 2 }, ['PUT work'], []],
  [
    'given a version that crashes',
    { template: { metadata: { annotations: { 'simulator/crash-on': '*' } } } },
    // The second write tags the pool, as the Deployment is short at the end.
    ['PUT work', 'PUT work'],
    ['workloads-not-ready'],
  ],
])(
  'a roll is not aborted for a Deployment that is %s meanwhile',
  async (_, spec, writes, codes) => {
    const scene = cluster();
    runWeb(scene, 'work');
    const path = '/apis/apps/v1/namespaces/default/deployments/web';
    scene.sim.onResponse(
      ({ isWrite }) => void (isWrite && scene.kubernetes.call('PATCH', path, { spec })),
    );
    const { sent, errors } = await scene.deploy(NEWER, { drainTimeoutMinutes: 2 });
    expect([sent, errors.map(({ code }) => code)]).toEqual([writes, codes]);
  },
);

describe('a drain', () => {
  test('that moves no pod does not soak', async () => {
    const scene = cluster();
    runWeb(scene, 'system');
    const began = scene.clock.now();
    expect((await scene.deploy(REPLACED, { soakMinutes: 60 })).errors).toEqual([]);
    expect(scene.clock.now() - began).toBeLessThan(3_600_000);
  });

  /** From the first eviction on, pods crash on the nodes that are not cordoned then. */
  function spoilOpenNodes(scene) {
    const label = ({ metadata }) =>
      scene.kubernetes.call('PATCH', `/api/v1/nodes/${metadata.name}`, {
        metadata: { labels: { faulty: 'true' } },
      });
    const stop = scene.kubernetes.onRequest((request) => {
      if (!isEviction(request)) return;
      stop();
      scene.kubernetes
        .list('nodes')
        .filter(({ spec }) => !spec.unschedulable)
        .forEach(label);
    });
  }

  test('for a scale-in puts pods back that crash on the nodes that stay', async () => {
    const scene = cluster();
    const web = runWeb(scene, 'work', { pinned: true });
    spoilOpenNodes(scene);
    const { codes } = await scene.deploy({ ...WORK, count: 3 }, { drain: 'kubectl' });
    expect(codes).toContain('workloads-not-ready');
    expect([web().ready, web().lowestReady, cordoned(scene)]).toEqual([6, 5, []]);
    expect(scene.cluster.pool('work').count).toBe(6);
  });

  test('that has failed also puts back the pods that crash later in their soak', async () => {
    const scene = cluster();
    const crashing = (name, seconds) => {
      const annotations = {
        'simulator/crash-on': 'faulty=true',
        'simulator/crash-seconds': seconds,
      };
      return runWeb(scene, 'work', { pinned: true, name, annotations });
    };
    crashing('early', '8');
    const late = crashing('late', '110');
    spoilOpenNodes(scene);
    const { codes } = await scene.deploy({ ...WORK, count: 3 }, { drain: 'kubectl' });
    await scene.clock.sleep(300_000);
    expect(codes).toContain('workloads-not-ready');
    expect([late().lowestReady, late().ready]).toEqual([5, 6]);
  });

  test('keeps the only pod of an admission webhook up, without which no pod could start', async () => {
    const scene = cluster();
    const hook = runWeb(scene, 'work', { name: 'hook', replicas: 1 });
    const web = runWeb(scene, 'work');
    const metadata = { name: 'hook', namespace: 'default' };
    scene.kubernetes.apply(
      { apiVersion: 'v1', kind: 'Service', metadata, spec: { selector: { app: 'hook' } } },
      {
        apiVersion: 'admissionregistration.k8s.io/v1',
        kind: 'ValidatingWebhookConfiguration',
        metadata: { name: 'hook' },
        webhooks: [{ rules: [{ resources: ['pods'] }], clientConfig: { service: metadata } }],
      },
    );
    expect((await scene.deploy(REPLACED)).errors).toEqual([]);
    expect([hook().lowestReady, web().ready]).toEqual([1, 6]);
  });

  test('evicts a single replica when Deployments may not be patched', async () => {
    const scene = cluster();
    const web = runWeb(scene, 'work', { replicas: 1 });
    scene.kubernetes.deny('patch', 'deployments');
    expect((await scene.deploy(REPLACED)).errors).toEqual([]);
    expect([web().lowestReady, web().ready]).toEqual([0, 1]);
    expect(scene.kubernetes.writes.filter(({ path }) => path.includes('deployments'))).toEqual([]);
  });

  test('without the right to watch still sees a DaemonSet crash late on the new nodes', async () => {
    const scene = cluster();
    scene.kubernetes.deny('watch', 'pods');
    runWeb(scene, 'work');
    const annotations = {
      'simulator/crash-on': 'agentpool=worktmp',
      'simulator/crash-seconds': '150',
    };
    scene.kubernetes.run('work', 1, { name: 'ingress', kind: 'DaemonSet', annotations });
    const { errors } = await scene.deploy(REPLACED);
    expect(errors).toMatchObject([
      { message: expect.stringContaining('DaemonSet default/ingress') },
    ]);
  });

  test.each([
    ['a sound pool', false, ['nodes-not-found']],
    ['a Failed pool', true, []],
  ])('of %s whose machines have not joined reports %j', async (_, failed, codes) => {
    const scene = cluster();
    if (failed) scene.cluster.failMidRoll('work', { orchestratorVersion: '1.33' }, 0);
    const none = { status: 200, body: { items: [] } };
    scene.kubernetes.onRequest(({ query }) =>
      query.get('labelSelector')?.endsWith('=work') ? none : undefined,
    );
    const { errors } = await scene.run('prune-orphan-pools', { system: SYSTEM }, { confirm: true });
    expect(errors.map(({ code }) => code)).toEqual(codes);
    expect(scene.cluster.poolNames().includes('work')).toBe(!failed);
  });
});

const rolling = (rollingUpdate) => ({ spec: { strategy: { rollingUpdate } } });
const claim = (claimName) => ({ volumes: [{ persistentVolumeClaim: { claimName } }] });

test.each([
  [true, {}, {}],
  [true, rolling({ maxSurge: 1, maxUnavailable: 0 }), {}],
  [true, {}, claim('share')],
  [false, {}, claim('disk')],
  [false, rolling({ maxSurge: '0%' }), {}],
  [false, rolling({ maxUnavailable: 1 }), {}],
  [false, rolling({ maxUnavailable: '100%' }), {}],
  [false, { spec: { strategy: { type: 'Recreate' } } }, {}],
  [false, { spec: { paused: true } }, {}],
  [false, { spec: { replicas: 2 } }, {}],
  [false, { status: { replicas: 2 } }, {}],
  [false, { metadata: { generation: 2 } }, {}],
  [false, { metadata: { labels: { 'kubernetes.azure.com/managedby': 'aks' } } }, {}],
])(
  'canSurge is %s for the Deployment %j and the pod %j',
  (expected, { metadata, spec, status }, pod) => {
    const deployment = {
      metadata: { namespace: 'shop', generation: 1, ...metadata },
      spec: { template: { spec: {} }, ...spec },
      status: { observedGeneration: 1, replicas: 1, updatedReplicas: 1, ...status },
    };
    expect(canSurge(deployment, { spec: pod }, (it) => it === 'shop/share')).toBe(expected);
  },
);
