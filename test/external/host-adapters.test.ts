import { describe, expect, test } from '@jest/globals';
import manifest from '../../package.json' with { type: 'json' };
import { runCli } from '../../cli/program.js';
import { inProcessHttpClient } from '../../simulator/http-client.js';
import { inProcessKubernetes } from '../../simulator/kubernetes/transport.js';
import { virtualClock } from '../../simulator/virtual-clock.js';
import { hosts } from '../support/bundle.js';
import { sampleOf } from '../support/sample.js';
import { SUBSCRIPTION } from '../support/world.js';
import { errorsOf, stage, WORK } from '../hosts/fixtures.js';

describe.each(['github', 'pipelines'])('%s', (host) => {
  test('validate gives outputs, a matrix, a summary and an annotation on the line', async () => {
    const { bench, run } = await stage({
      live: { old: WORK },
      declared: { work: { ...WORK, maxPod: 30 } },
    });
    const { ok, outputs, summary, findings, plan } = await run(host, 'validate');
    expect(ok).toBe(true);
    expect(outputs).toMatchObject({
      'has-changes': 'true',
      created: '["work"]',
      orphans: '["old"]',
    });
    expect(plan.clusters[0].pools.map(({ action }) => action)).toEqual([
      'none',
      'create',
      'delete',
    ]);
    expect(summary).toMatch(/\| `old` \| 🔴 \*\*DELETE\*\*/);

    const { file, line } = findings.find(({ code }) => code === 'property-misspelt');
    expect(file).toBe('main.json');
    expect(bench.read(file).split('\n')[line - 1]).toContain('maxPod');

    const matrix = JSON.parse(outputs.matrix);
    const legs = host === 'github' ? matrix.include : Object.values(matrix);
    const names =
      host === 'github'
        ? ['cluster-name', 'resource-group-name', 'subscription-id', 'has-changes']
        : ['clusterName', 'resourceGroupName', 'subscriptionId', 'hasChanges'];
    expect(legs.map((leg) => names.map((name) => leg[name]))).toEqual([
      ['aks-demo', 'rg-demo', SUBSCRIPTION, 'true'],
    ]);
  });

  test('a drift check fails the step and says why', async () => {
    const { run } = await stage({ declared: { work: WORK } });
    const drift = await run(host, 'validate', { 'fail-on': 'changes' });
    expect(drift).toMatchObject({ ok: false, exitCode: host === 'github' ? 2 : 0 });
    expect(errorsOf(drift)).toMatchObject([{ code: 'fail-on' }]);
  });

  test('a wrong input is one error, and replaces an older plan file', async () => {
    const { sim, bench, run } = await stage();
    const inputs = { 'max-deletions': 'few', 'plan-file': bench.write('plan.json', 'older') };
    const refused = await run(host, 'validate', inputs);
    expect(refused.ok).toBe(false);
    const name = host === 'github' ? 'max-deletions' : 'maxDeletions';
    expect(errorsOf(refused)).toMatchObject([{ message: expect.stringContaining(name) }]);
    expect(refused.plan).toMatchObject({ clusters: [], findings: [{ code: 'input-invalid' }] });
    expect(sim.requests).toEqual([]);
  });
});

test('on GitHub a misspelt input stops a writer, and only warns validate', async () => {
  const { sim, run } = await stage({ live: { old: WORK } });
  const slip = await run('github', 'sync', { prune: true, dry_run: true });
  expect(errorsOf(slip)).toMatchObject([{ message: expect.stringContaining('mean dry-run?') }]);
  expect(sim.requests).toEqual([]);
  const check = await run('github', 'validate', { kep: 'old', unrelated: 'x' });
  expect(check.ok).toBe(true);
  expect(check.findings.filter(({ code }) => code === 'input-misspelt')).toHaveLength(1);
});

