import type { PoolDecision } from '../model/decision.js';
import type { LivePool } from '../model/live.js';
import type { Rules } from '../model/rules.js';
import { numberAt, sameText, type JsonObject } from '../model/value.js';
import { isAutoscaled } from './tags.js';

export const findPool = <Pool extends { name: string }>(
  { pools }: { pools: readonly Pool[] },
  name: string,
): Pool | undefined => pools.find((pool) => sameText(pool.name, name));

/** Some of the machines that it counts never came up. */
export const lacksMachines = ({ nodes, machines = nodes }: LivePool): boolean => machines < nodes;

export const isBusy = ({ state }: LivePool): boolean => state === 'busy' || state === 'deleting';
/** Azure can report a count of 0 for an autoscaled pool whose nodes run, and these changes would then displace their pods unseen. */
export const trustsZero = ({ live, changes }: Pick<PoolDecision, 'live' | 'changes'>): boolean =>
  live?.nodes === 0 &&
  isAutoscaled(live.properties) &&
  changes.some(({ property, from, to, impact }) =>
    property === 'maxCount'
      ? Number(to) < Number(from)
      : impact === 'rolls-nodes' ||
        /^(enableAutoScaling|powerState)/.test(property) ||
        /NoExecute/.test(JSON.stringify(to)),
  );

export const isHealthy = ({ state, stopped }: LivePool): boolean => state === 'ready' && !stopped;

export function nodesOf(rules: Rules, properties: JsonObject): number {
  return rules.nodes?.(properties) ?? numberAt(properties, 'count') ?? 0;
}

/** `count`, held within the autoscaler's bounds. @param unset What an absent count or minimum means. */
export function sizeWithinBounds(pool: JsonObject, unset: number): number {
  const [count = unset, min = unset, max = Infinity] = ['count', 'minCount', 'maxCount'].map(
    (key) => numberAt(pool, key),
  );
  return isAutoscaled(pool) ? Math.min(Math.max(count, min), max) : count;
}

export const totalNodes = ({ pools }: { pools: readonly LivePool[] }): number =>
  pools.reduce((sum, { nodes }) => sum + nodes, 0);

/** The nodes of a pool once its autoscaler has reached the minimum, which it does within a minute. */
export const nodesAtRest = ({ nodes, stopped, properties }: LivePool): number =>
  stopped || properties.enableAutoScaling !== true
    ? nodes
    : Math.max(nodes, numberAt(properties, 'minCount') ?? 0);

/** Somebody has stopped its last operation on purpose. */
export const wasAborted = (pool: LivePool | undefined): boolean =>
  /^cancel/i.test(pool?.status ?? '');
