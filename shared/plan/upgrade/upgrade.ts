// The steps that `upgrade` and `allow: rollback` add. What the service offers is in `input.upgrades`.
import type { DeclaredCluster } from '../../model/declared.js';
import type { Upgrades } from '../../model/facts.js';
import type { LivePool } from '../../model/live.js';
import type { Change, ClusterPlan, ClusterStep } from '../../model/plan.js';
import type { Rules } from '../../model/rules.js';
import type { Step } from '../../model/step.js';
import { sameText, textAt, type JsonObject } from '../../model/value.js';
import { compareVersions } from '../../pools/compare.js';
import { normalizePool } from '../../pools/normalize.js';
import { findPool } from '../../pools/predicates.js';
import { minorOf, versionChanges, versionOf, versionRule } from '../../pools/versions.js';
import type { PlanInput } from '../decision.js';
import { effectOf } from '../effects.js';
import { forecast, settled } from '../forecast.js';
import { withHealthGates } from '../health-gates.js';
import type { Job } from '../job.js';
import { restartsOf } from '../listing.js';
import { changesFor, type DesiredPool } from '../pool/desired-pool.js';
import type { ClusterState, Next } from '../state.js';
import { updateStep, waitForAny } from '../steps.js';

/** The control plane's upgrade, which comes before any work on the pools. */
export interface ClusterUpgrade {
  plan: NonNullable<ClusterPlan['upgrade']>;
  job: Job;
  /** The pools as it leaves them. */
  pools: readonly LivePool[];
}

/** The template's version, when it is above the control plane's and `upgrade` does not raise that. */
function versionAhead({ declared, live, rules, settings }: PlanInput) {
  if (!live || settings.upgrade.includes('control-plane')) return undefined;
  const stated = textAt(declared.properties, 'kubernetesVersion');
  const running = rules.controlPlaneVersion?.(live);
  return running && compareVersions(stated, running) > 0 ? stated : undefined;
}

/** The version to which the template's deployment raises the control plane, before any pool is written. */
export const deployedVersion = (input: PlanInput) =>
  input.deploysFirst ? versionAhead(input) : undefined;

/** The template's version, when nothing in this run raises the control plane to it. */
export const unappliedVersion = (input: PlanInput) =>
  input.settings.deployTemplate ? undefined : versionAhead(input);

/** Under `upgrade: pools`, the version that a live pool gets when it states none. */
export function followedVersion(live: LivePool | undefined, input: PlanInput): JsonObject {
  const { upgrades, settings, rules } = input;
  const rule = versionRule(rules);
  if (!rule || !upgrades || !live || live.stopped || !settings.upgrade.includes('pools')) return {};
  return { [rule.path]: upgrades.path.at(-1) ?? deployedVersion(input) ?? upgrades.version };
}

/** What still differs from the version and image that the pool is to go back to. */
export function rollbackChanges({ rollback = {}, rules }: DesiredPool, live: LivePool): Change[] {
  return Object.entries(rollback).flatMap(([property, to]): Change[] => {
    const isVersion = property === versionRule(rules)?.path;
    const from = isVersion ? versionOf(live, rules) : (live.properties[property] ?? null);
    // A pool whose image roll was stopped still shows the earlier image, which some nodes have left.
    const differs = isVersion
      ? compareVersions(from, to) > 0
      : from !== to || live.state === 'failed';
    return differs ? [{ property, from, to, impact: 'rolls-nodes' }] : [];
  });
}

/** The service installs whichever image is newest by then, so the step is done once the image is another. */
export function imageStep({ image, live: planned }: DesiredPool, live: LivePool): Step | undefined {
  if (
    !image ||
    live.stopped ||
    live.properties.nodeImageVersion !== planned?.properties.nodeImageVersion
  )
    return undefined;
  const description = `install the newest node image on ${live.name}, rolling its nodes`;
  return { kind: 'upgrade-image', pool: live.name, image, description };
}

