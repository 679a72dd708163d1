// What a change costs even where every pod has a place: data, work, and moments without service.
import { error, note, warning, type Finding } from '../../findings/finding.js';
import { findingFor, type Risk, type WorkloadPolicy } from '../../model/policy.js';
import { counted, listed } from '../../model/words.js';
import { groupBy } from '../../system/maps.js';
import {
  controllerOf,
  isExhausted,
  isLongRunning,
  isServing,
  nameOf,
  runsToCompletion,
  workloadOf,
  type Budget,
  type Pod,
} from '../api/objects.js';
import { covers, tolerates } from '../api/selectors.js';
import { describeBudget } from '../api/wording.js';
import { isAddOn, type Census } from './census.js';
import { MOST_NAMES, workloadsOf, type Displacement, type Placing } from './findings.js';
import { CORDON } from './placement.js';

/** Those of the pods whose workload would have no Ready pod left, were that many of their nodes emptied at once. */
export function downTogether(pods: readonly Pod[], nodes: number, census: Census): Pod[] {
  const services = pods.filter((it) => isServing(it) && controllerOf(it) && !runsToCompletion(it));
  return groupBy(services, workloadOf)
    .filter((some) => some.length === census.readyOf(some[0]))
    .filter((all) => new Set(all.map(({ spec }) => spec.nodeName)).size <= nodes)
    .flat();
}

/** @param pods Those of the change that no earlier change has been judged for. */
export function costsOf(
  change: Displacement,
  pods: readonly Pod[],
  census: Census,
  { blocking, reported }: Record<'blocking' | 'reported', readonly Budget[]>,
  policy: WorkloadPolicy,
  { stranded, homeless }: Placing,
): Finding[] {
  const { subject, place, listedOnly, partial, data, drained } = change;
  const findings: Finding[] = [];
  /** A refusal ends with the line that accepts its risk. */
  function report(risk: Risk, code: Finding['code'], message: string, remedy: string) {
    const refuses = policy.severity[risk] === 'error';
    const advice = refuses ? ` ${remedy} To accept the loss, set allow: ${risk}.` : '';
    findings.push(findingFor(policy, risk, listedOnly)(code, message + advice, place));
  }
  const evicts = `${subject} ${partial ? 'may evict' : 'evicts'}`;
  const some = (them: readonly Pod[]) => (partial ? 'up to ' : '') + counted(them.length, 'pod');
  const scratch = change.pods.filter(({ spec }) => spec.volumes?.some(({ emptyDir }) => emptyDir));
  const lost = scratch.length > 0 ? ` The emptyDir data of ${some(scratch)} is lost.` : '';
  if (change.pods.length > 0)
    findings.push(note('pods-move', `${subject} moves ${some(change.pods)}.${lost}`, place));

  if (data.length > 0) {
    const tied = change.exposed.some((pod) => census.data.ties(pod));
    const waits = tied ? ' A pod cannot start again until its lost claim is deleted.' : '';
    const message = `${subject} ${partial ? 'may destroy' : 'destroys'} data that is kept on its nodes: ${listed(data, MOST_NAMES)}.${waits}`;
    report('local-data-loss', 'local-data-lost', message, 'Move the data first.');
  }
  const bare = pods.filter((pod) => census.isUnmanaged(pod));
  if (bare.length > 0) {
    const message = `${evicts} ${counted(bare.length, 'pod')} that nothing will recreate: ${listed(bare.map(nameOf), MOST_NAMES)}.`;
    const remedy = `Give them a controller, or the annotation cluster-autoscaler.kubernetes.io/safe-to-evict: "true".`;
    report('unmanaged-pods', 'pods-unmanaged', message, remedy);
  }
  const working = policy.watches ? pods.filter((pod) => census.isAtWork(pod)) : [];
  if (working.length > 0) {
    const found = `${evicts} pods that run to completion or are marked as not safe to evict: ${workloadsOf(working)}.`;
    const fate = `The ${working.every((pod) => drained.has(pod)) ? 'drain' : 'run'} waits up to drain-timeout-minutes for them, and then ${policy.interrupts ? 'evicts them' : 'backs out'}.`;
    const refuses = policy.severity['interrupted-work'] === 'error';
    const message = refuses ? found : `${found} ${fate}`;
    report('interrupted-work', 'pods-not-safe-to-evict', message, 'Let them finish first.');
  }

  const warn = (code: Finding['code'], message: string) =>
    findings.push(findingFor(policy, 'passing-harm')(code, message, place));
  const ours = pods.filter((pod) => !stranded.has(pod) && !isAddOn(pod) && !census.data.ties(pod));
  // A pod that our drain keeps up is still evicted by a roll that follows.
  const rolled = new Set(change.rolls.flatMap((roll) => roll.pods));
  const staysUp = (pod: Pod) =>
    policy.watches && drained.has(pod) && !rolled.has(pod) && census.surges(pod);
  const single = ours.filter(
    (pod) => isLongRunning(pod) && isServing(pod) && census.readyOf(pod) === 1 && !staysUp(pod),
  );
  if (single.length > 0) {
    const message = `${evicts} the only Ready pod of ${workloadsOf(single)}, which will be down briefly. Add a replica to whatever must stay up.`;
    warn('single-replica', message);
  }
  const returning = ours.filter(
    (pod) =>
      drained.has(pod) && controllerOf(pod) && !runsToCompletion(pod) && tolerates(pod, CORDON),
  );
  if (returning.length > 0) {
    const message = `${evicts} pods that tolerate the cordon, so they may return to their node and be down briefly when it goes: ${workloadsOf(returning)}. Narrow the tolerations of whatever must stay up.`;
    warn('briefly-down', message);
  }
  // Where pods may be stranded, their budget still stops the change midway, and leaves the pool Failed.
  const ending = policy.watches ? [] : [...homeless].filter(isServing);
  const broken = blocking.filter(
    (it) =>
      ending.filter((pod) => covers(it, pod)).length > (it.status?.disruptionsAllowed ?? Infinity),
  );
  if (broken.length > 0) {
    const message = `${subject} cannot finish: these disruption budgets need pods that will have no place: ${listed(broken.map(describeBudget))}. Relax them, or set ignore-pod-disruption-budgets.`;
    findings.push((listedOnly ? warning : error)('budget-unsatisfiable', message, place));
  }
  const exhausted = blocking.filter(
    (budget) =>
      isExhausted(budget) &&
      ![...broken, ...reported].includes(budget) &&
      change.pods.some((pod) => covers(budget, pod)),
  );
  if (exhausted.length > 0) {
    const message = `${subject} can be blocked while these disruption budgets allow no eviction: ${listed(exhausted.map(describeBudget))}. Add healthy replicas or relax them first.`;
    findings.push(warning('budget-exhausted', message, place));
  }
  return findings;
}
