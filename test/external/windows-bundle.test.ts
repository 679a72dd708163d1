// Windows and rebuilding as a user meets them: the built bundle, killed in its drain and run again.
import { afterEach, expect, test } from '@jest/globals';
import { Simulator } from '../../simulator/index.js';
import { openBench } from '../support/bundle.js';
import { cordoned, isEviction, notEvicted, readyPods, runWeb } from '../support/pods.js';
import { marks } from '../support/replacement.js';
import { SUBSCRIPTION, SYSTEM, template } from '../support/world.js';

const WORK = {
  vmSize: 'Standard_D4s_v5',
  count: 2,
  enableAutoScaling: true,
  minCount: 1,
  maxCount: 4,
};
const day = (offset) => new Date(Date.now() + offset * 86_400_000).toISOString().slice(0, 10);
const frozen = { freeze: `${day(-1)}..${day(1)}` };
let bench;
afterEach(() => bench.close());

async function open(declared) {
  const sim = new Simulator({ durations: 100 });
  const cluster = sim.addCluster({ pools: { system: SYSTEM, work: WORK } });
  const scene = { sim, cluster };
  runWeb(scene, 'work', { annotations: { 'simulator/ready-seconds': '0' } });
  bench = await openBench(sim);
  const start = (inputs, host = 'terminal') =>
    bench.start(host, 'deploy-incremental', {
      'template-file': bench.write('main.json', template({ system: SYSTEM, ...declared })),
      'subscription-id': SUBSCRIPTION,
      'resource-group-name': 'rg-demo',
      'on-immutable-change': 'replace',
      'soak-minutes': '0',
      ...inputs,
    });
  async function killInDrain(inputs) {
    const { child, result } = start(inputs);
    const stop = cluster.kubernetes.onResponse(
      (request) => void (isEviction(request) && (stop(), child.kill('SIGKILL'))),
    );
    await result;
    expect(cordoned(scene)).toEqual(['work']);
  }
  return { ...scene, killInDrain, run: (...args) => start(...args).result };
}

test.each(['github', 'pipelines'])(
  'on %s, a freeze lets a pool be added and defers a replacement',
  async (host) => {
    const { cluster, run } = await open({ work: { ...WORK, maxPods: 50 }, next: WORK });
    const { exitCode, outputs, log } = await run(frozen, host);
    expect([exitCode, outputs.deferred, outputs.created]).toEqual([0, '["work"]', '["next"]']);
    expect(log).toContain(day(2));
    expect(cluster.poolNames()).toEqual(['system', 'work', 'next']);
  },
);

test('a replacement that is killed rests through a freeze, and ends after it', async () => {
  const scene = await open({ work: { ...WORK, maxPods: 50 } });
  await scene.killInDrain();
  const { exitCode, plan } = await scene.run(frozen);
  expect([exitCode, plan.clusters[0].pools[1].deferred, cordoned(scene)]).toEqual([
    0,
    `${day(2)}T00:00:00Z`,
    [],
  ]);
  expect(scene.cluster.pool('work')).toMatchObject(WORK);
  expect([(await scene.run()).exitCode, readyPods(scene), notEvicted(scene)]).toEqual([
    0,
    { work: 2 },
    [],
  ]);
  expect(scene.cluster.pool('work').maxPods).toBe(50);
}, 240_000);

test.each(['node', 'pool'])(
  'the rebuild of a %s is finished by a rerun',
  async (what) => {
    const scene = await open({ work: WORK });
    const { kubernetes } = scene.cluster;
    const { metadata } = kubernetes.get('nodes', kubernetes.list('pods')[0].spec.nodeName);
    const inputs = { rebuild: what === 'node' ? metadata.name : 'work' };
    await scene.killInDrain(inputs);
    expect([(await scene.run(inputs)).exitCode, readyPods(scene)]).toEqual([0, { work: 2 }]);
    expect([cordoned(scene), notEvicted(scene), marks(scene.cluster.pool('work'))]).toEqual([
      [],
      [],
      [],
    ]);
    expect(kubernetes.list('nodes').map((node) => node.metadata.uid)).not.toContain(metadata.uid);
    expect(scene.cluster.pool('work')).toMatchObject(WORK);
  },
  240_000,
);
