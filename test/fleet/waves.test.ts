import { describe, expect, test } from '@jest/globals';
import { clusterOf, clusters, declaring, pool } from '../support/clusters.js';
import { runWeb } from '../support/pods.js';
import { scratchFile, SUBSCRIPTION, SYSTEM, template, world } from '../support/world.js';

const DEPLOY = 'deploy-incremental';
const NAMES = ['prod', 'dev-a', 'stage', 'dev-b'];
const waves = 'DEV-*\r\n\r\nstage # then the rest\r\n';
const adding = declaring(NAMES, () => ({ work: pool(1) }));
const CRASHING = { crashOn: '*' };
const written = ({ writes }) => writes.map(clusterOf);

/** The clusters, each with Deployment `web`. `deploy` replaces it in one cluster. */
function serving(names = NAMES) {
  const made = clusters(names);
  const deploy = (name, options = {}) => {
    const cluster = made.sim.cluster(name);
    cluster.kubernetes.retire('web');
    runWeb({ cluster }, 'system', options);
  };
  for (const name of names) runWeb({ cluster: made.sim.cluster(name) }, 'system');
  return { ...made, deploy };
}

describe('waves', () => {
  test('go in order, each after the soak of the one before, and the last is not soaked', async () => {
    const { run, clock } = serving();
    const result = await run(DEPLOY, adding, { waves, soakMinutes: 10 });
    expect(result.findings).toEqual([]);
    expect(written(result)).toEqual(['dev-a', 'dev-b', 'stage', 'prod']);
    const [a, b, stage, prod] = result.writes.map(({ time }) => time);
    expect(b).toBe(a);
    expect(stage - b).toBeGreaterThanOrEqual(620_000);
    expect(prod - stage).toBeGreaterThanOrEqual(620_000);
    expect(clock.now() - prod).toBeLessThan(60_000);
    expect(result.outputs.clusters.map(({ wave }) => wave)).toEqual([3, 1, 2, 1]);
  });

  test('a failure stops the later ones, and a rerun carries on', async () => {
    const { sim, run } = clusters(NAMES);
    const mend = sim.onPoolWrite(({ cluster }) =>
      cluster.name === 'dev-b' ? { code: 'Broken', message: 'No.' } : undefined,
    );
    const failed = await run(DEPLOY, adding, { waves, drain: 'aks' });
    expect(new Set(written(failed))).toEqual(new Set(['dev-a', 'dev-b']));
    expect(failed.errors.map(({ message }) => message)).toEqual([
      expect.stringMatching(/^dev-b: /),
      'Wave 1 did not succeed, so no later wave was started. Left as they were: stage, prod.',
    ]);
    expect(failed.outcomes.map(({ result }) => result)).toEqual([
      'done',
      'failed',
      'not-started',
      'not-started',
    ]);
    mend();
    expect(written(await run(DEPLOY, adding, { waves, drain: 'aks' }))).toEqual([
      'dev-b',
      'stage',
      'prod',
    ]);
  });

  test('a change that breaks a workload stops this run and the next, until it is repaired', async () => {
    const { sim, run, deploy } = serving();
    const stop = sim.onPoolWrite(
      ({ cluster }) => void (cluster.name === 'dev-b' && deploy('dev-b', CRASHING)),
    );
    for (const changed of [['dev-a', 'dev-b'], []]) {
      const result = await run(DEPLOY, adding, { waves });
      expect([result.codes, written(result)]).toEqual([
        ['workloads-not-ready', 'wave-stopped'],
        changed,
      ]);
    }
    stop();
    deploy('dev-b');
    expect(written(await run(DEPLOY, adding, { waves }))).toEqual(['stage', 'prod']);
  });

  test.each([
    ['standard', ['dev-a', 'dev-b', 'stage', 'prod']],
    ['strict', ['dev-a', 'dev-b']],
  ])(
    'with a workload that was down before the change, %s reaches %j',
    async (workloadChecks, reached) => {
      const { run, deploy } = serving();
      deploy('dev-b', CRASHING);
      expect(written(await run(DEPLOY, adding, { waves, workloadChecks }))).toEqual(reached);
    },
  );

  test('an error in the last wave stops the first', async () => {
    const declared = declaring(NAMES, (name) => ({ work: pool(name === 'prod' ? -1 : 1) }));
    const result = await clusters(NAMES).run(DEPLOY, declared, { waves });
    expect([result.status, result.sent]).toEqual(['failed', []]);
  });

  test.each([
    ['dev-*\nstaging', /"staging" of wave 2 matches no cluster/],
    ['dev-*\ndev-a', /"dev-a" of wave 2 matches only dev-a, which an earlier line/],
  ])('%j is refused before any request', async (text, message) => {
    const result = await clusters(NAMES).run(DEPLOY, adding, { waves: text });
    expect(result.errors).toMatchObject([
      { code: 'waves-invalid', message: expect.stringMatching(message) },
    ]);
    expect(result.requests).toEqual([]);
  });

  const wavesOf = async (text) => {
    const { outputs, codes } = await serving().run('validate', adding, { waves: text });
    return [outputs.clusters.map(({ wave }) => wave), codes];
  };

  test.each([
    ['dev-*, stage, prod', [], ['waves-invalid']],
    ['dev-* stage prod\n', [], ['waves-invalid']],
    ['dev-*, stage', [2, 1, 1, 1], ['waves-one-line']],
    ['dev-*, stage\n', [2, 1, 1, 1], []],
    ['dev-a, dev-b\nstage, prod', [2, 1, 2, 1], []],
    ['[dev-*, stage, prod]', [3, 1, 2, 1], []],
    ['[[dev-*, stage]]', [2, 1, 1, 1], []],
    ['- dev-b\n- [dev-a, stage]', [3, 2, 2, 1], []],
    ['[{ dev: 1 }]', [], ['waves-invalid']],
  ])('%j gives %j', async (text, numbers, codes) => {
    expect(await wavesOf(text)).toEqual([numbers, codes]);
  });

  test.each([false, true])('tell clusters of one name apart, offline: %s', async (offline) => {
    const { sim, run } = world(null);
    const groups = ['rg-prod', 'rg-dev'];
    const templateFile = scratchFile('main.json', template({ system: SYSTEM }));
    for (const resourceGroup of groups)
      sim.addCluster({ resourceGroup, pools: { system: SYSTEM } });
    const sources = groups.map((resourceGroupName) => ({ templateFile, resourceGroupName }));
    for (const text of ['RG-DEV/aks-demo', 'rg-dev/*\n*', `${SUBSCRIPTION}/rg-dev/aks-demo`]) {
      const { errors, outputs } = await run('validate', null, { sources, waves: text, offline });
      const found = outputs.clusters.map(({ resourceGroup, wave }) => `${resourceGroup} ${wave}`);
      expect([errors, found.sort()]).toEqual([[], ['rg-dev 1', 'rg-prod 2']]);
    }
    if (!offline) {
      const grown = scratchFile('main.json', template({ system: SYSTEM, work: pool(1) }));
      const both = sources.map((source) => ({ ...source, templateFile: grown }));
      const { log } = await run(DEPLOY, null, { sources: both, waves: 'rg-dev/*' });
      expect(log).toContain('Wave 2: changing rg-prod/aks-demo');
      expect(log).toContainEqual(expect.stringMatching(/^rg-dev\/aks-demo\/work: /));
    }
    const slip = await run('validate', null, { sources, waves: 'rg-dv/aks-demo', offline });
    expect(slip.errors[0].message).toContain('rg-dev/aks-demo');
  });

  test('without the API server nothing is written, or under drain: aks only the time is waited', async () => {
    const { run } = clusters(NAMES, {}, { kubernetes: false });
    const review = await run('validate', adding, { waves });
    expect([review.status, ...review.codes]).toEqual(['done', 'wave-unwatched']);
    const refused = await run(DEPLOY, adding, { waves });
    expect([refused.errors[0].code, refused.sent]).toEqual(['wave-unwatched', []]);
    const result = await run(DEPLOY, adding, { waves, soakMinutes: 5, drain: 'aks' });
    expect([result.status, ...result.codes]).toEqual(['done']);
    expect(result.writes[2].time - result.writes[1].time).toBeGreaterThanOrEqual(320_000);
  });

  test.each([
    ['stage', true],
    ['prod', false],
  ])("a pipeline's job for %s soaks: %s", async (clusterName, soaks) => {
    const { run, clock } = serving();
    const result = await run(DEPLOY, adding, { waves, clusterName, soakMinutes: 10 });
    expect([result.status, written(result)]).toEqual(['done', [clusterName]]);
    expect(clock.now() - result.writes[0].time > 600_000).toBe(soaks);
  });

  test('ten clusters are at work at once', async () => {
    const names = [...Array(12).keys()].map((n) => `aks${n}`);
    const { writes } = await clusters(names).run(
      DEPLOY,
      declaring(names, () => ({ work: pool(1) })),
    );
    expect(writes).toHaveLength(12);
    expect(writes.filter(({ time }) => time < writes[0].time + 20_000)).toHaveLength(10);
  });
});

