import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { runCli } from '../../cli/program.js';
import { simulate } from '../../cli/simulate.js';
import { Simulator } from '../../simulator/index.js';
import { virtualClock } from '../../simulator/virtual-clock.js';
import { scratchFile, SYSTEM, template } from '../support/world.js';

async function run(args, terminal?) {
  let text = '';
  const stdout = { write: (more) => (text += more) };
  return { code: await runCli(args, { stdout, stderr: stdout, ...terminal }), text };
}

test('the demo tells its six stories in under 100 lines, and no service goes down', async () => {
  const { code, text } = await run(['demo']);
  expect([code, text.split('\n').length < 100]).toEqual([0, true]);
  expect(text.split('\n=== ').slice(1)).toEqual(
    [
      /\+ batch .*- legacy +DELETE/s,
      /batch +created/,
      /apps +resize in place.*apps +resized.* evictions.*web 3\/3 \(never under 2\)/s,
      /error: .*shop\/invoices: pinned.*Nothing was changed.*legacy 2.*invoices 2\/2\.$/ms,
      /legacy +deleted.*invoices 2\/2 \(never under 1\)/s,
      /Done\. Nothing was changed/,
    ].map((story) => expect.stringMatching(story)),
  );
});

const clusterFile = (name) =>
  scratchFile(
    `${name}.json`,
    new Simulator().addCluster({ name, pools: { system: SYSTEM, old: { count: 1 } } }).body(),
  );

test('simulate serves several clusters, and a prune drains through their API servers', async () => {
  const [settingsFile, stop, lines] = [scratchFile('settings'), new AbortController(), []];
  const printed = new EventTarget();
  const served = simulate({
    clusterFile: ['east', 'west'].map(clusterFile),
    settingsFile,
    operationSeconds: 0,
    signal: stop.signal,
    print: (line) => (lines.push(line), printed.dispatchEvent(new Event('line'))),
  });
  await Promise.race([served, once(printed, 'line')]);
  const env = Object.fromEntries(
    readFileSync(settingsFile, 'utf8')
      .trim()
      .split('\n')
      .map((line) => line.split('=')),
  );
  const transport = { tlsOptions: { ca: readFileSync(env.NODE_EXTRA_CA_CERTS) } };
  const declared = template({ system: SYSTEM });
  declared.resources[0].name = 'west';
  const args = [
    '--template-file',
    scratchFile('main.json', declared),
    '--confirm',
    '--drain',
    'kubectl',
  ];
  const { code } = await run(['prune-orphan-pools', ...args], {
    env: { ...env, PATH: scratchFile('nowhere') },
    transport,
    clock: virtualClock(),
  });
  stop.abort();
  await served;
  expect([code, env.AKS_POOLS_CLUSTER_NAME]).toEqual([0, undefined]);
  expect(lines.join('\n')).toMatch(
    /cluster east.*cluster west.*PATCH west\/api\/v1\/nodes\/aks-old-.*DELETE managedClusters\/west\/agentPools\/old/s,
  );
});

test('simulate refuses a cluster that is given twice', async () => {
  await expect(simulate({ clusterFile: ['east', 'east'].map(clusterFile) })).rejects.toThrow(
    'both hold cluster east',
  );
});
