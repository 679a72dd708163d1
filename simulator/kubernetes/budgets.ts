import { shareOf } from './amounts.js';
import { EvictionAutoscaler } from './eviction-autoscaler.js';
import type { Plane } from './plane.js';
import { isOver, isUp, type Life } from './pods.js';
import type { Cause } from './record.js';
import { Index, labelKeys, selectorKey, selects } from './selectors.js';
import { keyOf, type Budget } from './types.js';

const BUDGETS = 'poddisruptionbudgets';
/** A budget that needs its pods' wanted number allows nothing over these, which have no scale. */
const UNSCALED = ['DaemonSet', 'Job'];

export type Verdict = { blockedBy: Budget } | 'several-budgets' | 'allowed';

type Owner = Partial<Record<'kind' | 'name' | 'uid', string>>;

const indexKeys = ({ metadata, spec }: Budget) => [selectorKey(metadata.namespace, spec.selector)];

/** Disruption budgets, and the evictions that they pace. */
export class Budgets {
  private readonly index = new Index<string>();
  private readonly dirty = new Set<string>();
  private readonly helper: EvictionAutoscaler;

  constructor(private readonly plane: Plane) {
    this.helper = new EvictionAutoscaler(plane);
  }

  put(budget: Budget): void {
    const key = keyOf(budget.metadata);
    const before = this.plane.store.get<Budget>(BUDGETS, key);
    if (before) this.forget(before);
    this.plane.store.put(BUDGETS, budget);
    this.index.add(indexKeys(budget), key);
    this.dirty.add(key);
  }

  forget(budget: Budget): void {
    this.index.delete(indexKeys(budget), keyOf(budget.metadata));
  }

  /** The garbage collector's part: a budget that only nodes or pods own goes with the last of them. */
  collect(budgets = this.plane.store.all(BUDGETS)): void {
    const { store } = this.plane;
    for (const { metadata } of budgets) {
      const stands = ({ kind, name = '', uid }: Owner) =>
        kind === 'Node' || kind === 'Pod'
          ? (kind === 'Node'
              ? store.get('nodes', name)
              : store.get('pods', keyOf({ ...metadata, name }))
            )?.metadata.uid === uid
          : true;
      if (metadata.ownerReferences?.some(stands) === false)
        this.plane.remove(BUDGETS, keyOf(metadata));
    }
  }

  podChanged(life: Life): void {
    for (const { metadata } of this.over(life)) this.dirty.add(keyOf(metadata));
  }

  report(): void {
    for (const key of this.dirty) {
      const budget = this.plane.store.get<Budget>(BUDGETS, key);
      if (budget)
        this.helper.consider(this.plane.store.putStatus(BUDGETS, budget, this.statusOf(budget)));
    }
    this.dirty.clear();
  }

  /** With no cause it only gives the verdict. */
  evict(life: Life, cause?: Cause): Verdict {
    const unguarded = life.stopping || !life.host || isOver(life);
    const [budget, second] = unguarded ? [] : this.over(life);
    if (second) return 'several-budgets';
    if (budget) {
      const status = budget.status ?? this.statusOf(budget);
      const { currentHealthy, desiredHealthy, disruptionsAllowed } = status;
      const freesUnhealthy =
        budget.spec.unhealthyPodEvictionPolicy === 'AlwaysAllow' ||
        (currentHealthy >= desiredHealthy && desiredHealthy > 0);
      const isFree = !isUp(life) && freesUnhealthy;
      if (!isFree && disruptionsAllowed === 0) return { blockedBy: budget };
      const spent = { ...status, disruptionsAllowed: disruptionsAllowed - 1 };
      if (cause && !isFree) this.plane.store.putStatus(BUDGETS, budget, spent);
    }
    if (cause) this.plane.pods.stop(life, cause);
    return 'allowed';
  }

  over({ object: { metadata } }: Life): Budget[] {
    if (!this.plane.store.has(BUDGETS)) return [];
    return this.index
      .find(labelKeys(metadata.namespace, metadata.labels))
      .flatMap((key) => this.plane.store.get<Budget>(BUDGETS, key) ?? [])
      .filter(({ spec }) => selects(spec.selector, metadata.labels));
  }

  private statusOf({ metadata, spec }: Budget): NonNullable<Budget['status']> {
    const lives = this.plane.pods.selected(metadata.namespace, spec.selector);
    const { minAvailable = 0, maxUnavailable } = spec;
    const owners = [...new Set(lives.map(({ workload }) => workload))].filter(
      ({ object }) => object.kind !== 'Pod',
    );
    const byScale = maxUnavailable !== undefined || typeof minAvailable === 'string';
    const scale = owners.some(({ object }) => UNSCALED.includes(object.kind))
      ? 0
      : owners.reduce((total, { wanted }) => total + wanted, 0);
    const expectedPods = byScale ? scale : lives.length;
    const desiredHealthy =
      maxUnavailable === undefined
        ? shareOf(minAvailable, expectedPods)
        : Math.max(0, expectedPods - shareOf(maxUnavailable, expectedPods));
    const currentHealthy = lives.filter(isUp).length;
    const disruptionsAllowed = expectedPods > 0 ? Math.max(0, currentHealthy - desiredHealthy) : 0;
    const counts = { disruptionsAllowed, currentHealthy, desiredHealthy, expectedPods };
    return { observedGeneration: metadata.generation, ...counts };
  }
}
