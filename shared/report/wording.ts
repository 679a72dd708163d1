// What the text and Markdown views both say. Each passes a `Quote` for text that is not ours.
import { hasErrors, severities, type Finding } from '../findings/finding.js';
import type { Action, ClusterPlan, Plan, PlannedStep, PoolPlan, Span } from '../model/plan.js';
import type { Outcome, TaskResult } from '../model/result.js';
import { counted, listed } from '../model/words.js';
import { duration } from '../system/time.js';

export type Quote = (text: string) => string;

/** More unchanged pools than this share one line. */
export const MOST_UNCHANGED = 5;

export function named(names: readonly string[], quote: Quote, most = 20): string {
  return listed(names.map(quote), most);
}

export function clusterTitle(cluster: ClusterPlan, quote: Quote): string {
  const name = cluster.name ? `Cluster ${quote(cluster.name)}` : 'Cluster with an unknown name';
  const group = cluster.resourceGroup ? ` in ${quote(cluster.resourceGroup)}` : '';
  return `${name}${group}${cluster.create ? ', to be created' : ''}`;
}

export function isDestructive({ action, blocked }: PoolPlan): boolean {
  return !blocked && (action === 'delete' || action === 'replace');
}

export function isQuiet({ action, skipped, reason, unknown }: PoolPlan): boolean {
  return action === 'none' && !skipped?.length && !reason && unknown.length === 0;
}

const actionWords: Record<Action, string> = {
  create: 'create',
  update: 'update',
  replace: 'REPLACE',
  delete: 'DELETE',
  keep: 'keep',
  none: 'no change',
  unknown: 'declared',
};

export function actionOf(pool: PoolPlan): string {
  const { action, blocked, orphan, changes } = pool;
  if (orphan && action === 'keep') return 'orphan, not deleted';
  if (blocked) return `${action}, blocked`;
  const rolls =
    changes.some(({ impact }) => impact === 'rolls-nodes') || restartsOf(pool.steps) > 0;
  return action === 'update' && rolls ? 'update, rolls nodes' : actionWords[action];
}

function nodeChange({ from, to, peak }: Span): string {
  const change =
    from === to
      ? counted(to, 'node')
      : `${from} → ${counted(to, 'node')} (${to > from ? '+' : ''}${to - from})`;
  return peak > Math.max(from, to) ? `${change}, peak ${peak}` : change;
}

/** Such as "2 → 3 nodes (+1); 8 → 12 vCPUs". */
export function sizeChange({ nodes, vCpus }: Pick<PoolPlan, 'nodes' | 'vCpus'>): string {
  if (!nodes) return '';
  if (!vCpus) return nodeChange(nodes);
  const before = vCpus.from === vCpus.to ? '' : `${vCpus.from} → `;
  return `${nodeChange(nodes)}; ${before}${counted(vCpus.to, 'vCPU')}`;
}

const restartsOf = (steps: readonly { restarts?: number }[] = []) =>
  steps.reduce((sum, { restarts = 0 }) => sum + restarts, 0);

/** The numbered steps, and the nodes that they restart. One step that the action names is left out. */
export function stepLines(
  {
    steps = [],
    outline,
    after,
  }: Pick<PoolPlan, 'outline' | 'after'> & { steps?: Omit<PlannedStep, 'kind' | 'pool'>[] },
  quote: Quote,
): string[] {
  const worthListing = steps.length > 1 || steps.some(({ operation }) => operation);
  const lines = outline ?? (worthListing ? steps.map(({ description }) => description) : []);
  const restarts = restartsOf(steps);
  return [
    ...(after ? [`starts after ${named(after, quote, 5)}`] : []),
    ...lines.map((line, index) => `${index + 1}. ${quote(line)}`),
    ...(restarts > 0 ? [`restarts ${counted(restarts, 'node')}`] : []),
  ];
}

/** Such as "deletes old; replaces work". Empty when the plan destroys nothing. */
export function destruction({ clusters }: Plan, quote: Quote): string {
  return (['delete', 'replace'] as const)
    .flatMap((action) => {
      const names = clusters.flatMap((cluster) =>
        cluster.pools
          .filter((pool) => pool.action === action && !pool.blocked)
          .map(({ name }) => (clusters.length > 1 ? `${cluster.name}/${name}` : name)),
      );
      return names.length > 0 ? [`${action}s ${named(names, quote)}`] : [];
    })
    .join('; ');
}

const tally = (counts: [count: number, words: string][]) =>
  counts.flatMap(([count, words]) => (count > 0 ? [`${count} ${words}`] : [])).join(', ');

