import { allowances, taskNames, upgradeScopes, type TaskName } from '../model/settings.js';

export const hostNames = ['github', 'pipelines', 'terminal'] as const;
export type HostName = (typeof hostNames)[number];

export const groups = {
  config: 'Configuration file',
  template: 'Template',
  target: 'Cluster',
  changes: 'Changes',
  pruning: 'Pruning',
  draining: 'Workloads',
  autoscaler: 'Autoscaler',
  review: 'Review and approval',
  cost: 'Cost',
  running: 'Running',
  signIn: 'Sign-in',
} as const;

export interface Input {
  label: string;
  /** Markdown. Other inputs are named in kebab-case, and respelt for each host. */
  help: string;
  /** A `list` is split at commas and line ends. `lines` is text that may have several. */
  type: 'text' | 'lines' | 'file' | 'url' | 'boolean' | 'integer' | 'minutes' | 'choice' | 'list';
  group: keyof typeof groups;
  tasks: readonly TaskName[];
  /** By default, all. */
  hosts?: readonly HostName[];
  /** The core applies it. In a manifest it would pass for a given value, and beat aks-pools.yml. */
  default?: string;
  choices?: readonly string[];
  /** The least value of an integer, by default 0. Minutes are above 0 unless this is 0. */
  least?: number;
  /** What text must look like, and how to say so. */
  format?: { pattern: RegExp; expected: string };
  secret?: true;
  /** Why aks-pools.yml may not hold it. It holds no secret either. */
  stepOnly?: string;
  /** The usual environment variable, which the command line reads. */
  variable?: string;
}

const validate = 'validate';
const deploy = 'deploy-incremental';
const prune = 'prune-orphan-pools';
const autoscaler = 'set-autoscaler';
const sync = 'sync';
const writers = [deploy, prune, autoscaler, sync] as const;

const template = { group: 'template', tasks: taskNames } as const;
const target = { group: 'target', tasks: taskNames, type: 'text' } as const;
const changes = { group: 'changes', tasks: [validate, deploy, sync] } as const;
const pruning = { group: 'pruning', tasks: [validate, prune, sync] } as const;
const draining = { group: 'draining', tasks: writers } as const;
const scaling = { group: 'autoscaler', tasks: [autoscaler] } as const;
const review = { group: 'review', tasks: [validate] } as const;
const cloud = { group: 'signIn', tasks: taskNames } as const;
const identity = { ...cloud, type: 'text', hosts: ['github', 'terminal'] } as const;
const off = { type: 'boolean', default: 'false' } as const;
const oneRun = { stepOnly: 'it is meant for one run' } as const;
const tokenAddress = { stepOnly: 'a token is sent there' } as const;
const config = { group: 'config', tasks: taskNames, stepOnly: 'it says what to read' } as const;

