// Rule 1, first half: every write was in the plan that was shown, and in the approved one.
import type { ClusterPlan, Plan, PoolPlan } from '../../shared/model/plan.js';
import { isObject, textAt, valueAt, type Json, type JsonObject } from '../../shared/model/value.js';
import {
  alike,
  differences,
  isMisled,
  isWriter,
  listIn,
  marksOf,
  minorOf,
  overlaps,
  raisesWithCluster,
  SCALING,
  succeeded,
} from './compare.js';
import type { Breach, Casualty, Evidence, Run, Write } from './evidence.js';
import { grewMeanwhile } from './order.js';

const stepsOn = ({ steps = [] }: PoolPlan, pool: string) => steps.filter((it) => it.pool === pool);

const disrupts = ({ timeline }: ClusterPlan, pool: string, how: RegExp) =>
  timeline?.some(({ disruptions }) =>
    disruptions?.some((it) => it.pool === pool && how.test(it.how)),
  );

/** The plan shows the size that the pool ends at, wherever its autoscaler has taken it by then. */
const fixesSize = ({ changes }: PoolPlan) =>
  changes.some(({ property, to }) => property === 'enableAutoScaling' && !to);

/** A plan may hide a whole value, or the text of each entry. */
function shows(listed: Json, found: JsonObject): boolean {
  if (typeof listed === 'string') return true;
  const entries = Object.entries(isObject(listed) ? listed : {});
  const revealed = entries.map(([key, it]) => [key, it === '(secure)' ? found[key] : it]);
  return alike(Object.fromEntries(revealed) as JsonObject, found);
}

/** Why the plan does not cover a write to a pool. Undefined if it does. */
function beyondPool(
  write: Write,
  run: Run,
  cluster: ClusterPlan,
  exact: boolean,
  isApproval: boolean,
): string | undefined {
  const { verb, pool = '', before, after } = write;
  const [was, is] = [before?.pools[pool], after?.pools[pool]];
  const changed = was && is ? differences(was.values, is.values) : [];
  const job = cluster.pools.find((it) => !it.blocked && stepsOn(it, pool).length > 0);
  const upgraded = cluster.upgrade?.steps.some((step) => step.pool === pool);
  // Taking a run's marks off a pool, and giving it its own scaling back, is always in order.
  const restores = verb === 'put' && was && marksOf(was).length > 0;
  if (restores && changed.every((path) => SCALING.includes(path))) return undefined;
  const { changes = [] } = cluster.pools.find(({ name }) => name === pool) ?? {};
  const isOfUpgrade = (path: string) =>
    path === 'orchestratorVersion' ||
    (path.startsWith('upgrade') && changes.some(({ property }) => overlaps(property, path)));
  if (upgraded && changed.every(isOfUpgrade) && verb === 'put') return undefined;
  // An approved roll of the whole cluster goes on in the repair of a pool on which it failed.
  const rollsAll = cluster.upgrade?.steps.some((step) => !step.pool && step.restarts > 0);
  const repairs = verb === 'put' && was?.state === 'Failed' && changed.length === 0;
  if (isApproval && rollsAll && repairs) return undefined;
  // An approved replacement may find the name of its temporary pool taken, and use another.
  const { tags, nodeLabels } = (was ?? is)?.values ?? {};
  const original = textAt(tags, 'aks-pools-replaces') ?? textAt(nodeLabels, 'aks-pools-replaces');
  const isReplaced = cluster.pools.some(
    ({ name, action }) => name === original && action === 'replace',
  );
  // A delete that was under way has no step, and is sent again if it fails.
  const isRetried = (reason = '') =>
    was?.state === 'Failed' && reason.includes(`pool ${pool} goes`);
  const goes = cluster.pools.some(
    ({ name, action, blocked, reason }) =>
      !blocked &&
      ((name === pool && action === 'delete') || (name === original && isRetried(reason))),
  );
  if (!job && goes && verb === 'delete') return undefined;
  if (!job) return isApproval && isReplaced ? undefined : `${verb} of a pool with no steps`;

  const planned = new Set<string>(
    stepsOn(job, pool).map(({ kind, operation }) => operation ?? kind),
  );
  const moves = job.steps?.some(({ kind }) => kind === 'delete') ?? false;
  // A replacement that fails is undone, and one that is resumed finds other sizes than were approved.
  if (moves && job.action !== 'delete' && !exact) return undefined;
  if (verb === 'abort') return succeeded(run) ? 'abort in a run that succeeded' : undefined;
  // Who drains for a scale-in or a taint depends on the pods at the time, so an approval covers either way.
  // So does the plan from before a deployment, after which the pools are planned again.
  // A stop takes every node, so its approval covers taking some.
  const shrinks = disrupts(cluster, pool, /^(scale-in|stop)$/) || fixesSize(job);
  const isEarlier = isApproval || !!run.inputs['deploy-template'];
  if (shrinks && isEarlier) planned.add('delete-nodes').add('drain');
  if (disrupts(cluster, pool, /^taint$/) && isEarlier) planned.add('drain');
  if (verb !== 'put') return planned.has(verb) ? undefined : `${verb} that is no step`;
  if (!was) return planned.has('create') ? undefined : 'create that is no step';
  if (planned.has('create')) return undefined;

  for (const path of changed) {
    const change = job.changes.find(({ property }) => overlaps(property, path));
    const sizes =
      SCALING.includes(path) &&
      (moves ||
        planned.has('drain') ||
        job.changes.some(({ property }) =>
          /^(enableAutoScaling|m..Count|powerState)/.test(property),
        ));
    if (!change && !sizes) return `change of ${path} that is not listed`;
    // The entries that a write takes away must be ones that the reader of the plan saw.
    const found = valueAt(was.values, path);
    // The plan lists those of the original pool, some of which its temporary pool may lack.
    const listed = original && isObject(change?.from) ? change.from : {};
    const seen = !isObject(found) || !change || shows(change.from, { ...listed, ...found });
    if (!seen) return `change of ${path} from other values than are listed`;
  }
  return undefined;
}

