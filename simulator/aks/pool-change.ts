import { omit, sameText, textAt, valueAt, type JsonObject } from '../../shared/model/value.js';
import type { ServiceError } from '../http.js';
import type { Operation } from '../operations.js';
import type { Cluster } from './cluster.js';
import { perform, reconcile } from './node-work.js';
import { created, sentProperties, updated } from './pool-merge.js';
import { checkPool, checkValues } from './pool-rules.js';
import { Pool } from './pool.js';
import { isStopped, mostNodesOf, sameValue, type PoolProperties } from './properties.js';
import { notAllowed } from './refusals.js';
import { checkRoom } from './room.js';
import { reimages } from './scale-set.js';

/** A checked write to one pool, whether it came by its own PUT or inside the cluster's. */
export class PoolChange {
  readonly pool: Pool;
  readonly before: PoolProperties | undefined;
  readonly after: PoolProperties;
  readonly kind: 'create' | 'update' | 'scale' | 'upgrade' | 'power';
  /** It finishes an earlier roll, and so has machines to boot whatever its kind. */
  readonly resumes: boolean;
  /** Why it will fail after being accepted. */
  readonly error: ServiceError | undefined;
  private readonly givesVersion: boolean;

  /** Throws the refusal, if there is one. Changes nothing. */
  constructor(
    private readonly cluster: Cluster,
    name: string,
    properties: JsonObject,
  ) {
    const existing = cluster.members.get(name);
    if (existing?.deleteStarted) {
      throw notAllowed(`Deletion was issued on ${name}. The only allowed operation is deletion.`);
    }
    const sent = sentProperties(properties);
    checkValues(sent);
    const before = existing?.properties;
    const after = existing ? updated(cluster, existing, sent) : created(cluster, sent);
    checkPool(cluster, name, after, before);
    if (!before || mostNodesOf(after) > mostNodesOf(before)) {
      const others = [...cluster.members.values()].filter((it) => it !== existing);
      checkRoom(
        cluster,
        after,
        others.map((it) => it.properties),
      );
    }

    this.pool = existing ?? new Pool(cluster.id, name, after);
    this.before = before;
    this.after = after;
    this.givesVersion = sent.orchestratorVersion !== undefined;
    // Naming the image that an unfinished roll was leaving turns that roll round.
    const heading = existing?.scaleSet.model.nodeImageVersion;
    const turns = heading && sent.nodeImageVersion && heading !== after.nodeImageVersion;
    this.kind = !before ? 'create' : turns ? 'upgrade' : this.kindOfUpdate(before);
    this.resumes = this.kind !== 'power' && !!existing?.scaleSet.outdated.length;
    this.error = cluster.service.reviewWrite({ cluster, name, before, after }) ?? this.clash();
  }

  get alters(): boolean {
    return !sameValue(
      omit(this.after, 'provisioningState'),
      omit(this.before ?? {}, 'provisioningState'),
    );
  }

  /** The pool shows its new values at once, and gains no node yet. A stop drains nothing. */
  accept(cluster: Cluster): void {
    const { pool, after, kind } = this;
    const power = isStopped(after) ? 'Stopping' : 'Starting';
    const states = {
      create: 'Creating',
      update: 'Updating',
      scale: 'Scaling',
      upgrade: 'Upgrading',
      power,
    };
    pool.followsControlPlane = (!this.before || pool.followsControlPlane) && !this.givesVersion;
    if (this.before) pool.remember(after, cluster.service.simulator.now());
    pool.store({ ...after, provisioningState: states[kind] });
    if (!after.enableAutoScaling) pool.staleCount = undefined;
    const { scaleSet } = pool;
    if (kind === 'upgrade' || kind === 'power' || scaleSet.machines.length === 0)
      scaleSet.model = after;
    // In reported trials a scale-in took cordoned nodes first, though AKS does not promise that.
    const nodes = cluster.startedKubernetes?.plane.nodes.byName;
    const leaving = scaleSet.fit(({ name }) => !!nodes?.get(name)?.object.spec.unschedulable);
    if (isStopped(after)) scaleSet.remove(leaving);
    cluster.members.set(pool.name, pool);
  }

  carryOut(cluster: Cluster, operation: Operation): void {
    perform(cluster, operation, reconcile(cluster, this.pool, operation));
  }

  finish({ status, error }: Operation): void {
    const { pool, before } = this;
    if (status === 'Canceled' && before && this.kind === 'power') {
      pool.store(before);
      pool.reachSize();
    }
    pool.enter(status);
    if (status === 'Failed' && error) pool.properties.status = { provisioningError: error };
    else delete pool.properties.status;
    if (status !== 'Succeeded') return;

    const { count = 0, minCount = 0 } = pool.properties;
    if (count < minCount && !isStopped(pool.properties)) pool.properties.count = minCount;
    // An image upgrade that this write resumed has now reached every node.
    const { nodeImageVersion } = pool.scaleSet.model;
    if (nodeImageVersion) pool.properties.nodeImageVersion = nodeImageVersion;
    pool.reachSize();
  }

  private kindOfUpdate(before: PoolProperties): PoolChange['kind'] {
    const differs = (path: string) => !sameValue(valueAt(before, path), valueAt(this.after, path));
    if (isStopped(before) !== isStopped(this.after)) return 'power';
    const scales = differs('count') || differs('virtualMachinesProfile');
    const changed = (path: string) => (path in before || !/Version$/.test(path)) && differs(path);
    if (scales && changed('currentOrchestratorVersion')) {
      throw notAllowed('An agent pool cannot be scaled and upgraded in one request.');
    }
    const mixed = scales && ['nodeLabels', 'nodeTaints', 'tags'].some(differs);
    if (mixed && this.cluster.behaviour.scaleWithOtherChanges === 'refused') {
      throw notAllowed('Labels, taints and tags cannot be updated while the pool is scaled.');
    }
    if (reimages(before, this.after)) return 'upgrade';
    return scales ? 'scale' : 'update';
  }

  /** Pools that are created together race to claim their subnet. */
  private clash(): ServiceError | undefined {
    const { parallelCreates } = this.cluster.behaviour;
    const joins = (pool: Pool) => pool.operation?.kind === 'create';
    if (parallelCreates === 'accepted' || this.kind !== 'create') return undefined;
    const keys = [
      'podSubnetID',
      ...(parallelCreates === 'clash-in-any-subnet' ? ['vnetSubnetID'] : []),
    ];
    const shared = (rival: Pool) => (key: string) =>
      key in this.after && sameText(textAt(this.after, key), textAt(rival.properties, key));
    const rival = [...this.cluster.members.values()].find(
      (it) => joins(it) && keys.some(shared(it)),
    );
    return (
      rival && {
        code: 'SetVNetOwnershipFailed',
        message: `Set virtual network ownership failed: it is being updated for ${rival.name}.`,
      }
    );
  }
}
