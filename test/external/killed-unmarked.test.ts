// A run is killed where no tag of ours, or no pool, holds what a later run needs.
import { describe, expect, test } from '@jest/globals';
import { armRefusal } from '../../simulator/http.js';
import { cordoned, notEvicted, readyPods, runWeb } from '../support/pods.js';
import { AUTO, killed, marks } from '../support/replacement.js';
import { SYSTEM, world } from '../support/world.js';

const DEPLOY = 'deploy-incremental';
const [SMALL, BIG, HUGE] = ['Standard_D4s_v5', 'Standard_D8s_v5', 'Standard_D16s_v5'];
const replace = { onImmutableChange: 'replace' };

/** The same settings, under a policy that drops our tags from every write. */
function dropping({ network = (send, request) => send(request), ...settings }) {
  const drop = (send, request) => {
    const body = request.method === 'PUT' && JSON.parse(request.body);
    for (const key of marks(body.properties ?? {})) delete body.properties.tags[key];
    if (body) request.body = JSON.stringify(body);
    return network(send, request);
  };
  return { ...settings, network: drop };
}

const staying = ({ cluster }) =>
  cluster
    .poolNames()
    .filter((name) => cluster.pool(name).provisioningState !== 'Deleting')
    .sort();

/** Gives `check` a scene for each write of a run, which was killed just after that write. */
async function afterEachWrite(seed, start, check) {
  for (let writes = 1; ; writes++) {
    const scene = await seed();
    let left = writes;
    const kill = killed(scene, ({ method }) => /PUT|DELETE/.test(method) && --left === 0);
    await start(scene, kill);
    const finished = !kill.signal.aborted;
    left = -1;
    await check(scene);
    if (finished) return expect(writes).toBeGreaterThan(1);
  }
}

describe('under a policy that drops our tags', () => {
  const next = { ...AUTO, count: 4 };
  const seed = (pools) => () => {
    const scene = world({ system: SYSTEM, work: next, ...pools }, { durations: 2000 });
    runWeb(scene, 'work');
    return scene;
  };
  const tainted = { nodeTaints: ['out=1:NoExecute'] };

  test.each([
    ['prune', { next }, { next }, { prune: true }],
    ['drain for a taint', { next }, { next, work: tainted }, {}],
    ['replacement', {}, { work: { vmSize: BIG } }, replace],
  ])('a killed %s loses no bounds and leaves no pool', (_, others, declared, settings) =>
    afterEachWrite(
      seed(others),
      ({ run }, kill) =>
        run('sync', { system: SYSTEM, ...declared }, dropping({ ...settings, ...kill })),
      async (scene) => {
        const reverted = { system: SYSTEM, ...others, work: { vmSize: SMALL } };
        expect((await scene.run(DEPLOY, reverted, dropping({}))).errors).toEqual([]);
        expect(staying(scene)).toEqual(Object.keys(reverted).sort());
        expect(scene.cluster.pool('work')).toMatchObject(AUTO);
        expect([cordoned(scene).includes('work'), notEvicted(scene)]).toEqual([false, []]);
      },
    ),
  );

  test.each([{}, { provisioningState: 'Failed' }])(
    'a temporary pool that lost its bounds passes nothing on once the policy is lifted (%j)',
    (state) =>
      afterEachWrite(
        () => {
          const scene = seed({})();
          scene.cluster.changePool('work', state);
          return scene;
        },
        ({ run }, kill) =>
          run(DEPLOY, { system: SYSTEM, work: { vmSize: BIG } }, dropping({ ...replace, ...kill })),
        async (scene) => {
          const { errors } = await scene.run(
            DEPLOY,
            { system: SYSTEM, work: { vmSize: BIG } },
            replace,
          );
          const work = scene.cluster.pool('work');
          expect([errors, staying(scene), readyPods(scene), work]).toMatchObject([
            [],
            ['system', 'work'],
            { work: 4 },
            { ...AUTO, vmSize: BIG },
          ]);
          expect(JSON.stringify(work)).not.toContain('aks-pools-');
        },
      ),
  );

  test.each([
    [{}, {}, ['pool-unmarkable']],
    [{}, { allow: ['unmarked-removal'] }, []],
    [AUTO, {}, ['pool-unmarkable']],
  ])('a drain of a pool declared as %j, with %j, gives %j', async (work, settings, codes) => {
    const { run, cluster } = seed({ next })();
    const declared = { system: SYSTEM, next, work: { ...work, ...tainted } };
    const { errors } = await run(DEPLOY, declared, dropping(settings));
    expect([errors.map(({ code }) => code), cluster.pool('work')]).toMatchObject([codes, AUTO]);
  });
});

