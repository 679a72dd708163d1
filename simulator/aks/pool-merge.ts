import { omit, valueAt, withValue, type Json, type JsonObject } from '../../shared/model/value.js';
import type { Cluster } from './cluster.js';
import { defaultsFor, normalised } from './pool-defaults.js';
import type { Pool } from './pool.js';
import { checkShapes, isSpot, isStopped, sameValue, withoutNulls } from './properties.js';
import type { PoolProperties } from './properties.js';
import { badRequest, changeNotAllowed, invalid, notAllowed } from './refusals.js';
import { checkResize, resizes } from './resize-rules.js';
import { imageAfter } from './upgrade-rules.js';
import { isNewer } from './versions.js';

const READ_ONLY = [
  'eTag',
  'provisioningState',
  'currentOrchestratorVersion',
  'status',
  'virtualMachineNodesStatus',
];

const DEFAULT_WHEN_ZERO = ['osDiskSizeGB', 'maxPods', 'upgradeSettings.drainTimeoutInMinutes'];

/** What survives being left out of a PUT, even where other properties are reset. */
const ALWAYS_KEPT = `nodeLabels nodeTaints tags orchestratorVersion powerState
  securityProfile.sshAccess upgradeSettings.drainTimeoutInMinutes
  upgradeSettings.undrainableNodeBehavior`.split(/\s+/);

/** Objects whose members are set one by one. Any other object is replaced whole. */
const SETTING_GROUPS = ['upgradeSettings', 'securityProfile', 'networkProfile'];

const FIXED = `maxPods osDiskType osDiskSizeGB kubeletDiskType osType vnetSubnetID
  podSubnetID availabilityZones scaleSetEvictionPolicy enableNodePublicIP nodePublicIPPrefixID
  enableEncryptionAtHost enableUltraSSD kubeletConfig linuxOSConfig windowsProfile
  proximityPlacementGroupID networkProfile.nodePublicIPTags networkProfile.dranet
  gpuInstanceProfile hostGroupID capacityReservationGroupID type workloadRuntime messageOfTheDay
  podIPAllocationMode gatewayProfile`.split(/\s+/);

/** What a fixed property is while the API does not show it. */
const IMPLIED: JsonObject = {
  workloadRuntime: 'OCIContainer',
  kubeletDiskType: 'OS',
  'gpuProfile.driver': 'Install',
};

/** The properties of a request that count. Zero and "" ask for the default. */
export function sentProperties(properties: JsonObject): PoolProperties {
  const sent = checkShapes(withoutNulls(properties));
  const blank = [
    ...Object.keys(sent).filter((key) => sent[key] === ''),
    ...DEFAULT_WHEN_ZERO.filter((path) => valueAt(sent, path) === 0),
  ];
  return [...READ_ONLY, ...blank].reduce<JsonObject>(
    (it, path) => withValue(it, path, undefined),
    sent,
  );
}

function overlaid(base: JsonObject, sent: JsonObject): PoolProperties {
  const merged = { ...base, ...sent };
  for (const key of SETTING_GROUPS.filter((it) => it in sent)) {
    merged[key] = { ...(base[key] as JsonObject), ...(sent[key] as JsonObject) };
  }
  return merged;
}

export function created(cluster: Cluster, sent: PoolProperties): PoolProperties {
  if (sent.nodeImageVersion && sent.nodeImageVersion !== 'latest') {
    throw invalid('nodeImageVersion', 'A new pool cannot be given a node image version.');
  }
  const pool = normalised(cluster, overlaid(defaultsFor(cluster, sent), sent));
  return { ...pool, nodeImageVersion: cluster.releases.newestImage(pool) };
}

