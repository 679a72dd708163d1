// Scaling that set-autoscaler has set with `until`. While it lasts, the template's scaling is set aside.
import { error, warning, type Finding } from '../../findings/finding.js';
import type { LivePool } from '../../model/live.js';
import type { Change, OverridePlan } from '../../model/plan.js';
import { isKnown, omit, type JsonObject, type ValueObject } from '../../model/value.js';
import { diffPool, withChanges } from '../../pools/diff.js';
import { withIgnores, type Ignore } from '../../pools/ignore.js';
import {
  describeScaling,
  isInForce,
  isScaling,
  overrideOf,
  overrideTag,
  SCALING,
  scalingOf,
  unreadableOverride,
} from '../../pools/override.js';
import { OVERRIDE, unmarked, withTag } from '../../pools/tags.js';
import type { PlanInput } from '../decision.js';

export interface DesiredOverride {
  /** The tag as the plan found it. */
  found?: string;
  /** The tag that the pool is to have. Undefined when the tag goes. */
  tag?: string;
  plan: OverridePlan;
}

interface Asked {
  name: string;
  wanted: ValueObject;
  ignores: readonly Ignore[];
  override?: DesiredOverride;
}

/** @param carrier The pool or, between its deletion and its rebuilding, its temporary pool. */
export function withOverride<Pool extends Asked>(
  asked: Pool,
  carrier: LivePool | undefined,
  { now, rules, scaling, settings: { restore } }: PlanInput,
  findings: Finding[],
): Pool & Asked {
  if (!carrier) return asked;
  const { name, wanted, ignores } = asked;
  const resting = unmarked(carrier.properties);
  const found = overrideOf(resting);
  const [text, until] = [found?.text, scaling?.until];
  if (found && !found.before && !(restore && scaling?.explicit)) {
    const finding = until || restore ? error : warning;
    findings.push(finding('override-unreadable', `Pool ${name}: ${unreadableOverride(found)}`));
  } else if (until && !carrier.stopped) {
    const before = found?.before ?? scalingOf(resting);
    const plan = { until, before: describeScaling(before), withheld: [] };
    return { ...asked, override: { found: text, tag: overrideTag(until, before), plan } };
  }
  if (!found) return asked;

  const relevant = withIgnores(wanted, name, ignores, resting);
  const plan = { until: found.until, before: found.before && describeScaling(found.before) };
  const hasRunOut = !isInForce(found, now) && !scaling?.explicit;
  if ((restore || hasRunOut) && !carrier.stopped) {
    // What the template leaves out or ignores goes back too, or it would stay as set for ever.
    const stated = Object.entries(relevant).filter(([key, it]) => isScaling(key) && isKnown(it));
    return {
      ...asked,
      wanted: { ...wanted, ...found.before, ...Object.fromEntries(stated) },
      ignores: ignores.filter(({ keys }) => !isScaling(keys[0])),
      override: { found: text, plan: { ...plan, ends: true, withheld: [] } },
    };
  }
  const withheld = scaling?.explicit
    ? []
    : diffPool(rules.properties, relevant, resting, carrier.stopped).filter(changesScaling);
  return {
    ...asked,
    wanted: scaling?.explicit ? wanted : omit(wanted, ...SCALING),
    override: { found: text, tag: text, plan: { ...plan, withheld } },
  };
}

const changesScaling = ({ property }: Change) => isScaling(property);

/**
 * Adds the change to the tag. The tag is written before the scaling and removed after it, so a run
 * that is cut off never loses the scaling to go back to.
 */
export function withOverrideTag(
  changes: Change[],
  override: DesiredOverride | undefined,
  properties: JsonObject,
): Change[] {
  const text = overrideOf(properties)?.text;
  // A tag that is newer than the plan is another run's, and so is the scaling.
  if (text !== undefined && text !== override?.found && text !== override?.tag)
    return changes.filter((change) => !changesScaling(change));
  if (!override || text === override.tag || override.tag === override.found) return changes;
  if (override.tag === undefined && changes.some(changesScaling)) return changes;
  const { tags: to = null } = withTag(withChanges(properties, changes), OVERRIDE, override.tag);
  return [
    ...changes.filter(({ property }) => property !== 'tags'),
    { property: 'tags', from: properties.tags ?? null, to, impact: 'in-place' },
  ];
}
