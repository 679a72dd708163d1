// What users have reported about AKS pools, run through the built actions as a runner runs them.
import { describe, expect, test } from '@jest/globals';
import { Simulator } from '../../simulator/index.js';
import { openBench } from '../support/bundle.js';
import { childPool, SUBSCRIPTION, SYSTEM, template } from '../support/world.js';

const WORK = { vmSize: 'Standard_D4s_v5', count: 3 };
const AUTO = { vmSize: 'Standard_D4s_v5', enableAutoScaling: true, minCount: 2, maxCount: 6 };
const NETWORK = `/subscriptions/${SUBSCRIPTION}/resourceGroups/rg-demo/providers/Microsoft.Network/virtualNetworks/net`;
const SUBNET = `${NETWORK}/subnets/nodes`;
const DEPLOY = 'deploy-incremental';
const PRUNE = 'prune-orphan-pools';

/** Declares a test with a cluster of its own. They run side by side, since each mostly waits. */
function report(name, pools, body, { cluster: seed = {}, ...options } = {}) {
  test.concurrent(name, async () => {
    const sim = new Simulator({ durations: 0, ...options });
    const cluster = sim.addCluster({ pools: { system: SYSTEM, ...pools }, ...seed });
    const bench = await openBench(sim);
    async function action(task, declared, inputs = {}) {
      const file = bench.write(
        'main.json',
        typeof declared === 'string' || declared.resources
          ? declared
          : template({ system: SYSTEM, ...declared }),
      );
      sim.clearLog();
      const target = {
        'template-file': file,
        'subscription-id': SUBSCRIPTION,
        'resource-group-name': 'rg-demo',
      };
      const run = await bench.run(
        'github',
        task,
        { ...target, ...inputs },
        { env: { PATH: bench.folder } },
      );
      const sent = sim.writes.map(({ method, path }) => `${method} ${path.split('/').at(-1)}`);
      return {
        ...run,
        sent,
        pool: (pool) => run.plan.clusters[0].pools.find((entry) => entry.name === pool),
      };
    }
    try {
      await body({ sim, cluster, action });
    } finally {
      await bench.close();
    }
  });
}

describe('adding, removing and replacing', () => {
  report(
    'a pool removed from the template is deleted, once that is asked for',
    { old: WORK },
    async ({ action, cluster }) => {
      expect(await action(PRUNE, {})).toMatchObject({
        ok: true,
        sent: [],
        outputs: { orphans: '["old"]', 'has-changes': 'true' },
      });
      expect(await action(PRUNE, {}, { confirm: 'true' })).toMatchObject({
        ok: true,
        outputs: { deleted: '["old"]' },
      });
      expect(cluster.poolNames()).toEqual(['system']);
    },
  );

  report(
    "pools in the cluster's own template are added and changed through the pool API",
    { work: WORK },
    async ({ action, cluster }) => {
      const run = await action('sync', { work: { ...WORK, count: 4 }, mon: WORK });
      expect(run).toMatchObject({ ok: true, outputs: { created: '["mon"]', updated: '["work"]' } });
      expect([run.sent.sort(), cluster.readyNodes('work')]).toEqual([['PUT mon', 'PUT work'], 4]);
    },
  );

  report(
    'the plan says which changes a pool takes, and a fixed one stops the deployment',
    { work: WORK },
    async ({ action }) => {
      const declared = {
        work: { count: 4, osSKU: 'AzureLinux', vmSize: 'Standard_D8s_v5', maxPods: 50 },
      };
      const impacts = (await action('validate', declared))
        .pool('work')
        .changes.map(({ property, impact }) => `${property} ${impact}`);
      expect(impacts).toEqual([
        'count in-place',
        'osSKU rolls-nodes',
        'vmSize new-pool',
        'maxPods new-pool',
      ]);
      const run = await action(DEPLOY, declared);
      expect([run.ok, run.sent, run.stdout]).toEqual([
        false,
        [],
        expect.stringMatching(/::error .*file=main\.json,line=\d+::.*vmSize.*maxPods/),
      ]);
    },
  );

  report(
    'a blocked drain stops the prune, and nothing further is deleted',
    { batch: WORK, old: WORK },
    async ({ action, cluster }) => {
      cluster.blockDrain('batch', true);
      const run = await action(PRUNE, {}, { confirm: 'true' });
      expect([run.ok, run.sent, run.log]).toEqual([
        false,
        ['PUT batch', 'DELETE batch'],
        expect.stringContaining('PodDrainFailure'),
      ]);
    },
  );

  const leftover = { systemtmp: { ...SYSTEM, tags: { 'aks-pools-replaces': 'system' } } };
  report('an interrupted rotation is recognised and finished', leftover, async ({ action }) => {
    expect(await action(DEPLOY, {})).toMatchObject({
      ok: true,
      sent: ['PUT systemtmp', 'DELETE systemtmp'],
    });
  });

  const busy = { workernodes: { ...AUTO, maxCount: 10, count: 7 } };
  report(
    'a replacement fits its temporary name, freezes the outgoing pool and ends on the declared bounds',
    busy,
    async ({ action, sim, cluster }) => {
      const atDelete = [];
      sim.onRequest(({ method, path }) => {
        if (method === 'DELETE')
          atDelete.push([
            cluster.pool(path.split('/').at(-1)).enableAutoScaling,
            cluster
              .poolNames()
              .slice(1)
              .map((name) => cluster.readyNodes(name)),
          ]);
      });
      const run = await action(
        DEPLOY,
        { workernodes: { ...AUTO, maxCount: 10, count: 2, maxPods: 50 } },
        { 'on-immutable-change': 'Replace' },
      );
      expect([run.outputs.replaced, run.sent[0]]).toEqual(['["workernodes"]', 'PUT workernodtmp']);
      expect(atDelete).toEqual([
        [false, [7, 7]],
        [false, [7, 7]],
      ]);
      expect(cluster.pool('workernodes')).toMatchObject({ ...AUTO, maxCount: 10, maxPods: 50 });
    },
  );
});

