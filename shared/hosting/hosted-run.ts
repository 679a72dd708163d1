import { signIn } from '../azure/sign-in.js';
import { runTask } from '../commands/run.js';
import type { Host } from '../engine/host.js';
import { writePlanFile } from '../engine/plan-file.js';
import { resultOf } from '../engine/result.js';
import { distinct, Failure, hasErrors, type Finding } from '../findings/finding.js';
import { withConfig } from '../inputs/config.js';
import { overlay } from '../inputs/overlay.js';
import { defaultSettings, parseTaskSettings } from '../inputs/parse.js';
import { respell } from '../inputs/spelling.js';
import { inputs, inputsOf, type Input, type InputName, type RawInputs } from '../inputs/table.js';
import type { Plan } from '../model/plan.js';
import type { TaskResult } from '../model/result.js';
import type { Settings, TaskName } from '../model/settings.js';
import { foldedFindings, worstFirst } from '../report/findings.js';
import { isOutputWording } from '../report/outputs.js';
import {
  findingLine,
  findingText,
  paint,
  planLines,
  purposeOf,
  resultLines,
  type Line,
  type Purpose,
} from '../report/text.js';
import { systemClock } from '../system/clock.js';
import { harmless } from '../system/harmless.js';
import { Secrets } from '../system/secrets.js';
import type { Platform } from './platform.js';

export const exitCodes: Record<TaskResult['status'], number> = { done: 0, failed: 1, changes: 2 };

const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** One run on one host. Everything that it shows is scrubbed and made harmless here. */
export class HostedRun {
  private readonly secrets = new Secrets();
  private readonly reported = new Set<string>();
  private readonly stop = new AbortController();
  private fault?: Finding;
  private planShown = false;
  private purpose: Purpose = 'review';

  constructor(private readonly platform: Platform) {}

  readonly mask = (secret: string): void => {
    for (const form of this.secrets.add(secret)) {
      // A host drops or mangles an output that holds a masked value, so our own words stay unmasked.
      if (!isOutputWording(form, this.platform.name)) this.platform.mask?.(form);
    }
  };

  readonly log = (text: string): void => this.print([{ text }]);

  /** Shows each finding that has not been shown yet. */
  report(findings: readonly Finding[]): void {
    for (const finding of worstFirst(this.secrets.scrubAll(findings))) {
      const key = `${finding.code} ${findingText(finding)}`;
      if (this.reported.has(key)) continue;
      this.reported.add(key);
      const shown = this.respelt(finding);
      if (this.platform.annotate) {
        const file = shown.file && harmless(shown.file);
        this.platform.annotate({ ...shown, file }, harmless(findingText(shown)));
      } else this.print([findingLine(shown)]);
    }
  }

  /** A finding that names inputs as this host spells them. */
  respelt(finding: Finding): Finding {
    return { ...finding, message: respell(finding.message, this.platform.name) };
  }

  /** Shows an error that nothing expected, and stops the task as a cancellation would. */
  readonly fail = (cause: unknown): void => {
    const failure = Failure.from(cause ?? 'an empty error');
    this.fault ??= failure.finding;
    this.stop.abort(failure);
    this.report([failure.finding]);
  };

  /** While `work` runs, an uncaught error or unhandled rejection does not end the process. */
  async guarded<T>(work: () => Promise<T>): Promise<T> {
    process.on('uncaughtException', this.fail);
    try {
      return await work();
    } finally {
      process.off('uncaughtException', this.fail);
    }
  }

  /** Lends `work` a host whose signal aborts when the process is asked to stop, or at a fault. */
  async withHost<T>(settings: Settings, work: (host: Host) => Promise<T>): Promise<T> {
    const { platform, stop } = this;
    const interrupt = () => stop.abort(new Failure('interrupted', 'The command was cancelled.'));
    for (const signal of STOP_SIGNALS) process.on(signal, interrupt);
    try {
      const host: Host = {
        clock: platform.clock ?? systemClock,
        signal: stop.signal,
        env: platform.env,
        kubernetesTransport: platform.kubernetesTransport,
        log: this.log,
        mask: this.mask,
        signIn: async (runtime) =>
          signIn(await platform.chooseSignIn(settings, runtime), settings, runtime),
        showPlan: (plan) => this.showPlan(this.secrets.scrubAll(plan)),
      };
      return await this.guarded(() => work(host));
    } finally {
      for (const signal of STOP_SIGNALS) process.off(signal, interrupt);
    }
  }

