import { expect, test } from '@jest/globals';
import { trySeed } from '../../search/trial.js';

const SEEDS_PER_TEST = 25;

/** A failure names its seed. `npm run search -- --seed N` shrinks it and shows the logs. */
export function searchSeeds(first, last) {
  for (let from = first; from <= last; from += SEEDS_PER_TEST) {
    const to = Math.min(last, from + SEEDS_PER_TEST - 1);
    test(`seeds ${from} to ${to} break no rule, beyond the known failures`, async () => {
      const failures = [];
      for (let seed = from; seed <= to; seed++) {
        const { fresh } = await trySeed(seed);
        failures.push(...fresh.map((violation) => ({ seed, ...violation })));
      }
      expect(failures).toEqual([]);
    });
  }
}
