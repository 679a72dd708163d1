import { listed } from '../../model/words.js';
import { isByBudget } from './evict.js';
import { isExhausted, mustLeave, nameOf, type Pod } from '../api/objects.js';
import { listBudgets, orNone } from '../api/queries.js';
import type { DrainContext } from '../health/context.js';
import { covers } from '../api/selectors.js';
import { describeBudget, Reasons } from '../api/wording.js';

/**
 * Names the pods that hold a drain up, with those that would next, and says what to do.
 * @param obstacles Why each pod did not leave, in the API server's words if it refused.
 * @param waiting The nodes that the drain did not get to.
 */
export async function explainBlock(
  { client, tracker }: DrainContext,
  obstacles: Map<Pod, string>,
  waiting: string[],
): Promise<string> {
  const budgets = await orNone(listBudgets(client));
  const heldBy = (pod: Pod) => {
    const names = budgets.filter((budget) => covers(budget, pod)).map(describeBudget);
    if (names.length === 0) return 'held by a disruption budget';
    return `held by ${names.length > 1 ? 'overlapping budgets' : 'disruption budget'} ${listed(names)}`;
  };
  const reasons = new Reasons();
  for (const [pod, why] of obstacles) reasons.add(isByBudget(why) ? heldBy(pod) : why, nameOf(pod));
  if (![...obstacles.values()].some(isByBudget)) {
    return `${reasons.sentences()} Remove the cause or raise drain-timeout-minutes, then run again.`;
  }
  const exhausted = budgets.filter(isExhausted);
  for (const pod of tracker.pods.filter(mustLeave)) {
    const ahead = waiting.includes(pod.spec.nodeName ?? '');
    if (ahead && exhausted.some((budget) => covers(budget, pod)))
      reasons.add(heldBy(pod), nameOf(pod));
  }
  return `${reasons.sentences()} Give the pods somewhere else to run or relax their budgets, then run again; ignore-pod-disruption-budgets overrides them.`;
}
