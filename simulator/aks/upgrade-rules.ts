// Which moves of a version or an image the service takes.
import { textAt, valueAt } from '../../shared/model/value.js';
import { Refusal } from '../http.js';
import type { Cluster } from './cluster.js';
import type { Pool } from './pool.js';
import type { PoolProperties } from './properties.js';
import { invalid, notAllowed } from './refusals.js';
import { isNewer, minorOf } from './versions.js';

const ROLLBACK_MS = 7 * 24 * 3_600_000;
const LAST_MINOR: Record<string, number | undefined> = {
  Ubuntu2204: 36,
  AzureLinux3: 36,
  Windows2022: 36,
  Ubuntu2404: 38,
};

const isLongTerm = ({ properties }: Cluster) => properties.supportPlan === 'AKSLongTermSupport';

export const upgradesItself = ({ properties }: Cluster) =>
  (textAt(properties, 'autoUpgradeProfile.upgradeChannel') ?? 'none') !== 'none';

/** Without long-term support, a cluster that has fallen out of support jumps to the oldest minor in it. */
export function offeredTo(cluster: Cluster): string[] {
  const { releases, currentVersion } = cluster;
  return isLongTerm(cluster) || releases.hasCommunitySupport(currentVersion)
    ? releases.upgradesFrom(currentVersion)
    : releases.versions.filter((it) => minorOf(it) === releases.oldestCommunityMinor);
}

export const mayUpgradeAlone = (cluster: Cluster) =>
  !upgradesItself(cluster) &&
  (isLongTerm(cluster) || cluster.releases.hasCommunitySupport(cluster.currentVersion));

/** The service's own checks before a minor upgrade. A forced upgrade skips them. */
export function checkRemovedApis(live: Cluster, draft: Cluster): void {
  const override = valueAt(draft.properties, 'upgradeSettings.overrideSettings');
  const until = Date.parse(textAt(override, 'until') ?? '');
  const forced = valueAt(override, 'forceUpgrade') && until > live.service.simulator.now();
  if (!live.usesRemovedApis || forced) return;
  if (minorOf(draft.currentVersion) === minorOf(live.currentVersion)) return;
  throw new Refusal(400, {
    code: 'ValidationError',
    message: `Control Plane upgrade is blocked due to recent usage of a Kubernetes API deprecated in ${draft.currentVersion}.`,
    subcode: 'UpgradeBlockedOnDeprecatedAPIUsage',
  });
}

/** Refuses the version that a pool is given, unless it is an upgrade on offer or a rollback. */
export function checkMove(cluster: Cluster, name: string, pool: PoolProperties): void {
  const existing = cluster.members.get(name);
  const running = existing?.properties.currentOrchestratorVersion;
  const version = pool.currentOrchestratorVersion ?? cluster.currentVersion;
  if (minorOf(version) > (LAST_MINOR[pool.osSKU ?? ''] ?? Infinity)) {
    throw invalid('osSKU', `OSSKU ${pool.osSKU} is not supported on Kubernetes ${version}.`);
  }
  if (existing && running && isNewer(running, version)) checkRollback(cluster, existing, pool);
}

function checkRollback(cluster: Cluster, pool: Pool, wanted: PoolProperties): void {
  const { name, previous, properties } = pool;
  const version = wanted.currentOrchestratorVersion ?? '';
  const refuse = (why: string) =>
    notAllowed(
      `Agent pool ${name} cannot be downgraded from ${properties.currentOrchestratorVersion} to ${version}: ${why}.`,
    );
  if (previous?.orchestratorVersion !== version) throw refuse('it did not run that version last');
  if (cluster.service.simulator.now() - previous.time > ROLLBACK_MS)
    throw refuse('seven days have passed');
  if (upgradesItself(cluster)) throw refuse('the cluster has an upgrade channel');
  if (previous.osSKU !== wanted.osSKU) throw refuse('its OS SKU has changed');
  if (!cluster.releases.isSupported(version, isLongTerm(cluster)))
    throw refuse('that version is no longer supported');
}

/** The image that a pool has after a PUT. A rollback is marked by nothing but its older values. */
export function imageAfter(
  cluster: Cluster,
  pool: Pool,
  after: PoolProperties,
  sent: PoolProperties,
): string {
  const { properties: before, previous } = pool;
  const current = before.nodeImageVersion ?? cluster.releases.newestImage(before);
  if (sent.nodeImageVersion && ![current, 'latest'].includes(sent.nodeImageVersion)) {
    if (sent.nodeImageVersion !== previous?.nodeImageVersion)
      throw invalid('nodeImageVersion', `nodeImageVersion must be '${current}' or 'latest'.`);
    checkRollback(cluster, pool, after);
    return sent.nodeImageVersion;
  }
  const [from, to = ''] = [before.currentOrchestratorVersion, after.currentOrchestratorVersion];
  if (from && isNewer(from, to) && sent.nodeImageVersion === current) return current;
  const renewed =
    (from !== undefined && from !== to) ||
    before.osSKU !== after.osSKU ||
    sent.nodeImageVersion === 'latest';
  return renewed ? cluster.releases.newestImage(after) : current;
}
