import { expect, test } from '@jest/globals';
import { proxyFor } from '../../shared/kubernetes/api/connection.js';
import { scratchFile, SYSTEM, world } from '../support/world.js';

const declared = { system: SYSTEM };
const live = { ...declared, old: { count: 2 } };

test.each([
  ['prune-orphan-pools', 'kubectl', ['error'], []],
  ['prune-orphan-pools', 'auto', ['error'], []],
  ['prune-orphan-pools', 'aks', [], ['PUT old', 'DELETE old']],
  ['validate', 'auto', ['warning'], []],
])('with no way in, %s with drain: %s reports %j', async (task, drain, severities, sent) => {
  const result = await world(live, { kubernetes: false }).run(task, declared, {
    drain,
    confirm: true,
  });
  expect(result.findings).toMatchObject(
    severities.map((severity) => ({
      code: 'kubernetes-unavailable',
      severity,
      message: expect.stringContaining('Or give the job a kubeconfig for this cluster'),
    })),
  );
  expect(result.sent).toEqual(sent);
  const asked = result.requests.filter(({ path }) => path.includes('Credential'));
  expect(asked).toHaveLength(severities.length);
});

test.each(['users: [{ user: { token: s3cret }', 'users: s3cret'])(
  'the broken kubeconfig %j is named, and not quoted',
  async (text) => {
    const KUBECONFIG = scratchFile('kubeconfig', text);
    const { log, plan } = await world(live, { kubernetes: false }).run('validate', declared, {
      env: { KUBECONFIG },
    });
    expect(log.join('\n')).toContain(`The kubeconfig ${KUBECONFIG} cannot be read`);
    expect(JSON.stringify([log, plan])).not.toContain('s3cret');
  },
);

test.each([
  ['api.example.test', '', true],
  ['api.example.test', 'other.test, ample.test', true],
  ['api.example.test', 'other.test, .example.test', false],
  ['api.example.test', 'EXAMPLE.test:443', false],
  ['api.example.test', '*', false],
  ['10.1.2.3', '10.0.0.0/8', false],
  ['11.1.2.3', '10.0.0.0/8', true],
  ['127.0.0.1', '', false],
])('%s with NO_PROXY=%j goes through the proxy: %s', (host, NO_PROXY, proxied) => {
  const proxy = proxyFor(`https://${host}:443`, { HTTPS_PROXY: 'proxy.test:3128', NO_PROXY });
  expect(proxy).toBe(proxied ? 'http://proxy.test:3128' : undefined);
});
