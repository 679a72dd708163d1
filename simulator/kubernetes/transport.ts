import type { KubernetesTransport } from '../../shared/system/runtime.js';
import { decodeBody } from '../http.js';
import type { Simulator } from '../index.js';
import { textOf } from './answers.js';

/** Reaches every cluster's API server without a socket. From now on, clusters give out credentials. */
export function inProcessKubernetes({ kubernetes }: Simulator): KubernetesTransport {
  kubernetes.endpoint ??= { url: 'https://simulator.invalid' };
  return async ({ url, method, headers, body, signal }) => {
    // As on a network, other callers get their turn before the request arrives.
    await Promise.resolve();
    signal.throwIfAborted();
    const answer = kubernetes.handle({ url, method, headers, body: decodeBody(body) });
    if (answer === 'dropped')
      throw Object.assign(new Error('socket hang up'), { code: 'ECONNRESET' });
    return { status: answer.status, headers: answer.headers ?? {}, text: textOf(answer) };
  };
}
