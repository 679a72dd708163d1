// Whether a VM size can run a pool as it is declared.
import { numberAt, sameText, textAt, valueAt, type JsonObject } from '../../model/value.js';
import { hasLocalDisk, type Hardware } from './sizes.js';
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

  const has = (path: string, value: string) => sameText(textAt(pool, path), value);
  const unfit = (path: string, lacks: string) => ({ path, lacks, remedy: `Change ${path}` });
  const firstOnly = generations?.includes(2) === false;
  if (has('kubeletDiskType', 'Temporary') && !hasLocalDisk(name))
    yield unfit('kubeletDiskType', 'has no temporary disk for the kubelet');
  if (isWindows(pool) && size.architecture === 'Arm64')
    yield unfit('osType', 'is Arm64, and runs no Windows node');
  if (has('osSKU', 'Windows2019') && (!size.scsi || generations?.includes(1) === false))
    yield unfit('osSKU', 'cannot boot Windows2019, whose image needs generation 1 and SCSI');
  if (isTrustedLaunch(pool) && (firstOnly || states('TrustedLaunchDisabled', 'True')))
    yield unfit('securityProfile', 'does not support Trusted Launch (vTPM and Secure Boot)');
  if (isKata(pool) && firstOnly)
    yield unfit('workloadRuntime', 'is not of generation 2, which Kata needs');
  if (pool.enableEncryptionAtHost === true && states('EncryptionAtHostSupported', 'False'))
    yield unfit('enableEncryptionAtHost', 'does not support encryption at host');
  if (pool.enableUltraSSD === true && states('PremiumIO', 'False'))
    yield unfit('enableUltraSSD', 'takes no premium or ultra disks');
  if (has('scaleSetPriority', 'Spot') && states('LowPriorityCapable', 'False'))
    yield unfit('scaleSetPriority', 'is not sold as Spot');
  if (pool.gpuInstanceProfile && (size.gpus === 0 || /_(T4|A10)_|\ds_v3$/i.test(name)))
    yield unfit('gpuInstanceProfile', 'has no GPU that can be split into instances');
  if (has('gpuProfile.driver', 'Install') && size.gpus === 0)
    yield unfit('gpuProfile.driver', 'has no GPU for the driver');
}
