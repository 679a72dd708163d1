import type { Deployment } from '../deployment/index.js';
import { distinct, type Finding } from '../findings/finding.js';
import type { ClusterPlan, Plan } from '../model/plan.js';
import { sealWith } from '../plan/approval/seal.js';
import { clusterDocument } from '../plan/document.js';
import { keyedHash } from '../system/keyed-hash.js';
import { vCpusOf } from './machines.js';
import type { PlannedCluster } from './planned-cluster.js';
import type { Session } from './session.js';

/** The plan as people and later tasks see it. */
export async function planDocument(
  clusters: readonly PlannedCluster[],
  findings: readonly Finding[],
  deployment: Deployment | undefined,
  session: Session,
): Promise<Plan> {
  const plan: Plan = {
    formatVersion: 1,
    clusters: await Promise.all(clusters.map((cluster) => describe(cluster, deployment, session))),
    findings: distinct(findings),
    ...(deployment && { deployment: { digest: deployment.digest, specs: deployment.specs } }),
  };
  if (!session.settings.cost || clusters.length === 0) return plan;
  const { withCost } = await import('./cost.js');
  return withCost(plan, clusters, session);
}

async function describe(
  cluster: PlannedCluster,
  deployment: Deployment | undefined,
  { secrets }: Session,
): Promise<ClusterPlan> {
  const { address, decision, input } = cluster;
  const document = clusterDocument(address, decision, {
    seal: sealWith(keyedHash(input.live)),
    scrub: (text) => secrets.scrub(text),
  });
  const vCpus = (name?: string) =>
    vCpusOf(
      decision.pools.filter((pool) => pool.name === (name ?? pool.name)),
      input,
    );
  const plan: ClusterPlan = {
    ...document,
    ...(input.sizes && {
      pools: document.pools.map((pool) => ({ ...pool, vCpus: vCpus(pool.name) })),
      vCpus: vCpus(),
    }),
    ...deployment?.settings(address),
    wave: cluster.wave?.number,
    version: input.live && input.rules.controlPlaneVersion?.(input.live),
    ...(!input.offline && !input.live && { create: true }),
  };
  if (!plan.pools.some(({ orphan }) => orphan)) return plan;
  const { withDeclarations } = await import('./declarations.js');
  return withDeclarations(plan, cluster);
}

export function withFindings(plan: Plan, findings: readonly Finding[]): Plan {
  return { ...plan, findings: distinct([...plan.findings, ...findings]) };
}
