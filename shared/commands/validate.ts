import { writePlanFile } from '../engine/plan-file.js';
import { prepareRun } from '../engine/prepare.js';
import { failedResult, type CommandResult } from '../engine/result.js';
import type { Session } from '../engine/session.js';
import { Failure } from '../findings/finding.js';
import { planCluster } from '../plan/cluster.js';

/** Plans a deployment and the prune after it. The plan file is written even when that fails. */
export async function validate(session: Session): Promise<CommandResult> {
  const { planFile, deployTemplate, failOn } = session.settings;
  let report: CommandResult;
  try {
    const mode = { writes: false, deploysFirst: deployTemplate, checksOnly: true } as const;
    const { plan, clusters } = await prepareRun(
      session,
      (input) => planCluster(input, { deploy: true, prune: 'list' }),
      mode,
    );
    session.showPlan(plan);
    report = { plan };
    if (failOn === 'changes') {
      const read = clusters.flatMap(({ input: { live }, ...rest }) =>
        live ? { ...rest, live } : [],
      );
      const { statusOf } = await import('../engine/status.js');
      if (read.length > 0) report.overview = await statusOf(read, session);
    }
  } catch (cause) {
    report = failedResult(Failure.from(cause).finding);
  }
  if (!planFile) return report;
  try {
    await writePlanFile(planFile, session.secrets.scrubAll(report.plan));
    return { ...report, planFile };
  } catch (cause) {
    return failedResult(Failure.from(cause).finding, report.plan);
  }
}
