import { turnOutputs } from '../../shared/inputs/output-table.js';
import type { Input, InputName } from '../../shared/inputs/table.js';
import type { TaskName } from '../../shared/model/settings.js';
import { block, deploying, madeBy, offered, planning } from './ready-made.js';

type Values = Record<string, string | boolean>;

const expression = (text: string) => `\${{ ${text} }}`;
const input = (name: string) => expression(`inputs.${name}`);
const secret = (name: string) => expression(`secrets.${name}`);
const text = (description: string, more?: object) => ({ description, type: 'string', ...more });

/** Named as the variables are, so that an environment's secret of that name takes over after approval. */
const ackKeys = {
  ALIBABA_CLOUD_ACCESS_KEY_ID: { description: 'For ACK: the access key.' },
  ALIBABA_CLOUD_ACCESS_KEY_SECRET: { description: "For ACK: the access key's secret." },
  ALIBABA_CLOUD_SECURITY_TOKEN: { description: 'For ACK: the token of a temporary key.' },
};

const secrets = {
  'client-secret': { description: 'The secret that goes with `client-id`. Not needed with OIDC.' },
  'secure-parameters': { description: 'Secret overrides, in the syntax of `parameters`.' },
  ...ackKeys,
};

const runner = { 'runs-on': text("The runner's label.", { default: 'ubuntu-latest' }) };

const approval = {
  'approval-environment': text('The GitHub environment whose reviewers approve the plan.', {
    required: true,
  }),
  'deploy-client-id': text('Who signs in after approval, with OIDC. By default, `client-id`.'),
  prune: {
    description:
      'Whether a merge deletes undeclared pools. The configuration file can turn that off too.',
    type: 'boolean',
    default: true,
  },
};

/**
 * No input has a default, which would beat the configuration file. GitHub gives 0 for a number that
 * was left out, so numbers are declared as text.
 */
const declaration = ({ help, type }: Input) =>
  type === 'boolean' ? { description: help, type } : text(help);

function inputsFor(tasks: TaskName[], own: object) {
  const plain = offered(tasks, 'github').filter(([, { secret }]) => !secret);
  const declared = plain.map(([name, input]) => [name, declaration(input)] as const);
  return { ...own, ...Object.fromEntries(declared), ...runner };
}

const head = (
  name: string,
  about: string,
  inputs: object,
  outputs?: object,
) => `${madeBy('workflows')}
# ${about}
name: ${name}

on:
  workflow_call:${block({ inputs, secrets, outputs }, 4)}

permissions: {}
`;

const each = (names: readonly string[], from: (name: string) => string) =>
  Object.fromEntries(names.map((name) => [name, from(name)]));

/** The `uses`, `env` and `with` of a step. `$/` is this repository, at the commit that the caller chose. */
function action(task: TaskName, values: Values): string {
  const passed = offered([task], 'github').map(([name, declared]): [InputName, string] => {
    if (declared.secret) return [name, secret(name)];
    // GitHub gives false for a switch that was left out, so only true is passed on.
    return [name, declared.type === 'boolean' ? expression(`inputs.${name} || ''`) : input(name)];
  });
  return `uses: $/actions/${task}
        env:${block(each(Object.keys(ackKeys), secret), 10)}
        with:${block({ ...Object.fromEntries(passed), ...values }, 10)}`;
}

const permissions = `permissions:
      contents: read # to check out the template
      id-token: write # to sign in to Azure`;

const runsOn = (minutes = 120) => `runs-on: ${input('runs-on')}
    timeout-minutes: ${minutes}`;

/** The five days that a self-hosted runner allows. The tasks have a deadline of their own. */
const LONGEST_JOB = 5 * 24 * 60;

const checkout = `- uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false`;

/** `prune` is on by default, so only false is the caller's word. The plan then deletes nothing. */
const prune = expression("!inputs.prune && 'false' || ''");

const fromFork =
  "github.event_name == 'pull_request' && github.event.pull_request.head.repo.full_name != github.repository";

const plan = `${head('Plan node pools', 'Shows the plan on a pull request. One from a fork is checked offline.', inputsFor(planning, { prune: approval.prune }))}
jobs:
  plan:
    name: Plan
    ${runsOn()}
    ${permissions}
      pull-requests: write # to comment
    steps:
      ${checkout}
      - name: Plan
        ${action('validate', { prune, offline: expression(fromFork), 'restore-modules': true, comment: expression(`!(${fromFork})`) })}
`;

const drift = `${head('Check node pools for drift', 'Fails when a live cluster differs from its template. An undeclared pool counts, pruned or not.', inputsFor(planning, {}))}
jobs:
  drift:
    name: Check for drift
    ${runsOn()}
    ${permissions}
    steps:
      ${checkout}
      - name: Compare
        ${action('validate', { 'fail-on': 'changes', prune: true })}
`;

const planFolder = `${expression('runner.temp')}/aks-pools`;
const planFile = `${planFolder}/plan.json`;
const planned = (output: string) => `needs.plan.outputs.${output}`;
/** GitHub drops an output that holds a secret. Such a matrix must fail the run, and not pass for empty. */
const hasLegs = (output: string) => `${planned(output)} != '{"include":[]}'`;

