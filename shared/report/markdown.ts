import { describePlace, type Finding, type Severity } from '../findings/finding.js';
import type { Action, ClusterPlan, Plan, PoolPlan } from '../model/plan.js';
import type { Outcome, TaskResult } from '../model/result.js';
import { counted } from '../model/words.js';
import { clusterChanges, poolDetails, type Detail } from './changes.js';
import { poolCost, totalCost } from './cost.js';
import { foldedFindings, isDecisive } from './findings.js';
import { fit, type Entry, type Section } from './fit.js';
import { fleetTable, isFleet, partsOf } from './fleet.js';
import { code, codeBlock, prose, row, tableHead } from './markdown-text.js';
import { statusSections } from './status.js';
import * as say from './wording.js';

const signs: Record<Action | Severity | Outcome['result'] | 'blocked', string> = {
  create: '🟢',
  update: '🟡',
  replace: '🔴',
  delete: '🔴',
  blocked: '⛔',
  keep: '🔵',
  none: '⚪',
  unknown: '⚪',
  error: '❌',
  warning: '⚠️',
  note: 'ℹ️',
  done: '✅',
  failed: '❌',
  running: '⏳',
  deferred: '⏳',
  'not-started': '⏸️',
};

const TOO_LONG = 'Too long to show here.';
/** The clusters that one heading names. The table above has them all. */
const MOST_NAMED = 30;

const detailLines = ({ heading, entries }: Detail) => [
  heading,
  ...entries.map((entry) => `&emsp;${entry}`),
];

function poolEntry(pool: PoolPlan, cluster: ClusterPlan, currency?: string): Entry {
  const destructive = say.isDestructive(pool);
  const action = destructive ? `**${say.actionOf(pool)}**` : say.actionOf(pool);
  const cells = [
    code(pool.name),
    `${signs[pool.blocked ? 'blocked' : pool.action]} ${action}`,
    say.sizeChange(pool),
  ];
  const { reason } = pool;
  const details = [
    ...(reason ? [prose(reason)] : []),
    ...poolDetails(pool, code).flatMap(detailLines),
    ...say.stepLines(pool, cluster, prose),
    ...poolCost(pool.cost, currency),
  ];
  const idle = ['none', 'keep', 'unknown'].includes(pool.action);
  return {
    kind: destructive ? 'deleted or replaced pool' : idle ? 'other pool' : 'changed pool',
    text: row([...cells, details.join('<br/>')]),
    brief: row([...cells, TOO_LONG]),
  };
}

function clusterEntries(cluster: ClusterPlan, offers: boolean, currency?: string) {
  const quiet = cluster.pools.filter(say.isQuiet).map(({ name }) => name);
  const own = clusterChanges(cluster, code, prose).map(({ name, action, details }): Entry => {
    const cells = [name.replace(/^./, (it) => it.toUpperCase()), `${signs.update} ${action}`, ''];
    return {
      kind: 'change to a cluster',
      text: row([...cells, details.flatMap(detailLines).join('<br/>')]),
      brief: row([...cells, TOO_LONG]),
    };
  });
  const pools = cluster.pools.filter((pool) => !say.isQuiet(pool));
  const entries = [...own, ...pools.map((pool) => poolEntry(pool, cluster, currency))];
  if (quiet.length > 0) {
    const cells = [
      counted(quiet.length, 'pool'),
      `${signs.none} no change`,
      '',
      say.named(quiet, code),
    ];
    entries.push({ kind: 'list of unchanged pools', text: row(cells) });
  }
  const declarations = cluster.pools.flatMap(({ name, declaration }): Entry[] => {
    if (!declaration || !offers) return [];
    const summary = '<summary>How to keep an undeclared pool</summary>';
    const body = `To keep ${code(name)}, declare it:\n\n${codeBlock(declaration)}`;
    return [{ kind: 'declaration', text: `<details>${summary}\n\n${body}\n\n</details>\n` }];
  });
  return { entries, declarations };
}

function clusterSections({ task, plan, outcomes }: TaskResult): Section[] {
  // The declaration of an orphan is offered where the deletion is reviewed, and in no later step.
  const offers = task === 'validate' || (task === 'prune-orphan-pools' && !outcomes);
  const head = tableHead(['Pool', 'Action', 'Nodes', 'Details']);
  return partsOf(plan, code, MOST_NAMED, (it) =>
    clusterEntries(it, offers, plan.cost?.currency),
  ).flatMap(({ title, body: { entries, declarations } }) => [
    { heading: `#### ${title}\n\n${head}`, entries },
    { entries: declarations },
  ]);
}

function fleetSection(plan: Plan): Section {
  const [head = [], ...rows] = fleetTable(plan, code);
  const entries = rows.map((cells): Entry => ({ kind: 'row of the table', text: row(cells) }));
  return { heading: tableHead(head), entries };
}

function findingEntry(finding: Finding): Entry {
  const { severity, message } = finding;
  const place = finding.file ? ` at ${code(describePlace(finding))}` : '';
  const start = `- ${signs[severity]} **${finding.code}**${place}`;
  return { kind: severity, text: `${start}: ${prose(message)}`, brief: start };
}

/** A task's plan and result for a summary or comment, in at most `maxBytes` of UTF-8. */
export function markdownReport(result: TaskResult, maxBytes: number): string {
  const { task, status, plan } = result;
  const [tally, cost] = [say.planTally(plan), totalCost(plan)];
  const destruction = say.destruction(plan, (name) => code(name.slice(0, 100)));
  const opening = [
    `### aks-pools ${task}${tally && `: ${tally}`}`,
    `${status === 'done' ? signs.done : signs.failed} ${say.verdict(result)}`,
    ...(destruction ? [`> ${signs.delete} **Destructive:** the plan ${destruction}.`] : []),
    ...(cost ? [`**Price:** ${cost}.`] : []),
  ];
  const results = say.attempted(result).map((outcome): Entry => {
    const name = code(say.outcomeName(outcome, plan));
    return {
      kind: 'result',
      text: `- ${signs[outcome.result]} ${name}: ${say.outcomeOf(outcome, plan, prose)}`,
    };
  });
  const done = { heading: '#### What was done\n', entries: results };
  const findings = foldedFindings(plan);
  const decisive = { entries: findings.filter(isDecisive).map(findingEntry) };
  const others = findings.filter((finding) => !isDecisive(finding));
  const found = { heading: '#### Findings\n', entries: others.map(findingEntry) };
  // A fleet's details are long, and would hide the findings.
  const changes = isFleet(plan)
    ? [fleetSection(plan), found, done, ...clusterSections(result)]
    : [done, ...clusterSections(result), found];
  const sections = [
    decisive,
    ...changes,
    ...(result.overview ? statusSections(result.overview) : []),
  ];
  return fit(opening.join('\n\n'), sections, maxBytes);
}
