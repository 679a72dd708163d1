import { describe, expect, test } from '@jest/globals';
import { childPool, scratchFile, SYSTEM, template, world } from '../support/world.js';
import { nested } from './reading.js';

const WORK = { count: 6, vmSize: 'Standard_D4s_v5' };
const work = childPool('work', WORK);
const only = (more) => template({ system: SYSTEM }, more);
const prune = (declared, settings) =>
  world({ system: SYSTEM, work: WORK }).run(
    'prune-orphan-pools',
    typeof declared === 'string' ? scratchFile('main.json', declared) : declared,
    { confirm: true, drain: 'aks', ...settings },
  );

test('a pool is kept as existing, even beside a declaration that is switched off', async () => {
  const existing = { type: work.type, name: work.name, existing: true };
  const [aks] = only().resources;
  for (const more of [{}, { off: { ...work, condition: false } }]) {
    const resources = { aks, ...more, m: nested('m', { resources: { existing } }) };
    const { sent, status } = await prune({ languageVersion: '2.0', resources });
    expect([sent, status]).toEqual([[], 'done']);
  }
});

describe('keep and ignore-changes', () => {
  test.each([
    'work.*',
    '${KEEP}',
    '$KEEP',
    '--dry-run',
    '“work”',
    'work|gpu',
    'averyverylongname',
    'aks-demo/work',
  ])('keep refuses %s', async (entry) => {
    const { sent, errors } = await prune(only(), { keep: [entry] });
    expect([sent, errors[0].code]).toEqual([[], 'input-invalid']);
  });

  test.each([
    [{ keep: ['work', 'gpu*', '*1', '?'] }, []],
    [{ keep: ['wor'] }, ['Did you mean work?']],
    [{ ignoreChanges: ['count', 'w*.maxCount', 'upgradeSettings', 'tags.Owner'] }, []],
    [{ ignoreChanges: ['wokr.count'] }, ['no pool matches wokr']],
    [
      { ignoreChanges: ['tags.ownr', 'work.kubeletConfig.x'] },
      ['no pool has tags.ownr', 'no pool has kubeletConfig.x'],
    ],
  ])('%j warns %j', async (settings, words) => {
    const { run } = world({ system: SYSTEM, work: { ...WORK, tags: { owner: 'a' } } });
    const { findings } = await run('validate', only(), settings);
    const own = findings.filter(({ code }) => ['entry-unmatched', 'input-invalid'].includes(code));
    expect(own.map(({ message }) => message)).toEqual(
      words.map((one) => expect.stringContaining(one)),
    );
  });
});

test("an orphan's declaration shows no live free text, and still keeps the pool as it is", async () => {
  const free = {
    tags: { a: 'from-"vault"' },
    nodeLabels: { a: 'b' },
    nodeTaints: ['a=b:NoSchedule'],
    messageOfTheDay: 'vault',
  };
  const { run } = world({ system: SYSTEM, work: { ...WORK, ...free } });
  const before = await run('validate', only());
  expect(JSON.stringify([before.plan, before.log])).not.toContain('vault');
  const declaration = JSON.parse(before.pool('work').declaration);
  expect(declaration.properties).toMatchObject(WORK);
  const after = await run('validate', only({ resources: [declaration] }));
  expect([after.actions.work, after.findings]).toEqual(['none', []]);
});

test('nor does the plan of its deletion or replacement', async () => {
  const free = { tags: { a: 'vault' }, messageOfTheDay: 'vault' };
  const resized = template({ system: SYSTEM, work: { vmSize: 'Standard_D8s_v5' } });
  for (const [declared, action] of [
    [only(), 'delete'],
    [resized, 'replace'],
  ]) {
    const { run } = world({ system: SYSTEM, work: { ...WORK, ...free } });
    const settings = { prune: true, dryRun: true, onImmutableChange: 'replace' };
    const { plan, log, actions } = await run('sync', declared, settings);
    expect(actions.work).toBe(action);
    expect(JSON.stringify([plan, log])).not.toContain('vault');
  }
});

test('each entry of deployments is deployed to its own resource group', async () => {
  const { sim, run } = world();
  sim.addCluster({ resourceGroup: 'rg-prod', pools: { system: SYSTEM } });
  const templateFile = scratchFile('main.json', only({ resources: [work] }));
  const sources = [{ templateFile }, { templateFile, resourceGroupName: 'rg-prod' }];
  const { writes, errors } = await run('deploy-incremental', null, {
    sources,
    deployTemplate: true,
  });
  const groupsOf = (ending) =>
    writes
      .filter(({ path }) => ending.test(path))
      .map(({ path }) => path.split('/')[4])
      .sort();
  expect(errors).toEqual([]);
  expect(groupsOf(/deployments\/[^/]+$/)).toEqual(['rg-demo', 'rg-prod']);
  expect(groupsOf(/agentPools\/work$/)).toEqual(['rg-demo', 'rg-prod']);
});
