import { readFileSync } from 'node:fs';
import { describe, expect, test } from '@jest/globals';
import { behaviourChoices } from '../../simulator/behaviour.js';
import { Refusal } from '../../simulator/http.js';
import { azure, GROUP, MINUTE, NETWORK, outcome } from './azure.js';

const SPOT_LABEL = 'kubernetes.azure.com/scalesetpriority';
const stopped = { count: 3, powerState: { code: 'Stopped' } };
const off = { enableAutoScaling: false, minCount: null, maxCount: null };
const on = { enableAutoScaling: true, minCount: 1, maxCount: 9 };

describe('the life of a pool', () => {
  test('nodes count as ready only while they are up', () => {
    const { simulator, cluster, clock, put, remove } = azure();
    const seen = [];
    simulator.onChange(() => seen.push([simulator.now() / MINUTE, cluster.readyNodes('work')]));
    for (const count of [2, 5, 1, 0]) {
      if (count) put('work', { count });
      else remove('work');
      clock.time += 10 * MINUTE;
    }
    expect(cluster.pool('work')).toBeUndefined();
    expect(seen.join(' ')).toBe('0,0 1,2 10,2 11,5 20,1 21,1 30,0 31,0');
  });

  test('operations end in time order, however late anybody looks', () => {
    const { simulator, clock, put, remove } = azure({ durations: { create: 900, default: 50 } });
    put('work', {});
    remove('legacy');
    const ends = [];
    simulator.onChange(() => ends.push(simulator.now()));
    clock.time = MINUTE;
    expect(simulator.operations.running).toEqual([]);
    expect(ends).toEqual([50, 900]);
    expect(simulator.operations.peak).toBe(2);
  });

  test('collections are kept when omitted and cleared when empty; unknown properties stay', () => {
    const { cluster, put, edit, simulator } = azure();
    const extras = JSON.parse('{"tags": {"__proto__": "x"}, "nodeLabels": {"a": "b"}}');
    cluster.changePool('legacy', { future: 1 });
    edit('legacy', extras);
    put('legacy', { nodeLabels: {}, tags: null });
    simulator.settle();
    expect(cluster.pool('legacy')).not.toHaveProperty('nodeLabels');
    expect(JSON.stringify(cluster.pool('legacy').tags)).toBe('{"__proto__":"x"}');
    expect(cluster.pool('legacy').future).toBe(1);
  });

  test('the autoscaler owns the count, and a started pool returns to its size', () => {
    const { cluster, edit } = azure({ pools: { night: stopped } });
    cluster.autoscale('apps', 5);
    cluster.autoscale('legacy', 5);
    expect([edit('apps', { count: 2 }).count, cluster.pool('legacy').count]).toEqual([5, 2]);
    expect(cluster.pool('night').count).toBe(0);
    expect(edit('night', { powerState: { code: 'Running' } }).count).toBe(3);
    expect(cluster.readyNodes('night')).toBe(3);
  });

  test('a blocked drain fails the delete late, and then only a delete is accepted', () => {
    const { simulator, cluster, send, remove, poll, put } = azure();
    cluster.blockDrain('legacy');
    const answer = remove('legacy');
    simulator.settle();
    expect(poll(answer)).toMatchObject({
      status: 'Failed',
      error: { code: 'DeleteVMSSAgentPoolFailed', details: [{ code: 'PodDrainFailure' }] },
    });
    expect(outcome(put('legacy', {}))).toBe('400 OperationNotAllowed');
    send('DELETE', `${cluster.poolId('legacy')}?ignore-pod-disruption-budget=true`);
    simulator.settle();
    expect(outcome(remove('legacy'))).toBe('204');
  });

  test('a listener can refuse a write or fail it late', () => {
    const { simulator, cluster, put, edit } = azure();
    simulator.onPoolWrite(({ after }) => {
      if (after.count > 9) throw new Refusal(400, { code: 'TooMany', message: '' });
      return after.count > 5 ? { code: 'QuotaExceeded', message: '' } : undefined;
    });
    expect(outcome(put('work', { count: 10 }))).toBe('400 TooMany');
    expect(edit('legacy', { count: 6 })).toMatchObject({
      count: 6,
      provisioningState: 'Failed',
      status: { provisioningError: { code: 'QuotaExceeded' } },
    });
    expect(cluster.readyNodes('legacy')).toBe(2);
  });
});

