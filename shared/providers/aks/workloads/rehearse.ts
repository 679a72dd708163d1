// The rehearsal: tries a plan on the pods that run now, before anything is written.
import type { RehearsalInput, Rehearsed } from '../../../cloud/workloads.js';
import { error, Failure, note, warning } from '../../../findings/finding.js';
import {
  isHold,
  isLongRunning,
  lacksRoom,
  nameOf,
  workloadOf,
  type Budget,
  type Lister,
  type Node,
  type Pod,
  type Volume,
} from '../../../kubernetes/api/objects.js';
import { mayAddBudgets } from '../../../kubernetes/api/queries.js';
import { nodeAffinityOf } from '../../../kubernetes/api/selectors.js';
import { canSurge } from '../../../kubernetes/drain/surge.js';
import { Census, type Controller } from '../../../kubernetes/scheduling/census.js';
import { costsOf } from '../../../kubernetes/scheduling/evictions.js';
import { Placing, type Displacement } from '../../../kubernetes/scheduling/findings.js';
import { unableToStart } from '../../../kubernetes/scheduling/later.js';
import { DISKS } from '../../../kubernetes/scheduling/demands.js';
import { claimsOf } from '../../../kubernetes/scheduling/placement.js';
import { Quotas, type Quota } from '../../../kubernetes/scheduling/quotas.js';
import type { VmSizes } from '../../../model/facts.js';
import { findingFor, uncheckedRisk, type WorkloadPolicy } from '../../../model/policy.js';
import { disruptionsOf, poolsTouchedBy } from '../../../model/timeline.js';
import { listed } from '../../../model/words.js';
import { findPool, trustsZero } from '../../../pools/predicates.js';
import { isSpot } from '../traits.js';
import { withDisks, withDiskSlots, type CsiNode } from './disks.js';
import { momentOf, stagesOf, type Stage } from './moments.js';
import { NodeModel } from './node-model.js';
import { NAME_LABELS, takesFewerPods } from './pools.js';
import {
  batchOf,
  givesWay,
  isImpossible,
  pacingOf,
  refusedRolls,
  withoutIdleRepairs,
} from './rolls.js';
import { nodesByPool } from './scale-in.js';
import { lopsided } from './zones.js';

const CONTROLLERS = {
  Deployment: 'apps',
  StatefulSet: 'apps',
  DaemonSet: 'apps',
  CronJob: 'batch',
};

/** The list, or why it cannot be had. */
function tryList<T>(api: Lister, path: string, needed = true) {
  return (needed ? api.list<T>(path) : Promise.resolve([])).then(
    (items) => ({ items, refusal: undefined }),
    (cause: unknown) => {
      if (!(cause instanceof Failure) || /^(interrupted|timed-out)$/.test(cause.finding.code))
        throw cause;
      return { items: [] as T[], refusal: cause.message };
    },
  );
}

async function listControllers(api: Lister) {
  const controllers = new Map<string, Controller>();
  const lists = await Promise.all(
    Object.entries(CONTROLLERS).map(async ([kind, group]) => {
      const plural = `${kind.toLowerCase()}s`;
      const { items, refusal } = await tryList<Controller>(api, `/apis/${group}/v1/${plural}`);
      return { kind, items, plural, refusal };
    }),
  );
  for (const { kind, items } of lists)
    for (const it of items) controllers.set(`${kind} ${nameOf(it)}`, it);
  return { controllers, unlisted: lists.flatMap((it) => (it.refusal ? it.plural : [])) };
}

