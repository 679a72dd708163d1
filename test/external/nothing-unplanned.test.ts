// Through the built bundle: no write beyond the plan, no deletion on a doubt, and no live secret shown.
import { expect, test } from '@jest/globals';
import { childPool, SUBSCRIPTION, SYSTEM, template } from '../support/world.js';
import { errorsOf, everythingShown, stage, WORK } from '../hosts/fixtures.js';

const when = (condition, rest = {}) =>
  template({ system: SYSTEM }, { resources: [childPool('work', WORK, { condition })], ...rest });

test("cluster-name keeps a deployment off the other cluster's control plane", async () => {
  const { sim, bench, run, cluster } = await stage();
  sim.resources.addGroup(SUBSCRIPTION, 'rg-demo', 'eastus');
  const prod = sim.addCluster({ name: 'aks-prod', pools: { system: SYSTEM } });
  const json = template({ system: SYSTEM }, { cluster: { kubernetesVersion: '1.34' } });
  json.resources.push({ ...json.resources[0], name: 'aks-prod' });
  bench.write('main.json', json);
  const inputs = { 'cluster-name': 'aks-demo', 'deploy-template': true };
  expect(errorsOf(await run('github', 'deploy-incremental', inputs))).toEqual([]);
  expect([cluster, prod].map((one) => one.currentVersion.slice(0, 4))).toEqual(['1.34', '1.33']);
});

test('a pool is not pruned for an unreplaced token, or for the cloud of a service connection', async () => {
  const { sim, bench, run } = await stage({ live: { work: WORK } });
  const parameters = { stage: { type: 'string' } };
  bench.write('main.json', when("[equals(parameters('stage'), 'prod')]", { parameters }));
  const file = bench.write('prod.json', { parameters: { stage: { value: '#{{ stage }}' } } });
  const refused = await run('pipelines', 'prune-orphan-pools', { 'parameters-file': file });
  expect(refused.log).toContain('placeholder #{{ stage }}');

  bench.write('main.json', when("[equals(environment().name, 'AzureUSGovernment')]"));
  const connection = { data: { environment: 'AzureUSGovernment' } };
  const { log } = await run('pipelines', 'prune-orphan-pools', {}, { connection });
  expect(log).toContain('environment() of a custom cloud');
  expect(sim.writes).toEqual([]);
});

test('a deletion shows labels and taints, and no live tag is shown', async () => {
  const tags = { token: 'Kv7hunter2' };
  const old = { ...WORK, tags, nodeLabels: { tier: 'ledger' }, nodeTaints: ['only=db:NoSchedule'] };
  const { run, cluster } = await stage({
    live: { work: { ...WORK, tags }, old },
    declared: { work: { ...WORK, tags: {} } },
  });
  const result = await run('github', 'sync', { prune: true, 'soak-minutes': 0 });
  expect([errorsOf(result), cluster.poolNames()]).toEqual([[], ['system', 'work']]);
  for (const view of [result.log, result.summary])
    expect(view).toMatch(/ledger[^]*only=db:NoSchedule/);
  expect(everythingShown(result)).not.toContain('hunter2');
});
