import type { Finding, Place } from '../../findings/finding.js';
import type { LivePool } from '../../model/live.js';
import type { Change } from '../../model/plan.js';
import { isObject, sameText, valueAt, type Value } from '../../model/value.js';
import { diff, withChanges } from '../../pools/diff.js';
import { normalize } from '../../pools/normalize.js';
import { wantedOf } from '../../pools/wanted.js';
import type { PlanInput } from '../decision.js';
import { forecast } from '../forecast.js';
import type { Job } from '../job.js';
import type { ClusterState, Next } from '../state.js';

/** Checks the wanted autoscaler profile, and gives how the live one differs from it. */
export function planProfile(
  profile: Value | undefined,
  place: Place | undefined,
  { rules, live }: PlanInput,
  findings: Finding[],
): Change[] {
  if (!isObject(profile) || rules.profile.length === 0) return [];
  const subject = { label: 'Autoscaler profile', place: () => place, sensitive: () => false };
  const wanted = wantedOf(normalize(profile, rules.profile, subject, findings), rules.profile);
  return live ? diff(rules.profile, wanted, live.profile ?? {}) : [];
}

/** The job that merges these changes into the cluster's whole autoscaler profile. */
export function profileJob(changes: Change[], pools: readonly LivePool[], input: PlanInput): Job {
  const next = ({ cluster }: ClusterState): Next => {
    if (cluster?.state === 'busy') return { kind: 'wait' };
    const { profile = {}, state } = cluster ?? {};
    const shown = ({ property, to }: Change) =>
      sameText(JSON.stringify(valueAt(profile, property)), JSON.stringify(to));
    // A failed cluster can show the wanted values without having them.
    if (changes.every(shown) && state !== 'failed') return undefined;
    const description = 'update the autoscaler profile';
    return { kind: 'profile', profile: withChanges(profile, changes), changes, description };
  };
  const { timeline } = forecast(next, undefined, pools, input);
  return { target: 'cluster', timeline, after: [], watchesCluster: true, next };
}
