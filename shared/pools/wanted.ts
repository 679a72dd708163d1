import type { PropertyRule } from '../model/property.js';
import {
  isKnown,
  isObject,
  omit,
  Unknown,
  type Json,
  type JsonObject,
  type Value,
  type ValueObject,
} from '../model/value.js';
import { keyOf, treeOf, type Group } from './table.js';
import { OVERRIDE, PROGRESS_TAGS } from './tags.js';

/** The declared values without those that request nothing: read-only ones, our tags, and "let the service pick". */
export function wantedOf(declared: ValueObject, table: readonly PropertyRule[]): ValueObject {
  const asked = (object: ValueObject, group: Group): ValueObject => {
    const entries = Object.entries(object).flatMap(([key, value]): [string, Value][] => {
      const entry = group.get(keyOf(key));
      if (entry?.group && isObject(value)) {
        const inner = asked(value, entry.group);
        return Object.keys(inner).length > 0 ? [[key, inner]] : [];
      }
      const rule = entry?.rule;
      const servicePicks = value === '' || rule?.unset?.some((unset) => unset === value);
      if (servicePicks || rule?.impact === 'read-only') return [];
      if (key === 'tags' && isObject(value))
        return [[key, omit(value, OVERRIDE, ...PROGRESS_TAGS)]];
      return [[key, Array.isArray(value) ? value.filter((item) => item !== '') : value]];
    });
    return Object.fromEntries(entries);
  };
  return asked(declared, treeOf(table));
}

/** The dotted paths of the unknown parts, with why. A list is unknown as a whole. */
export function unknownParts(value: Value, path: string[] = []): [path: string, why: Unknown][] {
  if (value instanceof Unknown) return [[path.join('.'), value]];
  if (Array.isArray(value))
    return value
      .flatMap((item) => unknownParts(item))
      .slice(0, 1)
      .map(([, why]) => [path.join('.'), why]);
  if (!isObject(value)) return [];
  return Object.entries(value).flatMap(([key, part]) => unknownParts(part, [...path, key]));
}

/** The value without its unknown parts. */
export function knownParts(object: ValueObject): JsonObject {
  const entries = Object.entries(object).flatMap(([key, value]): [string, Json][] => {
    if (isKnown(value)) return [[key, value]];
    return isObject(value) ? [[key, knownParts(value)]] : [];
  });
  return Object.fromEntries(entries);
}
