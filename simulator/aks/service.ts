import { isObject, sameText, valueAt, type JsonObject } from '../../shared/model/value.js';
import { armRefusal, copy, type ServiceError } from '../http.js';
import type { Simulator } from '../index.js';
import { Listeners } from '../listeners.js';
import { resourceNotFound } from '../resources.js';
import type { RouteRequest } from '../router.js';
import { defaultProfile } from './autoscaler-profile.js';
import { clusterDefaults, DEFAULT_VERSION, OVERLAY, putCluster } from './cluster-writes.js';
import { Cluster, clusterId, type ClusterSeed } from './cluster.js';
import { deleteMachines, listMachines } from './machines.js';
import { shownTo } from './pool-fields.js';
import { abort, deletePool, poolResource, putPool, requirePool } from './pool-writes.js';
import type { Pool } from './pool.js';
import { patched, type PoolProperties } from './properties.js';
import { Releases } from './releases.js';
import { clusterUpgradeProfile, poolUpgradeProfile, upgradeNodeImage } from './upgrades.js';
import { resolveVersion } from './versions.js';

export interface PoolWrite {
  cluster: Cluster;
  name: string;
  /** Undefined for a create. */
  before: PoolProperties | undefined;
  /** Undefined for a delete. */
  after: PoolProperties | undefined;
}

const CLUSTERS = 'providers/Microsoft.ContainerService/managedClusters';
const GROUP = '/subscriptions/{subscriptionId}/resourceGroups/{resourceGroup}';
const CLUSTER = `${GROUP}/${CLUSTERS}/{name}` as const;
const POOL = `${CLUSTER}/agentPools/{pool}` as const;
const VERSIONS =
  '/subscriptions/{subscriptionId}/providers/Microsoft.ContainerService/locations/{location}/kubernetesVersions';

type ClusterRequest = RouteRequest<'subscriptionId' | 'resourceGroup' | 'name'>;

/** A write answers with the count it aims for, but a read counts the nodes still stopping. */
function asRead(cluster: Cluster, pool: Pool): JsonObject {
  const stopping = pool.properties.provisioningState === 'Stopping' && pool.parkedCount > 0;
  return poolResource(cluster, pool, stopping ? { count: pool.parkedCount } : {});
}

/** The managed cluster and agent pool APIs. */
export class AksService {
  /** By id in lower case. */
  readonly clusters = new Map<string, Cluster>();
  readonly releases = new Releases();
  readonly changes = new Listeners<[]>();
  readonly poolWrites = new Listeners<[PoolWrite], ServiceError | undefined>();

  constructor(readonly simulator: Simulator) {
    simulator.resources.onGroupDeleted((group) => {
      for (const id of this.clusters.keys())
        if (id.startsWith(`${group.toLowerCase()}/`)) this.clusters.delete(id);
    });
    simulator.route('GET', `/subscriptions/{subscriptionId}/${CLUSTERS}`, (it) => this.list(it));
    simulator.route('GET', `${GROUP}/${CLUSTERS}`, (it) => this.list(it));
    simulator.route('GET', CLUSTER, (it) => ({ status: 200, body: this.require(it).body() }));
    simulator.route('PUT', CLUSTER, (it) => putCluster(this, it.params, this.find(it), it));
    simulator.route('DELETE', CLUSTER, () => {
      throw armRefusal(405, 'MethodNotAllowed', 'The simulator does not delete clusters.');
    });
    simulator.route('GET', `${CLUSTER}/agentPools`, (request) => {
      const cluster = this.require(request);
      const pools = [...cluster.members.values()].map((pool) =>
        shownTo(request, asRead(cluster, pool)),
      );
      return simulator.page(request, pools);
    });
    simulator.route('GET', POOL, (request) => {
      const cluster = this.require(request);
      const pool = requirePool(cluster, request.params.pool);
      return { status: 200, body: shownTo(request, asRead(cluster, pool)) };
    });
    simulator.route('PUT', POOL, (it) => putPool(this.require(it), it.params.pool, it));
    simulator.route('DELETE', POOL, (it) => deletePool(this.require(it), it.params.pool, it));
    simulator.route('GET', VERSIONS, () => ({ status: 200, body: this.releases.list() }));
    simulator.route('GET', `${CLUSTER}/upgradeProfiles/default`, (it) =>
      clusterUpgradeProfile(this.require(it)),
    );
    simulator.route('GET', `${POOL}/upgradeProfiles/default`, (it) =>
      poolUpgradeProfile(this.require(it), it.params.pool),
    );
    simulator.route('POST', `${POOL}/upgradeNodeImageVersion`, (it) =>
      upgradeNodeImage(this.require(it), it.params.pool, it),
    );
    simulator.route('GET', `${POOL}/machines`, (it) =>
      listMachines(this.require(it), it.params.pool, it),
    );
    simulator.route('POST', `${POOL}/deleteMachines`, (it) =>
      deleteMachines(this.require(it), it.params.pool, it),
    );
    simulator.route('POST', `${POOL}/abort`, (it) => abort(this.require(it), it, it.params.pool));
    simulator.route('POST', `${CLUSTER}/abort`, (it) => abort(this.require(it), it));
  }

