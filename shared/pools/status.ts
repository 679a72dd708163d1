// One live pool as `status` describes it, with what needs attention.
import type { LivePool } from '../model/live.js';
import type { Rules } from '../model/rules.js';
import type { PoolStatus } from '../model/status.js';
import { numberAt, textAt } from '../model/value.js';
import { declaredNameOf, lineageOf, type PoolLineage } from './lineage.js';
import { describeScaling, isInForce, overrideOf, unreadableOverride } from './override.js';
import { capacityOf, isAutoscaled, isUnverified } from './tags.js';
import { versionOf } from './versions.js';

/** AKS builds an image about every week, so this many days mean that nothing updates the pool. */
const OLD_IMAGE_DAYS = 90;
const FULL = 0.9;

/** An image's name ends in its date: `202412.10.0`, `2024.12.10` or, on Windows, `20348.2966.241211`. */
function imageAgeDays(image: string, now: number): number | undefined {
  const [, year, month, day] =
    /-20(\d\d)\.?(\d\d)\.(\d\d)(?:\.\d+)?$/.exec(image) ??
    /\.(\d\d)(\d\d)(\d\d)$/.exec(image) ??
    [];
  const built = Date.parse(`20${year}-${month}-${day}T00:00Z`);
  return Number.isNaN(built) ? undefined : Math.max(0, Math.floor((now - built) / 86_400_000));
}

function remedyFor({ declaredName, current, successor, phase }: PoolLineage): string {
  const unless = 'Unless a run is at work on it,';
  if (successor)
    return `The replacement of ${declaredName} is unfinished, with ${successor.name} standing in. ${unless} run deploy-incremental with on-immutable-change: replace.`;
  if (phase === 'leaving')
    return `Its removal is unfinished. ${unless} run prune-orphan-pools, or declare the pool and run deploy-incremental.`;
  const task =
    current && capacityOf(current) ? 'deploy-incremental with the same rebuild' : 'the same task';
  return `A run has held its size, and may have cordoned its nodes. ${unless} run ${task} again.`;
}

export function poolStatus(
  pool: LivePool,
  pools: readonly LivePool[],
  rules: Rules,
  now: number,
  requests?: PoolStatus['requests'],
): PoolStatus {
  const { name, properties, nodes, status, problem, stopped } = pool;
  const image = textAt(properties, 'nodeImageVersion');
  const version = versionOf(pool, rules);
  const age = imageAgeDays(image ?? '', now);
  const lineage = lineageOf(declaredNameOf(pool), pools);
  const unfinished =
    lineage.phase === 'settled' ? undefined : { phase: lineage.phase, remedy: remedyFor(lineage) };
  const override = overrideOf(properties);
  const [min = 0, max = 0] = ['minCount', 'maxCount'].map((key) => numberAt(properties, key));
  const autoscale = isAutoscaled(properties) ? { min, max } : undefined;
  const isFull =
    !!requests && Object.values(requests).some((it) => it.requested > FULL * it.allocatable);
  // The two pools of a replacement have one thing to say between them.
  const speaks = name === (lineage.current ?? lineage.successor)?.name;
  const attention = [
    pool.state === 'failed' &&
      `It is ${status}${problem ? `: ${problem.replace(/\.$/, '')}` : ''}. Remove the cause and run deploy-incremental, or name it in rebuild.`,
    speaks && unfinished?.remedy,
    isUnverified(pool) &&
      'A change to it left workloads short. Repair them or revert the change, and run deploy-incremental.',
    override && !override.until && unreadableOverride(override).replace(/^i/, 'I'),
    override &&
      !isInForce(override, now) &&
      `The scaling that was set until ${override.until} has run out. Run a deploy, or set-autoscaler with restore.`,
    isFull &&
      nodes >= (autoscale?.max ?? 0) &&
      `Its pods request over ${FULL * 100}% of it, and it cannot grow. Raise ${autoscale ? 'maxCount' : 'count'}.`,
    !stopped &&
      nodes > 0 &&
      (age ?? 0) > OLD_IMAGE_DAYS &&
      `Its node image is ${age} days old. Deploy with upgrade: node-images.`,
  ];
  return {
    name,
    mode: textAt(properties, 'mode'),
    vmSizes: (
      rules.machines?.(properties, false) ?? [{ size: textAt(properties, 'vmSize') }]
    ).flatMap(({ size }) => size ?? []),
    nodes: stopped ? 0 : nodes,
    autoscale,
    version: typeof version === 'string' ? version : undefined,
    image,
    imageAgeDays: age,
    state: stopped && pool.state === 'ready' ? 'Stopped' : status,
    problem,
    unfinished,
    override: override && {
      until: override.until,
      before: override.before && describeScaling(override.before),
      inForce: isInForce(override, now),
    },
    requests,
    attention: attention.filter((line) => typeof line === 'string'),
  };
}
