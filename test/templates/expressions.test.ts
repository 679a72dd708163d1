import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { Unknown } from '../../shared/model/value.js';
import { builtins } from '../../shared/templates/arm/functions/index.js';
import { evaluate, GROUP_ID, noInputs, SUBSCRIPTION } from './reading.js';

const unknown = expect.any(Unknown);

describe('functions', () => {
  test.each([
    ["uniqueString('abcdefghi')", 'zignisl6otg3u'],
    ['uniqueString(resourceGroup().id)', '4gy3npmyrb4t2'],
    ["guid('a', 'b')", '2d796349-8c7e-55ec-9624-54ece82ed031'],
    ["format('np{0:D2}|{1,-3}|{2}|{{}}', 3, 'a', true())", 'np03|a  |True|{}'],
    [
      "format('{0:#,##0.00}|{0:E2}|{0:P0}|{0:G2}|{0:np-00}|{0:0-0}|{1:0;(0)}', 1234, -5)",
      '1,234.00|1.23E+003|123,400 %|1.2E+03|np-1234|123-4|(5)',
    ],
    ["toUpper('straße')", 'STRAßE'],
    ["split('a;b,c', createArray(';', ','))", ['a', 'b', 'c']],
    ["json('{a: ''b\"c'', /* d */ e: [1,]}')", { a: 'b"c', e: [1] }],
    ["like('OneTwoThree', '*Two*e')", true],
    ["like('aba', 'ab*ba')", false],
    ['distinct(createArray(1, 2, 1))', [1, 2]],
    ['indexFromEnd(createArray(1, 2, 3), 1)', 3],
    ['tryIndexFromEnd(createArray(1), 2)', null],
    ["tryIndexFromEnd(createArray(createObject('a', 1)), 1, 'a')", 1],
    ["objectKeys(createObject('b', 1, 'A', 2))", ['A', 'b']],
    [
      "union(createObject('a', createObject('x', 1), 'b', 1), createObject('a', createObject('y', 2), 'b', null()))",
      { a: { x: 1, y: 2 }, b: 1 },
    ],
    ["shallowMerge(createArray(createObject('b', 1), createObject('B', null())))", { b: null }],
    [
      "reduce(range(1, 3), 0, lambda('s', 'x', 'i', add(lambdaVariables('s'), mul(lambdaVariables('x'), lambdaVariables('i')))))",
      8,
    ],
    [
      "map(range(0, 2), lambda('x', map(range(0, 2), lambda('y', lambdaVariables('x')))))",
      [
        [0, 0],
        [1, 1],
      ],
    ],
    ["cidrSubnet('fdad:3236:5555::/48', 52, 3)", 'fdad:3236:5555:3000::/52'],
    ["cidrHost('10.0.4.0/24', 9)", '10.0.4.10'],
    ["parseCidr('10.0.3.7/16').lastUsable", '10.0.255.254'],
    ["dateTimeAdd('2024-01-31 10:00:00Z', 'P1M')", '2024-03-01T10:00:00Z'],
    ["dateTimeAdd('20240131T100000Z', '-P1DT2H', 'ddd d MMM yy, hh tt')", 'Tue 30 Jan 24, 08 AM'],
    ["uriComponentToString(uriComponent('a b/é'))", 'a b/é'],
    ["dataUriToString(dataUri('é'))", 'é'],
    [
      "resourceId('Microsoft.Network/virtualNetworks/subnets', 'v', 's')",
      `${GROUP_ID}/providers/Microsoft.Network/virtualNetworks/v/subnets/s`,
    ],
    ["subscriptionResourceId('A.B/c', 'n')", `/subscriptions/${SUBSCRIPTION}/providers/A.B/c/n`],
    [
      "managementGroupResourceId('m', 'A.B/c', 'n')",
      '/providers/Microsoft.Management/managementGroups/m/providers/A.B/c/n',
    ],
    ['environment().suffixes.storage', 'core.windows.net'],
    ["if(true(), 1, fail('not taken'))", 1],
    ["\n ToLower ( 'A' )\n", 'a'],
  ])('%s', (expression, value) => {
    expect(evaluate(`[${expression}]`, { environment: 'AzureCloud' })).toEqual({ value });
  });

  test('environment() follows the named cloud', () => {
    expect(evaluate('[environment().name]', { environment: 'AzureUSGovernment' }).value).toBe(
      'AzureUSGovernment',
    );
  });

  test('a doubled bracket, or one that is not closed, is text', () => {
    expect(evaluate(['[[a]', '[a', '[[a']).value).toEqual(['[a]', '[a', '[[a']);
  });

  test('user-defined functions have their own parameters, and call each other', () => {
    const member = (value) => ({ parameters: [{ name: 'n' }], output: { value } });
    const members = {
      twice: member("[mul(parameters('n'), 2)]"),
      four: member("[my.twice(my.twice(parameters('N')))]"),
    };
    const template = { functions: [{ namespace: 'my', members }] };
    expect(evaluate('[createArray(my.four(1), My.Four(2))]', { template }).value).toEqual([4, 8]);
  });

  test('__proto__ and constructor are ordinary keys', () => {
    const { value } = evaluate(
      "[union(json('{\"__proto__\": {\"a\": 1}}'), createObject('__proto__', createObject('b', 2)))]",
    );
    expect(Object.entries(value)).toEqual([['__proto__', { a: 1, b: 2 }]]);
    expect(evaluate("[tryGet(createObject(), 'constructor')]").value).toBeNull();
    expect(evaluate('[constructor()]').error.message).toContain('not a template function');
  });

  test.each([
    ["fail('pick a size')", 'stops the template: pick a size.'],
    ["concat('a'", undefined],
    ["createObject('vmSize', 1).vmSise", 'Did you mean vmSize?'],
    ["variables('missing')", 'does not declare'],
    ['copyIndex()', 'not inside a resource loop'],
    ["add('1', 2)", 'add() needs an integer, and was given a string'],
    ["coalesce('a', div(1, 0))", 'divide by zero'],
    ["reference('nothing')", 'names no resource'],
  ])('%s is an error', (expression, words = 'closing parenthesis') => {
    expect(evaluate(`[${expression}]`).error).toMatchObject({
      code: 'expression-invalid',
      message: expect.stringContaining(words),
    });
  });
});

