// Puts the tables together. Every part shrinks towards its first choice, or to nothing.
import fc, { type Arbitrary } from 'fast-check';
import type { TaskName } from '../../shared/model/settings.js';
import {
  channels,
  POOL_NAMES,
  rowOf,
  type Case,
  type Channel,
  type DrawnEdit,
  type KindName,
} from '../case.js';
import { kinds } from '../clouds/index.js';
import type { Row } from './design.js';
import { edits } from './edits.js';
import { faults } from './faults.js';
import { drawableInputs, scalingRequests } from './inputs.js';
import { shapes } from './pools.js';
import { valuesFor } from './properties.js';
import { surroundings } from './surroundings.js';
import { workloads } from './workloads.js';

const KINDS: Record<KindName, number> = { aks: 8, arc: 1, ack: 1 };
const TASKS: Record<TaskName, number> = {
  sync: 12,
  'deploy-incremental': 4,
  'prune-orphan-pools': 2,
  'set-autoscaler': 3,
  validate: 1,
};

/** A fault strikes within the first number of requests in half of the cases, and otherwise within the second. */
const REQUESTS: Record<Channel, [soon: number, latest: number]> = {
  'cloud-write': [1, 8],
  'kubernetes-write': [1, 8],
  'cloud-removal': [0, 2],
  'cloud-read': [6, 40],
  'kubernetes-read': [6, 40],
};

const weighted = <T>(choices: [weight: number, Arbitrary<T>][]): Arbitrary<T> =>
  fc.oneof(
    { withCrossShrink: true },
    ...choices.map(([weight, arbitrary]) => ({ weight, arbitrary })),
  );

const often = <T>(...choices: [weight: number, T][]) =>
  weighted(choices.map(([weight, value]) => [weight, fc.constant(value)]));

const sometimes = (oneIn: number) => often([oneIn - 1, false], [1, true]);

/** One draw from the rows that are for this kind of cluster. */
function fromRows<Taken extends Row, T>(
  table: Record<string, Taken>,
  kind: KindName,
  draw: (name: string, row: Taken) => Arbitrary<T>,
): Arbitrary<T> {
  const rows = Object.entries(table).filter(([, row]) => row.kinds?.includes(kind) ?? true);
  return weighted(rows.map(([name, row]) => [row.weight ?? 1, draw(name, row)]));
}

/** Up to `most` draws, and in `emptyIn` of ten cases none. */
const few = <T>(item: Arbitrary<T>, most: number, emptyIn: number) =>
  weighted<T[]>([
    [emptyIn, fc.constant([])],
    [10 - emptyIn, fc.array(item, { minLength: 1, maxLength: most })],
  ]);

// Features meet when they fall on one pool, so the first pool gets most of them.
const pool = often<string>([7, POOL_NAMES[0]], [2, POOL_NAMES[1]], [1, 'system']);

function editOf(kind: KindName): Arbitrary<DrawnEdit> {
  const values = kinds[kind].properties.flatMap((rule) => {
    const choices = valuesFor(rule).map((value) => ({ path: rule.path, value }));
    return choices.length > 0 ? [fc.constantFrom(...choices)] : [];
  });
  return fromRows(edits, kind, (edit) =>
    fc
      .tuple(pool, edit === 'property' ? fc.oneof(...values) : fc.constant({}))
      .map(([name, rest]) => ({ edit, pool: name, ...rest })),
  );
}

function faultOf(kind: KindName) {
  return fromRows(faults, kind, (fault, { on = channels }) => {
    const open = on.filter((channel) => kind === 'aks' || channel.startsWith('cloud'));
    return fc.oneof(
      ...open.map((channel) => {
        const [soon, latest] = REQUESTS[channel];
        const after = fc.oneof(fc.nat(soon), fc.nat(latest));
        return fc.record({ fault: fc.constant(fault), on: fc.constant(channel), after });
      }),
    );
  });
}

function inputsFor(task: TaskName): Arbitrary<Record<string, string>> {
  const one = weighted(
    drawableInputs(task)
      .filter(({ values }) => values.length > 0)
      .map(({ name, values, weight }) => [
        weight,
        fc.constantFrom(...values.map((value) => [name, value] as const)),
      ]),
  );
  const asked = fc.constantFrom(...(task === 'set-autoscaler' ? scalingRequests : [{}]));
  return fc
    .tuple(asked, few(one, 3, 5))
    .map(([base, drawn]) => ({ ...base, ...Object.fromEntries(drawn) }));
}

