import { armRefusal } from '../http.js';
import type { Cluster, Simulator } from '../index.js';
import { Compute } from './compute.js';
import { Locks } from './locks.js';
import { Subnets } from './subnets.js';

/** What lies around a cluster and bounds it. Until told otherwise, there is room for anything. */
export class Capacity {
  readonly compute: Compute;
  readonly locks: Locks;
  readonly subnets: Subnets;
  /** By cluster id in lower case. */
  private readonly kubeconfigs = new Map<string, string>();

  constructor(simulator: Simulator) {
    this.compute = new Compute(simulator);
    this.locks = new Locks(simulator);
    this.subnets = new Subnets(simulator);
    simulator.route(
      'POST',
      '/{*cluster}/listClusterUserCredential',
      ({ params }) => {
        const id = `/${params.cluster}`.toLowerCase();
        const cluster = simulator.clusters().find((it) => it.id.toLowerCase() === id);
        const text =
          this.kubeconfigs.get(id) ?? (cluster && simulator.kubernetes.kubeconfigOf(cluster));
        if (!text) throw armRefusal(404, 'NotFound', 'The simulated cluster has no API server.');
        const value = Buffer.from(text).toString('base64');
        return { status: 200, body: { kubeconfigs: [{ name: 'clusterUser', value }] } };
      },
      { readOnly: true },
    );
  }

  /** The cluster's user credentials, for an API server that the caller runs. */
  setKubeconfig(cluster: Cluster, kubeconfig: string): void {
    this.kubeconfigs.set(cluster.id.toLowerCase(), kubeconfig);
  }
}
