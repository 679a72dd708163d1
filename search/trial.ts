import fc from 'fast-check';
import { featuresOf, type Case } from './case.js';
import { reachedIn } from './coverage.js';
import { cases } from './draws/index.js';
import type { Evidence, Violation } from './judge/evidence.js';
import { judge } from './judge/index.js';
import { knownFailures, type KnownFailure } from './known.js';
import { play } from './play/story.js';

export interface Trial {
  drawn: Case;
  evidence: Evidence;
  /** The violations that no known failure accounts for. */
  fresh: Violation[];
  known: { violation: Violation; entry: KnownFailure }[];
}

/** What is kept of a seed's trial. It can be sent between threads. */
export interface Outcome {
  seed: number;
  fresh: Violation[];
  /** The descriptions of the known failures that were met. */
  known: string[];
  reached: string[];
}

/** The features of a case, its runs as `run:<role>`, and as `finding:<code>` what those that wrote reported. */
export function circumstancesOf(drawn: Case, { runs }: Evidence): string[] {
  const findings = runs
    .filter(({ writes }) => writes.length > 0)
    .flatMap(({ shown, result }) => (result?.plan ?? shown)?.findings ?? []);
  return [
    ...featuresOf(drawn),
    ...runs.map(({ role }) => `run:${role}`),
    ...findings.map(({ code }) => `finding:${code}`),
  ];
}

function covers(
  entry: KnownFailure,
  { rule, symptom }: Violation,
  circumstances: string[],
): boolean {
  const fits = (entry.when ?? []).every((pattern) => circumstances.some((it) => pattern.test(it)));
  return fits && entry.rule === rule && entry.symptom.test(symptom);
}

export async function tryCase(drawn: Case): Promise<Trial> {
  const evidence = await play(drawn);
  const trial: Trial = { drawn, evidence, fresh: [], known: [] };
  for (const violation of judge(evidence)) {
    const entry = knownFailures.find((it) =>
      covers(it, violation, circumstancesOf(drawn, evidence)),
    );
    if (entry) trial.known.push({ violation, entry });
    else trial.fresh.push(violation);
  }
  return trial;
}

const oneRun = (seed: number) => ({ seed, numRuns: 1, unbiased: true });

export function caseOf(seed: number): Case {
  return fc.sample(cases, oneRun(seed))[0] as Case;
}

export async function trySeed(seed: number): Promise<Outcome> {
  const { drawn, evidence, fresh, known } = await tryCase(caseOf(seed)).catch((cause: unknown) => {
    throw new Error(`Seed ${seed} could not be played.`, { cause });
  });
  const met = new Set(known.map(({ entry }) => entry.description));
  return { seed, fresh, known: [...met], reached: reachedIn(drawn, evidence) };
}

/** The smallest case that fast-check finds with the seed's first symptom. A new one goes before a known one. */
export async function shrink(seed: number): Promise<Trial> {
  let smallest = await tryCase(caseOf(seed));
  const isKnown = smallest.fresh.length === 0;
  const symptomsOf = ({ fresh, known }: Trial) =>
    (isKnown ? known.map(({ violation }) => violation) : fresh).map(({ symptom }) => symptom);
  const [symptom] = symptomsOf(smallest);
  if (!symptom) return smallest;
  const tried = new Map<string, Trial>();
  const holds = async (drawn: Case) => {
    const trial = tried.get(JSON.stringify(drawn)) ?? (await tryCase(drawn));
    tried.set(JSON.stringify(drawn), trial);
    if (!symptomsOf(trial).includes(symptom)) return true;
    smallest = trial;
    return false;
  };
  await fc.check(fc.asyncProperty(cases, holds), oneRun(seed));
  // fast-check leaves the last item of a list that may not be empty, so each item is tried for removal.
  for (const key of ['faults', 'surroundings', 'workloads', 'edits', 'pools'] as const) {
    const least = key === 'pools' ? 1 : 0;
    for (let at = (smallest.drawn[key]?.length ?? 0) - 1; at >= least; at--)
      await holds({ ...smallest.drawn, [key]: smallest.drawn[key]?.toSpliced(at, 1) });
  }
  return smallest;
}

/** The entries whose own example no longer shows them. */
export async function staleEntries(entries = knownFailures): Promise<KnownFailure[]> {
  const stale = [];
  for (const entry of entries) {
    const evidence = await play(entry.example);
    const circumstances = circumstancesOf(entry.example, evidence);
    if (!judge(evidence).some((violation) => covers(entry, violation, circumstances)))
      stale.push(entry);
  }
  return stale;
}
