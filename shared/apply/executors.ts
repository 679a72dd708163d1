import type { Operation } from '../cloud/cluster-api.js';
import type { Watch } from '../cloud/workloads.js';
import { Failure } from '../findings/finding.js';
import type { LiveCluster, LivePool } from '../model/live.js';
import type { Step, StepKind } from '../model/step.js';
import { disruptionsBy } from '../plan/effects.js';
import { notResumed, turnsOf } from '../plan/pool/failed-pool.js';
import { anotherRun } from '../plan/replace/retire.js';
import type { ClusterState } from '../plan/state.js';
import { isUpgrade } from '../plan/steps.js';
import { isTemporary } from '../pools/lineage.js';
import { findPool } from '../pools/predicates.js';
import { isHeld, leavingOf } from '../pools/tags.js';
import type { ApplyContext } from './context.js';
import { startDelete } from './deletion.js';
import { machinesToGo } from './machines.js';

/** What one step of a job leaves for a later one. */
export interface JobNotes {
  /** For each pool, the machines that the last drain emptied. */
  emptied: Map<string, string[]>;
  /** The workloads that were noted last. */
  watch?: Watch;
  /** The step for which they were noted is a roll, which can be aborted. */
  rolls?: boolean;
  /** The service has taken a write since they were noted, or may have. */
  sent?: boolean;
}

/** What a step is taken with. */
export interface Execution extends ApplyContext {
  /** The state from which the step was chosen. */
  state: ClusterState;
  notes: JobNotes;
  /** Sends a write, and waits for the operation that it starts. */
  write(this: void, start: () => Promise<Operation>): Promise<void>;
  /** Waits for the operation that is running on a pool. */
  waitFor(this: void, pool: LivePool): Promise<void>;
}

type Executor<Kind extends StepKind> = (step: Step<Kind>, execution: Execution) => Promise<void>;

/** A request that has not arrived after this long has been given up by its sender. */
const REQUEST_LIFETIME_MS = 120_000;

const executors: { [Kind in StepKind]: Executor<Kind> } = {
  create: ({ pool, properties }, { api, write }) => write(() => api.createPool(pool, properties)),

  update: ({ pool, properties, changes }, { api, state, write }) =>
    write(() => api.updatePool(livePool(state, pool), properties, changes)),

  async drain(step, execution) {
    const { workloads = unsupported(), notes, api } = execution;
    for (const { pool, nodes } of step.successors) {
      // An interrupted run may have cordoned the pool that now takes the pods back.
      await workloads.uncordon(pool);
      await workloads.awaitReady(pool, nodes, async () => {
        if (await api.readPool(pool)) return;
        const message = `Pool ${pool}, which was to take the pods of ${step.pool}, has been deleted, so another run may be at work. Let that run end, then run again.`;
        throw new Failure('another-run', message);
      });
    }
    const machines = step.keep > 0 ? await machinesToGo(step, api) : undefined;
    await workloads.drain({
      pool: step.pool,
      nodes: machines,
      cordons: step.machines ? 'nodes' : 'pool',
      taints: step.taints,
      machines: findPool(execution.state, step.pool)?.state === 'failed' ? 0 : step.nodes,
      // Two drains that go opposite ways would leave the pods no open node until one timed out. So
      // would a drain beside a run that puts the pods back, and keeps the pool's tags until it has.
      async reopened(byRun) {
        const before = livePool(execution.state, step.pool);
        const now = isHeld(before) && (await api.readPool(step.pool));
        const isBack = now && (!isHeld(now) || (leavingOf(before) && !leavingOf(now)));
        if (byRun || (isBack && !execution.state.droppedMarks.has(step.pool)))
          throw Failure.of(anotherRun(`it has taken ${step.pool} back`).finding);
      },
      warn: (finding) => execution.runtime.warnings.push(finding),
    });
    notes.emptied.set(step.pool, machines ?? []);
  },

  'wait-out': (_, { runtime }) => runtime.clock.sleep(REQUEST_LIFETIME_MS),

  'delete-nodes': ({ pool }, { api, notes, write }) =>
    write(() => api.deleteMachines?.(pool, notes.emptied.get(pool) ?? []) ?? unsupported()),

  'upgrade-image': ({ pool }, { api, state, write }) =>
    write(() => api.upgradeImage?.(livePool(state, pool)) ?? unsupported()),

  'upgrade-cluster': ({ version, withPools }, { api, input, state, write }) =>
    write(
      () =>
        api.upgradeCluster?.(liveCluster(state), version, withPools, input.policy) ?? unsupported(),
    ),

  delete: ({ pool }, { api, state, write }) => write(() => startDelete(api, livePool(state, pool))),

  profile: ({ profile }, { api, state, write }) =>
    write(() => api.setProfile?.(liveCluster(state), profile) ?? unsupported()),

  // One deployment serves every cluster of the run, so the engine sends it before any job starts.
  deploy: unsupported,

  async 'note-workloads'({ pool, before }, { workloads = unsupported(), input, notes, state }) {
    // A roll that did harm looks finished to a rerun, which must not spread that version.
    if (isUpgrade(before)) await workloads.awaitRecovery(pool);
    const live = findPool(state, pool ?? '');
    const planned = findPool(input.live ?? state, pool ?? '')?.state ?? 'ready';
    const mayWait = before.kind !== 'await-roll' && !state.undoing;
    // The plan has judged the pools that had failed by then, but not one whose roll has failed since.
    const turns =
      live && planned !== 'failed' && mayWait && !isTemporary(live) && turnsOf(before, live);
    const harm = turns && (await workloads.harmOfRoll(live, turns));
    if (harm) throw Failure.of(notResumed(live.name, harm));
    // After a failed write of this job's own, there is a roll to resume only if that write was one.
    const mayResume = notes.rolls || planned !== 'ready' || before.kind === 'await-roll';
    const disruptions = disruptionsBy(before, state, input.rules);
    notes.rolls = disruptions.some(({ how, resumes }) => how === 'roll' && (mayResume || !resumes));
    // The plan leaves nodes to the service where no pod is at work, but a Job may have started since.
    const removes = disruptions.some(
      ({ how, by }) => by === 'service' && /^(scale-in|stop)$/.test(how),
    );
    if ((notes.rolls || removes) && mayWait) await workloads.awaitWork(pool);
    const expect = before.kind === 'await-roll' ? input.policy.expects : 'as-now';
    notes.sent = false;
    notes.watch = await workloads.watch(pool, expect);
    if (notes.rolls) await notes.watch.pace(mayWait);
  },

  async 'await-workloads'({ wayBack }, { notes: { watch = unsupported() } }) {
    await watch.release(true);
    await watch.verify().catch((cause: unknown) => {
      if (!(cause instanceof Failure) || cause.finding.code !== 'workloads-not-ready') throw cause;
      throw new Failure(cause.finding.code, `${cause.message} ${wayBack}`);
    });
  },

  'await-roll': ({ pool }, { state, waitFor }) => waitFor(livePool(state, pool)),

  uncordon: ({ pool }, { workloads = unsupported() }) => workloads.uncordon(pool),
};

export const execute = <Kind extends StepKind>(step: Step<Kind>, execution: Execution) =>
  executors[step.kind](step, execution);

function livePool(state: ClusterState, name: string): LivePool {
  const pool = findPool(state, name);
  if (!pool) throw new Error(`A step was planned for ${name}, which is not live`);
  return pool;
}

const liveCluster = ({ cluster, pools }: ClusterState): LiveCluster =>
  cluster ? { ...cluster, pools: [...pools] } : unsupported();

function unsupported(): never {
  throw new Error('A step was planned that this cluster cannot take');
}
