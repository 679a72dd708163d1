import { error, Failure, type Finding } from '../findings/finding.js';
import type { Machines } from '../model/decision.js';
import { machineStages, poolsTouchedBy } from '../model/timeline.js';
import type { ClusterDecision, PlanInput } from '../plan/decision.js';
import { asStarted } from '../plan/pool/stopped-cluster.js';
import { normalizePool } from '../pools/normalize.js';
import type { LoadedCluster } from './load-clusters.js';
import type { PlannedCluster, Planner } from './planned-cluster.js';
import type { Session } from './session.js';

/** Plans one cluster, with the facts that its plan turns out to need. An idle plan costs no request. */
export async function planWithFacts(
  loaded: LoadedCluster,
  planner: Planner,
  session: Session,
): Promise<PlannedCluster> {
  const { api } = loaded;
  const { settings } = session;
  const input = { ...loaded.input };
  const { live, declared, rules } = input;
  const findings: Finding[] = [];
  if (live?.state === 'stopped') input.live = asStarted(live, input);

  if (
    api &&
    live &&
    api.readUpgrades &&
    (settings.upgrade.length > 0 || settings.allow.includes('rollback'))
  ) {
    const pools = declared.pools.map((pool) => normalizePool(pool, rules.properties, []));
    input.upgrades = await api
      .readUpgrades(input.live ?? live, { ...declared, pools })
      .catch((cause) => void findings.push(Failure.from(cause).finding));
  } else if (settings.upgrade.length > 0 && !rules.controlPlaneVersion) {
    const message = `upgrade is not available for ${rules.service}. Leave it out, and upgrade the cluster with that service's own tools.`;
    findings.push(error('upgrade-unsupported', message, declared.place));
  }

  let decision = planner(input);
  if (live && needsSizes(decision, input)) {
    input.sizes = await api?.readSizes?.(live);
    if (input.sizes) decision = planner(input);
  }
  return {
    ...loaded,
    input,
    decision: { ...decision, findings: [...findings, ...decision.findings] },
  };
}

/** The list takes megabytes, so it is read only for a plan that brings up nodes or is priced. */
function needsSizes({ timeline }: ClusterDecision, { settings, rules, live }: PlanInput): boolean {
  const total = (stage: Machines[] = []) => stage.reduce((sum, { nodes }) => sum + nodes, 0);
  return (
    [...poolsTouchedBy(timeline)].some((name) => {
      const own = timeline.filter(({ step }) => (step.pool ?? name) === name);
      if (settings.cost || own.some(({ step }) => step.kind === 'create')) return true;
      const stages = machineStages(
        own,
        new Set([name]),
        live?.pools ?? [],
        rules.machines ?? (() => []),
      );
      return stages.some((stage) => total(stage) > total(stages[0]));
    }) || timeline.some(({ job, step }) => job !== undefined && step.pool !== job)
  );
}
