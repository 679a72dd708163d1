import { randomUUID } from 'node:crypto';
import { omit, textAt, type JsonObject } from '../../shared/model/value.js';
import type { Behaviour } from '../behaviour.js';
import { copy } from '../http.js';
import { Kubernetes } from '../kubernetes/index.js';
import type { Operation, OperationStart } from '../operations.js';
import { defaultsFor, normalised } from './pool-defaults.js';
import { Pool } from './pool.js';
import { isStopped, patched, type PoolProperties } from './properties.js';
import type { Releases } from './releases.js';
import { reimages, type Machine } from './scale-set.js';
import type { AksService } from './service.js';

export interface ClusterAddress {
  subscriptionId: string;
  resourceGroup: string;
  name: string;
  location: string;
}

/** A cluster as it already is. Defaults are added unless given as null, and nothing is checked. */
export interface ClusterSeed extends Partial<ClusterAddress> {
  version?: string;
  tags?: JsonObject;
  sku?: JsonObject;
  identity?: JsonObject;
  properties?: JsonObject;
  /** Wire properties by pool name. */
  pools?: Record<string, JsonObject>;
}

export const clusterId = (subscriptionId: string, resourceGroup: string, name: string) =>
  `/subscriptions/${subscriptionId}/resourcegroups/${resourceGroup}/providers/Microsoft.ContainerService/managedClusters/${name}`;

/** One managed cluster. Its methods read and change it directly, as no client could. */
export class Cluster implements ClusterAddress {
  readonly id: string;
  readonly subscriptionId: string;
  readonly resourceGroup: string;
  readonly name: string;
  readonly location: string;
  /** What stands beside `properties`: tags, SKU, identity. */
  envelope: JsonObject = {};
  properties: JsonObject = {};
  eTag: string = randomUUID();
  operation: Operation | undefined;
  /** A client still writes to an API that the next minor version removes. */
  usesRemovedApis = false;
  readonly members = new Map<string, Pool>();
  /** Undefined until somebody looks, so that a cluster without pods costs nothing. */
  startedKubernetes: Kubernetes | undefined;

  constructor(
    readonly service: AksService,
    address: ClusterAddress,
  ) {
    this.subscriptionId = address.subscriptionId;
    this.resourceGroup = address.resourceGroup;
    this.name = address.name;
    this.location = address.location;
    this.id = clusterId(this.subscriptionId, this.resourceGroup, this.name);
  }

  get kubernetes(): Kubernetes {
    return this.read(() => {
      if (this.startedKubernetes) return this.startedKubernetes;
      this.startedKubernetes = new Kubernetes(this);
      this.startedKubernetes.plane.nodes.follow();
      return this.startedKubernetes;
    });
  }

  get behaviour(): Behaviour {
    return this.service.simulator.behaviour;
  }

  get releases(): Releases {
    return this.service.releases;
  }

  get version(): string {
    return textAt(this.properties, 'kubernetesVersion') ?? '';
  }

  get currentVersion(): string {
    return textAt(this.properties, 'currentKubernetesVersion') ?? this.version;
  }

  body(): JsonObject {
    const agentPoolProfiles = Object.entries(this.pools()).map(([name, it]) => ({ name, ...it }));
    return copy({
      id: this.id,
      location: this.location,
      name: this.name,
      type: 'Microsoft.ContainerService/ManagedClusters',
      ...this.envelope,
      ...(this.behaviour.eTags === 'present' && { eTag: this.eTag }),
      properties: { ...this.properties, agentPoolProfiles },
    });
  }

  poolNames(): string[] {
    return this.read(() => [...this.members.keys()]);
  }

  pool(name: string): PoolProperties | undefined {
    return this.read(() => copy(this.members.get(name)?.view(this.behaviour)));
  }

  pools(): Record<string, PoolProperties> {
    return this.read(() =>
      copy(
        Object.fromEntries([...this.members].map(([key, it]) => [key, it.view(this.behaviour)])),
      ),
    );
  }

  /** Nodes that are really up: none of those still being created, nor of a pool being deleted. */
  readyNodes(name: string): number {
    return this.read(() => (isStopped(this.properties) ? 0 : (this.members.get(name)?.ready ?? 0)));
  }

  addPool(name: string, seed: JsonObject = {}): void {
    this.write(() => {
      const given = copy(seed);
      const defaults = { ...defaultsFor(this, patched({}, given)), provisioningState: 'Succeeded' };
      const type = given.virtualMachinesProfile ? 'VirtualMachines' : 'VirtualMachineScaleSets';
      const powerState = this.properties.powerState ?? null;
      const asked: PoolProperties = patched({ ...defaults, type, powerState }, given);
      const stored = normalised(this, omit(asked, 'eTag', 'virtualMachineNodesStatus'));
      const known = ['nodeImageVersion', 'currentOrchestratorVersion'].filter((it) => it in given);
      const facts = Object.fromEntries(known.map((key) => [key, given[key] ?? null]));
      const pool = new Pool(this.id, name, {});
      pool.store(
        patched({ ...stored, nodeImageVersion: this.releases.newestImage(stored) }, facts),
      );
      pool.deleteStarted = asked.provisioningState === 'Deleting';
      pool.scaleSet.model = pool.properties;
      pool.reachSize();
      this.members.set(name, pool);
    });
  }

  /** The change has reached every node at once, with no drain. */
  changePool(name: string, patch: JsonObject): void {
    this.write(() => {
      const pool = this.member(name);
      const { scaleSet } = pool;
      if (this.patchPool(pool, patch)) this.renew(pool, scaleSet.outdated);
      if (!pool.operation && !pool.deleteStarted) pool.reachSize();
      else scaleSet.remove(scaleSet.fit());
    });
  }

