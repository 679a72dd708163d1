import { error, warning, type Finding } from '../../findings/finding.js';
import type { PoolDecision } from '../../model/decision.js';
import { propertyPlace } from '../../model/declared.js';
import type { CheckInput } from '../../model/rules.js';
import { isKnown, numberAt, sameText, textAt, valueAt } from '../../model/value.js';
import { findPool } from '../../pools/predicates.js';
import { isAutoscaled } from '../../pools/tags.js';
import { osMismatch } from '../aks/traits.js';

const MOST_POOLS = 16;
const MOST_NODES_IN_POOL = 64;
const MOST_NODES = 200;
const SIZES = ['A2_v2', 'A4_v2', 'K8S3_v1', 'D4s_v3', 'D8s_v3', 'D16s_v3', 'D32s_v3'].map(
  (size) => `Standard_${size}`,
);
const GPU_SIZE = /^Standard_N/i;

export function check(input: CheckInput): Finding[] {
  return [...input.pools.flatMap((pool) => checkPool(pool, input)), ...checkCluster(input)];
}

function checkPool(
  { name, declared, finalProperties, live }: PoolDecision,
  input: CheckInput,
): Finding[] {
  if (!declared || !finalProperties) return [];
  const findings: Finding[] = [];
  /** A value that the live pool already has is not reported, since the service accepted it. */
  const add = (make: typeof error, code: Finding['code'], path: string, text: string) => {
    if (!live || live.properties[path] !== finalProperties[path])
      findings.push(make(code, `Pool ${name}: ${text}`, propertyPlace(declared, path)));
  };
  // Only a warning when this may be the first pool of a new cluster, which may be larger.
  const unlessFirst = input.live || !input.declared.properties ? error : warning;

  const isDefault = name.endsWith('-nodepool1');
  if (!live && !/^[a-z][a-z0-9]{2,11}$/.test(name) && (input.live || !isDefault)) {
    const remedy = isDefault ? 'Give it the name that it has in the cluster' : 'Rename it';
    const text = `a pool that is added needs a name of 3 to 12 lower-case letters and digits, starting with a letter. ${remedy}.`;
    add(input.live ? error : warning, 'arc-pool-name', 'name', text);
  }

  const tooMany = `a pool has at most ${MOST_NODES_IN_POOL} nodes. Spread them over more pools.`;
  const at = (path: string) => numberAt(finalProperties, path) ?? 1;
  if (isAutoscaled(finalProperties)) {
    if (at('minCount') < 1)
      add(error, 'arc-limit', 'minCount', 'a pool cannot be empty. Set minCount to 1 or more.');
    if (at('maxCount') > MOST_NODES_IN_POOL) add(error, 'arc-limit', 'maxCount', tooMany);
  } else if (at('count') > MOST_NODES_IN_POOL) add(unlessFirst, 'arc-limit', 'count', tooMany);

  const mismatch = osMismatch(textAt(declared.properties, 'osSKU'), finalProperties);
  if (mismatch && isKnown(declared.properties.osType ?? null))
    add(error, 'arc-os-mismatch', 'osSKU', mismatch);

  const gpus = Object.keys(declared.properties).find((key) => sameText(key, 'gpuCountPerNode'));
  if (gpus && !live && declared.properties[gpus] !== null) {
    const text = `${gpus} exists only in preview versions of the API, so the pool would not get it. Create this pool with az aksarc or a deployment, or choose the GPUs with vmSize alone.`;
    add(input.live ? error : warning, 'arc-preview-only', gpus, text);
  }

  const size = textAt(declared.properties, 'vmSize');
  if (size && !GPU_SIZE.test(size) && !SIZES.some((known) => sameText(known, size))) {
    const text = `vmSize is neither a GPU size nor one of ${SIZES.join(', ')}. Check it with az aksarc vmsize list.`;
    add(warning, 'arc-size-unknown', 'vmSize', text);
  }
  return findings;
}

function checkCluster({ declared, live, pools }: CheckInput): Finding[] {
  const findings: Finding[] = [];
  const add = (make: typeof error, text: string) =>
    findings.push(make('arc-limit', text, declared.place));
  const tooMany = (amount: string, most: number) =>
    add(
      error,
      `The cluster would have ${amount} at once, and may have ${most}. Prune first, or declare fewer.`,
    );
  const now = live?.pools ?? [];
  const sum = (sizes: number[]) => sizes.reduce((total, size) => total + size, 0);

  // Pools are added before others are pruned, and set-autoscaler plans only some of them.
  const added = pools.filter(({ name }) => !findPool({ pools: now }, name));
  const count = now.length + added.length;
  if (added.length > 0 && count > MOST_POOLS) tooMany(`${count} pools`, MOST_POOLS);
  const growth = sum(
    pools.map(({ nodes, finalProperties: pool = {}, action }) => {
      if (action === 'unknown')
        return numberAt(pool, isAutoscaled(pool) ? 'minCount' : 'count') ?? 1;
      return action === 'delete' ? 0 : nodes.to - nodes.from;
    }),
  );
  const nodes = sum(now.map((pool) => pool.nodes)) + growth;
  if (growth > 0 && nodes > MOST_NODES) tooMany(`${nodes} nodes`, MOST_NODES);

  const masters = valueAt(declared.properties, 'controlPlane.count') ?? 1;
  if (typeof masters !== 'object' && ![1, 3, 5].includes(Number(masters)))
    add(warning, 'A control plane has 1, 3 or 5 nodes. Correct controlPlane.count.');
  return findings;
}
