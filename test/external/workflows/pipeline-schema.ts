// Azure Pipelines' schema, taught our tasks from their manifests.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Ajv } from 'ajv';
import { parse } from 'yaml';
import { root } from '../../support/hosts/common.js';

const read = (file) => JSON.parse(readFileSync(join(root, file), 'utf8'));

const schema = read('../shared/data/schemas/service-schema.json');
const { task } = schema.definitions;
for (const { path } of read('tasks/vss-extension.json').files) {
  if (!readdirSync(join(root, 'tasks')).includes(path)) continue;
  const { name, version, inputs } = read(`tasks/${path}/task.json`);
  const reference = { const: `${name}@${version.Major}` };
  const properties = Object.fromEntries(inputs.map((input) => [input.name, { type: 'string' }]));
  task.properties.task.anyOf.push(reference);
  task.anyOf.push({
    required: ['task'],
    properties: { task: reference, inputs: { properties, additionalProperties: false } },
  });
}
const validate = new Ajv({ strict: false, unicodeRegExp: false }).compile(schema);

/** The schema knows no expression in the place of a key or a map, so what that gives is checked instead. */
function typed(key, value) {
  if (key === 'env' && typeof value === 'string') return {};
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(
    Object.entries(value).flatMap((entry) =>
      entry[0].startsWith('${{ if ') ? Object.entries(entry[1]) : [entry],
    ),
  );
}

export const errorsIn = (text) =>
  validate(parse(text, typed, { schema: 'failsafe' })) ? [] : validate.errors.slice(0, 3);
