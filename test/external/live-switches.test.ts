import { Readable } from 'node:stream';
import { expect, test } from '@jest/globals';
import { runCli } from '../../cli/program.js';
import { probes } from '../../live/probes.js';
import { MOST_NODES, runLive } from '../../live/run.js';
import { behaviourChoices } from '../../simulator/behaviour.js';
import { inProcessHttpClient } from '../../simulator/http-client.js';
import { Simulator } from '../../simulator/index.js';
import { virtualClock } from '../../simulator/virtual-clock.js';
import { groupsOf, prepare, reportIn, signIn, SUBSCRIPTION } from '../support/live-azure.js';

const ARGS = signIn('https://127.0.0.1:1');

function stage(behaviour = {}) {
  const clock = virtualClock();
  const simulator = prepare(new Simulator({ clock, behaviour, durations: 2000, throttling: true }));
  async function run(args = [...ARGS, '--accept-cost'], more = {}) {
    let log = '';
    const stream = { write: (text) => (log += text) };
    const transport = { httpClient: inProcessHttpClient(simulator) };
    const terminal = { stdout: stream, stderr: stream, clock, transport };
    const code = await runLive(args, {
      ...terminal,
      env: {
        AZURE_CLIENT_SECRET: 'the-secret',
        AKS_POOLS_CLUSTER_NAME: 'production',
        PATH: '/no/programs',
      },
      runCli: (args, env) => runCli(args, { ...terminal, env }),
      ...more,
    });
    return { code, log };
  }
  return { simulator, run };
}

test('every switch has a probe, or a reason why it cannot', () => {
  expect(Object.keys(probes).sort()).toEqual(Object.keys(behaviourChoices).sort());
  for (const probe of Object.values(probes)) {
    if (typeof probe !== 'function') expect(probe.cannot).toMatch(/^\w+( \S+){5,}\.$/);
  }
});

const choices = (at) =>
  Object.fromEntries(
    Object.entries(behaviourChoices).map(([name, all]) => [name, all[at % all.length]]),
  );

// With no eTag there is nothing that could change, so the last two rounds turn that switch round.
test.each([
  ['first', choices(0)],
  ['second', { ...choices(1), eTags: 'present' }],
  ['third', { ...choices(2), eTags: 'absent' }],
])('with the %s choice of each switch, reports each as it was set', async (_, behaviour) => {
  const { simulator, run } = stage(behaviour);
  let peak = 0;
  simulator.onChange(() => {
    const pools = simulator.clusters().flatMap((cluster) => Object.values(cluster.pools()));
    peak = Math.max(
      peak,
      pools.reduce((sum, { count }) => sum + count, 0),
    );
  });
  const { code, log } = await run();

  const unprobed = Object.keys(probes).filter((name) => 'cannot' in probes[name]);
  expect(code === 0 ? reportIn(log) : log).toEqual({
    ...{
      add: 'passed',
      update: 'passed',
      autoscaler: 'passed',
      replacement: 'passed',
      prune: 'passed',
    },
    ...behaviour,
    ...Object.fromEntries(unprobed.map((name) => [name, 'not probed'])),
    ...(behaviour.eTags === 'absent' && { eTagWhenAutoscalerActs: 'other' }),
  });
  expect(peak).toBe(MOST_NODES);
  expect([groupsOf(simulator), simulator.clusters()]).toEqual([['other'], []]);
  expect(log).not.toContain('the-secret');
});

test.each([
  ['nobody is there to confirm', ARGS, undefined, /US\$5[^]*--accept-cost/],
  ['the answer is no', ARGS, 'no\n', /US\$5[^]*Go ahead\?[^]*Nothing was made/],
  [
    'no credential is named',
    ARGS.filter((it) => !it.includes('auth-type')),
    'yes\n',
    /--auth-type/,
  ],
  [
    'no subscription is named',
    ARGS.filter((it) => !it.includes('subscription')),
    'yes\n',
    /--subscription-id/,
  ],
])('sends nothing when %s', async (_, args, typed, said) => {
  const { simulator, run } = stage();
  const env = { AZURE_SUBSCRIPTION_ID: SUBSCRIPTION, AZURE_ACCESS_TOKEN: 'token' };
  const { code, log } = await run(args, { env, input: typed && Readable.from([typed]) });
  expect([code, simulator.requests, simulator.entra.grants]).toEqual([1, [], []]);
  expect(log).toMatch(said);
});

test('a command that claims success and does nothing fails its stage, and the group goes', async () => {
  const { simulator, run } = stage();
  simulator.faults.add({ method: 'DELETE', fault: 'unavailable' });
  const { code, log } = await run(ARGS, { input: Readable.from(['yes\n']), runCli: async () => 0 });
  expect(log).toContain('The stage add failed: the pools are system.');
  expect([code, groupsOf(simulator)]).toEqual([1, ['other']]);
});

test('a group whose creation lost its answer is deleted too', async () => {
  const { simulator, run } = stage();
  simulator.faults.add({ method: 'PUT', fault: 'drop-after' });
  expect([(await run()).code, groupsOf(simulator)]).toEqual([1, ['other']]);
});

test('a group that cannot be deleted is named, with the command that deletes it', async () => {
  const { simulator, run } = stage();
  simulator.access.deny({ method: 'DELETE' });
  const { code, log } = await run(undefined, { runCli: async () => 1 });
  expect(code).toBe(1);
  expect(log).toContain(
    `az group delete --subscription ${SUBSCRIPTION} --name ${groupsOf(simulator)[1]}`,
  );
});

test('a refusal with another cause is not taken for an answer', async () => {
  const { simulator, run } = stage();
  const quota = { status: 400, body: { code: 'QuotaExceeded', message: 'No room.' } };
  simulator.onRequest(({ method, path }) =>
    method === 'PUT' && /podminimum/.test(path) ? quota : undefined,
  );
  expect(reportIn((await run()).log)).toMatchObject({
    podMinimumAppliesTo: 'unknown',
    parallelCreates: 'accepted',
  });
});
