import { describe, expect, test } from '@jest/globals';
import { decision } from './placement-plans.js';
import { alarms, D4, OLD, pods, survey } from './placement-survey.js';

describe('disruption budgets', () => {
  const budget = (name, app, status, namespace = 'default') => ({
    metadata: { name, namespace },
    spec: { selector: { matchLabels: { app } } },
    status: {
      disruptionsAllowed: 0,
      currentHealthy: 2,
      desiredHealthy: 2,
      expectedPods: 2,
      ...status,
    },
  });

  test('are named when they are exhausted and cover a pod that moves', async () => {
    const budgets = [
      budget('tight', 'web'),
      budget('loose', 'web', { disruptionsAllowed: 1 }),
      budget('unrelated', 'db'),
      budget('foreign', 'web', {}, 'blog'),
    ];
    expect((await survey([pods('web', 2)], { budgets }))['warning budget-exhausted']).toContain(
      ': default/tight (2 healthy, 2 required).',
    );
  });

  const rolling = (name, pool) => [decision(name, 'update', ['upgrade-image', name, pool])];
  const forced = { upgradeSettings: { overrideSettings: { forceUpgrade: true } } };
  test.each([
    ['its pool rolls', {}, 'error budget-unsatisfiable'],
    [
      'the control plane is raised',
      { plan: [], upgrades: { path: ['1.35.1'] } },
      'error budget-unsatisfiable',
    ],
    ['another pool rolls', { plan: rolling('sys', D4) }, 'warning budget-unsatisfiable'],
    ['upgrades are forced', { cluster: forced }, 'warning budget-unsatisfiable'],
    ['checks are off', { workloadChecks: 'off' }, 'warning budget-unsatisfiable'],
    [
      'a pod is only unwell',
      { budgets: [budget('web', 'web', { expectedPods: 3 })] },
      'warning budget-exhausted',
    ],
  ])('that need every pod, when %s', async (_, options, expected) => {
    const given = { plan: rolling('old', OLD), budgets: [budget('web', 'web')], ...options };
    expect(await alarms([pods('web', 2)], given)).toEqual([expected]);
  });
});
