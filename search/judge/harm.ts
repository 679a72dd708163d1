// Rule 2: what was up stays up, and what was stored stays stored, unless an input accepted the loss.
import { textAt, valueAt } from '../../shared/model/value.js';
import { differences, errorCodes, hasRollCounts, listIn, succeeded, warnsOf } from './compare.js';
import type { Breach, Casualty, Evidence, Run, Workload, Write } from './evidence.js';

/** The inputs that accept each loss. `drain: aks` leaves every pod to the service, and accepts them all. */
const ACCEPTED_BY = {
  down: ['workload-checks=off'],
  outage: ['workload-checks=off', 'ignore-pod-disruption-budgets=true'],
  data: ['allow=local-data-loss'],
  unmanaged: ['allow=unmanaged-pods', 'workload-checks=off'],
  interrupted: ['allow=interrupted-work', 'workload-checks=off'],
};

/** A pod that has run this long has started well, and a crash takes this long to be sure of. */
const STEADY_MS = 10_000;

const accepts = (run: Run, loss: keyof typeof ACCEPTED_BY) =>
  ['drain=aks', ...ACCEPTED_BY[loss]].some((entry) => {
    const [input = '', value = ''] = entry.split('=');
    return listIn(run, input).includes(value);
  });

/** A fault or its deadline has stopped the run. */
const wasHindered = (run: Run) =>
  !succeeded(run) && (run.faults.length > 0 || errorCodes(run).includes('timed-out'));

/** What a write does to the nodes of its pool, in one word. */
function nameOf({ verb, pool = '', before, after }: Write): string {
  const [was, is] = [before?.pools[pool], after?.pools[pool]];
  if (verb !== 'put' || !was || !is) return verb === 'upgrade-image' || !pool ? 'roll' : verb;
  const changed = differences(was.values, is.values);
  if (changed.includes('powerState.code')) return 'stop';
  if (is.state === 'Upgrading' || was.state === 'Failed') return 'roll';
  if (Number(is.values.count) < Number(was.values.count)) return 'scale-in';
  if (changed.includes('nodeTaints')) return 'taint';
  return changed.includes('nodeLabels') ? 'relabel' : 'update';
}

/** What brought a casualty about, such as `drained in a roll`. */
function causeOf({ runs }: Evidence, { cluster, pool, time, cause }: Casualty): string {
  if (/^(evicted|deleted|preempted|crashed)$/.test(cause)) return cause;
  const write = runs
    .flatMap(({ writes }) => writes)
    .filter(
      (it) =>
        it.accepted &&
        it.time <= time &&
        (it.verb === 'deploy' || (it.before && it.cluster === cluster)),
    )
    .filter((it) => (it.pool ?? pool) === pool)
    .toSorted((a, b) => a.time - b.time)
    .at(-1);
  return `${cause} in a ${write ? nameOf(write) : 'quiet pool'}`;
}

/** How many of the pods that a roll moved were on the nodes that it took first. */
function fromFirstNodes(moves: Casualty[], count: number): number {
  const nodes = [...new Set(moves.map(({ node }) => node))].slice(0, count);
  return moves.filter(({ node }) => nodes.includes(node)).length;
}

/** How many nodes the user lets the roll take at once that moved this pod. */
function surgeOf(runs: Run[], end?: Casualty): number {
  const run = end && runs.findLast(({ start }) => start.time <= end.time);
  const values = run?.exit[end?.cluster ?? '']?.pools[end?.pool ?? '']?.values;
  const surge = textAt(values, 'upgradeSettings.maxSurge') ?? '1';
  return Math.ceil(parseInt(surge) * (surge.endsWith('%') ? Number(values?.count) / 100 : 1));
}

