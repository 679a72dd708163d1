// Gives the core the answers that the real AKS gave, in place of the simulator's.
import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { SYSTEM, world } from '../support/world.js';

const FOLDER = '../shared/data/recordings';
// The later recordings keep too little of each pool to plan against.
const files = readdirSync(FOLDER).filter((file) => file < '12');
const recordings = files.map((file) => {
  const text = readFileSync(`${FOLDER}/${file}`, 'utf8').replaceAll(
    'management.azure.com',
    'simulator.invalid',
  );
  return { file, exchanges: JSON.parse(text).exchanges };
});

const isPoll = ({ request }) => request.url.includes('/operations/');
const isPool = ({ request }) => /\/agentPools\/[^/]+\?/.test(request.url);
const poolRead = (exchange) =>
  exchange && isPool(exchange) && exchange.response.status === 200
    ? exchange.response.body
    : undefined;

/** Every recorded pool write that was followed to its end. */
const writes = recordings.flatMap(({ file, exchanges }) =>
  exchanges.flatMap((write, index) => {
    const rest = exchanges.slice(index + 1);
    const polls = rest.slice(
      0,
      rest.every(isPoll) ? rest.length : rest.findIndex((exchange) => !isPoll(exchange)),
    );
    if (!['PUT', 'DELETE'].includes(write.request.method) || !isPool(write) || polls.length === 0)
      return [];
    const name = new URL(write.request.url).pathname.split('/').at(-1);
    const previous = exchanges[index - 1];
    const before =
      poolRead(previous) ?? previous?.response.body?.value?.find((pool) => pool.name === name);
    return [{ file, name, write, polls, before, after: poolRead(rest[polls.length]) }];
  }),
);

/** A cluster that has the simulator's System pool, and one pool whose every answer is recorded. */
function replay({ name, write, polls = [], before, after }) {
  const version = (before ?? after).properties.orchestratorVersion;
  const scene = world({ system: SYSTEM }, { cluster: { version } });
  const system = { name: 'system', properties: scene.cluster.pool('system') };
  const waiting = [...polls];
  scene.sim.onRequest(({ method, path }) => {
    const current = write && waiting.length === 0 ? after : before;
    if (path.includes('/operations/')) return waiting.shift().response;
    if (path.endsWith('/agentPools'))
      return { status: 200, body: { value: [system, current].filter(Boolean) } };
    if (!path.endsWith(`/agentPools/${name}`)) return undefined;
    return method === 'GET' ? current && { status: 200, body: current } : write.response;
  });
  return { ...scene, waiting };
}

test('the recordings hold creates, updates and deletes', () => {
  expect(new Set(writes.map(({ write }) => write.response.status))).toEqual(
    new Set([200, 201, 202]),
  );
});

test.each(writes)(
  '$file: asking for what was asked of $name takes one write, and then none',
  async (recorded) => {
    const { name, write } = recorded;
    // No recording has the write that tags a pool as leaving, so one to be deleted starts with the tags.
    const tags = { 'aks-pools-held': 'fixed', 'aks-pools-leaving': 'whole' };
    const tagged = { ...recorded.before, properties: { ...recorded.before?.properties, tags } };
    const { run, waiting } = replay(
      write.request.method === 'DELETE' ? { ...recorded, before: tagged } : recorded,
    );
    const declared = {
      system: SYSTEM,
      ...(write.request.body && { [name]: write.request.body.properties }),
    };
    // The recorded pool has no nodes in the simulator's Kubernetes.
    const first = await run('sync', declared, { prune: true, drain: 'aks' });
    expect([first.errors, first.sent, waiting]).toEqual([
      [],
      [`${write.request.method} ${name}`],
      [],
    ]);
    expect((await run('sync', declared, { prune: true })).outputs.hasChanges).toBe(false);
  },
);

const reads = recordings.flatMap(({ file, exchanges }) =>
  exchanges.flatMap((exchange) =>
    exchange.request.method === 'GET' && poolRead(exchange)
      ? [{ file, pool: poolRead(exchange) }]
      : [],
  ),
);

test.each(reads)(
  '$file: $pool.name, declared as it was read, differs only when its operation was canceled',
  async ({ pool }) => {
    const result = await replay({ name: pool.name, before: pool }).run('validate', {
      system: SYSTEM,
      [pool.name]: pool.properties,
    });
    const expected = pool.properties.provisioningState === 'Canceled' ? ['provisioningState'] : [];
    expect([result.errors, result.pool(pool.name).changes.map(({ property }) => property)]).toEqual(
      [[], expected],
    );
  },
);
