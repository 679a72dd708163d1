// Settles what only the service and the cluster can tell: the size of the batches, who drains, and
// what the plan means for the pods.
import type { Workloads } from '../cloud/workloads.js';
import { Failure, hasErrors, note, type Finding } from '../findings/finding.js';
import type { StepKind } from '../model/step.js';
import { disruptionsOf, type Timeline } from '../model/timeline.js';
import { narrowsPlacement } from '../plan/disruptions.js';
import { trustsZero } from '../pools/predicates.js';
import type { PlannedCluster, Planner } from './planned-cluster.js';
import { inDoubtBeside, preflight } from './preflight.js';
import type { Session } from './session.js';
import { disagreeingCounts, harmfulRolls, unchecked, undrainable } from './workload-checks.js';

interface Settled {
  cluster: PlannedCluster;
  findings: Finding[];
}

interface Purpose {
  /** The task is a writer, though perhaps in a dry run. Any other only lists the deletions. */
  writer: boolean;
  /** The next wave waits for this cluster's workloads. */
  awaited: boolean;
  /** The run's other clusters. */
  others: readonly PlannedCluster[];
}

const has = (timeline: Timeline, ...kinds: StepKind[]) =>
  timeline.some(({ step }) => kinds.includes(step.kind));

/** Gives the cluster with the plan that a writer can carry out, and what its checks found. */
export async function settlePlan(
  planned: PlannedCluster,
  planner: Planner,
  purpose: Purpose,
  session: Session,
): Promise<Settled> {
  const sized = await preflight(planned, planner, purpose.writer);
  const { cluster, findings } = await connected(sized.cluster, planner, purpose, session);
  const { input, decision, workloads } = cluster;
  const all = [...inDoubtBeside(purpose.others, sized.findings), ...findings];
  const writes = purpose.writer && !session.settings.dryRun;
  const needsAccess = has(decision.timeline, 'drain', 'uncordon', 'note-workloads');
  if (!writes || workloads || !needsAccess || hasErrors(all)) return { cluster, findings: all };
  // Without the API server a writer cordons and watches nothing, and the plan must show that.
  const blind = { ...input, cordons: false };
  return { cluster: { ...cluster, input: blind, decision: planner(blind) }, findings: all };
}

async function connected(
  cluster: PlannedCluster,
  planner: Planner,
  { writer, awaited }: Purpose,
  { settings, signal, policy }: Session,
): Promise<Settled> {
  const { api, decision, input } = cluster;
  const { live, rules } = input;
  const { timeline } = decision;
  if (!api || !live || live.state === 'stopped' || !policy.connects)
    return { cluster, findings: [] };
  if (!api.openWorkloads) {
    const unwatched = `aks-pools does not read the pods of ${rules.service}.`;
    return { cluster: { ...cluster, unwatched }, findings: undrainable(cluster, writer) };
  }

  const writes = writer && !settings.dryRun;
  const disruptions = disruptionsOf(timeline);
  // Only the rehearsal tells whether a scale-in, a stop or a taint may be left to the service.
  // AKS heeds disruption budgets in a scale-in, so ignoring them takes a drain of ours too.
  const mayDrain =
    has(timeline, 'drain') ||
    ((policy.watches || settings.ignorePodDisruptionBudgets) &&
      disruptions.some(({ how }) => how !== 'roll'));
  const cordons = writes && (mayDrain || has(timeline, 'uncordon'));
  const needed =
    cordons ||
    // A count of 0 is not believed where the pool is deleted.
    disruptions.some(({ nodes, how }) => nodes > 0 || how === 'delete') ||
    mayDrain ||
    decision.pools.some(trustsZero) ||
    has(timeline, 'note-workloads') ||
    (policy.watches && timeline.some(({ step }) => narrowsPlacement(step)));
  if (!needed && !(awaited && policy.watches)) return { cluster, findings: [] };

  let workloads: Workloads | undefined;
  try {
    workloads = await api.openWorkloads(live, cordons ? 'drain' : 'watch', policy);
    return await rehearsed({ ...cluster, workloads }, workloads, planner, writer);
  } catch (cause) {
    const { finding } = Failure.from(cause);
    const { code, message } = finding;
    const result = (...findings: Finding[]) => ({
      cluster: { ...cluster, workloads, unwatched: workloads ? undefined : message },
      findings,
    });
    const insists = policy.mustDrain && cordons && !workloads;
    if (signal.aborted || code === 'internal-error' || insists) return result(finding);
    if (!needed) return result();
    const found = writes || policy.watches ? unchecked(finding, cluster, writer) : undefined;
    return result(found ?? note(code, `The plan does not say which pods move. ${message}`));
  }
}

/** Tries the plan on the pods that run now. Where we must drain first, it plans and tries again. */
async function rehearsed(
  cluster: PlannedCluster,
  workloads: Workloads,
  planner: Planner,
  writer: boolean,
): Promise<Settled> {
  const { decision, input } = cluster;
  const { live } = input;
  if (!live) return { cluster, findings: [] };
  const { pools, timeline } = decision;
  const listsDeletions = !writer;
  const { findings, nodes } = await workloads.rehearse({
    ...input,
    live,
    pools,
    timeline,
    listsDeletions,
  });
  const ownDrains = new Map(
    [...nodes].flatMap(([pool, { ownDrain }]) => (ownDrain ? [[pool, [...ownDrain]]] : [])),
  );
  if (ownDrains.size > 0 && !input.ownDrains) {
    const again = { ...input, ownDrains };
    return rehearsed(
      { ...cluster, input: again, decision: planner(again) },
      workloads,
      planner,
      writer,
    );
  }
  const more = [
    ...disagreeingCounts(cluster, nodes, writer),
    ...(await harmfulRolls(cluster, workloads)),
  ];
  return { cluster, findings: [...findings, ...more] };
}
