import { shareOf } from './amounts.js';
import type { Plane } from './plane.js';
import type { Budget } from './types.js';
import type { Workload } from './workloads.js';

const COOLDOWN_MS = 60_000;

/**
 * AKS's automatic budget management. While one of its budgets holds a Deployment's pod on a
 * cordoned node, it adds replicas within `maxSurge`, and takes them back after a cooldown.
 */
export class EvictionAutoscaler {
  /** The replicas that each raised Deployment had before. */
  private readonly raised = new Map<Workload, number>();

  constructor(private readonly plane: Plane) {}

  consider({ metadata, spec, status }: Budget): void {
    if (metadata.annotations?.ownedBy !== 'EvictionAutoScaler') return;
    const { pods, timeline } = this.plane;
    const workload = pods.selected(metadata.namespace, spec.selector)[0]?.workload;
    if (workload?.object.kind !== 'Deployment') return;
    const isHeld = () => workload.staying.some(({ host }) => host?.object.spec.unschedulable);
    const { strategy } = workload.object.spec;
    if (this.raised.has(workload)) {
      if (isHeld()) return;
      timeline.after(COOLDOWN_MS, () => {
        const usual = this.raised.get(workload);
        if (usual !== undefined && !isHeld() && this.raised.delete(workload))
          this.scale(workload, usual);
      });
    } else if (status?.disruptionsAllowed === 0 && strategy?.type !== 'Recreate' && isHeld()) {
      const { wanted } = workload;
      const surge = shareOf(strategy?.rollingUpdate?.maxSurge ?? '25%', wanted);
      this.raised.set(workload, wanted);
      timeline.after(0, () => this.scale(workload, wanted + surge));
    }
  }

  private scale({ object, lives }: Workload, replicas: number): void {
    if (lives.size > 0) this.plane.apply({ ...object, spec: { ...object.spec, replicas } });
  }
}
