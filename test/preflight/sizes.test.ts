import { describe, expect, test } from '@jest/globals';
import { provider } from '../../shared/providers/aks/index.js';
import { livePool } from '../../shared/providers/aks/live.js';
import { capabilitiesOf, sizeOf } from '../../simulator/capacity/sizes.js';
import { virtualClock } from '../../simulator/virtual-clock.js';
import { azure } from '../simulator/azure.js';
import { SYSTEM, world } from '../support/world.js';

const DEPLOY = 'deploy-incremental';
const RESIZE = { onImmutableChange: 'resize' };
const system = SYSTEM;
const sized = (size, more = {}) => ({ count: 3, vmSize: `Standard_${size}`, ...more });
const EPHEMERAL = { osDiskType: 'Ephemeral', osDiskSizeGB: 100 };
const messageOf = ({ plan }, code) => plan.findings.find((it) => it.code === code)?.message;
const offered = (result) => messageOf(result, 'size-alternatives')?.match(/Standard_\w+/g);

function resizing(from, options?) {
  const made = world({ system, work: from }, options);
  const to = (work, settings?) => made.run(DEPLOY, { system, work }, { ...RESIZE, ...settings });
  return { ...made, compute: made.sim.capacity.compute, to };
}

describe('the rules of a resize agree with the simulator', () => {
  const SECURE = { securityProfile: { enableVTPM: true } };
  test.each([
    ['D4s_v3', 'D4s_v5', {}, undefined],
    ['D4s_v5', 'D4s_v6', {}, undefined],
    ['D4s_v6', 'D8s_v6', { enableFIPS: true }, undefined],
    ['D4ds_v4', 'D8ds_v5', EPHEMERAL, undefined],
    ['D3_v2', 'DS3_v2', {}, undefined],
    ['D4s_v5', 'D4ps_v5', {}, /Arm64/],
    ['D4as_v5', 'DC4as_v5', {}, /confidential/],
    ['D4s_v3', 'D4s_v5', EPHEMERAL, /no local disk/],
    ['D4ds_v5', 'D2ds_v5', EPHEMERAL, /at most 75 GB/],
    ['D4s_v3', 'D4ds_v5', EPHEMERAL, /on the cache/],
    ['D4ds_v5', 'D4ds_v6', EPHEMERAL, /on the temporary disk/],
    ['D4s_v6', 'D4s_v5', {}, /only SCSI/],
    ['D4s_v5', 'D3_v2', {}, /generation 2/],
    ['D3_v2', 'D4s_v6', {}, /two resizes/],
    ['D4s_v5', 'D4s_v6', { enableFIPS: true }, /FIPS/],
    ['D4s_v5', 'D4s_v6', SECURE, /Trusted Launch/],
    ['D4s_v5', 'D4s_v6', { scaleSetPriority: 'Spot' }, /Spot/],
    ['D4s_v5', 'D4s_v6', { creationData: { sourceResourceId: '/snapshot' } }, /snapshot/],
    ['D4s_v5', 'D4s_v6', { powerState: { code: 'Stopped' } }, /stopped/],
    ['D4s_v5', 'D8s_v5', { upgradeSettings: { maxSurge: '0', maxUnavailable: '1' } }, /maxSurge/],
  ])('%s to %s with %j', (from, to, more, obstacle) => {
    const { cluster, edit } = azure({ pools: { work: sized(from, more) } });
    const [old, vmSize] = [from, to].map((size) => `Standard_${size}`);
    const sizes = new Map(
      [old, vmSize].map((it) => [it.toLowerCase(), { capabilities: capabilitiesOf(sizeOf(it)) }]),
    );
    const live = livePool({ name: 'work', properties: cluster.pool('work') });
    expect(provider.rules.resizeObstacle(live, { ...live.properties, vmSize }, sizes)).toEqual(
      obstacle && expect.stringMatching(obstacle),
    );
    expect(edit('work', { vmSize }).vmSize).toBe(obstacle ? undefined : vmSize);
  });
});

