// Rule 4: once the faults stop, running again or reverting gets out, and leaves nothing behind.
import { textAt, valueAt } from '../../shared/model/value.js';
import {
  alike,
  deploys,
  errorCodes,
  errorsOf,
  hasDeferred,
  isWriter,
  listIn,
  marksOf,
  ROLL_COUNTS,
  SCALING,
  succeeded,
  warnsOf,
} from './compare.js';
import type { Breach, Evidence, Run } from './evidence.js';

/** A pool that the run does not declare is for the next prune to deal with, but the run must tell of its cordons. */
function leftoversOf(run: Run): Breach[] {
  const { end, declared, inputs } = run;
  const { fleet, nodes } = end;
  const only = inputs['cluster-name'];
  const marks = Object.entries(fleet).flatMap(([cluster, { pools }]) =>
    Object.entries(pools).flatMap(([name, pool]): Breach[] => {
      // That tag may go only once the workloads were seen, and a stopped pool takes no write.
      const isUnseen =
        warnsOf(run, 'whether they have recovered cannot be checked') ||
        valueAt(run.start.fleet[cluster]?.pools[name]?.values, 'powerState.code') === 'Stopped';
      const tags = marksOf(pool).filter((it) => !(isUnseen && it === 'aks-pools-unverified'));
      const what = tags.includes('aks-pools-replaces') ? 'temporary pool' : 'progress tag';
      return tags.length > 0 && (what === 'temporary pool' || name in declared.pools)
        ? [[what, `${cluster}/${name} has ${tags.join(', ')}`]]
        : [];
    }),
  );
  const cordons = nodes.filter(
    ({ cordoned, pool }) =>
      cordoned && (pool in declared.pools || !warnsOf(run, `Pool ${pool} `, 'pool-held')),
  );
  const all = [
    ...marks,
    ...cordons.map(({ cluster, name }): Breach => ['cordon', `${cluster}/${name}`]),
  ];
  return all.filter(([, where]) => !only || where.startsWith(`${only}/`));
}

const why = (run: Run) => errorsOf(run)[0]?.message ?? '';

/** The run's drain failed on the disruption budget of this workload. */
const isHeldByBudget = (run: Run, id: string) =>
  [`disruption budget ${id.split(' ').at(-1)} `, `evict pod ${id.split('/')[1]}-`].some((it) =>
    why(run).includes(it),
  );

const poolsAt = (run?: Run) =>
  Object.values(run?.start.fleet ?? {}).flatMap(({ pools }) => Object.values(pools));
const hasFailed = (run?: Run) => poolsAt(run).some(({ state }) => state === 'Failed');
const hasTag = (run: Run, tag: string) =>
  poolsAt(run).some(({ values }) => valueAt(values.tags, tag));
const isReplacing = (run?: Run) =>
  poolsAt(run).some((it) => marksOf(it).includes('aks-pools-replaces'));
const rivalsOf = ({ runs }: Evidence) => runs.filter(({ role }) => role === 'rival');

/** The undeclared pools that the first run found, and that another run has deleted before this one. */
const prunedByRivals = (again: Run, evidence: Evidence) =>
  rivalsOf(evidence)
    .flatMap(({ writes }) => writes)
    .filter(
      ({ verb, cluster = '', pool = '' }) =>
        verb === 'delete' &&
        evidence.runs[0]?.start.fleet[cluster]?.pools[pool] &&
        !again.start.fleet[cluster]?.pools[pool] &&
        !(pool in again.declared.pools),
    )
    .map(({ pool }) => pool);

