// What a pull request does to the template.
import { isObject, withValue, type JsonObject } from '../../shared/model/value.js';
import type { DrawnEdit } from '../case.js';
import { VERSIONS } from '../clouds/aks.js';
import type { Design, Row, Subject } from './design.js';
import { plainPool } from './pools.js';

/** Values of the secure parameter: in the template that made the cluster, and in the edited one. */
export const SECRETS = { before: 'old-Zq8vT3kPw1', after: 'new-Hx5mB7rJd2' };

/** Stands in `rebuild` for the first node of a pool, whose name only the cluster knows. */
export const NODE_OF = 'node of ';

function need(design: Design, input: string, value: string): void {
  design.needs[input] = [...new Set([...(design.needs[input] ?? []), value])];
}

/** The edit leaves no place for the pods that select the pool, if there are any. */
function strands({ design, name }: Subject): void {
  if (design.selected.has(name) || name === 'system') design.ordinary = false;
}

/** Only AKS has pools replaced, and nodes drained. The others refuse, or need a risk accepted. */
function onlyOrdinaryOnAks({ design }: Subject): void {
  if (!design.before.pools.system?.mode) design.ordinary = false;
}

function replaces(subject: Subject): void {
  need(subject.design, 'on-immutable-change', 'replace');
  onlyOrdinaryOnAks(subject);
}

function removesNodes(subject: Subject): void {
  if ('instanceTypes' in subject.pool) need(subject.design, 'allow', 'undrained-removal');
  else onlyOrdinaryOnAks(subject);
}

function fix(pool: JsonObject, count: number): void {
  Object.assign(pool, { enableAutoScaling: false, count });
  delete pool.minCount;
  delete pool.maxCount;
}

function remove(subject: Subject): void {
  const { after, needs } = subject.design;
  delete after.pools[subject.name];
  // Only a declared pool can be rebuilt.
  if (needs.rebuild?.some((it) => it.endsWith(subject.name))) subject.design.ordinary = false;
  need(subject.design, 'prune', 'true');
  need(subject.design, 'confirm', 'true');
  removesNodes(subject);
}

function addTwin({ design, name, pool }: Subject): void {
  design.after.pools[`${name}2`] ??= structuredClone(pool);
}

function resizeInPlace({ design, pool }: Subject): void {
  Object.assign(pool, design.kind.larger);
  need(design, 'on-immutable-change', 'resize');
}

const taint = (effect: string) => (subject: Subject) => {
  const { kind } = subject.design;
  subject.pool[kind.taints] = [kind.taint('reserved', effect)];
  strands(subject);
  if (effect === 'NoExecute') onlyOrdinaryOnAks(subject);
};

function secretTag({ design, name, pool }: Subject, before: boolean, after: boolean): void {
  const old = design.before.pools[name];
  if (old && before) old.tags = { key: SECRETS.before };
  pool.tags = after ? { key: SECRETS.after } : { owner: 'shop' };
}

interface EditRow extends Row {
  apply(this: void, subject: Subject, drawn: DrawnEdit): void;
}

