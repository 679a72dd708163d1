import manifest from '../../package.json' with { type: 'json' };
import { camelCase } from '../../shared/inputs/spelling.js';
import { turnOutputs } from '../../shared/inputs/output-table.js';
import type { TaskName } from '../../shared/model/settings.js';
import { block, deploying, madeBy, offered, planning } from './ready-made.js';
import { pipelinesName } from './task-manifests.js';

const expression = (text: string) => `\${{ ${text} }}`;
const parameter = (name: string) => expression(`parameters.${name}`);

function head(about: string, stage: string, tasks: TaskName[], own: object[] = []): string {
  // Each is text with no default, since any other value would beat the configuration file.
  const passed = offered(tasks, 'pipelines').map(([name, { label }]) => ({
    name: camelCase(name),
    displayName: label,
    type: 'string',
    default: '',
  }));
  const placement = [
    { name: 'name', displayName: "Start of the stages' names", type: 'string', default: stage },
    { name: 'dependsOn', displayName: 'Stages to wait for', type: 'object', default: [] },
    { name: 'pool', displayName: 'Agents', type: 'object', default: { vmImage: 'ubuntu-latest' } },
    { name: 'env', displayName: 'Environment variables of the tasks', type: 'object', default: {} },
  ];
  return `${madeBy('pipeline-templates')}
# ${about}
parameters:${block([...own, ...passed, ...placement], 2)}
`;
}

function task(name: TaskName, values: Record<string, string>, more: object = {}): string {
  const passed = offered([name], 'pipelines').map(([input]) => camelCase(input));
  const inputs = { ...Object.fromEntries(passed.map((one) => [one, parameter(one)])), ...values };
  const step = {
    task: `${pipelinesName(name)}@${parseInt(manifest.version, 10)}`,
    ...more,
    env: parameter('env'),
    inputs,
  };
  return block([step], 10);
}

const firstStage = (suffix: string) => `stages:
  - stage: ${parameter('name')}${suffix}
    dependsOn: ${parameter('dependsOn')}
    pool: ${parameter('pool')}
    jobs:`;

const pruning = {
  name: 'prune',
  displayName: 'Delete undeclared pools',
  type: 'boolean',
  default: true,
};

/**
 * `prune` is on by default, so only false is the caller's word. The plan then deletes nothing.
 * `replace` does the choosing, because Azure DevOps Server has no `iif`.
 */
const prune = expression("replace(parameters.prune, 'True', '')");

const isFork = "eq(variables['System.PullRequest.IsFork'], 'True')";
const when = (test: string) => ({ condition: `and(succeeded(), ${test})` });
const forFork = { azureResourceManagerConnection: '', offline: 'true', restoreModules: 'true' };

const plan = `${head('Shows the plan on a pull request. One from a fork is checked offline.', 'review', planning, [pruning])}
${firstStage('')}
      - job: plan
        variables:
          # Only Azure Repos takes the comment. Elsewhere the plan is in the run's summary.
          aksPoolsComment: $[ eq(variables['Build.Repository.Provider'], 'TfsGit') ]
        steps:
          - checkout: self${task('validate', { prune, comment: '$(aksPoolsComment)' }, when(`not(${isFork})`))}
          # For a fork the agent skips every task that names a service connection, so this one names none.${task('validate', forFork, { displayName: 'Validate offline', ...when(isFork) })}
`;

const drift = `${head('Fails when a live cluster differs from its template.', 'drift', planning)}
${firstStage('')}
      - job: drift
        steps:
          - checkout: self${task('validate', { failOn: 'changes', prune: 'true' })}
`;

const approval = [
  { name: 'approvalEnvironment', displayName: 'Environment that approves', type: 'string' },
  {
    name: 'deployConnection',
    displayName: 'Service connection after approval, if another',
    type: 'string',
    default: '',
  },
  {
    name: 'after',
    displayName: 'Name of the deployment that comes first',
    type: 'string',
    default: '',
  },
  pruning,
];

const planStage = `${parameter('name')}_plan`;
const planned = (output: string) => `stageDependencies.${planStage}.plan.outputs['${output}']`;
const hasWork = (stage: string) =>
  `contains(dependencies.${stage}.outputs['plan.plan.turn1'], 'clusterName')`;

// A build artifact is always fetched into a folder of its own name.
const planFolder = '$(Agent.TempDirectory)/$(aksPoolsArtifact)';
const approved = {
  clusterName: '$(clusterName)',
  planFile: `${planFolder}/plan.json`,
  azureResourceManagerConnection: expression(
    'coalesce(parameters.deployConnection, parameters.azureResourceManagerConnection)',
  ),
};

// Azure DevOps Server has no pipeline artifacts. Elsewhere they are better, as none can be replaced.
const onServices = "eq(variables['System.ServerType'], 'Hosted')";
const onServer = `not(${onServices})`;
const toSave = "succeededOrFailed(), contains(variables['plan.turn1'], 'clusterName')";

const defers = (step: string) => `notIn(variables['${step}.deferred'], '', '[]')`;
/** An output of a matrix is filed under its leg's name, so the mark is looked for among all outputs. */
const HELD = 'aksPoolsHeld';
const nothingDeferred = `not(contains(convertToJson(dependencies), '${HELD}'))`;
const hold = (
  test: string,
) => `- bash: echo "##vso[task.setvariable variable=${HELD};isOutput=true]true"
            name: hold
            displayName: Hold back later waves and stages
            condition: ${when(test).condition}`;