describe('a resize', () => {
  const requests = ({ writes }) =>
    writes.map(({ body: { properties: it } }) => `${it.count} ${it.vmSize} ${it.tags?.a ?? '-'}`);

  test('goes alone, after the pool has grown and before it shrinks', async () => {
    const { to } = resizing(sized('D8s_v5'));
    const tags = { a: 'b' };
    expect(requests(await to(sized('D4s_v6', { count: 6, tags })))).toEqual([
      '6 Standard_D8s_v5 -',
      '6 Standard_D4s_v6 -',
      '6 Standard_D4s_v6 b',
    ]);
    expect(requests(await to(sized('D8s_v6')))).toEqual([
      '6 Standard_D8s_v6 b',
      '3 Standard_D8s_v6 b',
    ]);
  });

  test('that the region refuses changes nothing, and names replace', async () => {
    const { to, cluster } = resizing(sized('D4s_v3'), { behaviour: { resizeInPlace: 'refused' } });
    const before = cluster.pool('work');
    const result = await to(sized('D4s_v5', { tags: { a: 'b' } }));
    expect(messageOf(result, 'resize-refused')).toMatch(/on-immutable-change: replace/);
    expect(cluster.pool('work')).toEqual(before);
  });

  test.each([
    ['another family', 'D4s_v3', 'D4s_v5', 8 + 12],
    ['a smaller size, beside the old nodes', 'D8s_v5', 'D4s_v5', 8 + 24 + 4],
    ['a larger size, beside the last old node', 'D4s_v5', 'D8s_v5', 8 + 24 + 4],
  ])('needs just the quota for %s', async (_, from, size, least) => {
    const { to, compute } = resizing(sized(from));
    compute.setQuota('standardDSv5Family', least - 1);
    const short = await to(sized(size));
    expect([short.errors.map(({ code }) => code), short.sent]).toEqual([['quota-exceeded'], []]);
    compute.setQuota('standardDSv5Family', least);
    expect((await to(sized(size))).errors).toEqual([]);
  });

  test('is not sent at an API version that cannot make it', async () => {
    const result = await resizing(sized('D4s_v3')).to(sized('D4s_v5'), {
      apiVersion: '2025-05-01',
    });
    expect([messageOf(result, 'property-not-in-version'), result.sent]).toEqual([
      expect.stringMatching(/cannot resize/),
      [],
    ]);
  });

  test('that finds no machines says so, names other families, and can be redirected', async () => {
    const { to, compute, cluster } = resizing(sized('D4s_v3'));
    compute.exhaust('Standard_D4s_v5', 'ZonalAllocationFailed');
    const [{ message }] = (await to(sized('D4s_v5'))).errors;
    expect(message).toMatch(/quota does not cure.*could have Standard_/);
    expect(message).not.toMatch(/Remove the cause|could have.*D\d+s_v5/);
    const vmSize = /could have (\w+)/.exec(message)[1];
    expect((await to({ vmSize })).errors).toEqual([]);
    expect(cluster.pool('work')).toMatchObject({ vmSize, provisioningState: 'Succeeded' });
  });
});

