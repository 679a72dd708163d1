import { STAGE_NAME } from '../../shared/inputs/config-file.js';
import { allInputs, type Input, type InputName } from '../../shared/inputs/table.js';
import { helpWithDefault } from './input-help.js';

const text = { type: 'string' };
const listOf = (items: object) => ({ type: 'array', items });
const either = (...anyOf: object[]) => ({ anyOf });
const map = (properties: object) => ({ type: 'object', properties, additionalProperties: false });
const ref = (name: string) => ({ $ref: `#/definitions/${name}` });

const entryKeys = [
  'template-file',
  'parameters-file',
  'parameters',
  'subscription-id',
  'resource-group-name',
  'location',
];
const refs = (names: string[]) => Object.fromEntries(names.map((name) => [name, ref(name)]));

/** The inputs whose form in YAML does not follow from their type. */
const forms: Partial<Record<InputName, object>> = {
  parameters: either(text, listOf(text), { type: 'object' }),
  variables: either(text, listOf(text), { type: 'object' }),
  profile: either(text, listOf(text), { type: 'object' }),
  deployments: either(text, listOf(either(text, map(refs(entryKeys))))),
  waves: either(text, listOf(either(text, listOf(text)))),
  'max-surge': either(text, { type: 'integer', minimum: 1 }),
};

function formOf({ type, choices, least }: Input): object {
  switch (type) {
    case 'boolean':
      return { type };
    case 'integer':
      return { type, minimum: least ?? 0 };
    case 'minutes':
      return { type: 'number', [least === 0 ? 'minimum' : 'exclusiveMinimum']: 0 };
    case 'choice':
      return { enum: choices };
    case 'list':
    case 'lines':
      return either(text, listOf(choices ? { enum: choices } : text));
    case 'text':
    case 'file':
    case 'url':
      return text;
  }
}

/** The JSON schema of aks-pools.yml. */
export function configSchema(): string {
  const keys = allInputs
    .filter(([, { secret, stepOnly }]) => !secret && !stepOnly)
    .map(([name, input]): [string, object] => [
      name,
      { description: helpWithDefault(input), ...(forms[name] ?? formOf(input)) },
    ]);
  const definitions = {
    ...Object.fromEntries(keys),
    approval: {
      description: 'Whether a deployment waits for a person. Only `init` reads it.',
      type: 'boolean',
    },
  };
  const section = refs(Object.keys(definitions));
  const stages = {
    description: 'The stages, in the order in which they are deployed. Each beats the top.',
    type: 'object',
    propertyNames: { pattern: STAGE_NAME.source },
    additionalProperties: map(section),
  };
  return JSON.stringify({
    $schema: 'http://json-schema.org/draft-07/schema#',
    title: 'aks-pools.yml',
    ...map({ ...section, stages }),
    definitions,
  });
}
