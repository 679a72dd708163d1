import { cached } from '../../system/maps.js';
import { KubeError, type KubeClient } from './client.js';
import type { Budget, Deployment, Lister, Node, Pod } from './objects.js';
import { slimNode } from './slim.js';

export function listNodes(client: KubeClient, labelSelector = '', cordoned = false) {
  const only = cordoned && { fieldSelector: 'spec.unschedulable=true' };
  return client.list<Node>('/api/v1/nodes', { labelSelector, ...only }, slimNode);
}

/** Asks for each list and each right once. Its pods are those that have not ended. */
export function listerOf(client: KubeClient, listPods: () => Promise<Pod[]>): Lister {
  const lists = new Map<string, Promise<unknown[]>>();
  const rights = new Map<string, boolean>();
  const read = async (path: string) => {
    if (path === '/api/v1/nodes') return listNodes(client);
    if (path !== '/api/v1/pods') return client.list(path);
    const pods = await listPods();
    return pods.filter(({ status }) => status?.phase !== 'Failed');
  };
  return {
    list: <T>(path: string) => cached(lists, path, () => read(path)) as Promise<T[]>,
    async may(verb, resource) {
      const key = `${verb} ${resource}`;
      const allowed = rights.get(key) ?? !(await missingRights(client, [[verb, resource]])).length;
      rights.set(key, allowed);
      return allowed;
    },
  };
}

export function listBudgets(client: KubeClient, labelSelector?: string): Promise<Budget[]> {
  return client.list(
    '/apis/policy/v1/poddisruptionbudgets',
    labelSelector ? { labelSelector } : {},
  );
}

/** Whether the identity may give workloads temporary budgets for a roll. */
export async function mayAddBudgets(api: Lister): Promise<boolean> {
  const verbs = ['list', 'create', 'patch', 'delete'];
  const rights = await Promise.all(verbs.map((it) => api.may(it, 'poddisruptionbudgets.policy')));
  return rights.every(Boolean);
}

/** For a list that only adds to an explanation: empty when it cannot be read. */
export function orNone<T>(list: Promise<T[]>): Promise<T[]> {
  return list.catch((cause: unknown) => {
    if (cause instanceof KubeError) return [];
    throw cause;
  });
}

/** A verb and a resource, such as `['create', 'pods/eviction']` or `['patch', 'deployments.apps']`. */
export type Right = readonly [verb: string, resource: string];

/** Those of the rights, in all namespaces, that the identity lacks. */
export async function missingRights(client: KubeClient, rights: Right[]): Promise<Right[]> {
  const allowed = await Promise.all(
    rights.map(async ([verb, path]) => {
      const [name = '', subresource] = path.split('/');
      const [resource, group] = name.split('.');
      const { status } = await client.send<{ status: { allowed: boolean } }>(
        'POST',
        '/apis/authorization.k8s.io/v1/selfsubjectaccessreviews',
        {
          apiVersion: 'authorization.k8s.io/v1',
          kind: 'SelfSubjectAccessReview',
          spec: { resourceAttributes: { verb, group, resource, subresource } },
        },
      );
      return status.allowed;
    }),
  );
  return rights.filter((_, index) => !allowed[index]);
}

const SCALED: Record<string, string> = { Deployment: 'deployments', StatefulSet: 'statefulsets' };

/**
 * How many pods the workload asks for. It is 0 when the workload is gone, is of another kind, or may
 * not be listed.
 * @param workload Such as `Deployment shop/web`.
 */
export async function replicasOf(client: KubeClient, workload: string): Promise<number> {
  const [kind = '', namespace = '', name] = workload.split(/[ /]/);
  if (!Object.hasOwn(SCALED, kind)) return 0;
  const path = `/apis/apps/v1/namespaces/${encodeURIComponent(namespace)}/${SCALED[kind]}`;
  try {
    const [found] = await client.list<Deployment>(path, { fieldSelector: `metadata.name=${name}` });
    return found ? (found.spec.replicas ?? 1) : 0;
  } catch (cause) {
    if (cause instanceof KubeError && cause.status === 403) return 0;
    throw cause;
  }
}
