import { numberAt, sameText, textAt, valueAt } from '../../shared/model/value.js';
import { Refusal } from '../http.js';
import type { Cluster } from './cluster.js';
import { mostNodesOf, type PoolProperties } from './properties.js';
import { invalid, notAllowed } from './refusals.js';

export const MAX_POOLS = 100;
/** Azure keeps five addresses of every subnet. */
const RESERVED_ADDRESSES = 5;

const sizeOf = (cidr: string) => 2 ** (32 - Number(cidr.split('/')[1]));
const networkOf = (subnetId: string) => subnetId.replace(/\/subnets\/.*/i, '');

const tooSmall = (range: string, needed: number, available: number) =>
  new Refusal(400, {
    code: 'InsufficientSubnetSize',
    message: `Pre-allocated IPs ${needed} exceeds IPs available ${available} in ${range}.`,
  });

/** Refuses a new or larger pool for which the cluster or its network has no room. */
export function checkRoom(cluster: Cluster, pool: PoolProperties, others: PoolProperties[]): void {
  if (others.length >= MAX_POOLS) throw notAllowed(`A cluster has at most ${MAX_POOLS} pools.`);
  const nodes = mostNodesOf(pool, ...others);
  const mostNodes = textAt(cluster.envelope, 'sku.tier') === 'Free' ? 1000 : 5000;
  if (nodes > mostNodes) throw notAllowed(`This cluster can have at most ${mostNodes} nodes.`);

  // With overlay and kubenet, every node takes a /24 of the pod range.
  const podRange = textAt(cluster.properties, 'networkProfile.podCidr');
  if (podRange && nodes * 256 > sizeOf(podRange)) {
    throw tooSmall(podRange, nodes * 256, sizeOf(podRange));
  }

  const balancer = valueAt(cluster.properties, 'networkProfile.loadBalancerProfile');
  const ports = nodes * (numberAt(balancer, 'allocatedOutboundPorts') ?? 0);
  if (ports > 64_000 * (numberAt(balancer, 'managedOutboundIPs.count') ?? 1)) {
    throw new Refusal(400, {
      code: 'InvalidLoadBalancerProfileAllocatedOutboundPorts',
      message: `The load balancer profile has too few outbound ports for ${nodes} nodes.`,
    });
  }

  const subnetId = pool.vnetSubnetID;
  if (!subnetId) return;
  const elsewhere = others.some(
    (it) => it.vnetSubnetID && !sameText(networkOf(it.vnetSubnetID), networkOf(subnetId)),
  );
  if (elsewhere) throw invalid('vnetSubnetID', 'All pools must be in one virtual network.');
  checkSubnet(cluster, subnetId, [pool, ...others]);
}

/** A subnet that the simulator was not told about has room for anything. */
function checkSubnet(cluster: Cluster, subnetId: string, pools: PoolProperties[]): void {
  const subnet = valueAt(cluster.service.simulator.resources.get(subnetId), 'properties');
  const [range] = [valueAt(subnet, 'addressPrefix') ?? valueAt(subnet, 'addressPrefixes')].flat();
  if (typeof range !== 'string') return;

  const network = (key: string) => textAt(cluster.properties, `networkProfile.${key}`);
  const flat = network('networkPlugin') === 'azure' && network('networkPluginMode') !== 'overlay';
  const needed = pools
    .filter((it) => sameText(it.vnetSubnetID, subnetId))
    .map((it) => mostNodesOf(it) * (flat && !it.podSubnetID ? (it.maxPods ?? 0) + 1 : 1))
    .reduce((total, addresses) => total + addresses);
  const available = sizeOf(range) - RESERVED_ADDRESSES;
  if (needed > available) throw tooSmall(range, needed, available);
}