  /**
   * These inputs, from the step, else from aks-pools.yml, else from the surroundings.
   * @param fromFile Those that the file may give.
   */
  async inputs(names: readonly InputName[], fromFile = names): Promise<RawInputs> {
    const { platform } = this;
    const given = Object.fromEntries(names.map((name) => [name, platform.input(name)]));
    for (const name of names) if ((inputs[name] as Input).secret) this.mask(given[name] ?? '');
    const { raw, said } = await withConfig(given, fromFile, platform.name);
    if (said) this.log(said);
    return overlay(platform.defaults ?? {}, raw);
  }

  /**
   * Reads the inputs, runs the task and shows how it went. `settings` is undefined when the inputs
   * could not be read.
   * @param usualPlanFile Used when `plan-file` is blank.
   */
  async run(
    task: TaskName,
    usualPlanFile?: string,
  ): Promise<{ result: TaskResult; settings?: Settings }> {
    const { platform } = this;
    const names = inputsOf(task, platform.name).map(([name]) => name);
    const planFile =
      (names.includes('plan-file') && platform.input('plan-file')?.trim()) || usualPlanFile;
    const findings = platform.checkInputs?.() ?? [];
    let settings: Settings | undefined;
    try {
      const raw = { ...(await this.inputs(names)), 'plan-file': planFile };
      settings = await parseTaskSettings(task, raw, platform.name);
    } catch (cause) {
      // After a misspelt input nothing more is reported, since that is why another is missing.
      if (!hasErrors(findings)) findings.push(Failure.from(cause).finding);
    }
    this.report(findings);
    if (settings) this.purpose = purposeOf(task, settings);

    const ran =
      settings && !hasErrors(findings)
        ? await this.withHost(settings, (host) => runTask(task, settings, host)).catch(this.fail)
        : undefined;
    if (this.fault) findings.push(this.fault);
    const result = ran ?? (await refusal(task, this.secrets.scrubAll(findings), planFile));
    try {
      const shown = this.presentable(result);
      if (!this.planShown && shown.plan.clusters.length > 0) this.showPlan(shown.plan);
      this.report(foldedFindings(shown.plan));
      this.print(resultLines(shown));
    } catch (cause) {
      this.fail(cause);
    }
    return { result: this.presentable(result), settings };
  }

  /** The result without secrets. A fault takes the place of the cancellation that it caused. */
  private presentable(result: TaskResult): TaskResult {
    if (!this.fault) return this.secrets.scrubAll(result);
    const others = result.plan.findings.filter(({ code }) => code !== 'interrupted');
    const plan = { ...result.plan, findings: distinct([...others, this.fault]) };
    return this.secrets.scrubAll({ ...result, status: 'failed', plan });
  }

  private showPlan(plan: Plan): void {
    this.planShown = true;
    this.print(planLines(plan, this.purpose));
    this.report(foldedFindings(plan));
  }

  private print(lines: Line[]): void {
    for (const { text, style } of lines) {
      this.platform.print(paint({ text: this.secrets.scrub(text), style }, this.platform.colour));
    }
  }
}

/** The result of a task that never started. An older plan must not stay in validate's plan file. */
async function refusal(task: TaskName, findings: Finding[], file?: string): Promise<TaskResult> {
  const plan: Plan = { formatVersion: 1, clusters: [], findings };
  const planFile =
    task === 'validate' && file
      ? await writePlanFile(file, plan).then(
          () => file,
          () => undefined,
        )
      : undefined;
  return resultOf(task, defaultSettings, { plan, planFile });
}
