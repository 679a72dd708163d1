import { describe, expect, test } from '@jest/globals';
import { childPool, SYSTEM, template, world } from '../support/world.js';

const WORK = { vmSize: 'Standard_D4s_v5', count: 3 };
const AUTO = { ...WORK, enableAutoScaling: true, minCount: 1, maxCount: 9 };
const PRUNE = 'prune-orphan-pools';
const UNKNOWN =
  "reference('/subscriptions/s/resourceGroups/g/providers/Some.Thing/things/t', '2020-01-01').value";
const confirm = true;

test('without confirm, orphans are only listed', async () => {
  const result = await world({ system: SYSTEM, old: WORK }).run(PRUNE, { system: SYSTEM });
  expect([result.status, result.outputs.orphans, result.outputs.deleted, result.sent]).toEqual([
    'done',
    ['old'],
    [],
    [],
  ]);
});

test('prune changes no declared pool', async () => {
  const result = await world({ system: SYSTEM, old: WORK }).run(
    PRUNE,
    { system: { ...SYSTEM, count: 5, maxPods: 30 } },
    { confirm },
  );
  expect([result.status, result.sent]).toEqual(['done', ['PUT old', 'DELETE old']]);
});

describe('it refuses, naming the cause', () => {
  const withChild = (extra) =>
    template({ system: SYSTEM }, { resources: [childPool('x', WORK, extra)] });
  const linked = {
    type: 'Microsoft.Resources/deployments',
    apiVersion: '2022-09-01',
    name: 'more',
    properties: {
      mode: 'Incremental',
      templateLink: { uri: 'https://templates.invalid/more.json' },
    },
  };

  test.each([
    ['an unknown name', {}, withChild({ name: `[concat('aks-demo/', ${UNKNOWN})]` }), /name/],
    [
      'an unknown condition',
      { x: WORK },
      withChild({ condition: `[${UNKNOWN}]` }),
      /unknown whether pool x is deployed/,
    ],
    [
      'an unknown loop count',
      {},
      withChild({ copy: { name: 'loop', count: `[${UNKNOWN}]` } }),
      /count|loop/,
    ],
    ['an unknown cluster', {}, withChild({ name: `[format('{0}/old', ${UNKNOWN})]` }), /cluster/],
    ['an unread link', {}, template({ system: SYSTEM }, { resources: [linked] }), /link/],
    ['no declared pool', {}, template({}), /declare no pool/],
    ['no declared System pool', { work: WORK }, { work: WORK }, /no healthy System pool/],
    [
      'a failed System pool',
      { system: { ...SYSTEM, provisioningState: 'Failed' } },
      { system: SYSTEM },
      /no healthy System pool/,
    ],
    ['a missing successor', {}, { system: SYSTEM, next: WORK }, /next does not exist yet/],
    [
      'a failed successor',
      { next: { provisioningState: 'Failed' } },
      { system: SYSTEM, next: {} },
      /next is in state Failed/,
    ],
    [
      'a stopped successor',
      { next: { powerState: { code: 'Stopped' } } },
      { system: SYSTEM, next: {} },
      /next is stopped/,
    ],
    [
      'too many orphans',
      { a: WORK, b: WORK, c: WORK },
      { system: SYSTEM },
      /4 orphans .* max-deletions is 3/,
    ],
  ])('%s', async (_, live, declared, cause) => {
    const result = await world({ system: SYSTEM, old: WORK, ...live }).run(PRUNE, declared, {
      confirm,
    });
    expect(result.errors).toContainEqual(
      expect.objectContaining({ code: 'prune-refused', message: expect.stringMatching(cause) }),
    );
    expect(result.sent).toEqual([]);
  });

  test('but with no orphan there is nothing to refuse', async () => {
    const result = await world().run(PRUNE, template({ system: SYSTEM }, { resources: [linked] }), {
      confirm,
    });
    expect(result.status).toBe('done');
  });

  test('and sync then does not deploy either', async () => {
    const result = await world({ system: SYSTEM, old: WORK }).run(
      'sync',
      { system: SYSTEM, work: WORK },
      { prune: true, maxDeletions: 0 },
    );
    expect([result.status, result.sent]).toEqual(['failed', []]);
  });
});

test('a plan judges the guards as they will stand after the deployment', async () => {
  const { run, cluster } = world();
  const plan = await run('validate', { next: SYSTEM });
  expect([plan.actions, plan.codes]).toEqual([{ next: 'create', system: 'delete' }, []]);
  expect((await run('sync', { next: SYSTEM }, { prune: true })).sent).toEqual([
    'PUT next',
    'PUT system',
    'DELETE system',
  ]);
  expect(cluster.poolNames()).toEqual(['next']);
});

test('a cluster that lists no System pool can be pruned', async () => {
  const result = await world({ work: WORK, old: WORK }).run(PRUNE, { work: WORK }, { confirm });
  expect(result.sent).toEqual(['PUT old', 'DELETE old']);
});

test('it keeps what is matched, tagged, owned or temporary', async () => {
  const kept = {
    manual1: WORK,
    tagged: { tags: { 'AKS-Pools-Keep': 'True' } },
    aksmanagedap: WORK,
    ws1234: { nodeLabels: { 'kaito.sh/workspace': 'llm' } },
    systemtmp: { tags: { 'aks-pools-replaces': 'system' } },
    taggedtmp: { tags: { 'aks-pools-replaces': 'tagged' } },
    othertmp: { tags: { 'aks-pools-replaces': 'manual2' } },
  };
  const result = await world({ system: SYSTEM, old: WORK, ...kept }).run(
    PRUNE,
    { system: SYSTEM },
    { confirm, keep: ['manual?'] },
  );
  expect([result.sent, result.outputs.orphans]).toEqual([['PUT old', 'DELETE old'], ['old']]);
});

