import { describe, expect, test } from '@jest/globals';
import { childPool, SYSTEM, template } from '../support/world.js';
import { gapsOf } from './declared.js';
import {
  cluster,
  evaluate,
  nested,
  pool,
  poolsOf,
  read,
  readSources,
  refusal,
  save,
  SUBSCRIPTION,
} from './reading.js';

const WORK = { count: 6, vmSize: 'Standard_D4s_v5' };
const work = childPool('work', WORK);
const only = (more) => template({ system: SYSTEM }, more);
const codesOf = ({ findings }) => findings.map(({ code }) => code);

const parameters = {
  env: { type: 'string', defaultValue: 'dev' },
  size: { type: 'int', defaultValue: 1 },
  note: { type: 'string', defaultValue: '' },
  secret: { type: 'securestring', defaultValue: '' },
  pools: { type: 'array', defaultValue: [{ on: false }] },
};
const IS_PROD = "[equals(parameters('env'), 'prod')]";
const behind = (condition, more) =>
  only({ parameters, variables: { prod: IS_PROD }, resources: [{ ...work, condition, ...more }] });

describe('overrides', () => {
  test.each([
    'env=prod; size=2',
    'env=prod;',
    'env=prod,\nsize=2',
    'env=prod;size=2',
    '-env prod; -size 2',
    'env=prod ; size=2',
  ])('%j reads prod', async (parameters) =>
    expect(poolsOf(await read(behind(IS_PROD), { parameters })).work).toEqual(WORK),
  );

  test.each([
    ...[
      '$(environment)',
      '"$(environment)"',
      '${ENV}',
      '$ENV',
      '%ENV%',
      '${{ vars.env }}',
      '#{env}#',
      'p$(x)',
    ].map((value) => [`-env ${value}`, 'placeholder-unfilled']),
    ['env: $(environment)', 'placeholder-unfilled'],
    ['env=prod;sise=2', 'parameter-undeclared'],
    ...[
      'env=prod -size 2',
      '-env prod size=2',
      '-env -size 2',
      'env=prod size = 2',
      'env=prod&size=2',
      'env=prod\\nsize=2',
      '-env prod;-size 2',
      '-env = prod',
      'env==prod',
      'env=\\"prod\\"',
      'env=“prod”',
      'env= "prod"',
      'env=prod # live',
      'env: prod,\nsize: 2',
      'secret=hunter2; env=prod',
      'note=Server=a;Env=b',
    ].map((parameters) => [parameters, 'override-invalid']),
  ])('%j is refused', async (parameters, code) => {
    const finding = await refusal(read(behind(IS_PROD), { parameters }));
    expect(finding.code).toBe(code);
    expect(finding.message).not.toContain('hunter2');
  });

  test.each([
    'Server=tcp:a,1433;Uid=b;Pwd=c$(d)e;',
    'cache:6380,password=a=,ssl=True',
    'https://a/?env=b&size=2',
    'echo $(date)',
    '$Default',
    'a=1,b=2',
    "it's #1",
  ])('%j stays as it is', async (value) => {
    const properties = { tags: { note: "[parameters('note')]", secret: "[parameters('secret')]" } };
    const declared = await read(behind(IS_PROD, { properties }), {
      parameters: `note=${value} secret=${value} env=prod`,
    });
    expect([poolsOf(declared).work.tags, declared.findings]).toEqual([
      { note: value, secret: value },
      [],
    ]);
  });

  test('a placeholder that no pool needs is let be', async () => {
    const declared = await read(behind(IS_PROD), {
      parameters: '-env prod -note $(build) -secret $(key)',
    });
    expect(declared.findings).toEqual([]);
  });
});

describe('a false condition', () => {
  const because = async (declared, parameters) =>
    (await read(declared, { parameters })).clusters[0].dormant[0].because;

  test.each([
    [IS_PROD, 'the parameter env is "dev"'],
    ["[and(greater(parameters('size'), 0), variables('prod'))]", 'the parameter env is "dev"'],
    [
      "[or(greater(parameters('size'), 1), variables('prod'))]",
      'the parameter size is 1 and the parameter env is "dev"',
    ],
    ["[parameters('pools')[0].on]", 'the parameter pools[0].on is false'],
    ["[equals(parameters('secret'), 'x')]", 'it depends on the parameter secret'],
    [false, undefined],
  ])('%s is explained as: %s', async (condition, clause) => {
    expect(await because(behind(condition), 'secret=abc')).toBe(clause);
  });

  test('is traced out of a module', async () => {
    const inner = {
      parameters: { on: { type: 'bool' } },
      resources: [{ ...work, condition: "[parameters('on')]" }],
    };
    for (const module of [
      nested('m', inner, { on: IS_PROD }),
      nested('m', inner, { on: true }, { condition: IS_PROD }),
    ])
      expect(await because(only({ parameters, resources: [module] }))).toBe(
        'the parameter env is "dev"',
      );
  });
});

test.each([
  ["[variables('sizes')[parameters('env')]]", 'env'],
  ["[int(variables('name'))]", 'env'],
  ["[div(4, sub(parameters('size'), 1))]", 'size'],
])('the error in %s names the parameter', (expression, name) => {
  const variables = { sizes: { prod: 1 }, name: "[toLower(parameters('env'))]" };
  const { error } = evaluate(expression, { template: { parameters, variables } });
  expect(error.message).toContain(`It uses the parameter ${name}.`);
});