describe('what clusters share', () => {
  const two = ['a', 'b'];
  const FAMILY = 'standardDSv5Family';

  test.each([undefined, 'a'])('quota for new nodes is summed, with waves %s', async (text) => {
    const { sim, run } = clusters(two);
    const declared = declaring(two, () => ({ work: pool(3) }));
    const settings = { waves: text, drain: 'aks' };
    sim.capacity.compute.setQuota(FAMILY, 16 + 23);
    const refused = await run(DEPLOY, declared, settings);
    expect(refused.errors).toMatchObject([
      {
        code: 'quota-exceeded',
        message: expect.stringMatching(/clusters a, b need 24 more vCPUs/),
      },
    ]);
    expect(refused.sent).toEqual([]);
    sim.capacity.compute.setQuota(FAMILY, 16 + 24);
    expect((await run(DEPLOY, declared, settings)).status).toBe('done');
  });

  test('temporary pools are summed only within a wave', async () => {
    const { sim, run } = clusters(two, { work: pool(2) });
    const declared = declaring(two, () => ({ work: pool(2, { maxPods: 50 }) }));
    const settings = { onImmutableChange: 'replace', drain: 'aks', maxSurge: '100%' };
    sim.capacity.compute.setQuota(FAMILY, 32 + 8);
    expect((await run(DEPLOY, declared, settings)).errors).toMatchObject([
      { code: 'quota-exceeded' },
    ]);
    expect((await run(DEPLOY, declared, { ...settings, waves: 'a' })).errors).toEqual([]);
  });

  test('a subnet is summed', async () => {
    const network = `/subscriptions/${SUBSCRIPTION}/resourceGroups/rg-demo/providers/Microsoft.Network/virtualNetworks/net`;
    const { sim, run } = clusters(two, {
      system: { ...SYSTEM, vnetSubnetID: `${network}/subnets/system` },
    });
    const subnets = [{ name: 'nodes', properties: { addressPrefix: '10.0.0.0/28' } }];
    sim.resources.put(network, { location: 'eastus', properties: { subnets } });
    const wanting = (count) =>
      declaring(two, () => ({ work: pool(count, { vnetSubnetID: `${network}/subnets/nodes` }) }));
    expect((await run('validate', wanting(5))).errors).toEqual([]);
    expect((await run('validate', wanting(6))).errors).toMatchObject([
      {
        code: 'subnet-too-small',
        message: expect.stringMatching(/need 12 more addresses in subnet nodes/),
      },
    ]);
  });
});