describe('an unknown spoils only itself', () => {
  test.each([
    ["union(createObject('a', 1), createObject('b', utcNow()))", { a: 1, b: unknown }],
    [
      "union(createObject('a', 1, 'b', 1), if(empty(utcNow()), createObject('b', 2), createObject()))",
      { a: 1, b: unknown },
    ],
    [
      "contains(union(createObject(), if(empty(utcNow()), createObject('b', 2), createObject())), 'b')",
      unknown,
    ],
    ["union(createObject('a', 1), deployer())", unknown],
    ['length(createArray(newGuid(), 1))', 2],
    ["map(createArray(1, deployer()), lambda('x', string(lambdaVariables('x'))))", ['1', unknown]],
    ["filter(createArray(1, deployer()), lambda('x', equals(lambdaVariables('x'), 1)))", unknown],
    ['and(empty(utcNow()), false())', false],
    ['or(empty(utcNow()), false())', unknown],
    ["coalesce(deployer().objectId, 'x')", unknown],
    ["empty(resourceId('A.B/c', 'n'))", false],
    ["last(split(resourceId('A.B/c', 'n'), '/'))", 'n'],
    ["split(concat(utcNow(), '/a'), '/')[1]", unknown],
    ["listKeys('x', '2020-01-01').keys[0].value", unknown],
    ["roleDefinitions('Reader').id", unknown],
    ['mul(4294967296, 4294967296)', unknown],
  ])('%s', (expression, value) => {
    expect(evaluate(`[${expression}]`, noInputs)).toEqual({ value });
  });

  test.each([
    ['toUpper(resourceGroup().name)', 'resource-group-name is not set'],
    ['subscription().id', 'subscription-id is not set'],
    ['resourceGroup().location', 'location is not set'],
    ['uniqueString(deployment().name)', 'deployment-name is not set'],
  ])('%s names the input to set', (expression, reason) => {
    expect(evaluate(`[${expression}]`, noInputs).value.reason).toBe(reason);
  });
});

describe('fuzzing', () => {
  const run = { seed: 20261225, numRuns: 1500 };
  const literal = fc.constantFrom(
    ..."0 1 -1 2 40 99999999999 1.5 '' 'a' 'x' '/' 'A.B/c' '{0}' '{0:D2}' '{0,9999999999}' '10.0.0.0/8' '::/0' '2024-01-01' 'P1D' '[1]' '%' 'https://a/' 'full' '__proto__'".split(
      ' ',
    ),
    ..."null() true() createArray(1,'a') createObject('a',1) createArray() lambdaVariables('x')".split(
      ' ',
    ),
  );
  const callOf = (argument) =>
    fc
      .tuple(fc.constantFrom(...builtins.keys()), fc.array(argument, { maxLength: 3 }))
      .map(([name, args]) => `${name}(${args.join()})`);
  const lambda = callOf(literal).map((body) => `lambda('x',${body})`);
  const outcome = (text, settings) => evaluate(`[${text}]`, settings);

  test('any call gives a value or a finding', () => {
    const argument = fc.oneof(literal, literal, callOf(literal), lambda, fc.constant('utcNow()'));
    fc.assert(
      fc.property(callOf(argument), fc.constantFrom('', '.a', '[0]'), (call, access) => {
        const { value, error } = outcome(call + access, noInputs);
        expect(error?.message ?? value).toBeDefined();
      }),
      run,
    );
  });

  test('any text gives a value or a finding', () => {
    const piece = fc.oneof(
      fc.constantFrom(...'()[],.\'"\n-', 'concat(', "''"),
      literal,
      fc.string({ unit: 'binary', maxLength: 2 }),
    );
    fc.assert(
      fc.property(fc.array(piece), (pieces) => {
        const { value, error } = outcome(pieces.join(''));
        expect(error?.message ?? value).toBeDefined();
      }),
      run,
    );
  });
});
