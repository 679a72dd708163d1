import { basename } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { scratchFile, SUBSCRIPTION, SYSTEM } from '../support/world.js';
import { arm, azure, cluster, GROUP, linked, module } from './arm.js';
import { POOL, pool, poolId, storage, WORK } from './arm.js';
import { expectNoPoolThroughArm, expectRefusal } from './expectations.js';

const BASIC = arm([cluster({ system: SYSTEM }), storage('logs')]);

describe('shapes', () => {
  const profiles = [
    { name: 'system', ...SYSTEM },
    { name: 'work', ...WORK },
  ];
  const variables = { profiles };
  const loop = {
    name: 'agentPoolProfiles',
    count: "[length(variables('profiles'))]",
    input: "[variables('profiles')[copyIndex('agentPoolProfiles')]]",
  };
  const shapes = {
    'a list': { kubernetesVersion: '1.33', agentPoolProfiles: profiles },
    'another letter case': { KubernetesVersion: '1.33', AgentPoolProfiles: profiles },
    'a property loop': { kubernetesVersion: '1.33', copy: [loop] },
    'one expression':
      "[createObject('kubernetesVersion', '1.33', 'agentPoolProfiles', variables('profiles'))]",
  };

  test.each(Object.entries(shapes))('properties as %s, two modules deep', async (_, properties) => {
    const { deploy, sim, cluster: live } = azure(undefined, { cluster: { version: '1.34' } });
    const inner = arm([cluster({}, {}, { properties }), pool('extra')], { variables });
    const result = await deploy(arm([module('outer', arm([module('inner', inner)]))]));
    expectNoPoolThroughArm(result, sim);
    expect(result.byArm).toEqual(['aks-demo']);
    expect(live.poolNames().sort()).toEqual(['extra', 'system', 'work']);
    expect(live.currentVersion).toMatch(/^1\.34/);
  });

  const named = { parameters: { name: { type: 'string' } }, variables };
  const names = "createArray('aks-demo', 'aks-new')[copyIndex()]";
  const copy = { name: 'clusters', count: 2 };
  const both = (name, properties, rest = {}) => [
    cluster({}, {}, { name: `[${name}]`, properties, ...rest }),
    pool('extra', WORK, { name: `[concat(${name}, '/extra')]`, dependsOn: [`[${name}]`], ...rest }),
  ];
  const sharings = {
    'a loop': (properties) => arm(both(names, properties, { copy }), { variables }),
    'a module': (properties) =>
      arm([
        module(
          "[concat('m', copyIndex())]",
          arm(both("parameters('name')", properties), named),
          { name: `[${names}]` },
          { copy },
        ),
      ]),
  };
  const mixtures = Object.keys(sharings).flatMap((sharing) =>
    ['a list', 'a property loop', 'one expression'].map((shape) => [sharing, shape]),
  );

  test.each(mixtures)('%s shared by a live and a new cluster, with %s', async (sharing, shape) => {
    const { deploy, sim } = azure(undefined, { cluster: { version: '1.34' } });
    const result = await deploy(sharings[sharing](shapes[shape]));
    expect(result.errors).toEqual([]);
    const sent = sim.deployments.writes.map(({ body: { properties } }) => [
      properties.kubernetesVersion,
      properties.agentPoolProfiles?.length,
    ]);
    expect(sent).toEqual([
      ['1.34.7', undefined],
      ['1.33', 2],
    ]);
    for (const one of sim.clusters())
      expect(one.poolNames().sort()).toEqual(['extra', 'system', 'work']);
  });

  test('relative links are sent with their parent, and template specs only when they hold pools', async () => {
    const { deploy, sim, cluster: live } = azure();
    const spec = (name, mainTemplate) => {
      const id = `${GROUP}/providers/Microsoft.Resources/templateSpecs/${name}/versions/1`;
      sim.resources.put(id, { properties: { mainTemplate } });
      return linked(name, { id });
    };
    const link = (name, template) =>
      linked(name, { relativePath: basename(scratchFile('linked.json', template)) });
    const template = arm([
      link('first', arm([link('second', arm([cluster({ system: SYSTEM, work: WORK })]))])),
      link('plain', arm([storage('logs')])),
      spec('pools', arm([pool('extra', WORK, { dependsOn: [] })])),
      spec('other', arm([storage('data')])),
    ]);
    const result = await deploy(template);
    expectNoPoolThroughArm(result, sim);
    expect(result.byArm.sort()).toEqual(['aks-demo', 'data', 'logs']);
    expect(result.submitted[0].resources[3]).toEqual(template.resources[3]);
    expect(live.poolNames().sort()).toEqual(['extra', 'system', 'work']);
  });

  test('a module may be named after the time of the deployment', async () => {
    const { deploy, sim } = azure();
    const parameters = {
      stamp: { type: 'string', defaultValue: '[concat(utcNow(), take(newGuid(), 4))]' },
    };
    const inner = arm([cluster({ system: SYSTEM, work: WORK })]);
    const result = await deploy(arm([module("[parameters('stamp')]", inner)], { parameters }));
    expectNoPoolThroughArm(result, sim);
    expect([result.byArm, result.outputs.created]).toEqual([['aks-demo'], ['work']]);
  });

  test("cluster-name keeps ARM off the other clusters' pools too", async () => {
    const { deploy, sim } = azure();
    const template = arm([
      cluster({ system: SYSTEM }),
      cluster({ system: { ...SYSTEM, count: 5 } }, {}, { name: 'aks-other' }),
    ]);
    expectRefusal(
      await deploy(template, { clusterName: 'aks-demo' }),
      'rewrite-unsafe',
      /aks-other.*does not exist/,
    );
    const other = sim.addCluster({ name: 'aks-other', pools: { system: SYSTEM } });
    const result = await deploy(template, { clusterName: 'aks-demo' });
    expectNoPoolThroughArm(result, sim);
    expect(result.codes).toEqual(['cluster-kept-out', 'settings-left-out']);
    expect(other.pool('system').count).toBe(2);
  });

  test.each([
    ['a link by URI', linked('far', { uri: 'https://example.invalid/a.json' }), /linked by a URI/],
    [
      'a missing linked file',
      linked('near', { relativePath: 'absent.json' }),
      /must be sent with its parent/,
    ],
    [
      'Complete mode',
      { ...module('all', arm([])), properties: { mode: 'Complete', template: arm([]) } },
      /Incremental/,
    ],
    ['a computed template', module('made', "[variables('made')]"), /given by an expression/],
    [
      'a lock on a pool to come',
      {
        type: 'Microsoft.Authorization/locks',
        apiVersion: '2020-05-01',
        name: 'lock',
        scope: `[${poolId('work')}]`,
      },
      /extends pool work/,
    ],
  ])('%s is refused by place', async (_, resource, message) => {
    const made = arm([pool('made', WORK, { dependsOn: [] })]);
    const result = await azure().deploy(
      arm([cluster({ system: SYSTEM }), pool('work'), resource], { variables: { made } }),
    );
    expectRefusal(result, 'rewrite-unsafe', message);
    expect(result.errors[0].line).toBeGreaterThan(30);
  });

  test('another kind of cluster is refused, picked or not', async () => {
    const arc = {
      type: 'Microsoft.HybridContainerService/provisionedClusterInstances',
      apiVersion: '2024-01-01',
      name: 'default',
      scope: 'Microsoft.Kubernetes/connectedClusters/site',
      properties: { agentPoolProfiles: [{ name: 'edge', count: 1 }] },
    };
    for (const clusterName of [undefined, 'aks-demo']) {
      const result = await azure().deploy(arm([cluster({ system: SYSTEM }), arc]), { clusterName });
      expectRefusal(result, 'deployment-unsupported', /cannot keep a deployment from changing/);
    }
  });

  test('another scope or format is refused', async () => {
    const tenant = {
      $schema:
        'https://schema.management.azure.com/schemas/2019-08-01/tenantDeploymentTemplate.json#',
    };
    const inGroup = { subscriptionId: SUBSCRIPTION, resourceGroup: 'rg-demo' };
    const { deploy } = azure();
    expectRefusal(
      await deploy(arm([module('aks', BASIC, {}, inGroup)], tenant)),
      'deployment-unsupported',
      /tenant/,
    );
    const plan = scratchFile('plan.json', {
      format_version: '1.2',
      terraform_version: '1.11.5',
      planned_values: { root_module: {} },
      resource_changes: [],
      configuration: {},
    });
    const sources = [{ templateFile: scratchFile('main.json', BASIC) }, { templateFile: plan }];
    expectRefusal(await deploy(null, { sources }), 'deployment-unsupported', /not an ARM or Bicep/);
  });
});

