import pLimit from 'p-limit';
import { cached } from '../../system/maps.js';
import type { Clock } from '../../system/runtime.js';
import {
  controllerOf,
  isLongRunning,
  isReady,
  isServing,
  lacksRoom,
  workloadOf,
  type Pod,
} from '../api/objects.js';
import type { Concern } from '../api/pod-cache.js';
import { Backlog } from './backlog.js';

/** How long a change must last to be believed: a pod's being Ready, or a workload's having shrunk. */
export const STEADY_MS = 10_000;
/** A pod with no readiness probe is Ready before it can crash, so the last one that it relieves stays this much longer. */
export const PROOF_MS = 30_000;
/** Of a workload's Ready pods, as in a Deployment's own rolling update. */
const SHARE_DOWN = 0.25;
/** Pods often crash once or twice while what they depend on starts. */
const CRASHES = 3;
const FLAP_MS = 60_000;
/** The kubelet tries a failed pull again after ten seconds. */
const STUCK_MS = 20_000;
const CALLS_AT_ONCE = 16;

/** How many of a workload's pods may be down together. Any but a ReplicaSet's may need a quorum. */
export function spareOf(pod: Pod, wanted: number): number {
  return controllerOf(pod) === 'ReplicaSet' ? Math.max(1, Math.floor(wanted * SHARE_DOWN)) : 1;
}

interface Tally {
  pods: Pod[];
  /** The Ready count to get back to. */
  count: number;
  /** The part of it that an earlier run has noted, or that `strict` asks for. */
  firm?: number;
  /** Our evictions for which no new pod has appeared. */
  missingReplacements: number;
  /** How many pods it has, with those that are yet to be replaced, and since when. */
  size: number;
  sizeSince: number;
  /** The replicas that it asks for, if they were read since it has had that size. */
  asked?: { replicas: number; at: number };
  wholeSince?: number;
  /** The last pod that failed for good, as when a kubelet turns it away. */
  failure?: Pod;
}

interface Sighting {
  pod: Pod;
  /** Changes when the pod has been down between two looks. */
  mark: string;
  readySince?: number;
  /** It appeared after the first look. */
  fresh: boolean;
  faltered: boolean;
}

/**
 * Follows workloads by listing pods, as the role need not allow more. A workload that has fewer pods
 * than before was scaled down or deleted, unless we evicted the missing pods or it still asks for them.
 */
export class ReadinessTracker {
  /** Those that had not ended at the last look. */
  pods: Pod[] = [];
  private readonly tallies = new Map<string, Tally>();
  private readonly evicted = new Set<string>();
  /** Pods whose loss is accepted. They count for nothing, and no successor is waited for. */
  readonly writtenOff = new Set<string>();
  private readonly followed = new Set<string>();
  private readonly beginnings = new Map<string, number>();
  private failures = new Set<string>();
  private sightings?: Map<string, Sighting>;
  /** An older list must never follow a newer one. */
  private readonly inTurn = pLimit(1);

  constructor(
    private readonly list: (concern?: Concern) => Promise<Pod[]>,
    private readonly replicasOf: (workload: string) => Promise<number>,
    private readonly clock: Clock,
    private readonly backlog = new Backlog(),
  ) {}

  /** A role without `watch` sees anew only the expected workloads, and those of these pods. */
  look(also?: Concern | 'all'): Promise<void> {
    const concern = (pod: Pod) =>
      this.followed.has(workloadOf(pod)) || (also !== 'all' && !!also?.(pod));
    return this.inTurn(async () => {
      this.observe(await this.list(also === 'all' || !this.sightings ? undefined : concern));
      const shrunk = [...this.followed].filter((it) => this.isUnexplained(this.tally(it)));
      await pLimit(CALLS_AT_ONCE).map(shrunk, async (workload) => {
        const tally = this.tally(workload);
        const replicas = await this.replicasOf(workload);
        tally.asked = { replicas, at: this.clock.now() };
      });
    });
  }

  /** It has shrunk, perhaps as a quota or a webhook keeps the pods that AKS evicted from being created again. */
  private isUnexplained(tally: Tally): boolean {
    const { size, count, asked } = tally;
    if (size >= count) return false;
    return !asked || (this.uncreated(tally) > 0 && this.clock.now() - asked.at >= STEADY_MS);
  }

  private uncreated({ asked, pods, missingReplacements }: Tally): number {
    return Math.max(0, (asked?.replicas ?? 0) - pods.length - missingReplacements);
  }

