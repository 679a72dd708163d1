import { describe, expect, test } from '@jest/globals';
import { readCalendar } from '../../shared/engine/windows.js';
import { virtualClock } from '../../simulator/virtual-clock.js';
import { clusterOf, clusters, declaring, pool } from '../support/clusters.js';
import { cordoned, isEviction, notEvicted, readyPods, runWeb } from '../support/pods.js';
import { killed } from '../support/replacement.js';
import { sampleOf } from '../support/sample.js';
import { scratchFile, SYSTEM, world } from '../support/world.js';

const DEPLOY = 'deploy-incremental';
const BERLIN = 'Mon-Thu 22:00-05:00 Europe/Berlin';

describe('the calendar', () => {
  test.each([
    ['a window that is open', BERLIN, '', '2026-01-05T22:30Z', '2026-01-05T22:30Z'],
    ['Friday morning belongs to Thursday', BERLIN, '', '2026-01-09T03:59Z', '2026-01-09T03:59Z'],
    ['the end is not included', BERLIN, '', '2026-01-09T04:00Z', '2026-01-12T21:00Z'],
    ['Monday morning belongs to Sunday', BERLIN, '', '2026-01-05T02:00Z', '2026-01-05T21:00Z'],
    ['summer time begins meanwhile', BERLIN, '', '2026-03-27T12:00Z', '2026-03-30T20:00Z'],
    [
      'a start that the clocks skip',
      'Sun 02:30-05:00 Europe/Berlin',
      '',
      '2026-03-28T12:00Z',
      '2026-03-29T01:30Z',
    ],
    [
      'days that wrap, as typed',
      '# nights\r\n fri – MON , wednesday  1:00 - 24:00 utc\r\n',
      '',
      '2026-01-06T05:00Z',
      '2026-01-07T01:00Z',
    ],
    [
      'the nearest of two',
      `${BERLIN}\nSat 10:00-12:00`,
      '',
      '2026-01-09T12:00Z',
      '2026-01-10T10:00Z',
    ],
    [
      'both days of a freeze count',
      '',
      '2026-12-20..2027-01-03',
      '2027-01-03T23:59Z',
      '2027-01-04T00:00Z',
    ],
    ['a freeze in a zone', '', '2026-12-20 Asia/Tokyo', '2026-12-19T15:00Z', '2026-12-20T15:00Z'],
    [
      'a freeze beats the window',
      BERLIN,
      '2026-12-20..2027-01-03',
      '2026-12-21T22:00Z',
      '2027-01-04T21:00Z',
    ],
  ])('%s', (_, window, freeze, now, opens) => {
    expect(new Date(readCalendar(window, freeze).opensAt(Date.parse(now)))).toEqual(
      new Date(opens),
    );
  });

  test.each([
    ['\nMon 22-05', '', 'Line 2 of window, "Mon 22-05", is not a window'],
    ['Mo-Do 22:00-05:00', '', 'days that are not Mon to Sun'],
    ['Mon 25:00-05:00', '', 'a time that does not exist'],
    ['Mon 22:00-22:00', '', 'ends as it starts'],
    ['Mon 22:00-05:00 EST', '', 'no time zone that is known by place'],
    ['', '2026-02-30', 'a day that does not exist'],
    ['', '2027-01-03..2026-12-20', 'ends before it starts'],
    ['', '20.12.2026', 'is not a span of days'],
  ])('%j %j is refused', (window, freeze, text) => {
    expect(() => readCalendar(window, freeze)).toThrow(text);
  });
});

const WORK = { vmSize: 'Standard_D4s_v5', count: 3 };
const AUTO = { ...WORK, enableAutoScaling: true, minCount: 1, maxCount: 6 };
const FRIDAY = Date.parse('2026-01-09T17:00Z');
const MONDAY = '2026-01-12T21:00:00Z';
const at = (time, pools) => world({ system: SYSTEM, ...pools }, { clock: virtualClock(time) });
const advanceTo = ({ clock }, time) => clock.sleep(Date.parse(time) - clock.now());

