// The disruption budgets that a run makes for a roll, as objects of the API server.
import { createHash } from 'node:crypto';
import { KubeError, type KubeClient } from '../api/client.js';
import { HOLD, isHold, workloadOf, type Budget, type Pod } from '../api/objects.js';
import { listBudgets } from '../api/queries.js';

/** The label of all of them. Its value is the pool that is rolled, or `cluster`. */
export const ROLL = 'aks-pools/roll';
/** More pods than any workload has. */
const ALL_PODS = 100_000;
const MOST_OWNERS = 20;

export type Named = Pick<Budget, 'metadata'>;

const collectionOf = ({ metadata }: Named) =>
  `/apis/policy/v1/namespaces/${metadata.namespace}/poddisruptionbudgets`;
export const pathOf = (budget: Named) => `${collectionOf(budget)}/${budget.metadata.name}`;

/** @param suffix Tells the budgets of one workload apart. */
export function metadataFor(pod: Pod, roll: string, suffix = ''): Budget['metadata'] {
  const name = `aks-pools-${workloadOf(pod).replace(/ .*\//, '-').toLowerCase()}`;
  return {
    name: name.slice(0, 253 - suffix.length).replace(/[.-]+$/, '') + suffix,
    namespace: pod.metadata.namespace,
    labels: { [ROLL]: roll },
  };
}

/**
 * A budget that lets none of these pods go, which all have the same labels. They own it, so that
 * Kubernetes removes one that a killed run has left once they have gone.
 */
export function holdOf(pods: [Pod, ...Pod[]], roll: string): Budget {
  const { labels: matchLabels = {} } = pods[0].metadata;
  const hash = createHash('sha256').update(JSON.stringify(matchLabels)).digest('hex');
  const { labels, ...named } = metadataFor(pods[0], roll, `-${hash.slice(0, 8)}`);
  const ownerReferences = pods
    .slice(0, MOST_OWNERS)
    .map(({ metadata: { name, uid } }) => ({ apiVersion: 'v1', kind: 'Pod', name, uid }));
  const metadata = { ...named, labels: { ...labels, [HOLD]: 'true' }, ownerReferences };
  return { metadata, spec: { selector: { matchLabels }, minAvailable: ALL_PODS } };
}

/** Gives the server's words if it refuses for good. */
export async function createBudget(
  client: KubeClient,
  { metadata, spec }: Budget,
): Promise<string | undefined> {
  try {
    await client.send('POST', collectionOf({ metadata }), {
      apiVersion: 'policy/v1',
      kind: 'PodDisruptionBudget',
      metadata,
      // A pod that fails must stay free to move, or the roll could not be turned round.
      spec: { ...spec, unhealthyPodEvictionPolicy: 'AlwaysAllow' },
    });
  } catch (cause) {
    if (!(cause instanceof KubeError) || cause.retryAfterMs !== undefined) throw cause;
    if (cause.status !== 409) return cause.said;
  }
  return undefined;
}

/** One that has gone needs no change. */
export async function changeBudget(client: KubeClient, budget: Named, patch?: object) {
  await client.send(patch ? 'PATCH' : 'DELETE', pathOf(budget), patch).catch((cause: unknown) => {
    if (!(cause instanceof KubeError && cause.status === 404)) throw cause;
  });
}

export const deleteBudget = (client: KubeClient, budget: Named) => changeBudget(client, budget);

/**
 * Deletes the holds that a run left on a pool whose roll has ended, as they would block our own drain.
 * False if a fault that may pass has prevented that.
 */
export async function dropHolds(
  { client }: { client: KubeClient },
  pool: string,
): Promise<boolean> {
  try {
    const holds = (await listBudgets(client)).filter(isHold);
    const rolls = new Set<unknown>([pool, 'cluster']);
    for (const hold of holds.filter(({ metadata }) => rolls.has(metadata.labels?.[ROLL])))
      await deleteBudget(client, hold);
    return true;
  } catch (cause) {
    if (!(cause instanceof KubeError)) throw cause;
    return cause.status === 403;
  }
}
