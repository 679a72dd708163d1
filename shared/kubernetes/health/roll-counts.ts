// The Ready counts from before a roll, kept until a run has seen that they are met again. A roll goes
// on after its run was killed, and replaces its own nodes' annotations. So the counts are kept on a
// node of another pool or, where the roll takes every node, on a budget that selects no pod.
import { KubeError } from '../api/client.js';
import type { Budget, Node } from '../api/objects.js';
import { listBudgets, listNodes, orNone } from '../api/queries.js';
import type { DrainContext } from './context.js';
import {
  BEFORE_ROLL,
  beforeRoll,
  countsIn,
  countsOn,
  notNoted,
  writeCounts,
} from './ready-counts.js';
import { createBudget, deleteBudget } from './temporary-budgets.js';

export type Holder = Node | Budget;

const isBudget = (holder: Holder): holder is Budget => 'namespace' in holder.metadata;

/** The budgets that hold such counts. */
export const listHoldingBudgets = ({ client }: DrainContext): Promise<Budget[]> =>
  orNone(listBudgets(client, `${BEFORE_ROLL}=true`));

/** The pools whose counts these hold. Undefined stands for the whole cluster. */
export function rollsHeldBy(holders: Holder[]): Set<string | undefined> {
  const keys = holders.flatMap(({ metadata }) => Object.keys(metadata.annotations ?? {}));
  return new Set(keys.filter((key) => key.startsWith(BEFORE_ROLL)).map((key) => key.split('.')[1]));
}

/**
 * Has the tracker expect the Ready counts that earlier runs noted for the pool, and gives all nodes.
 * Other counts are expected too if this pool carries the workload. An earlier run may have moved it
 * here from another pool, and a pool that is made anew after a roll of the cluster cannot be rolled back.
 */
export async function recallCounts(context: DrainContext, pool: string): Promise<Node[]> {
  const { tracker } = context;
  const nodes = await listNodes(context.client);
  const holders = [...nodes, ...(await listHoldingBudgets(context))];
  const before = (it?: string) => new RollCounts(context, it, holders).earlier;
  const carried = context.carriedBy(pool);
  const own = nodes.filter((node) => context.poolOf(node) === pool);
  for (const [workload] of [...before(pool), ...own.flatMap(countsOn)]) carried.add(workload);
  for (const [workload, count] of [...before(pool), ...before()])
    if (carried.has(workload)) tracker.recall(workload, count);
  for (const [workload, count] of nodes.flatMap(countsOn))
    if (carried.has(workload)) tracker.insist(workload, count);
  return nodes;
}

/** Before these nodes go: copies the counts that they hold for other pools to budgets, which outlast them. */
export async function rescueCounts(context: DrainContext, leaving: Node[]): Promise<void> {
  for (const pool of rollsHeldBy(leaving)) {
    const { earlier } = new RollCounts(context, pool, leaving);
    await new RollCounts(context, pool, []).note([...earlier], []);
  }
}

export class RollCounts {
  /** By workload, what an earlier run noted. */
  readonly earlier: ReadonlyMap<string, number>;
  private readonly annotation: string;
  private holders: Holder[];

  /** @param pool Undefined for a roll of the whole cluster. */
  constructor(
    private readonly context: DrainContext,
    private readonly pool: string | undefined,
    candidates: Holder[],
  ) {
    this.annotation = beforeRoll(pool);
    this.holders = candidates.filter(({ metadata }) => metadata.annotations?.[this.annotation]);
    this.earlier = new Map(this.holders.flatMap((it) => countsIn(it, this.annotation)));
  }

  /**
   * Of two rolls that have not ended well, the first has the counts to get back to.
   * @param others The nodes that the roll leaves alone.
   */
  async note(counts: [string, number][], others: Node[]): Promise<void> {
    if (counts.length === 0 || this.holders.length > 0) return;
    // The oldest node is the least likely to be scaled away.
    const age = ({ metadata }: Node) => metadata.creationTimestamp ?? '';
    const [oldest] = others.toSorted((a, b) => age(a).localeCompare(age(b)));
    const holder = oldest ?? this.budgetWith(counts);
    this.holders = [holder];
    const client = this.context.lastingClient;
    const refusal = await (
      isBudget(holder)
        ? createBudget(client, holder)
        : writeCounts(client, holder, this.annotation, counts)
    ).catch(wordsOf);
    if (refusal) this.context.log(this.pool ?? 'workloads', notNoted(refusal));
  }

  async drop(): Promise<void> {
    const client = this.context.lastingClient;
    for (const holder of this.holders.splice(0)) {
      await (
        isBudget(holder)
          ? deleteBudget(client, holder)
          : writeCounts(client, holder, this.annotation)
      ).catch(wordsOf);
    }
  }

  private budgetWith(counts: [string, number][]): Budget {
    const labels = { [BEFORE_ROLL]: 'true' };
    const annotations = { [this.annotation]: JSON.stringify(Object.fromEntries(counts)) };
    return {
      metadata: {
        name: this.annotation.replace('/', '-'),
        namespace: 'default',
        labels,
        annotations,
      },
      spec: { selector: { matchLabels: labels }, maxUnavailable: 1 },
    };
  }
}

/** A roll needs no right to write the counts, so a refusal never fails a run. */
function wordsOf(cause: unknown): string {
  if (cause instanceof KubeError) return cause.said;
  throw cause;
}