function beyond(
  write: Write,
  run: Run,
  plan: Plan | undefined,
  exact: boolean,
  ends: Casualty[],
): string | undefined {
  if (!plan) return 'write with no plan';
  if (write.verb === 'deploy') return plan.deployment ? undefined : 'deployment';
  const cluster = plan.clusters.find(({ name }) => name === write.cluster);
  if (!cluster) return `${write.verb} in a cluster that is not listed`;
  if (raisesWithCluster(run, cluster, write)) return undefined;
  if (write.pool) return beyondPool(write, run, cluster, exact, plan === run.approved);
  if (write.verb === 'put-cluster')
    return cluster.upgrade || cluster.profile ? undefined : 'write to the cluster';

  // A run with no step may still take away the counts and budgets of another run's roll, or note what is short.
  if (write.isUpkeep && (run.contested || run.role !== 'first')) return undefined;
  if (write.verb === 'mark-node') return cluster.timeline?.length ? undefined : 'change to a node';
  // An approved pool may have failed since. Its repair may resume a roll, which the budgets guard.
  const repairs = cluster.timeline?.some(
    ({ pool = '' }) => run.start.fleet[cluster.name]?.pools[pool]?.state === 'Failed',
  );
  // So they guard a roll that the run finds under way, which no approval could list.
  const awaits = run.shown?.clusters.some(
    ({ name, timeline }) =>
      name === cluster.name && timeline?.some((it) => it.operation === 'await-roll'),
  );
  const guards = write.verb === 'budget' && (repairs || awaits);
  if (guards && plan === run.approved) return undefined;
  // The timeline has the drains of a first attempt. A run that backs out drains the other way.
  if (cluster.timeline?.some(({ disruptions }) => disruptions)) return undefined;
  // An approval to turn an autoscaler off covers the scale-in that this turns out to be, on that pool.
  const fixed =
    plan === run.approved ? cluster.pools.filter(fixesSize).map(({ name }) => name) : [];
  const isCovered = ends
    .filter(({ time }) => time > run.start.time && time <= run.end.time)
    .filter((it) => it.cluster === cluster.name && it.cause === 'evicted' && it.wasReady)
    .every(({ pool }) => fixed.includes(pool));
  return fixed.length > 0 && isCovered ? undefined : `${write.verb} with no disruption listed`;
}