/** When a rerun may fail, although the first run would have succeeded without its faults. */
const MAY_FAIL_AGAIN: Record<string, (again: Run, evidence: Evidence) => unknown> = {
  'it cannot tell a pod that never was Ready from one that its wave broke, and names the way on': (
    again,
    { runs },
  ) =>
    runs[0]?.start.workloads.some(({ ready, wanted }) => ready < wanted) &&
    /take the cluster out of waves/.test(why(again)),
  'its until has passed': ({ inputs, start }) => Date.parse(inputs.until ?? '') <= start.time,
  'another run has finished a replacement, so it judges a pool that the first run passed over': (
    again,
    evidence,
  ) =>
    rivalsOf(evidence).some(succeeded) &&
    evidence.runs[0]?.result?.plan.findings.some(({ message }) => {
      const [, pool] = /Pool (\w+) is passed over: its replacement/.exec(message) ?? [];
      return (
        pool &&
        (again.writes.length === 0 || why(again).includes(`Draining pool ${pool} was blocked`))
      );
    }),
  'an earlier run has done what rebuild asks, so it asks for a second rebuild': (again, { runs }) =>
    again.inputs.rebuild &&
    again.writes.length === 0 &&
    runs.some((run) => run.inputs.rebuild && isWriter(run) && succeeded(run) && !hasDeferred(run)),
  'another run has repaired a Failed pool, whose guards are others': (_, evidence) =>
    hasFailed(evidence.runs[0]) && rivalsOf(evidence).length > 0,
  'another run has pruned a pool on whose room the change relied': (again, evidence) =>
    again.writes.length === 0 &&
    errorCodes(again) === 'pods-stranded' &&
    prunedByRivals(again, evidence).length > 0,
  'another run has pruned the pool that pool-name names': (again, evidence) =>
    errorCodes(again) === 'pool-not-found' &&
    prunedByRivals(again, evidence).some((pool) => why(again).includes(`"${pool}"`)),
  'a fault has left a pool Failed, whose guards are others': (again, { obstructed }) =>
    again.writes.length === 0 && obstructed && hasFailed(again),
  'a pod crashes on the temporary pool, where the scheduler need not put it in every run': (
    again,
    { ends },
  ) =>
    errorCodes(again) === 'workloads-not-ready' &&
    ends.some(
      ({ cause, pool, time }) =>
        cause === 'crashed' &&
        /tmp$/.test(pool) &&
        again.start.time < time &&
        time < again.exitTime,
    ),
  'pods that the user left unwatched have crashed since the first run, and hold their budget shut':
    (again, { ends }) =>
      (again.inputs.drain === 'aks' || again.inputs['workload-checks'] === 'off') &&
      ends.some(
        ({ cause, workload = '', time }) =>
          cause === 'crashed' && time < again.exitTime && isHeldByBudget(again, workload),
      ),
  'the replacement that the first run found was given up, so it tries a resize that is refused': (
    again,
    { runs },
  ) =>
    /^(resize-refused|property-not-in-version)$/.test(errorCodes(again)) &&
    again.inputs['on-immutable-change'] === 'resize' &&
    isReplacing(runs[0]) &&
    !isReplacing(again),
  'the replacement that was approved has been given up, so that pool needs other steps': (
    again,
    { runs },
  ) =>
    errorCodes(again) === 'plan-stale' &&
    !isReplacing(again) &&
    poolsAt(runs[0]).some(({ values }) =>
      why(again).includes(`pool ${textAt(values.tags, 'aks-pools-replaces')} needs a step`),
    ),
  'the new approval also undoes a change by hand, which a prune leaves to the deploy before it': (
    again,
    { runs },
  ) =>
    again.task === 'prune-orphan-pools' &&
    why(again).includes('which deploy-incremental gives it') &&
    runs.some(({ faults }) => faults.some((it) => it.endsWith('-by-hand'))),
  'a policy has dropped the tag that said what to restore': ({ inputs }, { runs }) =>
    inputs.restore && runs.some(({ faults }) => faults.includes('policy-drops-tags')),
  'a policy has dropped the tag of a scaling with an end, so it judges the declared scaling': (
    again,
    { runs },
  ) =>
    again.writes.length === 0 &&
    runs.some(
      (run) => run.faults.includes('policy-drops-tags') && hasTag(run, 'aks-pools-override'),
    ) &&
    !hasTag(again, 'aks-pools-override'),
  'the tag that the first run found has been cleared, and a policy keeps it from coming back': (
    again,
    { runs },
  ) =>
    errorCodes(again) === 'pool-unmarkable' &&
    again.faults.includes('policy-drops-tags') &&
    isReplacing(runs[0]),
  'another run has revived a workload that was down at first, and the change would break it': (
    again,
    evidence,
  ) =>
    rivalsOf(evidence).some(succeeded) &&
    evidence.runs[0]?.start.workloads.some(
      ({ id, ready, wanted }) => ready === 0 && wanted > 0 && why(again).includes(`${id} (`),
    ),
  'new nodes have started pods that waited from the start, and those would have no place again': (
    again,
    { runs },
  ) =>
    runs[0]?.start.workloads.some(
      (was) =>
        again.start.workloads.some(
          (is) => is.cluster === was.cluster && is.id === was.id && is.unplaced < was.unplaced,
        ) &&
        (errorCodes(again) === 'workloads-not-ready'
          ? why(again).includes(`${was.id} (${was.ready} of`)
          : errorCodes(again) === 'pods-stranded' && again.writes.length === 0),
    ),
  'the first run made a pool whose nodes never become Ready, and the user forbade undoing that': (
    again,
    { runs: [first] },
  ) =>
    errorCodes(again) === 'nodes-not-ready' &&
    again.inputs['workload-checks'] === 'off' &&
    first?.faults.includes('nodes-never-ready') &&
    errorCodes(first) === 'nodes-not-ready',
};

