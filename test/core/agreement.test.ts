// Refusals that AKS would not make, differences that it does not see, and the other way round.
import { describe, expect, test } from '@jest/globals';
import { FORECASTS, overruled } from '../../shared/findings/overrule.js';
import { parseSettings } from '../../shared/inputs/parse.js';
import { arcCluster, arcWorld, deploying } from '../kinds/arc-templates.js';
import { SUBSCRIPTION, SYSTEM, world } from '../support/world.js';

const DEPLOY = 'deploy-incremental';
const GROUP = `/subscriptions/${SUBSCRIPTION}/resourceGroups/rg-demo`;
const FAMILY = 'standardDSv5Family';
const system = SYSTEM;
const errorCodes = ({ errors }) => errors.map(({ code }) => code);

describe('forecasts', () => {
  test.each([
    ['1.36.1', 'in-place', []],
    ['1.37.1', 'rolls-nodes', ['quota-exceeded', 'resource-locked']],
  ])('on %s, sshAccess is %s at full quota and under a lock', async (version, impact, refusals) => {
    const { sim, run } = world({ system }, { cluster: { version } });
    sim.capacity.compute.setQuota(FAMILY, 8);
    sim.capacity.locks.add(GROUP.replace('rg-demo', 'MC_rg-demo_aks-demo_eastus'), 'CanNotDelete');
    const result = await run(DEPLOY, {
      system: { ...system, securityProfile: { sshAccess: 'Disabled' } },
    });
    expect([result.pool('system').changes[0].impact, errorCodes(result)]).toEqual([
      impact,
      refusals,
    ]);
    expect(result.codes.includes('takes-effect-later')).toBe(impact === 'in-place');
  });

  test.each([
    ['1.34.1', '0', 2],
    ['1.35.1', '0', 1],
    ['1.34.1', '1', 0],
  ])(
    'on %s with maxUnavailable %s, a roll needs %i of its 2 surge nodes',
    async (version, maxUnavailable, nodes) => {
      const work = { count: 4, upgradeSettings: { maxSurge: '50%', maxUnavailable } };
      const { sim, run } = world({ system, work }, { cluster: { version } });
      const refusalsAt = async (spare) => {
        sim.capacity.compute.setQuota(FAMILY, 4 * (6 + spare));
        return errorCodes(
          await run('validate', { system, work: { ...work, osSKU: 'AzureLinux' } }),
        );
      };
      expect([await refusalsAt(nodes), await refusalsAt(0)]).toEqual([
        [],
        nodes ? ['quota-exceeded'] : [],
      ]);
    },
  );

  test.each(['fail', 'replace'])(
    'leaving AvailabilitySet is a migration, under %s',
    async (onImmutableChange) => {
      const { run } = world({ system: { ...system, type: 'AvailabilitySet' } });
      const { errors, sent } = await run(
        DEPLOY,
        { system: { mode: 'System', type: 'VirtualMachines' } },
        { onImmutableChange },
      );
      expect([errors, sent]).toMatchObject([
        [{ code: 'needs-migration', message: expect.stringContaining('--migrate-vmas-to-vms') }],
        [],
      ]);
    },
  );

  test.each([
    [{ gpuProfile: { driver: 'None' } }, 'AKS may not be able to change gpuProfile.driver'],
    [{ maxPods: 40 }, 'AKS cannot change maxPods'],
  ])('only what is known is stated as a fact: %j', async (work, text) => {
    const { errors } = await world({ system, work: {} }).run('validate', { system, work });
    expect(errors[0].message).toContain(text);
  });
});

describe('ignore-findings', () => {
  test('an error names it, and it leaves the last word to AKS', async () => {
    const { run } = world();
    const pools = { system, work: { nodeLabels: { 'kubernetes.io/team': 'a' } } };
    const refused = await run(DEPLOY, pools);
    expect([refused.errors[0].message, refused.sent]).toEqual([
      expect.stringContaining('add label-reserved to ignore-findings'),
      [],
    ]);
    const lifted = await run(DEPLOY, pools, { ignoreFindings: ['Label-Reserved'] });
    expect([lifted.findings[0], errorCodes(lifted)]).toMatchObject([
      { code: 'label-reserved', severity: 'warning' },
      ['request-failed'],
    ]);
  });

  test('a wrong forecast of pre-flight no longer stops the run', async () => {
    const { sim, run } = world();
    sim.capacity.compute.setQuota(FAMILY, 8);
    const pools = { system: { ...system, osSKU: 'AzureLinux' } };
    expect(errorCodes(await run(DEPLOY, pools))).toEqual(['quota-exceeded']);
    const { status, sent } = await run(DEPLOY, pools, { ignoreFindings: ['quota-exceeded'] });
    expect([status, sent]).toEqual(['done', ['PUT system']]);
  });

  test.each([
    'plan-stale',
    'prune-refused',
    'last-essential-pool',
    'pods-stranded',
    'needs-new-pool',
    'quota-exceded',
  ])('%s is an input error, and is never lifted', async (code) => {
    await expect(
      parseSettings({ 'ignore-findings': `quota-exceeded, ${code}` }, 'terminal'),
    ).rejects.toThrow(`--ignore-findings lists "${code}"`);
    const findings = [{ code, severity: 'error', message: 'No.' }];
    expect(overruled(findings, [code])).toEqual(findings);
  });

  test('every forecast is accepted', async () => {
    const { ignoreFindings } = await parseSettings(
      { 'ignore-findings': FORECASTS.join() },
      'terminal',
    );
    expect(ignoreFindings).toEqual(FORECASTS);
  });
});

