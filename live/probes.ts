// One experiment on the service for each switch of the simulator.
import { CloudError } from '../shared/cloud/cloud-error.js';
import { omit, textAt, valueAt, type Json, type JsonObject } from '../shared/model/value.js';
import type { Behaviour } from '../simulator/behaviour.js';
import { parallelCreates } from './parallel-creates.js';
import type { Changes, Site } from './site.js';

/** An answer that is none of the switch's choices. */
type Other = `other: ${string}`;

/** @param pool A name that no pool has. The pool is deleted afterwards. */
type Probe<Choice> = (site: Site, pool: string) => Promise<Choice | Other>;

/** Every switch has a probe, or else the reason why it cannot have one. */
export type Probes = { [Name in keyof Behaviour]: Probe<Behaviour[Name]> | { cannot: string } };

const SPOT_LABEL = 'kubernetes.azure.com/scalesetpriority';
const SPOT = { scaleSetPriority: 'Spot' };
const AUTOSCALED = { enableAutoScaling: true, minCount: 1, maxCount: 2 };
const FIXED = { enableAutoScaling: false, minCount: undefined, maxCount: undefined };
/** More than the 20 that AKS lets through at once. */
const BURST = 25;
const SCALE_DOWN_MINUTES = 30;

const isRefusal = (cause: unknown): cause is CloudError =>
  cause instanceof CloudError && [400, 409].includes(cause.details.status ?? 0);

/**
 * Whether the service takes a request.
 * @param control The same without the part in question. Its failure shows that a refusal had another cause.
 */
async function verdict(site: Site, attempt: Promise<unknown>, control: () => Promise<unknown>) {
  try {
    await attempt;
    return 'accepted';
  } catch (cause) {
    if (!isRefusal(cause)) throw cause;
    site.runtime.log(cause.message);
    await control();
    return 'refused';
  }
}

const updateVerdict = (site: Site, pool: string, changes: Changes, control: Changes) =>
  verdict(site, site.update(pool, { ...control, ...changes }), () => site.update(pool, control));

const createVerdict = (site: Site, pool: string, changes: Changes, control: Changes) =>
  verdict(site, site.create(pool, { ...control, ...changes }), () => site.create(pool, control));

/** The choice that stands for the value that was read. */
function reading<Choice extends string>(
  value: Json | undefined,
  means: Record<Choice, Json | undefined>,
) {
  const shown = JSON.stringify(value);
  const found = (Object.keys(means) as Choice[]).find((it) => JSON.stringify(means[it]) === shown);
  return found ?? (`other: read ${shown}` as const);
}

async function stoppedPool(site: Site, pool: string): Promise<void> {
  await site.create(pool, { count: 1 });
  await site.update(pool, { powerState: { code: 'Stopped' } });
}

async function inlinePools(site: Site, change: (pool: JsonObject) => JsonObject): Promise<void> {
  const pools = valueAt(await site.cluster(), 'properties.agentPoolProfiles') as JsonObject[];
  const plain = pools.map((it) => omit(it, 'eTag', 'securityProfile', 'artifactStreamingProfile'));
  await site.updateCluster({ agentPoolProfiles: plain.map(change) });
}

const inlineVerdict = (site: Site, change: (pool: JsonObject) => JsonObject) =>
  verdict(site, inlinePools(site, change), () => inlinePools(site, (same) => same));

