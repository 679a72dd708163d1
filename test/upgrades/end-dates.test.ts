import { expect, test } from '@jest/globals';
import { virtualClock } from '../../simulator/virtual-clock.js';
import { at, DAY, said, scene } from './scene.js';

async function endings(day, declared, seed = {}, settings = {}) {
  const { validate } = scene({ clock: virtualClock(Date.parse(day)), ...seed });
  return said(await validate(declared, { failOn: 'changes', ...settings }), 'end-of-support');
}

test('a note becomes a warning 180 days before the date', async () => {
  const turn = Date.parse('2027-06-30') - 180 * DAY;
  const ubuntu = async (time) =>
    (await endings(new Date(time).toISOString(), at('1.33'))).filter((it) => it.includes('Ubuntu'));
  const text =
    'Support for Ubuntu 22.04, used by pools canary, apps, db, system, ends on 2027-06-30. Upgrade to 1.35, or change osSKU.';
  expect(await ubuntu(turn - DAY)).toEqual([`note: ${text}`]);
  expect(await ubuntu(turn)).toEqual([`warning: ${text}`]);
});

test.each([
  ['2026-01-01', '1.33', {}, /^note: .*1\.33, used by the cluster, ends in 2026-07/],
  ['2026-07-31', '1.33', {}, /^warning: .* ends in 2026-07/],
  ['2026-08-02', '1.33', {}, /^warning: .* ended in 2026-07/],
  ['2026-08-02', '1.33', { supportPlan: 'AKSLongTermSupport' }, /^note: .* ends in 2027-07/],
  ['2026-01-01', '1.28', {}, /^warning: .*1\.28.* ended by 2025-11/],
])('on %s, Kubernetes %s with %j', async (day, version, properties, expected) => {
  expect((await endings(day, at(version), { version, properties }))[0]).toMatch(expected);
});

test('what has no known end gets no finding', async () => {
  expect(await endings('2040-01-01', at('1.60'), { version: '1.60' })).toEqual([]);
});

test.each([
  ['Standard_DS2_v2', '2028-05-01'],
  ['standard_d4s_v3', '2029-11-15'],
  ['Standard_E8-4s_v3', '2029-11-15'],
  ['Standard_B2ms', '2028-11-15'],
  ['Standard_F8s_v2', '2028-11-15'],
  ['Standard_NV12s_v3', '2026-09-30'],
  ['Standard_B2s_v2', undefined],
  ['Standard_DC2s_v3', undefined],
  ['Standard_L8s_v3', undefined],
  ['Standard_F8as_v6', undefined],
])('offline, %s ends on %s', async (vmSize, date) => {
  const found = await endings('2026-01-01', at('1.60', { db: { vmSize } }), {}, { offline: true });
  expect(found).toEqual(date ? [expect.stringContaining(`pool db, ends on ${date}`)] : []);
});

test("Azure's own date for a size comes before ours, once the plan has read the sizes", async () => {
  const { validate, sim } = scene({ version: '1.60' });
  const capabilities = [{ name: 'RetirementDateUtc', value: '02/03/2026' }];
  const size = { resourceType: 'virtualMachines', name: 'Standard_D4s_v3', capabilities };
  sim.onRequest(({ path }) =>
    path.endsWith('/skus') ? { status: 200, body: { value: [size] } } : undefined,
  );
  const result = await validate(at('1.60', { added: { vmSize: size.name } }));
  expect(said(result, 'end-of-support')).toEqual([
    expect.stringMatching(/^warning: .*pool added, ends on 2026-02-03/),
  ]);
});

test('a pool that trails the control plane is named, with its own end date', async () => {
  const { validate } = scene({ pools: { db: { orchestratorVersion: '1.32' } } });
  const result = await validate(at('1.33'), { failOn: 'changes' });
  expect(said(result, 'pool-trails')).toEqual([
    expect.stringMatching(/^note: .*1\.33\.7 is ahead of db \(1\.32\.7\)/),
  ]);
  expect(said(result, 'end-of-support')).toContainEqual(
    expect.stringMatching(/^warning: .*1\.32, used by pool db/),
  );
  expect(result.requests.map(({ path }) => path.split('/').at(-1))).toEqual([
    'aks-demo',
    'agentPools',
  ]);
});

test('a far date and a trailing pool are told only to a change that concerns them', async () => {
  const old = { vmSize: 'Standard_D4s_v3', orchestratorVersion: '1.35' };
  const clock = virtualClock(Date.parse('2026-01-01'));
  const { validate } = scene({ clock, version: '1.36', pools: { db: old } });
  const advice = async (pools, settings?) => {
    const result = await validate(at('1.36', { db: old, ...pools }), settings);
    return [...said(result, 'end-of-support'), ...said(result, 'pool-trails')].join('\n');
  };
  expect(await advice({ apps: { count: 4 }, db: { ...old, nodeLabels: { a: 'b' } } })).toBe('');
  expect(await advice({ added: { vmSize: 'Standard_D4s_v5' } })).toBe('');
  expect(await advice({}, { failOn: 'changes' })).toMatch(/D4s_v3, used by pool db.*ahead of db/s);
  expect(await advice({ apps: { vmSize: 'Standard_E4s_v3' } })).toMatch(
    /^note: Support for Standard_E4s_v3, used by pool apps, ends on 2029-11-15\.[^\n]*$/,
  );
});
