// What concerns the clusters of a run together: their order, and what is checked across them.
import { error, warning, type Finding } from '../../findings/finding.js';
import { findingFor, type WorkloadPolicy } from '../../model/policy.js';
import { listed } from '../../model/words.js';
import { groupBy } from '../../system/maps.js';
import type { PlannedCluster } from '../planned-cluster.js';
import type { Session } from '../session.js';
import { awaitedClusters, CLUSTERS_AT_WORK, hasWork, inWaves } from './order.js';

/** Comes after each cluster's own checks, and before the first write. */
export async function checkFleet(
  clusters: readonly PlannedCluster[],
  writer: boolean,
  session: Session,
): Promise<Finding[]> {
  const waves = inWaves(clusters);
  const findings = [unwatchedWaves(awaitedClusters(clusters, session), writer, session.policy)];
  for (const [{ provider }, other] of groupBy(clusters.filter(hasWork), (it) => it.provider)) {
    if (!other || !provider.checkTogether) continue;
    const plans = waves.map((wave) =>
      wave.flatMap(({ provider: own, address, input, decision: { pools, timeline } }) =>
        own === provider && input.live
          ? { address, input: { ...input, live: input.live, pools, timeline } }
          : [],
      ),
    );
    findings.push(await provider.checkTogether(plans, CLUSTERS_AT_WORK, session));
  }

  return findings.flat();
}

/** One finding for all the clusters whose workloads cannot be watched, with the first one's cause. */
function unwatchedWaves(
  awaited: readonly PlannedCluster[],
  writer: boolean,
  policy: WorkloadPolicy,
): Finding[] {
  const clusters = awaited.filter(({ unwatched }) => unwatched);
  const names = clusters.map(({ label }) => label);
  if (!policy.watches || names.length === 0) return [];
  const first = names.length > 1 ? `In ${names[0]}: ` : '';
  const message = `The next wave cannot wait for the workloads of ${listed(names)} to be Ready. ${first}${clusters[0]?.unwatched}`;
  // A validate may have fewer rights than the writer will.
  const make = writer
    ? findingFor(policy, 'unchecked')
    : policy.severity['optional-check'] === 'error'
      ? error
      : warning;
  return [
    (policy.mustDrain ? error : make)(
      'wave-unwatched',
      `${message} With drain: aks, only the time is waited.`,
    ),
  ];
}