export async function rehearse(
  api: Lister,
  rehearsal: RehearsalInput,
  policy: WorkloadPolicy,
  ignorePodDisruptionBudgets: boolean,
  now: number,
  readSizes: () => Promise<VmSizes | undefined>,
): Promise<Rehearsed> {
  const { live, pools, timeline, upgrades, listsDeletions } = rehearsal;
  const [start, end] = [momentOf(live.pools), momentOf(live.pools)];
  const planned = stagesOf(end, pools, timeline);
  const raised = !!upgrades?.path.length;
  const narrows = planned.length > 0 || [...end.values()].some(takesFewerPods);
  if (!narrows && !raised && !pools.some(trustsZero)) return { findings: [], nodes: new Map() };
  const [nodes, all, bound] = await Promise.all([
    api.list<Node>('/api/v1/nodes'),
    api.list<Pod>('/api/v1/pods'),
    tryList<Volume>(api, '/api/v1/persistentvolumes', narrows),
  ]);
  const staying = all.filter(({ metadata }) => !metadata.deletionTimestamp);
  const charged = withDisks(staying, bound.items);
  const pods = charged.filter(({ spec }) => spec.nodeName);
  const waiting = charged.filter((pod) => lacksRoom(pod) && isLongRunning(pod));
  const attaches = pods.some(({ spec }) => spec.overhead?.[DISKS]);
  const drivers = await tryList<CsiNode>(api, '/apis/storage.k8s.io/v1/csinodes', attaches);
  // The list of sizes takes megabytes, so a plan that adds no node has not read it.
  const sizes = rehearsal.sizes ?? (drivers.refusal ? await readSizes() : undefined);
  const model = new NodeModel(withDiskSlots(nodes, drivers.items, sizes), pods, { live, sizes });
  const stages = stagesOf(momentOf(live.pools), pools, withoutIdleRepairs(rehearsal, model));
  const rolled = stages.flatMap((stage) => stage.rolled);
  const rolls = raised || rolled.length > 0;
  const [quotas, budgets, { controllers, unlisted }, mayRestart, mayPace] = await Promise.all([
    tryList<Quota>(api, '/api/v1/resourcequotas', stages.length > 0),
    tryList<Budget>(
      api,
      '/apis/policy/v1/poddisruptionbudgets',
      rolls || (stages.length > 0 && !ignorePodDisruptionBudgets),
    ),
    listControllers(api),
    stages.length > 0 && api.may('patch', 'deployments.apps'),
    // A validate may have fewer rights than the writer will.
    rolled.length > 0 && policy.watches && (listsDeletions || mayAddBudgets(api)),
  ]);
  const surges = mayRestart ? canSurge : undefined;
  const census = new Census(
    pods,
    waiting,
    bound.items,
    controllers,
    new Quotas(quotas.items),
    surges,
    now,
  );
  const changes = displacementsOf(stages, model, census, listsDeletions);

  // A writer removes the holds that a killed run has left.
  const lasting = budgets.items.filter((it) => !isHold(it));
  const standing = lasting.filter((it) => !givesWay(it));
  const impossible = rolls ? standing.filter((it) => isImpossible(it, pods)) : [];
  const obstacles = { blocking: ignorePodDisruptionBudgets ? [] : standing, reported: impossible };
  const placing = new Placing(census, policy, changes.flatMap((it) => it.moments).length);
  const judged = new Set<Pod>();
  const findings = changes.flatMap((change) => {
    const fresh = change.pods.filter((pod) => !judged.has(pod) && judged.add(pod));
    const places = placing.of(change);
    return [...costsOf(change, fresh, census, obstacles, policy, placing), ...places];
  });
  const touched = [...poolsTouchedBy(timeline)].flatMap((pool) => model.nodesOf(pool));
  findings.push(
    ...pacingOf(changes, census, lasting, policy, mayPace),
    ...refusedRolls(impossible, rolled, model, rehearsal, policy),
    ...unableToStart(
      census,
      touched.flatMap((node) => model.podsOf(node)),
      [model.offer(start), model.offer(end)],
      new Set([...placing.stranded].map(workloadOf)),
      policy,
      (pool) => pools.find(({ name }) => name === pool)?.declared?.place,
    ),
  );

  const skipped = (make: typeof note, check: string, lists: string, why = '') => {
    const message = `The plan does not check ${check}: that takes the right to list ${lists} (docs/tasks/draining.md). ${why}`;
    findings.push(make('workload-check-skipped', message.trim()));
  };
  const onlyListed = (some: readonly Displacement[]) => some.every((it) => it.listedOnly);
  const atStake = changes.filter((it) => it.nodes > 0 || it.pods.some((pod) => claimsOf(pod)[0]));
  if (bound.refusal && atStake.length > 0) {
    // A validate may have fewer rights than the writer will, so only `strict` makes this its error.
    const insists = policy.severity['optional-check'] === 'error' && !onlyListed(atStake);
    const risk = uncheckedRisk(policy, !onlyListed(atStake.filter((it) => it.nodes > 0)));
    const ofWriter = findingFor(policy, risk, onlyListed(atStake));
    const why = `${bound.refusal} A writer goes on without this check only with drain: aks.`;
    skipped(
      listsDeletions ? (insists ? error : warning) : ofWriter,
      'whether local volumes are lost',
      'persistentvolumes',
      policy.severity[risk] === 'error' ? why : bound.refusal,
    );
  } else if (bound.refusal) unlisted.push('persistentvolumes');
  const evicting = changes.filter((change) => change.pods.length > 0);
  if (budgets.refusal && (rolls || evicting.length > 0)) {
    const make = findingFor(policy, 'optional-check', !rolls && onlyListed(evicting));
    skipped(make, 'disruption budgets', 'poddisruptionbudgets', budgets.refusal);
  }
  // These rights are beyond the documented role, so not even `strict` asks for them.
  if (narrows && unlisted.length > 0)
    skipped(note, 'idle workloads, or pods pinned by nodeName', listed(unlisted));
  if (evicting.length > 0 && quotas.refusal) skipped(note, 'resource quotas', 'resourcequotas');
  if (evicting.length > 0 && drivers.refusal && !sizes) skipped(note, 'disk limits', 'csinodes');
  return {
    findings,
    nodes: nodesByPool(timeline, stages, model, census, policy, ignorePodDisruptionBudgets),
  };
}

