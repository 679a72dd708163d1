// Rule 3: exit 0 means that cluster and template agree, and the outputs say what happened.
import { valueAt } from '../../shared/model/value.js';
import {
  alike,
  deploys,
  differences,
  errorsOf,
  listIn,
  marksOf,
  matches,
  minorOf,
  SCALING,
  shortfall,
  succeeded,
} from './compare.js';
import type { Breach, ClusterState, Evidence, Run } from './evidence.js';
import { scalingAskedFor, withScalingInForce } from './scaling.js';

const prunes = ({ task, inputs }: Run) =>
  task === 'prune-orphan-pools' ? !!(inputs.confirm ?? inputs['plan-file']) : !!inputs.prune;

const planOf = ({ shown }: Run, cluster: string, pool: string) =>
  shown?.clusters.find(({ name }) => name === cluster)?.pools.find(({ name }) => name === pool);

/** Whether an input leaves the value alone, or the plan says that it will not be applied. */
function isExcused(run: Run, cluster: string, pool: string, path: string): boolean {
  const [top = ''] = path.split('.');
  const plan = planOf(run, cluster, pool);
  const promised = plan?.changes.some(({ property }) => property.startsWith(top));
  return (
    listIn(run, 'ignore-changes').some((it) => it === top || it === `${pool}.${top}`) ||
    // The size of a pool of single machines is part of its type.
    !!plan?.skipped?.some(
      ({ property }) => property.startsWith(top) || (property === 'type' && top === 'vmSize'),
    ) ||
    (!promised &&
      !!run.shown?.findings.some(({ message }) => message.includes(top) && message.includes(pool)))
  );
}

/** Whether the outputs say that the pool's work, or with no pool the cluster's, waits for a window. */
function waits({ result }: Run, cluster: string, pool?: string): boolean {
  const outcome = result?.outcomes?.find((it) => it.cluster.name === cluster && it.pool === pool);
  return outcome?.result === 'deferred' && (!pool || !!result?.outputs.deferred.includes(pool));
}

/** The nodes that `rebuild` was to take away, and that are still there. */
function* notRebuilt(run: Run, runs: Run[], cluster: string): Generator<Breach> {
  const names = listIn(run, 'rebuild');
  const old = runs.find(({ role }) => role === 'first')?.start.nodes ?? [];
  for (const { pool, name, uid } of run.end.nodes.filter((it) => it.cluster === cluster)) {
    const named = names.includes(pool) || names.includes(name);
    if (named && old.some((it) => it.uid === uid) && !waits(run, cluster, pool))
      yield [`${names.includes(pool) ? 'pool' : 'node'} is not rebuilt`, `${cluster}/${name}`];
  }
}

function* disagreements(
  run: Run,
  runs: Run[],
  cluster: string,
  live: ClusterState,
): Generator<Breach> {
  const { declared } = run;
  for (const [name, own] of Object.entries(declared.pools)) {
    const values = deploys(run)
      ? withScalingInForce(own, run, runs, cluster, name)
      : live.pools[name] && scalingAskedFor(run, runs, cluster, name);
    if (!values || waits(run, cluster, name)) continue;
    const pool = live.pools[name];
    const where = `${cluster}/${name} after the ${run.role} run`;
    // An upgrade that waits for its window will repair each pool that it rolls.
    const awaitsUpgrade =
      waits(run, cluster) &&
      run.shown?.clusters
        .find((it) => it.name === cluster)
        ?.timeline?.some(
          ({ job, disruptions }) => !job && disruptions?.some((it) => it.pool === name),
        );
    if (!pool) yield ['declared pool is missing', where];
    else if (pool.state !== 'Succeeded' && !awaitsUpgrade) yield [`pool is ${pool.state}`, where];
    for (const path of pool ? shortfall(values, pool) : [])
      if (!isExcused(run, cluster, name, path)) yield [`${path} is not as declared`, where];
  }
  for (const [name, pool] of Object.entries(live.pools)) {
    // ACK creates nodes only for a pool of type `ess`, and a prune leaves the others' machines alone.
    const isForeign = 'instanceTypes' in pool.values && (pool.values.type ?? 'ess') !== 'ess';
    const kept =
      isForeign ||
      valueAt(pool.values.tags, 'aks-pools-keep') ||
      matches(name, listIn(run, 'keep'));
    if (waits(run, cluster, name)) continue;
    if (name.includes(' ')) yield ['two pools have one name', `${cluster}/${name}`];
    else if (prunes(run) && !(name in declared.pools) && !kept && marksOf(pool).length === 0)
      yield ['undeclared pool is left', `${cluster}/${name} after the ${run.role} run`];
  }
  const isLeft = run.result?.plan.findings.some(
    ({ code, message }) => code === 'wave-stopped' && message.includes(cluster),
  );
  if (!deploys(run) || waits(run, cluster) || isLeft) return;
  if (
    listIn(run, 'upgrade').includes('control-plane') &&
    minorOf(live.version) < minorOf(declared.version)
  )
    yield ['control plane is not as declared', cluster];
  for (const [key, value] of Object.entries(declared.profile ?? {})) {
    const excused = run.shown?.findings.some(({ message }) => /profile/i.test(message));
    if (!alike(value, valueAt(live.profile, key)) && !excused)
      yield ['profile is not as declared', cluster];
  }
}