const applyJob = (index: number) => (index === 0 ? 'apply' : `apply_${index + 1}`);

/** One leg for each cluster of a turn. */
function turn(output: string, index: number): string {
  const matrix = planned(`plan.${camelCase(output)}`);
  const start =
    index === 0
      ? 'dependsOn: approve'
      : `dependsOn: ${applyJob(index - 1)}
        condition: ${when(`contains(${matrix}, 'clusterName'), ${nothingDeferred}`).condition}`;
  const deploys = { name: 'deploy', ...when("eq(variables['deploys'], 'true')") };
  const prunes = {
    name: 'prune',
    ...when(`eq(variables['prunes'], 'true'), not(${defers('deploy')})`),
  };
  return `
      - job: ${applyJob(index)}
        ${start}
        # The tasks have a deadline of their own, and say what is left when they reach it.
        timeoutInMinutes: 0
        strategy:
          matrix: $[ ${matrix} ]
        variables:
          aksPoolsArtifact: $[ ${planned('artifact.name')} ]
        steps:
          - checkout: self
            persistCredentials: true
          # The branch as it is now, within the plan that was approved: an older run never undoes a newer.
          - bash: git fetch --depth 1 origin "$BUILD_SOURCEBRANCH" && git checkout --detach FETCH_HEAD
            displayName: Take the newest commit
            condition: ${when("startsWith(variables['Build.SourceBranch'], 'refs/heads/')").condition}
          - task: DownloadPipelineArtifact@2
            displayName: Fetch the approved plan
            condition: ${when(onServices).condition}
            inputs:
              artifactName: $(aksPoolsArtifact)
              targetPath: ${planFolder}
          - task: DownloadBuildArtifacts@1
            displayName: Fetch the approved plan (Server)
            condition: ${when(onServer).condition}
            inputs:
              artifactName: $(aksPoolsArtifact)
              downloadPath: $(Agent.TempDirectory)${task('deploy-incremental', approved, deploys)}${task('prune-orphan-pools', approved, prunes)}
          ${hold(`or(${defers('deploy')}, ${defers('prune')})`)}
`;
}

const earlier = (suffix: string) => `${parameter('after')}_${suffix}`;
const planFile = '$(Agent.TempDirectory)/plan.json';

const deploy = `${head('Plans, waits for approval if a cluster has work, then deploys and prunes.', 'pools', deploying, approval)}
stages:
  - stage: ${planStage}
    ${expression("if eq(parameters.after, '')")}:
      dependsOn: ${parameter('dependsOn')}
    ${expression("if ne(parameters.after, '')")}:
      dependsOn:
        - ${earlier('plan')}
        - ${earlier('apply')}
      # A stage is skipped when it has nothing to do, but also when its approval times out.
      condition: >-
        and(
          not(canceled()),
          eq(dependencies.${earlier('plan')}.result, 'Succeeded'),
          or(eq(dependencies.${earlier('apply')}.result, 'Succeeded'), not(${hasWork(earlier('plan'))})),
          ${nothingDeferred}
        )
    pool: ${parameter('pool')}
    jobs:
      - job: plan
        steps:
          - checkout: self${task('validate', { prune, planFile }, { name: 'plan' })}
          - bash: echo "##vso[task.logissue type=error]$PLAN_ROLLOUTERROR" && exit 1
            displayName: Refuse a plan that these jobs cannot carry out
            condition: ne(variables['plan.rolloutError'], '')
          ${hold(defers('plan'))}
          # A name can be published once in a run, so each attempt has its own.
          # After an error too: without waves, the clusters that the error is not about go on.
          - bash: echo "##vso[task.setvariable variable=name;isOutput=true]$(System.StageName)_$(System.StageAttempt)_$(System.JobAttempt)"
            name: artifact
            displayName: Name the plan
            condition: and(${toSave})
          - task: PublishPipelineArtifact@1
            displayName: Save the plan
            condition: and(${toSave}, ${onServices})
            inputs:
              targetPath: ${planFile}
              artifact: $(artifact.name)
          - task: PublishBuildArtifacts@1
            displayName: Save the plan (Server)
            condition: and(${toSave}, ${onServer})
            inputs:
              PathtoPublish: ${planFile}
              ArtifactName: $(artifact.name)

  - stage: ${parameter('name')}_apply
    dependsOn: ${planStage}
    condition: and(not(canceled()), ${hasWork(planStage)})
    lockBehavior: sequential
    pool: ${parameter('pool')}
    jobs:
      # A deployment job cannot have a matrix, but its environment's checks hold the whole stage.
      - deployment: approve
        environment: ${parameter('approvalEnvironment')}
        strategy:
          runOnce:
            deploy:
              steps:
                - download: none
${turnOutputs.map(turn).join('')}`;

/** The Azure Pipelines templates, by path. Each stands alone, so that it can be copied. */
export function pipelineTemplateFiles(): Record<string, string> {
  return {
    'tasks/templates/plan.yml': plan,
    'tasks/templates/deploy.yml': deploy,
    'tasks/templates/drift.yml': drift,
  };
}
