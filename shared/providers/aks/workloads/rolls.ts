// How AKS goes about a roll, and the disruption budgets for which it refuses one.
import type { RehearsalInput } from '../../../cloud/workloads.js';
import { warning, type Finding } from '../../../findings/finding.js';
import {
  mustLeave,
  nameOf,
  type Budget,
  type Node,
  type Pod,
} from '../../../kubernetes/api/objects.js';
import { covers } from '../../../kubernetes/api/selectors.js';
import type { LivePool } from '../../../model/live.js';
import { findingFor, type WorkloadPolicy } from '../../../model/policy.js';
import type { Timeline } from '../../../model/timeline.js';
import { sameText, textAt, valueAt } from '../../../model/value.js';
import { listed } from '../../../model/words.js';
import { compareVersions } from '../../../pools/compare.js';
import { findPool } from '../../../pools/predicates.js';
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

/**
 * The timeline without the rolls that a repair would resume, where the pool only failed to grow:
 * it lacks machines, and each of its nodes has the version, image and size that the pool states.
 */
export function withoutIdleRepairs({ live, timeline }: RehearsalInput, model: NodeModel): Timeline {
  const grew = live.pools.filter(({ name, state, nodes, machines = nodes, properties }) => {
    const stated = ['currentOrchestratorVersion', 'nodeImageVersion', 'vmSize'];
    const build = `v${stated.map((key) => textAt(properties, key)).join()}`;
    const { orchestratorVersion: asked = '', currentOrchestratorVersion: reached = '' } =
      properties;
    const isWhole = model.nodesOf(name).every((node) => sameText(buildOf(node), build));
    return (
      state === 'failed' && machines < nodes && isWhole && compareVersions(asked, reached) === 0
    );
  });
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
