import { add, demandOf, type Amounts } from './amounts.js';
import { fateOf, stopMsOf } from './fate.js';
import type { Host } from './nodes.js';
import type { Plane } from './plane.js';
import type { Cause } from './record.js';
import { Index, labelKeys, secondsTolerated, selectorKey, selects } from './selectors.js';
import { keyOf, type Metadata, type Pod, type PodSpec, type Selector } from './types.js';
import type { Workload } from './workloads.js';

type Stage = 'pending' | 'starting' | 'ready' | 'crashing' | 'succeeded' | 'failed';

/** A pod, with what only its cluster knows. */
export interface Life {
  object: Pod;
  readonly workload: Workload;
  /** The spec before a node was chosen. The replicas of one template share this object. */
  readonly spec: PodSpec;
  readonly demand: Amounts;
  /** The hash of its template. */
  readonly revision: string;
  /** The only node that it can go to. */
  readonly pin: string | undefined;
  /** How often it and the pods that it succeeds were displaced. */
  readonly moves: number;
  stage: Stage;
  host?: Host;
  stopping?: boolean;
  /** When it last became Ready, unless it was so from the start of the scene. */
  readyAt?: number;
}

export const isUp = (life: Life) => life.stage === 'ready' && !life.stopping;
export const isOver = ({ stage }: Life) => stage === 'succeeded' || stage === 'failed';

const ERROR = { terminated: { reason: 'Error', exitCode: 1 } };
const STAGES = {
  starting: ['Running', { state: { running: {} } }],
  ready: ['Running', { state: { running: {} } }],
  crashing: [
    'Running',
    {
      restartCount: 3,
      state: { waiting: { reason: 'CrashLoopBackOff', message: 'back-off 40s' } },
      lastState: ERROR,
    },
  ],
  succeeded: ['Succeeded', { state: { terminated: { reason: 'Completed', exitCode: 0 } } }],
  failed: ['Failed', { state: ERROR }],
} as const;

const keysOf = ({ object: { metadata } }: Life) => labelKeys(metadata.namespace, metadata.labels);

/** Plays the kubelets: pods start, crash, finish and stop. */
export class Pods {
  readonly byKey = new Map<string, Life>();
  private readonly byLabel = new Index<Life>();
  private readonly demands = new WeakMap<PodSpec, Amounts>();

  constructor(private readonly plane: Plane) {}

  selected(namespace: string | undefined, selector: Selector | undefined): Life[] {
    return [...this.byLabel.get(selectorKey(namespace, selector))].filter(({ object }) =>
      selects(selector, object.metadata.labels),
    );
  }

  /** Does nothing when admission refuses the pod. */
  create(workload: Workload, metadata: Metadata, given: PodSpec, revision = '', pin?: string) {
    const { admission, scheduler, store } = this.plane;
    const spec = admission.withDefaults(given);
    const demand = this.demands.get(spec) ?? demandOf(spec);
    this.demands.set(spec, demand);
    if (!admission.admits(workload, metadata, demand)) return undefined;
    const status = { phase: 'Pending' };
    const object = store.put('pods', { apiVersion: 'v1', kind: 'Pod', metadata, spec, status });
    const moves = workload.vacancies.shift() ?? 0;
    const facts = { workload, spec, demand, revision, pin: pin ?? spec.nodeName, moves };
    const life: Life = { ...facts, object, stage: 'pending' };
    this.byKey.set(keyOf(metadata), life);
    this.byLabel.add(keysOf(life), life);
    workload.lives.add(life);
    scheduler.enqueue(life);
    this.changed(life);
    return life;
  }

  /** Takes new labels and annotations. */
  relabel(life: Life, { labels, annotations }: Metadata): void {
    this.changed(life);
    this.byLabel.delete(keysOf(life), life);
    this.write(life, { metadata: { ...life.object.metadata, labels, annotations } });
    this.byLabel.add(keysOf(life), life);
  }

  start(life: Life, host: Host): void {
    const { scheduler, seeding, timeline, volumes } = this.plane;
    life.host = host;
    life.object = { ...life.object, spec: { ...life.spec, nodeName: host.name } };
    host.lives.add(life);
    add(host.free, life.demand, -1);
    scheduler.arrived(life, host);
    volumes.mount(life, host);
    life.workload.course.placements.push(host.pool);

    const { metadata, status } = host.object;
    const { annotations } = life.object.metadata;
    const fate = fateOf(annotations, metadata.labels, status?.nodeInfo.kubeletVersion);
    const { restartPolicy } = life.spec;
    const { readyAt } = fate;
    const succeedsAt = restartPolicy === 'Always' ? Infinity : fate.succeedsAt;
    const endsAt = Math.min(fate.crashesAt, succeedsAt);
    const at = (ms: number, act: () => void) =>
      timeline.after(ms, () => void (life.stopping || act()));
    this.enter(life, seeding && endsAt > 0 ? 'ready' : 'starting');
    if (!seeding && readyAt < endsAt)
      at(readyAt, () => {
        life.readyAt = timeline.now();
        this.enter(life, 'ready');
        const { minReadySeconds } = life.workload.object.spec;
        if (minReadySeconds) at(minReadySeconds * 1000, () => this.changed(life));
      });
    at(endsAt, () => {
      const succeeds = endsAt === succeedsAt;
      this.noteEnd(life, succeeds ? 'finished' : 'crashed');
      this.enter(life, succeeds ? 'succeeded' : restartPolicy === 'Never' ? 'failed' : 'crashing');
    });
  }

