// When AKS gives a pool another VM size in place. Source: learn.microsoft.com/azure/aks/resize-node-pool
import type { VmSizes } from '../../model/facts.js';
import type { LivePool } from '../../model/live.js';
import { sameText, textAt, valueAt, type JsonObject } from '../../model/value.js';
import { isKata, isTrustedLaunch, misfits, placeOfDisk } from './fit.js';
import { hardwareOf, type Hardware } from './sizes.js';
import { isBlueGreen, isGateway, isSpot, isStopped, isWindows } from './traits.js';

/** The first API version that resizes. */
export const RESIZES_FROM = '2026-01-02-preview';

const cannotSurge = (pool: JsonObject): boolean =>
  /^0+%?$/.test(textAt(pool, 'upgradeSettings.maxSurge') ?? '');

/**
 * Why AKS would refuse the resize. What the catalogue does not tell is left to AKS, which refuses
 * before it changes any node.
 */
export function resizeObstacle(
  live: LivePool,
  properties: JsonObject,
  sizes: VmSizes | undefined,
): string | undefined {
  const pool = { ...live.properties, ...properties };
  const from = hardwareOf(textAt(live.properties, 'vmSize') ?? '', sizes);
  const to = hardwareOf(textAt(pool, 'vmSize') ?? '', sizes);
  if (!sameText(textAt(pool, 'type') ?? 'VirtualMachineScaleSets', 'VirtualMachineScaleSets'))
    return 'the pool is not a scale set';
  if (from.architecture !== to.architecture)
    return `${to.name} is ${to.architecture}, and the nodes are ${from.architecture}`;
  if (from.confidential !== to.confidential)
    return `only ${(to.confidential ? to : from).name} is a confidential size`;
  const known = [...misfits(live.properties, from)].map(({ path }) => path);
  const misfit = [...misfits(pool, to)].find(({ path }) => !known.includes(path));
  if (misfit) return `${to.name} ${misfit.lacks}`;

  const place = pool.osDiskType === 'Ephemeral' && placeOfDisk(pool, from);
  const there = to.localDisks?.filter((disk) => disk.place === place);
  if (place && there && !placeOfDisk(pool, { ...to, localDisks: there }))
    return `the ephemeral OS disk is on the ${place}, where ${to.name} has no room for it`;

  if (!from.scsi && !to.nvme) return `the nodes use NVMe, and ${to.name} has only SCSI`;
  const image = textAt(live.properties, 'nodeImageVersion') ?? '';
  const secondGeneration = /gen2/i.test(image) && from.generations?.includes(2);
  if (secondGeneration && to.generations?.includes(2) === false)
    return `the node image is of generation 2, which ${to.name} cannot boot`;
  if (from.scsi && !to.scsi) {
    if (from.generations?.includes(2) === false)
      return `${from.name} is of generation 1 only, so it takes two resizes to reach NVMe, the first to a size of both generations`;
    const kind = keptOnScsi(live, pool, [from, to]);
    if (kind) return `${to.name} has only NVMe, to which AKS does not move ${kind}`;
  }
  return cannotSurge(pool)
    ? 'upgradeSettings.maxSurge is 0, and a resize needs at least 1'
    : undefined;
}

/** The kind of pool whose disk controller AKS does not change. The resize precedes a new image. */
function keptOnScsi(live: LivePool, pool: JsonObject, both: Hardware[]): string | undefined {
  const now = live.properties;
  const image = textAt(now, 'nodeImageVersion');
  const plain = image
    ? /^AKS(Ubuntu-2[24]04(gen2)?containerd|AzureLinux-V3(gen2)?)-/i.test(image)
    : /^(Ubuntu(2[24]04)?|AzureLinux3?)$/i.test(textAt(now, 'osSKU') ?? 'Ubuntu');
  const kinds: [string, unknown][] = [
    ['a Windows pool', isWindows(now)],
    ['a FIPS pool', now.enableFIPS],
    ['a Trusted Launch pool', isTrustedLaunch(now)],
    ['a Kata pool', isKata(now)],
    ['a Spot pool', isSpot(now)],
    ['a Gateway pool', isGateway(now)],
    ['an Arm64 pool', both.some(({ architecture }) => architecture === 'Arm64')],
    ['a GPU pool', both.some(({ gpus, name }) => gpus > 0 || /^standard_np/i.test(name))],
    ['a confidential pool', both.some(({ confidential }) => confidential)],
    ['a pool with a capacity reservation', now.capacityReservationGroupID],
    ['a pool made from a snapshot', valueAt(now, 'creationData.sourceResourceId')],
    ['a blue-green pool', isBlueGreen(pool)],
    ['a pool in an extended zone', live.resource.extendedLocation],
    ['a stopped pool', live.stopped && isStopped(pool)],
    ['any image but Ubuntu 22.04, Ubuntu 24.04 and Azure Linux 3', !plain],
  ];
  return kinds.find(([, holds]) => holds)?.[0];
}