function behaviourOf(kind: KindName) {
  const ways = Object.entries(kinds[kind].switches).flatMap(([name, [, ...others]]) =>
    others.map((way) => [name, way] as const),
  );
  return few(fc.constantFrom(...ways), 6, 4).map((chosen) => Object.fromEntries(chosen));
}

function casesOf(kind: KindName): Arbitrary<Case> {
  const tasks = Object.entries(TASKS) as [TaskName, number][];
  const run = weighted(
    tasks.map(([task, weight]) => [
      weight,
      fc.record({ task: fc.constant(task), inputs: inputsFor(task) }),
    ]),
  );
  const shape = fromRows(shapes, kind, (name) => fc.constant(name));
  const type = fromRows(workloads, kind, (name) => fc.constant(name));
  const world = fc.record({
    pools: fc.array(fc.record({ shape, nodes: fc.constantFrom(2, 3, 1, 4) }), {
      minLength: 1,
      maxLength: 3,
    }),
    edits: fc.array(editOf(kind), { minLength: 1, maxLength: 3 }),
    workloads: kind === 'aks' ? few(fc.record({ type, pool }), 3, 1) : fc.constant(undefined),
    faults: few(faultOf(kind), 2, 4),
    surroundings: few(
      fromRows(surroundings, kind, (name) => fc.constant(name)),
      2,
      7,
    ),
    clusters: often([16, 1], [3, 2], [1, 3]),
    behaviour: behaviourOf(kind),
    children: sometimes(3),
    approved: sometimes(4),
    forgetful: sometimes(15),
    reverts: sometimes(3),
  });
  return fc.tuple(run, world, fc.nat(999)).map(([own, rest, pick]) => {
    const meetings = [
      ...(rest.workloads ?? []).map(({ type, pool }) => [rowOf(workloads, type), pool] as const),
      ...rest.faults.map(({ fault }) => [rowOf(faults, fault), POOL_NAMES[0]] as const),
      ...rest.surroundings.map((name) => [rowOf(surroundings, name), POOL_NAMES[0]] as const),
    ]
      .flatMap(([{ meets = [] }, pool]) => meets.map((edit) => ({ edit, pool })))
      .filter(({ edit }) => rowOf(edits, edit).kinds?.includes(kind) ?? true);
    const meeting = pick % 2 === 1 && meetings[(pick >> 1) % meetings.length];
    const all = meeting ? [meeting, ...rest.edits.slice(1)] : rest.edits;
    // Waves and the choice of one cluster mean something only among several.
    const least = own.inputs.waves || own.inputs['cluster-name'] ? 2 : 1;
    // A deployment writes to every cluster that it is not kept from.
    if (least > 1 && pick % 3 === 1)
      own = { ...own, inputs: { ...own.inputs, 'deploy-template': 'true' } };
    // Waves are there for when something fails.
    if (own.inputs.waves && pick % 3 === 0 && rest.faults.length === 0)
      rest = { ...rest, faults: [{ fault: 'lost-right', on: 'cloud-write', after: 0 }] };
    // There is something to restore only after a scaling with an end.
    const sale = own.inputs.restore ? ['scaled-for-a-sale'] : [];
    const around = [...new Set([...sale, ...rest.surroundings])];
    return tidy({
      kind,
      ...own,
      ...rest,
      edits: all,
      surroundings: around,
      clusters: Math.max(least, rest.clusters),
    });
  });
}

/** Leaves out what is at its default, so that a shrunken case shows only what matters. */
function tidy(drawn: Case): Case {
  const matters = ([key, value]: [string, unknown]) =>
    !!value && !/^(\[\]|\{\})$/.test(JSON.stringify(value)) && !(key === 'clusters' && value === 1);
  return structuredClone(
    Object.fromEntries(Object.entries(drawn).filter(matters)),
  ) as unknown as Case;
}

export const cases: Arbitrary<Case> = weighted(
  Object.keys(KINDS).map((kind) => [rowOf(KINDS, kind), casesOf(kind as KindName)]),
);