/** Every input. The parser, the manifests, the flags and docs/reference/inputs.md are all made from this. */
export const inputs = {
  'config-file': {
    ...config,
    type: 'file',
    label: 'Configuration file',
    help: 'A file that holds inputs. By default `aks-pools.yml`, if the working directory has it. `none` reads no file.',
  },
  stage: {
    ...config,
    type: 'text',
    label: 'Stage',
    help: 'The stage of the configuration file to use. Required when it has several.',
  },

  'template-file': {
    ...template,
    type: 'file',
    label: 'Template',
    help: 'The ARM JSON or Bicep template that declares the pools. Also a ROS template, or a Terraform plan as JSON.',
  },
  'parameters-file': {
    ...template,
    type: 'file',
    label: 'Parameter file',
    help: 'A JSON or `.bicepparam` parameter file. A `.bicepparam` file names its template, so it may stand alone.',
  },
  parameters: {
    ...template,
    type: 'lines',
    label: 'Parameter overrides',
    help: 'Values that beat the parameter file: a JSON or YAML map, `key=value` pairs, or `-key value`.',
  },
  'secure-parameters': {
    ...template,
    type: 'lines',
    secret: true,
    variable: 'AKS_POOLS_SECURE_PARAMETERS',
    label: 'Secure parameter overrides',
    help: 'Secret overrides, in the syntax of `parameters`. Each goes to every deployment that declares it.',
  },
  deployments: {
    ...template,
    type: 'lines',
    label: 'Several deployments',
    help: 'For pools spread over several deployments: a YAML list whose entries each have their own template, parameters and, if need be, subscription, group and location.',
  },
  'expand-variables': {
    ...template,
    ...off,
    label: 'Expand variables',
    help: 'Fills `${NAME}` and `${NAME=default}` in a JSON parameter file from the environment, as azd does.',
  },
  variables: {
    ...template,
    type: 'lines',
    label: 'Variables',
    help: 'Values for `expand-variables` that beat the environment: a JSON or YAML map, or `NAME=value` lines.',
  },

  'subscription-id': {
    ...target,
    variable: 'AZURE_SUBSCRIPTION_ID',
    label: 'Subscription',
    help: "The subscription of the template's deployment. By default, the one that comes with the sign-in.",
  },
  'resource-group-name': {
    ...target,
    label: 'Resource group',
    help: "The resource group of the template's deployment.",
  },
  location: {
    ...target,
    label: 'Location',
    help: "The location that the template's expressions see. Online, it is looked up when needed.",
  },
  'deployment-name': {
    ...target,
    label: 'Deployment name',
    help: "The deployment name that the template's expressions see. For ROS, the stack's name.",
  },
  'cluster-name': {
    ...target,
    label: 'Cluster',
    help: 'Picks one declared cluster, or names the only one when its name cannot be evaluated. Write `group/name` or `subscription/group/name` when several share a name. Without it, every declared cluster is handled.',
  },

  'pool-name': {
    ...scaling,
    type: 'list',
    label: 'Pools',
    help: 'The pools to change: names, or patterns such as `work*`.',
  },
  enabled: {
    ...scaling,
    type: 'boolean',
    label: 'Autoscaler on',
    help: 'Turns the autoscaler on or off. Without it, the autoscaler stays as it is.',
  },
  'min-count': {
    ...scaling,
    type: 'integer',
    label: 'Fewest nodes',
    help: "The autoscaler's lower bound.",
  },
  'max-count': {
    ...scaling,
    type: 'integer',
    label: 'Most nodes',
    help: "The autoscaler's upper bound.",
  },
  count: {
    ...scaling,
    type: 'integer',
    label: 'Node count',
    help: 'The number of nodes while the autoscaler is off.',
  },
  until: {
    ...scaling,
    ...oneRun,
    type: 'text',
    label: 'Keep this scaling until',
    help: 'A duration such as `48h` or `3d`, or an ISO time with its offset. Until then, deploys and drift checks leave this scaling alone.',
  },
  restore: {
    ...scaling,
    ...oneRun,
    ...off,
    label: 'Restore the scaling',
    help: 'Ends the scaling that was set with `until`, and puts back what the pool had before it.',
  },
  profile: {
    ...scaling,
    type: 'lines',
    label: 'Autoscaler profile',
    help: "Settings for the whole cluster's autoscaler: a JSON or YAML map, or pairs such as `scan-interval=30s`.",
  },

  'ignore-changes': {
    ...changes,
    tasks: taskNames,
    type: 'list',
    label: 'Properties to leave alone',
    help: 'Properties left to someone else, such as `count`, `work.maxCount` or `tags.owner`.',
  },
  'on-immutable-change': {
    ...changes,
    type: 'choice',
    choices: ['fail', 'resize', 'replace', 'skip'],
    default: 'fail',
    label: 'When a change needs a new pool',
    help: 'When a change needs a new pool: `fail` before any write, `replace` the pool through a temporary one, or `skip` that change. `resize` changes `vmSize` in place where AKS can, and otherwise replaces.',
  },
  rebuild: {
    ...changes,
    ...oneRun,
    type: 'list',
    label: 'Pools or nodes to rebuild',
    help: 'Pools to replace, or nodes to exchange, although nothing differs from the template.',
  },
  'max-surge': {
    ...changes,
    type: 'text',
    format: {
      pattern: /^(auto|[1-9]\d{0,3} ?%?)$/i,
      expected: 'a number of nodes, a percentage such as 33%, or auto',
    },
    default: 'auto',
    label: 'Extra nodes in a replacement',
    help: 'How many extra nodes a replacement may hold, as a number or a percentage. `auto` is the most that quota and addresses allow, up to the whole pool.',
  },
  upgrade: {
    ...changes,
    type: 'list',
    choices: upgradeScopes,
    label: 'What to upgrade',
    help: "Raises the `control-plane` to the template's version, lets `pools` that state no version follow it, or installs the newest `node-images`. By default, none.",
  },
  'deploy-template': {
    ...changes,
    ...off,
    label: 'Deploy the rest of the template',
    help: "Also deploys everything else in the template, in ARM's Incremental mode.",
  },
  'rewritten-template-file': {
    ...changes,
    type: 'file',
    label: 'Save the submitted template',
    help: 'Where to save the template as `deploy-template` submits it, for inspection.',
  },
  allow: {
    ...changes,
    tasks: taskNames,
    type: 'list',
    choices: allowances,
    label: 'Risks to accept',
    help: 'The risks that you accept. `local-data-loss` destroys data on nodes, `unmanaged-pods` ends pods that nothing recreates, and `interrupted-work` cuts Jobs and marked pods short. `unmarked-removal` removes a pool that refuses our tags, which is unsafe beside another run. `rollback` lowers the version of an AKS pool. ACK has `buy-prepaid`, `strand-prepaid` and `undrained-removal`.',
  },
  'ignore-findings': {
    ...changes,
    tasks: taskNames,
    type: 'list',
    label: 'Forecasts to overrule',
    help: 'Codes of errors to treat as warnings. It lifts only forecasts of what the service would refuse, never a guard or an approval.',
  },
  'api-version': {
    ...changes,
    tasks: taskNames,
    type: 'text',
    format: {
      pattern: /^\d{4}-\d\d-\d\d(-preview)?$/i,
      expected: 'a version such as 2026-06-01 or 2026-01-02-preview',
    },
    label: 'AKS API version',
    help: "The AKS API version for pools. By default ours, or the template's when it declares a property that ours lacks.",
  },

  prune: {
    ...pruning,
    ...off,
    tasks: [validate, sync],
    label: 'Delete orphans',
    help: 'After deploying, sync deletes the live pools that no template declares. validate plans those deletions unless this is set to `false`.',
  },
  confirm: {
    ...pruning,
    ...oneRun,
    ...off,
    tasks: [prune],
    label: 'Delete the orphans',
    help: 'Deletes the orphans. Without this or `plan-file`, they are only listed.',
  },
  keep: {
    ...pruning,
    type: 'list',
    label: 'Pools to keep',
    help: 'Pools that are never pruned: names, or patterns such as `gpu*`.',
  },
  'max-deletions': {
    ...pruning,
    type: 'integer',
    default: '3',
    label: 'Most deletions',
    help: 'With more orphans than this in a cluster, none is deleted.',
  },

  'workload-checks': {
    ...draining,
    tasks: taskNames,
    type: 'choice',
    choices: ['standard', 'strict', 'off'],
    default: 'standard',
    label: 'Workload checks',
    help: '`standard` refuses a change that would strand pods or lose data, and backs out if moved pods fail. `strict` also refuses what `standard` would wait for, and insists on every optional check. `off` only warns, but still protects data.',
  },
  'soak-minutes': {
    ...draining,
    type: 'minutes',
    least: 0,
    label: 'Soak time in minutes',
    help: 'How long workloads must stay Ready before old nodes are deleted, the next pool rolls or the next wave starts. By default 2 where pods were moved, and otherwise 0.',
  },
  drain: {
    ...draining,
    tasks: taskNames,
    type: 'choice',
    choices: ['auto', 'kubectl', 'aks'],
    default: 'auto',
    label: 'Who drains',
    help: 'Who moves the pods. With `kubectl` this task does, and can back out. With `aks` the service does, and no workload is checked. `auto` is like `kubectl`, but leaves a safe scale-in to AKS.',
  },
  'drain-timeout-minutes': {
    ...draining,
    type: 'minutes',
    default: '30',
    label: 'Drain time-out in minutes',
    help: 'How long a drain waits for new nodes, or for the pods of one node to be Ready elsewhere, before it backs out.',
  },
  'ignore-pod-disruption-budgets': {
    ...draining,
    ...off,
    label: 'Ignore pod disruption budgets',
    help: 'Removes pods even when a disruption budget forbids it.',
  },

  offline: {
    ...review,
    ...off,
    label: 'Offline',
    help: 'Checks the template with no credentials and no network, as for a pull request from a fork.',
  },
  'restore-modules': {
    ...review,
    ...off,
    label: 'Restore public modules',
    help: 'Under `offline`, still downloads the public Bicep modules that are missing, with no credentials.',
  },
  'fail-on': {
    ...review,
    type: 'choice',
    choices: ['error', 'warning', 'changes'],
    default: 'error',
    label: 'Fail on',
    help: 'What fails the task: an `error`, also a `warning`, or also `changes`, for a drift check.',
  },
  comment: {
    ...review,
    ...off,
    hosts: ['github', 'pipelines'],
    label: 'Comment on the pull request',
    help: 'Keeps the plan in one pull request comment for each cluster and template, or in one for a fleet.',
  },
  'github-token': {
    ...review,
    type: 'text',
    hosts: ['github'],
    secret: true,
    label: 'GitHub token',
    help: "The token for `comment`, which needs `pull-requests: write`. By default, the job's own.",
  },
  'plan-file': {
    ...review,
    ...oneRun,
    type: 'file',
    tasks: [validate, deploy, prune, sync],
    label: 'Plan file',
    help: 'validate writes the plan here, even when it fails. Any other task reads it, and does only what was approved. In a pipeline, validate defaults to a temporary file.',
  },

  cost: {
    ...off,
    group: 'cost',
    tasks: [validate, sync],
    label: 'Price the plan',
    help: 'Shows the monthly list price of each changed pool, before and after.',
  },
  currency: {
    group: 'cost',
    tasks: [validate, sync],
    type: 'text',
    format: { pattern: /^[a-z]{3}$/i, expected: 'a currency code such as USD or EUR' },
    default: 'USD',
    label: 'Currency',
    help: 'The currency of the prices.',
  },
  'prices-url': {
    group: 'cost',
    tasks: [validate, sync],
    type: 'url',
    label: 'Prices URL',
    help: "Where prices are read, with no token. By default, Azure's Retail Prices API.",
  },

  waves: {
    group: 'running',
    tasks: taskNames,
    type: 'lines',
    label: 'Waves',
    help: 'The order of the clusters, with one line or list entry of names or patterns for each wave. Clusters that match none go last.',
  },
  window: {
    group: 'running',
    tasks: taskNames,
    type: 'lines',
    label: 'Maintenance windows',
    help: 'Lines such as `Mon-Thu 22:00-05:00 Europe/Berlin`. Outside them, work that displaces pods is deferred.',
  },
  freeze: {
    group: 'running',
    tasks: taskNames,
    type: 'lines',
    label: 'Freezes',
    help: 'Lines such as `2026-12-20..2027-01-03`, in UTC or a time zone given after the days. On those days, work that displaces pods is deferred, whatever `window` says.',
  },
  'dry-run': {
    ...off,
    group: 'running',
    tasks: writers,
    label: 'Dry run',
    help: 'Shows the plan and changes nothing.',
  },
  'timeout-minutes': {
    group: 'running',
    tasks: writers,
    type: 'minutes',
    default: '180',
    label: 'Time-out in minutes',
    help: "The whole task's deadline. Reaching it aborts nothing in the cloud.",
  },
  'max-parallel': {
    group: 'running',
    tasks: writers,
    type: 'integer',
    least: 1,
    default: '10',
    label: 'Operations at once',
    help: 'The most operations at once in one cluster.',
  },

  'azure-resource-manager-connection': {
    ...identity,
    stepOnly: 'the agent must be given the connection before the job starts',
    hosts: ['pipelines'],
    label: 'Azure Resource Manager connection',
    help: 'The service connection to sign in with. An offline run needs none.',
  },
  'client-id': {
    ...identity,
    variable: 'AZURE_CLIENT_ID',
    label: 'Client id',
    help: "The application or managed identity to sign in as. With no secret, the job's OIDC token proves it.",
  },
  'tenant-id': {
    ...identity,
    variable: 'AZURE_TENANT_ID',
    label: 'Tenant id',
    help: 'The Microsoft Entra tenant to sign in to.',
  },
  'client-secret': {
    ...identity,
    secret: true,
    variable: 'AZURE_CLIENT_SECRET',
    label: 'Client secret',
    help: 'The secret that goes with `client-id`.',
  },
  'access-token': {
    ...identity,
    secret: true,
    variable: 'AZURE_ACCESS_TOKEN',
    label: 'Access token',
    help: 'A Resource Manager token to use as it is. It cannot be renewed, so it must outlast the run.',
  },
  'auth-type': {
    ...identity,
    type: 'choice',
    choices: ['auto', 'service-principal', 'identity', 'azure-cli'],
    default: 'auto',
    label: 'Sign-in method',
    help: "`auto` picks the method from the other inputs. `service-principal` insists on a secret or OIDC, `identity` uses the machine's managed identity, and `azure-cli` the login left by `az login`.",
  },
  audience: {
    ...identity,
    hosts: ['github'],
    default: 'api://AzureADTokenExchange',
    label: 'OIDC audience',
    help: "The audience that the application's federated credential expects of the job's OIDC token.",
  },
  environment: {
    ...cloud,
    type: 'choice',
    choices: ['AzureCloud', 'AzureUSGovernment', 'AzureChinaCloud'],
    label: 'Cloud',
    help: 'A named cloud. By default, that of the service connection or `az login`, else `AzureCloud`.',
  },
  'resource-manager-url': {
    ...cloud,
    ...tokenAddress,
    type: 'url',
    label: 'Resource Manager URL',
    help: 'The Resource Manager endpoint of a custom cloud, or of the simulator.',
  },
  'authority-host': {
    ...cloud,
    ...tokenAddress,
    type: 'url',
    label: 'Authority host',
    help: 'The sign-in endpoint of a custom cloud, or of the simulator.',
  },
} as const satisfies Record<string, Input>;

export type InputName = keyof typeof inputs;

/** Inputs as typed. A blank one counts as not given. */
export type RawInputs = Partial<Record<InputName, string>>;

export const allInputs = Object.entries(inputs) as [InputName, Input][];

/** The inputs that a task takes on a host. */
export function inputsOf(task: TaskName, host: HostName): [InputName, Input][] {
  return allInputs.filter(
    ([, { tasks, hosts = hostNames }]) => tasks.includes(task) && hosts.includes(host),
  );
}
