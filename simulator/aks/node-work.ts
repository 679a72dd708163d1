// What AKS does to nodes during an operation. Each piece of work yields the milliseconds that it waits.
import { textAt, valueAt } from '../../shared/model/value.js';
import type { ServiceError } from '../http.js';
import { shareOf } from '../kubernetes/amounts.js';
import { drain } from '../kubernetes/drain.js';
import type { Operation } from '../operations.js';
import type { Cluster } from './cluster.js';
import type { Pool } from './pool.js';
import { isSpot } from './properties.js';
import { resizes } from './resize-rules.js';
import type { Machine } from './scale-set.js';

type Work = Generator<number, ServiceError | undefined>;

const MINUTE = 60_000;

export const drainFailure = (code: string, message: string, pod?: string): ServiceError => ({
  code,
  message,
  details: [
    {
      code: 'PodDrainFailure',
      message: `Cannot evict pod${pod ? ` ${pod}` : ''} as it would violate the pod's disruption budget.`,
    },
  ],
});

/** Keeps the operation open until the work is done. An abort stops the work at its next step. */
export function perform(cluster: Cluster, operation: Operation, work: Work): void {
  const release = operation.hold();
  const step = () => {
    if (operation.status !== 'InProgress') return;
    const next = cluster.changeMachines(() =>
      operation.aborted ? work.return(undefined) : work.next(),
    );
    if (next.done) release(next.value);
    else cluster.service.simulator.timeline.after(next.value, step);
  };
  operation.onEnd(() => cluster.changeMachines(() => work.return(undefined)));
  step();
}

const minutesAt = ({ properties }: Pool, setting: string, usual: number) =>
  Number(valueAt(properties, `upgradeSettings.${setting}`) ?? usual) * MINUTE;

/** Returns the pod that would not leave, if any. A drain that does not finish lifts its cordons. */
function* vacate(cluster: Cluster, pool: Pool, machines: Machine[], ignoresBudgets = false) {
  const kubernetes = cluster.startedKubernetes;
  if (!kubernetes) return undefined;
  const { plane } = kubernetes;
  const names = machines.map(({ name }) => name);
  const open = names.filter((name) => !plane.nodes.byName.get(name)?.object.spec.unschedulable);
  for (const name of open) plane.nodes.cordon(name, true);
  let keepsCordons = false;
  try {
    const timeoutMs = minutesAt(pool, 'drainTimeoutInMinutes', 30);
    const stuck = yield* drain(kubernetes, names, { timeoutMs, ignoreBudgets: ignoresBudgets });
    const onFailure = textAt(pool.properties, 'upgradeSettings.undrainableNodeBehavior');
    keepsCordons = !stuck || onFailure === 'Cordon';
    return stuck;
  } finally {
    if (!keepsCordons) for (const name of open) plane.nodes.cordon(name, false);
  }
}

export function* emptyForDelete(cluster: Cluster, pool: Pool, ignoresBudgets: boolean): Work {
  const stuck = yield* vacate(cluster, pool, pool.scaleSet.machines, ignoresBudgets);
  const message = `Agent pool ${pool.name} could not be deleted.`;
  return stuck ? drainFailure('DeleteVMSSAgentPoolFailed', message, stuck) : undefined;
}

/** Machines that cannot be drained stay, although `count` no longer has them. */
function* scaleIn(cluster: Cluster, pool: Pool): Work {
  const leaving = pool.scaleSet.machines.filter(({ extra }) => extra === 'leaving');
  if (leaving.length === 0) return undefined;
  try {
    const stuck = yield* vacate(cluster, pool, leaving);
    const message = `Agent pool ${pool.name} could not be scaled.`;
    if (stuck) return drainFailure('ScaleVMSSAgentPoolFailed', message, stuck);
    pool.scaleSet.remove(leaving);
    return undefined;
  } finally {
    for (const machine of leaving) machine.extra = undefined;
  }
}

/**
 * Adds surge nodes, drains and reimages as many old nodes at a time, and removes the surge nodes.
 * A machine cannot be reimaged to another size, so a resize deletes it and keeps the surge node.
 * Booting takes the operation's duration in all, and drains add to that.
 */
export function* roll(cluster: Cluster, pool: Pool, operation: Operation): Work {
  const { scaleSet, properties } = pool;
  const { outdated } = scaleSet;
  const drains = !isSpot(properties);
  const setting = (name: string, usual: string) =>
    shareOf(textAt(properties, `upgradeSettings.${name}`) || usual, scaleSet.counted.length) || 0;
  const surge =
    properties.upgradeStrategy === 'BlueGreen' ? outdated.length : setting('maxSurge', '1');
  const width = Math.max(1, surge + setting('maxUnavailable', '0'));
  const batches = Math.ceil(outdated.length / width);
  const bootMs = Math.floor(operation.durationMs / (batches + 1));
  const failure = (pod: string) =>
    drainFailure('UpgradeFailed', `A node of agent pool ${pool.name} could not be drained.`, pod);
  const surging = () => scaleSet.machines.filter(({ extra }) => extra === 'surge');
  // A surge node of a roll that was turned round is outdated, and is deleted rather than reimaged.
  const successors = () => surging().filter((machine) => !outdated.includes(machine));
  function* boot(machines: Machine[]) {
    try {
      yield bootMs;
    } finally {
      scaleSet.boot(machines);
    }
  }

  // With no machine to be had, no surge node comes up and no old node is drained.
  if (typeof operation.fate === 'object' && /Allocation/.test(operation.fate.code))
    return undefined;
  const resizing = outdated.some(({ build }) => resizes(build, scaleSet.model));
  if (batches > 0 && !resizing) {
    const missing = drains ? Math.min(surge, outdated.length) - successors().length : 0;
    yield* boot(scaleSet.add(missing, 'surge'));
  }
  for (let index = 0; index < batches; index++) {
    // An operation that is to fail, or never to end, gets half-way.
    if (operation.fate && index >= Math.floor(batches / 2)) return undefined;
    const batch = outdated.slice(index * width, (index + 1) * width);
    const leaving = batch.filter(({ extra }) => !extra).length;
    if (resizing) yield* boot(scaleSet.add(leaving - successors().length, 'surge'));
    const before = cluster.service.simulator.now();
    const stuck = drains ? yield* vacate(cluster, pool, batch) : undefined;
    if (stuck) return failure(stuck);
    const movedPods = cluster.service.simulator.now() > before;
    if (movedPods) yield minutesAt(pool, 'nodeSoakDurationInMinutes', 0);
    if (resizing) {
      for (const machine of successors().slice(0, leaving)) machine.extra = undefined;
      scaleSet.remove(batch);
      continue;
    }
    const staying = batch.filter(({ extra }) => !extra);
    scaleSet.remove(batch.filter(({ extra }) => extra));
    scaleSet.reimage(staying);
    yield* boot(staying);
  }
  const stuck = yield* vacate(cluster, pool, surging());
  if (stuck) return failure(stuck);
  scaleSet.remove(surging());
  return undefined;
}

/** Every write to a pool ends with its machines as its properties say, so it resumes a roll too. */
export function* reconcile(cluster: Cluster, pool: Pool, operation: Operation): Work {
  return (yield* scaleIn(cluster, pool)) ?? (yield* roll(cluster, pool, operation));
}
