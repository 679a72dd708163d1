// Stands between a run and the control plane, to count its calls, answer them or cut them off.
import { once } from 'node:events';
import { Agent, createServer, request } from 'node:https';
import type { AddressInfo } from 'node:net';
import { createCertificate } from '../../simulator/certificate.js';
import type { Outcome } from '../../simulator/http.js';
import type { ControlPlane } from './control-plane.js';

export interface Call {
  method?: string;
  url?: string;
  authorization?: string;
  status?: number;
}

let keys: ReturnType<typeof createCertificate> | undefined;

export async function startRelay(plane: ControlPlane) {
  const { cert, key } = await (keys ??= createCertificate());
  const agent = new Agent({ ca: plane.certificate, keepAlive: true });
  const listener = createServer({ cert, key }, (incoming, outgoing) => {
    const { method, url, headers } = incoming;
    const call: Call = { method, url, authorization: headers.authorization };
    const instead = relay.severed || relay.drops(call) ? 'dropped' : relay.answers(call);
    if (instead === 'dropped') return void outgoing.destroy();
    relay.calls.push(call);
    if (instead) {
      call.status = instead.status;
      outgoing.writeHead(instead.status, instead.headers).end(JSON.stringify(instead.body));
      return;
    }
    // A watch stays open for as long as nothing happens, so time must pass during one.
    if (!url?.includes('watch=')) {
      relay.pending++;
      outgoing.on('close', () => relay.pending--);
    }
    const onward = request(`${plane.server}${url}`, { method, headers, agent }, (answer) => {
      call.status = answer.statusCode;
      answer.pipe(outgoing.writeHead(answer.statusCode ?? 502, answer.headers));
    });
    incoming.pipe(onward.on('error', () => outgoing.destroy()));
  });
  await once(listener.listen(0, '127.0.0.1'), 'listening');
  const relay = {
    server: `https://127.0.0.1:${(listener.address() as AddressInfo).port}`,
    certificate: cert,
    calls: [] as Call[],
    severed: false,
    drops: (() => false) as (call: Call) => boolean,
    /** May answer in the control plane's place. */
    answers: (() => undefined) as (call: Call) => Outcome | undefined,
    /** Calls that have no answer yet. */
    pending: 0,
    close() {
      listener.close().closeAllConnections();
      agent.destroy();
    },
  };
  return relay;
}
