import { omit, textAt, type JsonObject } from '../../shared/model/value.js';
import { properties } from '../../shared/providers/aks/properties.js';
import { behaviourChoices } from '../../simulator/behaviour.js';
import type { Cluster } from '../../simulator/index.js';
import type { ClusterState } from '../judge/evidence.js';
import { armTemplate, connectToAzure, openAzure } from './azure.js';
import type { Kind } from './cloud.js';
import { kubernetesThrough } from './kubernetes.js';

const TYPE = 'Microsoft.ContainerService/managedClusters';
const apiVersion = '2025-05-01';

/** The User pools start one minor version behind the control plane, so that they can be upgraded. */
export const VERSIONS = { pools: '1.32', controlPlane: '1.33', next: '1.34' };
export const SIZES = { usual: 'Standard_D4s_v5', larger: 'Standard_D8s_v5' };

function stateOf(cluster: Cluster): ClusterState {
  const pools = Object.entries(cluster.pools()).map(([name, shown]) => {
    const values = omit(shown as JsonObject, 'eTag', 'provisioningState', 'status');
    const state = textAt(shown, 'provisioningState') ?? '';
    return [name, { values, state, nodes: cluster.readyNodes(name) }] as const;
  });
  return {
    version: cluster.currentVersion,
    profile: cluster.properties.autoScalerProfile,
    stopped: textAt(cluster.properties, 'powerState.code') === 'Stopped',
    pools: Object.fromEntries(pools),
  };
}

export const aks: Kind = {
  properties,
  switches: behaviourChoices,
  labels: 'nodeLabels',
  taints: 'nodeTaints',
  taint: (key, effect) => `${key}=yes:${effect}`,
  pool: (mode) => ({ mode, vmSize: SIZES.usual }),
  larger: { vmSize: SIZES.larger },

  template(clusters, declared, children, secret) {
    const { pools, version = VERSIONS.controlPlane, profile } = declared;
    const all = Object.entries(pools);
    const inline = all.filter(([name]) => !children || name.startsWith('system'));
    const of = (cluster: string, inLoop?: string): JsonObject[] => [
      {
        type: TYPE,
        apiVersion,
        name: cluster,
        ...(inLoop && { copy: { name: 'clusters', count: clusters.length } }),
        location: 'eastus',
        properties: {
          kubernetesVersion: version,
          ...(profile && { autoScalerProfile: profile }),
          agentPoolProfiles: inline.map(([name, pool]) => ({ name, ...pool })),
        },
      },
      ...all
        .filter((entry) => !inline.includes(entry))
        .map(([name, pool]) => ({
          type: `${TYPE}/agentPools`,
          apiVersion,
          name: inLoop ? `[concat(${inLoop}, '/${name}')]` : `${cluster}/${name}`,
          ...(inLoop && { copy: { name, count: clusters.length } }),
          dependsOn: [cluster],
          properties: pool,
        })),
    ];
    const current = `split('${clusters.join()}', ',')[copyIndex()]`;
    const resources = declared.looped
      ? of(`[${current}]`, current)
      : clusters.flatMap((cluster) => of(cluster));
    return armTemplate(resources, declared, secret);
  },

  open(clock, behaviour) {
    const simulator = openAzure(clock);
    Object.assign(simulator.behaviour, behaviour);
    const transportFor = kubernetesThrough(simulator);
    return {
      aks: simulator,
      addCluster(name, pools) {
        const cluster = simulator.addCluster({ name, version: VERSIONS.controlPlane, pools: {} });
        for (const [pool, values] of Object.entries(pools)) {
          const behind = values.mode === 'User' && { orchestratorVersion: VERSIONS.pools };
          cluster.addPool(pool, { ...behind, ...values });
        }
        cluster.releases.imageDate = '202608.06.0';
      },
      setPool(name, pool, values) {
        const cluster = simulator.cluster(name);
        if (cluster.pool(pool)) cluster.changePool(pool, values);
        else cluster.addPool(pool, values);
      },
      state: () => Object.fromEntries(simulator.clusters().map((it) => [it.name, stateOf(it)])),
      connect(carry) {
        const connection = connectToAzure(simulator, carry);
        connection.host.kubernetesTransport = transportFor(carry);
        return Promise.resolve(connection);
      },
    };
  },
};
