// The rehearsal: tries a plan on the pods that run now, before anything is written.
import type { RehearsalInput, Rehearsed } from '../../../cloud/workloads.js';
import { Failure, warning, type Finding } from '../../../findings/finding.js';
import {
  mustLeave,
  nameOf,
  type Budget,
  type Lister,
  type Node,
  type Pod,
  type Volume,
} from '../../../kubernetes/api/objects.js';
import { covers, nodeAffinityOf } from '../../../kubernetes/api/selectors.js';
import { RehearsalFindings, type Displacement } from '../../../kubernetes/scheduling/findings.js';
import { claimsOf } from '../../../kubernetes/scheduling/placement.js';
import { findingFor, type WorkloadPolicy } from '../../../model/policy.js';
import { disruptionsOf, poolsTouchedBy } from '../../../model/timeline.js';
import { textAt, valueAt } from '../../../model/value.js';
import { listed } from '../../../model/words.js';
import { stagesOf, type Stage } from './moments.js';
import { NodeModel } from './node-model.js';
import { NAME_LABELS } from './pools.js';

export { POOL_LABEL } from './pools.js';

const RUNNING = 'spec.nodeName!=,status.phase!=Succeeded,status.phase!=Failed';

export async function rehearse(
  api: Lister,
  rehearsal: RehearsalInput,
  policy: WorkloadPolicy,
  ignorePodDisruptionBudgets: boolean,
): Promise<Rehearsed> {
  const { live, pools, timeline, upgrades, listsDeletions } = rehearsal;
  const stages = stagesOf(live.pools, pools, timeline);
  const raised = !!upgrades?.path.length;
  if (stages.length === 0 && !raised) return { findings: [], nodes: new Map() };
  const [nodes, all] = await Promise.all([
    api.list<Node>('/api/v1/nodes'),
    api.list<Pod>('/api/v1/pods', { fieldSelector: RUNNING }),
  ]);
  const pods = all.filter(({ metadata }) => !metadata.deletionTimestamp);
  const model = new NodeModel(nodes, pods, rehearsal);
  const changes = displacementsOf(stages, model, listsDeletions);

  const skipped: Finding[] = [];
  /** Lists what the documented roles need not allow, if anything depends on it. */
  async function optional<T>(
    path: string,
    check: string,
    needs: readonly { listedOnly: boolean }[],
  ) {
    if (needs.length === 0) return [];
    return api.list<T>(path).catch((cause: unknown) => {
      if (!(cause instanceof Failure) || /^(interrupted|timed-out)$/.test(cause.finding.code))
        throw cause;
      const message = `The plan does not check ${check}: that takes the right to list ${path.split('/').at(-1)} (docs/tasks/draining.md). ${cause.message}`;
      const listedOnly = needs.every((need) => need.listedOnly);
      skipped.push(
        findingFor(policy, 'optional-check', listedOnly)('workload-check-skipped', message),
      );
      return [];
    });
  }
  const rolled = stages.flatMap((stage) => stage.rolled);
  const budgets = await optional<Budget>(
    '/apis/policy/v1/poddisruptionbudgets',
    'disruption budgets',
    [
      ...(ignorePodDisruptionBudgets ? [] : changes.filter((change) => change.pods.length > 0)),
      ...(raised || rolled.length > 0 ? [{ listedOnly: false }] : []),
    ],
  );
  const bound = await optional<Volume>(
    '/api/v1/persistentvolumes',
    'the zones of volumes',
    changes.filter(
      (it) => it.moments.length > 0 && it.pods.some((pod) => claimsOf(pod).length > 0),
    ),
  );
  const volumes = new Map(
    bound.map(({ spec }) => [
      `${spec.claimRef?.namespace}/${spec.claimRef?.name}`,
      spec.nodeAffinity?.required,
    ]),
  );

  const impossible =
    raised || rolled.length > 0 ? budgets.filter((it) => isImpossible(it, pods)) : [];
  const heeded = ignorePodDisruptionBudgets ? [] : budgets.filter((it) => !impossible.includes(it));
  const moments = changes.flatMap((change) => change.moments).length;
  const judge = new RehearsalFindings({ pods, volumes }, heeded, policy, moments);
  const findings = [
    ...changes.flatMap((change) => judge.of(change)),
    ...refusedRolls(impossible, rolled, model, rehearsal, policy),
    ...skipped,
  ];
  const present = (pool: string) => model.nodesOf(pool).map(({ metadata }) => metadata.name);
  const touched = [...poolsTouchedBy(timeline)];
  return { findings, nodes: new Map(touched.map((pool) => [pool, { present: present(pool) }])) };
}

function displacementsOf(
  stages: readonly Stage[],
  model: NodeModel,
  listsDeletions: boolean,
): Displacement[] {
  const moved = new Set<Pod>();
  return stages.flatMap((stage) => {
    const { verb, decisions, timeline, rolled, moments } = stage;
    const names = verb === 'Rolling' ? rolled : decisions.map(({ name }) => name);
    const touched = [...poolsTouchedBy(timeline)];
    const exposed = moments
      .flatMap((moment) => model.exposed(moment))
      .filter((it) => !moved.has(it));
    for (const pod of exposed) moved.add(pod);
    const pods = [...new Set([...exposed, ...rolled.flatMap((pool) => model.podsIn(pool))])];
    const drains = disruptionsOf(timeline).some(({ how }) => how === 'drain');
    if (pods.length === 0 && !drains) return [];
    return {
      subject: `${verb} ${names.length > 1 ? 'pools' : 'pool'} ${listed(names)}`,
      place: decisions[0]?.declared?.place,
      listedOnly: listsDeletions && verb === 'Deleting',
      pods,
      partial:
        verb === 'Scaling in' &&
        rolled.length === 0 &&
        names.some((it) => moments.at(-1)?.get(it)?.keeps),
      moments: moments.map((moment, index) => ({
        best: () => model.atBest(moment),
        expected: model.asExpected(moment, index === 0 ? touched : []),
      })),
      pinned: (pod) => pinning(pod, touched, stage),
    };
  });
}

function pinning(
  pod: Pod,
  pools: readonly string[],
  { verb, decisions }: Stage,
): string | undefined {
  const rules = nodeAffinityOf(pod)?.nodeSelectorTerms.flatMap((it) => it.matchExpressions ?? []);
  const names = NAME_LABELS.flatMap((label) => [
    pod.spec.nodeSelector?.[label],
    ...(rules ?? []).flatMap((it) => (it.key === label && it.operator === 'In' && it.values) || []),
  ]);
  if (!pools.some((pool) => names.includes(pool))) return undefined;
  const standIn = pools.find((pool) => pool !== decisions[0]?.name);
  return verb === 'Replacing' && standIn
    ? `pinned to the pool's name, so they cannot run on temporary pool ${standIn} (select a label from nodeLabels instead)`
    : "pinned to the pool's name (select a label that another pool has)";
}

/** It would allow no eviction even if every pod were healthy. */
function isImpossible(budget: Budget, pods: readonly Pod[]): boolean {
  const { expectedPods = 0, desiredHealthy = 0 } = budget.status ?? {};
  return (
    expectedPods > 0 &&
    desiredHealthy >= expectedPods &&
    pods.some((pod) => mustLeave(pod) && covers(budget, pod))
  );
}

/** AKS may refuse an upgrade for any such budget. It is sure to where it cannot drain a node. */
function refusedRolls(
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
