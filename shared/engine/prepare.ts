import pLimit from 'p-limit';
import type { Deployment } from '../deployment/index.js';
import { Failure, hasErrors, type Finding } from '../findings/finding.js';
import { overruled } from '../findings/overrule.js';
import type { Plan } from '../model/plan.js';
import { planDocument } from './document.js';
import { planWithFacts, type Planner } from './facts.js';
import { checkFleet, CLUSTERS_AT_WORK } from './fleet/checks.js';
import { loadClusters, type LoadedCluster, type RunMode } from './load-clusters.js';
import type { PlannedCluster } from './planned-cluster.js';
import { checkPoolLists } from './pool-lists.js';
import { preflight } from './preflight.js';
import { readers } from './registry.js';
import type { Session } from './session.js';
import { reachWorkloads } from './workloads.js';

export interface PreparedRun {
  plan: Plan;
  clusters: PlannedCluster[];
  deployment?: Deployment;
}

/** Reads, plans and checks. It writes nothing, and what it finds is in the plan. */
export async function prepareRun(
  session: Session,
  planner: Planner,
  mode: RunMode,
  checksWorkloads = true,
): Promise<PreparedRun> {
  const { ignoreFindings, offline, dryRun } = session.settings;
  const { loadedClusters, findings } = await loadClusters(session, mode, planner);
  findings.push(...checkPoolLists(loadedClusters.map(({ input }) => input)));
  const limit = pLimit(CLUSTERS_AT_WORK);
  const clusters = await limit.map(loadedClusters, (loaded) =>
    planWithFacts(loaded, planner, session),
  );
  // Pools of several clusters may share a name, and so a finding.
  const about = ({ address }: PlannedCluster, own: Finding[]) =>
    clusters.length > 1 && address.name
      ? own.map((one) => ({ ...one, message: `${address.name}: ${one.message}` }))
      : own;
  const planned = () =>
    overruled(
      clusters.flatMap((cluster) => about(cluster, cluster.decision.findings)),
      ignoreFindings,
    );

  let deployment: Deployment | undefined;
  const checked: Finding[] = [];
  if (!hasErrors([...findings, ...planned()]) && !offline) {
    const drains = mode.writes && !dryRun;
    const checks = await limit.map(clusters, async (cluster) =>
      about(cluster, [
        // Pre-flight comes first, since it settles the size of the batches.
        ...(await preflight(cluster, planner, mode.writes)),
        ...(checksWorkloads ? await reachWorkloads(cluster, drains, !mode.writes, session) : []),
      ]),
    );
    checked.push(...overruled(checks.flat(), ignoreFindings));
    // Without the API server a writer cordons nothing, and leaves each batch to a scale-in.
    for (const cluster of clusters.filter(({ workloads }) => drains && !workloads)) {
      if (cluster.decision.pools.some(({ steps }) => steps.some(({ kind }) => kind === 'drain')))
        cluster.decision = planner({ ...cluster.input, cordons: false });
    }
    checked.push(...overruled(await checkFleet(clusters, session), ignoreFindings));
    try {
      if (mode.deploysFirst) deployment = await prepare(session, clusters, drains);
      checked.push(...(deployment?.findings ?? []));
    } catch (cause) {
      checked.push(Failure.from(cause).finding);
    }
  }

  const plan = await planDocument(
    clusters,
    [...findings, ...planned(), ...checked],
    deployment,
    session,
  );
  return { plan, clusters, deployment };
}

async function prepare(session: Session, clusters: readonly LoadedCluster[], writes: boolean) {
  const { prepareDeployment } = await import('../deployment/index.js');
  const known = clusters.map(({ input: { declared, live }, ...rest }) => ({
    ...rest,
    declared,
    live,
  }));
  return prepareDeployment(session, known, readers, writes);
}
