import { readFileSync } from 'node:fs';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { Simulator } from '../../simulator/index.js';
import { openBench, SHORT_WAITS } from '../support/bundle.js';
import { SYSTEM, template } from '../support/world.js';
import { acsTemplate } from '../kinds/acs-templates.js';
import { arcCluster, arcPool, deploying } from '../kinds/arc-templates.js';
import { azapi, GROUP, planOf } from '../kinds/terraform-plans.js';

const sim = new Simulator({ durations: 0 });
let bench;
beforeAll(async () => {
  bench = await openBench(sim);
  bench.write(
    'watch.cjs',
    "process.on('exit', () => require('fs').writeFileSync('loaded.json', JSON.stringify(Object.keys(require.cache))));",
  );
});
afterAll(() => bench.close());

/** Text that only the code of each area has: the bundler's note of a source file, or its own words. */
const AREAS = {
  arc: /\/providers\/arc\/|\(\s*'arc-(limit|aks-only)'/,
  acs: /\/providers\/acs\/|'acs-(constraint|converted)'|masterProfile/,
  ack: /\/providers\/ack\/|\(\s*'ack-[a-z-]+'|ACS3-HMAC/,
  ros: /\/templates\/ros\/|ALIYUN::/,
  terraform: /\/templates\/terraform\/|resource_changes/,
};
/** The dispatchers name the files that they could load. */
const LAZY_IMPORT = /^.*__nccwpck_require__\.e\(.*$/gm;

/** Runs the bundle, and adds the areas whose code Node really loaded. */
async function watched(host, task, content, inputs = {}) {
  const run = await bench.run(
    host,
    task,
    {
      'template-file': bench.write('main.json', content),
      'resource-group-name': 'rg-demo',
      ...inputs,
    },
    { nodeOptions: ['--require', './watch.cjs', ...SHORT_WAITS] },
  );
  const files = JSON.parse(bench.read('loaded.json'));
  const code = files.map((file) => readFileSync(file, 'utf8').replace(LAZY_IMPORT, ''));
  const areas = Object.keys(AREAS).filter((area) => code.some((text) => AREAS[area].test(text)));
  return { ...run, areas };
}

test('an AKS run loads no code of another kind or format', async () => {
  const cluster = sim.addCluster({ pools: { system: SYSTEM } });
  const pools = { system: SYSTEM, work: { vmSize: 'Standard_D4s_v5' } };
  const { ok, areas } = await watched('github', 'sync', template(pools));
  expect([ok, cluster.poolNames(), areas]).toEqual([true, ['system', 'work'], []]);
});

test('each other kind and format is seen to load when it is used', async () => {
  const { type, properties } = acsTemplate().resources[0];
  const plan = planOf([azapi('azapi_resource.old', type, 'old', GROUP, { properties })]);
  const ros = {
    ROSTemplateFormatVersion: '2015-09-01',
    Resources: {
      Cluster: { Type: 'ALIYUN::CS::ManagedKubernetesCluster', Properties: { Name: 'a' } },
    },
  };
  const areasOf = async (content) =>
    (await watched('terminal', 'validate', content, { offline: true })).areas;
  expect(await areasOf(plan)).toEqual(['acs', 'terraform']);
  expect(await areasOf(ros)).toEqual(['ack', 'ros']);
});

test('an Arc cluster is added to, updated, autoscaled and pruned, and then has no change', async () => {
  const cluster = sim.arc.addCluster({ pools: { main: { count: 1 }, old: {} } });
  const wanted = deploying(
    arcCluster({ main: { count: 2 } }),
    arcPool('work', { enableAutoScaling: true, minCount: 2, maxCount: 4 }),
  );
  const first = await watched('github', 'sync', wanted, { prune: true, drain: 'aks' });
  expect(first.outputs).toMatchObject({
    created: '["work"]',
    updated: '["main"]',
    deleted: '["old"]',
  });
  expect(first.areas).toEqual(['arc']);
  expect(cluster.pools()).toMatchObject({ main: { nodes: 2 }, work: { nodes: 2, maxCount: 4 } });
  const second = await watched('pipelines', 'validate', wanted);
  expect([second.ok, second.outputs['has-changes']]).toEqual([true, 'false']);
});
