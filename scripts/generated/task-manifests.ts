import { v5 } from 'uuid';
import manifest from '../../package.json' with { type: 'json' };
import { camelCase, respell } from '../../shared/inputs/spelling.js';
import { outputsOf } from '../../shared/inputs/output-table.js';
import { groups, inputsOf, type Input, type InputName } from '../../shared/inputs/table.js';
import { taskDescriptions } from '../../shared/inputs/tasks.js';
import { helpWithDefault } from './input-help.js';

/** Azure DevOps knows a task by its id, so these never change. */
const ids = {
  validate: 'c142d2b7-7ab9-4210-9a0c-7f1cca4a4d0a',
  'deploy-incremental': 'ab70ed09-22da-4274-9ac6-75c7eee8b7f7',
  'prune-orphan-pools': 'b6a3031a-e4de-4892-a8dc-77fe2e0446bf',
  'set-autoscaler': '26fa5c7e-6c82-4284-874e-c2fde42246d2',
};

type PipelinesTask = keyof typeof ids;

export const pipelinesTasks = Object.keys(ids) as PipelinesTask[];

/**
 * The Marketplace refuses an id that another publisher has used, so each gets ids of its own: the
 * version 5 UUID of its name under the original id. Its updates depend on this never changing.
 */
export function taskIdFor(task: PipelinesTask, publisher = manifest.name): string {
  const name = publisher.toLowerCase();
  return name === manifest.name ? ids[task] : v5(name, ids[task]);
}

/** The name that a pipeline uses, before the `@` and the major version. */
export const pipelinesName = (task: string) => camelCase(`Aks-pools-${task}`);

function control(name: InputName, { type, group, choices = [] }: Input) {
  const pickList = (options: readonly string[]) => ({
    type: 'pickList',
    options: Object.fromEntries(options.map((option) => [option, option])),
    properties: { EditableOptions: 'True' },
  });
  if (name === 'azure-resource-manager-connection') return { type: 'connectedService:AzureRM' };
  if (type === 'choice') return pickList(choices);
  // A check box could not be left unset.
  if (type === 'boolean') return pickList(['true', 'false']);
  if (type === 'lines') return { type: 'multiLine', properties: { resizable: true, rows: '4' } };
  return { type: type === 'file' && group === 'template' ? 'filePath' : 'string' };
}

function taskManifest(task: PipelinesTask) {
  const inputs = inputsOf(task, 'pipelines');
  const [Major, Minor, Patch] = manifest.version.split('.').map((part) => parseInt(part, 10));
  const handler = { target: 'index.cjs' };
  return {
    id: ids[task],
    name: pipelinesName(task),
    friendlyName: taskDescriptions[task].title,
    description: taskDescriptions[task].help,
    helpMarkDown: 'The overview of the aks-pools extension explains how the tasks work together.',
    author: 'aks-pools',
    category: 'Deploy',
    visibility: ['Build', 'Release'],
    version: { Major, Minor, Patch },
    minimumAgentVersion: '3.232.1',
    instanceNameFormat: taskDescriptions[task].title,
    groups: Object.entries(groups)
      .filter(([name]) => inputs.some(([, { group }]) => group === name))
      .map(([name, displayName]) => ({
        name,
        displayName,
        isExpanded: !['running', 'draining'].includes(name),
      })),
    inputs: inputs.map(([name, input]) => ({
      name: camelCase(name),
      label: input.label,
      ...control(name, input),
      defaultValue: '',
      required: false,
      groupName: input.group,
      helpMarkDown: respell(helpWithDefault(input), 'pipelines'),
    })),
    outputVariables: outputsOf(task).map(([name, { help }]) => ({
      name: camelCase(name),
      description: respell(help, 'pipelines'),
    })),
    execution: { Node24: handler, Node20_1: handler },
  };
}

const extensionManifest = {
  manifestVersion: 1,
  id: manifest.name,
  publisher: manifest.name,
  version: manifest.version,
  name: 'AKS node pools',
  description: `${manifest.description}.`,
  categories: ['Azure Pipelines'],
  tags: ['AKS', 'Kubernetes', 'node pools', 'ARM', 'Bicep'],
  targets: [{ id: 'Microsoft.VisualStudio.Services' }],
  icons: { default: 'icon.png' },
  content: { details: { path: 'overview.md' }, license: { path: 'LICENSE.md' } },
  files: pipelinesTasks.map((path) => ({ path })),
  contributions: pipelinesTasks.map((task) => ({
    id: task,
    type: 'ms.vss-distributed-task.task',
    targets: ['ms.vss-distributed-task.tasks'],
    properties: { name: task },
  })),
};

export const taskEntry = (task: string, bundle: string) =>
  `require('${bundle}/index.js').runPipelinesTask('${task}');\n`;

/** Each task's manifest and entry, and the extension's manifest, by path. */
export function taskFiles(): Record<string, string> {
  const files = pipelinesTasks.flatMap((task): [string, string][] => [
    [`tasks/${task}/task.json`, JSON.stringify(taskManifest(task), null, 2)],
    [`tasks/${task}/index.cjs`, taskEntry(task, '../../dist')],
  ]);
  return {
    ...Object.fromEntries(files),
    'tasks/vss-extension.json': JSON.stringify(extensionManifest, null, 2),
  };
}
