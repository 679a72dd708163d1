import { hasErrors, note } from '../findings/finding.js';
import { clusterKey } from '../model/declared.js';
import { listed } from '../model/words.js';
import { checkApproval } from '../plan/approval/approval.js';
import { checkRoomMade, deletionsLeft } from '../plan/approval/approved-deletions.js';
import { applyPlan, notStarted } from './apply-plan.js';
import { deployFirst } from './deploy-first.js';
import { withFindings } from './document.js';
import type { RunMode } from './load-clusters.js';
import { readPlanFile } from './plan-file.js';
import type { Planner } from './planned-cluster.js';
import { prepareRun, type PreparedRun } from './prepare.js';
import type { CommandResult } from './result.js';
import type { Session } from './session.js';

/**
 * What every writer does: plan, check everything, show the plan, and only then write.
 * @param sayLeft The severity of an approved deletion that this run leaves.
 */
export async function planAndWrite(
  session: Session,
  planner: Planner,
  { sayLeft = note } = {},
): Promise<CommandResult> {
  const { planFile, deployTemplate, dryRun } = session.settings;
  const approved = planFile ? await readPlanFile(planFile) : undefined;

  /** Whatever the plan would do beyond the approved one is among its errors. */
  async function planWithinApproval(mode: Omit<RunMode, 'writes'>): Promise<PreparedRun> {
    const planned = await prepareRun(session, planner, { ...mode, writes: true });
    if (!planFile || !approved || hasErrors(planned.plan.findings)) return planned;
    const fresh = session.secrets.scrubAll(planned.plan);
    const findings = checkApproval(fresh, approved, planFile);
    for (const [at, cluster] of hasErrors(findings) ? [] : fresh.clusters.entries()) {
      const before = approved.clusters.find((other) => clusterKey(other) === clusterKey(cluster));
      const own = planned.clusters[at];
      if (!before || !own) continue;
      findings.push(...checkRoomMade(cluster, own.decision, before, own.input, planFile));
      const left = listed(deletionsLeft(cluster, before));
      const message = `The plan in ${planFile} also deletes ${left} from ${cluster.name}, which this run leaves. Run prune-orphan-pools with that plan, or sync with prune.`;
      if (left) findings.push(sayLeft('deletions-left', message));
    }
    return { ...planned, plan: withFindings(planned.plan, findings) };
  }

  const planned = await planWithinApproval({ deploysFirst: deployTemplate });
  const { plan, deployment } = planned;
  session.showPlan(plan);
  if (dryRun) return { plan };
  if (hasErrors(plan.findings)) return { plan, outcomes: notStarted(planned.clusters) };
  if (!deployment) return applyPlan(planned, session);
  const surges = new Map(
    planned.clusters.map(({ address, input }) => [clusterKey(address), input.surge]),
  );
  const planAgain = (wave?: number) => planWithinApproval({ deploysFirst: false, wave, surges });
  return deployFirst(planned, deployment, planAgain, session);
}
