import type { LiveCluster, LivePool } from '../../model/live.js';
import { numberAt, sameText } from '../../model/value.js';
import { normalizePool } from '../../pools/normalize.js';
import { isAutoscaled } from '../../pools/tags.js';
import { knownParts } from '../../pools/wanted.js';
import type { PlanInput } from '../decision.js';

/**
 * A stopped cluster as it will be once started, as far as that can be known. Its pools all report
 * that they are stopped and empty, so each is taken to have its declared power state and size.
 */
export function asStarted(live: LiveCluster, { declared, rules }: PlanInput): LiveCluster {
  const pools = live.pools.map((pool): LivePool => {
    const entry = declared.pools.find(({ name }) => sameText(name, pool.name));
    const stated = knownParts(entry ? normalizePool(entry, rules.properties, []).properties : {});
    if (rules.isStopped?.(stated)) return pool;
    const size = isAutoscaled(pool.properties)
      ? numberAt(pool.properties, 'minCount')
      : numberAt(stated, 'count');
    const count = pool.nodes || (size ?? 0);
    const properties = { ...pool.properties, count, powerState: { code: 'Running' } };
    return { ...pool, stopped: false, nodes: count, properties };
  });
  return { ...live, pools };
}
