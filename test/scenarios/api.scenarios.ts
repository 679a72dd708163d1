// What the API server itself answers. The product does not run.
import { expect } from '@jest/globals';
import { barePod, budget, deployment, fixed, POOL, single, times } from './objects.js';
import { pathOf } from './paths.js';
import { scenario } from './scenario.js';

const names = (objects) => objects.map(({ metadata }) => metadata.name);

scenario('a cordoned node keeps its pods and takes no new one', {
  pools: { work: single },
  objects: [deployment('web', { replicas: 1 })],
  async play({ pods, ready, patch, until, wait }) {
    const node = (await pods('web'))[0].spec.nodeName;
    await patch('Node', node, { spec: { unschedulable: true } });
    await patch('Deployment', 'web', { spec: { replicas: 2 } });
    const waiting = async () => (await pods('web')).find(({ spec }) => !spec.nodeName);
    await until('a pod with no node', async () => (await waiting())?.status.conditions);
    await wait(30);
    expect((await waiting()).status).toMatchObject({
      phase: 'Pending',
      conditions: [{ type: 'PodScheduled', status: 'False', reason: 'Unschedulable' }],
    });
    expect(await ready('web')).toHaveLength(1);
    await patch('Node', node, { spec: { unschedulable: null } });
  },
  left: { on: { web: times(2, 'work') } },
});

scenario('with no budget, every eviction is accepted', {
  pools: { work: fixed },
  objects: [deployment('web')],
  async play({ pods, evict }) {
    const all = await pods('web');
    for (const pod of all) expect((await evict(pod)).status).toBe(201);
    expect((await evict({ metadata: { name: 'absent' } })).status).toBe(404);
  },
  left: { fewestReady: { web: 0 } },
});

scenario('a budget lets one pod go, and the next once the first is replaced', {
  pools: { work: fixed },
  objects: [deployment('web', { readySeconds: 30 }), budget('web', { minAvailable: 2 })],
  async play({ pods, evict, get, until }) {
    const status = async () => (await get('PodDisruptionBudget', 'web-budget')).status;
    await until('the budget', async () => (await status()).disruptionsAllowed === 1);
    expect(await status()).toMatchObject({ currentHealthy: 3, desiredHealthy: 2, expectedPods: 3 });
    const [first, second] = await pods('web');
    expect((await evict(first, { deleteOptions: { dryRun: ['All'] } })).status).toBe(201);
    expect((await evict(first)).status).toBe(201);
    expect(await evict(second)).toMatchObject({
      status: 429,
      body: { reason: 'TooManyRequests', details: { causes: [{ reason: 'DisruptionBudget' }] } },
    });
    await until('the second eviction', async () => (await evict(second)).status === 201);
  },
  left: { fewestReady: { web: 2 } },
});

scenario('percentages in a budget round up', {
  pools: { work: fixed },
  objects: [
    ...[deployment('most'), budget('most', { minAvailable: '50%' })],
    ...[deployment('few'), budget('few', { maxUnavailable: '50%' })],
  ],
  async play({ list, wait }) {
    await wait(10);
    const budgets = await list('PodDisruptionBudget');
    const allowed = budgets.map(({ metadata, status }) => [
      metadata.name,
      status.disruptionsAllowed,
    ]);
    expect(Object.fromEntries(allowed)).toEqual({ 'most-budget': 1, 'few-budget': 2 });
  },
});

scenario('a pod under two budgets cannot be evicted', {
  pools: { work: fixed },
  objects: [deployment('web'), ...['a', 'b'].map((it) => budget('web', { minAvailable: 1 }, it))],
  async play({ pods, evict }) {
    const { status, body } = await evict((await pods('web'))[0]);
    expect([status, body.message]).toEqual([500, expect.stringContaining('more than one')]);
  },
  left: { fewestReady: { web: 3 } },
});

scenario('an eviction and a patch keep to their preconditions', {
  pools: { work: single },
  objects: [barePod('bare')],
  async play({ pods, evict, get, patch, send }) {
    const [pod] = await pods('bare');
    const only = (uid) => ({ deleteOptions: { preconditions: { uid } } });
    expect((await evict(pod, only('another'))).status).toBe(409);
    expect((await evict(pod, only(pod.metadata.uid))).status).toBe(201);

    const { name, resourceVersion } = (await get('Node', pod.spec.nodeName)).metadata;
    await patch('Node', name, { metadata: { labels: { changed: 'yes' } } });
    const stale = { metadata: { resourceVersion }, spec: { unschedulable: true } };
    expect((await send('PATCH', pathOf('Node', name), stale)).status).toBe(409);
  },
  left: { on: { bare: [] } },
});

