import type { Labels, Node, NodeTerms, PodSpec, Requirement } from './types.js';
import type { Selector, Taint, Toleration } from './types.js';

export const HOSTNAME = 'kubernetes.io/hostname';

function meets(labels: Labels, { key, operator, values = [] }: Requirement): boolean {
  const value = labels[key];
  if (operator === 'DoesNotExist') return value === undefined;
  if (operator === 'NotIn') return value === undefined || !values.includes(value);
  if (value === undefined) return false;
  if (operator === 'Gt') return Number(value) > Number(values[0]);
  if (operator === 'Lt') return Number(value) < Number(values[0]);
  return operator === 'Exists' || values.includes(value);
}

/** An absent selector selects nothing, and an empty one everything. */
export function selects(selector: Selector | undefined, labels: Labels = {}): boolean {
  if (!selector) return false;
  for (const key in selector.matchLabels)
    if (labels[key] !== selector.matchLabels[key]) return false;
  return selector.matchExpressions?.every((it) => meets(labels, it)) ?? true;
}

/** The text form, such as `app=web,tier notin (a,b),!canary`. Undefined when it is malformed. */
export function parseSelector(text: string): Selector | undefined {
  const matchExpressions: Requirement[] = [];
  for (const part of text.match(/(?:\([^)]*\)|[^,])+/g) ?? []) {
    const [, not, key, sign, value = '', word, list = ''] =
      /^(!?)([\w./-]+)(?:\s*(!=|==?)\s*([\w.-]*)|\s+(in|notin)\s*\((.*)\))?$/.exec(part.trim()) ??
      [];
    if (!key) return undefined;
    const excludes = sign === '!=' || word === 'notin';
    const values = sign ? [value] : list.split(',').map((it) => it.trim());
    matchExpressions.push(
      (sign ?? word)
        ? { key, operator: excludes ? 'NotIn' : 'In', values }
        : { key, operator: not ? 'DoesNotExist' : 'Exists' },
    );
  }
  return { matchExpressions };
}

export function isAmong(terms: NodeTerms | undefined, { metadata }: Node): boolean {
  return (
    terms?.nodeSelectorTerms.some(
      ({ matchExpressions = [], matchFields = [] }) =>
        matchExpressions.length + matchFields.length > 0 &&
        selects({ matchExpressions }, metadata.labels) &&
        selects({ matchExpressions: matchFields }, { 'metadata.name': metadata.name }),
    ) ?? true
  );
}

export const nodeTermsOf = (spec: PodSpec) =>
  spec.affinity?.nodeAffinity?.requiredDuringSchedulingIgnoredDuringExecution;

export const wantsNode = (spec: PodSpec, node: Node) =>
  selects({ matchLabels: spec.nodeSelector }, node.metadata.labels) &&
  isAmong(nodeTermsOf(spec), node);

const covers = ({ key, operator, value = '', effect }: Toleration, taint: Taint) =>
  (!effect || effect === taint.effect) &&
  (!key || key === taint.key) &&
  (operator === 'Exists' || value === (taint.value ?? ''));

/** How long the pod may stay under the node's NoExecute taints. */
export function secondsTolerated({ tolerations = [] }: PodSpec, { spec }: Node): number {
  const each = (spec.taints ?? [])
    .filter(({ effect }) => effect === 'NoExecute')
    .map((taint) => tolerations.find((it) => covers(it, taint)))
    .map((toleration) => (toleration ? (toleration.tolerationSeconds ?? Infinity) : 0));
  return Math.min(...each);
}

export const passesNoSchedule = ({ tolerations = [] }: PodSpec, { spec }: Node) =>
  (spec.taints ?? []).every(
    (taint) => taint.effect !== 'NoSchedule' || tolerations.some((it) => covers(it, taint)),
  );

/** A pod is not sent where a taint would evict it later, or the two would take turns for ever. */
export const tolerates = (spec: PodSpec, node: Node) =>
  secondsTolerated(spec, node) === Infinity && (!!spec.nodeName || passesNoSchedule(spec, node));

/** Sets of items by a text key. */
export class Index<Item> {
  private readonly sets = new Map<string, Set<Item>>();

  add(keys: string[], item: Item): void {
    for (const key of keys) this.sets.set(key, (this.sets.get(key) ?? new Set<Item>()).add(item));
  }

  delete(keys: string[], item: Item): void {
    for (const key of keys) {
      const set = this.sets.get(key);
      if (set?.delete(item) && set.size === 0) this.sets.delete(key);
    }
  }

  get(key: string): ReadonlySet<Item> {
    return this.sets.get(key) ?? new Set();
  }

  find(keys: string[]): Item[] {
    return this.sets.size === 0 ? [] : keys.flatMap((key) => [...(this.sets.get(key) ?? [])]);
  }
}

/** Index keys of a pod. One of them is the `selectorKey` of any selector that selects the pod. */
export const labelKeys = (namespace = '', labels: Labels = {}) => [
  namespace,
  ...Object.entries(labels).map(([key, value]) => `${namespace} ${key}=${value}`),
];

export const selectorKey = (namespace = '', selector: Selector = {}) =>
  labelKeys(namespace, selector.matchLabels).at(-1) ?? namespace;
