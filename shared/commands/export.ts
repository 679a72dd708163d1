import type { ProviderContext } from '../cloud/provider.js';
import { DEFAULT_KIND, loadProvider } from '../engine/registry.js';
import { Failure, note, warning, type Finding } from '../findings/finding.js';
import { undeclaredCluster } from '../model/declared.js';
import type { JsonObject } from '../model/value.js';
import { declaredNameOf, isTemporary } from '../pools/lineage.js';
import { armTemplate, escaped } from '../templates/print/arm.js';

/** The pools of the live cluster that the inputs name, as an ARM template. */
export async function exportPools(
  context: ProviderContext,
): Promise<{ template: JsonObject; findings: Finding[] }> {
  const { clusterName: name, resourceGroupName: resourceGroup, subscriptionId } = context.settings;
  if (!name || !resourceGroup) {
    throw new Failure(
      'cluster-address-unknown',
      'No cluster is named. Set cluster-name and resource-group-name, or set template-file to convert a template.',
    );
  }
  const provider = await loadProvider(DEFAULT_KIND);
  const address = { kind: DEFAULT_KIND, name, resourceGroup, subscriptionId };
  const live = await (
    await provider.connect?.(address, context, undeclaredCluster(address))
  )?.read();
  if (!live) {
    throw new Failure(
      'cluster-not-found',
      `There is no cluster ${name} in resource group ${resourceGroup}. Check the name, the group and the subscription.`,
    );
  }

  if (live.state === 'stopped') {
    throw new Failure(
      'cluster-stopped',
      `Cluster ${name} is stopped, so its pools do not show their sizes. Start it (az aks start), then run again.`,
    );
  }

  const findings: Finding[] = [];
  const resources = live.pools.flatMap((pool): JsonObject[] => {
    const replaced = isTemporary(pool) && declaredNameOf(pool);
    const reason =
      pool.state === 'deleting' ? 'it is being deleted' : provider.rules.keepReason(pool, live);
    if (replaced) {
      const message = `Pool ${pool.name} is left out: it stands in for ${replaced}, whose replacement is not finished. Finish it with deploy-incremental, then export again.`;
      findings.push(warning('pool-not-exported', message));
    } else if (reason) {
      findings.push(note('pool-not-exported', `Pool ${pool.name} is left out: ${reason}.`));
    }
    return replaced || reason || !provider.declare
      ? []
      : [escaped(provider.declare(pool, live, true))];
  });
  return { template: armTemplate(resources), findings };
}
