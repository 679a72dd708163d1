// Rule 1, for `window` and `freeze`: nothing that displaces pods starts outside a window, and what a
// run leaves for the next one can rest.
import { textAt } from '../../shared/model/value.js';
import { hasDeferred, isMisled, isWriter, succeeded } from './compare.js';
import type { Breach, Evidence, NodeState, Run, Write } from './evidence.js';
import { displacement } from './nodes.js';

const DAYS = ['Mon', 'Tue', 'Wed', 'Thu', 'Fri', 'Sat', 'Sun'];
/** A step that began in time may be retried, or first wait for its nodes, for this long. */
const GRACE_MS = 120_000;

/** The wall clock as `2026-01-01 23:30:00`, and the day of the week from 0 for Monday. */
function wallClock(time: number, timeZone = 'UTC') {
  const text = new Date(time).toLocaleString('sv', { timeZone });
  const [date, clock] = [text.slice(0, 10), text.slice(11, 16)];
  return { date, clock, day: (new Date(date).getUTCDay() + 6) % 7 };
}

/** Reads only the forms that draws/surroundings.ts uses. */
function isOpen({ inputs: { window, freeze } }: Run, time: number): boolean {
  if (freeze) {
    const [first = '', last = '', zone] = freeze.split(/\.\.| /);
    const { date } = wallClock(time, zone);
    if (first <= date && date <= last) return false;
  }
  if (!window) return true;
  return window.split('\n').some((line) => {
    const [days = '', hours = '', zone] = line.split(' ');
    const [first = 0, last = first] = days.split('-').map((name) => DAYS.indexOf(name));
    const [start = '', end = ''] = hours.split('-');
    const { day, clock } = wallClock(time, zone);
    const opensOn = (one: number) => first <= one && one <= last;
    return start < end
      ? opensOn(day) && start <= clock && clock < end
      : (opensOn(day) && start <= clock) || (opensOn((day + 6) % 7) && clock < end);
  });
}

const rolls = ({ verb, pool = '', before, after }: Write) =>
  verb === 'upgrade-image' ||
  (after?.pools[pool]?.state === 'Upgrading' && before?.pools[pool]?.state !== 'Upgrading');

/** The writes that begin to displace pods: a roll, the first cordon of a batch, or a removal with no drain. */
function* beginnings({ writes, start }: Run, cluster: string, others: Write[]): Generator<Write> {
  let draining = false;
  let rolling = JSON.stringify(start.fleet[cluster] ?? {}).includes('"Upgrading"');
  // A killed run's last request can land at the very moment at which this run starts.
  rolling ||= others.some(
    (it) => it.cluster === cluster && Math.abs(it.time - start.time) < 1000 && rolls(it),
  );
  for (const write of writes.filter((it) => it.accepted && it.cluster === cluster)) {
    const removes = write.verb === 'delete-nodes' || !!displacement(write);
    // A restart within a roll is part of that roll, which a write to a Failed pool resumes.
    const resumes = write.before?.pools[write.pool ?? '']?.state === 'Failed';
    if (write.before) rolling = rolls(write) || resumes || write.verb === 'put-cluster';
    const moves = write.verb === 'evict' || (write.verb === 'restart' && !rolling);
    if (rolls(write) || (!draining && (removes || moves))) yield write;
    if (write.verb === 'mark-node' && !write.lifts && !draining) yield write;
    draining = (draining || moves || (write.verb === 'mark-node' && !write.lifts)) && !removes;
  }
}

export function* keepsToWindows({ runs, ends }: Evidence): Generator<Breach> {
  for (const run of runs.filter(({ inputs }) => inputs.window ?? inputs.freeze)) {
    const { start, exit, exitTime, end, role, contested } = run;
    if (hasDeferred(run) && isOpen(run, start.time) && isOpen(run, exitTime))
      yield ['work deferred within a window', `${role} run`];
    if (!isWriter(run)) continue;
    const others = runs.flatMap((it) => (it === run ? [] : it.writes));
    // A run that fails puts things back, which is never deferred.
    const judged = succeeded(run) || !isOpen(run, start.time);
    // So does one that only brings back the pods that an earlier run left crashing.
    const moved = ends.filter(
      ({ time, cause }) =>
        start.time <= time && time <= exitTime && /^(evicted|deleted)$/.test(cause),
    );
    const putsBack = moved.length > 0 && moved.every(({ wasReady }) => !wasReady);
    for (const cluster of judged ? Object.keys(exit) : []) {
      for (const { verb, pool, time } of beginnings(run, cluster, others)) {
        if (putsBack && !pool) continue;
        if (isMisled(run, start.fleet[cluster]?.pools[pool ?? ''])) continue;
        if (!isOpen(run, time) && !isOpen(run, Math.max(start.time, time - GRACE_MS)))
          yield [`${verb} outside a window`, `${cluster}/${pool ?? ''} in the ${role} run`];
      }
    }
    if (!succeeded(run) || !hasDeferred(run) || contested) continue;
    // No pod should go back to a pool whose delete has failed, as it can only be deleted again.
    const isDoomed = ({ cluster, pool }: NodeState) =>
      exit[cluster]?.pools[pool]?.state === 'Failed' &&
      runs
        .flatMap(({ writes }) => writes)
        .some(
          (it) => it.verb === 'delete' && it.accepted && it.cluster === cluster && it.pool === pool,
        );
    for (const { name } of end.nodes.filter((node) => node.cordoned && !isDoomed(node)))
      yield ['cordon left until the next window', `${name} after the ${role} run`];
    for (const [cluster, { pools }] of Object.entries(exit)) {
      for (const [name, { values, state }] of Object.entries(pools)) {
        const bounds = /\d-\d/.test(textAt(values.tags, 'aks-pools-held') ?? '');
        if (bounds && !values.enableAutoScaling && state === 'Succeeded')
          yield ['autoscaler left off until the next window', `${cluster}/${name}, ${role} run`];
      }
    }
  }
}
