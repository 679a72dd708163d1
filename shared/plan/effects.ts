import type { LivePool } from '../model/live.js';
import type { Change, PlannedStep } from '../model/plan.js';
import type { Rules } from '../model/rules.js';
import type { Step, StepKind } from '../model/step.js';
import type { Disruption } from '../model/timeline.js';
import { numberAt, sameText, withValue, type Json, type JsonObject } from '../model/value.js';
import { withChanges } from '../pools/diff.js';
import { findPool, nodesOf } from '../pools/predicates.js';
import { isAutoscaled, leavingOf } from '../pools/tags.js';
import { versionChanges } from '../pools/versions.js';
import { disruptionsOfUpdate, rollsOf } from './disruptions.js';
import type { ClusterState, RunRecord } from './state.js';
import { addsMarks, clearsMarks } from './steps.js';

/** What one kind of step does. The forecast, pre-flight and the run all read it from here. */
interface Effect<Kind extends StepKind> {
  /** How the plan file lists it. Absent for a step that changes nothing. */
  listedAs?: PlannedStep['kind'];
  /** The state once the step has succeeded. */
  after(step: Step<Kind>, state: ClusterState, rules: Rules): ClusterState;
  /** How the step takes nodes away from their pods. Nothing else decides that. */
  disruptions?(step: Step<Kind>, state: ClusterState, rules: Rules): Disruption[];
  /** Two steps with the same key do the same thing, so a key that comes up again is no progress. */
  key(step: Step<Kind>): Json[];
  /** How often a run sends it while reading back shows no effect. */
  attempts: number;
}

/** What the steps that only wait have in common. */
const waits = { key: () => [], attempts: 1 };

export const effects: { [Kind in StepKind]: Effect<Kind> } = {
  create: {
    listedAs: 'create',
    after: ({ pool, properties }, state, rules) => ({
      ...released(withProperties(state, pool, properties, rules), pool),
      created: new Set(state.created).add(pool),
    }),
    key: () => [],
    attempts: 1,
  },
  update: {
    listedAs: 'update',
    after(step, state, rules) {
      const { pool, properties, changes } = step;
      const before = findPool(state, pool);
      const written = withProperties(
        state,
        pool,
        withValuesInEffect(properties, changes, rules),
        rules,
      );
      const result = findPool(written, pool);
      // While the pool had no mark of ours, another run may have given it pods again.
      const marked = addsMarks(step) ? undrained(written, pool) : written;
      if (result && leavingOf(result)) return claimed(marked, pool);
      if (!clearsMarks(step)) return marked;
      const seized = !!before && leavingOf(before) === 'batches' && !state.claimed.has(pool);
      return { ...released(written, pool), tookOver: state.tookOver || seized };
    },
    disruptions(step, state, rules) {
      const before = findPool(state, step.pool);
      const after = findPool(effects.update.after(step, state, rules), step.pool);
      const drained = state.drained.get(step.pool) === 0;
      return before && after
        ? disruptionsOfUpdate(before, after, step.changes, drained, rules)
        : [];
    },
    key: ({ changes }) => changes.map(({ property, to }) => [property, to]),
    attempts: 3,
  },
  drain: {
    listedAs: 'drain',
    after: ({ pool, keep }, state) => ({
      ...claimed(state, pool),
      drained: new Map(state.drained).set(pool, keep),
    }),
    disruptions: ({ pool, nodes }) => [{ pool, nodes, how: 'drain', by: 'us' }],
    key: ({ nodes, keep }) => [nodes, keep],
    attempts: 3,
  },
  'wait-out': {
    ...waits,
    after: ({ pool }, state) => ({ ...claimed(state, pool), waitedOut: true }),
  },
  'delete-nodes': {
    listedAs: 'update',
    after({ pool, keep }, state, rules) {
      const properties = { ...findPool(state, pool)?.properties, count: keep };
      return claimed(released(withProperties(state, pool, properties, rules), pool), pool);
    },
    disruptions: ({ pool, nodes }) => [{ pool, nodes, how: 'scale-in', by: 'us' }],
    key: ({ keep }) => [keep],
    attempts: 1,
  },
  // Never sent twice: a pool of that name after a delete may be a new one.
  delete: {
    listedAs: 'delete',
    after: ({ pool }, state) => ({
      ...undrained(state, pool),
      pools: othersThan(pool, state),
      deleteOnly: new Set([...state.deleteOnly].filter((name) => name !== pool)),
    }),
    disruptions({ pool }, state) {
      const nodes = findPool(state, pool)?.nodes ?? 0;
      return [{ pool, nodes, how: 'delete', by: state.drained.get(pool) === 0 ? 'us' : 'service' }];
    },
    key: () => [],
    attempts: 1,
  },
  'upgrade-image': {
    listedAs: 'update',
    after: ({ pool, image }, state, rules) =>
      withProperties(
        state,
        pool,
        { ...findPool(state, pool)?.properties, nodeImageVersion: image },
        rules,
      ),
    disruptions: ({ pool }, state) => rollsOf([findPool(state, pool)]),
    key: () => [],
    attempts: 1,
  },
  'upgrade-cluster': {
    listedAs: 'update',
    after({ version, withPools }, { cluster, pools, ...state }, rules) {
      // The one request also finishes what had failed in a pool.
      const raise = (pool: LivePool): LivePool => {
        const changes = versionChanges(pool, version, rules);
        return {
          ...pool,
          machines: undefined,
          problem: undefined,
          state: 'ready',
          status: 'Succeeded',
          properties: withValuesInEffect(withChanges(pool.properties, changes), changes, rules),
        };
      };
      return {
        ...state,
        cluster: cluster && { ...cluster, state: 'ready', version },
        pools: withPools ? pools.map(raise) : pools,
      };
    },
    disruptions: ({ withPools }, { pools }) => (withPools ? rollsOf(pools) : []),
    key: ({ version }) => [version],
    attempts: 1,
  },
  profile: {
    listedAs: 'update',
    after: ({ profile }, { cluster, ...state }) => ({
      ...state,
      cluster: cluster && { ...cluster, state: 'ready', profile },
    }),
    key: () => [],
    attempts: 1,
  },
  deploy: {
    listedAs: 'update',
    after: ({ version }, { cluster, ...state }) => ({
      ...state,
      cluster: cluster && { ...cluster, version: version ?? cluster.version },
    }),
    key: () => [],
    attempts: 1,
  },

  'note-workloads': { ...waits, after: ({ before }, state) => ({ ...state, unverified: before }) },
  'await-workloads': { ...waits, after: (_, state) => ({ ...state, unverified: undefined }) },
  'await-roll': {
    ...waits,
    after: ({ pool }, state) => ({
      ...state,
      pools: state.pools.map((one) =>
        one.name === pool ? { ...one, state: 'ready', status: 'Succeeded' } : one,
      ),
    }),
    disruptions: ({ pool }, state) => rollsOf([findPool(state, pool)], true),
  },
  uncordon: {
    ...waits,
    after: ({ pool }, state) => ({ ...state, uncordoned: new Set(state.uncordoned).add(pool) }),
  },
};

