// What the reusable workflows and the Azure Pipelines templates have in common.
import { stringify } from 'yaml';
import { inputsOf, type HostName, type Input, type InputName } from '../../shared/inputs/table.js';
import type { TaskName } from '../../shared/model/settings.js';

/** Set by the workflow itself, or of no use in one. */
const withheld: InputName[] = [
  'offline',
  'restore-modules',
  'fail-on',
  'comment',
  'github-token',
  'plan-file',
  'rewritten-template-file',
  'confirm',
  'prune',
  'dry-run',
  'access-token',
];

export const planning: TaskName[] = ['validate'];
export const deploying: TaskName[] = ['validate', 'deploy-incremental', 'prune-orphan-pools'];

/** The inputs of these tasks that a caller may set. Every task gets all that it takes of them. */
export function offered(tasks: TaskName[], host: HostName): [InputName, Input][] {
  const all = new Map(tasks.flatMap((task) => inputsOf(task, host)));
  return [...all].filter(([name]) => !withheld.includes(name));
}

/** YAML to put after a key, on lines of its own. */
export function block(value: unknown, indent: number): string {
  const text = stringify(value, { lineWidth: 0, aliasDuplicateObjects: false });
  return `\n${text.trimEnd().replace(/^/gm, ' '.repeat(indent))}`;
}

export const madeBy = (script: string) =>
  `# Made by \`npm run generate\` from scripts/generated/${script}.ts.`;
