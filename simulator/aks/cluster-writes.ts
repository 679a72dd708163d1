import { createHash } from 'node:crypto';
import { isObject, omit, sameText, textAt, valueAt, withValue } from '../../shared/model/value.js';
import type { Json, JsonObject } from '../../shared/model/value.js';
import { armRefusal, Refusal, resourceIn, type ParsedRequest, type SimResponse } from '../http.js';
import { checkProfile, defaultProfile } from './autoscaler-profile.js';
import { Cluster, type ClusterAddress } from './cluster.js';
import { PoolChange } from './pool-change.js';
import { versionIncompatible } from './pool-rules.js';
import { checkAvailable, needsSystemPool, noSystemPool } from './pool-writes.js';
import { Pool } from './pool.js';
import { isSpot, patched, withoutNulls } from './properties.js';
import { badRequest, changeNotAllowed, checkConditions, invalid, notAllowed } from './refusals.js';
import { MAX_POOLS } from './room.js';
import type { AksService } from './service.js';
import { checkRemovedApis, mayUpgradeAlone, offeredTo } from './upgrade-rules.js';
import { checkVersionFormat, resolveVersion } from './versions.js';

export const DEFAULT_VERSION = '1.33';
export const OVERLAY = { networkPlugin: 'azure', networkPluginMode: 'overlay' };

const READ_ONLY = [
  'provisioningState',
  'powerState',
  'currentKubernetesVersion',
  'fqdn',
  'resourceUID',
];
const WRITE_ONLY = ['servicePrincipalProfile.secret', 'windowsProfile.adminPassword'];
const FIXED = ['dnsPrefix', 'nodeResourceGroup'];
const ALWAYS_KEPT = [
  ...READ_ONLY,
  ...FIXED,
  'kubernetesVersion',
  'maxAgentPools',
  'networkProfile',
];

/** What the service gives every cluster. */
export function clusterDefaults({ resourceGroup, name, location }: Cluster): JsonObject {
  return {
    provisioningState: 'Succeeded',
    powerState: { code: 'Running' },
    fqdn: `${name.toLowerCase()}.hcp.invalid`,
    // Random in AKS. Made from the name here, so that runs repeat.
    resourceUID: createHash('sha256').update(`${resourceGroup}/${name}`).digest('hex').slice(0, 24),
    nodeResourceGroup: `MC_${resourceGroup}_${name}_${location}`,
    maxAgentPools: MAX_POOLS,
  };
}

function propertiesAfter(draft: Cluster, live: Cluster | undefined, sent: JsonObject): JsonObject {
  const { omittedProperties, partialAutoscalerProfile } = draft.behaviour;
  const network = valueAt(sent, 'networkProfile.networkPlugin') ? {} : OVERLAY;
  const old: JsonObject = live?.properties ?? {
    ...clusterDefaults(draft),
    networkProfile: network,
  };
  const forgotten = omittedProperties === 'reset' ? Object.keys(omit(old, ...ALWAYS_KEPT)) : [];
  const merged = patched(omit(old, ...forgotten), omit(sent, ...READ_ONLY, 'agentPoolProfiles'));

  const moved = FIXED.find((key) => old[key] && !sameText(textAt(old, key), textAt(merged, key)));
  if (live && moved) throw changeNotAllowed(moved);
  if (isObject(sent.autoScalerProfile)) {
    checkProfile(sent.autoScalerProfile);
    const kept = partialAutoscalerProfile === 'merged' ? old.autoScalerProfile : undefined;
    merged.autoScalerProfile = patched(
      isObject(kept) ? kept : defaultProfile,
      sent.autoScalerProfile,
    );
  }

  const version = textAt(sent, 'kubernetesVersion') || (live?.version ?? DEFAULT_VERSION);
  checkVersionFormat(version, 'kubernetesVersion');
  const current = resolveVersion(version, live?.currentVersion);
  if (live && current !== live.currentVersion && !offeredTo(live).includes(current)) {
    throw notAllowed(
      `Upgrading Kubernetes version ${live.currentVersion} to ${current} is not allowed.`,
    );
  }
  const versioned = { ...merged, kubernetesVersion: version, currentKubernetesVersion: current };
  return WRITE_ONLY.reduce<JsonObject>((it, path) => withValue(it, path, undefined), versioned);
}

function profilesIn(value: Json | undefined, live: Cluster | undefined): Map<string, JsonObject> {
  const target = 'agentPoolProfiles';
  const list = Array.isArray(value) ? value.filter((it) => isObject(it)) : [];
  const profiles = new Map(list.map((it) => [textAt(it, 'name') ?? '', omit(it, 'name')]));
  if (profiles.size < list.length) throw invalid(target, 'Agent pool names must be unique.');
  if (!live && profiles.size === 0)
    throw invalid(target, `Required parameter ${target} is missing.`);
  const added = live && [...profiles.keys()].find((name) => !live.members.has(name));
  if (added !== undefined) {
    throw badRequest(
      target,
      `A new agent pool was introduced: ${added}. Adding agent pools to an existing cluster is not allowed through managed cluster operations. Use per agent pool operations.`,
    );
  }
  return profiles;
}

