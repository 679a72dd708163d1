import { describe, expect, test } from '@jest/globals';
import { scratchFile } from '../support/world.js';
import { kinds } from './every-kind.js';

const PRUNE = 'prune-orphan-pools';
const TWO = { count: 2 };
const AUTO = { count: 9, min: 1, max: 12 };
const fixed = (nodes) => ({ nodes, min: undefined, marks: [] });
const refused = (words) => ({ errors: [expect.stringMatching(words)], writes: [] });

describe.each(Object.keys(kinds))('on %s', (kind) => {
  async function seeded(pools) {
    const cluster = await kinds[kind](pools);
    const run = (task, declared, { allow = [], ...settings } = {}) =>
      cluster.run(task, declared, {
        ...cluster.accepted,
        allow: [...allow, ...(cluster.accepted.allow ?? [])],
        ...settings,
      });
    const prune = (declared, settings) => run(PRUNE, declared, { confirm: true, ...settings });
    return { cluster, run, prune };
  }

  test('a renamed autoscaled pool starts at the size of the old one, and ends with its own bounds', async () => {
    const { cluster, run } = await seeded({ old: AUTO });
    const declared = { next: { min: 1, max: 12 } };
    expect((await run('sync', declared, { prune: true })).errors).toEqual([]);
    expect(cluster.pools()).toEqual({ next: { nodes: 9, min: 1, marks: [] } });
    expect((await run('sync', declared, { prune: true })).writes).toEqual([]);
  });

  test('a renamed pool that is declared smaller is announced, and one with other labels is no rename', async () => {
    const { run } = await seeded({ old: AUTO });
    const warns = async (next) =>
      (await run('validate', { next })).plan.findings.some((it) => it.code === 'successor-smaller');
    expect([await warns(TWO), await warns({ ...TWO, team: 'b' })]).toEqual([true, false]);
  });

  test.each([
    ['is below its count', { next: { count: 5 } }, /has 2 of its 5 nodes/],
    ['does not exist', { next: TWO, third: TWO }, /third does not exist yet/],
  ])('nothing is pruned while a successor %s', async (_, declared, words) => {
    const { prune } = await seeded({ old: { count: 5 }, next: TWO });
    expect(await prune(declared)).toMatchObject(refused(words));
  });

  test('max-deletions, keep and confirm hold', async () => {
    const { cluster, run, prune } = await seeded({ next: TWO, one: TWO, two: TWO });
    expect(await prune({ next: TWO }, { maxDeletions: 1 })).toMatchObject(refused(/max-deletions/));
    expect((await run(PRUNE, { next: TWO })).writes).toEqual([]);
    await prune({ next: TWO }, { keep: ['t*'] });
    expect(cluster.pools()).toEqual({ next: fixed(2), two: fixed(2) });
  });

  test('two opposite prunes leave a pool, and the next run converges', async () => {
    const { cluster, run, prune } = await seeded({ left: TWO, right: TWO });
    await Promise.all([prune({ left: TWO }), prune({ right: TWO })]);
    expect(Object.keys(cluster.pools())).not.toEqual([]);
    expect((await run('sync', { left: TWO }, { prune: true })).errors).toEqual([]);
    expect(cluster.pools()).toEqual({ left: fixed(2) });
  });

  test('an approved deletion does not cover a later pool of that name', async () => {
    const { cluster, run } = await seeded({ next: TWO, old: TWO });
    const planFile = scratchFile('plan.json');
    await run('validate', { next: TWO }, { planFile });
    // Only ACK has an id, which tells the pools apart although they are alike.
    cluster.recreate('old', kind === 'ack' ? TWO : { count: 3 });
    expect(await run(PRUNE, { next: TWO }, { planFile })).toMatchObject(refused(/plan-stale/));
    await run('validate', { next: TWO }, { planFile });
    expect((await run(PRUNE, { next: TWO }, { planFile })).outputs.deleted).toEqual(['old']);
  });

  test.each(['denyUpdates', 'dropTags'])(
    'after %s a pool stays as it was, until the word accepts its removal',
    async (policy) => {
      const { cluster, prune } = await seeded({ next: { count: 9 }, old: AUTO });
      cluster[policy]();
      expect((await prune({ next: { count: 9 } })).errors).toEqual([
        expect.stringMatching(/^pool-unmarkable: .*add unmarked-removal to allow/),
      ]);
      expect(cluster.pools().old).toEqual({ nodes: 9, min: 1, marks: [] });
      const { errors } = await prune({ next: { count: 9 } }, { allow: ['unmarked-removal'] });
      expect([errors, cluster.pools()]).toEqual([[], { next: fixed(9) }]);
    },
  );

  describe.each([
    ['a deletion', { next: TWO }],
    ['a scale-in', { next: TWO, work: { count: 1 } }],
    ['a lower maximum', { next: TWO, work: { min: 1, max: 1 } }],
    ['a NoExecute taint', { next: TWO, work: { ...TWO, evicts: true } }],
  ])('%s that cannot be checked', (_, declared) => {
    const offline = {
      prune: true,
      kubernetesNetwork: async () => ({ status: 403, headers: {}, body: '{}' }),
    };

    test.each(['standard', 'strict'])('is one error under %s', async (workloadChecks) => {
      const { cluster } = await seeded({ next: TWO, work: TWO });
      const result = await cluster.run('sync', declared, { ...offline, workloadChecks });
      expect(result).toMatchObject(refused(kind === 'ack' ? /undrained-removal/ : /drain: aks/));
    });

    test('goes through once that is accepted', async () => {
      const { run } = await seeded({ next: TWO, work: TWO });
      const accepted = kind === 'aks' ? { drain: 'aks' } : {};
      const { errors, writes } = await run('sync', declared, { ...offline, ...accepted });
      expect([errors, writes.length > 0]).toEqual([[], true]);
    });
  });

  test('growing and adding need no accepted risk', async () => {
    const { cluster } = await seeded({ work: TWO });
    const { errors } = await cluster.run('sync', { work: { count: 3 }, more: TWO });
    expect([errors, cluster.pools()]).toEqual([[], { work: fixed(3), more: fixed(2) }]);
  });
});
