import { describe, expect, test } from '@jest/globals';
import { clusterOf, clusters, declaring, pool } from '../support/clusters.js';
import { runWeb } from '../support/pods.js';
import { SYSTEM, world } from '../support/world.js';

const NAMES = ['dev', 'prod'];
const adding = (...where) =>
  declaring(NAMES, (name) => (where.includes(name) ? { work: pool(1) } : {}));

function withDev(properties) {
  const made = clusters(['prod']);
  made.sim.addCluster({ name: 'dev', pools: { system: SYSTEM }, properties });
  return made;
}
const stoppedDev = () => withDev({ powerState: { code: 'Stopped' } });

describe('a stopped cluster', () => {
  test.each([{}, { waves: 'dev', soakMinutes: 30, workloadChecks: 'strict' }])(
    'with nothing to do neither blocks nor delays another, under %j',
    async (settings) => {
      const { run, clock } = stoppedDev();
      const review = await run('validate', adding('prod'), { ...settings, failOn: 'warning' });
      expect([review.status, review.codes]).toEqual(['done', ['cluster-stopped']]);
      const start = clock.now();
      const result = await run('sync', adding('prod'), { ...settings, prune: true });
      expect([result.status, result.writes.map(clusterOf)]).toEqual(['done', ['prod']]);
      expect(result.writes[0].time - start).toBeLessThan(60_000);
    },
  );

  test('with work to do stops every write', async () => {
    const { run } = stoppedDev();
    const result = await run('sync', adding('dev', 'prod'));
    expect([result.errors.map(({ code }) => code), result.sent]).toEqual([['cluster-stopped'], []]);
  });

  test('does not pass for scaled', async () => {
    const settings = { clusterName: 'dev', poolName: ['work'], count: 0 };
    const { sim, run } = world(null);
    const properties = { powerState: { code: 'Stopped' } };
    sim.addCluster({ name: 'dev', pools: { system: SYSTEM, work: pool(2) }, properties });
    const result = await run('set-autoscaler', null, settings);
    expect([result.errors.map(({ code }) => code), result.sent]).toEqual([['cluster-stopped'], []]);
  });
});

test('a failed cluster with nothing to do does not block another', async () => {
  const result = await withDev({ provisioningState: 'Failed' }).run('sync', adding('prod'));
  expect([result.errors, result.writes.map(clusterOf)]).toEqual([[], ['prod']]);
});

test.each([
  [{}, ['prod']],
  [{ crashOn: '*' }, []],
])('an idle first wave whose workload has %j lets through %j', async (options, reached) => {
  const { sim, run } = clusters(NAMES);
  runWeb({ cluster: sim.cluster('dev') }, 'system', options);
  expect((await run('sync', adding('prod'), { waves: 'dev' })).writes.map(clusterOf)).toEqual(
    reached,
  );
});

describe('ignore-changes', () => {
  const live = { system: SYSTEM, work: pool(2, { tags: { team: 'a', owner: 'them' } }) };
  const ignoredBy = async (work, ...ignoreChanges) => {
    const result = await world(live).run('validate', { system: SYSTEM, work }, { ignoreChanges });
    return [result.actions.work, result.pool('work').ignored];
  };

  test('names the edit that it swallows', async () => {
    expect(await ignoredBy(pool(5), 'work.count')).toMatchObject([
      'none',
      [{ property: 'count', from: 2, to: 5 }],
    ]);
    const tags = { team: 'b', owner: 'us' };
    expect(await ignoredBy(pool(2, { tags }), 'tags.owner')).toMatchObject([
      'update',
      [{ property: 'tags', from: { team: 'b', owner: '(secure)' }, to: tags }],
    ]);
  });

  test('is silent where the template agrees, or says nothing', async () => {
    expect(await ignoredBy(pool(2), 'count')).toEqual(['none', undefined]);
    const work = pool(3, { tags: { team: 'b' } });
    expect(await ignoredBy(work, 'tags.owner')).toEqual(['update', undefined]);
  });
});
