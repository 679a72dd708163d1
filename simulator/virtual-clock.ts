interface Sleeper {
  at: number;
  wake(): void;
}

/** A clock that moves only when it is told to. */
export function manualClock(start = Date.UTC(2026, 0, 1), onSleep?: () => void) {
  let now = start;
  const sleepers = new Set<Sleeper>();
  return {
    now: () => now,
    /** Moves the time and wakes nobody, as when the machine was suspended. */
    advance: (ms: number) => void (now += ms),
    /** Moves to the next sleeper, but by at most `limitMs`. False when nobody sleeps. */
    step(limitMs = Infinity): boolean {
      const next = Math.min(now + limitMs, ...[...sleepers].map(({ at }) => at));
      if (next !== Infinity) now = Math.max(now, next);
      const due = [...sleepers].filter(({ at }) => at <= now);
      for (const sleeper of due) sleeper.wake();
      return sleepers.size > 0;
    },
    sleep(ms: number, signal?: AbortSignal): Promise<void> {
      return new Promise((resolve, reject) => {
        signal?.throwIfAborted();
        const cancel = () => {
          sleepers.delete(sleeper);
          reject(signal?.reason as Error);
        };
        const wake = () => {
          sleepers.delete(sleeper);
          signal?.removeEventListener('abort', cancel);
          resolve();
        };
        const sleeper = { at: now + ms, wake };
        signal?.addEventListener('abort', cancel, { once: true });
        sleepers.add(sleeper);
        onSleep?.();
      });
    },
  };
}

/**
 * Virtual time jumps to the next sleeper once the process has nothing else to do, so an hour of
 * polling takes milliseconds. It suits runs whose requests stay in the process.
 */
export function virtualClock(start?: number) {
  let scheduled = false;
  const clock = manualClock(start, schedule);
  function schedule(): void {
    if (scheduled) return;
    scheduled = true;
    setImmediate(() => {
      scheduled = false;
      if (clock.step()) schedule();
    });
  }
  return clock;
}
