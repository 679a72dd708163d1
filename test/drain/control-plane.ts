// A real Kubernetes control plane on loopback, started from the programs on the PATH.
import { spawn } from 'node:child_process';
import { generateKeyPairSync } from 'node:crypto';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import type { IncomingMessage } from 'node:http';
import { Agent, request } from 'node:https';
import { createServer, type AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { setTimeout } from 'node:timers/promises';
import { createCertificate } from '../../simulator/certificate.js';

/** Bearer tokens by user. Only `admin` has rights until a test binds a role. */
export const tokens = {
  admin: 'token-of-admin',
  drainer: 'token-of-drainer',
  viewer: 'token-of-viewer',
};

const CONTROLLERS = ['disruption', 'deployment', 'replicaset', 'daemonset', 'statefulset', 'job'];

export async function until(what: string, test: () => unknown, seconds = 40, pauseMs = 50) {
  for (const deadline = Date.now() + seconds * 1000; !(await test()); await setTimeout(pauseMs)) {
    if (Date.now() > deadline) throw new Error(`Gave up waiting for ${what}.`);
  }
}

async function freePorts(count: number) {
  const servers = Array.from({ length: count }, () => createServer().listen(0, '127.0.0.1'));
  await Promise.all(servers.map((server) => once(server, 'listening')));
  const ports = servers.map((server) => (server.address() as AddressInfo).port);
  await Promise.all(servers.map((server) => once(server.close(), 'close')));
  return ports;
}

export function kubeconfig(server: string, certificate: string, user: object) {
  const authority = Buffer.from(certificate).toString('base64');
  return JSON.stringify({
    'current-context': 'job',
    contexts: [{ name: 'job', context: { cluster: 'job', user: 'job' } }],
    clusters: [{ name: 'job', cluster: { server, 'certificate-authority-data': authority } }],
    users: [{ name: 'job', user }],
  });
}

/** @param extraControllers Run beside those that keep pods and budgets. */
export async function startControlPlane(extraControllers: string[] = []) {
  const folder = mkdtempSync(join(tmpdir(), 'control-plane-'));
  const file = (name: string, content: string) => {
    writeFileSync(join(folder, name), content);
    return join(folder, name);
  };
  const [port, client, peer] = await freePorts(3);
  const server = `https://127.0.0.1:${port}`;
  const { cert, key } = await createCertificate();
  const { privateKey } = generateKeyPairSync('rsa', { modulusLength: 2048 });
  const signingKey = file('sa.key', privateKey.export({ type: 'pkcs1', format: 'pem' }).toString());
  const users = Object.entries(tokens).map(
    ([user, token]) => `${token},${user},${user},${user === 'admin' ? 'system:masters' : 'people'}`,
  );
  const component = {
    kubeconfig: file('kubeconfig', kubeconfig(server, cert, { token: tokens.admin })),
    'leader-elect': false,
    'secure-port': 0,
  };

  let failure: Error | undefined;
  const children: ReturnType<typeof spawn>[] = [];
  const start = (program: string, flags: object) => {
    const args = Object.entries(flags).map(([flag, value]) => `--${flag}=${value}`);
    const child = spawn(program, args, { stdio: ['ignore', 'ignore', 'pipe'] });
    let tail = '';
    child.stderr.on('data', (chunk) => (tail = (tail + String(chunk)).slice(-2000)));
    child.on(
      'error',
      (cause) => (failure ??= new Error(`${program} must be on the PATH: ${cause.message}`)),
    );
    child.on('exit', () => (failure ??= new Error(`${program} ended: ${tail}`)));
    children.push(child);
  };

  const agent = new Agent({ ca: cert, keepAlive: true });
  /** One request as the administrator. A body that is not one JSON object is given as text. */
  async function send(method: string, path: string, body?: object) {
    if (failure) throw failure;
    const headers = {
      authorization: `Bearer ${tokens.admin}`,
      'content-type': method === 'PATCH' ? 'application/merge-patch+json' : 'application/json',
    };
    const payload = body ? JSON.stringify(body) : '';
    const sent = request(server + path, { method, headers, agent });
    sent.setHeader('content-length', Buffer.byteLength(payload)).end(payload);
    const [response] = (await once(sent, 'response')) as [IncomingMessage];
    const answer = await text(response);
    const isObject = answer.startsWith('{') && !path.includes('watch=');
    const status = response.statusCode ?? 0;
    return { status, body: isObject ? (JSON.parse(answer) as unknown) : answer };
  }
  /** Undefined when there is no such thing. Any other refusal is thrown. */
  async function call<T = unknown>(method: string, path: string, body?: object) {
    const answer = await send(method, path, body);
    if (answer.status === 404) return undefined;
    if (answer.status >= 300) throw new Error(`${method} ${path}: ${JSON.stringify(answer.body)}`);
    return answer.body as T;
  }
  const list = async <T>(path: string) => (await call<{ items: T[] }>('GET', path))?.items ?? [];

  function stop() {
    agent.destroy();
    // The API server outlives a SIGTERM once etcd has gone.
    for (const child of children) child.kill('SIGKILL');
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  }

  try {
    start('etcd', {
      'data-dir': join(folder, 'etcd'),
      'listen-client-urls': `http://127.0.0.1:${client}`,
      'advertise-client-urls': `http://127.0.0.1:${client}`,
      'unsafe-no-fsync': true,
      'listen-peer-urls': `http://127.0.0.1:${peer}`,
    });
    start('kube-apiserver', {
      'etcd-servers': `http://127.0.0.1:${client}`,
      'bind-address': '127.0.0.1',
      'advertise-address': '127.0.0.1',
      'endpoint-reconciler-type': 'none',
      'secure-port': port,
      'tls-cert-file': file('cert.pem', cert),
      'tls-private-key-file': file('key.pem', key),
      'token-auth-file': file('tokens.csv', users.join('\n')),
      'authorization-mode': 'RBAC',
      'service-account-key-file': signingKey,
      'service-account-signing-key-file': signingKey,
      'service-account-issuer': server,
      'service-cluster-ip-range': '10.0.0.0/24',
      'disable-admission-plugins':
        'ServiceAccount,TaintNodesByCondition,StorageObjectInUseProtection',
    });
    const ready = () => call('GET', '/readyz').catch(() => failure && Promise.reject(failure));
    await until('the API server', ready, 100);
    start('kube-controller-manager', {
      ...component,
      controllers: [...CONTROLLERS, ...extraControllers].join(),
      'kube-api-qps': 200,
      'kube-api-burst': 400,
    });
    start('kube-scheduler', component);
  } catch (cause) {
    stop();
    throw cause;
  }
  return { server, certificate: cert, send, call, list, stop };
}

export type ControlPlane = Awaited<ReturnType<typeof startControlPlane>>;
