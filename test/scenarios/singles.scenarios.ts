// A Deployment with one replica is moved by a restart, so that it is never down.
import { expect } from '@jest/globals';
import { budget, DEPLOY, deployment, fixed, object, SIZE } from './objects.js';
import { scenario } from './scenario.js';

const NEW_SIZE = 'Standard_D8s_v5';
const resized = { work: { ...fixed, vmSize: NEW_SIZE } };
const crashOn = `${SIZE}=${NEW_SIZE}`;
const web = (options?) => deployment('web', { replicas: 1, readySeconds: 20, ...options });
const neverDown = { on: { web: ['work'] }, fewestReady: { web: 1 } };
const stampOf = async ({ get }) =>
  (await get('Deployment', 'web')).spec.template.metadata.annotations?.['aks-pools/restarted-at'];

scenario('a single replica stays up through a replacement, though its budget allows no eviction', {
  pools: { work: fixed },
  objects: [web(), budget('web', { minAvailable: 1 })],
  play: ({ done }) => done(DEPLOY, resized),
  left: { ...neverDown, arrivals: { web: ['worktmp', 'work'] } },
});

scenario('a single replica that crashes on the new size stays up, and its restart is undone', {
  pools: { work: fixed },
  objects: [web({ crashOn })],
  async play(scene) {
    const [before] = await scene.ready('web');
    await scene.fails(/workloads-not-ready: .*default\/web.*CrashLoop/, DEPLOY, resized);
    expect(await stampOf(scene)).toBeUndefined();
    expect(await scene.ready('web')).toMatchObject([{ metadata: { uid: before.metadata.uid } }]);
  },
  left: neverDown,
});

scenario('the run after one that was killed in a restart does not evict the only Ready pod', {
  pools: { work: fixed },
  objects: [web({ crashOn })],
  async play(scene) {
    await scene.killedWhen(() => scene.arrivals('web').includes('worktmp'), DEPLOY, resized);
    await scene.fails(/workloads-not-ready: .*default\/web/, DEPLOY, resized);
    expect(await stampOf(scene)).toBeUndefined();
  },
  left: neverDown,
});

scenario('a single replica whose quota has no room for another is evicted, and not restarted', {
  pools: { work: fixed },
  objects: [web(), object('ResourceQuota', 'full', { spec: { hard: { pods: '1' } } })],
  async play(scene) {
    await scene.done(DEPLOY, resized);
    expect(await stampOf(scene)).toBeUndefined();
  },
  left: { on: { web: ['work'] }, fewestReady: { web: 0 } },
});

scenario('a paused Deployment is evicted, and not restarted', {
  pools: { old: fixed },
  objects: [web()],
  async play(scene) {
    await scene.patch('Deployment', 'web', { spec: { paused: true } });
    await scene.done('sync', { next: fixed }, { prune: true });
    expect(await stampOf(scene)).toBeUndefined();
  },
  left: { pools: ['next'], fewestReady: { web: 0 } },
});
