import pLimit from 'p-limit';
import { Failure } from '../../findings/finding.js';
import { counted } from '../../model/words.js';
import { allEnded } from '../../system/promises.js';
import {
  isHold,
  isLongRunning,
  workloadOf,
  type Budget,
  type Node,
  type Pod,
} from '../api/objects.js';
import { listBudgets, mayAddBudgets, orNone } from '../api/queries.js';
import { unpacedAmong } from '../scheduling/pacing.js';
import type { DrainContext } from './context.js';
import {
  changeBudget,
  createBudget,
  deleteBudget,
  metadataFor,
  pathOf,
  ROLL,
} from './temporary-budgets.js';

const CALLS_AT_ONCE = 16;
/** Of the nodes before a roll, and again of those that it adds. */
const MOST_OWNERS = 20;
/** Well below the time that AKS takes to bring up a roll's first node. */
const RENEW_EVERY_MS = 15_000;

/** The order of a roll is not known, so the owners are spread evenly, and end with the last node. */
function ownersAmong(nodes: Node[]) {
  const stride = Math.ceil(nodes.length / MOST_OWNERS);
  return nodes
    .filter((_, at) => (nodes.length - 1 - at) % stride === 0)
    .map(({ metadata: { name, uid } }) => ({ apiVersion: 'v1', kind: 'Node', name, uid }));
}

/**
 * The temporary disruption budgets of one roll. Once the roll has added nodes, those and the old
 * nodes own the budgets, so that Kubernetes removes the budgets at the end of a roll whose run was killed.
 * No node is sure to last through a roll of the whole cluster, so a later run removes those of such a roll.
 */
export class RollBudgets {
  private ours: Budget[] = [];
  private owners?: ReturnType<typeof ownersAmong>;
  private renewalIsDue = 0;
  /** The nodes that had pods at the start, until the roll's first new nodes have become owners. */
  private known?: Set<string | undefined>;
  private readonly limit = pLimit(CALLS_AT_ONCE);
  /** What the log and the budgets call the roll. */
  private readonly label: string;

  constructor(
    private readonly context: DrainContext,
    private readonly pool: string | undefined,
    private readonly nodes: Node[] = [],
  ) {
    this.label = pool ?? 'cluster';
  }

  /**
   * See `Watch.pace`. Gives the cluster's budgets. Without the rights it does nothing, and the plan
   * has judged that.
   */
  async add(pods: Pod[], begins: boolean): Promise<Budget[] | undefined> {
    const { context, label, nodes } = this;
    const names = new Set<unknown>(nodes.map(({ metadata }) => metadata.name));
    const services = pods.filter((it) => isLongRunning(it) && !it.metadata.deletionTimestamp);
    let refusal: string | undefined;
    let found: Budget[] | undefined;
    await context.persist(label, async () => {
      if (!(await mayAddBudgets(context.lister))) return;
      found = await listBudgets(context.client);
      const all = found.filter((it) => !isHold(it));
      if (begins) {
        await this.limit.map(found.filter(isHold), (it) => deleteBudget(context.client, it));
        found = all;
      }
      this.ours = all.filter(({ metadata }) => metadata.labels?.[ROLL] === label);
      const leftovers = new Set(all.filter(({ metadata }) => metadata.labels?.[ROLL]).map(pathOf));
      const rolled = services.filter(({ spec }) => names.has(spec.nodeName));
      const needy = unpacedAmong(services, all)(rolled);
      const calls = needy.map(({ ready: [pod], spec }) =>
        this.limit(async () => {
          const said = spec && (await this.create(pod, spec, leftovers));
          refusal ??= said && `${workloadOf(pod)} has none, and ours was refused: ${said}`;
        }),
      );
      // No budget may still be on its way when a failure leads to the removal.
      await allEnded(calls);
    });
    if (refusal && begins) {
      throw new Failure(
        'roll-unpaced',
        `The roll was not begun, as only a disruption budget keeps it from taking every replica at once. ${refusal}. Give the workload a budget, or set workload-checks: off.`,
      );
    }
    if (this.ours.length === 0) return found;
    if (this.pool) this.known = new Set(pods.flatMap(({ spec }) => spec.nodeName ?? []));
    context.log(label, `${counted(this.ours.length, 'temporary disruption budget')} in place`);
    return found;
  }

  /** Gives the server's words if it refuses for good. */
  private async create(pod: Pod, spec: Budget['spec'], leftovers: Set<string>) {
    const { client } = this.context;
    const budget = { metadata: metadataFor(pod, this.label), spec };
    this.ours.push(budget);
    // One that an earlier run left under this name selects pods that have since been replaced.
    if (leftovers.has(pathOf(budget))) await deleteBudget(client, budget);
    return createBudget(client, budget);
  }

  /** Two runs share the budgets of a pool, and the one that ends first removes them. So those that have gone are made again. */
  async renew(nodesNow: () => Promise<Node[]>): Promise<void> {
    const { context, label, owners } = this;
    if (this.ours.length === 0 || context.now() < this.renewalIsDue) return;
    const present = new Set((await listBudgets(context.client, `${ROLL}=${label}`)).map(pathOf));
    const missing = this.ours.filter((it) => !present.has(pathOf(it)));
    // Kubernetes removes them once their owners have gone, which is at the roll's end.
    const uids = new Set(owners?.map(({ uid }) => uid));
    const isOver =
      missing.length > 0 &&
      owners &&
      !(await nodesNow()).some(({ metadata }) => uids.has(metadata.uid));
    await allEnded(
      (isOver ? [] : missing).map(({ metadata: { name, namespace, labels }, spec }) => {
        const metadata = { name, namespace, labels, ownerReferences: owners };
        return this.limit(() => createBudget(context.client, { metadata, spec }));
      }),
    );
    this.renewalIsDue = context.now() + RENEW_EVERY_MS;
  }

  /** AKS drains its surge nodes after the last old node has gone, so the old nodes alone must not own the budgets. */
  async follow(pods: Pod[], nodesNow: () => Promise<Node[]>): Promise<void> {
    const { known, nodes } = this;
    const unknown = pods.flatMap(
      ({ spec }) => (known?.has(spec.nodeName) === false && spec.nodeName) || [],
    );
    if (unknown.length === 0) return;
    const old = new Set(nodes.map(({ metadata }) => metadata.uid));
    const added = (await nodesNow()).filter(({ metadata }) => !old.has(metadata.uid));
    if (added.length > 0) {
      this.owners = [...ownersAmong(nodes), ...ownersAmong(added)];
      await this.changeAll({ metadata: { ownerReferences: this.owners } });
    }
    for (const name of unknown) known?.add(name);
    if (added.length > 0) this.known = undefined;
  }

  /** Removes the budgets of an earlier run's roll. */
  async removeLeftovers(): Promise<void> {
    this.ours = await orNone(listBudgets(this.context.client, `${ROLL}=${this.label}`));
    await this.remove();
  }

  /** It never fails a run, since a budget that stays behind lets half of its pods go. */
  async remove(): Promise<void> {
    try {
      await this.changeAll();
      this.ours = [];
    } catch (cause) {
      if (!(cause instanceof Failure)) throw cause;
      const command = `kubectl delete pdb --all-namespaces --selector ${ROLL}=${this.label}`;
      this.context.log(this.label, `temporary budgets may be left, which this removes: ${command}`);
    }
  }

  private async changeAll(patch?: object): Promise<void> {
    await this.limit.map(this.ours, (budget) => changeBudget(this.context.client, budget, patch));
  }
}
