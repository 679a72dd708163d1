// Whether a VM size can run a pool as it is declared.
import { numberAt, sameText, textAt, valueAt, type JsonObject } from '../../model/value.js';
import { hasLocalDisk, hasMultiInstanceGpu, type Hardware } from './sizes.js';
import { isWindows } from './traits.js';

export interface Misfit {
  /** The property that the size cannot serve. */
  path: string;
  /** Follows the name of the size. */
  lacks: string;
  /** The change to the pool that would make it fit. */
  remedy: string;
}

/** AKS makes no smaller OS disk. */
const SMALLEST_DISK = 30;

export const isTrustedLaunch = (pool: JsonObject): boolean =>
  ['enableVTPM', 'enableSecureBoot'].some(
    (key) => valueAt(pool, `securityProfile.${key}`) === true,
  );

export const isKata = (pool: JsonObject): boolean =>
  /^kata/i.test(textAt(pool, 'workloadRuntime') ?? '');

/** The first local disk that holds the pool's ephemeral OS disk. */
export const placeOfDisk = (pool: JsonObject, { localDisks }: Hardware): string | undefined =>
  localDisks?.find(({ gib }) => gib >= (numberAt(pool, 'osDiskSizeGB') || SMALLEST_DISK))?.place;

/** Only what the catalogue or the name rules out counts. A capability that is not listed may be there. */
export function* misfits(pool: JsonObject, size: Hardware): Generator<Misfit> {
  const { name, localDisks, generations, states } = size;
  if (sameText(textAt(pool, 'osDiskType'), 'Ephemeral') && localDisks && !placeOfDisk(pool, size)) {
    const room = Math.max(0, ...localDisks.map(({ gib }) => gib));
    const managed = 'Set osDiskType to Managed';
    yield room < SMALLEST_DISK
      ? { path: 'osDiskType', lacks: 'has no local disk for an ephemeral OS disk', remedy: managed }
      : {
          path: 'osDiskSizeGB',
          lacks: `holds an ephemeral OS disk of at most ${room} GB, not ${numberAt(pool, 'osDiskSizeGB')}`,
          remedy: `${managed}, lower osDiskSizeGB`,
        };
  }

  const sku = textAt(pool, 'osSKU') ?? '';
  const firstOnly = !!generations && !generations.includes(2);
  const needs: [path: string, wanted: boolean, missing: boolean, lacks: string][] = [
    [
      'kubeletDiskType',
      sameText(textAt(pool, 'kubeletDiskType'), 'Temporary'),
      !hasLocalDisk(name),
      'has no temporary disk for the kubelet',
    ],
    [
      'osType',
      isWindows(pool),
      size.architecture === 'Arm64',
      'is Arm64, and runs no Windows node',
    ],
    [
      'osSKU',
      /^Windows2019$/i.test(sku),
      !size.scsi || generations?.includes(1) === false,
      'cannot boot Windows2019, whose image needs generation 1 and SCSI',
    ],
    [
      'securityProfile',
      isTrustedLaunch(pool),
      firstOnly || states('TrustedLaunchDisabled', 'True'),
      'does not support Trusted Launch (vTPM and Secure Boot)',
    ],
    ['workloadRuntime', isKata(pool), firstOnly, 'is not of generation 2, which Kata needs'],
    [
      'enableEncryptionAtHost',
      pool.enableEncryptionAtHost === true,
      states('EncryptionAtHostSupported', 'False'),
      'does not support encryption at host',
    ],
    [
      'enableUltraSSD',
      pool.enableUltraSSD === true,
      states('PremiumIO', 'False'),
      'takes no premium or ultra disks',
    ],
    [
      'scaleSetPriority',
      sameText(textAt(pool, 'scaleSetPriority'), 'Spot'),
      states('LowPriorityCapable', 'False'),
      'is not sold as Spot',
    ],
    [
      'gpuInstanceProfile',
      !!pool.gpuInstanceProfile,
      size.gpus === 0 || (/_(T4|A10)_|s_v3$/i.test(name) && !hasMultiInstanceGpu(name)),
      'has no GPU that can be split into instances',
    ],
    [
      'gpuProfile.driver',
      sameText(textAt(pool, 'gpuProfile.driver'), 'Install'),
      size.gpus === 0,
      'has no GPU for the driver',
    ],
  ];
  for (const [path, wanted, missing, lacks] of needs)
    if (wanted && missing) yield { path, lacks, remedy: `Change ${path}` };
}
