// The findings as every view prints and counts them. The plan file keeps each one.
import type { FindingCode } from '../findings/catalog.js';
import { describePlace, severities, type Finding } from '../findings/finding.js';
import { FORECASTS } from '../findings/overrule.js';
import { listed } from '../model/words.js';
import { groupBy } from '../system/maps.js';

const MOST_NAMED = 30;
const POOL = /^([\w-]+: )?Pool ([\w-]+)(?=:? )/;
const CLUSTER = /(?<=\bcluster |managedClusters\/)[\w-]+/gi;

/** What a plan says of these is lost for good, or down until someone acts. */
const LOSSES: readonly FindingCode[] = ['local-data-lost', 'pods-unmanaged', 'pods-stranded'];

/** Whether the finding belongs with the verdict: it refuses the plan, or names a loss. */
export const isDecisive = ({ severity, code }: Finding): boolean =>
  severity === 'error' || LOSSES.includes(code);

export function worstFirst(findings: readonly Finding[]): Finding[] {
  return severities.flatMap((severity) => findings.filter((one) => one.severity === severity));
}

/** Makes one finding of those with the same key. Each gives the name of what it concerns. */
function folded(
  findings: readonly Finding[],
  split: (message: string) => { name?: string; key: string },
  join: (first: string, names: string[]) => string,
): Finding[] {
  const parts = findings.map((finding) => ({ finding, ...split(finding.message) }));
  return groupBy(parts, ({ finding, key }) => `${finding.severity} ${finding.code} ${key}`).map(
    (alike) => {
      const [{ finding }] = alike;
      const names = [...new Set(alike.flatMap(({ name }) => name ?? []))];
      const [, ...places] = new Set(alike.flatMap((one) => describePlace(one.finding) || []));
      const also = places.length > 0 ? ` Also at ${listed(places, 5)}.` : '';
      return {
        ...finding,
        message: (names.length > 1 ? join(finding.message, names) : finding.message) + also,
      };
    },
  );
}

/** A value that the service would refuse needs no new pool: it needs correcting. */
function withoutConsequences(findings: readonly Finding[]): Finding[] {
  const subject = (finding: Finding) =>
    `${describePlace(finding)} ${POOL.exec(finding.message)?.[0]}`;
  const invalid = new Set(
    findings
      .filter(({ severity, code }) => severity === 'error' && FORECASTS.includes(code))
      .map(subject),
  );
  return findings.filter((it) => it.code !== 'needs-new-pool' || !invalid.has(subject(it)));
}

/** One finding for one cause, however many clusters or pools it concerns. The worst come first. */
export function foldedFindings(plan: {
  clusters: readonly { name: string }[];
  findings: readonly Finding[];
}): Finding[] {
  const clusters = new Set(plan.clusters.map(({ name }) => name));
  const all = (names: string[]) => listed(names, MOST_NAMED);
  const byPool = folded(
    withoutConsequences(plan.findings),
    (message) => ({ name: POOL.exec(message)?.[2], key: message.replace(POOL, '$1Pool') }),
    (first, names) => first.replace(POOL, `$1Each of pools ${all(names)}`),
  );
  const byPrefix = folded(
    byPool,
    (message) => {
      const [name = ''] = message.split(': ', 1);
      return clusters.has(name) ? { name, key: message.slice(name.length) } : { key: message };
    },
    (first, names) => all(names) + first.slice(first.indexOf(': ')),
  );
  // A cluster that cannot be read is named within Azure's answer, which has an id of its own.
  const byMention = folded(
    byPrefix,
    (message) => {
      const name = message.match(CLUSTER)?.find((word) => clusters.has(word));
      const key = message.replace(CLUSTER, (word) => (word === name ? '' : word));
      return { name, key: name ? key.replace(/\(correlation id \S+\)/, '') : message };
    },
    (first, [, ...others]) => `${first} The same goes for ${all(others)}.`,
  );
  return worstFirst(byMention);
}
