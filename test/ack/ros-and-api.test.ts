import { describe, expect, test } from '@jest/globals';
import { cluster, pool, template } from './templates.js';
import { world } from './world.js';

const DEPLOY = 'deploy-incremental';
const allow = ['buy-prepaid'];
const work = (ScalingGroup, Count = 1) => ({ Work: pool('work', { Count, ScalingGroup }) });

/** Creates the pool, checks that a second run finds nothing to do, and gives its scaling group. */
async function created(group) {
  const { live, run } = await world();
  const { errors, warnings } = await run(DEPLOY, work(group), { allow });
  expect([errors, (await run(DEPLOY, work(group))).writes]).toEqual([[], []]);
  return { ...live.pool('work').body.scaling_group, warnings };
}

describe('prepaid nodes', () => {
  const prepaid = { InstanceChargeType: 'PrePaid' };

  test.each([
    [{}, { period: 1, period_unit: 'Month', auto_renew: true, auto_renew_period: 1 }],
    [{ AutoRenew: false }, { auto_renew: false }],
    [
      { PeriodUnit: 'Year', Period: '2' },
      { period: 24, period_unit: 'Month' },
    ],
    [{ PeriodUnit: 'Year' }, { period: 12, period_unit: 'Month' }],
  ])('are bought as ROS would buy %j', async (stated, sent) => {
    expect(await created({ ...prepaid, ...stated })).toMatchObject(sent);
  });

  test('renew when a live pool becomes prepaid', async () => {
    const { live, run } = await world();
    live.addPool('work');
    expect((await run(DEPLOY, work(prepaid, 2), { allow })).errors).toEqual([]);
    expect(live.pool('work').body.scaling_group).toMatchObject({ period: 1, auto_renew: true });
  });

  test('that would expire unasked are pointed out', async () => {
    const { live, run } = await world();
    live.addPool('work', { scaling_group: { instance_charge_type: 'PrePaid', period: 1 } });
    const warnings = async (more) => (await run(DEPLOY, work({ ...prepaid, ...more }, 2))).warnings;
    expect(await warnings({})).toEqual([expect.stringMatching(/^ack-renewal-off/)]);
    expect(await warnings({ AutoRenew: false })).toEqual([]);
  });
});

test.each([
  [{ Categories: ['cloud_essd'] }, 'cloud_essd', 0],
  [{ Categories: ['cloud_essd', 'cloud_ssd'] }, 'cloud_essd', 1],
  [{ Category: 'cloud_ssd', Categories: ['cloud_essd'] }, 'cloud_ssd', 1],
])('a data disk with %j gets one category', async (disk, category, warned) => {
  const { data_disks: disks, warnings } = await created({ DataDisks: [{ Size: 80, ...disk }] });
  expect([disks, warnings.filter((it) => it.startsWith('ros-not-applied')).length]).toEqual([
    [{ size: 80, category }],
    warned,
  ]);
});

test("the cluster's node settings reach the default pool, or are named", async () => {
  const { live, run } = await world();
  live.addPool('default-nodepool');
  const Cluster = cluster({
    WorkerInstanceTypes: ['ecs.g7.xlarge'],
    NumOfNodes: 2,
    KeyPair: 'ops',
    UserData: 'echo hello',
    CpuPolicy: 'static',
    ImageId: 'm-one',
    SecurityGroupId: 'sg-one',
    Runtime: { Name: 'containerd', Version: '1.6.28' },
    WorkerSystemDiskSnapshotPolicyId: 'sp-one',
  });
  const { errors, warnings } = await run(DEPLOY, [template({ Cluster })]);
  expect([
    errors,
    warnings.filter((it) => it.includes('WorkerSystemDiskSnapshotPolicyId')).length,
  ]).toEqual([[], 1]);
  expect(live.pool('default-nodepool').body).toMatchObject({
    scaling_group: { image_id: 'm-one', security_group_ids: ['sg-one'] },
    kubernetes_config: {
      user_data: btoa('echo hello'),
      cpu_policy: 'static',
      runtime_version: '1.6.28',
    },
  });
  expect((await run(DEPLOY, [template({ Cluster })])).writes).toEqual([]);
});

describe('a create', () => {
  test.each([0, Infinity])(
    'that was killed before its pool is listed is not sent again (tasks refused %d times)',
    async (times) => {
      const { sim, live, clock, run } = await world({ behaviour: { listDelayMs: 45_000 } });
      const controller = new AbortController();
      const { sleep } = clock;
      clock.sleep = (ms, signal) => (
        sim.writes.length > 0 && controller.abort(),
        sleep(ms, signal)
      );
      await run(DEPLOY, work({}), { signal: controller.signal });
      expect(sim.writes).toHaveLength(1);
      sim.faults.push({ action: 'DescribeClusterTasks', fault: 'forbidden', times });
      const { errors, writes } = await run(DEPLOY, work({}));
      expect([errors, writes, live.pools.map(({ name }) => name)]).toEqual([
        [],
        [],
        ['base', 'work'],
      ]);
    },
  );

  test('does not wait on a quiet cluster', async () => {
    const { clock, run } = await world();
    await run(DEPLOY, work({}));
    expect(clock.now()).toBeLessThan(10_000);
  });
});

test('repairing a pool that is short of nodes restarts none', async () => {
  const { live, run } = await world();
  live.addPool('work', { scaling_group: { desired_size: 3 } }).resize(1);
  const { errors, pool: planned } = await run(DEPLOY, work({}, 3), { workloadChecks: 'strict' });
  expect([errors, planned('work').changes]).toMatchObject([[], [{ impact: 'in-place' }]]);
});
