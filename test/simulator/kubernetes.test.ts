import { describe, expect, test } from '@jest/globals';
import { budget, claiming, controller, MINUTE, scene, SECOND, tier, WORK } from './scene.js';

const nodesUnder = (pods) => pods.map(({ spec }) => spec.nodeName);
const RESTART = { spec: { template: { metadata: { annotations: { restartedAt: 'now' } } } } };
const WEB = '/apis/apps/v1/namespaces/default/deployments/web';

describe('evictions', () => {
  test('a budget lets one pod go, and the next when the successor is Ready', () => {
    const { k, pods, evict, pass, course, cordon } = scene();
    k.seed(controller('Deployment', 'web', { replicas: 3 }), budget('web', { maxUnavailable: 1 }));
    const [first, second] = pods('web');
    expect(new Set(nodesUnder(pods('web'))).size).toBe(3);
    cordon(first.spec.nodeName);
    expect([evict(first).status, evict(second).status]).toEqual([201, 429]);
    pass(5 * SECOND);
    expect(nodesUnder(pods('web'))).not.toContain(first.spec.nodeName);
    expect([evict(second).status, evict(first).status]).toEqual([201, 404]);
    expect(course('web')).toMatchObject({ lowestReady: 2, msAtZero: 0, moves: 2, mostMoves: 1 });
  });

  test('two budgets, a wrong uid and a dry run each leave the pod alone', () => {
    const { k, pods, evict, causes } = scene();
    k.run('work', 2, { name: 'web' });
    const [pod] = pods('web');
    expect(evict(pod, { preconditions: { uid: 'another' } }).status).toBe(409);
    expect(evict(pod, { dryRun: ['All'] }).status).toBe(201);
    k.apply(budget('web', { minAvailable: 0 }), budget('web', { minAvailable: 0 }, 'second'));
    expect([evict(pod).status, causes()]).toEqual([500, []]);
  });

  test.each([
    ['IfHealthyBudget', 429],
    ['AlwaysAllow', 201],
  ])('under %s, the eviction of a failing pod gets %i', (unhealthyPodEvictionPolicy, status) => {
    const { k, pods, evict } = scene();
    k.run('work', 2, { name: 'web', ready: false });
    k.apply(budget('web', { minAvailable: 1, unhealthyPodEvictionPolicy }));
    expect(evict(pods('web')[0]).status).toBe(status);
  });

  test.each([
    ['Deployment', {}, 1, 0],
    ['StatefulSet', {}, 1, 0],
    ['Database', { restartPolicy: 'Never' }, 1, 0],
    ['Job', {}, 1, 1],
    ['Pod', {}, 0, 0],
  ])('an evicted pod of a %s', (kind, spec, ready, cutShort) => {
    const { k, pods, evict, pass, course } = scene();
    k.run('work', 1, { name: 'app', kind, spec });
    evict(pods('app')[0]);
    pass(MINUTE);
    expect(course('app')).toMatchObject({ wanted: 1, ready, lowestReady: 0 });
    expect(k.record.cutShort).toHaveLength(cutShort);
  });

  test('a pod that is pinned by name returns to its cordoned node', () => {
    const { k, pods, nodes, evict, pass, cordon, course } = scene();
    const nodeName = nodes('work')[0].metadata.name;
    k.run('work', 1, { name: 'app', spec: { nodeName } });
    cordon(nodeName);
    for (let turn = 0; turn < 3; turn++) pass(evict(pods('app')[0]) && MINUTE);
    expect([nodesUnder(pods('app')), course('app').mostMoves]).toEqual([[nodeName], 3]);
  });
});

