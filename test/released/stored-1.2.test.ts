// What release 1.2.0 stored, written out as it stored it. Add to this, and never change it.
import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { Ajv } from 'ajv';
import { withConfig } from '../../shared/inputs/config.js';
import { inputsOf } from '../../shared/inputs/table.js';
import { cordoned, runWeb } from '../support/pods.js';
import { marks } from '../support/replacement.js';
import { SYSTEM, world } from '../support/world.js';
import * as stored from './stored-1.2.js';

const json = (file) => JSON.parse(readFileSync(file, 'utf8'));
const DEPLOY = 'deploy-incremental';
const WORK = { vmSize: 'Standard_D4s_v5', count: 2 };

test('a stored plan with a timeline and a hidden value fits the schema, and covers that value alone', async () => {
  const planFile = 'test/released/plan-1.2.json';
  expect(new Ajv().validate(json('docs/plan.schema.json'), json(planFile))).toBe(true);
  const made = world(stored.live);
  made.cluster.change({ resourceUID: stored.RESOURCE_UID });
  const web = runWeb(made, 'work');
  const run = (more) =>
    made.run('sync', stored.declared, { ...stored.settings, planFile, prune: true, ...more });
  expect(await run({ parameters: 'key=other-value-Hx5mB7' })).toMatchObject({
    errors: [{ code: 'plan-stale' }],
    sent: [],
  });
  expect(await run({})).toMatchObject({
    errors: [],
    outputs: { updated: ['work'], replaced: ['batch'], deleted: ['old'] },
  });
  expect(web()).toMatchObject({ ready: stored.live.work.count, msAtZero: 0 });
});

test('the tag of a scaling with an end is still obeyed, and restored from', async () => {
  const tags = { 'aks-pools-override': 'until=2099-01-04T00:00:30Z before=1-6' };
  const { run, cluster } = world({ system: SYSTEM, work: { ...WORK, count: 5, tags } });
  expect((await run(DEPLOY, { system: SYSTEM, work: WORK })).sent).toEqual([]);
  await run('set-autoscaler', null, { clusterName: 'aks-demo', poolName: ['work'], restore: true });
  expect(cluster.pool('work')).toMatchObject({ enableAutoScaling: true, minCount: 1, maxCount: 6 });
});

test('a pool that rebuild has made anew is not made again, and a label alone tells its temporary pool', async () => {
  const { run, cluster } = world({
    system: SYSTEM,
    work: { ...WORK, tags: { 'aks-pools-rebuilt': 'true' } },
    worktmp: {
      ...WORK,
      nodeLabels: { 'aks-pools-replaces': 'work' },
      tags: { 'aks-pools-rebuilt': 'pending' },
    },
  });
  const { errors, sent } = await run(DEPLOY, { system: SYSTEM, work: WORK }, { rebuild: ['work'] });
  expect([errors, sent.filter((it) => it.startsWith('DELETE'))]).toEqual([[], ['DELETE worktmp']]);
  expect([cluster.poolNames(), marks(cluster.pool('work'))]).toEqual([['system', 'work'], []]);
});

test('the cordons and the temporary budget of a killed run are still cleared', async () => {
  const work = { ...WORK, orchestratorVersion: '1.32' };
  const made = world({ system: SYSTEM, work: { ...work, tags: { 'aks-pools-held': 'fixed' } } });
  const { kubernetes } = made.cluster;
  runWeb(made, 'work');
  for (const { metadata } of kubernetes.list('nodes')) {
    const elsewhere = metadata.labels.agentpool !== 'work' && { 'aks-pools/cordoned-for': 'work' };
    kubernetes.call('PATCH', `/api/v1/nodes/${metadata.name}`, {
      metadata: { annotations: { 'aks-pools/cordoned': 'true', ...elsewhere } },
      spec: { unschedulable: true },
    });
  }
  kubernetes.apply({
    apiVersion: 'policy/v1',
    kind: 'PodDisruptionBudget',
    metadata: { name: 'aks-pools-deployment-web', labels: { 'aks-pools/roll': 'work' } },
    spec: { selector: { matchLabels: { app: 'web' } }, maxUnavailable: 1 },
  });
  const declared = { system: SYSTEM, work: { ...work, orchestratorVersion: '1.33' } };
  expect((await made.run(DEPLOY, declared)).errors).toEqual([]);
  expect([cordoned(made), kubernetes.list('poddisruptionbudgets')]).toEqual([[], []]);
});