  private observe(all: Pod[]): void {
    const now = this.clock.now();
    const pods = all.filter(({ status }) => status?.phase !== 'Failed');
    const earlier = this.sightings;
    const before = new Map([...this.tallies.values()].map((tally) => [tally, this.kept(tally)]));
    const blinked = new Set<Pod>();
    this.pods = pods;
    this.sightings = new Map();
    for (const tally of this.tallies.values()) tally.pods = [];

    for (const pod of pods.filter(isLongRunning)) {
      const tally = this.tally(workloadOf(pod));
      tally.pods.push(pod);
      const last = earlier?.get(pod.metadata.uid);
      if (!last && tally.missingReplacements > 0) tally.missingReplacements--;
      if (last?.pod === pod) {
        this.sightings.set(pod.metadata.uid, last);
        continue;
      }
      const restarts = restartsOf(pod);
      const ready = pod.status?.conditions?.find(({ type }) => type === 'Ready');
      const mark = JSON.stringify([restarts, ready]);
      const fell = last?.readySince !== undefined && last.mark !== mark;
      if (fell) blinked.add(pod);
      const proven = !earlier && restarts === 0;
      const since = proven ? -Infinity : fell ? now : (last?.readySince ?? now);
      this.sightings.set(pod.metadata.uid, {
        pod,
        mark,
        readySince: isServing(pod) ? since : undefined,
        fresh: last?.fresh ?? !!earlier,
        faltered: fell || !!last?.faltered,
      });
    }

    // A workload whose new pods fail as fast as they come has none to show, yet has not shrunk.
    const failed = all.filter((pod) => pod.status?.phase === 'Failed' && isLongRunning(pod));
    for (const pod of earlier ? failed : []) {
      if (this.failures.has(pod.metadata.uid) || pod.metadata.deletionTimestamp) continue;
      Object.assign(this.tally(workloadOf(pod)), { failure: pod, sizeSince: now });
    }
    this.failures = new Set(failed.map(({ metadata }) => metadata.uid));

    for (const [workload, tally] of this.tallies) {
      const kept = this.kept(tally).length;
      // Someone else removed all the rest, so the workload was deleted and owes nothing.
      if (kept === 0 && before.get(tally)?.length) tally.missingReplacements = 0;
      const size = kept + tally.missingReplacements;
      if (size !== tally.size) Object.assign(tally, { size, sizeSince: now, asked: undefined });
      const unbroken = this.ready(workload).filter((pod) => !blinked.has(pod));
      tally.wholeSince =
        unbroken.length >= this.wanted(workload) ? (tally.wholeSince ?? now) : undefined;
    }
  }

  private tally(workload: string): Tally {
    let tally = this.tallies.get(workload);
    if (!tally) {
      tally = { pods: [], count: 0, missingReplacements: 0, size: 0, sizeSince: this.clock.now() };
      this.tallies.set(workload, tally);
    }
    return tally;
  }

  private kept({ pods }: Tally): Pod[] {
    return pods.filter(
      ({ metadata: { uid } }) => !this.evicted.has(uid) && !this.writtenOff.has(uid),
    );
  }

  /** Raises the Ready count that the workload must get back to, by default to what it has now. */
  expect(
    workload: string,
    count = this.ready(workload).filter((it) => !this.flaps(it)).length,
  ): void {
    const tally = this.tally(workload);
    this.followed.add(workload);
    tally.count = Math.max(tally.count, count);
  }

  /** As `expect`, for a count that holds even where pods waited for room before this run. */
  insist(workload: string, count: number): void {
    this.expect(workload, count);
    const tally = this.tally(workload);
    tally.firm = Math.max(tally.firm ?? 0, count);
  }

  /** As `insist`, for a count from before a roll. What the roll's extra nodes have added since is not owed. */
  recall(workload: string, count: number): void {
    this.insist(workload, count);
    this.backlog.beforeRoll.set(workload, count);
  }

  /** A pod that keeps crashing is Ready for a moment after each restart, and was failing anyway. */
  private flaps(pod: Pod): boolean {
    const since = pod.status?.conditions?.find(({ type }) => type === 'Ready')?.lastTransitionTime;
    return restartsOf(pod) >= CRASHES && this.clock.now() - Date.parse(since ?? '') < FLAP_MS;
  }

  podsOf(workload: string): Pod[] {
    return this.tally(workload).pods;
  }

  lastFailure(workload: string): Pod | undefined {
    return this.tally(workload).failure;
  }

  ready(workload: string): Pod[] {
    return this.kept(this.tally(workload)).filter(isServing);
  }

  /** How many pods its controller keeps, Ready or not. */
  members(workload: string): number {
    const tally = this.tally(workload);
    const staying = this.kept(tally).filter(({ metadata }) => !metadata.deletionTimestamp);
    return staying.length + tally.missingReplacements;
  }

  wanted(workload: string): number {
    const tally = this.tally(workload);
    const { count, sizeSince, pods } = tally;
    const size = tally.size + this.uncreated(tally);
    const gain = this.gainOf(workload);
    const kept = count - (gain && Math.min(gain, pods.filter(lacksRoom).length));
    const isSettled = this.clock.now() - sizeSince >= STEADY_MS && !!tally.asked;
    return isSettled ? Math.min(kept, size) : kept;
  }

