import { join } from 'node:path';
import { readText } from '../../shared/system/files.js';
import { packageRoot } from '../root.js';
import type { Answers } from './answers.js';
import {
  azurePipelines,
  FOLDER,
  githubWorkflows,
  labelOf,
  namesOf,
  pipelineNames,
} from './pipelines.js';
import type { Stage } from './stages.js';

export const SCRIPT = `${FOLDER}/setup.sh`;

/** A clone on Windows may have CRLF line ends, which bash cannot run. */
export const withLineFeeds = (text: string) => text.replaceAll('\r\n', '\n');

const shipped = async (path: string) =>
  withLineFeeds(await readText(join(packageRoot, path), 'a file of aks-pools'));
const asset = (name: string) => shipped(`cli/init/assets/${name}`);

type Values = Record<string, string | boolean | undefined>;

const quoted = (value: Values[string] = '') => `'${String(value).replaceAll("'", "'\\''")}'`;
const assignments = (values: Values) =>
  Object.entries(values).map(([name, value]) => `${name}=${quoted(value)}`);

function hostValues(answers: Answers): Values {
  const { repository, source } = answers;
  if (repository.host === 'github') {
    return { repository: repository.name, source: source?.name, commit: source?.commit };
  }
  const { organization, project, name } = repository;
  return {
    repository: `${organization}/${project}/${name}`,
    organization,
    project,
    name_in_project: name,
    label: labelOf(answers),
  };
}

/** The lines of `each_stage` for one stage. A place is `SUBSCRIPTION/GROUP/CLUSTER`, with blanks. */
function stageCall(stage: Stage, answers: Answers): string {
  const { name, approval, places, writesCluster, deletesPods, deploysTemplate } = stage;
  const { environment, variables, reader, writer } = namesOf(stage, answers);
  const own =
    answers.repository.host === 'github'
      ? { variables }
      : { reader_connection: reader, writer_connection: writer };
  const all = places.map(({ subscription, group, cluster }) =>
    quoted([subscription, group, cluster].join('/')),
  );
  return [
    assignments({ stage: name, environment, approval, ...own }).join(' '),
    assignments({
      writes_cluster: writesCluster,
      deletes_pods: deletesPods,
      deploys_template: deploysTemplate,
    }).join(' '),
    `places=(${all.join(' ')})`,
    '"$1"',
  ]
    .map((line) => `  ${line}\n`)
    .join('');
}

async function setupScript(answers: Answers): Promise<string> {
  const { branch, patchesDeployments, repository, stages } = answers;
  const values = { branch, patches_deployments: patchesDeployments, ...hostValues(answers) };
  return [
    '#!/usr/bin/env bash\n# Written by aks-pools init. It is safe to run again.\nset -euo pipefail\n',
    `${assignments(values).join('\n')}\n`,
    '# Calls a function once for each stage. A place is SUBSCRIPTION/GROUP/CLUSTER: a blank subscription\n# is that of az, and a blank cluster is every cluster of the group.',
    `each_stage() {\n${stages.map((stage) => stageCall(stage, answers)).join('\n')}}\n`,
    await asset('azure.sh'),
    await asset(repository.host === 'github' ? 'github.sh' : 'azure-devops.sh'),
  ].join('\n');
}

/** Everything that init writes, by its path from the top of the repository. */
export async function filesFor(answers: Answers): Promise<Record<string, string>> {
  const onGitHub = answers.repository.host === 'github';
  const files = onGitHub ? githubWorkflows(answers) : azurePipelines(answers);
  // Copies need no connection to another repository, and stay in step with the extension.
  for (const name of onGitHub ? [] : pipelineNames) {
    files[`${FOLDER}/templates/${name}.yml`] = await shipped(`tasks/templates/${name}.yml`);
  }
  for (const name of ['access.bicep', 'kubernetes-roles.yml']) {
    files[`${FOLDER}/${name}`] = await asset(name);
  }
  const { configFile, newConfig } = answers;
  return {
    ...(newConfig && { [configFile]: newConfig }),
    ...files,
    [SCRIPT]: await setupScript(answers),
  };
}
