// The keys and values of aks-pools.yml. Load this module with `await import()`.
import { dirname, isAbsolute, join } from 'node:path';
import { closest } from 'fastest-levenshtein';
import { Failure, type Place } from '../findings/finding.js';
import { isObject, type Json, type JsonObject } from '../model/value.js';
import { placeOf } from '../system/places.js';
import { parseYaml } from '../system/yaml.js';
import { readDeployments } from './deployments.js';
import { overlay } from './overlay.js';
import { readProfile } from './profile.js';
import { bare } from './spelling.js';
import { allInputs, inputs, type Input, type InputName, type RawInputs } from './table.js';
import { readValue } from './values.js';
import { readVariables } from './variables.js';

/** The top of the file, or one stage. */
export interface Section {
  /** As a step would give them. Paths start at the working directory. */
  inputs: RawInputs;
  /** Whether a deployment waits for a person. Only `init` reads it. */
  approval?: boolean;
}

export interface Config extends Section {
  file: string;
  /** In the file's order, each with what it inherits from the top. */
  stages: (Section & { name: string })[];
}

/** Legal in the name of a job, an artifact and an environment on both hosts. */
export const STAGE_NAME = /^[A-Za-z][\w-]{0,39}$/;

const KEYS = [...allInputs.map(([name]) => name), 'approval', 'stages'] as const;
const keyByBareName = new Map(KEYS.map((key) => [bare(key), key]));

const invalid = (message: string, place?: Place) => new Failure('config-invalid', message, place);

/** Checks every stage, so that a pull request which breaks prod's part fails in dev's plan too. */
export function parseConfig(text: string, file: string): Config {
  const json = parseYaml(text, { name: file, file }) ?? {};
  if (!isObject(json)) {
    const message = `${file} is not a map. Write a line such as "template-file: main.bicep" for each input.`;
    throw invalid(message, { file, line: 1 });
  }
  const top = readSection(json, file);
  const key = Object.keys(json).find((typed) => bare(typed) === 'stages') ?? '';
  const stages = json[key] ?? {};
  if (!isObject(stages)) {
    const message = 'stages is not a map. Write "dev:" for each stage, with its inputs below it.';
    throw invalid(message, placeOf(json, key));
  }
  const seen = new Set<string>();
  const read = Object.entries(stages).map(([name, keys]) => {
    const refuse = (problem: string) =>
      invalid(`Stage "${name.slice(0, 80)}" ${problem}.`, placeOf(stages, name));
    if (!STAGE_NAME.test(name))
      throw refuse('needs another name: a letter, then up to 39 letters, digits, - or _');
    // A stage that lost its indented lines would otherwise deploy to wherever the top says.
    if (!isObject(keys))
      throw refuse('is not a map. Indent its inputs below it, or write {} if it has none');
    if (seen.has(bare(name))) throw refuse('is there twice. Rename or remove one');
    seen.add(bare(name));
    const own = readSection(keys, file, name);
    return {
      name,
      inputs: overlay(top.inputs, own.inputs),
      approval: own.approval ?? top.approval,
    };
  });
  return { file, ...top, stages: read };
}

function readSection(map: JsonObject, file: string, stage?: string): Section {
  const section: Section = { inputs: {} };
  const seen = new Set<string>();
  for (const [typed, value] of Object.entries(map)) {
    try {
      const key = keyByBareName.get(bare(typed));
      if (!key) throw unknownKey(typed, value, stage);
      if (seen.has(key)) throw invalid(`${key} is there twice. Remove one.`);
      seen.add(key);
      if (key === 'stages') {
        if (stage) throw invalid('A stage cannot have stages. Move them to the top.');
      } else if (key === 'approval') {
        const flag = { type: 'boolean' } as const;
        section.approval = readValue(key, flag, scalar(key, value)) === true;
      } else section.inputs[key] = inputText(key, value, file);
    } catch (cause) {
      throw Failure.of({ ...Failure.from(cause).finding, ...placeOf(map, typed) });
    }
  }
  return section;
}

function unknownKey(typed: string, value: Json, stage?: string): Failure {
  const shown = typed.slice(0, 80);
  const nearest = keyByBareName.get(closest(bare(shown), [...keyByBareName.keys()]));
  const orStage = !stage && isObject(value) ? ' If it is a stage, indent it below "stages:".' : '';
  return invalid(`There is no key "${shown}". The nearest is ${nearest}.${orStage}`);
}

function scalar(key: string, value: Json): string {
  if (typeof value !== 'object' || value === null) return String(value ?? '');
  throw invalid(`${key} has a list or a map where one value belongs. Write the value alone.`);
}

/** The value as a step would give it, once it is known to be valid. */
function inputText(name: InputName, value: Json, file: string): string {
  const input: Input = inputs[name];
  const why = input.secret ? 'it is a secret' : input.stepOnly;
  if (why) throw invalid(`${name} cannot be in this file, since ${why}. Give it to the step.`);
  const text = asText(name, value);
  // A stage whose resource group was left blank must not go to the one at the top.
  if (!text.trim())
    throw invalid(
      `${name} has no value. Give it one, remove the line, or write [] to clear a list.`,
    );
  if (name !== 'parameters' && name !== 'deployments' && /\$[({]/.test(text)) {
    throw invalid(
      `${name} names a variable, and nothing fills those in here. Write the value, or give ${name} to the step.`,
    );
  }
  const fromFile = (path: string) =>
    isAbsolute(path) ? path : join(dirname(file), path.replaceAll('\\', '/'));
  const read = readValue(name, input, input.type === 'lines' ? text : text.trim());
  if (input.type === 'file') return fromFile(String(read));
  if (name === 'profile' && text !== '[]') readProfile(text, name);
  if (name === 'variables' && text !== '[]') readVariables(text, name);
  if (name !== 'deployments') return text;
  const sources = readDeployments(text, 'github');
  for (const source of sources) {
    source.templateFile &&= fromFile(source.templateFile);
    source.parametersFile &&= fromFile(source.parametersFile);
  }
  return JSON.stringify(sources);
}

function asText(name: InputName, value: Json): string {
  const { type }: Input = inputs[name];
  if (typeof value !== 'object' || value === null || (type !== 'list' && type !== 'lines'))
    return scalar(name, value);
  if (name === 'deployments' || (name === 'waves' && Array.isArray(value)))
    return JSON.stringify(value);
  if (!Array.isArray(value)) {
    if (['parameters', 'variables', 'profile'].includes(name)) return JSON.stringify(value);
    throw invalid(`${name} is a map. Write a list, with "- " before each entry.`);
  }
  // Blank text would count as not set, and let the top of the file through.
  return value.map((entry) => scalar(`An entry of ${name}`, entry)).join('\n') || '[]';
}
