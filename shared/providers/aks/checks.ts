import { error, warning, type Finding } from '../../findings/finding.js';
import type { PoolDecision } from '../../model/decision.js';
import { propertyPlace } from '../../model/declared.js';
import type { CheckInput } from '../../model/rules.js';
import {
  isKnown,
  numberAt,
  sameText,
  textAt,
  valueAt,
  type JsonObject,
} from '../../model/value.js';
import { knownParts } from '../../pools/wanted.js';
import { disagreements } from './agreement.js';
import { misfits } from './fit.js';
import { machinesOf } from './machines.js';
import { hardwareOf } from './sizes.js';
import { poolChecks, problemsOf, type PoolView, type Problem } from './pool-checks.js';
import { isSystem, isWindows } from './traits.js';
import { checkVersions } from './upgrades/checks.js';
import { checkWrites } from './write-checks.js';

const MOST_POOLS = 100;

export function check(input: CheckInput): Finding[] {
  return [
    ...input.pools.flatMap((pool) => checkPool(pool, input)),
    ...checkVersions(input),
    ...checkWrites(input),
    ...checkSize(input),
    ...checkSystemPool(input),
  ];
}

function checkPool(decision: PoolDecision, input: CheckInput): Finding[] {
  const { name, declared, finalProperties: pool, live } = decision;
  if (!declared || !pool) return [];
  const stated = knownParts(declared.properties);
  const view: PoolView = { name, pool, stated, live: live?.properties ?? {} };
  const problems = [
    ...poolChecks.flatMap((rule) => [...rule(view)]),
    ...againstCluster(view, input),
    ...disagreements(decision, input),
    ...againstSize(view, decision, input),
  ];
  // An unchanged live pool gets only warnings, because AKS has evidently accepted it.
  const accepted =
    JSON.stringify(live?.properties) === JSON.stringify(pool) &&
    input.settings.poolName.length === 0;
  // A new pool with an unknown OS, mode or the like gets only warnings: it may be valid.
  const unsure =
    !live &&
    (!!declared.incomplete ||
      ['osType', 'mode', 'enableAutoScaling', 'scaleSetPriority'].some(
        (key) => !isKnown(declared.properties[key] ?? null),
      ));
  return problems.map(({ code, enforced, path, text }) =>
    (enforced && !accepted && !(unsure && path) ? error : warning)(
      code,
      `Pool ${name}: ${text}`,
      propertyPlace(declared, path),
    ),
  );
}

function* againstCluster({ pool, stated, live }: PoolView, input: CheckInput): Generator<Problem> {
  const cluster = valueAt(input.live?.resource, 'properties') ?? input.declared.properties;
  if (isWindows(pool) && !isWindows(live) && cluster && !valueAt(cluster, 'windowsProfile')) {
    // Offline it cannot be told whether AKS gave the cluster a profile by itself.
    yield problemsOf('windows-pool-rule')[input.live ? 'refused' : 'unwise'](
      'osType',
      'a Windows pool needs a cluster that was created with a windowsProfile. Use a Linux pool, or another cluster.',
    );
  }
  if (
    stated.enableAutoScaling === true &&
    sameText(textAt(cluster, 'nodeProvisioningProfile.mode'), 'Auto')
  ) {
    yield problemsOf('settings-conflict').unwise(
      'enableAutoScaling',
      'the cluster uses node auto-provisioning, which replaces the autoscaler. Turn one of them off.',
    );
  }
}

/** What the live nodes already do on their size is not held against it. */
function* againstSize(
  { pool, stated, live }: PoolView,
  { blocked }: PoolDecision,
  { sizes }: CheckInput,
): Generator<Problem> {
  const { refused, unwise } = problemsOf('size-unfit');
  const problems = (settings: JsonObject, of: JsonObject) =>
    machinesOf(of).flatMap(({ size }) =>
      size ? [...misfits(settings, hardwareOf(size, sizes))].map((it) => ({ ...it, size })) : [],
    );
  const known = problems(live, live).map(({ path }) => path);
  // A blocked change shows live values that a replacement would leave behind.
  for (const { size, path, lacks, remedy } of problems(blocked ? stated : pool, pool)) {
    // Exported templates restate the driver's default on any size.
    const make = path === 'gpuProfile.driver' ? unwise : refused;
    if (!known.includes(path))
      yield make(path, `${size} ${lacks}. ${remedy}, or pick another size.`);
  }
}

function checkSize({ declared, live, pools }: CheckInput): Finding[] {
  const findings: Finding[] = [];
  const temporary = pools.some(({ name, steps }) =>
    steps.some(({ kind, pool }) => kind === 'create' && pool !== name),
  );
  const names = [...pools, ...(live?.pools ?? [])].map(({ name }) => name);
  const count = new Set(names).size + (temporary ? 1 : 0);
  const most = numberAt(live?.resource, 'properties.maxAgentPools') ?? MOST_POOLS;
  if (count > most && count > (live?.pools.length ?? 0)) {
    const message = `The cluster would have ${count} pools at once, and may have ${most}. Prune first, or declare fewer.`;
    findings.push(error('cluster-too-large', message, declared.place));
  }
  const nodes = pools.reduce(
    (sum, pool) =>
      sum +
      Math.max(pool.nodes.peak, pool.live ? 0 : (numberAt(pool.finalProperties, 'count') ?? 0)),
    0,
  );
  const mostNodes = sameText(textAt(live?.resource, 'sku.tier'), 'Free') ? 1000 : 5000;
  if (nodes > mostNodes) {
    const message = `The cluster would have ${nodes} nodes, and its tier supports ${mostNodes}. Use fewer nodes, or a higher tier.`;
    findings.push(warning('cluster-too-large', message, declared.place));
  }
  return findings;
}

/** With a live cluster the planner itself guards the last System pool. */
function checkSystemPool({ declared, live, pools }: CheckInput): Finding[] {
  const userOnly =
    pools.length > 0 &&
    pools.every(
      ({ finalProperties }) => finalProperties?.mode !== undefined && !isSystem(finalProperties),
    );
  if (live || !declared.properties || declared.gaps.length > 0 || !userOnly) return [];
  return [
    warning(
      'no-system-pool',
      'The template declares the cluster without a System pool. Set mode to System on one pool, unless AKS Automatic manages them.',
      declared.place,
    ),
  ];
}