  /** Leaves the pool Failed, with the change on its first `nodesDone` nodes. Any PUT resumes the roll. */
  failMidRoll(name: string, patch: JsonObject, nodesDone = 1): void {
    this.write(() => {
      const pool = this.member(name);
      const next = normalised(this, patched(pool.properties, copy(patch)), pool.properties);
      pool.remember(next, this.service.simulator.now());
      if (!this.patchPool(pool, { ...patch, provisioningState: 'Failed' }))
        throw new Error(`That change does not roll the nodes of ${name}.`);
      this.renew(pool, pool.scaleSet.outdated.slice(0, nodesDone));
    });
  }

  removePool(name: string): void {
    this.write(() => {
      const { operation } = this.member(name);
      this.members.delete(name);
      operation?.cancel({ code: 'AKSOperationPreemptedByDelete', message: `${name} was deleted.` });
    });
  }

  /** Changes the cluster's own properties. */
  change(patch: JsonObject): void {
    this.write(() => {
      this.properties = patched(this.properties, copy(patch));
      this.eTag = randomUUID();
    });
  }

  /** Moves the count as the autoscaler would, so not while it is off or the pool is not up. */
  autoscale(name: string, count: number): void {
    this.write(() => {
      const pool = this.members.get(name);
      if (!pool?.properties.enableAutoScaling || isStopped(pool.properties)) return;
      if (pool.deleteStarted || pool.operation?.kind === 'create') return;
      pool.properties = { ...pool.properties, count };
      pool.reachSize();
      if (this.behaviour.eTagWhenAutoscalerActs === 'changed') pool.eTag = randomUUID();
    });
  }

  /** Makes Azure report this count, whatever the number of nodes that run. */
  misreportCount(name: string, count: number): void {
    this.write(() => (this.member(name).staleCount = count));
  }

  /** Raises the count as the autoscaler does, and gives the machines, which have yet to boot. */
  grow(pool: Pool, more: number): Machine[] {
    return this.write(() => {
      pool.properties = { ...pool.properties, count: (pool.properties.count ?? 0) + more };
      if (this.behaviour.eTagWhenAutoscalerActs === 'changed') pool.eTag = randomUUID();
      return pool.scaleSet.add(more);
    });
  }

  /** Keeps a pool, or else the cluster, busy with work that nobody asked for. */
  occupy({ pool: name, ms }: { pool?: string; ms?: number } = {}): Operation {
    return this.write(() => {
      const pool = name === undefined ? undefined : this.member(name);
      const running = (pool ?? this).operation;
      if (running) return running;
      const before = textAt((pool ?? this).properties, 'provisioningState') ?? 'Succeeded';
      (pool ?? this).enter('Updating');
      return this.begin(pool, { kind: 'update', durationMs: ms }, ({ status }) =>
        (pool ?? this).enter(status === 'Succeeded' ? before : status),
      );
    });
  }

  /** A disruption budget that no eviction from this pool can satisfy. */
  blockDrain(name: string, blocked = true): void {
    this.write(() => (this.member(name).drainBlocked = blocked));
  }

  /** A cluster operation changes the tag of every pool too. */
  enter(provisioningState: string): void {
    this.properties = { ...this.properties, provisioningState };
    for (const tagged of [this, ...this.members.values()]) tagged.eTag = randomUUID();
  }

  /** Starts the operation that keeps a pool, or else the cluster, busy. */
  begin(
    pool: Pool | undefined,
    work: Pick<OperationStart, 'kind' | 'durationMs' | 'error' | 'progress'>,
    finish: (operation: Operation) => void,
  ): Operation {
    const subject = pool ?? this;
    subject.operation = this.service.simulator.operations.start({
      ...work,
      resourceId: pool ? this.poolId(pool.name) : this.id,
      subscriptionId: this.subscriptionId,
      location: this.location,
      onEnd: (operation) =>
        this.write(() => {
          subject.operation = undefined;
          finish(operation);
        }),
    });
    return subject.operation;
  }

  poolId(name: string): string {
    return `${this.id}/agentPools/${name}`;
  }

  /** Makes one change of state, and then tells the observers. */
  write<T>(change: () => T): T {
    return this.read(() => {
      const result = this.changeMachines(change);
      this.service.changes.tell();
      return result;
    });
  }

  /** Makes a change that only the cluster's Kubernetes needs to follow. */
  changeMachines<T>(change: () => T): T {
    const result = change();
    this.startedKubernetes?.plane.nodes.follow();
    return result;
  }

  /** True when the change needs new disks on the nodes. */
  private patchPool(pool: Pool, patch: JsonObject): boolean {
    const before = pool.properties;
    const merged: PoolProperties = patched(before, copy(patch));
    const starts = isStopped(before) && !isStopped(merged);
    if (starts && !('count' in patch)) merged.count = pool.parkedCount;
    const versioned = 'orchestratorVersion' in patch && !('currentOrchestratorVersion' in patch);
    const { currentOrchestratorVersion = '' } = normalised(this, merged, before);
    pool.store(versioned ? { ...merged, currentOrchestratorVersion } : merged);
    const rolls = reimages(before, pool.properties);
    if (rolls) pool.scaleSet.model = pool.properties;
    return rolls;
  }

  private renew({ scaleSet }: Pool, machines: Machine[]): void {
    scaleSet.reimage(machines);
    scaleSet.boot(machines);
  }

  private read<T>(look: () => T): T {
    return this.service.simulator.timeline.atPresent(look);
  }

  private member(name: string): Pool {
    const pool = this.members.get(name);
    if (!pool) throw new Error(`Cluster ${this.name} has no pool ${name}.`);
    return pool;
  }
}
