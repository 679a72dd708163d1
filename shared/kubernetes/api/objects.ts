// The parts of Kubernetes objects that rehearsing and draining read.

export type Labels = Record<string, string>;

export interface Requirement {
  key: string;
  operator: string;
  values?: string[];
}

export interface LabelSelector {
  matchLabels?: Labels;
  matchExpressions?: Requirement[];
}

export interface NodeSelector {
  nodeSelectorTerms: { matchExpressions?: Requirement[]; matchFields?: Requirement[] }[];
}

export interface Taint {
  key: string;
  value?: string;
  effect: string;
}

interface Metadata {
  name: string;
  uid?: string;
  labels?: Labels;
  annotations?: Labels;
  resourceVersion?: string;
  creationTimestamp?: string;
}

interface Condition {
  type: string;
  status: string;
  reason?: string;
  message?: string;
  lastTransitionTime?: string;
}

export interface Node {
  metadata: Metadata;
  spec: { unschedulable?: boolean; taints?: Taint[] };
  status: {
    allocatable?: Labels;
    conditions?: Condition[];
    nodeInfo?: { kubeletVersion?: string };
  };
}

export interface Container {
  resources?: { requests?: Labels; limits?: Labels };
  ports?: { hostPort?: number; hostIP?: string; protocol?: string }[];
  volumeMounts?: { name: string; readOnly?: boolean }[];
  /** `Always` makes an init container a sidecar. */
  restartPolicy?: string;
}

interface ContainerState {
  waiting?: { reason?: string; message?: string };
  terminated?: { reason?: string; message?: string; exitCode?: number };
}

export interface ContainerStatus {
  name: string;
  ready?: boolean;
  restartCount?: number;
  state?: ContainerState;
  lastState?: ContainerState;
}

export interface AffinityTerm {
  topologyKey: string;
  labelSelector?: LabelSelector;
  namespaces?: string[];
  namespaceSelector?: LabelSelector;
}

export interface SpreadConstraint {
  topologyKey: string;
  maxSkew: number;
  whenUnsatisfiable: string;
  labelSelector?: LabelSelector;
  matchLabelKeys?: string[];
  minDomains?: number;
  nodeAffinityPolicy?: string;
  nodeTaintsPolicy?: string;
}

interface Hard<Rule> {
  requiredDuringSchedulingIgnoredDuringExecution?: Rule;
}

export interface Pod {
  metadata: Metadata & {
    namespace: string;
    uid: string;
    deletionTimestamp?: string;
    ownerReferences?: { kind: string; name: string; controller?: boolean }[];
  };
  spec: {
    nodeName?: string;
    schedulerName?: string;
    restartPolicy?: string;
    priority?: number;
    preemptionPolicy?: string;
    nodeSelector?: Labels;
    affinity?: {
      nodeAffinity?: Hard<NodeSelector>;
      podAffinity?: Hard<AffinityTerm[]>;
      podAntiAffinity?: Hard<AffinityTerm[]>;
    };
    topologySpreadConstraints?: SpreadConstraint[];
    tolerations?: (Partial<Taint> & { operator?: string; tolerationSeconds?: number })[];
    containers: Container[];
    initContainers?: Container[];
    /** For the whole pod, in place of its containers' sum. */
    resources?: { requests?: Labels };
    overhead?: Labels;
    /** Devices, by dynamic resource allocation. */
    resourceClaims?: object[];
    volumes?: {
      name?: string;
      emptyDir?: object;
      ephemeral?: object;
      hostPath?: { path: string; type?: string };
      persistentVolumeClaim?: { claimName: string };
    }[];
  };
  status?: {
    phase?: string;
    reason?: string;
    message?: string;
    /** The node where it has preempted others, and waits for them to end. */
    nominatedNodeName?: string;
    conditions?: Condition[];
    containerStatuses?: ContainerStatus[];
    initContainerStatuses?: ContainerStatus[];
  };
}

export interface Budget {
  metadata: Metadata & { namespace: string };
  spec: {
    selector?: LabelSelector;
    minAvailable?: number | string;
    maxUnavailable?: number | string;
  };
  status?: {
    disruptionsAllowed: number;
    currentHealthy: number;
    desiredHealthy: number;
    expectedPods?: number;
  };
}

export interface Deployment {
  metadata: Metadata & { namespace: string; generation?: number };
  spec: {
    replicas?: number;
    paused?: boolean;
    minReadySeconds?: number;
    strategy?: {
      type?: string;
      rollingUpdate?: { maxSurge?: number | string; maxUnavailable?: number | string };
    };
    template: { metadata?: Partial<Metadata>; spec: Pod['spec'] };
  };
  status?: { observedGeneration?: number; replicas?: number; updatedReplicas?: number };
}

