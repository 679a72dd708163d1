import { describe, expect, test } from '@jest/globals';
import { ok, prepaid, refused, saying, work } from './fixtures.js';
import { pool, save } from './templates.js';
import { world } from './world.js';

describe('checks', () => {
  test("a stack's resource is unknown until the stack is read", async () => {
    const { sim, live, run } = await world();
    const declared = {
      Subnet: { Type: 'ALIYUN::ECS::VSwitch' },
      ...work(1, 'a', { VSwitchIds: [{ Ref: 'Subnet' }] }),
    };
    sim.stacks.push(
      { name: "it's (mine)*-2", resources: {} },
      { name: "it's (mine)*", resources: { Subnet: 'vsw-b' } },
    );
    expect(
      (await run('validate', declared, { offline: true, env: {} })).pool('work').unknown,
    ).toEqual(['vSwitchIds']);
    expect(sim.requests).toEqual([]);
    expect(await run('deploy-incremental', declared)).toMatchObject(refused('unknown-in-create'));
    const result = await run('deploy-incremental', declared, { deploymentName: "it's (mine)*" });
    expect(result).toMatchObject({ ...ok, warnings: saying('ros-stack-drift') });
    expect(live.pool('work').body.scaling_group.vswitch_ids).toEqual(['vsw-b']);
    expect(await run('deploy-incremental', declared)).toMatchObject({ ...ok, methods: [] });
  });

  test('an approved plan is carried out, and nothing beyond it', async () => {
    const { run } = await world();
    const planFile = save('plan.json', '');
    expect(await run('validate', work(1, 'a'), { planFile })).toMatchObject(ok);
    expect(await run('deploy-incremental', work(2, 'a'), { planFile })).toMatchObject({
      status: 'failed',
      methods: [],
    });
    expect(await run('deploy-incremental', work(1, 'a'), { planFile })).toMatchObject({
      ...ok,
      methods: ['POST'],
    });
  });

  test('ignore-changes takes the common names', async () => {
    const { run } = await world();
    const Base = pool('base', { Count: 1 });
    expect(await run('deploy-incremental', { Base }, { ignoreChanges: ['count'] })).toMatchObject({
      ...ok,
      methods: [],
    });
  });

  test('validate says which edits ROS cannot make', async () => {
    const { run } = await world();
    const KubernetesConfig = { Taints: [{ Key: 'a' }], Labels: [{ Key: 'b', Value: 'c' }] };
    const AutoScaling = { Enable: true, MinInstances: 1, MaxInstances: 3 };
    expect(
      (await run('validate', { Base: pool('base', { Count: 2, KubernetesConfig, AutoScaling }) }))
        .warnings,
    ).toEqual([
      expect.stringContaining('ack-count-with-autoscaler'),
      expect.stringContaining('ROS cannot change enableAutoScaling, minCount, maxCount, taints,'),
    ]);
  });

  test.each([
    ['needs keyPair or loginPassword', work(1, 'a', { KeyPair: undefined })],
    ['needs vSwitchIds', work(1, 'a', { VSwitchIds: undefined })],
    ['Give 1 to 10', work(1, 'a', { InstanceTypes: [] })],
    ['no term that ACK sells', work(0, 'a', { ...prepaid, Period: 11 })],
    ['a tag is not allowed', work(1, 'aliyun')],
    ['40 to 32768', work(1, 'a', { DataDisks: [{ Size: 10 }] })],
    [
      'a taint is malformed',
      { Work: pool('work', { KubernetesConfig: { Taints: ['a=b:NoSchedule'] } }) },
    ],
    ['a create leaves nothing out', work(1, 'a', { Novelty: true })],
    ['needs-new-pool', { Base: pool('base', { TeeConfig: { TeeEnable: true } }) }],
  ])('%s', async (words, declared) => {
    const { run } = await world();
    expect(await run('deploy-incremental', declared)).toMatchObject(refused(words));
  });
});
