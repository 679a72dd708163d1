import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { mersenne } from 'pure-rand/generator/mersenne';
import { matches, type ParsedRequest, type RequestPattern } from './http.js';

export interface ScriptedFault<Fault> extends RequestPattern {
  fault: Fault;
  /** The first match to strike, counting from 1. Requests it cannot happen to are not counted. */
  nth?: number;
  times?: number;
}

export interface RandomFaults<Fault> {
  seed: number;
  /** The chance that a request meets a fault. */
  rate: number;
  /** By default, all that a client can recover from. */
  kinds?: readonly Fault[];
}

/** Which request meets which fault: by script, or drawn from a seed. */
export class FaultPlan<Fault> {
  private scripts: (ScriptedFault<Fault> & { seen: number })[] = [];
  private draw: ((fits: (kind: Fault) => boolean) => Fault | undefined) | undefined;

  constructor(private readonly passingKinds: readonly Fault[]) {}

  add(script: ScriptedFault<Fault>): void {
    this.scripts.push({ ...script, seen: 0 });
  }

  random({ seed, rate, kinds = this.passingKinds }: RandomFaults<Fault>): void {
    const generator = mersenne(seed);
    this.draw = (fits) => {
      const possible = kinds.filter(fits);
      if (uniformFloat64(generator) >= rate || possible.length === 0) return undefined;
      return possible[uniformInt(generator, 0, possible.length - 1)];
    };
  }

  clear(): void {
    this.scripts = [];
    this.draw = undefined;
  }

  /** @param fits Whether a fault can happen to this request. */
  due(
    request: ParsedRequest,
    fits: (fault: Fault) => boolean,
    mayBeDrawn = fits,
  ): Fault | undefined {
    const matching = this.scripts.filter((it) => fits(it.fault) && matches(it, request));
    for (const script of matching) script.seen++;
    return (
      matching.find(({ seen, nth = 1, times = 1 }) => seen >= nth && seen < nth + times)?.fault ??
      this.draw?.(mayBeDrawn)
    );
  }
}
