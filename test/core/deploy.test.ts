import { describe, expect, test } from '@jest/globals';
import { childPool, SUBSCRIPTION, SYSTEM, template, world } from '../support/world.js';

const WORK = { vmSize: 'Standard_D4s_v5', count: 3 };
const AUTO = { vmSize: 'Standard_D4s_v5', enableAutoScaling: true, minCount: 1, maxCount: 5 };
const SUBNET = `/subscriptions/${SUBSCRIPTION}/resourceGroups/rg-demo/providers/Microsoft.Network/virtualNetworks/net/subnets/nodes`;
const DEPLOY = 'deploy-incremental';

describe('nothing differs, nothing is written', () => {
  test.each([
    ['a size in another letter case', {}, { vmSize: 'standard_d4s_v5' }],
    [
      'keys in another letter case',
      { vnetSubnetID: SUBNET },
      { VNETSUBNETID: SUBNET.toUpperCase() },
    ],
    ['numbers and booleans in quotes', {}, { count: '3', enableFIPS: 'False', maxPods: '250' }],
    [
      '"let the service pick"',
      {},
      { osDiskSizeGB: 0, vnetSubnetID: '', orchestratorVersion: null },
    ],
    [
      'empty collections',
      {},
      { nodeTaints: [''], nodeLabels: {}, availabilityZones: [], tags: {} },
    ],
    [
      'zones as numbers, in any order',
      { availabilityZones: ['1', '2'] },
      { availabilityZones: [2, 1] },
    ],
    [
      'defaults that are not returned',
      {},
      {
        scaleSetPriority: 'Regular',
        scaleSetEvictionPolicy: 'Deallocate',
        spotMaxPrice: -1,
        workloadRuntime: 'OCIContainer',
      },
    ],
    ['an old name of the OS', { osSKU: 'AzureLinux' }, { osSKU: 'Mariner' }],
    [
      'the patch that a minor version runs',
      { orchestratorVersion: '1.33', currentOrchestratorVersion: '1.33.2' },
      { orchestratorVersion: '1.33.2' },
    ],
    [
      'the minor of a pinned patch',
      { orchestratorVersion: '1.33.2' },
      { orchestratorVersion: '1.33' },
    ],
    [
      'read-only values from an export',
      {},
      { provisioningState: 'Creating', nodeImageVersion: 'old', powerState: { code: 'Running' } },
    ],
    [
      'part of a nested object',
      { kubeletConfig: { cpuCfsQuota: true, podMaxPids: 9 } },
      { kubeletConfig: { PodMaxPids: '9', failSwapOn: false } },
    ],
  ])('%s', async (_, live, declared) => {
    const { run } = world({ system: SYSTEM, work: { ...WORK, ...live } });
    const result = await run(DEPLOY, { system: SYSTEM, work: { ...WORK, ...declared } });
    expect([result.status, result.actions.work, result.sent]).toEqual(['done', 'none', []]);
  });

  test("a Spot pool, with the service's label, taint and rounded price", async () => {
    const { run } = world();
    const spot = {
      ...WORK,
      scaleSetPriority: 'Spot',
      spotMaxPrice: 0.577,
      nodeLabels: { a: 'b' },
      nodeTaints: [],
    };
    expect((await run(DEPLOY, { system: SYSTEM, spot })).sent).toEqual(['PUT spot']);
    expect((await run(DEPLOY, { system: SYSTEM, spot })).sent).toEqual([]);
  });

  test('a plan of 100 pools takes two calls', async () => {
    const pools = {
      system: SYSTEM,
      ...Object.fromEntries(Array.from({ length: 99 }, (_, i) => [`p${i}`, WORK])),
    };
    const result = await world(pools).run('validate', pools);
    expect([result.outputs.hasChanges, result.requests.length]).toEqual([false, 2]);
  });

  test('every page of the list is read', async () => {
    const pools = { system: SYSTEM, a: WORK, b: WORK, c: WORK, d: WORK };
    const result = await world(pools, { pageSize: 2 }).run('validate', pools);
    expect([result.outputs.hasChanges, result.requests.length]).toEqual([false, 4]);
  });

  test.each(['Failed', 'Canceled'])(
    'but a pool in state %s is a difference',
    async (provisioningState) => {
      const { run, cluster } = world({ system: SYSTEM, work: { ...WORK, provisioningState } });
      const result = await run(DEPLOY, { system: SYSTEM, work: WORK });
      expect([result.sent, result.outputs.updated]).toEqual([['PUT work'], ['work']]);
      expect(cluster.pool('work').provisioningState).toBe('Succeeded');
    },
  );
});

