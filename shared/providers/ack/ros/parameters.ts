import { error, Failure, warning, type Place } from '../../../findings/finding.js';
import type { DeploymentSource } from '../../../model/settings.js';
import { isObject, Unknown, type Json, type JsonObject, type Value } from '../../../model/value.js';
import { readText } from '../../../system/files.js';
import { field, keyOf } from '../../../system/keys.js';
import { placeOf } from '../../../system/places.js';
import { repeatedKeysWithin } from '../../../templates/doubts.js';
import { overridesOf, textsIn, type ParameterShape } from '../../../templates/overrides.js';
import { DEFINE_IT, placeholderIn, unfilledMessage } from '../../../templates/placeholders.js';
import { offerNames } from '../../../templates/spelling.js';
import { parseDocument } from './document.js';
import { typeOf } from './resource-types.js';
import { embeddedJson, toBoolean, toNumber, toText } from './scalars.js';
import type { SecureValues } from './secure-values.js';
import { Mistake } from './unknowns.js';

interface Given {
  value: Json;
  place?: Place;
}

interface ParameterType {
  noun: string;
  /** How the `parameters` input should read it. */
  shape?: ParameterShape['type'];
  /** ROS's API takes every value as text. Undefined when the value is not of this type. */
  read(value: Json): Value | undefined;
}

const types = new Map<string, ParameterType>(
  Object.entries({
    string: {
      noun: 'text',
      shape: 'string',
      read: (value) => (typeof value === 'object' ? undefined : toText(value)),
    },
    number: { noun: 'a number', read: (value) => (value === '' ? null : toNumber(value)) },
    boolean: { noun: 'true or false', read: toBoolean },
    json: {
      noun: 'JSON',
      read: (value) => (typeof value !== 'string' ? value : value ? embeddedJson(value) : null),
    },
    commadelimitedlist: { noun: 'a list', shape: 'array', read: toList },
  } satisfies Record<string, ParameterType>),
);

function toList(value: Json): Value | undefined {
  if (typeof value === 'object') return Array.isArray(value) ? value : undefined;
  const text = String(value).trim();
  if (text.startsWith('[')) return embeddedJson(text);
  return text.split(',').flatMap((item) => item.trim() || []);
}

const isSecure = (definition: Json) => toBoolean(field(definition, 'NoEcho')) === true;

/** Every declared parameter's value: the override, else the file's, else the default. */
export async function readParameters(
  declared: JsonObject,
  source: DeploymentSource,
  secure: SecureValues,
): Promise<Map<string, Value>> {
  const entries = Object.entries(declared);
  const shapes = entries.map(([name, definition]) => ({
    name,
    type: types.get(typeOf(definition))?.shape,
    secure: isSecure(definition),
  }));
  const given = await readParameterFile(source.parametersFile, declared);
  const overrides = await overridesOf(source, shapes, (text) => secure.add(text));
  for (const [name, value] of overrides) given.set(name, { value });

  return new Map(
    entries.map(([name, definition]) => {
      const { value = field(definition, 'Default'), place = placeOf(declared, name) } =
        given.get(name) ?? {};
      const result =
        unfilled(name, definition, given.get(name)) ?? resolve(name, definition, value, place);
      if (isSecure(definition)) secure.add([value ?? null, result]);
      return [name, result];
    }),
  );
}

function unfilled(name: string, definition: Json, given: Given | undefined): Mistake | undefined {
  const secure = isSecure(definition);
  const found = textsIn(given?.value ?? null)
    .map((text) => placeholderIn(text, secure))
    .find(Boolean);
  if (found === undefined) return undefined;
  const message = unfilledMessage(name, secure ? undefined : found, DEFINE_IT);
  return new Mistake(
    `parameter ${name} holds a placeholder`,
    error('placeholder-unfilled', message, given?.place),
  );
}

