import { availableParallelism } from 'node:os';
import { Command, InvalidArgumentError } from 'commander';
import type { Case } from './case.js';
import { neverReached } from './coverage.js';
import { findPlanted } from './planted/find.js';
import { headline, sweepLines, tally, trialLines } from './report.js';
import { sweep } from './sweep.js';
import { shrink, staleEntries, tryCase, type Outcome, type Trial } from './trial.js';
import './undici.js';

/** A shorter search may miss a rare step by chance. */
const SEEDS_TO_REACH_ALL = 2000;

function positive(text: string): number {
  if (Number(text) > 0) return Number(text);
  throw new InvalidArgumentError('Give a number above 0.');
}

const options = new Command('npm run search --')
  .description(
    'Plays generated changes and faults against the simulator, and judges what they leave.',
  )
  .option('--seeds <count>', 'try this many seeds', positive, 1000)
  .option('--minutes <count>', 'try seeds for this long instead', positive)
  .option('--from <seed>', 'the first seed', positive, 1)
  .option('--workers <count>', 'threads to use', positive, availableParallelism())
  .option('--seed <seed>', 'shrink one seed, and show its logs, case and verdict', positive)
  .option(
    '--case <json>',
    'show the same for a case as --seed prints it',
    (text) => JSON.parse(text) as Case,
  )
  .option(
    '--planted [name]',
    'check that the search finds the faults planted in a copy of the code',
  )
  .parse()
  .opts<{
    seeds: number;
    minutes?: number;
    from: number;
    workers: number;
    seed?: number;
    case?: Case;
    planted?: string | true;
  }>();

function show(trial: Trial): boolean {
  console.log(trialLines(trial).join('\n'));
  return trial.fresh.length === 0;
}

async function search(): Promise<boolean> {
  const { seeds, minutes, from, workers } = options;
  const started = Date.now();
  const goesOn = (begun: number) =>
    minutes ? Date.now() - started < minutes * 60_000 : begun < seeds;
  // A long search tells of a failure at once, so that it can be stopped and the fault mended.
  const heard = ({ seed, fresh: [first] }: Outcome) =>
    first && console.log(`Seed ${seed} fails. ${headline(first)}`);
  const outcomes = await sweep({ from, workers, goesOn, heard });
  const seconds = Math.round((Date.now() - started) / 1000);
  console.log(`Tried seeds ${from} to ${from + outcomes.length - 1} in ${seconds} s.`);

  const reached = tally(outcomes.flatMap((outcome) => outcome.reached));
  const missed = outcomes.length < SEEDS_TO_REACH_ALL ? [] : neverReached(reached);
  const problems = [
    ...missed.map((target) => `Never reached: ${target}. Add a draw that leads there.`),
    ...(await staleEntries()).map(
      ({ description }) => `No longer fails, so take it out of search/known.ts: ${description}`,
    ),
  ];
  console.log([...sweepLines(outcomes, reached), ...problems].join('\n'));
  return problems.length === 0 && outcomes.every(({ fresh }) => fresh.length === 0);
}

async function main(): Promise<boolean> {
  const { seed, planted, from, workers } = options;
  if (options.case) return show(await tryCase(options.case));
  if (seed) return show(await shrink(seed));
  return planted ? findPlanted(from, workers, planted === true ? undefined : planted) : search();
}

process.exitCode = (await main()) ? 0 : 1;
