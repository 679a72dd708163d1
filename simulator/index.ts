import { randomUUID } from 'node:crypto';
import { sameText, type Json } from '../shared/model/value.js';
import { Access } from './access.js';
import type { Cluster, ClusterSeed } from './aks/cluster.js';
import { AksService } from './aks/service.js';
import { ArcService } from './arc/index.js';
import { defaultBehaviour, type Behaviour } from './behaviour.js';
import { Capacity } from './capacity/index.js';
import { Deployments } from './deployments/index.js';
import { Entra } from './entra.js';
import { Faults } from './faults.js';
import { answering, armRefusal, copy, parseRequest } from './http.js';
import type { Outcome, ParsedRequest, SimRequest, SimResponse } from './http.js';
import { KubernetesService } from './kubernetes/service.js';
import { Listeners } from './listeners.js';
import { Operations, type Durations } from './operations.js';
import { Prices, PRICES_PATH } from './prices.js';
import { Resources } from './resources.js';
import { Router, type Handler, type RouteOptions } from './router.js';
import { Throttle } from './throttle.js';
import { Timeline } from './timeline.js';

export type { Cluster, ClusterSeed };

export interface SimulatorOptions {
  clock?: { now(): number };
  durations?: Durations;
  behaviour?: Partial<Behaviour>;
  pageSize?: number;
  /** Enforce AKS's request limits. */
  throttling?: boolean;
  /** Sent with running operations. The recorded service sends none. */
  retryAfterSeconds?: number;
}

export interface LoggedRequest extends ParsedRequest {
  isWrite: boolean;
  time: number;
  status: number | 'dropped';
  /** The body of the answer. */
  response: Json | undefined;
}

/** A stateful Azure with no transport and no timers. */
export class Simulator {
  readonly behaviour: Behaviour;
  pageSize: number;
  throttling: boolean;
  retryAfterSeconds: number | undefined;

  readonly timeline: Timeline;
  readonly access: Access;
  readonly entra: Entra;
  readonly resources: Resources;
  readonly operations: Operations;
  readonly capacity: Capacity;
  readonly deployments: Deployments;
  readonly arc: ArcService;
  readonly prices = new Prices(this);
  readonly faults = new Faults();
  readonly kubernetes = new KubernetesService();
  /** Every request to Resource Manager, oldest first. */
  requests: LoggedRequest[] = [];

  private readonly aks: AksService;
  private readonly router = new Router();
  private readonly throttle = new Throttle(this);
  private readonly arrivals = new Listeners<[ParsedRequest], Outcome>();
  private readonly departures = new Listeners<[LoggedRequest], 'dropped'>();

  /** Called before a request takes effect. The listener may answer in the simulator's place. */
  readonly onRequest = this.arrivals.add;
  /** Called after a request took effect. The listener may drop the connection. */
  readonly onResponse = this.departures.add;
  /** Called after every change to a cluster or pool. */
  readonly onChange: AksService['changes']['add'];
  /** The listener may throw a `Refusal`, or return the error with which the write fails late. */
  readonly onPoolWrite: AksService['poolWrites']['add'];

  constructor(options: SimulatorOptions = {}) {
    this.behaviour = { ...defaultBehaviour, ...options.behaviour };
    this.pageSize = options.pageSize ?? 100;
    this.throttling = options.throttling ?? false;
    this.retryAfterSeconds = options.retryAfterSeconds;
    this.timeline = new Timeline(options.clock ?? Date);
    this.access = new Access(this.timeline);
    this.entra = new Entra(this);
    // Later routes win, so the store that takes any id comes first.
    this.resources = new Resources(this);
    this.operations = new Operations(this, options.durations);
    this.aks = new AksService(this);
    this.onChange = this.aks.changes.add;
    this.onPoolWrite = this.aks.poolWrites.add;
    this.capacity = new Capacity(this);
    this.deployments = new Deployments(this);
    this.arc = new ArcService(this);
  }

