import type { IncomingMessage } from 'node:http';
import { request, type RequestOptions } from 'node:https';
import { pipeline, type Readable } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { Failure } from '../../findings/finding.js';
import type { Clock, KubernetesTransport } from '../../system/runtime.js';
import { backoff, LONGEST_RETRY_AFTER_MS } from '../../system/time.js';
import type { Connection } from './connection.js';
import { slimOther } from './slim.js';

/** A call that the API server refused, or did not answer. */
export class KubeError extends Failure {
  /**
   * @param said A clause without a full stop.
   * @param status The HTTP status, if there was an answer.
   * @param retryAfterMs Present if the fault can pass: how long the server asks us to wait, or 0.
   */
  constructor(
    readonly said: string,
    readonly status?: number,
    readonly retryAfterMs?: number,
  ) {
    super('kubectl-failed', `A Kubernetes call failed: ${said}. Remove the cause, then run again.`);
  }
}

interface Page<T> {
  items: T[] | null;
  metadata?: { continue?: string; resourceVersion?: string };
}

type Method = 'GET' | 'POST' | 'PATCH' | 'DELETE';

type Answer = Awaited<ReturnType<KubernetesTransport>>;
type Query = Record<string, string>;

interface Limits {
  signal: AbortSignal;
  /** How long one attempt may take, a credential plugin's work included. */
  seconds: number;
  /** How often a call is sent while its fault is one that can pass. */
  attempts: number;
}

const PAGE_SIZE = '500';
/** AKS allows 5,000 nodes and 200,000 pods. */
const MOST_NODES = 10_000;
const MOST_OBJECTS = 300_000;
/** The pauses between six attempts come to half a minute, which outlasts a restart of the server. */
const ATTEMPTS = 6;
/** A call is not sent again once its attempts have taken as long as this many time-outs. */
const PATIENCE = 2;
/** An unknown host or a bad certificate is not among these, since neither passes. */
const LOST_CONNECTION =
  /^E(CONN|PIPE|TIMEDOUT|AI_AGAIN|HOSTUNREACH|NETUNREACH|RR_STREAM_PREMATURE)/;

/** Calls to one API server, as plain JSON. A redirect is never followed. */
export class KubeClient {
  private readonly limits: Limits;

  constructor(
    private readonly connection: Connection,
    private readonly clock: Clock,
    limits: Partial<Limits> & Pick<Limits, 'signal'>,
  ) {
    this.limits = { seconds: 60, attempts: ATTEMPTS, ...limits };
  }

  /** The same server under other limits. */
  with(limits: Partial<Limits>): KubeClient {
    return new KubeClient(this.connection, this.clock, { ...this.limits, ...limits });
  }

  async list<T>(path: string, selectors: Query = {}, slim = slimOther<T>): Promise<T[]> {
    return (await this.snapshot(path, selectors, slim)).items;
  }

  /** A list, and the version from which to watch it. Each page is cut down as it arrives. */
  async snapshot<T>(path: string, selectors: Query, slim: (item: T) => T) {
    const kind = path.split('/').at(-1);
    const most = kind === 'nodes' ? MOST_NODES : MOST_OBJECTS;
    const items: T[] = [];
    const query = new URLSearchParams({ ...selectors, limit: PAGE_SIZE });
    for (let restarts = 0; ;) {
      const page = await this.send<Partial<Page<T>>>('GET', `${path}?${query.toString()}`).catch(
        (cause: unknown) => {
          if (!(cause instanceof KubeError && cause.status === 410 && restarts++ < 2)) throw cause;
        },
      );
      if (!page) {
        // The server has forgotten the moment that the earlier pages showed.
        items.length = 0;
        query.delete('continue');
        continue;
      }
      // An answer that is no list must not pass for an empty cluster.
      if (page.items === undefined) throw new KubeError(`the answer to ${path} is not a list`);
      for (const item of page.items ?? []) items.push(slim(item));
      if (items.length > most) {
        const message = `The cluster has more than ${most.toLocaleString('en')} ${kind}, which is more than aks-pools reads. Remove those that are no longer needed.`;
        throw new Failure('cluster-too-large', message);
      }
      if (!page.metadata?.continue) return { items, version: page.metadata?.resourceVersion ?? '' };
      query.set('continue', page.metadata.continue);
    }
  }

  /** What has changed since the query's `resourceVersion`, by a watch that ends after a second. */
  changes<T>(path: string, query: Query): Promise<{ type: string; object: T }[]> {
    const brief = { ...query, watch: '1', timeoutSeconds: '1', allowWatchBookmarks: 'true' };
    return this.retried(async () => {
      const answer = await this.attempt('GET', `${path}?${new URLSearchParams(brief).toString()}`);
      if (answer.status >= 300) parsed(answer);
      return (answer.text.match(/[^\n]+/g) ?? []).map((text) => {
        const event = parsed<{ type: string; object: T & { code: number } }>({ ...answer, text });
        if (event.type !== 'ERROR') return event;
        return parsed<never>({
          headers: {},
          status: event.object.code,
          text: JSON.stringify(event.object),
        });
      });
    });
  }

