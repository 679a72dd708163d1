// Keeps only the fields that objects.ts names, so that 150,000 pods fit in a runner's memory.
// A field that is added there does not compile until it is added here.
import type { Container, ContainerStatus, Labels, Node, Pod } from './objects.js';

type Item<T> = T extends readonly (infer Member)[] ? Member : T;
/** For each field: `true` to keep it whole, the shape of its parts, or a function that cuts it down. */
type Shape<T> = {
  [Key in keyof Required<T>]:
    true | Shape<Item<NonNullable<T[Key]>>> | ((value: NonNullable<T[Key]>) => T[Key]);
};
type Cut = (value: never) => unknown;

/** Replicas are listed one after another, so a part that equals the one before it is kept once. */
function sharing(cut: true | Cut): Cut {
  let last: { text?: string; part?: unknown } = {};
  return (value) => {
    const part = cut === true ? value : cut(value);
    if (typeof part !== 'object') return part;
    const text = JSON.stringify(part);
    if (text !== last.text) last = { text, part };
    return last.part;
  };
}

function cutTo<T>(shape: Shape<T>, shares = false): (object: T) => T {
  const fields = Object.entries<true | object>(shape).map(([key, part]) => {
    if (part === true || typeof part === 'function') return { key, cut: part as true | Cut };
    const one = cutTo<object>(part);
    return { key, cut: (value: object) => (Array.isArray(value) ? value.map(one) : one(value)) };
  });
  if (shares) for (const field of fields) field.cut = sharing(field.cut);
  return (object) => {
    const kept: Record<string, unknown> = {};
    for (const { key, cut } of fields) {
      const value = (object as Record<string, never>)[key];
      if (value === undefined || value === null) continue;
      const part = cut === true ? value : cut(value);
      if (part !== undefined) kept[key] = part;
    }
    return kept as T;
  };
}

const READ_ANNOTATIONS = /^(aks-pools|(cluster-autoscaler\.)?kubernetes\.io|karpenter\.sh)\//;

function annotations(all: Labels): Labels | undefined {
  const read = Object.entries(all).filter(([key]) => READ_ANNOTATIONS.test(key));
  return read.length > 0 ? Object.fromEntries(read) : undefined;
}

const metadata = {
  name: true,
  uid: true,
  labels: true,
  annotations,
  resourceVersion: true,
  creationTimestamp: true,
} as const;

/** Of the conditions that hold, only `Ready` is read. A slice drops the spare room of a filter's array. */
const conditions = <T extends { type: string; status: string }>(all: T[]) =>
  all
    .filter(
      ({ type, status }) => type === 'Ready' || (type === 'PodScheduled' && status !== 'True'),
    )
    .slice();

const container: Shape<Container> = {
  resources: { requests: true, limits: true },
  ports: (all) => (all.some(({ hostPort }) => hostPort) ? all : undefined),
  restartPolicy: true,
  volumeMounts: { name: true, readOnly: true },
};

const state = {
  waiting: true,
  terminated: { reason: true, message: true, exitCode: true },
} as const;
const containerStatus: Shape<ContainerStatus> = {
  name: true,
  ready: true,
  restartCount: true,
  state,
  lastState: state,
};

const podSpec: Shape<Pod['spec']> = {
  nodeName: true,
  schedulerName: true,
  restartPolicy: true,
  priority: true,
  preemptionPolicy: true,
  nodeSelector: true,
  affinity: true,
  topologySpreadConstraints: true,
  tolerations: true,
  containers: container,
  initContainers: container,
  resources: { requests: true },
  overhead: true,
  resourceClaims: true,
  volumes: (all) => {
    const stores = all.filter(
      (it) => it.emptyDir ?? it.ephemeral ?? it.hostPath ?? it.persistentVolumeClaim,
    );
    return stores.length > 0 ? stores.slice() : undefined;
  },
};

const unmounted = { ...container, volumeMounts: () => undefined };
const withMounts = cutTo(podSpec, true);
const withoutMounts = cutTo<Pod['spec']>(
  { ...podSpec, containers: unmounted, initContainers: unmounted },
  true,
);

/** Mounts are read only to tell whether a `hostPath` is writable. */
const slimSpec = (spec: Pod['spec']) =>
  (spec.volumes?.some(({ hostPath }) => hostPath) ? withMounts : withoutMounts)(spec);

export const slimPod = cutTo<Pod>({
  metadata: cutTo<Pod['metadata']>(
    {
      ...metadata,
      namespace: true,
      deletionTimestamp: true,
      ownerReferences: { kind: true, name: true, controller: true },
    },
    true,
  ),
  spec: slimSpec,
  status: cutTo<NonNullable<Pod['status']>>(
    {
      phase: true,
      reason: true,
      message: true,
      nominatedNodeName: true,
      conditions,
      containerStatuses: containerStatus,
      initContainerStatuses: containerStatus,
    },
    true,
  ),
});

export const slimNode = cutTo<Node>({
  metadata,
  spec: { unschedulable: true, taints: true },
  status: { allocatable: true, conditions, nodeInfo: { kubeletVersion: true } },
});

const LAST_APPLIED = 'kubectl.kubernetes.io/last-applied-configuration';

interface Other {
  metadata?: { managedFields?: unknown; annotations?: Labels };
  spec?: { template?: { spec?: Pod['spec'] }; jobTemplate?: Other };
}

/** An object of any other kind loses its bulk: field managers, applied manifests, containers' details. */
export function slimOther<T>(object: T): T {
  const { metadata, spec } = object as Other;
  if (metadata) metadata.managedFields = undefined;
  if (metadata?.annotations) delete metadata.annotations[LAST_APPLIED];
  if (spec?.template?.spec) spec.template.spec = slimSpec(spec.template.spec);
  if (spec?.jobTemplate) slimOther(spec.jobTemplate);
  return object;
}