/** A job with one leg for each cluster of an output, and the steps that fetch what a leg needs. */
const legs = (output: string, more = '') => `strategy:
      fail-fast: false
      matrix: ${expression(`fromJSON(${planned(output)})`)}${more}
    ${runsOn(LONGEST_JOB)}
    ${permissions}
    steps:
      # The branch as it is now, within the plan that was approved: an older run never undoes a newer.
      ${checkout}
          ref: ${expression("startsWith(github.ref, 'refs/heads/') && github.ref || ''")}
      - name: Fetch the plan
        uses: actions/download-artifact@3e5f45b2cfb9172054b4087a40e8e0b5a5461e7c # v8.0.1
        with:
          # A name can be given to another upload. An id cannot.
          artifact-ids: ${expression(planned('artifact-id'))}
          path: ${planFolder}`;

const leg = { 'cluster-name': expression('matrix.cluster-name'), 'plan-file': planFile };
const asWriter = {
  ...leg,
  'client-id': expression('inputs.deploy-client-id || inputs.client-id'),
  'client-secret': expression("!inputs.deploy-client-id && secrets.client-secret || ''"),
};

const applyJob = (index: number) => (index === 0 ? 'apply' : `apply-${index + 1}`);
const deferredBy = (step: string) =>
  `steps.${step}.outputs.deferred != '[]' && steps.${step}.outputs.deferred`;

function turn(output: string, index: number): string {
  const before = index === 0 ? 'watch' : applyJob(index - 1);
  const mayStart =
    index === 0
      ? `(needs.watch.result == 'success' || !(${hasLegs('watched')}))`
      : `needs.${before}.result == 'success' && !needs.${before}.outputs.deferred`;
  const guards = `
    environment: ${input('approval-environment')}
    concurrency:
      group: aks-pools-${expression('matrix.key')}
      cancel-in-progress: false
    outputs:
      # The legs share this output, and an empty value does not replace another leg's.
      deferred: ${expression(`${deferredBy('deploy')} || ${deferredBy('prune')} || ''`)}`;
  return `
  ${applyJob(index)}:
    name: Apply${index === 0 ? '' : ` ${index + 1}`} ${expression('matrix.cluster-name')}
    needs: [plan, ${before}]
    if: ${expression(`!cancelled() && ${hasLegs(output)} && ${planned('artifact-id')} && ${mayStart}`)}
    ${legs(output, guards)}
      - name: Deploy
        id: deploy
        if: matrix.deploys == 'true'
        ${action('deploy-incremental', asWriter)}
      - name: Prune
        id: prune
        if: ${expression(`matrix.prunes == 'true' && !(${deferredBy('deploy')})`)}
        ${action('prune-orphan-pools', asWriter)}
`;
}

const deployOutputs = {
  deferred: {
    description:
      'A JSON array of pools whose work waits for a `window`. Start a later stage only on `[]`.',
    value: expression(
      [...turnOutputs.map((_, index) => applyJob(index)), 'plan']
        .map((job) => `jobs.${job}.outputs.deferred`)
        // For a job that it skipped, act gives the text of the expression.
        .map((value) => `startsWith(${value}, '[') && ${value}`)
        .join(' || '),
    ),
  },
};

const planOutputs = {
  ...each(['deferred', 'watched', ...turnOutputs], (name) =>
    expression(`steps.plan.outputs.${name}`),
  ),
  'artifact-id': expression('steps.save.outputs.artifact-id'),
};

const deploy = `${head('Deploy node pools', 'Plans, then for each cluster with work: waits for approval, deploys and prunes.', inputsFor(deploying, approval), deployOutputs)}
jobs:
  plan:
    name: Plan
    ${runsOn()}
    ${permissions}
    outputs:${block(planOutputs, 6)}
    steps:
      ${checkout}
      - name: Plan
        id: plan
        ${action('validate', { prune, 'plan-file': planFile })}
      - name: Refuse a plan that these jobs cannot carry out
        if: steps.plan.outputs.rollout-error
        env:
          REASON: ${expression('steps.plan.outputs.rollout-error')}
        shell: bash
        run: echo "::error::$REASON" && exit 1
      # After an error too: without waves, the clusters that the error is not about go on.
      - name: Save the plan
        id: save
        if: ${expression("!cancelled() && contains(steps.plan.outputs.turn-1, 'cluster-name')")}
        uses: actions/upload-artifact@043fb46d1a93c77aae656e7c1c64a875d1fc6a0a # v7.0.1
        with:
          name: aks-pools-plan-${expression('fromJSON(steps.plan.outputs.turn-1).include[0].key')}
          path: ${planFile}
          if-no-files-found: error
          overwrite: true

  # As the reader, so nobody is asked: with nothing to change, the task only waits for the workloads.
  watch:
    name: Watch ${expression('matrix.cluster-name')}
    needs: plan
    if: ${expression(`${planned('artifact-id')} && ${hasLegs('watched')}`)}
    ${legs('watched')}
      - name: Wait for the workloads
        ${action('deploy-incremental', leg)}
${turnOutputs.map(turn).join('')}`;

/** The reusable workflows, by path. None calls another, which fails from another repository. */
export function workflowFiles(): Record<string, string> {
  return {
    '.github/workflows/plan.yml': plan,
    '.github/workflows/deploy.yml': deploy,
    '.github/workflows/drift.yml': drift,
  };
}
