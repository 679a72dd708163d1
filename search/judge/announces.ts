// Rule 1, for the harm that needs no leave: the plan must have named the workload.
import { valueAt } from '../../shared/model/value.js';
import { isWriter, succeeded, warnsOf } from './compare.js';
import type { Breach, Evidence, Fleet, IdleWorkload } from './evidence.js';

const hasPool = (fleet: Fleet, { cluster, team }: IdleWorkload) =>
  Object.values(fleet[cluster]?.pools ?? {}).some(
    ({ values, nodes }) =>
      valueAt(values.nodeLabels, 'team') === team &&
      (nodes > 0 || values.enableAutoScaling) &&
      !/reserved=/.test(JSON.stringify(values.nodeTaints ?? [])),
  );

export function* announces({ runs, ends }: Evidence): Generator<Breach> {
  // A fault may withhold what a warning needs, and `drain: aks` never looks.
  if (runs.some(({ faults, inputs }) => faults.length > 0 || inputs.drain === 'aks')) return;
  for (const run of runs.filter((it) => succeeded(it) && isWriter(it))) {
    const { start, end, role, inputs } = run;
    // `workload-checks: off` looks at Kubernetes only for a change that displaces pods.
    const displaces = run.shown?.clusters.some(({ timeline }) =>
      timeline?.some((it) => it.disruptions),
    );
    for (const idle of inputs['workload-checks'] !== 'off' || displaces ? start.idle : []) {
      if (hasPool(start.fleet, idle) && !hasPool(end.fleet, idle) && !warnsOf(run, idle.name))
        yield ['idle workload left with no pool, unannounced', `${idle.name} in the ${role} run`];
    }
    if (inputs['workload-checks'] === 'off') continue;
    for (const { cluster, id, wanted, ready, surges, kind } of start.workloads) {
      const { emptyAt = 0 } =
        end.workloads.find((it) => it.cluster === cluster && it.id === id) ?? {};
      if (wanted !== 1 || ready !== 1 || emptyAt <= start.time || /Job|Pod|DaemonSet/.test(kind))
        continue;
      const cause = ends.findLast(
        (it) => it.cluster === cluster && it.workload === id && it.time <= emptyAt,
      )?.cause;
      if (!warnsOf(run, id.split('/')[1] ?? id))
        yield [`single replica ${cause}, unannounced`, `${id} in the ${role} run`];
      else if (surges && cause === 'evicted')
        yield ['single replica evicted, though it can surge', `${id} in the ${role} run`];
    }
  }
}
