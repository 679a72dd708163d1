// Most services give a pool no lasting id, so a deletion is also bound to what the pool was like.
import type { LivePool } from '../../model/live.js';
import type { PoolPlan } from '../../model/plan.js';
import type { Rules } from '../../model/rules.js';
import { numberAt, sameText, valueAt, type Json } from '../../model/value.js';
import { counted } from '../../model/words.js';
import { isAutoscaled, unmarked } from '../../pools/tags.js';

type Identity = NonNullable<PoolPlan['identity']>;

/** What cannot change on a pool, apart from free text, and the size to which it can grow by itself. */
export function identityOf({ properties, nodes, id }: LivePool, rules: Rules): Identity {
  const telling = rules.properties.filter(
    ({ path, impact, type, choices }) =>
      impact === 'new-pool' &&
      (choices ||
        ['integer', 'boolean'].includes(type) ||
        /^(vmSize|availabilityZones)$/.test(path)),
  );
  const values = telling.flatMap(({ path }): [string, Json][] => {
    const value = valueAt(properties, path);
    return value === undefined || value === null ? [] : [[path, value]];
  });
  if (id) values.unshift(['id', id]);
  const scaling = unmarked(properties);
  const bounds = rules.machines?.(scaling, false).reduce((sum, { most }) => sum + most, 0);
  const most = bounds ?? (isAutoscaled(scaling) ? numberAt(scaling, 'maxCount') : 0);
  return { properties: Object.fromEntries(values), maxNodes: Math.max(nodes, most ?? 0) };
}

/** A clause that says why a pool of `nodes` nodes cannot be the one that was shown. */
export function differenceFrom(shown: Identity, now: Identity, nodes: number): string | undefined {
  const text = (value: Json | undefined) =>
    [value ?? []]
      .flat()
      .map((part) => JSON.stringify(part))
      .sort()
      .join(', ');
  // A key that only one side has may come from another release or API version.
  const [key, was] =
    Object.entries(shown.properties).find(
      ([key, value]) => key in now.properties && !sameText(text(value), text(now.properties[key])),
    ) ?? [];
  if (key) return `its ${key} is ${text(now.properties[key])}, and was ${text(was)}`;
  return nodes > shown.maxNodes
    ? `it has ${counted(nodes, 'node')}, and had at most ${shown.maxNodes}`
    : undefined;
}
