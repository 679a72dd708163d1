import * as z from 'zod/mini';
import { severities } from '../findings/finding.js';
import { clusterKinds } from './declared.js';
import { actions, stepKinds, type Plan } from './plan.js';
import { impacts } from './property.js';
import { disruptionKinds } from './timeline.js';
import type { Json } from './value.js';

const text = z.optional(z.string());
const flag = z.optional(z.literal(true));
const place = { file: text, line: z.optional(z.int()) };
const nodes = z.optional(z.looseObject({ from: z.int(), to: z.int(), peak: z.int() }));
const vCpus = z.optional(z.looseObject({ from: z.int(), to: z.int() }));
const amount = z.optional(z.number());
const range = z.optional(z.looseObject({ min: z.number(), max: z.number() }));
const changes = z.array(
  z.looseObject({
    property: z.string(),
    from: z.unknown(),
    to: z.unknown(),
    impact: z.enum(impacts),
    seal: text,
  }),
);

const values = z.record(z.string(), z.unknown());
const clusterStep = z.looseObject({
  version: z.string(),
  pool: text,
  description: z.string(),
  restarts: z.int(),
});

const timelineStep = z.looseObject({
  job: text,
  operation: z.string(),
  pool: text,
  description: z.string(),
  deferred: flag,
  disruptions: z.optional(
    z.array(
      z.looseObject({
        pool: z.string(),
        nodes: z.int(),
        how: z.enum(disruptionKinds),
        by: z.enum(['us', 'service']),
        resumes: flag,
      }),
    ),
  ),
});

const pool = z.looseObject({
  name: z.string(),
  action: z.enum(actions),
  declared: z.optional(values),
  seals: z.optional(z.record(z.string(), z.nullable(z.string()))),
  unknown: z.array(z.string()),
  changes,
  skipped: z.optional(changes),
  ignored: z.optional(changes),
  override: z.optional(z.looseObject({ until: text, before: text, ends: flag, withheld: changes })),
  rebuild: z.optional(z.array(z.string())),
  nodes,
  vCpus,
  cost: z.optional(
    z.looseObject({ from: amount, to: amount, fromRange: range, toRange: range, missing: text }),
  ),
  steps: z.optional(
    z.array(
      z.looseObject({
        kind: z.enum(stepKinds),
        pool: z.string(),
        description: z.string(),
        operation: text,
        restarts: z.optional(z.int()),
        deferred: flag,
      }),
    ),
  ),
  after: z.optional(z.array(z.string())),
  outline: z.optional(z.array(z.string())),
  inherited: z.optional(values),
  identity: z.optional(z.looseObject({ properties: values, maxNodes: z.int() })),
  placement: z.optional(values),
  orphan: flag,
  deferred: text,
  blocked: flag,
  reason: text,
  declaration: text,
  ...place,
});

/** The plan file. Later releases may add keys, so those that it does not know are let through. */
export const planSchema = z.looseObject({
  formatVersion: z.literal(1),
  clusters: z.array(
    z.looseObject({
      kind: z.enum(clusterKinds),
      name: z.string(),
      resourceGroup: text,
      subscriptionId: text,
      create: flag,
      wave: z.optional(z.int()),
      unaffected: flag,
      version: text,
      declaredVersion: text,
      pools: z.array(pool),
      profile: z.optional(changes),
      upgrade: z.optional(
        z.looseObject({
          from: z.string(),
          to: z.string(),
          steps: z.array(clusterStep),
          deferred: text,
        }),
      ),
      settings: z.optional(changes),
      leftOut: z.optional(changes),
      timeline: z.optional(z.array(timelineStep)),
      nodes,
      vCpus,
    }),
  ),
  findings: z.array(
    z.looseObject({
      code: z.string(),
      severity: z.enum(severities),
      message: z.string(),
      ...place,
    }),
  ),
  deployment: z.optional(z.looseObject({ digest: z.string(), specs: text })),
  cost: z.optional(
    z.looseObject({ currency: z.string(), from: amount, to: amount, change: amount }),
  ),
});

/** Every key that a type names, as a path such as `clusters.pools.name`. Free-form JSON has none. */
type Paths<T> = [Json] extends [T] ? never : PathsOfEach<T>;
type PathsOfEach<T> = T extends readonly (infer Item)[]
  ? Paths<Item>
  : T extends object
    ? keyof { [Key in keyof T as string extends Key ? never : PathsFrom<Key, T[Key]>]: never }
    : never;
type PathsFrom<Key, T> = Key extends string ? Key | `${Key}.${Paths<T> & string}` : never;

/**
 * Fails to compile when either side has a key that the other lacks. Paths are compared, because
 * the compiler stops comparing nested types after three levels.
 */
type None<T extends never> = T;
type Schema = Paths<z.infer<typeof planSchema>>;
export type PlanMatchesSchema = [
  None<Exclude<Paths<Plan>, Schema>>,
  None<Exclude<Schema, Paths<Plan>>>,
];
