// The parts of Kubernetes objects that the simulator acts on. Other fields are carried along.

export type Labels = Record<string, string>;
export type Amount = number | string;

export interface Requirement {
  key: string;
  operator: string;
  values?: string[];
}

export interface Selector {
  matchLabels?: Labels;
  matchExpressions?: Requirement[];
}

export interface NodeTerms {
  nodeSelectorTerms: { matchExpressions?: Requirement[]; matchFields?: Requirement[] }[];
}

export interface Taint {
  key: string;
  value?: string;
  effect: string;
}

export type Toleration = Partial<Taint> & { operator?: string; tolerationSeconds?: number };

export interface Metadata {
  name: string;
  namespace?: string;
  uid?: string;
  labels?: Labels;
  annotations?: Labels;
  generation?: number;
  resourceVersion?: string;
  creationTimestamp?: string;
  deletionTimestamp?: string;
  ownerReferences?: object[];
}

/** A stored object is never changed, only replaced, so lists and watches can share it. */
export interface Resource<Spec = unknown, Status = unknown> {
  apiVersion: string;
  kind: string;
  metadata: Metadata;
  spec: Spec;
  status?: Status;
}

export interface PodTerm {
  topologyKey: string;
  labelSelector?: Selector;
  namespaces?: string[];
}

interface Hard<Rule> {
  requiredDuringSchedulingIgnoredDuringExecution?: Rule;
}

export interface Container {
  name?: string;
  restartPolicy?: string;
  resources?: { requests?: Record<string, Amount>; limits?: Record<string, Amount> };
  ports?: { hostPort?: number; protocol?: string }[];
  volumeMounts?: { name: string; readOnly?: boolean }[];
}

export interface Spread extends PodTerm {
  maxSkew: number;
  whenUnsatisfiable: string;
  nodeTaintsPolicy?: 'Honor' | 'Ignore';
}

export interface PodSpec {
  nodeName?: string;
  schedulingGates?: object[];
  restartPolicy?: string;
  priority?: number;
  priorityClassName?: string;
  preemptionPolicy?: string;
  nodeSelector?: Labels;
  affinity?: {
    nodeAffinity?: Hard<NodeTerms>;
    podAffinity?: Hard<PodTerm[]>;
    podAntiAffinity?: Hard<PodTerm[]>;
  };
  topologySpreadConstraints?: Spread[];
  tolerations?: Toleration[];
  containers?: Container[];
  initContainers?: Container[];
  volumes?: {
    name?: string;
    hostPath?: { path: string };
    persistentVolumeClaim?: { claimName: string };
  }[];
}

export interface Template {
  metadata?: Partial<Metadata>;
  spec: PodSpec;
}

export interface ControllerSpec {
  template: Template;
  selector?: Selector;
  replicas?: number;
  paused?: boolean;
  minReadySeconds?: number;
  strategy?: { type?: string; rollingUpdate?: { maxSurge?: Amount; maxUnavailable?: Amount } };
  updateStrategy?: { type?: string };
  podManagementPolicy?: string;
  volumeClaimTemplates?: Pick<Claim, 'metadata' | 'spec'>[];
  parallelism?: number;
  completions?: number;
  backoffLimit?: number;
  suspend?: boolean;
}

export type Pod = Resource<PodSpec>;
export type Controller = Resource<ControllerSpec>;

export type Node = Resource<
  { unschedulable?: boolean; taints?: Taint[] },
  { allocatable: Labels; nodeInfo: { kubeletVersion: string }; conditions: object[] }
>;

export type Budget = Resource<
  {
    selector?: Selector;
    minAvailable?: Amount;
    maxUnavailable?: Amount;
    unhealthyPodEvictionPolicy?: string;
  },
  {
    observedGeneration?: number;
    disruptionsAllowed: number;
    currentHealthy: number;
    desiredHealthy: number;
    expectedPods: number;
  }
>;

export type Claim = Resource<{
  volumeName?: string;
  storageClassName?: string;
  accessModes?: string[];
}>;

export type Volume = Resource<{
  claimRef?: { namespace?: string; name: string };
  storageClassName?: string;
  csi?: { driver: string };
  nodeAffinity?: { required?: NodeTerms };
}>;

export const keyOf = ({ namespace, name }: Pick<Metadata, 'namespace' | 'name'>) =>
  namespace ? `${namespace}/${name}` : name;

export function referenceTo({ apiVersion, kind, metadata: { name, uid } }: Resource): object {
  return { apiVersion, kind, name, uid, controller: true };
}
