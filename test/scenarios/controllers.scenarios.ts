// What the controllers and the scheduler do. The product does not run.
import { expect } from '@jest/globals';
import { barePod, daemonSet, deployment, fixed, job, POOL, priorityClass } from './objects.js';
import { single, statefulSet, times } from './objects.js';
import { scenario } from './scenario.js';

const ZONE = 'topology.kubernetes.io/zone';
const cordon = { spec: { unschedulable: true } };

scenario('evicted pods return, under their own name only in a StatefulSet, and a bare pod never', {
  pools: { work: single },
  objects: [
    deployment('web', { replicas: 1 }),
    statefulSet('db', { replicas: 1 }),
    daemonSet('agent'),
    barePod('bare'),
  ],
  async play({ list, evict, ready, until }) {
    const before = await list('Pod');
    for (const pod of before) await evict(pod);
    const kept = {};
    for (const app of ['web', 'db', 'agent']) {
      await until(app, async () => (await ready(app)).length === 1);
      const [{ metadata }] = await ready(app);
      kept[app] = ['name', 'uid'].filter((key) =>
        before.some((it) => it.metadata[key] === metadata[key]),
      );
    }
    expect(kept).toEqual({ web: [], db: ['name'], agent: [] });
  },
  left: { on: { bare: [], agent: ['work'] } },
});

scenario('a DaemonSet follows the labels of nodes, cordoned or not', {
  pools: { work: fixed },
  objects: [daemonSet('agent')],
  async play({ pods, patch, evict }) {
    const [first, second] = await pods('agent');
    await patch('Node', first.spec.nodeName, { metadata: { labels: { tier: null } } });
    await patch('Node', second.spec.nodeName, cordon);
    await evict(second);
  },
  left: { on: { agent: times(2, 'work') }, arrivals: { agent: ['work'] }, cordoned: 1 },
});

scenario('an evicted Job runs again only if it has retries left', {
  pools: { work: single },
  objects: [
    job('once', { finishSeconds: 90 }),
    job('twice', { finishSeconds: 90, backoffLimit: 1 }),
  ],
  async play({ list, evict, get, until }) {
    for (const pod of await list('Pod')) await evict(pod);
    const has = async (name, type) =>
      (await get('Job', name)).status.conditions?.some((it) => it.type === type);
    await until('the failure', () => has('once', 'Failed'));
    await until('the success', () => has('twice', 'Complete'));
  },
  left: { arrivals: { once: [], twice: ['work'] } },
});

scenario('a NoExecute taint takes every pod that does not tolerate it, at once', {
  pools: { old: single, next: { ...single, nodeTaints: ['new=yes:NoSchedule'] } },
  objects: [
    deployment('web'),
    deployment('tough', { tolerations: [{ key: 'leave', operator: 'Exists' }] }),
  ],
  async play({ list, patch }) {
    const taint = async (pool, taints) => {
      const [node] = await list('Node', `labelSelector=${POOL}=${pool}`);
      await patch('Node', node.metadata.name, { spec: { taints } });
    };
    await taint('next', null);
    await taint('old', [{ key: 'leave', effect: 'NoExecute' }]);
  },
  left: {
    on: { web: times(3, 'next'), tough: times(3, 'old') },
    fewestReady: { web: 0, tough: 3 },
  },
});

scenario('a pod of higher priority preempts as few pods as it must', {
  pools: { work: single },
  objects: [priorityClass('high', 1000), deployment('web', { cpu: '1' })],
  play: ({ create }) =>
    create(deployment('vip', { replicas: 1, cpu: '1', priorityClassName: 'high' })),
  left: { on: { vip: ['work'], web: times(2, 'work') }, fewestReady: { web: 2 } },
});

scenario('a pod with a local volume can run only on its node', {
  pools: { work: fixed },
  objects: [statefulSet('db', { replicas: 1, storage: 'local' })],
  async play({ pods, patch, evict }) {
    const [pod] = await pods('db');
    await patch('Node', pod.spec.nodeName, cordon);
    await evict(pod);
  },
  left: { on: { db: [] }, arrivals: { db: [] }, cordoned: 1 },
});

scenario('a pod with a disk moves within its zone, and no further', {
  pools: { work: { ...fixed, count: 4, availabilityZones: ['1', '2'] } },
  objects: [statefulSet('db', { replicas: 1, storage: 'disk' })],
  async play({ ready, get, patch, evict, until }) {
    const zones = [];
    while (zones.length < 2) {
      await until('the pod', async () => (await ready('db')).length === 1);
      const [pod] = await ready('db');
      zones.push((await get('Node', pod.spec.nodeName)).metadata.labels[ZONE]);
      await patch('Node', pod.spec.nodeName, cordon);
      await evict(pod);
    }
    expect(zones[1]).toBe(zones[0]);
  },
  left: { on: { db: [] }, arrivals: { db: ['work'] }, cordoned: 2 },
});

scenario('a restarted rollout starts the new pod first, unless its strategy is Recreate', {
  pools: { work: single },
  objects: [
    deployment('web', { replicas: 1 }),
    deployment('solo', { replicas: 1, strategy: { type: 'Recreate' } }),
  ],
  async play({ patch }) {
    const annotations = { 'kubectl.kubernetes.io/restartedAt': '2026-01-01T00:00:00Z' };
    for (const app of ['web', 'solo'])
      await patch('Deployment', app, { spec: { template: { metadata: { annotations } } } });
  },
  left: {
    on: { web: ['work'], solo: ['work'] },
    arrivals: { web: ['work'], solo: ['work'] },
    fewestReady: { web: 1, solo: 0 },
  },
});
