// Lets the simulated AKS work on a real control plane: the simulator's Nodes are copied there, and
// the drains that AKS makes evict the real pods.
import { isDeepStrictEqual } from 'node:util';
import pLimit from 'p-limit';
import type { Pod } from '../../shared/kubernetes/api/objects.js';
import type { Cluster } from '../../simulator/index.js';
import type { ControlPlane } from './control-plane.js';

export interface Machine {
  metadata: { name: string; uid: string; labels: Record<string, string> };
  spec: { taints?: object[]; unschedulable?: boolean };
  status: { nodeInfo?: { kubeletVersion?: string } };
}

export const podPath = ({ metadata }: Pod) =>
  `/api/v1/namespaces/${metadata.namespace}/pods/${metadata.name}`;
export const hasEnded = ({ status }: Pod) => /Succeeded|Failed/.test(status?.phase ?? '');
export const isDaemon = ({ metadata }: Pod) =>
  !!metadata.ownerReferences?.some(({ kind }) => kind === 'DaemonSet');

/** The merge patch from one flat object to the next, which leaves what others wrote alone. */
function changes(before: Record<string, unknown>, after: Record<string, unknown>) {
  const keys = Object.keys({ ...before, ...after });
  const changed = keys.filter((key) => !isDeepStrictEqual(before[key], after[key]));
  return Object.fromEntries(changed.map((key) => [key, after[key] ?? null]));
}

export class Machines {
  /** Each Node as it was last copied, by name. */
  readonly copied = new Map<string, Machine>();
  most = 0;
  private readonly drains = new Map<string, { ignoreBudgets: boolean }>();
  /** The pods that each drain has yet to see off. Like kubectl, a drain lists them only once. */
  private readonly left = new Map<string, Set<string>>();
  private readonly limit = pLimit(16);

  constructor(
    private readonly plane: ControlPlane,
    private readonly cluster: Cluster,
  ) {
    cluster.kubernetes.drainElsewhere = (node, options) => {
      if (this.left.get(node)?.size === 0) return true;
      this.drains.set(node, options);
      return false;
    };
  }

  async copy() {
    const { plane, copied } = this;
    const nodes = structuredClone(this.cluster.kubernetes.list('nodes')) as unknown as Machine[];
    this.most = Math.max(this.most, nodes.length);
    for (const { metadata, spec } of nodes)
      if (!spec.unschedulable) this.left.delete(metadata.name);
    const uids = new Set(nodes.map(({ metadata }) => metadata.uid));
    const gone = [...copied.values()].filter(({ metadata }) => !uids.has(metadata.uid));
    await this.limit.map(gone, async ({ metadata: { name } }) => {
      await plane.call('DELETE', `/api/v1/nodes/${name}`);
      copied.delete(name);
      this.left.delete(name);
    });
    // The pods of a reimaged node must be seen without it before its name returns.
    if (gone.length > 0) return;
    await this.limit.map(nodes, async (node) => {
      const { metadata, spec, status } = node;
      const { name, labels } = metadata;
      const [before, path] = [copied.get(name), `/api/v1/nodes/${name}`];
      if (!before) {
        await plane.call('POST', '/api/v1/nodes', { metadata: { name, labels }, spec, status });
      } else if (!isDeepStrictEqual(before, node)) {
        await plane.call('PATCH', path, {
          metadata: { labels: changes(before.metadata.labels, labels) },
          spec: changes(before.spec, spec),
        });
        await plane.call('PATCH', `${path}/status`, { status });
      }
      copied.set(name, node);
    });
  }

  /** Makes one attempt at each drain that AKS has asked about, once its cordon has been copied. */
  async drain(pods: Pod[]) {
    for (const [node, { ignoreBudgets }] of [...this.drains]) {
      if (!this.copied.get(node)?.spec.unschedulable) continue;
      this.drains.delete(node);
      const listed = this.left.get(node);
      const left = pods
        .filter((pod) => pod.spec.nodeName === node && !isDaemon(pod) && !hasEnded(pod))
        .filter(({ metadata }) => listed?.has(metadata.uid) ?? true);
      this.left.set(node, new Set(left.map(({ metadata }) => metadata.uid)));
      for (const pod of left.filter(({ metadata }) => !metadata.deletionTimestamp)) {
        const { name, namespace } = pod.metadata;
        const eviction = {
          apiVersion: 'policy/v1',
          kind: 'Eviction',
          metadata: { name, namespace },
        };
        if (ignoreBudgets) await this.plane.send('DELETE', podPath(pod));
        else await this.plane.send('POST', `${podPath(pod)}/eviction`, eviction);
      }
    }
  }
}
