import { describe, expect, test } from '@jest/globals';
import { SUBSCRIPTION, SYSTEM, world } from '../support/world.js';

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