  /** The Ready count that a later run must get back to. */
  owed(workload: string): number {
    return Math.min(this.wanted(workload), this.tally(workload).count - this.gainOf(workload));
  }

  private gainOf(workload: string): number {
    const { count, firm = 0 } = this.tally(workload);
    return Math.min(this.backlog.gainOf(workload, count), count - firm);
  }

  isShort(workload: string): boolean {
    return this.ready(workload).length < this.wanted(workload);
  }

  /** Whether it has had its count for that long, at every look and between them. */
  hasHeld(workload: string, ms: number): boolean {
    const { count, wholeSince = Infinity } = this.tally(workload);
    return count === 0 || (!this.isShort(workload) && this.clock.now() - wholeSince >= ms);
  }

  /** Starts the time of `hasHeld` afresh. */
  restartSoak(workload: string): void {
    this.tally(workload).wholeSince = undefined;
  }

  /** Whether each evicted pod has a successor, and each of those a node. */
  isPlaced(workload: string): boolean {
    const { missingReplacements, pods } = this.tally(workload);
    return missingReplacements === 0 && pods.every(({ spec }) => spec.nodeName);
  }

  /** A new pod that was Ready, and then was not. */
  hasFaltered({ metadata }: Pod): boolean {
    const sighting = this.sightings?.get(metadata.uid);
    return !!sighting?.fresh && sighting.faltered;
  }

  /** For how long a condition has held each time that it was asked about. */
  lasted(key: string, holds: boolean): number {
    if (!holds) this.beginnings.delete(key);
    const now = this.clock.now();
    return holds ? now - cached(this.beginnings, key, () => now) : 0;
  }

  /** It keeps crashing, or cannot get its image or configuration, so waiting will not help. */
  isFailing(pod: Pod): boolean {
    if (isReady(pod) || pod.metadata.deletionTimestamp) return false;
    if (waitsFor(pod, /CrashLoop/)) return restartsOf(pod) >= CRASHES;
    return this.lasted(pod.metadata.uid, isStuck(pod)) >= STUCK_MS;
  }

  /** Whether so many of the pods that count are failing that the workload cannot get its count back. */
  isDoomed(workload: string, counts: (pod: Pod) => boolean): boolean {
    const { pods, failure } = this.tally(workload);
    const failing = pods.filter((pod) => counts(pod) && this.isFailing(pod)).length;
    if (failing > 0) return this.members(workload) - failing < this.wanted(workload);
    // A pod that is never restarted fails for good at its first crash.
    const crashed = failure && containersOf(failure).some((it) => it.state?.terminated?.exitCode);
    return !!crashed && this.isShort(workload) && pods.every(isServing);
  }

  isSteady({ metadata: { uid } }: Pod, ms = STEADY_MS): boolean {
    return this.clock.now() - (this.sightings?.get(uid)?.readySince ?? Infinity) >= ms;
  }

  /**
   * Whether its workload can do without the pod now. A single replica has to go down.
   * @param steadyMs How long some other pod must have been Ready.
   */
  canSpare(pod: Pod, steadyMs = STEADY_MS): boolean {
    if (!isLongRunning(pod) || !isServing(pod) || this.writtenOff.has(pod.metadata.uid))
      return true;
    const workload = workloadOf(pod);
    this.expect(workload);
    const [ready, wanted] = [this.ready(workload), this.wanted(workload)];
    if (wanted - ready.length >= spareOf(pod, wanted)) return false;
    const isOther = ({ metadata }: Pod) => metadata.uid !== pod.metadata.uid;
    return wanted <= 1 || ready.some((it) => isOther(it) && this.isSteady(it, steadyMs));
  }

  /**
   * Counts the pod as gone before its eviction is sent, so that a drain of another pool cannot take
   * its sibling meanwhile. The function given back undoes that.
   */
  markEvicted(pod: Pod): () => void {
    const { uid } = pod.metadata;
    if (!isLongRunning(pod) || this.evicted.has(uid) || this.writtenOff.has(uid))
      return () => undefined;
    const tally = this.tally(workloadOf(pod));
    this.evicted.add(uid);
    tally.missingReplacements++;
    tally.failure = undefined;
    return () => {
      this.evicted.delete(uid);
      tally.missingReplacements = Math.max(0, tally.missingReplacements - 1);
    };
  }
}

const containersOf = ({ status }: Pod) => [
  ...(status?.initContainerStatuses ?? []),
  ...(status?.containerStatuses ?? []),
];

const waitsFor = (pod: Pod, reason: RegExp) =>
  containersOf(pod).some(({ state }) => reason.test(state?.waiting?.reason ?? ''));

/** An image that cannot be pulled, or a container that keeps failing. */
export const isStuck = (pod: Pod): boolean => waitsFor(pod, /BackOff|Err|Invalid/);

export function restartsOf(pod: Pod): number {
  return containersOf(pod).reduce((sum, it) => sum + (it.restartCount ?? 0), 0);
}
