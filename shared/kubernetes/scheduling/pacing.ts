// The disruption budgets that workloads without one need during a roll. Only a budget makes the
// service wait for a moved pod, so without one it can take every replica before any is back.
import { cached, groupBy } from '../../system/maps.js';
import {
  controllerOf,
  isLongRunning,
  isServing,
  workloadOf,
  type Budget,
  type Pod,
} from '../api/objects.js';
import { covers, matcherOf } from '../api/selectors.js';
import { isAddOn } from './census.js';
import { claimsOf } from './placement.js';

export interface Unpaced {
  /** The workload's Ready pods. */
  ready: [Pod, ...Pod[]];
  /** Absent where a budget would stop the roll for good, or would also cover another workload. */
  spec?: Budget['spec'];
}

const labelsOf = ({ metadata }: Pod) => Object.entries(metadata.labels ?? {});

/** Replicas that share a disk on one node, or must be near other pods, may be unable to move one by one. */
function moveTogether([first, ...others]: Unpaced['ready']): boolean {
  const sharesDisk = (pod: Pod) =>
    pod.spec.nodeName === first.spec.nodeName &&
    claimsOf(pod).some((claim) => claimsOf(first).includes(claim));
  const near = first.spec.affinity?.podAffinity?.requiredDuringSchedulingIgnoredDuringExecution;
  return others.every(sharesDisk) || !!near?.some((it) => it.topologyKey.endsWith('/hostname'));
}

/**
 * The workloads with no budget of which a roll can take more than they can spare. A ReplicaSet
 * keeps half of its Ready pods, and any other controller a majority, as it may need a quorum.
 * @param services The long-running pods of the whole cluster, which are grouped once for all rolls.
 * @returns A function of the pods that one roll takes.
 */
export function unpacedAmong(
  services: readonly Pod[],
  budgets: readonly Budget[],
): (rolled: readonly Pod[]) => Unpaced[] {
  const members = new Map(groupBy(services, workloadOf).map((it) => [workloadOf(it[0]), it]));
  let index: Map<string, Pod[]> | undefined;
  const keyOf = ({ metadata }: Pod, label: string[]) => `${metadata.namespace} ${label.join('=')}`;
  function selectsOthers(pod: Pod, labels: [string, string][]): boolean {
    if (!index) {
      index = new Map();
      for (const it of services)
        for (const label of labelsOf(it)) cached(index, keyOf(it, label), () => []).push(it);
    }
    const sharers = labels.map((label) => index?.get(keyOf(pod, label)) ?? []);
    const [fewest] = sharers.sort((a, b) => a.length - b.length);
    const matches = matcherOf({ matchLabels: Object.fromEntries(labels) });
    return fewest?.some((it) => workloadOf(it) !== workloadOf(pod) && matches(it)) ?? true;
  }

  function needOf(taken: [Pod, ...Pod[]]): Unpaced[] {
    const pods = members.get(workloadOf(taken[0])) ?? [];
    const [first, ...others] = pods.filter(isServing);
    if (!first || others.length === 0 || isAddOn(first)) return [];
    const ready: Unpaced['ready'] = [first, ...others];
    const half = ready.length / 2;
    const kind = controllerOf(first);
    const keep =
      kind === 'ReplicaSet' ? Math.ceil(half) : Math.min(others.length, Math.floor(half) + 1);
    if (taken.filter(isServing).length <= ready.length - keep) return [];
    if (budgets.some((budget) => ready.some((pod) => covers(budget, pod)))) return [];
    const common = labelsOf(first).filter(([key, value]) =>
      pods.every(({ metadata }) => metadata.labels?.[key] === value),
    );
    if (moveTogether(ready) || selectsOthers(first, common)) return [{ ready }];
    // maxUnavailable never blocks a workload that is scaled down meanwhile, but works only for a controller with a scale.
    const limit = /^(Replica|Stateful)Set$/.test(kind ?? '')
      ? { maxUnavailable: pods.length - keep }
      : { minAvailable: keep };
    return [{ ready, spec: { selector: { matchLabels: Object.fromEntries(common) }, ...limit } }];
  }
  return (rolled) => groupBy(rolled.filter(isLongRunning), workloadOf).flatMap(needOf);
}