  markUnschedulable(life: Life, why: string): void {
    const message = `0/${this.plane.nodes.byName.size} nodes are available${why}.`;
    const condition = { type: 'PodScheduled', status: 'False', reason: 'Unschedulable', message };
    this.write(life, { status: { phase: 'Pending', conditions: [condition] } });
  }

  enforceTaints(life: Life): void {
    const seconds = () => (life.host ? secondsTolerated(life.spec, life.host.object) : Infinity);
    if (seconds() === 0) return this.stop(life, 'taint');
    this.plane.timeline.after(seconds() * 1000, () => {
      if (seconds() < Infinity) this.stop(life, 'taint');
    });
  }

  /** The pod stops serving at once, and is gone after `ms`. With no cause, nothing is recorded. */
  stop(life: Life, cause?: Cause, ms = stopMsOf(life.object.metadata.annotations)): void {
    if (!this.exists(life)) return;
    const runs = life.host && !isOver(life);
    if (!life.stopping && runs && cause) this.noteEnd(life, cause);
    const wasStopping = life.stopping;
    life.stopping = true;
    if (!runs || ms === 0) return this.discard(life);
    if (wasStopping) return;
    const deletionTimestamp = this.plane.store.timestamp(ms);
    this.write(life, { metadata: { ...life.object.metadata, deletionTimestamp } });
    this.plane.timeline.after(ms, () => this.discard(life));
  }

  exists(life: Life): boolean {
    return life.workload.lives.has(life);
  }

  private discard(life: Life): void {
    if (!life.workload.lives.delete(life)) return;
    const key = keyOf(life.object.metadata);
    life.host?.lives.delete(life);
    if (!isOver(life)) this.release(life);
    this.byKey.delete(key);
    this.byLabel.delete(keysOf(life), life);
    this.plane.store.delete('pods', key);
    this.plane.budgets.collect(this.plane.budgets.over(life));
    this.changed(life);
  }

  private release(life: Life): void {
    if (life.host) add(life.host.free, life.demand);
    this.plane.scheduler.left(life);
  }

  private enter(life: Life, stage: keyof typeof STAGES): void {
    life.stage = stage;
    if (isOver(life)) this.release(life);
    const [phase, container] = STAGES[stage];
    const ready = stage === 'ready';
    const lastTransitionTime = this.plane.store.timestamp();
    const conditions = [
      { type: 'PodScheduled', status: 'True' },
      { type: 'Ready', status: ready ? 'True' : 'False', lastTransitionTime },
    ];
    const containerStatuses = life.spec.containers?.map(({ name }) => ({
      name,
      ready,
      restartCount: 0,
      ...container,
    }));
    this.write(life, { status: { phase, conditions, containerStatuses } });
  }

  private noteEnd(life: Life, cause: Cause): void {
    const { workload, host, object, stage } = life;
    const { written } = this.plane.record;
    const end = {
      time: this.plane.timeline.now(),
      workload: workload.title,
      pod: object.metadata.name,
      node: host?.name ?? '',
      pool: host?.pool ?? '',
      cause,
      wasReady: stage === 'ready',
    };
    written.ends.push(end);
    if (cause === 'finished') workload.succeeded++;
    else if (cause !== 'crashed' || life.spec.restartPolicy === 'Never') workload.failed++;
    if (cause === 'finished' || cause === 'crashed' || cause === 'scaled-down') return;

    const { course } = workload;
    if (['Job', 'Pod'].includes(course.kind) && life.spec.restartPolicy !== 'Always')
      written.cutShort.push(end);
    // A DaemonSet's pod ends with its node, and moves nowhere.
    if (course.kind === 'DaemonSet') return;
    workload.vacancies.push(life.moves + 1);
    course.moves++;
    course.mostMoves = Math.max(course.mostMoves, life.moves + 1);
  }

  private write(life: Life, parts: Partial<Pod>): void {
    life.object = this.plane.store.put('pods', { ...life.object, ...parts });
    this.changed(life);
  }

  private changed(life: Life): void {
    this.plane.workloads.podChanged(life);
    this.plane.budgets.podChanged(life);
    this.plane.admission.retry();
  }
}