describe('reading and comparing', () => {
  const subnets = [{ name: 'nodes', properties: { addressPrefix: '10.1.0.0/22' } }];
  const referenced = template(
    {
      system: {
        ...SYSTEM,
        vnetSubnetID:
          "[reference(resourceId('Microsoft.Network/virtualNetworks', 'net'), '2023-09-01').subnets[0].id]",
      },
    },
    {
      resources: [
        {
          type: 'Microsoft.Network/virtualNetworks',
          apiVersion: '2023-09-01',
          name: 'net',
          properties: { subnets },
        },
      ],
    },
  );
  report(
    'a subnet taken from reference() is no change, resolved or not',
    { system: { ...SYSTEM, vnetSubnetID: SUBNET } },
    async ({ action, sim }) => {
      expect(await action(DEPLOY, referenced, { 'on-immutable-change': 'replace' })).toMatchObject({
        ok: true,
        sent: [],
        log: expect.stringContaining('vnetSubnetID is unknown'),
      });
      sim.resources.put(NETWORK, { location: 'eastus', properties: { subnets } });
      const run = await action('validate', referenced);
      expect(run.pool('system')).toMatchObject({
        action: 'none',
        unknown: [],
        declared: { vnetSubnetID: SUBNET },
      });
      expect(run.log).toContain(
        "resourceId('Microsoft.Network/virtualNetworks/subnets', 'net', 'nodes')",
      );
    },
  );

  report('a parameter that a module drops is not planned', {}, async ({ action }) => {
    const inner = template({ system: SYSTEM }, { parameters: { osSku: { type: 'string' } } });
    const properties = {
      mode: 'Incremental',
      expressionEvaluationOptions: { scope: 'inner' },
      parameters: { osSku: { value: 'AzureLinux' } },
      template: inner,
    };
    const run = await action('validate', {
      ...inner,
      parameters: {},
      resources: [
        {
          type: 'Microsoft.Resources/deployments',
          apiVersion: '2022-09-01',
          name: 'aks',
          properties,
        },
      ],
    });
    expect([run.pool('system').action, run.pool('system').declared]).toEqual(['none', SYSTEM]);
  });

  report(
    'inline and child pools that match what is live send no write',
    { work: WORK },
    async ({ action }) => {
      const run = await action(
        'sync',
        template({ system: SYSTEM }, { resources: [childPool('work', WORK)] }),
        { prune: 'true' },
      );
      expect(run).toMatchObject({ ok: true, sent: [], outputs: { 'has-changes': 'false' } });
    },
  );

  report(
    'a Spot pool is sent with its type and no surge, and a declared surge is flagged',
    {},
    async ({ action, sim }) => {
      const spot = { ...WORK, scaleSetPriority: 'Spot' };
      expect((await action(DEPLOY, { spot })).ok).toBe(true);
      expect(sim.writes[0].body.properties).toEqual({
        ...spot,
        mode: 'User',
        type: 'VirtualMachineScaleSets',
      });
      const surge = await action('validate', {
        spot: { ...spot, upgradeSettings: { maxSurge: '33%' } },
      });
      const errors = surge.plan.findings.filter(({ severity }) => severity === 'error');
      expect([surge.ok, errors.map(({ code }) => code)]).toEqual([false, ['spot-pool-rule']]);
    },
    { behaviour: { defaultPoolType: 'VirtualMachines' } },
  );
});

