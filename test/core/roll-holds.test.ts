import { describe, expect, test } from '@jest/globals';
import { FATE } from '../../simulator/kubernetes/fate.js';
import { runWeb } from '../support/pods.js';
import { SYSTEM, world } from '../support/world.js';

const DEPLOY = 'deploy-incremental';
const WORK = { vmSize: 'Standard_D4s_v5', count: 2, orchestratorVersion: '1.32' };
const HOLD = 'aks-pools/hold';

/** One replica on a pool that is to be upgraded. */
function cluster(web = {}, pool = {}) {
  const scene = world({ system: SYSTEM, work: { ...WORK, ...pool } }, { durations: 300_000 });
  const { kubernetes } = scene.cluster;
  const work = { ...WORK, ...pool, orchestratorVersion: '1.33' };
  return {
    ...scene,
    kubernetes,
    web: runWeb(scene, 'work', { replicas: 1, ...web }),
    roll: (settings = {}) => scene.run(DEPLOY, { system: SYSTEM, work }, settings),
    deployment: () => kubernetes.get('deployments', 'web'),
    budgets: () => kubernetes.list('poddisruptionbudgets'),
  };
}

describe('a single replica', () => {
  test.each([0, 20])('stays up if it crashes after %i s on the new version', async (seconds) => {
    const annotations = { [FATE.crashOn]: 'minor=1.33', [FATE.crashSeconds]: `${seconds}` };
    const { roll, web, budgets, deployment } = cluster({ annotations });
    // Running again resumes the roll, and must stop it again.
    for (const attempt of [1, 2])
      expect([attempt, (await roll()).errors]).toMatchObject([attempt, [{ code: 'roll-harmful' }]]);
    expect([web().lowestReady, budgets()]).toEqual([1, []]);
    expect(deployment().spec.minReadySeconds).toBeUndefined();
  });

  test('stays up if it needs a node label that was set by hand', async () => {
    const scene = world({ system: SYSTEM, work: { ...WORK, count: 1 } }, { durations: 300_000 });
    const { kubernetes } = scene.cluster;
    const node = kubernetes.list('nodes').find((it) => it.metadata.labels.agentpool === 'work');
    const labels = { disk: 'fast' };
    kubernetes.call('PATCH', `/api/v1/nodes/${node.metadata.name}`, { metadata: { labels } });
    const web = runWeb(scene, 'work', { spec: { nodeSelector: labels } });
    const work = { ...WORK, count: 1, orchestratorVersion: '1.33' };
    const { errors } = await scene.run(DEPLOY, { system: SYSTEM, work });
    expect(errors).toMatchObject([{ message: expect.stringContaining('Unschedulable') }]);
    expect(web().lowestReady).toBe(1);
  });

  test('stays up if a webhook refuses new pods', async () => {
    const { roll, web, kubernetes } = cluster();
    const service = { namespace: 'policy', name: 'gone' };
    kubernetes.apply({
      apiVersion: 'admissionregistration.k8s.io/v1',
      kind: 'ValidatingWebhookConfiguration',
      metadata: { name: 'policy' },
      webhooks: [
        {
          objectSelector: { matchLabels: { app: 'web' } },
          rules: [{ resources: ['pods'] }],
          clientConfig: { service },
        },
      ],
    });
    expect((await roll()).errors).toMatchObject([
      { code: 'roll-harmful', message: expect.stringContaining('can create no second pod') },
    ]);
    expect(web().lowestReady).toBe(1);
  });

  test('is left to the roll where there is no room for a second pod', async () => {
    const upgradeSettings = { maxSurge: '0', maxUnavailable: '1' };
    const containers = [{ name: 'main', resources: { requests: { cpu: '2500m' } } }];
    const spec = { containers, nodeSelector: { agentpool: 'work' } };
    const scene = cluster({ spec }, { upgradeSettings });
    const { roll, web, budgets } = scene;
    runWeb(scene, 'work', { name: 'other', replicas: 1, spec });
    expect(await roll()).toMatchObject({ errors: [] });
    expect([web().ready, budgets()]).toEqual([1, []]);
  });

  test('gets its own minReadySeconds back', async () => {
    const { roll, kubernetes, deployment, budgets } = cluster();
    const path = '/apis/apps/v1/namespaces/default/deployments/web';
    kubernetes.call('PATCH', path, { spec: { minReadySeconds: 5 } });
    expect((await roll()).errors).toEqual([]);
    const { spec, metadata } = deployment();
    expect(spec.template.metadata.annotations).toHaveProperty(['aks-pools/restarted-at']);
    expect([spec.minReadySeconds, metadata.annotations ?? {}, budgets()]).toEqual([5, {}, []]);
  });
});

test.each([
  [[], 'finished'],
  [['interrupted-work'], 'drained'],
])('with allow: %j a Job that starts during the roll has %s', async (allow, cause) => {
  const { roll, sim, kubernetes, budgets } = cluster();
  const template = {
    metadata: { labels: { app: 'job' }, annotations: { [FATE.finishSeconds]: '900' } },
    spec: { restartPolicy: 'Never', nodeSelector: { agentpool: 'work' }, containers: [{}] },
  };
  const job = {
    apiVersion: 'batch/v1',
    kind: 'Job',
    metadata: { name: 'job' },
    spec: { template },
  };
  sim.timeline.after(60_000, () => kubernetes.apply(job));
  expect((await roll({ allow })).errors).toEqual([]);
  const [end] = kubernetes.record.ends.filter(({ workload }) => workload.startsWith('Job'));
  expect([end.cause, budgets()]).toEqual([cause, []]);
});

describe('since AKS begins no roll while a hold exists,', () => {
  test('none does when the roll is sent, not even one that a killed run left', async () => {
    const { roll, kubernetes, budgets } = cluster();
    kubernetes.apply({
      apiVersion: 'policy/v1',
      kind: 'PodDisruptionBudget',
      metadata: { name: 'left', labels: { 'aks-pools/roll': 'other', [HOLD]: 'true' } },
      spec: { selector: { matchLabels: { app: 'web' } }, minAvailable: 100_000 },
    });
    const seen = [];
    const network = (send, request) => {
      if (request.method === 'PUT') seen.push(budgets());
      return send(request);
    };
    expect([(await roll({ network })).errors, seen]).toEqual([[], [[]]]);
  });

  test('a run that times out removes its holds', async () => {
    const { roll, kubernetes, budgets } = cluster();
    expect((await roll({ timeoutMinutes: 1 })).errors).toMatchObject([{ code: 'timed-out' }]);
    expect(kubernetes.writes.some(({ body }) => body?.metadata?.labels?.[HOLD])).toBe(true);
    expect(budgets()).toEqual([]);
  });
});