describe('an update is read, merge, write', () => {
  test('what the template leaves out, and what the SDK does not know, survives', async () => {
    const live = {
      ...WORK,
      scaleDownMode: 'Deallocate',
      osDiskType: 'Managed',
      futureSetting: { on: true },
      nodeTaints: ['a=b:NoSchedule'],
    };
    const { run, cluster } = world(
      { system: SYSTEM, work: live },
      { behaviour: { omittedProperties: 'reset' } },
    );
    const { eTag } = cluster.pool('work');
    const { writes } = await run(DEPLOY, { system: SYSTEM, work: { nodeLabels: { team: 'a' } } });
    expect(cluster.pool('work')).toMatchObject({ ...live, nodeLabels: { team: 'a' } });
    expect(writes[0].headers['if-match']).toBe(eTag);
    expect(writes[0].body.properties).not.toHaveProperty('nodeImageVersion');
  });

  test("a declared collection replaces the live one, apart from AKS's entries and ours", async () => {
    const tags = { old: '1', 'aks-pools-keep': 'true', 'aks-managed-x': 'y' };
    const { run, cluster } = world({
      system: SYSTEM,
      work: { ...WORK, scaleSetPriority: 'Spot', tags, nodeLabels: { old: '1' } },
    });
    await run(DEPLOY, { system: SYSTEM, work: { tags: { new: 2 }, nodeLabels: {} } });
    expect(cluster.pool('work').tags).toEqual({
      new: '2',
      'aks-pools-keep': 'true',
      'aks-managed-x': 'y',
    });
    expect(cluster.pool('work').nodeLabels).toEqual({
      'kubernetes.azure.com/scalesetpriority': 'spot',
    });
  });

  test('settings, size and version go in separate requests', async () => {
    const { run, cluster } = world({
      system: SYSTEM,
      work: { ...WORK, orchestratorVersion: '1.32' },
    });
    const work = { count: 5, nodeLabels: { a: 'b' }, orchestratorVersion: '1.33' };
    const result = await run(DEPLOY, { system: SYSTEM, work });
    expect(
      result.writes.map(({ body: { properties } }) => [
        properties.count,
        properties.orchestratorVersion,
      ]),
    ).toEqual([
      [3, '1.32'],
      [5, '1.32'],
      [5, '1.33'],
    ]);
    expect(result.pool('work').steps).toHaveLength(3);
    expect(cluster.pool('work')).toMatchObject(work);
  });

  test('ignore-changes leaves properties, single tags and single pools to someone else', async () => {
    const live = { ...WORK, tags: { Owner: 'ops', env: 'a' } };
    const { run, cluster } = world({ system: SYSTEM, work: live, other: WORK });
    const declared = {
      system: SYSTEM,
      work: { count: 9, tags: { env: 'b' } },
      other: { count: 4 },
      fresh: { ...WORK, count: 2 },
    };
    await run(DEPLOY, declared, { ignoreChanges: ['work.COUNT', 'tags.owner', 'fresh.count'] });
    expect(cluster.pool('work')).toMatchObject({ count: 3, tags: { Owner: 'ops', env: 'b' } });
    expect([cluster.pool('other').count, cluster.pool('fresh').count]).toEqual([4, 2]);
  });

  test('a misspelt ignore-changes stops the run, since it would protect nothing', async () => {
    const result = await world({ system: SYSTEM }).run(
      DEPLOY,
      { system: { ...SYSTEM, count: 3 } },
      { ignoreChanges: ['cuont'] },
    );
    expect([result.codes, result.sent]).toEqual([['ignore-unknown'], []]);
  });

  test('a version is never lowered', async () => {
    const result = await world({ system: SYSTEM }).run(DEPLOY, {
      system: { ...SYSTEM, orchestratorVersion: '1.31' },
    });
    expect([result.status, result.codes, result.sent]).toEqual([
      'done',
      ['version-not-lowered'],
      [],
    ]);
  });

  test('a stopped pool is neither sized nor started, unless the template says Running', async () => {
    const { run, cluster } = world({ system: SYSTEM, work: WORK });
    await run(DEPLOY, { system: SYSTEM, work: { ...WORK, powerState: { code: 'Stopped' } } });
    const labelled = await run(DEPLOY, {
      system: SYSTEM,
      work: { ...WORK, nodeLabels: { a: 'b' } },
    });
    expect(labelled.pool('work').changes.map(({ property }) => property)).toEqual(['nodeLabels']);
    expect(cluster.pool('work')).toMatchObject({
      count: 0,
      powerState: { code: 'Stopped' },
      nodeLabels: { a: 'b' },
    });
    await run(DEPLOY, {
      system: SYSTEM,
      work: { ...WORK, count: 4, powerState: { code: 'Running' } },
    });
    expect(cluster.readyNodes('work')).toBe(4);
  });

  test('a VirtualMachines pool switches from autoscaling to a manual size', async () => {
    const sized = (scale) => ({ type: 'VirtualMachines', virtualMachinesProfile: { scale } });
    const manual = [{ size: 'Standard_D4s_v5', count: 2 }];
    const { run, cluster } = world();
    await run(DEPLOY, {
      system: SYSTEM,
      vms: sized({ autoscale: [{ size: 'Standard_D4s_v5', minCount: 1, maxCount: 5 }] }),
    });
    await run(DEPLOY, { system: SYSTEM, vms: sized({ manual }) });
    expect(cluster.pool('vms').virtualMachinesProfile.scale).toEqual({ manual });
    expect((await run(DEPLOY, { system: SYSTEM, vms: sized({ manual }) })).sent).toEqual([]);
  });
});

