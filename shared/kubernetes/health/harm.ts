// Whether a roll that the service makes is breaking workloads, surely enough to stop it.
import { groupBy } from '../../system/maps.js';
import {
  controllerOf,
  isDaemon,
  isReady,
  isServing,
  runsToCompletion,
  workloadOf,
  type Node,
  type Pod,
} from '../api/objects.js';
import { stampOf } from '../drain/surge.js';
import type { DrainContext } from './context.js';
import { explainPods } from './not-ready.js';
import { isStuck, restartsOf, type ReadinessTracker } from './readiness.js';
import { countsOn } from './ready-counts.js';

/** How long a replacement may be without a node, or not exist, while half of its workload is down. */
const UNPLACED_MS = 20_000;
/** How long it may then take to start. */
const SLOWEST_START_MS = 300_000;
/** How long a repair that is under way is given to show. */
const RECOVERY_MS = 60_000;

const isKept = (pod: Pod) => !!controllerOf(pod) && !runsToCompletion(pod);
const isAlive = ({ metadata }: Pod) => !metadata.deletionTimestamp;
/** A pod of another revision fails through its owner's rollout, and not through its node. */
const revisionOf = ({ metadata: { labels = {} } }: Pod) =>
  labels['pod-template-hash'] ?? labels['controller-revision-hash'];

export const readySpotNodes = (nodes: Iterable<Node>): number =>
  [...nodes].filter(
    (it) => isReady(it) && it.metadata.labels?.['kubernetes.azure.com/scalesetpriority'] === 'spot',
  ).length;

/** A workload as it was before the roll, and what has become of it since. */
interface Course {
  before: Pod[];
  ready: number;
  /** The pods that have been seen, of which `last` were there at the last look. */
  seen: Set<string>;
  last: Pod[];
  /** Pods that were taken with their nodes, and for which no new pod has come. */
  owed: number;
}

export class RollHarm {
  /** The workloads that have been seen to fail, with their Ready counts from before the roll. */
  readonly harmed = new Map<string, number>();
  private readonly courses = new Map<string, Course>();

  /**
   * @param nodes Lists the nodes that are rolled.
   * @param spotNodes How many of those were Spot nodes, and Ready.
   * @param isExposed Picks the pods whose workloads are followed.
   */
  constructor(
    private readonly context: DrainContext,
    private readonly tracker: ReadinessTracker,
    private readonly nodes: () => Promise<Node[]>,
    private readonly spotNodes: number,
    isExposed: (pod: Pod) => boolean,
  ) {
    const kept = tracker.pods.filter((pod) => isKept(pod) && isAlive(pod));
    for (const before of groupBy(kept, workloadOf)) {
      if (!before.some((pod) => isServing(pod) && isExposed(pod))) continue;
      const seen = new Set(before.map(({ metadata }) => metadata.uid));
      const ready = before.filter(isServing).length;
      this.courses.set(workloadOf(before[0]), { before, ready, seen, last: before, owed: 0 });
    }
  }

  /** Looks, and names the pods that fail. */
  async look(only: (pod: Pod) => boolean = isKept): Promise<string | undefined> {
    const follows = (pod: Pod) => only(pod) && this.courses.has(workloadOf(pod));
    await this.tracker.look(follows);
    const alive = groupBy(
      this.tracker.pods.filter((pod) => isAlive(pod) && follows(pod)),
      workloadOf,
    );
    const now = new Map(alive.map((pods) => [workloadOf(pods[0]), pods]));
    let listed: Promise<Map<string, Node>> | undefined;
    const nodes = () =>
      (listed ??= this.nodes().then((all) => new Map(all.map((it) => [it.metadata.name, it]))));
    const sentences: string[] = [];
    for (const [workload, course] of this.courses) {
      if (!course.before.every(only)) continue;
      const pods = now.get(workload) ?? [];
      await this.advance(course, pods, nodes);
      const failing = await this.failing(course, pods, nodes);
      // A Spot pool rolls with no surge, so its pods may have to wait until their node is back.
      const waits =
        this.spotNodes > 0 &&
        !pods.every(isReady) &&
        readySpotNodes((await nodes()).values()) < this.spotNodes;
      const culprits = failing.length > 0 ? failing : this.stalled(workload, course, pods, waits);
      if (!culprits) continue;
      this.harmed.set(workload, course.ready);
      const counts = `${workload} (${pods.filter(isServing).length} of ${course.ready} Ready)`;
      sentences.push(
        `${counts}. ${explainPods(culprits) || 'Its controller creates no new pods.'}`,
      );
    }
    return sentences.slice(0, 10).join(' ') || undefined;
  }

