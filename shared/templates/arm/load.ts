import { Failure } from '../../findings/finding.js';
import type { DeploymentSource } from '../../model/settings.js';
import { isObject, type Json, type JsonObject, type ValueObject } from '../../model/value.js';
import { listed } from '../../model/words.js';
import { readText } from '../../system/files.js';
import { parseJson } from '../../system/json.js';
import { field, objectAt, setKey } from '../../system/keys.js';
import { placeOf } from '../../system/places.js';
import { repeatedKeysWithin, type Doubt } from '../doubts.js';
import { overridesOf, textsIn } from '../overrides.js';
import { offerNames } from '../spelling.js';
import { markSecure, parameterShapes } from './parameters.js';
import { cluesOf, isContainer, Marked, unmark } from './provenance.js';
import { isExpression } from './syntax.js';
import { asWritten, expanded, type Filled, type Variables } from './variables.js';

/** A template and its parameters, as ARM's deployments API would take them. */
export interface LoadedTemplate {
  /** The template as the user knows it: for Bicep, the source. */
  file: string;
  template: JsonObject;
  /** Entries such as `{ value }` or a Key Vault `{ reference }`, under their declared names. */
  parameters: JsonObject;
  /** `parameters` as pools see them, in which a placeholder is an error. */
  seen?: ValueObject;
  /** For each parameter that a variable was to fill and did not, the name of that variable. */
  unset?: ReadonlyMap<string, string>;
  /** The variables for which the parameter file's own default was used. */
  defaulted?: string[];
  /** Those of the parameter file. */
  doubts?: Doubt[];
  /** The settings that its entry of `deployments` overrides. It has no key that is not set. */
  destination?: Destination;
}

export type Destination = Pick<
  DeploymentSource,
  'subscriptionId' | 'resourceGroupName' | 'location'
>;

const isParameterFile = (json: Json) =>
  /deploymentParameters/i.test(JSON.stringify(field(json, '$schema') ?? ''));

export function asTemplate(json: Json, file: string): JsonObject {
  const resources = field(json, 'resources');
  if (!isObject(json) || !isContainer(resources)) {
    const problem = isParameterFile(json)
      ? 'is a parameter file. Give it as parameters-file, and its template as template-file'
      : 'is not an ARM template: it has no list of resources. Check that the right file is named';
    throw new Failure('template-invalid', `${file} ${problem}.`, { file, line: 1 });
  }
  return json;
}

export async function readTemplate(file: string, what: string): Promise<JsonObject> {
  return asTemplate(parseJson(await readText(file, what), file), file);
}

/** The entries of a parameter file, which may lack its envelope, as the Azure CLI allows. */
export function entriesOf(json: Json, file: string): JsonObject {
  const inner = field(json, 'parameters');
  const enveloped = isObject(inner) || field(json, '$schema') !== undefined;
  const entries = enveloped ? (inner ?? {}) : json;
  if (!isObject(entries) || (enveloped && field(json, 'resources') !== undefined)) {
    throw new Failure(
      'template-invalid',
      `${file} is not a parameter file. Check that the right file is given as parameters-file.`,
      { file, line: 1 },
    );
  }
  for (const [name, entry] of Object.entries(entries)) {
    if (['value', 'reference', 'expression'].some((key) => field(entry, key) !== undefined))
      continue;
    throw new Failure(
      'template-invalid',
      `The entry for ${name} in ${file} has no value. Write it as "${name}": { "value": … }.`,
      placeOf(entries, name),
    );
  }
  return entries;
}

export interface ParameterFile {
  entries: JsonObject;
  doubts?: Doubt[];
  /** Set when the file is one that `expand-variables` applies to. */
  variables?: Variables;
}

export async function readParameterFile(
  file: string | undefined,
  variables: Variables,
): Promise<ParameterFile> {
  if (file === undefined) return { entries: {} };
  const json = parseJson(await readText(file, 'the parameter file'), file);
  return { entries: entriesOf(json, file), doubts: repeatedKeysWithin(json), variables };
}

/** Lays the overrides over the parameter file's entries, and masks every secure value. */
export async function withParameters(
  file: string,
  template: JsonObject,
  { entries, doubts, variables }: ParameterFile,
  source: DeploymentSource,
  mask: (secret: string) => void,
): Promise<LoadedTemplate> {
  const shapes = parameterShapes(template);
  const secure = new Set(shapes.filter((shape) => shape.secure).map(({ name }) => name));
  const hide = (name: string, value: Json | undefined) => {
    if (value === undefined) return;
    if (secure.has(name) && typeof value === 'number') mask(String(value));
    unmark(markSecure(template, field(template, 'parameters', name), value), (part) => {
      if (!(part instanceof Marked) || !cluesOf(part).secret) return;
      secure.add(name);
      textsIn(part.value).forEach((text) => mask(text));
    });
  };
  const [parameters, seen]: [JsonObject, ValueObject] = [{}, {}];
  const unset = new Map<string, string>();
  const defaulted: string[] = [];
  const take = (name: string, filled: Filled) => {
    hide(name, field(filled.entry, 'value'));
    defaulted.push(...(filled.defaulted ?? []));
    if (filled.unset) unset.set(name, filled.unset);
    if (filled.entry === undefined) return;
    setKey(parameters, name, filled.entry);
    setKey(seen, name, filled.seen ?? null);
  };
  const expanding = variables?.settings.expandVariables ? variables : undefined;
  for (const { name } of shapes) {
    const fallback = field(template, 'parameters', name, 'defaultValue');
    if (!isExpression(fallback)) hide(name, fallback);
    hide(name, field(entries, name, 'value'));
  }
  // azd passes over the entries that a template does not declare.
  const stray = Object.keys(expanding ? {} : entries).find(
    (name) => field(template, 'parameters', name) === undefined,
  );
  if (stray !== undefined) {
    const hint = offerNames(stray, Object.keys(objectAt(template, 'parameters')));
    const azd = variables && JSON.stringify(entries).includes('${');
    throw new Failure(
      'parameter-undeclared',
      `The parameter file sets ${stray}, which is not a parameter of ${file}. ${hint}${azd ? ' For a file of azd, set expand-variables.' : ''}`,
      placeOf(entries, stray),
    );
  }
  const overridden = await overridesOf(source, shapes, mask);
  for (const declared of shapes) {
    const { name } = declared;
    const value = overridden.get(name);
    hide(name, value);
    const shape = { ...declared, secure: secure.has(name) };
    const entry = field(entries, name);
    if (value !== undefined) take(name, asWritten({ value }, shape, false));
    else if (entry !== undefined)
      take(
        name,
        expanding ? expanded(entry, shape, expanding) : asWritten(entry, shape, !!variables),
      );
  }
  if (unset.size > 0) {
    const names = listed([...new Set(unset.values())]);
    expanding?.runtime.log(`These variables of the parameter file have no value: ${names}.`);
  }
  return { file, template, parameters, seen, unset, defaulted, doubts };
}
