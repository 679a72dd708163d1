// Finds the live cluster behind each cluster and pool resource of a template.
import type { ClusterApi } from '../cloud/cluster-api.js';
import { readWhenIdle } from '../cloud/poll.js';
import type { Deployable, Provider, ProviderContext } from '../cloud/provider.js';
import { error, note } from '../findings/finding.js';
import { clusterKey, type ClusterAddress, type DeclaredCluster } from '../model/declared.js';
import type { LiveCluster } from '../model/live.js';
import type { Settings } from '../model/settings.js';
import { sameText, Unknown } from '../model/value.js';
import { isBusy } from '../pools/predicates.js';
import { groupBy } from '../system/maps.js';
import type { Instance } from '../templates/arm/instance.js';
import { isOpen, knownText } from '../templates/arm/provenance.js';
import type { Edits } from './edits.js';
import { concernsPools, hasType, type Survey } from './survey.js';

/** A cluster of the plan. */
export interface KnownCluster {
  address: ClusterAddress;
  provider: Provider;
  api?: ClusterApi;
  declared: DeclaredCluster;
  live?: LiveCluster;
}

export interface DeployableCluster extends KnownCluster {
  deployable: Deployable;
}

/** A cluster or pool resource, with its cluster. */
export interface ClusterResource {
  instance: Instance;
  deployable: Deployable;
  isCluster: boolean;
  /** The name of the cluster. */
  cluster: string;
  /** Its `clusterKey`. */
  key: string;
  /** The plan's own steps raise the control plane, after the deployment. */
  keepsVersion: boolean;
  /** Undefined when the cluster does not exist yet. */
  live?: LiveCluster;
  /** The cluster exists, and is outside the run or its turn. The deployment leaves it as it is. */
  keptOut: boolean;
}

export interface Turn {
  /** Whether to wait first for work that would stand in the deployment's way. */
  waits: boolean;
  /** The keys of the clusters of the wave. By default, every planned cluster. */
  wave?: ReadonlySet<string>;
}

/** A cluster refuses a write while it, or any of its pools, is being worked on. */
const isWorking = (live: LiveCluster) => live.state === 'busy' || live.pools.some(isBusy);

export async function findClusterResources(
  { deployed }: Survey,
  planned: readonly DeployableCluster[],
  { waits, wave }: Turn,
  context: ProviderContext,
  edits: Edits,
): Promise<ClusterResource[]> {
  const resources = deployed.filter(concernsPools).flatMap((instance) => {
    const kin = planned.find(({ deployable: { clusterType, poolType } }) =>
      [clusterType, poolType].some((type) => hasType(instance, type)),
    );
    if (kin) return { instance, kin, isCluster: hasType(instance, kin.deployable.clusterType) };
    const message = `deploy-template cannot keep a deployment from changing the pools of ${knownText(instance.type)}. Move it to another template, or run without deploy-template.`;
    edits.findings.push(error('deployment-unsupported', message, instance.context.place));
    return [];
  });

  const clusters = new Map<string, LiveCluster | undefined>();
  const found: ClusterResource[] = [];
  // Cluster resources go first: each cluster is read once, and only they wait for it to be idle.
  resources.sort((a, b) => +b.isCluster - +a.isCluster);
  for (const { instance, kin, isCluster } of resources) {
    const place = instance.context.place;
    const address = addressOf(instance, kin, planned, context.settings, edits);
    if (!address) continue;
    const key = clusterKey(address);
    const inPlan = planned.find((one) => clusterKey(one.address) === key);
    const inTurn = !!inPlan && (wave?.has(key) ?? true);
    if (!clusters.has(key)) {
      const api = inPlan?.api ?? (await kin.provider.connect?.(address, context, kin.declared));
      const live =
        api &&
        (await (waits && isCluster && inTurn ? readWhenIdle(api, context, isWorking) : api.read()));
      clusters.set(key, live);
      const subject = `Cluster ${address.name} in ${address.resourceGroup}`;
      if (!live && (!inPlan || inPlan.live)) {
        const remedy = inPlan ? 'Run again' : 'Run once without cluster-name, and check location';
        edits.refuse(
          `${subject} does not exist, and the plan does not create it. ${remedy}.`,
          place,
        );
      } else if (!inPlan) {
        const message = `${subject} is not in this plan, so the deployment leaves it, its pools and its other child resources as they are.`;
        edits.findings.push(note('cluster-kept-out', message, place));
      }
    }
    const live = clusters.get(key);
    const keepsVersion = context.settings.upgrade.includes('control-plane');
    const { deployable } = kin;
    found.push({
      instance,
      deployable,
      isCluster,
      cluster: address.name,
      key,
      keepsVersion,
      live,
      keptOut: !!live && !inTurn,
    });
  }
  return found;
}

function addressOf(
  instance: Instance,
  { address: { kind } }: KnownCluster,
  planned: readonly KnownCluster[],
  { clusterName }: Settings,
  edits: Edits,
): ClusterAddress | undefined {
  const parts = [instance.names[0], instance.target.subscription, instance.target.group];
  const [name, subscriptionId, resourceGroup] = parts.map(knownText);
  if (name && subscriptionId && resourceGroup) return { kind, name, subscriptionId, resourceGroup };

  // With cluster-name, a cluster of unknown name is taken to be that one. A wrong guess is safe:
  // ARM refuses to create a cluster whose pools were left out.
  const [only, other] = planned;
  const named =
    !other &&
    only?.live &&
    clusterName !== undefined &&
    sameText(only.address.subscriptionId, subscriptionId) &&
    sameText(only.address.resourceGroup, resourceGroup);
  if (named) return only.address;
  const cause: unknown = parts.find(isOpen);
  const reason = cause instanceof Unknown ? cause.reason : 'it is not in a resource group';
  edits.refuse(
    `It cannot be told whether this resource's cluster exists, because ${reason}. Pass its name and group as parameters.`,
    instance.context.place,
  );
  return undefined;
}

/** Groups resources that share one definition: the turns of a loop, or the uses of a module. */
export const byDefinition = (resources: readonly ClusterResource[]) =>
  groupBy(resources, ({ instance }) => instance.definition.json);
