// The states in which a User pool is found.
import type { JsonObject } from '../../shared/model/value.js';
import { SIZES, VERSIONS } from '../clouds/aks.js';
import type { Kind } from '../clouds/cloud.js';
import type { Row, Subject } from './design.js';

/** Its label `team` is what workloads select, so they follow it through a rename or a replacement. */
export const plainPool = (kind: Kind, name: string, count: number): JsonObject => ({
  ...kind.pool(name === 'system' ? 'System' : 'User'),
  count,
  enableAutoScaling: false,
  [kind.labels]: { team: name },
  [kind.taints]: [],
});

function autoscale({ design, name, pool }: Subject): void {
  design.live[name] = { count: pool.count ?? 1 };
  Object.assign(pool, { enableAutoScaling: true, minCount: 1, maxCount: 6 });
  delete pool.count;
}

/** Leaves the pool live, and takes it out of the template. */
function undeclare({ design, name, pool }: Subject, values: JsonObject = {}): void {
  design.live[name] = { ...pool, ...values };
  delete design.before.pools[name];
}

export const shapes: Record<string, Row & { apply(this: void, subject: Subject): void }> = {
  fixed: { weight: 12, apply() {} },
  autoscaled: { weight: 6, apply: autoscale },
  'autoscaled-by-hand': {
    weight: 2,
    kinds: ['aks'],
    // The template says nothing of its size, so a run may have to judge it at either bound.
    risky: true,
    meets: ['resize', 'rename'],
    apply({ design, name, pool }) {
      design.live[name] = {
        count: pool.count ?? 1,
        enableAutoScaling: true,
        minCount: 1,
        maxCount: 6,
      };
      delete pool.count;
      delete pool.enableAutoScaling;
    },
  },
  'never-built': {
    weight: 2,
    kinds: ['aks'],
    risky: true,
    meets: ['resize'],
    apply({ design, name, pool: { count } }) {
      design.live[name] = { count: 0, maxPods: 44, provisioningState: 'Failed' };
      design.finally.push((cluster) => {
        const pool = cluster.members.get(name);
        if (pool) cluster.grow(pool, Number(count));
      });
    },
  },
  zonal: {
    weight: 2,
    kinds: ['aks'],
    apply: ({ pool }) => (pool.availabilityZones = ['1', '2']),
  },
  spot: { kinds: ['aks'], apply: ({ pool }) => (pool.scaleSetPriority = 'Spot') },
  stopped: {
    kinds: ['aks'],
    obstructs: true,
    apply: ({ design, name }) => (design.live[name] = { powerState: { code: 'Stopped' } }),
  },
  failed: {
    kinds: ['aks', 'arc'],
    risky: true,
    apply: ({ design, name }) => (design.live[name] = { provisioningState: 'Failed' }),
  },
  'failed-to-grow': {
    kinds: ['aks'],
    risky: true,
    apply({ design, name, pool }) {
      const count = Number(pool.count);
      design.live[name] = { count, provisioningState: 'Failed' };
      pool.count = count + 2;
      design.finally.push((cluster) => {
        const member = cluster.members.get(name);
        if (member) cluster.grow(member, 2);
      });
    },
  },
  'failed-roll': {
    kinds: ['aks'],
    risky: true,
    apply({ design, name }) {
      const upgrade = { orchestratorVersion: VERSIONS.controlPlane };
      // Last, so that the workloads are running when the roll begins.
      design.finally.push((cluster) => cluster.failMidRoll(name, upgrade, 1));
    },
  },
  'half-replaced': {
    kinds: ['aks'],
    risky: true,
    apply({ design, name, pool }) {
      const tags = { 'aks-pools-replaces': name };
      design.live[`${name}tmp`] = { ...pool, vmSize: SIZES.larger, tags };
      design.live[name] = { tags: { 'aks-pools-held': 'fixed', 'aks-pools-leaving': 'whole' } };
    },
  },
  'left-unverified': {
    kinds: ['aks'],
    apply: ({ design, name }) => (design.live[name] = { tags: { 'aks-pools-unverified': 'true' } }),
  },
  'reports-no-nodes': {
    kinds: ['aks'],
    obstructs: true,
    apply(subject) {
      autoscale(subject);
      subject.design.finally.push((cluster) => cluster.misreportCount(subject.name, 0));
    },
  },
  orphan: { risky: true, apply: (subject) => undeclare(subject) },
  kept: { apply: (subject) => undeclare(subject, { tags: { 'aks-pools-keep': 'true' } }) },
};
