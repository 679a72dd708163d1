// What a replacement takes over from the old pool, and at which API version pools are written.
import { describe, expect, test } from '@jest/globals';
import { childPool, SYSTEM, template, world } from '../support/world.js';

const DEPLOY = 'deploy-incremental';
const REPLACE = { onImmutableChange: 'replace', drain: 'aks' };
const [LOCAL_DISK, NO_DISK] = ['Standard_D4ds_v5', 'Standard_D4s_v5'];
const [A100, T4] = ['Standard_NC24ads_A100_v4', 'Standard_NC4as_T4_v3'];
const WINDOWS = { properties: { windowsProfile: { adminUsername: 'admin' } } };
const messageOf = ({ findings }, code) => findings.find((it) => it.code === code)?.message;

async function replaced(live, declared, cluster = WINDOWS) {
  const scene = world({ system: SYSTEM, w: live }, { cluster });
  const result = await scene.run(DEPLOY, { system: SYSTEM, w: declared }, REPLACE);
  expect([result.errors, result.actions.w]).toEqual([[], 'replace']);
  return { ...result, made: scene.cluster.pool('w') };
}

describe('a replacement', () => {
  const group = '/subscriptions/0/resourceGroups/g/providers';
  const gpu = { vmSize: A100, gpuInstanceProfile: 'MIG1g', gpuProfile: { driver: 'None' } };

  test.each([
    [
      'the ephemeral disk of another size',
      { vmSize: LOCAL_DISK, osDiskSizeGB: 150, kubeletDiskType: 'Temporary' },
      { vmSize: NO_DISK },
      { osDiskType: 'Managed', osDiskSizeGB: 128, kubeletDiskType: 'OS' },
    ],
    [
      'an ephemeral disk that the declared size outgrows',
      { vmSize: LOCAL_DISK },
      { osDiskSizeGB: 512 },
      { osDiskType: 'Managed' },
    ],
    [
      'the size of a Managed disk, for an ephemeral one',
      { vmSize: LOCAL_DISK, osDiskSizeGB: 512 },
      { osDiskType: 'Ephemeral' },
      { osDiskSizeGB: 128 },
    ],
    [
      'GPU settings, on a size with no GPU',
      gpu,
      { vmSize: NO_DISK },
      { gpuProfile: undefined, gpuInstanceProfile: undefined },
    ],
    [
      'GPU instances, on a GPU that has none',
      gpu,
      { vmSize: T4 },
      { gpuProfile: { driver: 'None' }, gpuInstanceProfile: undefined },
    ],
    [
      'a snapshot or reservation of another size',
      {
        creationData: { sourceResourceId: `${group}/a/snapshots/s` },
        capacityReservationGroupID: `${group}/a/groups/g`,
      },
      { vmSize: LOCAL_DISK },
      { creationData: undefined, capacityReservationGroupID: undefined },
    ],
    [
      'the prefix of public addresses that are gone',
      { enableNodePublicIP: true, nodePublicIPPrefixID: `${group}/a/prefixes/p` },
      { enableNodePublicIP: false },
      { nodePublicIPPrefixID: undefined },
    ],
    [
      'Deallocate, as a Spot pool',
      { scaleDownMode: 'Deallocate' },
      { scaleSetPriority: 'Spot' },
      { scaleDownMode: 'Delete' },
    ],
    [
      'Linux settings, on Windows',
      { kubeletConfig: { podMaxPids: 99 }, artifactStreamingProfile: { enabled: true } },
      { osType: 'Windows' },
      { kubeletConfig: undefined, artifactStreamingProfile: undefined },
    ],
  ])('does not inherit %s', async (_, live, declared, expected) => {
    const { made, codes } = await replaced(live, declared);
    expect(Object.fromEntries(Object.keys(expected).map((key) => [key, made[key]]))).toEqual(
      expected,
    );
    expect(codes).toContain('not-inherited');
  });

  test.each([
    [
      'a Managed disk that somebody sized',
      { osDiskType: 'Managed', osDiskSizeGB: 200 },
      { vmSize: 'Standard_D8ds_v5' },
    ],
    [
      'the disk, while the size stays',
      { vmSize: LOCAL_DISK, osDiskType: 'Ephemeral', osDiskSizeGB: 150 },
      { maxPods: 40 },
    ],
    ['GPU settings that still suit', gpu, { vmSize: 'Standard_NC48ads_A100_v4' }],
    [
      'what protects the nodes',
      { enableFIPS: true, enableEncryptionAtHost: true, securityProfile: { enableVTPM: true } },
      { vmSize: LOCAL_DISK },
    ],
  ])('inherits %s', async (_, live, declared) => {
    expect((await replaced(live, declared)).made).toMatchObject({ ...live, ...declared });
  });

  test('says what it inherits, and what it leaves out', async () => {
    const result = await replaced({ vmSize: LOCAL_DISK, osDiskSizeGB: 150 }, { vmSize: NO_DISK });
    const inherited = JSON.stringify(result.pool('w').inherited);
    expect([inherited.includes('maxPods'), inherited.includes('osDisk')]).toEqual([true, false]);
    expect(messageOf(result, 'not-inherited')).toMatch(
      /another vmSize.* osDiskSizeGB \(150\), osDiskType \("Ephemeral"\)/,
    );
    expect(result.codes).not.toContain('preview-not-seen');
  });

  test.each([
    ['1.33.1', undefined, '1.33.3'],
    ['1.33.1', '1.33.1', '1.33.3'],
    ['1.32', undefined, '1.33.3'],
    ['1.33', undefined, '1.33'],
    ['1.33.1', '1.33.5', '1.33.5'],
  ])(
    'of nodes on 1.33.3 that read %s, declared as %s, asks for %s',
    async (reads, declared, asked) => {
      const live = { orchestratorVersion: reads, currentOrchestratorVersion: '1.33.3' };
      const { made } = await replaced(
        live,
        { maxPods: 40, orchestratorVersion: declared },
        { version: '1.33.5' },
      );
      expect(made.orchestratorVersion).toBe(asked);
    },
  );
});

