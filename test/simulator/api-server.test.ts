import { expect, test } from '@jest/globals';
import { inProcessKubernetes } from '../../simulator/kubernetes/transport.js';
import { MINUTE, scene } from './scene.js';

const credentialsOf = (sim, { id }) =>
  sim.call({ method: 'POST', url: `${id}/listClusterUserCredential` });

function connect(sim, cluster) {
  const transport = inProcessKubernetes(sim);
  const [{ value }] = credentialsOf(sim, cluster).body.kubeconfigs;
  const { clusters, users } = JSON.parse(atob(value));
  return async (path, method = 'GET', body?, token = users[0].user.token) => {
    const { text, ...answer } = await transport({
      url: clusters[0].cluster.server + path,
      method,
      headers: { Authorization: `Bearer ${token}` },
      body: body ? JSON.stringify(body) : '',
      signal: new AbortController().signal,
    });
    const lines = text
      .split('\n')
      .filter(Boolean)
      .map((line) => JSON.parse(line));
    return { ...answer, lines, body: lines[0] };
  };
}

function connected() {
  const made = scene();
  made.k.run('work', 3, { name: 'web' });
  return { ...made, send: connect(made.sim, made.cluster) };
}

test('each cluster has its own server, once there is a way to reach it', async () => {
  const { sim, cluster, k } = scene();
  const other = sim.addCluster({ name: 'other' });
  expect(credentialsOf(sim, cluster).status).toBe(404);
  const [first, second] = [cluster, other].map((it) => connect(sim, it));
  const lists = [await first('/api/v1/nodes'), await second('/api/v1/nodes')];
  expect(lists.map(({ body }) => body.items.length)).toEqual([4, 2]);
  expect([k.requests.map(({ path }) => path), sim.requests]).toEqual([['/api/v1/nodes'], []]);
  expect((await first('/api/v1/nodes', 'GET', undefined, 'wrong')).status).toBe(401);
  k.reachable = false;
  await expect(first('/api/v1/nodes')).rejects.toThrow('socket hang up');
});

test('the pages of a list show one moment, and selectors narrow it', async () => {
  const { k, send, pods } = connected();
  const count = async (query) => (await send(`/api/v1/pods?${query}`)).body.items.length;
  expect(await count(`fieldSelector=spec.nodeName=${pods('web')[0].spec.nodeName}`)).toBe(1);
  expect(await count('labelSelector=app in (web,db),!canary')).toBe(3);
  expect(await count('fieldSelector=status.phase!=Running')).toBe(0);
  const { metadata } = (await send('/api/v1/pods?limit=2')).body;
  k.retire('web');
  expect([await count(`limit=2&continue=${metadata.continue}`), await count('')]).toEqual([1, 0]);
});

test('a watch gives the changes since a version, until they are compacted', async () => {
  const { k, send, pods, evict, pass } = connected();
  const { resourceVersion } = (await send('/api/v1/pods')).body.metadata;
  const watch = async (from) =>
    (await send(`/api/v1/pods?watch=1&allowWatchBookmarks=true&resourceVersion=${from}`)).lines;
  evict(pods('web')[0]);
  pass(MINUTE);
  const events = await watch(resourceVersion);
  expect(events.map(({ type }) => type).join(' ')).toBe(
    'MODIFIED ADDED MODIFIED DELETED MODIFIED BOOKMARK',
  );
  k.compact();
  expect(await watch(events.at(-1).object.metadata.resourceVersion)).toHaveLength(1);
  expect(await watch(resourceVersion)).toMatchObject([{ type: 'ERROR', object: { code: 410 } }]);
});

test('a patch with a stale version is refused', async () => {
  const { send, nodes } = connected();
  const { name, resourceVersion } = nodes('work')[0].metadata;
  const patch = (unschedulable) =>
    send(`/api/v1/nodes/${name}`, 'PATCH', {
      metadata: { resourceVersion },
      spec: { unschedulable },
    });
  expect([(await patch(true)).status, (await patch(null)).status]).toEqual([200, 409]);
});

test('a withheld right is refused, and a review says so', async () => {
  const { k, send, pods } = connected();
  const path = `/api/v1/namespaces/default/pods/${pods('web')[0].metadata.name}/eviction`;
  const spec = {
    resourceAttributes: { verb: 'create', resource: 'pods', subresource: 'eviction' },
  };
  const attempt = async () => [
    (await send('/apis/authorization.k8s.io/v1/selfsubjectaccessreviews', 'POST', { spec })).body
      .status.allowed,
    (await send(path, 'POST', {})).status,
  ];
  const giveBack = k.deny('create', 'pods/eviction');
  expect(await attempt()).toEqual([false, 403]);
  giveBack();
  expect([await attempt(), k.writes.length]).toEqual([[true, 201], 2]);
});

test.each([
  ['throttled', [429, '1'], []],
  ['drop-before', 'socket hang up', []],
  ['drop-after', 'socket hang up', ['deleted']],
  ['error-after', [500, undefined], ['deleted']],
])('the fault %s', async (fault, outcome, ends) => {
  const { k, send, pods, causes } = connected();
  k.faults.add({ method: 'DELETE', fault });
  const path = `/api/v1/namespaces/default/pods/${pods('web')[0].metadata.name}`;
  const got = await send(path, 'DELETE').then(
    ({ status, headers }) => [status, headers['retry-after']],
    ({ message }) => message,
  );
  expect([got, causes(), k.requests[0].fault]).toEqual([outcome, ends, fault]);
});
