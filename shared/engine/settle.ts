// Settles what only the service and the cluster can tell: the size of the batches, and who drains.
import type { Workloads } from '../cloud/workloads.js';
import { error, Failure, note, warning, type Finding } from '../findings/finding.js';
import { findingFor } from '../model/policy.js';
import type { StepKind } from '../model/step.js';
import { disruptionsOf } from '../model/timeline.js';
import type { PlannedCluster, Planner } from './planned-cluster.js';
import { preflight } from './preflight.js';
import type { Session } from './session.js';

interface Settled {
  cluster: PlannedCluster;
  findings: Finding[];
}

interface Purpose {
  /** The task is a writer, though perhaps in a dry run. Any other only lists the deletions. */
  writer: boolean;
  /** The next wave waits for this cluster's workloads. */
  awaited: boolean;
}

/** Gives the cluster with the plan that a writer can carry out, and what its checks found. */
export async function settlePlan(
  planned: PlannedCluster,
  planner: Planner,
  purpose: Purpose,
  session: Session,
): Promise<Settled> {
  const sized = await preflight(planned, planner, purpose.writer);
  const { cluster, findings } = await rehearsed(sized.cluster, purpose, session);
  const { input, decision, workloads } = cluster;
  const all = [...sized.findings, ...findings];
  const writes = purpose.writer && !session.settings.dryRun;
  const needsAccess = decision.timeline.some(({ step }) => USES_KUBERNETES.includes(step.kind));
  if (!writes || workloads || !needsAccess) return { cluster, findings: all };
  // Without the API server a writer cordons and watches nothing, and the plan must show that.
  const blind = { ...input, cordons: false };
  return { cluster: { ...cluster, input: blind, decision: planner(blind) }, findings: all };
}

const USES_KUBERNETES: readonly StepKind[] = ['drain', 'uncordon', 'note-workloads'];

/** Finds out before the first write whether pods can be moved, and what that will mean for them. */
async function rehearsed(
  cluster: PlannedCluster,
  { writer, awaited }: Purpose,
  { settings, signal, policy }: Session,
): Promise<Settled> {
  const { api, decision, input } = cluster;
  const { live, rules } = input;
  const { pools, timeline } = decision;
  const open = api?.openWorkloads;
  if (!api || !live || live.state === 'stopped' || !policy.connects)
    return { cluster, findings: [] };
  if (!open) {
    const unwatched = `aks-pools does not read the pods of ${rules.service}.`;
    return { cluster: { ...cluster, unwatched }, findings: [] };
  }

  const writes = writer && !settings.dryRun;
  const has = (kind: StepKind) => timeline.some(({ step }) => step.kind === kind);
  const cordons = writes && (has('drain') || has('uncordon'));
  const needed = cordons || has('drain') || has('note-workloads');
  if (!needed && !(awaited && policy.watches)) return { cluster, findings: [] };

  let workloads: Workloads | undefined;
  try {
    workloads = await open(live, cordons ? 'drain' : 'watch', policy);
    const listsDeletions = !writer;
    const { findings } = await workloads.rehearse({
      ...input,
      live,
      pools,
      timeline,
      listsDeletions,
    });
    return { cluster: { ...cluster, workloads }, findings };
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
    const displaces = disruptionsOf(timeline).some(({ nodes }) => nodes > 0);
    if (!displaces || (!writes && !policy.watches))
      return result(note(code, `The plan does not say which pods move. ${message}`));
    return result(unchecked(code, message, cluster, writer));
  }
}

/** A validate may have fewer rights than the writer will, so only `strict` makes this its error. */
function unchecked(
  code: Finding['code'],
  why: string,
  { decision, input }: PlannedCluster,
  writer: boolean,
): Finding {
  const { policy, rules } = input;
  const onlyPrunes =
    decision.pools.every(
      ({ action, timeline }) => action === 'delete' || disruptionsOf(timeline).length === 0,
    ) && !decision.upgrade;
  const make = writer
    ? findingFor(policy, 'unchecked')
    : policy.severity['optional-check'] === 'error' && !onlyPrunes
      ? error
      : warning;
  const remedy = policy.watches
    ? ` A writer goes on without these checks only with drain: aks, which leaves the pods to ${rules.service}.`
    : ` The pods are left to ${rules.service}.`;
  return make(
    code,
    `The plan displaces pods, and what becomes of them cannot be checked. ${why}${remedy}`,
  );
}
