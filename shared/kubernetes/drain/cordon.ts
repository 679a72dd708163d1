import pLimit from 'p-limit';
import { Failure } from '../../findings/finding.js';
import { counted } from '../../model/words.js';
import { allEnded } from '../../system/promises.js';
import { KubeError, type KubeClient } from '../api/client.js';
import { CORDON_MARK, type Node } from '../api/objects.js';
import { listNodes } from '../api/queries.js';
import type { DrainContext } from '../health/context.js';

/** On a node that is closed while pods are put back: the pool that they go back to. */
const CLOSED_FOR = 'aks-pools/cordoned-for';
const CALLS_AT_ONCE = 32;

export const isOurs = ({ metadata }: Node) => !!metadata.annotations?.[CORDON_MARK];

/** A node that has gone needs no change. */
export async function patchNode(client: KubeClient, name: string, patch: object): Promise<void> {
  await client.send('PATCH', `/api/v1/nodes/${name}`, patch).catch((cause: unknown) => {
    if (!(cause instanceof KubeError && cause.status === 404)) throw cause;
  });
}

/** Our own cordons. Its calls go on after the run's signal has aborted, but only briefly. */
export class Cordons {
  private readonly client: KubeClient;
  private readonly limit = pLimit(CALLS_AT_ONCE);
  /** By node, the pool that each cordon is for. It names what is left when no list can be had. */
  private readonly held = new Map<string, string>();

  constructor(private readonly context: DrainContext) {
    this.client = context.lastingClient;
  }

  /**
   * Cordons those of the nodes that are not cordoned yet, for the sake of that pool.
   * @param elsewhere They are closed so that pods go back to the pool.
   */
  async place(pool: string, nodes: Node[], elsewhere = false): Promise<void> {
    const open = nodes.filter(({ spec }) => !spec.unschedulable);
    const calls = open.map((node) =>
      this.limit(() => {
        this.context.runtime.signal.throwIfAborted();
        this.held.set(node.metadata.name, pool);
        const other = elsewhere ? pool : null;
        return patchNode(this.client, node.metadata.name, {
          metadata: { annotations: { [CORDON_MARK]: 'true', [CLOSED_FOR]: other } },
          spec: { unschedulable: true },
        });
      }),
    );
    // No cordon may still be on its way when a failure leads to the uncordon.
    await allEnded(calls);
    if (open.length > 0) this.context.log(pool, `cordoned ${counted(open.length, 'node')}`);
  }

  /**
   * Lifts the cordons that were placed elsewhere for the pool's sake, and ours in the pool.
   * @param which With `elsewhere` the pool's own all stay, and with names the ones on those nodes.
   */
  async lift(pool: string, which: 'elsewhere' | ReadonlySet<string> = new Set()): Promise<void> {
    let left = [...this.held].filter(([, owner]) => owner === pool).map(([name]) => name);
    let lifted = 0;
    const concerns = (node: Node) =>
      node.metadata.annotations?.[CLOSED_FOR] === pool ||
      (which !== 'elsewhere' &&
        this.context.poolOf(node) === pool &&
        !which.has(node.metadata.name));
    try {
      const nodes = (await listNodes(this.client)).filter(isOurs).filter(concerns);
      left = nodes.map(({ metadata }) => metadata.name);
      const calls = left.map((name) =>
        this.limit(async () => {
          await patchNode(this.client, name, {
            metadata: { annotations: { [CORDON_MARK]: null, [CLOSED_FOR]: null } },
            spec: { unschedulable: null },
          });
          left = left.filter((other) => other !== name);
          this.held.delete(name);
          lifted++;
        }),
      );
      await allEnded(calls);
    } catch (cause) {
      if (!(cause instanceof Failure)) throw cause;
      const why = cause instanceof KubeError ? `${cause.said}.` : cause.message;
      const remedy =
        left.length > 0
          ? `${counted(left.length, 'node')} may still be cordoned. Run again, or run: kubectl uncordon ${left.join(' ')}`
          : `Look for cordoned nodes with: kubectl get nodes --selector ${this.context.poolLabel}=${pool}`;
      throw new Failure('kubectl-failed', `Pool ${pool} could not be uncordoned: ${why} ${remedy}`);
    } finally {
      if (lifted > 0) this.context.log(pool, `uncordoned ${counted(lifted, 'node')}`);
    }
  }
}
