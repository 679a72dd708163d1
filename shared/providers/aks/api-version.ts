// Which API version a pool is read and written at. From 2024-01-01, AKS refuses a request with a
// field that its version lacks. Earlier versions ignore such a field.
import { warning, type Finding } from '../../findings/finding.js';
import { propertyPlace, type DeclaredPool } from '../../model/declared.js';
import {
  isObject,
  omit,
  sameText,
  valueAt,
  withValue,
  type Json,
  type JsonObject,
  type ValueObject,
} from '../../model/value.js';
import { keyOf, treeOf, unlistedPaths } from '../../pools/table.js';
import { properties as table } from './properties.js';
import { API_VERSION } from './requests.js';

const FIRST_STRICT = '2024-01-01';

/** What our version has inside the objects that the property table treats as one value. */
const MEMBERS: Record<string, string> = {
  kubeletConfig: `cpuManagerPolicy cpuCfsQuota cpuCfsQuotaPeriod imageGcHighThreshold
    imageGcLowThreshold topologyManagerPolicy allowedUnsafeSysctls failSwapOn containerLogMaxSizeMB
    containerLogMaxFiles podMaxPids`,
  linuxOSConfig: 'sysctls transparentHugePageEnabled transparentHugePageDefrag swapFileSizeMB',
  windowsProfile: 'disableOutboundNat',
};

/** What previews before 2024 had and our version lacks. They ignored any other stray field. */
const EARLY_PREVIEW = [
  'enableCustomCATrust',
  'nodeInitializationTaints',
  'gpuProfile.installGPUDriver',
];

/** Exported templates restate these. They ask for nothing, so they need no other version. */
const PREVIEW_DEFAULTS: Record<string, Json> = {
  enableCustomCATrust: false,
  nodeInitializationTaints: [],
  upgradeStrategy: 'Rolling',
  upgradeSettingsBlueGreen: {},
};

/** The rows of the property table that our version lacks. */
const PREVIEW_ROWS = [
  'upgradeStrategy',
  'upgradeSettingsBlueGreen',
  'upgradeSettings.maxBlockedNodes',
];
const stable = table.filter(({ path }) => !PREVIEW_ROWS.includes(path));

/** A stable version up to ours has no field that ours lacks. */
export const mayHaveMore = (version: string): boolean =>
  /-preview$/i.test(version) || version > API_VERSION;

function lacking(properties: ValueObject): string[][] {
  const members = Object.entries(properties).flatMap(([holder, value]) => {
    const [, names] = Object.entries(MEMBERS).find(([name]) => sameText(name, holder)) ?? [];
    if (!names || !isObject(value)) return [];
    return Object.keys(value)
      .filter(
        (key) => value[key] !== null && !names.split(/\s+/).some((name) => sameText(name, key)),
      )
      .map((key) => [holder, key]);
  });
  return [...unlistedPaths(properties, treeOf(stable)), ...members];
}

export const withoutPreview = (properties: JsonObject): JsonObject =>
  lacking(properties).reduce(
    (rest, keys) => withValue(rest, keys.join('.'), undefined),
    properties,
  );

const restatesDefault = (properties: ValueObject, path: string) =>
  Object.entries(PREVIEW_DEFAULTS).some(
    ([name, value]) =>
      sameText(name, path) && JSON.stringify(valueAt(properties, path)) === JSON.stringify(value),
  );

/** The dotted paths at which a pool asks for something that our version lacks. */
export const beyondOurs = (properties: ValueObject): string[] =>
  lacking(properties)
    .map((keys) => keys.join('.'))
    .filter((path) => !restatesDefault(properties, path));

/** @param chosen The `api-version` input. */
export function versionFor({ apiVersion, properties }: DeclaredPool, chosen?: string): string {
  const needed = apiVersion && mayHaveMore(apiVersion) && beyondOurs(properties).length > 0;
  return (chosen ?? (needed ? apiVersion : API_VERSION)).toLowerCase();
}

/** A new pool's properties, without restated defaults that this version would refuse. */
export function sendable(properties: JsonObject, version: string): JsonObject {
  if (mayHaveMore(version)) return properties;
  return omit(
    properties,
    ...Object.keys(properties).filter((key) => restatesDefault(properties, key)),
  );
}

/** The pool without the fields that its template's own version ignored. */
export function withoutIgnored(pool: DeclaredPool, findings: Finding[]): DeclaredPool {
  const { name, apiVersion } = pool;
  if (!apiVersion || apiVersion >= FIRST_STRICT) return pool;
  let { properties } = pool;
  for (const keys of lacking(properties)) {
    const path = keys.join('.');
    if (mayHaveMore(apiVersion) && EARLY_PREVIEW.some((known) => keyOf(known) === keyOf(path)))
      continue;
    properties = withoutKeys(properties, keys);
    const message = `Pool ${name}: ${path} is left out, because API version ${apiVersion} ignored it. Remove it, or declare the pool at a version that has it.`;
    findings.push(warning('property-left-out', message, propertyPlace(pool, path)));
  }
  return { ...pool, properties };
}

function withoutKeys(object: ValueObject, [key = '', ...rest]: string[]): ValueObject {
  const inner = object[key];
  return rest.length > 0 && isObject(inner)
    ? { ...object, [key]: withoutKeys(inner, rest) }
    : omit(object, key);
}