  /** Answers a client. */
  handle(incoming: SimRequest): Outcome {
    const request = parseRequest(incoming);
    if (this.entra.router.find(request)) return this.stamp(this.entra.router.answer(request));
    if (request.path === PRICES_PATH) return this.stamp(this.prices.answer(request));

    const isWrite = request.method !== 'GET' && !this.router.find(request)?.readOnly;
    const instead = this.arrivals.tell(request).find(isOutcome);
    const outcome = instead ?? this.timeline.atPresent(() => this.serve(request, isWrite));
    const answer = outcome === 'dropped' ? undefined : this.stamp(outcome);
    const logged: LoggedRequest = {
      ...request,
      isWrite,
      time: this.now(),
      status: answer?.status ?? 'dropped',
      response: answer?.body,
    };
    this.requests.push(logged);
    if (this.departures.tell(logged).includes('dropped')) logged.status = 'dropped';
    return answer && logged.status !== 'dropped' ? answer : 'dropped';
  }

  /** Answers Resource Manager itself: no token, fault, throttling or log. */
  call(request: SimRequest & { dryRun?: boolean }): SimResponse {
    return this.timeline.atPresent(() => {
      const response = this.router.answer(parseRequest(request, request.dryRun));
      return { ...response, body: copy(response.body) };
    });
  }

  route<Pattern extends string>(
    method: string,
    pattern: Pattern,
    handler: Handler<Pattern>,
    options?: RouteOptions,
  ): void {
    this.router.add(method, pattern, handler, options);
  }

  /** The page of a list that the request asks for. */
  page(request: ParsedRequest, items: readonly Json[]): SimResponse {
    const start = Number(request.query.get('skipToken'));
    const end = start + this.pageSize;
    const next = new URL(request.url);
    next.searchParams.set('skipToken', String(end));
    const more = end < items.length && { nextLink: next.href };
    return { status: 200, body: { value: items.slice(start, end), ...more } };
  }

  addCluster(seed: ClusterSeed = {}): Cluster {
    return this.aks.seed(seed);
  }

  clusters(): Cluster[] {
    return this.timeline.atPresent(() => [...this.aks.clusters.values()]);
  }

  /** The cluster of this name, or the only one. */
  cluster(name?: string): Cluster {
    const [found, other] = this.clusters().filter((it) => sameText(it.name, name ?? it.name));
    if (!found || other) throw new Error(`Expected exactly one cluster ${name ?? 'to exist'}.`);
    return found;
  }

  get writes(): LoggedRequest[] {
    return this.requests.filter(({ isWrite }) => isWrite);
  }

  clearLog(): void {
    this.requests = [];
  }

  now(): number {
    return this.timeline.now();
  }

  /** Finishes every running operation that has an end, and all that pods have yet to do. */
  settle(): void {
    this.timeline.settle();
  }

  private serve(request: ParsedRequest, isWrite: boolean): Outcome {
    const admission = answering(() => {
      this.access.check(request);
      if (request.query.get('api-version')) return { status: 200 };
      throw armRefusal(400, 'MissingApiVersionParameter', 'The api-version parameter is required.');
    });
    if (admission.status !== 200) return admission;
    return this.faults.around(request, isWrite, () =>
      this.throttle.around(request, () => this.router.answer(request)),
    );
  }

  private stamp({ status, headers, body }: SimResponse): SimResponse {
    const usual = {
      date: new Date(this.now()).toUTCString(),
      'x-ms-request-id': randomUUID(),
      'x-ms-correlation-request-id': randomUUID(),
      ...(body !== undefined && { 'content-type': 'application/json' }),
    };
    return { status, headers: { ...usual, ...headers }, body: copy(body) };
  }
}

/** A listener that only watches may well return something else, such as a count. */
function isOutcome(result: Outcome | void): result is Outcome {
  return result === 'dropped' || typeof result?.status === 'number';
}
