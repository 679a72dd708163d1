import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { sweep } from '../sweep.js';
import { trySeed, type Outcome } from '../trial.js';
import { plantedFaults, type PlantedFault } from './faults.js';

const MOST_SEEDS = 1500;
const MISSES_ALLOWED = 1;
const COMPILED = fileURLToPath(new URL('../..', import.meta.url));

/** The file's text with the fault in it. Throws unless the guard is there exactly once. */
export function plant({ name, file, guard, instead }: PlantedFault, text: string): string {
  const parts = text.split(new RegExp(guard.replace(/[^\w ]/g, '\\$&').replaceAll(' ', '\\s+')));
  if (parts.length === 2) return parts.join(instead);
  throw new Error(
    `The planted fault ${name} no longer applies: ${file} has "${guard}" ${parts.length - 1} times. Update search/planted/faults.ts.`,
  );
}

/** The first seed that breaks a rule in the copy, and does not break it in the true code. */
async function firstFinding(
  script: URL,
  from: number,
  workers: number,
): Promise<Outcome | undefined> {
  for (let next = from; next < from + MOST_SEEDS;) {
    const left = from + MOST_SEEDS - next;
    const outcomes = await sweep({
      from: next,
      workers,
      script,
      goesOn: (begun, ended) => begun < left && ended.every(({ fresh }) => fresh.length === 0),
    });
    for (const outcome of outcomes.filter(({ fresh }) => fresh.length > 0)) {
      const anyway = (await trySeed(outcome.seed)).fresh.map(({ symptom }) => symptom);
      const fresh = outcome.fresh.filter(({ symptom }) => !anyway.includes(symptom));
      if (fresh.length > 0) return { ...outcome, fresh };
    }
    next += outcomes.length;
  }
  return undefined;
}

/** Plants each fault in turn in a copy of the compiled code, and prints the seeds needed to find it. */
export async function findPlanted(from: number, workers: number, only?: string): Promise<boolean> {
  const chosen = plantedFaults.filter(({ name }) => name === (only ?? name));
  if (chosen.length === 0) throw new Error(`No planted fault is called ${only}.`);
  const plans = chosen.map((fault) => {
    const file = `${fault.file}.js`;
    const text = readFileSync(join(COMPILED, file), 'utf8');
    return { name: fault.name, file, text, faulty: plant(fault, text) };
  });
  // Beside the compiled code, the copy finds the same packages.
  const copy = mkdtempSync(join(COMPILED, '..', 'planted-'));
  let missed = 0;
  try {
    cpSync(COMPILED, copy, { recursive: true });
    for (const { name, file, text, faulty } of plans) {
      writeFileSync(join(copy, file), faulty);
      const found = await firstFinding(
        pathToFileURL(join(copy, 'search/worker.js')),
        from,
        workers,
      );
      writeFileSync(join(copy, file), text);
      const [violation] = found?.fresh ?? [];
      if (!found) missed++;
      console.log(
        found
          ? `${name}: found after ${found.seed - from + 1} seeds. Rule ${violation?.rule}: ${violation?.symptom}`
          : `${name}: NOT FOUND in ${MOST_SEEDS} seeds`,
      );
    }
  } finally {
    rmSync(copy, { recursive: true });
  }
  console.log(`Found ${plans.length - missed} of ${plans.length}.`);
  return missed <= (only ? 0 : MISSES_ALLOWED);
}
