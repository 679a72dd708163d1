// What runs on the pools of an AKS cluster.
import type { JsonObject } from '../../shared/model/value.js';
import { SIZES, VERSIONS } from '../clouds/aks.js';
import type { Row } from './design.js';
import {
  HOSTNAME,
  apart,
  budget,
  controller,
  database,
  deployment,
  job,
  manifest,
  onePerNode,
  pod,
  service,
  type PodOptions,
} from './manifests.js';

interface WorkloadRow extends Row {
  /** Its pods may run on any pool. Others select the label `team` of the pool that they start on. */
  roams?: true;
  /** How long its pods run before they crash, where the world's first rest would not show that. */
  crashesAfterMs?: number;
  /** @param node The pool's last node. */
  manifests(this: void, name: string, pool: string, node: string): JsonObject[];
  /** What is added once its pods run. */
  later?(this: void, name: string): JsonObject;
}

/** A Deployment in a namespace of its own, whose quota allows this many pods. */
const underQuota = (replicas: number, pods: number): WorkloadRow => ({
  meets: WITHIN_THE_POOL,
  manifests: (name, pool) => [apart(name, deployment(name, pool, replicas))],
  later: (name) => apart(name, manifest('v1', 'ResourceQuota', name, { hard: { pods } })),
});

/** While none of its replicas is Ready, no pod can be created in the namespace `default`. */
const webhook = (replicas: number): WorkloadRow => ({
  manifests: (name, pool) => [
    apart(name, deployment(name, pool, replicas)),
    apart(name, manifest('v1', 'Service', name, { selector: { app: name } })),
  ],
  later: (name) => ({
    apiVersion: 'admissionregistration.k8s.io/v1',
    kind: 'ValidatingWebhookConfiguration',
    metadata: { name },
    webhooks: [
      {
        namespaceSelector: { matchLabels: { 'kubernetes.io/metadata.name': 'default' } },
        rules: [{ resources: ['pods'] }],
        clientConfig: { service: { namespace: name, name } },
      },
    ],
  }),
});

/** Three replicas with a hard spread over host names. */
const spread = (settings: JsonObject): WorkloadRow => ({
  meets: WITHIN_THE_POOL,
  manifests(name, pool) {
    const labelSelector = { matchLabels: { app: name } };
    const rule = {
      ...settings,
      labelSelector,
      topologyKey: HOSTNAME,
      whenUnsatisfiable: 'DoNotSchedule',
    };
    return service({ spec: { topologySpreadConstraints: [rule] } })(name, pool);
  },
});

const crashing = (where: string, seconds = 0): PodOptions => ({
  annotations: { 'simulator/crash-on': where, 'simulator/crash-seconds': String(seconds) },
});
const ON_LARGER = `node.kubernetes.io/instance-type=${SIZES.larger}`;
const ON_NEWER = `minor!=${VERSIONS.pools}`;
export const SAFE_TO_EVICT = 'cluster-autoscaler.kubernetes.io/safe-to-evict';
const RESIZES = ['resize', 'resize-in-batches', 'resize-in-place'];
const WITHIN_THE_POOL = ['scale-in', 'stop', 'evicting-taint', 'upgrade-pool', 'rebuild-node'];
const hostPath = { volumes: [{ name: 'data', hostPath: { path: '/var/data' } }] };
const anywhere = { nodeSelector: {} };