export function updated(cluster: Cluster, pool: Pool, sent: PoolProperties): PoolProperties {
  const before = pool.properties;
  const merged = overlaid(startingPoint(cluster, pool, sent), sent);
  if (!sent.orchestratorVersion && pool.followsControlPlane) {
    merged.orchestratorVersion = cluster.version;
  }
  if (!sent.powerState?.code) {
    const starts = cluster.behaviour.stoppedPoolWithoutPowerState === 'starts';
    merged.powerState = { code: isStopped(before) && !starts ? 'Stopped' : 'Running' };
  }
  if (!merged.enableAutoScaling) {
    if (sent.minCount === undefined) delete merged.minCount;
    if (sent.maxCount === undefined) delete merged.maxCount;
  }
  if (!merged.virtualMachinesProfile) merged.count = countAfter(cluster, pool, merged, sent);
  checkFixed(cluster, before, merged);
  const after = normalised(cluster, merged, before);
  const running = before.currentOrchestratorVersion;
  const upgrades = running && isNewer(after.currentOrchestratorVersion ?? '', running);
  if (upgrades && !sent.creationData) delete after.creationData;
  if (upgrades && after.creationData && sameValue(after.creationData, before.creationData))
    throw invalid('creationData', `The snapshot is of Kubernetes ${running}.`);
  after.nodeImageVersion = imageAfter(cluster, pool, after, sent);
  if (resizes(before, after)) checkResize(cluster, before, after);
  return after;
}

function startingPoint(cluster: Cluster, { properties }: Pool, sent: PoolProperties): JsonObject {
  if (cluster.behaviour.omittedProperties === 'kept') return properties;
  // A default that the pool never showed does not appear now.
  const defaults = defaultsFor(cluster, sent);
  const shown = omit(defaults, ...Object.keys(defaults).filter((key) => !(key in properties)));
  return ALWAYS_KEPT.reduce(
    (base, path) => withValue(base, path, valueAt(properties, path)),
    shown,
  );
}

function countAfter(cluster: Cluster, pool: Pool, merged: PoolProperties, sent: PoolProperties) {
  const { behaviour } = cluster;
  const before = pool.properties;
  const live = before.count ?? 0;
  const asked = merged.count ?? live;
  if (isStopped(before)) {
    if (!isStopped(merged)) return (!merged.enableAutoScaling && sent.count) || pool.parkedCount;
    if (sent.count && !merged.enableAutoScaling && behaviour.scalingStoppedPool === 'refused') {
      throw notAllowed(`Agent pool ${pool.name} is stopped, so it cannot be scaled.`);
    }
    return 0;
  }
  if (!merged.enableAutoScaling) {
    const ignored = before.enableAutoScaling && behaviour.countWhenAutoscalerTurnsOff === 'ignored';
    return ignored || isStopped(merged) ? live : asked;
  }
  if (!before.enableAutoScaling) {
    if (sent.count === undefined && behaviour.countOmittedWhenAutoscalerTurnsOn === 'refused') {
      throw invalid('count', 'count is required when the autoscaler is turned on.');
    }
    if ((sent.count ?? live) !== live && behaviour.countChangeWhenAutoscalerTurnsOn === 'refused') {
      throw notAllowed('The autoscaler cannot be turned on while count is changed.');
    }
  }
  return live;
}

function comparable(pool: PoolProperties, path: string): Json | undefined {
  const value = valueAt(pool, path) ?? IMPLIED[path];
  if (path === 'availabilityZones') return pool.availabilityZones?.toSorted();
  if (path === 'scaleSetEvictionPolicy' && !isSpot(pool)) return undefined;
  return typeof value === 'string' ? value.toLowerCase() : value;
}

function checkFixed({ behaviour }: Cluster, before: PoolProperties, after: PoolProperties): void {
  const restated =
    after.scaleSetPriority === 'Regular' && behaviour.regularPriorityOnUpdate === 'refused';
  if (isSpot(before) !== isSpot(after) || restated) {
    throw badRequest('scaleSetPriority', "Changing property 'scaleSetPriority' is not allowed.");
  }
  const fixed = [
    ...FIXED,
    ...(before.osType === 'Windows' ? ['osSKU', 'enableFIPS'] : []),
    ...(behaviour.gpuDriverChange === 'refused' ? ['gpuProfile.driver'] : []),
  ];
  const changed = fixed.find((it) => !sameValue(comparable(before, it), comparable(after, it)));
  if (changed) throw changeNotAllowed(`properties.${changed}`);
  const priceChange = Math.abs((before.spotMaxPrice ?? -1) - (after.spotMaxPrice ?? -1));
  if (isSpot(before) && priceChange > 1.5e-5) throw changeNotAllowed('properties.spotMaxPrice');
}
