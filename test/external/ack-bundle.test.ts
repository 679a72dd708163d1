import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { AckSimulator } from '../../simulator/ack/index.js';
import { serveAck } from '../../simulator/ack/server.js';
import { createCertificate } from '../../simulator/certificate.js';
import { openBench, SHORT_WAITS } from '../support/bundle.js';
import { keysOf, pool, template } from '../ack/templates.js';

test('the built action syncs an ACK cluster, and the command line then finds no change', async () => {
  const sim = new AckSimulator({ taskMs: 0 });
  const live = sim.addCluster('shop');
  for (const name of ['base', 'grown', 'old']) live.addPool(name);
  const certificate = await createCertificate();
  const [server, bench] = [await serveAck(sim, certificate), await openBench()];
  const declared = template({
    Base: pool('base', { AutoScaling: { Enable: true, MinInstances: 2, MaxInstances: 4 } }),
    Grown: pool('grown', { Count: 3 }),
    Work: pool('work', { Count: 1 }),
  });
  const inputs = {
    'template-file': bench.write('stack.json', declared),
    'resource-manager-url': server.url,
    'access-token': undefined,
    location: 'cn-hangzhou',
  };
  const env = { ...keysOf(sim), NODE_EXTRA_CA_CERTS: bench.write('ack.pem', certificate.cert) };
  try {
    const synced = await bench.run(
      'github',
      'sync',
      { ...inputs, prune: true, allow: 'undrained-removal' },
      { env, nodeOptions: SHORT_WAITS },
    );
    expect(synced).toMatchObject({
      ok: true,
      outputs: { created: '["work"]', updated: '["base","grown"]', deleted: '["old"]' },
    });
    expect(synced.masked).toContain(sim.key.secret);
    expect(live.pools.map(({ name, nodes }) => `${name} ${nodes.length}`)).toEqual([
      'base 2',
      'grown 3',
      'work 1',
    ]);
    const again = await bench.run(
      'terminal',
      'validate',
      { ...inputs, 'fail-on': 'changes' },
      { env },
    );
    expect(again).toMatchObject({
      exitCode: 0,
      plan: { clusters: [{ kind: 'ack', name: 'shop' }] },
    });
  } finally {
    await Promise.all([server.close(), bench.close()]);
  }
});

test('no chunk of the bundle mixes ROS or ACK with what an AKS run loads', () => {
  const chunks = readdirSync('dist')
    .filter((name) => name.endsWith('.js'))
    .map((name) => ({ name, code: readFileSync(`dist/${name}`, 'utf8') }));
  const holding = (words) => chunks.filter(({ code }) => words.test(code)).map(({ name }) => name);
  const ack = holding(/x-acs-signature-nonce|DescribeClusterNodePools|desired_size|Fn::Select/);
  const aks = [
    'index.js',
    ...holding(/function (readDeclarations|createContainerService|runTask)\(/),
  ];
  expect([ack.length > 0, aks.length > 1]).toEqual([true, true]);
  expect(ack.filter((name) => aks.includes(name))).toEqual([]);
});
