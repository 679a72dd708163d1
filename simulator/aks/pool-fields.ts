// The fields of a pool, by API version.
import { isObject, valueAt, withValue, type JsonObject } from '../../shared/model/value.js';
import { Refusal, type ParsedRequest } from '../http.js';

const NEWEST_STABLE = '2026-06-01';

/** The newest stable version's fields, by the object that holds them. Older ones are taken to have them all. */
const STABLE: Record<string, string> = {
  '': `eTag count vmSize osDiskSizeGB osDiskType kubeletDiskType workloadRuntime messageOfTheDay
    vnetSubnetID podSubnetID podIPAllocationMode maxPods osType osSKU maxCount minCount
    enableAutoScaling scaleDownMode type mode orchestratorVersion currentOrchestratorVersion
    nodeImageVersion upgradeSettings provisioningState powerState availabilityZones
    enableNodePublicIP nodePublicIPPrefixID scaleSetPriority scaleSetEvictionPolicy spotMaxPrice tags
    nodeLabels nodeTaints proximityPlacementGroupID kubeletConfig linuxOSConfig
    enableEncryptionAtHost enableUltraSSD enableFIPS gpuInstanceProfile creationData
    capacityReservationGroupID hostGroupID networkProfile windowsProfile securityProfile gpuProfile
    gatewayProfile artifactStreamingProfile virtualMachinesProfile virtualMachineNodesStatus status
    localDNSProfile`,
  upgradeSettings:
    'maxSurge maxUnavailable drainTimeoutInMinutes nodeSoakDurationInMinutes undrainableNodeBehavior',
  securityProfile: 'enableVTPM enableSecureBoot sshAccess',
  networkProfile: 'nodePublicIPTags allowedHostPorts applicationSecurityGroups dranet',
  gpuProfile: 'driver',
  kubeletConfig: `cpuManagerPolicy cpuCfsQuota cpuCfsQuotaPeriod imageGcHighThreshold
    imageGcLowThreshold topologyManagerPolicy allowedUnsafeSysctls failSwapOn containerLogMaxSizeMB
    containerLogMaxFiles podMaxPids`,
};

/** Every preview version is taken to have all of these. */
const PREVIEW =
  `enableCustomCATrust nodeInitializationTaints upgradeStrategy upgradeSettingsBlueGreen
  upgradeSettings.maxBlockedNodes gpuProfile.installGPUDriver gpuProfile.driverType kubeletConfig.seccompDefault`.split(
    /\s+/,
  );

const versionOf = ({ query }: ParsedRequest) =>
  query.get('api-version')?.toLowerCase() ?? NEWEST_STABLE;

const hiddenFrom = (request: ParsedRequest) =>
  versionOf(request).endsWith('-preview') ? [] : PREVIEW;

/** A pool resource without the fields that the request's version lacks. */
export function shownTo(request: ParsedRequest, resource: JsonObject): JsonObject {
  return hiddenFrom(request).reduce(
    (rest, path) => withValue(rest, `properties.${path}`, undefined),
    resource,
  );
}

function beyondStable(sent: JsonObject): string[] {
  return Object.entries(STABLE).flatMap(([holder, names]) => {
    const object = holder ? sent[holder] : sent;
    const known = names.toLowerCase().split(/\s+/);
    return Object.keys(isObject(object) ? object : {})
      .filter((key) => !known.includes(key.toLowerCase()))
      .map((key) => (holder ? `${holder}.${key}` : key));
  });
}

/**
 * The properties of a PUT as its version reads them. A field that it lacks is refused from
 * 2024-01-01 and ignored before. A stored field that it cannot see stays.
 */
export function readBy(
  request: ParsedRequest,
  sent: JsonObject,
  stored: JsonObject | undefined,
  pools: readonly JsonObject[],
): JsonObject {
  const hidden = hiddenFrom(request);
  // A field that a pool was seeded with stands for one that the service has gained since.
  const exists = (path: string) =>
    PREVIEW.includes(path) || pools.some((it) => valueAt(it, path) !== undefined);
  const unknown = beyondStable(sent).filter((path) => hidden.includes(path) || !exists(path));
  if (unknown[0] && versionOf(request) >= '2024-01-01') {
    throw new Refusal(400, {
      code: 'UnmarshalError',
      message: `Invalid request body. Converting request body to an agent pool encountered error: json: unknown field "${unknown[0].split('.').at(-1)}"`,
    });
  }
  const read = unknown.reduce((rest, path) => withValue(rest, path, undefined), sent);
  return hidden.reduce((all, path) => withValue(all, path, valueAt(stored, path)), read);
}
