import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { Ajv } from 'ajv';
import { parse } from 'yaml';
import { readConfig, withConfig } from '../../shared/inputs/config.js';
import { parseTaskSettings } from '../../shared/inputs/parse.js';
import { allInputs, inputsOf } from '../../shared/inputs/table.js';
import { scratchFile } from '../support/world.js';

const EXAMPLE = /```yaml\n([^]*?)```/.exec(
  readFileSync('docs/reference/config-file.md', 'utf8'),
)[1];

async function settingsOf(text, step = {}, task = 'sync', host = 'github') {
  const file = scratchFile('aks-pools.yml', text);
  const names = inputsOf(task, host).map(([name]) => name);
  const { raw, said } = await withConfig({ 'config-file': file, ...step }, names, host);
  const beside = (path) => join(dirname(file), path);
  return { ...(await parseTaskSettings(task, raw, host)), said, beside };
}
const refusal = (...args) =>
  settingsOf(...args).then(
    () => undefined,
    ({ finding }) => finding,
  );

const LAYERS = `template-file: main.json
max-deletions: 1
max-parallel: 1
timeout-minutes: 1
prune: true
keep: [gpu*, spot]
window: Mon 22:00-05:00 UTC
stages:
  dev: { keep: [], window: [], prune: false }
  prod:
    max-parallel: 2
    timeout-minutes: 2
`;

describe('precedence', () => {
  test('the step beats the stage, the top and the default, and a blank is not given', async () => {
    const step = { stage: 'PROD', 'timeout-minutes': '3', 'max-parallel': ' ', prune: '' };
    expect(await settingsOf(LAYERS, step)).toMatchObject({
      stage: 'prod',
      timeoutMinutes: 3,
      maxParallel: 2,
      maxDeletions: 1,
      drainTimeoutMinutes: 30,
      prune: true,
      keep: ['gpu*', 'spot'],
      said: expect.stringMatching(/^Using stage prod of .*, but not its timeout-minutes, which/),
    });
  });

  test('false and an empty list beat what is inherited', async () => {
    const dev = await settingsOf(LAYERS, { stage: 'dev' });
    expect([dev.keep, dev.window, dev.prune]).toEqual([[], undefined, false]);
    const prod = await settingsOf(LAYERS, { stage: 'prod', prune: 'False', window: '[]' });
    expect([prod.window, prod.prune]).toEqual([undefined, false]);
  });

  test('a task passes over the keys of others', async () => {
    const text = `${LAYERS}deploy-template: true\ncount: 3`;
    const prune = await settingsOf(text, { stage: 'prod' }, 'prune-orphan-pools');
    expect([prune.deployTemplate, prune.count, prune.confirm]).toEqual([false, undefined, false]);
  });

  test.each([
    ['prune: false', ['*']],
    ['prune: true', ['gpu']],
    ['', ['gpu']],
  ])('with %j validate keeps %j', async (line, keep) => {
    const text = `template-file: main.json\nkeep: gpu\n${line}`;
    expect(await settingsOf(text, {}, 'validate')).toMatchObject({ keep });
  });

  test("the file's paths start at the file, and the step's at the working directory", async () => {
    const text = `template-file: infra\\main.json
parameters: { version: 1.30, zones: [1] }
stages:
  one: { parameters-file: ../one.json }
  many:
    deployments: [a.bicepparam, { template-file: b.json, resource-group-name: rg-b }]`;
    const one = await settingsOf(text, { stage: 'one' });
    expect(one.sources).toEqual([
      {
        templateFile: one.beside('infra/main.json'),
        parametersFile: one.beside('../one.json'),
        parameters: '{"version":"1.30","zones":[1]}',
      },
    ]);
    expect((await settingsOf(text, { stage: 'many' })).sources).toEqual([
      { parametersFile: one.beside('a.bicepparam') },
      { templateFile: one.beside('b.json'), resourceGroupName: 'rg-b' },
    ]);
    const own = await settingsOf(text, { stage: 'many', 'template-file': 'own.json' });
    expect(own.sources).toEqual([{ templateFile: 'own.json' }]);
  });
});

describe('stages', () => {
  test('are listed in order, with what they inherit', async () => {
    const { stages } = await readConfig(scratchFile('a.yml', `approval: true\n${EXAMPLE}`));
    expect(stages).toMatchObject([
      { name: 'dev', approval: false, inputs: { 'on-immutable-change': 'resize' } },
      { name: 'prod', approval: true, inputs: { waves: '[["aks-prod-canary"]]' } },
    ]);
  });

  test.each([
    [LAYERS, {}, /several stages. Set --stage to one of: dev, prod\./],
    [LAYERS, { stage: 'prd' }, /no stage "prd".*dev, prod/],
    ['template-file: a.json', { stage: 'prod' }, /has no stages/],
    ['', { stage: 'prod', 'config-file': 'none' }, /no aks-pools.yml/],
  ])('a stage that cannot be found is refused (%#)', async (text, step, message) => {
    expect(await refusal(text, step, 'sync', 'terminal')).toMatchObject({
      code: 'stage-unknown',
      message: expect.stringMatching(message),
    });
  });

  test('the only one needs no naming', async () => {
    expect((await settingsOf('stages: { dev: { template-file: a.json } }')).stage).toBe('dev');
  });
});

