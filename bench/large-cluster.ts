// An API server that only lists: the nodes, pods and Deployments of a large cluster, made page by page.
import { once } from 'node:events';
import { createServer } from 'node:https';
import type { AddressInfo } from 'node:net';
import { createCertificate } from '../simulator/certificate.js';
import type { Cluster } from '../simulator/index.js';
import { kubeconfig } from '../test/drain/control-plane.js';

const PODS_PER_NODE = 30;
/** Of each node's pods. The others are in Deployments. */
const DAEMONS = 3;
const REPLICAS = 10;
const TIME = '2026-01-01T00:00:00Z';

const numbered = <T>(count: number, make: (index: number) => T) =>
  Array.from({ length: count }, (_, index) => make(index));
const hex = (index: number, length: number) => index.toString(16).padStart(length, '0');
const uid = (index: number) => `${hex(index, 8)}-0000-4000-8000-${hex(index * 7919, 12)}`;
const fields = (names: string[]) => Object.fromEntries(names.map((name) => [`f:${name}`, {}]));

const SETTINGS = numbered(12, (index) => `SETTING_${index}`);
const managedFields = ['kube-controller-manager', 'kubelet'].map((manager) => ({
  manager,
  operation: 'Update',
  apiVersion: 'v1',
  time: TIME,
  fieldsType: 'FieldsV1',
  fieldsV1: Object.fromEntries(
    SETTINGS.map((name) => [`k:{"name":"${name}"}`, fields(['name', 'value'])]),
  ),
}));

const labelsOf = (app: string) => ({ app, 'app.kubernetes.io/part-of': 'shop', version: 'v1' });

const specOf = (app: string, nodeSelector?: object) => ({
  nodeSelector,
  restartPolicy: 'Always',
  schedulerName: 'default-scheduler',
  serviceAccountName: app,
  dnsPolicy: 'ClusterFirst',
  priority: 0,
  preemptionPolicy: 'PreemptLowerPriority',
  tolerations: ['not-ready', 'unreachable'].map((state) => ({
    key: `node.kubernetes.io/${state}`,
    operator: 'Exists',
    effect: 'NoExecute',
    tolerationSeconds: 300,
  })),
  containers: [
    {
      name: 'main',
      image: `registry.example.test/${app}:1.0.0`,
      env: SETTINGS.map((name) => ({ name, value: `${app}-${name.toLowerCase()}` })),
      ports: [{ containerPort: 8080, protocol: 'TCP' }],
      resources: { requests: { cpu: '100m', memory: '128Mi' }, limits: { memory: '256Mi' } },
      readinessProbe: { httpGet: { path: '/ready', port: 8080 }, periodSeconds: 10 },
      volumeMounts: [{ name: 'token', readOnly: true, mountPath: '/var/run/secrets/token' }],
    },
  ],
  volumes: [
    { name: 'token', projected: { sources: [{ serviceAccountToken: { path: 'token' } }] } },
  ],
});

const appOf = (index: number) => ({ app: `app${index}`, namespace: `team${index % 100}` });