test('a merge on Friday adds and scales out, and Monday does the rest under the same approval', async () => {
  const scene = at(FRIDAY, { work: WORK, small: WORK, old: WORK });
  runWeb(scene, 'work');
  const declared = {
    system: SYSTEM,
    work: { ...WORK, count: 4, osSKU: 'AzureLinux' },
    small: { ...WORK, count: 1, tags: { a: 'b' } },
    next: WORK,
  };
  const settings = { window: BERLIN, prune: true, planFile: scratchFile('plan.json') };
  const plan = await scene.run('validate', declared, settings);
  expect([plan.pool('work').deferred, plan.outputs.deferred]).toEqual([
    MONDAY,
    ['work', 'small', 'old'],
  ]);
  const drift = () => scene.run('validate', declared, { window: BERLIN, failOn: 'changes' });
  expect((await drift()).status).toBe('changes');

  const friday = await scene.run('sync', declared, settings);
  expect(friday).toMatchObject({ status: 'done', sent: ['PUT next', 'PUT work', 'PUT small'] });
  expect(friday.outputs).toMatchObject({
    created: ['next'],
    updated: ['work', 'small'],
    deleted: [],
    deferred: ['work', 'small', 'old'],
  });
  expect([scene.cluster.kubernetes.record.ends, (await drift()).status]).toEqual([[], 'done']);

  await advanceTo(scene, MONDAY);
  const monday = await scene.run('sync', declared, settings);
  expect([monday.errors, monday.outputs.deferred, monday.outputs.deleted]).toEqual([
    [],
    [],
    ['old'],
  ]);
  expect(scene.cluster.pools()).toMatchObject({ work: declared.work, small: declared.small });
});

test.each(sampleOf([1, 4, 7, 12, 20, 30]))(
  'a window that closes after %d minutes leaves a replacement at rest',
  async (minutes) => {
    const scene = at(Date.parse('2026-01-09T04:00Z') - minutes * 60_000, {
      work: { ...AUTO, count: 6 },
    });
    const web = runWeb(scene, 'work');
    const declared = { system: SYSTEM, work: { ...AUTO, maxPods: 50 } };
    const settings = { window: BERLIN, onImmutableChange: 'replace', maxSurge: '1' };
    const first = await scene.run(DEPLOY, declared, settings);
    expect([first.errors, first.outputs.deferred, cordoned(scene), web().ready]).toEqual([
      [],
      ['work'],
      [],
      6,
    ]);
    const fixed = Object.values(scene.cluster.pools()).filter(
      (one) => one.mode === 'User' && !one.enableAutoScaling,
    );
    expect(fixed).toEqual([]);
    expect((await scene.run(DEPLOY, declared, settings)).sent).toEqual([]);

    await advanceTo(scene, MONDAY);
    expect([(await scene.run(DEPLOY, declared, settings)).errors, notEvicted(scene)]).toEqual([
      [],
      [],
    ]);
    expect([readyPods(scene), scene.cluster.pool('work').maxPods]).toEqual([{ work: 6 }, 50]);
  },
);

test('the cordons of a killed run are lifted outside the window', async () => {
  const scene = at(FRIDAY, { work: AUTO, next: WORK });
  runWeb(scene, 'work');
  const prune = (settings) =>
    scene.run('prune-orphan-pools', { system: SYSTEM, next: WORK }, { confirm: true, ...settings });
  await prune(killed(scene, isEviction, scene.cluster.kubernetes));
  const { status, outputs } = await prune({ freeze: '2026-01-09' });
  expect([status, outputs.deferred, cordoned(scene)]).toEqual(['done', ['work'], []]);
  expect(scene.cluster.pool('work')).toMatchObject(AUTO);
});

test('a failed drain is put back after the window has closed', async () => {
  const scene = at(Date.parse('2026-01-09T03:59:15Z'), { work: WORK });
  runWeb(scene, 'work', { crashOn: 'agentpool=worktmp' });
  const declared = { system: SYSTEM, work: { ...WORK, maxPods: 50 } };
  const { status } = await scene.run(DEPLOY, declared, {
    window: BERLIN,
    onImmutableChange: 'replace',
  });
  expect([status, scene.cluster.poolNames(), readyPods(scene)]).toEqual([
    'failed',
    ['system', 'work'],
    { work: 3 },
  ]);
});

test('a later wave waits for deferred work', async () => {
  const { run } = clusters(['dev', 'prod']);
  const declared = declaring(['dev', 'prod'], (name) => ({
    work: pool(1),
    ...(name === 'dev' && { system: { ...SYSTEM, count: 1 } }),
  }));
  const { status, writes, outcomes } = await run(DEPLOY, declared, {
    waves: 'dev',
    freeze: '2026-01-01',
  });
  expect([status, writes.map(clusterOf)]).toEqual(['done', ['dev']]);
  expect(outcomes.map(({ result }) => result)).toEqual(['done', 'deferred', 'deferred']);
});
