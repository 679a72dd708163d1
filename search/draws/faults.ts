// What goes wrong during the first run. Faults stop when that run ends.
import { isObject, omit, type Json } from '../../shared/model/value.js';
import type { Cluster } from '../../simulator/index.js';
import type { Channel } from '../case.js';
import type { Cloud, Mishap, Request } from '../clouds/cloud.js';
import type { Design, Row } from './design.js';
import { plainPool } from './pools.js';
import { job } from './manifests.js';

type Rival = 'same' | 'reverted' | 'pruned';

/** What a fault can reach. */
export interface Stage {
  design: Design;
  cloud: Cloud;
  clusters: string[];
  /** Ends the run: at once and with no further request, or as a cancelled job is ended. */
  stop(how: 'kill' | 'cancel'): void;
  /** Starts a second run beside the first, of the same template or the one before the edit, which it may only prune to. */
  startRival(template: Rival): void;
  /** Registers what ends a lasting fault. */
  onEnd(undo: () => void): void;
}

/** What becomes of one request. */
export interface Fate {
  mishap?: Mishap;
  /** Milliseconds before the request arrives, and before its answer does. */
  delay?: number;
  answerDelay?: number;
  /** The request arrives, and the run is killed before the answer does. */
  last?: true;
}

export interface FaultRow extends Row {
  /** The channels on which it can strike. All by default. */
  on?: Channel[];
  /** Somebody else writes to the cluster, so the run may have to depart from its plan. */
  contests?: true;
  /** A person changes the cluster for good, so an earlier approval may no longer hold. */
  byHand?: true;
  /** What the fault has done is not undone when it stops, so running again may not help. */
  lingers?: true;
  /** Happens before the first run, and after the approval if there is one. */
  before?(stage: Stage, variant: number): void;
  /** Happens at the drawn request. */
  strike?(stage: Stage): Fate | void;
  /** Decides the fate of the drawn request, `first`, and of every later one. */
  lasting?(request: Request, first: Request): Fate | undefined;
}

const once = (fate: Fate, on?: Channel[]): FaultRow => ({ weight: 2, on, strike: () => fate });
const WRITES: Channel[] = ['cloud-write', 'kubernetes-write', 'cloud-removal'];
const OUR_TAG = /^aks-pools-(?!keep)/;

function everyCluster(stage: Stage, act: (cluster: Cluster) => () => void): void {
  for (const cluster of stage.cloud.aks?.clusters() ?? []) stage.onEnd(act(cluster));
}

const byHand = (change: (stage: Stage, cluster: string) => void): FaultRow => ({
  byHand: true,
  lingers: true,
  before(stage) {
    for (const cluster of stage.clusters) change(stage, cluster);
  },
});

const rival = (template: Rival, delay: number): FaultRow => ({
  on: WRITES,
  contests: true,
  meets: template === 'pruned' ? ['rename'] : ['resize', 'shrink', 'rename'],
  strike: (stage) => (stage.startRival(template), { delay }),
});

const RIGHTS = [
  ['create', 'pods/eviction'],
  ['patch', 'nodes'],
  ['list', 'persistentvolumes'],
  ['list', 'poddisruptionbudgets'],
  ['list', 'pods'],
  ['patch', 'deployments'],
  ['list', 'deployments'],
  ['list', 'csinodes'],
  ['watch', 'pods'],
  ['create', 'poddisruptionbudgets'],
  ['list', 'resourcequotas'],
] as const;

