import type { Json } from '../../shared/model/value.js';
import type { Cluster } from '../aks/cluster.js';
import { isStopped } from '../aks/properties.js';
import { copy, parseRequest, type ParsedRequest } from '../http.js';
import { Listeners } from '../listeners.js';
import { refusal, type Answer } from './answers.js';
import { kubernetesFaults, newFaultPlan, type KubernetesFault } from './faults.js';
import { sorted } from './lists.js';
import { manifestOf, type Workload } from './objects.js';
import { Plane } from './plane.js';
import type { History } from './record.js';
import { Rest, REVIEWS, targetOf, type Target } from './rest.js';
import { resourceOf } from './store.js';
import { keyOf, type Resource } from './types.js';

export interface KubernetesRequest extends ParsedRequest {
  isWrite: boolean;
  time: number;
  status: number | 'dropped';
  fault?: KubernetesFault;
}

type Right = Pick<Target, 'verb' | 'resource' | 'subresource'>;

const pathOf = ({ resource, subresource }: Right) =>
  subresource ? `${resource}/${subresource}` : resource;

/** One cluster's Kubernetes. Its methods act as an administrator, with no fault and no log. */
export class Kubernetes {
  /** False for a private cluster, as seen from outside its network. */
  reachable = true;
  readonly faults = newFaultPlan();
  /** Every request of a client, oldest first. */
  requests: KubernetesRequest[] = [];
  /** For pods that a real control plane holds: AKS asks it to drain a node, until it says true. */
  drainElsewhere?: (node: string, options: { ignoreBudgets: boolean }) => boolean;
  readonly plane: Plane;
  readonly record: History;
  /** Nodes that join these pools never become Ready. */
  readonly brokenPools: Set<string>;

  private readonly rest: Rest;
  private readonly denied = new Set<{ verb: string; resource: string }>();
  private readonly arrivals = new Listeners<[ParsedRequest], Answer | 'dropped'>();
  private readonly departures = new Listeners<[KubernetesRequest], 'dropped'>();

  /** Called before a request takes effect. The listener may answer in the server's place. */
  readonly onRequest = this.arrivals.add;
  /** Called after a request took effect. The listener may drop the connection. */
  readonly onResponse = this.departures.add;

  constructor(private readonly cluster: Cluster) {
    this.plane = new Plane(cluster);
    this.record = this.plane.record;
    this.brokenPools = this.plane.nodes.brokenPools;
    this.rest = new Rest(this.plane);
  }

  get writes(): KubernetesRequest[] {
    return this.requests.filter(({ isWrite }) => isWrite);
  }

  /** Creates or replaces objects. Their pods then start as time passes. */
  apply(...manifests: object[]): void {
    this.now(() => {
      for (const manifest of manifests)
        this.plane.apply(copy(manifest as Json) as unknown as Resource);
    });
  }

  /** Like `apply`, for what was there all along: its pods are Ready at once, unless they crash. */
  seed(...manifests: object[]): void {
    this.seedOn(undefined, manifests);
  }

  /** Seeds a workload whose first pods go to the pool, as far as it takes them. */
  run(pool: string, replicas: number, workload: Workload): void {
    this.seedOn(pool, [manifestOf(workload, replicas)]);
  }

  /** Removes the workload of that name, and its pods. */
  retire(name: string): void {
    const { kind, namespace } = this.record.workload(name);
    this.remove(kind, name, namespace);
  }

  remove(kind: string, name: string, namespace = 'default'): void {
    const found = this.get(resourceOf(kind), name, namespace);
    if (found) this.now(() => this.plane.remove(resourceOf(kind), keyOf(found.metadata)));
  }

  list(resource: string): Resource[] {
    return this.now(() => sorted(this.plane.store.all(resource)));
  }

  get(resource: string, name: string, namespace = 'default'): Resource | undefined {
    const { store } = this.plane;
    return this.now(() => store.get(resource, `${namespace}/${name}`) ?? store.get(resource, name));
  }

  call(method: string, url: string, body?: Json): Answer {
    return this.now(() => this.rest.answer(parseRequest({ method, url, body })));
  }

  /** Withholds a right, such as `create` on `pods/eviction`, and returns the way to give it back. */
  deny(verb: string, resource: string): () => void {
    const rule = { verb, resource };
    this.denied.add(rule);
    return () => void this.denied.delete(rule);
  }

  /** Forgets past changes, so that a watch must list again. */
  compact(): void {
    this.now(() => this.plane.store.compact());
  }

  /** Answers a client. */
  handle(request: ParsedRequest, signedIn: boolean): Answer | 'dropped' {
    const { kubernetes: service } = this.cluster.service.simulator;
    const target = targetOf(request);
    const isWrite =
      request.method !== 'GET' && target.resource !== REVIEWS && !request.query.has('dryRun');
    let fault: KubernetesFault | undefined;
    const heard = [...this.arrivals.tell(request), ...service.arrivals.tell(request, this.cluster)];
    const outcome =
      heard.find((it) => it === 'dropped' || typeof it?.status === 'number') ??
      this.now(() => {
        if (!this.reachable || isStopped(this.cluster.properties)) return 'dropped';
        if (!signedIn) return refusal(401, 'Unauthorized');
        fault = this.faults.due(request, (kind) => isWrite || !kind.endsWith('-after'));
        const serve = () => this.serve(request, target);
        return fault ? kubernetesFaults[fault](serve) : serve();
      });
    const status = outcome === 'dropped' ? outcome : outcome.status;
    const time = this.plane.timeline.now();
    const logged: KubernetesRequest = { ...request, isWrite, time, status, fault };
    this.requests.push(logged);
    const told = [
      ...this.departures.tell(logged),
      ...service.departures.tell(logged, this.cluster),
    ];
    return told.includes('dropped') ? (logged.status = 'dropped') : outcome;
  }

  private serve(request: ParsedRequest, target: Target): Answer {
    if (target.resource === REVIEWS) {
      const { spec } = (request.body ?? {}) as { spec?: { resourceAttributes?: Right } };
      const allowed = !!spec?.resourceAttributes && this.allows(spec.resourceAttributes);
      return { status: 201, body: { kind: 'SelfSubjectAccessReview', spec, status: { allowed } } };
    }
    if (this.allows(target)) return this.rest.answer(request);
    const { verb, resource, group } = target;
    const message = `${resource} is forbidden: User "clusterUser" cannot ${verb} resource "${pathOf(target)}" in API group "${group}"`;
    return refusal(403, message);
  }

  private allows(right: Right): boolean {
    return ![...this.denied].some(
      ({ verb, resource }) =>
        ['*', right.verb].includes(verb) && ['*', pathOf(right)].includes(resource),
    );
  }

  private seedOn(pool: string | undefined, manifests: object[]): void {
    const { plane } = this;
    this.now(() => {
      plane.turn();
      plane.seeding = { pool, courses: [] };
      this.apply(...manifests);
      plane.turn();
      for (const course of plane.seeding.courses) course.restart();
      plane.seeding = undefined;
    });
  }

  private now<T>(act: () => T): T {
    return this.plane.timeline.atPresent(act);
  }
}
