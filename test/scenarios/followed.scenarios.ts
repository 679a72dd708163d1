// Workloads that a drain could harm without ever evicting a healthy pod out of turn.
import { expect } from '@jest/globals';
import { barePod, budget, daemonSet, DEPLOY, deployment, fixed, job } from './objects.js';
import { POOL, priorityClass, PRUNE, single, SIZE, statefulSet, times } from './objects.js';
import { scenario } from './scenario.js';

const prune = { prune: true };
const next = { next: fixed };
const NEW_SIZE = 'Standard_D8s_v5';
const resized = { work: { ...fixed, vmSize: NEW_SIZE } };
const crashOn = `${SIZE}=${NEW_SIZE}`;
const isEviction = ({ path }) => path.endsWith('/eviction');

const crashes = ({ status }) => status.containerStatuses?.[0].restartCount > 0;

/** The names of the pods that the run asks to evict, in order. */
function evictions({ intercept }) {
  const names = [];
  intercept((call) => void (isEviction(call) && names.push(call.path.split('/').at(-2))));
  return names;
}

scenario('a throttled first call does not switch the drain off', {
  pools: { old: fixed },
  objects: [deployment('web')],
  async play({ done, intercept }) {
    let calls = 0;
    const throttled = { status: 429, headers: { 'retry-after': '3' }, body: { message: 'Later' } };
    intercept(() => (++calls <= 8 ? throttled : undefined));
    await done('sync', next, prune);
  },
  left: { pools: ['next'], fewestReady: { web: 2 } },
});

scenario('a cluster that stays out of reach keeps its pool', {
  pools: { old: fixed },
  objects: [deployment('web')],
  async play({ refused, intercept, clock }) {
    const began = clock.now();
    intercept(() => 'dropped');
    await refused(/kubernetes-unavailable: .*drain: aks/s, 'sync', next, prune);
    expect(clock.now() - began).toBeLessThan(180_000);
  },
  left: { fewestReady: { web: 3 } },
});

scenario('a pool whose machines match no node is kept', {
  pools: { old: fixed },
  objects: [deployment('web')],
  async play({ fails, intercept }) {
    const none = { status: 200, body: { items: [] } };
    intercept(({ path }) => (path.endsWith('/nodes') ? none : undefined));
    await fails(/nodes-not-found: .*its 3 machines/, PRUNE, {}, { workloadChecks: 'off' });
  },
  left: { fewestReady: { web: 3 } },
});