/** A pod or a node counts in the first stage that takes it. */
function displacementsOf(
  stages: readonly Stage[],
  model: NodeModel,
  census: Census,
  listsDeletions: boolean,
): Displacement[] {
  const seen = new Set<Pod | Node>();
  const isNew = (it: Pod | Node) => !seen.has(it) && !!seen.add(it);
  return stages.map((stage) => {
    const { verb, decisions, timeline, rolled, moments } = stage;
    const names = verb === 'Rolling' ? rolled : decisions.map(({ name }) => name);
    const touched = [...poolsTouchedBy(timeline)];
    const homeless = moments.flatMap((moment) => model.exposed(moment));
    const exposed = homeless.filter(isNew);
    const rolls = rolled.flatMap((name) => {
      // A temporary pool has gone again by the last moment.
      const pool = timeline
        .map(({ poolsAfter: pools }) => findPool({ pools }, name))
        .findLast(Boolean);
      if (!pool) return [];
      // Where the same job moves pods first, any of them may share a node by the time of the roll.
      const moved =
        decisions.length > 0 && disruptionsOf(timeline).some(({ how }) => how !== 'roll');
      const pods = (moved ? touched : [name]).flatMap((one) => model.podsIn(one));
      const spot = isSpot(pool.properties);
      return { pool: name, pods, atOnce: batchOf(pool), spot, regrouped: moved };
    });
    const nodes = [
      ...moments.flatMap((moment) => model.lost(moment)),
      ...rolled.flatMap((pool) => model.nodesOf(pool)),
    ].filter(isNew);
    // A lost volume is reported as a loss, and must not strand its pod as well.
    for (const claim of nodes.flatMap((node) => census.data.claimsOn(node, model.podsOf(node))))
      census.volumes.delete(claim);
    const disruptions = disruptionsOf(timeline);
    // A roll that is under way goes on whatever this run does.
    const underWay = timeline.every((it) => it.step.kind === 'await-roll' || !it.disruptions[0]);
    return {
      subject: `${verb} ${names.length > 1 ? 'pools' : 'pool'} ${listed(names)}`,
      place: decisions[0]?.declared?.place,
      listedOnly: (listsDeletions && verb === 'Deleting') || underWay,
      pods: [...new Set([...exposed, ...rolls.flatMap(({ pods }) => pods)])],
      exposed,
      drained: new Set(disruptions.some(({ how }) => how === 'drain') ? exposed : []),
      nodes: nodes.length,
      data: nodes.flatMap((node) => census.data.on(node, model.podsOf(node))),
      rolls,
      partial:
        verb === 'Scaling in' &&
        rolled.length === 0 &&
        names.some((it) => moments.at(-1)?.get(it)?.keeps),
      moments: (homeless.length > 0 ? moments : []).map((moment, index) => {
        const drained = model.drained(timeline, index);
        return {
          best: () => model.atBest(moment, drained),
          lopsided: () => lopsided(moment, () => model.atBest(moment), model.location),
          expected: model.asExpected(moment, index === 0 ? touched : [], drained),
        };
      }),
      openings: model.openings(
        [...(homeless.length > 0 ? moments : []), ...stage.emptied],
        census.waiting.length,
      ),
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
