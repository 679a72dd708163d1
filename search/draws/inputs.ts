// Values for the rows of the input table. A switch or a choice is drawn with no work here. Any other
// input needs samples, or a place in NOT_DRAWN, and a test says so.
import { inputsOf, type Input } from '../../shared/inputs/table.js';
import type { TaskName } from '../../shared/model/settings.js';
import type { Case } from '../case.js';

const samples: Record<string, string[]> = {
  'cluster-name': ['dev'],
  waves: ['dev', 'prod', 'prod\ntest'],
  'ignore-changes': ['count', 'work.vmSize', 'tags'],
  'max-surge': ['1', '2', '50%'],
  keep: ['work', 'b*'],
  'max-deletions': ['0', '1'],
  'soak-minutes': ['2'],
  'drain-timeout-minutes': ['3'],
  'timeout-minutes': ['1', '3'],
  'max-parallel': ['1'],
  upgrade: ['pools', 'node-images', 'control-plane,pools', 'control-plane,pools,node-images'],
  'pool-name': ['*', 'system'],
  'min-count': ['0', '3'],
  'max-count': ['2', '9'],
  count: ['0', '1', '5'],
  enabled: ['true', 'false'],
  profile: ['scan-interval=30s'],
  until: ['48h', '2026-01-01T01:20:00+01:00'],
  'api-version': ['2025-05-01'],
  'ignore-findings': ['quota-exceeded'],
};

/** The inputs that change most of what a run does are drawn more often. */
const weights: Record<string, number> = {
  'max-surge': 6,
  'deploy-template': 4,
  upgrade: 3,
  waves: 6,
  'cluster-name': 2,
  'workload-checks': 3,
  allow: 4,
  drain: 2,
  until: 4,
};

/** The story or a row of another table sets these, as they mean something only with a file, a node or a time. */
export const SET_ELSEWHERE = [
  ...['template-file', 'parameters', 'plan-file', 'config-file', 'stage'],
  ...['rebuild', 'window', 'freeze'],
];

/** These decide only where a run signs in, and which files it reads or writes. */
const NOT_DRAWN = {
  groups: ['signIn', 'template', 'cost'],
  inputs: [
    ...['subscription-id', 'resource-group-name', 'location', 'deployment-name'],
    ...['offline', 'restore-modules', 'rewritten-template-file'],
  ],
};

/** No value of these inputs gives a run on AKS a reason to refuse. */
const HARMLESS = [
  'max-surge',
  'soak-minutes',
  'max-parallel',
  'dry-run',
  'allow',
  'drain',
  'prune',
  'confirm',
  'keep',
  'deploy-template',
  'ignore-pod-disruption-budgets',
];

/** What set-autoscaler is asked, before the drawn inputs are laid over it. */
export const scalingRequests: Record<string, string>[] = [
  { 'pool-name': 'work', enabled: 'true', 'min-count': '2', 'max-count': '5' },
  { 'pool-name': 'work', enabled: 'false', count: '1' },
  { 'pool-name': 'work', enabled: 'false', count: '0' },
  { 'pool-name': 'work', enabled: 'true', 'min-count': '1', 'max-count': '1' },
  { 'pool-name': 'work', enabled: 'true', 'min-count': '3', 'max-count': '8', until: '3d' },
  { 'pool-name': '*', enabled: 'false', count: '0', until: '12h' },
  { 'pool-name': '*', restore: 'true' },
  { 'pool-name': 'work', restore: 'true' },
  {
    'pool-name': 'work',
    enabled: 'true',
    'min-count': '1',
    'max-count': '9',
    profile: 'expander=priority',
  },
];

function valuesFor(name: string, input: Input): string[] {
  const values = samples[name] ?? input.choices ?? (input.type === 'boolean' ? ['true'] : []);
  return values.filter((value) => value !== input.default);
}

export function drawableInputs(task: TaskName) {
  return inputsOf(task, 'terminal')
    .filter(
      ([name, { group }]) =>
        !NOT_DRAWN.groups.includes(group) &&
        ![...NOT_DRAWN.inputs, ...SET_ELSEWHERE].includes(name),
    )
    .map(([name, input]) => ({ name, values: valuesFor(name, input), weight: weights[name] ?? 1 }));
}

export function areOrdinary({ kind, task, inputs = {} }: Case): boolean {
  const harmless = (name: string) => kind === 'aks' && HARMLESS.includes(name);
  // Pruning alone creates no successor, and scaling by hand may ask for anything.
  const deploys = task !== 'prune-orphan-pools' && task !== 'set-autoscaler';
  return deploys && Object.keys(inputs).every(harmless);
}
