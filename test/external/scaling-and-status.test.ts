// Scaling for a time and `status`, through the built bundle, killed and run again.
import { expect, test } from '@jest/globals';
import { stage, WORK } from '../hosts/fixtures.js';
import { hosts } from '../support/bundle.js';

const TAG = 'aks-pools-override';
const AUTO = { ...WORK, enableAutoScaling: true, minCount: 2, maxCount: 4 };
const NIGHT = {
  'pool-name': '*',
  enabled: 'false',
  count: '0',
  until: '3d',
  'workload-checks': 'off',
  'ignore-pod-disruption-budgets': 'true',
};
const MORNING = { 'pool-name': '*', restore: 'true' };

async function killedWhen({ child, result }, happened) {
  const timer = setInterval(() => happened() && child.kill('SIGKILL'), 2);
  const { exitCode } = await result;
  clearInterval(timer);
  expect(exitCode).toBeNull();
}

async function scene() {
  const all = await stage({ live: { work: AUTO }, declared: { work: AUTO } });
  all.cluster.kubernetes.run('work', 2, {
    name: 'web',
    spec: { nodeSelector: { agentpool: 'work' } },
  });
  const status = (args = [], inputs = {}) =>
    all.start('terminal', 'status', { 'template-file': undefined, ...inputs }, { args });
  const killedAtWrite = (nth, host, inputs) => {
    const target = all.sim.writes.length + nth;
    return killedWhen(
      all.start(host, 'set-autoscaler', inputs),
      () => all.sim.writes.length >= target,
    );
  };
  return { ...all, status, killedAtWrite };
}

test.each(hosts.map((host, index) => [host, index + 1]))(
  '%s: a night killed at write %i, a merge, a drift check and a killed morning',
  async (host, nth) => {
    const { run, cluster, status, killedAtWrite } = await scene();
    await killedAtWrite(nth, host, NIGHT);
    const night = await run(host, 'set-autoscaler', NIGHT);
    expect(night).toMatchObject({
      ok: true,
      log: expect.stringContaining('system is passed over'),
    });
    expect((await run(host, 'deploy-incremental')).log).toContain(
      'the template would set enableAutoScaling true',
    );
    expect(cluster.pool('work')).toMatchObject({
      count: 0,
      tags: { [TAG]: expect.stringMatching(/ before=2-4$/) },
    });
    const drift = await run(host, 'validate', { 'fail-on': 'changes' });
    const view = host === 'terminal' ? (await status().result).stdout : drift.summary;
    expect([drift.ok, view]).toEqual([
      true,
      expect.stringMatching(/Scaling in force.*2 to 4 nodes/s),
    ]);

    await killedAtWrite(1, host, MORNING);
    expect((await run(host, 'set-autoscaler', MORNING)).ok).toBe(true);
    expect(cluster.pool('work')).toMatchObject({
      enableAutoScaling: true,
      minCount: 2,
      maxCount: 4,
    });
    expect(cluster.pool('work').tags ?? {}).toEqual({});
  },
  // A run that finds its pool held waits two minutes for the killed run's requests.
  360_000,
  120_000,
);

test('status shows what a killed run left, and can itself be killed', async () => {
  const { sim, status, killedAtWrite, bench } = await scene();
  await killedAtWrite(2, 'terminal', NIGHT);
  const [requests, writes] = [sim.requests.length, sim.writes.length];
  await killedWhen(status(), () => sim.requests.length > requests);
  const { exitCode, stdout } = await status(['--cost'], {
    'prices-url': `${bench.server.url}/api/retail/prices`,
  }).result;
  expect([exitCode, sim.writes.length]).toEqual([0, writes]);
  expect(stdout).toMatch(
    /USD a month at list prices.*Needs attention\n.*work: A run has held its size.*░ \d+% .* [\d,]+\.\d\d\n/s,
  );
}, 60_000);
