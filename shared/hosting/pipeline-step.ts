import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { error, hasErrors, warning } from '../findings/finding.js';
import type { TaskResult } from '../model/result.js';
import type { TaskName } from '../model/settings.js';
import { markdownReport } from '../report/markdown.js';
import { stepOutputs } from '../report/outputs.js';
import { HostedRun } from './hosted-run.js';
import type { PipelinePlatform } from './platform.js';
import { keepComments, stageLine } from './review.js';

/** GitHub drops a step's summary above 1 MiB. */
const MAX_SUMMARY_BYTES = 1000 * 1000;

/** Runs a task as a step of a pipeline: the log, then outputs, summary and review comments. */
export function runStep(task: TaskName, platform: PipelinePlatform): Promise<TaskResult> {
  const step = new HostedRun(platform);
  return step.guarded(() => runAndPublish(task, step, platform));
}

async function runAndPublish(
  task: TaskName,
  step: HostedRun,
  platform: PipelinePlatform,
): Promise<TaskResult> {
  const planFile = join(platform.tempFolder, `aks-pools-plan-${randomUUID()}.json`);
  const { result, settings } = await step.run(task, task === 'validate' ? planFile : undefined);
  for (const [name, value] of stepOutputs(result, platform.name)) platform.setOutput(name, value);

  // A failed step with no error would leave the run's page without a reason.
  if (result.status !== 'done' && !hasErrors(result.plan.findings)) {
    const found = result.status === 'changes' ? 'changes' : 'warnings';
    step.report([error('fail-on', `There are ${found}, and fail-on is ${settings?.failOn}.`)]);
  }

  const findings = result.plan.findings.map((finding) => step.respelt(finding));
  const shown = { ...result, plan: { ...result.plan, findings } };
  try {
    await platform.writeSummary(stageLine(settings) + markdownReport(shown, MAX_SUMMARY_BYTES));
  } catch (cause) {
    const { message } = cause as Error;
    step.report([warning('summary-not-written', `There is no summary: ${message}`)]);
  }
  if (settings?.comment) {
    step.report(await keepComments(shown, settings, platform, step.log));
  }
  return result;
}
