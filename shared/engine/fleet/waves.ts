import { Failure } from '../../findings/finding.js';
import { listed } from '../../model/words.js';
import { fits } from '../../pools/patterns.js';

export interface Wave {
  /** From 1. */
  number: number;
  /** No cluster of the templates comes later, in this run or another. */
  last: boolean;
}

/**
 * Reads `waves`, and gives each cluster's wave. The first line that matches counts.
 * @param names Of every declared cluster. Undefined for one that is not known yet.
 */
export function readWaves(
  text: string,
  names: readonly (string | undefined)[],
): (name: string) => Wave {
  const lines = text
    .split(/[\r\n]+/)
    .map((line) => line.replace(/#.*/, '').match(/[^\s,]+/g) ?? [])
    .filter((patterns) => patterns.length > 0);
  const indexOf = (name: string) => {
    const index = lines.findIndex((patterns) => patterns.some((pattern) => fits(name, pattern)));
    return index === -1 ? lines.length : index;
  };

  // A slip here would send a cluster out in the wrong turn, so every pattern must place one.
  const known = names.filter((name) => name !== undefined);
  for (const [index, patterns] of known.length < names.length ? [] : lines.entries()) {
    for (const pattern of patterns) {
      const matches = known.filter((name) => fits(name, pattern));
      if (matches.some((name) => indexOf(name) === index)) continue;
      const problem =
        matches.length === 0
          ? `matches no cluster. The templates declare ${listed(known)}. Correct or remove it`
          : `matches only ${listed(matches)}, which an earlier line already takes. Put the narrower pattern first, or remove it`;
      throw new Failure('waves-invalid', `In waves, "${pattern}" of wave ${index + 1} ${problem}.`);
    }
  }
  const last = Math.max(...known.map(indexOf));
  return (name) => ({ number: indexOf(name) + 1, last: indexOf(name) >= last });
}
