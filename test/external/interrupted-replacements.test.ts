import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { behaviourChoices } from '../../simulator/behaviour.js';
import { killed, marks, watchCapacity } from '../support/replacement.js';
import { cordoned, harmFromDrain, runWeb } from '../support/pods.js';
import { scratchFile, SYSTEM, world } from '../support/world.js';

const one = fc.constantFrom;
const size = (cores) => `Standard_D${cores}s_v5`;
const KINDS = {
  user: {},
  system: { mode: 'System' },
  spot: { scaleSetPriority: 'Spot' },
  zonal: { availabilityZones: ['1', '2', '3'] },
};

const scenario = fc.record({
  kind: one(...Object.keys(KINDS)),
  from: one(4, 8),
  to: one(4, 8, 16),
  count: one(1, 3, 4, 6),
  scaling: one('declared', 'inherited', 'auto', 'autoAtMinimum'),
  room: one('plenty', 'surge', 'tight', 'tight', 'tight'),
  drains: one(true, true, false),
  mishap: one(
    'kill',
    'fails',
    'harm',
    'cancel',
    'harm',
    'drop-after',
    'error-after',
    'fails-late',
    'fails',
  ),
  at: fc.integer({ min: 1, max: 10 }),
  then: one('approved', 'approved', 'reverted', 'changed'),
  behaviour: fc.record(
    Object.fromEntries(
      Object.entries(behaviourChoices)
        .filter(([name]) => name !== 'defaultPoolType')
        .map(([name, choices]) => [name, one(...choices)]),
    ),
  ),
});

const seeds = Array.from({ length: 300 }, (_, seed) => seed);

test.each(seeds)('a replacement that meets a mishap is finished later (%d)', async (seed) => {
  const [{ behaviour, ...story }] = fc.sample(scenario, { seed, numRuns: 1, unbiased: true });
  const { kind, from, to, count, scaling, room, drains, mishap, at, then } = story;
  const others = kind === 'system' ? {} : { system: SYSTEM };
  const bounds = { enableAutoScaling: true, minCount: scaling === 'auto' ? 1 : count, maxCount: 8 };
  const sized = scaling.startsWith('auto') ? bounds : scaling === 'declared' ? { count } : {};
  const old = { ...KINDS[kind], ...sized, vmSize: size(from), maxPods: 60 };
  const next = { ...old, vmSize: size(to), maxPods: 50 };
  const scene = world({ ...others, work: { ...old, count } }, { behaviour, durations: 1500 });
  const { sim, cluster, run } = scene;
  const capacity = watchCapacity(scene, Object.keys(others));
  const largest = count * Math.max(from, to);
  if (room === 'tight')
    sim.capacity.compute.setQuota(
      'standardDSv5Family',
      (kind === 'system' ? 0 : 8) + largest + Math.max(from, to),
    );
  let [armed, writes] = [true, 0];
  const web = runWeb(scene, 'work');
  const cure = mishap === 'harm' && drains ? harmFromDrain(scene, 1 + (at % 4)) : undefined;
  const settings = {
    onImmutableChange: 'replace',
    maxSurge: room === 'surge' ? '2' : 'auto',
    ...(!drains && { drain: 'aks' }),
  };
  const deploy = (work, more) =>
    run('deploy-incremental', { ...others, work }, { ...settings, ...more });
  const planFile = scratchFile('plan.json');
  const shown = await run('validate', { ...others, work: next }, { ...settings, planFile });
  expect({ story, errors: shown.errors }).toEqual({ story, errors: [] });

  const kill = killed(scene, ({ isWrite }) => armed && isWrite && ++writes === at);
  const stops = { kill, cancel: { signal: kill.signal } }[mishap];
  const fault = mishap === 'fails' ? { failsLate: { code: 'Broken', message: 'No.' } } : mishap;
  if (!stops && mishap !== 'harm') sim.faults.add({ fault, nth: at });
  const first = await deploy(next, { planFile, ...stops });
  armed = false;
  cure?.();
  sim.faults.clear();
  // Going back from a finished replacement is a new one, which the quota was not chosen for.
  if (first.status === 'done') sim.capacity.compute.setQuota('standardDSv5Family', 1000);
  const said = first.errors.map(({ message }) => message).join();
  const wanted = { approved: next, reverted: old, changed: { ...next, maxPods: 40 } }[then];
  const second = await deploy(wanted, then === 'approved' ? { planFile } : {});
  const pool = cluster.pool('work') ?? {};
  const outcome = {
    errors: second.errors.map(({ message }) => message),
    backedOut: !said.includes('Putting things back did not succeed'),
    pools: cluster.poolNames().length - Object.keys(others).length,
    marks: marks(pool),
    cordoned: cordoned(scene),
    podsMissing: drains ? count - web().ready : 0,
    // A declared count is applied last, and may be less.
    kept: capacity.least >= count * Math.min(from, scaling === 'declared' ? to : from),
    state: pool.provisioningState,
  };
  const good = {
    errors: [],
    backedOut: true,
    pools: 1,
    marks: [],
    cordoned: [],
    podsMissing: 0,
    kept: true,
    state: 'Succeeded',
  };
  expect({ story, ...outcome }).toEqual({ story, ...good });
  expect(pool).toMatchObject({ ...sized, maxPods: wanted.maxPods });
});
