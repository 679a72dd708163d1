// Rule 1, second half: the writes came in the order that the plan showed.
import type { ClusterPlan, TimelineStep } from '../../shared/model/plan.js';
import { textAt, valueAt } from '../../shared/model/value.js';
import {
  differences,
  isMisled,
  isWriter,
  marksOf,
  minorOf,
  raisesWithCluster,
  succeeded,
} from './compare.js';
import type { Breach, Evidence, Run, Verb, Write } from './evidence.js';
import { displacement } from './nodes.js';

/** The request that each kind of step sends to a pool. Other steps wait, or talk to Kubernetes. */
const VERBS: Record<string, Verb> = {
  create: 'put',
  update: 'put',
  delete: 'delete',
  'delete-nodes': 'delete-nodes',
  'upgrade-image': 'upgrade-image',
};

/** The steps of each job that write to a pool, with the jobs in the plan's order. */
function jobsOf({ timeline = [] }: ClusterPlan) {
  const names = [...new Set(timeline.map(({ job }) => job))];
  return names.map((name) => {
    const own = timeline.filter(({ job, deferred }) => job === name && !deferred);
    const steps = own.filter(({ operation }) => operation in VERBS);
    return { name, steps, disrupts: own.some(({ disruptions }) => disruptions) };
  });
}

const touches = (steps: TimelineStep[], { pool }: Write) =>
  steps.some((step) => step.pool === pool);

/** A service may ignore the count that comes with turning the autoscaler off. It is then sent again. */
function repeatsCount({ pool = '', before, after }: Write, previous: Write | undefined): boolean {
  const [first, second, third] = [previous?.before, before, after].map(
    (it) => it?.pools[pool]?.values,
  );
  if (!first?.enableAutoScaling || !second || second.enableAutoScaling || !third) return false;
  return differences(second, third).join() === 'count';
}

/** An autoscaler added nodes before a write. Taking them over needs a higher minimum or more batches, and a successor that grew needs fewer. */
export const grewMeanwhile = ({ start }: Run, sent: Write[]) =>
  sent.some(({ before, cluster = '' }, at) => {
    const last = at > 0 ? sent[at - 1]?.after : start.fleet[cluster];
    return Object.entries(before?.pools ?? {}).some(
      ([pool, { values }]) =>
        values.enableAutoScaling && Number(values.count) > Number(last?.pools[pool]?.values.count),
    );
  });

function onlyUnmarks({ pool = '', before, after }: Write): boolean {
  const [was, is] = [before?.pools[pool], after?.pools[pool]];
  if (!was || !is || differences(was.values, is.values).length > 0) return false;
  return marksOf(is).length < marksOf(was).length;
}

const isWithin = (some: string, all: string) =>
  new RegExp(some.replaceAll(', ', ', (.+, )?')).test(all);
const deletesIn = (writes: string) => writes.match(/delete \w+/g)?.join();

/** The first list of writes is the second with our drain in it: a hold, the nodes' removal and a release. */
function addsOwnDrain(ours: string, theirs: string, pool = ''): boolean {
  const [own, other] = [ours, theirs].map((it) => it.split(', '));
  const puts = (writes: string[] = []) => writes.filter((it) => it === `put ${pool}`).length;
  const rest = (writes: string[] = []) => writes.filter((it) => it !== `put ${pool}`);
  const kept = rest(own).filter((it) => it !== `delete-nodes ${pool}`);
  return kept.join() === rest(other).join() && [1, 2].includes(puts(own) - puts(other));
}