describe('the autoscaler owns count while it is on', () => {
  test.each(['honoured', 'ignored'])(
    'turning it off reaches the count when the service has %s it',
    async (countWhenAutoscalerTurnsOff) => {
      const { run, cluster } = world(
        { system: SYSTEM, work: { ...AUTO, count: 3 } },
        { behaviour: { countWhenAutoscalerTurnsOff } },
      );
      const result = await run(DEPLOY, {
        system: SYSTEM,
        work: { enableAutoScaling: false, count: 5 },
      });
      expect(result.sent).toHaveLength(countWhenAutoscalerTurnsOff === 'honoured' ? 1 : 2);
      expect(cluster.pool('work')).toMatchObject({ enableAutoScaling: false, count: 5 });
      expect(cluster.pool('work').minCount).toBeUndefined();
    },
  );

  test('turning it off without a count keeps the size that the pool has at that moment', async () => {
    const { run, cluster, sim } = world({ system: SYSTEM, work: { ...AUTO, count: 2 } });
    sim.onResponse(
      ({ path }) => void (path.endsWith('/agentPools') && cluster.autoscale('work', 4)),
    );
    await run(DEPLOY, { system: SYSTEM, work: { enableAutoScaling: false } });
    expect(cluster.pool('work')).toMatchObject({ enableAutoScaling: false, count: 4 });
  });

  test('a template that does not mention it leaves it on, and says why count is not applied', async () => {
    const result = await world({ system: SYSTEM, work: { ...AUTO, count: 4 } }).run(DEPLOY, {
      system: SYSTEM,
      work: WORK,
    });
    expect([result.codes, result.sent]).toEqual([['count-left-to-autoscaler'], []]);
  });

  test('a new pool starts inside its bounds', async () => {
    const { run, cluster } = world();
    await run(DEPLOY, {
      system: SYSTEM,
      low: { ...AUTO, minCount: 2 },
      high: { ...AUTO, count: 9 },
    });
    expect([cluster.pool('low').count, cluster.pool('high').count]).toEqual([2, 5]);
  });
});

describe('unknown is a value', () => {
  const UNKNOWN =
    "[reference('/subscriptions/s/resourceGroups/g/providers/Some.Thing/things/t', '2020-01-01').value]";

  test('it changes nothing, and spoils only itself', async () => {
    const { run, cluster } = world({
      system: SYSTEM,
      work: { ...WORK, nodeLabels: { a: '1', b: '2' }, nodeTaints: ['a=b:NoSchedule'] },
    });
    const work = {
      vmSize: UNKNOWN,
      count: 4,
      nodeLabels: { a: UNKNOWN, b: '3' },
      nodeTaints: [UNKNOWN],
    };
    const result = await run(DEPLOY, { system: SYSTEM, work }, { onImmutableChange: 'replace' });
    expect(result.pool('work').unknown).toEqual(['vmSize', 'nodeLabels.a', 'nodeTaints']);
    expect(cluster.pool('work')).toMatchObject({
      ...WORK,
      count: 4,
      nodeLabels: { a: '1', b: '3' },
      nodeTaints: ['a=b:NoSchedule'],
    });
  });

  test('an unknown autoscaler switch leaves the count alone', async () => {
    const result = await world({ system: SYSTEM, work: WORK }).run(DEPLOY, {
      system: SYSTEM,
      work: { enableAutoScaling: UNKNOWN, count: 1 },
    });
    expect([result.status, result.sent]).toEqual(['done', []]);
  });

  test('the autoscaler is not turned on with an unknown bound', async () => {
    const result = await world({ system: SYSTEM, work: WORK }).run(DEPLOY, {
      system: SYSTEM,
      work: { ...AUTO, maxCount: UNKNOWN },
    });
    expect([result.errors.map(({ code }) => code), result.sent]).toEqual([['bounds-missing'], []]);
  });

  test('it is never dropped from a create', async () => {
    const result = await world().run(DEPLOY, {
      system: SYSTEM,
      a: WORK,
      b: { ...WORK, vnetSubnetID: UNKNOWN },
    });
    expect([result.errors.map(({ code }) => code), result.sent]).toEqual([
      ['unknown-in-create'],
      [],
    ]);
  });
});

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
