import { setMaxListeners } from 'node:events';
import type { WorkloadPolicy } from '../../model/policy.js';
import type { Settings } from '../../model/settings.js';
import type { Runtime } from '../../system/runtime.js';
import { duration, GRACE_MS } from '../../system/time.js';
import { KubeError, type KubeClient } from '../api/client.js';
import type { Lister, Node, Pod } from '../api/objects.js';
import { PodCache, type Concern } from '../api/pod-cache.js';
import { listerOf, listNodes, orNone, replicasOf } from '../api/queries.js';
import { Quotas, type Quota } from '../scheduling/quotas.js';
import { Backlog } from './backlog.js';
import { ReadinessTracker, STEADY_MS } from './readiness.js';

type DrainSettings = Pick<Settings, 'drainTimeoutMinutes' | 'ignorePodDisruptionBudgets'>;

interface Wait {
  /** True ends the wait. */
  look: () => Promise<boolean>;
  /** What it is waiting for, as a clause. */
  progress?: () => string;
  /** The caller has logged the first state, so it is not said again at once. */
  announced?: boolean;
  /** By default, one drain time-out from the start. */
  deadline?: () => number;
}

const SHORTEST_PAUSE_MS = 500;
const LONGEST_PAUSE_MS = 5000;
const PROGRESS_EVERY_MS = 30_000;
const REPEAT_EVERY_MS = 300_000;

/** What all the work on one cluster's pods shares, for the length of a run. */
export class DrainContext {
  readonly tracker: ReadinessTracker;
  readonly lister: Lister;
  /** For putting things back. Its calls go on after the run's signal has aborted, but only briefly. */
  readonly lastingClient: KubeClient;
  /** The pools whose nodes were waited for, as they are to take pods over. */
  readonly successors = new Set<string>();
  /** By pool, the nodes that its last drain cordoned, unless those were all. */
  readonly homes = new Map<string, ReadonlySet<string> | undefined>();
  /** By workload, the moved pods that took the places of its own. */
  readonly preemptors = new Map<string, Set<string>>();
  private readonly backlog = new Backlog();
  private readonly cache: PodCache;
  private readonly moved = new Map<string, Set<string>>();

  /**
   * @param poolLabel The label that holds the name of a node's pool.
   * @param buildOf What a roll changes about a node.
   */
  constructor(
    readonly client: KubeClient,
    readonly runtime: Runtime & { settings: DrainSettings; policy: WorkloadPolicy },
    readonly poolLabel: string,
    readonly buildOf: (node: Node) => string,
  ) {
    this.cache = new PodCache(client);
    this.lister = listerOf(client, () => this.look());
    this.tracker = this.newTracker();
    const grace = new AbortController();
    setMaxListeners(0, grace.signal);
    const tooLate = () => grace.abort(new KubeError('no answer before the task had to end'));
    runtime.signal.addEventListener('abort', () => setTimeout(tooLate, GRACE_MS).unref());
    this.lastingClient = client.with({ signal: grace.signal });
  }

  newTracker(): ReadinessTracker {
    const replicas = (workload: string) => replicasOf(this.client, workload);
    return new ReadinessTracker((it) => this.look(it), replicas, this.runtime.clock, this.backlog);
  }

  private async look(concern?: Concern): Promise<Pod[]> {
    return this.backlog.note(await this.cache.look(concern));
  }

  get policy(): WorkloadPolicy {
    return this.runtime.policy;
  }

  get timeOutMs(): number {
    return this.runtime.settings.drainTimeoutMinutes * 60_000;
  }

  /** Even without a soak, a pod that crashes at once must not pass for Ready. */
  get soakMs(): number {
    return Math.max(STEADY_MS, this.policy.soakMs);
  }

  now(): number {
    return this.runtime.clock.now();
  }

  poolOf(node: Node): string | undefined {
    return node.metadata.labels?.[this.poolLabel];
  }

  nodesOf(pool: string): Promise<Node[]> {
    return listNodes(this.client, `${this.poolLabel}=${pool}`);
  }

  /** None without the right to list them. */
  async quotas(): Promise<Quotas> {
    return new Quotas(await orNone(this.client.list<Quota>('/api/v1/resourcequotas')));
  }

  /** The workloads that the pool's drained nodes carried, in every batch so far. */
  carriedBy(pool: string): Set<string> {
    const workloads = this.moved.get(pool) ?? new Set();
    this.moved.set(pool, workloads);
    return workloads;
  }

  /** Those of `carriedBy` that have fewer Ready pods than they are owed. */
  shortAfter(pool: string): string[] {
    return [...this.carriedBy(pool)].filter((it) => this.tracker.isShort(it));
  }

  log(label: string, clause: string): void {
    this.runtime.log(`${label}: ${clause}.`);
  }

  /**
   * Looks until the answer is yes, or the deadline has passed. A failed call is tried again too, as
   * an API server may restart; it is thrown only if the last look fails.
   */
  async until(label: string, { look, progress, announced, deadline }: Wait): Promise<boolean> {
    const start = this.now();
    const end = deadline ?? (() => start + this.timeOutMs);
    let reported = start;
    let said: string | undefined;
    for (;;) {
      const began = this.now();
      let fault: KubeError | undefined;
      try {
        if (await look()) return true;
      } catch (cause) {
        if (!(cause instanceof KubeError) || this.now() >= end()) throw cause;
        fault = cause;
      }
      const now = this.now();
      if (now >= end()) return false;
      if (announced) said ??= progress?.();
      if (now - reported >= PROGRESS_EVERY_MS) {
        const state = fault ? `trying again after: ${fault.said}` : progress?.();
        if (state !== said || now - reported >= REPEAT_EVERY_MS) {
          this.log(label, `${state} (${duration(now - start)})`);
          [said, reported] = [state, now];
        }
      }
      // A long wait, or a cluster that is slow to list, is looked at less often.
      const pause = Math.max(SHORTEST_PAUSE_MS, (now - start) / 10, now - began);
      const { clock, signal } = this.runtime;
      await clock.sleep(Math.min(pause, LONGEST_PAUSE_MS, end() - now), signal);
    }
  }

  /** Repeats work that a passing fault of the API server broke off. */
  async persist(label: string, work: () => Promise<unknown>): Promise<void> {
    await this.until(label, { look: () => work().then(() => true) });
  }
}
