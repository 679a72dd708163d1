import type { Timeline } from '../timeline.js';

export type Cause =
  | 'evicted'
  | 'deleted'
  | 'drained'
  | 'node-removed'
  | 'taint'
  | 'preempted'
  | 'finished'
  | 'crashed'
  | 'scaled-down';

export interface PodEnd {
  time: number;
  /** Such as `Deployment shop/web`. */
  workload: string;
  pod: string;
  node: string;
  pool: string;
  cause: Cause;
  wasReady: boolean;
}

export interface Loss {
  time: number;
  kind: 'local-volume' | 'host-path';
  /** The volume's name, or the path. */
  name: string;
  node: string;
  pool: string;
  workload?: string;
}

/** What became of one workload. */
export class Course {
  history: { time: number; wanted: number; ready: number }[] = [];
  /** Pods that were displaced, and the most times that one replica was. */
  moves = 0;
  mostMoves = 0;
  /** The pool of each pod that came to a node, in order. */
  placements: string[] = [];
  /** Where in `history` the counting starts: a workload is not down while it first comes up. */
  private start: number | undefined;

  constructor(
    readonly kind: string,
    readonly namespace: string,
    readonly name: string,
    private readonly timeline: Timeline,
  ) {}

  get wanted(): number {
    return this.history.at(-1)?.wanted ?? 0;
  }

  get ready(): number {
    return this.history.at(-1)?.ready ?? 0;
  }

  get everReady(): boolean {
    return this.history.some(({ ready }) => ready > 0);
  }

  get lowestReady(): number {
    return this.counted().reduce((lowest, { ready }) => Math.min(lowest, ready), this.ready);
  }

  get msAtZero(): number {
    return this.counted().reduce((total, { time, wanted, ready }, index, all) => {
      const until = all[index + 1]?.time ?? this.timeline.now();
      return total + (wanted > 0 && ready === 0 ? until - time : 0);
    }, 0);
  }

  note(wanted: number, ready: number): void {
    if (this.history.length > 0 && wanted === this.wanted && ready === this.ready) return;
    if (ready >= wanted) this.start ??= this.history.length;
    this.history.push({ time: this.timeline.now(), wanted, ready });
  }

  restart(): void {
    this.history = [{ time: this.timeline.now(), wanted: this.wanted, ready: this.ready }];
    this.start = this.moves = this.mostMoves = 0;
    this.placements = [];
  }

  private counted() {
    return this.history.slice(this.start ?? Infinity);
  }
}

/** What happened to pods and their data, for a judge that trusts no client. */
export class History {
  readonly courses = new Map<string, Course>();
  readonly written = { ends: [] as PodEnd[], cutShort: [] as PodEnd[], losses: [] as Loss[] };

  constructor(private readonly timeline: Timeline) {}

  /** By a name such as `Deployment shop/web`. */
  workloads(): Map<string, Course> {
    return this.timeline.atPresent(() => new Map(this.courses));
  }

  workload(name: string): Course {
    const found = [...this.workloads().values()].find((it) => it.name === name);
    if (!found) throw new Error(`There is no workload ${name}.`);
    return found;
  }

  get ends(): PodEnd[] {
    return this.timeline.atPresent(() => [...this.written.ends]);
  }

  /** The ends of pods that would have run to completion. */
  get cutShort(): PodEnd[] {
    return this.timeline.atPresent(() => [...this.written.cutShort]);
  }

  get losses(): Loss[] {
    return this.timeline.atPresent(() => [...this.written.losses]);
  }

  /** Forgets the past. */
  restart(): void {
    for (const course of this.workloads().values()) course.restart();
    Object.assign(this.written, { ends: [], cutShort: [], losses: [] });
  }
}
