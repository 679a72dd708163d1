import type { Plane } from './plane.js';
import type { Life } from './pods.js';
import { passesNoSchedule, secondsTolerated, wantsNode } from './selectors.js';
import type { Node, PodSpec } from './types.js';
import type { Workload } from './workloads.js';

const TOLERATED = [
  ['not-ready', 'NoExecute'],
  ['unreachable', 'NoExecute'],
  ['unschedulable', 'NoSchedule'],
].map(([key, effect]) => ({ key: `node.kubernetes.io/${key}`, operator: 'Exists', effect }));

export function daemonSpecOf({ latest: { template } }: Workload): PodSpec {
  return { ...template.spec, tolerations: [...(template.spec.tolerations ?? []), ...TOLERATED] };
}

const mayStay = (spec: PodSpec, node: Node) =>
  wantsNode(spec, node) && secondsTolerated(spec, node) === Infinity;

/** As the real controller does, this replaces the template's own node affinity. */
function boundTo(spec: PodSpec, node: string): PodSpec {
  const matchFields = [{ key: 'metadata.name', operator: 'In', values: [node] }];
  const terms = { nodeSelectorTerms: [{ matchFields }] };
  const nodeAffinity = { requiredDuringSchedulingIgnoredDuringExecution: terms };
  return { ...spec, affinity: { ...spec.affinity, nodeAffinity } };
}

interface Spread {
  /** By node name. Undefined where a pod is wanted and was refused. */
  pods: Map<string, Life | undefined>;
  toReview: Set<string>;
}

/** The DaemonSet controller. It looks only at the nodes where something has changed. */
export class Daemons {
  private readonly sets = new Map<Workload, Spread>();

  constructor(private readonly plane: Plane) {}

  /** With no node, every node is looked at. */
  review(workload: Workload, node?: string): void {
    if (node !== undefined) return void this.sets.get(workload)?.toReview.add(node);
    const spread = this.sets.get(workload) ?? { pods: new Map(), toReview: new Set<string>() };
    for (const name of this.plane.nodes.byName.keys()) spread.toReview.add(name);
    this.sets.set(workload, spread);
  }

  forget(workload: Workload): void {
    this.sets.delete(workload);
  }

  nodeChanged(name: string): Iterable<Workload> {
    for (const { toReview } of this.sets.values()) toReview.add(name);
    return this.sets.keys();
  }

  /** The specs of the pods that a new node would be given. */
  bringTo(node: Node): PodSpec[] {
    return [...this.sets.keys()]
      .map(daemonSpecOf)
      .filter((spec) => mayStay(spec, node) && passesNoSchedule(spec, node));
  }

  act(workload: Workload): void {
    const spread = this.sets.get(workload);
    if (!spread) return;
    const { nodes, pods } = this.plane;
    const spec = daemonSpecOf(workload);
    const names = [...spread.toReview];
    spread.toReview.clear();
    for (const name of names) {
      const node = nodes.byName.get(name)?.object;
      const last = spread.pods.get(name);
      const life = last && pods.exists(last) ? last : undefined;
      if (!node || !mayStay(spec, node) || (!life?.host && !passesNoSchedule(spec, node))) {
        if (life && !life.stopping) pods.stop(life, 'scaled-down');
        spread.pods.delete(name);
      } else
        spread.pods.set(name, life ?? workload.spawn({ spec: boundTo(spec, name), pin: name }));
    }
    workload.wanted = spread.pods.size;
  }
}
