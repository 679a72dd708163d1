// The ways in which a new pool must agree with its cluster and the pools beside it.
import type { PoolDecision } from '../../model/decision.js';
import type { CheckInput } from '../../model/rules.js';
import { sameText, textAt, valueAt, type JsonObject } from '../../model/value.js';
import { problemsOf, type Problem } from './pool-checks.js';
import { isWindows } from './traits.js';

const networkOf = (pool: JsonObject | undefined, key: string) =>
  textAt(pool, key)?.replace(/\/subnets\/.*/i, '');

/** A setting of the cluster's network, as it will be when pools are written. */
export function networkSetting({ settings, declared, live }: CheckInput, key: string) {
  const path = `networkProfile.${key}`;
  const stated = settings.deployTemplate || !live ? valueAt(declared.properties, path) : undefined;
  return (stated === '' ? undefined : stated) ?? valueAt(live?.resource, `properties.${path}`);
}

export function* disagreements(decision: PoolDecision, input: CheckInput): Generator<Problem> {
  const { action, live, declared, finalProperties: pool } = decision;
  if (!pool || (live && action !== 'replace')) return;
  const { refused } = problemsOf('settings-conflict');
  const has = (key: string, value: string) => {
    const setting = networkSetting(input, key);
    return typeof setting === 'string' && sameText(setting, value);
  };
  // A value that the pool keeps through a replacement has evidently been accepted.
  const isNew = (key: string) => !!pool[key] && pool[key] !== live?.properties[key];

  const ownRange = has('networkPluginMode', 'overlay') || has('networkPlugin', 'kubenet');
  if (isNew('podSubnetID') && ownRange) {
    yield refused(
      'podSubnetID',
      'with overlay or kubenet, pods take no subnet. Remove podSubnetID.',
    );
  }
  if (isNew('osType') && isWindows(pool) && has('networkPlugin', 'kubenet')) {
    yield refused(
      'osType',
      'Windows nodes need Azure CNI, and the cluster has kubenet. Use Linux.',
    );
  }
  if (
    isNew('availabilityZones') &&
    [pool.availabilityZones].flat().length > 0 &&
    has('loadBalancerSku', 'basic')
  ) {
    yield refused('availabilityZones', 'zones need a Standard load balancer. Leave them out.');
  }

  const peers = input.live?.pools.map(({ properties }) => properties) ?? [];
  if (peers.length === 0) return;
  const [network] = peers.flatMap((peer) => networkOf(peer, 'vnetSubnetID') || []);
  for (const key of ['vnetSubnetID', 'podSubnetID'].filter(isNew)) {
    if (!network) {
      yield refused(
        key,
        `AKS manages this cluster's network, so no pool can have a subnet of your own. Remove ${key}.`,
      );
    } else if (!sameText(networkOf(pool, key), network)) {
      yield refused(
        key,
        `all pools must be in one virtual network, here ${network.split('/').at(-1)}. Give ${key} a subnet of it.`,
      );
    }
  }
  const podSubnets = peers.filter((peer) => peer.podSubnetID).length;
  if (network && !ownRange && podSubnets === 0 && pool.podSubnetID) {
    yield refused(
      'podSubnetID',
      'either every pool has a pod subnet or none has, and the others have none. Remove podSubnetID.',
    );
  }
  const unstated = !pool.podSubnetID && !declared?.properties.podSubnetID;
  if (!ownRange && podSubnets === peers.length && unstated) {
    yield refused(
      'podSubnetID',
      'either every pool has a pod subnet or none has, and the others have one. Declare podSubnetID.',
    );
  }
}
