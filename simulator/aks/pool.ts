import { randomUUID } from 'node:crypto';
import { omit, type JsonObject } from '../../shared/model/value.js';
import type { Behaviour } from '../behaviour.js';
import type { Operation } from '../operations.js';
import { canonicalSize } from './pool-defaults.js';
import { isStopped, scaleProfilesOf, type PoolProperties } from './properties.js';
import { ScaleSet } from './scale-set.js';
import { isNewer } from './versions.js';

/** One agent pool: what the API shows, and what only the service knows. */
export class Pool {
  eTag: string = randomUUID();
  readonly scaleSet: ScaleSet;
  /** The size to which it returns when it is started. */
  parkedCount = 0;
  operation: Operation | undefined;
  deleteStarted = false;
  drainBlocked = false;
  /** Shown in place of `count`, until a write fixes the pool's size. */
  staleCount: number | undefined;
  /** True while no request has ever given it a version. */
  followsControlPlane = false;
  /** What it ran before its last upgrade, and when that began. */
  previous?: {
    orchestratorVersion: string;
    nodeImageVersion: string;
    osSKU?: string;
    time: number;
  };

  constructor(
    clusterId: string,
    readonly name: string,
    public properties: PoolProperties,
  ) {
    this.scaleSet = new ScaleSet(this, clusterId);
  }

  /** The part of `count` that has come up. Surge nodes stand in for those being reimaged. */
  get ready(): number {
    if (this.deleteStarted) return 0;
    return this.scaleSet.counted.filter(({ state }) => state !== 'creating').length;
  }

  /** Takes new properties, and a new tag. A stopped pool reports no nodes. */
  store(properties: PoolProperties): void {
    const parks = isStopped(properties) && properties.count;
    if (parks) this.parkedCount = parks;
    this.properties = parks ? { ...properties, count: 0 } : properties;
    this.eTag = randomUUID();
  }

  /** Keeps the way back from an upgrade to `next`. Going back uses it up. */
  remember(next: PoolProperties, time: number): void {
    const { currentOrchestratorVersion = '', nodeImageVersion = '', osSKU } = this.properties;
    const isAt = (version?: string, image?: string) =>
      next.currentOrchestratorVersion === version && next.nodeImageVersion === image;
    if (isAt(currentOrchestratorVersion, nodeImageVersion)) return;
    const returns =
      isAt(this.previous?.orchestratorVersion, this.previous?.nodeImageVersion) ||
      isNewer(currentOrchestratorVersion, next.currentOrchestratorVersion ?? '');
    this.previous = returns
      ? undefined
      : { orchestratorVersion: currentOrchestratorVersion, nodeImageVersion, osSKU, time };
  }

  enter(provisioningState: string): void {
    this.store({ ...this.properties, provisioningState });
  }

  /** Brings up or removes nodes until the pool has what its properties say. */
  reachSize(): void {
    const { scaleSet } = this;
    scaleSet.remove(scaleSet.fit());
    scaleSet.boot(scaleSet.counted.filter(({ state }) => state === 'creating'));
  }

  view(behaviour: Behaviour): PoolProperties {
    const shown: JsonObject = { ...this.properties };
    if (this.staleCount !== undefined) shown.count = this.staleCount;
    if (this.properties.virtualMachinesProfile) {
      const status = scaleProfilesOf(this.properties).map(({ size = '', count, minCount }) => ({
        size: canonicalSize(size),
        count: isStopped(this.properties) ? 0 : (count ?? minCount ?? 0),
      }));
      Object.assign(shown, { count: null, vmSize: '', virtualMachineNodesStatus: status });
    }
    if (behaviour.eTags === 'present') shown.eTag = this.eTag;
    if (behaviour.falseBooleans === 'returned') return shown;
    return omit(shown, ...Object.keys(shown).filter((key) => shown[key] === false));
  }
}