/** Such as "1 to create, 2 to update". Empty when the clusters are as declared. */
export function differences(clusters: readonly ClusterPlan[]): string {
  const pools = clusters.flatMap((cluster) => cluster.pools);
  const count = (action: Action) =>
    pools.filter((pool) => pool.action === action && !pool.blocked).length;
  const some = ({ length }: unknown[], noun: string, rest = ''): [number, string] => [
    length,
    `${noun}${length === 1 ? '' : 's'}${rest}`,
  ];
  return tally([
    some(
      clusters.filter(({ create }) => create),
      'new cluster',
    ),
    some(
      clusters.filter(({ upgrade }) => upgrade),
      'control plane',
      ' to upgrade',
    ),
    some(
      clusters.flatMap(({ settings = [] }) => settings),
      'cluster setting',
      ' to change',
    ),
    [count('create'), 'to create'],
    [count('update'), 'to update'],
    [count('replace'), 'to replace'],
    [count('delete'), 'to delete'],
    some(
      clusters.filter(({ profile }) => profile?.length),
      'autoscaler profile',
      ' to change',
    ),
    [pools.filter(({ action, blocked }) => blocked && action !== 'keep').length, 'blocked'],
    some(
      pools.flatMap(({ skipped = [] }) => skipped),
      'change',
      ' skipped',
    ),
    some(
      pools.filter(({ action, orphan }) => orphan && action === 'keep'),
      'orphan',
      ' not deleted',
    ),
    [count('unknown'), 'declared but not compared with a live cluster'],
  ]);
}

/** Such as "1 to create, 4 unchanged". Empty when an error came before any plan. */
export function planTally({ clusters, deployment, findings }: Plan): string {
  const pools = clusters.flatMap((cluster) => cluster.pools);
  const failed = hasErrors(findings);
  const compared = clusters.some(
    (cluster) => cluster.version ?? cluster.pools.some(({ action }) => action !== 'unknown'),
  );
  if (clusters.length === 0 || (failed && !compared)) return '';
  const rest = tally([
    [
      pools.filter(({ action, orphan }) => action === 'keep' && !orphan).length,
      'undeclared and kept',
    ],
    [pools.filter(({ action }) => action === 'none').length, 'unchanged'],
  ]);
  // An error may hide a change.
  const nothing = failed ? '' : deployment ? 'no pool changes' : 'no changes';
  const pending = [differences(clusters) || nothing, rest].filter(Boolean).join(', ');
  return [pending, deployment && 'the rest of the template to deploy'].filter(Boolean).join('; ');
}

export function worstFirst(findings: readonly Finding[]): Finding[] {
  return severities.flatMap((severity) => findings.filter((one) => one.severity === severity));
}

export function outcomeOf({ action, result, elapsedMs, detail }: Outcome, quote: Quote): string {
  const done = `${action.replace(/e?$/, '')}ed`;
  const words = {
    done: `${done} in ${duration(elapsedMs)}`,
    failed: `${action} failed after ${duration(elapsedMs)}`,
    running: `${action} still running in the cloud`,
    'not-started': `${action} not started`,
    deferred: `${action} deferred`,
  }[result];
  return detail ? `${words}: ${quote(detail)}` : words;
}

/** Names the cluster too when the run had several. */
export function outcomeName({ cluster, pool }: Outcome, { clusters }: Plan): string {
  if (pool === undefined) return `cluster ${cluster.name}`;
  return clusters.length > 1 ? `${cluster.name}/${pool}` : pool;
}

/** What became of each pool. Empty when the task stopped before it began on any. */
export function attempted({ outcomes = [] }: TaskResult): Outcome[] {
  return outcomes.some(({ result }) => result !== 'not-started') ? outcomes : [];
}

/** The last word on a task: how it ended, and what to do next. */
export function verdict(result: TaskResult): string {
  const { task, status, plan } = result;
  if (status === 'changes') return 'Changes found: the cluster differs from its template.';
  const problems = (['error', 'warning'] as const).flatMap((severity) => {
    const { length } = plan.findings.filter((finding) => finding.severity === severity);
    return length > 0 ? [counted(length, severity)] : [];
  });
  const word = status === 'failed' ? 'Failed' : task === 'validate' ? 'Passed' : 'Done';
  const ended = problems.length > 0 ? `${word} with ${problems.join(' and ')}` : word;
  // After a fault of ours, what was done is not known.
  const unsure = plan.findings.some(({ code }) => code === 'internal-error');
  const outcomes = attempted(result);
  if (task === 'validate' || (unsure && outcomes.length === 0)) return `${ended}.`;
  if (outcomes.length === 0) {
    return `${ended}. ${plan.deployment && result.outcomes ? 'No pool' : 'Nothing'} was changed.`;
  }

  const count = (wanted: Outcome['result']) =>
    outcomes.filter((outcome) => outcome.result === wanted).length;
  if (status === 'done') {
    if (count('deferred') > 0)
      return `${ended}: ${tally([
        [count('done'), 'done'],
        [count('deferred'), 'deferred'],
      ])}. Run again when the window is open.`;
    const { length } = outcomes.filter(({ pool }) => pool !== undefined);
    const changed = Object.entries({ pool: length, cluster: outcomes.length - length });
    return `${ended}: ${changed.flatMap(([noun, n]) => (n > 0 ? counted(n, noun) : [])).join(' and ')} changed.`;
  }
  const pools = tally([
    [count('done'), 'done'],
    [count('failed'), 'failed'],
    [count('running'), 'still running'],
    [count('not-started'), 'not started'],
  ]);
  const next =
    count('running') > 0
      ? 'Run again: it waits for what is running, then carries on.'
      : 'Remove the cause and run again: it carries on from here.';
  return `${ended}: ${pools}. ${next}`;
}
