import { afterEach, describe, expect, test } from '@jest/globals';
import { Simulator } from '../../simulator/index.js';
import { loopback, WORK } from '../hosts/fixtures.js';
import { hosts, openBench } from '../support/bundle.js';
import { SUBSCRIPTION, SYSTEM, template } from '../support/world.js';

const PROD = '11111111-1111-1111-1111-111111111111';
const CONFIG = `template-file: infra/main.json
on-immutable-change: replace
stages:
  dev:
    subscription-id: ${SUBSCRIPTION}
    resource-group-name: rg-dev
    prune: false
  prod:
    subscription-id: ${PROD}
    resource-group-name: rg-prod
    dry-run: true
`;

let bench;
afterEach(() => bench.close());

async function stages() {
  const sim = new Simulator({ durations: 0 });
  const pools = { system: SYSTEM, old: WORK };
  const dev = sim.addCluster({ pools, resourceGroup: 'rg-dev' });
  const prod = sim.addCluster({ pools, resourceGroup: 'rg-prod', subscriptionId: PROD });
  bench = await openBench(sim);
  bench.write('infra/main.json', template({ system: SYSTEM, work: WORK }));
  bench.write('aks-pools.yml', CONFIG);
  return { sim, dev, prod };
}

describe.each(hosts)('%s', (host) => {
  test('a step needs only its stage', async () => {
    const { dev, prod } = await stages();
    const env = { AZURE_SUBSCRIPTION_ID: SUBSCRIPTION };
    const review = await bench.run(host, 'validate', { stage: 'prod' }, { env });
    expect(review.log).toContain('Using stage prod of aks-pools.yml.');
    expect(review.plan.clusters).toMatchObject([
      { resourceGroup: 'rg-prod', subscriptionId: PROD },
    ]);

    for (const stage of ['dev', 'prod'])
      expect((await bench.run(host, 'deploy-incremental', { stage })).ok).toBe(true);
    expect([dev, prod].map((one) => one.poolNames().includes('work'))).toEqual([true, false]);
    await bench.run(host, 'deploy-incremental', { stage: 'prod', 'dry-run': false });
    expect(prod.poolNames()).toContain('work');
  });

  test('a slip in the file is shown on its line, before any request', async () => {
    const { sim } = await stages();
    bench.write('aks-pools.yml', CONFIG.replace('dry-run', 'dry-rn'));
    const { ok, findings } = await bench.run(host, 'deploy-incremental', { stage: 'dev' });
    expect([ok, sim.requests]).toEqual([false, []]);
    expect(findings).toMatchObject([{ code: 'config-invalid', file: 'aks-pools.yml', line: 11 }]);
  });
});

test.each(['github', 'pipelines'])(
  '%s plans deletions only for a stage that prunes',
  async (host) => {
    await stages();
    const dev = await bench.run(host, 'validate', { stage: 'dev' });
    const prod = await bench.run(host, 'validate', { stage: 'prod' });
    expect(dev.outputs).toMatchObject({ deleted: '[]' });
    expect(prod.outputs).toMatchObject({ deleted: '["old"]' });
    expect(dev.outputs['plan-file']).not.toBe(prod.outputs['plan-file']);
    expect(prod.summary).toMatch(/^Stage `prod`/);
  },
);

test('stages that differ only in overrides have a comment each', async () => {
  await stages();
  const config = `template-file: infra/main.json
subscription-id: ${SUBSCRIPTION}
resource-group-name: rg-dev
comment: true
stages: { a: {}, b: { max-deletions: 1 } }`;
  bench.write('aks-pools.yml', config);
  const comments = [];
  const api = await loopback(({ method, url, body }) => {
    if (url.pathname === '/user') return { status: 403, body: {} };
    if (method === 'POST') comments.push({ id: comments.length, user: { type: 'Bot' }, ...body });
    return { body: method === 'GET' ? comments : {} };
  });
  const event = bench.write('event.json', { pull_request: { number: 7 } });
  const env = { GITHUB_API_URL: api.url, GITHUB_REPOSITORY: 'o/r', GITHUB_EVENT_PATH: event };
  for (const stage of ['a', 'b', 'a']) await bench.run('github', 'validate', { stage }, { env });
  expect(comments.map(({ body }) => /Stage `(\w+)`/.exec(body)[1])).toEqual(['a', 'b']);
  expect(api.requests.filter(({ method }) => method === 'PATCH')).toEqual([]);
});
