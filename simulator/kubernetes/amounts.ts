import type { Amount, Container, PodSpec } from './types.js';

/** Thousandths by resource name, so that sums are exact. */
export type Amounts = Record<string, number>;

function thousandths(amount: Amount): number {
  const [, digits, unit = '', binary] = /^(.*?)([mkKMGTP]?)(i?)$/.exec(String(amount)) ?? [];
  const power = unit === 'm' ? -1 : unit ? 'KMGTP'.indexOf(unit.toUpperCase()) + 1 : 0;
  return Math.round(Number(digits) * (binary ? 1024 : 1000) ** power * 1000);
}

export const amountsOf = (list: Record<string, Amount> = {}): Amounts =>
  Object.fromEntries(Object.entries(list).map(([name, it]) => [name, thousandths(it)]));

export function add(total: Amounts, more: Amounts, sign = 1): Amounts {
  for (const name in more) total[name] = (total[name] ?? 0) + sign * (more[name] ?? 0);
  return total;
}

const PORT = 'port ';

/** What a pod takes of its node. A host port is a resource of which each node has one. */
export function demandOf({ containers = [], initContainers = [] }: PodSpec): Amounts {
  const asked = ({ resources }: Container) =>
    amountsOf({ ...resources?.limits, ...resources?.requests });
  const total: Amounts = { pods: 1000 };
  const sidecars = initContainers.filter((it) => it.restartPolicy === 'Always');
  for (const container of [...containers, ...sidecars]) {
    add(total, asked(container));
    for (const { hostPort, protocol = 'TCP' } of container.ports ?? [])
      if (hostPort) total[`${PORT}${protocol} ${hostPort}`] = 1;
  }
  for (const container of initContainers)
    for (const [name, amount] of Object.entries(asked(container)))
      total[name] = Math.max(total[name] ?? 0, amount);
  // Nodes report no disk space, so a request for it always fits.
  delete total['ephemeral-storage'];
  return total;
}

export function fitsIn(free: Amounts, demand: Amounts): boolean {
  for (const name in demand)
    if ((demand[name] ?? 0) > (free[name] ?? 0) + (name.startsWith(PORT) ? 1 : 0)) return false;
  return true;
}

/** A number, or a percentage of `whole`. */
export const shareOf = (amount: Amount, whole: number, round = Math.ceil) =>
  String(amount).endsWith('%') ? round((parseFloat(String(amount)) * whole) / 100) : Number(amount);
