// Reads aks-pools.yml, or drafts it from the repository and a few answers. One that exists is never replaced.
import { join, resolve } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { stringify } from 'yaml';
import { Failure } from '../../shared/findings/finding.js';
import { parseConfig, STAGE_NAME, type Config } from '../../shared/inputs/config-file.js';
import { readConfig } from '../../shared/inputs/config.js';
import { parseSettings } from '../../shared/inputs/parse.js';
import type { InputName, RawInputs } from '../../shared/inputs/table.js';
import type { DeploymentSource } from '../../shared/model/settings.js';
import { listed } from '../../shared/model/words.js';
import type { InitOptions } from './answers.js';
import type { Interview, Question } from './ask.js';
import { findDeployments } from './find.js';
import { fromTop, type Git } from './git.js';
import { isUnattended, proposeStages, type Proposed } from './propose.js';
import { GROUP, readPlace, type Place } from './stages.js';

const CONFIG_FILE = 'aks-pools.yml';

interface Repo {
  top: string;
  /** Where the paths of the flags start. */
  folder: string;
  git: Git;
  onGitHub: boolean;
}

const shown = ({ templateFile, parametersFile }: DeploymentSource) =>
  [templateFile, parametersFile].filter(Boolean).join(' with ');

function choiceAmong(found: DeploymentSource[], stage?: string): Question<DeploymentSource[]> {
  return {
    flag: stage
      ? `an ${CONFIG_FILE} of your own`
      : '--template-file and --parameters-file, or --deployments',
    text: [
      'These declare node pools:',
      ...found.map((one, at) => `  ${at + 1}. ${shown(one)}`),
      `Which are for ${stage ?? 'this resource group'}? A pool of one that is left out counts as undeclared.`,
    ],
    form: 'their numbers, with spaces between',
    read(answer) {
      const chosen = [...new Set(answer.split(/[\s,]+/))].map((at) => found[Number(at) - 1]);
      return chosen.every((it) => it !== undefined) ? chosen : undefined;
    },
  };
}

const placeOf = (stage?: string): Question<Place> => ({
  flag: stage ? `--stages ${stage}=GROUP …` : '--resource-group-name',
  text: [
    stage
      ? `Which resource group holds ${stage}? For another subscription than az's, give SUBSCRIPTION/GROUP.`
      : 'Which resource group holds the cluster?',
  ],
  form: stage
    ? 'GROUP or SUBSCRIPTION/GROUP, with :CLUSTER after it for one cluster'
    : "the group's name",
  read: (answer) => (stage || GROUP.test(answer) ? readPlace(answer) : undefined),
});

async function sourcesIn(flags: RawInputs, { top, folder }: Repo): Promise<DeploymentSource[]> {
  const { sources } = await parseSettings(flags, 'terminal');
  const placed = (file?: string) => file && fromTop(top, resolve(folder, file));
  for (const source of sources) {
    source.templateFile = await placed(source.templateFile);
    source.parametersFile = await placed(source.parametersFile);
  }
  return sources;
}

async function search({ top, git }: Repo): Promise<DeploymentSource[]> {
  const files = await git('ls-files', '-z', '--cached', '--others', '--exclude-standard');
  const found = await findDeployments(top, files?.split('\0') ?? []);
  if (found.length > 0) return found;
  throw new Failure(
    'input-missing',
    'No Bicep or ARM file of this repository declares AKS pools. Name one with --template-file, or make one from a live cluster with aks-pools export.',
  );
}

/** The words of `--stages`, as names and places. */
function namedStages({ stages = [] }: InitOptions): Map<string, string | undefined> {
  const words = stages.flatMap((text) => text.split(/[\s,]+/)).filter(Boolean);
  const named = new Map(words.map((text) => text.split(/=(.*)/) as [string, string | undefined]));
  if (named.size === words.length && [...named.keys()].every((name) => STAGE_NAME.test(name)))
    return named;
  throw new Failure(
    'input-invalid',
    '--stages cannot be used as it is. Name each stage once, as in dev=rg-dev prod=rg-prod.',
  );
}

async function chooseStages(repo: Repo, names: string[], flags: RawInputs, interview: Interview) {
  const given = await sourcesIn(flags, repo);
  const found = given.length > 0 ? [] : await search(repo);
  const proposed = proposeStages(found);
  const lines = proposed.map(
    ({ name, deployments }) => `  ${name}: ${deployments.map(shown).join(', ')}`,
  );
  if (
    names.length === 0 &&
    lines.length > 0 &&
    (await interview.accepts('These look like stages:', ...lines, 'Deploy them in this order?'))
  )
    return proposed;
  const stages: (Partial<Proposed> & Pick<Proposed, 'deployments'>)[] = [];
  for (const name of names.length > 0 ? names : [undefined]) {
    const deployments =
      proposed.find((one) => one.name === name?.toLowerCase())?.deployments ??
      (found.length > 1 ? await interview.answer(choiceAmong(found, name)) : [...given, ...found]);
    stages.push({ name, deployments });
  }
  return stages;
}

