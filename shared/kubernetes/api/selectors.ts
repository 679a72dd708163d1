import type {
  Budget,
  Labels,
  LabelSelector,
  Node,
  NodeSelector,
  Pod,
  Requirement,
  Taint,
} from './objects.js';

/** The key under which a candidate gives its node's name. */
export const NODE_NAME = 'metadata.name';

/** A node, which may not exist yet. */
export interface Candidate {
  /** The values that a label may have, `undefined` among them for none. Nothing when it may have any. */
  valuesOf(key: string): readonly (string | undefined)[] | undefined;
  taints: readonly Taint[];
}

export const labelOf = (labels: Labels | undefined, key: string): string | undefined =>
  labels && Object.hasOwn(labels, key) ? labels[key] : undefined;

function meets(value: string | undefined, { operator, values = [] }: Requirement): boolean {
  if (value === undefined) return operator === 'NotIn' || operator === 'DoesNotExist';
  switch (operator) {
    case 'In':
      return values.includes(value);
    case 'NotIn':
      return !values.includes(value);
    case 'Gt':
      return Number(value) > Number(values[0]);
    case 'Lt':
      return Number(value) < Number(values[0]);
    default:
      return operator === 'Exists';
  }
}

function asRequirements(labels: Labels = {}): Requirement[] {
  return Object.entries(labels).map(([key, value]) => ({ key, operator: 'In', values: [value] }));
}

/** Doubt counts as yes. */
const mayMeet = (node: Candidate, rule: Requirement) =>
  node.valuesOf(rule.key)?.some((value) => meets(value, rule)) ?? true;

export function allows(selector: NodeSelector | undefined, node: Candidate): boolean {
  return (
    selector?.nodeSelectorTerms.some(({ matchExpressions = [], matchFields = [] }) => {
      const rules = [...matchExpressions, ...matchFields];
      return rules.length > 0 && rules.every((rule) => mayMeet(node, rule));
    }) ?? true
  );
}

export const nodeAffinityOf = ({ spec }: Pod): NodeSelector | undefined =>
  spec.affinity?.nodeAffinity?.requiredDuringSchedulingIgnoredDuringExecution;

/** Whether the pod's node selector and required affinity allow the node. */
export function selects(pod: Pod, node: Candidate): boolean {
  return (
    asRequirements(pod.spec.nodeSelector).every((rule) => mayMeet(node, rule)) &&
    allows(nodeAffinityOf(pod), node)
  );
}

function tolerationsOf({ spec }: Pod, taint: Taint) {
  return (spec.tolerations ?? []).filter(
    ({ key, operator, value = '', effect }) =>
      (!key || key === taint.key) &&
      (!effect || effect === taint.effect) &&
      (operator === 'Exists' || value === (taint.value ?? '')),
  );
}

export function tolerates(pod: Pod, taint: Taint): boolean {
  return taint.effect === 'PreferNoSchedule' || tolerationsOf(pod, taint).length > 0;
}

export const toleratesAll = (pod: Pod, { taints }: Candidate): boolean =>
  taints.every((taint) => tolerates(pod, taint));

/** Whether the labels and taints of a node that exists let the pod run there. */
export function admits({ metadata, spec: { taints = [] } }: Node, pod: Pod): boolean {
  const valuesOf = (key: string) => [
    key === NODE_NAME ? metadata.name : labelOf(metadata.labels, key),
  ];
  return selects(pod, { valuesOf, taints }) && toleratesAll(pod, { valuesOf, taints });
}

/** A toleration with a time limit only puts the eviction off. */
export function isEvictedBy(pod: Pod, taint: Taint): boolean {
  return (
    taint.effect === 'NoExecute' &&
    tolerationsOf(pod, taint).every(({ tolerationSeconds }) => tolerationSeconds !== undefined)
  );
}

/** A missing selector matches no pod, and an empty one matches all. */
export function matcherOf(selector: LabelSelector | undefined): (pod: Pod) => boolean {
  if (!selector) return () => false;
  const rules = [...asRequirements(selector.matchLabels), ...(selector.matchExpressions ?? [])];
  return ({ metadata }) => rules.every((rule) => meets(labelOf(metadata.labels, rule.key), rule));
}

export function covers({ metadata, spec }: Budget, pod: Pod): boolean {
  return metadata.namespace === pod.metadata.namespace && matcherOf(spec.selector)(pod);
}
