import { Failure, warning, type Finding } from '../../findings/finding.js';
import type { ClusterAddress } from '../../model/declared.js';
import { listed } from '../../model/words.js';
import { fits } from '../../pools/patterns.js';

export interface Wave {
  /** From 1. */
  number: number;
  /** No cluster of the templates comes later, in this run or another. */
  last: boolean;
}

/** A part that is not known yet is undefined. */
export type Named = Partial<Pick<ClusterAddress, 'name' | 'resourceGroup' | 'subscriptionId'>>;

const partsOf = ({ name, resourceGroup, subscriptionId }: Named) => [
  name,
  resourceGroup,
  subscriptionId,
];
const fullName = ({ name, resourceGroup }: Named) =>
  [resourceGroup, name].filter(Boolean).join('/');

/** A pattern is for `name`, `group/name` or `subscription/group/name`. */
function matches(cluster: Named, pattern: string): boolean {
  const parts = partsOf(cluster);
  return pattern
    .split('/')
    .reverse()
    .every((wanted, at) => parts[at] !== undefined && fits(parts[at], wanted));
}

const IS_LIST = /^\s*(\[|-\s)/;

/** The patterns of each wave, from one line for each or from a YAML list with one entry for each. */
async function patternsOf(text: string): Promise<string[][]> {
  let lines = text.split(/[\r\n]+/).map((line) => line.replace(/#.*/, ''));
  if (IS_LIST.test(text)) {
    const list = (await import('../../system/yaml.js')).parseYaml(text, { name: 'waves' });
    const entries = [list].flat().map((entry) => [entry].flat());
    if (entries.flat().some((pattern) => typeof pattern === 'object')) {
      const message = 'waves is not a list of names. Write it as [[dev], [stage, canary]].';
      throw new Failure('waves-invalid', message);
    }
    lines = (entries as string[][]).map((entry) => entry.join(' '));
  }
  return lines.map((line) => line.match(/[^\s,]+/g) ?? []).filter((line) => line.length > 0);
}

/**
 * Reads `waves`, and gives each cluster's wave. The first line that matches counts.
 * @param clusters Every declared one.
 */
export async function readWaves(
  text: string,
  clusters: readonly Named[],
  offline: boolean,
): Promise<{ waveOf: (cluster: Named) => Wave; findings: Finding[] }> {
  const lines = await patternsOf(text);
  const indexOf = (cluster: Named) => {
    const index = lines.findIndex((line) => line.some((pattern) => matches(cluster, pattern)));
    return index === -1 ? lines.length : index;
  };
  const canJudge = (pattern: string) => {
    const needed = offline ? pattern.split('/').length : 1;
    return clusters.every((cluster) => !partsOf(cluster).slice(0, needed).includes(undefined));
  };
  const judged = lines.flat().every(canJudge) ? lines : [];

  // A slip here would send a cluster out in the wrong turn, so every pattern must place one.
  for (const [index, patterns] of judged.entries()) {
    for (const pattern of patterns) {
      const fitting = clusters.filter((cluster) => matches(cluster, pattern));
      if (fitting.some((cluster) => indexOf(cluster) === index)) continue;
      const problem =
        fitting.length === 0
          ? `matches no cluster. The templates declare ${namesOf(clusters, pattern)}. Correct or remove it`
          : `matches only ${namesOf(fitting, pattern)}, which an earlier line already takes. Put the narrower pattern first, tell clusters of one name apart as group/name, or remove it`;
      throw new Failure('waves-invalid', `In waves, "${pattern}" of wave ${index + 1} ${problem}.`);
    }
  }
  const last = Math.max(...clusters.filter(({ name }) => name !== undefined).map(indexOf));
  const [only = [], second] = judged;
  const oneLine = only.length > 1 && !second && !IS_LIST.test(text);
  return {
    waveOf: (cluster) => ({ number: indexOf(cluster) + 1, last: indexOf(cluster) >= last }),
    findings: oneLine ? doubtOneLine(text, only, last === 0) : [],
  };
}

const namesOf = (clusters: readonly Named[], pattern: string) =>
  listed(
    clusters.map((cluster) => (pattern.includes('/') ? fullName(cluster) : `${cluster.name}`)),
  );

/** `dev, stage, prod` on one line is one wave, though it reads like three. */
function doubtOneLine(text: string, patterns: string[], takesAll: boolean): Finding[] {
  const quoted = listed(
    patterns.map((pattern) => JSON.stringify(pattern)),
    50,
  );
  const apart = `For one after another, give each its own line, or write [${quoted}].`;
  if (takesAll) {
    const message = `waves has one line, which is one wave, so every cluster would change at once. ${apart} For all at once, remove waves.`;
    throw new Failure('waves-invalid', message);
  }
  // Text that ends its line was written as a block, in which each line is plainly a wave.
  if (/[\r\n]/.test(text)) return [];
  const message = `waves has one line, so ${listed(patterns)} change at once, before the other clusters. ${apart} If at once is meant, write [[${quoted}]].`;
  return [warning('waves-one-line', message)];
}
