import { note, warning, type Finding } from '../findings/finding.js';
import type { PoolDecision } from '../model/decision.js';
import type { LivePool } from '../model/live.js';
import type { Step } from '../model/step.js';
import type { Timeline } from '../model/timeline.js';
import { findPool } from '../pools/predicates.js';
import { capacityOf } from '../pools/tags.js';
import { untouched, type ClusterDecision, type PlanInput } from './decision.js';
import { settled } from './forecast.js';
import { linkJobs, rankOf, type StagedJob } from './job.js';
import { checkBounds } from './pool/bounds.js';
import { comparePool, planPool, stageOf } from './pool/declared-pool.js';
import type { DesiredPool } from './pool/desired-pool.js';
import { desiredPoolsOf } from './pool/desired-pools.js';
import { planProfile } from './pool/profile.js';
import { withRenames } from './pool/renames.js';
import { planUndeclared, type Pruning } from './prune/orphans.js';
import { findUndeclared } from './prune/undeclared.js';
import { deployedVersion, planUpgrade, unappliedVersion } from './upgrade/upgrade.js';

/** Decides what the task does to each declared and each live pool, and gives the jobs that do it. */
export function planCluster(
  input: PlanInput,
  work: { deploy: boolean; prune: Pruning },
): ClusterDecision {
  const { declared, live, offline } = input;
  const findings: Finding[] = declared.gaps.map(({ reason, place }) =>
    warning(
      'pools-incomplete',
      `Some pools may have been missed: ${reason}. Nothing is pruned until that is known.`,
      place,
    ),
  );
  const now = live?.pools ?? [];
  let desiredPools = desiredPoolsOf(declared.pools, input, findings);
  const undeclared = findUndeclared(desiredPools, input);
  const deploys = work.deploy && !offline;
  if (deploys) {
    const orphans = undeclared.filter(({ kept }) => !kept).map(({ pool }) => pool);
    desiredPools = withRenames(desiredPools, orphans, input, findings);
  }

  const upgrade = deploys ? planUpgrade(input, desiredPools) : undefined;
  if (deploys) findings.push(...(input.upgrades?.findings ?? []));
  const later: PlanInput = upgrade?.plan.deferred ? { ...input, defersAll: true } : input;
  const deployment = deploys
    ? planDesiredPools(desiredPools, later, findings, upgrade?.pools)
    : {
        decisions: desiredPools.map((desired) =>
          comparePool(desired, offline ? 'unknown' : 'none'),
        ),
        jobs: [],
        pools: settled(now),
      };
  const pruning = planUndeclared(
    { input, desiredPools, undeclared, pools: deployment.pools },
    work.prune,
    findings,
  );
  // In a deployment, a temporary pool's steps and nodes are listed under the pool that it replaces.
  const temporaries = deploys ? [] : desiredPools.flatMap((desired) => keptTemporary(desired, now));
  const pools = [...deployment.decisions, ...temporaries, ...pruning.decisions];

  const profile = planProfile(
    declared.properties?.autoScalerProfile,
    declared.place,
    input,
    findings,
  );
  if (profile.length > 0 && work.deploy && !input.deploysFirst) {
    const names = profile.map(({ property }) => property).join(', ');
    findings.push(
      note(
        'profile-differs',
        `The cluster's autoscaler profile differs from the template in ${names}. set-autoscaler applies it.`,
        declared.place,
      ),
    );
  }
  return checked(
    {
      pools,
      jobs: linkJobs([...deployment.jobs, ...pruning.jobs], upgrade?.job),
      profile: [],
      upgrade,
      declaredVersion: work.deploy ? unappliedVersion(input) : undefined,
      findings,
    },
    input,
  );
}

/** Plans the pools in the order in which they depend on each other, and gives the end state. */
export function planDesiredPools(
  desiredPools: readonly DesiredPool[],
  input: PlanInput,
  findings: Finding[],
  pools: readonly LivePool[] = settled(input.live?.pools ?? []),
) {
  // Each pool is planned alone to find its place in the order, and then from what the pools before it leave.
  const rankAlone = (desired: DesiredPool) => {
    const { timeline } = planPool(desired, input, pools, []).decision;
    return rankOf({ stage: stageOf(desired), timeline }, lentTo(desired, pools));
  };
  const rank = new Map(desiredPools.map((desired) => [desired, rankAlone(desired)]));
  const decisions = new Map<DesiredPool, PoolDecision>();
  const jobs: StagedJob[] = [];
  for (const desired of desiredPools.toSorted((a, b) => (rank.get(a) ?? 0) - (rank.get(b) ?? 0))) {
    const planned = planPool(desired, input, pools, findings);
    pools = planned.pools;
    decisions.set(desired, planned.decision);
    if (planned.job) jobs.push(planned.job);
  }
  return {
    decisions: desiredPools.flatMap((desired) => decisions.get(desired) ?? []),
    jobs,
    pools,
  };
}

/** A pool grows for a while when its nodes are exchanged, or when it takes its pods back. */
function lentTo(
  { live, temporary, exchange = [] }: DesiredPool,
  pools: readonly LivePool[],
): number {
  const standIn = findPool({ pools }, temporary);
  const grown = standIn && live ? live.nodes - (capacityOf(standIn)?.nodes ?? 0) : 0;
  return Math.max(grown, exchange.length);
}

function keptTemporary(
  { name, temporary }: DesiredPool,
  pools: readonly LivePool[],
): PoolDecision[] {
  const live = findPool({ pools }, temporary);
  if (!live) return [];
  const reason = `it is the temporary pool of ${name}, which deploy-incremental removes when the replacement ends`;
  return [{ ...untouched(live), action: 'keep', reason }];
}

/** Joins the jobs' steps into the timeline, and adds what the service would refuse or advise against. */
export function checked(
  decision: Omit<ClusterDecision, 'timeline'>,
  input: PlanInput,
): ClusterDecision {
  const { pools, jobs } = decision;
  const timeline = [...deploymentTimeline(input), ...jobs.flatMap((job) => job.timeline)];
  const findings = [
    ...decision.findings,
    ...pools.flatMap(checkBounds),
    ...input.rules.check({ ...input, pools, timeline }),
  ];
  return { ...decision, timeline, findings };
}

function deploymentTimeline(input: PlanInput): Timeline {
  if (!input.deploysFirst || input.offline) return [];
  const version = deployedVersion(input);
  const raises = version ? `, which upgrades the control plane to ${version}` : '';
  const description = `deploy the rest of the template${raises}`;
  const pools = settled(input.live?.pools ?? []);
  const step: Step = { kind: 'deploy', version, description };
  return [{ step, poolsBefore: pools, poolsAfter: pools, disruptions: [] }];
}
