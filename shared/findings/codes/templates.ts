import type { Explanations } from './explanation.js';

export const templatesCodes = {
  'file-unreadable': [
    'A file is missing or cannot be read.',
    'Check the path, and that the repository is checked out.',
  ],
  'limit-exceeded': [
    'Input is past one of the [limits](limits.md).',
    'Correct or split what the message names.',
  ],
  'file-malformed': [
    'A file or input is not valid JSON or YAML.',
    'Correct it at the line given, or just before.',
  ],
  'template-invalid': [
    'A file is not a template or parameter file, or a part of it has the wrong shape.',
    'Check that the right file is named, and correct the part that the message names.',
  ],
  'expression-invalid': [
    'An expression that a pool needs cannot be evaluated, and ARM would refuse it too.',
    'Correct the expression, or the values that it is given.',
  ],
  'circular-reference': [
    'A variable, parameter or deployment depends on itself.',
    'Break the circle that the message shows.',
  ],
  'parameter-missing': [
    'A pool needs a parameter that has no value and no default.',
    'Set it in `parameters-file` or `parameters`.',
  ],
  'parameter-undeclared': [
    'A value is given for a parameter that the template does not declare.',
    'Correct its name, or remove it.',
  ],
  'parameter-invalid': [
    'A parameter that a pool needs has the wrong type, or a value that the template does not allow.',
    'Give a value that fits its declaration.',
  ],
  'override-invalid': [
    'The `parameters` input cannot be read, or a value in it has the wrong type.',
    'Use one of the [three syntaxes](templates.md#overrides).',
  ],
  'bicep-missing': [
    'A Bicep file was given, and no Bicep compiler was found.',
    'Run `az bicep install`, or put `bicep` on the PATH.',
  ],
  'bicep-error': [
    'The Bicep compiler refused a file.',
    'Correct it as the compiler says, or run `az bicep upgrade` if the file is newer than the compiler.',
  ],
  'cluster-name-unmatched': [
    '`cluster-name` matches no declared cluster, or could name several.',
    'Use one of the names listed, or set the inputs that the names depend on.',
  ],
  'pool-not-read': [
    'Something that looks like a pool is written where none is read. Nothing is pruned.',
    'Check its spelling and the brackets around it.',
  ],
  'key-repeated': [
    'An object has one key twice, with different values, which may hide a pool. Nothing is pruned.',
    'Remove one, or restore the brackets between them.',
  ],
  'placeholder-unfilled': [
    'A pool or the name of a cluster depends on a value that still holds a placeholder.',
    'Define the variable, or replace the tokens first. For `${NAME}` in a parameter file, set `expand-variables`.',
  ],
  'pool-declared-twice': [
    'One list of pools has the same name twice.',
    'Rename or remove one of them.',
  ],
  'pool-declarations-differ': [
    'Two declarations of one pool disagree. A child resource wins over the inline list, and a later one over an earlier one.',
    'Make them agree, or remove one.',
  ],
  'subnet-from-reference': [
    'A pool takes its subnet from `reference()`. ARM cannot evaluate that when it validates, so a plain redeployment fails with `PropertyChangeNotAllowed`.',
    'Use the `resourceId()` that the message gives.',
  ],
} as const satisfies Explanations;
