import { describe, expect, test } from '@jest/globals';
import { killed, watchCapacity } from '../support/replacement.js';
import { sample } from '../support/sample.js';
import { deferred, survivesTwoRuns } from '../support/two-runs.js';
import { runWeb } from '../support/pods.js';
import { SYSTEM, world } from '../support/world.js';

const WORK = { vmSize: 'Standard_D4s_v5', count: 6, nodeLabels: { team: 'a' } };
const OLD = { system: SYSTEM, work: WORK };
const NEW = { system: SYSTEM, work: { vmSize: 'Standard_D8s_v5' } };
const DEPLOY = 'deploy-incremental';
const replace = { onImmutableChange: 'replace' };

test('a sample of interleavings loses no capacity, and a third run converges', async () => {
  for (let seed = 0; seed < sample(16); seed++) await survivesTwoRuns(seed);
});

test('a delete on its way is void once a run with the old template has taken the pool back', async () => {
  const scene = world(OLD);
  const capacity = watchCapacity(scene);
  let second;
  const network = async (send, request) => {
    if (request.method === 'DELETE') second ??= await scene.run(DEPLOY, OLD);
    return send(request);
  };
  await scene.run(DEPLOY, NEW, { ...replace, network });
  expect([second.sent.slice(0, 3), capacity.least]).toEqual([
    ['PUT work', 'PUT worktmp', 'DELETE worktmp'],
    24,
  ]);
});

test.each([
  ['a pool without an ETag', 'absent', 'auto', /agentPools\/work\?/, 'DELETE'],
  ['machines', 'present', '3', /deleteMachines/, 'POST'],
])(
  'a late delete of %s, which nothing can void, is waited out',
  async (_, eTags, maxSurge, url, method) => {
    const scene = world(OLD, { behaviour: { eTags }, durations: 2000 });
    const capacity = watchCapacity(scene);
    const web = runWeb(scene, 'work');
    const settings = { ...replace, maxSurge };
    let second;
    const network = async (send, request) => {
      if (!second && request.method === method && url.test(request.url)) {
        await new Promise((started) => {
          second = scene.run(DEPLOY, OLD, {
            ...settings,
            network: (send, own) => (started(0), send(own)),
          });
        });
        await scene.clock.sleep(100_000);
      }
      return send(request);
    };
    await scene.run(DEPLOY, { system: SYSTEM, work: { maxPods: 50 } }, { ...settings, network });
    expect([(await second).sent.length > 0, capacity.least, web().msAtZero]).toEqual([true, 24, 0]);
  },
);

test('two prunes that each keep what the other deletes leave one of the pools', async () => {
  const scene = world({ ...OLD, next: WORK });
  const prune = (keep, more = {}) =>
    scene.run('prune-orphan-pools', { system: SYSTEM }, { confirm: true, keep: [keep], ...more });
  let second;
  const network = async (send, request) => {
    if (request.method === 'DELETE') second ??= await prune('work');
    return send(request);
  };
  const { errors } = await prune('next', { network });
  expect([errors.map(({ code }) => code), scene.cluster.poolNames()]).toEqual([
    ['another-run'],
    ['system', 'work'],
  ]);
});

test('a plan does not count on repairing a temporary pool that another run has half deleted', async () => {
  const scene = world(OLD);
  const isMarking = ({ method }) => method === 'PUT' && scene.sim.writes.length > 1;
  await scene.run(DEPLOY, NEW, { ...replace, ...killed(scene, isMarking) });
  await scene.clock.sleep(60_000);
  const fail = (pool, tags) =>
    scene.cluster.changePool(pool, { provisioningState: 'Failed', tags });
  fail('work', {});
  fail('worktmp', { ...scene.cluster.pool('worktmp').tags, 'aks-pools-leaving': 'whole' });
  const { sent } = await scene.run(DEPLOY, NEW, replace);
  expect(sent[0]).toBe('PUT work');
});

test('the run that loses says that another is at work', async () => {
  const scene = world(OLD);
  let second;
  const network = async (send, request) => {
    if (request.method === 'DELETE') second ??= await scene.run(DEPLOY, OLD);
    return send(request);
  };
  const { errors } = await scene.run(
    'prune-orphan-pools',
    { system: SYSTEM },
    { confirm: true, network },
  );
  expect([errors.map(({ code }) => code), scene.cluster.readyNodes('work')]).toEqual([
    ['another-run'],
    6,
  ]);
});

