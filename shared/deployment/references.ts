// Keeps `reference()` working once the resource that it reads is switched off.
import type { Place } from '../findings/finding.js';
import { sameText, type Value } from '../model/value.js';
import { field } from '../system/keys.js';
import { placeOf } from '../system/places.js';
import type { Context } from '../templates/arm/context.js';
import { expand } from '../templates/arm/expand.js';
import type { Instance } from '../templates/arm/instance.js';
import { inlineTemplate } from '../templates/arm/nested.js';
import {
  operand,
  print,
  quote,
  replaceCalls,
  replaceIndex,
  type Call,
} from '../templates/arm/print.js';
import { isContainer, knownText, type Container } from '../templates/arm/provenance.js';
import type { Definition, Resources } from '../templates/arm/resources.js';
import { isExpression, type Expression } from '../templates/arm/syntax.js';
import { resourcesNamed } from './dependencies.js';
import type { Edits } from './edits.js';

/** A resource that the deployment does not write. */
export interface Off {
  instance: Instance;
  /** A pool that is created only after the deployment. */
  isNew?: boolean;
  /** Other turns of its loop, or uses of its module, are written. */
  inPart?: boolean;
}

const nameOf = ({ instance }: Off) => knownText(instance.names.at(-1));
const typeOf = ({ instance }: Off) => knownText(instance.type) ?? '';

/** @param user Opens the message, such as "This resource extends". */
export function refuseNewPool(pool: Off, user: string, place: Place, edits: Edits): void {
  edits.refuse(
    `${user} pool ${nameOf(pool) ?? 'of unknown name'}, which is created only after the deployment. Run once without deploy-template to create it, or remove this use of it.`,
    place,
  );
}

/** The name of the resource that a symbol such as `'aks'` or `format('aks[{0}]', i)` stands for. */
function nameBehind(symbol: Expression, { json }: Definition): string {
  const index = `int(replace(last(split(${print(symbol)}, '[')), ']', ''))`;
  return operand(replaceIndex(`[${operand(field(json, 'name'))}]`, index));
}

/** @param name An operand with the resource's whole name, or with only the last part of it. */
function idFor(resource: Off, name: string, isWhole: boolean, context: Context): string {
  const { names, definition } = resource.instance;
  const segments =
    isWhole || knownText(expand(`[${name}]`, context))?.includes('/')
      ? names.map((_, at) => `split(${name}, '/')[${at}]`)
      : [...names.slice(0, -1).map((part) => quote(knownText(part) ?? '')), name];
  const id = [quote(typeOf(resource)), ...segments].join(', ');
  const scope = field(definition.json, 'scope');
  return scope ? `extensionResourceId(${operand(scope)}, ${id})` : `resourceId(${id})`;
}

/** Every expression that may call `reference()`, outside the parts in `skipped`. */
function* mentions(
  json: Value | undefined,
  skipped: readonly unknown[],
): Generator<[Container, string, string]> {
  if (!isContainer(json) || skipped.includes(json)) return;
  for (const [key, part] of Object.entries(json)) {
    if (isExpression(part) && /references?\s*\(/i.test(part)) yield [json, key, part];
    else yield* mentions(part, skipped);
  }
}

/**
 * Makes each reference read the live resource, or refuses it. Gives the definitions that are referred
 * to by symbolic name, which ARM reads only if they are `existing`.
 */
export function keepReferences(
  off: readonly Off[],
  others: readonly Instance[],
  modules: readonly Resources[],
  edits: Edits,
): Set<Definition> {
  const existing = new Set<Definition>();

  function meant(target: Expression, module: Resources, context: Context) {
    const written = print(target).toLowerCase();
    const value = knownText(expand(`[${print(target)}]`, context));
    const own = off.filter(({ instance }) => instance.siblings === module);
    const bySymbol = own.filter(({ instance: { definition } }) => {
      const symbol = definition.symbol?.toLowerCase();
      if (value !== undefined) return value.toLowerCase().split('[')[0] === symbol;
      return symbol !== undefined && written.includes(`'${symbol}[`);
    });
    if (bySymbol.length > 0) {
      const definition = bySymbol[0]?.instance.definition;
      return { form: 'symbol', found: off.filter((it) => it.instance.definition === definition) };
    }
    // In a property loop or a lambda the target has no one value, so it is judged by its type.
    if (value === undefined) {
      const isOfType = (one: Off) => written.includes(`${typeOf(one).toLowerCase()}'`);
      return { form: 'id', found: own.filter(isOfType) };
    }
    const named = resourcesNamed(module, value);
    const isOnlyOff = named.every((one) => own.some(({ instance }) => instance === one));
    const found = off.filter(
      ({ instance }) =>
        (isOnlyOff && named.includes(instance)) || sameText(knownText(instance.id), value),
    );
    return { form: value.split('/').length > 2 ? 'id' : 'name', found };
  }

  function mend(call: Call, module: Resources, context: Context): string | undefined {
    const [target, apiVersion, ...rest] = call.args;
    if (!target || !/^references?$/.test(call.name)) return undefined;
    const { form, found } = meant(target, module, context);
    const [first] = found;
    if (!first) return undefined;
    const missing = found.find(({ isNew }) => isNew);
    if (call.name === 'references') {
      const message =
        'references() cannot read resources that are left out of the deployment. Use reference() with the id and API version of each.';
      edits.refuse(message, context.place);
    } else if (missing) refuseNewPool(missing, 'This expression reads', context.place, edits);

    const { definition } = first.instance;
    if (form === 'id' && apiVersion) return undefined;
    if (form === 'symbol' && !first.inPart) return void existing.add(definition);
    // `existing` holds for every turn, so a resource that is written in some is read by its id.
    const name = form === 'symbol' ? nameBehind(target, definition) : print(target);
    const id = form === 'id' ? name : idFor(first, name, form === 'symbol', context);
    const version = apiVersion ? print(apiVersion) : operand(field(definition.json, 'apiVersion'));
    return `reference(${[id, version, ...rest.map((arg) => print(arg))].join(', ')})`;
  }

  function scan(json: Value | undefined, skipped: unknown[], module: Resources, around: Context) {
    for (const [container, key, text] of mentions(json, skipped)) {
      const place = placeOf(container, Array.isArray(container) ? Number(key) : key);
      const context = { ...around, place: place ?? around.place };
      const mended = replaceCalls(text, (call) => mend(call, module, context));
      if (mended !== text) edits.replace(container, key, mended);
    }
  }

  for (const { definition, siblings, context } of others) {
    const { json } = definition;
    scan(json, [field(json, 'resources'), inlineTemplate(json)], siblings, context);
  }
  for (const module of modules) {
    const { template, context } = module.placement;
    scan(field(template, 'outputs'), [], module, context);
  }
  return existing;
}
