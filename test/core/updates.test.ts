import { describe, expect, test } from '@jest/globals';
import { SYSTEM, world } from '../support/world.js';

const WORK = { vmSize: 'Standard_D4s_v5', count: 3 };
const AUTO = { vmSize: 'Standard_D4s_v5', enableAutoScaling: true, minCount: 1, maxCount: 5 };
const DEPLOY = 'deploy-incremental';

describe('an update is read, merge, write', () => {
  test('what the template leaves out, and what the SDK does not know, survives', async () => {
    const live = {
      ...WORK,
      scaleDownMode: 'Deallocate',
      osDiskType: 'Managed',
      futureSetting: { on: true },
      nodeTaints: ['a=b:NoSchedule'],
    };
    const { run, cluster } = world(
      { system: SYSTEM, work: live },
      { behaviour: { omittedProperties: 'reset' } },
    );
    const { eTag } = cluster.pool('work');
    const { writes } = await run(DEPLOY, { system: SYSTEM, work: { nodeLabels: { team: 'a' } } });
    expect(cluster.pool('work')).toMatchObject({ ...live, nodeLabels: { team: 'a' } });
    expect(writes[0].headers['if-match']).toBe(eTag);
    expect(writes[0].body.properties).not.toHaveProperty('nodeImageVersion');
  });

  test("a declared collection replaces the live one, apart from AKS's entries and ours", async () => {
    const tags = { old: '1', 'aks-pools-keep': 'true', 'aks-managed-x': 'y' };
    const { run, cluster } = world({
      system: SYSTEM,
      work: { ...WORK, scaleSetPriority: 'Spot', tags, nodeLabels: { old: '1' } },
    });
    await run(DEPLOY, { system: SYSTEM, work: { tags: { new: 2 }, nodeLabels: {} } });
    expect(cluster.pool('work').tags).toEqual({
      new: '2',
      'aks-pools-keep': 'true',
      'aks-managed-x': 'y',
    });
    expect(cluster.pool('work').nodeLabels).toEqual({
      'kubernetes.azure.com/scalesetpriority': 'spot',
    });
  });

  test('settings, size and version go in separate requests', async () => {
    const { run, cluster } = world({
      system: SYSTEM,
      work: { ...WORK, orchestratorVersion: '1.32' },
    });
    const work = { count: 5, nodeLabels: { a: 'b' }, orchestratorVersion: '1.33' };
    const result = await run(DEPLOY, { system: SYSTEM, work });
    expect(
      result.writes.map(({ body: { properties } }) => [
        properties.count,
        properties.orchestratorVersion,
      ]),
    ).toEqual([
      [3, '1.32'],
      [5, '1.32'],
      [5, '1.33'],
    ]);
    expect(result.pool('work').steps).toHaveLength(3);
    expect(cluster.pool('work')).toMatchObject(work);
  });

  test('ignore-changes leaves properties, single tags and single pools to someone else', async () => {
    const live = { ...WORK, tags: { Owner: 'ops', env: 'a' } };
    const { run, cluster } = world({ system: SYSTEM, work: live, other: WORK });
    const declared = {
      system: SYSTEM,
      work: { count: 9, tags: { env: 'b' } },
      other: { count: 4 },
      fresh: { ...WORK, count: 2 },
    };
    await run(DEPLOY, declared, { ignoreChanges: ['work.COUNT', 'tags.owner', 'fresh.count'] });
    expect(cluster.pool('work')).toMatchObject({ count: 3, tags: { Owner: 'ops', env: 'b' } });
    expect([cluster.pool('other').count, cluster.pool('fresh').count]).toEqual([4, 2]);
  });

  test('a misspelt ignore-changes stops the run, since it would protect nothing', async () => {
    const result = await world({ system: SYSTEM }).run(
      DEPLOY,
      { system: { ...SYSTEM, count: 3 } },
      { ignoreChanges: ['cuont'] },
    );
    expect([result.codes, result.sent]).toEqual([['ignore-unknown'], []]);
  });

  test('a version is never lowered', async () => {
    const result = await world({ system: SYSTEM }).run(DEPLOY, {
      system: { ...SYSTEM, orchestratorVersion: '1.31' },
    });
    expect([result.status, result.codes, result.sent]).toEqual([
      'done',
      ['version-not-lowered'],
      [],
    ]);
  });

  test('a stopped pool is neither sized nor started, unless the template says Running', async () => {
    const { run, cluster } = world({ system: SYSTEM, work: WORK });
    await run(DEPLOY, { system: SYSTEM, work: { ...WORK, powerState: { code: 'Stopped' } } });
    const labelled = await run(DEPLOY, {
      system: SYSTEM,
      work: { ...WORK, nodeLabels: { a: 'b' } },
    });
    expect(labelled.pool('work').changes.map(({ property }) => property)).toEqual(['nodeLabels']);
    expect(cluster.pool('work')).toMatchObject({
      count: 0,
      powerState: { code: 'Stopped' },
      nodeLabels: { a: 'b' },
    });
    await run(DEPLOY, {
      system: SYSTEM,
      work: { ...WORK, count: 4, powerState: { code: 'Running' } },
    });
    expect(cluster.readyNodes('work')).toBe(4);
  });

  test('a VirtualMachines pool switches from autoscaling to a manual size', async () => {
    const sized = (scale) => ({ type: 'VirtualMachines', virtualMachinesProfile: { scale } });
    const manual = [{ size: 'Standard_D4s_v5', count: 2 }];
    const { run, cluster } = world();
    await run(DEPLOY, {
      system: SYSTEM,
      vms: sized({ autoscale: [{ size: 'Standard_D4s_v5', minCount: 1, maxCount: 5 }] }),
    });
    await run(DEPLOY, { system: SYSTEM, vms: sized({ manual }) });
    expect(cluster.pool('vms').virtualMachinesProfile.scale).toEqual({ manual });
    expect((await run(DEPLOY, { system: SYSTEM, vms: sized({ manual }) })).sent).toEqual([]);
  });
});

