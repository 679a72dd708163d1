import type { Clock } from '../../shared/system/runtime.js';

interface Sleeper {
  at: number;
  wake(): void;
}

const isReadingFiles = () =>
  process.getActiveResourcesInfo().some((name) => /^(FSReq|CloseReq|FileHandleClose)/.test(name));

/**
 * Virtual time on which a run repeats exactly. Sleepers wake one at a time, and only while no real
 * work is under way, so the speed of the disk or of a socket cannot change the order of events.
 */
export class VirtualClock implements Clock {
  private time = Date.UTC(2026, 0, 1);
  private sleepers: Sleeper[] = [];
  private holds = 0;
  private scheduled = false;

  now(): number {
    return this.time;
  }

  sleep(ms: number, signal?: AbortSignal): Promise<void> {
    return new Promise((resolve, reject) => {
      signal?.throwIfAborted();
      const cancel = () => {
        this.sleepers = this.sleepers.filter((other) => other !== sleeper);
        reject(signal?.reason as Error);
      };
      const sleeper = {
        at: this.time + ms,
        wake() {
          signal?.removeEventListener('abort', cancel);
          resolve();
        },
      };
      signal?.addEventListener('abort', cancel, { once: true });
      this.sleepers.splice(
        this.sleepers.findLastIndex(({ at }) => at <= sleeper.at) + 1,
        0,
        sleeper,
      );
      this.schedule();
    });
  }

  /** Time stands still until `work`, which uses a real socket, has ended. */
  async hold<T>(work: () => Promise<T>): Promise<T> {
    this.holds++;
    try {
      return await work();
    } finally {
      this.holds--;
      this.schedule();
    }
  }

  private schedule(): void {
    if (this.scheduled || this.holds > 0 || this.sleepers.length === 0) return;
    this.scheduled = true;
    setImmediate(() => {
      this.scheduled = false;
      const next = this.holds > 0 || isReadingFiles() ? undefined : this.sleepers.shift();
      this.time = Math.max(this.time, next?.at ?? 0);
      next?.wake();
      this.schedule();
    });
  }
}
