import { describe, expect, test } from '@jest/globals';
import { parseSettings } from '../../shared/inputs/parse.js';
import { clusters, pool } from '../support/clusters.js';
import { scratchFile, SYSTEM, template, world } from '../support/world.js';

describe('secure-parameters', () => {
  /** A template for this cluster, which tags its pool with each of these parameters. */
  function source(name, ...names) {
    const tags = Object.fromEntries(names.map((key) => [key, `[parameters('${key}')]`]));
    const parameters = Object.fromEntries(names.map((key) => [key, { type: 'string' }]));
    const json = template({ system: SYSTEM, work: pool(1, { tags }) }, { parameters });
    json.resources[0].name = name;
    return { templateFile: scratchFile('main.json', json) };
  }
  async function deploy(
    secureParameters,
    sources = [source('a', 'one'), source('b', 'one', 'two')],
  ) {
    const { sim, run } = clusters(['a', 'b']);
    const result = await run('deploy-incremental', null, { sources, secureParameters });
    const tags = ['a', 'b'].map((name) => sim.cluster(name).pool('work')?.tags);
    return { ...result, tags, shown: JSON.stringify([result.plan, result.log]) };
  }

  test.each([
    'one=hunter1\ntwo=hunter2',
    'ONE=hunter1,two=hunter2',
    'one: hunter1\r\ntwo: hunter2',
    '-one hunter1 -two hunter2',
  ])('%j goes to each deployment that declares it, and is not shown', async (text) => {
    const { errors, tags, shown } = await deploy(text);
    expect([errors, tags]).toEqual([[], [{ one: 'hunter1' }, { one: 'hunter1', two: 'hunter2' }]]);
    expect(shown).not.toContain('hunter');
  });

  test.each([
    ['one=a two=b hunter=c', 'parameter-undeclared'],
    ['two=b\none=Server=x;hunter=y', 'override-invalid'],
  ])('%j is refused without being quoted', async (text, code) => {
    const { errors, sent, shown } = await deploy(text);
    expect(errors).toMatchObject([{ code, message: expect.stringContaining('secure-parameters') }]);
    expect([sent, shown.includes('hunter')]).toEqual([[], false]);
  });

  test('adds to parameters of another syntax, and takes a connection string whole', async () => {
    const sources = [{ ...source('a', 'one', 'two'), parameters: 'one: plain' }];
    const { tags } = await deploy('two=Server=x;User=y', sources);
    expect(tags[0]).toEqual({ one: 'plain', two: 'Server=x;User=y' });
  });
});

describe('variables', () => {
  async function planned(text, env = {}) {
    const parameters = { count: { type: 'int' } };
    const json = template({ system: SYSTEM, work: pool("[parameters('count')]") }, { parameters });
    const parametersFile = scratchFile('p.json', { count: { value: '${NODE_COUNT=3}' } });
    const sources = [{ templateFile: scratchFile('main.json', json), parametersFile }];
    const { variables } = await parseSettings({ variables: text }, 'github');
    const settings = { sources, variables, env, expandVariables: true };
    const result = await world().run('validate', null, settings);
    return [result.pool('work').nodes.to, result.findings];
  }

  test.each([
    'NODE_COUNT=5',
    '# azd\r\nA=b\r\nNODE_COUNT="5"',
    'NODE_COUNT: 5',
    '{"NODE_COUNT":"5"}',
  ])('%j beats the environment', async (text) =>
    expect(await planned(text, { NODE_COUNT: '4' })).toEqual([5, []]),
  );

  test('the plan says when a default stood in', async () => {
    expect(await planned('', { NODE_COUNT: '4' })).toEqual([4, []]);
    expect(await planned('OTHER=1')).toMatchObject([
      3,
      [{ code: 'variable-defaulted', message: expect.stringContaining('NODE_COUNT') }],
    ]);
  });

  test.each(['A=1 B=2', 'A=1\nB', 'words'])('%j is refused', (variables) =>
    expect(parseSettings({ variables }, 'github')).rejects.toThrow(/one NAME=value on each line/),
  );
});