for (const [policy, status] of [
  [undefined, 429],
  ['AlwaysAllow', 201],
])
  scenario(`a failing pod under a broken budget gets ${status} with policy ${policy}`, {
    pools: { work: fixed },
    objects: [
      deployment('web', { crashOn: '*' }),
      budget('web', { minAvailable: 1, unhealthyPodEvictionPolicy: policy }),
    ],
    play: async ({ pods, evict }) =>
      expect((await evict((await pods('web'))[0])).status).toBe(status),
    left: { on: { web: [] }, fewestReady: { web: 0 } },
  });

scenario('failing and Pending pods may go when their budget is just met', {
  pools: { good: single, bad: single },
  objects: [
    deployment('web', { replicas: 2, cpu: '3', crashOn: `${POOL}=bad` }),
    budget('web', { minAvailable: 1 }),
  ],
  async play({ pods, evict, patch, until }) {
    await patch('Deployment', 'web', { spec: { replicas: 3 } });
    await until('the third pod', async () => (await pods('web')).length === 3);
    const all = await pods('web');
    const on = (text) => all.find(({ spec }) => (spec.nodeName ?? 'none').includes(text));
    const statuses = [];
    for (const place of ['-good-', 'none', '-bad-']) statuses.push((await evict(on(place))).status);
    expect(statuses).toEqual([429, 201, 201]);
  },
  left: { on: { web: ['good'] } },
});

scenario('lists take selectors, and come in pages', {
  pools: { work: fixed },
  objects: [deployment('web', { cpu: '3' }), deployment('api', { replicas: 2 })],
  async play({ list, call, send }) {
    const count = async (kind, query) => (await list(kind, new URLSearchParams(query))).length;
    for (const [labelSelector, pods] of Object.entries({
      'app=web': 3,
      'app!=web': 2,
      'app in (web,api),!absent': 5,
      'app,app notin (api)': 3,
    }))
      expect([labelSelector, await count('Pod', { labelSelector })]).toEqual([labelSelector, pods]);
    const [node] = names(await list('Node', `labelSelector=${POOL}=work`));
    const fieldSelector = `spec.nodeName=${node},status.phase!=Succeeded`;
    expect(await count('Pod', { fieldSelector, labelSelector: 'app=web' })).toBe(1);
    expect((await send('GET', '/api/v1/pods?fieldSelector=spec.priority=0')).status).toBe(400);

    const pages = [];
    for (let next = ''; next !== undefined;) {
      const query = new URLSearchParams({ limit: 2, continue: next });
      const { items, metadata } = await call('GET', `/api/v1/pods?${query}`);
      pages.push(names(items));
      next = metadata.continue || undefined;
    }
    expect(pages.map((page) => page.length)).toEqual([2, 2, 1]);
    expect(pages.flat()).toEqual(names(await list('Pod')).sort());
  },
});

scenario('a watch gives what happened after its resourceVersion', {
  pools: { work: single },
  objects: [barePod('before')],
  async play({ call, watch, create, patch, remove }) {
    const { resourceVersion } = (await call('GET', pathOf('Pod'))).metadata;
    await create(barePod('after', { schedulingGates: [{ name: 'held' }] }));
    await patch('Pod', 'before', { metadata: { labels: { app: 'other' } } });
    await remove('Pod', 'after');
    const events = async (selector) => {
      const query = `resourceVersion=${resourceVersion}&labelSelector=${selector}`;
      const all = await watch(`${pathOf('Pod')}?watch=1&timeoutSeconds=1&${query}`);
      return all.map(({ type }) => type);
    };
    expect((await events('app=after')).filter((it) => it !== 'MODIFIED')).toEqual([
      'ADDED',
      'DELETED',
    ]);
    // A pod that leaves or enters the selection is told as deleted or added.
    expect([await events('app=before'), await events('app=other')]).toEqual([
      ['DELETED'],
      ['ADDED'],
    ]);
  },
});