describe('differences', () => {
  test('the names of tags ignore case, and their values and labels do not', async () => {
    const { run, cluster } = world({
      system,
      work: { tags: { costcentre: 'a' }, nodeLabels: { team: 'a' } },
    });
    const deploy = async (work) => {
      const { errors, sent } = await run(DEPLOY, { system, work });
      return [...errors, ...sent];
    };
    expect(await deploy({ tags: { CostCentre: 'a' } })).toEqual([]);
    expect(await deploy({ tags: { CostCentre: 'A' } })).toEqual(['PUT work']);
    expect(cluster.pool('work').tags).toEqual({ costcentre: 'A' });
    expect(await deploy({ nodeLabels: { Team: 'a' } })).toEqual(['PUT work']);
  });

  test.each([
    ['Automatic', []],
    ['Base', ['PUT system']],
  ])(
    "on a %s cluster, a System pool's undeclared CriticalAddonsOnly takes %j",
    async (name, expected) => {
      const tainted = { ...system, nodeTaints: ['CriticalAddonsOnly=true:NoSchedule'] };
      const { run } = world({ system: tainted }, { cluster: { sku: { name, tier: 'Standard' } } });
      const { errors, sent } = await run(DEPLOY, { system: { ...system, nodeTaints: [] } });
      expect([errors, sent]).toEqual([[], expected]);
    },
  );

  test('an update does not send back a version that lags behind the nodes', async () => {
    const work = { orchestratorVersion: '1.33.1', currentOrchestratorVersion: '1.33.3' };
    const { run, cluster } = world({ system, work }, { cluster: { version: '1.33.5' } });
    expect((await run(DEPLOY, { system, work: { count: 2 } })).errors).toEqual([]);
    expect(cluster.pool('work')).toMatchObject({ count: 2, currentOrchestratorVersion: '1.33.3' });
  });

  test('a blank live taint is none, and is not sent back', async () => {
    const { run } = world({ system, work: { nodeTaints: [''] } });
    expect((await run(DEPLOY, { system, work: { nodeTaints: [] } })).sent).toEqual([]);
    expect((await run(DEPLOY, { system, work: { count: 2 } })).errors).toEqual([]);
  });

  test('a pool that is still Mariner gets a warning, and no roll', async () => {
    const { run } = world({ system, work: { osSKU: 'Mariner' } });
    const { findings, sent } = await run(DEPLOY, { system, work: { osSKU: 'AzureLinux' } });
    expect(sent).toEqual([]);
    expect(findings).toContainEqual(
      expect.objectContaining({ code: 'os-sku-renamed', severity: 'warning' }),
    );
  });
});

test("Arc's ETag header guards each update, delete and change of the profile", async () => {
  const { run } = arcWorld({ main: { count: 2 }, old: { count: 1 } });
  const declared = deploying(arcCluster({ main: { count: 3 } }));
  const synced = await run('sync', declared, { prune: true, drain: 'aks' });
  const profiled = await run('set-autoscaler', declared, { profile: { expander: 'priority' } });
  expect(synced.sent).toEqual(['PUT main', 'PUT old', 'DELETE old']);
  const writes = [...synced.writes, ...profiled.writes];
  expect(
    writes.map(({ method, status, headers }) => [method, status, headers['if-match']?.length]),
  ).toEqual([
    ['PUT', 200, 38],
    ['PUT', 200, 38],
    ['DELETE', 202, 38],
    ['PUT', 200, 38],
  ]);
});

describe('a missing right on a linked resource is named', () => {
  test('for a pool', async () => {
    const action = 'Microsoft.Network/publicIPPrefixes/join/action';
    const id = `${GROUP}/providers/Microsoft.Network/publicIPPrefixes/nodes`;
    const { sim, run } = world();
    sim.access.withheld.add(action);
    const { errors } = await run(DEPLOY, {
      system,
      work: { enableNodePublicIP: true, nodePublicIPPrefixID: id },
    });
    expect(errors).toMatchObject([
      {
        code: 'permission-denied',
        message: expect.stringContaining(`identity ${action} on ${id}`),
      },
    ]);
  });

  test('for the cluster', async () => {
    const action = 'Microsoft.ManagedIdentity/userAssignedIdentities/assign/action';
    const id = `${GROUP}/providers/Microsoft.ManagedIdentity/userAssignedIdentities/aks`;
    const identity = { type: 'UserAssigned', userAssignedIdentities: { [id]: {} } };
    const pools = { system: { ...system, enableAutoScaling: true, minCount: 2, maxCount: 3 } };
    const { sim, run } = world(pools, { cluster: { identity } });
    sim.access.withheld.add(action);
    const { errors } = await run('set-autoscaler', pools, { profile: { expander: 'priority' } });
    expect(errors[0].message).toContain(`identity ${action} on ${id}`);
  });
});