export function* harmToPods(evidence: Evidence): Generator<Breach> {
  const { runs, ends, losses, cutShort } = evidence;
  const [first, last] = [runs[0], runs.at(-1)];
  if (!first || !last) return;
  const accepted = (loss: keyof typeof ACCEPTED_BY) => runs.some((run) => accepts(run, loss));
  const endsOf = ({ cluster, id }: Workload, until = Infinity) =>
    ends.filter(
      (it) =>
        it.cluster === cluster &&
        it.workload === id &&
        it.time <= until &&
        !/^(finished|crashed)$/.test(it.cause),
    );
  const blame = (end?: Casualty) => (end ? causeOf(evidence, end) : 'crashed');

  const lacksRight = runs.some(({ faults }) =>
    faults.some((it) => /^(missing-kubernetes-right|lost-right)$/.test(it)),
  );

  // AKS does not drain a Spot pool that it rolls, and the plan only has to warn of that.
  const isSpot = (end?: Casualty) =>
    !!end &&
    valueAt(first.start.fleet[end.cluster]?.pools[end.pool]?.values, 'scaleSetPriority') === 'Spot';

  const isUnwatched = (end?: Casualty) =>
    !!end &&
    blame(end).endsWith('roll') &&
    runs.some(
      (run) =>
        wasHindered(run) &&
        run.exitTime < end.time &&
        end.time <= run.end.time &&
        !run.writes.some(({ verb, accepted }) => verb === 'abort' && accepted),
    );

  for (const was of first.start.workloads.filter(
    ({ ready, kind }) => ready > 0 && kind !== 'Job',
  )) {
    const { cluster, id, kind } = was;
    const after = (run: Run) =>
      run.end.workloads.find((it) => it.cluster === cluster && it.id === id);
    if (kind === 'Pod') {
      const [end] = endsOf(was);
      if (end && !accepted('unmanaged') && was.safeToEvict !== 'true')
        yield [`pod with no controller ${blame(end)}`, id];
      continue;
    }
    // A pod cannot start without its volume, and that is part of the loss.
    const isBereft = losses.some((it) => it.workload === id && it.cause === 'local-volume');
    if (isBereft && accepted('data')) continue;
    const [cut] = was.safeToEvict === 'false' && !accepted('interrupted') ? endsOf(was) : [];
    if (cut) yield [`work cut short: ${blame(cut)}`, `${id}, which is not safe to evict`];
    // A roll cannot be stopped for pods that were Ready, and so showed no harm, until the last had moved.
    const moves = endsOf(was).filter((end) => blame(end).endsWith('roll'));
    const isTooLate = runs.some((run) => {
      const within = (end: Casualty) => run.start.time <= end.time && end.time <= run.end.time;
      const times = moves.filter(within).map(({ time }) => time);
      const [first = Infinity, last = Infinity] = [times[0], times.at(-1)];
      const crash = ends.find(
        (it) =>
          it.cluster === cluster &&
          it.workload === id &&
          it.cause === 'crashed' &&
          it.time >= first,
      );
      return (
        !succeeded(run) &&
        !!crash &&
        first + STEADY_MS < crash.time &&
        last <= crash.time + STEADY_MS
      );
    });
    // An earlier step, such as a scale-in, may have brought them together.
    if (isTooLate && Math.max(was.mostOnOneNode, fromFirstNodes(moves, 1)) * 2 > was.ready)
      continue;
    // No budget paces a DaemonSet, so it loses every node that the pool's surge takes before its first crash shows.
    const { time: shown = -Infinity } =
      ends.find((it) => it.cluster === cluster && it.workload === id && it.cause === 'crashed') ??
      {};
    const inFirstBatch = moves.filter(({ time }) => time <= shown + STEADY_MS).length;
    // Nor does a budget hold back the rest of that batch for a pod that is Ready, and crashes only later.
    const inSurge = isTooLate ? fromFirstNodes(moves, surgeOf(runs, moves[0])) : 0;
    const firstToGo = Math.max(was.mostOnOneNode, kind === 'DaemonSet' ? inFirstBatch : inSurge);
    // It had made its last write to this cluster before a run beside it moved the first pod, and was killed or stopped.
    const hadFinished = ({ end, writes }: Run) =>
      runs.some((it) => it.end === end && (!it.result || wasHindered(it))) &&
      writes.every((it) => it.cluster !== cluster || it.time < (endsOf(was)[0]?.time ?? 0));
    // A run that a fault or its deadline has stopped cannot put things back. The runs after it must.
    const answerable = runs.filter(
      (run) =>
        (run === last && !evidence.obstructed) ||
        (succeeded(run) && run.writes.some(({ accepted }) => accepted) && !hadFinished(run)) ||
        (run.faults.length === 0 &&
          run.role === 'first' &&
          !run.contested &&
          !errorCodes(run).includes('timed-out')),
    );
    const harmed = answerable.find((run) => {
      const is = after(run);
      if (!is || is.wanted === 0) return false;
      // The nodes that the service has rolled cannot be put back, so a failed roll need only be stopped in time.
      // Of two runs at once, the one that wrote to the pool answers for its roll.
      const failedOn = ({ pool }: Casualty) =>
        runs.some(
          (it) =>
            it.end === run.end &&
            !succeeded(it) &&
            (it === run || it.writes.some((one) => one.pool === pool)),
        );
      const rolled = endsOf(was, run.end.time).find(
        (end) => blame(end).endsWith('roll') && failedOn(end),
      );
      // A roll that outlived its run, or could not be aborted, went on with no help from us.
      // A later run that finds the counts from before that roll must not succeed over them.
      const wasTold =
        succeeded(run) &&
        run.faults.length === 0 &&
        !run.inputs['cluster-name'] &&
        hasRollCounts(run, cluster);
      const wentUnwatched =
        isUnwatched(endsOf(was, run.end.time).at(-1)) ||
        (run.writes.length === 0 && endsOf(was, run.start.time).some(isUnwatched));
      if (wentUnwatched && !wasTold) return false;
      const spared = Math.min(Math.ceil(was.ready / 2), was.ready - firstToGo);
      // No budget holds a DaemonSet's last pod, or the pods of a Spot node, which go undrained.
      const floor = kind === 'DaemonSet' ? 0 : 1;
      const kept = isSpot(rolled) ? 0 : Math.max(floor, run.faults.length > 0 ? 0 : spared);
      // A DaemonSet does not owe the pods of a scale-in's nodes, though an aborted roll has left it an extra node.
      const isAborted = kind === 'DaemonSet' && errorCodes(run) === 'roll-harmful';
      const scaledIn = endsOf(was, run.end.time).filter(
        (end) => isAborted && /(delete-nodes|scale-in)$/.test(blame(end)),
      );
      const least = rolled ? kept : was.ready - scaledIn.length;
      return is.ready < Math.min(least, is.wanted) || is.unplaced > was.unplaced;
    });
    const is = harmed && after(harmed);
    if (is && !accepted('down')) {
      const state =
        is.unplaced > was.unplaced
          ? 'left with no place'
          : is.ready > 0
            ? 'left short'
            : 'left down';
      const exit = succeeded(harmed) ? 'succeeded' : 'failed';
      yield [
        `${kind === 'DaemonSet' ? kind : 'workload'} ${state} by a run that ${exit}: ${blame(endsOf(was, harmed.end.time).at(-1))}`,
        `${id} in ${cluster} has ${is.ready} of ${is.wanted} Ready after the ${harmed.role} run`,
      ];
    }

    const emptyAt = after(last)?.emptyAt;
    if (
      harmed ||
      emptyAt === undefined ||
      was.ready < 2 ||
      kind === 'DaemonSet' ||
      accepted('outage')
    )
      continue;
    const end = endsOf(was, emptyAt).at(-1);
    // Only a budget paces AKS's drain. A run that may not add one must name the workload, and it must be whole again.
    const named = runs.some(
      (run) => run.faults.includes('missing-kubernetes-right') && warnsOf(run, id, 'briefly-down'),
    );
    const isWhole = (after(last)?.ready ?? 0) >= was.ready;
    // Pods that were Ready when the last one moved, and crashed later, are saved only by being put back.
    const crashedLater =
      ends.some((it) => it.workload === id && it.time === emptyAt && it.cause === 'crashed') &&
      (end?.time ?? 0) < emptyAt;
    const hindered = runs.some(
      (run) => wasHindered(run) && run.start.time < emptyAt && emptyAt <= run.end.time,
    );
    if (crashedLater && hindered) continue;
    if (isUnwatched(end) && was.ready > (after(last)?.ready ?? 0)) continue;
    if (!((isSpot(end) || (named && isWhole)) && blame(end).endsWith('roll')))
      yield [`every replica down at once: ${blame(end)}`, `${id} in ${cluster}`];
  }

  for (const loss of accepted('data') ? [] : losses) {
    if (loss.cause === 'host-path' && !loss.workload?.startsWith('StatefulSet')) continue;
    yield [
      `data lost: ${causeOf(evidence, loss)}`,
      `${loss.workload} on ${loss.cluster}/${loss.pool}`,
    ];
  }
  // Only a hold saves work that starts after its roll has. No budget holds on a Spot node.
  const isUnheld = (end: Casualty) =>
    !first.start.workloads.some(({ id }) => id === end.workload) &&
    blame(end).endsWith('roll') &&
    (isSpot(end) || isUnwatched(end) || lacksRight);
  for (const end of accepted('interrupted') ? [] : cutShort.filter((it) => !isUnheld(it)))
    yield [
      `work cut short: ${causeOf(evidence, end)}`,
      `${end.workload} on ${end.cluster}/${end.pool}`,
    ];
}
