import type { Finding } from '../../findings/finding.js';
import type { DeclaredPool } from '../../model/declared.js';
import type { JsonObject } from '../../model/value.js';
import { parseIgnores } from '../../pools/ignore.js';
import { lineageOf } from '../../pools/lineage.js';
import { normalizePool } from '../../pools/normalize.js';
import { findPool } from '../../pools/predicates.js';
import { knownParts, wantedOf } from '../../pools/wanted.js';
import type { PlanInput } from '../decision.js';
import { temporaryName } from '../replace/replace.js';
import { followedVersion } from '../upgrade/upgrade.js';
import { compareWith, type DesiredPool } from './desired-pool.js';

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

  function temporaryFor(name: string, properties: JsonObject): string {
    const undeclared = livePools.filter((pool) => !declaredNames.has(pool.name.toLowerCase()));
    const ours = lineageOf(name, undeclared).successor;
    if (ours || !rules.replacement) return ours?.name ?? '';
    const free = temporaryName(name, rules.replacement.maxNameLength(properties), taken);
    taken.add(free);
    return free;
  }

  return pools.map((pool) => {
    const declared = normalizePool(pool, rules.properties, findings);
    const live = findPool({ pools: livePools }, pool.name);
    const stated = wantedOf(declared.properties, rules.properties);
    const wanted = (live && input.live && rules.asApplied?.(stated, live, input.live)) ?? stated;
    // The create is checked again once the deployment has made what the unknown values refer to.
    const deferred = deploysFirst && !live;
    const asked = {
      name: live?.name ?? pool.name,
      wanted: deferred ? knownParts(wanted) : { ...followedVersion(live, input), ...wanted },
      ignores,
      rules,
    };
    return {
      ...asked,
      declared,
      // A pool that is being deleted is planned as if it were gone.
      ...(live && live.state !== 'deleting'
        ? { live, changes: compareWith(asked, live) }
        : { changes: [] }),
      onImmutableChange: settings.onImmutableChange,
      maxSurge: input.surge?.toString() ?? settings.maxSurge,
      shortOfRoom: input.surge !== undefined,
      sizes: input.sizes,
      image: input.upgrades?.images[asked.name],
      rollback: input.upgrades?.rollbacks[asked.name],
      temporary: temporaryFor(pool.name, { ...live?.properties, ...knownParts(wanted) }),
    };
  });
}
