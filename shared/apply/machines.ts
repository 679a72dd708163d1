import type { ClusterApi } from '../cloud/cluster-api.js';
import { Failure } from '../findings/finding.js';
import type { Step } from '../model/step.js';
import { sameText } from '../model/value.js';
import { counted, listed } from '../model/words.js';
import { groupBy } from '../system/maps.js';

/**
 * The machines that the plan chose, or else those that a batch takes: from each zone in turn, so that those which stay are balanced.
 * Deleting some does not change the order of the rest. Two runs therefore pick the same machines,
 * and a late request of one cannot take the pool below what the other keeps.
 */
export async function machinesToGo(
  { pool, nodes, keep, machines: chosen }: Step<'drain'>,
  api: ClusterApi,
): Promise<string[]> {
  const machines = (await api.listMachines?.(pool)) ?? [];
  if (machines.length !== nodes + keep) {
    throw new Failure(
      'replace-blocked',
      `Pool ${pool} reports ${counted(nodes + keep, 'node')} and lists ${counted(machines.length, 'machine')}, so none is deleted. Another run may be at work on it. Run again.`,
    );
  }
  if (chosen?.length) {
    const named = machines.filter(({ name }) => chosen.some((node) => sameText(node, name)));
    if (named.length === nodes) return named.map(({ name }) => name);
    const message = `Pool ${pool} is left alone: it no longer has all of ${listed(chosen)}, which the plan chose. Plan again.`;
    throw new Failure('plan-stale', message);
  }
  const sorted = machines.toSorted((a, b) => a.name.localeCompare(b.name, 'en'));
  return groupBy(sorted, ({ zone }) => zone)
    .flatMap((inZone) => inZone.map((machine, rank) => ({ ...machine, rank })))
    .sort((a, b) => a.rank - b.rank || b.zone.localeCompare(a.zone, 'en'))
    .slice(keep)
    .map(({ name }) => name);
}
