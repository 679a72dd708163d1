// Finds where a snippet disagrees with the input table, a ready-made workflow or the command line.
import { parse } from 'yaml';
import { runCli } from '../../cli/program.js';
import { parseConfig } from '../../shared/inputs/config-file.js';
import { camelCase, spell } from '../../shared/inputs/spelling.js';
import { outputsOf } from '../../shared/inputs/output-table.js';
import { allInputs, inputs, inputsOf } from '../../shared/inputs/table.js';
import { readValue } from '../../shared/inputs/values.js';
import { taskNames } from '../../shared/model/settings.js';
import { exists, read } from './pages.js';

const major = parseInt(JSON.parse(read('package.json')).version, 10);
const bySpelling = new Map(
  allInputs.flatMap(([name, input]) => [name, camelCase(name)].map((key) => [key, input])),
);

function valueProblems(name, input, value) {
  const text = String(value ?? '').trim();
  // An expression, a variable or a placeholder has no value yet.
  if (!input || !text || /[$<…]/.test(text)) return [];
  try {
    readValue(name, input, text);
    return [];
  } catch ({ message }) {
    return [message];
  }
}

const inputProblems = (owner, given = {}, known, required = []) => [
  ...Object.entries(given).flatMap(([name, value]) =>
    known.includes(name)
      ? valueProblems(name, bySpelling.get(name), value)
      : [`${owner} has no input ${name}`],
  ),
  ...required.filter((name) => !(name in given)).map((name) => `${owner} needs ${name}`),
];

function taskProblems(owner, task, host, given, step, text) {
  if (!task) return [`there is no ${owner}`];
  const names = (table) => table.map(([name]) => spell(name, host));
  const used = new RegExp(
    host === 'github' ? `steps\\.${step}\\.outputs\\.([\\w-]+)` : `[('.]${step}\\.(\\w+)[)']`,
    'g',
  );
  const outputs = [...text.matchAll(used)].map(([, name]) => name);
  return [
    ...inputProblems(owner, given, names(inputsOf(task, host))),
    ...outputs
      .filter((name) => !names(outputsOf(task)).includes(name))
      .map((name) => `${owner} has no output ${name}`),
  ];
}

function declaredBy(file) {
  const { on, parameters } = parse(read(file));
  const declared = parameters
    ? parameters.map((one) => [one.name, !('default' in one)])
    : Object.entries(on.workflow_call.inputs).map(([name, { required }]) => [name, required]);
  const names = (entries) => entries.map(([name]) => name);
  return [names(declared), names(declared.filter(([, required]) => required))];
}

const callProblems = (file, given) =>
  exists(file) ? inputProblems(file, given, ...declaredBy(file)) : [`there is no ${file}`];

function nodeProblems(node, text) {
  if (typeof node !== 'object' || node === null) return [];
  const { uses, task, template } = node;
  if (/^[\w-]+\/aks-pools\b/.test(uses)) {
    const [whole, path] = RegExp(`^YOUR-ORG/aks-pools/?(.*)@v${major}$`).exec(uses) ?? [];
    if (!whole) return [`${uses} is not YOUR-ORG/aks-pools@v${major}`];
    if (path.startsWith('.github/')) return callProblems(path, node.with);
    const name = path ? taskNames.find((one) => path === `actions/${one}`) : 'sync';
    return taskProblems(uses, name, 'github', node.with, node.id, text);
  }
  if (/^AksPools/.test(task)) {
    const name = taskNames.find((one) => task === `${camelCase(`Aks-pools-${one}`)}@${major}`);
    return taskProblems(task, name, 'pipelines', node.inputs, node.name, text);
  }
  // init copies the templates into the user's repository.
  const [, name] = /^(?:tasks\/|\/\.aks-pools\/)?templates\/([^@]+)/.exec(template) ?? [];
  if (name) return callProblems(`tasks/templates/${name}`, node.parameters);
  return Object.values(node).flatMap((child) => nodeProblems(child, text));
}

export function yamlProblems(text) {
  const document = parse(text, { logLevel: 'error' }) ?? {};
  // A pipeline's stages are a list, and those of aks-pools.yml a map.
  if ((document.stages && !Array.isArray(document.stages)) || 'approval' in Object(document)) {
    try {
      parseConfig(text, 'aks-pools.yml');
      return [];
    } catch ({ message }) {
      return [message];
    }
  }
  // A few inputs alone, or under `with`, shown without their step.
  const bare = document.uses || document.task ? {} : (document.with ?? document.inputs ?? document);
  const isFragment = Object.keys(bare).some(
    (key) => key.includes('-') && Object.hasOwn(inputs, key),
  );
  return isFragment
    ? inputProblems('a task', bare, [
        ...bySpelling.keys(),
        ...declaredBy('.github/workflows/deploy.yml')[0],
      ])
    : nodeProblems(document, text);
}

async function helpOf(...args) {
  let help = '';
  const stream = { write: (text) => (help += text) };
  await runCli([...args, '--help'], { env: {}, stdout: stream, stderr: stream });
  return help;
}

export async function commandProblems(text) {
  const lines = text
    .replace(/\\\n/g, ' ')
    .matchAll(/(?:^|[\s/])aks-pools(?:\.mjs|#\S+)? ([a-z][\w-]*)(.*)/gm);
  const problems = [];
  for (const [, command, rest] of lines) {
    const help = await helpOf(command);
    if (!help.startsWith(`Usage: aks-pools ${command} `)) {
      problems.push(`there is no command ${command}`);
      continue;
    }
    const own = rest.replace(/'[^']*'|"[^"]*"|\$\([^)]*\)/g, '…').replace(/ [|&#>].*|;.*/, '');
    for (const [, flag, value] of own.matchAll(/ --([\w-]+)(?:[ =]+([^-\s]\S*))?/g)) {
      if (flag === 'help') continue;
      if (!RegExp(`^ +--${flag}\\s`, 'm').test(help))
        problems.push(`${command} has no flag --${flag}`);
      else problems.push(...valueProblems(`--${flag}`, inputs[flag], value));
    }
  }
  return problems;
}
