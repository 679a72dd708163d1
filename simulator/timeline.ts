interface Event {
  time: number;
  /** Events of one instant happen in the order in which they were scheduled. */
  order: number;
  happen: () => void;
}

const precedes = (a: Event, b: Event) => (a.time - b.time || a.order - b.order) < 0;

/** Time without timers: what is due happens, in order, when somebody next looks. */
export class Timeline {
  /** A binary heap, with the next event first. */
  private readonly events: Event[] = [];
  private scheduled = 0;
  /** When the running event was due, which is ahead of the clock while `settle` runs. */
  private dueAt: number | undefined;
  private heldAt: number | undefined;

  constructor(private readonly clock: { now(): number }) {}

  /** Inside an event this is the event's own time, however late it is noticed. */
  now(): number {
    return this.heldAt ?? this.clock.now();
  }

  after(ms: number, happen: () => void): void {
    if (ms === Infinity) return;
    const { events } = this;
    const event = { time: (this.dueAt ?? this.now()) + ms, order: this.scheduled++, happen };
    let place = events.length;
    for (;;) {
      const parent = events[(place - 1) >> 1];
      if (!parent || precedes(parent, event)) break;
      events[place] = parent;
      place = (place - 1) >> 1;
    }
    events[place] = event;
  }

  /** Catches up with the clock, then acts while time stands still. */
  atPresent<T>(act: () => T): T {
    if (this.heldAt !== undefined) return act();
    const present = this.clock.now();
    this.runUntil(present);
    return this.holding(present, act);
  }

  /** Runs everything that is scheduled, without waiting for the clock. */
  settle(): void {
    this.runUntil(Infinity);
  }

  private runUntil(limit: number): void {
    for (let next = this.events[0]; next && next.time <= limit; next = this.events[0]) {
      this.dropFirst();
      const outer = this.dueAt;
      this.dueAt = next.time;
      try {
        this.holding(Math.min(next.time, this.clock.now()), next.happen);
      } finally {
        this.dueAt = outer;
      }
    }
  }

  private dropFirst(): void {
    const { events } = this;
    const last = events.pop();
    if (!last || events.length === 0) return;
    let place = 0;
    for (;;) {
      const [left, right] = [events[2 * place + 1], events[2 * place + 2]];
      const child = left && right && precedes(right, left) ? right : left;
      if (!child || precedes(last, child)) break;
      events[place] = child;
      place = 2 * place + (child === left ? 1 : 2);
    }
    events[place] = last;
  }

  private holding<T>(time: number, act: () => T): T {
    const before = this.heldAt;
    this.heldAt = time;
    try {
      return act();
    } finally {
      this.heldAt = before;
    }
  }
}
