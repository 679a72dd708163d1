import { expect, test } from '@jest/globals';
import { cordoned, notEvicted, runWeb } from '../support/pods.js';
import { killed, marks } from '../support/replacement.js';
import { sampleOf } from '../support/sample.js';
import { scratchFile, SYSTEM, world } from '../support/world.js';

const DEPLOY = 'deploy-incremental';
const FIXED = { vmSize: 'Standard_D4s_v5', count: 3 };
const AUTO = { ...FIXED, enableAutoScaling: true, minCount: 1, maxCount: 3 };

function cluster(work) {
  const scene = world({ system: SYSTEM, work });
  const web = runWeb(scene, 'work');
  const nodes = () =>
    scene.cluster.kubernetes
      .list('nodes')
      .filter(({ metadata }) => metadata.labels.agentpool === 'work');
  const go = (task, settings) => scene.run(task, { system: SYSTEM, work }, settings);
  const atRest = () => ({
    pools: scene.cluster.poolNames(),
    left: [...cordoned(scene), ...marks(scene.cluster.pool('work')), ...notEvicted(scene)],
    lowestReady: web().lowestReady,
  });
  return { ...scene, nodes, go, atRest };
}
const AT_REST = { pools: ['system', 'work'], left: [], lowestReady: 2 };
const nthWrite =
  (n) =>
  ({ isWrite }) =>
    isWrite && --n === 0;
const uids = (nodes) => nodes.map(({ metadata }) => metadata.uid);

test.each(sampleOf([FIXED, AUTO]))(
  'one node of %j is exchanged, wherever a first run is killed',
  async (work) => {
    for (let cut = 1; cut <= 5; cut++) {
      const scene = cluster(work);
      const [first, bad, last] = scene.nodes();
      const rebuild = [bad.metadata.name.toUpperCase()];
      await scene.go(DEPLOY, { rebuild, ...killed(scene, nthWrite(cut)) });
      expect([cut, (await scene.go(DEPLOY, { rebuild })).errors, scene.atRest()]).toEqual([
        cut,
        [],
        AT_REST,
      ]);
      expect(uids(scene.nodes())).toEqual([
        ...uids([first, last]),
        expect.not.stringMatching(bad.metadata.uid),
      ]);
      expect(scene.cluster.pool('work')).toMatchObject(work);
    }
  },
);

test('a scale-in that has become necessary after an exchange is not left to AKS', async () => {
  const scene = cluster(FIXED);
  const stop = scene.sim.onResponse(() => {
    const pool = scene.cluster.pool('work');
    if (uids(scene.nodes()).includes(bad.metadata.uid) || marks(pool).length > 0) return;
    if (pool.provisioningState !== 'Succeeded') return;
    stop();
    scene.cluster.changePool('work', { count: 4 });
  });
  const [bad] = scene.nodes();
  const { errors } = await scene.go(DEPLOY, { rebuild: [bad.metadata.name] });
  expect(errors).toMatchObject([
    { code: 'plan-stale', message: expect.stringContaining('a scale-in of 1 node') },
  ]);
});

test('a pool is replaced once, wherever a first run is killed before its last write', async () => {
  for (let cut = 1; cut <= 6; cut++) {
    const scene = cluster(FIXED);
    const before = uids(scene.nodes());
    await scene.go(DEPLOY, { rebuild: ['work'], ...killed(scene, nthWrite(cut)) });
    const { errors } = await scene.go(DEPLOY, { rebuild: ['work'] });
    const deletes = scene.sim.writes.filter(
      ({ method, path }) => method === 'DELETE' && path.endsWith('/work'),
    );
    expect([cut, errors, scene.atRest(), deletes.length]).toEqual([cut, [], AT_REST, 1]);
    expect(uids(scene.nodes()).filter((uid) => before.includes(uid))).toEqual([]);
  }
});

test('a pool that stays Failed is rebuilt', async () => {
  const scene = cluster(FIXED);
  scene.cluster.changePool('work', { provisioningState: 'Failed' });
  const { errors, outputs } = await scene.go(DEPLOY, { rebuild: ['work'] });
  expect([errors, outputs.replaced, scene.atRest()]).toEqual([[], ['work'], AT_REST]);
  expect(scene.cluster.pool('work').provisioningState).toBe('Succeeded');
});

test('a rebuild whose pods crash on the new nodes is undone', async () => {
  const scene = world({ system: SYSTEM, work: FIXED });
  runWeb(scene, 'work', { crashOn: 'agentpool=worktmp' });
  const { codes } = await scene.run(DEPLOY, { system: SYSTEM, work: FIXED }, { rebuild: ['work'] });
  expect([codes.includes('workloads-not-ready'), scene.cluster.poolNames()]).toEqual([
    true,
    ['system', 'work'],
  ]);
});

test('an approval covers only the names that its plan has', async () => {
  const scene = cluster(FIXED);
  const [one, other] = scene.nodes().map(({ metadata }) => metadata.name);
  const planFile = scratchFile('plan.json');
  await scene.go('validate', { rebuild: [one], planFile });
  for (const name of [other, 'work'])
    expect(await scene.go(DEPLOY, { rebuild: [name], planFile })).toMatchObject({
      errors: [{ code: 'plan-stale' }],
      sent: [],
    });
  expect((await scene.go(DEPLOY, { rebuild: [one], planFile })).outputs.updated).toEqual(['work']);
});

test.each([
  [() => ({ rebuild: ['wrok'] }), 'neither a declared pool nor a node'],
  [(node) => ({ rebuild: [node], drain: 'aks' }), 'cannot be exchanged under drain: aks'],
])('a request that cannot be met changes nothing', async (settings, text) => {
  const scene = cluster(FIXED);
  const { errors, sent } = await scene.go(DEPLOY, settings(scene.nodes()[0].metadata.name));
  expect([errors.map(({ message }) => message), sent]).toEqual([
    [expect.stringContaining(text)],
    [],
  ]);
});
