import type { Cluster, Simulator } from '../simulator/index.js';
import { sampleCluster } from '../simulator/sample.js';

/** The sample cluster, with a service that may run on any User pool. */
export function addDemoCluster(simulator: Simulator, version?: string): Cluster {
  const cluster = simulator.addCluster({ ...sampleCluster(), ...(version && { version }) });
  cluster.kubernetes.run('apps', 3, {
    namespace: 'shop',
    name: 'web',
    requests: { cpu: '500m' },
    spec: { nodeSelector: { 'kubernetes.azure.com/mode': 'user' } },
  });
  return cluster;
}