/** The outputs name the pools that came, went, were rebuilt and were changed, and no others. */
function* outputs(run: Run, runs: Run[]): Generator<Breach> {
  const said = run.result?.outputs;
  const temporary = new Set<string>();
  const happened = { created: [] as string[], deleted: [] as string[], replaced: [] as string[] };
  for (const [cluster, { pools: before }] of Object.entries(run.start.fleet)) {
    const after = run.exit[cluster]?.pools ?? {};

    for (const name of new Set([...Object.keys(before), ...Object.keys(after)])) {
      const [was, is] = [before[name], after[name]];
      // A temporary pool may be reported under the name of the pool that it stands in for.
      if ([was, is].some((it) => it && marksOf(it).includes('aks-pools-replaces'))) {
        temporary.add(name);
        continue;
      }
      const resumed = Object.values(before).some((it) =>
        [it.values.tags, it.values.nodeLabels].some(
          (marks) => valueAt(marks, 'aks-pools-replaces') === name,
        ),
      );
      const rebuilds = ({ writes }: Run) =>
        writes.some(
          (it) =>
            it.cluster === cluster &&
            it.pool === name &&
            !it.before?.pools[name] &&
            it.after?.pools[name],
        );
      const rebuilt = rebuilds(run);
      // Only our tags tell a pool that was rebuilt as it was from its original.
      const mayBeRebuilt = runs.some(
        (it) => rebuilds(it) || (it.inputs.rebuild && it.faults.includes('policy-drops-tags')),
      );
      // A replacement that rests half done is in `deferred` alone.
      if (waits(run, cluster, name) && planOf(run, cluster, name)?.action === 'replace') continue;
      // So is a held pool that has only been given its own scaling back.
      const isThawed =
        was &&
        is &&
        marksOf(was).length > 0 &&
        differences(was.values, is.values).every((it) => SCALING.includes(it));
      if (waits(run, cluster, name) && isThawed) continue;
      if (!is) happened.deleted.push(name);
      else if (resumed && planOf(run, cluster, name)?.action === 'replace' && mayBeRebuilt)
        happened.replaced.push(name);
      else if (!was) happened.created.push(name);
      else if (rebuilt) happened.replaced.push(name);
      else if (
        differences(was.values, is.values).some(
          (path) => !/^(count|orchestratorVersion)$/.test(path),
        ) &&
        !said?.updated.includes(name)
      )
        yield ['output updated lacks a pool', `${cluster}/${name} in the ${run.role} run`];
    }
  }
  for (const key of ['created', 'deleted', 'replaced'] as const) {
    if (
      !alike(
        said?.[key].filter((name) => !temporary.has(name)),
        happened[key],
      )
    )
      yield [
        `output ${key} is wrong`,
        `the ${run.role} run says [${said?.[key].join()}], and it was [${happened[key].join()}]`,
      ];
  }
  if (run.writes.some(({ accepted, pool }) => accepted && pool) && !said?.hasChanges)
    yield ['output has-changes is false after a write', `${run.role} run`];
}

/** A region that refuses a resize has changed nothing, and the error names the way that works. */
function* refusedResize(run: Run): Generator<Breach> {
  const refusal = errorsOf(run).find(({ message }) => /PropertyChangeNotAllowed/.test(message));
  if (refusal && run.inputs['on-immutable-change'] === 'resize' && !/replace/.test(refusal.message))
    yield ['refused resize does not name replace', refusal.message];
}

export function* truthful({ runs }: Evidence): Generator<Breach> {
  for (const [at, run] of runs.entries()) {
    const asDeploy = { ...run, task: 'sync' };
    yield* refusedResize(run);
    const crash = errorsOf(run).find(({ code }) => code === 'internal-error');
    if (crash) yield ['internal error', crash.message];
    if (!succeeded(run) || run.contested || run.inputs['dry-run']) continue;
    const clusters = Object.entries(run.exit).filter(
      ([name]) => name === (run.inputs['cluster-name'] ?? name),
    );
    for (const [name, live] of clusters) {
      if (run.task !== 'validate') yield* disagreements(run, runs, name, live);
      else if (!run.result?.outputs.hasChanges)
        yield* disagreements(asDeploy, runs.with(at, asDeploy), name, live);
      if (deploys(run)) yield* notRebuilt(run, runs, name);
    }
    if (run.task !== 'validate') yield* outputs(run, runs);
  }
}
