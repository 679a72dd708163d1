// Each pair is a pool as it was sent to the real AKS, and as AKS then reported it.
import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { childPool, SYSTEM, template, world } from '../support/world.js';

const pairs = JSON.parse(readFileSync('../shared/data/recorded-pairs.json', 'utf8'));

/** Validates the request, as a template, against a cluster whose answers are the recorded ones. */
async function validate({ source, apiVersion, name, cluster, declared }, live) {
  // The pairs leave out the cluster's SKU, which only the name of the recording tells.
  const sku = { name: source.includes('automatic_sku') ? 'Automatic' : 'Base', tier: 'Standard' };
  const { sim, run } = world({}, { cluster: { sku, properties: cluster } });
  // A pool with a subnet of its own was recorded in a cluster whose pools all have one.
  const { vnetSubnetID, podSubnetID } = declared;
  const value = [
    { name: 'other', properties: { ...SYSTEM, vnetSubnetID, podSubnetID } },
    ...(live ? [{ name, properties: live }] : []),
  ];
  sim.onRequest(({ path }) =>
    path.endsWith('/agentPools') ? { status: 200, body: { value } } : undefined,
  );
  const resources = [childPool(name, declared, { apiVersion })];
  const declaring = template({ other: SYSTEM }, { resources });
  return run('validate', declaring, { workloadChecks: 'off' });
}

test('all the pairs are there', () => expect(pairs).toHaveLength(400));

/**
 * The one pair that cannot hold: AKS Automatic was asked for SSH access and turned it off. That is
 * no other spelling of the request, so a template that asks for it should hear of the difference.
 */
const OVERRIDDEN = pairs[185];

test('only sshAccess differs where AKS overrode it', async () => {
  const { pool } = await validate(OVERRIDDEN, OVERRIDDEN.live);
  expect(pool(OVERRIDDEN.name).changes).toMatchObject([
    { property: 'securityProfile.sshAccess', from: 'Disabled', to: 'LocalUser' },
  ]);
});

test.each(pairs.filter((pair) => pair !== OVERRIDDEN))(
  '$# $source: what AKS made of $name is no difference',
  async (pair) => {
    const { errors, pool } = await validate(pair, pair.live);
    expect([errors, pool(pair.name).changes, pool(pair.name).action]).toEqual([[], [], 'none']);
  },
);

test.each(pairs.filter(({ kind }) => kind === 'create'))(
  '$# $source: AKS created $name, so no rule forecasts a refusal',
  async (pair) => {
    const { errors } = await validate(pair, undefined);
    // The simulator's catalogue of sizes is not that of the recording's region.
    expect(errors.filter(({ code }) => code !== 'size-unavailable')).toEqual([]);
  },
);
