// What AKS would refuse, or do otherwise than declared, because of the cluster around a pool.
import { describe, expect, test } from '@jest/globals';
import { childPool, SUBSCRIPTION, SYSTEM, template, world } from '../support/world.js';

const DEPLOY = 'deploy-incremental';
const PREVIEW = '2026-01-02-preview';
const system = SYSTEM;
const pool = (count, more = {}) => ({ count, vmSize: 'Standard_D4s_v5', ...more });
const subnet = (name, network = 'net') =>
  `/subscriptions/${SUBSCRIPTION}/resourceGroups/rg-demo/providers/Microsoft.Network/virtualNetworks/${network}/subnets/${name}`;
const refusal = ({ errors, sent }) => [...errors.map((it) => `${it.code}: ${it.message}`), ...sent];
const networked = (networkProfile) => ({ cluster: { properties: { networkProfile } } });

describe('outbound ports', () => {
  const loadBalancerProfile = { allocatedOutboundPorts: 4000, managedOutboundIPs: { count: 1 } };
  const scene = () => world({ system, work: pool(9) }, networked({ loadBalancerProfile }));

  test('cap the nodes, with autoscaled pools at their maximum', async () => {
    const { run } = scene();
    const work = { enableAutoScaling: true, minCount: 1, maxCount: 15 };
    expect(refusal(await run(DEPLOY, { system, work }))).toEqual([
      expect.stringMatching(/^outbound-ports-exceeded: .*17 nodes.*serves 16/),
    ]);
    expect((await run(DEPLOY, { system, work: pool(14) })).errors).toEqual([]);
  });

  test('make max-surge: auto replace in batches', async () => {
    const { run, cluster } = scene();
    const declared = { system, work: pool(9, { maxPods: 40 }) };
    const whole = await run(DEPLOY, declared, { onImmutableChange: 'replace', maxSurge: '100%' });
    expect(refusal(whole)).toEqual([expect.stringMatching(/^outbound-ports-exceeded: .*20 nodes/)]);
    const auto = await run(DEPLOY, declared, { onImmutableChange: 'replace', maxSurge: 'auto' });
    expect([auto.errors, cluster.pool('work').maxPods]).toEqual([[], 40]);
  });
});

