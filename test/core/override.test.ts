import { describe, expect, test } from '@jest/globals';
import { cordoned, runWeb } from '../support/pods.js';
import { sampleOf } from '../support/sample.js';
import { scratchFile, SYSTEM, world } from '../support/world.js';

const [SET, DEPLOY, TAG, HOUR] = [
  'set-autoscaler',
  'deploy-incremental',
  'aks-pools-override',
  3.6e6,
];
const FIXED = { vmSize: 'Standard_D4s_v5', count: 3 };
const AUTO = { vmSize: 'Standard_D4s_v5', enableAutoScaling: true, minCount: 2, maxCount: 4 };
const SALE = { poolName: ['work'], minCount: 5, maxCount: 8, until: '48h' };
const NIGHT = {
  poolName: ['*'],
  enabled: false,
  count: 0,
  until: '12h',
  workloadChecks: 'off',
  ignorePodDisruptionBudgets: true,
};
const declared = (work = {}) => ({ system: SYSTEM, work: { ...AUTO, ...work } });

function scene(pools = declared()) {
  const all = world(pools);
  const set = (settings) => all.run(SET, null, { clusterName: 'aks-demo', ...settings });
  const scaling = (name = 'work') => {
    const { enableAutoScaling, minCount, maxCount, count, tags } = all.cluster.pool(name);
    return [enableAutoScaling ? `${minCount}-${maxCount}` : count, tags?.[TAG]?.split(' ')[1]];
  };
  return { ...all, set, scaling };
}

async function onSale(pools?) {
  const all = scene(pools);
  expect((await all.set(SALE)).status).toBe('done');
  return all;
}

/** Cuts a run off for good once Azure has taken this many of its writes. */
function cutAfter(writes) {
  const stop = new AbortController();
  const network = async (send, request) => {
    stop.signal.throwIfAborted();
    const answer = await send(request);
    if (/PUT|DELETE/.test(request.method) && --writes === 0) stop.abort();
    return answer;
  };
  return { signal: stop.signal, network };
}

describe('while it lasts', () => {
  test('a merge leaves the scaling, and the plan says what the template would set', async () => {
    const { run, scaling, cluster, clock } = await onSale();
    const drift = await run('validate', declared(), { failOn: 'changes' });
    const { until, ...rest } = drift.pool('work').override;
    expect([drift.status, Math.round((Date.parse(until) - clock.now()) / HOUR)]).toEqual([
      'done',
      48,
    ]);
    expect(rest).toMatchObject({
      before: '2 to 4 nodes',
      withheld: [
        { property: 'minCount', from: 5, to: 2 },
        { property: 'maxCount', from: 8, to: 4 },
      ],
    });
    await run('sync', declared({ tags: { team: 'a' } }));
    expect((await run(SET, declared())).sent).toEqual([]);
    expect([scaling(), cluster.pool('work').tags.team]).toEqual([['5-8', 'before=2-4'], 'a']);
  });

  test('a second until keeps the scaling from before the first', async () => {
    const { set, scaling, clock } = await onSale();
    clock.advance(50 * HOUR);
    await set({ ...SALE, maxCount: 9 });
    await set({ poolName: ['work'], minCount: 6 });
    expect(scaling()).toEqual(['6-9', 'before=2-4']);
    await set({ poolName: ['work'], restore: true });
    expect(scaling()).toEqual(['2-4', undefined]);
    const again = await set({ poolName: ['work'], restore: true });
    expect([again.status, again.codes, again.sent]).toEqual(['done', ['pool-passed-over'], []]);
  });

  test.each(sampleOf([1, 3, 4, 6]))(
    'it survives a replacement cut off at write %i',
    async (nth) => {
      const { run, scaling, cluster } = await onSale();
      const replace = (more?) =>
        run(DEPLOY, declared({ maxPods: 50 }), { onImmutableChange: 'replace', ...more });
      await replace(cutAfter(nth));
      expect((await replace()).errors).toEqual([]);
      expect([scaling(), cluster.pool('work').maxPods, cluster.poolNames()]).toEqual([
        ['5-8', 'before=2-4'],
        50,
        ['system', 'work'],
      ]);
    },
  );

  test('a renamed pool takes it over', async () => {
    const { run, scaling, clock } = await onSale();
    const renamed = { system: SYSTEM, next: AUTO };
    expect((await run('sync', renamed, { prune: true })).outputs.deleted).toEqual(['work']);
    expect(scaling('next')).toEqual(['5-8', 'before=2-4']);
    clock.advance(49 * HOUR);
    await run('sync', renamed);
    expect(scaling('next')).toEqual(['2-4', undefined]);
  });

  test('a label that only the old pool has does not keep a renamed one from it', async () => {
    const { run, scaling } = await onSale(declared({ nodeLabels: { hand: 'yes' } }));
    await run('sync', { system: SYSTEM, next: AUTO }, { prune: true });
    expect(scaling('next')).toEqual(['5-8', 'before=2-4']);
  });

  test.each([
    [1, ['plan-stale'], []],
    [49, [], ['work']],
  ])(
    'an approved rename whose pools no longer match after %d hours gives the errors %j',
    async (hours, codes, deleted) => {
      const { run, cluster, clock } = await onSale();
      const [renamed, planFile] = [{ system: SYSTEM, next: AUTO }, scratchFile('plan.json')];
      await run('validate', renamed, { planFile });
      cluster.changePool('work', { nodeTaints: ['hand=yes:PreferNoSchedule'] });
      clock.advance(hours * HOUR);
      const { errors, outputs } = await run('sync', renamed, { prune: true, planFile });
      expect([errors.map(({ code }) => code), outputs.deleted]).toEqual([codes, deleted]);
    },
  );
});

