import { realpath } from 'node:fs/promises';
import { resolve } from 'node:path';
import { Failure } from '../../shared/findings/finding.js';
import type { RawInputs } from '../../shared/inputs/table.js';
import type { Runtime } from '../../shared/system/runtime.js';
import { packageRoot } from '../root.js';
import { NAME, word, type Interview } from './ask.js';
import { chooseConfig } from './config.js';
import { defaultBranch, gitIn, repositoryAt, type Repository } from './git.js';
import { stagesOf, type Stage } from './stages.js';

export interface InitOptions {
  folder?: string;
  repository?: string;
  branch?: string;
  source?: string;
  commit?: string;
  /** Each is `NAME=GROUP`, in the order of deployment. */
  stages?: string[];
  approval?: boolean;
  patchDeployments?: boolean;
  approvalEnvironment?: string;
  force?: boolean;
}

export interface Answers {
  /** The top folder of the user's repository. */
  top: string;
  repository: Repository;
  branch: string;
  /** The configuration file's path from `top`. */
  configFile: string;
  /** Its text, when it does not exist yet. */
  newConfig?: string;
  /** A file without stages gives one that has no name. */
  stages: Stage[];
  /** The start of the name of each stage's environment. */
  environment: string;
  patchesDeployments: boolean;
  /** The user's copy of aks-pools, which only GitHub's workflows call. */
  source?: { name: string; commit: string };
}

const questions = {
  repository: {
    flag: '--repository',
    text: ['What is the address of this repository, on github.com or in Azure Repos?'],
    form: 'an address on github.com or dev.azure.com',
    read: repositoryAt,
  },
  source: {
    flag: '--source',
    text: ['Which repository on GitHub is your copy of aks-pools?'],
    form: 'OWNER/REPO',
    read(answer: string) {
      const found = repositoryAt(answer);
      return found?.host === 'github' ? found.name : undefined;
    },
  },
  commit: word('commit', 'Which commit of that copy?', /^[\da-f]{40}$/, 'all 40 digits of its id'),
  branch: word(
    'branch',
    'Which branch do pull requests merge into?',
    /^\w[\w./-]*$/,
    'a name of letters, digits and . / - _',
  ),
  environment: word('approval-environment', 'Which environment approves?', ...NAME),
};

/** The clone that this program runs from. An installed package is none, whatever lies around it. */
async function ownClone(env: Runtime['env']) {
  const git = gitIn(packageRoot, env);
  if ((await git('rev-parse', '--is-inside-work-tree', '--show-prefix')) !== 'true') return {};
  const origin = await git('config', 'remote.origin.url');
  return { name: questions.source.read(origin ?? ''), commit: await git('rev-parse', 'HEAD') };
}

export async function gatherAnswers(
  options: InitOptions,
  flags: RawInputs,
  interview: Interview,
  env: Runtime['env'],
): Promise<Answers> {
  const folder = resolve(options.folder ?? '.');
  const shown = await gitIn(folder, env)('rev-parse', '--show-toplevel');
  if (!shown) {
    const remedy = 'Run init in the repository that holds your template.';
    throw new Failure('input-invalid', `${folder} is not in a git repository. ${remedy}`);
  }
  const top = await realpath(shown);
  const git = gitIn(top, env);
  const ask = interview.answer.bind(interview);

  const origin = await git('config', 'remote.origin.url');
  const repository = await ask(questions.repository, options.repository, origin);
  const branch = await ask(questions.branch, options.branch, await defaultBranch(git));
  const environment = await ask(questions.environment, options.approvalEnvironment, 'node-pools');
  let source;
  if (repository.host === 'github') {
    const own = await ownClone(env);
    source = {
      name: await ask(questions.source, options.source, own.name),
      commit: await ask(questions.commit, options.commit, own.commit),
    };
  }
  const place = { top, folder, git, onGitHub: repository.host === 'github' };
  const { config, configFile, newConfig } = await chooseConfig(place, options, flags, interview);
  const stages = await stagesOf(config, top);
  const patchesDeployments =
    options.patchDeployments ??
    (await interview.agrees(
      'To move a single replica with no gap, the writer restarts its Deployment first.',
      'That takes the right to patch Deployments, with which it could run anything in the cluster. Grant it?',
    ));
  return {
    top,
    repository,
    branch,
    environment,
    source,
    configFile,
    newConfig,
    stages,
    patchesDeployments,
  };
}