export const workloads: Record<string, WorkloadRow> = {
  service: { weight: 6, manifests: service() },
  roaming: {
    meets: ['stop', 'evicting-taint'],
    weight: 3,
    roams: true,
    manifests: (name, pool) => {
      const preference = { matchExpressions: [{ key: 'team', operator: 'In', values: [pool] }] };
      const nodeAffinity = {
        preferredDuringSchedulingIgnoredDuringExecution: [{ weight: 100, preference }],
      };
      return service({ spec: { ...anywhere, affinity: { nodeAffinity } } })(name, pool);
    },
  },
  'no-budget': {
    meets: WITHIN_THE_POOL,
    weight: 3,
    manifests: (name, pool) => [deployment(name, pool, 2)],
  },
  'slow-start': {
    weight: 2,
    manifests: (name, pool) => [
      deployment(name, pool, 2, { annotations: { 'simulator/ready-seconds': '90' } }),
    ],
  },
  single: { weight: 2, manifests: (name, pool) => [deployment(name, pool, 1)] },
  'single-recreated': {
    manifests: (name, pool) => [
      controller('Deployment', name, pod(name, pool), {
        replicas: 1,
        strategy: { type: 'Recreate' },
      }),
    ],
  },
  operated: {
    meets: WITHIN_THE_POOL,
    weight: 2,
    manifests: (name, pool) => [
      manifest('example.com/v1', 'Database', name, {
        replicas: 3,
        template: pod(name, pool, { spec: { restartPolicy: 'Never' } }),
      }),
    ],
  },
  'tolerates-all': {
    meets: ['remove'],
    manifests: (name, pool) => [
      deployment(name, pool, 1, { spec: { tolerations: [{ operator: 'Exists' }] } }),
    ],
  },
  'automatic-budget': {
    manifests: (name, pool) => [
      deployment(name, pool, 2),
      {
        ...manifest('policy/v1', 'PodDisruptionBudget', name, {
          selector: { matchLabels: { app: name } },
          minAvailable: 2,
        }),
        metadata: { name, namespace: 'default', annotations: { ownedBy: 'EvictionAutoScaler' } },
      },
    ],
  },
  'bare-but-evictable': {
    manifests(name, pool) {
      const { metadata, spec } = pod(name, pool, { annotations: { [SAFE_TO_EVICT]: 'true' } });
      return [{ ...manifest('v1', 'Pod', name, spec), metadata: { ...metadata, name } }];
    },
  },
  'cron-job': {
    meets: ['remove', 'taint', 'scale-to-zero'],
    manifests(name, pool) {
      const template = pod(name, pool, { spec: { restartPolicy: 'Never' } });
      const spec = { schedule: '0 3 * * *', jobTemplate: { spec: { template } } };
      return [manifest('batch/v1', 'CronJob', name, spec)];
    },
  },
  'scaled-to-zero': {
    meets: ['remove', 'taint', 'scale-to-zero'],
    manifests: (name, pool) => [deployment(name, pool, 0)],
  },
  scratch: { manifests: service({ spec: { volumes: [{ name: 'data', emptyDir: {} }] } }) },
  'log-agent': {
    roams: true,
    manifests: (name, pool) => {
      const spec = { ...anywhere, ...hostPath, tolerations: [{ operator: 'Exists' }] };
      return [controller('DaemonSet', name, pod(name, pool, { spec }))];
    },
  },
  'always-failing': { manifests: (name, pool) => [deployment(name, pool, 1, crashing('*'))] },
  'quota-full': underQuota(2, 2),
  'single-quota-full': underQuota(1, 1),
  'slow-stop': { manifests: service({ annotations: { 'simulator/stop-seconds': '240' } }) },
  webhook: webhook(2),
  'single-webhook': webhook(1),
  'single-on-own-node': { manifests: onePerNode(1) },
  'short-job': { manifests: job(120) },

  /** More replicas than most pools have room for, so some wait from the start. */
  outgrown: {
    weight: 2,
    obstructs: true,
    manifests: (name, pool) => [deployment(name, pool, 5, { cpu: '1500m' })],
  },
  large: {
    weight: 2,
    obstructs: true,
    manifests: (name, pool) => [deployment(name, pool, 2, { cpu: '2500m' })],
  },
  urgent: {
    obstructs: true,
    manifests: (name, pool) => [
      {
        apiVersion: 'scheduling.k8s.io/v1',
        kind: 'PriorityClass',
        metadata: { name },
        value: 1000,
      },
      deployment(name, pool, 2, { cpu: '2500m', spec: { ...anywhere, priorityClassName: name } }),
    ],
  },
  /** Its urgent pods fit elsewhere only where the System pool's service runs. */
  preempting: {
    meets: ['remove', 'taint', 'scale-to-zero'],
    obstructs: true,
    manifests: (name, pool) => [
      {
        apiVersion: 'scheduling.k8s.io/v1',
        kind: 'PriorityClass',
        metadata: { name },
        value: 1000,
      },
      deployment(`${name}-victim`, 'system', 2, { cpu: '2500m' }),
      deployment(name, pool, 1, { cpu: '2500m', spec: { ...anywhere, priorityClassName: name } }),
    ],
  },
  pinned: {
    meets: WITHIN_THE_POOL,
    obstructs: true,
    manifests: (name, pool, nodeName) => [deployment(name, pool, 1, { spec: { nodeName } })],
  },
  'not-to-be-evicted': {
    obstructs: true,
    manifests: (name, pool) => [
      deployment(name, pool, 1, { annotations: { [SAFE_TO_EVICT]: 'false' } }),
    ],
  },
  'unused-local-volume': {
    meets: WITHIN_THE_POOL,
    obstructs: true,
    manifests(name, _, node) {
      const here = { key: HOSTNAME, operator: 'In', values: [node] };
      const spec = {
        local: { path: '/mnt/data' },
        claimRef: { namespace: 'default', name },
        nodeAffinity: { required: { nodeSelectorTerms: [{ matchExpressions: [here] }] } },
      };
      return [
        { apiVersion: 'v1', kind: 'PersistentVolume', metadata: { name }, spec },
        manifest('v1', 'PersistentVolumeClaim', name, { volumeName: name }),
      ];
    },
  },
  'quota-exceeded': { ...underQuota(3, 2), obstructs: true },
  'one-per-node': { meets: WITHIN_THE_POOL, obstructs: true, manifests: onePerNode(2) },
  spread: { ...spread({ maxSkew: 1 }), obstructs: true },
  'spread-loosely': { ...spread({ maxSkew: 2 }), obstructs: true },
  'spread-over-open-nodes': spread({ maxSkew: 1, nodeTaintsPolicy: 'Honor' }),
  'single-on-host-port': {
    obstructs: true,
    manifests(name, pool) {
      const containers = [{ name: 'main', ports: [{ containerPort: 80, hostPort: 80 }] }];
      return [deployment(name, pool, 1, { spec: { containers } })];
    },
  },
  'single-with-budget': {
    obstructs: true,
    manifests: (name, pool) => [deployment(name, pool, 1), budget(name, 0)],
  },
  'single-with-disk': {
    risky: true,
    manifests(name, pool) {
      const claim = { storageClassName: 'managed', accessModes: ['ReadWriteOnce'] };
      const volumes = [{ name: 'data', persistentVolumeClaim: { claimName: name } }];
      return [
        manifest('v1', 'PersistentVolumeClaim', name, claim),
        deployment(name, pool, 1, { spec: { volumes } }),
      ];
    },
  },
  'tight-budget': {
    obstructs: true,
    manifests: (name, pool) => [deployment(name, pool, 2), budget(name, 0)],
  },
  'local-volume': {
    meets: WITHIN_THE_POOL,
    weight: 2,
    obstructs: true,
    manifests: database('local'),
  },
  'zonal-volume': { risky: true, manifests: database('managed') },
  /** A node of the usual size attaches eight disks, so each of these pods needs a node of its own. */
  'many-disks': {
    meets: WITHIN_THE_POOL,
    weight: 2,
    obstructs: true,
    manifests: database('managed', 5),
  },
  'host-path': {
    obstructs: true,
    manifests: (name, pool) => [
      controller('StatefulSet', name, pod(name, pool, { spec: hostPath }), { replicas: 1 }),
    ],
  },
  'long-job': { meets: WITHIN_THE_POOL, obstructs: true, manifests: job(86_400) },
  bare: {
    meets: WITHIN_THE_POOL,
    obstructs: true,
    manifests: (name, pool) => [manifest('v1', 'Pod', name, pod(name, pool).spec)],
  },
  'crashes-on-size': {
    meets: RESIZES,
    weight: 3,
    risky: true,
    manifests: service(crashing(ON_LARGER)),
  },
  'crashes-late': { meets: RESIZES, risky: true, manifests: service(crashing(ON_LARGER, 20)) },
  /** Its pods outlast the proof of a successor, so only the soak sees them crash. */
  'crashes-in-the-soak': {
    meets: RESIZES,
    weight: 3,
    risky: true,
    crashesAfterMs: 60_000,
    manifests: service(crashing(ON_LARGER, 60)),
  },
  'crashes-on-version': {
    meets: ['upgrade-pool'],
    weight: 2,
    risky: true,
    manifests: service(crashing(ON_NEWER)),
  },
  'no-budget-crashes-on-version': {
    meets: ['upgrade-pool'],
    weight: 2,
    obstructs: true,
    manifests: (name, pool) => [deployment(name, pool, 6, crashing(ON_NEWER))],
  },
  'no-budget-crashes-on-size': {
    meets: RESIZES,
    weight: 2,
    obstructs: true,
    manifests: (name, pool) => [deployment(name, pool, 6, crashing(ON_LARGER))],
  },
  'single-crashes-on-version': {
    meets: ['upgrade-pool'],
    risky: true,
    manifests: (name, pool) => [deployment(name, pool, 1, crashing(ON_NEWER))],
  },
  'single-crashes-late': {
    meets: RESIZES,
    risky: true,
    manifests: (name, pool) => [deployment(name, pool, 1, crashing(ON_LARGER, 20))],
  },
  'ingress-crashes-on-size': {
    meets: RESIZES,
    risky: true,
    manifests: (name, pool) => [
      controller('DaemonSet', name, pod(name, pool, crashing(ON_LARGER))),
    ],
  },
};