describe('controllers', () => {
  test.each([
    ['a rolling update', {}, 1, 1],
    ['Recreate', { strategy: { type: 'Recreate' } }, 0, 1],
    ['a paused Deployment', { paused: true }, 1, 0],
  ])('a restart of one replica under %s', (_, spec, lowestReady, updatedReplicas) => {
    const { k, pass, course, pods } = scene();
    k.seed(controller('Deployment', 'web'));
    k.call('PATCH', WEB, { spec });
    k.call('PATCH', WEB, RESTART);
    pass(MINUTE);
    expect([course('web').lowestReady, pods('web').length]).toEqual([lowestReady, 1]);
    expect(k.call('GET', WEB).body.status).toMatchObject({ updatedReplicas, readyReplicas: 1 });
  });

  test('a rollout whose pods crash stops within maxUnavailable and maxSurge', () => {
    const { k, pass, course, pods } = scene();
    k.seed(controller('Deployment', 'web', { replicas: 8 }));
    const annotations = { 'simulator/crash-on': '*' };
    k.apply(controller('Deployment', 'web', { replicas: 8 }, { annotations }));
    pass(10 * MINUTE);
    expect([course('web').lowestReady, pods('web').length]).toEqual([6, 10]);
  });

  test('a Job finishes, and one that keeps crashing gives up', () => {
    const { k, pass, causes } = scene();
    k.run('work', 1, { name: 'a', kind: 'Job', annotations: { 'simulator/finish-seconds': '30' } });
    pass(MINUTE);
    expect(causes()).toEqual(['finished']);
    k.run('work', 1, { name: 'b', kind: 'Job', ready: false });
    expect(k.list('jobs').map(({ status }) => [status.conditions[0].type, status.failed])).toEqual([
      ['Complete', 0],
      ['Failed', 7],
    ]);
  });

  test('a DaemonSet follows nodes and their labels', () => {
    const { k, cluster, pass, course, causes } = scene();
    k.seed(controller('DaemonSet', 'agent', {}, { nodeSelector: tier }));
    cluster.changePool('work', { count: 4 });
    pass(MINUTE);
    expect(course('agent')).toMatchObject({ wanted: 4, ready: 4 });
    cluster.changePool('work', { nodeLabels: {} });
    expect([course('agent').wanted, causes()]).toEqual([0, Array(4).fill('scaled-down')]);
  });

  test('a pod crashes only on the nodes named, and only after its time', () => {
    const { k, pass, course } = scene({ work: WORK, next: { ...WORK, vmSize: 'Standard_D8s_v5' } });
    const annotations = {
      'simulator/crash-on': 'node.kubernetes.io/instance-type=Standard_D8s_v5',
      'simulator/crash-seconds': '20',
    };
    for (const name of ['work', 'next']) k.run(name, 1, { name, annotations });
    const ready = () => [course('work').ready, course('next').ready];
    expect(ready()).toEqual([1, 1]);
    pass(25 * SECOND);
    expect([ready(), course('next').msAtZero]).toEqual([[1, 0], 5 * SECOND]);
  });

  test('a webhook with one replica blocks its own return', () => {
    const { k, pods, evict, pass, course } = scene();
    const service = { namespace: 'default', name: 'hook' };
    k.seed(
      { kind: 'Service', metadata: service, spec: { selector: { app: 'hook' } } },
      {
        kind: 'ValidatingWebhookConfiguration',
        metadata: { name: 'hook' },
        webhooks: [{ rules: [{ resources: ['pods'] }], clientConfig: { service } }],
      },
      controller('Deployment', 'hook'),
    );
    evict(pods('hook')[0]);
    pass(MINUTE);
    expect(pods('hook')).toEqual([]);
    k.remove('ValidatingWebhookConfiguration', 'hook');
    pass(MINUTE);
    expect(course('hook').ready).toBe(1);
  });

  test('a full quota lets no further pod be made', () => {
    const { k, pods } = scene();
    k.seed({ kind: 'ResourceQuota', metadata: { name: 'q' }, spec: { hard: { pods: '2' } } });
    k.run('work', 3, { name: 'web' });
    expect(pods('web')).toHaveLength(2);
  });
});

