export interface VmSize {
  name: string;
  family: string;
  vcpus: number;
  memoryGb: number;
}

const GENERAL = [2, 4, 8, 16, 32, 48, 64];

/** `#` stands for the number in the size's name, which is its vCPUs unless a pair says otherwise. */
const SERIES: [patterns: string, numbers: (number | [number, number])[]][] = [
  ['D#_v3 D#s_v3 D#_v4 D#s_v4 D#d_v4 D#ds_v4 D#a_v4 D#as_v4 E#_v3 E#s_v3 E#s_v4 E#ds_v4', GENERAL],
  ['D#_v5 D#s_v5 D#d_v5 D#ds_v5 D#ls_v5 D#lds_v5 D#as_v5 D#ads_v5 D#ps_v5 D#pds_v5', GENERAL],
  ['E#as_v4 E#s_v5 E#ds_v5 E#as_v5 E#ads_v5 F#s_v2', GENERAL],
  ['D#s_v6 D#ds_v6 D#as_v6 D#ads_v6 D#ps_v6 D#pds_v6 E#s_v6 E#ds_v6', GENERAL],
  ['D#_v2 DS#_v2', [1, 2, [3, 4], [4, 8], [5, 16], [11, 2], [12, 4], [13, 8], [14, 16]]],
  ['B#s', [2]],
  ['B#ms A#_v2 B#s_v2 B#as_v2 B#als_v2', [2, 4, 8]],
  ['L#s_v2 L#s_v3', [8, 16, 32]],
  ['NC#s_v3', [6, 12, 24]],
  ['NC#as_T4_v3', [4, 8, 16, 64]],
  ['NC#ads_A100_v4', [24, 48, 96]],
  ['NV#ads_A10_v5', [6, 12, 18, 36]],
];

/** Standard_D4ds_v5 is of standardDDSv5Family. */
function familyOf(name: string): string {
  const [, letters = '', version = ''] = /^Standard_(.*?)(?:_(v\d+))?$/i.exec(name) ?? [];
  return `standard${letters.replace(/\d+(-\d+)?|_/, '').toUpperCase()}${version}Family`;
}

/** GB for each vCPU. The first match counts, and all other sizes have 4. */
const MEMORY: [RegExp, number][] = [
  [/_DS?1[1-4]_v2$/i, 7],
  [/_DS?\d_v2$/i, 3.5],
  [/^Standard_(F\d|A\d|B\d+s$|[BD]\d+[ap]?l)/i, 2],
  [/_[EL]\d/i, 8],
  [/_NC\d+s_v3$/i, 112 / 6],
  [/_T4_/i, 7],
  [/_A100?_/i, 220 / 24],
];

/** Series with the day on which their machines are deallocated. */
const RETIREMENTS: [RegExp, string][] = [
  [/_DS?\d+(_v2)?$|_L\d+s$/i, '05/01/2028'],
  [/_(A\d+m?_v2|B\d+[lm]?s|F\d+s?|[FL]\d+s_v2)$/i, '11/15/2028'],
  [/_[DE]\d+s?_v3$/i, '11/15/2029'],
];

/** A size as far as its name tells. */
function sizeNamed(name: string, vcpus = Number(/\d+/.exec(name)?.[0] ?? 2)): VmSize {
  const perVcpu = MEMORY.find(([pattern]) => pattern.test(name))?.[1] ?? 4;
  return { name, family: familyOf(name), vcpus, memoryGb: Math.round(vcpus * perVcpu * 2) / 2 };
}

/** GB of local disk for each vCPU, by placement. The first match counts, and other sizes have none. */
const DISKS: [RegExp, Record<string, number>][] = [
  [/\d[a-z]*d[a-z]*_v[6-9]$/i, { NvmeDisk: 55 }],
  [/\d[a-z]*d[a-z]*_v[45]$/i, { ResourceDisk: 37.5 }],
  [/_[DE]\d+s_v3$/i, { CacheDisk: 25, ResourceDisk: 8 }],
  [/_DS\d+_v2$/i, { CacheDisk: 43, ResourceDisk: 7 }],
  [/_F\d+s_v2$/i, { CacheDisk: 16, ResourceDisk: 8 }],
  [/_[LN]/i, { ResourceDisk: 10 }],
];

