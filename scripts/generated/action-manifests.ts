import { stringify } from 'yaml';
import { outputsOf } from '../../shared/inputs/output-table.js';
import { inputsOf } from '../../shared/inputs/table.js';
import { taskDescriptions } from '../../shared/inputs/tasks.js';
import { taskNames, type TaskName } from '../../shared/model/settings.js';
import { helpWithDefault } from './input-help.js';

function manifest(task: TaskName, main: string): string {
  const inputs = inputsOf(task, 'github').map(([name, input]) => {
    const fallback = name === 'github-token' ? '${{ github.token }}' : undefined;
    return [name, { description: helpWithDefault(input), default: fallback }] as const;
  });
  const outputs = outputsOf(task).map(([name, { help }]) => [name, { description: help }] as const);
  const action = {
    name: taskDescriptions[task].title,
    description: taskDescriptions[task].help,
    branding: { icon: 'layers', color: 'blue' },
    inputs: Object.fromEntries(inputs),
    outputs: Object.fromEntries(outputs),
    runs: { using: 'node24', main },
  };
  const heading = '# Made by `npm run generate` from the tables in shared/inputs/.';
  return `${heading}\n${stringify(action, { lineWidth: 0 })}`;
}

/** Each action's manifest and entry, by path. */
export function actionFiles(): Record<string, string> {
  return Object.fromEntries(
    taskNames.flatMap((task): [string, string][] => {
      const entry = (root: string) => `require('${root}/dist/index.js').runAction('${task}');\n`;
      return task === 'sync'
        ? [
            ['action.yml', manifest(task, 'actions/sync.cjs')],
            ['actions/sync.cjs', entry('..')],
          ]
        : [
            [`actions/${task}/action.yml`, manifest(task, 'index.cjs')],
            [`actions/${task}/index.cjs`, entry('../..')],
          ];
    }),
  );
}
