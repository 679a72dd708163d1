// The Ready counts from before a roll, kept on a node of another pool until a run has seen how the
// roll ended. A roll goes on after its run was killed, and replaces its own nodes' annotations.
import { KubeError } from '../api/client.js';
import type { Node } from '../api/objects.js';
import { patchNode } from '../drain/cordon.js';
import type { DrainContext } from './context.js';
import { countsIn } from './ready-counts.js';

export class RollCounts {
  /** By workload, what a run noted that did not see its roll end. */
  readonly earlier: ReadonlyMap<string, number>;
  private readonly annotation: string;
  private holders: Node[];

  /** @param others The nodes of the other pools. */
  constructor(
    private readonly context: DrainContext,
    private readonly pool: string,
    private readonly others: Node[],
  ) {
    this.annotation = `aks-pools/before-roll.${pool}`;
    this.holders = others.filter(({ metadata }) => metadata.annotations?.[this.annotation]);
    this.earlier = new Map(this.holders.flatMap((node) => countsIn(node, this.annotation)));
  }

  /** Of two rolls that nobody saw end, the first has the counts to get back to. */
  async note(counts: [string, number][]): Promise<void> {
    if (counts.length === 0 || this.holders.length > 0) return;
    // The oldest node is the least likely to be scaled away.
    const age = ({ metadata }: Node) => metadata.creationTimestamp ?? '';
    this.holders = this.others.toSorted((a, b) => age(a).localeCompare(age(b))).slice(0, 1);
    await this.write(JSON.stringify(Object.fromEntries(counts)));
  }

  async drop(): Promise<void> {
    await this.write(null);
    this.holders = [];
  }

  /** A roll needs no right to change nodes, so this never fails a run. */
  private async write(text: string | null): Promise<void> {
    const { context, annotation, pool } = this;
    const patch = { metadata: { annotations: { [annotation]: text } } };
    for (const { metadata } of this.holders) {
      await patchNode(context.lastingClient, metadata.name, patch).catch((cause: unknown) => {
        if (!(cause instanceof KubeError)) throw cause;
        if (!text) return;
        context.log(pool, `the Ready counts could not be noted for a later run: ${cause.said}`);
      });
    }
  }
}
