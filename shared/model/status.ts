// What `aks-pools status` shows. The types come from the schema of its `--json`, so the two agree.
import * as z from 'zod/mini';
import { severities, type Finding } from '../findings/finding.js';

const text = z.optional(z.string());
const amount = z.optional(z.number());
/** What the pods request, and what the nodes can give them. */
const share = z.object({ requested: z.number(), allocatable: z.number() });

const pool = z.object({
  name: z.string(),
  mode: text,
  vmSizes: z.array(z.string()),
  nodes: z.int(),
  autoscale: z.optional(z.object({ min: z.int(), max: z.int() })),
  version: text,
  image: text,
  imageAgeDays: z.optional(z.int()),
  state: z.string(),
  problem: text,
  unfinished: z.optional(z.object({ phase: z.string(), remedy: z.string() })),
  override: z.optional(z.object({ until: text, before: text, inForce: z.boolean() })),
  requests: z.optional(z.object({ cpu: share, memoryGiB: share })),
  monthlyCost: amount,
  attention: z.array(z.string()),
});

const cluster = z.object({
  name: z.string(),
  resourceGroup: text,
  subscriptionId: text,
  stage: text,
  version: text,
  state: z.string(),
  pools: z.array(pool),
  endDates: z.array(
    z.object({
      what: z.string(),
      date: z.string(),
      near: z.boolean(),
      pools: z.array(z.string()),
      message: z.string(),
      moves: z.array(z.string()),
    }),
  ),
  attention: z.array(z.string()),
});

/** Later releases may add keys. Clusters and pools that need attention come first. */
export const statusSchema = z.object({
  formatVersion: z.literal(1),
  currency: text,
  clusters: z.array(cluster),
  findings: z.array(
    z.object({ code: z.string(), severity: z.enum(severities), message: z.string() }),
  ),
});

export type PoolStatus = z.infer<typeof pool>;
export type ClusterStatus = z.infer<typeof cluster>;
export type Status = Pick<z.infer<typeof statusSchema>, 'formatVersion' | 'currency'> & {
  clusters: ClusterStatus[];
  findings: Finding[];
};