export const edits: Record<string, EditRow> = {
  /** Any row of the provider's property table, with a value from properties.ts. */
  property: {
    weight: 12,
    risky: true,
    apply({ design, name, pool }, { path = '', value }) {
      const rule = design.kind.properties.find((it) => it.path === path);
      design.after.pools[name] = withValue({ ...pool, ...rule?.onlyWhen }, path, value);
      if (rule?.impact !== 'in-place') need(design, 'on-immutable-change', 'replace');
    },
  },
  label: {
    weight: 2,
    apply({ design: { kind }, pool }) {
      const labels = pool[kind.labels];
      pool[kind.labels] = { ...(isObject(labels) && labels), tier: 'gold' };
    },
  },
  unlabel: {
    apply(subject) {
      subject.pool[subject.design.kind.labels] = {};
      strands(subject);
    },
  },
  taint: { apply: taint('NoSchedule') },
  'evicting-taint': { apply: taint('NoExecute') },

  'scale-out': { weight: 2, apply: ({ pool }) => fix(pool, 5) },
  'scale-in': { weight: 3, apply: (subject) => (fix(subject.pool, 1), removesNodes(subject)) },
  'scale-to-zero': {
    kinds: ['aks', 'ack'],
    apply: (subject) => (fix(subject.pool, 0), strands(subject), removesNodes(subject)),
  },
  autoscale: {
    weight: 2,
    apply({ pool }) {
      Object.assign(pool, { enableAutoScaling: true, minCount: 2, maxCount: 8 });
      delete pool.count;
    },
  },
  'lower-maximum': {
    kinds: ['aks'],
    apply({ pool }) {
      Object.assign(pool, { enableAutoScaling: true, minCount: 1, maxCount: 1 });
      delete pool.count;
    },
  },
  stop: {
    kinds: ['aks'],
    risky: true,
    apply: ({ pool }) => (pool.powerState = { code: 'Stopped' }),
  },

  resize: {
    weight: 10,
    apply: (subject) => (
      Object.assign(subject.pool, subject.design.kind.larger),
      replaces(subject)
    ),
  },
  'resize-in-batches': {
    weight: 5,
    kinds: ['aks'],
    apply({ design, pool }) {
      Object.assign(pool, design.kind.larger);
      need(design, 'on-immutable-change', 'replace');
      need(design, 'max-surge', '1');
    },
  },
  'resize-in-place': { weight: 5, kinds: ['aks'], apply: resizeInPlace },
  /** Half the size: the pool that takes over has twice the nodes, until it is scaled in. */
  shrink: {
    weight: 2,
    kinds: ['aks'],
    apply: (subject) => ((subject.pool.vmSize = 'Standard_D2s_v5'), replaces(subject)),
  },
  'resize-refused': {
    kinds: ['aks'],
    apply(subject) {
      resizeInPlace(subject);
      subject.design.behaviour.resizeInPlace = 'refused';
    },
  },
  'rebuild-pool': {
    weight: 2,
    apply: (subject) => (need(subject.design, 'rebuild', subject.name), onlyOrdinaryOnAks(subject)),
  },
  'rebuild-node': {
    weight: 3,
    kinds: ['aks'],
    apply: ({ design, name }) => need(design, 'rebuild', NODE_OF + name),
  },
  'upgrade-pool': {
    weight: 4,
    kinds: ['aks'],
    apply: ({ pool }) => (pool.orchestratorVersion = VERSIONS.controlPlane),
  },
  'upgrade-cluster': {
    weight: 2,
    kinds: ['aks'],
    apply({ design }) {
      design.after.version = VERSIONS.next;
      need(design, 'upgrade', 'control-plane');
    },
  },
  'upgrade-by-deployment': {
    kinds: ['aks'],
    apply({ design }) {
      design.after.version = VERSIONS.next;
      need(design, 'upgrade', 'control-plane');
      need(design, 'deploy-template', 'true');
    },
  },
  'new-images': { kinds: ['aks'], apply: ({ design }) => need(design, 'upgrade', 'node-images') },
  profile: {
    kinds: ['aks', 'arc'],
    risky: true,
    apply: ({ design }) => (design.after.profile = { 'scan-interval': '30s' }),
  },

  add: {
    weight: 3,
    apply: ({ design }) => (design.after.pools.extra = plainPool(design.kind, 'extra', 2)),
  },
  remove: { weight: 4, apply: (subject) => (remove(subject), strands(subject)) },
  rename: { weight: 5, apply: (subject) => (addTwin(subject), remove(subject)) },
  /** A new pool takes over, and the old one stays in the template with no nodes. */
  'shift-to-new': {
    weight: 2,
    kinds: ['aks', 'ack'],
    apply(subject) {
      addTwin(subject);
      fix(subject.pool, 0);
      removesNodes(subject);
      if (subject.name === 'system') subject.design.ordinary = false;
    },
  },

  'add-secret': { apply: (subject) => secretTag(subject, false, true) },
  'change-secret': { apply: (subject) => secretTag(subject, true, true) },
  'remove-secret': { apply: (subject) => secretTag(subject, true, false) },
};