test('the hold and the raised minReadySeconds of a killed run are still taken back', async () => {
  const work = { ...WORK, orchestratorVersion: '1.32' };
  const made = world({ system: SYSTEM, work }, { durations: 300_000 });
  const { kubernetes } = made.cluster;
  runWeb(made, 'work', { replicas: 1 });
  kubernetes.call('PATCH', '/apis/apps/v1/namespaces/default/deployments/web', {
    metadata: { annotations: { 'aks-pools/min-ready-seconds': '5' } },
    spec: { minReadySeconds: 30 },
  });
  kubernetes.apply({
    apiVersion: 'policy/v1',
    kind: 'PodDisruptionBudget',
    metadata: { name: 'left', labels: { 'aks-pools/roll': 'work', 'aks-pools/hold': 'true' } },
    spec: { selector: { matchLabels: { app: 'web' } }, minAvailable: 100_000 },
  });
  const declared = { system: SYSTEM, work: { ...work, orchestratorVersion: '1.33' } };
  expect((await made.run(DEPLOY, declared)).errors).toEqual([]);
  expect(kubernetes.get('deployments', 'web').spec.minReadySeconds).toBe(5);
  expect(kubernetes.list('poddisruptionbudgets')).toEqual([]);
});

test('a stored aks-pools.yml still gives a stage its inputs', async () => {
  const names = inputsOf('sync', 'terminal').map(([name]) => name);
  const given = { 'config-file': 'test/released/aks-pools-1.2.yml', stage: 'prod' };
  expect((await withConfig(given, names, 'terminal')).raw).toMatchObject({
    'on-immutable-change': 'resize',
    'resource-group-name': 'rg-prod',
    window: 'Mon-Thu 22:00-05:00 Europe/Berlin',
    waves: expect.stringContaining('aks-prod-canary'),
  });
});

test('a pool whose roll left workloads short still fails a rerun until they recover', async () => {
  const made = world({
    system: SYSTEM,
    work: { ...WORK, tags: { 'aks-pools-unverified': 'true' } },
  });
  const { kubernetes } = made.cluster;
  kubernetes.run('work', 2, { name: 'web', ready: false });
  const node = kubernetes.list('nodes').find((it) => it.metadata.labels.agentpool === 'work');
  const annotations = { 'aks-pools/ready-counts': '{"Deployment default/web":2}' };
  kubernetes.call('PATCH', `/api/v1/nodes/${node.metadata.name}`, { metadata: { annotations } });
  const run = () => made.run(DEPLOY, { system: SYSTEM, work: WORK });
  expect((await run()).errors).toMatchObject([{ code: 'workloads-not-ready' }]);
  expect(made.cluster.pool('work').tags).toEqual({ 'aks-pools-unverified': 'true' });

  kubernetes.run('work', 2, { name: 'web' });
  expect((await run()).errors).toEqual([]);
  expect(made.cluster.pool('work').tags ?? {}).toEqual({});
});

test('the counts from before a roll that nobody saw end are still waited for', async () => {
  const made = world({ system: SYSTEM, work: { ...WORK, count: 3 } });
  const { kubernetes } = made.cluster;
  kubernetes.run('work', 2, { name: 'web', ready: false });
  const node = kubernetes.list('nodes').find((it) => it.metadata.labels.agentpool === 'system');
  const annotations = { 'aks-pools/before-roll.work': '{"Deployment default/web":2}' };
  kubernetes.call('PATCH', `/api/v1/nodes/${node.metadata.name}`, { metadata: { annotations } });
  const { errors } = await made.run(DEPLOY, { system: SYSTEM, work: { ...WORK, count: 2 } });
  expect(errors).toMatchObject([
    { code: 'workloads-not-ready', message: expect.stringContaining('web (0 of 2 Ready)') },
  ]);
});

test.each(['aks-pools/before-roll.system', 'aks-pools/before-roll'])(
  'the counts that a budget holds as %s are still waited for',
  async (annotation) => {
    const made = world({ system: SYSTEM });
    const { kubernetes } = made.cluster;
    kubernetes.run('system', 2, { name: 'web', ready: false });
    const labels = { 'aks-pools/before-roll': 'true' };
    const annotations = { [annotation]: '{"Deployment default/web":2}' };
    kubernetes.apply({
      apiVersion: 'policy/v1',
      kind: 'PodDisruptionBudget',
      metadata: { name: annotation.replace('/', '-'), namespace: 'default', labels, annotations },
      spec: { selector: { matchLabels: labels }, maxUnavailable: 1 },
    });
    const { errors } = await made.run(DEPLOY, { system: SYSTEM });
    expect(errors).toMatchObject([
      { code: 'workloads-not-ready', message: expect.stringContaining('web (0 of 2 Ready)') },
    ]);
  },
);
