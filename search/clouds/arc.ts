import { omit, type JsonObject } from '../../shared/model/value.js';
import { properties } from '../../shared/providers/arc/properties.js';
import { arcChoices } from '../../simulator/arc/behaviour.js';
import type { ArcCluster } from '../../simulator/arc/cluster.js';
import { rowOf } from '../case.js';
import type { ClusterState } from '../judge/evidence.js';
import { armTemplate, connectToAzure, openAzure } from './azure.js';
import type { Kind } from './cloud.js';

const TYPE = 'Microsoft.HybridContainerService/provisionedClusterInstances';
const apiVersion = '2024-01-01';

function stateOf(cluster: ArcCluster): ClusterState {
  const pools = Object.entries(cluster.pools()).map(([name, shown]) => {
    const state = cluster.byName.get(name)?.state ?? '';
    return [name, { values: omit(shown, 'nodes'), state, nodes: Number(shown.nodes) }] as const;
  });
  return { profile: cluster.properties.autoScalerProfile, pools: Object.fromEntries(pools) };
}

export const arc: Kind = {
  properties,
  switches: arcChoices,
  labels: 'nodeLabels',
  taints: 'nodeTaints',
  taint: (key, effect) => `${key}=yes:${effect}`,
  pool: () => ({ vmSize: 'Standard_D4s_v3' }),
  larger: { vmSize: 'Standard_D8s_v3' },

  template(clusters, declared, children, secret) {
    const { pools, profile } = declared;
    const all = Object.entries(pools);
    // Only a child resource can have tags.
    const inline = all.filter(([name, { tags }]) => !tags && (!children || name === 'system'));
    const resources = clusters.flatMap((cluster): JsonObject[] => {
      const scope = `Microsoft.Kubernetes/connectedClusters/${cluster}`;
      const agentPoolProfiles = inline.map(([name, pool]) => ({ name, ...pool }));
      const own = { agentPoolProfiles, ...(profile && { autoScalerProfile: profile }) };
      return [
        { type: TYPE, apiVersion, name: 'default', scope, properties: own },
        ...all
          .filter((entry) => !inline.includes(entry))
          .map(([name, { tags, ...pool }]) => ({
            type: `${TYPE}/agentPools`,
            apiVersion,
            name: `default/${name}`,
            scope,
            ...(tags && { tags }),
            properties: pool,
          })),
      ];
    });
    return armTemplate(resources, declared, secret);
  },

  open(clock, behaviour) {
    const simulator = openAzure(clock);
    Object.assign(simulator.arc.behaviour, behaviour);
    const clusters: Record<string, ArcCluster> = {};
    return {
      addCluster(name, pools) {
        clusters[name] = simulator.arc.addCluster({ name, pools });
      },
      setPool: (cluster, pool, values) => rowOf(clusters, cluster).setPool(pool, values),
      state: () =>
        Object.fromEntries(Object.entries(clusters).map(([name, it]) => [name, stateOf(it)])),
      connect: (carry) => Promise.resolve(connectToAzure(simulator, carry)),
    };
  },
};
