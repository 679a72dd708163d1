import type { LivePool } from '../../model/live.js';
import type { Change } from '../../model/plan.js';
import type { PropertyRule } from '../../model/property.js';
import {
  omit,
  sameText,
  valueAt,
  withValue,
  type Json,
  type JsonObject,
} from '../../model/value.js';
import { diff, withChanges } from '../../pools/diff.js';
import { AUTOSCALER, SCALING } from '../../pools/override.js';
import { isAutoscaled, OVERRIDE, tag, unmarked, withTag } from '../../pools/tags.js';
import { knownParts, wantedOf } from '../../pools/wanted.js';
import { equal } from '../approval/seal.js';
import { changesFor, statedBy, states, type DesiredPool } from '../pool/desired-pool.js';
import { neverBuilt } from '../pool/failed-pool.js';
import { rollbackChanges } from '../upgrade/upgrade.js';
import { asBuilt, sizedByProfile } from './capacity.js';

/** The settings of the pool that is to take over from `source`: the declared ones, and the rest inherited. */
export function successorOf(desired: DesiredPool, source: LivePool): JsonObject {
  const { rules, wanted } = desired;
  const built = asBuilt(source);
  const before = unmarked(built.properties);
  // A new pool cannot be given an earlier image, but it can start at the version that is gone back to.
  const back = rollbackChanges(desired, built).filter(
    ({ property }) => property !== 'nodeImageVersion',
  );
  const merged = withChanges(before, [...changesFor(desired, built), ...back]);
  return rules.forCreate(
    rules.replacement?.carryOver(merged, knownParts(wanted), before) ?? merged,
  );
}

/**
 * A pool with no machine has no pods to hand over, so its temporary pool only keeps its settings
 * while it is gone. That takes no node, unless the size is one of those settings.
 */
export function temporarySettings(desired: DesiredPool, source: LivePool): JsonObject {
  const settings = successorOf(desired, source);
  const empty =
    neverBuilt(source) &&
    !desired.rules.essential.test(settings) &&
    (isAutoscaled(settings) ? states(desired, AUTOSCALER) : states(desired, ['count']));
  return empty && !sizedByProfile(desired, settings)
    ? { ...omit(settings, 'minCount', 'maxCount'), enableAutoScaling: false, count: 0 }
    : settings;
}

/** What a new pool with these properties has although the template does not state it. */
export function inheritedBy(created: JsonObject, { rules, wanted }: DesiredPool): JsonObject {
  const properties = unmarked(created);
  return Object.fromEntries(
    rules.properties.flatMap(({ path, impact, compare, absentMeans = false }) => {
      const value = valueAt(properties, path) ?? null;
      const shown =
        impact !== 'read-only' && compare !== 'never' && path !== 'count' && value !== absentMeans;
      const isSet = value !== '' && !equal(value, null);
      return shown && isSet && valueAt(wanted, path) === undefined ? [[path, value]] : [];
    }),
  );
}

/**
 * How a temporary pool differs from the one that would be made now. It may come from an earlier
 * template, and the rebuilt pool would inherit from it a setting that has since been withdrawn.
 */
export function staleSettings(
  desired: DesiredPool,
  original: LivePool,
  temporary: LivePool,
): Change[] {
  const { rules } = desired;
  // A value that is ignored or unknown is inherited, like one that is left out.
  const wanted = statedBy(desired);
  const [expected, actual] = [successorOf(desired, original), unmarked(temporary.properties)];
  const inherited = rules.properties.flatMap((rule): [PropertyRule, Json][] => {
    const { path, type, absentMeans, dependsOn = [] } = rule;
    const same = (other: string) =>
      sameText(
        JSON.stringify(valueAt(original.properties, other)),
        JSON.stringify(valueAt(actual, other)),
      );
    // The service has chosen these for the temporary pool itself.
    const chosen = rule.compare === 'version' || !dependsOn.every(same);
    if (chosen || SCALING.includes(path) || valueAt(wanted, path) !== undefined) return [];
    const none =
      type === 'list' ? [] : type === 'map' ? {} : type === 'boolean' ? false : undefined;
    const value = valueAt(expected, path) ?? absentMeans ?? none;
    return value === undefined ? [] : [[rule, value]];
  });
  const settings = inherited.reduce((all, [{ path }, value]) => withValue(all, path, value), {});
  // Another run may have ended a scaling with `until` on the original alone.
  if (tag(actual, OVERRIDE) !== undefined && tag(original.properties, OVERRIDE) === undefined) {
    const { tags: to = null } = withTag(actual, OVERRIDE, undefined);
    return [{ property: 'tags', from: actual.tags ?? null, to, impact: 'in-place' }];
  }
  return [
    // A declared stop is for the rebuilt pool: the temporary one must run until then.
    ...changesFor(desired, temporary).filter(
      ({ property }) => property !== 'powerState.code' && !SCALING.includes(property),
    ),
    ...diff(rules.properties, wantedOf(settings, rules.properties), actual),
  ];
}