const inKebabCase = (values: object): Record<string, unknown> =>
  Object.fromEntries(
    Object.entries(values).flatMap(([key, value]) =>
      value === undefined ? [] : [[key.replace(/[A-Z]/g, '-$&').toLowerCase(), value]],
    ),
  );

async function draft(repo: Repo, options: InitOptions, flags: RawInputs, interview: Interview) {
  const named = namedStages(options);
  const sections = new Map<string | undefined, Record<string, unknown>>();
  const caveats = repo.onGitHub
    ? ['In a private repository, GitHub has approvals only on its Enterprise plan.']
    : [];
  for (const { name, deployments } of await chooseStages(
    repo,
    [...named.keys()],
    flags,
    interview,
  )) {
    const place = await interview.answer(
      placeOf(name),
      named.get(name ?? '') ?? flags['resource-group-name'],
    );
    const question = [
      ...caveats.splice(0),
      `Should each deployment${name ? ` to ${name}` : ''} wait for your approval? Without that, no pool is pruned.`,
    ];
    const approval =
      options.approval ??
      (await (name && !isUnattended(name)
        ? interview.accepts(...question)
        : interview.agrees(...question)));
    sections.set(
      name,
      inKebabCase({
        ...(deployments.length > 1 ||
        deployments.some((one) => one.resourceGroupName ?? one.subscriptionId)
          ? { deployments: deployments.map(inKebabCase) }
          : deployments[0]),
        subscriptionId: place.subscription ?? flags['subscription-id'],
        resourceGroupName: place.group,
        clusterName: place.cluster ?? flags['cluster-name'],
        ...(!approval && { approval, prune: false }),
      }),
    );
  }
  const all = [...sections.values()];
  const template = all[0]?.['template-file'];
  const shared = sections.size > 1 && all.every((one) => one['template-file'] === template);
  for (const one of shared ? all : []) delete one['template-file'];
  const keys = sections.get(undefined) ?? {
    'template-file': shared ? template : undefined,
    stages: Object.fromEntries(sections) as unknown,
  };
  return `# Every aks-pools task, pipeline and command reads its inputs here.\n${stringify(keys, { lineWidth: 0, aliasDuplicateObjects: false })}`;
}

/** The flags that would have gone into a new file, and that this file does not bear out. */
async function contradicted(config: Config, repo: Repo, options: InitOptions, flags: RawInputs) {
  const sections = config.stages.length > 0 ? config.stages : [config];
  const found = [];
  for (const name of ['subscription-id', 'resource-group-name', 'cluster-name'] as InputName[]) {
    if (flags[name] && sections.some(({ inputs }) => inputs[name] !== flags[name]))
      found.push(`--${name}`);
  }
  const given = (await sourcesIn(flags, repo)).map(shown);
  for (const { inputs } of given.length > 0 ? sections : []) {
    const own = await sourcesIn(inputs, { ...repo, folder: '.' });
    if (!isDeepStrictEqual(own.map(shown), given)) found.push('the template that the flags name');
  }
  if (sections.some(({ approval = true }) => approval !== (options.approval ?? approval)))
    found.push(options.approval ? '--approval' : '--no-approval');
  const named = [...namedStages(options)];
  const agrees = ([name, text]: (typeof named)[number], at: number) => {
    const { inputs, name: own } = config.stages[at] ?? {};
    const stated = {
      subscription: inputs?.['subscription-id'],
      group: inputs?.['resource-group-name'],
      cluster: inputs?.['cluster-name'],
    };
    return (
      name === own &&
      (!text ||
        isDeepStrictEqual(
          { ...stated, ...inKebabCase(readPlace(text) ?? { group: text }) },
          stated,
        ))
    );
  };
  if (named.length > 0 && !(named.length === config.stages.length && named.every(agrees)))
    found.push('--stages');
  return [...new Set(found)];
}

export async function chooseConfig(
  repo: Repo,
  options: InitOptions,
  flags: RawInputs,
  interview: Interview,
): Promise<{ config: Config; configFile: string; newConfig?: string }> {
  const { top, folder } = repo;
  const named = flags['config-file'];
  const config = await readConfig(named && resolve(folder, named), top);
  if (!config) {
    const newConfig = await draft(repo, options, flags, interview);
    return {
      config: parseConfig(newConfig, join(top, CONFIG_FILE)),
      configFile: CONFIG_FILE,
      newConfig,
    };
  }
  const configFile = await fromTop(top, config.file);
  const others = await contradicted(config, repo, options, flags);
  if (others.length === 0) return { config, configFile };
  throw new Failure(
    'inputs-conflict',
    `${configFile} exists, and disagrees with ${listed(others)}. Nothing was written. Edit the file, or add a stage to it, and run init without those flags.`,
  );
}
