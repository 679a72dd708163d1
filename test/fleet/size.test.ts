import { expect, test } from '@jest/globals';
import { foldedFindings } from '../../shared/report/findings.js';
import { markdownReport } from '../../shared/report/markdown.js';
import { paint, planLines } from '../../shared/report/text.js';
import { clusterOf, clusters, declaring, pool } from '../support/clusters.js';

const NAMES = [...Array(30).keys()].map((n) => `aks${n}`);
const fleet = (options?) => clusters(NAMES, { work: pool(1) }, options);
const isSignIn = ({ path }) => path.endsWith('/listClusterUserCredential');
const growing = (...names) =>
  declaring(NAMES, (name) => ({ work: pool(names.includes(name) ? 2 : 1) }));

test.each([
  ['validate', {}, 0],
  ['sync', { drain: 'aks' }, 0],
  ['sync', {}, 30],
])('%s %j reads unchanged clusters from the list', async (task, settings, signIns) => {
  const { status, outputs, requests } = await fleet({ pageSize: 20 }).run(
    task,
    growing(),
    settings,
  );
  expect([status, outputs.hasChanges]).toEqual(['done', false]);
  expect(requests.filter(isSignIn)).toHaveLength(signIns);
  expect(requests).toHaveLength(2 + signIns);
});

test('a role that may not list gets the same plan', async () => {
  const { sim, run } = fleet();
  const listed = await run('validate', growing('aks3'));
  sim.access.deny({ path: /managedClusters$/ });
  const single = await run('validate', growing('aks3'));
  expect(single.requests.filter(({ status }) => status === 403)).toHaveLength(1);
  const bare = ({ plan }) => JSON.stringify(plan).replace(/\d+-main/g, '');
  expect(bare(single)).toBe(bare(listed));
});

test('nothing is written on the word of a stale list', async () => {
  const { sim, run } = fleet();
  const stale = sim.clusters().map((cluster) => cluster.body());
  stale[1].properties.agentPoolProfiles.pop();
  stale[2].properties.agentPoolProfiles.push({ name: 'gone', ...pool(1) });
  sim.onRequest(({ path }) =>
    path.endsWith('/managedClusters')
      ? { status: 200, body: { value: stale.slice(1) } }
      : undefined,
  );
  const result = await run('sync', growing(), { prune: true });
  expect([result.status, result.outputs.hasChanges, result.sent]).toEqual(['done', false, []]);
  const reads = result.requests.filter((it) => !isSignIn(it));
  expect([...new Set(reads.flatMap((it) => clusterOf(it) ?? []))].sort()).toEqual(
    NAMES.slice(0, 3),
  );
});

test('the report opens with a table, and says each distinct plan once', async () => {
  const settings = { waves: 'aks0, aks1', drain: 'aks' };
  const result = await fleet().run('validate', growing('aks0', 'aks7'), settings);
  const text = planLines(result.plan)
    .map((line) => paint(line, false))
    .join('\n');
  expect(text).toMatchInlineSnapshot(`
   "Plan: 2 to update, 58 unchanged.

   Wave  Cluster                 Version  Changes      Nodes
   1     aks0                    1.33.7   1 to update  3 → 4 nodes (+1); 12 → 16 vCPUs
   1     aks1                    1.33.7   no change    3 nodes
   2     aks7                    1.33.7   1 to update  3 → 4 nodes (+1); 12 → 16 vCPUs
   2     aks2, aks3 and 25 more  1.33.7   no change    81 nodes

   Each of 2 clusters: aks0, aks7
     ~ work  update  1 → 2 nodes (+1); 4 → 8 vCPUs
         count: 1 → 2
   "
  `);
  const [, , table, ...rest] = markdownReport(result, 65_000).split('\n\n');
  expect(table.split('\n')).toHaveLength(6);
  expect(rest.filter((part) => part.startsWith('#### Each'))).toEqual([
    '#### Each of 2 clusters: `aks0`, `aks7`',
  ]);
});

test('500 clusters that all differ fit a comment, with their error', () => {
  const changed = (n) => ({
    kind: 'aks',
    name: `cluster-with-a-long-name-${n}`,
    version: `1.33.${n}`,
    pools: [{ name: `p${n}`, action: 'create', unknown: [], changes: [], declared: pool(n) }],
  });
  const findings = [{ code: 'quota-exceeded', severity: 'error', message: 'No room.' }];
  const plan = { clusters: [...Array(500).keys()].map(changed), findings };
  const report = markdownReport({ task: 'validate', status: 'failed', plan }, 65_000);
  expect(Buffer.byteLength(report)).toBeLessThanOrEqual(65_000);
  expect(report.match(/\| 1 to create \|/g)).toHaveLength(500);
  expect(report).toContain('No room.');
});

test('a comment says once what is found in many clusters', async () => {
  const result = await fleet().run(
    'validate',
    declaring(NAMES, () => ({ work: pool(1, { maxPods: 50 }) })),
  );
  expect(result.errors).toHaveLength(30);
  const lines = markdownReport(result, 65_000).match(/^- ❌.*/gm);
  expect(lines).toEqual([expect.stringMatching(/`aks0`, `aks1`, .*, `aks29`: Pool work/)]);
});

test('a log says a shared error, and a shared note, once', async () => {
  const { plan } = await fleet().run(
    'validate',
    declaring(NAMES, () => ({ work: pool(1, { maxPods: 50, orchestratorVersion: '1.31' }) })),
  );
  const logged = foldedFindings(plan);
  const isError = ({ severity }) => severity === 'error';
  const others = (findings) => findings.filter((finding) => !isError(finding));
  expect(logged.filter(isError)).toHaveLength(1);
  expect(others(logged)).not.toEqual([]);
  expect(others(plan.findings)).toHaveLength(30 * others(logged).length);
});