describe('refusals', () => {
  const INVALID = '400 InvalidParameter';
  const FIXED = '400 PropertyChangeNotAllowed';
  const NOT_ALLOWED = '400 OperationNotAllowed';

  test.each([
    ['Work', {}, INVALID],
    ['thirteenchars', {}, INVALID],
    ['work', { count: '3' }, INVALID],
    ['work', { mode: 'user' }, INVALID],
    ['work', { maxPods: 9 }, INVALID],
    ['work', { minCount: 1, maxCount: 2 }, INVALID],
    ['work', { ...on, minCount: 10 }, INVALID],
    ['work', { osType: 'Windows' }, INVALID],
    ['work', { nodeTaints: ['gpu'] }, INVALID],
    ['work', { nodeLabels: { 'kubernetes.io/role': 'x' } }, INVALID],
    ['work', { nodeImageVersion: 'AKSUbuntu-old' }, INVALID],
    ['work', { scaleSetPriority: 'Spot', upgradeSettings: { maxSurge: '1' } }, INVALID],
    ['work', { scaleSetPriority: 'Spot', mode: 'System' }, INVALID],
    ['work', { mode: 'Gateway', count: 3 }, INVALID],
    ['work', { ...on, maxCount: 250 }, '400 InsufficientSubnetSize'],
    ['work', { count: 12, vnetSubnetID: `${NETWORK}/subnets/tiny` }, '400 InsufficientSubnetSize'],
    ['work', { orchestratorVersion: '1.34' }, '400 NodePoolMcVersionIncompatible'],
    ['work', { orchestratorVersion: '1.29' }, '400 NodePoolMcVersionIncompatible'],
    ['legacy', { orchestratorVersion: '1.32' }, NOT_ALLOWED],
    ['old', { orchestratorVersion: '1.33', count: 2 }, NOT_ALLOWED],
    ['legacy', { vmSize: 'Standard_D8s_v5', count: 3 }, NOT_ALLOWED],
    ['legacy', { vmSize: 'Standard_D8ps_v5' }, INVALID],
    ['legacy', { vmSize: 'Standard_D8s_v5', upgradeSettings: { maxSurge: '0' } }, INVALID],
    ['legacy', { vmSize: 'Standard_D8s_v6', tags: { a: 'b' } }, NOT_ALLOWED],
    ['legacy', { vmSize: 'Standard_D3_v2' }, '400 HypervisorGenerationIncompatible'],
    ['legacy', { availabilityZones: ['1'] }, FIXED],
    ['legacy', { kubeletConfig: { podMaxPids: 1 } }, FIXED],
    ['legacy', { scaleSetPriority: 'Spot' }, '400 BadRequest'],
    ['system', { mode: 'User' }, NOT_ALLOWED],
    ['system', { count: 0 }, INVALID],
    ['system', { nodeTaints: ['a=b:NoSchedule'] }, '400 SystemPoolHasRestrictedTaint'],
  ])('%s with %j gives %s and changes nothing', (name, properties, expected) => {
    const { simulator, cluster, put } = azure({ pools: { old: { orchestratorVersion: '1.32' } } });
    const subnets = [{ name: 'tiny', properties: { addressPrefix: '10.0.0.0/28' } }];
    simulator.resources.put(NETWORK, { properties: { subnets } });
    const before = cluster.body();
    expect(outcome(put(name, properties))).toBe(expected);
    expect(cluster.body()).toEqual(before);
  });

  test('another spelling of a fixed value is no change', () => {
    const { edit } = azure({ pools: { work: { availabilityZones: ['1', '2'] } } });
    const same = { vmSize: 'standard_d4s_v5', availabilityZones: ['2', '1'], osDiskSizeGB: 0 };
    expect(edit('work', { ...same, enableUltraSSD: false }).provisioningState).toBe('Succeeded');
  });

  test('a pool and its cluster are busy for each other, but pools are not', () => {
    const { simulator, cluster, put, putCluster } = azure();
    cluster.occupy({ pool: 'apps' });
    const answers = [put('apps', {}), putCluster({}), put('legacy', {})];
    simulator.settle();
    cluster.occupy();
    const BUSY = '409 OperationNotAllowed';
    expect([...answers, put('apps', {})].map(outcome)).toEqual([BUSY, BUSY, '200', BUSY]);
    expect(answers[0].body.message).toContain('in progress');
  });

  test('the last System pool stays, even if another is still being deleted', () => {
    const { remove } = azure({ pools: { second: { mode: 'System' } } });
    expect([remove('second'), remove('system')].map(outcome)).toEqual(['202', NOT_ALLOWED]);
  });

  test('a stopped cluster takes no write', () => {
    const { put, remove } = azure({ seed: { properties: { powerState: { code: 'Stopped' } } } });
    expect([put('work', {}), remove('apps')].map(outcome)).toEqual([NOT_ALLOWED, NOT_ALLOWED]);
  });

  test('conditional headers', () => {
    const { cluster, put, remove } = azure();
    const old = { 'If-Match': cluster.pool('apps').eTag };
    cluster.changePool('apps', { tags: { by: 'someone' } });
    const answers = [
      put('apps', {}, old),
      remove('apps', old),
      put('absent', {}, old),
      remove('absent', old),
      put('apps', {}, { 'If-None-Match': '*' }),
      put('work', {}, { 'If-None-Match': 'x' }),
      put('work', {}, { 'If-None-Match': '*' }),
      put('apps', {}, { 'If-Match': cluster.pool('apps').eTag }),
    ];
    expect(answers.map(({ status }) => status)).toEqual([412, 412, 412, 204, 412, 400, 201, 200]);
  });
});

