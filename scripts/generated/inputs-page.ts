import { allOutputs } from '../../shared/inputs/output-table.js';
import { allInputs, groups, type HostName, type Input } from '../../shared/inputs/table.js';
import { taskDescriptions } from '../../shared/inputs/tasks.js';
import { taskNames, type TaskName } from '../../shared/model/settings.js';
import { groupBy } from '../../shared/system/maps.js';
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

function meaning({ help, choices = [], hosts, default: preset }: Input): string {
  return [
    help,
    preset && `Default: ${code(preset)}.`,
    choices.some((choice) => !help.includes(choice)) && `One of ${choices.map(code).join(', ')}.`,
    hosts && `Only on ${hosts.map((host) => hostTitles[host]).join(' and ')}.`,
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
      .map(([name, input]) => [code(name), takenBy(input.tasks), meaning(input)]);
    return `## ${title}\n\n${markdownTable(['Input', 'Tasks', 'Meaning'], rows)}`;
  });
  // A numbered series, such as `wave-1` to `wave-6`, shares one row.
  const outputs = [...groupBy(allOutputs, ([name]) => name.replace(/\d+$/, '')).values()].flatMap(
    (series) =>
      series
        .slice(0, 1)
        .map(([name, { tasks, help }]) =>
          series.length === 1
            ? [code(name), takenBy(tasks), help]
            : [
                `${code(name)} to ${code(series.at(-1)?.[0] ?? name)}`,
                takenBy(tasks),
                help.replace(/(\w+) 1\.$/, 'that $1.'),
              ],
        ),
  );

  return `<!-- Made by \`npm run generate\` from the tables in shared/inputs/. -->

# Inputs and outputs

${markdownTable(['Task', 'GitHub', 'Azure DevOps', 'Command line', 'What it does'], tasks)}

A name is \`template-file\` on GitHub, \`templateFile\` on Azure DevOps and \`--template-file\` on the
[command line](../getting-started/command-line.md#environment), which takes secrets only from variables. Booleans and choices are read in any letter case. A list is
separated by commas or lines, or is a JSON array. A blank input counts as not set. Minutes may be
fractions. Every task but set-autoscaler needs a template. Most inputs can also be set in
[aks-pools.yml](config-file.md). [Templates](templates.md) has examples of \`deployments\` and \`parameters\`.

${sections.join('\n\n')}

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