/** They run in this order. The last two use up the write limit and leave a second cluster. */
export const probes: Probes = {
  async countWhenAutoscalerTurnsOff(site, pool) {
    await site.create(pool, { ...AUTOSCALED, count: 1 });
    const { count } = await site.update(pool, { ...FIXED, count: 2 });
    return reading(count, { honoured: 2, ignored: 1 });
  },
  async countChangeWhenAutoscalerTurnsOn(site, pool) {
    await site.create(pool, { count: 1 });
    if ((await updateVerdict(site, pool, { count: 2 }, AUTOSCALED)) === 'refused') return 'refused';
    return reading((await site.pool(pool)).count, { ignored: 1 });
  },
  async countOmittedWhenAutoscalerTurnsOn(site, pool) {
    await site.create(pool, { count: 1 });
    return updateVerdict(site, pool, { count: undefined }, AUTOSCALED);
  },
  countOutsideBoundsAtCreate: (site, pool) =>
    createVerdict(site, pool, { count: 2 }, { ...AUTOSCALED, maxCount: 1, count: 1 }),
  async scaleWithOtherChanges(site, pool) {
    await site.create(pool);
    return updateVerdict(site, pool, { nodeLabels: { probe: 'yes' } }, { count: 1 });
  },
  async omittedProperties(site, pool) {
    await site.create(pool, { scaleDownMode: 'Deallocate', osDiskType: 'Managed' });
    const { scaleDownMode = 'Delete' } = await site.update(pool, { scaleDownMode: undefined });
    return reading(scaleDownMode, { kept: 'Deallocate', reset: 'Delete' });
  },
  async partialAutoscalerProfile(site, pool) {
    await site.create(pool, { ...AUTOSCALED, minCount: 0 });
    await site.updateCluster({ autoScalerProfile: { 'scan-interval': '20s' } });
    await site.updateCluster({ autoScalerProfile: { expander: 'least-waste' } });
    const interval = valueAt(await site.cluster(), 'properties.autoScalerProfile.scan-interval');
    return reading(interval, { merged: '20s', reset: '10s' });
  },
  eTags: async (site) => ((await site.pool('system')).eTag ? 'present' : 'absent'),
  async eTagWhenAutoscalerActs(site, pool) {
    // The taint keeps the node empty, so the autoscaler removes it.
    const idle = { ...AUTOSCALED, minCount: 0, count: 1, nodeTaints: ['probe=yes:NoSchedule'] };
    const before = await site.create(pool, idle);
    if (!before.eTag) return 'other: pools have no eTag';
    for (let minutes = 0; minutes < SCALE_DOWN_MINUTES; minutes++) {
      const { count, eTag } = await site.pool(pool);
      if (count !== before.count) return eTag === before.eTag ? 'kept' : 'changed';
      await site.runtime.clock.sleep(60_000);
    }
    return `other: the autoscaler did not act in ${SCALE_DOWN_MINUTES} minutes`;
  },
  async mariner(site, pool) {
    const { osSKU } = await site.create(pool, { osSKU: 'Mariner' });
    return reading(osSKU, { kept: 'Mariner', rewritten: 'AzureLinux' });
  },
  async zoneOrder(site, pool) {
    const kept = ['2', '1', '3'];
    const { availabilityZones } = await site.create(pool, { availabilityZones: kept });
    return reading(availabilityZones, { kept, descending: ['3', '2', '1'] });
  },
  async vmSizeCase(site, pool) {
    const canonical = site.place.vmSize;
    const kept = canonical.toUpperCase();
    const { vmSize } = await site.create(pool, { vmSize: kept });
    return reading(vmSize, { kept, lower: canonical.toLowerCase(), canonical });
  },
  async falseBooleans(site, pool) {
    const { enableNodePublicIP } = await site.create(pool, { enableNodePublicIP: false });
    return reading(enableNodePublicIP, { returned: false, absent: undefined });
  },
  async stoppedPoolWithoutPowerState(site, pool) {
    await stoppedPool(site, pool);
    const after = await site.update(pool, { powerState: undefined });
    return reading(textAt(after, 'powerState.code'), {
      'stays-stopped': 'Stopped',
      starts: 'Running',
    });
  },
  async scalingStoppedPool(site, pool) {
    await stoppedPool(site, pool);
    if ((await updateVerdict(site, pool, { count: 2 }, {})) === 'refused') return 'refused';
    return reading((await site.pool(pool)).count, { ignored: 0 });
  },
  async omittedSpotLabel(site, pool) {
    await site.create(pool, SPOT);
    const { nodeLabels } = await site.update(pool, { nodeLabels: { probe: 'yes' } });
    return SPOT_LABEL in (nodeLabels as JsonObject) ? 'restored' : 'lost';
  },
  async defaultSpotPrice(site, pool) {
    const { spotMaxPrice } = await site.create(pool, SPOT);
    return reading(spotMaxPrice, { absent: undefined, returned: -1 });
  },
  async regularPriorityOnUpdate(site, pool) {
    await site.create(pool);
    return updateVerdict(site, pool, { scaleSetPriority: 'Regular' }, {});
  },
  async defaultPoolType(site, pool) {
    const { type } = await site.create(pool, { type: undefined, count: 1 });
    return reading(type, {
      VirtualMachineScaleSets: 'VirtualMachineScaleSets',
      VirtualMachines: 'VirtualMachines',
    });
  },
  async gpuDriverChange(site, pool) {
    // It has no node, so it costs nothing.
    await site.create(pool, { vmSize: 'Standard_NC4as_T4_v3', gpuProfile: { driver: 'None' } });
    const answer = await updateVerdict(site, pool, { 'gpuProfile.driver': 'Install' }, {});
    if (answer === 'refused') return answer;
    return reading(textAt(await site.pool(pool), 'gpuProfile.driver'), { accepted: 'Install' });
  },
  async resizeInPlace(site, pool) {
    // It has no node, so it costs nothing and needs no quota.
    await site.create(pool, { vmSize: 'Standard_D2s_v5', osDiskType: 'Managed' });
    const answer = await updateVerdict(site, pool, { vmSize: 'Standard_D4s_v5' }, {});
    if (answer === 'refused') return answer;
    const size = textAt(await site.pool(pool), 'vmSize')?.toLowerCase();
    return reading(size, { accepted: 'standard_d4s_v5' });
  },
  unbuiltMachines: {
    cannot: 'It takes a machine that Azure fails to allocate, which cannot be had on demand.',
  },
  async podMinimumAppliesTo(site, pool) {
    const answer = await createVerdict(site, pool, { maxPods: 15 }, { count: 1, maxPods: 30 });
    return answer === 'accepted' ? 'system-pools' : 'every-pool';
  },
  async deleteOfBusyPool(site, pool) {
    const creation = await site.startCreate(pool, { count: 1 });
    const answer = await verdict(site, site.remove(pool), async () => {
      await site.finish(creation);
      await site.remove(pool);
    });
    return answer === 'accepted' ? 'preempts' : answer;
  },
  deleteDrains: {
    cannot:
      'It takes a pod under a disruption budget, and this run talks to Resource Manager alone.',
  },
  async poolChangesInMultiPoolClusterPut(site, pool) {
    await site.create(pool);
    return inlineVerdict(site, (it) => (it.name === pool ? { ...it, tags: { probe: 'yes' } } : it));
  },
  securityProfileInClusterPut: (site) =>
    inlineVerdict(site, (it) => ({
      ...it,
      securityProfile: { enableVTPM: false, enableSecureBoot: false },
    })),
  async refusedPut(site, pool) {
    const invalid = site.putPool(pool, site.newPool({ ...AUTOSCALED, minCount: 3 }));
    for (let sent = 0; sent < BURST; sent++) {
      // Only the first waits for its turn, which shows that there was one to spend.
      const request = { ...invalid, attempts: sent === 0 ? undefined : 1 };
      const cause: unknown = await site.arm.send(request).catch((cause: unknown) => cause);
      if (cause instanceof CloudError && cause.details.status === 429) return 'spends-token';
      if (!(cause instanceof Error)) return 'other: minCount above maxCount was accepted';
      if (!isRefusal(cause)) throw cause;
    }
    return 'free';
  },
  parallelCreates,
};