test.each([
  ['prune', {}, 'add unmarked-removal to allow'],
  ['drain for a taint', { work: { nodeTaints: ['out=1:NoExecute'] } }, 'RequestDisallowedByPolicy'],
])('a %s whose freeze is denied takes its first tag off again', async (_, work, words) => {
  const scene = world({ system: SYSTEM, work: AUTO, next: AUTO }, { durations: 2000 });
  runWeb(scene, 'work');
  scene.sim.onPoolWrite(({ name, after }) => {
    if (name === 'work' && after && !after.enableAutoScaling)
      throw armRefusal(403, 'RequestDisallowedByPolicy', 'Pools must autoscale.');
  });
  const { errors } = await scene.run(
    'sync',
    { system: SYSTEM, next: AUTO, ...work },
    { prune: true },
  );
  const pool = scene.cluster.pool('work');
  expect([errors, pool, marks(pool)]).toMatchObject([
    [{ message: expect.stringContaining(words) }],
    AUTO,
    [],
  ]);
});

test('a temporary pool keeps its marks when it gets other tags and labels', async () => {
  const scene = world({ system: SYSTEM, work: { ...AUTO, count: 4 } }, { durations: 2000 });
  const deploy = (more) => {
    const kill = killed(scene, ({ method }) => method === 'PUT');
    const declared = { system: SYSTEM, work: { vmSize: BIG, ...more } };
    return scene.run(DEPLOY, declared, { ...replace, ...kill });
  };
  await deploy({});
  const { tags, nodeLabels } = scene.cluster.pool('worktmp');
  const edit = { tags: { a: '1' }, nodeLabels: { b: '2' } };
  await deploy(edit);
  await deploy(edit);
  expect(scene.cluster.pool('worktmp')).toMatchObject({
    tags: { ...tags, a: '1' },
    nodeLabels: { ...nodeLabels, b: '2' },
  });
});

test('a temporary pool that the template adopts becomes an ordinary one', async () => {
  const scene = world({ system: SYSTEM, work: AUTO }, { durations: 2000 });
  const kill = killed(scene, ({ method }) => method === 'PUT');
  await scene.run(DEPLOY, { system: SYSTEM, work: { vmSize: BIG } }, { ...replace, ...kill });
  const { errors } = await scene.run(DEPLOY, { system: SYSTEM, work: {}, worktmp: {} });
  expect(errors).toEqual([]);
  expect(JSON.stringify(scene.cluster.pool('worktmp'))).not.toContain('aks-pools-');
});

describe.each([
  ['a declared count', { count: 3 }, { count: 3 }],
  ['declared bounds', AUTO, AUTO],
  ['a count of its own', { count: 3 }, {}],
  ['bounds of its own', AUTO, {}],
])('a failed pool with no machine and %s', (_, scaling, declared) => {
  const own = { ...scaling, maxPods: 44, nodeTaints: ['gpu=1:NoSchedule'], tags: { by: 'hand' } };
  const deploy = ({ run }, work, settings) => run(DEPLOY, { system: SYSTEM, work }, settings);
  async function seed() {
    const scene = world({ system: SYSTEM }, { durations: 2000 });
    const soldOut = [SMALL];
    const error = { code: 'AllocationFailed', message: 'The region has no more of this size.' };
    scene.sim.onPoolWrite(({ name, after }) =>
      name !== 'system' && after?.count > 0 && soldOut.includes(after.vmSize) ? error : undefined,
    );
    await deploy(scene, { ...own, vmSize: SMALL });
    return { ...scene, soldOut };
  }
  async function endsAs(scene, vmSize) {
    const { errors } = await deploy(scene, { ...declared, vmSize });
    expect([errors, staying(scene), scene.cluster.pool('work')]).toMatchObject([
      [],
      ['system', 'work'],
      { ...own, vmSize, provisioningState: 'Succeeded' },
    ]);
  }

  test('keeps what the template leaves out, wherever its repair is killed', () =>
    afterEachWrite(
      seed,
      (scene, kill) => deploy(scene, { ...declared, vmSize: BIG }, kill),
      (scene) => endsAs(scene, BIG),
    ));

  test('gets a third size when the second is sold out too', async () => {
    const scene = await seed();
    scene.soldOut.push(BIG);
    expect((await deploy(scene, { ...declared, vmSize: BIG })).status).toBe('failed');
    await endsAs(scene, HUGE);
  });
});
