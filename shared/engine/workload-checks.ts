// The refusals that come before the rehearsal's own: what cannot be checked, or does not add up.
import type { Rehearsed, Workloads } from '../cloud/workloads.js';
import { error, warning, type Finding } from '../findings/finding.js';
import { findingFor, uncheckedRisk } from '../model/policy.js';
import { disruptionsOf, type Disruption } from '../model/timeline.js';
import { counted, listed } from '../model/words.js';
import { notResumed, turnsOf } from '../plan/pool/failed-pool.js';
import { findPool, isHealthy, trustsZero } from '../pools/predicates.js';
import { isUnverified } from '../pools/tags.js';
import type { PlannedCluster } from './planned-cluster.js';

/** A validate may have fewer rights than the writer will, so only `strict` makes this its error. */
function severityOf({ decision, input: { policy } }: PlannedCluster, writer: boolean) {
  const deploys = decision.jobs.some(
    ({ target, timeline }) =>
      (target === 'cluster' || target.action !== 'delete') && disruptionsOf(timeline).length > 0,
  );
  if (writer) return findingFor(policy, 'unchecked');
  return deploys && policy.severity['optional-check'] === 'error' ? error : warning;
}

/** Undefined when no pod is at stake. A count of 0 is not believed where the pool is deleted. */
export function unchecked({ code, message }: Finding, cluster: PlannedCluster, writer: boolean) {
  const { policy, rules, live = { pools: [] } } = cluster.input;
  const displaces = ({ nodes, how, pool }: Disruption) =>
    nodes > 0 || (how === 'delete' && !findPool(live, pool)?.stopped);
  const { timeline, pools } = cluster.decision;
  if (!disruptionsOf(timeline).some(displaces) && !pools.some(trustsZero)) {
    const short = live.pools.filter(isUnverified).map(({ name }) => name);
    const text = `An earlier change to ${listed(short)} left workloads short, and whether they have recovered cannot be checked. ${message}`;
    return short.length > 0 ? warning(code, text) : undefined;
  }
  const removes = disruptionsOf(timeline).some((it) => displaces(it) && it.how !== 'taint');
  const risk = uncheckedRisk(policy, writer && removes);
  const remedy =
    policy.severity[risk] === 'error'
      ? `To go on without the checks, and leave the pods to ${rules.service}, set drain: aks.`
      : `The pods are left to ${rules.service}.`;
  const text = `What becomes of the displaced pods cannot be checked. ${message} ${remedy}`;
  return (writer ? findingFor(policy, risk) : severityOf(cluster, writer))(code, text);
}

/** For a kind of cluster whose pods we cannot see. No roll is known there, so a repair displaces none. */
export function undrainable(cluster: PlannedCluster, writer: boolean): Finding[] {
  const { policy, rules } = cluster.input;
  const disruptions = disruptionsOf(cluster.decision.timeline);
  const pools = disruptions.filter(({ nodes, resumes }) => nodes > 0 && !resumes);
  if (pools.length === 0 || policy.undrained) return [];
  const names = listed([...new Set(pools.map(({ pool }) => pool))]);
  const message = `The plan takes nodes from the pods of ${names}, and aks-pools can neither check nor drain the pods of ${rules.service}. Move the pods yourself, then accept that with drain: aks.`;
  return [
    (policy.mustDrain ? error : severityOf(cluster, writer))('kubernetes-unavailable', message),
  ];
}

/** A pool that reports no node is not drained, and freezing its autoscaler would write that 0. */
export function disagreeingCounts(
  { decision }: PlannedCluster,
  nodes: Rehearsed['nodes'],
  writer: boolean,
): Finding[] {
  return decision.pools.flatMap(({ name, live, timeline, action, changes, declared }) => {
    const present = nodes.get(name)?.present.length ?? 0;
    const fixesCount = disruptionsOf(timeline).length > 0 || trustsZero({ live, changes });
    if (!live || !isHealthy(live) || live.nodes > 0 || present === 0 || !fixesCount) return [];
    const message = `Azure reports no node for pool ${name}, and Kubernetes has ${counted(present, 'node')} in it, whose pods would go undrained. Run again once the two agree.`;
    return (writer || action !== 'delete' ? error : warning)(
      'count-disagrees',
      message,
      declared?.place,
    );
  });
}

/** A roll that failed or was stopped is not taken further while pods fail on the nodes that it made. */
export async function harmfulRolls(
  { decision, input }: PlannedCluster,
  workloads: Workloads,
): Promise<Finding[]> {
  if (!input.policy.watches || !input.live) return [];
  const findings: Finding[] = [];
  const failed = input.live.pools.filter(({ state }) => state === 'failed');
  for (const live of failed) {
    const { name } = live;
    // A replacement repairs its temporary pool only to move the pods.
    if (decision.pools.some(({ temporary }) => temporary === name)) continue;
    const first = decision.timeline.find(
      ({ step, disruptions }) =>
        step.kind !== 'await-roll' &&
        disruptions.some(({ pool, how }) => pool === name && how === 'roll'),
    )?.step;
    const turns = first && turnsOf(first, live);
    const { temporary } = findPool(decision, name) ?? {};
    const earlier = decision.timeline.slice(
      0,
      decision.timeline.findIndex(({ step }) => step === first),
    );
    const isEmptied = earlier.some(({ step }) => step.kind === 'delete' && step.pool === temporary);
    const harm =
      turns && (await workloads.harmOfRoll(live, turns, isEmptied ? temporary : undefined));
    if (harm) findings.push(notResumed(name, harm));
  }
  return findings;
}
