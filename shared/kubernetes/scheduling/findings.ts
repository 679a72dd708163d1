// Words which of the pods that a plan displaces have no place, and how certain that is.
import { warning, type Finding, type Place } from '../../findings/finding.js';
import { findingFor, type WorkloadPolicy } from '../../model/policy.js';
import { counted, listed } from '../../model/words.js';
import { groupBy } from '../../system/maps.js';
import { controllerOf, workloadOf, type Pod } from '../api/objects.js';
import { Reasons } from '../api/wording.js';
import type { Census } from './census.js';
import { describeAmount, DISKS, isPort } from './demands.js';
import { isLasting, type Obstacle, type Snapshot } from './placement.js';
import { prove, withPreempted, type Shortage } from './proof.js';
import { tryPlacing } from './trial.js';
import { crowdedOut } from './waiting.js';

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
  /** Those of `pods` that cannot come back to their node. */
  exposed: readonly Pod[];
  /** Those of `pods` that we drain ourselves. */
  drained: ReadonlySet<Pod>;
  /** How many nodes it deletes or reimages. */
  nodes: number;
  /** What is kept on those nodes, in words. */
  data: readonly string[];
  /** The pools that the service restarts, `atOnce` nodes at a time. */
  rolls: readonly {
    pool: string;
    pods: readonly Pod[];
    atOnce: number;
    spot: boolean;
    regrouped: boolean;
  }[];
  /** Each moment at which pods must have a place: at the very best, as expected, and with each zone that may run short. */
  moments: { best: () => Snapshot; expected: Snapshot[]; lopsided: () => Snapshot[] }[];
  /** Each moment at which it has made new room, as expected. A rolled pool counts as emptied. */
  openings: (() => Snapshot)[];
  /** The reason to give for a pod that selects the name of a pool that goes. */
  pinned(pod: Pod): string | undefined;
}

export const MOST_NAMES = 100;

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
  const remedy = resource === DISKS ? '' : ', or lower the requests';
  return `too little room is left for ${describeAmount(resource, amount)} each (choose larger or more nodes${remedy})`;
}

function describeShortage({ pods, resource, needed, free, each }: Shortage): string {
  const sums = each
    ? `${describeAmount(resource, each)} or more each, and the nodes open to them have room for ${free}`
    : `${describeAmount(resource, needed)} together, and the nodes open to them have ${describeAmount(resource, free)} free`;
  return `${counted(pods.length, 'pod')} need ${sums} (${workloadsOf(pods)}). Choose larger or more nodes, or let a pool autoscale further.`;
}

/** Workloads under their reasons, and how many of their pods are meant. */
class Tally {
  pods = 0;
  private readonly reasons = new Reasons();

  add(pod: Pod, reason: string, pods = 1): void {
    this.reasons.add(reason, workloadOf(pod));
    this.pods += pods;
  }

  toString(): string {
    return this.reasons.sentences(MOST_NAMES);
  }
}

export const workloadsOf = (pods: readonly Pod[]): string =>
  listed([...new Set(pods.map(workloadOf))], MOST_NAMES);

function unplaceable(snapshot: Snapshot, census: Census): Pod[] {
  const { stranded, shortage } = prove(snapshot, census);
  return stranded
    .flatMap(({ group }) => (group.lasting ? group.pods : []))
    .concat(shortage?.pods ?? []);
}

/** Takes a plan's displacements in order. A pod is reported at the first that leaves it no place. */
export class Placing {
  readonly stranded = new Set<Pod>();
  /** As many of `stranded` as the latest change certainly leaves without a node. */
  readonly homeless = new Set<Pod>();
  private readonly doubted = new Set<Pod>();
  private readonly short = new Set<Pod>();

  constructor(
    private readonly census: Census,
    private readonly policy: WorkloadPolicy,
    /** How many moments the whole plan has. All of them share the time for trials. */
    private readonly moments: number,
  ) {}

