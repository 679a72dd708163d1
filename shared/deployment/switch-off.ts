// Switches off the pool resources of live clusters, and all that belongs to a cluster that is kept
// out. They stay in the template, so that a `dependsOn` which names one stays valid.
import { warning } from '../findings/finding.js';
import { sameText, Unknown, type Json } from '../model/value.js';
import { field } from '../system/keys.js';
import { groupBy } from '../system/maps.js';
import { expand } from '../templates/arm/expand.js';
import type { Instance } from '../templates/arm/instance.js';
import { choice, operand } from '../templates/arm/print.js';
import { isOpen, knownText } from '../templates/arm/provenance.js';
import { nameKey } from '../templates/arm/text.js';
import { byDefinition, type ClusterResource } from './clusters.js';
import { withFields, type Edits } from './edits.js';
import { keepOrder } from './order.js';
import { keepReferences, refuseNewPool, type Off } from './references.js';
import { concernsPools, type Survey } from './survey.js';

const NO_BODY = Object.fromEntries(
  ['properties', 'location', 'tags', 'sku', 'identity', 'kind'].map((key) => [key, undefined]),
);

export function switchOff(found: readonly ClusterResource[], survey: Survey, edits: Edits): void {
  // Where a definition also serves a new cluster, we create that one's pools after the deployment.
  const pools = byDefinition(found.filter(({ isCluster }) => !isCluster))
    .filter((uses) => uses.some(({ live }) => live))
    .flat();
  const outside = keptOut(found, survey);
  const instances = new Set([...pools.map(({ instance }) => instance), ...outside]);
  if (instances.size === 0) return;
  const others = survey.deployed.filter((instance) => !instances.has(instance));
  const sent = new Set(others.map(({ definition }) => definition.json));
  const off: Off[] = [
    ...pools.map((pool) => ({ instance: pool.instance, isNew: !isLive(pool) })),
    ...outside.map((instance) => ({ instance, inPart: sent.has(instance.definition.json) })),
  ];

  const existing = keepReferences(off, others, survey.modules, edits);
  for (const uses of groupBy([...instances], ({ definition }) => definition.json)) {
    const [instance] = uses;
    const { json } = instance.definition;
    const whole = existing.has(instance.definition)
      ? { existing: true, ...NO_BODY }
      : { condition: false, properties: {} };
    const written = others.filter(({ definition }) => definition.json === json);
    const fields = sent.has(json) ? { condition: conditionWithout(uses, written, edits) } : whole;
    edits.change(instance, (resource) => withFields(resource, fields));
  }
  for (const { siblings } of instances) edits.open(siblings.placement.owner);
  for (const { instance } of pools.filter((pool) => !pool.keptOut)) {
    const doubt: unknown = [instance.names.at(-1), instance.condition].find(isOpen);
    if (!(doubt instanceof Unknown)) continue;
    const message = `This pool is left out of the deployment, and its name or condition is unknown because ${doubt.reason}. It is deployed only if that is known afterwards.`;
    edits.findings.push(warning('pools-not-deployed', message, instance.context.place));
  }
  const missing = off.filter(({ isNew }) => isNew);
  refuseExtensions(missing, others, edits);
  keepOrder(instances, others, edits);
}

const isLive = ({ instance, live }: ClusterResource) =>
  !!live?.pools.some(({ name }) => sameText(name, knownText(instance.names.at(-1))));

/** The clusters that are kept out, with their children and extensions other than pools. */
function keptOut(found: readonly ClusterResource[], { deployed }: Survey): Instance[] {
  const out = found.filter((resource) => resource.keptOut);
  const clusters = new Set(out.filter((it) => it.isCluster).map(({ instance }) => instance));
  const ids = out.map(({ instance, isCluster }) =>
    isCluster ? nameKey(instance.id) : nameKey(instance.id).replace(/(\/[^/]*){2}$/, ''),
  );
  const belongs = (instance: Instance) =>
    !concernsPools(instance) && ids.some((id) => nameKey(instance.id).startsWith(`${id}/`));
  return deployed.filter((instance) => clusters.has(instance) || belongs(instance));
}

/** A condition for one definition that is false in the turns `off`, and as written in the others. */
function conditionWithout(
  off: readonly [Instance, ...Instance[]],
  written: readonly Instance[],
  edits: Edits,
): Json {
  const [{ definition, context }] = off;
  const parts = ['scope', 'name'].map((key) => operand(field(definition.json, key) ?? ''));
  const subject = `toLower(concat(resourceGroup().id, '/', ${parts.join(", '/', ")}))`;
  const cases = new Map<string, Json>();
  // Text made from a secure value is `Marked`, not a string, so it never enters the template.
  const keyOf = (instance: Instance) => expand(`[${subject}]`, instance.context);
  const taken = new Set(written.map(keyOf));
  for (const key of off.map(keyOf)) {
    if (typeof key === 'string' && !taken.has(key)) cases.set(key, false);
    else {
      const message =
        'This resource also stands for a cluster that is outside this run or wave, and nothing in its name or scope tells them apart. Give each a resource of its own.';
      edits.refuse(message, context.place);
    }
  }
  return choice(subject, cases, operand(field(definition.json, 'condition') ?? true));
}

/** A lock or role assignment cannot be put on a pool that comes only after the deployment. */
function refuseExtensions(missing: Off[], others: Instance[], edits: Edits) {
  for (const instance of others) {
    if (!knownText(instance.scope)) continue;
    const parent = nameKey(instance.id).replace(/\/providers\/(?!.*\/providers\/).*$/, '');
    const pool = missing.find((one) => sameText(knownText(one.instance.id), parent));
    if (pool) refuseNewPool(pool, 'This resource extends', instance.context.place, edits);
  }
}
