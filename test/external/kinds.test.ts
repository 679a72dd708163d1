// Needs the published sample templates, and Bicep on the PATH.
import { readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { PassThrough } from 'node:stream';
import { text } from 'node:stream/consumers';
import { expect, test } from '@jest/globals';
import { runCli } from '../../cli/program.js';
import { arcWorld } from '../kinds/arc-templates.js';
import { scratchFile, world } from '../support/world.js';

const DATA = resolve('../shared/data/arm-templates');
const sourceOf = (name) => ({
  templateFile: join(DATA, name, 'template.json'),
  parametersFile: join(DATA, name, 'parameters.json'),
});
const cases = readdirSync(DATA)
  .map((name) => [name, JSON.parse(readFileSync(join(DATA, name, 'expected.json'), 'utf8'))])
  .filter(([, { clusters }]) => clusters.some(({ kind }) => kind !== 'aks'));
const env = process.env;

test.each(cases)('%s gives its model-labelled pools', async (name, { context, clusters }) => {
  const { errors, plan } = await world(null).run('validate', null, {
    sources: [sourceOf(name)],
    offline: true,
    resourceGroupName: context.resourceGroup,
    location: context.location,
  });
  const found = plan.clusters.map(({ kind, name, pools }) => ({
    kind,
    name,
    // The labels leave out the one property that only the retired service had.
    pools: pools.map(({ name, declared }) => ({ name, ...declared, dnsPrefix: undefined })),
  }));
  expect(errors).toEqual([]);
  expect(found).toEqual(clusters.map(({ kind, name, pools }) => ({ kind, name, pools })));
});

test("Microsoft's cluster and pool templates together are one cluster, which they bring in line", async () => {
  const { sim, run } = world(null);
  const first = { count: 1, vmSize: 'Standard_D4s_v3' };
  const cluster = sim.arc.addCluster({ name: 'arc-site1', pools: { nodepool1: first, old: {} } });
  const settings = {
    sources: ['arc-cluster', 'arc-nodepool'].map(sourceOf),
    prune: true,
    drain: 'aks',
  };
  expect((await run('sync', null, settings)).sent).toEqual([
    'PUT nodepool1',
    'PUT nodepool2',
    'PUT old',
    'DELETE old',
  ]);
  expect(cluster.pools().nodepool1).toMatchObject({ nodes: 2, nodeLabels: { site: 'store-1' } });
  expect((await run('sync', null, settings)).sent).toEqual([]);
});

test('in Bicep, a pool has the scope and may have the tags of a child resource', async () => {
  const type = 'Microsoft.HybridContainerService/provisionedClusterInstances';
  const file = scratchFile(
    'arc.bicep',
    `resource connected 'Microsoft.Kubernetes/connectedClusters@2024-01-01' existing = {
      name: 'arc-demo'
    }
    resource instance '${type}@2024-01-01' = {
      name: 'default'
      scope: connected
      properties: { agentPoolProfiles: [{ name: 'main' }] }
    }
    resource pools '${type}/agentPools@2024-01-01' = [for i in range(1, 2): {
      parent: instance
      name: 'work\${i}'
      tags: { turn: '\${i}' }
      properties: { count: i }
    }]`,
  );
  const { run, cluster } = arcWorld({ main: {} });
  expect((await run('sync', file, { env })).errors).toEqual([]);
  expect(cluster.pools().work2).toMatchObject({ nodes: 2, tags: { turn: '2' } });

  cluster.setPool('old', { count: 3 });
  const { declaration } = (await run('validate', file, { env })).pool('old');
  const pasted = scratchFile('kept.bicep', `${readFileSync(file, 'utf8')}\n${declaration}`);
  expect((await run('validate', pasted, { env })).actions.old).toBe('none');
});

test.each(['aks.json', 'aks.bicep'])(
  'the ACS sample exports to %s, which passes validate',
  async (name) => {
    const { templateFile, parametersFile } = sourceOf('legacy-acs');
    const [output, stderr] = [scratchFile(name), new PassThrough()];
    const args = ['export', '--template-file', templateFile, '--parameters-file', parametersFile];
    expect(await runCli([...args, '--output', output], { env: {}, stderr })).toBe(0);
    expect(await text(stderr.end())).toContain('dnsPrefix has no equivalent');
    expect(readFileSync(output, 'utf8')).not.toMatch(/placeholder|11111111/);

    const { status, plan } = await world(null).run('validate', output, { offline: true, env });
    expect(status).toBe('done');
    expect(plan.clusters).toMatchObject([
      { kind: 'aks', pools: [{ name: 'agentpools', declared: { mode: 'System', count: 1 } }] },
    ]);
  },
);
