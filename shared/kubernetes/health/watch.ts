// Waiting for what the service does: new nodes, and pods that it moves itself.
import { once } from 'node:events';
import type { Watch } from '../../cloud/workloads.js';
import { Failure } from '../../findings/finding.js';
import { counted, listed } from '../../model/words.js';
import { groupBy } from '../../system/maps.js';
import { duration } from '../../system/time.js';
import { KubeError } from '../api/client.js';
import {
  isDaemon,
  isLongRunning,
  isReady,
  takesPods,
  workloadOf,
  type Node,
  type Pod,
} from '../api/objects.js';
import { listNodes } from '../api/queries.js';
import type { DrainContext } from './context.js';
import { readySpotNodes, RollHarm } from './harm.js';
import { Holds } from './holds.js';
import { Preemptions } from './preemptions.js';
import { countsOn, dropMetCounts, expectNoted, noteCounts, notNoted } from './ready-counts.js';
import { RollBudgets } from './roll-budgets.js';
import { listHoldingBudgets, rescueCounts, RollCounts } from './roll-counts.js';
import { soak } from './soak.js';

/** Enough nodes that the counts outlast a scale-in, and few enough to write at once. */
const NODES_WITH_COUNTS = 10;
const CHECK_EVERY_MS = 30_000;
const HARM_PAUSE_MS = 3000;

export const isDaemonSet = (workload: string) => workload.startsWith('DaemonSet ');

export async function awaitNodes(
  context: DrainContext,
  pool: string,
  wanted: number,
  check?: () => Promise<void>,
): Promise<void> {
  context.successors.add(pool);
  let checked = context.now();
  let nodes: Node[] = [];
  const ready = () => nodes.filter(takesPods).length;
  const state = () => `${ready()} of ${counted(wanted, 'node')} Ready and schedulable`;
  const done = await context.until(pool, {
    look: async () => {
      nodes = await context.nodesOf(pool);
      if (ready() >= wanted) return true;
      if (context.now() - checked < CHECK_EVERY_MS) return false;
      checked = context.now();
      await check?.();
      return false;
    },
    progress: () => `waiting, with ${state()}`,
  });
  if (done) return;
  const others = nodes.filter((node) => !takesPods(node)).map(({ metadata }) => metadata.name);
  throw new Failure(
    'nodes-not-ready',
    `Pool ${pool} has ${state()} after ${duration(context.timeOutMs)}, so no more pods were moved to it. ` +
      (others.length > 0
        ? `Look at ${listed(others)} with kubectl describe node, then run again.`
        : 'Find out why its machines have not joined the cluster, then run again.'),
  );
}

/**
 * See `Workloads.watch`.
 * @param earlier The counts from before a roll, where the caller has found them.
 */
