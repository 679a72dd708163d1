// For tests that only a real control plane can judge, such as those of roles and credentials: one
// plane a file, and a clean cluster a test. Anything else is a scenario, in test/scenarios/.
import { afterAll, afterEach, beforeAll, expect } from '@jest/globals';
import { podTemplate } from '../scenarios/objects.js';
import { sceneOn, system } from '../scenarios/scene.js';
import { kubeconfig, tokens, until } from './control-plane.js';
import { isUp, poolOfNode } from './kubelet.js';
import { openRealCluster, startFullControlPlane } from './real-cluster.js';

export { autoscaled, DEPLOY, fixed, PRUNE, tier } from '../scenarios/objects.js';
export { system };

export const APPS = '/apis/apps/v1/namespaces/default';
export const JOBS = '/apis/batch/v1/namespaces/default/jobs';
export const PODS = '/api/v1/namespaces/default/pods';
export const BUDGETS = '/apis/policy/v1/namespaces/default/poddisruptionbudgets';
const RBAC = '/apis/rbac.authorization.k8s.io/v1';

/** The drainer has the role of the manual of 1.0.0, which must go on working. */
/** `drainer` is the role in the manual of 1.1.0. */
export const roles = {
  drainer: [
    { apiGroups: [''], resources: ['nodes'], verbs: ['get', 'list', 'patch'] },
    { apiGroups: [''], resources: ['pods'], verbs: ['list'] },
    { apiGroups: [''], resources: ['pods/eviction'], verbs: ['create'] },
    { apiGroups: ['policy'], resources: ['poddisruptionbudgets'], verbs: ['list'] },
    { apiGroups: [''], resources: ['persistentvolumes'], verbs: ['list'] },
  ],
  viewer: [{ apiGroups: [''], resources: ['nodes', 'pods', 'persistentvolumes'], verbs: ['list'] }],
};

export let plane;
export let kubelets;
let current;

beforeAll(async () => {
  plane = await startFullControlPlane();
  for (const [name, rules] of Object.entries(roles)) {
    await plane.call('POST', `${RBAC}/clusterroles`, { metadata: { name }, rules });
    await plane.call('POST', `${RBAC}/clusterrolebindings`, {
      metadata: { name },
      roleRef: { kind: 'ClusterRole', name },
      subjects: [{ kind: 'User', name }],
    });
  }
});
afterAll(() => plane?.stop());

afterEach(() => current?.close());

export const nodes = () => plane.list('/api/v1/nodes');
export const cordoned = async () =>
  (await nodes()).filter(({ spec }) => spec.unschedulable).map(({ metadata }) => metadata.name);
/** The nodes that carry any annotation of ours. */
export const annotated = async () =>
  (await nodes()).filter(({ metadata }) => /aks-pools/.test(JSON.stringify(metadata.annotations)));

export const pods = (app) => plane.list(`${PODS}?labelSelector=app=${app}`);
export const ready = async (app) => (await pods(app)).filter(isUp);
/** The pool of each Ready pod. */
export const poolsOf = async (app) =>
  (await ready(app)).map(({ spec }) => poolOfNode(spec.nodeName)).sort();

export const podsOf = (app, options?) => ({
  selector: { matchLabels: { app } },
  template: podTemplate(app, options),
});

/** Pods on any node of the work tier. The fewest that are Ready are counted from then on. */
export async function deploy(app, { replicas = 3, kind = 'deployments', ...spec } = {}) {
  const body = { metadata: { name: app }, spec: { replicas, ...podsOf(app, spec) } };
  await plane.call('POST', `${APPS}/${kind}`, body);
  await until(`the pods of ${app}`, async () => (await ready(app)).length === replicas);
  await kubelets.countFrom([[app, replicas]]);
}

export async function protect(app, minAvailable) {
  const spec = { minAvailable, selector: { matchLabels: { app } } };
  await plane.call('POST', BUDGETS, { metadata: { name: `${app}-budget` }, spec });
  const status = async () => (await plane.call('GET', `${BUDGETS}/${app}-budget`)).status;
  await until('the budget', async () => (await status()).currentHealthy >= minAvailable);
}

/** A simulated cluster whose nodes are in the control plane, which the job reaches through a relay. */
export async function setUp(pools, { user = { token: tokens.drainer }, server } = {}) {
  const made = await openRealCluster(
    plane,
    { system, ...pools },
    { user, server, durations: 2000 },
  );
  [current, kubelets] = [made, made.kubelets];
  const { relay } = made;
  const scene = sceneOn(made);
  const patient = { drainTimeoutMinutes: 10 };
  return {
    ...made,
    run: (task, declared, settings?) => scene.run(task, declared, { ...patient, ...settings }),
    kill: (task, declared, isTime, settings?) =>
      scene.killedWhen(isTime, task, declared, { ...patient, ...settings }),
    giveCredentials(credentials) {
      const text = kubeconfig(relay.server, relay.certificate, credentials);
      made.sim.capacity.setKubeconfig(made.cluster, text);
    },
  };
}

export const messageOf = (result, code) => result.findings.find((it) => it.code === code)?.message;

export function expectDone(result) {
  expect(result.errors).toEqual([]);
  expect(result.status).toBe('done');
}

/** The run failed, and the pool is as it was, with nothing of ours left. */
export async function expectPutBack(result, cluster, name, properties) {
  expect(result.status).toBe('failed');
  expect(cluster.poolNames()).toEqual(['system', name]);
  expect(cluster.pool(name)).toMatchObject(properties);
  expect(cluster.pool(name).tags ?? {}).toEqual({});
  await until('the nodes to go', async () => (await nodes()).length === properties.count + 1);
  expect(await cordoned()).toEqual([]);
  expect(await annotated()).toEqual([]);
  expect(kubelets.killed).toEqual([]);
}
