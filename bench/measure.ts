import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { text } from 'node:stream/consumers';
import type { Site } from './site.js';

export interface Sample {
  ok: boolean;
  log: string;
  seconds: number;
  /** User and system time, in all threads. */
  cpuSeconds: number;
  /** The peak resident size of the largest process. */
  megabytes: number;
  /** To Resource Manager. Sign-in is not counted. */
  calls: number;
}

export type Run = () => Promise<Sample>;

/** Runs a whole process under GNU time, with nothing of this machine's environment but the PATH. */
export async function measure(
  { folder, simulator }: Site,
  command: string[],
  env: Record<string, string>,
): Promise<Sample> {
  const usageFile = join(folder, 'usage');
  simulator.clearLog();
  const started = performance.now();
  const child = spawn(
    'time',
    ['--quiet', '--format=%M %U %S', `--output=${usageFile}`, ...command],
    {
      cwd: folder,
      env: { PATH: process.env.PATH, HOME: folder, ...env },
      stdio: ['ignore', 'pipe', 'pipe'],
    },
  );
  const printed = Promise.all([text(child.stdout), text(child.stderr)]);
  await once(child, 'close').catch(() => {
    throw new Error('GNU time is not on the PATH. See docs/reference/performance.md.');
  });
  const seconds = (performance.now() - started) / 1000;
  const [kilobytes = NaN, user = NaN, system = NaN] = (await readFile(usageFile, 'utf8'))
    .split(' ')
    .map(Number);
  return {
    ok: child.exitCode === 0,
    log: `${command.map((part) => basename(part)).join(' ')}\n${(await printed).join('')}`,
    seconds,
    cpuSeconds: user + system,
    megabytes: (kilobytes * 1024) / 1e6,
    calls: simulator.requests.length,
  };
}

/** A run that failed would be timed as a fast one. */
export function succeeded(sample: Sample): Sample {
  if (!sample.ok) throw new Error(`A run failed: ${sample.log}`);
  return sample;
}

/** The medians of two runs, made in turn so that a busy moment slows both alike. */
export async function inTurn(times: number, first: Run, second: Run): Promise<[Sample, Sample]> {
  const samples: [Sample[], Sample[]] = [[], []];
  for (let turn = 0; turn < times; turn++) {
    samples[0].push(await first());
    samples[1].push(await second());
  }
  return [medians(samples[0]), medians(samples[1])];
}

export async function repeated(times: number, run: Run): Promise<Sample> {
  const samples: Sample[] = [];
  for (let turn = 0; turn < times; turn++) samples.push(await run());
  return medians(samples);
}

function medians(samples: Sample[]): Sample {
  const of = (key: 'seconds' | 'cpuSeconds' | 'megabytes' | 'calls') =>
    samples.map((sample) => succeeded(sample)[key]).sort((a, b) => a - b)[samples.length >> 1] ??
    NaN;
  return {
    ok: true,
    log: '',
    seconds: of('seconds'),
    cpuSeconds: of('cpuSeconds'),
    megabytes: of('megabytes'),
    calls: of('calls'),
  };
}