/** The workloads are short, or the run is refused or does not look at the pods, and leaves another's counts alone. */
const mayLeaveCounts = (run: Run) =>
  /workloads-not-ready|roll-harmful/.test(errorCodes(run)) ||
  run.inputs.drain === 'aks' ||
  (!succeeded(run) &&
    run.writes.length === 0 &&
    run.start.temporary.some(({ what }) => what === ROLL_COUNTS));

export function* converges(evidence: Evidence): Generator<Breach> {
  const { runs, succeedsUnfaulted, ordinary, obstructed, hasPods } = evidence;
  // ACK may accept a name twice from two runs at once. Only a person can choose, and the error says so.
  const isTwinned = (run: Run) =>
    errorCodes(run) === 'ack-name-ambiguous' && runs.some(({ role }) => role === 'rival');
  if (runs.slice(-1).some(isTwinned)) return;

  const again = runs.findLast(({ role }) => role === 'again');
  const isExcused = again && Object.values(MAY_FAIL_AGAIN).some((holds) => holds(again, evidence));
  if (again && !succeeded(again) && succeedsUnfaulted && !isExcused)
    yield [`running again ends in ${errorCodes(again)}`, why(again)];

  // A run that is cut off leaves its budgets to the nodes that own them, and its notes to the next run.
  const isCalm = runs.every(
    (run) => run.faults.length === 0 && !errorCodes(run).includes('timed-out'),
  );
  for (const run of isCalm ? runs : [])
    for (const { what, where } of run.end.temporary)
      if (what !== ROLL_COUNTS || !mayLeaveCounts(run)) yield [`${what} left`, where];

  const last = runs.findLast(({ role }) => role !== 'rival');
  if (!last || last.contested) return;
  const leftovers = leftoversOf(last);
  // Pods that the user let crash, or that were all down before the first run, may hold their budget shut.
  // So may those that were partly down then. That keeps a temporary pool only if it is the one sound
  // System pool, which cannot go until the Failed one has been drained.
  const hadNoSoundSystem = poolsAt(runs[0]).every(
    ({ state, values }) => state === 'Failed' || values.mode === 'User',
  );
  const isShut =
    (errorCodes(last) === 'drain-blocked' || why(last).includes('PodDrainFailure')) &&
    (last.inputs['workload-checks'] === 'off' ||
      runs[0]?.start.workloads.some(
        ({ id, ready, wanted }) =>
          ready < wanted && (ready === 0 || hadNoSoundSystem) && isHeldByBudget(last, id),
      ));
  const mayBlock = obstructed || last.inputs.drain === 'aks' || isShut;
  // Taking a new pool away again is no everyday change where its nodes cannot be drained.
  // Nor is one whose pods the user has left to AKS, which has only nodes for them that never come up.
  const isBlind =
    last.inputs.drain === 'aks' && runs.some(({ faults }) => faults.includes('nodes-never-ready'));
  const isEveryday =
    ordinary && !isBlind && (hasPods || errorCodes(last) !== 'kubernetes-unavailable');
  // A guard may refuse a revert as it would any change, but not one that has a run's mess to clear.
  if (
    last.role === 'revert' &&
    !succeeded(last) &&
    (isEveryday || (leftovers.length > 0 && !mayBlock))
  )
    yield [`reverting ends in ${errorCodes(last)}`, why(last)];

  // What was found half done is cleared only by a run that deploys that pool.
  const found = Object.values(runs[0]?.start.fleet ?? {})
    .flatMap(({ pools }) => Object.entries(pools))
    .filter(([, pool]) => marksOf(pool).some((it) => /-(held|unverified)$/.test(it)));
  const tidies =
    isWriter(last) && found.every(([name]) => deploys(last) && name in last.declared.pools);
  // `allow: unmarked-removal` accepts that no tag tells a later run of a killed one's cordons.
  const isUntold = runs.some(
    (run) =>
      !run.result &&
      run.faults.some((it) => /^policy-(drops|refuses)-tags$/.test(it)) &&
      listIn(run, 'allow').includes('unmarked-removal'),
  );
  if (succeeded(last) && !hasDeferred(last) && tidies && !isUntold)
    for (const [what, where] of leftovers) yield [`${what} left by a run that succeeded`, where];
  yield* forgotten(runs, last);
}