test('the file is found under either extension, but not under both', async () => {
  const folder = scratchFile('repository');
  mkdirSync(folder);
  expect(await readConfig(undefined, folder)).toBeUndefined();
  writeFileSync(join(folder, 'aks-pools.yaml'), '# Nothing yet.');
  expect(await readConfig(undefined, folder)).toMatchObject({ inputs: {}, stages: [] });
  writeFileSync(join(folder, 'aks-pools.yml'), '');
  await expect(readConfig(undefined, folder)).rejects.toThrow(/both/);
  await expect(readConfig(join(folder, 'other.yml'))).rejects.toThrow(/no such file/);
});

test('a file as Windows saves it reads the same', async () => {
  const typed = `\uFEFF${LAYERS.replace('max-deletions: 1', 'maxDeletions: "1"').replace('true', 'True')}`;
  const [clean, saved] = await Promise.all(
    [LAYERS, typed.replaceAll('\n', '\r\n')].map((text) => settingsOf(text, { stage: 'prod' })),
  );
  const apart = { said: '', beside: '', configFile: '' };
  expect({ ...saved, ...apart }).toEqual({ ...clean, ...apart });
});

describe('errors name the line, in whichever stage', () => {
  const inProd = (line) => `template-file: a.json\nstages:\n  dev: {}\n  prod:\n    ${line}\n`;
  const forbidden = [
    ...['client-secret', 'access-token', 'github-token', 'secure-parameters', 'confirm'],
    ...['plan-file', 'rebuild', 'until', 'restore', 'resource-manager-url', 'authority-host'],
    ...['stage', 'config-file', 'azure-resource-manager-connection'],
  ];

  test.each([
    ['resource-group: rg', /no key "resource-group". The nearest is resource-group-name/],
    ['__proto__: x', /no key "__proto__"/],
    ['max-deletions: few', /whole number/],
    ['approval: maybe', /true or false/],
    ['approval:', /true or false/],
    ['resource-group-name:', /has no value/],
    ['location: [a, b]', /one value/],
    ['keep: { gpu: true }', /Write a list/],
    ['keep: [[a]]', /An entry of keep/],
    ['subscription-id: ${{ vars.ID }}', /names a variable/],
    ['deployments: [{ templat: a.json }]', /unknown key "templat"/],
    ['stages: {}', /cannot have stages/],
    ['{ dry-run: true, dryRun: false }', /twice/],
    ...forbidden.map((name) => [`${name}: hunter2`, new RegExp(`^${name} cannot be in this file`)]),
  ])('%s', async (line, message) => {
    const found = await refusal(inProd(line), { stage: 'dev' });
    expect(found).toMatchObject({ line: 5, message: expect.stringMatching(message) });
    expect(found.message).not.toContain('hunter2');
  });

  test.each([
    ['stages:\n  dev:\n  location: eastus', 2, /Indent its inputs/],
    ['stages: [dev, prod]', 1, /not a map/],
    ['stages:\n  dev: {}\n  DEV: {}', 3, /twice/],
    ['stages:\n  2: {}', 2, /another name/],
    ['\nprod:\n  location: eastus', 2, /If it is a stage/],
    ['location:\u00a0eastus\ndrain: aks', 1, /no-break space/],
    ['- main.json', 1, /not a map/],
  ])('%j', async (text, line, message) => {
    expect(await refusal(text)).toMatchObject({ line, message: expect.stringMatching(message) });
  });

  test('a huge file is refused', async () => {
    expect(await refusal('#'.repeat(1_000_001))).toMatchObject({ code: 'limit-exceeded' });
  });

  test('the schema agrees', () => {
    const schema = JSON.parse(readFileSync('docs/aks-pools.schema.json', 'utf8'));
    const fits = new Ajv().compile(schema);
    const texts = [EXAMPLE, LAYERS, inProd('drain: maybe'), inProd('confirm: true')];
    expect(texts.map((text) => fits(parse(text)))).toEqual([true, true, false, false]);
    const absent = allInputs.map(([name]) => name).filter((name) => !schema.properties[name]);
    expect(absent.sort()).toEqual([...forbidden].sort());
  });
});

test('no manifest has a default that would beat the file', () => {
  const tasks = ['validate', 'deploy-incremental', 'prune-orphan-pools', 'set-autoscaler'];
  const read = (file) => parse(readFileSync(file, 'utf8'));
  const onGitHub = ['action.yml', ...tasks.map((task) => `actions/${task}/action.yml`)]
    .flatMap((file) => Object.entries(read(file).inputs))
    .filter(([, input]) => input.default !== undefined);
  expect([...new Set(onGitHub.map(([name]) => name))]).toEqual(['github-token']);
  // A check box sends false when it is left alone.
  const onDevOps = tasks
    .flatMap((task) => read(`tasks/${task}/task.json`).inputs)
    .filter(({ type, defaultValue }) => defaultValue !== '' || type === 'boolean');
  expect(onDevOps).toEqual([]);
});