/** The hardware of a size. The letters after its number are its features. */
export function traitsOf(name: string) {
  const [, series = '', features = ''] = /^Standard_([a-z]+)[\d-]+([a-z]*)/i.exec(name) ?? [];
  const version = Number(/_v(\d+)$/i.exec(name)?.[1] ?? 1);
  const premium = /s/i.test(series + features);
  const arm = /p/i.test(features);
  const controller = version >= 6 && !arm ? 'NVMe' : 'SCSI';
  const perVcpu = Object.entries(DISKS.find(([pattern]) => pattern.test(name))?.[1] ?? {});
  return {
    premium,
    arm,
    controller,
    gpu: /^N/i.test(series),
    confidential: /^[DE]C$/i.test(series),
    gen1: controller === 'SCSI' && !arm,
    gen2: premium || version >= 4,
    disks: Object.fromEntries(perVcpu.map(([place, gb]) => [place, gb * sizeOf(name).vcpus])),
  };
}

/** What `Microsoft.Compute/skus` lists for a size. */
export function capabilitiesOf({ name, vcpus, memoryGb }: VmSize): Record<string, string> {
  const { premium, arm, controller, gpu, confidential, gen1, gen2, disks } = traitsOf(name);
  const retirement = RETIREMENTS.find(([pattern]) => pattern.test(name))?.[1];
  const placements = Object.keys(disks).join();
  const flag = (value: boolean) => (value ? 'True' : 'False');
  return {
    vCPUs: String(vcpus),
    vCPUsAvailable: String(vcpus),
    MemoryGB: String(memoryGb),
    MaxDataDiskCount: String(Math.min(32, vcpus * 2)),
    PremiumIO: flag(premium),
    EncryptionAtHostSupported: flag(premium),
    LowPriorityCapable: flag(!/_B\d+[lm]?s$/i.test(name)),
    EphemeralOSDiskSupported: flag(placements !== ''),
    ...(placements && { SupportedEphemeralOSDiskPlacements: placements }),
    MaxResourceVolumeMB: String((disks.ResourceDisk ?? 0) * 1024),
    ...(disks.CacheDisk && { CachedDiskBytes: String(disks.CacheDisk * 2 ** 30) }),
    ...(disks.NvmeDisk && { NvmeDiskSizeInMiB: String(disks.NvmeDisk * 1024) }),
    ...(controller === 'NVMe' && { DiskControllerTypes: controller }),
    HyperVGenerations: [gen1 && 'V1', gen2 && 'V2'].filter(Boolean).join(),
    CpuArchitectureType: arm ? 'Arm64' : 'x64',
    ...(confidential && { ConfidentialComputingType: 'SNP' }),
    ...(gpu && { GPUs: String(gpusOf(name, vcpus)) }),
    ...(retirement && { RetirementDateUtc: retirement }),
  };
}

function gpusOf(name: string, vcpus: number): number {
  const vcpusEach = /_T4_/i.test(name)
    ? 16
    : /_A100_/i.test(name)
      ? 24
      : /_A10_/i.test(name)
        ? 36
        : 6;
  return Math.ceil(vcpus / vcpusEach);
}

export const commonSizes: readonly VmSize[] = SERIES.flatMap(([patterns, numbers]) =>
  patterns.split(' ').flatMap((pattern) =>
    numbers.map((entry) => {
      const [number, vcpus] = typeof entry === 'number' ? [entry, entry] : entry;
      return sizeNamed(`Standard_${pattern.replace('#', String(number))}`, vcpus);
    }),
  ),
);

const common = new Map(commonSizes.map((size) => [size.name.toLowerCase(), size]));

export const sizeOf = (name: string): VmSize => common.get(name.toLowerCase()) ?? sizeNamed(name);
