import { randomUUID } from 'node:crypto';
import type { Cluster } from '../aks/cluster.js';
import { parseRequest, type ParsedRequest, type SimRequest } from '../http.js';
import { Listeners } from '../listeners.js';
import { refusal, type Answer } from './answers.js';
import type { KubernetesRequest } from './index.js';

export const KUBERNETES_PATH = /^\/kubernetes\/(\d+)(?=\/)/;

/** The API servers of all clusters, each under a path of its own at one address. */
export class KubernetesService {
  /** Until a server or a transport sets this, no cluster gives out credentials. */
  endpoint: { url: string; certificate?: string } | undefined;
  readonly arrivals = new Listeners<[ParsedRequest, Cluster], Answer | 'dropped'>();
  readonly departures = new Listeners<[KubernetesRequest, Cluster], 'dropped'>();
  readonly onRequest = this.arrivals.add;
  readonly onResponse = this.departures.add;
  readonly token = randomUUID();
  private readonly clusters: Cluster[] = [];

  kubeconfigOf(cluster: Cluster): string | undefined {
    if (!this.endpoint) return undefined;
    const { url, certificate } = this.endpoint;
    if (!this.clusters.includes(cluster)) this.clusters.push(cluster);
    const { name } = cluster;
    const address = {
      server: `${url}/kubernetes/${this.clusters.indexOf(cluster)}`,
      'certificate-authority-data': certificate && Buffer.from(certificate).toString('base64'),
    };
    return JSON.stringify({
      'current-context': name,
      contexts: [{ name, context: { cluster: name, user: name } }],
      clusters: [{ name, cluster: address }],
      users: [{ name, user: { token: this.token } }],
    });
  }

  handle(incoming: SimRequest): Answer | 'dropped' {
    const request = parseRequest(incoming);
    const cluster = this.clusters[Number(KUBERNETES_PATH.exec(request.path)?.[1])];
    if (!cluster) return refusal(404, `The simulator has no API server for ${request.url}`);
    const path = request.path.replace(KUBERNETES_PATH, '');
    const signedIn = request.headers.authorization === `Bearer ${this.token}`;
    return cluster.kubernetes.handle({ ...request, path }, signedIn);
  }
}
