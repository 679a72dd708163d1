import { randomUUID } from 'node:crypto';
import { Refusal, type ParsedRequest, type ServiceError } from './http.js';
import type { Simulator } from './index.js';

/** Milliseconds for every operation, or by kind with `default` for the rest. */
export type Durations = number | Partial<Record<string, number>>;

const DEFAULT_DURATION_MS = 200;

export interface OperationStart {
  kind: string;
  resourceId: string;
  subscriptionId: string;
  location: string;
  /** The resource provider that its poll URL names. */
  namespace?: string;
  /** `Infinity` leaves the ending to `end()`. */
  durationMs?: number;
  /** Makes it fail when its time is up. */
  error?: ServiceError;
  /** Free text that a poll shows in place of `InProgress`, given the share of time gone by. */
  progress?: (share: number) => string | undefined;
  onEnd?: (operation: Operation) => void;
}

export class Operation {
  readonly id = randomUUID();
  readonly kind: string;
  readonly resourceId: string;
  readonly startTime: number;
  endTime: number | undefined;
  status: 'InProgress' | 'Succeeded' | 'Failed' | 'Canceled' = 'InProgress';
  error: ServiceError | undefined;
  /** How it will end: in success when undefined. */
  fate: ServiceError | 'never' | undefined;
  /** An abort was accepted, so no more work is begun. */
  aborted = false;
  /** What it still waits for: its duration, and each piece of work that holds it. */
  private awaited = 0;
  private readonly followers: ((operation: Operation) => void)[] = [];

  constructor(
    private readonly simulator: Simulator,
    private readonly start: OperationStart,
    readonly durationMs: number,
  ) {
    this.kind = start.kind;
    this.resourceId = start.resourceId;
    this.startTime = simulator.now();
    this.fate = start.error;
    if (start.onEnd) this.onEnd(start.onEnd);
    simulator.timeline.after(durationMs, this.hold());
  }

  /** Keeps it running until the returned function is called. An error fails it at once. */
  hold(): (error?: ServiceError) => void {
    this.awaited++;
    return (error) => {
      if (--this.awaited === 0 || error) this.end(error);
    };
  }

  onEnd(follow: (operation: Operation) => void): void {
    if (this.status === 'InProgress') this.followers.push(follow);
    else follow(this);
  }

  end(error?: ServiceError): void {
    if (this.fate === 'never') return;
    const cause = error ?? this.fate;
    this.close(cause ? 'Failed' : 'Succeeded', cause);
  }

  cancel(reason: ServiceError): void {
    this.close('Canceled', reason);
  }

  headers({ origin }: ParsedRequest, { location = false } = {}): Record<string, string> {
    const { subscriptionId, namespace = 'Microsoft.ContainerService' } = this.start;
    const region = `${origin}/subscriptions/${subscriptionId}/providers/${namespace}/locations/${this.start.location}`;
    // Azure signs these URLs, so a client must use them whole.
    const rest = `${this.id}?api-version=2025-03-01&t=${this.startTime}`;
    return {
      'azure-asyncoperation': `${region}/operations/${rest}`,
      ...(location && { location: `${region}/operationresults/${rest}` }),
      ...this.pace(),
    };
  }

  /** The `Retry-After` header, which the recorded service never sends. */
  pace(): Record<string, string> {
    const seconds = this.simulator.retryAfterSeconds;
    const wanted = seconds !== undefined && this.status === 'InProgress';
    return wanted ? { 'retry-after': String(seconds) } : {};
  }

  pollBody() {
    const share = Math.min(1, (this.simulator.now() - this.startTime) / (this.durationMs || 1));
    const progress = this.status === 'InProgress' ? this.start.progress?.(share) : undefined;
    return {
      name: this.id,
      status: progress ?? this.status,
      startTime: new Date(this.startTime).toISOString(),
      ...(this.endTime !== undefined && { endTime: new Date(this.endTime).toISOString() }),
      ...(this.error && { error: this.error }),
    };
  }

  private close(status: Operation['status'], error: ServiceError | undefined): void {
    if (this.status !== 'InProgress') return;
    this.status = status;
    this.error = error;
    this.endTime = this.simulator.now();
    for (const follow of this.followers) follow(this);
  }
}

export const isPoll = ({ path }: ParsedRequest) =>
  /\/locations\/[^/]+\/operation(s|results)\/[^/]+$/i.test(path);

export const operationNotFound = () =>
  new Refusal(404, { code: 'NotFound', message: 'The operation was not found.' });

/** Every long-running operation, and the URLs at which they are polled. */
export class Operations {
  /** The most that ever ran at once. */
  peak = 0;
  private readonly byId = new Map<string, Operation>();
  private readonly unfinished = new Set<Operation>();

  constructor(
    private readonly simulator: Simulator,
    public durations: Durations = {},
  ) {
    const region = '/subscriptions/{subscription}/providers/{namespace}/locations/{location}';
    simulator.route('GET', `${region}/operations/{id}`, ({ params }) => {
      const operation = this.find(params.id);
      return { status: 200, headers: operation.pace(), body: operation.pollBody() };
    });
    simulator.route('GET', `${region}/operationresults/{id}`, ({ params, url }) => {
      const operation = this.find(params.id);
      if (operation.error) throw new Refusal(400, operation.error);
      const status = operation.status === 'InProgress' ? 202 : 204;
      return { status, headers: { location: url, ...operation.pace() } };
    });
  }

  get all(): Operation[] {
    return this.simulator.timeline.atPresent(() => [...this.byId.values()]);
  }

  get running(): Operation[] {
    return this.simulator.timeline.atPresent(() => [...this.unfinished]);
  }

  durationOf(kind: string): number {
    const { durations } = this;
    const usual =
      typeof durations === 'number' ? durations : (durations[kind] ?? durations.default);
    return usual ?? DEFAULT_DURATION_MS;
  }

  start(start: OperationStart): Operation {
    const durationMs = start.durationMs ?? this.durationOf(start.kind);
    const onEnd = (ended: Operation) => {
      this.unfinished.delete(ended);
      start.onEnd?.(ended);
    };
    const operation = new Operation(this.simulator, { ...start, onEnd }, durationMs);
    this.byId.set(operation.id, operation);
    this.unfinished.add(operation);
    this.peak = Math.max(this.peak, this.unfinished.size);
    return operation;
  }

  private find(id: string): Operation {
    const operation = this.byId.get(id);
    if (!operation) throw operationNotFound();
    return operation;
  }
}
