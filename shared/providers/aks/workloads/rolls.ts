// How AKS goes about a roll, and what disruption budgets, or the lack of them, mean for one.
import type { RehearsalInput } from '../../../cloud/workloads.js';
import { note, warning, type Finding } from '../../../findings/finding.js';
import {
  isLongRunning,
  mustLeave,
  nameOf,
  type Budget,
  type Node,
  type Pod,
} from '../../../kubernetes/api/objects.js';
import { covers } from '../../../kubernetes/api/selectors.js';
import { Census } from '../../../kubernetes/scheduling/census.js';
import { workloadsOf, type Displacement } from '../../../kubernetes/scheduling/findings.js';
import { unpacedAmong, type Unpaced } from '../../../kubernetes/scheduling/pacing.js';
import type { LivePool } from '../../../model/live.js';
import { findingFor, type WorkloadPolicy } from '../../../model/policy.js';
import type { Timeline } from '../../../model/timeline.js';
import { sameText, textAt, valueAt } from '../../../model/value.js';
import { counted, listed } from '../../../model/words.js';
import { compareVersions } from '../../../pools/compare.js';
import { findPool, lacksMachines, wasAborted } from '../../../pools/predicates.js';
import type { NodeModel } from './node-model.js';
import { SIZE_LABEL } from './pools.js';

const IMAGE_LABEL = 'kubernetes.azure.com/node-image-version';

/** How many of the pool's nodes AKS may drain at a time. */
export function batchOf({ properties, nodes }: LivePool): number {
  const sizes = ['maxSurge', 'maxUnavailable'].map((key) => {
    const setting = textAt(properties, `upgradeSettings.${key}`) ?? '';
    const number = parseFloat(setting) || 0;
    return setting.endsWith('%') ? Math.ceil((nodes * number) / 100) : number;
  });
  return Math.max(
    1,
    sizes.reduce((sum, size) => sum + size),
  );
}

/** The pool lacks machines, and each of its nodes has the version, image and size that the pool states. */
export function onlyFailedToGrow(pool: LivePool, own: readonly Node[]): boolean {
  const { state, properties } = pool;
  const stated = ['currentOrchestratorVersion', 'nodeImageVersion', 'vmSize'];
  const build = `v${stated.map((key) => textAt(properties, key)).join()}`;
  const { orchestratorVersion: asked = '', currentOrchestratorVersion: reached = '' } = properties;
  const isWhole = own.every((node) => sameText(buildOf(node), build));
  const isShort = state === 'failed' && lacksMachines(pool) && !wasAborted(pool);
  return isShort && isWhole && compareVersions(asked, reached) === 0;
}

/** The timeline without the rolls that a repair would resume, where the pool only failed to grow. */
export function withoutIdleRepairs({ live, timeline }: RehearsalInput, model: NodeModel): Timeline {
  const grew = live.pools.filter((pool) => onlyFailedToGrow(pool, model.nodesOf(pool.name)));
  return timeline.map((entry) => ({
    ...entry,
    disruptions: entry.disruptions.filter(
      ({ pool, resumes }) => !resumes || !findPool({ pools: grew }, pool),
    ),
  }));
}

/** What a roll changes about a node. */
export const buildOf = ({ metadata: { labels = {} }, status }: Node): string =>
  [status.nodeInfo?.kubeletVersion, labels[IMAGE_LABEL], labels[SIZE_LABEL]].join();

/** Whether a change of these properties redirects the roll that left these nodes. Any other write resumes a resize. */
export function isTurned(nodes: readonly Node[], turns: readonly string[]): boolean {
  const differ = (of: (node: Node) => unknown) => new Set(nodes.map(of)).size > 1;
  if (differ(({ metadata }) => metadata.labels?.[SIZE_LABEL])) return turns.includes('vmSize');
  const upgrading = differ(({ status }) => status.nodeInfo?.kubeletVersion);
  return turns.some((property) => !upgrading || property.endsWith('Version'));
}

/** AKS's automatic budgets ask for every pod, and their controller adds replicas once a node is cordoned. */
export const givesWay = ({ metadata }: Budget): boolean =>
  metadata.annotations?.ownedBy === 'EvictionAutoScaler';

/** It would allow no eviction even if every pod were healthy. */
export function isImpossible(budget: Budget, pods: readonly Pod[]): boolean {
  const { expectedPods = 0, desiredHealthy = 0 } = budget.status ?? {};
  return (
    expectedPods > 0 &&
    desiredHealthy >= expectedPods &&
    pods.some((pod) => mustLeave(pod) && covers(budget, pod))
  );
}