scenario('a service that moved pods preempt gets its place back', {
  pools: { old: single },
  objects: [
    priorityClass('high', 1000),
    statefulSet('urgent', { replicas: 1, cpu: '3', priorityClassName: 'high' }),
  ],
  async play({ fails, create, until, ready, intercept, cluster, list }) {
    cluster.addPool('kept', single);
    await until('the node', async () => (await list('Node')).length === 3);
    // The service comes after the plan, which would otherwise refuse.
    let planned = false;
    let isUp = false;
    intercept(({ method }) => {
      planned ||= method === 'PATCH';
      return planned && !isUp ? 'dropped' : undefined;
    });
    const finished = fails(/workloads-not-ready: .*default\/shop \(0 of 1/, PRUNE, {
      kept: single,
    });
    await until('the plan', () => planned);
    await create(deployment('shop', { replicas: 1, cpu: '3', nodeSelector: { [POOL]: 'kept' } }));
    await until('the service', async () => (await ready('shop')).length === 1);
    isUp = true;
    await finished;
  },
  left: { pools: ['old', 'kept'], on: { urgent: ['old'], shop: ['kept'] } },
});

for (const crashSeconds of [0, 20])
  scenario(`a DaemonSet that crashes after ${crashSeconds} s on the new nodes keeps the old ones`, {
    pools: { work: fixed },
    objects: [deployment('web'), daemonSet('ingress', { crashOn, crashSeconds })],
    async play({ fails, cluster }) {
      await fails(/workloads-not-ready: .*DaemonSet default\/ingress.*CrashLoop/, DEPLOY, resized);
      expect(cluster.pool('work').vmSize).toBe(fixed.vmSize);
    },
    left: { on: { ingress: times(3, 'work'), web: times(3, 'work') } },
  });

scenario('a DaemonSet that fails on an unrelated pool does not hold up a replacement', {
  pools: { gpu: { count: 1 }, work: fixed },
  objects: [deployment('web'), daemonSet('agent', { crashOn: `${POOL}=gpu`, nodeSelector: {} })],
  play: ({ done }) => done(DEPLOY, { ...resized, gpu: { count: 1 } }),
  left: { fewestReady: { web: 2 } },
});

/** Starts three replicas, one on each node. The last comes to a node of the pool, and fails there. */
async function twoOfThree({ create, until, ready, pods, list, patch, startCounting }, make, pool) {
  const [
    {
      metadata: { name },
    },
  ] = await list('Node', `labelSelector=${POOL}=${pool}`);
  await patch('Node', name, { spec: { unschedulable: true } });
  await create(make('db', { cpu: '3', crashOn: `kubernetes.io/hostname=${name}` }));
  await until('two pods', async () => (await ready('db')).length === 2);
  await patch('Node', name, { spec: { unschedulable: null } });
  await until('the crash', async () => (await pods('db')).some(crashes));
  await startCounting({ db: 2 });
}

const addNext = async ({ cluster, until, list }) => {
  cluster.addPool('next', fixed);
  await until('the nodes', async () => (await list('Node')).length === 7);
};

for (const make of [statefulSet, deployment])
  scenario(`with 2 of 3 Ready, the failing pod of a ${make.name} moves first`, {
    pools: { old: fixed },
    async play(scene) {
      await twoOfThree(scene, make, 'old');
      await addNext(scene);
      await scene.done(PRUNE, next);
    },
    left: { pools: ['next'], fewestReady: { db: 2 } },
  });

/** The failing pod is on a node that stays. */
const withLostMember = (name, make, objects, play, left) =>
  scenario(`with 2 of 3 Ready and the third failing elsewhere, ${name}`, {
    pools: { old: { ...fixed, count: 2 }, other: single },
    async play(scene) {
      await twoOfThree(scene, make, 'other');
      await scene.create(...objects);
      await addNext(scene);
      await play(scene, PRUNE, { ...next, other: single });
    },
    left,
  });

withLostMember(
  'no healthy member of a StatefulSet is evicted',
  statefulSet,
  [],
  ({ fails }, ...run) => fails(/drain-blocked: .*only 2 of 3 members are Ready/, ...run),
  { pools: ['old', 'other', 'next'], on: { db: times(2, 'old') }, fewestReady: { db: 2 } },
);

const moved = { pools: ['other', 'next'], on: { db: times(2, 'next') }, fewestReady: { db: 1 } };
const movesOn = ({ done }, ...run) => done(...run);
withLostMember('a Deployment still moves', deployment, [], movesOn, moved);
withLostMember(
  'a budget can let members move',
  statefulSet,
  [budget('db', { minAvailable: 1 })],
  movesOn,
  moved,
);

scenario("an operator's pods that are never restarted move one at a time", {
  pools: { old: single },
  async play({ create, pods, ready, until, done }) {
    const owner = {
      apiVersion: 'example.test/v1',
      kind: 'Database',
      name: 'db',
      uid: '1',
      controller: true,
    };
    let made = 0;
    async function operate() {
      const staying = (await pods('db')).filter(({ metadata }) => !metadata.deletionTimestamp);
      const pod = barePod('db', { restartPolicy: 'Never' });
      Object.assign(pod.metadata, { name: `db-${made}`, ownerReferences: [owner] });
      if (staying.length < 3) await create(pod).then(() => made++);
      return (await ready('db')).length;
    }
    await until('the pods', async () => (await operate()) === 3);
    let [fewest, ended] = [3, false];
    const finished = done('sync', { next: single }, prune).finally(() => (ended = true));
    await until('the run', async () => ((fewest = Math.min(fewest, await operate())), ended));
    await finished;
    expect(fewest).toBe(2);
  },
  left: { pools: ['next'], on: { db: times(3, 'next') } },
});

scenario('a pod that is pinned by nodeName is evicted once at most, and keeps its node', {
  pools: { old: fixed },
  async play(scene) {
    const [node] = await scene.list('Node', `labelSelector=${POOL}=old`);
    await scene.create(deployment('pinned', { replicas: 1, nodeName: node.metadata.name }));
    await scene.until('the pod', async () => (await scene.ready('pinned')).length === 1);
    const evicted = evictions(scene);
    await scene.fails(/default\/pinned.*nodeName/s, 'sync', next, prune);
    expect(evicted.length).toBeLessThanOrEqual(1);
  },
  left: { pools: expect.arrayContaining(['old']), on: { pinned: ['old'] } },
});

scenario('a pod that tolerates everything is evicted once', {
  pools: { old: fixed },
  objects: [
    deployment('operator', {
      replicas: 1,
      strategy: { type: 'Recreate' },
      tolerations: [{ operator: 'Exists' }],
    }),
  ],
  async play(scene) {
    const evicted = evictions(scene);
    await scene.done('sync', next, prune);
    expect(evicted).toHaveLength(1);
  },
  left: { pools: ['next'], on: { operator: ['next'] }, killed: expect.any(Number) },
});

scenario('a bare pod that runs to completion is left to finish', {
  pools: { old: fixed },
  objects: [barePod('backup', { restartPolicy: 'Never', finishSeconds: 150 })],
  async play(scene) {
    const evicted = evictions(scene);
    const { log } = await scene.done('sync', next, { ...prune, drainTimeoutMinutes: 5 });
    expect([evicted, log.join('\n')]).toEqual([
      [],
      expect.stringContaining('default/backup to leave'),
    ]);
  },
  left: { pools: ['next'] },
});

scenario('an unmanaged pod goes last, and so outlives a drain that fails', {
  pools: { work: single },
  objects: [barePod('debug'), deployment('web', { crashOn, crashSeconds: 60 })],
  async play(scene) {
    const allow = ['unmanaged-pods'];
    await scene.fails(
      /workloads-not-ready/,
      DEPLOY,
      { work: { ...single, vmSize: NEW_SIZE } },
      { allow },
    );
    expect(await scene.poolsOf('debug')).toEqual(['work']);
    await scene.done(DEPLOY, { work: { ...single, maxPods: 50 } }, { allow });
  },
  left: { on: { debug: [] }, fewestReady: { web: expect.any(Number) } },
});

const annotations = { 'cluster-autoscaler.kubernetes.io/safe-to-evict': 'false' };
for (const [what, busy] of [
  ['a Job', job('busy')],
  ['a marked pod', deployment('busy', { replicas: 1, annotations })],
])
  scenario(`${what} that outlasts the time-out keeps its pool, until that loss is accepted`, {
    pools: { old: fixed },
    objects: [busy],
    async play({ fails, done, poolsOf }) {
      const settings = { ...prune, drainTimeoutMinutes: 0.5 };
      await fails(
        /drain-blocked: .*default\/busy.*allow: interrupted-work/s,
        'sync',
        next,
        settings,
      );
      expect(await poolsOf('busy')).toEqual(['old']);
      const { codes } = await done('sync', next, { ...settings, allow: ['interrupted-work'] });
      expect(codes).toContain('pods-interrupted');
    },
    left: { pools: ['next'] },
  });

scenario('a pod that crashes after 20 s finds its old pool, and is put back at once', {
  pools: { work: fixed },
  objects: [statefulSet('db', { replicas: 1, crashOn, crashSeconds: 20 })],
  async play({ fails, clock }) {
    const began = clock.now();
    await fails(/workloads-not-ready: .*default\/db/, DEPLOY, resized, { drainTimeoutMinutes: 30 });
    expect(clock.now() - began).toBeLessThan(600_000);
  },
  left: { on: { db: ['work'] } },
});
