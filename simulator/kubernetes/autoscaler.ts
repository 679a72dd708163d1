import type { Pool } from '../aks/pool.js';
import { isStopped } from '../aks/properties.js';
import { add, demandOf, fitsIn } from './amounts.js';
import { concerns, repellingTermsOf } from './neighbours.js';
import type { Host } from './nodes.js';
import type { Plane } from './plane.js';
import type { Life } from './pods.js';

const SCAN_MS = 10_000;
const BOOT_MS = 60_000;
/** The cluster autoscaler adds no node for a pod below this priority. */
const EXPENDABLE_BELOW = -10;

/** A pool's machines that are on their way, and those that this scan would add. */
interface Growth {
  pool: Pool;
  hosts: Host[];
  added: number;
}

const repels = (a: Life, b: Life) => repellingTermsOf(a).some((term) => concerns(term, a, b));

/** The cluster autoscaler, as far as it adds nodes. */
export class Autoscaler {
  private scanIsDue = false;

  constructor(private readonly plane: Plane) {}

  consider(): void {
    if (this.scanIsDue || this.plane.scheduler.waiting.size === 0) return;
    this.scanIsDue = true;
    this.plane.timeline.after(SCAN_MS, () => {
      this.scanIsDue = false;
      this.scan();
    });
  }

  private scan(): void {
    const { cluster, scheduler, timeline } = this.plane;
    const growths = [...cluster.members.values()]
      .filter(({ properties: it }) => it.enableAutoScaling && !isStopped(it))
      .filter((pool) => !pool.operation && !pool.deleteStarted)
      .map((pool): Growth => {
        const coming = pool.scaleSet.machines.filter(({ state }) => state === 'creating');
        return { pool, hosts: coming.map((it) => this.emptyHost(pool, it)), added: 0 };
      });
    if (growths.length === 0 || cluster.operation) return;
    const hopeless = new Set<object>();
    for (const life of scheduler.waiting) {
      if (life.pin || (life.spec.priority ?? 0) < EXPENDABLE_BELOW) continue;
      if (!hopeless.has(life.spec) && !this.provideFor(life, growths)) hopeless.add(life.spec);
    }
    for (const { pool, added } of growths) {
      if (added === 0) continue;
      const made = cluster.grow(pool, added);
      timeline.after(BOOT_MS, () => cluster.write(() => pool.scaleSet.boot(made)));
    }
  }

  private provideFor(life: Life, growths: Growth[]): boolean {
    const test = this.plane.scheduler.testFor(life);
    const takes = (host: Host) =>
      fitsIn(host.free, life.demand) &&
      test(host) &&
      ![...host.lives].some((other) => repels(life, other) || repels(other, life));
    let host: Host | undefined;
    for (const { hosts } of growths) host ??= hosts.findLast(takes);
    for (const growth of growths) host ??= this.extend(growth, takes);
    if (host) add(host.free, life.demand, -1);
    return !!host?.lives.add(life);
  }

  /** A scale set chooses the zone, so reaching one zone can take a machine in each. */
  private extend(growth: Growth, takes: (host: Host) => boolean): Host | undefined {
    const { pool, added } = growth;
    const { count = 0, maxCount = 0, availabilityZones = [] } = pool.properties;
    const most = Math.min(maxCount - count - added, availabilityZones.length || 1);
    if (most <= 0) return undefined;
    const next = pool.scaleSet.next(added + most).slice(added);
    const hosts = next.map((machine) => this.emptyHost(pool, machine));
    const needed = hosts.findIndex(takes) + 1;
    growth.hosts.push(...hosts.slice(0, needed));
    growth.added += needed;
    return hosts[needed - 1];
  }

  private emptyHost(...machine: Parameters<Plane['nodes']['hostFor']>): Host {
    const host = this.plane.nodes.hostFor(...machine);
    for (const spec of this.plane.workloads.daemons.bringTo(host.object))
      add(host.free, demandOf(spec), -1);
    return host;
  }
}