test('replacing an untouched autoscaled pool blames no earlier run', async () => {
  const live = { enableAutoScaling: true, minCount: 1, maxCount: 5, count: 3 };
  expect((await replaced(live, { maxPods: 40 })).pool('w').reason).toBeUndefined();
});

describe('API versions', () => {
  const PREVIEW = '2025-10-02-preview';
  const TAINTS = { nodeInitializationTaints: ['boot=1:NoSchedule'] };
  const at = (apiVersion, work) =>
    template({ system: SYSTEM }, { resources: [childPool('work', work, { apiVersion })] });
  const versions = (requests) => [
    ...new Set(requests.map(({ query }) => query.get('api-version'))),
  ];

  test.each([
    [PREVIEW, TAINTS],
    [PREVIEW, { kubeletConfig: { seccompDefault: 'RuntimeDefault' } }],
    [PREVIEW, { gpuProfile: { installGPUDriver: false } }],
    ['2023-11-02-Preview', TAINTS],
  ])('a pool at %s is created with %j, and then has no difference', async (version, work) => {
    const { run, cluster } = world();
    const first = await run(DEPLOY, at(version, work));
    expect([first.errors, versions(first.writes)]).toEqual([[], [version.toLowerCase()]]);
    expect(first.codes).toContain('api-version-chosen');
    expect(cluster.pool('work')).toMatchObject(work);
    expect((await run('validate', at(version, work))).actions).toEqual({
      system: 'none',
      work: 'none',
    });
  });

  test('an update keeps preview settings, and other pools stay at our version', async () => {
    const work = { ...TAINTS, enableCustomCATrust: true };
    const { run, cluster } = world(
      { system: { ...SYSTEM, count: 3 }, work },
      { behaviour: { omittedProperties: 'reset' } },
    );
    const { errors, writes } = await run(DEPLOY, at(PREVIEW, { ...TAINTS, count: 2 }));
    expect([errors, versions(writes)]).toEqual([[], [PREVIEW, '2026-06-01']]);
    expect(cluster.pool('work')).toMatchObject({ ...work, count: 2 });
  });

  test.each([
    ['from the start', { work: { enableCustomCATrust: true } }],
    [
      'from its temporary pool',
      {
        worktmp: { enableCustomCATrust: true, maxPods: 40, tags: { 'aks-pools-replaces': 'work' } },
      },
    ],
  ])('a replacement gets declared and inherited preview settings, %s', async (_, pools) => {
    const { run, cluster } = world({ system: SYSTEM, ...pools });
    const { errors, writes } = await run(DEPLOY, at(PREVIEW, { ...TAINTS, maxPods: 40 }), REPLACE);
    expect([errors, versions(writes), cluster.poolNames()]).toEqual([
      [],
      [PREVIEW],
      ['system', 'work'],
    ]);
    expect(cluster.pool('work')).toMatchObject({ ...TAINTS, enableCustomCATrust: true });
  });

  test('api-version lets a replacement inherit preview settings that nobody declares', async () => {
    const { run, cluster } = world({ system: SYSTEM, work: TAINTS });
    const { errors, codes } = await run(DEPLOY, at('2025-05-01', { maxPods: 40 }), {
      ...REPLACE,
      apiVersion: PREVIEW,
    });
    expect([errors, codes.includes('preview-not-seen')]).toEqual([[], false]);
    expect(cluster.pool('work')).toMatchObject(TAINTS);
  });

  test.each([
    ['2021-03-01', { dnsSuffix: 'x' }, 'property-left-out'],
    ['2023-01-02-preview', { dnsSuffix: 'x' }, 'property-left-out'],
    ['2023-10-01', TAINTS, 'property-left-out'],
    ['2023-10-01', { kubeletConfig: { podMaxPid: 9 } }, 'property-left-out'],
    [
      '2024-07-02-preview',
      { enableCustomCATrust: false, nodeInitializationTaints: [] },
      'property-unknown',
    ],
  ])('at %s, %j does nothing, and so is not sent', async (version, work, code) => {
    const { run } = world();
    const { errors, writes, codes } = await run(DEPLOY, at(version, work));
    expect([errors, versions(writes), codes[0]]).toEqual([[], ['2026-06-01'], code]);
    expect((await run('validate', at(version, work))).actions.work).toBe('none');
  });

  test.each([
    ['2025-05-01', undefined],
    [PREVIEW, '2026-06-01'],
  ])(
    'a create that AKS would refuse at %s with api-version %s fails first',
    async (version, apiVersion) => {
      const { run } = world();
      const refused = await run(DEPLOY, at(version, TAINTS), { apiVersion });
      expect([refused.errors.map(({ code }) => code), refused.sent]).toEqual([
        ['property-not-in-version'],
        [],
      ]);
      const forced = await run(DEPLOY, at(version, TAINTS), {
        apiVersion,
        ignoreFindings: ['property-not-in-version'],
      });
      expect(forced.errors[0].message).toMatch(/UnmarshalError.*set api-version/);
    },
  );
});
