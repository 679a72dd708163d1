import { expect, test } from '@jest/globals';
import { ReadinessTracker, STEADY_MS } from '../../shared/kubernetes/health/readiness.js';
import { virtualClock } from '../../simulator/virtual-clock.js';

const WEB = 'Deployment shop/web';

function pod(uid, { ready = true, restartCount = 0, hash = 'a1', kind = 'ReplicaSet' } = {}) {
  const name = kind === 'ReplicaSet' ? `web-${hash}` : 'web';
  const ownerReferences = [{ kind, name, controller: true }];
  const labels = { 'pod-template-hash': hash };
  return {
    metadata: { namespace: 'shop', name: uid, uid, labels, ownerReferences },
    spec: { nodeName: 'node', containers: [] },
    status: {
      conditions: [{ type: 'Ready', status: ready ? 'True' : 'False' }],
      containerStatuses: [{ name: 'main', restartCount }],
    },
  };
}

async function following(pods) {
  const clock = virtualClock();
  const tracker = new ReadinessTracker(
    async () => pods,
    async () => 0,
    clock,
  );
  await tracker.look();
  tracker.expect(WEB);
  /** Looks now, and again once that much time has passed. */
  async function see(now, ms = 0) {
    pods = now;
    await tracker.look();
    clock.advance(ms);
    await tracker.look();
  }
  return { tracker, see };
}

test.each([
  ['ReplicaSet', 1, 1],
  ['ReplicaSet', 2, 1],
  ['ReplicaSet', 7, 1],
  ['ReplicaSet', 20, 5],
  ['StatefulSet', 20, 1],
])('a %s of %d pods can spare %d, whichever drains ask', async (kind, replicas, spared) => {
  const pods = Array.from({ length: replicas }, (_, index) => pod(`p${index}`, { kind }));
  const { tracker, see } = await following(pods);
  const take = () => pods.filter((it) => tracker.canSpare(it) && tracker.markEvicted(it)).length;
  expect(take()).toBe(spared);
  // A list that does not show the evictions yet frees nothing.
  await see(pods, STEADY_MS);
  expect(take()).toBe(0);
});

test('the last old replica stays until a new one has been Ready for a while', async () => {
  const [a, b] = [pod('a'), pod('b')];
  const { tracker, see } = await following([a, b]);
  tracker.markEvicted(a);
  await see([b, pod('c')], STEADY_MS - 1);
  expect(tracker.canSpare(b)).toBe(false);
  await see([b, pod('c')], 1);
  expect(tracker.canSpare(b)).toBe(true);
});

test('a restart between two looks starts the soak again', async () => {
  const { tracker, see } = await following([pod('a')]);
  await see([pod('a')], 60_000);
  expect(tracker.hasHeld(WEB, 60_000)).toBe(true);
  await see([pod('a', { restartCount: 1 })], 59_000);
  expect(tracker.hasHeld(WEB, 60_000)).toBe(false);
});

test('a pod that goes by itself is not missed for long, and one that we evict is', async () => {
  const [a, b, c] = [pod('a'), pod('b'), pod('c')];
  const { tracker, see } = await following([a, b, c]);
  await see([a, b], STEADY_MS - 1);
  expect(tracker.isShort(WEB)).toBe(true);
  await see([a, b], 1);
  expect(tracker.isShort(WEB)).toBe(false);
  tracker.markEvicted(b);
  await see([a], 3_600_000);
  expect(tracker.isShort(WEB)).toBe(true);
  await see([a, pod('d', { hash: 'b2' })]);
  expect(tracker.isShort(WEB)).toBe(false);
});

test('a workload that is deleted while a pod is owed is not waited for', async () => {
  const [a, b] = [pod('a'), pod('b')];
  const { tracker, see } = await following([a, b]);
  tracker.markEvicted(a);
  await see([], STEADY_MS);
  expect(tracker.isShort(WEB)).toBe(false);
});

test('a workload whose new pods only fail has not shrunk', async () => {
  const { tracker, see } = await following([pod('a')]);
  for (const uid of ['b', 'c', 'd'])
    await see([{ ...pod(uid), status: { phase: 'Failed' } }], STEADY_MS / 2);
  expect(tracker.isShort(WEB)).toBe(true);
});

test.each([
  [5, 0],
  [3600, 1],
])(
  'of a pod with 900 restarts that has been Ready for %d s, %d are expected',
  async (seconds, count) => {
    const crasher = pod('a', { restartCount: 900 });
    const since = new Date(virtualClock().now() - seconds * 1000);
    crasher.status.conditions[0].lastTransitionTime = since.toISOString();
    expect((await following([crasher])).tracker.wanted(WEB)).toBe(count);
  },
);
