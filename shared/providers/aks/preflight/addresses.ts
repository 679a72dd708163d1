import { error, warning, type Finding } from '../../../findings/finding.js';
import type { Machines } from '../../../model/decision.js';
import { numberAt, sameText, textAt } from '../../../model/value.js';
import { networkText } from '../agreement.js';
import {
  namesOf,
  notChecked,
  shortfall,
  skipped,
  type Inspection,
  type Need,
} from './inspection.js';

const SUBNET_ID =
  /^(\/subscriptions\/[\w-]+\/resourceGroups\/[^/?#\\]+\/providers\/Microsoft\.Network\/virtualNetworks\/\w[\w.-]*)\/subnets\/([^/]+)$/i;
/** A pod subnet hands addresses to a node in blocks of this size. */
const BLOCK = 16;
const AT_MAXIMUM = 'AKS counts autoscaled pools at maxCount, and temporary pools too';

/** Where pods get their addresses, unless their pool has a pod subnet. */
function podSource(inspection: Inspection): 'pod-range' | 'node-subnet' | 'own-plugin' {
  const plugin = networkText(inspection.input, 'networkPlugin');
  const overlay = sameText(networkText(inspection.input, 'networkPluginMode'), 'overlay');
  if (overlay || sameText(plugin, 'kubenet')) return 'pod-range';
  return sameText(plugin, 'azure') ? 'node-subnet' : 'own-plugin';
}

export function checkPodRange(inspection: Inspection): Finding[] {
  const range = networkText(inspection.input, 'podCidr') ?? '';
  const prefix = /^[\d.]+\/(\d+)$/.exec(range)?.[1];
  const demand = inspection.need(() => 1)?.atMost;
  if (podSource(inspection) !== 'pod-range' || !prefix || !demand?.extra) return [];
  const nodes = demand.now + demand.extra;
  const addresses = 2 ** (32 - Number(prefix));
  if (nodes * 256 <= addresses) return [];
  return [
    error(
      'pod-range-too-small',
      `With ${namesOf(demand.pools)} the cluster needs ${nodes * 256} pod addresses, a /24 for each of ${nodes} nodes, but its pod range ${range} has ${addresses}. ${AT_MAXIMUM}. Lower count or maxCount to ${Math.floor(addresses / 256)} nodes in all, or widen the pod range.`,
      inspection.placeOf(demand.pools[0]),
    ),
  ];
}

export async function checkSubnets(inspection: Inspection): Promise<Finding[]> {
  const flat = podSource(inspection) === 'node-subnet';
  // A pool that names no subnet joins the cluster's first. AKS's own network is a /16, left unchecked.
  const [inherited] = inspection.input.live.pools.flatMap(
    ({ properties }) => textAt(properties, 'vnetSubnetID') ?? [],
  );
  /** Subnet ids in lower case, each with the addresses that one node takes there. */
  const claimsOf = ({ pool }: Machines) => {
    const nodeSubnet = textAt(pool, 'vnetSubnetID') || inherited;
    const podSubnet = textAt(pool, 'podSubnetID');
    const maxPods = numberAt(pool, 'maxPods') || (podSubnet ? 110 : 30);
    const blocks = pool.podIPAllocationMode === 'StaticBlock' ? (maxPods + 1) / BLOCK : 1;
    const claims = new Map<string, number>();
    if (nodeSubnet) claims.set(nodeSubnet.toLowerCase(), flat && !podSubnet ? maxPods + 1 : 1);
    if (podSubnet) claims.set(podSubnet.toLowerCase(), Math.ceil(blocks) * BLOCK);
    return claims;
  };

  const subnets = new Set(inspection.machines.flatMap((each) => [...claimsOf(each).keys()]));
  const checks = [...subnets].map(async (id) => {
    const need = inspection.need((machines) => claimsOf(machines).get(id) ?? 0);
    const [, network, name] = SUBNET_ID.exec(id) ?? [];
    if (!need || !network || !name) return [];
    const url = `${encodeURI(network)}/usages?api-version=2024-05-01`;
    const read = inspection.list(url, 'read the use of subnets');
    const what = `the addresses of subnet ${name}`;
    const forPods = inspection.machines.some(({ pool }) =>
      sameText(textAt(pool, 'podSubnetID'), id),
    );
    return read.then(
      (usages) => {
        const usage = usages.find((entry) => sameText(textAt(entry, 'id'), id));
        const [used, size] = [Number(usage?.currentValue), Number(usage?.limit)];
        if (!(size > 0)) return [notChecked(what, 'its network reports no such subnet')];
        const claim = { key: id, what: `addresses in subnet ${name}`, used, limit: size };
        inspection.claim(need, { ...claim, code: 'subnet-too-small' });
        return judgeSubnet(inspection, need, { name, used, size, forPods });
      },
      skipped(what, 'Microsoft.Network/virtualNetworks/usages/read'),
    );
  });
  return (await Promise.all(checks)).flat();
}

function judgeSubnet(
  inspection: Inspection,
  need: Need,
  { name, used, size, forPods }: { name: string; used: number; size: number; forPods: boolean },
): Finding[] {
  const remedy =
    'Use fewer nodes or a larger subnet, or lower maxPods where pods take addresses from it.';
  const { now, extra, pools } = need.atMost;
  if (!forPods && extra > 0 && now + extra > size) {
    const message = `With ${namesOf(pools)} the cluster needs ${now + extra} addresses in subnet ${name}, which has ${size}. ${AT_MAXIMUM}. ${remedy}`;
    return [error('subnet-too-small', message, inspection.placeOf(pools[0]))];
  }
  const short = shortfall(need, size - used);
  if (!short) return [];
  const message = `${short.phrase} addresses in subnet ${name}, for ${namesOf(short.pools)}, but ${used} of ${size} are in use. ${remedy}`;
  const finding = short.certain ? error : warning;
  return [finding('subnet-too-small', message, inspection.placeOf(short.pools[0]))];
}