function resolve(name: string, definition: Json, value: Json | undefined, place?: Place): Value {
  if (value === undefined) {
    const message = `Parameter ${name} has no value and no default, so what uses it is unknown. Set it in parameters-file or parameters.`;
    return new Mistake(
      `parameter ${name} has no value`,
      warning('parameter-missing', message, place),
    );
  }
  const invalid = (problem: string) =>
    new Mistake(
      `parameter ${name} is not valid`,
      error('parameter-invalid', `Parameter ${name} ${problem}`, place),
    );
  if (typeOf(definition).startsWith('aliyun::'))
    return new Unknown(`only ROS can look up parameter ${name}`);
  const type = types.get(typeOf(definition));
  if (!type)
    return invalid('has no valid Type. Use String, Number, Boolean, Json or CommaDelimitedList.');
  if (value === null) return null;
  const typed = type.read(value);
  const wanted = typed === undefined ? type.noun : unmetConstraint(definition, typed);
  return wanted === undefined ? (typed ?? null) : invalid(`must be ${wanted}. Correct its value.`);
}

/** Completes "Parameter x must be …". */
function unmetConstraint(definition: Json, value: Value): string | undefined {
  if (value === null || value === '') return undefined;
  const allowed = field(definition, 'AllowedValues');
  if (Array.isArray(allowed) && typeof value !== 'boolean' && !isObject(value)) {
    const choices = new Set(allowed.map(typeof value === 'number' ? toNumber : toText));
    const items = Array.isArray(value) ? value : [value];
    const fits = (item: Value) =>
      typeof item === 'object' || choices.has(item) || choices.has(toText(item));
    if (!items.every(fits)) {
      return isSecure(definition) ? 'among its AllowedValues' : `one of ${JSON.stringify(allowed)}`;
    }
  }
  const sized = typeof value === 'string' || Array.isArray(value);
  const [amount, measure] = sized ? [value.length, 'Length'] : [toNumber(value), 'Value'];
  const least = toNumber(field(definition, `Min${measure}`)) ?? -Infinity;
  const most = toNumber(field(definition, `Max${measure}`)) ?? Infinity;
  const unit = sized ? ' long' : '';
  if (amount === undefined) return undefined;
  if (amount < least) return `at least ${least}${unit}`;
  return amount > most ? `at most ${most}${unit}` : undefined;
}

/** A map of names to values, or the API's list of ParameterKey and ParameterValue pairs. */
async function readParameterFile(
  file: string | undefined,
  declared: JsonObject,
): Promise<Map<string, Given>> {
  const given = new Map<string, Given>();
  if (file === undefined) return given;
  const document = await parseDocument(await readText(file, 'the parameter file'), file);
  const wrapped = keyOf(declared, 'Parameters') ? undefined : field(document, 'Parameters');
  const body = wrapped ?? document ?? {};
  const malformed = (place: Place = { file }) =>
    new Failure(
      'template-invalid',
      `${file} is not a ROS parameter file. Write a map of names to values, or a list of ParameterKey and ParameterValue pairs.`,
      place,
    );
  const [repeated] = repeatedKeysWithin(document);
  if (repeated) {
    const message = `In ${file}, ${repeated.gap.reason}. Remove one.`;
    throw new Failure('key-repeated', message, repeated.gap.place);
  }
  if (typeof body !== 'object' || field(document, 'Resources')) throw malformed();

  const entries: [Json | undefined, Json | undefined, Place | undefined][] = Array.isArray(body)
    ? body.map((pair, index) => [
        field(pair, 'ParameterKey'),
        field(pair, 'ParameterValue'),
        placeOf(body, index),
      ])
    : Object.entries(body).map(([name, value]) => [name, value, placeOf(body, name)]);
  for (const [written, value, place] of entries) {
    if (typeof written !== 'string' || value === undefined) throw malformed(place);
    const name = keyOf(declared, written);
    if (name === undefined) {
      throw new Failure(
        'parameter-undeclared',
        `${file} sets ${written}, which is not a parameter of the template. ${offerNames(written, Object.keys(declared))}`,
        place,
      );
    }
    given.set(name, { value, place });
  }
  return given;
}
