import { error, type Finding } from '../../findings/finding.js';
import type { PoolDecision } from '../../model/decision.js';
import { propertyPlace } from '../../model/declared.js';
import { numberAt, Unknown } from '../../model/value.js';
import { isAutoscaled } from '../../pools/tags.js';

const BOUNDS = ['minCount', 'maxCount'];

/** The autoscaler rules that every kind of cluster shares. */
export function checkBounds({ name, declared, finalProperties, live }: PoolDecision): Finding[] {
  if (!declared || !finalProperties || declared.incomplete) return [];
  const { properties } = declared;
  const problem = (code: Finding['code'], path: string, text: string) => [
    error(code, `Pool ${name}: ${text}`, propertyPlace(declared, path)),
  ];
  if (live?.stopped || properties.enableAutoScaling instanceof Unknown) return [];

  const [min, max] = BOUNDS.map(
    (bound) => numberAt(properties, bound) ?? numberAt(finalProperties, bound),
  );
  if (!(properties.enableAutoScaling ?? isAutoscaled(finalProperties))) {
    // Zero is how many templates spell "no bound".
    const stray = BOUNDS.filter((bound) => numberAt(properties, bound));
    // `until` or `ignore-changes` may keep the autoscaler on, also for a pool that is being rebuilt.
    if (!stray[0] || isAutoscaled(finalProperties)) return [];
    return problem(
      'bounds-without-autoscaler',
      stray[0],
      `${stray.join(' and ')} cannot be set while the autoscaler is off. Turn it on, or leave the bounds out.`,
    );
  }
  const missing = BOUNDS.filter(
    (bound) => finalProperties[bound] === undefined && (live || properties[bound] === undefined),
  );
  if (missing.length > 0 && isAutoscaled(finalProperties)) {
    return problem(
      'bounds-missing',
      'enableAutoScaling',
      `the autoscaler needs ${missing.join(' and ')}. Set both bounds to values that are known and not ignored.`,
    );
  }
  const [low, high] =
    live && isAutoscaled(finalProperties)
      ? BOUNDS.map((bound) => numberAt(finalProperties, bound))
      : [min, max];
  if (low === undefined || high === undefined || low <= high) return [];
  return problem(
    'bounds-reversed',
    'minCount',
    `minCount (${low}) is above maxCount (${high}). Correct one of them.`,
  );
}