describe('scheduling', () => {
  const apart = {
    podAntiAffinity: {
      requiredDuringSchedulingIgnoredDuringExecution: [
        { topologyKey: 'kubernetes.io/hostname', labelSelector: { matchLabels: { app: 'web' } } },
      ],
    },
  };

  test.each([
    ['requests', {}, { cpu: '2' }, 3],
    ['maxPods', { maxPods: 10 }, { cpu: '1m' }, 30],
    ['anti-affinity', {}, { affinity: apart }, 3],
    ['a host port', {}, { containers: [{ ports: [{ hostPort: 80 }] }] }, 3],
    ['a selector', {}, { nodeSelector: { tier: 'other' } }, 0],
    ['a taint', { nodeTaints: ['a=b:NoSchedule'] }, {}, 0],
  ])('%s keeps pods waiting', (_, pool, pod, ready) => {
    const { k, course } = scene({ work: { ...WORK, ...pool } });
    k.seed(controller('Deployment', 'web', { replicas: 40 }, pod));
    expect(course('web').ready).toBe(ready);
  });

  test.each([
    ['Ignore', 2],
    ['Honor', 6],
  ])('a cordoned node in a spread with the policy %s lets %d pods run', (policy, ready) => {
    const { k, course, cordon, nodes } = scene();
    cordon(nodes('work')[0].metadata.name);
    const rule = {
      maxSkew: 1,
      topologyKey: 'kubernetes.io/hostname',
      whenUnsatisfiable: 'DoNotSchedule',
      labelSelector: { matchLabels: { app: 'web' } },
      nodeTaintsPolicy: policy,
    };
    const pod = { nodeSelector: tier, topologySpreadConstraints: [rule] };
    k.seed(controller('Deployment', 'web', { replicas: 6 }, pod));
    expect(course('web').ready).toBe(ready);
  });

  test('the autoscaler adds what waiting pods need, up to maxCount', () => {
    const work = { ...WORK, enableAutoScaling: true, minCount: 1, maxCount: 6 };
    const { k, cluster, pass, course } = scene({ work });
    const grown = (replicas) => {
      k.apply(controller('Deployment', 'web', { replicas }, { cpu: '3' }));
      pass(5 * MINUTE);
      return [cluster.pool('work').count, course('web').ready];
    };
    expect([grown(5), grown(9), grown(1)]).toEqual([
      [5, 5],
      [6, 6],
      [6, 1],
    ]);
  });

  test('a pod of higher priority takes the place of another', () => {
    const { k, pass, course, causes } = scene();
    k.seed(controller('Deployment', 'low', { replicas: 3 }, { cpu: '3' }));
    k.apply(
      { kind: 'PriorityClass', metadata: { name: 'high' }, value: 100 },
      controller('Deployment', 'high', {}, { cpu: '3', priorityClassName: 'high' }),
    );
    pass(MINUTE);
    expect([course('high').ready, course('low').ready, causes()]).toEqual([1, 2, ['preempted']]);
  });

  test('a disk keeps its pod in its zone', () => {
    const zoned = (zone) => ({ ...WORK, count: 1, availabilityZones: [zone] });
    const { k, cluster, pass, course } = scene({ one: zoned('1') });
    k.seed(controller('StatefulSet', 'db', claiming('managed-csi')));
    cluster.addPool('two', zoned('2'));
    cluster.removePool('one');
    pass(MINUTE);
    expect(course('db').ready).toBe(0);
    cluster.addPool('again', zoned('1'));
    pass(MINUTE);
    expect([course('db').placements, k.record.losses]).toEqual([['again'], []]);
  });

  test('a NoExecute taint takes every pod at once, past the budget', () => {
    const { k, arm, causes } = scene();
    k.seed(controller('Deployment', 'web', { replicas: 3 }), budget('web', { minAvailable: 3 }));
    arm('PUT', 'work', { properties: { nodeTaints: ['a=b:NoExecute'] } });
    expect(causes()).toEqual(['taint', 'taint', 'taint']);
  });
});
