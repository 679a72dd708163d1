import { error, Failure, note, warning, type Finding } from '../findings/finding.js';
import type { PoolDecision } from '../model/decision.js';
import { allWork } from '../plan/decision.js';
import type { PlannedCluster } from './planned-cluster.js';
import type { Session } from './session.js';

/**
 * Finds out before the first write whether pods can be moved, and what that will mean for them.
 * @param writes The run goes on to write, so it needs the rights to drain.
 */
export async function reachWorkloads(
  cluster: PlannedCluster,
  writes: boolean,
  listsDeletions: boolean,
  { settings, signal, openWorkloads }: Session,
): Promise<Finding[]> {
  const { api, decision, input } = cluster;
  const { live } = input;
  const open = api?.openWorkloads && (openWorkloads ?? api.openWorkloads);
  if (!open || !live || live.state === 'stopped' || settings.drain === 'aks') return [];
  const pools = allWork(decision);
  const drains = ({ steps }: PoolDecision) => steps.some(({ kind }) => kind === 'drain');
  const displaces = ({ timeline }: PoolDecision) =>
    settings.workloadChecks !== 'off' && !!timeline?.displaced.some(Boolean);
  const moving = pools.filter((pool) => drains(pool) || displaces(pool));
  const uncordons =
    writes &&
    pools.some(({ steps }) => steps.some((step) => step.kind === 'update' && step.restores));
  if (moving.length === 0 && !uncordons && (!decision.upgrade || settings.workloadChecks === 'off'))
    return [];

  const cordons = uncordons || (writes && moving.some(drains));
  try {
    cluster.workloads = await open(live, cordons ? 'drain' : 'watch');
    return await cluster.workloads.rehearse({ ...input, live, pools, listsDeletions });
  } catch (cause) {
    const { finding } = Failure.from(cause);
    const insists = settings.drain === 'kubectl' && cordons && !cluster.workloads;
    if (signal.aborted || finding.code === 'internal-error' || insists) return [finding];
    if (settings.workloadChecks === 'strict' && moving.length > 0) {
      const stopsOnlyPrune = listsDeletions && moving.every(({ action }) => action === 'delete');
      const message = `Workloads cannot be checked, which workload-checks: strict requires. ${finding.message}`;
      return [(stopsOnlyPrune ? warning : error)(finding.code, message)];
    }
    if (cluster.workloads || !writes)
      return [note(finding.code, `The plan does not say which pods move. ${finding.message}`)];
    const left = cordons
      ? `Draining is left to ${input.rules.service}, whose delete cannot be taken back if pods will not move.`
      : 'It is not checked that workloads are Ready afterwards.';
    return [warning(finding.code, `${left} ${finding.message}`)];
  }
}