export const effectOf = <Kind extends StepKind>(step: Step<Kind>): Effect<Kind> =>
  effects[step.kind];

export const progressKey = (step: Step): string =>
  JSON.stringify([step.kind, step.pool, effectOf(step).key(step)]);

export const disruptionsBy = (step: Step, state: ClusterState, rules: Rules): Disruption[] =>
  effectOf(step).disruptions?.(step, state, rules) ?? [];

/** Only a pool that bears the tag can be claimed. A failed or empty one is removed without it. */
function claimed(state: ClusterState, name: string): ClusterState {
  const pool = findPool(state, name);
  return pool && leavingOf(pool) ? { ...state, claimed: new Set(state.claimed).add(name) } : state;
}

/** Forgets a drain, since the pool of that name may have pods again. */
export const undrained = <State extends RunRecord>(state: State, name: string): State => ({
  ...state,
  drained: new Map([...state.drained].filter(([pool]) => pool !== name)),
});

/** The pool takes pods again. */
const released = (state: ClusterState, name: string): ClusterState => ({
  ...undrained(state, name),
  claimed: new Set([...state.claimed].filter((pool) => pool !== name)),
});

/** Once a write has succeeded, the read-only twin of a changed property shows the new value too. */
function withValuesInEffect(
  properties: JsonObject,
  changes: readonly Change[],
  rules: Rules,
): JsonObject {
  return changes.reduce((result, { property, to }) => {
    const twin = rules.properties.find(({ path }) => path === property)?.inEffect;
    return twin ? withValue(result, twin, to) : result;
  }, properties);
}

const othersThan = (name: string, { pools }: ClusterState) =>
  pools.filter((pool) => !sameText(pool.name, name));

function withProperties(
  state: ClusterState,
  name: string,
  properties: JsonObject,
  rules: Rules,
): ClusterState {
  const before = findPool(state, name);
  const stopped = rules.isStopped?.(properties) ?? before?.stopped ?? false;
  const size = nodesOf(rules, properties);
  // An autoscaled pool keeps the nodes that it has, unless the write names another size or a lower maximum.
  const kept = before && size === nodesOf(rules, before.properties) ? before.nodes : size;
  const most = isAutoscaled(properties) ? numberAt(properties, 'maxCount') : undefined;
  const nodes = stopped ? 0 : Math.min(kept, most ?? Infinity);
  const resource = before?.resource ?? {};
  const pool: LivePool = {
    name,
    // A service gives ETags to all the pools of a cluster, or to none.
    eTag: (before ?? state.pools[0])?.eTag,
    state: 'ready',
    status: 'Succeeded',
    stopped,
    nodes,
    properties: !stopped && nodes < kept ? { ...properties, count: nodes } : properties,
    resource,
  };
  const uncordoned = new Set([...state.uncordoned].filter((other) => other !== name));
  return { ...state, waitedOut: false, uncordoned, pools: [...othersThan(name, state), pool] };
}