describe('what points at a pool', () => {
  const seed = { system: SYSTEM, work: WORK };
  const output = (expression) => ({
    outputs: { size: { type: 'string', value: `[${expression}]` } },
  });

  test('what waited for a pool still waits for the cluster', async () => {
    const { deploy } = azure(seed);
    const second = pool('x', WORK, {
      name: "[concat('aks-demo/x', copyIndex())]",
      copy: { name: 'more', count: 2 },
      dependsOn: [`[${poolId('work')}]`, "[concat('disk', copyIndex(1))]"],
    });
    const slow = module('slow', arm([cluster({ system: SYSTEM })]));
    const resources = [
      storage('last', { dependsOn: ['more'] }),
      second,
      pool('work', WORK, { dependsOn: ['slow'] }),
      slow,
      storage('disk1'),
      storage('disk2'),
    ];
    const result = await deploy(arm(resources));
    expect(result.errors).toEqual([]);
    expect(result.byArm.at(-1)).toBe('last');
    expect(result.submitted[0].resources[0].dependsOn).toEqual([
      'more',
      "[concat('disk', add(0, 1))]",
      "[concat('disk', add(1, 1))]",
      'slow',
    ]);
  });

  test.each([
    [
      `reference(${poolId('work')}, '2024-02-01').vmSize`,
      `reference(${poolId('work')}, '2024-02-01').vmSize`,
    ],
    [`reference(${poolId('work')}).vmSize`, `reference(${poolId('work')}, '2025-05-01').vmSize`],
    ["reference('work').vmSize", `reference(${poolId('work')}, '2025-05-01').vmSize`],
    [
      "reference('aks-demo/work').vmSize",
      `reference(resourceId('${POOL}', split('aks-demo/work', '/')[0], split('aks-demo/work', '/')[1]), '2025-05-01').vmSize`,
    ],
  ])('%s reads the live pool', async (written, sent) => {
    const result = await azure(seed).deploy(
      arm([cluster({ system: SYSTEM }), pool('work')], output(written)),
    );
    expect(result.submitted[0].outputs.size.value).toBe(`[${sent}]`);
    expect(result.outputs.deploymentOutputs).toEqual({ size: WORK.vmSize });
  });

  const symbolic = (expression) =>
    arm(
      { aks: cluster({ system: SYSTEM }), work: pool('work', WORK, { dependsOn: ['aks'] }) },
      { languageVersion: '2.0', ...output(expression) },
    );

  test('a pool that is read by symbolic name becomes an existing resource', async () => {
    const result = await azure(seed).deploy(symbolic("reference('work').vmSize"));
    expect(result.submitted[0].resources.work).toEqual({
      ...pool('work'),
      properties: undefined,
      dependsOn: ['aks'],
      existing: true,
    });
    expect(result.outputs.deploymentOutputs).toEqual({ size: WORK.vmSize });
  });

  test('reading a pool that does not exist yet, or a whole loop, is refused', async () => {
    const early = await azure().deploy(symbolic("reference('work').vmSize"));
    expectRefusal(early, 'rewrite-unsafe', /reads pool work, which is created only after/);
    const all = await azure(seed).deploy(symbolic("references('work')[0].vmSize"));
    expectRefusal(all, 'rewrite-unsafe', /references\(\)/);
  });
});
