import type { JsonObject } from '../../shared/model/value.js';
import type { Cluster } from '../../simulator/index.js';
import { POOL_NAMES, rowOf, type Case, type DrawnFault, type KindName } from '../case.js';
import type { Kind } from '../clouds/cloud.js';
import { kinds } from '../clouds/index.js';
import { nodesOf } from '../clouds/kubernetes.js';
import type { Declaration } from '../judge/evidence.js';
import { edits } from './edits.js';
import { areOrdinary } from './inputs.js';
import { plainPool, shapes } from './pools.js';
import { surroundings } from './surroundings.js';
import { workloads } from './workloads.js';

/** What every row of a table of draws may say. */
export interface Row {
  /** How often the row is drawn, against 1 for a row that does not say. */
  weight?: number;
  /** The kinds of cluster that the row is for. All by default. */
  kinds?: KindName[];
  /** Edits that put this row to the test. Half of the cases that have the row get one of them too. */
  meets?: string[];
  /** A run may have good reason to refuse a case with this row, so rule 6 passes over the case. */
  risky?: boolean;
  /** Risky, and a guard may even refuse to undo a change until a person has dealt with this. */
  obstructs?: boolean;
}

/** What a case means. The rows that the case names fill it in. */
export interface Design {
  kind: Kind;
  /** The template that the clusters were made from, and the edited one. */
  before: Declaration;
  after: Declaration;
  /** What the live pools have beyond `before`, and the live pools that `before` lacks. */
  live: Record<string, JsonObject>;
  /** Run on each AKS cluster once its pools exist. */
  preparations: ((cluster: Cluster) => void)[];
  /** Run after those, when the workloads are up. */
  finally: ((cluster: Cluster) => void)[];
  /** The inputs without which the edits are refused. A list input gathers its items. */
  needs: Record<string, string[]>;
  /** The pools that some workload cannot do without. */
  selected: Set<string>;
  /** The simulator's switches that are not at their first choice. */
  behaviour: Record<string, string | number>;
  /** The inputs of a set-autoscaler that ran before the case. */
  earlier?: Record<string, string>;
  /** The inputs are spread over aks-pools.yml and the step. */
  configured?: boolean;
  /** Faults that strike every run. */
  standing: DrawnFault[];
  /** The template that validate was given, if it is not `after`. */
  approvedAs?: Declaration;
  /** The first cluster is stopped. */
  stopped?: boolean;
  ordinary: boolean;
  obstructed: boolean;
}

export function designOf(drawn: Case): Design {
  const kind = kinds[drawn.kind];
  const design: Design = {
    kind,
    before: { pools: { system: plainPool(kind, 'system', 2) } },
    after: { pools: {} },
    live: {},
    preparations: [],
    finally: [],
    needs: {},
    selected: new Set(),
    standing: [],
    behaviour: { ...drawn.behaviour },
    ordinary: !drawn.forgetful && areOrdinary(drawn),
    obstructed: false,
  };
  const take = <Taken extends Row>(table: Record<string, Taken>, name: string) => {
    const row = rowOf(table, name);
    if (row.risky || row.obstructs) design.ordinary = false;
    if (row.obstructs) design.obstructed = true;
    return row;
  };

  for (const [at, { shape, nodes }] of drawn.pools.entries()) {
    const name = POOL_NAMES[at] ?? `pool${at}`;
    const pool = (design.before.pools[name] = plainPool(kind, name, nodes));
    take(shapes, shape).apply({ design, name, pool });
  }
  const existing = (name: string) =>
    name in design.before.pools || name in design.live ? name : POOL_NAMES[0];

  for (const [at, { type, pool }] of (drawn.workloads ?? []).entries()) {
    const { manifests, later, roams } = take(workloads, type);
    const name = existing(pool);
    if (!roams) design.selected.add(name);
    design.preparations.push((cluster) => {
      const node = nodesOf(cluster).findLast((it) => it.pool === name)?.name;
      if (node) cluster.kubernetes.seed(...manifests(`${type}-${at}`, name, node));
      if (node && later) cluster.kubernetes.seed(later(`${type}-${at}`));
    });
  }

  design.after = structuredClone(design.before);
  for (const edit of drawn.edits) {
    const name = existing(edit.pool);
    const pool = design.after.pools[name];
    if (pool) take(edits, edit.edit).apply({ design, name, pool }, edit);
  }
  for (const name of drawn.surroundings ?? []) take(surroundings, name).apply(design);
  const resizes = design.needs['on-immutable-change']?.includes('resize');
  if (resizes && design.behaviour.resizeInPlace === 'refused') design.ordinary = false;
  if (
    design.behaviour.changedBounds === 'ignored' &&
    drawn.pools.some(({ shape }) => shape === 'autoscaled')
  )
    design.ordinary = false;
  // Only a drain of ours can empty one chosen node.
  const exchanges = drawn.edits.some(({ edit }) => edit === 'rebuild-node');
  if (exchanges && drawn.inputs?.drain === 'aks') design.ordinary = false;
  return design;
}

/** The pool that a row acts on. `pool` is its declaration, which the row changes in place. */
export interface Subject {
  design: Design;
  name: string;
  pool: JsonObject;
}
