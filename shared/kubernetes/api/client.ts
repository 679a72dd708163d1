import { once } from 'node:events';
import type { IncomingMessage } from 'node:http';
import { request, type RequestOptions } from 'node:https';
import { buffer } from 'node:stream/consumers';
import { gunzipSync } from 'node:zlib';
import { Failure } from '../../findings/finding.js';
import type { KubernetesTransport } from '../../system/runtime.js';
import type { Connection } from './connection.js';

/** A call that the API server refused, or did not answer. */
export class KubeError extends Failure {
  /**
   * @param said A clause without a full stop.
   * @param status The HTTP status, if there was an answer.
   */
  constructor(
    readonly said: string,
    readonly status?: number,
  ) {
    super('kubectl-failed', `A Kubernetes call failed: ${said}. Remove the cause, then run again.`);
  }
}

interface Page<T> {
  items: T[] | null;
  metadata?: { continue?: string };
}

type Method = 'GET' | 'POST' | 'PATCH' | 'DELETE';

const PAGE_SIZE = '500';

/** Calls to one API server, as plain JSON. A redirect is never followed. */
export class KubeClient {
  /** @param seconds How long one call may take, a credential plugin's work included. */
  constructor(
    private readonly connection: Connection,
    private readonly signal: AbortSignal,
    private readonly seconds = 60,
  ) {}

  /** The same server under other time limits. */
  with({ seconds = this.seconds, signal = this.signal }): KubeClient {
    return new KubeClient(this.connection, signal, seconds);
  }

  async list<T>(path: string, selectors: Record<string, string> = {}): Promise<T[]> {
    const items: T[] = [];
    const query = new URLSearchParams({ ...selectors, limit: PAGE_SIZE });
    for (;;) {
      const page = await this.send<Partial<Page<T>>>('GET', `${path}?${query.toString()}`);
      // An answer that is no list must not pass for an empty cluster.
      if (page.items === undefined) throw new KubeError(`the answer to ${path} is not a list`);
      for (const item of page.items ?? []) items.push(item);
      if (!page.metadata?.continue) return items;
      query.set('continue', page.metadata.continue);
    }
  }

  /** A PATCH is a merge patch. */
  async send<T>(method: Method, path: string, body?: object): Promise<T> {
    this.signal.throwIfAborted();
    const limit = new AbortController();
    const stop = () => limit.abort();
    const timer = setTimeout(stop, this.seconds * 1000);
    this.signal.addEventListener('abort', stop);
    try {
      const options: RequestOptions = await Promise.race([
        this.connection.options().catch((cause: NodeJS.ErrnoException) => {
          if (cause instanceof Failure) throw cause;
          const missing = cause.code === 'ENOENT' && `${cause.path} not found`;
          // The parser's message would quote what the plugin printed.
          const garbled = cause.name === 'SyntaxError' && "the plugin's answer is not JSON";
          throw new Error(`getting credentials: ${missing || garbled || cause.message}`);
        }),
        once(limit.signal, 'abort').then(() => ({})),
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
      return parsed<T>(
        await transport({ url, method, headers, body: payload, signal: limit.signal }),
      );
    } catch (cause) {
      this.signal.throwIfAborted();
      if (cause instanceof Failure) throw cause;
      if (limit.signal.aborted) throw new KubeError(`no answer within ${this.seconds}s`);
      const { message, code } = cause as NodeJS.ErrnoException;
      throw new KubeError(clause(message || code));
    } finally {
      clearTimeout(timer);
      this.signal.removeEventListener('abort', stop);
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
    const bytes = await buffer(response);
    const text = String(
      response.headers['content-encoding'] === 'gzip' ? gunzipSync(bytes) : bytes,
    );
    return { status: response.statusCode ?? 0, headers: response.headers, text };
  };
}

function parsed<T>({ status, text }: { status: number; text: string }): T {
  let answer: T & { message?: string };
  try {
    answer = JSON.parse(text) as typeof answer;
  } catch {
    const hint = status < 400 ? ', so a proxy may be in the way' : '';
    throw new KubeError(`the answer (HTTP ${status}) is not JSON${hint}`, status);
  }
  if (status >= 300) throw new KubeError(clause(answer.message ?? `HTTP ${status}`), status);
  return answer;
}

function clause(message = 'no reason was given'): string {
  return message.replace(/\s+/g, ' ').trim().replace(/[.?]$/, '').slice(0, 500);
}
