import { note, warning, type Finding } from '../../findings/finding.js';
import type { PoolDecision } from '../../model/decision.js';
import { propertyPlace } from '../../model/declared.js';
import { valueAt } from '../../model/value.js';
import { counted, listed } from '../../model/words.js';
import { changedValue, compareVersions, runningVersion } from '../../pools/compare.js';
import { applies } from '../../pools/diff.js';
import { isBusy, nodesOf } from '../../pools/predicates.js';
import { isAutoscaled } from '../../pools/tags.js';
import { unknownParts } from '../../pools/wanted.js';
import { describeChanges } from './converge.js';
import type { DesiredPool } from './desired-pool.js';

/** Where the template asks for something that will not happen, and other things worth knowing. */
export function remarks(
  desired: DesiredPool,
  { live, finalProperties = {}, skipped, steps }: PoolDecision,
): Finding[] {
  const { name, wanted, declared, rules } = desired;
  const findings: Finding[] = [];
  const add = (make: typeof note, code: Finding['code'], path: string, text: string) =>
    findings.push(make(code, `Pool ${name}: ${text}`, propertyPlace(declared, path)));

  for (const rule of rules.properties) {
    const [{ path, onlyWhen }, value] = [rule, valueAt(wanted, rule.path)];
    if (!onlyWhen || !value || applies(rule, (it) => valueAt(finalProperties, it))) continue;
    if (changedValue(rule, value, finalProperties) === undefined) continue;
    const needs = Object.entries(onlyWhen).map(([key, it]) => `${key} is ${JSON.stringify(it)}`);
    const text = `${path} is not applied, as it counts only when ${listed(needs)}.`;
    add(note, 'property-not-applicable', path, text);
  }
  if (!live) return findings;

  if (skipped[0]) {
    add(
      warning,
      'change-skipped',
      skipped[0].property,
      `${describeChanges(desired, skipped)} would need a new pool, and on-immutable-change is skip.`,
    );
  }
  for (const rule of rules.properties.filter(({ compare }) => compare === 'version')) {
    const [version, running] = [valueAt(wanted, rule.path), runningVersion(rule, live.properties)];
    if (!desired.rollback && typeof version === 'string' && compareVersions(version, running) < 0) {
      add(
        warning,
        'version-not-lowered',
        rule.path,
        `it runs ${JSON.stringify(running)}, and a version is never lowered. Raise ${rule.path} in the template, or leave it out.`,
      );
    }
  }
  for (const [path, why] of [
    ...unknownParts(wanted),
    ...(declared.incomplete ? [['part of it', declared.incomplete] as const] : []),
  ]) {
    add(
      note,
      'unknown-not-compared',
      path,
      `${path} is unknown because ${why.reason}, so it is left as it is.`,
    );
  }
  if (
    wanted.enableAutoScaling === undefined &&
    isAutoscaled(finalProperties) &&
    typeof wanted.count === 'number' &&
    wanted.count !== live.nodes
  ) {
    add(
      note,
      'count-left-to-autoscaler',
      'count',
      'its autoscaler is on, so count is not applied. Declare enableAutoScaling: false to fix its size.',
    );
  }
  if (live.stopped && (rules.isStopped?.(finalProperties) ?? true))
    add(
      note,
      'pool-stopped',
      '',
      'it is stopped and stays so. Its size is compared again once it runs.',
    );
  if (isBusy(live))
    add(
      note,
      'pool-busy',
      '',
      `it is ${live.status}. A writer waits for that, then compares it again.`,
    );
  const first = steps.find((step) => step.kind === 'create');
  const zones = [finalProperties.availabilityZones ?? []].flat().length;
  const start = first && nodesOf(rules, first.properties);
  if (start && start < Math.min(zones, live.nodes)) {
    add(
      warning,
      'surge-below-zones',
      'availabilityZones',
      `its successor starts with ${counted(start, 'node')} for ${zones} zones, so a pod with a zonal volume may find no node, and the run would back out. Allow a max-surge of ${zones}.`,
    );
  }
  return findings;
}
