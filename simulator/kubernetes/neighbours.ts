import type { Host } from './nodes.js';
import type { Plane } from './plane.js';
import { isOver, type Life } from './pods.js';
import { Index, labelKeys, selectorKey, selects, tolerates, wantsNode } from './selectors.js';
import type { PodTerm, Spread } from './types.js';

export type HostTest = (host: Host) => boolean;

export const repellingTermsOf = ({ spec }: Life) =>
  spec.affinity?.podAntiAffinity?.requiredDuringSchedulingIgnoredDuringExecution ?? [];

const namespacesOf = (term: PodTerm, { object }: Life) =>
  term.namespaces?.length ? term.namespaces : [object.metadata.namespace];

const domainOf = (host: Host | undefined, key: string) => host?.object.metadata.labels?.[key];

/** Whether the term, which is one of `owner`'s, speaks of the other pod. */
export const concerns = (term: PodTerm, owner: Life, { object: { metadata } }: Life) =>
  namespacesOf(term, owner).includes(metadata.namespace) &&
  selects(term.labelSelector, metadata.labels);

const indexKeysOf = (life: Life) =>
  repellingTermsOf(life).flatMap((term) =>
    namespacesOf(term, life).map((namespace) => selectorKey(namespace, term.labelSelector)),
  );

/** The hard rules that pods have about each other: affinity, anti-affinity and spread. */
export class Neighbours {
  private readonly repelling = new Index<Life>();

  constructor(private readonly plane: Plane) {}

  arrived(life: Life): void {
    this.repelling.add(indexKeysOf(life), life);
  }

  left(life: Life): void {
    this.repelling.delete(indexKeysOf(life), life);
  }

  testsFor(life: Life): HostTest[] {
    const { affinity, topologySpreadConstraints = [] } = life.spec;
    const attracting = affinity?.podAffinity?.requiredDuringSchedulingIgnoredDuringExecution ?? [];
    return [
      ...this.avoiding(life),
      ...attracting.map((term): HostTest => {
        const counts = this.countsOf(term, life);
        const isFirst = counts.size === 0 && concerns(term, life, life);
        return (host) => isFirst || counts.has(domainOf(host, term.topologyKey));
      }),
      ...topologySpreadConstraints
        .filter(({ whenUnsatisfiable }) => whenUnsatisfiable === 'DoNotSchedule')
        .map((rule) => this.spreading(life, rule)),
    ];
  }

  private avoiding(life: Life): HostTest[] {
    const barred = new Map<string, Set<string | undefined>>();
    const bar = (key: string, domain: string | undefined) =>
      domain !== undefined && barred.set(key, (barred.get(key) ?? new Set()).add(domain));
    for (const term of repellingTermsOf(life))
      for (const domain of this.countsOf(term, life).keys()) bar(term.topologyKey, domain);
    const { namespace, labels } = life.object.metadata;
    for (const other of this.repelling.find(labelKeys(namespace, labels)))
      for (const term of repellingTermsOf(other))
        if (concerns(term, other, life))
          bar(term.topologyKey, domainOf(other.host, term.topologyKey));
    return [...barred].map(
      ([key, domains]) =>
        (host) =>
          !domains.has(domainOf(host, key)),
    );
  }

  /** Cordoned and tainted nodes count as domains, unless the rule honors taints. */
  private spreading(life: Life, rule: Spread): HostTest {
    const isEligible = ({ object }: Host) =>
      wantsNode(life.spec, object) &&
      (rule.nodeTaintsPolicy !== 'Honor' || tolerates(life.spec, object));
    const counts = this.countsOf(rule, life, (it, host) => !it.stopping && isEligible(host));
    let fewest = Infinity;
    for (const host of this.plane.nodes.byName.values()) {
      const domain = domainOf(host, rule.topologyKey);
      if (domain !== undefined && isEligible(host))
        fewest = Math.min(fewest, counts.get(domain) ?? 0);
    }
    const own = Number(concerns(rule, life, life));
    return (host) => {
      const domain = domainOf(host, rule.topologyKey);
      return domain !== undefined && (counts.get(domain) ?? 0) + own - fewest <= rule.maxSkew;
    };
  }

  private countsOf(term: PodTerm, life: Life, counted?: (other: Life, host: Host) => boolean) {
    const counts = new Map<string | undefined, number>();
    for (const namespace of namespacesOf(term, life)) {
      for (const other of this.plane.pods.selected(namespace, term.labelSelector)) {
        if (!other.host || isOver(other) || counted?.(other, other.host) === false) continue;
        const domain = domainOf(other.host, term.topologyKey);
        if (domain !== undefined) counts.set(domain, (counts.get(domain) ?? 0) + 1);
      }
    }
    return counts;
  }
}
