// A cluster of two pools, and what the rehearsal of a plan says about it.
import { podOf } from '../../simulator/kubernetes/objects.js';
import { deleting, rehearse } from './placement-plans.js';

/** A node has 3.86 CPU for pods. */
export const D4 = { vmSize: 'Standard_D4s_v5', count: 1, maxPods: 30 };
export const OLD = { ...D4, count: 3 };

/** Pods dealt out over the three nodes of `old`, or on the first of another pool. */
export const pods = (name, replicas = 1, { pool = 'old', ...workload } = {}) =>
  Array.from({ length: replicas }, (_, index) =>
    podOf({ name, ...workload }, index, `aks-${pool}-vmss00000${pool === 'old' ? index % 3 : 0}`),
  );

/** The messages by severity and code. By default the cluster has `old` and `sys`, and `old` is deleted. */
export async function survey(running, { pools = {}, plan = [deleting('old', OLD)], ...rest } = {}) {
  const found = {};
  const cluster = { pools: { old: OLD, sys: D4, ...pools }, plan, pods: running.flat(), ...rest };
  for (const { severity, code, message } of await rehearse(cluster)) {
    const key = `${severity} ${code}`;
    found[key] = found[key] ? `${found[key]}\n${message}` : message;
  }
  return found;
}
export const alarms = async (...args) =>
  Object.keys(await survey(...args)).filter((key) => !/^note|single-replica/.test(key));
