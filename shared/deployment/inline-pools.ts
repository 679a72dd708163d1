// Takes the pools out of a live cluster's resource, and keeps its version from going down.
import type { Deployable } from '../cloud/provider.js';
import { error, note, warning } from '../findings/finding.js';
import { isObject, sameText, type Json, type JsonObject, type Value } from '../model/value.js';
import { compareVersions } from '../pools/compare.js';
import { field } from '../system/keys.js';
import { expand } from '../templates/arm/expand.js';
import type { Instance } from '../templates/arm/instance.js';
import { choice, loopOperand, operand, quote, withoutKey } from '../templates/arm/print.js';
import { bare, isOpen, knownText } from '../templates/arm/provenance.js';
import { isExpression } from '../templates/arm/syntax.js';
import type { ClusterResource } from './clusters.js';
import { withFields, type Edits } from './edits.js';

/** How one cluster's resource is sent: as written, or without pools and perhaps at another version. */
type Treatment = undefined | { version?: string };

/** Treatments by cluster id. `subject` is the operand that gives the id in each turn of a loop. */
interface Cases {
  subject: string;
  treatments: Map<string, Treatment>;
}

const alike = (a: Treatment, b: Treatment) => JSON.stringify(a) === JSON.stringify(b);

export const declaredVersion = (instance: Instance, { versionProperty }: Deployable) =>
  instance.find(['properties', versionProperty]);

/** @param uses The clusters that one resource definition stands for. */
export function leaveOutInlinePools(
  uses: readonly [ClusterResource, ...ClusterResource[]],
  edits: Edits,
): void {
  const [{ instance, deployable }] = uses;
  const treatments = uses.map((use) => use.live && { version: versionToKeep(use, edits) });
  if (!treatments.some(Boolean)) return;
  const written = field(instance.definition.json, 'properties');
  const names = isObject(written) ? [...Object.keys(written), ...loopsOf(written).map(nameOf)] : [];
  if (names.some(isExpression)) {
    const message = `A property of this cluster is named by an expression, which may hide ${deployable.poolsProperty}. Write the name out.`;
    return edits.refuse(message, instance.context.place);
  }

  const uniform = treatments.every((treatment) => alike(treatment, treatments[0]));
  const cases = uniform ? undefined : tellApart(uses, treatments);
  if (!uniform && !cases) {
    const message =
      'This resource stands for clusters that must be sent differently, such as a live one and a new one, and nothing in its name or scope tells them apart. Give each a resource of its own.';
    return edits.refuse(message, instance.context.place);
  }
  for (const use of uses) if (use.live) edits.open(use.instance.siblings.placement.owner);
  edits.change(instance, (resource) => {
    const properties = field(resource, 'properties') ?? {};
    return withFields(resource, {
      properties: cases
        ? treatedByCase(properties, cases, deployable)
        : treated(properties, treatments[0]?.version, deployable),
    });
  });
}

function versionToKeep(use: ClusterResource, edits: Edits) {
  const { instance, deployable, live, cluster, keepsVersion } = use;
  const { value, place } = declaredVersion(instance, deployable) ?? {};
  const [declared, running] = [bare(value), live && deployable.version(live)];
  const tell = (make: typeof note, text: string) =>
    edits.findings.push(make('control-plane-version', `Cluster ${cluster}: ${text}`, place));
  if (isOpen(value)) {
    tell(
      warning,
      `${deployable.versionProperty} is unknown because ${value.reason}. It is sent as written, so the deployment may upgrade the control plane from ${running}.`,
    );
  }
  const stated = typeof declared === 'number' ? String(declared) : declared;
  if (typeof stated !== 'string' || !stated || !running) return undefined;
  const order = compareVersions(stated, running);
  if (order > 0 && keepsVersion) return running;
  const channel = channelOf(use);
  if (order > 0 && channel) {
    const message = `Cluster ${cluster} has the auto-upgrade channel ${channel}, so AKS raises it to ${stated} only together with every pool, which this plan does not show. Set upgrade: control-plane, pools.`;
    edits.findings.push(error('whole-cluster-upgrade', message, place));
  } else if (order > 0)
    tell(note, `the deployment upgrades the control plane from ${running} to ${stated}.`);
  if (order >= 0) return undefined;
  tell(
    warning,
    `the control plane runs ${running}, so that is sent in place of ${stated}. Raise ${deployable.versionProperty} in the template.`,
  );
  return running;
}

/** The auto-upgrade channel that the cluster has once it is deployed. */
function channelOf({ instance, deployable, live }: ClusterResource): string | undefined {
  const path = ['properties', ...deployable.channelProperty.split('.')];
  const channel =
    knownText(instance.find(path)?.value) || knownText(field(live?.resource, ...path));
  return sameText(channel, 'none') ? undefined : channel;
}

function tellApart(uses: readonly ClusterResource[], treatments: Treatment[]): Cases | undefined {
  const cases: Cases = { subject: '', treatments: new Map() };
  for (const [at, { instance, deployable }] of uses.entries()) {
    const name = operand(field(instance.definition.json, 'name'));
    cases.subject = `toLower(resourceId(${quote(deployable.clusterType)}, ${name}))`;
    // An id made from a secure value is `Marked`, not a string, so it never enters the template.
    const id = expand(`[${cases.subject}]`, instance.context);
    if (typeof id !== 'string') return undefined;
    if (cases.treatments.has(id) && !alike(cases.treatments.get(id), treatments[at]))
      return undefined;
    cases.treatments.set(id, treatments[at]);
  }
  return cases;
}

function loopsOf<T extends Value>(properties: Record<string, T>): T[] {
  const loops = field(properties, 'copy');
  return Array.isArray(loops) ? (loops as T[]) : [];
}

const nameOf = (loop: Value) => knownText(field(loop, 'name'));

function treated(properties: Json, version: string | undefined, kind: Deployable): Json {
  const pinned: JsonObject = version ? { [kind.versionProperty]: version } : {};
  if (!isObject(properties)) {
    const rest = withoutKey(operand(properties), kind.poolsProperty);
    return `[${version ? `union(${rest}, ${operand(pinned)})` : rest}]`;
  }
  const loops = loopsOf(properties).filter((loop) => !sameText(nameOf(loop), kind.poolsProperty));
  const copy = loops.length > 0 ? loops : undefined;
  return withFields(properties, { [kind.poolsProperty]: undefined, copy, ...pinned });
}

function treatedByCase(properties: Json, { subject, treatments }: Cases, kind: Deployable): Json {
  const by = (value: (treatment: NonNullable<Treatment>) => Json | undefined, usual: string) => {
    const cases = [...treatments].flatMap(([id, treatment]): [string, Json][] => {
      const chosen = treatment && value(treatment);
      return chosen === undefined ? [] : [[id, chosen]];
    });
    return cases.length > 0 ? choice(subject, new Map(cases), usual) : undefined;
  };
  if (!isObject(properties))
    return by(({ version }) => treated(properties, version, kind), operand(properties)) ?? null;

  const { poolsProperty, versionProperty } = kind;
  const loop = loopsOf(properties).find((one) => sameText(nameOf(one), poolsProperty));
  const pools = loop ? loopOperand(poolsProperty, loop) : operand(field(properties, poolsProperty));
  const someAreNew = [...treatments.values()].includes(undefined);
  const versions = by(({ version }) => version, operand(field(properties, versionProperty)));
  return withFields(treated(properties, undefined, kind), {
    [poolsProperty]: someAreNew ? by(() => null, pools) : undefined,
    ...(versions && { [versionProperty]: versions }),
  });
}
