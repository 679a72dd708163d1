// Turns a submitted template into resources. The expression engine is the core's; it knows no pool rule.
import { randomUUID } from 'node:crypto';
import { error } from '../../shared/findings/finding.js';
import {
  textAt,
  Unknown,
  valueAt,
  type Json,
  type JsonObject,
  type Value,
} from '../../shared/model/value.js';
import { systemClock } from '../../shared/system/clock.js';
import { field } from '../../shared/system/keys.js';
import { Evaluation } from '../../shared/templates/arm/evaluation.js';
import { Facts } from '../../shared/templates/arm/facts.js';
import type { Instance } from '../../shared/templates/arm/instance.js';
import { print, quote, replaceCalls } from '../../shared/templates/arm/print.js';
import {
  bare,
  cluesOf,
  faulty,
  isContainer,
  isOpen,
  mapMembers,
  spoiledBy,
  unknown,
} from '../../shared/templates/arm/provenance.js';
import type { Resources } from '../../shared/templates/arm/resources.js';
import { isExpression } from '../../shared/templates/arm/syntax.js';
import { armRefusal, type ServiceError, type SimResponse } from '../http.js';
import type { Simulator } from '../index.js';

export interface Submitted {
  subscriptionId: string;
  resourceGroup?: string;
  location?: string;
  name: string;
  template: JsonObject;
  parameters: JsonObject;
}

export const invalidTemplate = (problem: string) =>
  armRefusal(400, 'InvalidTemplate', `Deployment template validation failed: ${problem}`);

export function urlOf(id: string, apiVersion = '2021-04-01'): string {
  return `${id.split('/').map(encodeURIComponent).join('/')}?api-version=${apiVersion}`;
}

export const read = (simulator: Simulator, id: string): SimResponse =>
  simulator.call({ method: 'GET', url: urlOf(id) });

const silent = () => undefined;
const runtime = {
  clock: systemClock,
  signal: new AbortController().signal,
  env: {},
  log: silent,
  mask: silent,
};

/** Answers from the simulator's state. Validation comes before any `reference()` is resolved. */
class SimulatedFacts extends Facts {
  constructor(
    private readonly simulator: Simulator,
    private readonly phase: 'validation' | 'deployment',
  ) {
    super(runtime);
  }

  override get(): Value {
    return unknown('a relativePath needs a parent template that is itself linked');
  }

  override resource(given: Value): Value {
    const id = bare(given);
    if (typeof id !== 'string') return spoiledBy([given].filter(isOpen));
    const isReference = /\/providers\/(?!Microsoft\.Resources\/templateSpecs\/)[^/]+\//i.test(id);
    if (isReference && this.phase === 'validation') return unknown('it is not resolved yet');
    const { status, body = null } = read(this.simulator, id);
    if (status === 200) return body;
    return this.phase === 'validation'
      ? unknown(`${id} does not exist`)
      : faulty(error('template-invalid', `The resource '${id}' was not found.`));
  }
}

/** Key Vault references become the secrets that the simulator's store holds. */
function withSecrets(simulator: Simulator, parameters: JsonObject): JsonObject {
  const entries = Object.entries(parameters).map(([name, entry]): [string, Json] => {
    if (!valueAt(entry, 'reference')) return [name, entry];
    const id = `${textAt(entry, 'reference.keyVault.id')}/secrets/${textAt(entry, 'reference.secretName')}`;
    const value = valueAt(simulator.resources.get(id), 'properties.value');
    if (value !== undefined) return [name, { value }];
    throw armRefusal(
      400,
      'KeyVaultParameterReferenceNotFound',
      `The secret of ${name} was not found.`,
    );
  });
  return Object.fromEntries(entries);
}

/** Settles `newGuid()` and `utcNow()`, which the engine leaves to the time of deployment. */
export function settled(json: Value, now: number): Value {
  if (isContainer(json)) return mapMembers(json, (part) => settled(part, now));
  if (!isExpression(json) || !/newGuid|utcNow/i.test(json)) return json;
  return replaceCalls(json, ({ name, args: [format] }) => {
    if (name === 'newguid') return quote(randomUUID());
    if (name !== 'utcnow') return undefined;
    const pattern = format ? print(format) : quote('yyyyMMddTHHmmssZ');
    return `dateTimeAdd(${quote(new Date(now).toISOString())}, 'PT0S', ${pattern})`;
  });
}

export function expandTemplate(
  simulator: Simulator,
  { subscriptionId, resourceGroup, location, name, template, parameters }: Submitted,
  phase: 'validation' | 'deployment',
): Resources {
  const settings = {
    subscriptionId,
    resourceGroupName: resourceGroup,
    location,
    deploymentName: name,
    environment: 'AzureCloud',
  };
  const loaded = {
    file: name,
    template,
    parameters: withSecrets(simulator, parameters),
  };
  const facts = new SimulatedFacts(simulator, phase);
  return new Evaluation(loaded, settings, facts, silent).root.resources;
}

/** Plain JSON. An error in an expression is thrown, and `standIn` gives what else is unknown. */
export function plain(
  value: Value,
  standIn: (part: Unknown, key: string | number) => Json = () => null,
  key: string | number = '',
): Json {
  if (isContainer(value)) return mapMembers(value, (part, at) => plain(part, standIn, at)) as Json;
  const scalar = bare(value);
  if (!(scalar instanceof Unknown)) return scalar;
  const { fault } = cluesOf(scalar);
  if (fault) throw invalidTemplate(fault.message);
  return standIn(scalar, key);
}

/** Text that ARM must know before it can go on. */
export function required(value: Value | undefined, what: string): string {
  return plain(value ?? '', ({ reason }) => {
    throw invalidTemplate(`${what} cannot be evaluated, because ${reason}.`);
  }) as string;
}

const DIRECTIVES =
  /^(type|name|apiVersion|condition|copy|dependsOn|resources|scope|comments|metadata)$/i;

/** What is PUT for a resource. */
export function bodyOf(instance: Instance): Value {
  const keys = Object.keys(instance.definition.json).filter((key) => !DIRECTIVES.test(key));
  return Object.fromEntries(keys.map((key) => [key, instance.field(key) ?? null]));
}

/** The resources of one template that are deployed. */
export function deployedIn(module: Resources): Instance[] {
  return module.definitions
    .flatMap((definition) => module.instances(definition))
    .filter(({ existing, condition }) => !existing && required(condition, 'A condition'));
}

/** What a nested deployment deploys. */
export function nestedIn(deployment: Instance): Resources {
  const { nested } = deployment;
  if (nested instanceof Unknown) required(nested, 'The template of a nested deployment');
  return nested as Resources;
}

/** The error of a refused request, with or without ARM's wrapper. */
export function errorOf({ body }: SimResponse): ServiceError {
  return (field(body, 'error') ?? body) as ServiceError;
}
