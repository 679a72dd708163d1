import { isDeepStrictEqual } from 'node:util';
import type { ClusterApi } from '../../../cloud/cluster-api.js';
import type { Change } from '../../../model/plan.js';
import { omit, type JsonObject } from '../../../model/value.js';
import { compareVersions } from '../../../pools/compare.js';
import type { AksConnection } from '../api.js';
import { propertiesOf } from '../live.js';
import { writable } from '../requests.js';
import { poolVersion } from './versions.js';

/** The calls behind `upgrade` and `allow: rollback`. Their code loads only when one is made. */
export function upgradeCalls(
  connection: AksConnection,
): Pick<ClusterApi, 'readUpgrades' | 'upgradeCluster' | 'upgradeImage'> {
  const load = () => import('./index.js');
  return {
    readUpgrades: async (live, declared) => (await load()).readUpgrades(connection, live, declared),
    upgradeCluster: async (live, version, withPools) =>
      (await load()).upgradeCluster(connection, live, version, withPools),
    upgradeImage: async (pool) => (await load()).upgradeImage(connection, pool),
  };
}

/** What an update sends of the properties that choose the nodes' image. */
export function withImage(live: JsonObject, wanted: JsonObject, changes: Change[]): JsonObject {
  const before = propertiesOf(live);
  const { nodeImageVersion } = wanted;
  const order = compareVersions(poolVersion(wanted) ?? null, poolVersion(before) ?? null);
  // AKS takes a pool's earlier version and image as a pair. No other update names an image.
  const goesBack = order < 0 || changes.some(({ property }) => property === 'nodeImageVersion');
  // A snapshot holds the version that it was taken of, so an upgrade leaves the old one out.
  const stale = order > 0 && isDeepStrictEqual(wanted.creationData, before.creationData);
  return {
    ...omit(writable(wanted), ...(stale ? ['creationData'] : [])),
    ...(nodeImageVersion && goesBack && { nodeImageVersion }),
  };
}
