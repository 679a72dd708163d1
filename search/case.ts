import type { TaskName } from '../shared/model/settings.js';
import type { Json } from '../shared/model/value.js';

export const kindNames = ['aks', 'arc', 'ack'] as const;
export type KindName = (typeof kindNames)[number];

/** The User pools of a case get these names, in order. Every cluster also has `system`. */
export const POOL_NAMES = ['work', 'batch', 'edge'] as const;

/**
 * One generated trial, as plain JSON. Each name is the key of a row in a table under draws/, so a
 * stored case keeps its meaning when the tables grow.
 */
export interface Case {
  kind: KindName;
  task: TaskName;
  pools: { shape: string; nodes: number }[];
  edits: DrawnEdit[];
  workloads?: { type: string; pool: string }[];
  /** As a user would type them. */
  inputs?: Record<string, string>;
  faults?: DrawnFault[];
  /** What is unusual about the subscription, the calendar or the repository. */
  surroundings?: string[];
  /** How many alike clusters the template declares. One by default. */
  clusters?: number;
  /** The simulator's switches that are not at their first choice. */
  behaviour?: Record<string, string | number>;
  /** The User pools are child resources, not entries of the cluster's own list. */
  children?: boolean;
  /** validate runs first, and the task is given its plan. */
  approved?: boolean;
  /** The inputs that the edits need, such as `on-immutable-change`, are left out. */
  forgetful?: boolean;
  /** After a failure the template is reverted, rather than run again. */
  reverts?: boolean;
}

export interface DrawnEdit {
  edit: string;
  /** A name that the world lacks stands for the first User pool. */
  pool: string;
  /** For the edit `property`. */
  path?: string;
  value?: Json;
}

export const channels = [
  'cloud-write',
  'cloud-read',
  'kubernetes-write',
  'kubernetes-read',
  /** The writes that delete a pool or its machines, and cannot be taken back. */
  'cloud-removal',
] as const;
export type Channel = (typeof channels)[number];

export interface DrawnFault {
  fault: string;
  /** It strikes at the request on this channel that has `after` others before it. */
  on: Channel;
  after: number;
}

/** What a case is made of, as labels such as `task:sync` and `edit:rename`. */
export function featuresOf(drawn: Case): string[] {
  const { kind, task, pools, edits, workloads = [], inputs = {}, faults = [] } = drawn;
  const flags = (['children', 'approved', 'forgetful', 'reverts'] as const).filter(
    (it) => drawn[it],
  );
  return [
    `kind:${kind}`,
    `task:${task}`,
    ...pools.map(({ shape }) => `pool:${shape}`),
    ...edits.map(({ edit, path }) => (path ? `property:${path}` : `edit:${edit}`)),
    ...workloads.map(({ type }) => `workload:${type}`),
    ...(drawn.surroundings ?? []).map((name) => `surroundings:${name}`),
    ...Object.entries(inputs).map(([name, value]) => `input:${name}=${value}`),
    ...faults.map(({ fault }) => `fault:${fault}`),
    ...Object.entries(drawn.behaviour ?? {}).map(([name, way]) => `behaviour:${name}=${way}`),
    ...((drawn.clusters ?? 1) > 1 ? ['fleet'] : []),
    ...flags,
  ];
}

/** The row of a table that a case names. */
export function rowOf<Row>(table: Record<string, Row>, name: string): Row {
  const row = table[name];
  if (!row) throw new Error(`The search has no row "${name}". A stored case may be out of date.`);
  return row;
}
