// Words what a plan means for the pods that it displaces, and gives each finding its severity.
import { note, warning, type Finding, type Place } from '../../findings/finding.js';
import { findingFor, type Risk, type WorkloadPolicy } from '../../model/policy.js';
import { counted, listed } from '../../model/words.js';
import { groupBy } from '../../system/maps.js';
import {
  controllerOf,
  isExhausted,
  isMarkedUnsafe,
  isServing,
  nameOf,
  runsToCompletion,
  workloadOf,
  type Budget,
  type Pod,
} from '../api/objects.js';
import { covers } from '../api/selectors.js';
import { describeBudget, Reasons } from '../api/wording.js';
import { describeAmount, isPort } from './demands.js';
import type { ClusterPods, Obstacle, Snapshot } from './placement.js';
import { prove, type Shortage } from './proof.js';
import { tryPlacing } from './trial.js';

/** One change that evicts pods. */
export interface Displacement {
  /** Such as `Replacing pool work`. */
  subject: string;
  place?: Place;
  /** It is only listed, so nothing about it is an error. */
  listedOnly: boolean;
  /** The pods that it evicts, or among which the service chooses. */
  pods: readonly Pod[];
  /** Only some of `pods` are evicted, as in a scale-in where the service picks the nodes. */
  partial: boolean;
  /** Each moment at which pods must have a place: at the very best, and as expected. */
  moments: { best: () => Snapshot; expected: Snapshot[] }[];
  /** The reason to give for a pod that selects the name of a pool that goes. */
  pinned(pod: Pod): string | undefined;
}

const MOST_NAMES = 100;

const REASONS = {
  labels:
    'no remaining or planned pool has the labels that they select or spread by (give a pool those labels)',
  taints: 'every pool that they select has a taint that they do not tolerate (add a toleration)',
  volume:
    'no node open to them is in the zone, or is the node, that their volume is tied to (keep a pool there, or move the data first)',
  affinity: 'no node open to them is near the pods that their affinity requires (relax it)',
  'anti-affinity':
    'too few nodes or zones are left for their anti-affinity (add some, or make the rule a preference)',
  spread:
    'their topology spread cannot be kept, in which cordoned and tainted nodes count too (set nodeTaintsPolicy: Honor, or add nodes where there are few)',
};

function describeObstacle(obstacle: Obstacle): string {
  if (obstacle.kind !== 'room') return REASONS[obstacle.kind];
  const { resource, amount } = obstacle;
  if (isPort(resource)) return `too few nodes have ${resource} free (add nodes)`;
  if (resource === 'pods') return 'the nodes open to them are at maxPods (raise it, or add nodes)';
  return `too little room is left for ${describeAmount(resource, amount)} each (choose larger or more nodes, or lower the requests)`;
}

function describeShortage({ pods, resource, needed, free }: Shortage): string {
  const sums = `${describeAmount(resource, needed)} together, and the nodes open to them have ${describeAmount(resource, free)} free`;
  return `${counted(pods.length, 'pod')} need ${sums}. Choose larger or more nodes, or let a pool autoscale further.`;
}

/** Workloads under their reasons, and how many of their pods are meant. */
class Tally {
  pods = 0;
  private readonly reasons = new Reasons();
  private readonly named = new Set<string>();

  add(pod: Pod, reason: string, pods = 1): void {
    const workload = workloadOf(pod);
    if (!this.named.has(workload + reason)) this.reasons.add(reason, workload);
    this.named.add(workload + reason);
    this.pods += pods;
  }

  toString(): string {
    return this.reasons.sentences(MOST_NAMES);
  }
}

const workloadsOf = (pods: readonly Pod[]) =>
  listed([...new Set(pods.map(workloadOf))], MOST_NAMES);

/** Takes a plan's displacements in order. A pod is reported at the first that leaves it no place. */
export class RehearsalFindings {
  private readonly stranded = new Set<Pod>();
  private readonly doubted = new Set<Pod>();
  private readonly short = new Set<Pod>();
  private readonly alone: Set<Pod>;

  constructor(
    private readonly clusterPods: ClusterPods,
    private readonly budgets: readonly Budget[],
    private readonly policy: WorkloadPolicy,
    /** How many moments the whole plan has. All of them share the time for trials. */
    private readonly moments: number,
  ) {
    const workloads = groupBy(clusterPods.pods.filter(isServing), workloadOf);
    this.alone = new Set(workloads.filter(({ length }) => length === 1).flat());
  }