test.each(
  sampleOf([
    [hosts[0], 'SIGINT'],
    [hosts[1], 'SIGTERM'],
    [hosts[2], 'SIGHUP'],
  ]),
)('%s ends on %s, and says what is still running', async (host, signal) => {
  const { sim, start } = await stage({ declared: { work: WORK } });
  sim.faults.add({ method: 'PUT', fault: 'never-ends' });
  const { child, result } = start(host, 'deploy-incremental');
  sim.onResponse(({ path }) => void (/operations/i.test(path) && child.kill(signal)));
  const stopped = await result;
  expect(stopped.ok).toBe(false);
  expect(errorsOf(stopped)).toMatchObject([{ code: 'interrupted' }]);
  expect(stopped.log).toMatch(/work +create still running/);
  expect(sim.writes).toHaveLength(1);
});

describe('the command line', () => {
  async function terminal(options) {
    const clock = virtualClock();
    const { sim, cluster, bench } = await stage({ ...options, clock });
    async function cli(line, { env, colours = false } = {}) {
      const printed = { stdout: '', stderr: '' };
      const stream = (name) => ({
        write: (text) => (printed[name] += text),
        hasColors: () => colours,
      });
      const exitCode = await runCli(line.split(' '), {
        stdout: stream('stdout'),
        stderr: stream('stderr'),
        transport: { httpClient: inProcessHttpClient(sim) },
        kubernetesTransport: inProcessKubernetes(sim),
        clock,
        env: {
          PATH: bench.folder,
          AZURE_ACCESS_TOKEN: sim.access.token,
          AKS_POOLS_RESOURCE_MANAGER_URL: 'https://simulator.invalid',
          AKS_POOLS_RESOURCE_GROUP_NAME: 'rg-demo',
          AKS_POOLS_TEMPLATE_FILE: `${bench.folder}/main.json`,
          ...env,
        },
      });
      return { exitCode, ...printed };
    }
    return { sim, cluster, cli };
  }

  test('exits with 0, 1 or 2, and under --json prints only the plan on stdout', async () => {
    const { cli } = await terminal({ declared: { work: WORK } });
    const runs = [
      await cli('validate --json'),
      await cli('validate --json --template-file absent.json'),
      await cli('validate --json --fail-on changes'),
    ];
    expect(runs.map(({ exitCode }) => exitCode)).toEqual([0, 1, 2]);
    expect(runs.map(({ stdout }) => JSON.parse(stdout).clusters.length)).toEqual([1, 0, 1]);
    expect(runs[0].stderr).toContain('Plan: 1 to create');
  });

  test('a flag beats its variable, a bare one means true, and lists add up', async () => {
    const { cluster, cli } = await terminal({ live: { a: WORK, b: WORK, c: WORK } });
    const env = { AKS_POOLS_DRY_RUN: 'true' };
    await cli('sync --prune', { env });
    await cli('sync --prune false --dry-run=false', { env });
    expect(cluster.poolNames()).toEqual(['system', 'a', 'b', 'c']);
    await cli('sync --prune --keep a --keep b --dry-run=false', { env });
    expect(cluster.poolNames()).toEqual(['system', 'a', 'b']);
  });

  test.each([
    ['sync --template-file a.json --template-file b.json', '--deployments'],
    ['sync --client-secret=hunter2', 'AZURE_CLIENT_SECRET'],
    ['sync --dryrun', 'Did you mean --dry-run?'],
    ['sync --plan-file=', 'is empty'],
    ['sync --confirm', 'unknown option'],
    ['simulate --port 1.5', '0 to 65535'],
  ])('refuses %s', async (line, remedy) => {
    const { sim, cli } = await terminal();
    const { exitCode, stderr } = await cli(line);
    expect(exitCode).toBe(1);
    expect(stderr).toContain(remedy);
    expect(stderr).not.toContain('hunter2');
    expect(sim.requests).toEqual([]);
  });

  test('has colour only on a terminal that takes it, and a version', async () => {
    const { cli } = await terminal();
    expect((await cli('validate', { colours: true })).stdout).toContain('\u001b[1mPlan:');
    expect((await cli('validate')).stdout).not.toContain('\u001b');
    expect(await cli('--version')).toMatchObject({ exitCode: 0, stdout: `${manifest.version}\n` });
  });
});