function statedVersion({ name }: LivePool, { pools }: DeclaredCluster, rules: Rules) {
  const [pool, rule] = [pools.find((one) => sameText(one.name, name)), versionRule(rules)];
  return pool && rule && textAt(normalizePool(pool, rules.properties, []).properties, rule.path);
}

/** The change is to a setting by which the service rolls the pool. */
export const setsPace = ({ property }: Change): boolean => property.startsWith('upgrade');

function nextForControlPlane(
  { path, wholeCluster, maxSkew }: Upgrades,
  { rules, declared }: PlanInput,
  desiredPools: readonly DesiredPool[],
  { cluster, pools }: ClusterState,
): Next {
  if (!cluster) return undefined;
  if (cluster.state === 'busy') return { kind: 'wait' };
  const current = cluster.version ?? rules.controlPlaneVersion?.(cluster) ?? '';
  // The cluster shows a version as soon as it is asked for, so a failed one may not have it.
  const unfinished =
    cluster.state === 'failed' && path.find((one) => compareVersions(one, current) === 0);
  const version = unfinished || path.find((one) => compareVersions(one, current) > 0);
  if (!version) return undefined;
  const wait = waitForAny(...pools);
  if (wait) return wait;

  const trailing = pools.filter(
    (pool) => !wholeCluster && minorOf(version) - minorOf(versionOf(pool, rules)) > maxSkew,
  );
  const pool = trailing.find(({ properties }) => rules.essential.test(properties)) ?? trailing[0];
  // This job comes before the pools' own, so it applies the settings by which it will roll them.
  for (const rolled of wholeCluster ? pools : pool && !unfinished ? [pool] : []) {
    const desired = desiredPools.find(({ name }) => name === rolled.name);
    const changes = desired ? changesFor(desired, rolled) : [];
    const pace = changes.filter(setsPace);
    if (pace.length > 0) return updateStep(rolled, pace);
  }
  if (pool && !unfinished) {
    // A pool goes no further than its declared version, where that is far enough.
    const stated = statedVersion(pool, declared, rules);
    const suffices = stated && minorOf(version) - minorOf(stated) <= maxSkew;
    const to = suffices && compareVersions(stated, current) < 0 ? stated : current;
    const description = `upgrade ${pool.name} to ${to}, as it may not trail ${version} by more than ${maxSkew} minor versions`;
    return updateStep(pool, versionChanges(pool, to, rules), description);
  }
  const description = `upgrade the control plane ${wholeCluster ? 'and every pool ' : ''}to ${version}`;
  return { kind: 'upgrade-cluster', version, withPools: wholeCluster, description };
}

/** Undefined when the control plane stays. */
export function planUpgrade(
  input: PlanInput,
  desiredPools: readonly DesiredPool[],
): ClusterUpgrade | undefined {
  const { upgrades, rules, live } = input;
  const to = upgrades?.path.at(-1);
  if (!upgrades || !live || !to) return undefined;
  const own = (state: ClusterState) => nextForControlPlane(upgrades, input, desiredPools, state);
  const next = withHealthGates(own, undefined, input);
  const { timeline, pools, deferred } = forecast(next, undefined, settled(live.pools), input);

  const steps = timeline.flatMap((entry): ClusterStep[] => {
    const { step } = entry;
    if (!effectOf(step).listedAs) return [];
    const result = findPool({ pools: entry.poolsAfter }, step.pool ?? '');
    const reached = result ? versionOf(result, rules) : 'version' in step && step.version;
    const version = typeof reached === 'string' ? reached : '';
    const { pool, description } = step;
    return [{ version, pool, description, restarts: restartsOf(entry) ?? 0 }];
  });
  const job: Job = { target: 'cluster', timeline, after: [], watchesCluster: true, next };
  return { plan: { from: upgrades.version, to, steps, deferred }, job, pools };
}
