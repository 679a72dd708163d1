import type { Kubernetes } from './index.js';

const RETRY_MS = 5000;

export interface DrainOptions {
  timeoutMs: number;
  ignoreBudgets: boolean;
}

/**
 * AKS's own drain of nodes that are cordoned. It yields the milliseconds that it waits, and returns
 * a pod that outlasted the time-out, if one did. Like kubectl, it lists the pods only once.
 */
export function* drain(
  kubernetes: Kubernetes,
  nodes: string[],
  { timeoutMs, ignoreBudgets }: DrainOptions,
) {
  const { plane } = kubernetes;
  const { budgets, pods } = plane;
  let left = nodes
    .flatMap((name) => [...(plane.nodes.byName.get(name)?.lives ?? [])])
    .filter(({ workload }) => workload.object.kind !== 'DaemonSet');
  for (let waited = 0; ; waited += RETRY_MS) {
    for (const life of left) {
      if (ignoreBudgets) pods.stop(life, 'drained');
      else budgets.evict(life, 'drained');
    }
    left = left.filter((life) => pods.exists(life));
    const [busy] = nodes.filter(
      (it) => kubernetes.drainElsewhere?.(it, { ignoreBudgets }) === false,
    );
    const stuck = left[0]?.object.metadata.name ?? (busy && `on ${busy}`);
    if (!stuck || waited >= timeoutMs) return stuck;
    yield RETRY_MS;
  }
}
