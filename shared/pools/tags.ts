// Progress is kept on the pools themselves, as tags. Released tags keep their meaning for ever.
import type { LivePool } from '../model/live.js';
import { isObject, numberAt, omit, sameText, textAt, type JsonObject } from '../model/value.js';

/** `true`: never pruned. Users set it. */
const KEEP = 'aks-pools-keep';
/** On a temporary pool: the name of the pool whose pods it holds during a replacement. */
export const REPLACES = 'aks-pools-replaces';
/**
 * A run has changed the pool's scaling temporarily, and may have cordoned it. The value is the
 * scaling to restore: the autoscaler's bounds as `<min>-<max>`, or `fixed`.
 */
export const HELD = 'aks-pools-held';

/**
 * A run is about to remove the pool: `whole`, or in `batches`. No run hands pods to a pool that has
 * this tag, which keeps two runs from each deleting the other's successor.
 */
export const LEAVING = 'aks-pools-leaving';
/**
 * `<nodes> <VM size>`. On a temporary pool, what the two pools must amount to between them. On a pool
 * whose nodes are being exchanged, the size to which it goes back.
 */
export const CAPACITY = 'aks-pools-capacity';

/** On a pool that `rebuild` has made anew, so that a rerun finishes the replacement and does not begin another. Its temporary pool has it as `pending`. */
export const REBUILT = 'aks-pools-rebuilt';

/** A change to the pool went through, and left workloads short. Without it a rerun would find nothing to do, and succeed. */
export const UNVERIFIED = 'aks-pools-unverified';

/** Scaling that deploys leave alone for a time. It outlasts runs; `override.ts` has its form. */
export const OVERRIDE = 'aks-pools-override';

/** The tags that record a run in progress. A template cannot set them. */
export const PROGRESS_TAGS = [REPLACES, HELD, LEAVING, CAPACITY, REBUILT, UNVERIFIED];

const tagsOf = ({ tags }: JsonObject): JsonObject => (isObject(tags) ? tags : {});

export function tag(properties: JsonObject, name: string): string | undefined {
  const value = Object.entries(tagsOf(properties)).find(([key]) => sameText(key, name))?.[1];
  return typeof value === 'string' ? value.trim() : undefined;
}

export function withTag(properties: JsonObject, name: string, value?: string): JsonObject {
  const tags = tagsOf(properties);
  const others = omit(tags, ...Object.keys(tags).filter((key) => sameText(key, name)));
  if (value === undefined && tag(properties, name) === undefined) return properties;
  return { ...properties, tags: value === undefined ? others : { ...others, [name]: value } };
}

const withoutTags = (properties: JsonObject, ...names: string[]): JsonObject =>
  names.reduce((rest, name) => withTag(rest, name), properties);

export const progressTagsOf = (properties: JsonObject): string[] =>
  PROGRESS_TAGS.filter((name) => tag(properties, name) !== undefined);

/** The entries of a pool's tags or labels that record a run in progress. */
export function marksIn(properties: JsonObject, property: string): JsonObject {
  const entries = properties[property];
  return Object.fromEntries(
    Object.entries(isObject(entries) ? entries : {}).filter(([key]) =>
      PROGRESS_TAGS.includes(key.toLowerCase()),
    ),
  );
}

export const isKept = (pool: LivePool): boolean => sameText(tag(pool.properties, KEEP), 'true');
export const isHeld = (pool: Pick<LivePool, 'properties'>): boolean =>
  tag(pool.properties, HELD) !== undefined;
export const isUnverified = (pool: Pick<LivePool, 'properties'>): boolean =>
  tag(pool.properties, UNVERIFIED) !== undefined;
export const leavingOf = (pool: LivePool): string | undefined => tag(pool.properties, LEAVING);

const labelsOf = ({ nodeLabels }: JsonObject) => (isObject(nodeLabels) ? nodeLabels : {});

/** A policy can drop a pool's tags, so a temporary pool names its original in a node label too. */
export const standingIn = (properties: JsonObject, original: string): JsonObject => ({
  ...withTag(properties, REPLACES, original),
  nodeLabels: { ...labelsOf(properties), [REPLACES]: original },
});

export const replacedPoolOf = ({ properties }: LivePool): string | undefined =>
  tag(properties, REPLACES) ?? textAt(labelsOf(properties), REPLACES);

export function capacityOf(
  pool: Pick<LivePool, 'properties'>,
): { nodes: number; size: string } | undefined {
  const [, nodes, size = ''] =
    /^(\d{1,5})(?: (\S+))?$/.exec(tag(pool.properties, CAPACITY) ?? '') ?? [];
  return nodes ? { nodes: Number(nodes), size } : undefined;
}

export const isAutoscaled = (properties: JsonObject): boolean =>
  properties.enableAutoScaling === true;

/** The scaling remembered, and not yet changed. A missing bound stays missing, so that the plan refuses it. */
export function withHeldTag(properties: JsonObject): JsonObject {
  const bounds = ['minCount', 'maxCount'].map((name) => numberAt(properties, name)).join('-');
  return withTag(
    properties,
    HELD,
    tag(properties, HELD) ?? (isAutoscaled(properties) ? bounds : 'fixed'),
  );
}

/** The autoscaler off, with its bounds remembered. */
export function frozen(properties: JsonObject): JsonObject {
  const held = withHeldTag(properties);
  return isAutoscaled(held)
    ? { ...omit(held, 'minCount', 'maxCount'), enableAutoScaling: false }
    : held;
}

/** A new pool that starts with at least this many nodes, and that the autoscaler cannot shrink. */
export function heldAt(properties: JsonObject, nodes: number): JsonObject {
  const size = (name: string) => Math.max(nodes, numberAt(properties, name) ?? 0);
  if (!isAutoscaled(properties)) return { ...properties, count: size('count') };
  const [minCount, maxCount] = [size('minCount'), size('maxCount')];
  const isSame = minCount === properties.minCount && maxCount === properties.maxCount;
  return {
    ...(isSame ? properties : withHeldTag(properties)),
    count: minCount,
    minCount,
    maxCount,
  };
}

/** The pool with the scaling that it had before we held it, and no longer leaving. */
export function thawed(properties: JsonObject): JsonObject {
  const [bounds, min, max] = /^(\d*)-(\d*)$/.exec(tag(properties, HELD) ?? '') ?? [];
  const untagged = withoutTags(properties, HELD, LEAVING);
  if (!bounds) return untagged;
  return {
    ...omit(untagged, 'minCount', 'maxCount'),
    enableAutoScaling: true,
    ...(min && { minCount: Number(min) }),
    ...(max && { maxCount: Number(max) }),
  };
}

/**
 * As `thawed`, but a pool stays held where its bounds must be stretched to take in its size.
 * @param mayGrow The minimum may be above the size.
 */
export function thawedAt(properties: JsonObject, nodes: number, mayGrow: boolean): JsonObject {
  const free = thawed(properties);
  const wouldGrow = Number(free.minCount) > nodes && nodes > 0 && !mayGrow;
  const bound = Number(free.maxCount) < nodes ? 'maxCount' : wouldGrow && 'minCount';
  return isHeld({ properties }) && bound
    ? { ...withTag(properties, LEAVING), ...omit(free, 'tags'), [bound]: nodes }
    : free;
}

/** The pool with its own scaling restored, and without the tags and the label that record a run in progress. */
export function unmarked(properties: JsonObject): JsonObject {
  const untagged = withoutTags(thawed(properties), ...PROGRESS_TAGS);
  const labels = labelsOf(properties);
  return REPLACES in labels ? { ...untagged, nodeLabels: omit(labels, REPLACES) } : untagged;
}