describe('a cluster PUT', () => {
  const url = `${GROUP}/providers/Microsoft.ContainerService/managedClusters/second`;
  const system = { name: 'sys', mode: 'System', count: 2 };
  const body = (properties) => ({ location: 'West US', properties });

  test('creates a cluster with its inline pools, unless it is a dry run', () => {
    const { simulator, send } = azure();
    const windowsProfile = { adminUsername: 'admin', adminPassword: 'secret' };
    const agentPoolProfiles = [system, { name: 'win', osType: 'Windows' }];
    const cluster = body({ kubernetesVersion: '1.32', windowsProfile, agentPoolProfiles });
    expect(outcome(send('PUT', url, body({})))).toBe('400 InvalidParameter');
    expect(simulator.call({ method: 'PUT', url, body: cluster, dryRun: true }).status).toBe(201);
    expect(outcome(send('GET', url))).toBe('404 ResourceNotFound');

    expect(send('PUT', url, cluster).body.properties.provisioningState).toBe('Creating');
    simulator.settle();
    const second = simulator.cluster('second');
    expect(second.pool('win')).toMatchObject({ osSKU: 'Windows2022', orchestratorVersion: '1.32' });
    expect([second.location, second.readyNodes('sys')]).toEqual(['westus', 2]);
    expect(second.body().properties.windowsProfile).toEqual({ adminUsername: 'admin' });
  });

  test.each([
    [{ agentPoolProfiles: [{ name: 'work' }] }, '400 BadRequest'],
    [{ agentPoolProfiles: [{ name: 'apps', maxPods: 50 }] }, '400 PropertyChangeNotAllowed'],
    [{ agentPoolProfiles: [{ name: 'system', mode: 'User' }] }, '400 OperationNotAllowed'],
    [{ autoScalerProfile: { 'scan-interval': '10' } }, '400 InvalidParameter'],
    [{ autoScalerProfile: { 'ignore-daemonsets-utilization': 'true' } }, '400 InvalidParameter'],
    [{ kubernetesVersion: '1.32' }, '400 OperationNotAllowed'],
    [
      {
        kubernetesVersion: '1.34',
        agentPoolProfiles: [{ name: 'system', orchestratorVersion: '1.34' }],
      },
      '400 NotAllAgentPoolOrchestratorVersionSpecifiedAndUnchanged',
    ],
  ])('with %j gives %s and changes nothing', (properties, expected) => {
    const { cluster, putCluster } = azure();
    const before = cluster.body();
    expect(outcome(putCluster(properties))).toBe(expected);
    expect(cluster.body()).toEqual(before);
  });

  test('without pools upgrades the control plane alone, and changes every tag', () => {
    const { simulator, cluster, putCluster } = azure();
    const { eTag, ...apps } = cluster.pool('apps');
    putCluster({ kubernetesVersion: '1.34' });
    simulator.settle();
    expect(cluster.version).toBe('1.34');
    expect(cluster.pool('apps')).toMatchObject(apps);
    expect(cluster.pool('apps').eTag).not.toBe(eTag);
  });
});

