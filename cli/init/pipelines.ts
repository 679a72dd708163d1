// The three pipelines, for either host. They name a stage and who signs in; the rest is in aks-pools.yml.
import { Document, visit } from 'yaml';
import { Failure } from '../../shared/findings/finding.js';
import type { Answers } from './answers.js';
import { pathsOf, type Stage } from './stages.js';

export const FOLDER = '.aks-pools';
export const pipelineNames = ['plan', 'deploy', 'drift'] as const;
type PipelineName = (typeof pipelineNames)[number];

const WEEKDAY_MORNINGS = '17 6 * * 1-5';
const ON_ONE_LINE: unknown[] = ['permissions', 'branches', 'paths'];

function yaml(value: unknown): string {
  const document = new Document(value, { aliasDuplicateObjects: false });
  visit(document, {
    Pair(_, { key, value: held }) {
      if (ON_ONE_LINE.includes(String(key))) Object.assign(held as object, { flow: true });
    },
  });
  return document.toString({ lineWidth: 0 });
}

/** Connections and pipelines are named within a project, which may hold other repositories. */
export const labelOf = ({ repository }: Answers): string =>
  repository.name.replace(/%20|[^\w.-]/g, '-');

const identifier = (name: string) => name.replaceAll('-', '_');

/** What the script makes for a stage, and the pipelines refer to. */
export function namesOf({ name }: Stage, answers: Answers) {
  const suffix = name ? `-${name}` : '';
  return {
    environment: answers.environment + suffix,
    variables: identifier(`AKS_POOLS${suffix}`).toUpperCase(),
    reader: `pools-reader-${labelOf(answers)}${suffix}`,
    writer: `pools-writer-${labelOf(answers)}${suffix}`,
  };
}

/** Undefined for the file that is found without being named. */
function configFileOf({ configFile }: Answers): string | undefined {
  if (/^aks-pools\.ya?ml$/.test(configFile)) return undefined;
  if (!/\$(\{\{|\(|\[)/.test(configFile)) return configFile;
  const message = `The pipeline would read part of "${configFile}" as an expression.`;
  throw new Failure('input-invalid', `${message} Rename it, without the $.`);
}

const cronsOf = ({ stages }: Answers) => [...new Set(stages.flatMap(({ crons }) => crons))];

export function githubWorkflows(answers: Answers): Record<string, string> {
  const { source, branch, stages, configFile } = answers;
  const fileOf = (name: PipelineName) => `.github/workflows/pools-${name}.yml`;

  function job(name: PipelineName, stage: Stage, before?: string) {
    const { environment, variables } = namesOf(stage, answers);
    const variable = (suffix: string) => `\${{ vars.${variables}_${suffix} }}`;
    const deploys = name === 'deploy';
    return {
      ...(deploys && before && { needs: before, if: `needs.${before}.outputs.deferred == '[]'` }),
      // Held from the plan to the last write, so that no other run makes the plan stale.
      ...(deploys && { concurrency: environment }),
      uses: `${source?.name}/.github/workflows/${name}.yml@${source?.commit}`,
      permissions: {
        contents: 'read',
        'id-token': 'write',
        ...(name === 'plan' && { 'pull-requests': 'write' }),
      },
      with: {
        'config-file': configFileOf(answers),
        stage: stage.name,
        ...(!stage.hasSubscription && { 'subscription-id': variable('SUBSCRIPTION_ID') }),
        'tenant-id': variable('TENANT_ID'),
        'client-id': variable('READER_ID'),
        ...(deploys && {
          'deploy-client-id': variable('WRITER_ID'),
          'approval-environment': environment,
        }),
        ...(name !== 'drift' && stage.forbidsPruning && { prune: false }),
      },
    };
  }
  const workflow = (name: PipelineName, title: string, on: unknown) => {
    const jobs = stages.map(
      (stage, at) => [stage.name ?? name, job(name, stage, stages[at - 1]?.name)] as const,
    );
    return {
      [fileOf(name)]: yaml({ name: title, on, permissions: {}, jobs: Object.fromEntries(jobs) }),
    };
  };
  const crons = cronsOf(answers);
  return {
    ...workflow('plan', 'Plan node pools', 'pull_request'),
    ...workflow('deploy', 'Deploy node pools', {
      push: { branches: [branch], paths: pathsOf(stages, [configFile, fileOf('deploy')]) },
      workflow_dispatch: {},
      ...(crons.length > 0 && { schedule: crons.map((cron) => ({ cron })) }),
    }),
    ...workflow('drift', 'Check node pools for drift', { schedule: [{ cron: WEEKDAY_MORNINGS }] }),
  };
}

export function azurePipelines(answers: Answers): Record<string, string> {
  const { branch, stages, configFile } = answers;
  const fileOf = (name: PipelineName) => `${FOLDER}/${name}.yml`;

  function use(name: PipelineName, stage: Stage, before?: string) {
    const { environment, reader, writer } = namesOf(stage, answers);
    return {
      template: `templates/${name}.yml`,
      parameters: {
        name: stage.name && identifier(stage.name),
        ...(name === 'deploy' && before && { after: identifier(before) }),
        configFile: configFileOf(answers),
        stage: stage.name,
        azureResourceManagerConnection: reader,
        ...(name === 'deploy' && {
          deployConnection: writer,
          approvalEnvironment: environment,
        }),
        ...(name !== 'drift' && stage.forbidsPruning && { prune: false }),
      },
    };
  }
  const branches = { include: [branch] };
  const pipeline = (name: PipelineName, trigger: unknown, crons: string[] = []) => ({
    [fileOf(name)]: yaml({
      trigger,
      ...(crons.length > 0 && {
        schedules: crons.map((cron) => ({ cron, branches, always: true })),
      }),
      stages: stages.map((stage, at) => use(name, stage, stages[at - 1]?.name)),
    }),
  });
  const include = pathsOf(stages, [configFile, fileOf('deploy')]);
  return {
    ...pipeline('plan', 'none'),
    ...pipeline('deploy', { branches, paths: include && { include } }, cronsOf(answers)),
    ...pipeline('drift', 'none', [WEEKDAY_MORNINGS]),
  };
}