  /** A PATCH is a merge patch. */
  send<T>(method: Method, path: string, body?: object): Promise<T> {
    return this.retried(async () => parsed<T>(await this.attempt(method, path, body)));
  }

  private async retried<T>(call: () => Promise<T>): Promise<T> {
    const { signal, seconds, attempts } = this.limits;
    let spent = 0;
    for (let faults = 1; ; faults++) {
      const began = this.clock.now();
      try {
        return await call();
      } catch (cause) {
        if (!(cause instanceof KubeError) || cause.retryAfterMs === undefined) throw cause;
        spent += this.clock.now() - began;
        if (faults >= attempts || spent >= PATIENCE * seconds * 1000) throw cause;
        // A cancelled run's clock refuses to pause, and its last calls have no time to.
        const pause = Math.max(backoff(faults), cause.retryAfterMs);
        await this.clock.sleep(pause, signal).catch(() => undefined);
      }
    }
  }

  private async attempt(method: Method, path: string, body?: object): Promise<Answer> {
    const { signal, seconds } = this.limits;
    signal.throwIfAborted();
    const limit = new AbortController();
    const stop = () => limit.abort();
    const timer = setTimeout(stop, seconds * 1000);
    signal.addEventListener('abort', stop);
    try {
      const options: RequestOptions = await Promise.race([
        this.connection.options().catch((cause: NodeJS.ErrnoException) => {
          if (cause instanceof Failure) throw cause;
          const missing = cause.code === 'ENOENT' && `${cause.path} not found`;
          // The parser's message would quote what the plugin printed.
          const garbled = cause.name === 'SyntaxError' && "the plugin's answer is not JSON";
          throw new Error(`getting credentials: ${missing || garbled || cause.message}`);
        }),
        new Promise<RequestOptions>((resolve) => (limit.signal.onabort = () => resolve({}))),
      ]);
      limit.signal.throwIfAborted();
      const { server, transport = overHttps(options) } = this.connection;
      const payload = body ? JSON.stringify(body) : '';
      const headers = {
        ...(options.headers as Record<string, string>),
        accept: 'application/json',
        'content-type': `application/${method === 'PATCH' ? 'merge-patch+' : ''}json`,
        'user-agent': 'aks-pools',
      };
      const url = server + path;
      return await transport({ url, method, headers, body: payload, signal: limit.signal });
    } catch (cause) {
      signal.throwIfAborted();
      if (cause instanceof Failure) throw cause;
      if (limit.signal.aborted) throw new KubeError(`no answer within ${seconds}s`, undefined, 0);
      const { message, code } = cause as NodeJS.ErrnoException;
      throw new KubeError(
        clause(message || code),
        undefined,
        LOST_CONNECTION.test(code ?? '') ? 0 : undefined,
      );
    } finally {
      clearTimeout(timer);
      signal.removeEventListener('abort', stop);
    }
  }
}

function overHttps(options: RequestOptions): KubernetesTransport {
  return async ({ url, method, body, signal, headers: own }) => {
    const headers = {
      ...own,
      'accept-encoding': 'gzip',
      'content-length': Buffer.byteLength(body),
    };
    const response = await new Promise<IncomingMessage>((resolve, reject) => {
      request(url, { ...options, method, signal, headers }, resolve)
        .on('error', reject)
        .end(body);
    });
    const plain: Readable =
      response.headers['content-encoding'] === 'gzip'
        ? pipeline(response, createGunzip(), () => undefined)
        : response;
    // Decoded piece by piece, since V8 answers large buffers with collections of the whole heap.
    const text = (await plain.setEncoding('utf8').toArray()).join('');
    return { status: response.statusCode ?? 0, headers: response.headers, text };
  };
}

function parsed<T>({ status, headers, text }: Answer): T {
  const asked = Math.min(Number(headers['retry-after']) * 1000 || 0, LONGEST_RETRY_AFTER_MS);
  const retryAfterMs = status === 429 || status >= 500 ? asked : undefined;
  let answer: T & { message?: string };
  try {
    answer = JSON.parse(text) as typeof answer;
  } catch {
    const hint = status < 400 ? ', so a proxy may be in the way' : '';
    throw new KubeError(`the answer (HTTP ${status}) is not JSON${hint}`, status, retryAfterMs);
  }
  if (status >= 300)
    throw new KubeError(clause(answer.message ?? `HTTP ${status}`), status, retryAfterMs);
  return answer;
}

function clause(message = 'no reason was given'): string {
  return message.replace(/\s+/g, ' ').trim().replace(/[.?]$/, '').slice(0, 500);
}
