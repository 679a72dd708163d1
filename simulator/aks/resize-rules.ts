// Which changes of a VM size the service makes in place.
import { sameText, textAt, valueAt } from '../../shared/model/value.js';
import { traitsOf } from '../capacity/sizes.js';
import { Refusal } from '../http.js';
import type { Cluster } from './cluster.js';
import { isEmpty, isSpot, isStopped, sameValue, type PoolProperties } from './properties.js';
import { changeNotAllowed, invalid, notAllowed } from './refusals.js';

export const resizes = (before: PoolProperties, after: PoolProperties): boolean =>
  !!before.vmSize && !!after.vmSize && !sameText(before.vmSize, after.vmSize);

const NOT_WITH_A_NEW_CONTROLLER = `enableAutoScaling minCount maxCount nodeImageVersion nodeLabels
  tags networkProfile enableCustomCATrust`.split(/\s+/);

const incompatible = (what: string, message: string) =>
  new Refusal(400, { code: `${what}Incompatible`, message });

export function checkResize(cluster: Cluster, before: PoolProperties, after: PoolProperties): void {
  if (cluster.behaviour.resizeInPlace === 'refused' || before.type === 'AvailabilitySet')
    throw changeNotAllowed('properties.vmSize');
  const differs = (path: string) => !sameValue(valueAt(before, path), valueAt(after, path));
  if (
    differs('count') ||
    (before.currentOrchestratorVersion && differs('currentOrchestratorVersion'))
  )
    throw notAllowed('The VM size cannot be changed together with the node count or the version.');
  if (parseInt(textAt(after, 'upgradeSettings.maxSurge') ?? '') === 0)
    throw invalid('maxSurge', 'A change of the VM size needs a maxSurge of at least 1.');

  const [from, to] = [traitsOf(before.vmSize ?? ''), traitsOf(after.vmSize ?? '')];
  if (from.arm !== to.arm) throw invalid('vmSize', 'The CPU architecture cannot be changed.');
  if (from.confidential !== to.confidential)
    throw invalid('vmSize', 'Confidential computing cannot be turned on or off.');
  const gb = Number(before.osDiskSizeGB);
  const [placement] = Object.entries(from.disks).find(([, room]) => room >= gb) ?? [];
  if (before.osDiskType === 'Ephemeral' && placement && (to.disks[placement] ?? 0) < gb)
    throw invalid('vmSize', `${after.vmSize} cannot hold the ephemeral OS disk on ${placement}.`);

  if (from.controller === 'NVMe' && to.controller === 'SCSI')
    throw incompatible('DiskControllerType', `${after.vmSize} does not support NVMe.`);
  if (/gen2/.test(before.nodeImageVersion ?? '') && from.gen2 && !to.gen2)
    throw incompatible('HypervisorGeneration', `${after.vmSize} does not boot a Gen2 image.`);
  if (from.controller === to.controller) return;
  const special = [
    !from.gen2,
    !/Ubuntu-2[24]04|AzureLinux-V3/.test(before.nodeImageVersion ?? 'Ubuntu-2204'),
    before.osType === 'Windows' || before.osSKU === 'AzureContainerLinux',
    before.enableFIPS,
    valueAt(before, 'securityProfile.enableVTPM'),
    valueAt(before, 'securityProfile.enableSecureBoot'),
    before.workloadRuntime === 'KataVmIsolation',
    isSpot(before) || isStopped(before) || before.mode === 'Gateway',
    [from, to].some(({ gpu, arm, confidential }) => gpu || arm || confidential),
    before.capacityReservationGroupID,
    !isEmpty(before.creationData),
    after.upgradeStrategy === 'BlueGreen',
    cluster.envelope.extendedLocation,
  ];
  if (special.some(Boolean))
    throw incompatible('DiskControllerType', 'This agent pool cannot be moved to NVMe.');
  const other = NOT_WITH_A_NEW_CONTROLLER.find(differs);
  if (other) throw notAllowed(`${other} cannot be changed together with the disk controller.`);
}
