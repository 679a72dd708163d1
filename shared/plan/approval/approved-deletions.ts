// An approval covers a deletion only together with what the same plan does to make room for it.
import type { Finding } from '../../findings/finding.js';
import { HIDDEN, MASK, type ClusterPlan } from '../../model/plan.js';
import { listed } from '../../model/words.js';
import { diffPool, withChanges } from '../../pools/diff.js';
import { isInForce, overrideOf } from '../../pools/override.js';
import { findPool } from '../../pools/predicates.js';
import { wantedOf } from '../../pools/wanted.js';
import type { ClusterDecision, PlanInput } from '../decision.js';
import { declaredDifference, stalePlan } from './approval.js';

/** Changes that decide whether a pool can take another's pods. */
const MAKES_ROOM =
  /^(count|enableAutoScaling|m..Count|mode|nodeLabels|nodeTaints|powerState|virtualMachinesProfile)/;

/** Errors for each pool that was to make room for this run's deletions, and will not have. */
export function checkRoomMade(
  fresh: ClusterPlan,
  decisions: ClusterDecision,
  approved: ClusterPlan,
  { rules, now: time }: PlanInput,
  file: string,
): Finding[] {
  const deleted = fresh.pools.filter(({ action }) => action === 'delete').map(({ name }) => name);
  if (deleted.length === 0) return [];
  const scalings = deleted.flatMap(
    (name) => overrideOf(findPool(decisions, name)?.live?.properties ?? {}) ?? [],
  );
  return approved.pools.flatMap((before) => {
    const { name, action } = before;
    const changes = before.changes.filter(
      ({ property, from, to, impact }) =>
        (impact === 'new-pool' || MAKES_ROOM.test(property)) &&
        !(typeof to === 'number' && Number(from) > to),
    );
    if (!before.declared || (action !== 'create' && changes.length === 0)) return [];
    const now = findPool(fresh, name);
    const decision = findPool(decisions, name);
    const end = decision?.action === 'none' ? decision.live?.properties : decision?.finalProperties;
    // A secure value is hidden in the plan, so it cannot be compared.
    const shown = changes.filter(
      ({ to }) => ![HIDDEN, MASK].some((mask) => JSON.stringify(to).includes(mask)),
    );
    const wanted = withChanges({}, shown);
    const [missing] = end
      ? diffPool(rules.properties, wantedOf(wanted, rules.properties), end, false)
      : [];
    const until = action === 'create' && !overrideOf(end ?? {}) && before.override?.until;
    const lacksScaling = scalings.some((it) => it.until === until && isInForce(it, time));
    const problem = !now?.declared
      ? 'is no longer declared'
      : (declaredDifference(now, before) ??
        (lacksScaling ? `does not take over the scaling that is set until ${until}` : undefined) ??
        (missing &&
          `does not have its new ${missing.property} yet, which deploy-incremental gives it`));
    const difference = `it deletes ${listed(deleted)} together with a change to pool ${name}, which ${problem}`;
    return problem ? [stalePlan(file, difference)] : [];
  });
}

/** The orphans that the approved plan deletes and this run leaves. */
export function deletionsLeft(fresh: ClusterPlan, approved: ClusterPlan): string[] {
  const pools = approved.pools.filter(({ action, blocked }) => action === 'delete' && !blocked);
  return fresh.pools
    .filter(({ name, orphan, action }) => orphan && action === 'keep' && findPool({ pools }, name))
    .map(({ name }) => name);
}
