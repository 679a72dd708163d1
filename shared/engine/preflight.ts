import type { FindingCode } from '../findings/catalog.js';
import { Failure, type Finding } from '../findings/finding.js';
import { overruled } from '../findings/overrule.js';
import { poolsTouchedBy } from '../model/timeline.js';
import { sameText } from '../model/value.js';
import type { ClusterDecision } from '../plan/decision.js';
import { isTemporary } from '../pools/lineage.js';
import type { PlannedCluster, Planner } from './planned-cluster.js';

const OUT_OF_ROOM: readonly FindingCode[] = [
  'quota-exceeded',
  'subnet-too-small',
  'pod-range-too-small',
  'outbound-ports-exceeded',
];

/**
 * Checks that the service has room for the plan. Under `max-surge: auto`, a replacement that does
 * not fit whole is planned again in the largest batches that do.
 */
export async function preflight(
  cluster: PlannedCluster,
  planner: Planner,
  writes: boolean,
): Promise<{ cluster: PlannedCluster; findings: Finding[] }> {
  const { api, input } = cluster;
  const { live, settings } = input;
  const check = async ({ pools, timeline }: ClusterDecision) => {
    if (!api?.preflight || !live || poolsTouchedBy(timeline).size === 0) return [];
    return api
      .preflight({ ...input, live, pools, timeline, writes })
      .catch((cause) => [Failure.from(cause).finding]);
  };
  const fits = (findings: Finding[]) =>
    !overruled(findings, settings.ignoreFindings).some(
      ({ code, severity }) => severity === 'error' && OUT_OF_ROOM.includes(code),
    );
  const whole = await check(cluster.decision);
  const peaks = cluster.decision.pools
    .filter(({ temporary }) => temporary)
    .map(({ nodes }) => nodes.peak);
  let best = { cluster, findings: whole };
  if (fits(whole) || peaks.length === 0 || !sameText(settings.maxSurge, 'auto')) return best;

  // Should nothing fit, the smallest surge is what is reported, since it asks for the least.
  for (let [low, high] = [1, Math.max(...peaks)]; low <= high;) {
    const surge = Math.floor((low + high) / 2);
    const decision = planner({ ...input, surge });
    const found = await check(decision);
    if (fits(found) || surge === 1)
      best = { cluster: { ...cluster, decision, input: { ...input, surge } }, findings: found };
    if (fits(found)) low = surge + 1;
    else high = surge - 1;
  }
  return best;
}

/**
 * An unfinished replacement holds quota that its end gives back. A shortage in another cluster is
 * then not certain, and refusing the run would keep that replacement from ever ending.
 */
export function inDoubtBeside(others: readonly PlannedCluster[], findings: Finding[]): Finding[] {
  const holder = others.find(({ input }) => input.live?.pools.some(isTemporary));
  if (!holder) return findings;
  const doubt = `The run goes on, as the unfinished replacement in ${holder.label} may give enough back.`;
  return findings.map((it) =>
    it.code === 'quota-exceeded' && it.severity === 'error'
      ? { ...it, severity: 'warning', message: `${it.message} ${doubt}` }
      : it,
  );
}
