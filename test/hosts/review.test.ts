// The comments that a reviewer sees, made from real runs. Look at a snapshot before accepting it.
import { expect, test } from '@jest/globals';
import { foldedFindings } from '../../shared/report/findings.js';
import { markdownReport } from '../../shared/report/markdown.js';
import { paint, planLines, resultLines } from '../../shared/report/text.js';
import { virtualClock } from '../../simulator/virtual-clock.js';
import { runWeb } from '../support/pods.js';
import { SYSTEM, template, world } from '../support/world.js';

const WORK = { vmSize: 'Standard_D4s_v5', count: 3 };
const POOLS = { system: SYSTEM, work: WORK };
const FRIDAY = Date.parse('2026-10-02T17:00:00Z');

const scene = (pools = POOLS) =>
  world(pools, { clock: virtualClock(FRIDAY), cluster: { version: '1.37' } });
const comment = (result) =>
  markdownReport(result, 65_000).replace(/[^`\s]*main\.json/g, 'main.json');
const log = (result) =>
  [...planLines(result.plan), ...resultLines(result)].map((line) => paint(line, false)).join('\n');

test('nothing that concerns the pools', async () => {
  const pools = { ...POOLS, old: { ...WORK, vmSize: 'Standard_D4s_v3' } };
  expect(comment(await scene(pools).run('validate', pools))).toMatchSnapshot();
});

test('a label', async () => {
  const declared = { ...POOLS, work: { ...WORK, nodeLabels: { team: 'shop' } } };
  expect(comment(await scene().run('validate', declared))).toMatchSnapshot();
});

test('a resize', async () => {
  const all = scene();
  runWeb(all, 'work');
  const declared = { ...POOLS, work: { ...WORK, vmSize: 'Standard_D8s_v5' } };
  const result = await all.run('validate', declared, { onImmutableChange: 'resize' });
  expect(comment(result)).toMatchSnapshot();
});

test('a refusal', async () => {
  const all = scene({ ...POOLS, old: WORK });
  runWeb(all, 'old', { pinned: true });
  expect(comment(await all.run('sync', POOLS, { prune: true }))).toMatchSnapshot();
});

test('thirty clusters', async () => {
  const { sim, run } = scene(null);
  const declared = template({});
  declared.resources = Array.from({ length: 30 }, (_, index) => {
    const name = `aks-${String(index).padStart(2, '0')}`;
    sim.addCluster({
      name,
      version: '1.37',
      pools: { ...POOLS, ...(index === 7 && { old: WORK }) },
    });
    const work = index < 20 ? { ...WORK, count: 4 } : WORK;
    return { ...template({ ...POOLS, work }).resources[0], name };
  });
  expect(comment(await run('validate', declared))).toMatchSnapshot();
});

test('a drift check tells waiting work, kept scaling and ignored values from drift', async () => {
  const pools = { ...POOLS, sale: WORK, tuned: WORK };
  const { run } = scene(pools);
  await run('set-autoscaler', pools, { poolName: ['sale'], count: 9, until: '2026-10-09T08:00Z' });
  const declared = { ...pools, work: { ...WORK, count: 2 }, tuned: { ...WORK, count: 5 } };
  const settings = { failOn: 'changes', window: 'Mon 22:00-05:00', ignoreChanges: ['tuned.count'] };
  expect(comment(await run('validate', declared, settings))).toMatchSnapshot();
});

test("a writer's result says what is deferred, and until when", async () => {
  const declared = { ...POOLS, work: { ...WORK, count: 2, tags: { team: 'shop' } } };
  const result = await scene().run('deploy-incremental', declared, { window: 'Mon 22:00-05:00' });
  expect(log(result)).toMatchSnapshot();
});

test('a control plane behind its template is never "no changes"', async () => {
  const result = await world(POOLS, { cluster: { version: '1.36' } }).run(
    'validate',
    template(POOLS, { cluster: { kubernetesVersion: '1.37' } }),
  );
  expect(log(result)).toMatch(
    /^Plan: 1 control plane behind.*runs 1\.36.*the template says 1\.37/s,
  );
});

test('an exchanged node is named among the losses', async () => {
  const all = scene();
  const { name } = all.cluster.kubernetes.list('nodes').at(-1).metadata;
  const text = log(await all.run('validate', POOLS, { rebuild: [name] }));
  expect(text).toContain(`Destructive: exchanges node ${name}.`);
  expect(text).toMatch(/~ work +exchange 1 node/);
});

test('the declaration of an orphan is offered by the plan, and by no later step', async () => {
  const { run } = scene({ ...POOLS, old: WORK });
  const offers = async (task, settings?) =>
    comment(await run(task, POOLS, settings)).split('<details>').length - 1;
  expect([
    await offers('validate'),
    await offers('deploy-incremental'),
    await offers('prune-orphan-pools', { confirm: true }),
  ]).toEqual([1, 0, 0]);
});

test.each([
  ['bounds', { enableAutoScaling: true, minCount: 5, maxCount: 2, count: undefined }],
  ['a size', { vmSize: 'Standard_D4s_v55' }],
  ['a range', { maxPods: 999 }],
  ['a version', { orchestratorVersion: '1.99' }],
  ['a type', { count: 'many' }],
])('one slip in %s that five pools share is one error, and counted as one', async (_, slip) => {
  const five = Object.fromEntries(
    [...'abcde'].map((name) => [`pool${name}`, { ...WORK, ...slip }]),
  );
  const result = await scene().run('validate', { ...POOLS, ...five });
  const errors = foldedFindings(result.plan).filter(({ severity }) => severity === 'error');
  expect(errors.map(({ message }) => message)).toEqual([expect.stringMatching(/poola.*poole/)]);
  expect(comment(result)).toMatch(/Failed with 1 error\b/);
  expect(comment(result).match(/^- ❌/gm)).toHaveLength(1);
});

test('a value that AKS refuses is not also said to need a new pool', async () => {
  const declared = { ...POOLS, system: { ...SYSTEM, scaleSetPriority: 'Spot' } };
  const { plan } = await scene().run('validate', declared);
  expect(foldedFindings(plan).map(({ code }) => code)).toEqual(['system-pool-rule']);
});

test('clusters that cannot be read for one reason are one error', async () => {
  const declared = template(POOLS);
  declared.resources = ['east', 'west', 'north'].map((name) => ({
    ...declared.resources[0],
    name,
  }));
  const { plan } = await scene().run('validate', declared);
  expect(foldedFindings(plan).map(({ message }) => message)).toEqual([
    expect.stringMatching(/^There is no cluster east .* The same goes for west, north\./),
  ]);
});
