import { numberAt, textAt } from '../../shared/model/value.js';
import { Refusal } from '../http.js';
import type { Cluster } from './cluster.js';
import { hasGpu, localDiskOf } from './pool-defaults.js';
import { isEmpty, isSpot, isStopped, mostNodesOf, scaleProfilesOf } from './properties.js';
import { SPOT_LABEL, type PoolProperties } from './properties.js';
import { invalid, notAllowed } from './refusals.js';
import { resizes } from './resize-rules.js';
import { checkMove } from './upgrade-rules.js';
import { checkVersionFormat, isNewer, minorOf } from './versions.js';

const CHOICES = {
  mode: 'System User Gateway',
  type: 'VirtualMachineScaleSets VirtualMachines AvailabilitySet',
  osType: 'Linux Windows',
  osDiskType: 'Managed Ephemeral',
  scaleDownMode: 'Delete Deallocate',
  scaleSetPriority: 'Regular Spot',
  scaleSetEvictionPolicy: 'Delete Deallocate',
  'powerState.code': 'Running Stopped',
  osSKU: `Ubuntu Ubuntu2204 Ubuntu2404 Ubuntu2604 AzureLinux AzureLinux3 AzureContainerLinux Mariner
    CBLMariner Windows2019 Windows2022 Windows2025`,
};

const RANGES = {
  count: [0, 1000],
  minCount: [0, 1000],
  maxCount: [0, 1000],
  maxPods: [10, 250],
  osDiskSizeGB: [0, 2048],
  'upgradeSettings.drainTimeoutInMinutes': [5, 1440],
  'upgradeSettings.nodeSoakDurationInMinutes': [0, 30],
  'gatewayProfile.publicIPPrefixSize': [28, 31],
} as const;

function demand(holds: unknown, target: string, message: string): void {
  if (!holds) throw invalid(target, message);
}

/** Refuses a value that no pool may be sent. */
export function checkValues(sent: PoolProperties): void {
  for (const [path, choices] of Object.entries(CHOICES)) {
    const value = textAt(sent, path);
    const known = value === undefined || choices.split(/\s+/).includes(value);
    demand(known, path, `'${value}' is not a valid ${path}.`);
  }
  for (const [path, [least, most]] of Object.entries(RANGES)) {
    const value = numberAt(sent, path) ?? least;
    demand(value >= least && value <= most, path, `${path} must be from ${least} to ${most}.`);
  }
  if (sent.orchestratorVersion) checkVersionFormat(sent.orchestratorVersion, 'orchestratorVersion');
  for (const taint of sent.nodeTaints ?? []) {
    const wellFormed = /^[^=:\s]+(=[^=:\s]*)?:(NoSchedule|PreferNoSchedule|NoExecute)$/.test(taint);
    demand(wellFormed, 'nodeTaints', `Taint '${taint}' is not of the form key=value:effect.`);
  }
}

/** Refuses a pool that may not exist in this cluster. */
export function checkPool(
  cluster: Cluster,
  name: string,
  pool: PoolProperties,
  before: PoolProperties | undefined,
): void {
  if (!before) checkName(name, pool);
  if (!before || resizes(before, pool)) checkHardware(pool);
  checkScale(cluster, pool, before);
  checkOperatingSystem(cluster, pool);
  checkVersion(cluster, name, pool, before);
  if (pool.mode === 'System') checkSystem(pool);
  if (pool.mode === 'Gateway') checkGateway(pool);
  if (isSpot(pool)) checkSpot(pool);
  demand(
    pool.scaleDownMode !== 'Deallocate' || pool.osDiskType !== 'Ephemeral',
    'scaleDownMode',
    'Deallocate needs a Managed OS disk.',
  );
  for (const key of Object.keys(pool.nodeLabels ?? {})) {
    const allowed =
      (key === SPOT_LABEL && isSpot(pool)) || Object.hasOwn(before?.nodeLabels ?? {}, key);
    const reserved = /^kubernetes\.(azure\.com|io)\//.test(key);
    demand(allowed || !reserved, 'nodeLabels', `Label '${key}' has a reserved prefix.`);
  }
  if (isStopped(pool) && textAt(cluster.properties, 'nodeProvisioningProfile.mode') === 'Auto') {
    throw notAllowed('Pools cannot be stopped while node auto-provisioning is on.');
  }
}

function checkName(name: string, { osType }: PoolProperties): void {
  const longest = osType === 'Windows' ? 6 : 12;
  demand(
    /^[a-z][a-z0-9]*$/.test(name) && name.length <= longest && name !== 'aksmanagedap',
    'agentPoolProfile.name',
    `Agent pool name '${name}' is invalid. It must start with a letter, have at most ${longest} lower-case letters and digits, and not be reserved.`,
  );
}

function checkHardware(pool: PoolProperties): void {
  const { vmSize, osDiskType, osDiskSizeGB } = pool;
  const room = localDiskOf(vmSize) ?? Infinity;
  if (osDiskType === 'Ephemeral' && Number(osDiskSizeGB) > room) {
    throw new Refusal(400, {
      code: room === 0 ? 'VMSizeDoesNotSupportEphemeralOS' : 'VMCannotFitEphemeralOSDisk',
      message: `The virtual machine size ${vmSize} has ${room} GB for an ephemeral OS disk of ${Number(osDiskSizeGB)} GB.`,
    });
  }
  demand(
    pool.kubeletDiskType !== 'Temporary' || room > 0,
    'kubeletDiskType',
    `${vmSize} has no temporary disk.`,
  );
  if (!vmSize || hasGpu(pool)) return;
  demand(!pool.gpuInstanceProfile, 'gpuInstanceProfile', `${vmSize} has no GPU.`);
  demand(textAt(pool, 'gpuProfile.driver') !== 'Install', 'gpuProfile', `${vmSize} has no GPU.`);
}

