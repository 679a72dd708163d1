import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { runTask } from '../../shared/commands/run.js';
import { withConfig } from '../../shared/inputs/config.js';
import { parseTaskSettings } from '../../shared/inputs/parse.js';
import { inputsOf } from '../../shared/inputs/table.js';
import type { Plan } from '../../shared/model/plan.js';
import type { TaskName } from '../../shared/model/settings.js';
import { markdownReport } from '../../shared/report/markdown.js';
import { findingLine, planLines, resultLines } from '../../shared/report/text.js';
import { rowOf, type DrawnFault } from '../case.js';
import { SECRETS } from '../draws/edits.js';
import { faults, type Stage } from '../draws/faults.js';
import type { Declaration, Run } from '../judge/evidence.js';
import { spread } from './config-file.js';
import { Wire } from './wire.js';
import type { World } from './world.js';

export interface Order {
  role: Run['role'];
  task: TaskName;
  declared: Declaration;
  /** Those that the task does not take are passed over. */
  inputs: Record<string, string>;
  faults?: DrawnFault[];
  startRival?: Stage['startRival'];
}

/** A run that has ended, though the cloud may still be at work. */
export type EndedRun = Omit<Run, 'end'> & { credentials: string[] };

/** Writes the template, and gives the inputs that lead to it. */
function templateInputs(
  { design, clusters, drawn }: World,
  { role, declared }: Order,
  folder: string,
) {
  const secret =
    declared.secure ?? Object.values(SECRETS).find((it) => JSON.stringify(declared).includes(it));
  const file = join(folder, `${role}.json`);
  const children = !!drawn.children || !!declared.token;
  writeFileSync(file, JSON.stringify(design.kind.template(clusters, declared, children, secret)));
  const parameters = JSON.stringify({ secret, stage: declared.token });
  return { 'template-file': file, ...(parameters !== '{}' && { parameters }) };
}

/** Runs one task as a host would, through the core's one entry point. */
export async function perform(world: World, order: Order, folder: string): Promise<EndedRun> {
  const { role, task, declared, faults: drawn = [], startRival = () => {} } = order;
  const { clock, cloud, design, clusters } = world;
  const cancellation = new AbortController();
  const undos: (() => void)[] = [];
  const stage: Stage = {
    design,
    cloud,
    clusters,
    startRival,
    onEnd: (undo) => undos.push(undo),
    stop(how) {
      wire.cut ||= how === 'kill';
      cancellation.abort();
    },
  };
  const wire = new Wire(world, stage, [...drawn, ...design.standing]);
  for (const { fault, after } of drawn) {
    const row = rowOf(faults, fault);
    row.before?.(stage, after);
    if (row.before) wire.struck.add(fault);
  }

  const names = inputsOf(task, 'terminal').map(([name]) => name);
  const own = (all: Record<string, string>) =>
    Object.fromEntries(Object.entries(all).filter(([name]) => names.some((it) => it === name)));
  const inputs = own(order.inputs);
  const planFile = inputs['plan-file'];
  const readPlan = () =>
    planFile && existsSync(planFile) ? readFileSync(planFile, 'utf8') : undefined;
  const approved = task === 'validate' ? undefined : readPlan();

  const start = world.snapshot();
  const log: string[] = [];
  const say = (line: string) => {
    if (!wire.cut) log.push(`${new Date(clock.now()).toISOString().slice(11, 19)} ${line}`);
  };
  let shown: Plan | undefined;
  const connection = await cloud.connect(wire.carry);
  try {
    const all = { ...templateInputs(world, order, folder), ...order.inputs };
    const step = design.configured ? spread(all, join(folder, `${role}.yml`)) : all;
    const { raw } = await withConfig({ 'config-file': 'none', ...own(step) }, names, 'terminal');
    const settings = {
      ...(await parseTaskSettings(task, raw, 'terminal')),
      ...connection.settings,
    };
    const result = await runTask(task, settings, {
      ...connection.host,
      clock,
      signal: cancellation.signal,
      // No program can be found, so the machine's own kubeconfig and tools play no part.
      env: { PATH: join(folder, 'nowhere'), ...connection.env },
      log: say,
      mask() {},
      showPlan(plan) {
        shown ??= structuredClone(plan);
        for (const { text } of planLines(plan)) say(text);
      },
    });
    for (const { text } of [...result.plan.findings.map(findingLine), ...resultLines(result)])
      say(text);
    return {
      role,
      task,
      inputs,
      declared,
      approved: approved ? (JSON.parse(approved) as Plan) : undefined,
      shown,
      result: wire.cut ? undefined : result,
      log,
      documents: [markdownReport(result, 1_000_000), readPlan() ?? ''],
      writes: wire.writes,
      faults: [...wire.struck],
      contested: role === 'rival' || [...wire.struck].some((name) => rowOf(faults, name).contests),
      start,
      exit: cloud.state(),
      exitTime: clock.now(),
      credentials: connection.credentials,
    };
  } finally {
    for (const undo of undos) undo();
    await connection.close?.();
  }
}