/** AKS may refuse an upgrade for any such budget. It is sure to where it cannot drain a node. */
export function refusedRolls(
  budgets: readonly Budget[],
  rolled: readonly string[],
  model: NodeModel,
  { live, pools, upgrades }: RehearsalInput,
  policy: WorkloadPolicy,
): Finding[] {
  const forced = valueAt(live.resource, 'properties.upgradeSettings.overrideSettings.forceUpgrade');
  const insisting = live.pools.flatMap(({ name, properties }) => {
    const { finalProperties = properties, declared } = pools.find((it) => it.name === name) ?? {};
    const skips = textAt(finalProperties, 'upgradeSettings.undrainableNodeBehavior') === 'Cordon';
    return rolled.includes(name) && !skips ? { name, declared } : [];
  });
  return budgets.map((budget) => {
    const held = insisting.find(({ name }) =>
      model.podsIn(name).some((pod) => covers(budget, pod)),
    );
    const target = held
      ? `roll pool ${held.name}`
      : upgrades?.path.length
        ? 'upgrade the cluster'
        : undefined;
    const certain = target && forced !== true;
    const outcome = `AKS ${certain ? 'will' : 'may'} refuse to ${target ?? `roll ${listed(rolled)}`}`;
    const message = `Disruption budget ${nameOf(budget)} requires every one of its pods, so it can never allow an eviction, and ${outcome}. Add a replica, lower minAvailable or raise maxUnavailable.`;
    return (certain ? findingFor(policy, 'budgets') : warning)(
      'budget-unsatisfiable',
      message,
      held?.declared?.place,
    );
  });
}

/**
 * What the rolls of these changes mean for the workloads that have no disruption budget.
 * @param mayPace The writer gives them temporary ones.
 */
export function pacingOf(
  changes: readonly Displacement[],
  census: Census,
  budgets: readonly Budget[],
  policy: WorkloadPolicy,
  mayPace: boolean,
): Finding[] {
  const rolls = changes.flatMap((change) => change.rolls.map((roll) => [roll, change] as const));
  if (rolls.length === 0) return [];
  const unpaced = unpacedAmong(census.pods.filter(isLongRunning), budgets);
  return rolls.flatMap(([{ pool, pods, atOnce, spot, regrouped }, { place, listedOnly }]) => {
    const passing = (message: string) =>
      findingFor(policy, 'passing-harm')('briefly-down', message, place);
    if (spot && pods.length > 0) {
      return passing(
        `AKS rolls Spot pool ${pool} with no drain and no surge, so disruption budgets do not protect ${workloadsOf(pods)}. Run whatever must stay up on another pool too.`,
      );
    }
    const rolled = new Set(pods);
    const all = unpaced(pods);
    const podsOf = (test: (it: Unpaced) => unknown) => all.filter(test).flatMap((it) => it.ready);
    const goesAtOnce = ({ ready }: Unpaced) =>
      ready.every((pod) => rolled.has(pod)) &&
      (regrouped || new Set(ready.map(({ spec }) => spec.nodeName)).size <= atOnce);
    const takes = (some: Pod[]) =>
      `AKS drains ${counted(atOnce, 'node')} of pool ${pool} at a time, which can take every Ready pod of ${workloadsOf(some)} at once.`;

    const findings: Finding[] = [];
    const bound = podsOf((it) => goesAtOnce(it) && (!it.spec || !policy.watches));
    if (bound.length > 0) findings.push(passing(`${takes(bound)} Give each a disruption budget.`));
    const [needy, endangered] = [
      podsOf((it) => it.spec),
      podsOf((it) => it.spec && goesAtOnce(it)),
    ];
    if (!policy.watches || needy.length === 0) return findings;
    const remedy = `Give each a disruption budget, or grant the right to list, create, patch and delete poddisruptionbudgets, so that the run adds temporary ones (docs/tasks/draining.md).`;
    if (mayPace) {
      const message = `While pool ${pool} rolls, a temporary disruption budget keeps half of the pods of ${workloadsOf(needy)} up.`;
      return [...findings, note('roll-paced', message, place)];
    }
    if (endangered.length === 0) {
      const message = `AKS does not wait for the pods of ${workloadsOf(needy)} while it rolls pool ${pool}. ${remedy}`;
      return [...findings, passing(message)];
    }
    const message = `${takes(endangered)} ${remedy} To accept the outage, set workload-checks: off.`;
    return [...findings, findingFor(policy, 'budgets', listedOnly)('roll-unpaced', message, place)];
  });
}
