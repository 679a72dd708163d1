import { KubeError, type KubeClient } from './client.js';
import type { Budget, Node, Pod } from './objects.js';

export function listNodes(client: KubeClient, labelSelector = ''): Promise<Node[]> {
  return client.list('/api/v1/nodes', { labelSelector });
}

/** With those that wait for a node, and those that have failed. */
export function listPods(client: KubeClient): Promise<Pod[]> {
  const fieldSelector = 'status.phase!=Succeeded';
  return client.list('/api/v1/pods', { fieldSelector });
}

export function listBudgets(client: KubeClient): Promise<Budget[]> {
  return client.list('/apis/policy/v1/poddisruptionbudgets');
}

/** For a list that only adds to an explanation: empty when it cannot be read. */
export function orNone<T>(list: Promise<T[]>): Promise<T[]> {
  return list.catch((cause: unknown) => {
    if (cause instanceof KubeError) return [];
    throw cause;
  });
}

/** A verb and a resource, such as `['create', 'pods/eviction']`. */
export type Right = readonly [verb: string, resource: string];

/** Those of the rights, in all namespaces, that the identity lacks. */
export async function missingRights(client: KubeClient, rights: Right[]): Promise<Right[]> {
  const allowed = await Promise.all(
    rights.map(async ([verb, path]) => {
      const [resource, subresource] = path.split('/');
      const { status } = await client.send<{ status: { allowed: boolean } }>(
        'POST',
        '/apis/authorization.k8s.io/v1/selfsubjectaccessreviews',
        {
          apiVersion: 'authorization.k8s.io/v1',
          kind: 'SelfSubjectAccessReview',
          spec: { resourceAttributes: { verb, resource, subresource } },
        },
      );
      return status.allowed;
    }),
  );
  return rights.filter((_, index) => !allowed[index]);
}
