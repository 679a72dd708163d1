// A token that nothing replaced, or a guess about where the run is, never deletes a pool.
import { describe, expect, test } from '@jest/globals';
import { placeholderIn } from '../../shared/templates/placeholders.js';
import { childPool, SUBSCRIPTION, SYSTEM, template, world } from '../support/world.js';
import { evaluate, read, refusal } from './reading.js';

const WORK = { count: 1, vmSize: 'Standard_D4s_v5' };
const when = (condition, rest = {}) =>
  template({ system: SYSTEM }, { resources: [childPool('work', WORK, { condition })], ...rest });
const stage = (defaultValue?) => ({ parameters: { stage: { type: 'string', defaultValue } } });
const IS_PROD = "[equals(toLower(parameters('stage')), 'prod')]";

describe('a token', () => {
  test.each([
    ...[
      '#{stage}#',
      '#{ stage }#',
      '#{ stage }',
      '#{{ stage }}',
      '#{lower(stage)}#',
      '${{ stage }}',
    ],
    ...['$(stage)', '$( stage )', '{{ stage }}', '__stage__', '__ stage __', 'aks-__Stage_Name__'],
    ...['@@stage@@', '%{stage}%', '<%= stage %>', '${stage}', 'dev, #{stage}#'],
  ])('%s is refused in a parameter file, a default and a variable', async (token) => {
    const readings = [
      () => read(when(IS_PROD, stage()), { values: { stage: token } }),
      () => read(when(IS_PROD, stage(token))),
      () => read(when("[contains(variables('all'), 'prod')]", { variables: { all: [token] } })),
    ];
    for (const reading of readings)
      expect((await refusal(reading())).code).toBe('placeholder-unfilled');
  });

  test.each([
    ['a literal', when("[equals('#{stage}#', 'prod')]")],
    ['a list that is counted', when("[greater(length(split('#{zones}#', ',')), 1)]")],
    ["a pool's size", template({ system: { ...SYSTEM, vmSize: '#{size}#' } })],
    ["a pool's name", template({ system: SYSTEM, __name__: WORK })],
  ])('is refused as %s', async (_, json) => {
    expect((await refusal(read(json))).code).toBe('placeholder-unfilled');
  });

  test.each(['Logging__Level__Default', 'echo $(date) > log', '{"a":{"b":1}}', 'me@@home', '50%'])(
    '%s is none',
    (text) => expect(placeholderIn(text)).toBeUndefined(),
  );

  test.each([
    ["[replace('aks-__env__', '__env__', 'prod')]", 'aks-prod'],
    ["[equals(toLower('PROD'), '__none__')]", false],
    ["[empty('Welcome, ${USER}! Be careful.')]", false],
  ])('that the template handles itself is let be: %s', (expression, value) => {
    expect(evaluate(expression)).toEqual({ value });
  });
});

test.each([
  ['${STAGE:dev}', { STAGE: 'prod' }, ['system', 'work']],
  ['${STAGE:prod}', {}, ['system']],
])('azd reads %s as the variable alone', async (text, env, names) => {
  const options = { values: { stage: text }, expandVariables: true, env };
  const { clusters, findings, gaps } = await read(when(IS_PROD, stage('dev')), options);
  expect([findings, clusters[0].pools.map(({ name }) => name)]).toEqual([[], names]);
  // A pool that is off only because the variable is unset is not pruned.
  expect(gaps).toHaveLength(2 - names.length);
});

describe('where the run is', () => {
  const inGovernment = when("[equals(environment().name, 'AzureUSGovernment')]");

  test.each([
    ['AzureUSGovernment', { pools: ['system', 'work'], gaps: 0 }],
    ['AzureCloud', { pools: ['system'], gaps: 0 }],
    ['https://arm.stack.invalid', { pools: ['system'], gaps: 1 }],
    [undefined, { pools: ['system'], gaps: 1 }],
  ])('environment() follows a sign-in to %s', async (cloud, expected) => {
    const lookup = cloud && { cloud: async () => cloud };
    const [{ pools, gaps }] = (await read(inGovernment, { lookup })).clusters;
    expect({ pools: pools.map(({ name }) => name), gaps: gaps.length }).toEqual(expected);
  });

  test("the group's real location beats the input", async () => {
    const { sim, run } = world({ system: SYSTEM, work: WORK });
    sim.resources.addGroup(SUBSCRIPTION, 'rg-demo', 'eastus');
    const json = when("[equals(resourceGroup().location, 'eastus')]");
    const { errors, writes } = await run('sync', json, { prune: true, location: 'westus' });
    expect([errors, writes]).toEqual([[], []]);
  });
});