test("a deploy of another team's template leaves a temporary pool as it is", async () => {
  const scene = world(OLD);
  await scene.run(DEPLOY, NEW, {
    ...replace,
    ...killed(scene, ({ method }) => method === 'DELETE'),
  });
  expect((await scene.run(DEPLOY, { system: SYSTEM })).sent).toEqual([]);
  await scene.run(DEPLOY, NEW, replace);
  expect(scene.cluster.pool('work')).toMatchObject({ count: 6, nodeLabels: { team: 'a' } });
});

test.each([6, 0])(
  'a pool of %d nodes that is created anew after its delete is not deleted again',
  async (count) => {
    const { sim, cluster, run } = world({ system: SYSTEM, work: { ...WORK, count } });
    const stop = sim.onResponse(
      () => void (cluster.pool('work') || (stop(), cluster.addPool('work', { ...WORK, count }))),
    );
    const { sent, status } = await run('prune-orphan-pools', { system: SYSTEM }, { confirm: true });
    expect([status, sent.filter((line) => line.startsWith('DELETE')), cluster.poolNames()]).toEqual(
      ['failed', ['DELETE work'], ['system', 'work']],
    );
  },
);

describe('one answer that leaves a pool out', () => {
  /** Drops the pool from the nth list of pools, and with `both` from the cluster read just before. */
  function omitting(name, nth, both) {
    let lists = 0;
    return async (send, request) => {
      const answer = await send(request);
      const isList = /agentPools\?/.test(request.url);
      const hit = isList
        ? ++lists === nth
        : both && lists === nth - 1 && /aks-demo\?/.test(request.url);
      if (!hit) return answer;
      const body = JSON.parse(answer.bodyAsText);
      const [owner, key] = isList ? [body, 'value'] : [body.properties, 'agentPoolProfiles'];
      owner[key] = owner[key].filter((pool) => pool.name !== name);
      return { ...answer, bodyAsText: JSON.stringify(body) };
    };
  }

  test.each([1, 2, 3])('does not make prune think it gone (list %d)', async (nth) => {
    const { run, cluster } = world(OLD);
    const { outputs } = await run(
      'prune-orphan-pools',
      { system: SYSTEM },
      { confirm: true, network: omitting('work', nth, nth > 1) },
    );
    expect([outputs.deleted, cluster.poolNames()]).toEqual([['work'], ['system']]);
  });

  test.each(['work', 'worktmp'])('does not end a replacement early (%s)', async (name) => {
    for (let nth = 2; nth <= 8; nth++) {
      const { run, cluster } = world(OLD, { durations: 0 });
      const { errors } = await run(DEPLOY, NEW, { ...replace, network: omitting(name, nth, true) });
      expect([errors, cluster.poolNames(), cluster.pool('work').vmSize]).toEqual([
        [],
        ['system', 'work'],
        NEW.work.vmSize,
      ]);
    }
  });
});

test('a late delete of machines does not hit the pool that a second run has rebuilt', async () => {
  const scene = world(OLD, { durations: 2000 });
  const capacity = watchCapacity(scene);
  const declared = { system: SYSTEM, work: { maxPods: 50 } };
  const web = runWeb(scene, 'work');
  const settings = { ...replace, maxSurge: '3' };
  let second;
  const { promise: reading, resolve: reads } = deferred();
  const network = async (send, request) => {
    if (request.url.includes('deleteMachines') && !second) {
      const network = (send, request) => (reads(), send(request));
      second = scene.run(DEPLOY, declared, { ...settings, network });
      await reading;
      await scene.clock.sleep(55_000);
    }
    return send(request);
  };
  await scene.run(DEPLOY, declared, { ...settings, network });
  await second;
  // Each run has stopped for the other.
  await scene.run(DEPLOY, declared, settings);
  expect([capacity.least, scene.cluster.poolNames()]).toEqual([24, ['system', 'work']]);
  expect(web()).toMatchObject({ ready: 6, msAtZero: 0 });
});
