import { readFileSync } from 'node:fs';
import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { sample } from '../support/sample.js';
import { SUBSCRIPTION, SYSTEM, world } from '../support/world.js';

const DEPLOY = 'deploy-incremental';
const REPLACE = { onImmutableChange: 'replace', drain: 'aks', maxSurge: '100%' };
const GROUP = `/subscriptions/${SUBSCRIPTION}/resourceGroups/rg-demo`;
const NODE_GROUP = `/subscriptions/${SUBSCRIPTION}/resourceGroups/MC_rg-demo_aks-demo_eastus`;
const NETWORK = `${GROUP}/providers/Microsoft.Network/virtualNetworks/net`;
const FAMILY = 'standardDSv5Family';

/** Two nodes of four vCPUs. */
const system = SYSTEM;
const pool = (count, more = {}) => ({ count, vmSize: 'Standard_D4s_v5', ...more });
const upTo = (maxCount, more = {}) =>
  pool(1, { enableAutoScaling: true, minCount: 1, maxCount, ...more });

function expectRefusal(result, code, message) {
  expect(result.errors).toEqual([
    expect.objectContaining({ code, message: expect.stringMatching(message) }),
  ]);
  expect(result.status).toBe('failed');
  expect(result.sent).toEqual([]);
}

function expectDone(result) {
  expect(result.errors).toEqual([]);
  expect(result.status).toBe('done');
  expect(result.sent).not.toEqual([]);
}

const found = (result, code) => result.findings.filter((finding) => finding.code === code);
const extraReads = ({ requests }) =>
  requests.flatMap(({ path }) => /\/(skus|usages|locks)$/.exec(path)?.[1] ?? []).sort();

describe('quota', () => {
  /** The plan is refused with one vCPU less than `needed`, and goes through with exactly that. */
  async function expectNeed(quota, needed, live, declared, settings = {}) {
    const { sim, run } = world(live);
    sim.capacity.compute.setQuota(quota, needed - 1);
    const refused = await run(DEPLOY, declared, settings);
    expectRefusal(refused, 'quota-exceeded', `Raise the quota to at least ${needed},`);
    sim.capacity.compute.setQuota(quota, needed);
    expectDone(await run(DEPLOY, declared, settings));
  }

  test('a shortfall fails validate with the numbers, at the line of the pool', async () => {
    const { sim, run } = world();
    sim.capacity.compute.setQuota(FAMILY, 10);
    const result = await run('validate', { system, work: pool(3) });
    expectRefusal(
      result,
      'quota-exceeded',
      /needs 12 more vCPUs .*DSv5 Family.* in eastus, for pool work, but 8 of 10 are in use/,
    );
    const [{ file, line }] = result.errors;
    const lines = readFileSync(file, 'utf8').split('\n');
    expect(lines.slice(line - 1, line + 1).join()).toContain('"work"');
  });

  test('pools of different families add up in the region', () => {
    const big = pool(1, { vmSize: 'standard_e8s_v5' });
    return expectNeed('cores', 8 + 8 + 8, { system }, { system, a: pool(2), big });
  });

  test('a replacement needs its temporary pool, beside the old pool and then the new', () => {
    const declared = { system, work: pool(2, { vmSize: 'Standard_D8s_v5' }) };
    return expectNeed(FAMILY, 8 + 16 + 16, { system, work: pool(2) }, declared, REPLACE);
  });

  test('replacements go one at a time, so only the largest counts', () => {
    const live = { system, a: pool(2), b: pool(3) };
    const declared = { system, a: pool(2, { maxPods: 50 }), b: pool(3, { maxPods: 50 }) };
    return expectNeed(FAMILY, 28 + 12, live, declared, REPLACE);
  });

  test('a roll needs its surge', () => {
    const work = pool(5, { orchestratorVersion: '1.32', upgradeSettings: { maxSurge: '33%' } });
    const declared = { system, work: { ...work, orchestratorVersion: '1.33' } };
    return expectNeed(FAMILY, 28 + 8, { system, work }, declared);
  });

  test('a pool of virtual machines counts by its scale profiles', () => {
    const manual = [
      { size: 'Standard_D4s_v5', count: 1 },
      { size: 'Standard_D8s_v5', count: 2 },
    ];
    const vms = { type: 'VirtualMachines', virtualMachinesProfile: { scale: { manual } } };
    return expectNeed(FAMILY, 8 + 20, { system }, { system, vms });
  });

  test('Spot pools draw on their own quota, and on no other', async () => {
    const declared = { system, spot: pool(3, { scaleSetPriority: 'Spot' }) };
    await expectNeed('lowPriorityCores', 12, { system }, declared);
    const { sim, run } = world();
    for (const quota of ['cores', FAMILY]) sim.capacity.compute.setQuota(quota, 8);
    expectDone(await run(DEPLOY, declared));
  });

  test('an orphan frees nothing for the pool that succeeds it', async () => {
    const { sim, run } = world({ system, old: pool(2) });
    sim.capacity.compute.setQuota(FAMILY, 16);
    const result = await run('sync', { system, next: pool(2) }, { prune: true });
    expectRefusal(result, 'quota-exceeded', 'needs 8 more');
  });

  test('a shortfall that only maxCount would meet is a warning', async () => {
    const { sim, run } = world();
    sim.capacity.compute.setQuota(FAMILY, 20);
    const result = await run(DEPLOY, { system, work: upTo(10) });
    expectDone(result);
    expect(found(result, 'quota-exceeded')).toMatchObject([
      { severity: 'warning', message: expect.stringMatching(/maxCount .* 40 more .* at least 48/) },
    ]);
  });

  test('a cluster over its quota can still shrink', async () => {
    const { sim, run } = world({ system, work: pool(5) });
    sim.capacity.compute.setQuota(FAMILY, 4);
    expectDone(await run(DEPLOY, { system, work: pool(2) }));
  });

  test('set-autoscaler is checked too', async () => {
    const { sim, run } = world({ system, work: pool(1) });
    sim.capacity.compute.setQuota(FAMILY, 12);
    const settings = { clusterName: 'aks-demo', poolName: ['work'], count: 3 };
    expectRefusal(await run('set-autoscaler', null, settings), 'quota-exceeded', 'needs 8 more');
  });

  test('a plan that passes is never refused by Azure, and one that fails writes nothing', async () => {
    const sized = fc.record({
      count: fc.integer({ min: 1, max: 4 }),
      vmSize: fc.constantFrom('Standard_D2s_v5', 'Standard_D8s_v5', 'Standard_E4s_v5'),
    });
    const pools = fc.dictionary(fc.constantFrom('a', 'b', 'c'), sized);
    const outcomes = new Set();
    await fc.assert(
      fc.asyncProperty(pools, pools, fc.nat(120), async (live, declared, limit) => {
        const { sim, run } = world({ system, ...live }, { durations: 0 });
        sim.capacity.compute.setQuota('cores', limit);
        const result = await run(DEPLOY, { system, ...declared }, REPLACE);
        outcomes.add(result.status);
        if (result.status !== 'done') expectRefusal(result, 'quota-exceeded', 'Regional');
      }),
      { seed: 14, numRuns: sample(15) },
    );
    expect(outcomes).toEqual(new Set(['done', 'failed']));
  });
});