describe('the autoscaler', () => {
  for (const countWhenAutoscalerTurnsOff of ['honoured', 'ignored']) {
    report(
      `turning it off reaches the declared count when that is ${countWhenAutoscalerTurnsOff}`,
      { work: { ...AUTO, count: 3 } },
      async ({ action, cluster }) => {
        expect(
          (await action('set-autoscaler', { work: { enableAutoScaling: false, count: 5 } })).ok,
        ).toBe(true);
        expect([cluster.pool('work').enableAutoScaling, cluster.readyNodes('work')]).toEqual([
          false,
          5,
        ]);
      },
      { behaviour: { countWhenAutoscalerTurnsOff } },
    );
  }

  report(
    'a stale count is no drift, an update sends the live one, and a create the minimum',
    { work: { ...AUTO, count: 4 } },
    async ({ action, sim }) => {
      const run = await action(DEPLOY, {
        work: { ...AUTO, count: 2, nodeLabels: { a: 'b' } },
        fresh: AUTO,
      });
      expect(run.log).not.toContain('count: 4');
      expect(
        Object.fromEntries(
          sim.writes.map(({ path, body }) => [path.split('/').at(-1), body.properties.count]),
        ),
      ).toEqual({ work: 4, fresh: 2 });
    },
  );
});

describe('versions and timing', () => {
  const old = { orchestratorVersion: '1.32' };
  const ahead = template(
    { system: { orchestratorVersion: '1.33' } },
    { resources: [childPool('work', { orchestratorVersion: '1.33' })] },
  );
  report(
    'each pool is upgraded through its own API, once the control plane is there',
    { system: { ...SYSTEM, ...old }, work: old },
    async ({ action, cluster }) => {
      expect(await action(DEPLOY, ahead)).toMatchObject({
        ok: false,
        sent: [],
        log: expect.stringContaining('set upgrade: control-plane'),
      });
      cluster.change({ kubernetesVersion: '1.33', currentKubernetesVersion: '1.33.2' });
      expect(await action(DEPLOY, ahead)).toMatchObject({
        ok: true,
        sent: ['PUT system', 'PUT work'],
      });
    },
    { cluster: { version: '1.32' } },
  );

  const inSubnet = { ...WORK, vnetSubnetID: SUBNET };
  report(
    'creates that race on the network are retried one at a time',
    { system: { ...SYSTEM, vnetSubnetID: SUBNET } },
    async ({ action, sim }) => {
      const run = await action(DEPLOY, { a: inSubnet, b: inSubnet, c: inSubnet });
      expect([run.outputs.created, run.log]).toEqual([
        '["a","b","c"]',
        expect.stringContaining('SetVNetOwnershipFailed'),
      ]);
      expect(
        sim
          .cluster()
          .poolNames()
          .map((name) => sim.cluster().readyNodes(name)),
      ).toEqual([2, 3, 3, 3]);
    },
    { behaviour: { parallelCreates: 'clash-in-any-subnet' }, durations: 900 },
  );
});

describe('a mistake gives one error with its remedy, and no write', () => {
  const work = { work: WORK };
  const needy = template(
    { work: { count: "[parameters('nodes')]" } },
    { parameters: { nodes: { type: 'int' } } },
  );
  const mistakes = [
    ['a missing file', work, { 'template-file': 'mian.json' }, /mian\.json.*Check the path/],
    ['malformed JSON', '{\n  "resources": [\n}', {}, /line=3/],
    ['a missing parameter', needy, {}, /nodes/],
    ['a wrong input', work, { 'max-parallel': 'many' }, /max-parallel/],
    [
      'an absent cluster',
      work,
      { 'resource-group-name': 'rg-other' },
      /no cluster aks-demo in resource group rg-other/,
    ],
    [
      'a stopped cluster',
      work,
      {},
      /stopped.*az aks start/,
      ({ cluster }) => cluster.change({ powerState: { code: 'Stopped' } }),
    ],
    [
      'a refused permission',
      work,
      {},
      /AuthorizationFailed.*role/,
      ({ sim }) => sim.access.deny({}),
    ],
  ];
  for (const [name, declared, inputs, message, prepare] of mistakes) {
    report(name, {}, async (scene) => {
      prepare?.(scene);
      const { exitCode, stdout, stderr, sent } = await scene.action(DEPLOY, declared, inputs);
      expect([exitCode, stdout.match(/^::error.*/gm), sent]).toEqual([
        1,
        [expect.stringMatching(message)],
        [],
      ]);
      expect(stdout + stderr).not.toMatch(/^\s+at /m);
    });
  }
});
