import { omit } from '../../shared/model/value.js';
import type { Pool } from '../aks/pool.js';
import { isStopped, type PoolProperties } from '../aks/properties.js';
import type { Machine } from '../aks/scale-set.js';
import { capabilitiesOf, sizeOf } from '../capacity/sizes.js';
import { amountsOf, type Amounts } from './amounts.js';
import { nodeOf } from './objects.js';
import type { Plane } from './plane.js';
import type { Life } from './pods.js';
import type { Labels, Node, Taint } from './types.js';
import { DISK_DRIVER } from './volumes.js';

const CORDON: Taint = { key: 'node.kubernetes.io/unschedulable', effect: 'NoSchedule' };
const NOT_READY: Taint = { key: 'node.kubernetes.io/not-ready', effect: 'NoSchedule' };

/** A node, with what is on it. */
export interface Host {
  readonly name: string;
  readonly pool: string;
  object: Node;
  /** The node as AKS last described it, which tells AKS's labels and taints from those of others. */
  described: Node;
  readonly free: Amounts;
  /** How many Azure disks the machine can attach. */
  readonly diskLimit: number;
  readonly lives: Set<Life>;
  /** The paths that each workload has written to. */
  readonly hostPaths: Map<string, Set<string>>;
}

interface Followed {
  properties: PoolProperties;
  revision: number;
  hosts: Map<Machine, { host: Host; boots: number }>;
}

const looksOf = ({ nodeLabels, nodeTaints, mode }: PoolProperties) =>
  JSON.stringify([nodeLabels, nodeTaints, mode]);

const csiNodeOf = ({ name, diskLimit }: Host) => ({
  apiVersion: 'storage.k8s.io/v1',
  kind: 'CSINode',
  metadata: { name },
  spec: { drivers: [{ name: DISK_DRIVER, nodeID: name, allocatable: { count: diskLimit } }] },
});

/** Keeps a Node for each machine that is up. */
export class Nodes {
  readonly byName = new Map<string, Host>();
  /** Nodes that join these pools never become Ready. */
  readonly brokenPools = new Set<string>();
  private readonly followed = new Map<Pool, Followed>();

  constructor(private readonly plane: Plane) {}

  follow(): void {
    const { members, properties } = this.plane.cluster;
    const running = new Set(isStopped(properties) ? [] : members.values());
    for (const [pool, { hosts }] of this.followed) {
      if (running.has(pool)) continue;
      for (const { host } of hosts.values()) this.leave(host);
      this.followed.delete(pool);
    }
    for (const pool of running) this.followPool(pool);
    this.plane.wake();
  }

  /** The host that a machine of the pool would be, with no pod on it. */
  hostFor(pool: Pool, { name, zone, build }: Pick<Machine, 'name' | 'zone' | 'build'>): Host {
    const { location, currentVersion } = this.plane.cluster;
    // During a resize the pool shows the new size while old machines still run.
    // Labels, taints and the mode reach a running machine at once.
    const fixed = omit(build, 'nodeLabels', 'nodeTaints', 'mode');
    const properties: PoolProperties = { ...pool.properties, ...fixed };
    const { metadata, spec, status } = nodeOf(pool.name, properties, { name, zone }, location);
    const ready = !this.brokenPools.has(pool.name);
    const labels: Labels = { ...metadata.labels };
    if (build.nodeImageVersion)
      labels['kubernetes.azure.com/node-image-version'] = build.nodeImageVersion;
    if (build.osSKU) labels['kubernetes.azure.com/os-sku'] = build.osSKU;
    const object: Node = {
      apiVersion: 'v1',
      kind: 'Node',
      metadata: { name, labels },
      spec: { taints: [...spec.taints, ...(ready ? [] : [NOT_READY])] },
      status: {
        allocatable: status.allocatable,
        nodeInfo: { kubeletVersion: `v${build.currentOrchestratorVersion ?? currentVersion}` },
        conditions: [{ type: 'Ready', status: ready ? 'True' : 'False' }],
      },
    };
    const free = amountsOf(status.allocatable);
    const empty = { lives: new Set<Life>(), hostPaths: new Map<string, Set<string>>() };
    const size = sizeOf(metadata.labels['node.kubernetes.io/instance-type']);
    const diskLimit = Number(capabilitiesOf(size).MaxDataDiskCount);
    return { name, pool: pool.name, object, described: object, free, diskLimit, ...empty };
  }

