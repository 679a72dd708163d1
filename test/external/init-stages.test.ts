// Three stages from init to a merge, on both hosts.
import { join } from 'node:path';
import { describe, expect, jest, test } from '@jest/globals';
import { Simulator } from '../../simulator/index.js';
import { AZURE_REPOS, COMMIT, COPY, GITHUB, repository, scratch } from '../init/repository.js';
import { openBench } from '../support/bundle.js';
import { AFTER, BEFORE, CONVERGED, fleetTemplate, system, user } from '../support/fleet.js';
import { runExample } from './workflows/act.js';
import { playExample } from './workflows/azure-pipelines.js';
import { writeAll } from './workflows/origin.js';
import { publishedCopy } from './workflows/published.js';
import { FROZEN } from './workflows/waves.js';

jest.setTimeout(180_000);

const STAGES = ['dev', 'stage', 'prod'];
const UNPRUNED = ['apps', ...BEFORE];
const published = publishedCopy(join(scratch, 'published'));

const templates = {
  'infra/main.json': {
    ...fleetTemplate,
    parameters: { ...fleetTemplate.parameters, name: { type: 'string' } },
    resources: [{ ...fleetTemplate.resources[0], name: "[parameters('name')]" }],
  },
  ...Object.fromEntries(
    STAGES.map((stage) => [
      `infra/${stage}.parameters.json`,
      {
        $schema:
          'https://schema.management.azure.com/schemas/2019-04-01/deploymentParameters.json#',
        parameters: { name: { value: `aks-${stage}` } },
      },
    ]),
  ),
};

async function team(origin, seeds = {}) {
  const repo = repository(origin, templates);
  const stages = STAGES.map((stage) => `${stage}=rg-${stage}`);
  expect(await repo.init(...COPY, '--stages', ...stages)).toMatchObject({ code: 0 });
  const simulator = new Simulator({ durations: 0 });
  const clusters = STAGES.map((stage) =>
    simulator.addCluster({
      name: `aks-${stage}`,
      resourceGroup: `rg-${stage}`,
      pools: { system, legacy: user },
      ...seeds[stage],
    }),
  );
  /** @param config More lines for the top of aks-pools.yml. */
  async function run(name, { config = '', ...options } = {}) {
    const files = { ...templates, 'aks-pools.yml': config + repo.read('aks-pools.yml') };
    if (origin === GITHUB) {
      const file = join(repo.folder, `.github/workflows/pools-${name}.yml`);
      const event = { plan: 'pull_request', deploy: 'workflow_dispatch', drift: 'schedule' }[name];
      return runExample({ scratch, published, simulator }, file, {
        event,
        files,
        ref: COMMIT,
        ...options,
      });
    }
    const bench = await openBench(simulator);
    writeAll(bench.folder, files);
    return playExample(bench, join(repo.folder, `.aks-pools/${name}.yml`), options).finally(() =>
      bench.close(),
    );
  }
  return { simulator, run, pools: () => clusters.map((cluster) => cluster.poolNames().sort()) };
}

const outcome = ({ ok, approvals, log }, expected) => [
  ok === expected || log,
  approvals.map((name) => name.replace('node-pools-', '')),
];

test('on GitHub, a pull request gets a plan for every stage', async () => {
  const { simulator, run } = await team(GITHUB);
  const payload = {
    number: 7,
    pull_request: { number: 7, head: { repo: { full_name: 'team/infra' } } },
  };
  const { ok, comments } = await run('plan', { payload });
  expect([ok, simulator.writes]).toEqual([true, []]);
  const seen = comments.map(
    (text) => `${/aks-(dev|stage|prod)/.exec(text)[1]} ${/delete/i.test(text)}`,
  );
  expect(seen.sort()).toEqual(['dev false', 'prod true', 'stage true']);
});

describe.each([
  ['GitHub', GITHUB],
  ['Azure DevOps', AZURE_REPOS],
])('on %s', (_, origin) => {
  test('a merge passes dev, asks nobody about an unchanged stage, and waits for prod', async () => {
    const { run, pools } = await team(origin, { stage: CONVERGED });
    const whenAsked = {};
    const result = await run('deploy', { approve: (name) => void (whenAsked[name] = pools()) });
    expect(outcome(result, true)).toEqual([true, ['dev', 'prod']]);
    expect(whenAsked['node-pools-prod']).toEqual([UNPRUNED, AFTER, BEFORE]);
    expect(pools()).toEqual([UNPRUNED, AFTER, AFTER]);
  });

  test('a failure in dev holds the later stages', async () => {
    const { simulator, run, pools } = await team(origin);
    simulator.access.deny({ method: 'PUT', path: 'aks-dev/agentPools' });
    expect(outcome(await run('deploy'), false)).toEqual([true, ['dev']]);
    expect(pools()).toEqual([BEFORE, BEFORE, BEFORE]);
  });

  test('a stage that nobody approves holds prod', async () => {
    const { run, pools } = await team(origin, { dev: CONVERGED });
    const { approvals } = await run('deploy', { approve: () => false });
    expect([approvals, pools()]).toEqual([['node-pools-stage'], [AFTER, BEFORE, BEFORE]]);
  });

  test('deferred work asks nobody and holds prod, and the run is green', async () => {
    const waiting = { pools: { ...CONVERGED.pools, legacy: user } };
    const { simulator, run } = await team(origin, { dev: CONVERGED, stage: waiting });
    expect(outcome(await run('deploy', { config: FROZEN }), true)).toEqual([true, []]);
    expect(simulator.writes).toEqual([]);
  });
});
