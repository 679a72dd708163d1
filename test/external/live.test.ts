// The live test as a process, with the built command line, against the simulator on loopback.
import { execSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { beforeAll, expect, jest, test } from '@jest/globals';
import { defaultBehaviour } from '../../simulator/behaviour.js';
import { Simulator } from '../../simulator/index.js';
import { groupsOf, prepare, reportIn, signIn } from '../support/live-azure.js';
import { openBench } from '../support/bundle.js';
import { root } from '../support/hosts/common.js';

jest.setTimeout(300_000);
beforeAll(() => void execSync('npm run -s compile', { cwd: root }));

/** @param watch Is told of each request, with the process. */
async function live(watch = () => {}) {
  const simulator = prepare(new Simulator({ durations: 60_000 }));
  const bench = await openBench(simulator);
  const child = spawn(
    process.execPath,
    ['build/js/live/main.js', ...signIn(bench.server.url), '--accept-cost'],
    {
      cwd: root,
      env: {
        PATH: bench.folder,
        HOME: bench.folder,
        AZURE_CLIENT_SECRET: 'the-secret',
        NODE_EXTRA_CA_CERTS: join(bench.folder, bench.write('azure.pem', bench.server.certificate)),
      },
    },
  );
  simulator.onRequest((request) => {
    // An operation ends when it is first polled, so that nobody waits.
    if (/\/operation/i.test(request.path)) simulator.settle();
    watch(request, child);
  });
  const [[code], ...printed] = await Promise.all([
    once(child, 'close'),
    text(child.stdout),
    text(child.stderr),
  ]);
  await bench.close();
  return { code, log: printed.join(''), left: [...groupsOf(simulator), ...simulator.clusters()] };
}

test('passes every stage, reports the switches and deletes the group', async () => {
  const { code, log, left } = await live();
  expect(code === 0 ? reportIn(log) : log).toMatchObject({
    replacement: 'passed',
    prune: 'passed',
    ...defaultBehaviour,
    deleteDrains: 'not probed',
    unbuiltMachines: 'not probed',
  });
  expect(left).toEqual(['other']);
});

test.each([
  ['SIGINT', 'the group is made', /aks-pools-live-\w+$/],
  ['SIGTERM', 'the cluster is made', /aks-live$/],
  ['SIGHUP', 'a command runs', /agentPools\/work$/],
])('deletes the group after %s while %s, and another during the delete', async (signal, _, at) => {
  const { code, log, left } = await live(({ method, path }, child) => {
    if ((method === 'PUT' && at.test(path)) || method === 'DELETE') child.kill(signal);
  });
  expect(log).toMatch(/Interrupted\.[^]*Deleted aks-pools-live-/);
  expect([code, left]).toEqual([1, ['other']]);
});