/** Settings that some pools are given by hand, and that no run has a reason to change. */
const BY_HAND = ['enableAutoScaling', 'minCount', 'maxCount', 'maxPods'];

/** What a run lost with its tags or with a pool: a setting that no template states, or a pool that it made. */
function* forgotten(runs: Run[], last: Run): Generator<Breach> {
  const accepted = runs.some((run) => listIn(run, 'allow').includes('unmarked-removal'));
  // No write can show that a policy will arrive before the next one. From then on only the run
  // itself knows the bounds: not the one after its kill, nor one beside it.
  const surprised = runs.some(
    ({ faults, result, writes, contested }) =>
      (!result || contested) &&
      faults.includes('policy-drops-tags') &&
      writes.some(({ after }) =>
        Object.values(after?.pools ?? {}).some(({ values }) =>
          JSON.stringify(values.tags ?? {}).includes('aks-pools-'),
        ),
      ),
  );
  if (accepted || surprised || !last.result) return;
  const scaled = runs.some(({ task }) => task === 'set-autoscaler');
  for (const [cluster, { pools }] of Object.entries(last.end.fleet)) {
    if (cluster !== (last.inputs['cluster-name'] ?? cluster)) continue;
    for (const [name, pool] of Object.entries(pools)) {
      // A later run can still finish the work on a pool that is marked.
      if (marksOf(pool).length > 0) continue;
      const declarations = runs.map(({ declared }) => declared.pools[name]);
      const found = runs.find(({ role }) => role !== 'earlier')?.start.fleet[cluster]?.pools[name];
      const made = runs.some(({ writes }) =>
        writes.some((it) => it.pool === name && it.verb === 'put' && !it.before?.pools[name]),
      );
      if (!found && made && !declarations.some(Boolean))
        yield ['pool left that no template declares and no mark tells', `${cluster}/${name}`];
      const pruned = runs.some(
        ({ declared, writes }) =>
          !(name in declared.pools) &&
          writes.some((it) => it.pool === name && it.verb === 'delete'),
      );
      if (!found || scaled || pruned || !(name in last.declared.pools)) continue;
      const stated = (path: string) =>
        declarations.some(
          (it) => it && (path in it || (SCALING.includes(path) && 'enableAutoScaling' in it)),
        );
      const lost = BY_HAND.find(
        (path) => !stated(path) && !alike(found.values[path], pool.values[path]),
      );
      if (lost) yield ['setting lost that no template states', `${lost} of ${cluster}/${name}`];
    }
  }
}
