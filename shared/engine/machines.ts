import type { Machines, PoolDecision } from '../model/decision.js';
import type { LivePool } from '../model/live.js';
import type { PoolPlan } from '../model/plan.js';
import type { PlanInput } from '../plan/decision.js';
import { findPool, nodesAtRest } from '../pools/predicates.js';

/**
 * The running machines of a pool and its temporary pool, now and at the end, in the numbers that the
 * plan shows. Undefined for a kind that does not describe its machines.
 */
export function machinesAround(
  { name, temporary, timeline, finalProperties }: PoolDecision,
  { rules, live }: PlanInput,
): { from: Machines[]; to: Machines[] } | undefined {
  const { machines } = rules;
  if (!machines) return undefined;
  const among = (pools: readonly LivePool[], nodesOf: (pool: LivePool) => number) =>
    pools
      .filter((pool) => [name, temporary].includes(pool.name) && !pool.stopped)
      .flatMap((pool) => {
        const all = machines(pool.properties, false);
        return all.length === 1 ? all.map((one) => ({ ...one, nodes: nodesOf(pool) })) : all;
      });
  const from = among(live?.pools ?? [], ({ nodes }) => nodes);
  const end = timeline.at(-1)?.poolsAfter;
  if (end) return { from, to: among(end, nodesAtRest) };
  const exists = live && findPool(live, name);
  return { from, to: exists || !finalProperties ? from : machines(finalProperties, false) };
}

/** Undefined unless every size is known. */
export function vCpusOf(pools: readonly PoolDecision[], input: PlanInput): PoolPlan['vCpus'] {
  const { sizes } = input;
  if (!sizes) return undefined;
  const total = (side: 'from' | 'to') =>
    pools
      .flatMap((pool) => machinesAround(pool, input)?.[side] ?? [])
      .reduce(
        (sum, { size = '', nodes }) => sum + nodes * (sizes.get(size.toLowerCase())?.vcpus ?? NaN),
        0,
      );
  const [from, to] = [total('from'), total('to')];
  return Number.isNaN(from + to) ? undefined : { from, to };
}
