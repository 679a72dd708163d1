// A resize in place, and the way back from a roll that was stopped. AKS moves the pods, and the run watches.
import { expect } from '@jest/globals';
import { budget, DEPLOY, deployment, fixed, SIZE, times } from './objects.js';
import { scenario } from './scenario.js';

const RESIZE = { onImmutableChange: 'resize' };
const NEW = 'Standard_D8s_v5';
const six = { ...fixed, count: 6 };
/** One replica to a node, so that an evicted pod can only go to a new one. */
const apart = {
  podAntiAffinity: {
    requiredDuringSchedulingIgnoredDuringExecution: [
      { labelSelector: { matchLabels: { app: 'web' } }, topologyKey: 'kubernetes.io/hostname' },
    ],
  },
};
const sizesOf = async ({ list }) =>
  (await list('Node', 'labelSelector=tier=work')).map(({ metadata }) => metadata.labels[SIZE]);

scenario('a sound resize moves each pod once, with one request', {
  pools: { work: fixed },
  objects: [deployment('web', { affinity: apart }), budget('web', { maxUnavailable: 1 })],
  async play(scene) {
    const { sent } = await scene.done(DEPLOY, { work: { ...fixed, vmSize: NEW } }, RESIZE);
    expect([sent, await sizesOf(scene)]).toEqual([['PUT work'], times(3, NEW)]);
  },
  left: { arrivals: { web: times(3, 'work') }, fewestReady: { web: 2 } },
});

scenario('a harmful resize is stopped, is not resumed, and can be taken back', {
  pools: { work: six },
  // One node every 15 seconds, and no budget that would hold AKS up.
  azure: { durations: 105_000 },
  objects: [deployment('web', { replicas: 6, affinity: apart, crashOn: `${SIZE}=${NEW}` })],
  async play(scene) {
    const resized = { work: { ...six, vmSize: NEW } };
    await scene.fails(/roll-harmful: .*default\/web.*earlier vmSize/s, DEPLOY, resized, RESIZE);
    expect((await scene.ready('web')).length).toBeGreaterThanOrEqual(3);
    await scene.refused(/default\/web/, DEPLOY, resized, RESIZE);
    await scene.done(DEPLOY, { work: six }, RESIZE);
    expect(await sizesOf(scene)).toEqual(times(6, fixed.vmSize));
    expect(scene.fewestReady('web')).toBeGreaterThanOrEqual(3);
  },
});

scenario(
  'an image roll that was stopped is taken back, though the pool still shows the old image',
  {
    pools: { work: fixed },
    azure: { durations: 60_000 },
    async play({ cluster, create, until, ready, startCounting, fails, done }) {
      const { nodeImageVersion } = cluster.pool('work');
      const crashOn = `kubernetes.azure.com/node-image-version!=${nodeImageVersion}`;
      await create(deployment('web', { crashOn }));
      await until('the pods', async () => (await ready('web')).length === 3);
      await startCounting({ web: 3 });
      cluster.releases.imageDate = '202608.01.0';
      await fails(/^roll-harmful/, DEPLOY, { work: fixed }, { upgrade: ['node-images'] });
      const back = { work: { ...fixed, nodeImageVersion } };
      expect((await done(DEPLOY, back, { allow: ['rollback'] })).sent).toEqual(['PUT work']);
      expect(cluster.pool('work')).toMatchObject({
        nodeImageVersion,
        provisioningState: 'Succeeded',
      });
      expect((await done(DEPLOY, back, { allow: ['rollback'] })).sent).toEqual([]);
    },
  },
);