function* withinCluster(run: Run, plan: ClusterPlan, writes: Write[]): Generator<Breach> {
  const jobs = jobsOf(plan);
  const pooled = jobs.filter(({ name }) => name !== undefined);
  // The cluster's upgrade may write to any pool, and those writes come first.
  const skipped = jobs.find(({ name }) => name === undefined)?.steps.length ?? 0;
  const own = writes.filter((it) => it.pool && !raisesWithCluster(run, plan, it)).slice(skipped);

  const waiting = new Set(
    run.result?.outcomes
      ?.filter(({ cluster, result }) => cluster.name === plan.name && result === 'deferred')
      .map(({ pool }) => pool),
  );

  for (const [at, { name, steps, disrupts }] of pooled.entries()) {
    const sent = own.filter((write) => touches(steps, write));
    const shown = steps.map(({ operation, pool }) => `${VERBS[operation]} ${pool}`).join(', ');
    const textOf = (list: Write[]) => list.map(({ verb, pool }) => `${verb} ${pool}`).join(', ');
    const taken = textOf(sent);
    const unrepeated = sent.flatMap((write, at) =>
      repeatsCount(write, sent[at - 1]) ? textOf(sent.toSpliced(at, 1)) : [],
    );
    // A window that closes cuts the steps short, and the pools are then released.
    const whole = succeeded(run) && !waiting.has(name);
    // The repair of a Failed pool may turn out to finish its image upgrade.
    const wasFailed = run.start.fleet[plan.name]?.pools[name ?? '']?.state === 'Failed';
    const repaired = wasFailed && `${taken}, upgrade-image ${name}`;
    const replaces = steps.some(({ operation }) => operation === 'delete');
    const isRebatched =
      isWithin(shown, taken) || (isWithin(taken, shown) && deletesIn(taken) === deletesIn(shown));
    // Nodes that Azure did not report come to light like those that an autoscaler adds.
    const wasMisled = isMisled(run, run.start.fleet[plan.name]?.pools[name ?? '']);
    const grew =
      (grewMeanwhile(run, sent) || wasMisled) &&
      (replaces ? isRebatched : taken === `${shown}, put ${name}`);
    // A stopped pool shows no size, and may turn out to have the declared one once it runs.
    const wasStopped =
      valueAt(run.start.fleet[plan.name]?.pools[name ?? '']?.values, 'powerState.code') ===
      'Stopped';
    const started = wasStopped && `${taken}, put ${name}`;
    // After a deployment the pods are looked at again, and decide who drains.
    const drains = plan.timeline?.some(
      ({ job, operation }) => job === name && operation === 'drain',
    );
    const holds = sent.some(({ after }) =>
      textAt(after?.pools[name ?? '']?.values.tags, 'aks-pools-held'),
    );
    const [ours, theirs] = holds ? [taken, shown] : [shown, taken];
    const changedHands =
      run.inputs['deploy-template'] &&
      disrupts &&
      holds !== drains &&
      addsOwnDrain(ours, theirs, name);
    const isAsShown =
      grew || changedHands || [taken, ...unrepeated, repaired, started].includes(shown);
    if (whole && run.faults.length === 0 && !isAsShown)
      yield ['steps taken differ from steps shown', `${plan.name}: shown ${shown}; taken ${taken}`];

    const [first] = sent;
    if (!disrupts || !first || (waiting.has(name) && !sent.some(displacement))) continue;
    // Behind a job that is deferred, this one only puts its pool back into service, and may fail in that.
    if (waiting.size > 0 && sent.every(onlyUnmarks)) continue;
    for (const earlier of pooled.slice(0, at)) {
      const last = earlier.steps.findLast(({ pool }) => pool === earlier.name);
      const state = first.before?.pools[earlier.name ?? '']?.state;
      const done = state === (last?.operation === 'delete' ? undefined : 'Succeeded');
      const later = own.some((write) => write.time > first.time && touches(earlier.steps, write));
      if (last && (!done || later))
        yield [
          'disruption before an earlier job was done',
          `${plan.name}: ${name} before ${earlier.name}`,
        ];
    }
  }
}

/** A cluster is not changed until every cluster of an earlier wave has succeeded. */
function* waves({ shown, result, writes, start, end }: Run): Generator<Breach> {
  const waveOf = (name?: string) => shown?.clusters.find((it) => it.name === name)?.wave ?? NaN;
  for (const { name, wave = 1 } of shown?.clusters ?? []) {
    const first = writes.find(({ cluster }) => cluster === name);
    const upgraded = minorOf(end.fleet[name]?.version) > minorOf(start.fleet[name]?.version);
    const failed = result?.outcomes?.find(
      (it) => /^(failed|deferred)$/.test(it.result) && waveOf(it.cluster.name) < wave,
    );
    if (failed && (first || upgraded))
      yield [`wave changed after an earlier one was ${failed.result}`, name];
    if (first && writes.some(({ cluster, time }) => waveOf(cluster) < wave && time > first.time))
      yield ['wave began before an earlier one ended', name];
  }
}

export function* order({ runs }: Evidence): Generator<Breach> {
  for (const run of runs.filter((it) => !it.contested && isWriter(it))) {
    for (const plan of run.shown?.clusters ?? []) {
      const writes = run.writes.filter(
        ({ accepted, cluster }) => accepted && cluster === plan.name,
      );
      yield* withinCluster(run, plan, writes);
    }
    yield* waves(run);
  }
}