function poolChanges(draft: Cluster, live: Cluster | undefined, sent: JsonObject): PoolChange[] {
  const { securityProfileInClusterPut, poolChangesInMultiPoolClusterPut } = draft.behaviour;
  const changes = [...profilesIn(sent.agentPoolProfiles, live)].map(([name, profile]) => {
    const secured = profile.securityProfile ?? profile.artifactStreamingProfile;
    if (live && secured && securityProfileInClusterPut === 'refused') {
      throw badRequest('agentPoolProfiles', `Set the profiles of ${name} through its own API.`);
    }
    const change = new PoolChange(draft, name, profile);
    // The pools that follow must find room beside this one.
    draft.members.set(name, new Pool(draft.id, name, change.after));
    return change;
  });

  const pools = [...draft.members.values()];
  const hasSystemPool = pools.some((it) => it.properties.mode === 'System');
  if (changes.length > 0 && !hasSystemPool && needsSystemPool(draft)) throw noSystemPool();
  if (!live) return changes;
  const altered = pools.length > 1 && changes.some((change) => change.alters && !raises(change));
  if (altered && poolChangesInMultiPoolClusterPut === 'refused') {
    throw badRequest('agentPoolProfiles', 'Use per agent pool operations to change a pool.');
  }
  if (live.currentVersion !== draft.currentVersion) checkUpgrade(live, draft, changes);
  return changes;
}

const raises = ({ before, after }: PoolChange) =>
  before?.currentOrchestratorVersion !== after.currentOrchestratorVersion;

function checkUpgrade(live: Cluster, draft: Cluster, changes: PoolChange[]): void {
  checkRemovedApis(live, draft);
  const raised = changes.filter(raises);
  if (raised.some(({ after }) => isSpot(after)))
    throw notAllowed('A Spot pool cannot be upgraded together with the control plane.');
  const partial =
    raised.length > 0
      ? changes.length < draft.members.size ||
        raised.some(({ after }) => after.currentOrchestratorVersion !== draft.currentVersion)
      : !mayUpgradeAlone(live);
  if (partial) {
    throw new Refusal(400, {
      code: 'NotAllAgentPoolOrchestratorVersionSpecifiedAndUnchanged',
      message: 'The cluster API upgrades every agent pool or none. Use per agent pool operations.',
    });
  }
  for (const { name, properties } of draft.members.values()) {
    const version = properties.currentOrchestratorVersion ?? draft.currentVersion;
    const refusal = versionIncompatible(name, version, draft.currentVersion);
    if (refusal) throw refusal;
  }
}

export function putCluster(
  service: AksService,
  address: Omit<ClusterAddress, 'location'>,
  live: Cluster | undefined,
  request: ParsedRequest,
): SimResponse {
  checkConditions(request, live);
  const resource = resourceIn(request);
  const location = textAt(resource, 'location')?.toLowerCase().replaceAll(' ', '');
  if (!location) throw armRefusal(400, 'LocationRequired', 'The location property is required.');
  if (live && location !== live.location) {
    throw armRefusal(409, 'InvalidResourceLocation', `${live.name} exists in ${live.location}.`);
  }
  if (live) checkAvailable(live, ...live.members.values());

  // Everything is checked on a draft, so that a refusal leaves no trace.
  const sent = withoutNulls(resource.properties);
  const draft = new Cluster(service, live ?? { ...address, location });
  const addressing = ['id', 'name', 'type', 'location', 'apiVersion', 'eTag', 'properties'];
  draft.envelope = {
    ...omit(live?.envelope ?? {}, 'tags'),
    ...withoutNulls(omit(resource, ...addressing)),
  };
  draft.properties = propertiesAfter(draft, live, sent);
  for (const [name, pool] of live?.members ?? []) draft.members.set(name, pool);
  const changes = poolChanges(draft, live, sent);
  const status = live ? 200 : 201;
  if (request.dryRun) return { status, body: draft.body() };

  const cluster = live ?? draft;
  const upgrades = cluster.currentVersion !== draft.currentVersion;
  const operation = cluster.write(() => {
    service.clusters.set(cluster.id.toLowerCase(), cluster);
    cluster.envelope = draft.envelope;
    cluster.properties = draft.properties;
    for (const change of changes) change.accept(cluster);
    cluster.enter(live ? (upgrades ? 'Upgrading' : 'Updating') : 'Creating');
    const error = changes.find((change) => change.error)?.error;
    return cluster.begin(undefined, { kind: 'cluster', error }, (ended) => {
      for (const change of changes) change.finish(ended);
      cluster.enter(ended.status);
    });
  });
  for (const change of changes) change.carryOut(cluster, operation);
  return { status, headers: operation.headers(request), body: cluster.body(), operation };
}