  of(change: Displacement): Finding[] {
    const { subject, pods, partial, place } = change;
    const scratch = pods.filter(({ spec }) => spec.volumes?.some(({ emptyDir }) => emptyDir));
    const some = (them: readonly Pod[]) => (partial ? 'up to ' : '') + counted(them.length, 'pod');
    const lost = scratch.length > 0 ? ` The emptyDir data of ${some(scratch)} is lost.` : '';
    return [
      note('pods-move', `${subject} moves ${some(pods)}.${lost}`, place),
      ...this.placing(change),
      ...this.evicting(change),
    ];
  }

  private placing(change: Displacement): Finding[] {
    const { subject, place, listedOnly, moments } = change;
    const [certain, passing, likely] = [new Tally(), new Tally(), new Tally()];
    const shortages: Shortage[] = [];
    const rest = ({ nodes, moving }: Snapshot) => ({
      nodes,
      moving: moving.filter((pod) => !this.stranded.has(pod)),
    });
    for (const { best, expected } of moments) {
      const leftOver = expected.flatMap((it) => [
        ...tryPlacing(rest(it), this.clusterPods, this.moments),
      ]);
      // Where every trial succeeds, there is nothing to prove.
      if (leftOver.length === 0) continue;
      const { stranded, shortage } = prove(rest(best()), this.clusterPods);
      for (const { group, places, obstacle } of stranded) {
        const reason =
          (obstacle.kind === 'labels' && change.pinned(group.pod)) || describeObstacle(obstacle);
        (group.lasting ? certain : passing).add(group.pod, reason, group.pods.length - places);
        for (const pod of group.pods) this.stranded.add(pod);
      }
      if (shortage?.pods.some((pod) => !this.short.has(pod))) shortages.push(shortage);
      for (const pod of shortage?.pods ?? []) this.short.add(pod);

      for (const [{ pod, pods }, obstacle] of leftOver) {
        if (!pods.every((one) => this.doubted.has(one) || this.stranded.has(one)))
          likely.add(pod, describeObstacle(obstacle));
        for (const one of pods) this.doubted.add(one);
      }
    }
    const stop = findingFor(this.policy, 'no-place', listedOnly);
    const nowhere = (tally: Tally) =>
      `${subject} leaves ${counted(tally.pods, 'pod')} with nowhere to go. ${String(tally)}`;
    const crowded = (shortage: Shortage) =>
      `${subject} leaves some pods with nowhere to go: ${describeShortage(shortage)}`;
    return [
      certain.pods > 0 ? stop('pods-stranded', nowhere(certain), place) : [],
      shortages.map((shortage) => stop('pods-stranded', crowded(shortage), place)),
      passing.pods > 0 ? warning('pods-stranded', nowhere(passing), place) : [],
      likely.pods > 0
        ? warning(
            'pods-may-not-fit',
            `${subject} may leave pods with no place. ${String(likely)}`,
            place,
          )
        : [],
    ].flat();
  }

  /** What an eviction costs even where there is room. */
  private evicting({ subject, place, listedOnly, pods, partial }: Displacement): Finding[] {
    const finding = (risk: Risk) => findingFor(this.policy, risk, listedOnly);
    const evicts = `${subject} ${partial ? 'may evict' : 'evicts'}`;
    const findings: Finding[] = [];
    const bare = pods.filter((pod) => !controllerOf(pod));
    if (bare.length > 0) {
      const message = `${evicts} ${counted(bare.length, 'pod')} for good. ${listed(bare.map(nameOf), MOST_NAMES)}: no controller to recreate them. Delete them first, or give them one.`;
      findings.push(finding('unmanaged-pods')('pods-stranded', message, place));
    }
    const marked = pods.filter(isMarkedUnsafe);
    if (marked.length > 0 && this.policy.watches) {
      const message = `${evicts} pods that are marked as not safe to evict: ${workloadsOf(marked)}. Let them finish first, or remove the annotation.`;
      findings.push(finding('interrupted-work')('pods-not-safe-to-evict', message, place));
    }
    const single = pods.filter(
      (pod) =>
        this.alone.has(pod) &&
        !this.stranded.has(pod) &&
        controllerOf(pod) &&
        !runsToCompletion(pod),
    );
    if (single.length > 0) {
      const message = `${evicts} the only Ready pod of ${workloadsOf(single)}, which will be down briefly. Add a replica to whatever must stay up.`;
      findings.push(note('single-replica', message, place));
    }
    const exhausted = this.budgets.filter(
      (budget) => isExhausted(budget) && pods.some((pod) => covers(budget, pod)),
    );
    if (exhausted.length > 0) {
      const message = `${subject} can be blocked while these disruption budgets allow no eviction: ${listed(exhausted.map(describeBudget))}. Add healthy replicas or relax them first.`;
      findings.push(warning('budget-exhausted', message, place));
    }
    return findings;
  }
}
