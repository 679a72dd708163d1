import pLimit from 'p-limit';
import type { Deployment } from '../deployment/index.js';
import { Failure, hasErrors, type Finding } from '../findings/finding.js';
import { overruled } from '../findings/overrule.js';
import { clusterKey } from '../model/declared.js';
import type { Plan } from '../model/plan.js';
import { planDocument } from './document.js';
import { planWithFacts } from './facts.js';
import { checkFleet } from './fleet/checks.js';
import { awaitedClusters, CLUSTERS_AT_WORK } from './fleet/order.js';
import { loadClusters, type LoadedCluster, type RunMode } from './load-clusters.js';
import type { PlannedCluster, Planner } from './planned-cluster.js';
import { checkPoolLists } from './pool-lists.js';
import { inDoubtBeside } from './preflight.js';
import { checkRebuild } from './rebuild.js';
import { readers } from './registry.js';
import type { Session } from './session.js';
import { settlePlan } from './settle.js';
import { checkStopped } from './stopped.js';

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
): Promise<PreparedRun> {
  const { ignoreFindings, offline, dryRun, window, freeze, rebuild } = session.settings;
  const calendar =
    window || freeze ? (await import('./windows.js')).readCalendar(window, freeze) : undefined;
  const { loadedClusters, findings } = await loadClusters(session, mode, planner);
  // What is found about the run as a whole, and so about each of its clusters.
  const common = checkPoolLists(loadedClusters.map(({ input }) => input));
  const limit = pLimit(CLUSTERS_AT_WORK);
  const due = loadedClusters.filter(({ wave }) => !mode.wave || wave?.number === mode.wave);
  let clusters = await limit.map(due, (loaded) => {
    const surge = mode.surges?.get(clusterKey(loaded.address));
    return planWithFacts(
      { ...loaded, input: { ...loaded.input, calendar, surge } },
      planner,
      session,
    );
  });
  if (!hasErrors([...findings, ...common]) && !mode.wave)
    common.push(...checkRebuild(rebuild, clusters));
  findings.push(...common, ...clusters.flatMap((cluster) => checkStopped(cluster, mode)));
  // Pools of several clusters may share a name, and so a finding.
  const about = ({ label }: PlannedCluster, own: Finding[]) =>
    clusters.length > 1 && label
      ? own.map((one) => ({ ...one, message: `${label}: ${one.message}` }))
      : own;
  const planned = () =>
    overruled(
      clusters.flatMap((cluster) => about(cluster, cluster.decision.findings)),
      ignoreFindings,
    );

  let deployment: Deployment | undefined;
  const checked: Finding[] = [];
  const fails = (own: Finding[]) => hasErrors(overruled(own, ignoreFindings));
  // A pipeline changes the clusters that could be planned, so validate checks those to the end.
  const goesOn = mode.checksOnly && !mode.deploysFirst && !hasErrors(common);
  const isPlanned = ({ input, decision }: PlannedCluster) =>
    !input.offline && !fails(decision.findings);
  let sound: PlannedCluster[] = [];
  if ((goesOn || !hasErrors([...findings, ...planned()])) && !offline) {
    const awaited = awaitedClusters(clusters, session);
    const settled = await limit.map(clusters, (cluster) =>
      !isPlanned(cluster)
        ? { cluster, findings: [] }
        : settlePlan(
            cluster,
            planner,
            {
              writer: mode.writes,
              awaited: awaited.includes(cluster),
              others: clusters.filter((it) => it !== cluster),
            },
            session,
          ),
    );
    clusters = settled.map(({ cluster }) => cluster);
    const found = settled.flatMap(({ cluster, findings: own }) => about(cluster, own));
    checked.push(...overruled(found, ignoreFindings));
    const together = inDoubtBeside(
      clusters,
      await checkFleet(clusters.filter(isPlanned), mode.writes, session),
    );
    checked.push(...overruled(together, ignoreFindings));
    if (goesOn && !fails(together))
      sound = settled.flatMap(({ cluster, findings: own }) =>
        isPlanned(cluster) && !fails(own) ? cluster : [],
      );
    try {
      if (mode.deploysFirst) deployment = await prepare(session, clusters, mode.writes && !dryRun);
      checked.push(...(deployment?.findings ?? []));
    } catch (cause) {
      checked.push(Failure.from(cause).finding);
    }
  }

  const shortOfQuota = checked.some(
    ({ code, severity }) => code === 'quota-exceeded' && severity === 'error',
  );
  const advice = await limit.map(clusters, async (cluster) => {
    const { provider, address, input, decision } = cluster;
    if (!input.live || !input.sizes) return [];
    const review = { address, input: { ...input, ...decision, live: input.live } };
    return about(cluster, (await provider.adviseOnSizes?.(review, shortOfQuota, session)) ?? []);
  });
  checked.push(...advice.flat());

  const plan = await planDocument(
    clusters,
    [...findings, ...planned(), ...checked],
    deployment,
    session,
  );
  for (const [at, cluster] of hasErrors(plan.findings) ? plan.clusters.entries() : [])
    if (sound.some((one) => one === clusters[at])) cluster.unaffected = true;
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