describe('sizes', () => {
  test.each([
    [pool(1, { vmSize: 'Standard_D5s_v5' }), 'Standard_D5s_v5, which is not offered in eastus'],
    [pool(0, { vmSize: 'Standard_E8s_v5' }), 'NotAvailableForSubscription'],
    [
      pool(1, { availabilityZones: ['1', '2'] }),
      'zone 2 of eastus. Limit availabilityZones to 1, 3',
    ],
    [pool(1, { availabilityZones: ['4'] }), 'zone 4 of eastus'],
  ])('%j is refused', async (work, message) => {
    const { sim, run } = world();
    sim.capacity.compute.restrict('Standard_E8s_v5');
    sim.capacity.compute.restrict('Standard_D4s_v5', ['2']);
    expectRefusal(await run(DEPLOY, { system, work }), 'size-unavailable', message);
  });

  test('a restriction spares other zones, and the pools that already have the size', async () => {
    const kept = (count) => pool(count, { vmSize: 'Standard_E8s_v5' });
    const { sim, run } = world({ system, kept: kept(1) });
    sim.capacity.compute.restrict('Standard_E8s_v5');
    sim.capacity.compute.restrict('Standard_D4s_v5', ['2']);
    const zonal = pool(1, { availabilityZones: ['1', '3'] });
    expectDone(await run(DEPLOY, { system, kept: kept(2), zonal }));
  });
});

