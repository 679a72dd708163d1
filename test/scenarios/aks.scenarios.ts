// What the simulated AKS does to nodes and their pods, when nobody drains or checks for it.
import { expect } from '@jest/globals';
import { budget, DEPLOY, deployment, fixed, POOL, PRUNE, statefulSet, times } from './objects.js';
import { scenario } from './scenario.js';

const unchecked = { drain: 'aks', workloadChecks: 'off' };
const guarded = [deployment('web', { cpu: '2' }), budget('web', { minAvailable: 2 })];
const IMAGE = 'kubernetes.azure.com/node-image-version';

scenario('a roll renews every node, and keeps to a budget', {
  pools: { work: fixed },
  objects: guarded,
  async play({ cluster, done, list }) {
    cluster.releases.imageDate = '202608.01.0';
    await done(DEPLOY, { work: fixed }, { ...unchecked, upgrade: ['node-images'] });
    const nodes = await list('Node', `labelSelector=${POOL}=work`);
    expect(nodes.map(({ metadata }) => metadata.labels[IMAGE])).toEqual(
      times(3, expect.stringContaining('202608.01.0')),
    );
  },
  left: { fewestReady: { web: 2 } },
});

scenario('a scale-in drains the nodes that it takes', {
  pools: { work: fixed, other: fixed },
  objects: [deployment('web', { replicas: 6, cpu: '1' }), budget('web', { maxUnavailable: 1 })],
  play: ({ done }) => done(DEPLOY, { work: { ...fixed, count: 0 }, other: fixed }, unchecked),
  left: { on: { web: times(6, 'other') }, fewestReady: { web: 5 } },
});

scenario('a delete that does not drain takes pods and local volumes with it', {
  pools: { work: fixed },
  azure: { behaviour: { deleteDrains: 'no' } },
  objects: [statefulSet('db', { replicas: 1, storage: 'local' })],
  play: ({ done }) => done(PRUNE, {}, unchecked),
  left: { pools: [], on: { db: [] }, killed: 1, lostData: ['data-db-0'] },
});