test.each([
  ['on a pool makes it an orphan', true, { system: 'none', work: 'none', gpu: 'delete' }],
  ['on the cluster keeps its pools', false, { system: 'keep', work: 'none', gpu: 'keep' }],
])('a false condition %s', async (_, condition, actions) => {
  const declared = template(
    { system: SYSTEM },
    { resources: [childPool('work', WORK), childPool('gpu', WORK, { condition: false })] },
  );
  declared.resources[0].condition = condition;
  const result = await world({ system: SYSTEM, work: WORK, gpu: WORK }).run(PRUNE, declared, {
    confirm,
  });
  expect(result.actions).toEqual(actions);
});

test.each([
  [
    'is tagged to be kept',
    (cluster) => cluster.changePool('b', { tags: { 'aks-pools-keep': 'true' } }),
  ],
  ['loses its successor', (cluster) => cluster.removePool('work')],
])('an orphan that %s during the run stays', async (_, meddle) => {
  const { run, sim, cluster } = world({ system: SYSTEM, work: WORK, a: WORK, b: WORK });
  sim.onResponse(({ method }) => void (method === 'DELETE' && meddle(cluster)));
  const result = await run(PRUNE, { system: SYSTEM, work: WORK }, { confirm });
  expect([result.status, result.sent]).toEqual(['failed', ['PUT a', 'DELETE a']]);
});

test("an orphan's autoscaler is frozen once a tag has stuck, and restored when the delete is refused", async () => {
  const { run, sim, cluster } = world({ system: SYSTEM, old: AUTO });
  sim.access.deny({ method: 'DELETE' });
  const result = await run(PRUNE, { system: SYSTEM }, { confirm });
  expect(result.writes.map(({ body }) => body?.properties.enableAutoScaling)).toEqual([
    true,
    false,
    undefined,
    true,
  ]);
  expect(cluster.pool('old')).toMatchObject(AUTO);
  expect(cluster.pool('old').tags).toBeUndefined();
});

test('a pool that an interrupted prune froze is restored once it is declared again', async () => {
  const { run, cluster } = world({
    system: SYSTEM,
    old: { ...WORK, tags: { 'aks-pools-held': '1-9' } },
  });
  await run('deploy-incremental', { system: SYSTEM, old: {} });
  expect(cluster.pool('old')).toMatchObject(AUTO);
});

test('disruption budgets are bypassed only when asked', async () => {
  const { run, cluster } = world({ system: SYSTEM, old: WORK });
  cluster.blockDrain('old', true);
  expect((await run(PRUNE, { system: SYSTEM }, { confirm })).status).toBe('failed');
  expect(
    (await run(PRUNE, { system: SYSTEM }, { confirm, ignorePodDisruptionBudgets: true })).outputs
      .deleted,
  ).toEqual(['old']);
});

describe('a rename', () => {
  test("starts the new pool at the old one's live size", async () => {
    const { run, cluster } = world({ system: SYSTEM, work: { ...AUTO, count: 7 } });
    const result = await run(
      'sync',
      { system: SYSTEM, work2: { ...AUTO, count: 1, vmSize: 'Standard_D8s_v5' } },
      { prune: true },
    );
    expect([result.sent, cluster.readyNodes('work2')]).toEqual([
      ['PUT work2', 'PUT work', 'PUT work', 'DELETE work'],
      7,
    ]);
  });

  test.each([
    [{ work: { team: 'a', hand: 'yes' } }, 7],
    [{ work: { team: 'b', hand: 'yes' } }, 2],
    [{ work: { team: 'a', hand: 'yes' }, exact: { team: 'a' } }, 5],
  ])('from orphans with the labels %j starts with %d nodes', async (labels, nodes) => {
    const orphans = Object.entries(labels).map(([name, nodeLabels]) => [
      name,
      { ...AUTO, nodeLabels, count: name === 'work' ? 7 : 5 },
    ]);
    const { run } = world({ system: SYSTEM, ...Object.fromEntries(orphans) });
    const next = { ...AUTO, count: 2, nodeLabels: { team: 'a' } };
    expect((await run('validate', { system: SYSTEM, next })).pool('next').nodes.to).toBe(nodes);
  });

  test('warns when the new pool cannot be as large', async () => {
    const result = await world({ system: SYSTEM, work: { ...AUTO, count: 7 } }).run('validate', {
      system: SYSTEM,
      work2: WORK,
    });
    expect(result.codes).toContain('successor-smaller');
  });

  test('is not assumed between pools that run different pods', async () => {
    const { run, cluster } = world({ system: SYSTEM, work: { ...AUTO, count: 7 } });
    await run('deploy-incremental', {
      system: SYSTEM,
      gpu: { ...AUTO, count: 1, nodeTaints: ['gpu=true:NoSchedule'] },
    });
    expect(cluster.pool('gpu').count).toBe(1);
  });

  test.each([
    [{ team: 'shop' }, 4],
    [{}, 1],
  ])(
    'beside a tainted orphan, with the labels %j on both, has a count of %d',
    async (nodeLabels, count) => {
      const old = { ...AUTO, nodeLabels, count: 4, nodeTaints: ['retired=true:NoSchedule'] };
      const { run, cluster } = world({ system: SYSTEM, work: old });
      await run('deploy-incremental', { system: SYSTEM, next: { ...AUTO, nodeLabels, count: 1 } });
      expect(cluster.pool('next').count).toBe(count);
    },
  );
});