describe('addresses', () => {
  const withNetwork = (networkProfile) => ({ cluster: { properties: { networkProfile } } });
  const nodes = { vnetSubnetID: `${NETWORK}/subnets/Nodes` };
  const home = { ...system, ...nodes, maxPods: 30 };

  /** A /24 for nodes and a /25 for pods: 251 and 123 addresses. */
  function inSubnets(networkProfile, more = {}) {
    const made = world({ system: { ...home, ...more } }, withNetwork(networkProfile));
    const subnet = (name, addressPrefix) => ({ name, properties: { addressPrefix } });
    const subnets = [subnet('nodes', '10.0.0.0/24'), subnet('pods', '10.0.1.0/25')];
    made.sim.resources.put(NETWORK, { properties: { subnets } });
    return made;
  }

  test('a /22 pod range is counted at maxCount (AKS-Construction 701)', async () => {
    const one = { ...system, count: 1 };
    const { run } = world({ system: one }, withNetwork({ podCidr: '10.240.100.0/22' }));
    const declared = (maxCount) => ({ system: { ...one, ...upTo(maxCount) } });
    const message = /needs 1280 pod addresses.* 10.240.100.0\/22 has 1024/;
    expectRefusal(await run(DEPLOY, declared(5)), 'pod-range-too-small', message);
    expectDone(await run(DEPLOY, declared(4)));
  });

  test('a temporary pool counts towards the pod range', async () => {
    const kubenet = { networkPlugin: 'kubenet', podCidr: '10.240.100.0/22' };
    const { run } = world({ system, work: pool(2) }, withNetwork(kubenet));
    const result = await run(DEPLOY, { system, work: pool(2, { maxPods: 50 }) }, REPLACE);
    expectRefusal(result, 'pod-range-too-small', 'each of 6 nodes');
  });

  test('a node subnet holds maxPods + 1 for each node, at maxCount', async () => {
    const { run } = inSubnets({ networkPlugin: 'azure' });
    const declared = (maxCount) => ({ system: home, work: upTo(maxCount, nodes) });
    const message = 'needs 279 addresses in subnet nodes, which has 251';
    expectRefusal(await run(DEPLOY, declared(7)), 'subnet-too-small', message);
    expectDone(await run(DEPLOY, declared(6)));
  });

  test('the surge of an upgrade needs an address too', async () => {
    const { sim, cluster, run } = inSubnets({
      networkPlugin: 'azure',
      networkPluginMode: 'overlay',
    });
    cluster.releases.imageDate = '202608.01.0';
    const images = { upgrade: ['node-images'] };
    sim.capacity.subnets.occupy(nodes.vnetSubnetID, 249);
    expectRefusal(await run(DEPLOY, { system: home }, images), 'subnet-too-small', '251 of 251');
  });

  test('with overlay a node takes one address, out of those that others left', async () => {
    const { sim, run } = inSubnets({ networkPlugin: 'azure', networkPluginMode: 'overlay' });
    sim.capacity.subnets.occupy(nodes.vnetSubnetID, 246);
    const tooMany = await run(DEPLOY, { system: home, work: pool(4) });
    expectRefusal(tooMany, 'subnet-too-small', /needs 4 more .* 248 of 251 are in use/);
    const mayGrow = await run(DEPLOY, { system: home, work: upTo(4, nodes) });
    expectDone(mayGrow);
    expect(found(mayGrow, 'subnet-too-small')).toMatchObject([{ severity: 'warning' }]);
  });

  test('a pod subnet gives its addresses in blocks of 16', async () => {
    const elsewhere = { podSubnetID: `${NETWORK}/subnets/system` };
    const { run } = inSubnets({ networkPlugin: 'azure' }, elsewhere);
    const podSubnetID = `${NETWORK}/subnets/pods`;
    const declared = (count, more = {}) => ({
      system: home,
      work: pool(count, { ...nodes, podSubnetID, maxPods: 40, ...more }),
    });
    const fixed = await run(DEPLOY, declared(3, { podIPAllocationMode: 'StaticBlock' }));
    expectRefusal(fixed, 'subnet-too-small', '144 more addresses in subnet pods');
    expectRefusal(await run(DEPLOY, declared(8)), 'subnet-too-small', '128 more addresses');
    const fits = await run(DEPLOY, declared(7));
    expectDone(fits);
    expect(fits.requests.filter(({ path }) => path.endsWith('/net/usages'))).toHaveLength(1);
  });
});

