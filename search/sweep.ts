import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import type { Outcome } from './trial.js';

export interface Sweep {
  from: number;
  workers: number;
  /** Asked before each seed, with the number of seeds begun and the outcomes so far. */
  goesOn(this: void, begun: number, outcomes: readonly Outcome[]): boolean;
  /** Called as soon as a seed has been judged. */
  heard?(this: void, outcome: Outcome): void;
  /** The worker of another copy of the compiled code. */
  script?: URL;
}

/** Tries consecutive seeds on several threads. Gives the outcomes in the order of their seeds. */
export async function sweep({ from, workers, goesOn, heard, script }: Sweep): Promise<Outcome[]> {
  const outcomes: Outcome[] = [];
  let begun = 0;
  const threads = Array.from(
    { length: workers },
    () => new Worker(script ?? new URL('worker.js', import.meta.url)),
  );
  try {
    await Promise.all(
      threads.map(async (thread) => {
        while (goesOn(begun, outcomes)) {
          thread.postMessage(from + begun++);
          const [outcome] = (await once(thread, 'message')) as [Outcome];
          outcomes.push(outcome);
          heard?.(outcome);
        }
      }),
    );
  } finally {
    await Promise.all(threads.map((thread) => thread.terminate()));
  }
  return outcomes.sort((a, b) => a.seed - b.seed);
}
