// Waiting for what the service does: new nodes, and pods that it moves itself.
import { Failure } from '../../findings/finding.js';
import { counted, listed } from '../../model/words.js';
import { duration } from '../../system/time.js';
import { KubeError } from '../api/client.js';
import { isService, Ledger } from './readiness.js';
import { describeCounts, explainNotReady } from './not-ready.js';
import { takesPods, workloadOf, type Node } from '../api/objects.js';
import { listNodes, listPods } from '../api/queries.js';
import { countsOn, dropMetCounts, noteCounts } from './ready-counts.js';
import type { Scene } from './context.js';

/** Enough nodes that the counts outlast a scale-in, and few enough to write at once. */
const NODES_WITH_COUNTS = 10;

export async function awaitNodes(scene: Scene, pool: string, wanted: number): Promise<void> {
  let nodes: Node[] = [];
  const ready = () => nodes.filter(takesPods).length;
  const state = () => `${ready()} of ${counted(wanted, 'node')} Ready and schedulable`;
  const done = await scene.until(pool, {
    look: async () => {
      nodes = await scene.nodesOf(pool);
      return ready() >= wanted;
    },
    progress: () => `waiting, with ${state()}`,
  });
  if (done) return;
  const others = nodes.filter((node) => !takesPods(node)).map(({ metadata }) => metadata.name);
  throw new Failure(
    'nodes-not-ready',
    `Pool ${pool} has ${state()} after ${duration(scene.timeOutMs)}, so no more pods were moved to it. ` +
      (others.length > 0
        ? `Look at ${listed(others)} with kubectl describe node, then run again.`
        : 'Find out why its machines have not joined the cluster, then run again.'),
  );
}

/** See `Workloads.watch`. */
export async function watchWorkloads(
  scene: Scene,
  pool: string | undefined,
  expect: 'as-now' | 'all',
): Promise<() => Promise<void>> {
  if (!scene.careful) return () => Promise.resolve();
  const label = pool ?? 'workloads';
  const ledger = new Ledger(() => listPods(scene.client), scene.runtime.clock);
  let nodes: Node[] = [];
  await scene.persist(label, async () => {
    if (pool) nodes = await scene.nodesOf(pool);
    await ledger.look();
  });
  const names = new Set<string | undefined>(nodes.map(({ metadata }) => metadata.name));
  const pods = ledger.pods.filter(
    (pod) => isService(pod) && (!pool || names.has(pod.spec.nodeName)),
  );
  const running = new Set(pods.map(workloadOf));
  for (const workload of running) {
    const all = ledger.podsOf(workload).filter(({ metadata }) => !metadata.deletionTimestamp);
    ledger.expect(workload, expect === 'all' ? all.length : undefined);
  }
  const noted = expectNoted(ledger, nodes);
  const workloads = [...new Set([...running, ...noted])];

  // A roll replaces the nodes and their annotations, so the counts are written only after it.
  const written = new Set<string>();
  async function noteShort(): Promise<void> {
    const short = workloads.filter((it) => ledger.isShort(it) && !written.has(it));
    if (expect === 'all' || short.length === 0) return;
    for (const workload of short) written.add(workload);
    try {
      const now = await (pool ? scene.nodesOf(pool) : listNodes(scene.client));
      await noteCounts(scene, now.slice(0, NODES_WITH_COUNTS), () => short, ledger);
    } catch (cause) {
      if (!(cause instanceof KubeError)) throw cause;
      scene.log(label, `the Ready counts could not be noted for a later run: ${cause.said}`);
    }
  }

  return async () => {
    const trouble = await soak(scene, label, ledger, workloads, noteShort);
    if (trouble) {
      throw new Failure(
        'workloads-not-ready',
        `${duration(scene.timeOutMs)} after the change to ${pool ? `pool ${pool}` : 'the cluster'}, these are not Ready, or do not stay so: ${trouble} Remove the cause or revert the change, then run again.`,
      );
    }
    if (noted.length + written.size > 0) await dropMetCounts(scene);
  };
}

/** See `Workloads.awaitRecovery`. */
export async function awaitRecovery(scene: Scene, pool: string | undefined): Promise<void> {
  if (!scene.careful) return;
  const label = pool ?? 'workloads';
  let nodes: Node[] = [];
  await scene.persist(label, async () => (nodes = await listNodes(scene.client)));
  const marked = nodes.filter((node) => scene.poolOf(node) !== pool && countsOn(node).length > 0);
  if (marked.length === 0) return;
  const ledger = new Ledger(() => listPods(scene.client), scene.runtime.clock);
  const trouble = await soak(scene, label, ledger, expectNoted(ledger, marked));
  if (!trouble) return dropMetCounts(scene);
  const pools = listed([...new Set(marked.flatMap((node) => scene.poolOf(node) ?? []))]);
  throw new Failure(
    'workloads-not-ready',
    `The upgrade does not go on, as these have not recovered from an earlier change to ${pools}: ${trouble} Repair them or roll that change back, then run again. workload-checks: off goes on regardless.`,
  );
}

/** Has the ledger expect the counts that earlier runs left on the nodes, and gives their workloads. */
function expectNoted(ledger: Ledger, nodes: Node[]): string[] {
  const counts = nodes.flatMap(countsOn);
  for (const [workload, count] of counts) ledger.expect(workload, count);
  return [...new Set(counts.map(([workload]) => workload))];
}

/** Waits until the workloads have kept their counts through the soak. If they do not, it says why. */
async function soak(
  scene: Scene,
  label: string,
  ledger: Ledger,
  workloads: string[],
  afterLook?: () => Promise<void>,
): Promise<string | undefined> {
  if (workloads.length === 0) return undefined;
  const { soakMs, timeOutMs } = scene;
  const end = scene.now() + timeOutMs + soakMs;
  const unsettled = () => workloads.filter((it) => !ledger.hasHeld(it, soakMs));
  const goal = `${counted(workloads.length, 'workload')} to stay Ready for ${duration(soakMs)}`;
  scene.log(label, `waiting for ${goal}`);
  for (const workload of workloads) ledger.disturb(workload);
  const done = await scene.until(label, {
    look: async () => {
      await ledger.look();
      await afterLook?.();
      return unsettled().length === 0;
    },
    progress: () => {
      const short = workloads.filter((it) => ledger.isShort(it));
      return `waiting for ${describeCounts(ledger, short) || goal}`;
    },
    deadline: () => end,
  });
  return done ? undefined : explainNotReady(ledger, unsettled());
}
