export interface Clock {
  /** Milliseconds since the epoch. */
  now(): number;
  /** Rejects when the signal aborts. */
  sleep(ms: number, signal?: AbortSignal): Promise<void>;
}

/** Carries one request to a Kubernetes API server, and gives the whole answer. It follows no redirect. */
export type KubernetesTransport = (request: {
  url: string;
  method: string;
  headers: Record<string, string>;
  body: string;
  signal: AbortSignal;
}) => Promise<{ status: number; headers: Record<string, unknown>; text: string }>;

/** What the core may use of the world around it. */
export interface Runtime {
  clock: Clock;
  /**
   * Aborts on cancellation and at the task's deadline. Its reason is then a `Failure`, which
   * `signal.throwIfAborted()` and `clock.sleep()` throw.
   */
  signal: AbortSignal;
  env: Readonly<Record<string, string | undefined>>;
  /** One line of progress, as plain text. The host makes it harmless. */
  log(this: void, line: string): void;
  /** Keeps a value out of all later output. */
  mask(this: void, secret: string): void;
  /** Takes the place of HTTPS, for a simulator in the same process. */
  kubernetesTransport?: KubernetesTransport;
}
