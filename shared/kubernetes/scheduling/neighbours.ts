// The hard rules by which pods keep to, away from, or level with other pods.
import { cached } from '../../system/maps.js';
import type { AffinityTerm, Pod, SpreadConstraint } from '../api/objects.js';
import { labelOf, matcherOf } from '../api/selectors.js';

/** Some pods, counted by the value that their nodes have for one label. */
export interface TopologyGroup {
  key: string;
  pods: ReadonlySet<Pod>;
  /** Too many pods may be counted, since the labels of namespaces are not read. */
  doubtful?: boolean;
}

export interface Neighbours {
  /** Those that the pod's anti-affinity names, and those whose anti-affinity names the pod. */
  avoids: TopologyGroup[];
  joins: TopologyGroup[];
  spreads: (SpreadConstraint & { topology: TopologyGroup })[];
}

const antiAffinityOf = ({ spec }: Pod) =>
  spec.affinity?.podAntiAffinity?.requiredDuringSchedulingIgnoredDuringExecution ?? [];

export const hardSpreadsOf = ({ spec }: Pod): SpreadConstraint[] =>
  spec.topologySpreadConstraints?.filter((it) => it.whenUnsatisfiable === 'DoNotSchedule') ?? [];

/** Gives the rules for any of these pods. Equal terms share one topology group, so each is counted once. */
export function neighboursAmong(pods: readonly Pod[]): (pod: Pod) => Neighbours {
  // Only the keys that some rule names are indexed.
  const byKey = new Map<string, Map<string | undefined, Pod[]>>();
  const labelled = (key: string, value: string) =>
    cached(byKey, key, () => {
      const byValue = new Map<string | undefined, Pod[]>();
      for (const pod of pods)
        cached(byValue, labelOf(pod.metadata.labels, key), () => []).push(pod);
      return byValue;
    }).get(value) ?? [];
  const topologies = new Map<string, TopologyGroup>();
  const topologyOf = ({ metadata: { namespace } }: Pod, term: AffinityTerm): TopologyGroup =>
    cached(topologies, JSON.stringify([namespace, term]), () => {
      const { namespaceSelector, topologyKey, labelSelector } = term;
      const namespaces = term.namespaces?.length ? term.namespaces : [namespace];
      const [label] = Object.entries(labelSelector?.matchLabels ?? {});
      const members = (label ? labelled(...label) : pods)
        .filter(({ metadata }) => namespaceSelector || namespaces.includes(metadata.namespace))
        .filter(matcherOf(labelSelector));
      const doubtful = Object.keys(namespaceSelector ?? {}).length > 0;
      return { key: topologyKey, pods: new Set(members), doubtful };
    });

  const shunnedBy = new Map<TopologyGroup, Set<Pod>>();
  for (const pod of pods) {
    for (const term of antiAffinityOf(pod))
      cached(shunnedBy, topologyOf(pod, term), () => new Set()).add(pod);
  }
  const hostileTo = new Map<Pod, TopologyGroup[]>();
  for (const [shunned, by] of shunnedBy) {
    const hostile = { ...shunned, pods: by };
    for (const pod of shunned.pods) cached(hostileTo, pod, () => []).push(hostile);
  }

  return (pod) => {
    const wanted = (
      pod.spec.affinity?.podAffinity?.requiredDuringSchedulingIgnoredDuringExecution ?? []
    ).map((term) => topologyOf(pod, term));
    return {
      avoids: [
        ...antiAffinityOf(pod).map((term) => topologyOf(pod, term)),
        ...(hostileTo.get(pod) ?? []),
      ],
      // The scheduler counts only pods that meet all the affinity terms at once.
      joins: wanted.map(({ key, pods }) => ({
        key,
        pods: new Set([...pods].filter((it) => wanted.every((one) => one.pods.has(it)))),
      })),
      spreads: hardSpreadsOf(pod).map((spread) => {
        const { topologyKey, labelSelector, matchLabelKeys = [] } = spread;
        const alike = matchLabelKeys.flatMap((key) => {
          const value = labelOf(pod.metadata.labels, key);
          return value === undefined ? [] : { key, operator: 'In', values: [value] };
        });
        const matchExpressions = [...(labelSelector?.matchExpressions ?? []), ...alike];
        const selector = labelSelector && { ...labelSelector, matchExpressions };
        return { ...spread, topology: topologyOf(pod, { topologyKey, labelSelector: selector }) };
      }),
    };
  };
}
