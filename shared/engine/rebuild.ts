import type { ClusterApi } from '../cloud/cluster-api.js';
import { error, warning, type Finding } from '../findings/finding.js';
import { sameText } from '../model/value.js';
import type { PlanInput } from '../plan/decision.js';
import type { PlannedCluster } from './planned-cluster.js';

/** A node's name starts with its pool's: `aks-work-…`, or `akswork…` on Windows. */
const isNamedAfter = (node: string, pool: string) =>
  [`aks-${pool}-`, `aks${pool}0`].some((start) =>
    node.toLowerCase().startsWith(start.toLowerCase()),
  );

/** By pool, those of its machines that `rebuild` names. */
export async function machinesToExchange(
  api: ClusterApi,
  { settings, live }: PlanInput,
): Promise<Map<string, string[]>> {
  const found = new Map<string, string[]>();
  for (const { name: pool } of live?.pools ?? []) {
    if (!settings.rebuild.some((node) => isNamedAfter(node, pool))) continue;
    const named = ((await api.listMachines?.(pool)) ?? [])
      .map(({ name }) => name.toLowerCase())
      .filter((name) => settings.rebuild.some((node) => sameText(node, name)));
    if (named.length > 0) found.set(pool, named);
  }
  return found;
}

/** Each name in `rebuild` must mean something in one of the run's clusters. */
export function checkRebuild(
  names: readonly string[],
  clusters: readonly PlannedCluster[],
): Finding[] {
  if (clusters.some(({ input }) => input.offline)) return [];
  const declared = clusters.flatMap(({ decision, input }) =>
    decision.pools
      .filter((pool) => pool.declared)
      .map(({ name }) => ({ name, nodes: input.exchanges?.get(name) ?? [] })),
  );
  return names.flatMap((wanted) => {
    if (declared.some(({ name, nodes }) => [name, ...nodes].some((it) => sameText(it, wanted))))
      return [];
    // A rerun of an exchange that has succeeded must succeed too.
    const pool = declared.find(({ name }) => isNamedAfter(wanted, name));
    return pool
      ? warning(
          'rebuild-request',
          `Pool ${pool.name} has no node ${wanted}, so none is exchanged for it. If it was not exchanged already, check the name with kubectl get nodes.`,
        )
      : error(
          'rebuild-request',
          `rebuild names ${wanted}, which is neither a declared pool nor a node of one. Correct the name.`,
        );
  });
}
