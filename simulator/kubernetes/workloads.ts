import { createHash } from 'node:crypto';
import { controllers, operator } from './controllers.js';
import { Daemons } from './daemons.js';
import type { Plane } from './plane.js';
import { isUp, type Life } from './pods.js';
import { Course } from './record.js';
import { resourceOf } from './store.js';
import { keyOf, referenceTo, type Controller, type Pod, type PodSpec } from './types.js';
import type { Resource, Template } from './types.js';

const titleOf = ({ kind, metadata }: Resource) => `${kind} ${keyOf(metadata)}`;

const DEPLOYMENT_DEFAULTS = {
  replicas: 1,
  strategy: { type: 'RollingUpdate', rollingUpdate: { maxSurge: '25%', maxUnavailable: '25%' } },
};

/** One template of a workload. For a Deployment this is a ReplicaSet. */
export interface Revision {
  hash: string;
  template: Template;
  replicas: number;
}

/** A controller with its pods, or a pod that has none. */
export class Workload {
  readonly title: string;
  readonly course: Course;
  readonly lives = new Set<Life>();
  /** Those of `lives` that are Ready and not stopping. */
  readonly serving = new Set<Life>();
  /** Oldest first. */
  readonly revisions = new Map<string, Revision>();
  /** For each pod that was displaced and has no successor yet, how often that replica has moved. */
  readonly vacancies: number[] = [];
  latest!: Revision;
  wanted = 0;
  succeeded = 0;
  failed = 0;
  private made = 0;

  constructor(
    readonly plane: Plane,
    public object: Controller,
  ) {
    const { namespace = '', name } = object.metadata;
    this.title = titleOf(object);
    this.course = new Course(object.kind, namespace, name, plane.timeline);
  }

  /** The pods that have not been told to stop. */
  get staying(): Life[] {
    return [...this.lives].filter((life) => !life.stopping);
  }

  revise(): void {
    const { template } = this.object.spec;
    // Kubernetes takes an empty map for none, so a template whose last annotation is removed is the old one.
    const text = JSON.stringify(template).replace(/"annotations":\{\},|,?"annotations":\{\}/, '');
    const hash = createHash('sha256').update(text).digest('hex').slice(0, 10);
    this.latest = this.revisions.get(hash) ?? { hash, template, replicas: 0 };
    this.revisions.delete(hash);
    this.revisions.set(hash, this.latest);
  }

  /** Undefined when the pod is refused. */
  spawn(
    own: {
      revision?: Revision;
      owner?: Resource;
      name?: string;
      spec?: PodSpec;
      pin?: string;
    } = {},
    labels = {},
  ): Life | undefined {
    const { revision = this.latest, owner = this.object } = own;
    const { metadata, spec } = revision.template;
    const pod = {
      name: own.name ?? `${owner.metadata.name}-${(this.made++).toString(36).padStart(5, '0')}`,
      namespace: owner.metadata.namespace,
      labels: { ...metadata?.labels, ...labels },
      annotations: metadata?.annotations,
      ownerReferences: [referenceTo(owner)],
    };
    return this.plane.pods.create(this, pod, own.spec ?? spec, revision.hash, own.pin);
  }

  /** Makes or stops pods until `count` stay. Those that serve least are stopped first. */
  keep(count: number, staying: Life[], spawn = () => this.spawn()): void {
    for (let have = staying.length; have < count; have++) if (!spawn()) return;
    if (staying.length <= count) return;
    const worth = (life: Life) => Number(!!life.host) + Number(isUp(life));
    const ranked = staying.toSorted((a, b) => worth(b) - worth(a));
    for (const life of ranked.slice(count)) this.plane.pods.stop(life, 'scaled-down');
  }
}

/** Runs each controller when its object or one of its pods has changed. */
export class Workloads {
  private readonly byTitle = new Map<string, Workload>();
  private readonly dirty = new Set<Workload>();
  private readonly unreported = new Set<Workload>();
  readonly daemons: Daemons;

  constructor(private readonly plane: Plane) {
    this.daemons = new Daemons(plane);
  }

  get unsettled(): boolean {
    return this.dirty.size > 0;
  }

  /** False for an object that makes no pods. */
  put(object: Resource): boolean {
    const { pods, record, store } = this.plane;
    const given = object as Controller;
    const isPod = object.kind === 'Pod';
    const life = isPod && pods.byKey.get(keyOf(object.metadata));
    if (life) pods.relabel(life, object.metadata);
    if (life || (!isPod && !given.spec?.template)) return isPod;

    const workload = this.byTitle.get(titleOf(object)) ?? new Workload(this.plane, given);
    this.byTitle.set(workload.title, workload);
    record.courses.set(workload.title, workload.course);
    this.plane.seeding?.courses.push(workload.course);
    if (isPod) pods.create(workload, object.metadata, (object as Pod).spec);
    else {
      const spec = { ...(object.kind === 'Deployment' && DEPLOYMENT_DEFAULTS), ...given.spec };
      workload.object = store.put(resourceOf(object.kind), { ...given, spec });
      workload.revise();
    }
    this.retry(workload);
    return true;
  }

  remove(object: Resource): void {
    const workload = this.byTitle.get(titleOf(object));
    if (!workload) return;
    this.byTitle.delete(workload.title);
    this.daemons.forget(workload);
    this.plane.record.courses.delete(workload.title);
    for (const life of workload.lives) this.plane.pods.stop(life, undefined, 0);
    if (object.kind !== 'Deployment') return;
    for (const hash of workload.revisions.keys())
      this.plane.store.delete('replicasets', `${keyOf(object.metadata)}-${hash}`);
  }

  retry(workload: Workload): void {
    if (workload.object.kind === 'DaemonSet' && this.isKnown(workload))
      this.daemons.review(workload);
    this.touch(workload);
  }

  podChanged(life: Life): void {
    const { workload, pin } = life;
    workload.serving[isUp(life) ? 'add' : 'delete'](life);
    if (pin) this.daemons.review(workload, pin);
    this.touch(workload);
  }

  nodeChanged(name: string): void {
    for (const workload of this.daemons.nodeChanged(name)) this.touch(workload);
    this.plane.wake();
  }

  reconcile(): void {
    for (const workload of this.dirty) {
      this.dirty.delete(workload);
      if (!this.isKnown(workload)) continue;
      this.unreported.add(workload);
      (controllers[workload.object.kind] ?? operator).act(workload);
    }
  }

  report(): void {
    for (const workload of this.unreported) {
      const { object, course, wanted } = workload;
      const ready = workload.serving.size;
      course.note(wanted, ready);
      const status = (controllers[object.kind] ?? operator).status?.(workload, ready);
      if (!status) continue;
      workload.object = this.plane.store.putStatus(resourceOf(object.kind), object, {
        observedGeneration: object.metadata.generation,
        ...status,
      });
    }
    this.unreported.clear();
  }

  private isKnown(workload: Workload): boolean {
    return this.byTitle.get(workload.title) === workload;
  }

  private touch(workload: Workload): void {
    this.dirty.add(workload);
    this.plane.wake();
  }
}
