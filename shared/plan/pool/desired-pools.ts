import type { Finding } from '../../findings/finding.js';
import type { DeclaredPool } from '../../model/declared.js';
import type { LivePool } from '../../model/live.js';
import { sameText, textAt } from '../../model/value.js';
import { needsNewPool } from '../../pools/diff.js';
import { parseIgnores } from '../../pools/ignore.js';
import { isInReplacement, lineageOf } from '../../pools/lineage.js';
import { normalizePool } from '../../pools/normalize.js';
import { findPool, lacksMachines } from '../../pools/predicates.js';
import {
  capacityOf,
  leavingOf,
  progressTagsOf,
  REBUILT,
  replacedPoolOf,
  REPLACES,
  tag,
} from '../../pools/tags.js';
import { knownParts, wantedOf } from '../../pools/wanted.js';
import type { PlanInput } from '../decision.js';
import { isRolling } from '../health-gates.js';
import { isOriginal, temporaryName } from '../replace/replace.js';
import { followedVersion } from '../upgrade/upgrade.js';
import { compareWith, resizeObstacle, type DesiredPool } from './desired-pool.js';
import { neverBuilt, seemsHalfDeleted } from './failed-pool.js';
import { withOverride } from './override.js';

/** Normalizes each declared pool, and compares it with the live one. */
export function desiredPoolsOf(
  pools: readonly DeclaredPool[],
  input: PlanInput,
  findings: Finding[],
): DesiredPool[] {
  const { rules, settings, deploysFirst } = input;
  const livePools = input.live?.pools ?? [];
  const ignores = parseIgnores(settings.ignoreChanges, rules.properties, findings);
  const declaredNames = new Set(pools.map(({ name }) => name.toLowerCase()));
  const taken = new Set([
    ...declaredNames,
    ...[...livePools, ...input.declared.dormant].map(({ name }) => name.toLowerCase()),
  ]);

  const undeclared = livePools.filter((pool) => !declaredNames.has(pool.name.toLowerCase()));

  function temporariesFor(
    asked: Parameters<typeof compareWith>[0],
    live: LivePool | undefined,
    rebuild: boolean,
  ) {
    const { name, wanted } = asked;
    const ours = undeclared.filter((pool) => sameText(replacedPoolOf(pool), name));
    const suits = (pool: LivePool) => !compareWith(asked, pool).some(needsNewPool);
    // A pool that a policy has stripped of its tags has lost its own bounds, and must not take the place of one that has them.
    const toRebuild = live && live.state !== 'deleting' && (rebuild || !suits(live));
    const usable = ours.filter(({ properties }) => !toRebuild || tag(properties, REPLACES));
    let temporary = (
      usable.find(suits) ?? (isStranded(live, usable, suits, input) ? undefined : usable[0])
    )?.name;
    if (!temporary && rules.replacement) {
      const longest = rules.replacement.maxNameLength({
        ...live?.properties,
        ...knownParts(wanted),
      });
      taken.add((temporary = temporaryName(name, longest, taken)));
    }
    const superseded = ours.map((pool) => pool.name).filter((other) => other !== temporary);
    return { temporary: temporary ?? '', superseded };
  }

  return pools.map((pool) => {
    const declared = normalizePool(pool, rules.properties, findings);
    const live = findPool({ pools: livePools }, pool.name);
    const stated = wantedOf(declared.properties, rules.properties);
    const wanted = (live && input.live && rules.asApplied?.(stated, live, input.live)) ?? stated;
    // The create is checked again once the deployment has made what the unknown values refer to.
    const deferred = deploysFirst && !live;
    const templated = {
      name: live?.name ?? pool.name,
      wanted: deferred ? knownParts(wanted) : { ...followedVersion(live, input), ...wanted },
      ignores,
      rules,
    };
    const { successor } = lineageOf(templated.name, livePools);
    // A pool that is being deleted is planned as if it were gone.
    const present = live?.state === 'deleting' ? undefined : live;
    const asked = withOverride(templated, present ?? successor, input, findings);
    const differences = present ? compareWith(asked, present) : [];
    const named = settings.rebuild.some((name) => sameText(name, pool.name));
    const rebuild = named && !!present && !progressTagsOf(present.properties).includes(REBUILT);
    // A replacement that has begun is finished as one.
    const resizes =
      settings.onImmutableChange === 'resize' &&
      !!present &&
      !named &&
      !isInReplacement(present, livePools) &&
      differences.some(({ property }) => property === 'vmSize') &&
      !resizeObstacle(input, present, differences);
    const skips = settings.onImmutableChange === 'skip';
    // A pool that was made anew has new machines under the old names.
    const isAnew = !!present && !!successor && !isOriginal(asked, present, successor);
    const stays = !named && !isAnew && (skips || !differences.some(needsNewPool));
    return {
      ...asked,
      declared,
      live: present,
      changes: resizes ? compareWith({ ...asked, resizes }, present) : differences,
      resizes,
      rebuild: named ? rebuild : undefined,
      exchange: stays ? input.exchanges?.get(asked.name) : undefined,
      ownDrain: input.ownDrains?.get(asked.name),
      onImmutableChange:
        named || settings.onImmutableChange === 'resize' ? 'replace' : settings.onImmutableChange,
      allow: settings.allow,
      maxSurge: input.surge?.toString() ?? settings.maxSurge,
      shortOfRoom: input.surge !== undefined,
      sizes: input.sizes,
      image: input.upgrades?.images[asked.name],
      rollback: input.upgrades?.rollbacks[asked.name],
      ...temporariesFor(asked, live, rebuild),
      upgraded:
        !present ||
        (present.state !== 'failed' && !isRolling(present, settings)) ||
        input.upgraded?.has(asked.name),
      clusterVersion: textAt(input.declared.properties, 'kubernetesVersion'),
    };
  });
}

/**
 * The pool has failed, its temporary pool cannot carry the pods alone, and the template wants neither.
 * Their size may be one that cannot be had, so a further temporary pool takes over, if there is room.
 * So it does when the pool failed to grow, or must be rebuilt as its delete may have begun: its pods
 * must not be moved to a build that was given up.
 */
function isStranded(
  live: LivePool | undefined,
  [temporary]: readonly LivePool[],
  suits: (pool: LivePool) => boolean,
  { surge }: PlanInput,
): boolean {
  if (live?.state !== 'failed' || !temporary || surge !== undefined) return false;
  if (suits(live)) return seemsHalfDeleted(live);
  return (
    temporary.state === 'failed' ||
    (lacksMachines(live) && !neverBuilt(live)) ||
    leavingOf(temporary) === 'batches' ||
    temporary.nodes < (capacityOf(temporary)?.nodes ?? 0)
  );
}