  seed(seed: ClusterSeed): Cluster {
    const { version = DEFAULT_VERSION, tags, identity, properties = {} } = seed;
    const { sku = { name: 'Base', tier: 'Standard' } } = seed;
    const { pools = { system: { mode: 'System', count: 2 } } } = seed;
    const cluster = new Cluster(this, {
      subscriptionId: seed.subscriptionId ?? '00000000-0000-0000-0000-000000000000',
      resourceGroup: seed.resourceGroup ?? 'rg-demo',
      name: seed.name ?? 'aks-demo',
      location: seed.location ?? 'eastus',
    });
    const autoscales = Object.values(pools).some((pool) => pool.enableAutoScaling);
    const defaults = {
      ...clusterDefaults(cluster),
      kubernetesVersion: version,
      currentKubernetesVersion: resolveVersion(version),
      networkProfile: valueAt(properties, 'networkProfile.networkPlugin') ? {} : OVERLAY,
      ...((autoscales || isObject(properties.autoScalerProfile)) && {
        autoScalerProfile: defaultProfile,
      }),
    };
    cluster.envelope = copy({ sku, ...(tags && { tags }), ...(identity && { identity }) });
    cluster.properties = patched(defaults, copy(properties));
    for (const [name, pool] of Object.entries(pools)) cluster.addPool(name, pool);
    this.simulator.resources.addGroup(
      cluster.subscriptionId,
      cluster.resourceGroup,
      cluster.location,
    );
    cluster.write(() => this.clusters.set(cluster.id.toLowerCase(), cluster));
    return cluster;
  }

  /** Asks the listeners about a write. Gives the error with which it must fail late, if any. */
  reviewWrite(write: PoolWrite): ServiceError | undefined {
    const copied = { ...write, before: copy(write.before), after: copy(write.after) };
    return this.poolWrites.tell(copied).find((it): it is ServiceError => Boolean(it?.code));
  }

  private list(request: RouteRequest<'subscriptionId'>) {
    this.simulator.resources.requireScope(request.path);
    const { subscriptionId, resourceGroup } = request.params as Partial<ClusterRequest['params']>;
    const listed = [...this.clusters.values()].filter(
      (it) =>
        sameText(it.subscriptionId, subscriptionId) &&
        sameText(it.resourceGroup, resourceGroup ?? it.resourceGroup),
    );
    return this.simulator.page(
      request,
      listed.map((cluster) => cluster.body()),
    );
  }

  private find({ params }: ClusterRequest): Cluster | undefined {
    const id = clusterId(params.subscriptionId, params.resourceGroup, params.name);
    this.simulator.resources.requireScope(id);
    return this.clusters.get(id.toLowerCase());
  }

  private require(request: ClusterRequest): Cluster {
    const cluster = this.find(request);
    if (!cluster) throw resourceNotFound(request.path.replace(/\/agentPools(\/.*)?$/i, ''));
    return cluster;
  }
}
