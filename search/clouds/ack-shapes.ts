// An ACK pool in its three shapes: the property table's, the API's and that of a ROS template.
import {
  isObject,
  valueAt,
  withValue,
  type Json,
  type JsonObject,
} from '../../shared/model/value.js';
import { properties } from '../../shared/providers/ack/properties.js';

const upperFirst = (name: string) => name.charAt(0).toUpperCase() + name.slice(1);
const pascalCase = (name: string) => name.split('_').map(upperFirst).join('');

const camelCase = (name: string) =>
  name.replace(/_(.)/g, (_, first: string) => first.toUpperCase());

const pairsOf = (map: JsonObject) => Object.entries(map).map(([key, value]) => ({ key, value }));

function mapOf(pairs: Json[]): JsonObject {
  const entries = pairs.map((pair) => [valueAt(pair, 'key'), valueAt(pair, 'value')]);
  return Object.fromEntries(entries) as JsonObject;
}

export function toApi(pool: JsonObject): JsonObject {
  return properties.reduce<JsonObject>((body, { path, wire, type }) => {
    const value = pool[path];
    if (!wire || value === undefined) return body;
    if (path === 'count' && pool.enableAutoScaling) return body;
    return withValue(
      body,
      wire.join('.'),
      type === 'map' && isObject(value) ? pairsOf(value) : value,
    );
  }, {});
}

export function fromApi(body: JsonObject): JsonObject {
  const entries = properties.flatMap(({ path, wire, type }) => {
    const value = wire && valueAt(body, wire.join('.'));
    if (value === undefined) return [];
    if (path === 'userData' && typeof value === 'string') return [[path, atob(value)]];
    return [
      [path, type === 'map' && Array.isArray(value) ? mapOf(value) : rekeyed(value, camelCase)],
    ];
  });
  return Object.fromEntries(entries) as JsonObject;
}

function rekeyed(value: Json, rename: (key: string) => string): Json {
  if (Array.isArray(value)) return value.map((item) => rekeyed(item, rename));
  if (!isObject(value)) return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, it]) => [rename(key), rekeyed(it, rename)]),
  );
}

/** Where ROS does not use the table's own name, it uses the API's. */
const API_NAMED = [
  'count',
  'enableAutoScaling',
  'minCount',
  'maxCount',
  'autoScalingType',
  'managed',
];

export function toRos(name: string, pool: JsonObject): JsonObject {
  return properties.reduce<JsonObject>(
    (body, { path, wire, type }) => {
      const value = pool[path];
      if (!wire || value === undefined) return body;
      const section = pascalCase(wire[0].replace('nodepool', 'node_pool'));
      const key = pascalCase(API_NAMED.includes(path) ? wire[1] : path);
      const shaped = type === 'map' && isObject(value) ? pairsOf(value) : value;
      return withValue(body, `${section}.${key}`, rekeyed(shaped, upperFirst));
    },
    { NodePoolInfo: { Name: name } },
  );
}
