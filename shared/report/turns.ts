// How the ready-made pipelines share a plan among their jobs. No host's expressions can filter a matrix.
import { hasErrors } from '../findings/finding.js';
import { turnOutputs } from '../inputs/output-table.js';
import type { HostName } from '../inputs/table.js';
import type { ClusterPlan, Plan } from '../model/plan.js';
import { hasChanges } from '../plan/document.js';
import { groupBy } from '../system/maps.js';

/** GitHub refuses a larger matrix. */
const MOST_LEGS = 256;

/** One cluster's job, and the tasks that the job runs. */
export interface Leg {
  /** The cluster's place in the plan. */
  index: number;
  deploys: boolean;
  prunes: boolean;
}

export interface Rollout {
  /** A turn starts when the turn before has succeeded. None is empty. */
  turns: Leg[][];
  /** Clusters with nothing to do, whose workloads must be Ready before a later wave is changed. */
  watched: Leg[];
  error?: string;
}

const waveOf = ({ wave }: ClusterPlan) => wave ?? 1;

export function rolloutOf(plan: Plan, host: HostName): Rollout {
  const { clusters, deployment, findings } = plan;
  const refused = (error?: string) => ({ turns: [], watched: [], error });
  if (deployment && clusters.length > 1)
    return refused(
      'With deploy-template, one deployment would write all the clusters of the template at once. Give each cluster a stage of its own, or chain the tasks by hand.',
    );
  const failed = hasErrors(findings);
  if (failed && clusters.some(({ wave }) => wave)) return refused();

  const waiting = clusters.filter(({ pools, upgrade }) =>
    [upgrade, ...pools].some((one) => one?.deferred),
  );
  const lastWave = Math.min(...waiting.map(waveOf));
  const legs = clusters.flatMap((cluster, index) => {
    if (waveOf(cluster) > lastWave || (failed && !cluster.unaffected)) return [];
    const due = cluster.pools.filter(({ deferred }) => !deferred);
    const declared = due.filter(({ orphan }) => !orphan);
    const upgrade = cluster.upgrade?.deferred ? undefined : cluster.upgrade;
    // No task raises a version that is only declared. The rest of a template may differ although no pool does.
    const deploys =
      !!deployment ||
      hasChanges({ ...cluster, pools: declared, upgrade, declaredVersion: undefined });
    return { index, wave: waveOf(cluster), deploys, prunes: declared.length < due.length };
  });
  const atWork = legs.filter(({ deploys, prunes }) => deploys || prunes);
  const lastAtWork = Math.max(...atWork.map(({ wave }) => wave));
  // An earlier run may have changed such a cluster, and broken it.
  const idle = legs
    .filter(({ deploys, prunes, wave }) => !deploys && !prunes && wave < lastAtWork)
    .map((leg) => ({ ...leg, deploys: true }));
  // GitHub asks for an approval in each of the writer's turns, so there the reader watches if it can.
  const readerWatches =
    host === 'github' &&
    idle.length <= MOST_LEGS &&
    !findings.some(({ code }) => code === 'wave-unwatched');

  const turns = groupBy(readerWatches ? atWork : [...idle, ...atWork], ({ wave }) => wave)
    .sort(([a], [b]) => a.wave - b.wave)
    .flatMap((wave) =>
      Array.from({ length: Math.ceil(wave.length / MOST_LEGS) }, (_, part) =>
        wave.slice(part * MOST_LEGS, (part + 1) * MOST_LEGS),
      ),
    );
  if (turns.length > turnOutputs.length)
    return refused(
      `This plan takes ${turns.length} turns, each for one wave or ${MOST_LEGS} of its clusters, and the pipeline has ${turnOutputs.length}. Join some waves, or divide the clusters into stages.`,
    );
  return { turns, watched: readerWatches ? idle : [] };
}