describe('locks', () => {
  const live = { system, work: pool(2) };
  const plans = {
    label: [DEPLOY, { system, work: pool(2, { nodeLabels: { tier: 'web' } }) }],
    grow: [DEPLOY, { system, work: pool(3) }],
    shrink: [DEPLOY, { system, work: pool(1) }],
    replace: [DEPLOY, { system, work: pool(2, { maxPods: 50 }) }, REPLACE],
    prune: ['prune-orphan-pools', { system }, { confirm: true }],
  };
  const cluster = `${GROUP}/providers/Microsoft.ContainerService/managedClusters/aks-demo`;
  const address = `${NODE_GROUP}/providers/Microsoft.Network/publicIPAddresses/ingress`;

  test.each([
    ['ReadOnly', `/subscriptions/${SUBSCRIPTION}`, 'label grow shrink replace prune'],
    ['CanNotDelete', GROUP, 'replace prune'],
    ['CanNotDelete', cluster, 'replace prune'],
    ['ReadOnly', `${cluster}/agentPools/system`, ''],
    ['ReadOnly', `${cluster}-2`, ''],
    ['CanNotDelete', address, 'shrink replace prune'],
  ])('%s on %s forbids: %s', async (level, scope, forbidden) => {
    for (const [name, [task, declared, settings]] of Object.entries(plans)) {
      const { sim, run } = world(live, { durations: 0 });
      sim.capacity.locks.add(scope, level);
      // A ReadOnly lock withholds the cluster's credentials too, which is another finding.
      const result = await run(task, declared, { drain: 'aks', ...settings });
      if (!forbidden.includes(name)) expectDone(result);
      else expectRefusal(result, 'resource-locked', `${level} lock guard on ${scope} .* pool work`);
    }
  });

  test('ReadOnly on the node resource group forbids adding nodes', async () => {
    const { sim, run } = world(live);
    sim.capacity.locks.add(NODE_GROUP, 'ReadOnly');
    expectRefusal(await run(...plans.grow), 'resource-locked', 'adding or removing nodes');
  });

  test('a lock against an orphan only warns a task that would not delete it', async () => {
    const { sim, run } = world(live);
    sim.capacity.locks.add(GROUP, 'CanNotDelete');
    for (const task of ['validate', 'prune-orphan-pools']) {
      const result = await run(task, { system });
      expect(result.status).toBe('done');
      expect(found(result, 'resource-locked')).toMatchObject([{ severity: 'warning' }]);
    }
  });

  test('an identity that cannot read the group still sees the locks on the cluster', async () => {
    const { sim, run } = world(live);
    sim.capacity.locks.add(cluster, 'ReadOnly');
    sim.access.deny({ path: 'rg-demo/providers/Microsoft.Authorization' });
    expectRefusal(await run(...plans.label), 'resource-locked', 'forbids changing pool work');
  });
});

describe('reads', () => {
  test('are only those that the plan needs', async () => {
    const { run } = world();
    expect(extraReads(await run(DEPLOY, { system }))).toEqual([]);
    const labelled = { ...system, nodeLabels: { tier: 'core' } };
    expect(extraReads(await run(DEPLOY, { system: labelled }))).toEqual(['locks']);
    const adding = await run(DEPLOY, { system, a: pool(1), b: pool(1), c: pool(1) });
    expect(extraReads(adding)).toEqual(['locks', 'locks', 'skus', 'usages']);
    const skus = adding.requests.find(({ path }) => path.endsWith('/skus'));
    expect(skus.query.get('$filter')).toBe("location eq 'eastus'");
  });

  test.each([
    ['/skus', 403, 'lacks Microsoft.Compute/skus/read'],
    ['/usages', 403, 'lacks Microsoft.Compute/locations/usages/read'],
    ['/locks', 403, 'lacks Microsoft.Authorization/locks/read'],
    ['/usages', 404, 'the read failed (Trouble)'],
    ['/skus', 503, 'the read failed (Trouble)'],
    ['/locks', 429, 'the read failed (Trouble)'],
  ])('of %s that get %i become a note', async (path, status, message) => {
    const { sim, run } = world();
    sim.faults.add({ path, times: Infinity, fault: { status, code: 'Trouble' } });
    const result = await run(DEPLOY, { system, work: pool(1) });
    expectDone(result);
    expect(found(result, 'preflight-skipped')).toContainEqual(
      expect.objectContaining({ severity: 'note', message: expect.stringContaining(message) }),
    );
  });

  test('that are refused leave it to Azure to enforce its limits', async () => {
    const { sim, run } = world({ system, old: pool(1) });
    sim.access.deny({ path: /\/(skus|locks)$/ });
    sim.capacity.compute.setQuota('cores', 12);
    sim.capacity.locks.add(GROUP, 'CanNotDelete');
    const adding = await run(DEPLOY, { system, work: pool(1) });
    expect(adding.errors[0].message).toContain('ErrCode_InsufficientVCPUQuota');
    const pruning = await run('prune-orphan-pools', { system }, { confirm: true });
    expect(pruning.errors[0].message).toContain('ScopeLocked');
  });
});
