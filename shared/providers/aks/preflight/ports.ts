import { error, warning, type Finding } from '../../../findings/finding.js';
import { sameText } from '../../../model/value.js';
import { networkSetting, networkText } from '../agreement.js';
import { namesOf, type Inspection } from './inspection.js';

const PORTS_PER_ADDRESS = 64_000;

/** With a fixed number of outbound ports for each node, the load balancer's addresses cap the nodes. */
export function checkOutboundPorts(inspection: Inspection): Finding[] {
  const { input } = inspection;
  const type = networkText(input, 'outboundType') ?? 'loadBalancer';
  const setting = (key: string) => networkSetting(input, `loadBalancerProfile.${key}`);
  const ports = Number(setting('allocatedOutboundPorts'));
  const listed = setting('outboundIPs.publicIPs');
  // The size of a prefix is in another resource, so a cluster with one is left to AKS.
  const addresses = setting('outboundIPPrefixes.publicIPPrefixes')
    ? NaN
    : Array.isArray(listed)
      ? listed.length
      : Number(setting('managedOutboundIPs.count') ?? 1);
  const most = Math.floor((PORTS_PER_ADDRESS * addresses) / ports);
  const demand = inspection.need(() => 1)?.atMost;
  if (!sameText(type, 'loadBalancer') || !(most > 0) || !demand?.extra) return [];

  const nodes = demand.now + demand.extra;
  // AKS has been seen to keep room for a surge node in every pool too.
  const pools = new Set([...input.live.pools, ...demand.pools].map(({ name }) => name)).size;
  if (nodes + pools <= most) return [];
  const surge = nodes > most ? '' : ', and AKS may keep room for a surge node in each pool';
  return [
    (nodes > most ? error : warning)(
      'outbound-ports-exceeded',
      `With ${namesOf(demand.pools)} the cluster reaches ${nodes} nodes${surge}, but at ${ports} outbound ports a node its load balancer serves ${most}. Autoscaled pools count at maxCount. Add an outbound address, lower allocatedOutboundPorts, or use fewer nodes.`,
      inspection.placeOf(demand.pools[0]),
    ),
  ];
}
