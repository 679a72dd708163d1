import { targets } from './coverage.js';
import type { Violation } from './judge/evidence.js';
import type { Outcome, Trial } from './trial.js';

const SEEDS_SHOWN = 5;

export const headline = ({ rule, symptom }: Violation) => `Rule ${rule}: ${symptom}`;

/** Lines of progress that differ only in their times are shown once. */
const wordsOf = (line: string) => line.replace(/^\S+|(\d+[hms]\b ?)+/g, '');

export function tally(names: string[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const name of names) counts.set(name, (counts.get(name) ?? 0) + 1);
  return counts;
}

export function trialLines({ drawn, evidence, fresh, known }: Trial): string[] {
  const runs = evidence.runs.flatMap(({ role, task, inputs, faults, log, result }) => [
    '',
    `--- ${role} run: ${task} ${JSON.stringify(inputs)}${faults.length > 0 ? `, struck by ${faults.join(', ')}` : ''}`,
    ...log.filter((line, at) => !line || wordsOf(line) !== wordsOf(log[at - 1] ?? '')),
    `--- ${result?.status ?? 'killed'}`,
  ]);
  const ends = evidence.ends.map(
    ({ time, workload, cause, cluster, pool }) =>
      `${new Date(time).toISOString().slice(11, 19)} ${workload} on ${cluster}/${pool}: ${cause}`,
  );
  const verdict = [
    ...fresh.map((violation) => `${headline(violation)} (${violation.detail})`),
    ...known.map(({ violation }) => `Known. ${headline(violation)} (${violation.detail})`),
  ];
  return [
    ...runs,
    ...(ends.length > 0 ? ['', '--- pods that ended', ...ends] : []),
    '',
    `Case: ${JSON.stringify(drawn)}`,
    ...(verdict.length > 0 ? verdict : ['No rule is broken.']),
  ];
}

export function sweepLines(
  outcomes: readonly Outcome[],
  reached: ReadonlyMap<string, number>,
): string[] {
  const coverage = Object.entries(targets).map(
    ([group, names]) =>
      `  ${group}: ${names.map((name) => `${name} ${reached.get(`${group}:${name}`) ?? 0}`).join(', ')}`,
  );
  const known = [...tally(outcomes.flatMap((it) => it.known))].map(
    ([text, count]) => `  ${count} × ${text}`,
  );
  const symptoms = new Set(outcomes.flatMap(({ fresh }) => fresh.map(headline)));
  const fresh = [...symptoms].sort().map((text) => {
    const seeds = outcomes
      .filter((it) => it.fresh.map(headline).includes(text))
      .map(({ seed }) => seed);
    return `  ${seeds.length} × ${text} (seeds ${seeds.slice(0, SEEDS_SHOWN).join(', ')})`;
  });
  return [
    'Seeds that reached each',
    ...coverage,
    ...(known.length > 0 ? ['Known failures', ...known] : []),
    ...(fresh.length > 0
      ? ['New failures. See one with: npm run search -- --seed N', ...fresh]
      : ['No new failure.']),
  ];
}
