// The rehearsal within whole runs: the real planner, SDK and Kubernetes client against the simulator.
import { expect, test } from '@jest/globals';
import { SYSTEM, world } from '../support/world.js';
import { claiming, volumeIn } from './placement-plans.js';

const system = { ...SYSTEM, nodeTaints: ['CriticalAddonsOnly=true:NoSchedule'] };
const WORK = {
  mode: 'User',
  count: 3,
  vmSize: 'Standard_D4s_v5',
  availabilityZones: ['1', '2', '3'],
};
const large = { name: 'web', requests: { cpu: '3' } };

function running(replicas, workload) {
  const { cluster, run } = world({ system, work: WORK });
  const { kubernetes } = cluster;
  kubernetes.run('work', replicas, workload);
  const change = (task, work, settings) =>
    run(
      task,
      { system, ...(work && { work: { ...WORK, ...work } }) },
      { onImmutableChange: 'replace', ...settings },
    );
  return { kubernetes, change };
}
const severityOf = ({ findings }, code) => findings.find((it) => it.code === code)?.severity;

test.each([
  ['a size too small', { vmSize: 'Standard_D2s_v5' }, {}],
  ['a size too small, in batches', { vmSize: 'Standard_D2s_v5' }, { maxSurge: '1' }],
  ['fewer nodes after a replacement', { maxPods: 50, count: 2 }, {}],
  ['a scale-in', { count: 2 }, {}],
  ['a stop', { powerState: { code: 'Stopped' } }, {}],
  ['a NoExecute taint', { nodeTaints: ['team=a:NoExecute'] }, {}],
])('%s is refused before any write', async (_, work, settings) => {
  const { change } = running(3, large);
  const { errors, sent } = await change('deploy-incremental', work, settings);
  expect(errors).toMatchObject([
    {
      code: 'pods-stranded',
      message: expect.stringContaining('default/web'),
      line: expect.any(Number),
    },
  ]);
  expect(sent).toEqual([]);
});

test.each(['auto', '1'])('a sound replacement passes with max-surge %s', async (maxSurge) => {
  const { change } = running(3, large);
  const { findings } = await change('validate', { vmSize: 'Standard_D4ds_v5' }, { maxSurge });
  expect(findings.filter(({ code }) => code.startsWith('pods-'))).toMatchObject([
    { message: 'Replacing pool work moves 3 pods.' },
  ]);
});

test('what stops a prune is a warning in validate', async () => {
  const { change } = running(3, large);
  expect(severityOf(await change('validate'), 'pods-stranded')).toBe('warning');
  const pruned = await change('prune-orphan-pools', undefined, { confirm: true });
  expect([severityOf(pruned, 'pods-stranded'), pruned.sent]).toEqual(['error', []]);
});

test('volumes are judged when they can be listed; otherwise validate warns, and a writer or strict refuses', async () => {
  const { kubernetes, change } = running(1, { name: 'db', spec: claiming('data') });
  kubernetes.seed({ kind: 'PersistentVolume', ...volumeIn('eastus-1', 'data') });
  const validate = (settings) => change('validate', { availabilityZones: ['2', '3'] }, settings);
  expect(severityOf(await validate(), 'pods-stranded')).toBe('error');
  kubernetes.deny('list', 'persistentvolumes');
  const standard = await validate();
  expect([severityOf(standard, 'workload-check-skipped'), standard.errors]).toEqual([
    'warning',
    [],
  ]);
  const { errors, sent } = await change('deploy-incremental', { maxPods: 50 });
  expect([errors, sent]).toMatchObject([[{ message: expect.stringContaining('drain: aks') }], []]);
  expect(severityOf(await validate({ workloadChecks: 'strict' }), 'workload-check-skipped')).toBe(
    'error',
  );
});

test.each([
  [[], 'failed', 0],
  [['local-data-loss'], 'done', 1],
])(
  'with the checks off and allow %j, a scale-in whose volumes cannot be listed is %s',
  async (allow, status, writes) => {
    const { kubernetes, change } = running(1, { name: 'db', spec: claiming('data') });
    kubernetes.deny('list', 'persistentvolumes');
    const result = await change(
      'deploy-incremental',
      { count: 2 },
      { workloadChecks: 'off', allow },
    );
    expect([result.status, result.sent.length]).toEqual([status, writes]);
    expect(result.codes).toContain('workload-check-skipped');
  },
);

test('a budget that can never be met stops a roll, unless that finding is ignored', async () => {
  const { kubernetes, change } = running(2, { name: 'web' });
  kubernetes.seed({
    kind: 'PodDisruptionBudget',
    metadata: { name: 'web', namespace: 'default' },
    spec: { selector: {}, maxUnavailable: 0 },
  });
  const roll = async (settings) =>
    severityOf(await change('validate', { osSKU: 'AzureLinux' }, settings), 'budget-unsatisfiable');
  expect(await roll()).toBe('error');
  expect(await roll({ ignoreFindings: ['budget-unsatisfiable'] })).toBe('warning');
});
