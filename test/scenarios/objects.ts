// Short ways to write the pools and the Kubernetes manifests of a scenario.
import { apiVersionOf } from './paths.js';

export const DEPLOY = 'deploy-incremental';
export const PRUNE = 'prune-orphan-pools';
export const POOL = 'kubernetes.azure.com/agentpool';
export const SIZE = 'node.kubernetes.io/instance-type';

/** Pods run on any pool that has this label, and so never on the System pool. */
export const tier = { tier: 'work' };
export const fixed = { count: 3, vmSize: 'Standard_D4s_v5', nodeLabels: tier };
export const single = { ...fixed, count: 1 };
export const autoscaled = { ...fixed, enableAutoScaling: true, minCount: 1, maxCount: 5 };
export const times = (count, pool) => Array(count).fill(pool);

export const object = (kind, name, rest) => ({
  apiVersion: apiVersionOf(kind),
  kind,
  metadata: { name },
  ...rest,
});

/** `crashOn` is a label selector over nodes, or `*`. Other keys go into the pod's spec. */
export function podTemplate(app, options = {}) {
  const { cpu = '100m', crashOn, crashSeconds, readySeconds, finishSeconds, ...rest } = options;
  const { annotations, ...spec } = rest;
  const fate = Object.entries({
    'crash-on': crashOn,
    'crash-seconds': crashSeconds,
    'ready-seconds': readySeconds,
    'finish-seconds': finishSeconds,
  }).flatMap(([key, value]) => (value === undefined ? [] : [[`simulator/${key}`, `${value}`]]));
  const containers = [{ name: 'main', image: 'none', resources: { requests: { cpu } } }];
  return {
    metadata: { labels: { app }, annotations: { ...Object.fromEntries(fate), ...annotations } },
    spec: { containers, nodeSelector: tier, ...spec },
  };
}

const selecting = (app) => ({ selector: { matchLabels: { app } } });
const keeper = (kind, app, pods, spec?) =>
  object(kind, app, { spec: { ...selecting(app), template: podTemplate(app, pods), ...spec } });

export const deployment = (app, { replicas = 3, strategy, ...pods } = {}) =>
  keeper('Deployment', app, pods, { replicas, strategy });

export const daemonSet = (app, pods?) => keeper('DaemonSet', app, pods);

/** `storage` gives each pod a volume: `local` to its node, a `disk` in its zone, or a `file` share. */
export function statefulSet(app, { replicas = 3, storage, ...pods } = {}) {
  const resources = { requests: { storage: '1Gi' } };
  const spec = { storageClassName: storage, accessModes: ['ReadWriteOnce'], resources };
  const volumeClaimTemplates = storage && [{ metadata: { name: 'data' }, spec }];
  return keeper('StatefulSet', app, pods, { replicas, volumeClaimTemplates });
}

export function job(app, { backoffLimit = 0, ...pods } = {}) {
  const template = podTemplate(app, { restartPolicy: 'Never', ...pods });
  return object('Job', app, { spec: { backoffLimit, template } });
}

export function barePod(app, options?) {
  const { metadata, spec } = podTemplate(app, options);
  return object('Pod', app, { metadata: { name: app, ...metadata }, spec });
}

export const budget = (app, spec, name = `${app}-budget`) =>
  object('PodDisruptionBudget', name, { spec: { ...selecting(app), ...spec } });

export const priorityClass = (name, value) => object('PriorityClass', name, { value });