describe('switches', () => {
  const state = (pool) => pool.code ?? pool.provisioningState;
  const either = ['Succeeded', 'InvalidParameter'];
  const allowed = ['Succeeded', 'OperationNotAllowed'];
  const subnet = (name) => `${NETWORK}/subnets/${name}`;

  /** For each switch, an experiment and its result under each choice. */
  const experiments = {
    countWhenAutoscalerTurnsOff: [(it) => it.edit('apps', { ...off, count: 2 }).count, [2, 4]],
    countChangeWhenAutoscalerTurnsOn: [
      (it) => state(it.edit('legacy', { ...on, count: 3 })),
      allowed,
    ],
    countOmittedWhenAutoscalerTurnsOn: [
      (it) => state(it.edit('legacy', { ...on, count: null })),
      either,
    ],
    countOutsideBoundsAtCreate: [(it) => state(it.edit('work', { ...on, count: 10 })), either],
    scaleWithOtherChanges: [
      (it) => state(it.edit('legacy', { count: 3, tags: { a: 'b' } })),
      allowed,
    ],
    omittedProperties: [
      (it) => it.edit('apps', { ...off, enableAutoScaling: null }).enableAutoScaling,
      [true, false],
    ],
    partialAutoscalerProfile: [
      ({ cluster, putCluster }) => {
        cluster.change({ autoScalerProfile: { expander: 'priority' } });
        const { body } = putCluster({ autoScalerProfile: { 'scan-interval': '30s' } });
        return body.properties.autoScalerProfile.expander;
      },
      ['priority', 'random'],
    ],
    eTags: [({ cluster }) => JSON.stringify(cluster.body()).includes('eTag'), [true, false]],
    eTagWhenAutoscalerActs: [
      ({ cluster, put }) => {
        const { eTag } = cluster.pool('apps');
        cluster.autoscale('apps', 5);
        return put('apps', {}, { 'if-match': eTag }).status;
      },
      [200, 412],
    ],
    refusedPut: [
      ({ simulator, put }) => {
        simulator.throttling = true;
        return Array.from({ length: 21 }, () => put('apps', {}).status).at(-1);
      },
      [409, 429],
    ],
    mariner: [(it) => it.edit('work', { osSKU: 'Mariner' }).osSKU, ['Mariner', 'AzureLinux']],
    zoneOrder: [
      (it) => it.edit('work', { availabilityZones: ['1', '3', '2'] }).availabilityZones.join(''),
      ['132', '321'],
    ],
    vmSizeCase: [
      (it) => it.edit('work', { vmSize: 'STANDARD_ds2_v2' }).vmSize,
      ['STANDARD_ds2_v2', 'Standard_DS2_v2', 'standard_ds2_v2'],
    ],
    falseBooleans: [(it) => it.cluster.pool('legacy').enableAutoScaling, [false, undefined]],
    stoppedPoolWithoutPowerState: [(it) => it.edit('night', { powerState: null }).count, [0, 3]],
    scalingStoppedPool: [(it) => state(it.edit('night', { count: 5 })), allowed],
    omittedSpotLabel: [
      (it) => it.edit('spot', { nodeLabels: { a: 'b' } }).nodeLabels[SPOT_LABEL],
      ['spot', undefined],
    ],
    defaultSpotPrice: [(it) => it.cluster.pool('spot').spotMaxPrice, [undefined, -1]],
    regularPriorityOnUpdate: [
      (it) => state(it.edit('legacy', { scaleSetPriority: 'Regular' })),
      ['Succeeded', 'BadRequest'],
    ],
    defaultPoolType: [(it) => it.edit('work', {}).type, behaviourChoices.defaultPoolType],
    gpuDriverChange: [
      (it) => state(it.edit('legacy', { gpuProfile: { driver: 'None' } })),
      ['PropertyChangeNotAllowed', 'Succeeded'],
    ],
    resizeInPlace: [
      (it) => state(it.edit('legacy', { vmSize: 'Standard_D4s_v5' })),
      ['Succeeded', 'PropertyChangeNotAllowed'],
    ],
    unbuiltMachines: [
      ({ put, send, cluster }) => {
        put('work', { count: 1 });
        const { value } = send('GET', `${cluster.poolId('work')}/machines`).body;
        return value.map(({ properties }) => properties.network.ipAddresses);
      },
      [[[]], []],
    ],
    podMinimumAppliesTo: [(it) => state(it.edit('work', { count: 1, maxPods: 10 })), either],
    parallelCreates: [
      ({ simulator, put, poll }) => {
        const [nodes, pods] = [{ vnetSubnetID: subnet('nodes') }, { podSubnetID: subnet('pods') }];
        const answers = [put('a', { ...nodes, ...pods }), put('b', pods), put('c', nodes)];
        simulator.settle();
        return answers.filter((it) => poll(it).error?.code === 'SetVNetOwnershipFailed').length;
      },
      [0, 1, 2],
    ],
    deleteOfBusyPool: [
      ({ put, remove, poll }) => {
        const update = put('legacy', {});
        return [remove('legacy').status, poll(update).error?.code];
      },
      [
        [409, undefined],
        [202, 'AKSOperationPreemptedByDelete'],
      ],
    ],
    deleteDrains: [
      ({ simulator, cluster, remove, poll }) => {
        cluster.blockDrain('legacy');
        const answer = remove('legacy');
        simulator.settle();
        return poll(answer).status;
      },
      ['Failed', 'Succeeded'],
    ],
    poolChangesInMultiPoolClusterPut: [
      (it) => it.putCluster({ agentPoolProfiles: [{ name: 'legacy', count: 3 }] }).status,
      [200, 400],
    ],
    securityProfileInClusterPut: [
      (it) =>
        it.putCluster({ agentPoolProfiles: [{ name: 'legacy', securityProfile: {} }] }).status,
      [200, 400],
    ],
  };
  const pools = { night: stopped, spot: { scaleSetPriority: 'Spot' } };

  test.each(Object.entries(behaviourChoices))('%s plays every way', (name, choices) => {
    const [experiment, results] = experiments[name];
    const play = (choice) => experiment(azure({ pools, behaviour: { [name]: choice } }));
    expect(choices.map(play)).toEqual(results);
  });

  test('a pool written back as it was read is unchanged, whichever way a switch is set', () => {
    const all = {
      ...pools,
      priced: { scaleSetPriority: 'Spot', spotMaxPrice: 0.577, availabilityZones: ['1', '2'] },
      vms: {
        virtualMachinesProfile: { scale: { manual: [{ size: 'standard_d4s_v3', count: 2 }] } },
      },
    };
    for (const [name, choices] of Object.entries(behaviourChoices)) {
      const { cluster, edit } = azure({ pools: all, behaviour: { [name]: choices.at(-1) } });
      for (const [pool, before] of Object.entries(cluster.pools())) {
        const after = edit(pool, {});
        expect({ name, ...after, eTag: '' }).toEqual({ name, ...before, eTag: '' });
      }
    }
  });

  test('the manual gives every switch with its choices', () => {
    const rows = readFileSync('docs/reference/simulator.md', 'utf8').split('\n');
    for (const [name, choices] of Object.entries(behaviourChoices)) {
      const row = rows.find((it) => it.startsWith(`| \`${name}\``));
      expect(row).toContain(choices.map((it) => `\`${it}\``).join(', '));
    }
  });
});
