import type { Explanations } from './explanation.js';

export const templatesCodes = {
  'file-unreadable': 'A file is missing or cannot be read.',
  'limit-exceeded': 'Input is past one of the [limits](limits.md).',
  'file-malformed': 'A file or input is not valid JSON or YAML.',
  'template-invalid': 'A template or parameter file has the wrong shape.',
  'expression-invalid': 'A pool needs an expression that ARM would refuse.',
  'circular-reference': 'A variable, parameter or deployment depends on itself.',
  'parameter-missing': 'A pool needs a parameter that has no value.',
  'parameter-undeclared': 'A given parameter is not in the template.',
  'parameter-invalid': 'A parameter has a type or value that the template forbids.',
  'override-invalid': 'The [`parameters` input](templates.md#overrides) cannot be read.',
  'bicep-missing': 'No Bicep compiler was found.',
  'bicep-error': 'The Bicep compiler refused a file.',
  'cluster-name-unmatched': '`cluster-name` matches no declared cluster, or could name several.',
  'pool-not-read': 'A pool is written in the wrong place, so nothing is pruned.',
  'key-repeated': 'A repeated key may hide a pool, so nothing is pruned.',
  'placeholder-unfilled':
    'A pool or cluster depends on an [unreplaced token](templates.md#placeholders).',
  'pool-declared-twice': 'One list of pools has the same name twice.',
  'pool-declarations-differ': 'Two declarations of one pool disagree.',
  'subnet-from-reference':
    'A [subnet from `reference()`](templates.md#subnets-from-reference) would fail a plain redeployment.',
} as const satisfies Explanations;
