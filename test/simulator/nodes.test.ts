import { describe, expect, test } from '@jest/globals';
import { budget, claiming, controller, MINUTE, scene, SECOND, WORK } from './scene.js';

const OLD = { ...WORK, orchestratorVersion: '1.32.7' };
const UPGRADE = { properties: { orchestratorVersion: '1.33.7' } };
const minors = (nodes) => nodes.map(({ status }) => status.nodeInfo.kubeletVersion.slice(3, 5));
const web = (replicas, pod = {}) => controller('Deployment', 'web', { replicas }, pod);
const namesOf = (objects) => objects.map((it) => it.metadata?.name ?? it.name);

describe('a roll', () => {
  test('goes node by node beside a surge node, and takes its duration when no pod is in the way', () => {
    const { arm, nodes, pass } = scene({ work: OLD });
    const before = namesOf(nodes('work'));
    const { operation } = arm('PUT', 'work', UPGRADE);
    const seen = Array.from({ length: 4 }, () => (pass(MINUTE), minors(nodes('work')).join()));
    expect(seen).toEqual(['32,32,33', '33,32,33', '33,33,33', '33,33,33']);
    expect([operation.status, operation.endTime - operation.startTime]).toEqual([
      'Succeeded',
      4 * MINUTE,
    ]);
    expect(namesOf(nodes('work'))).toEqual(before);
    expect(namesOf(arm('GET', 'work/machines').body.value)).toEqual(before);
  });

  test('keeps to a budget, and wipes what was on the nodes', () => {
    const { k, arm, sim, nodes, course, causes } = scene({ work: OLD });
    const logs = { volumes: [{ name: 'logs', hostPath: { path: '/logs' } }] };
    k.seed(web(6), budget('web', { maxUnavailable: 1 }));
    k.seed(controller('StatefulSet', 'db', claiming('local'), logs));
    const path = `/api/v1/nodes/${nodes('work')[0].metadata.name}`;
    k.call('PATCH', path, { metadata: { annotations: { mine: 'yes' } } });
    const { operation } = arm('PUT', 'work', UPGRADE);
    sim.settle();
    expect([operation.status, course('web').lowestReady, course('web').ready]).toEqual([
      'Succeeded',
      5,
      6,
    ]);
    expect(new Set(causes())).toEqual(new Set(['drained']));
    expect(k.record.losses).toMatchObject([
      { kind: 'local-volume', workload: 'StatefulSet default/db' },
      { kind: 'host-path', name: '/logs' },
    ]);
    expect(k.call('GET', path).body.metadata.annotations).toBeUndefined();
  });

  test('fails after its drain time-out, and a later PUT resumes it', () => {
    const { k, arm, cluster, nodes, pass } = scene({ work: OLD });
    k.seed(web(3), budget('web', { maxUnavailable: 0 }));
    const { operation } = arm('PUT', 'work', UPGRADE);
    pass(30 * MINUTE);
    expect(cluster.pool('work').provisioningState).toBe('Upgrading');
    pass(2 * MINUTE);
    expect(cluster.pool('work').provisioningState).toBe('Failed');
    expect(operation.error.details[0].code).toBe('PodDrainFailure');
    expect(nodes('work').filter(({ spec }) => spec.unschedulable)).toEqual([]);
    k.remove('PodDisruptionBudget', 'web');
    arm('PUT', 'work', { properties: {} });
    pass(10 * MINUTE);
    expect(minors(nodes('work'))).toEqual(['33', '33', '33']);
  });

  test.each([
    [false, 'Succeeded', 0, ['33']],
    [true, 'Canceled', 4, ['33', '32']],
  ])('goes on while pods crash on new nodes; aborted: %s', (aborts, state, ready, versions) => {
    const { k, arm, cluster, nodes, pass, course } = scene({ work: OLD });
    k.seed(web(6, { annotations: { 'simulator/crash-on': 'minor=1.33' }, cpu: '1500m' }));
    arm('PUT', 'work', UPGRADE);
    pass(90 * SECOND);
    if (aborts) arm('POST', 'work/abort');
    pass(30 * MINUTE);
    expect([cluster.pool('work').provisioningState, course('web').ready]).toEqual([state, ready]);
    expect([...new Set(minors(nodes('work')))]).toEqual(versions);
  });

  test('that failed half-way reimages only the rest when it is repaired', () => {
    const { cluster, arm, nodes, sim } = scene({ work: OLD });
    cluster.failMidRoll('work', UPGRADE.properties, 2);
    const before = nodes('work');
    expect(minors(before)).toEqual(['33', '33', '32']);
    arm('PUT', 'work', { properties: {} });
    sim.settle();
    const kept = nodes('work').map(({ metadata }, at) => metadata.uid === before[at].metadata.uid);
    expect(kept).toEqual([true, true, false]);
  });

  test('takes as long to boot its machines when it is resumed as when it is begun', () => {
    const durations = { default: SECOND, upgrade: 12 * MINUTE };
    const { cluster, arm, pass } = scene({ work: OLD }, { durations });
    cluster.failMidRoll('work', UPGRADE.properties, 1);
    const { operation } = arm('PUT', 'work', { properties: {} });
    pass(30 * MINUTE);
    expect(cluster.pool('work').provisioningState).toBe('Succeeded');
    expect(operation.endTime - operation.startTime).toBe(12 * MINUTE);
  });

  test('does not drain Spot nodes', () => {
    const { k, arm, sim, causes } = scene({ work: { ...OLD, scaleSetPriority: 'Spot' } });
    const pod = { tolerations: [{ operator: 'Exists' }], nodeSelector: WORK.nodeLabels };
    k.seed(web(3, pod), budget('web', { minAvailable: 3 }));
    arm('PUT', 'work', UPGRADE);
    sim.settle();
    expect(new Set(causes())).toEqual(new Set(['node-removed']));
  });
});

