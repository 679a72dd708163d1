import { describe, expect, test } from '@jest/globals';
import { childPool, SUBSCRIPTION, SYSTEM, template, world } from '../support/world.js';

const WORK = { vmSize: 'Standard_D4s_v5', count: 3 };
const SUBNET = `/subscriptions/${SUBSCRIPTION}/resourceGroups/rg-demo/providers/Microsoft.Network/virtualNetworks/net/subnets/nodes`;
const DEPLOY = 'deploy-incremental';

describe('order', () => {
  const many = (count, properties) =>
    Object.fromEntries(Array.from({ length: count }, (_, i) => [`p${i}`, properties]));

  test.each([
    ['independent creates go together', {}, many(5, WORK), {}, 5],
    ['within max-parallel', {}, many(5, WORK), { maxParallel: 2 }, 2],
    [
      'creates in one node subnet go together',
      {},
      many(3, { ...WORK, vnetSubnetID: SUBNET }),
      {},
      3,
    ],
    [
      'creates in one pod subnet go one at a time',
      {},
      many(3, { ...WORK, vnetSubnetID: SUBNET, podSubnetID: `${SUBNET}2` }),
      {},
      1,
    ],
    ['rolls go one at a time', many(3, WORK), many(3, { osSKU: 'AzureLinux' }), {}, 1],
    ['deletions go one at a time', many(3, WORK), {}, { prune: true }, 1],
  ])('%s', async (_, live, declared, settings, peak) => {
    const { vnetSubnetID, podSubnetID } = declared.p0 ?? {};
    const properties = { networkProfile: { networkPlugin: 'azure' } };
    const { run, sim } = world(
      {
        system: {
          ...SYSTEM,
          ...(vnetSubnetID && { vnetSubnetID }),
          ...(podSubnetID && { podSubnetID }),
        },
        ...live,
      },
      { cluster: { properties } },
    );
    const result = await run('sync', { system: SYSTEM, ...declared }, settings);
    expect([result.errors, sim.operations.peak]).toEqual([[], peak]);
  });

  test('a System pool is added before the old one is demoted', async () => {
    const { run, sim } = world();
    const result = await run(DEPLOY, { system: { ...SYSTEM, mode: 'User' }, next: SYSTEM });
    expect([result.sent, sim.operations.peak]).toEqual([['PUT next', 'PUT system'], 1]);
  });

  test('and the old one stays as it is when that fails', async () => {
    const { run, sim, cluster } = world();
    sim.faults.add({
      method: 'PUT',
      path: 'next',
      fault: { failsLate: { code: 'QuotaExceeded', message: 'No cores.' } },
    });
    const result = await run(DEPLOY, {
      system: { ...SYSTEM, mode: 'User' },
      next: SYSTEM,
      work: WORK,
    });
    expect(Object.fromEntries(result.outcomes.map(({ pool, result }) => [pool, result]))).toEqual({
      next: 'failed',
      system: 'not-started',
      work: 'done',
    });
    expect(cluster.pool('system').mode).toBe('System');
  });

  test('the only System pool cannot be demoted', async () => {
    const result = await world().run(DEPLOY, { system: { ...SYSTEM, mode: 'User' }, work: WORK });
    expect([result.errors.map(({ code }) => code), result.sent]).toEqual([
      ['last-essential-pool'],
      [],
    ]);
  });

  test('an empty pool gets a node before it becomes a System pool', async () => {
    const { run, cluster } = world({ system: SYSTEM, work: { ...WORK, count: 0 } });
    expect((await run(DEPLOY, { system: SYSTEM, work: SYSTEM })).errors).toEqual([]);
    expect(cluster.pool('work')).toMatchObject(SYSTEM);
  });
});

describe('a change that needs a new pool', () => {
  const declared = template(
    { system: SYSTEM, fresh: WORK },
    { resources: [childPool('work', { ...WORK, maxPods: 50, count: 4 })] },
  );

  test('fails before any write, naming the property and the ways out', async () => {
    const result = await world({ system: SYSTEM, work: WORK }).run(DEPLOY, declared);
    expect(result.errors).toEqual([
      expect.objectContaining({
        code: 'needs-new-pool',
        message: expect.stringMatching(/maxPods \(250 to 50\).*Rename.*replace.*skip/),
      }),
    ]);
    expect([result.sent, result.outputs.replaced]).toEqual([[], []]);
  });

  test('can be skipped while the rest is applied', async () => {
    const { run, cluster } = world({ system: SYSTEM, work: WORK });
    const result = await run(DEPLOY, declared, { onImmutableChange: 'skip' });
    expect([result.status, result.codes]).toEqual(['done', ['change-skipped']]);
    expect(cluster.pool('work')).toMatchObject({ maxPods: 250, count: 4 });
  });

  test('includes the OS of a Windows pool, which on Linux only rolls', async () => {
    const { run } = world(
      { system: SYSTEM, win: { osType: 'Windows', osSKU: 'Windows2019' } },
      { cluster: { properties: { windowsProfile: {} } } },
    );
    const result = await run('validate', {
      system: { osSKU: 'AzureLinux' },
      win: { osSKU: 'Windows2022' },
    });
    expect(['system', 'win'].map((name) => result.pool(name).changes[0].impact)).toEqual([
      'rolls-nodes',
      'new-pool',
    ]);
  });
});

test.each([
  ['an existing pool', { work: WORK }, 0.5, ['property-not-applicable']],
  ['a new pool', {}, 0.5, ['property-not-applicable']],
  ['a pool that has the default', { work: WORK }, -1, []],
])(
  'a Spot price on %s that is not Spot is told of if it asks for something',
  async (_, live, spotMaxPrice, codes) => {
    const { run, cluster } = world({ system: SYSTEM, ...live });
    const result = await run(DEPLOY, { system: SYSTEM, work: { ...WORK, spotMaxPrice } });
    expect([result.status, result.codes]).toEqual(['done', codes]);
    expect(cluster.pool('work').spotMaxPrice).toBeUndefined();
  },
);

test('dry-run shows the plan and writes nothing', async () => {
  const result = await world({ system: SYSTEM, old: WORK }).run(
    'sync',
    { system: SYSTEM, work: WORK },
    { prune: true, dryRun: true },
  );
  expect([result.status, result.actions, result.sent]).toEqual([
    'done',
    { system: 'none', work: 'create', old: 'delete' },
    [],
  ]);
  expect(result.plan.clusters[0].nodes).toEqual({ from: 5, to: 5, peak: 8 });
});

test('deploy-incremental lists an orphan and never deletes it', async () => {
  const result = await world({ system: SYSTEM, old: WORK }).run(DEPLOY, { system: SYSTEM });
  expect([result.outputs, result.sent]).toMatchObject([{ orphans: ['old'], hasChanges: true }, []]);
});
