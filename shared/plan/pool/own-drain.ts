// Takes nodes out of a pool that stays, having drained them ourselves: for a scale-in, a stop, a
// NoExecute taint, or the exchange of a node. The pool is held meanwhile, so that its autoscaler keeps
// still and a later run knows of the cordons. A failed pool is not, as the tag would resume its roll.
import { error } from '../../findings/finding.js';
import type { LivePool } from '../../model/live.js';
import type { Change } from '../../model/plan.js';
import type { Step } from '../../model/step.js';
import { counted, listed } from '../../model/words.js';
import { needsNewPool, withChanges } from '../../pools/diff.js';
import { AUTOSCALER } from '../../pools/override.js';
import { isHealthy } from '../../pools/predicates.js';
import {
  capacityOf,
  frozen,
  isAutoscaled,
  isHeld,
  unmarked,
  withHeldTag,
} from '../../pools/tags.js';
import { newNoExecuteTaints } from '../../pools/taints.js';
import { narrows } from '../disruptions.js';
import { disruptionsBy } from '../effects.js';
import { capacityNow, sizedByProfile, withCapacity } from '../replace/capacity.js';
import type { ClusterState, Next } from '../state.js';
import { markStep, restoring, stop, updateStep } from '../steps.js';
import { changesFor, states, type DesiredPool } from './desired-pool.js';
import { mendBeforeScaleIn, redirectRoll } from './failed-pool.js';

/** Bounds that the template lacks survive the freeze in a tag alone, so that tag is written and seen first. */
function hold(
  desired: DesiredPool,
  live: LivePool,
  { droppedMarks }: ClusterState,
  properties = live.properties,
): Next {
  const { name } = live;
  const freeze = markStep(live, frozen(properties), `hold the size of ${name} while it is drained`);
  const turnsOff = changesFor(desired, live).some(
    ({ property }) => property === 'enableAutoScaling',
  );
  if (droppedMarks.has(name) && !desired.allow.includes('unmarked-removal')) {
    const message = `Pool ${name} is not drained: it came back without the aks-pools-* tag that tells a later run of its cordons and of its autoscaler's bounds. Exempt those tags from the policy that drops them, or add unmarked-removal to allow.`;
    return stop('pool-unmarkable', message);
  }
  if (!isAutoscaled(properties) || turnsOff || states(desired, AUTOSCALER)) return freeze;
  return markStep(live, withHeldTag(properties), `note the bounds of ${name} in a tag`) ?? freeze;
}

const scaleTo = (live: LivePool, to: number) =>
  updateStep(live, [{ property: 'count', from: live.nodes, to, impact: 'in-place' }]);

function removeNodes(
  live: LivePool,
  nodes: number,
  among: string[],
  state: ClusterState,
  ready = 0,
): Step {
  const { name: pool } = live;
  const [machines, keep] = [among.slice(0, nodes), live.nodes - nodes];
  if (state.drained.get(pool) === keep) {
    const description = `delete ${counted(nodes, 'node')} of ${pool}`;
    return { kind: 'delete-nodes', pool, nodes, keep, description };
  }
  const successors = ready > 0 ? [{ pool, nodes: ready }] : [];
  const description = `move the pods off ${listed(machines, 5) || `${counted(nodes, 'node')} of ${pool}`}`;
  return { kind: 'drain', pool, nodes, keep, machines, successors, description };
}

const atRest = (live: LivePool) => ({ ...live, properties: unmarked(live.properties) });

/** How a write of these changes takes nodes from pods, other than by a roll. */
function lossBy(changes: Change[], { rules }: DesiredPool, live: LivePool, state: ClusterState) {
  const pool = atRest(live);
  return disruptionsBy(updateStep(pool, changes), { ...state, pools: [pool] }, rules).find(
    ({ how }) => how !== 'roll',
  );
}

const wasEmptied = ({ name }: LivePool, { attempted }: ClusterState) =>
  attempted.some(
    (it) =>
      it.kind === 'drain' && it.pool === name && it.keep === 0 && !it.successors[0] && !it.taints,
  );

/**
 * The changes that can be made in place now. A label stays and a taint waits until we have drained
 * for a scale-in or a stop, so that pods which fail elsewhere can still come back.
 */
