import { expect } from '@jest/globals';
import fc from 'fast-check';
import { marks, watchCapacity } from './replacement.js';
import { runWeb } from './pods.js';
import { SYSTEM, world } from './world.js';

const SMALL = { vmSize: 'Standard_D4s_v5', count: 6, nodeLabels: { team: 'a' } };
const replace = { onImmutableChange: 'replace' };

/** Each alone keeps at least the 24 vCPUs that the User pools start with. */
const RUNS = {
  forward: ['deploy-incremental', { work: { ...SMALL, vmSize: 'Standard_D8s_v5' } }, replace],
  batches: [
    'deploy-incremental',
    { work: { ...SMALL, maxPods: 50 } },
    { ...replace, maxSurge: '3' },
  ],
  reverted: ['deploy-incremental', { work: { ...SMALL, maxPods: 250 } }, {}],
  revertedInBatches: [
    'deploy-incremental',
    { work: { ...SMALL, maxPods: 250 } },
    { ...replace, maxSurge: '3' },
  ],
  platform: ['deploy-incremental', {}, {}],
  renamed: ['sync', { next: SMALL }, { prune: true }],
  renamedBack: ['sync', { work: SMALL }, { prune: true }],
  prune: ['prune-orphan-pools', { next: SMALL }, { confirm: true }],
};

const scenario = fc.record({
  first: fc.constantFrom('forward', 'batches', 'renamed', 'prune'),
  second: fc.constantFrom(...Object.keys(RUNS), 'reverted', 'revertedInBatches', 'renamedBack'),
  eTags: fc.constantFrom('present', 'absent'),
  deleteOfBusyPool: fc.constantFrom('refused', 'preempts'),
  drains: fc.boolean(),
  // The second run starts as the first is about to send this write, which is then held up.
  meeting: fc.integer({ min: 1, max: 12 }),
  heldMs: fc.constantFrom(1500, 10_000, 55_000, 55_000),
  // A held request does most harm when the other run is quick.
  longestMs: fc.constantFrom(0, 300, 8000, 55_000),
  delays: fc.array(fc.constantFrom(0, 0, 0, 0, 0, 0, 300, 1500, 8000, 55_000), {
    minLength: 101,
    maxLength: 101,
  }),
});

/** Two runs at once, with any request or answer delayed, and then a third alone. Gives their error codes. */
export async function survivesTwoRuns(seed) {
  const [{ first, second, drains, meeting, heldMs, longestMs, delays, ...behaviour }] = fc.sample(
    scenario,
    {
      seed,
      numRuns: 1,
      unbiased: true,
    },
  );
  const both = first === 'prune' ? { next: SMALL } : {};
  const scene = world(
    { system: SYSTEM, work: { ...SMALL, maxPods: 250 }, ...both },
    { behaviour, durations: 2000 },
  );
  const { cluster, clock } = scene;
  const capacity = watchCapacity(scene);
  const web = runWeb(scene, 'work');
  const access = drains ? {} : { drain: 'aks' };
  const start = (name, more = {}) => {
    const [task, pools, settings] = RUNS[name];
    return scene.run(task, { system: SYSTEM, ...pools }, { ...settings, ...access, ...more });
  };

  let turn = 0;
  // Reading a template takes real time, during which virtual time must stand still.
  const { promise: ready, resolve: isReady } = deferred();
  const { promise: met, resolve: meet } = deferred();
  const delay = () => clock.sleep(Math.min(longestMs, delays[turn++ % delays.length]));
  const delayed = async (send, request) => {
    await delay();
    const answer = await send(request);
    await delay();
    return answer;
  };
  const late = start(second, {
    network: async (send, request) => (isReady(), await met, delayed(send, request)),
  });
  await ready;
  let writes = 0;
  const early = start(first, {
    async network(send, request) {
      if (
        !isWrite(request) ||
        ++writes !== 1 + (meeting % { renamed: 3, prune: 2, forward: 6, batches: 14 }[first])
      )
        return delayed(send, request);
      meet();
      await clock.sleep(heldMs);
      return send(request);
    },
  }).finally(meet);
  const codes = (await Promise.all([early, late])).flatMap(({ errors }) =>
    errors.map(({ code }) => code),
  );
  const least = capacity.least;

  const wanted = { ...SMALL, maxPods: 50 };
  const third = await scene.run(
    'sync',
    { system: SYSTEM, work: wanted },
    { ...replace, ...access, prune: true },
  );
  expect({
    seed,
    least: Math.min(least, capacity.least, 24),
    crashed: codes.includes('internal-error'),
    errors: third.errors,
    pools: cluster.poolNames().sort(),
    marks: marks(cluster.pool('work') ?? {}),
    work: cluster.pool('work'),
    web: drains && [web().ready, web().msAtZero],
  }).toEqual({
    seed,
    least: 24,
    crashed: false,
    errors: [],
    pools: ['system', 'work'],
    marks: [],
    work: expect.objectContaining(wanted),
    web: drains && [6, 0],
  });
  return codes;
}

const isWrite = ({ method, url }) => method !== 'GET' && !url.includes('Credential');

export function deferred() {
  let resolve;
  const promise = new Promise((done) => (resolve = done));
  return { promise, resolve };
}