describe('sizes that fit', () => {
  test.each([
    ['D4s_v5', { osDiskType: 'Ephemeral' }, /no local disk/],
    ['D2ds_v5', EPHEMERAL, /at most 75 GB, not 100/],
    ['D4s_v5', { kubeletDiskType: 'Temporary' }, /no temporary disk/],
    ['D3_v2', { securityProfile: { enableSecureBoot: true } }, /Trusted Launch/],
    ['D4_v5', { enableEncryptionAtHost: true }, /encryption at host/],
    ['B2ms', { scaleSetPriority: 'Spot' }, /not sold as Spot/],
    ['NC4as_T4_v3', { gpuInstanceProfile: 'MIG1g' }, /split/],
    ['D4ps_v5', { osType: 'Windows' }, /Arm64/],
    ['D4s_v6', { osType: 'Windows', osSKU: 'Windows2019' }, /generation 1 and SCSI/],
  ])('%s with %j is refused before any write', async (size, more, why) => {
    const result = await world().run(DEPLOY, { system, work: sized(size, more) });
    expect([messageOf(result, 'size-unfit'), result.sent]).toEqual([
      expect.stringMatching(why),
      [],
    ]);
  });

  test('the name alone rules out an ephemeral disk offline', async () => {
    const pools = { system, work: sized('D4s_v5', EPHEMERAL) };
    expect((await world().run('validate', pools, { offline: true })).codes).toEqual(['size-unfit']);
  });

  test('each that is offered is in the zones, has quota, holds the disk, and can be deployed', async () => {
    const more = { ...EPHEMERAL, availabilityZones: ['1', '2'] };
    const scene = () => {
      const made = resizing(sized('D4s_v3', more));
      made.compute.restrict('Standard_D4ds_v5', ['2']);
      made.compute.setQuota('standardDADSv5Family', 11);
      return made;
    };
    const { to, sim } = scene();
    const result = await to(sized('D4s_v5', more));
    expect([offered(result).length, result.sent, sim.prices.requests]).toEqual([3, [], []]);
    expect(messageOf(result, 'size-alternatives')).toMatch(/4 vCPUs, 16 GB, a replacement/);
    for (const vmSize of offered(result)) {
      const next = await scene().to({ ...more, vmSize }, { onImmutableChange: 'replace' });
      expect([vmSize, next.errors]).toEqual([vmSize, []]);
    }
  });

  test('a restricted size gets priced stand-ins, newer ones among them', async () => {
    const { to, compute } = resizing(sized('D4s_v3'));
    compute.restrict('Standard_D4s_v5');
    expect(messageOf(await to(sized('D4s_v5'), { cost: true }), 'size-alternatives')).toMatch(
      /Standard_D4s_v6 \(4 vCPUs, 16 GB, 159\.87 USD a node a month, a resize\)/,
    );
  });

  test('a GPU pool is offered no size with fewer GPUs, and none is invented', async () => {
    const { run, sim } = world();
    const ask = async (size) => {
      sim.capacity.compute.restrict(`Standard_${size}`);
      return run('validate', { system, work: sized(size) });
    };
    expect(offered(await ask('NC12s_v3'))).toEqual([
      'Standard_NC24s_v3',
      'Standard_NC48ads_A100_v4',
      'Standard_NC64as_T4_v3',
    ]);
    expect(messageOf(await ask('NC96ads_A100_v4'), 'size-alternatives')).toMatch(/^No other size/);
  });

  test.each(['2026-01-01', '2029-10-01'])(
    'on %s, an idle plan on a retiring size asks for nothing more',
    async (day) => {
      const { run } = resizing(sized('D4s_v3'), { clock: virtualClock(Date.parse(day)) });
      const result = await run('validate', { system, work: sized('D4s_v3') });
      const warned = result.plan.findings.some(({ message }) =>
        message.includes('Support for Standard_D4s_v3'),
      );
      expect([warned, result.requests.length]).toEqual([day === '2029-10-01', 2]);
    },
  );

  test('the drift check reads the sizes and the quota once, to name sizes to move to', async () => {
    const { run } = resizing(sized('D4s_v3'));
    const result = await run('validate', { system, work: sized('D4s_v3') }, { failOn: 'changes' });
    expect(messageOf(result, 'end-of-support')).toBeDefined();
    expect(JSON.stringify(result.overview)).toMatch(/Pool work could have Standard_/);
    expect(result.requests.map(({ path }) => path.split('/').at(-1))).toEqual([
      'aks-demo',
      'agentPools',
      'skus',
      'usages',
    ]);
  });
});
