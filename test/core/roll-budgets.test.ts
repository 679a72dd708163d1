import { describe, expect, test } from '@jest/globals';
import { runWeb } from '../support/pods.js';
import { SYSTEM, world } from '../support/world.js';

const DEPLOY = 'deploy-incremental';
const WORK = { vmSize: 'Standard_D4s_v5', count: 1, orchestratorVersion: '1.32' };
const isCreation = ({ method, path }) =>
  method === 'POST' && path.endsWith('/poddisruptionbudgets');

/** Four replicas with no budget, on a pool that is to be upgraded. */
function cluster(web = {}, count = 1) {
  const scene = world({ system: SYSTEM, work: { ...WORK, count } }, { durations: 120_000 });
  const { kubernetes } = scene.cluster;
  const work = { ...WORK, count, orchestratorVersion: '1.33' };
  return {
    kubernetes,
    web: runWeb(scene, 'work', { replicas: 4, ...web }),
    roll: (task = DEPLOY, settings = {}, to = {}) =>
      scene.run(task, { system: SYSTEM, work: { ...work, ...to } }, settings),
    made: () => kubernetes.writes.filter(isCreation).map(({ body }) => body.spec),
  };
}

test.each([
  ['Deployment', 6, { maxUnavailable: 3 }, 3],
  ['StatefulSet', 4, { maxUnavailable: 1 }, 3],
  ['StatefulSet', 2, { maxUnavailable: 1 }, 1],
])('a %s of %i gets %j for the roll', async (kind, replicas, limit, lowest) => {
  const { roll, made, web, kubernetes } = cluster({ kind, replicas });
  expect((await roll('validate')).codes).toContain('roll-paced');
  expect(made()).toEqual([]);
  expect((await roll()).errors).toEqual([]);
  expect(made()).toMatchObject([limit]);
  expect([web().lowestReady, kubernetes.list('poddisruptionbudgets')]).toEqual([lowest, []]);
});

test('a workload with a budget of its own and workload-checks: off get none', async () => {
  const [budgeted, unchecked] = [cluster(), cluster()];
  budgeted.kubernetes.apply({
    apiVersion: 'policy/v1',
    kind: 'PodDisruptionBudget',
    metadata: { name: 'own' },
    spec: { selector: { matchLabels: { app: 'web' } }, maxUnavailable: 1 },
  });
  const results = [await budgeted.roll(), await unchecked.roll(DEPLOY, { workloadChecks: 'off' })];
  expect(results.flatMap(({ errors }) => errors)).toEqual([]);
  expect([budgeted, unchecked].flatMap(({ made }) => made())).toEqual([]);
  expect(budgeted.kubernetes.list('poddisruptionbudgets')).toHaveLength(1);
});

describe('without the right to add budgets', () => {
  function denied(count) {
    const scene = cluster({}, count);
    scene.kubernetes.deny('create', 'poddisruptionbudgets');
    return scene;
  }

  test('a writer refuses to roll all replicas at once, and a validate does not', async () => {
    const { roll } = denied(1);
    expect((await roll('validate')).errors).toEqual([]);
    expect(await roll()).toMatchObject({ errors: [{ code: 'roll-unpaced' }], sent: [] });
    expect((await roll(DEPLOY, { workloadChecks: 'off' })).errors).toEqual([]);
  });

  test('replicas on several nodes are only named, unless a scale-in brings them together', async () => {
    const { roll } = denied(2);
    expect((await roll(DEPLOY, {}, { count: 1 })).errors).toMatchObject([{ code: 'roll-unpaced' }]);
    expect(await roll()).toMatchObject({
      errors: [],
      codes: expect.arrayContaining(['briefly-down']),
    });
  });
});

test('a roll is not begun when a policy refuses the budget', async () => {
  const { roll, kubernetes } = cluster();
  const refusal = { status: 403, body: { message: 'denied by webhook' } };
  kubernetes.onRequest((request) => (isCreation(request) ? refusal : undefined));
  expect(await roll()).toMatchObject({
    errors: [{ code: 'roll-unpaced', message: expect.stringContaining('denied by webhook') }],
    sent: [],
  });
});

test('a budget that an earlier run left for older pods gives way to a new one', async () => {
  const { roll, web, kubernetes } = cluster();
  kubernetes.apply({
    apiVersion: 'policy/v1',
    kind: 'PodDisruptionBudget',
    metadata: { name: 'aks-pools-deployment-web', labels: { 'aks-pools/roll': 'work' } },
    spec: { selector: { matchLabels: { 'pod-template-hash': 'gone' } }, maxUnavailable: 1 },
  });
  expect((await roll()).errors).toEqual([]);
  expect([web().lowestReady, kubernetes.list('poddisruptionbudgets')]).toEqual([2, []]);
});
