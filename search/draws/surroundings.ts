// What is unusual about the subscription, the calendar or the repository. Unlike a fault, it lasts.
import { SIZES, VERSIONS } from '../clouds/aks.js';
import type { Design, Row } from './design.js';
import { SECRETS } from './edits.js';
import { plainPool } from './pools.js';

/** Every drawn window and freeze lets work start at this time, a Saturday morning. A case begins on the Thursday before. */
export const WEEKEND = Date.UTC(2026, 0, 3, 10);

interface SurroundingsRow extends Row {
  apply(this: void, design: Design): void;
}

const window = (line: string): SurroundingsRow => ({
  meets: ['resize-in-batches', 'resize', 'scale-in', 'rebuild-node'],
  apply: ({ needs }) => (needs.window = [`${line}\nSat 09:00-22:00`]),
});
const freeze = (line: string): SurroundingsRow => ({
  apply: ({ needs }) => (needs.freeze = [line]),
});

/** The region has this many vCPUs to spare. Every pool starts with the usual size, which has four. */
const quota = (spare: number): SurroundingsRow => ({
  kinds: ['aks'],
  obstructs: true,
  meets: ['resize', 'resize-in-place'],
  apply: (design) =>
    design.finally.push(({ service: { simulator } }) => {
      const pools = simulator.clusters().flatMap((it) => Object.values(it.pools()));
      const used = pools.reduce(
        (sum, { count = 0, vmSize }) => sum + count * (vmSize === SIZES.larger ? 8 : 4),
        0,
      );
      simulator.capacity.compute.setQuota('cores', used + spare);
    }),
});

/** set-autoscaler has raised the first User pool before the case begins. */
const raised = (until: string): SurroundingsRow => ({
  apply(design) {
    const bounds = { enabled: 'true', 'min-count': '4', 'max-count': '7' };
    design.earlier = { 'pool-name': 'work', ...bounds, until };
    // Going back to the template takes nodes away.
    if (!design.before.pools.system?.mode) design.ordinary = false;
  },
});

const token = (text: string): SurroundingsRow => ({
  kinds: ['aks', 'arc'],
  risky: true,
  apply(design) {
    design.after.token = text;
    design.needs.prune = design.needs.confirm = ['true'];
  },
});

/** A fault that strikes every run, from its first write. */
const policy = (fault: string, kinds: Row['kinds']): SurroundingsRow => ({
  kinds,
  obstructs: true,
  apply: ({ standing }) => standing.push({ fault, on: 'cloud-write', after: 0 }),
});

/** What was approved gives the new pool another size than the template that is then run. */
const swappedSize = (secure: boolean): SurroundingsRow => ({
  kinds: ['aks'],
  risky: true,
  apply(design) {
    const sized = (vmSize: string) => ({
      ...design.after,
      pools: { ...design.after.pools, extra: { ...plainPool(design.kind, 'extra', 1), vmSize } },
      // A template has one secure parameter.
      ...(secure && !JSON.stringify(design.after).includes(SECRETS.after) && { secure: vmSize }),
    });
    [design.approvedAs, design.after] = [sized('Standard_D2s_v5'), sized('Standard_D16s_v5')];
  },
});

export const surroundings: Record<string, SurroundingsRow> = {
  'config-file': { weight: 5, apply: (design) => (design.configured = true) },

  'window-open': window('Mon-Wed 22:00-05:00 Europe/Berlin'),
  'window-closed': { ...window('Thu 22:00-05:00 Europe/Berlin'), weight: 3 },
  'window-closes-at-once': { ...window('Wed 23:00-00:01'), weight: 2 },
  'window-closes-soon': { ...window('Wed 23:00-00:03'), weight: 3 },
  'window-closes-later': { ...window('Wed 18:00-19:07 America/New_York'), weight: 2 },
  frozen: freeze('2025-12-20..2026-01-02'),
  'frozen-in-the-west': freeze('2025-12-20..2025-12-31 America/Los_Angeles'),
  'freeze-over': freeze('2025-12-20..2025-12-31'),

  'scaled-for-a-sale': { ...raised('3d'), weight: 5 },
  'sale-over': { ...raised('10m'), weight: 2 },

  'short-quota': { ...quota(16), weight: 3 },
  'no-quota': quota(0),
  'size-sold-out': {
    weight: 2,
    kinds: ['aks'],
    risky: true,
    meets: ['resize', 'resize-in-batches', 'resize-in-place'],
    apply: (design) =>
      design.finally.push(({ service }) =>
        service.simulator.capacity.compute.exhaust(SIZES.larger),
      ),
  },
  'stopped-cluster': {
    weight: 2,
    kinds: ['aks'],
    obstructs: true,
    apply: (design) => (design.stopped = true),
  },

  /** The drawn pools are the System pools, so that a roll of the only one takes every node. */
  'no-system-pool-apart': {
    weight: 4,
    kinds: ['aks'],
    risky: true,
    meets: ['resize-in-place', 'upgrade-pool'],
    apply({ before, after, approvedAs = after, live, selected }) {
      const found = { ...before.pools.work, ...live.work };
      if (!before.pools.work || found.scaleSetPriority || found.powerState) return;
      if (selected.has('system')) return;
      for (const { pools } of [before, after, approvedAs]) {
        delete pools.system;
        for (const [name, pool] of Object.entries(pools))
          if (name.startsWith('work') && pool.mode === 'User') pool.mode = 'System';
      }
      const behind = { mode: 'System', orchestratorVersion: VERSIONS.pools };
      live.work = { ...behind, ...live.work };
      if (live.worktmp) Object.assign(live.worktmp, behind);
    },
  },

  /** AKS then upgrades the control plane only together with every pool. */
  'upgrade-channel': {
    weight: 2,
    kinds: ['aks'],
    risky: true,
    meets: ['upgrade-cluster'],
    apply({ needs, finally: last }) {
      if (needs.upgrade) needs.upgrade = [...needs.upgrade, 'pools'];
      last.push((it) => it.change({ autoUpgradeProfile: { upgradeChannel: 'patch' } }));
    },
  },

  'tags-always-refused': policy('policy-refuses-tags', ['aks', 'arc']),
  'tags-always-dropped': policy('policy-drops-tags', ['aks']),

  'clusters-in-a-loop': {
    weight: 2,
    kinds: ['aks'],
    apply: ({ before, after }) => (before.looped = after.looped = true),
  },
  'size-swapped-after-approval': swappedSize(false),
  'secure-size-swapped-after-approval': swappedSize(true),
  'secret-swapped-after-approval': {
    risky: true,
    apply(design) {
      const { work } = design.after.pools;
      // A template has one secure parameter.
      if (!work || design.after.secure || JSON.stringify(design.after).includes(SECRETS.before))
        return;
      work.tags = { key: SECRETS.after };
      const approved = JSON.stringify(design.after).replaceAll(SECRETS.after, SECRETS.before);
      design.approvedAs = JSON.parse(approved) as Design['after'];
    },
  },
  'token-in-braces': token('#{{ stage }}'),
  'token-in-underscores': token('__stage__'),
};
