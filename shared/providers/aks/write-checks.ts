// What to know about the writes that a pool is to get, as opposed to the values that it ends with.
import { error, note, warning, type Finding } from '../../findings/finding.js';
import type { PoolDecision } from '../../model/decision.js';
import { propertyPlace, type DeclaredPool } from '../../model/declared.js';
import type { CheckInput } from '../../model/rules.js';
import { disruptionsOf } from '../../model/timeline.js';
import { textAt, valueAt } from '../../model/value.js';
import { withChanges } from '../../pools/diff.js';
import { beyondOurs, mayHaveMore, versionFor } from './api-version.js';
import { reasonsToDrop } from './inheritance.js';
import { properties as table } from './properties.js';
import { RESIZES_FROM } from './resize.js';

type Declared = PoolDecision & { declared: DeclaredPool };
type Remark = [make: typeof note, code: Finding['code'], path: string, text: string];

export function checkWrites({ pools, settings }: CheckInput): Finding[] {
  return pools
    .filter((pool): pool is Declared => !!pool.declared)
    .flatMap((pool) => {
      const version = versionFor(pool.declared, settings.apiVersion);
      return [...ofVersion(pool, version), ...ofReplacement(pool, version), ...ofUpdate(pool)].map(
        ([make, code, path, text]) =>
          make(code, `Pool ${pool.name}: ${text}`, propertyPlace(pool.declared, path)),
      );
    });
}

function* ofVersion(pool: Declared, version: string): Generator<Remark> {
  const { declared, action, changes, timeline } = pool;
  const changed = (path: string) => changes.some(({ property }) => property === path);
  if (action === 'update' && changed('vmSize') && version < RESIZES_FROM) {
    yield [
      error,
      'property-not-in-version',
      'vmSize',
      `API version ${version} cannot resize a pool. Set api-version to 2026-02-01 or later, or on-immutable-change to replace.`,
    ];
  }
  const rolls = disruptionsOf(timeline).some(({ how }) => how === 'roll');
  if (rolls && declared.properties.upgradeStrategy === 'Rolling' && !mayHaveMore(version)) {
    yield [
      warning,
      'preview-not-seen',
      'upgradeStrategy',
      `API version ${version} does not show upgradeStrategy. If the pool is still BlueGreen, set api-version to a preview, so that Rolling is applied before the roll.`,
    ];
  }
  const paths = beyondOurs(declared.properties);
  const [path] = paths;
  if (!path) return;
  if (mayHaveMore(version)) {
    yield [
      note,
      'api-version-chosen',
      path,
      `it is read and written at API version ${version}, for ${paths.join(', ')}.`,
    ];
  } else if (action === 'create' || action === 'replace' || paths.some(changed)) {
    yield [
      error,
      'property-not-in-version',
      path,
      `API version ${version} lacks ${paths.join(', ')}, so AKS would not take the pool as declared. Remove that, or name a version that has it, in the template or in api-version.`,
    ];
  }
}

function* ofReplacement(
  { declared, live, action, blocked, changes, finalProperties }: Declared,
  version: string,
): Generator<Remark> {
  if (action !== 'replace' || blocked || !live) return;
  const next = withChanges(live.properties, changes);
  const dropped = table.flatMap((rule) => {
    const was = valueAt(live.properties, rule.path) ?? '';
    const reasons = reasonsToDrop(rule, next, live.properties);
    // Where the new size has room for an ephemeral disk, that is the default.
    const usual = was === rule.absentMeans && rule.path !== 'osDiskType';
    const lost = was !== '' && !usual && valueAt(finalProperties, rule.path) === undefined;
    // Free text may have come from a secret, so only numbers and choices are shown.
    const shown = typeof was === 'number' || rule.choices ? ` (${JSON.stringify(was)})` : '';
    return lost && reasons.length > 0 ? [{ text: rule.path + shown, reasons }] : [];
  });
  if (dropped.length > 0) {
    const reasons = [...new Set(dropped.flatMap((entry) => entry.reasons))];
    yield [
      warning,
      'not-inherited',
      reasons[0] ?? '',
      `with another ${reasons.join(' and ')}, the new pool does not inherit ${dropped.map(({ text }) => text).join(', ')}, and gets AKS's default. Declare any value that must stay.`,
    ];
  }
  // Only a template at a preview version suggests that the pool has such settings.
  if (/-preview$/i.test(declared.apiVersion ?? '') && !mayHaveMore(version)) {
    yield [
      warning,
      'preview-not-seen',
      '',
      `preview settings that API version ${version} lacks cannot be seen, so the new pool would not inherit them. If the pool has any, declare them, or set api-version to a preview that has them.`,
    ];
  }
}

function* ofUpdate({ live, action, changes, finalProperties }: Declared): Generator<Remark> {
  if (/mariner$/i.test(textAt(finalProperties, 'osSKU') ?? '')) {
    const migrate = live
      ? 'Migrate the pool with az aks nodepool update --os-sku AzureLinux, which rolls its nodes'
      : 'Declare AzureLinux';
    yield [
      warning,
      'os-sku-renamed',
      'osSKU',
      `its osSKU is ${textAt(finalProperties, 'osSKU')}, which gets no Azure Linux after 3.0. ${migrate}.`,
    ];
  }
  for (const { property, impact } of action === 'update' ? changes : []) {
    if (
      impact === 'in-place' &&
      table.some(({ path, rollsFrom }) => rollsFrom && path === property)
    ) {
      yield [
        note,
        'takes-effect-later',
        property,
        `at this Kubernetes version, ${property} reaches the nodes only when they are next reimaged.`,
      ];
    }
  }
}