describe('the autoscaler owns count while it is on', () => {
  test.each(['honoured', 'ignored'])(
    'turning it off reaches the count when the service has %s it',
    async (countWhenAutoscalerTurnsOff) => {
      const { run, cluster } = world(
        { system: SYSTEM, work: { ...AUTO, count: 3 } },
        { behaviour: { countWhenAutoscalerTurnsOff } },
      );
      const result = await run(DEPLOY, {
        system: SYSTEM,
        work: { enableAutoScaling: false, count: 5 },
      });
      expect(result.sent).toHaveLength(countWhenAutoscalerTurnsOff === 'honoured' ? 1 : 2);
      expect(cluster.pool('work')).toMatchObject({ enableAutoScaling: false, count: 5 });
      expect(cluster.pool('work').minCount).toBeUndefined();
    },
  );

  test('turning it off without a count keeps the size that the pool has at that moment', async () => {
    const { run, cluster, sim } = world({ system: SYSTEM, work: { ...AUTO, count: 2 } });
    sim.onResponse(
      ({ path }) => void (path.endsWith('/agentPools') && cluster.autoscale('work', 4)),
    );
    await run(DEPLOY, { system: SYSTEM, work: { enableAutoScaling: false } });
    expect(cluster.pool('work')).toMatchObject({ enableAutoScaling: false, count: 4 });
  });

  test('a template that does not mention it leaves it on, and says why count is not applied', async () => {
    const result = await world({ system: SYSTEM, work: { ...AUTO, count: 4 } }).run(DEPLOY, {
      system: SYSTEM,
      work: WORK,
    });
    expect([result.codes, result.sent]).toEqual([['count-left-to-autoscaler'], []]);
  });

  test('a new pool starts inside its bounds', async () => {
    const { run, cluster } = world();
    await run(DEPLOY, {
      system: SYSTEM,
      low: { ...AUTO, minCount: 2 },
      high: { ...AUTO, count: 9 },
    });
    expect([cluster.pool('low').count, cluster.pool('high').count]).toEqual([2, 5]);
  });
});