function checkScale({ behaviour }: Cluster, pool: PoolProperties, before?: PoolProperties): void {
  const { count = 0, minCount, maxCount, maxPods = 30 } = pool;
  if (!pool.enableAutoScaling) {
    const bounded = minCount !== undefined || maxCount !== undefined;
    demand(!bounded, 'minCount', 'minCount and maxCount need enableAutoScaling.');
  } else if (minCount === undefined || maxCount === undefined) {
    throw invalid('minCount', 'The autoscaler needs minCount and maxCount.');
  } else {
    demand(minCount <= maxCount, 'minCount', 'minCount must not be above maxCount.');
    const checked = !before && behaviour.countOutsideBoundsAtCreate === 'refused';
    const inside = count >= minCount && count <= maxCount;
    demand(inside || !checked, 'count', 'count must be between minCount and maxCount.');
  }
  const nodes = mostNodesOf(pool);
  if (nodes > 0 && (pool.mode === 'System' || behaviour.podMinimumAppliesTo === 'every-pool')) {
    demand(nodes * maxPods >= 30, 'maxPods', 'The pool must have room for at least 30 pods.');
  }
  if (pool.virtualMachinesProfile) {
    const target = 'virtualMachinesProfile';
    demand(pool.type === 'VirtualMachines', target, `${target} needs type VirtualMachines.`);
    demand(scaleProfilesOf(pool).length <= 5, target, 'A pool has at most 5 scale profiles.');
    demand(!pool.enableAutoScaling, target, `${target} takes the place of enableAutoScaling.`);
  }
}

function checkOperatingSystem(cluster: Cluster, pool: PoolProperties): void {
  const windows = pool.osType === 'Windows';
  const matching = pool.osSKU === undefined || pool.osSKU.startsWith('Windows') === windows;
  demand(matching, 'osSKU', `osSKU ${pool.osSKU} does not go with osType ${pool.osType}.`);
  if (!windows) return;
  demand(pool.osSKU !== 'Windows2025' || pool.enableFIPS, 'enableFIPS', 'Windows2025 needs FIPS.');
  demand(cluster.properties.windowsProfile, 'osType', 'The cluster has no windowsProfile.');
  for (const key of ['linuxOSConfig', 'messageOfTheDay']) {
    demand(isEmpty(pool[key]), key, `A Windows pool cannot have ${key}.`);
  }
}

export function versionIncompatible(name: string, version: string, controlPlane: string) {
  if (!isNewer(version, controlPlane) && minorOf(controlPlane) - minorOf(version) <= 3) return;
  return new Refusal(400, {
    code: 'NodePoolMcVersionIncompatible',
    message: `Node pool ${name} version ${version} and control plane version ${controlPlane} are incompatible.`,
  });
}

function checkVersion(
  cluster: Cluster,
  name: string,
  pool: PoolProperties,
  before?: PoolProperties,
) {
  const version = pool.currentOrchestratorVersion ?? cluster.currentVersion;
  const running = before?.currentOrchestratorVersion;
  if (version === running) return;
  const refusal = versionIncompatible(name, version, cluster.currentVersion);
  if (refusal) throw refusal;
  checkMove(cluster, name, pool);
}

const allowsUnavailable = (pool: PoolProperties) =>
  parseInt(textAt(pool, 'upgradeSettings.maxUnavailable') ?? '') > 0;

function checkSystem(pool: PoolProperties): void {
  demand(pool.osType !== 'Windows', 'osType', 'A System pool must be Linux.');
  demand(!isStopped(pool), 'powerState', 'A System pool cannot be stopped.');
  demand((pool.minCount ?? mostNodesOf(pool)) >= 1, 'count', 'A System pool needs a node.');
  demand(!allowsUnavailable(pool), 'maxUnavailable', 'A System pool cannot have maxUnavailable.');
  const taint = pool.nodeTaints?.find(
    (it) => !/^CriticalAddonsOnly[=:]|:PreferNoSchedule$/.test(it),
  );
  if (taint && !isSpot(pool)) {
    throw new Refusal(400, {
      code: 'SystemPoolHasRestrictedTaint',
      message: `Placing taint '${taint}' on a system pool is not supported.`,
    });
  }
}

function checkGateway(pool: PoolProperties): void {
  const most = 2 ** (32 - (numberAt(pool, 'gatewayProfile.publicIPPrefixSize') ?? 31));
  demand(!pool.enableAutoScaling, 'enableAutoScaling', 'A Gateway pool cannot autoscale.');
  demand(pool.osType !== 'Windows', 'osType', 'A Gateway pool must be Linux.');
  demand(mostNodesOf(pool) <= most, 'count', `This prefix size allows at most ${most} nodes.`);
}

function checkSpot(pool: PoolProperties): void {
  const price = pool.spotMaxPrice ?? -1;
  const surges = textAt(pool, 'upgradeSettings.maxSurge');
  demand(pool.mode === 'User', 'mode', 'A Spot pool must be a User pool.');
  demand(pool.type === 'VirtualMachineScaleSets', 'type', 'A Spot pool must be a scale set.');
  demand(price === -1 || price > 0, 'spotMaxPrice', 'spotMaxPrice must be -1 or above zero.');
  demand(!surges, 'maxSurge', "Spot pools can't set max surge.");
  demand(!allowsUnavailable(pool), 'maxUnavailable', "Spot pools can't set max unavailable.");
}