  /** Names the DaemonSets that an earlier roll broke, and that still lack the Ready counts noted then. */
  async unrecovered(noted: ReadonlyMap<string, number>): Promise<string | undefined> {
    const follows = (pod: Pod) => isDaemon(pod) && isAlive(pod) && noted.has(workloadOf(pod));
    if (![...noted.keys()].some((it) => it.startsWith('DaemonSet '))) return undefined;
    await this.tracker.look(follows);
    const sentences = groupBy(this.tracker.pods.filter(follows), workloadOf).flatMap((pods) => {
      const workload = workloadOf(pods[0]);
      const [count, ready] = [noted.get(workload) ?? 0, pods.filter(isServing).length];
      const stuck = pods.filter((pod) => !isReady(pod) && isStuck(pod));
      if (ready >= count || stuck.length === 0) return [];
      this.harmed.set(workload, count);
      return `${workload} (${ready} of ${count} Ready). ${explainPods(stuck)}`;
    });
    return sentences.slice(0, 10).join(' ') || undefined;
  }

  /** The Ready count that each workload had when it was first seen. */
  get counts(): [string, number][] {
    return [...this.courses].map(([workload, { ready }]) => [workload, ready]);
  }

  /** Whether any pod has been replaced. */
  get hasMoved(): boolean {
    return [...this.courses.values()].some(({ before, seen }) => seen.size > before.length);
  }

  /** A pod that leaves a node which is in service was scaled down, and is not owed. */
  private async advance(course: Course, pods: Pod[], nodes: () => Promise<Map<string, Node>>) {
    const uids = new Set(pods.map(({ metadata }) => metadata.uid));
    const gone = course.last.filter((it) => !uids.has(it.metadata.uid) && !isDaemon(it));
    const live = gone.length > 0 ? await nodes() : undefined;
    const taken = gone.filter(({ spec }) => live?.get(spec.nodeName ?? '')?.spec.unschedulable);
    const { size } = course.seen;
    for (const uid of uids) course.seen.add(uid);
    const owed = course.owed + taken.length - (course.seen.size - size);
    course.owed = Math.max(0, Math.min(owed, course.before.length - pods.length));
    course.last = pods;
  }

  /** The new pods that fail, if there are more of them than were down anyway. */
  private async failing(
    { before, ready }: Course,
    pods: Pod[],
    nodes: () => Promise<Map<string, Node>>,
  ) {
    let ailing = pods.filter((pod) => !isReady(pod) && (isStuck(pod) || restartsOf(pod) > 0));
    if (ailing.length === 0) return [];
    const old = new Set(before.map(({ metadata }) => metadata.uid));
    const proven = new Set(before.filter(isServing).map(revisionOf));
    // A restart of ours makes a revision too.
    const isProven = (pod: Pod) =>
      proven.has(revisionOf(pod)) || !before.some((it) => stampOf(it) === stampOf(pod));
    ailing = ailing.filter((pod) => !old.has(pod.metadata.uid) && isProven(pod));
    const daemon = ailing.some(isDaemon);
    const rolled = daemon ? await nodes() : undefined;
    const counts = ({ spec }: Pod) => rolled?.has(spec.nodeName ?? '') ?? true;
    const anyway = daemon
      ? before.filter((it) => !isServing(it) && counts(it)).length
      : before.length - ready;
    const suspects = ailing.filter(counts);
    const certain = suspects.filter((pod) => this.tracker.isFailing(pod));
    // One early crash may be chance, and a node's agents often restart while it boots.
    return certain.length > anyway || (!daemon && suspects.length > anyway + 1) ? suspects : [];
  }