const stop = { properties: { powerState: { code: 'Stopped' } } };
const scaleIn = { properties: { count: 0 } };

test.each([
  ['a scale-in', ['PUT', 'work', scaleIn], {}, 'drained', 'Failed'],
  ['a delete', ['DELETE', 'work'], {}, 'drained', 'Failed'],
  [
    'a delete that ignores budgets',
    ['DELETE', 'work?ignore-pod-disruption-budget=true'],
    {},
    'drained',
    'Succeeded',
  ],
  [
    'a delete that does not drain',
    ['DELETE', 'work'],
    { deleteDrains: 'no' },
    'node-removed',
    'Succeeded',
  ],
  ['a stop', ['PUT', 'work', stop], {}, 'node-removed', 'Succeeded'],
])('%s, with a budget and nowhere to go', (_, request, behaviour, cause, status) => {
  const { k, arm, sim, causes, nodes } = scene({ work: WORK }, { behaviour });
  k.seed(web(3), budget('web', { maxUnavailable: 1 }));
  const { operation } = arm(...request);
  sim.settle();
  const failed = status === 'Failed';
  expect([operation.status, nodes('work').length]).toEqual([status, failed ? 3 : 0]);
  expect(causes()).toEqual(Array(failed ? 1 : 3).fill(cause));
});

test('deleteMachines takes the named node undrained, with the volume of a set that is scaled to zero', () => {
  const { k, arm, pods, causes, pass } = scene();
  k.seed(web(3), controller('StatefulSet', 'db', claiming('local')));
  const node = pods('db')[0].spec.nodeName;
  k.apply(controller('StatefulSet', 'db', { ...claiming('local'), replicas: 0 }));
  pass(MINUTE);
  arm('POST', 'work/deleteMachines', { machineNames: [node] });
  expect(causes()).toEqual(['scaled-down', 'node-removed']);
  expect(k.record.losses).toMatchObject([{ kind: 'local-volume', node }]);
});

test('an automatic budget adds a replica, so a single one survives a roll', () => {
  const { k, arm, sim, course } = scene({ work: OLD });
  const metadata = { name: 'web', annotations: { ownedBy: 'EvictionAutoScaler' } };
  k.seed(web(1), { ...budget('web', { minAvailable: 1 }), metadata });
  const { operation } = arm('PUT', 'work', UPGRADE);
  sim.settle();
  expect(operation.status).toBe('Succeeded');
  expect(course('web')).toMatchObject({ lowestReady: 1, wanted: 1, ready: 1 });
});

test('a count that Azure misreports removes nodes only when it is written back', () => {
  const work = { ...WORK, enableAutoScaling: true, minCount: 0, maxCount: 5 };
  const { cluster, arm, sim, nodes } = scene({ work });
  cluster.misreportCount('work', 0);
  const after = (properties) => {
    arm('PUT', 'work', { properties });
    sim.settle();
    return [cluster.pool('work').count, nodes('work').length];
  };
  expect(after({ maxCount: 2 })).toEqual([0, 3]);
  expect(after({ enableAutoScaling: false, count: 0 })).toEqual([0, 0]);
});
