import { once } from 'node:events';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { createServer } from 'node:https';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { createCertificate, type Certificate } from './certificate.js';
import { armRefusal, decodeBody, type Outcome } from './http.js';
import type { Simulator } from './index.js';
import { textOf, type Answer } from './kubernetes/answers.js';
import { KUBERNETES_PATH } from './kubernetes/service.js';

export interface Server {
  url: string;
  /** PEM, for `NODE_EXTRA_CA_CERTS` or `SSL_CERT_FILE`. */
  certificate: string;
  close(): Promise<void>;
}

/** ARM's own limit. */
const MAX_BODY_BYTES = 4 * 1024 * 1024;

type Reply = { status: number; headers?: Record<string, string>; text?: string } | 'dropped';

const fromAzure = (outcome: Outcome): Reply =>
  outcome === 'dropped' ? outcome : { ...outcome, text: JSON.stringify(outcome.body) };

function fromKubernetes(answer: Answer | 'dropped'): Reply {
  if (answer === 'dropped') return answer;
  const headers = { 'content-type': 'application/json', ...answer.headers };
  return { status: answer.status, headers, text: textOf(answer) };
}

async function receive(simulator: Simulator, request: IncomingMessage): Promise<Reply> {
  if (Number(request.headers['content-length']) > MAX_BODY_BYTES) {
    return fromAzure(
      armRefusal(413, 'RequestContentTooLarge', 'The request is over 4 MB.').response,
    );
  }
  const headers = Object.entries(request.headers).map(([name, value]) => [name, String(value)]);
  const incoming = {
    method: request.method ?? 'GET',
    url: `https://${request.headers.host}${request.url}`,
    headers: Object.fromEntries(headers) as Record<string, string>,
    body: decodeBody(await text(request), request.headers['content-type']),
  };
  return KUBERNETES_PATH.test(request.url ?? '')
    ? fromKubernetes(simulator.kubernetes.handle(incoming))
    : fromAzure(simulator.handle(incoming));
}

function send(outcome: Reply, response: ServerResponse): void {
  if (outcome === 'dropped') response.destroy();
  else response.writeHead(outcome.status, outcome.headers).end(outcome.text);
}

/**
 * Serves the simulator over HTTPS on the loopback address, on a free port by default. With
 * `kubernetes`, each cluster's user credentials lead to its API server at the same address.
 */
export async function serve(
  simulator: Simulator,
  options: { port?: number; certificate?: Certificate; kubernetes?: boolean } = {},
): Promise<Server> {
  const certificate = options.certificate ?? (await createCertificate());
  const server = createServer(certificate, (request, response) => {
    void receive(simulator, request)
      .catch((cause) => fromAzure(armRefusal(500, 'SimulatorError', String(cause)).response))
      .then((outcome) => send(outcome, response));
  });
  await once(server.listen(options.port ?? 0, '127.0.0.1'), 'listening');
  const url = `https://127.0.0.1:${(server.address() as AddressInfo).port}`;
  if (options.kubernetes) simulator.kubernetes.endpoint = { url, certificate: certificate.cert };
  return {
    url,
    certificate: certificate.cert,
    async close() {
      server.close().closeAllConnections();
      await once(server, 'close');
    },
  };
}
