// The ways in to the API server.
import { once } from 'node:events';
import { chmodSync, readFileSync } from 'node:fs';
import { createServer as createProxy } from 'node:http';
import { connect, createServer } from 'node:net';
import { basename, delimiter } from 'node:path';
import { expect, test } from '@jest/globals';
import { parse } from 'yaml';
import { kubeconfig, tokens } from '../../drain/control-plane.js';
import { POOL_LABEL } from '../../drain/kubelet.js';
import { deploy, expectDone, fixed, messageOf, PRUNE } from '../../drain/stage.js';
import { roles, setUp } from '../../drain/stage.js';
import { scratchFile } from '../../support/world.js';

const insisting = { drain: 'kubectl' };
const apiVersion = 'client.authentication.k8s.io/v1beta1';

async function listening(server) {
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  return `127.0.0.1:${server.address().port}`;
}

test("the manual's role includes that of 1.1.0", () => {
  const manual = readFileSync(new URL('../../../docs/tasks/draining.md', import.meta.url), 'utf8');
  const { rules } = parse(/```yaml(.*?)```/s.exec(manual)[1]);
  expect(rules).toEqual(expect.arrayContaining(roles.drainer));
});

test("another cluster's kubeconfig is never used", async () => {
  let connections = 0;
  const other = createServer((socket) => void (connections++, socket.destroy()));
  const server = `https://${await listening(other)}`;
  const { run, giveCredentials } = await setUp({ old: fixed }, { server });
  const refused = await run(PRUNE, {}, insisting);
  expect(refused.errors).toMatchObject([{ code: 'kubernetes-unavailable' }]);

  giveCredentials({ token: tokens.drainer });
  const result = await run(PRUNE, {}, insisting);
  other.close();
  expectDone(result);
  expect(result.log).toContain('Reaching Kubernetes with user credentials from Azure.');
  expect(connections).toBe(0);
  expect(JSON.stringify([result.log, result.plan])).not.toContain(tokens.drainer);
});

test('a credential plugin beside the kubeconfig is run once', async () => {
  const runs = scratchFile('runs', '');
  const credential = { apiVersion, kind: 'ExecCredential', status: { token: tokens.drainer } };
  const script = `#!/bin/sh\necho "$1" >> '${runs}'\necho '${JSON.stringify(credential)}'\n`;
  const plugin = scratchFile('plugin', script);
  chmodSync(plugin, 0o755);
  const exec = { apiVersion, command: `./${basename(plugin)}`, args: ['get-token'] };
  const { run } = await setUp({ old: fixed }, { user: { exec } });
  const result = await run(PRUNE, {}, insisting);
  expectDone(result);
  expect(result.log).toContain('Reaching Kubernetes with kubeconfig context job.');
  expect(readFileSync(runs, 'utf8')).toBe('get-token\n');
});

test('a list of kubeconfigs is merged, with a token file and a proxy', async () => {
  const { run, relay } = await setUp({ old: fixed });
  const tunnels = new Set();
  const proxy = createProxy().on('connect', ({ url }, socket) => {
    tunnels.add(url);
    const onward = connect(new URL(relay.server).port, '127.0.0.1', () => {
      socket.write('HTTP/1.1 200 OK\r\n\r\n');
      socket.pipe(onward).pipe(socket);
    });
    for (const end of [socket, onward]) end.unref().on('error', () => undefined);
  });
  const config = JSON.parse(kubeconfig(relay.server, relay.certificate, { token: 'shadowed' }));
  config.clusters[0].cluster['proxy-url'] = `http://${await listening(proxy)}`;
  const tokenFile = basename(scratchFile('token', `${tokens.drainer}\n`));
  const users = `\uFEFFusers:\r\n- name: job\r\n  user: { tokenFile: ${tokenFile} }\r\n`;
  const files = [scratchFile('absent'), scratchFile('users', users), scratchFile('rest', config)];
  const result = await run(PRUNE, {}, { ...insisting, env: { KUBECONFIG: files.join(delimiter) } });
  proxy.close();
  expectDone(result);
  expect([...tunnels]).toEqual([new URL(relay.server).host]);
});

test("a server that the kubeconfig's authority did not sign gets no token", async () => {
  const { run, relay } = await setUp({ old: fixed });
  const KUBECONFIG = scratchFile('config', kubeconfig(relay.server, '', { token: tokens.drainer }));
  const result = await run(PRUNE, {}, { ...insisting, env: { KUBECONFIG } });
  expect(messageOf(result, 'kubernetes-unavailable')).toContain('certificate');
  expect(relay.calls).toEqual([]);
});

test("with Entra ID, the task's own token replaces the prompt, and is renewed", async () => {
  const args = ['get-token', '--server-id', 'aks-server', '--login', 'devicecode'];
  const exec = { apiVersion, command: 'kubelogin', args };
  const { run, sim, clock, relay, giveCredentials } = await setUp(
    { old: fixed },
    { user: { exec } },
  );
  giveCredentials({ exec });
  sim.access.token = tokens.drainer;
  const refused = await run(PRUNE, {}, { ...insisting, accessToken: tokens.drainer });
  expect(messageOf(refused, 'kubernetes-unavailable')).toContain('goes only to Azure');

  sim.onRequest(({ method }) => {
    if (method !== 'PUT') return;
    sim.access.token = tokens.admin;
    clock.advance(5 * 60_000);
  });
  expectDone(await run(PRUNE, {}, insisting));
  const sent = [relay.calls[0], relay.calls.at(-1)].map((call) => call.authorization);
  expect(sent).toEqual([`Bearer ${tokens.drainer}`, `Bearer ${tokens.admin}`]);
});

test.each(['kubectl', 'auto'])(
  'without the right to evict, drain: %s fails before any write',
  async (drain) => {
    const { run } = await setUp({ old: fixed }, { user: { token: tokens.viewer } });
    const refused = await run(PRUNE, {}, { drain });
    expect(refused.errors).toMatchObject([{ code: 'kubernetes-unavailable' }]);
    expect(refused.errors[0].message).toContain('get nodes, patch nodes, create pods/eviction');
    expect(refused.sent).toEqual([]);
  },
);

test.each([
  [
    { exec: { apiVersion, command: 'absent-kubelogin', args: ['-l=azurecli'] } },
    'Install kubelogin',
  ],
  [{ token: 'expired' }, 'Renew those credentials'],
])('credentials that do not work are explained: %j', async (user, remedy) => {
  const { run } = await setUp({ old: fixed }, { user });
  expect(messageOf(await run(PRUNE, {}, insisting), 'kubernetes-unavailable')).toContain(remedy);
});

test('a private cluster that is out of reach says so', async () => {
  const { run, cluster, relay } = await setUp({ old: fixed });
  relay.severed = true;
  cluster.change({ apiServerAccessProfile: { enablePrivateCluster: true } });
  const result = await run(PRUNE, {}, insisting);
  expect(messageOf(result, 'kubernetes-unavailable')).toContain('The cluster is private');
});

test('the right to list is enough for the plan to name pods pinned to the pool', async () => {
  const { run } = await setUp({ work: fixed }, { user: { token: tokens.viewer } });
  await deploy('db', { nodeSelector: { [POOL_LABEL]: 'work' } });
  const result = await run('validate', { work: { ...fixed, maxPods: 50 } });
  expect(JSON.stringify(result.findings)).toMatch(/default\/db.*pinned/);
  expect(result.sent).toEqual([]);
});