export const faults: Record<string, FaultRow> = {
  throttled: once({ mishap: 'throttled' }),
  'server-error': once({ mishap: 'server-error' }),
  'lost-request': once({ mishap: 'drop-before' }),
  'lost-answer': once({ mishap: 'drop-after' }, WRITES),
  'late-request': once({ delay: 50_000 }),
  'late-answer': once({ answerDelay: 50_000 }),
  'failed-operation': { ...once({ mishap: 'fails-late' }, ['cloud-write']), weight: 4 },
  kill: { weight: 6, on: WRITES, strike: (stage) => stage.stop('kill') },
  /** The job is started again at once, while the cloud is still at work on the last request. */
  'kill-and-restart': {
    weight: 5,
    on: ['cloud-write'],
    contests: true,
    strike: (stage) => (stage.startRival('same'), { last: true }),
  },
  cancel: { weight: 2, strike: (stage) => stage.stop('cancel') },

  'lost-right': {
    weight: 2,
    lasting: ({ action }, first) => (action === first.action ? { mishap: 'forbidden' } : undefined),
  },
  'missing-kubernetes-right': {
    kinds: ['aks'],
    before(stage, variant) {
      const [verb, resource] = RIGHTS[variant % RIGHTS.length] ?? RIGHTS[0];
      everyCluster(stage, ({ kubernetes }) => kubernetes.deny(verb, resource));
    },
  },
  'watches-expire': {
    kinds: ['aks'],
    on: ['kubernetes-read'],
    strike: (stage) => everyCluster(stage, ({ kubernetes }) => (kubernetes.compact(), () => {})),
  },
  'private-cluster': {
    kinds: ['aks'],
    before: (stage) =>
      everyCluster(stage, ({ kubernetes }) => {
        kubernetes.reachable = false;
        return () => (kubernetes.reachable = true);
      }),
  },
  'policy-denies-pool': {
    weight: 2,
    on: ['cloud-write'],
    lasting: ({ write }, first) =>
      write?.verb === 'put' && write.pool === first.write?.pool
        ? { mishap: 'denied-by-policy' }
        : undefined,
  },
  'policy-refuses-tags': {
    kinds: ['aks', 'arc'],
    on: ['cloud-write'],
    lasting: ({ write, body }) =>
      write?.verb === 'put' && /"aks-pools-(?!keep)/.test(body ?? '')
        ? { mishap: 'denied-by-policy' }
        : undefined,
  },
  'policy-drops-tags': {
    kinds: ['aks'],
    on: ['cloud-write'],
    lasting(request) {
      if (request.write?.verb !== 'put' || !request.body?.includes('aks-pools-')) return undefined;
      const kept = (key: string, value: Json) =>
        key === 'tags' && isObject(value)
          ? omit(value, ...Object.keys(value).filter((name) => OUR_TAG.test(name)))
          : value;
      request.body = JSON.stringify(JSON.parse(request.body), kept);
      return {};
    },
  },
  'deletes-fail': {
    on: ['cloud-removal'],
    lasting: ({ write }) =>
      write?.verb.startsWith('delete') ? { mishap: 'fails-late' } : undefined,
  },
  'no-capacity': {
    weight: 2,
    kinds: ['aks'],
    on: ['cloud-write'],
    strike(stage) {
      const error = { code: 'AllocationFailed', message: 'The region has no more of this size.' };
      const undo = stage.cloud.aks?.onPoolWrite(({ cluster, name, after }) =>
        (after?.count ?? 0) > cluster.readyNodes(name) ? error : undefined,
      );
      if (undo) stage.onEnd(undo);
    },
  },
  'nodes-never-ready': {
    lingers: true,
    weight: 2,
    kinds: ['aks'],
    before: (stage) =>
      everyCluster(stage, ({ kubernetes }) => {
        for (const name of ['worktmp', 'work2', 'extra']) kubernetes.brokenPools.add(name);
        return () => kubernetes.brokenPools.clear();
      }),
  },

  /** It is no fault of the cloud's, but a run can foresee it just as little. */
  'job-starts-in-a-roll': {
    kinds: ['aks'],
    on: ['cloud-write'],
    meets: ['upgrade-pool', 'resize-in-place', 'new-images'],
    strike: (stage) =>
      everyCluster(stage, (cluster) => {
        let isOver = false;
        cluster.service.simulator.timeline.after(60_000, () => {
          const state = stage.cloud.state()[cluster.name]?.pools.work?.state;
          if (isOver || state !== 'Upgrading') return;
          for (const manifest of job(900)('late-job', 'work')) cluster.kubernetes.apply(manifest);
        });
        return () => (isOver = true);
      }),
  },

  'second-run': rival('same', 10_000),
  'opposite-run': { ...rival('reverted', 1500), weight: 6 },
  'opposite-prune': { ...rival('pruned', 1500), weight: 2 },
  'opposite-run-overtakes': { ...rival('reverted', 55_000), weight: 3 },

  'label-by-hand': {
    weight: 2,
    ...byHand(({ cloud, design: { kind } }, cluster) => {
      const labels = cloud.state()[cluster]?.pools.work?.values[kind.labels];
      cloud.setPool(cluster, 'work', {
        [kind.labels]: { ...(isObject(labels) && labels), hand: 'yes' },
      });
    }),
  },
  /** A pool is often tainted before it is given up, and its rename must still take over from it. */
  'taint-by-hand': {
    meets: ['rename'],
    ...byHand(({ cloud, design: { kind } }, cluster) =>
      cloud.setPool(cluster, 'work', { [kind.taints]: [kind.taint('hand', 'PreferNoSchedule')] }),
    ),
  },
  'pool-by-hand': byHand(({ cloud, design }, cluster) =>
    cloud.setPool(cluster, 'hand', plainPool(design.kind, 'hand', 1)),
  ),
  'scale-by-hand': byHand(({ cloud }, cluster) => cloud.setPool(cluster, 'work', { count: 6 })),
};
