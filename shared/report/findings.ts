// The findings as every view prints and counts them. The plan file keeps each one.
import type { FindingCode } from '../findings/catalog.js';
import { describePlace, distinct, severities, type Finding } from '../findings/finding.js';
import { listed } from '../model/words.js';
import { groupBy } from '../system/maps.js';

const MOST_NAMED = 30;

/** What a plan says of these is lost for good, or down until someone acts. */
const LOSSES: readonly FindingCode[] = ['local-data-lost', 'pods-unmanaged', 'pods-stranded'];

/** Whether the finding belongs with the verdict: it refuses the plan, or names a loss. */
export const isDecisive = ({ severity, code }: Finding): boolean =>
  severity === 'error' || LOSSES.includes(code);

export function worstFirst(findings: readonly Finding[]): Finding[] {
  return severities.flatMap((severity) => findings.filter((one) => one.severity === severity));
}

/** Makes one finding of those that differ only in the name at the start of their messages. */
function folded(
  findings: readonly Finding[],
  split: (message: string) => [name: string, rest: string] | undefined,
  subject: (names: string) => string,
): Finding[] {
  const parts = findings.map((finding) => {
    const [name = '', rest] = split(finding.message) ?? [];
    return { finding, name, rest };
  });
  return groupBy(parts, ({ finding, rest }) =>
    rest ? `${finding.severity} ${finding.code}${rest}` : finding,
  ).map((alike) => {
    const [{ finding, rest }] = alike;
    const names = [...new Set(alike.map(({ name }) => name))];
    const [, ...places] = new Set(alike.flatMap((one) => describePlace(one.finding) || []));
    const also = places.length > 0 ? ` Also at ${listed(places, 5)}.` : '';
    const start = names.length > 1 ? subject(listed(names, MOST_NAMED)) : undefined;
    return { ...finding, message: (start ? start + rest : finding.message) + also };
  });
}

/** One finding for one cause, however many clusters or pools it concerns. The worst come first. */
export function foldedFindings(plan: {
  clusters: readonly { name: string }[];
  findings: readonly Finding[];
}): Finding[] {
  const names = new Set(plan.clusters.map(({ name }) => name));
  const clusterOf = (message: string) =>
    [message.split(': ', 1)[0] ?? ''].find((it) => names.has(it));
  const byPool = groupBy(distinct(plan.findings), ({ message }) => clusterOf(message)).flatMap(
    (own) => {
      const cluster = clusterOf(own[0].message);
      const prefix = cluster ? `${cluster}: ` : '';
      const split = (message: string): [string, string] | undefined => {
        const [, name, rest] = /^Pool ([\w-]+)(:? .*)$/s.exec(message.slice(prefix.length)) ?? [];
        return name && rest ? [name, rest] : undefined;
      };
      return folded(own, split, (pools) => `${prefix}Each of pools ${pools}`);
    },
  );
  const split = (message: string): [string, string] | undefined => {
    const name = clusterOf(message);
    return name ? [name, message.slice(name.length)] : undefined;
  };
  return worstFirst(folded(byPool, split, (clusters) => clusters));
}
