// The Kubernetes objects that drawn workloads are made of.
import type { JsonObject } from '../../shared/model/value.js';

export interface PodOptions {
  cpu?: string;
  annotations?: JsonObject;
  spec?: JsonObject;
}

export const HOSTNAME = 'kubernetes.io/hostname';
const SPOT = { key: 'kubernetes.azure.com/scalesetpriority', operator: 'Exists' };

export function pod(
  app: string,
  team: string,
  { cpu = '100m', annotations = {}, spec }: PodOptions = {},
) {
  const volumes = Array.isArray(spec?.volumes) ? [{ name: 'data', mountPath: '/data' }] : [];
  const resources = { requests: { cpu, memory: '128Mi' } };
  return {
    metadata: { labels: { app }, annotations },
    spec: {
      nodeSelector: { team },
      tolerations: [SPOT],
      containers: [{ name: 'main', image: 'app', resources, volumeMounts: volumes }],
      ...spec,
    },
  };
}

export const manifest = (
  apiVersion: string,
  kind: string,
  name: string,
  spec: JsonObject,
): JsonObject => ({
  apiVersion,
  kind,
  metadata: { name, namespace: 'default' },
  spec,
});

export const controller = (
  kind: string,
  app: string,
  template: JsonObject,
  spec: JsonObject = {},
) => manifest('apps/v1', kind, app, { selector: { matchLabels: { app } }, template, ...spec });

export const deployment = (name: string, pool: string, replicas: number, options?: PodOptions) =>
  controller('Deployment', name, pod(name, pool, options), { replicas });

export const budget = (app: string, maxUnavailable: number) =>
  manifest('policy/v1', 'PodDisruptionBudget', app, {
    selector: { matchLabels: { app } },
    maxUnavailable,
  });

/** Three replicas, of which one at a time may be down. */
export const service = (options?: PodOptions) => (name: string, pool: string) => [
  deployment(name, pool, 3, options),
  budget(name, 1),
];

export const database =
  (storageClassName: string, volumes = 1) =>
  (name: string, pool: string) => {
    const volumeClaimTemplates = Array.from({ length: volumes }, (_, index) => ({
      metadata: { name: `data${index || ''}` },
      spec: { storageClassName, accessModes: ['ReadWriteOnce'] },
    }));
    return [
      controller('StatefulSet', name, pod(name, pool), { replicas: 2, volumeClaimTemplates }),
      budget(name, 1),
    ];
  };

export const apart = (name: string, object: JsonObject) => ({
  ...object,
  metadata: { name, namespace: name },
});

/** Replicas of which no two may share a node. */
export const onePerNode = (replicas: number) => (name: string, pool: string) => {
  const term = { labelSelector: { matchLabels: { app: name } }, topologyKey: HOSTNAME };
  const podAntiAffinity = { requiredDuringSchedulingIgnoredDuringExecution: [term] };
  return [deployment(name, pool, replicas, { spec: { affinity: { podAntiAffinity } } })];
};

export const job = (seconds: number) => (name: string, pool: string) => {
  const annotations = { 'simulator/finish-seconds': String(seconds) };
  const template = pod(name, pool, { annotations, spec: { restartPolicy: 'Never' } });
  return [manifest('batch/v1', 'Job', name, { template })];
};
