import pLimit from 'p-limit';
import { KubeError } from '../api/client.js';
import type { Pod } from '../api/objects.js';
import type { DrainContext } from '../health/context.js';
import { PROOF_MS } from '../health/readiness.js';

const CALLS_AT_ONCE = 16;

export interface Evictions {
  accepted: Pod[];
  /** What the API server said to each eviction that it refused. */
  refused: Map<Pod, string>;
}

/**
 * Evicts those of the pods that their workloads can spare now.
 * @param deletes Goes past disruption budgets.
 */
export async function evict(
  { client, tracker, policy, runtime, soakMs }: DrainContext,
  pods: Pod[],
  deletes = runtime.settings.ignorePodDisruptionBudgets,
): Promise<Evictions> {
  // A refusal is the budget's answer, and after any other fault the next look shows what happened.
  const once = client.with({ attempts: 1 });
  const send = ({ metadata: { namespace, name, uid } }: Pod) => {
    const path = `/api/v1/namespaces/${namespace}/pods/${name}`;
    // A StatefulSet's next pod has the same name, and must be left alone.
    const deleteOptions = { apiVersion: 'v1', kind: 'DeleteOptions', preconditions: { uid } };
    if (deletes) return once.send('DELETE', path, deleteOptions);
    return once.send('POST', `${path}/eviction`, {
      apiVersion: 'policy/v1',
      kind: 'Eviction',
      metadata: { namespace, name },
      deleteOptions,
    });
  };
  const chosen = pods.flatMap((pod) =>
    pod.metadata.deletionTimestamp ||
    (policy.watches && !tracker.canSpare(pod, Math.min(PROOF_MS, soakMs)))
      ? []
      : [{ pod, undo: tracker.markEvicted(pod) }],
  );
  const result: Evictions = { accepted: [], refused: new Map() };
  await pLimit(CALLS_AT_ONCE).map(chosen, async ({ pod, undo }) => {
    try {
      await send(pod);
      result.accepted.push(pod);
    } catch (cause) {
      undo();
      if (!(cause instanceof KubeError)) throw cause;
      result.refused.set(pod, cause.said);
    }
  });
  return result;
}

/** A budget that is not met holds even the pods that fail it. Those that serve nobody are deleted, given that right. */
export async function evictOrDelete(
  context: DrainContext,
  pods: Pod[],
  isUseless: (pod: Pod) => boolean,
): Promise<Evictions> {
  const { accepted, refused } = await evict(context, pods);
  const held = [...refused].flatMap(([pod, why]) => (isByBudget(why) && isUseless(pod) ? pod : []));
  const deleted = (await evict(context, held, true)).accepted;
  for (const pod of deleted) refused.delete(pod);
  return { accepted: [...accepted, ...deleted], refused };
}

export function isByBudget(refusal: string): boolean {
  return /(violate the pod's disruption |PodDisruption)budget/i.test(refusal);
}