function podOf(index: number, nodes: string[]) {
  // Each turn gives every node one pod, so a Deployment's replicas are on neighbouring nodes.
  const turn = Math.floor(index / nodes.length);
  const isDaemon = turn < DAEMONS;
  const { app, namespace } = isDaemon
    ? { app: `agent${turn}`, namespace: 'kube-system' }
    : appOf(Math.floor((index - DAEMONS * nodes.length) / REPLICAS));
  const hash = '6f7d9c8b5a';
  const owner = isDaemon
    ? { kind: 'DaemonSet', name: app }
    : { kind: 'ReplicaSet', name: `${app}-${hash}` };
  const types = [
    'PodReadyToStartContainers',
    'Initialized',
    'Ready',
    'ContainersReady',
    'PodScheduled',
  ];
  const started = new Date(Date.parse(TIME) + index * 1000).toISOString().replace('.000', '');
  const image = `registry.example.test/${app}`;
  return {
    metadata: {
      name: `${owner.name}-${hex(index, 5)}`,
      namespace,
      uid: uid(index),
      resourceVersion: String(1_000_000 + index),
      creationTimestamp: started,
      labels: { ...labelsOf(app), ...(!isDaemon && { 'pod-template-hash': hash }) },
      annotations: { 'prometheus.io/scrape': 'true', 'checksum/config': hex(index, 64) },
      ownerReferences: [{ apiVersion: 'apps/v1', ...owner, uid: uid(turn), controller: true }],
      managedFields,
    },
    spec: {
      ...specOf(app, isDaemon ? undefined : { tier: 'work' }),
      nodeName: nodes[index % nodes.length],
    },
    status: {
      phase: 'Running',
      conditions: types.map((type) => ({
        type,
        status: 'True',
        lastProbeTime: null,
        lastTransitionTime: started,
      })),
      podIP: `10.${index >> 16}.${(index >> 8) & 255}.${index & 255}`,
      startTime: TIME,
      qosClass: 'Burstable',
      containerStatuses: [
        {
          name: 'main',
          ready: true,
          started: true,
          restartCount: 0,
          state: { running: { startedAt: TIME } },
          lastState: {},
          image,
          imageID: `${image}@sha256:${hex(turn, 64)}`,
          containerID: `containerd://${hex(index, 64)}`,
        },
      ],
    },
  };
}

function deploymentOf(index: number) {
  const { app, namespace } = appOf(index);
  const template = { metadata: { labels: labelsOf(app) }, spec: specOf(app, { tier: 'work' }) };
  return {
    metadata: { name: app, namespace, uid: uid(index), generation: 1, managedFields },
    spec: { replicas: REPLICAS, selector: { matchLabels: { app } }, template },
    status: { observedGeneration: 1, replicas: REPLICAS, updatedReplicas: REPLICAS },
  };
}

export async function serveLargeCluster(cluster: Cluster) {
  const nodes = cluster.kubernetes.list('nodes');
  const names = nodes.map(({ metadata }) => metadata.name);
  const pods = nodes.length * PODS_PER_NODE;
  const kinds: Record<string, [count: number, make: (index: number) => unknown]> = {
    nodes: [nodes.length, (index) => nodes[index]],
    pods: [pods, (index) => podOf(index, names)],
    deployments: [(pods - DAEMONS * nodes.length) / REPLICAS, deploymentOf],
  };
  const served: string[] = [];

  function answer(url: string): Buffer {
    const { pathname, searchParams } = new URL(url, 'https://127.0.0.1');
    const [count, make] = kinds[pathname.split('/').at(-1) ?? ''] ?? [0, String];
    const start = Number(searchParams.get('continue'));
    const end = Math.min(count, start + (Number(searchParams.get('limit')) || count));
    const items = numbered(end - start, (index) => make(start + index));
    const metadata = { resourceVersion: '1', continue: end < count ? String(end) : undefined };
    return Buffer.from(JSON.stringify({ metadata, items, status: { allowed: true } }));
  }

  const { cert, key } = await createCertificate();
  const listener = createServer({ cert, key }, ({ url = '' }, response) => {
    served.push(url);
    response.end(answer(url));
  });
  await once(listener.listen(0, '127.0.0.1'), 'listening');
  const server = `https://127.0.0.1:${(listener.address() as AddressInfo).port}`;
  return {
    pods,
    podBytes: JSON.stringify(podOf(pods - 1, names)).length,
    kubeconfig: kubeconfig(server, cert, { token: 'token-of-the-benchmark' }),
    close: () => listener.close().closeAllConnections(),
    /** The CPU seconds that decoding and parsing take, for every answer that was served. */
    parseAll: () =>
      served.reduce((seconds, url) => {
        const bytes = answer(url);
        const before = process.cpuUsage();
        JSON.parse(String(bytes));
        const { user, system } = process.cpuUsage(before);
        return seconds + (user + system) / 1e6;
      }, 0),
  };
}
