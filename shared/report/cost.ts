import type { Plan, PoolCost } from '../model/plan.js';

/** Such as `1,234.50`. `Intl` takes longer to load than a small plan takes to print. */
export const money = (amount: number) => amount.toFixed(2).replace(/\B(?=(\d{3})+\.)/g, ',');

function monthly({ from, to }: PoolCost, currency: string): string {
  const [before, after] = [from, to].map((it) => (it === undefined ? 'unknown' : money(it)));
  if (from === undefined || to === undefined) return `${before} → ${after} ${currency} a month`;
  if (from === to) return `${after} ${currency} a month, as before`;
  return `${before} → ${after} ${currency} a month (${to > from ? '+' : ''}${money(to - from)})`;
}

/** A pool's price, and its range under the autoscaler. A finding says why one is unknown. */
export function poolCost(cost: PoolCost | undefined, currency = ''): string[] {
  if (!cost) return [];
  if (cost.from === undefined && cost.to === undefined) return ['price: unknown'];
  const [before, after] = [cost.fromRange, cost.toRange].map(
    (range) => range && `${money(range.min)} to ${money(range.max)}`,
  );
  const was = before && before !== after ? `, was ${before}` : '';
  const range = after ?? (cost.to ? 'none' : undefined);
  return [
    `price: ${monthly(cost, currency)}`,
    ...(range && (before ?? after) ? [`price range with autoscaling: ${range}${was}`] : []),
  ];
}

/** Empty when the plan was not priced, or changes no pool. */
export function totalCost({ cost, clusters }: Plan): string {
  if (!cost || !clusters.some(({ pools }) => pools.some((pool) => pool.cost))) return '';
  return cost.change === undefined
    ? 'no total, as a price is unknown'
    : `${monthly(cost, cost.currency)} for the changed pools, at list prices`;
}