export async function watchWorkloads(
  context: DrainContext,
  pool: string | undefined,
  expect: 'as-now' | 'all',
  earlier?: RollCounts,
): Promise<Watch> {
  const idle = () => Promise.resolve();
  if (!context.policy.watches)
    return { verify: idle, pace: idle, letGo: idle, release: idle, harm: aborted };
  const label = pool ?? 'workloads';
  const tracker = context.newTracker();
  const selector = pool && `${context.poolLabel}=${pool}`;
  const nodesNow = (client = context.client) => listNodes(client, selector);
  let all: Node[] = [];
  await context.persist(label, async () => {
    all = await listNodes(context.client);
    await tracker.look();
  });
  const isRolled = (node: Node) => !pool || context.poolOf(node) === pool;
  const rolled = all.filter(isRolled);
  const others = all.filter((it) => !isRolled(it));
  const kept =
    earlier ?? new RollCounts(context, pool, [...others, ...(await listHoldingBudgets(context))]);
  const nodes = pool ? rolled : [];
  const names = new Set<string | undefined>(nodes.map(({ metadata }) => metadata.name));
  const isExposed = (pod: Pod) => !pool || names.has(pod.spec.nodeName);
  const noted = expectNoted(tracker, nodes);
  if (noted.length > 0) await context.persist(label, () => tracker.look());
  // The roll may be the cure of what an earlier one broke, and must then not be stopped for it.
  const broken = new Set(noted.filter((it) => tracker.isShort(it)));
  const roll = new RollHarm(
    context,
    tracker,
    nodesNow,
    readySpotNodes(rolled),
    (it) => isExposed(it) && !broken.has(workloadOf(it)),
  );
  const running = tracker.pods.filter((it) => isLongRunning(it) && isExposed(it)).map(workloadOf);
  for (const workload of new Set(running)) {
    if (expect === 'all') tracker.insist(workload, tracker.members(workload));
    else tracker.expect(workload);
  }
  for (const [workload, count] of kept.earlier) tracker.recall(workload, count);
  const recalled = [...noted, ...kept.earlier.keys()];
  const workloads = [...new Set([...running, ...recalled])].filter((it) => !isDaemonSet(it));
  const preemptions = pool && new Preemptions(tracker, (node) => names.has(node));
  const budgets = new RollBudgets(context, pool, rolled);
  let holds: Holds | undefined;

  // A roll replaces the nodes and their annotations, so the counts are written only after it.
  const written = new Set<string>();
  async function noteShort(client = context.client): Promise<void> {
    // The tracker follows no DaemonSet, so the count of one that fails is that from before the roll.
    const daemons = new Map([...roll.harmed].filter(([it]) => !workloads.includes(it)));
    const short = [...workloads.filter((it) => tracker.isShort(it)), ...daemons.keys()].filter(
      (it) => !written.has(it),
    );
    const countOf = (it: string) => daemons.get(it) ?? tracker.owed(it);
    if (expect === 'all' || short.length === 0) return;
    for (const workload of short) written.add(workload);
    try {
      for (const own of groupBy(await nodesNow(client), (it) => context.poolOf(it) ?? '')) {
        // A pool that waited for the pods that fail on another would keep that one from being cured.
        const here = pool ? short : failingOn(own, tracker.pods).filter((it) => short.includes(it));
        await noteCounts({ client, tracker }, own.slice(0, NODES_WITH_COUNTS), () => here, countOf);
      }
    } catch (cause) {
      if (!(cause instanceof KubeError)) throw cause;
      for (const workload of short) written.delete(workload);
      context.log(label, notNoted(cause.said));
    }
  }

  async function verify(): Promise<void> {
    let daemons: string | undefined;
    await context.persist(label, () => roll.look());
    if (preemptions) {
      const moved = new Set(workloads);
      preemptions.find(moved);
      await context.persist(label, () => tracker.look((pod) => preemptions.concerns(pod)));
      const ousted = preemptions.find(moved).map(({ workload }) => workload);
      workloads.push(...new Set(ousted.filter((it) => !moved.has(it))));
    }
    const isUntouched = pool && expect === 'as-now' && !roll.hasMoved && recalled.length === 0;
    if (isUntouched && !workloads.some((it) => tracker.isShort(it))) return kept.drop();
    const trouble = await soak(context, label, tracker, workloads, noteShort);
    if (!trouble) {
      await context.persist(label, async () => {
        const counts = new Map([...nodes.flatMap(countsOn), ...kept.earlier]);
        daemons = (await roll.look(isDaemon)) ?? (await roll.unrecovered(counts));
      });
    }
    if (trouble ?? daemons) {
      throw new Failure(
        'workloads-not-ready',
        `${trouble ? `${duration(context.timeOutMs)} after` : 'After'} the change to ${pool ? `pool ${pool}` : 'the cluster'}, these are not Ready, or do not stay so: ${trouble ?? daemons} Remove the cause or revert the change, then run again.`,
      );
    }
    await kept.drop();
    if (noted.length + written.size > 0) await dropMetCounts(context);
  }

  async function harm(signal: AbortSignal): Promise<string> {
    const { clock } = context.runtime;
    let said = '';
    const outlast = (cause: unknown): undefined => {
      if (!(cause instanceof Failure)) throw cause;
      const why = cause instanceof KubeError ? cause.said : cause.finding.code;
      if (said !== why && !signal.aborted && !context.runtime.signal.aborted)
        context.log(label, `the pods cannot be seen just now: ${why}`);
      said = why;
    };
    for (; ; await clock.sleep(HARM_PAUSE_MS, signal)) {
      // Each goes on when another fails: the holds protect most while no pod can be seen.
      const found =
        (await roll.look().catch(outlast)) ??
        (await holds?.tend(signal).catch(outlast)) ??
        (await budgets.follow(tracker.pods, nodesNow).then(() => undefined, outlast)) ??
        (await budgets.renew(nodesNow).then(() => undefined, outlast));
      signal.throwIfAborted();
      if (!found) continue;
      // The abort must not wait for a server that is slow.
      await noteShort(context.client.with({ seconds: 5, attempts: 1 }));
      return found;
    }
  }

  return {
    verify,
    async pace(begins) {
      const found = await budgets.add(tracker.pods, begins);
      await kept.note(
        roll.counts.map(([it, ready]) => [it, isDaemonSet(it) ? ready : tracker.owed(it)]),
        others,
      );
      await rescueCounts(context, rolled);
      holds = found && new Holds(context, tracker, pool ?? 'cluster', rolled, found);
    },
    letGo: async () => holds?.release(),
    async release(mayHaveRolled) {
      const unused = !mayHaveRolled && kept.earlier.size === 0 && kept.drop();
      // The one hurried attempt before an abort may have failed.
      const notes = roll.harmed.size > 0 && noteShort(context.lastingClient);
      await Promise.all([unused, notes, holds?.release(), budgets.remove()]);
    },
    harm: (signal) => Promise.race([harm(signal), aborted(signal)]),
  };
}

/** The workloads that have a pod which is not Ready on one of these nodes. */
function failingOn(nodes: Node[], pods: Pod[]): string[] {
  const names = new Set<unknown>(nodes.map(({ metadata }) => metadata.name));
  return pods.filter((it) => names.has(it.spec.nodeName) && !isReady(it)).map(workloadOf);
}

async function aborted(signal: AbortSignal): Promise<never> {
  if (!signal.aborted) await once(signal, 'abort');
  throw signal.reason;
}