export interface Volume {
  metadata: Metadata;
  spec: {
    claimRef?: { namespace: string; name: string };
    nodeAffinity?: { required?: NodeSelector };
    accessModes?: string[];
    csi?: { driver: string };
    azureDisk?: object;
    local?: object;
    hostPath?: object;
  };
  status?: { phase?: string };
}

/** All that the rehearsal needs of the API server. `list` throws `Failure` when it is refused. */
export interface Lister {
  list<T>(path: string): Promise<T[]>;
  /** Whether the identity has a right in all namespaces, such as `patch` on `deployments.apps`. */
  may(verb: string, resource: string): Promise<boolean>;
}

export const HOSTNAME = 'kubernetes.io/hostname';

/** The annotation on the nodes that we cordoned. */
export const CORDON_MARK = 'aks-pools/cordoned';

export function isReady({ status }: Node | Pod): boolean {
  return !!status?.conditions?.some(({ type, status }) => type === 'Ready' && status === 'True');
}

/** A pod that is shutting down can still be Ready, but no longer counts. */
export function isServing(pod: Pod): boolean {
  return isReady(pod) && !pod.metadata.deletionTimestamp;
}

/** The scheduler's words. Empty for a pod that has a node. */
export const whyUnscheduled = ({ spec, status }: Pod): string =>
  (!spec.nodeName && status?.conditions?.find(({ type }) => type === 'PodScheduled')?.message) ||
  '';

/** The scheduler gives these reasons for a node that is full. */
export const lacksRoom = (pod: Pod): boolean =>
  /Insufficient|Too many pods|free ports|max volume count/.test(whyUnscheduled(pod));

export function takesPods(node: Node): boolean {
  return isReady(node) && !node.spec.unschedulable;
}

const ownerOf = ({ metadata }: Pod) => metadata.ownerReferences?.find((it) => it.controller);

export function controllerOf(pod: Pod): string | undefined {
  return ownerOf(pod)?.kind;
}

/**
 * Such as `Deployment shop/web`, or `Pod shop/debug` without a controller. A Deployment's
 * ReplicaSets are named after it and their hash, so it is known without the right to read either.
 */
export function workloadOf(pod: Pod): string {
  const { namespace, labels = {} } = pod.metadata;
  const { kind, name } = ownerOf(pod) ?? { kind: 'Pod', name: pod.metadata.name };
  const hash = `-${labels['pod-template-hash']}`;
  return kind === 'ReplicaSet' && name.endsWith(hash)
    ? `Deployment ${namespace}/${name.slice(0, -hash.length)}`
    : `${kind} ${namespace}/${name}`;
}

export const priorityOf = ({ spec }: Pod): number => spec.priority ?? 0;

export const isDaemon = (pod: Pod): boolean => controllerOf(pod) === 'DaemonSet';

/** DaemonSet and mirror pods belong to their node: evicted, they would only come back. */
export function mustLeave(pod: Pod): boolean {
  const mirror = pod.metadata.annotations?.['kubernetes.io/config.mirror'] !== undefined;
  return !mirror && controllerOf(pod) !== 'DaemonSet';
}

/** The kinds whose pods are runs. Any other controller keeps a service, whatever the restart policy. */
const RUNS = /(Job|Run|Runner|Workflow|SparkApplication|Pod)$/;

/** It runs to completion, as the pods of a Job do. */
export function runsToCompletion(pod: Pod): boolean {
  return (pod.spec.restartPolicy ?? 'Always') !== 'Always' && RUNS.test(controllerOf(pod) ?? 'Pod');
}

/** A pod that its controller replaces, and that should then be Ready again. */
export function isLongRunning(pod: Pod): boolean {
  return !!controllerOf(pod) && mustLeave(pod) && !runsToCompletion(pod);
}

/** Marked as not safe to evict, for the cluster autoscaler or for node auto-provisioning. */
export function isMarkedUnsafe({ metadata: { annotations = {} } }: Pod): boolean {
  return (
    annotations['cluster-autoscaler.kubernetes.io/safe-to-evict'] === 'false' ||
    annotations['karpenter.sh/do-not-disrupt'] === 'true'
  );
}

/** The label of our temporary budgets that allow no eviction. */
export const HOLD = 'aks-pools/hold';
export const isHold = ({ metadata }: Budget): boolean => !!metadata.labels?.[HOLD];

export function isExhausted(budget: Budget): boolean {
  return budget.status?.disruptionsAllowed === 0;
}

export function nameOf({ metadata }: { metadata: { namespace: string; name: string } }): string {
  return `${metadata.namespace}/${metadata.name}`;
}
