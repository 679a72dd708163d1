import { isObject, sameText, type Value } from '../../../model/value.js';
import { field } from '../../../system/keys.js';
import { builtin, integer, text, type Builtins, type Call } from '../call.js';
import { findBinding } from '../context.js';
import { findMember } from '../members.js';
import { cluesOf, isOpen, spoiledBy, unknown } from '../provenance.js';
import { Refusal } from '../syntax.js';
import { targetId } from '../target.js';
import { joinText, nameKey } from '../text.js';

const RESOURCES_API = '2022-12-01';
const GROUPS_API = '2021-04-01';

const atDeployment = (what: string) =>
  unknown(`${what} is known only at deployment time`, { identity: what });

/** Some properties of a live resource, each of which is fetched only if a pool needs it. */
function liveParts(
  { context }: Call,
  id: Value,
  apiVersion: string,
  offline: string,
  defaults: Record<string, Value>,
) {
  const live = context.scope.evaluation.facts.resource(id, apiVersion, offline);
  return Object.fromEntries(
    Object.entries(defaults).map(([key, absent]) => [key, findMember(live, key) ?? absent]),
  );
}

/** An input stands in for a live value only when that cannot be read. */
const orGiven = (live: Value, given: string | undefined) =>
  given && isOpen(live) && !cluesOf(live).needs?.length ? given : live;

function subscription(call: Call, subscriptionId: Value) {
  const id = targetId({ subscription: subscriptionId });
  const offline = 'the subscription is not read offline';
  const live = liveParts(call, id, RESOURCES_API, offline, {
    tenantId: atDeployment('the tenant'),
    displayName: '',
  });
  const { tenantId = '' } = call.context.scope.evaluation.settings;
  // tenant-id may also be a domain name, which is no use here.
  const given = /^[\da-f-]{36}$/i.test(tenantId) ? tenantId : undefined;
  return { id, subscriptionId, ...live, tenantId: orGiven(live.tenantId ?? null, given) };
}

/** The resource types of a provider, as the subscription sees them. */
function provider(call: Call, namespace: Value | undefined): Value {
  const { target, evaluation } = call.context.scope;
  const within = targetId({ subscription: target.subscription });
  const id = joinText([within, '/providers/', text(namespace)]);
  return call.shape(
    evaluation.facts.resource(id, GROUPS_API, 'zones and resource providers are not read offline'),
  );
}

function findBy(items: Value | undefined, key: string, wanted: string): Value | undefined {
  const squeeze = (text: Value | undefined) =>
    typeof text === 'string' ? text.replaceAll(' ', '') : undefined;
  return Array.isArray(items)
    ? items.find((item) => sameText(squeeze(field(item, key)), squeeze(wanted)))
    : undefined;
}

function resourceType(call: Call, namespace: Value | undefined, type: Value | undefined): Value {
  const types = field(provider(call, namespace), 'resourceTypes');
  const found = findBy(types, 'resourceType', text(type));
  if (!isObject(found))
    throw new Refusal(`names ${text(type)}, which is not a type of ${text(namespace)}`);
  return found;
}

function pickZones([namespace, type, location, count = 1, offset = 0]: Value[], call: Call): Value {
  const mappings = field(resourceType(call, namespace, type), 'zoneMappings');
  const listed = field(findBy(mappings, 'location', text(location)), 'zones');
  const zones = Array.isArray(listed) ? listed.map(text).sort() : [];
  const [start, length] = [integer(offset), integer(count)];
  if (zones.length > 0 && (start < 0 || length < 0 || start + length > zones.length))
    throw new Refusal(`asks for more than the ${zones.length} zones of ${text(location)}`);
  return zones.slice(start, start + length);
}

export const deploymentFunctions: Builtins = {
  parameters: builtin('contents', 1, 1, ([name], { context }) =>
    context.scope.parameter(text(name)),
  ),
  variables: builtin('contents', 1, 1, ([name], { context }) => context.scope.variable(text(name))),
  copyIndex: builtin('contents', 0, 2, (args, { context }) => {
    const name = typeof args[0] === 'string' ? args[0] : undefined;
    const offset = integer(args[name === undefined ? 0 : 1] ?? 0);
    const index = findBinding(context.loops, name)?.value;
    if (index === undefined)
      throw new Refusal(
        `is not inside ${name === undefined ? 'a resource loop' : `a loop named ${name}`}`,
      );
    return isOpen(index) ? spoiledBy([index], [index, offset]) : integer(index) + offset;
  }),
  deployment: builtin('nothing', 0, 0, (_, { context: { scope } }) => ({
    name: scope.deployment.name,
    ...(scope.target.group === undefined && { location: scope.deployment.location }),
    properties: {
      mode: 'Incremental',
      template: {
        contentVersion: field(scope.template, 'contentVersion') ?? null,
        metadata: field(scope.template, 'metadata') ?? {},
      },
      templateLink: atDeployment('the address of the template'),
      templateHash: atDeployment('the hash of the template'),
      parameters: atDeployment('deployment().properties.parameters'),
      provisioningState: 'Accepted',
    },
  })),
  deployer: builtin('nothing', 0, 0, () => atDeployment('deployer()')),
  roleDefinitions: builtin('nothing', 1, 1, () => unknown('role definitions are not looked up')),
  environment: builtin('nothing', 0, 0, (_, { context: { scope } }) =>
    scope.evaluation.facts.cloud(scope.evaluation.settings.environment),
  ),
  resourceGroup: builtin('nothing', 0, 0, (_, call) => {
    const { target, evaluation } = call.context.scope;
    if (target.group === undefined)
      throw new Refusal('cannot be used in a template that is not deployed to a resource group');
    const id = targetId(target);
    const own = nameKey(id) === nameKey(targetId(evaluation.target));
    const offline = 'the resource group is not read offline';
    const defaults = { tags: {}, managedBy: null, properties: {} };
    const live = liveParts(call, id, GROUPS_API, offline, defaults);
    const unset = own ? 'location is not set' : offline;
    const absent = { location: atDeployment('the location') };
    const { location = null } = liveParts(call, id, GROUPS_API, unset, absent);
    const type = 'Microsoft.Resources/resourceGroups';
    return {
      id,
      name: target.group,
      type,
      location: orGiven(location, own ? evaluation.settings.location : undefined),
      ...live,
    };
  }),
  subscription: builtin('nothing', 0, 0, (_, call) => {
    const id = call.context.scope.target.subscription;
    if (id === undefined) throw new Refusal('cannot be used above the scope of a subscription');
    return subscription(call, id);
  }),
  managementGroup: builtin('nothing', 0, 0, (_, { context: { scope } }) => {
    const name = scope.target.managementGroup;
    if (name === undefined)
      throw new Refusal('can only be used in a template for a management group');
    const type = '/providers/Microsoft.Management/managementGroups';
    return {
      id: targetId(scope.target),
      name,
      type,
      properties: atDeployment('the management group'),
    };
  }),
  tenant: builtin('nothing', 0, 0, (_, call) => {
    const { tenantId } = subscription(call, call.context.scope.evaluation.subscription);
    const id = joinText(['/tenants/', tenantId]);
    return {
      id,
      tenantId,
      countryCode: atDeployment("the tenant's country"),
      displayName: atDeployment("the tenant's name"),
    };
  }),
  providers: builtin('contents', 1, 2, ([namespace, type], call) =>
    type === undefined ? provider(call, namespace) : resourceType(call, namespace, type),
  ),
  pickZones: builtin('contents', 3, 5, pickZones),
};