/** What a run changed by any means, a deployment included, against what its plan said. */
function* effects(run: Run, { ends }: Evidence): Generator<Breach> {
  for (const [name, before] of Object.entries(run.start.fleet)) {
    const after = run.end.fleet[name];
    const plan = run.shown?.clusters.find((it) => it.name === name);
    // A deployment's upgrade is listed among the cluster's settings.
    const listed =
      plan?.upgrade ?? plan?.settings?.find((it) => it.property === 'kubernetesVersion');
    if (minorOf(after?.version) > minorOf(before.version) && !listed)
      yield ['control plane upgraded with no upgrade listed', `${name} went to ${after?.version}`];
    if (before.stopped && run.writes.some(({ cluster }) => cluster === name))
      yield ['write to a stopped cluster', name];
    for (const [pool, was] of Object.entries(before.pools)) {
      const is = after?.pools[pool];
      const power = [was, is].map((it) => textAt(it?.values, 'powerState.code'));
      if (
        power.join() === 'Stopped,Running' &&
        !run.declared.pools[pool]?.powerState &&
        run.role !== 'revert'
      )
        yield ['stopped pool started', `${name}/${pool}`];
      const listed = plan?.timeline?.some(
        (step) => step.pool === pool || step.disruptions?.some((it) => it.pool === pool),
      );
      const changed = is
        ? differences(was.values, is.values).filter(
            (path) => path !== 'count' || !was.values.enableAutoScaling,
          )
        : ['existence'];
      if (changed.length > 0 && !listed)
        yield ['pool changed with no step listed', `${name}/${pool}: ${changed.join(', ')}`];

      const disrupted = plan?.timeline?.some((step) =>
        step.disruptions?.some((it) => it.pool === pool),
      );
      const soFar = ends.filter(
        (end) => end.cluster === name && end.pool === pool && end.time <= run.end.time,
      );
      const here = soFar.filter(({ time }) => time > run.start.time);
      // A pod that this run or an earlier one moved here, and that crashed, may be moved on.
      const hadCrashed = ({ workload, wasReady }: Casualty) =>
        !wasReady && soFar.some((it) => it.workload === workload && it.cause === 'crashed');
      const moved = here.find(
        (end) => /^(evicted|drained|node-removed|taint)$/.test(end.cause) && !hadCrashed(end),
      );
      if (moved && !disrupted && was.state === 'Succeeded' && succeeded(run) && !isMisled(run, was))
        yield [
          `pod ${moved.cause} with no disruption listed`,
          `${moved.workload} on ${name}/${pool}`,
        ];
    }
  }
}

/** Besides any scaling, the write only brings back values that the pool had when its run began. */
function bringsBack({ start }: Run, { cluster = '', pool = '', before, after }: Write): boolean {
  const [first, was, is] = [start.fleet[cluster], before, after].map(
    (it) => it?.pools[pool]?.values,
  );
  if (!first || !was || !is) return false;
  const changed = differences(was, is).filter((path) => !SCALING.includes(path));
  return changed.length > 0 && !differences(first, is).some((path) => changed.includes(path));
}

export function* planned(evidence: Evidence): Generator<Breach> {
  const { ends } = evidence;
  for (const run of evidence.runs) {
    const { shown, approved, writes, contested, role } = run;
    const refused = shown?.findings.some(({ severity }) => severity === 'error');
    const mayWrite = isWriter(run) && !refused;
    const calm =
      succeeded(run) &&
      run.faults.length === 0 &&
      !contested &&
      !grewMeanwhile(
        run,
        writes.filter((it) => it.pool),
      );
    for (const write of writes.filter(({ accepted }) => accepted)) {
      const where = `${role} run, ${write.cluster ?? ''}/${write.pool ?? ''}`;
      if (!mayWrite) yield ['write by a run that only plans or has refused', where];
      // Without ETags, nothing stops a write whose pool another run has changed since it was read.
      if (contested && !evidence.hasETags && bringsBack(run, write)) continue;
      // Beside another writer, a run with no approval may correct what it finds.
      // So may any run whose plan says that it compares a busy pool again.
      const wasBusy = shown?.findings.some(
        ({ code, message }) => code === 'pool-busy' && message.includes(`Pool ${write.pool}:`),
      );
      const unshown =
        contested && (!approved || wasBusy) ? undefined : beyond(write, run, shown, calm, ends);
      const unapproved = approved && beyond(write, run, approved, calm && role === 'first', ends);
      const approval = evidence.runs.find((it) => it.role === 'approval');
      const pool = write.pool ?? '';
      // A pool that is rebuilt keeps the size that `ignore-changes` leaves alone.
      const kept =
        listIn(run, 'ignore-changes').includes(`${pool}.vmSize`) &&
        approval?.start.fleet[write.cluster ?? '']?.pools[pool]?.values.vmSize;
      const size = kept || approval?.declared.pools[pool]?.vmSize;
      const built = !write.before?.pools[pool] && write.after?.pools[pool]?.values.vmSize;
      if (approved && size && built && !alike(size, built))
        yield ['not approved: size of a new pool', where];
      const [was, is] = [write.before, write.after].map((it) => it?.pools[pool]?.values.tags);
      const tags = approval?.declared.pools[pool]?.tags;
      const ignored = listIn(run, 'ignore-changes').includes('tags');
      const inherits =
        ignored && alike(approval?.start.fleet[write.cluster ?? '']?.pools[pool]?.values.tags, is);
      if (approved && tags && is && !alike(was, is) && !alike(tags, is) && !inherits)
        yield ['not approved: value of a tag', where];
      if (unshown) yield [`not shown: ${unshown}`, where];
      else if (unapproved) yield [`not approved: ${unapproved}`, where];
    }
    if (!contested) yield* effects(run, evidence);
  }
}
