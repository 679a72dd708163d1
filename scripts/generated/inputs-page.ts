import { allOutputs } from '../../shared/inputs/output-table.js';
import { allInputs, groups, type HostName, type Input } from '../../shared/inputs/table.js';
import { taskDescriptions } from '../../shared/inputs/tasks.js';
import { taskNames, type TaskName } from '../../shared/model/settings.js';
import { markdownTable } from './markdown-table.js';
import { pipelinesName } from './task-manifests.js';

const code = (text: string) => `\`${text}\``;

const hostTitles: Record<HostName, string> = {
  github: 'GitHub',
  pipelines: 'Azure DevOps',
  terminal: 'the command line',
};

const shortNames: Record<TaskName, string> = {
  validate: 'validate',
  'deploy-incremental': 'deploy',
  'prune-orphan-pools': 'prune',
  'set-autoscaler': 'autoscaler',
  sync: 'sync',
};

function takenBy(tasks: readonly TaskName[]): string {
  if (tasks.length === taskNames.length) return 'all';
  return tasks.map((task) => shortNames[task]).join(', ');
}

function meaning({ help, choices = [], hosts, variable, secret }: Input): string {
  return [
    help,
    choices.some((choice) => !help.includes(choice)) && `One of ${choices.map(code).join(', ')}.`,
    hosts && `Only on ${hosts.map((host) => hostTitles[host]).join(' and ')}.`,
    variable &&
      `The command line ${secret ? 'takes it only from' : 'also reads'} ${code(variable)}.`,
  ]
    .filter(Boolean)
    .join(' ');
}

export function inputsPage(): string {
  const tasks = taskNames.map((task) => [
    shortNames[task],
    task === 'sync' ? 'the root action' : code(`actions/${task}`),
    task === 'sync' ? '' : code(`${pipelinesName(task)}@1`),
    code(`aks-pools ${task}`),
    taskDescriptions[task].help,
  ]);
  const sections = Object.entries(groups).map(([group, title]) => {
    const rows = allInputs
      .filter(([, input]) => input.group === group)
      .map(([name, input]) => [
        code(name),
        takenBy(input.tasks),
        input.default ? code(input.default) : '',
        meaning(input),
      ]);
    return `## ${title}\n\n${markdownTable(['Input', 'Tasks', 'Default', 'Meaning'], rows)}`;
  });
  const outputs = allOutputs.map(([name, { tasks, help }]) => [code(name), takenBy(tasks), help]);

  return `<!-- Made by \`npm run generate\` from the tables in shared/inputs/. -->

# Inputs and outputs

${markdownTable(['Task', 'GitHub', 'Azure DevOps', 'Command line', 'What it does'], tasks)}

A name is \`template-file\` on GitHub, \`templateFile\` on Azure DevOps and \`--template-file\` on the
[command line](../getting-started/command-line.md). Booleans and choices are read in any letter case. A list is
separated by commas or lines, or is a JSON array. A blank input counts as not set. Minutes may be
fractions. Every task but set-autoscaler needs a template. Most inputs can also be set in
[aks-pools.yml](config-file.md).

${sections.join('\n\n')}

## Several deployments

List every deployment that declares a pool of the cluster, or prune takes the others' pools for orphans.

\`\`\`yaml
deployments: |
  - template-file: infra/cluster.bicep
    parameters-file: infra/prod.parameters.json
  - template-file: teams/search/pools.json
    parameters:
      nodeCount: 4
\`\`\`

## Outputs

Outputs are set also when a task fails. On Azure DevOps they are output variables in camelCase, such
as \`$(plan.hasChanges)\` for a step named \`plan\`.

${markdownTable(['Output', 'Tasks', 'Meaning'], outputs)}

Each entry of \`matrix\` has \`cluster-name\`, \`resource-group-name\`, \`subscription-id\`, \`kind\`,
\`has-changes\` and \`key\`, all as text. \`key\` is unique, the same on every run, and safe in an
artifact's name. On GitHub the entries are under \`include\`. On Azure DevOps they are a map from
\`key\` to variables in camelCase.
`;
}
