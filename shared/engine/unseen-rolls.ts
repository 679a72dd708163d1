// A roll goes on after its run was killed, and the pool then matches the template. Only the counts
// that the run noted in Kubernetes tell that nobody has looked at its pods since.
import { Failure, type Finding } from '../findings/finding.js';
import type { Outcome } from '../model/result.js';
import { WAY_BACK_FROM_EARLIER } from '../plan/upgrade/way-back.js';
import { isUnverified } from '../pools/tags.js';
import type { PlannedCluster } from './planned-cluster.js';

/** Waits for the workloads of such rolls. A cluster whose pods cannot be seen has had no roll that we watched. */
export async function checkUnseenRolls(
  cluster: PlannedCluster,
  outcomes: Outcome[],
): Promise<Finding[]> {
  const { api, decision, input, unwatched } = cluster;
  const { live, policy } = input;
  const looks = policy.connects && !unwatched && decision.pools.some(({ declared }) => declared);
  if (!live || live.state === 'stopped' || !looks) return [];
  // A pool that is not at rest, or is tagged, gets a job of its own from the run that deploys it.
  const own = decision.pools
    .filter(({ declared, live: it }) => declared && it?.state === 'ready' && !it.stopped)
    .filter(({ live: it }) => !policy.watches || !(it && isUnverified(it)))
    .map(({ name }) => name);
  // A job that waits for a window exits 0, which must not hide what an aborted roll has left down.
  const ended = outcomes.filter(({ result }) => result === 'done' || result === 'deferred');
  own.push(...ended.flatMap(({ pool }) => pool ?? []));
  const others = live.pools.map(({ name }) => name).filter((name) => !own.includes(name));
  const workloads =
    cluster.workloads ??
    (await api?.openWorkloads?.(live, 'glance', policy).catch(() => undefined));
  try {
    await workloads?.awaitUnseenRolls(others);
    return [];
  } catch (cause) {
    const { finding } = Failure.from(cause);
    if (finding.code !== 'workloads-not-ready') return [finding];
    return [{ ...finding, message: `${finding.message} ${WAY_BACK_FROM_EARLIER}` }];
  }
}