describe('once it has run out', () => {
  test.each([
    ['the template applies', { ...AUTO, maxCount: 6 }, {}, '2-6'],
    ['a fixed count applies', { ...FIXED, enableAutoScaling: false }, {}, 3],
    ['what the template leaves out goes back', { vmSize: AUTO.vmSize }, {}, '2-4'],
    ['what is ignored goes back', { ...AUTO, maxCount: 6 }, { ignoreChanges: ['maxCount'] }, '2-4'],
    ['a replacement ends it', { ...AUTO, maxPods: 50 }, { onImmutableChange: 'replace' }, '2-4'],
  ])('%s, and the tag goes', async (_, work, settings, expected) => {
    const { run, scaling, clock } = await onSale();
    clock.advance(49 * HOUR);
    const result = await run(DEPLOY, { system: SYSTEM, work }, settings);
    expect([result.errors, result.pool('work').override.ends]).toEqual([[], true]);
    expect(scaling()).toEqual([expected, undefined]);
    expect((await run(DEPLOY, { system: SYSTEM, work }, settings)).sent).toEqual([]);
  });
});

describe('to zero at night', () => {
  const pools = { ...declared(), fixed: FIXED };

  test('passes over the System pool, and the morning puts everything back', async () => {
    const all = scene(pools);
    const web = runWeb(all, 'work');
    all.cluster.kubernetes.call('POST', '/apis/policy/v1/namespaces/default/poddisruptionbudgets', {
      apiVersion: 'policy/v1',
      kind: 'PodDisruptionBudget',
      metadata: { name: 'web' },
      spec: { minAvailable: 1, selector: { matchLabels: { app: 'web' } } },
    });
    const heeded = await all.set({ ...NIGHT, ignorePodDisruptionBudgets: false });
    expect([heeded.errors.map(({ code }) => code), heeded.sent]).toEqual([
      ['budget-unsatisfiable'],
      [],
    ]);
    const refused = await all.set({ ...NIGHT, workloadChecks: 'standard' });
    expect([refused.errors.map(({ code }) => code), refused.sent]).toEqual([['pods-stranded'], []]);
    const night = await all.set(NIGHT);
    expect([night.errors, night.findings[0].message]).toEqual([
      [],
      'Pool system is passed over: a System pool cannot go to zero.',
    ]);
    expect(['system', 'work', 'fixed'].map(all.scaling)).toEqual([
      [2, undefined],
      [0, 'before=2-4'],
      [0, 'before=3'],
    ]);
    expect((await all.run(DEPLOY, pools)).sent).toEqual([]);
    const morning = await all.set({ poolName: ['*'], restore: true });
    all.clock.advance(HOUR);
    expect([morning.codes, all.scaling(), all.scaling('fixed'), web().ready]).toEqual([
      [],
      ['2-4', undefined],
      [3, undefined],
      web().wanted,
    ]);
  });

  test.each(sampleOf([1, 2, 3, 4]))(
    'a scale-in and its restore, both cut off at write %i',
    async (nth) => {
      const all = scene(pools);
      runWeb(all, 'work');
      const night = { ...NIGHT, poolName: ['work'], workloadChecks: 'standard', drain: 'kubectl' };
      await all.set({ ...night, ...cutAfter(nth) });
      expect((await all.set(night)).errors).toEqual([]);
      expect(all.scaling()).toEqual([0, 'before=2-4']);
      await all.set({ poolName: ['*'], restore: true, ...cutAfter(nth) });
      await all.set({ poolName: ['*'], restore: true });
      expect([all.scaling(), all.cluster.pool('work').tags ?? {}, cordoned(all)]).toEqual([
        ['2-4', undefined],
        {},
        [],
      ]);
    },
  );
});

test.each([
  'tomorrow',
  'until=2027-02-30T08:00:00Z before=2-4',
  'until=2020-01-01T08:00:00Z before=4-2',
])('the tag %j is explained, and restore with bounds clears it', async (text) => {
  const { run, set, scaling } = scene(declared({ maxCount: 9, tags: { [TAG]: text } }));
  const deploy = await run(DEPLOY, declared());
  expect([deploy.status, deploy.codes, deploy.sent]).toEqual(['done', ['override-unreadable'], []]);
  for (const settings of [SALE, { poolName: ['work'], restore: true }]) {
    const { errors, sent } = await set(settings);
    expect([errors.map(({ code }) => code), sent]).toEqual([['override-unreadable'], []]);
  }
  await set({ poolName: ['work'], restore: true, maxCount: 5 });
  expect(scaling()).toEqual(['2-5', undefined]);
});

test.each([
  [{ until: '48' }, 'not a duration'],
  [{ until: '2027-06-01T09:00' }, 'with its offset'],
  [{ until: '2020-01-01T09:00Z' }, 'has passed'],
  [{ until: '400d' }, '366 days'],
  [{ restore: true }, 'only one'],
  [{ poolName: [] }, 'No pool is named'],
])('%j is refused', async (settings, words) => {
  const { errors, requests } = await scene().set({ ...SALE, ...settings });
  expect([errors[0].message, requests]).toEqual([expect.stringContaining(words), []]);
});

test('a time with an offset is stored in UTC', async () => {
  const { set, cluster, clock } = scene();
  const day = new Date(clock.now() + 72 * HOUR).toISOString().slice(0, 10);
  await set({ ...SALE, until: `${day} 09:30+01:00` });
  expect(cluster.pool('work').tags[TAG]).toBe(`until=${day}T08:30:00Z before=2-4`);
});

test('values given with restore are set, even where there is nothing to restore', async () => {
  const { set, scaling } = scene();
  await set({ poolName: ['work'], restore: true, maxCount: 7 });
  expect(scaling()).toEqual(['2-7', undefined]);
});
