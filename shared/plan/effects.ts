import type { LivePool } from '../model/live.js';
import type { Change, PlannedStep } from '../model/plan.js';
import type { Rules } from '../model/rules.js';
import type { Step, StepKind } from '../model/step.js';
import { sameText, withValue, type Json, type JsonObject } from '../model/value.js';
import { withChanges } from '../pools/diff.js';
import { findPool, nodesOf, totalNodes } from '../pools/predicates.js';
import { leavingOf } from '../pools/tags.js';
import { versionChanges } from '../pools/versions.js';
import type { ClusterState } from './state.js';

/** What one kind of step does. The forecast, pre-flight and the run all read it from here. */
interface Effect<Kind extends StepKind> {
  /** How the plan file lists it. Absent for a step that changes nothing. */
  listedAs?: PlannedStep['kind'];
  /** The state once the step has succeeded. */
  after(step: Step<Kind>, state: ClusterState, rules: Rules): ClusterState;
  /** The service replaces the nodes, and holds extra ones while it does. */
  rolls?(step: Step<Kind>): boolean;
  /** We take nodes away, having drained them. */
  removesNodes?: true;
  /** Two steps with the same key do the same thing, so a key that comes up again is no progress. */
  key(step: Step<Kind>): Json[];
  /** How often a run sends it while reading back shows no effect. */
  attempts: number;
}

const effects: { [Kind in StepKind]: Effect<Kind> } = {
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
    after({ pool, properties, changes, restores }, state, rules) {
      const before = findPool(state, pool);
      const written = withProperties(
        state,
        pool,
        withValuesInEffect(properties, changes, rules),
        rules,
      );
      const result = findPool(written, pool);
      if (result && leavingOf(result)) return claimed(written, pool);
      if (!restores) return written;
      const seized = !!before && leavingOf(before) === 'batches' && !state.claimed.has(pool);
      return { ...released(written, pool), tookOver: state.tookOver || seized };
    },
    rolls: ({ changes }) => changes.some(({ impact }) => impact === 'rolls-nodes'),
    key: ({ changes }) => changes.map(({ property, to }) => [property, to]),
    attempts: 3,
  },
  drain: {
    listedAs: 'drain',
    after: ({ pool, keep }, state) => ({
      ...claimed(state, pool),
      drained: new Map(state.drained).set(pool, keep),
    }),
    key: ({ nodes, keep }) => [nodes, keep],
    attempts: 3,
  },
  pause: {
    after: ({ pool }, state) => ({ ...claimed(state, pool), paused: true }),
    key: () => [],
    attempts: 1,
  },
  'delete-nodes': {
    listedAs: 'update',
    after({ pool, keep }, state, rules) {
      const properties = { ...findPool(state, pool)?.properties, count: keep };
      return claimed(released(withProperties(state, pool, properties, rules), pool), pool);
    },
    removesNodes: true,
    key: ({ keep }) => [keep],
    attempts: 1,
  },
  // Never sent twice: a pool of that name after a delete may be a new one.
  delete: {
    listedAs: 'delete',
    after: ({ pool }, state) => ({
      ...state,
      pools: othersThan(pool, state),
      deleteOnly: new Set([...state.deleteOnly].filter((name) => name !== pool)),
    }),
    removesNodes: true,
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
    rolls: () => true,
    key: () => [],
    attempts: 1,
  },
  'upgrade-cluster': {
    listedAs: 'update',
    after({ version, withPools }, { cluster, pools, ...state }, rules) {
      const raise = (pool: LivePool) => {
        const changes = versionChanges(pool, version, rules);
        return {
          ...pool,
          properties: withValuesInEffect(withChanges(pool.properties, changes), changes, rules),
        };
      };
      return {
        ...state,
        cluster: cluster && { ...cluster, state: 'ready', version },
        pools: withPools ? pools.map(raise) : pools,
      };
    },
    rolls: ({ withPools }) => withPools,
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
};

export const effectOf = <Kind extends StepKind>(step: Step<Kind>): Effect<Kind> =>
  effects[step.kind];

export const progressKey = (step: Step): string =>
  JSON.stringify([step.kind, step.pool, effectOf(step).key(step)]);

/** How many running nodes the service itself empties in this step: by a roll, a scale-in, a stop or a taint. */
export function nodesDisplaced(step: Step, state: ClusterState, rules: Rules): number {
  const effect = effectOf(step);
  const rolls = effect.rolls?.(step);
  if (step.pool === undefined) return rolls ? totalNodes(state) : 0;
  const before = findPool(state, step.pool);
  if (!before || effect.removesNodes) return 0;
  const after = findPool(effect.after(step, state, rules), step.pool) ?? before;
  const evicts = noExecuteTaints(after).some((taint) => !noExecuteTaints(before).includes(taint));
  return rolls || evicts ? before.nodes : Math.max(0, before.nodes - after.nodes);
}

const noExecuteTaints = ({ properties: { nodeTaints } }: LivePool) =>
  [nodeTaints].flat().filter((taint) => typeof taint === 'string' && /:NoExecute$/i.test(taint));

/** Only a pool that bears the tag can be claimed. A failed or empty one is removed without it. */
function claimed(state: ClusterState, name: string): ClusterState {
  const pool = findPool(state, name);
  return pool && leavingOf(pool) ? { ...state, claimed: new Set(state.claimed).add(name) } : state;
}

/** The pool takes pods again. */
function released(state: ClusterState, name: string): ClusterState {
  const [claims, drained] = [new Set(state.claimed), new Map(state.drained)];
  claims.delete(name);
  drained.delete(name);
  return { ...state, claimed: claims, drained };
}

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
  // An autoscaled pool keeps the nodes that it has unless the write names another size.
  const nodes = stopped
    ? 0
    : before && size === nodesOf(rules, before.properties)
      ? before.nodes
      : size;
  const resource = before?.resource ?? {};
  const pool: LivePool = {
    name,
    eTag: before?.eTag,
    state: 'ready',
    status: 'Succeeded',
    stopped,
    nodes,
    properties,
    resource,
  };
  return { ...state, paused: false, pools: [...othersThan(name, state), pool] };
}