export function changesDue(desired: DesiredPool, live: LivePool, state: ClusterState): Change[] {
  const changes = changesFor(desired, live).filter((change) => !needsNewPool(change));
  if (!desired.ownDrain || !state.cordons || !changes.some(narrows)) return changes;
  const rest = changes.filter((it) => !narrows(it));
  // A pool that is above its maximum shows a scale-in in any write, even in an empty one.
  if (rest.length === 0) return changes;
  const { how } = lossBy(rest, desired, live, state) ?? {};
  return how === 'scale-in' || (how === 'stop' && !wasEmptied(live, state)) ? rest : changes;
}

/** Undefined when the pool's next write takes no node from a pod, or may be left to the service. */
export function drainFirst(desired: DesiredPool, live: LivePool, state: ClusterState) {
  const { ownDrain, rules, name: pool } = desired;
  const changes = changesDue(desired, live, state);
  const drains = ownDrain && state.cordons;
  const healthy = isHealthy(live);
  if (!(drains || (healthy && isHeld(live))) || changes.length === 0) return undefined;
  const write = rules.nextWrite(changes, atRest(live));
  const loss = lossBy(write, desired, live, state);
  if (!loss && !(healthy && isHeld(live))) return undefined;
  // Another write, such as of tags, may come before the new bounds, which must not wait for it.
  if (!loss) return release(live, lossBy(changes, desired, live, state) ? write : changes);
  if (!drains) return undefined;
  // A stopped pool takes no write, so it is released before the stop, once it has been drained.
  if (loss.how === 'stop' && wasEmptied(live, state)) return undefined;
  const some = loss.how === 'scale-in' && loss.nodes < live.nodes;
  const first = healthy
    ? hold(desired, live, state)
    : (redirectRoll(desired, live, changes) ?? (some ? mendBeforeScaleIn(live, write) : undefined));
  if (first) return first;
  if (some)
    return removeNodes(live, Math.min(loss.nodes, ownDrain.length || Infinity), ownDrain, state);

  const tainting = write.filter(
    ({ property }) => loss.how === 'taint' && property === 'nodeTaints',
  );
  if (state.drained.get(pool) === 0) {
    const whole = !healthy || sizedByProfile(desired, live.properties);
    return tainting.length > 0 || whole
      ? updateStep(live, whole ? write : tainting)
      : scaleTo(live, 0);
  }
  const taints = newNoExecuteTaints(live.properties, withChanges(live.properties, tainting));
  const which = taints.length > 0 ? `that ${listed(taints)} would evict ` : '';
  return {
    kind: 'drain',
    pool,
    nodes: live.nodes,
    keep: 0,
    successors: [],
    ...(taints.length > 0 && { taints }),
    description: `move the pods ${which}off ${pool}`,
  } satisfies Step;
}

/** The pool gets its new bounds as it is released, or its old autoscaler would bring the nodes back. */
function release(live: LivePool, write: readonly Change[]): Step | undefined {
  const bounds = write.filter(({ property }) => AUTOSCALER.includes(property));
  return restoring(live, withChanges(unmarked(live.properties), bounds));
}

/** Adds a node for each that `rebuild` names, and then removes those. Undefined once that is done. */
export function exchangeNodes(desired: DesiredPool, live: LivePool, state: ClusterState): Next {
  const { exchange } = desired;
  if (!exchange || !isHealthy(live)) return undefined;
  if (!state.cordons) {
    const message = `Deleting a machine does not drain it, so a node of ${live.name} cannot be exchanged under drain: aks, or without the API server. Let the run reach Kubernetes, or name the whole pool in rebuild.`;
    return { kind: 'stop', finding: error('rebuild-request', message) };
  }
  // Once the pool has grown, only its tag says how large it was. If another run has taken the tag
  // off, the drain that still awaits its delete says so, unless it is that of a later scale-in.
  const isOwn = (it: Step) => it.kind === 'drain' && it.machines?.[0] === exchange[0];
  const nodes = state.attempted.some(isOwn) && state.drained.get(live.name);
  const capacity = capacityOf(live) ?? { ...capacityNow(live), ...(nodes && { nodes }) };
  const removed = state.attempted.some(
    ({ kind, pool }) => kind === 'delete-nodes' && pool === live.name,
  );
  if (removed && live.nodes <= capacity.nodes) return undefined;
  const grown = capacity.nodes + exchange.length;
  return (
    hold(desired, live, state, withCapacity(live.properties, capacity)) ??
    (live.nodes < grown
      ? scaleTo(live, grown)
      : removeNodes(live, exchange.length, exchange, state, capacity.nodes))
  );
}