  /** Takes a Node's new metadata and spec. */
  update(node: Node): void {
    const host = this.byName.get(node.metadata.name);
    if (!host) throw new Error('A node comes from a machine of a pool, not from a manifest.');
    const { unschedulable, taints: given = [], ...rest } = node.spec;
    const taints = given.filter(({ key }) => key !== CORDON.key);
    const spec = unschedulable
      ? { ...rest, unschedulable, taints: [...taints, CORDON] }
      : { ...rest, taints };
    host.object = this.plane.store.put('nodes', { ...node, spec });
    for (const life of host.lives) {
      this.plane.pods.enforceTaints(life);
      this.plane.budgets.podChanged(life);
    }
    this.announce(host);
  }

  cordon(name: string, unschedulable: boolean): void {
    const node = this.byName.get(name)?.object;
    if (node) this.update({ ...node, spec: { ...node.spec, unschedulable } });
  }

  private followPool(pool: Pool): void {
    const { properties, scaleSet } = pool;
    const last = this.followed.get(pool);
    const hosts = last?.hosts ?? new Map<Machine, { host: Host; boots: number }>();
    this.followed.set(pool, { properties, revision: scaleSet.revision, hosts });
    if (last && last.properties !== properties && looksOf(last.properties) !== looksOf(properties))
      for (const [machine, { host }] of hosts) this.relabel(host, this.hostFor(pool, machine));
    if (last?.revision === scaleSet.revision) return;

    const up = new Set(scaleSet.machines.filter(({ state }) => state === 'up'));
    for (const [machine, { host, boots }] of hosts) {
      if (up.has(machine) && machine.boots === boots) continue;
      this.leave(host);
      hosts.delete(machine);
    }
    for (const machine of up) {
      if (hosts.has(machine)) continue;
      const host = this.hostFor(pool, machine);
      hosts.set(machine, { host, boots: machine.boots });
      host.object = this.plane.store.put('nodes', host.object);
      this.plane.store.put('csinodes', csiNodeOf(host));
      this.byName.set(host.name, host);
      this.announce(host);
    }
  }

  private relabel(host: Host, { described }: Host): void {
    const { metadata, spec } = host.object;
    const old = host.described;
    const isOurs = (taint: Taint) =>
      old.spec.taints?.some(({ key, effect }) => key === taint.key && effect === taint.effect);
    const others = Object.entries(metadata.labels ?? {}).filter(
      ([key]) => old.metadata.labels?.[key] === undefined,
    );
    const labels = { ...Object.fromEntries(others), ...described.metadata.labels };
    // Whether a node is Ready was decided when it joined.
    const isHealth = ({ key }: Taint) => key === NOT_READY.key;
    const taints = [
      ...(described.spec.taints ?? []).filter((it) => !isHealth(it)),
      ...(spec.taints ?? []).filter((it) => isHealth(it) || !isOurs(it)),
    ];
    host.described = described;
    this.update({ ...host.object, metadata: { ...metadata, labels }, spec: { ...spec, taints } });
  }

  private announce(host: Host): void {
    this.plane.scheduler.file(host);
    this.plane.workloads.nodeChanged(host.name);
  }

  private leave(host: Host): void {
    const { budgets, pods, scheduler, store, volumes, workloads } = this.plane;
    for (const life of host.lives) pods.stop(life, 'node-removed', 0);
    volumes.loseWith(host);
    scheduler.unfile(host);
    this.byName.delete(host.name);
    store.delete('nodes', host.name);
    store.delete('csinodes', host.name);
    budgets.collect();
    workloads.nodeChanged(host.name);
  }
}
