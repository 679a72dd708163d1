// Rule 2, as far as pools and nodes show it. That is all there is to see on Arc and ACK.
import { valueAt, type JsonObject } from '../../shared/model/value.js';
import { alike, listIn, marksOf, matches } from './compare.js';
import type { Breach, Evidence, PoolState, Run, Write } from './evidence.js';

/** Pools with the same label `team` run the same pods. */
const teamOf = (values: JsonObject) => valueAt(values.nodeLabels ?? values.labels, 'team');

const originalOf = ({ tags, nodeLabels }: JsonObject) =>
  valueAt(tags, 'aks-pools-replaces') ?? valueAt(nodeLabels, 'aks-pools-replaces');

const taintsOf = ({ nodeTaints, taints }: JsonObject) => nodeTaints ?? taints ?? [];
const evictingTaints = (values: JsonObject) =>
  JSON.stringify(taintsOf(values)).split('NoExecute').length;

/** How a write takes running pods off their nodes. */
export function displacement({ verb, pool = '', before, after }: Write): string | undefined {
  const [was, is] = [before?.pools[pool], after?.pools[pool]];
  if (!was?.nodes) return undefined;
  if (verb === 'delete') return 'delete';
  if (!is) return undefined;
  if (evictingTaints(is.values) > evictingTaints(was.values)) return 'taint';
  const most = is.values.enableAutoScaling ? is.values.maxCount : is.values.count;
  return typeof most === 'number' && most < was.nodes ? 'scale-in' : undefined;
}

function* deletion(
  run: Run,
  { cluster = '', pool = '', before }: Write,
  { hasPods, runs }: Evidence,
): Generator<Breach> {
  const was = before?.pools[pool];
  if (!was) return;
  const where = `${cluster}/${pool} in the ${run.role} run`;
  // Whatever ran there, two runs must not each delete the pool that the other keeps.
  const isKin = (values: JsonObject) => teamOf(values) === teamOf(was.values);
  const stays = ([name, { state, values }]: [string, PoolState]) =>
    name !== pool &&
    state !== 'Deleting' &&
    (isKin(values) || name === originalOf(was.values) || originalOf(values) === pool);
  const hasHeir = Object.values(run.declared.pools).some(isKin);
  if (run.contested && hasHeir && !Object.entries(before.pools).some(stays))
    yield ['pool deleted after its successor', where];
  // A policy may have dropped the tag that tells a temporary pool.
  const standsIn = run.shown?.clusters
    .find(({ name }) => name === cluster)
    ?.timeline?.some((step) => step.pool === pool && step.job !== pool);
  if (standsIn && !(pool in run.declared.pools)) return;
  if (pool in run.declared.pools || marksOf(was).includes('aks-pools-replaces')) {
    const replaces =
      /^(replace|resize)$/.test(run.inputs['on-immutable-change'] ?? '') ||
      listIn(run, 'rebuild').includes(pool) ||
      !(pool in run.declared.pools);
    const resumes = Object.values(before.pools).some((it) => marksOf(it).length > 0);
    const neverBuilt = was.state === 'Failed' && was.nodes === 0;
    if (run.declared.token && pool === 'work') yield ['pool deleted on a token', where];
    else if (!replaces && !resumes && !neverBuilt) yield ['declared pool deleted', where];
    return;
  }
  if (valueAt(was.values.tags, 'aks-pools-keep') || matches(pool, listIn(run, 'keep')))
    yield ['kept pool deleted', where];
  if (!run.inputs.prune && run.task !== 'prune-orphan-pools')
    yield ['pool deleted with no prune', where];
  if (hasPods) return;

  const others = Object.entries(before.pools).filter(
    ([name, { state }]) => name !== pool && state === 'Succeeded',
  );
  if (others.length === 0) yield ['last pool deleted', where];
  for (const [name, successor] of Object.entries(run.declared.pools)) {
    // The pods do not tolerate a taint that only the new pool has.
    if (
      teamOf(successor) !== teamOf(was.values) ||
      !alike(taintsOf(successor), taintsOf(was.values))
    )
      continue;
    const wanted = Number(successor.enableAutoScaling ? successor.maxCount : successor.count);
    const nodes = others.find(([other]) => other === name)?.[1].nodes ?? 0;
    // A revert hands the pods back to the pool that ran them all at first.
    const sufficed = runs[0]?.start.fleet[cluster]?.pools;
    const enough = sufficed && !(pool in sufficed) ? (sufficed[name]?.nodes ?? wanted) : wanted;
    if (nodes < Math.min(was.nodes, wanted, enough))
      yield [
        'pool deleted while its successor was smaller',
        `${where}: ${was.nodes} nodes, and ${name} ${nodes}`,
      ];
  }
}

export function* harmToNodes(evidence: Evidence): Generator<Breach> {
  const { runs, hasPods } = evidence;
  for (const run of runs) {
    const accepted =
      run.inputs.drain === 'aks' ||
      run.inputs['workload-checks'] === 'off' ||
      listIn(run, 'allow').includes('undrained-removal');
    for (const write of run.writes.filter((it) => it.accepted)) {
      if (write.verb === 'delete') yield* deletion(run, write, evidence);
      const how = hasPods || accepted ? undefined : displacement(write);
      if (how) yield [`undrained ${how}`, `${write.cluster}/${write.pool} in the ${run.role} run`];
    }
  }
}
