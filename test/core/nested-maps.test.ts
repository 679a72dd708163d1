import { expect, test } from '@jest/globals';
import { changedValue } from '../../shared/pools/compare.js';
import { SYSTEM, world } from '../support/world.js';

const zone = { protocol: 'PreferUDP' };
const profile = (vnetDNSOverrides, rest = {}) => ({ mode: 'Required', vnetDNSOverrides, ...rest });
const kube = { kubeDNSOverrides: { 'other.example': zone } };
const LIVE = profile({ '.': zone, 'corp.example': zone, 'old.example': zone }, kube);

test.each([
  ['one zone', { '.': zone, 'corp.example': {} }, ['.', 'corp.example']],
  ['every zone', {}, ['.']],
  ['nothing, as no overrides are declared', undefined, ['.', 'corp.example', 'old.example']],
])('localDNSProfile loses %s, and keeps what is left out', async (_, zones, left) => {
  const { run, cluster } = world({ system: SYSTEM, work: { count: 2, localDNSProfile: LIVE } });
  const declared = { system: SYSTEM, work: { localDNSProfile: profile(zones) } };
  expect((await run('sync', declared)).errors).toEqual([]);
  expect(cluster.pool('work').localDNSProfile).toEqual(
    profile(Object.fromEntries(left.map((name) => [name, zone])), kube),
  );
  expect((await run('sync', declared)).writes).toEqual([]);
});

test('two declared items are not both met by one live item', () => {
  const rule = { path: 'disks', type: 'list', impact: 'in-place', compare: 'subset' } as const;
  const live = {
    disks: [
      { size: 100, category: 'ssd' },
      { size: 200, category: 'ssd' },
    ],
  };
  const twice = [{ size: 100 }, { size: 100 }];
  expect(changedValue(rule, twice, live)).toEqual(twice);
  expect(changedValue(rule, [{}, { size: 100 }], live)).toBeUndefined();
});
