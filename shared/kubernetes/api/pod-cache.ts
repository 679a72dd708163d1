import pLimit from 'p-limit';
import { cached } from '../../system/maps.js';
import { KubeError, type KubeClient } from './client.js';
import type { Pod } from './objects.js';
import { slimPod } from './slim.js';

/** Picks the pods whose workloads must be up to date. Without one, all must be. */
export type Concern = (pod: Pod) => boolean;

const PODS = '/api/v1/pods';
/** Pods that wait for a node, and those that have failed, are included. */
const fieldSelector = 'status.phase!=Succeeded';
/** A watch that gave this many changes may have ended before it caught up. */
const BACKLOG = 1000;
const MOST_WATCHES = 5;
/** Labels that name an application, and that its next pods therefore have too. */
const APP_LABELS = ['app.kubernetes.io/name', 'app', 'k8s-app'];
const VALUES_IN_A_CALL = 100;
const CALLS_AT_ONCE = 8;

/**
 * The cluster's pods: listed once, and then brought up to date by short watches. The client
 * library's informer would keep whole objects, and knows neither our transport nor our clock.
 */
export class PodCache {
  private pods = new Map<string, Pod>();
  private version?: string;
  private mayWatch = true;
  /** What a role without `watch` lists: by `namespace label`, the label's values. */
  private readonly scopes = new Map<string, Set<string>>();
  private readonly inTurn = pLimit(1);

  constructor(private readonly client: KubeClient) {}

  look(concern?: Concern): Promise<Pod[]> {
    return this.inTurn(async () => {
      const known = this.version !== undefined;
      if (!known || !(this.mayWatch && (await this.catchUp()))) {
        await (known && concern && !this.mayWatch ? this.listSome(concern) : this.listAll());
      }
      return [...this.pods.values()];
    });
  }

  private async listAll(): Promise<void> {
    const { items, version } = await this.client.snapshot(PODS, { fieldSelector }, slimPod);
    this.pods = new Map();
    for (const pod of items) this.pods.set(pod.metadata.uid, pod);
    this.version = version;
  }

  /** False when only a list will do: the server has forgotten our version, or forbids the watch. */
  private async catchUp(): Promise<boolean> {
    for (let watches = 0; this.version && watches < MOST_WATCHES; watches++) {
      const query = { fieldSelector, resourceVersion: this.version };
      const events = await this.client.changes<Pod>(PODS, query).catch((cause: unknown) => {
        if (!(cause instanceof KubeError && [403, 410].includes(cause.status ?? 0))) throw cause;
        this.mayWatch = cause.status === 410;
      });
      if (!events) return false;
      for (const { type, object } of events) {
        if (type === 'DELETED') this.pods.delete(object.metadata.uid);
        else if (type !== 'BOOKMARK') this.pods.set(object.metadata.uid, slimPod(object));
        this.version = object.metadata.resourceVersion;
      }
      if (events.length < BACKLOG) return true;
    }
    return false;
  }

  /** Scopes are kept, as a workload that is between two pods has none to be found by. */
  private async listSome(concern: Concern): Promise<void> {
    const all = [...this.pods.values()];
    for (const { metadata } of all.filter(concern)) {
      const label = APP_LABELS.find((key) => metadata.labels?.[key]) ?? '';
      const values = cached(this.scopes, `${metadata.namespace} ${label}`, () => new Set());
      values.add(metadata.labels?.[label] ?? '');
    }
    const calls = [...this.scopes].flatMap(([scope, set]) => {
      const [namespace, label] = scope.split(' ');
      if (label && this.scopes.has(`${namespace} `)) return [];
      const values = [...set];
      return Array.from({ length: Math.ceil(values.length / VALUES_IN_A_CALL) }, () => ({
        path: `/api/v1/namespaces/${namespace}/pods`,
        labelSelector: label ? `${label} in (${values.splice(0, VALUES_IN_A_CALL).join()})` : '',
      }));
    });
    const lists = await pLimit(CALLS_AT_ONCE).map(calls, ({ path, labelSelector }) =>
      this.client.list(path, { fieldSelector, labelSelector }, slimPod),
    );
    for (const { metadata } of all) {
      const isListed = (label: string) =>
        this.scopes.get(`${metadata.namespace} ${label}`)?.has(metadata.labels?.[label] ?? '');
      if (isListed('') || APP_LABELS.some(isListed)) this.pods.delete(metadata.uid);
    }
    for (const pod of lists.flat()) this.pods.set(pod.metadata.uid, pod);
  }
}