  of(change: Displacement): Finding[] {
    const { subject, place, listedOnly, moments, partial } = change;
    const { census, stranded } = this;
    const [certain, passing, likely] = [new Tally(), new Tally(), new Tally()];
    const crowded: string[] = [];
    this.homeless.clear();
    for (const pod of change.exposed.filter((it) => census.isPinned(it))) {
      const reason = 'pinned to their node by nodeName (select a label instead)';
      (isLasting(pod, census) && !partial ? certain : passing).add(pod, reason);
      stranded.add(pod);
    }
    const rest = ({ nodes, moving }: Snapshot) => ({
      nodes,
      moving: moving.filter((pod) => !stranded.has(pod)),
    });
    const noteShortage = (pods: readonly Pod[], sentence: string) => {
      if (pods.some((pod) => !this.short.has(pod))) crowded.push(sentence);
      for (const pod of pods) this.short.add(pod);
    };
    const remade = change.pods.filter((pod) => controllerOf(pod) && isLasting(pod, census));
    for (const pods of groupBy(remade, (pod) => census.quotas.exceeded(pod))) {
      const quota = census.quotas.exceeded(pods[0]);
      if (!quota) continue;
      const reason = `exceeded ${quota} refuses new pods (raise it)`;
      if (partial) for (const pod of pods) likely.add(pod, reason);
      else noteShortage(pods, `${workloadsOf(pods)}: ${reason}.`);
    }
    for (const { best, expected } of moments) {
      const leftOver = expected.flatMap((it) => [...tryPlacing(rest(it), census, this.moments)]);
      // Where every trial succeeds, there is nothing to prove.
      if (leftOver.length === 0) continue;
      const atBest = best();
      const proof = prove(rest(atBest), census);
      for (const { group, places, obstacle } of proof.stranded) {
        const reason =
          (obstacle.kind === 'labels' && change.pinned(group.pod)) || describeObstacle(obstacle);
        (group.lasting ? certain : passing).add(group.pod, reason, group.pods.length - places);
        for (const pod of group.pods) stranded.add(pod);
        for (const pod of group.lasting ? group.pods.slice(places) : []) this.homeless.add(pod);
      }
      const contested = !proof.shortage && withPreempted(rest(atBest), census);
      const shortage = contested ? prove(contested, census).shortage : proof.shortage;
      const cause = contested ? 'Pods of a higher priority would preempt others for good: ' : '';
      if (shortage) noteShortage(shortage.pods, cause + describeShortage(shortage));

      const isKnown = (pod: Pod) => [this.doubted, stranded, this.short].some((it) => it.has(pod));
      for (const [{ pod, pods }, obstacle] of leftOver) {
        if (!pods.every(isKnown)) likely.add(pod, describeObstacle(obstacle));
        for (const one of pods) this.doubted.add(one);
      }
    }
    for (const opening of census.waiting.length > 0 ? change.openings : []) {
      const { losers, winners } = crowdedOut(rest(opening()), census, this.moments) ?? {};
      if (!losers || !winners) continue;
      const sentence = `Pods of ${workloadsOf(winners)} already wait for a node, and can take the room of ${workloadsOf(losers)}. Add nodes for them, or scale them down or lower their priority first.`;
      noteShortage(losers, sentence);
    }
    for (const pod of change.exposed.filter((it) => it.spec.resourceClaims && !stranded.has(it)))
      likely.add(
        pod,
        'their resource claims are not judged (check that other nodes have such devices)',
      );
    const refused = certain.pods + crowded.length > 0;
    const zoneBound = (refused ? [] : moments)
      .flatMap(({ lopsided }) => lopsided())
      .flatMap((it) => unplaceable(rest(it), census))
      .filter((pod) => !this.short.has(pod) && this.short.add(pod));
    const nowhere = (tally: Tally, ...more: string[]) =>
      [
        `${subject} leaves ${more.length > 0 ? 'some pods' : counted(tally.pods, 'pod')} with nowhere to go.`,
        ...(tally.pods > 0 ? [String(tally)] : []),
        ...more,
      ].join(' ');
    const accepts = this.policy.watches ? ' To accept that, set workload-checks: off.' : '';
    const stop = findingFor(this.policy, 'no-place', listedOnly);
    const doubt = `${subject} may leave pods with no place. ${String(likely)}`;
    const uneven = `${subject} can leave ${workloadsOf(zoneBound)} with nowhere to go: in a resize AKS picks the zone of each new node, and may leave too few in theirs. Set on-immutable-change: replace, which keeps the zones level.`;
    return [
      refused ? stop('pods-stranded', nowhere(certain, ...crowded) + accepts, place) : [],
      zoneBound.length > 0 ? stop('pods-stranded', uneven + accepts, place) : [],
      passing.pods > 0 ? warning('pods-stranded', nowhere(passing), place) : [],
      likely.pods > 0 ? warning('pods-may-not-fit', doubt, place) : [],
    ].flat();
  }
}