describe('placeholders in a parameter file', () => {
  const uses = (name) => `[parameters('${name}')]`;
  const main = {
    parameters: {
      ...parameters,
      name: { type: 'string', defaultValue: 'aks' },
      zones: { type: 'array', defaultValue: [] },
    },
    resources: [
      cluster(uses('name'), [
        { name: 'a', count: uses('size'), vmSize: uses('note'), availabilityZones: uses('zones') },
      ]),
    ],
  };
  const expanding = (values, env, more) =>
    read(main, { values, env, expandVariables: true, ...more });

  test.each([
    { note: '${SIZE}' },
    { name: 'aks-${SIZE}' },
    { size: '${SIZE=2}' },
    { zones: ['${SIZE}'] },
  ])('%j is an error without expand-variables', async (values) => {
    expect(await refusal(read(main, { values, env: { SIZE: '1' } }))).toMatchObject({
      code: 'placeholder-unfilled',
      message: expect.stringMatching(/\$\{SIZE.*expand-variables/),
      file: expect.stringContaining('parameters.json'),
      line: expect.any(Number),
    });
  });

  test('are filled once, as text, and take their types', async () => {
    const values = {
      name: 'aks-${ENV}',
      size: '${COUNT=3}',
      note: '${NOTE}$${ENV}',
      zones: '${ZONES}',
      extra: '${AZURE_CLIENT_SECRET}',
    };
    const declared = await expanding(values, { ENV: 'prod', NOTE: '"\\${ENV}$&', ZONES: '["1"]' });
    expect([declared.clusters[0].name, declared.findings]).toMatchObject([
      'aks-prod',
      [{ code: 'variable-defaulted' }],
    ]);
    expect(poolsOf(declared).a).toEqual({
      count: 3,
      vmSize: '"\\${ENV}$&${ENV}',
      availabilityZones: ['1'],
    });
  });

  test("an unset variable leaves the template's default, and is an error within a value", async () => {
    expect(
      (await expanding({ name: '${NAME}', size: '${constructor}' }, {})).clusters[0].name,
    ).toBe('aks');
    expect((await refusal(expanding({ name: 'aks-${ENV}' }, {}))).message).toContain('Set ENV');
  });

  test.each([{}, { ENV: '' }])('a pool is not switched off by the environment %j', async (env) => {
    const reading = (value) =>
      read(behind(IS_PROD), { values: { env: value }, env, expandVariables: true });
    expect(gapsOf(await reading('${ENV}'))).toEqual([expect.stringContaining('${ENV}')]);
    expect(gapsOf(await reading('${ENV=dev}'))).toEqual([]);
  });

  test.each([
    'AZURE_CLIENT_SECRET',
    'azure_access_token',
    'INPUT_PARAMETERS',
    'GITHUB_TOKEN',
    'SYSTEM_ACCESSTOKEN',
    'ACTIONS_ID_TOKEN_REQUEST_TOKEN',
    'ALIBABA_CLOUD_ACCESS_KEY_SECRET',
    'COPY',
  ])('%s is never expanded', async (name) => {
    const settings = name === 'COPY' ? { clientSecret: 'hunter2' } : {};
    const { message } = await refusal(
      expanding({ note: `\${${name}}` }, { [name]: 'hunter2' }, settings),
    );
    expect(message).toContain('never expanded');
  });

  test('a secure value is masked once it is filled in', async () => {
    expect((await expanding({ secret: '${WORD}' }, { WORD: 'hunter2' })).secrets).toContain(
      'hunter2',
    );
  });
});

test('each deployment has its own subscription, group and location', async () => {
  const tags = { at: '[resourceGroup().location]' };
  const templateFile = save({ 'a.json': { resources: [pool('aks/a', { tags })] } })('a.json');
  const own = { subscriptionId: 'other', resourceGroupName: 'rg-prod', location: 'westus' };
  const declared = await readSources([{ templateFile }, { templateFile, ...own }]);
  expect(
    declared.clusters.map((one) => [
      one.subscriptionId,
      one.resourceGroup,
      one.pools[0].properties.tags.at,
    ]),
  ).toEqual([
    [SUBSCRIPTION, 'rg-test', 'eastus'],
    ['other', 'rg-prod', 'westus'],
  ]);
  expect([codesOf(declared), gapsOf(declared)]).toEqual([[], []]);
});

test.each([
  [
    "subscriptionResourceId('Microsoft.Resources/resourceGroups', 'x')",
    `/subscriptions/${SUBSCRIPTION}/resourceGroups/x`,
  ],
  [
    "subscriptionResourceId('s', 'microsoft.resources/resourcegroups', 'x')",
    '/subscriptions/s/resourceGroups/x',
  ],
  [
    "resourceId('Microsoft.Resources/resourceGroups', 'x')",
    `/subscriptions/${SUBSCRIPTION}/resourceGroups/x`,
  ],
  [
    "extensionResourceId(subscription().id, 'Microsoft.Resources/resourceGroups', 'x')",
    `/subscriptions/${SUBSCRIPTION}/resourceGroups/x`,
  ],
  [
    "resourceId(subscription().subscriptionId, 'A.B/c', 'x')",
    `/subscriptions/${SUBSCRIPTION}/providers/A.B/c/x`,
  ],
])('in a subscription, %s is %s', (expression, value) => {
  const template = { $schema: 'subscriptionDeploymentTemplate.json#' };
  expect(evaluate(`[${expression}]`, { template })).toEqual({ value });
});