test.each([
  [{}, { vnetSubnetID: subnet('a') }, /AKS manages this cluster's network/],
  [{ vnetSubnetID: subnet('a') }, { vnetSubnetID: subnet('b', 'other') }, /one virtual network/],
  [{ vnetSubnetID: subnet('a') }, { podSubnetID: subnet('pods') }, /the others have none/],
  [{ vnetSubnetID: subnet('a'), podSubnetID: subnet('pods') }, {}, /the others have one/],
])('beside a pool with %j, one with %j is refused', async (first, second, why) => {
  const flat = networked({ networkPlugin: 'azure', networkPluginMode: null });
  const { run } = world({ system: { ...system, ...first } }, flat);
  expect(refusal(await run(DEPLOY, { system, work: pool(1, second) }))).toEqual([
    expect.stringMatching(why),
  ]);
});

describe('a roll goes by the declared settings', () => {
  const old = pool(3, { orchestratorVersion: '1.32' });
  const at = (apiVersion, work, cluster = {}) =>
    template({ system }, { cluster, resources: [childPool('work', work, { apiVersion })] });
  const blueGreen = { upgradeStrategy: 'BlueGreen', orchestratorVersion: '1.33' };
  const sentAs = ({ writes }) =>
    writes.map(({ body: { properties: it } }) => `${it.upgradeStrategy} ${it.orchestratorVersion}`);

  test('BlueGreen is applied before the version, and needs twice the nodes', async () => {
    const { run, sim } = world({ system, work: old });
    sim.capacity.compute.setQuota('cores', 8 + 23);
    expect(refusal(await run(DEPLOY, at(PREVIEW, blueGreen)))).toEqual([
      expect.stringMatching(/^quota-exceeded: .*12 more/),
    ]);
    sim.capacity.compute.setQuota('cores', 8 + 24);
    expect(sentAs(await run(DEPLOY, at(PREVIEW, blueGreen)))).toEqual([
      'BlueGreen 1.32',
      'BlueGreen 1.33',
    ]);
  });

  test('or nothing rolls, when the API version lacks it', async () => {
    const result = await world({ system, work: old }).run(DEPLOY, at('2025-05-01', blueGreen));
    expect(refusal(result)).toEqual([expect.stringMatching(/^property-not-in-version: /)]);
  });

  test('an upgrade of the whole cluster comes after new upgradeSettings', async () => {
    const properties = { autoUpgradeProfile: { upgradeChannel: 'patch' } };
    const { run } = world({ system, work: pool(3) }, { cluster: { properties } });
    const work = { upgradeSettings: { maxSurge: '2' } };
    const declared = at(PREVIEW, work, { kubernetesVersion: '1.34' });
    const result = await run(DEPLOY, declared, { upgrade: ['control-plane', 'pools'] });
    expect([result.errors, result.sent]).toEqual([[], ['PUT work', 'PUT aks-demo']]);
  });
});

test('Windows2025 gets FIPS, whatever the pool that it replaces had', async () => {
  const windows = pool(1, { osType: 'Windows', osSKU: 'Windows2022' });
  const seed = { cluster: { properties: { windowsProfile: { adminUsername: 'admin' } } } };
  const { run, cluster } = world({ system, win: windows }, seed);
  const win = { ...windows, osSKU: 'Windows2025' };
  const settings = { onImmutableChange: 'replace' };
  expect(
    refusal(await run(DEPLOY, { system, win: { ...win, enableFIPS: false } }, settings)),
  ).toEqual([expect.stringMatching(/needs FIPS/)]);
  expect((await run(DEPLOY, { system, win, more: win }, settings)).errors).toEqual([]);
  expect(['win', 'more'].map((name) => cluster.pool(name).enableFIPS)).toEqual([true, true]);
});

describe('an upgrade of a pool from a snapshot', () => {
  const from = (name) => ({ creationData: { sourceResourceId: `/snapshots/${name}` } });
  const upgrade = (more) =>
    world({ system, work: pool(1, { orchestratorVersion: '1.32', ...from('old') }) }).run(DEPLOY, {
      system,
      work: { orchestratorVersion: '1.33', ...more },
    });

  test.each([
    ['leaves the old one out', {}],
    ['sends a new one with the version', from('new')],
  ])('%s', async (_, more) => {
    const { errors, writes } = await upgrade(more);
    expect([errors, writes.map(({ body }) => body.properties.creationData)]).toEqual([
      [],
      [more.creationData],
    ]);
  });

  test('is refused while the template keeps the old one', async () => {
    expect(refusal(await upgrade(from('old')))).toEqual([expect.stringMatching(/its snapshot/)]);
  });
});

test.each(['1.24', '1.28'])('from %s, out of support, the cluster jumps', async (version) => {
  const { run, cluster } = world({ system }, { cluster: { version } });
  const declared = template({ system }, { cluster: { kubernetesVersion: '1.31' } });
  const { errors, writes } = await run(DEPLOY, declared, { upgrade: ['control-plane', 'pools'] });
  expect([errors, writes.map(({ body }) => body.properties.kubernetesVersion)]).toEqual([
    [],
    ['1.30', '1.31'],
  ]);
  expect(cluster.pool('system').currentOrchestratorVersion).toMatch(/^1\.31/);
});

test('a raised kubernetesVersion that no input applies fails the drift check', async () => {
  const check = (kubernetesVersion) =>
    world().run('validate', template({ system }, { cluster: { kubernetesVersion } }), {
      failOn: 'changes',
    });
  const raised = await check('1.34');
  expect([raised.status, raised.plan.clusters[0].declaredVersion]).toEqual(['changes', '1.34']);
  expect((await check('1.33')).status).toBe('done');
});

test('a vmSize that a VirtualMachines pool would ignore is not passed over in silence', async () => {
  const scale = { manual: [{ size: 'Standard_D4s_v5', count: 1 }] };
  const { run } = world({
    system,
    work: { type: 'VirtualMachines', virtualMachinesProfile: { scale } },
  });
  const codes = async (vmSize) => (await run('validate', { system, work: { vmSize } })).codes;
  expect([await codes('Standard_D4s_v5'), await codes('Standard_D8s_v5')]).toEqual([
    [],
    ['settings-conflict'],
  ]);
});
