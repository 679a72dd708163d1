// How the client reads an answer over HTTPS. An API server compresses large ones, and sends them in pieces.
import { once } from 'node:events';
import { Agent, createServer } from 'node:https';
import { setImmediate } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import { describe, expect, test } from '@jest/globals';
import { KubeClient } from '../../shared/kubernetes/api/client.js';
import { createCertificate } from '../../simulator/certificate.js';

const items = [{ metadata: { name: 'größe-日本' } }];
const plain = Buffer.from(JSON.stringify({ items }));
const keys = createCertificate();

/** Lists from a server that sends a byte at a time, and drops its first `cuts` answers half-way. */
async function listed(encoding, cuts) {
  const bytes = encoding === 'gzip' ? gzipSync(plain) : plain;
  const { cert, key } = await keys;
  let calls = 0;
  const answer = async (response) => {
    const isCut = calls++ < cuts;
    response.writeHead(200, { 'content-encoding': encoding });
    for (const byte of isCut ? bytes.subarray(0, bytes.length / 2) : bytes) {
      response.write(Buffer.of(byte));
      await setImmediate();
    }
    if (isCut) response.destroy();
    else response.end();
  };
  const server = createServer({ cert, key }, (_, response) => void answer(response));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const connection = {
    server: `https://127.0.0.1:${server.address().port}`,
    options: () => Promise.resolve({ agent: new Agent({ ca: cert }) }),
  };
  const clock = { now: () => 0, sleep: () => Promise.resolve() };
  const client = new KubeClient(connection, clock, { signal: new AbortController().signal });
  try {
    return { items: await client.list('/api/v1/namespaces'), calls };
  } finally {
    server.close().closeAllConnections();
  }
}

describe.each(['identity', 'gzip'])('an answer encoded as %s', (encoding) => {
  test('keeps characters that are split between pieces', async () => {
    expect(await listed(encoding, 0)).toEqual({ items, calls: 1 });
  });

  test('is asked for again when the connection drops half-way', async () => {
    expect(await listed(encoding, 1)).toEqual({ items, calls: 2 });
  });
});
