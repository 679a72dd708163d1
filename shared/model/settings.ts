export const taskNames = [
  'validate',
  'deploy-incremental',
  'prune-orphan-pools',
  'set-autoscaler',
  'sync',
] as const;
export type TaskName = (typeof taskNames)[number];

/** One template with its parameters. */
export interface DeploymentSource {
  /** Absent only beside a `.bicepparam` file, which names its template. */
  templateFile?: string;
  parametersFile?: string;
  /** Overrides as typed, in any of the three syntaxes. */
  parameters?: string;
  /** `secure-parameters`, while the sources are read. */
  shared?: SharedOverrides;
  /** Where this deployment goes, when that is not where the inputs of the same names say. */
  subscriptionId?: string;
  resourceGroupName?: string;
  location?: string;
}

/** Overrides that are offered to every source of a run. */
export interface SharedOverrides {
  text: string;
  /** Another source may declare what this one does not. */
  several: boolean;
  /** Each name in the text, in lower case, and whether a source has declared it so far. */
  taken: Map<string, boolean>;
}

/** Risks to money or workloads that are taken only when asked for. */
export const allowances = [
  'buy-prepaid',
  'strand-prepaid',
  'undrained-removal',
  'rollback',
  'local-data-loss',
  'unmanaged-pods',
  'interrupted-work',
  'unmarked-removal',
] as const;
export type Allowance = (typeof allowances)[number];

export const upgradeScopes = ['control-plane', 'pools', 'node-images'] as const;

/** The inputs, parsed. One that a task does not take has its default. */
export interface Settings {
  /** The stage of aks-pools.yml that was read. */
  stage?: string;
  /** From `deployments`, or the one that the three single inputs give. Empty without a template. */
  sources: DeploymentSource[];
  /** Overrides as typed, for every source that declares them. */
  secureParameters?: string;
  expandVariables: boolean;
  /** Values for `expandVariables`, which beat the environment. */
  variables?: Record<string, string>;
  subscriptionId?: string;
  resourceGroupName?: string;
  location?: string;
  deploymentName?: string;
  clusterName?: string;

  clientId?: string;
  tenantId?: string;
  clientSecret?: string;
  accessToken?: string;
  authType?: string;
  /** Of the job's OIDC token. */
  audience?: string;
  environment?: string;
  resourceManagerUrl?: string;
  authorityHost?: string;

  ignoreChanges: string[];
  dryRun: boolean;
  timeoutMinutes: number;
  maxParallel: number;
  offline: boolean;
  restoreModules: boolean;
  failOn: 'error' | 'warning' | 'changes';
  comment: boolean;
  githubToken?: string;
  planFile?: string;
  onImmutableChange: 'fail' | 'resize' | 'replace' | 'skip';
  deployTemplate: boolean;
  /** Where to save the template as it is submitted under `deployTemplate`. */
  rewrittenTemplateFile?: string;
  allow: Allowance[];
  ignoreFindings: string[];
  apiVersion?: string;
  /** A number, a percentage or `auto`, as typed. */
  maxSurge: string;
  upgrade: (typeof upgradeScopes)[number][];
  /** As typed: one line for each wave. */
  waves?: string;
  /** As typed: one line for each span of time. */
  window?: string;
  freeze?: string;
  /** Names of pools and of nodes. */
  rebuild: string[];
  cost: boolean;
  currency: string;
  pricesUrl?: string;

  prune: boolean;
  confirm: boolean;
  keep: string[];
  maxDeletions: number;
  workloadChecks: 'standard' | 'strict' | 'off';
  /** Undefined for the default, which is a soak only where pods were moved. */
  soakMinutes?: number;
  drain: 'auto' | 'kubectl' | 'aks';
  drainTimeoutMinutes: number;
  ignorePodDisruptionBudgets: boolean;

  poolName: string[];
  enabled?: boolean;
  minCount?: number;
  maxCount?: number;
  count?: number;
  /** A duration or a time, as typed. */
  until?: string;
  restore: boolean;
  /** Autoscaler profile settings, keys and values as typed. */
  profile?: Record<string, string | number | boolean>;
}