  /** The replacements that do not come, once half of a workload is down. */
  private stalled(
    workload: string,
    { before, ready, owed }: Course,
    pods: Pod[],
    waits: boolean,
  ): Pod[] | undefined {
    const { tracker, context } = this;
    const anyway = before.length - ready;
    const down = pods.filter((pod) => !isReady(pod) && !isDaemon(pod));
    const unplaced = owed + down.filter(({ spec }) => !spec.nodeName).length - anyway;
    const lost = owed + down.length - anyway;
    const isHalved = !waits && lost >= 2 && pods.filter(isServing).length * 2 <= ready;
    const slowest = Math.min(SLOWEST_START_MS, context.timeOutMs);
    const isStranded =
      tracker.lasted(`unplaced ${workload}`, !waits && unplaced > 0) >= UNPLACED_MS;
    const isOverdue = tracker.lasted(`halved ${workload}`, isHalved) >= slowest;
    return isOverdue || (isHalved && isStranded && unplaced >= 2) ? down : undefined;
  }
}

/**
 * See `Workloads.harmOfRoll`. A workload counts if it lacks the Ready pods that a run noted, or if
 * its pods fail on every node of one build in the pool and are Ready on another.
 * @param wasAborted Somebody stopped the roll. If no note says why, pods that are Ready nowhere count too.
 * @param temporary A pool that is emptied before the roll is resumed. Pods that fail there are no harm of the roll.
 */
export async function harmOfRoll(
  context: DrainContext,
  pool: string,
  wasAborted: boolean,
  temporary?: string,
): Promise<string | undefined> {
  if (!context.policy.watches) return undefined;
  const tracker = context.newTracker();
  let sentences: string[] = [];
  const look = async () => {
    const nodes = await context.nodesOf(pool);
    const builds = new Map(nodes.map((node) => [node.metadata.name, context.buildOf(node)]));
    const buildAt = ({ spec }: Pod) => builds.get(spec.nodeName ?? '');
    await tracker.look((pod) => !!buildAt(pod));
    const noted = new Map(nodes.flatMap(countsOn));
    const leaving = temporary ? await context.nodesOf(temporary) : [];
    const excused = new Set<unknown>(leaving.map(({ metadata }) => metadata.name));
    const kept = tracker.pods.filter((pod) => isKept(pod) && isAlive(pod));
    sentences = groupBy(kept, workloadOf).flatMap((pods) => {
      const workload = workloadOf(pods[0]);
      const ready = pods.filter(isServing);
      const isShort = ready.length < Math.min(noted.get(workload) ?? 0, pods.length);
      const isTheNode = (pod: Pod) => {
        const peers = ready.filter((it) => buildAt(it) && revisionOf(it) === revisionOf(pod));
        const isTelling = peers.length > 0 || (wasAborted && noted.size === 0 && !ready[0]);
        return isStuck(pod) && isTelling && peers.every((it) => buildAt(it) !== buildAt(pod));
      };
      const failing = pods.filter(
        (it) =>
          !isReady(it) &&
          !excused.has(it.spec.nodeName) &&
          (isShort || (buildAt(it) && isTheNode(it))),
      );
      const counts = `${workload} (${ready.length} of ${pods.length} Ready)`;
      return failing.length > 0 ? `${counts}. ${explainPods(failing)}` : [];
    });
    return sentences.length === 0;
  };
  const end = context.now() + RECOVERY_MS;
  await context.until(pool, {
    look,
    progress: () => 'waiting for pods that fail',
    deadline: () => end,
  });
  return sentences.slice(0, 10).join(' ') || undefined;
}
