import { describe, expect, test } from '@jest/globals';
import { SYSTEM, template, world } from '../support/world.js';

const WORK = { vmSize: 'Standard_D4s_v5', count: 3 };
const AUTO = { vmSize: 'Standard_D4s_v5', enableAutoScaling: true, minCount: 1, maxCount: 5 };

describe('set-autoscaler', () => {
  const TASK = 'set-autoscaler';
  const named = { clusterName: 'aks-demo' };

  test('turns it on for the pools that match, without a template', async () => {
    const { run, cluster } = world({ system: SYSTEM, work1: WORK, work2: WORK });
    const result = await run(TASK, null, {
      ...named,
      poolName: ['WORK*'],
      enabled: true,
      minCount: 1,
      maxCount: 6,
    });
    expect(result.outputs.updated).toEqual(['work1', 'work2']);
    expect(cluster.pool('work2')).toMatchObject({
      enableAutoScaling: true,
      minCount: 1,
      maxCount: 6,
      count: 3,
    });
  });

  test('changes one bound, whatever ignore-changes says', async () => {
    const { run, cluster } = world({ system: SYSTEM, work: { ...AUTO, count: 2 } });
    await run(TASK, null, {
      ...named,
      poolName: ['work'],
      maxCount: 2,
      ignoreChanges: ['maxCount'],
    });
    expect(cluster.pool('work')).toMatchObject({ minCount: 1, maxCount: 2 });
  });

  test("applies a template's scaling and profile, and touches nothing else", async () => {
    const { run, cluster } = world({ system: SYSTEM, work: WORK, old: WORK });
    const pools = {
      system: SYSTEM,
      work: { ...AUTO, vmSize: 'Standard_D8s_v5', nodeLabels: { a: 'b' } },
      fresh: WORK,
    };
    const result = await run(
      TASK,
      template(pools, { cluster: { autoScalerProfile: { expander: 'Least-Waste' } } }),
    );
    expect([result.status, result.sent]).toEqual(['done', ['PUT work', 'PUT aks-demo']]);
    expect(cluster.pool('work')).toMatchObject({ ...WORK, enableAutoScaling: true });
    expect(cluster.pool('work').nodeLabels).toBeUndefined();
    expect(cluster.body().properties.autoScalerProfile.expander).toBe('least-waste');
  });

  test('merges into the whole profile, leaves the pools out of the request, and writes once', async () => {
    const seed = { properties: { autoScalerProfile: { 'scan-interval': '30s' } } };
    const { run, cluster } = world(
      { system: SYSTEM },
      { cluster: seed, behaviour: { partialAutoscalerProfile: 'reset' } },
    );
    const settings = {
      ...named,
      profile: { maxEmptyBulkDelete: 5, 'ignore-daemonsets-utilization': 'true' },
    };
    const { writes } = await run(TASK, null, settings);
    expect(writes[0].body.properties).not.toHaveProperty('agentPoolProfiles');
    expect(cluster.body().properties.autoScalerProfile).toMatchObject({
      'scan-interval': '30s',
      'max-empty-bulk-delete': '5',
      'ignore-daemonsets-utilization': true,
    });
    expect((await run(TASK, null, settings)).sent).toEqual([]);
  });

  test.each([
    ['autoscaler-request', {}],
    ['autoscaler-request', { enabled: true }],
    ['autoscaler-request', { poolName: ['auto'], count: 2 }],
    ['pool-not-found', { poolName: ['wrok'], count: 2 }],
    ['bounds-missing', { poolName: ['work'], enabled: true }],
    ['bounds-reversed', { poolName: ['auto'], minCount: 9 }],
    ['bounds-without-autoscaler', { poolName: ['work'], minCount: 1 }],
    ['system-pool-rule', { poolName: ['system'], count: 0 }],
    ['pool-held', { poolName: ['held'], count: 1 }],
    ['property-misspelt', { profile: { 'scan-intervall': '10s' } }],
    ['property-format', { profile: { 'scan-interval': '1m' } }],
  ])('%s for %j', async (code, settings) => {
    const { run } = world({
      system: SYSTEM,
      work: WORK,
      auto: AUTO,
      held: { tags: { 'aks-pools-held': 'fixed', 'aks-pools-leaving': 'whole' } },
    });
    const result = await run(TASK, null, { ...named, ...settings });
    expect([result.errors.map((finding) => finding.code), result.sent]).toEqual([[code], []]);
  });
});
