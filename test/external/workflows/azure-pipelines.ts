// Plays an example pipeline: the real tasks, in the order and under the conditions that its YAML
// gives. This is our reading of Azure Pipelines' documentation. Locks are not played.
import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, mkdtempSync, readFileSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { runInNewContext } from 'node:vm';
import { parse } from 'yaml';
import { camelCase } from '../../../shared/inputs/spelling.js';
import { git } from '../../support/checkout.js';
import { root } from '../../support/hosts/common.js';
import { CONNECTION } from '../../support/hosts/pipelines.js';
import { publishOrigin } from './origin.js';

const read = (file) => parse(readFileSync(resolve(root, file), 'utf8'));
const kebab = (name) => name.replace(/\B[A-Z]/g, '-$&').toLowerCase();
const same = (a, b) => String(a ?? '').toLowerCase() === String(b ?? '').toLowerCase();

const asText = (value) => ({ true: 'True', false: 'False' })[value] ?? String(value);

const functions = {
  and: (...all) => all.every(Boolean),
  or: (...all) => all.some(Boolean),
  not: (value) => !value,
  eq: same,
  notIn: (value, ...all) => !all.some((one) => same(value, one)),
  startsWith: (text, start) => (text ?? '').startsWith(start),
  convertToJson: JSON.stringify,
  ne: (a, b) => !same(a, b),
  contains: (text, part) => (text ?? '').includes(part),
  coalesce: (...all) => all.find(Boolean),
  iif: (test, yes, no) => (test ? yes : no),
  replace: (text, part, by) => asText(text).replaceAll(part, by),
  canceled: () => false,
};

/** The expressions used here are also JavaScript. */
const evaluate = (text, names) =>
  runInNewContext(text.replace(/^\$\[(.*)\]$/, '$1'), { ...functions, ...names });

function expand(node, parameters) {
  if (Array.isArray(node)) return node.map((item) => expand(item, parameters));
  if (typeof node === 'object') {
    const entries = Object.entries(node).flatMap(([key, item]) => {
      const test = /^\$\{\{ if (.*)\}\}$/.exec(key)?.[1];
      if (!test) return [[key, expand(item, parameters)]];
      return evaluate(test, { parameters }) ? Object.entries(expand(item, parameters)) : [];
    });
    return Object.fromEntries(entries);
  }
  const whole = parameters[/^\$\{\{ parameters\.(\w+) \}\}$/.exec(node)?.[1]];
  if (typeof whole === 'object') return whole;
  return typeof node === 'string'
    ? node.replace(/\$\{\{(.*?)\}\}/g, (_, text) => evaluate(text, { parameters }))
    : node;
}

function stagesOf({ stages, jobs, steps }, more, folder) {
  if (!stages) {
    const all = jobs ?? [{ job: 'only', steps }];
    // With no template to take them, parameters replace the inputs of their names.
    for (const { inputs = {} } of all.flatMap((job) => job.steps))
      for (const name of Object.keys(inputs)) inputs[name] = more?.[name] ?? inputs[name];
    return [{ stage: 'only', jobs: all }];
  }
  return stages.flatMap(({ template: reference, parameters }) => {
    const template = read(
      reference.startsWith('templates/')
        ? resolve(folder, reference)
        : `tasks/templates/${basename(reference.split('@')[0])}`,
    );
    const defaults = template.parameters.map(({ name, default: value }) => [name, value]);
    return expand(template.stages, { ...Object.fromEntries(defaults), ...parameters, ...more });
  });
}

/** Runs a script as the agent does, with each variable in its environment. */
function playScript(script, cwd, variables) {
  const own = Object.entries(variables).map(([name, value]) => [
    name.replaceAll('.', '_').toUpperCase(),
    value,
  ]);
  const env = { PATH: process.env.PATH, ...Object.fromEntries(own) };
  const { status, stdout, stderr } = spawnSync('bash', ['-c', script], {
    cwd,
    env,
    encoding: 'utf8',
  });
  const set = stdout.matchAll(/^##vso\[task.setvariable variable=(\w+);isOutput=true\](.*)/gm);
  return {
    ok: status === 0,
    log: stdout + stderr,
    outputs: Object.fromEntries([...set].map((one) => one.slice(1))),
  };
}

async function playJob(bench, job, given, record, names) {
  const temp = mkdtempSync(join(bench.folder, '.git/agent-'));
  const variables = { 'System.ServerType': 'Hosted', ...given, 'Agent.TempDirectory': temp };
  for (const [name, text] of Object.entries(job.variables)) {
    variables[name] = String(evaluate(text, { ...names, variables }));
  }
  const filled = (text) =>
    String(text).replace(/\$\(([\w.]+)\)/g, (macro, key) => variables[key] ?? macro);
  const outputs = {};
  let ok = true;
  for (const step of job.steps ?? []) {
    const state = { variables, succeeded: () => ok, succeededOrFailed: () => true };
    if (!evaluate(step.condition ?? 'succeeded()', state)) continue;
    const inputs = Object.fromEntries(
      Object.entries(step.inputs ?? {}).map(([name, value]) => [kebab(name), filled(value)]),
    );
    const take = (run) => {
      record.log += run.log;
      for (const [output, value] of Object.entries(run.outputs))
        outputs[`${step.name}.${camelCase(output)}`] = value;
      Object.assign(variables, outputs);
      ok &&= run.ok;
    };
    const task = step.task?.replace(/@\d+$/, '');
    if (step.checkout === 'self')
      git(bench.folder, 'checkout', '--quiet', '--detach', record.commit);
    else if (step.bash) take(playScript(filled(step.bash), bench.folder, variables));
    else if (task?.endsWith('PipelineArtifact') && variables['System.ServerType'] !== 'Hosted') {
      ok = false;
    } else if (task?.startsWith('Publish')) {
      const name = inputs.artifact ?? inputs['artifact-name'];
      ok &&= !record.artifacts.has(name);
      record.artifacts.set(name, inputs['target-path'] ?? inputs['pathto-publish']);
    } else if (task?.startsWith('Download')) {
      const name = inputs['artifact-name'];
      const file = record.artifacts.get(name);
      const folder = inputs['target-path'] ?? join(inputs['download-path'], name);
      ok = Boolean(file) && existsSync(file);
      if (ok) cpSync(file, join(folder, basename(file)));
    } else if (task) {
      const connection = inputs['azure-resource-manager-connection'];
      // The agent skips such a task, and the job stays green.
      if (connection && same(variables['System.PullRequest.IsFork'], true)) continue;
      const name = kebab(task.replace('AksPools', ''));
      record.connections.add(`${name} ${connection}`);
      const run = await bench.run(
        'pipelines',
        name,
        { ...inputs, 'azure-resource-manager-connection': connection && CONNECTION },
        {
          env: step.env,
          connection: { data: { subscriptionid: '00000000-0000-0000-0000-000000000000' } },
        },
      );
      take(run);
    }
  }
  return { ok, outputs };
}

/** Commits the bench's files for the run to check out, and gives them a remote. */
function startRun(bench, newer) {
  git(bench.folder, 'init');
  git(bench.folder, 'checkout', '--quiet', '-B', 'main');
  git(bench.folder, 'add', '--all');
  git(bench.folder, 'commit', '--no-gpg-sign', '--allow-empty', '--message=Run');
  const origin = mkdtempSync(join(bench.folder, '.git/origin-'));
  publishOrigin(bench.folder, origin, newer);
  git(bench.folder, 'config', 'remote.origin.url', origin);
  return git(bench.folder, 'rev-parse', 'HEAD');
}

/**
 * Resolves to `{ ok, log, jobs, approvals, connections, artifacts }`. `jobs` are those that were not
 * skipped. `approve` gives false for an approval that times out, which skips the stage.
 */
export async function playExample(
  bench,
  example,
  { variables, parameters, newer, approve = () => true, artifacts = new Map() },
) {
  const file = resolve(root, 'examples/azure-pipelines', example);
  const pipeline = read(file);
  const commit = startRun(bench, newer);
  const record = {
    ok: true,
    log: '',
    jobs: [],
    approvals: [],
    connections: new Set(),
    artifacts,
    commit,
  };
  const [stageDependencies, byStage] = [{}, {}];
  for (const { stage, dependsOn = [], condition, jobs } of stagesOf(
    pipeline,
    parameters,
    dirname(file),
  )) {
    const awaited = Object.fromEntries([dependsOn].flat().map((name) => [name, byStage[name]]));
    const succeeded = () => Object.values(awaited).every(({ result }) => result === 'Succeeded');
    const own = (byStage[stage] = { result: 'Skipped', outputs: {} });
    if (!evaluate(condition ?? 'succeeded()', { dependencies: awaited, succeeded })) continue;
    const environments = jobs.flatMap(({ environment }) => environment ?? []);
    record.approvals.push(...environments);
    if (environments.some((name) => approve(name) === false)) continue;
    own.result = 'Succeeded';
    const dependencies = (stageDependencies[stage] = {});
    const given = {
      'Build.SourceBranch': 'refs/heads/main',
      'System.StageName': stage,
      'System.StageAttempt': '1',
      'System.JobAttempt': '1',
      ...variables,
    };
    for (const job of jobs) {
      const name = job.job ?? job.deployment;
      const before = dependencies[job.dependsOn];
      const names = {
        stageDependencies,
        dependencies: { [job.dependsOn]: before },
        succeeded: () => !job.dependsOn || before?.ok,
      };
      if (!evaluate(job.condition ?? 'succeeded()', names)) continue;
      record.jobs.push(name);
      const { matrix } = job.strategy ?? {};
      const legs = matrix ? JSON.parse(evaluate(matrix, names)) : { '': {} };
      const whole = { ...job, variables: { ...pipeline.variables, ...job.variables } };
      const done = (dependencies[name] = { ok: true, outputs: {} });
      // The legs share one working folder here, so they go one at a time.
      for (const [key, leg] of Object.entries(legs)) {
        const { ok, outputs } = await playJob(bench, whole, { ...given, ...leg }, record, names);
        done.ok &&= ok;
        for (const [output, value] of Object.entries(outputs)) {
          const path = key ? `${key}.${output}` : output;
          done.outputs[path] = own.outputs[`${name}.${path}`] = value;
        }
      }
      if (!done.ok) [record.ok, own.result] = [false, 'Failed'];
    }
  }
  return record;
}
