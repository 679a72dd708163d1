// The judge's own idea of when two values are alike. It knows no property table.
import type { ClusterPlan } from '../../shared/model/plan.js';
import { isObject, valueAt, type Json, type JsonObject } from '../../shared/model/value.js';
import type { PoolState, Run, Write } from './evidence.js';

/** Entries of labels, taints and tags that the services add, and the marks of a run in progress. */
const NOT_THE_USERS = /^(kubernetes\.azure\.com\/|aks-managed-|ack\.|acs:|aks-pools-(?!keep))/;
const COLLECTIONS = ['nodeLabels', 'labels', 'tags'];
export const SCALING = ['count', 'enableAutoScaling', 'minCount', 'maxCount'];

/** Text in lower case, numbers as text, lists and keys in order, and nothing for what is false or empty. */
function plain(value: Json | undefined): Json | undefined {
  if (typeof value === 'string') {
    return value === '' || NOT_THE_USERS.test(value) ? undefined : value.toLowerCase();
  }
  if (typeof value === 'number') return String(value);
  if (Array.isArray(value)) {
    const items = value.flatMap((item) => JSON.stringify(plain(item)) ?? []).sort();
    return items.length > 0 ? items : undefined;
  }
  if (!isObject(value)) return value === false || value === null ? undefined : value;
  const entries = Object.keys(value)
    .filter((key) => !NOT_THE_USERS.test(key))
    .sort()
    .map((key) => [key, plain(value[key])])
    .filter(([, part]) => part !== undefined);
  return entries.length > 0 ? (Object.fromEntries(entries) as JsonObject) : undefined;
}

export const alike = (a: Json | undefined, b: Json | undefined): boolean =>
  JSON.stringify(plain(a)) === JSON.stringify(plain(b));

/** The dotted paths of an object's values. Labels, tags and lists count as one value each. */
function pathsOf(values: JsonObject): string[] {
  return Object.entries(values).flatMap(([key, value]) =>
    isObject(value) && !COLLECTIONS.includes(key)
      ? pathsOf(value).map((it) => `${key}.${it}`)
      : [key],
  );
}

/** What the service derives from other values. */
const DERIVED = /^(currentOrchestratorVersion|nodeImageVersion|virtualMachineNodesStatus)/;

export function differences(before: JsonObject, after: JsonObject): string[] {
  return [...new Set([...pathsOf(before), ...pathsOf(after)])].filter(
    (path) => !DERIVED.test(path) && !alike(valueAt(before, path), valueAt(after, path)),
  );
}

export const minorOf = (version: Json | undefined): number =>
  typeof version === 'string' ? Number(version.split('.')[1]) : NaN;

/** Settings that mean nothing while the autoscaler is off. */
const OF_THE_AUTOSCALER = /^(m..Count|autoScalingType|isBondEip|eip[A-Z]\w+)$/;

/** The declared values that the live pool lacks. */
export function shortfall(declared: JsonObject, { values, nodes }: PoolState): string[] {
  const stopped = valueAt(values, 'powerState.code') === 'Stopped';
  return pathsOf(declared).filter((path) => {
    const [wanted, found] = [valueAt(declared, path), valueAt(values, path)];
    if (stopped && SCALING.includes(path)) return false;
    if (path === 'count' && values.enableAutoScaling) return false;
    // ACK may state no size for a pool whose autoscaler was turned off.
    if (path === 'count' && found === undefined) return wanted !== nodes;
    if (OF_THE_AUTOSCALER.test(path) && !values.enableAutoScaling) return false;
    // A version is never lowered unless a rollback is asked for.
    if (path === 'orchestratorVersion') return !(minorOf(found) >= minorOf(wanted));
    return !alike(wanted, found);
  });
}

/** The tags and node labels that record a run in progress. */
export const marksOf = ({ values: { tags, nodeLabels } }: PoolState): string[] =>
  Object.keys({ ...(isObject(tags) && tags), ...(isObject(nodeLabels) && nodeLabels) }).filter(
    (key) => /^aks-pools-(replaces|held|leaving|capacity|rebuilt|unverified)$/.test(key),
  );

/** Whether one dotted path is the other, or lies within it. */
export const overlaps = (a: string, b: string): boolean =>
  `${a}.`.startsWith(`${b}.`) || `${b}.`.startsWith(`${a}.`);

export const listIn = ({ inputs }: Run, input: string): string[] =>
  inputs[input]?.split(/[,\n]/) ?? [];

export const matches = (name: string, patterns: string[]): boolean =>
  patterns.some((it) => (it.endsWith('*') ? name.startsWith(it.slice(0, -1)) : name === it));

export const errorsOf = ({ result }: Run) =>
  result?.plan.findings.filter(({ severity }) => severity === 'error') ?? [];

/** Whether the run was asked to change anything. */
export function isWriter({ task, inputs }: Run): boolean {
  const lists = task === 'prune-orphan-pools' && !inputs.confirm && !inputs['plan-file'];
  return task !== 'validate' && !inputs['dry-run'] && !lists;
}

export const succeeded = (run: Run): boolean => run.result?.status === 'done';

/** Whether the run left work for a window. One that only plans does so when its plan marks such work. */
export const hasDeferred = ({ result }: Run): boolean =>
  !!result?.outputs.deferred.length ||
  !!result?.outcomes?.some((it) => it.result === 'deferred') ||
  !!result?.plan.clusters.some(({ upgrade }) => upgrade?.deferred);

/** Azure reports no node where some run, and the user goes on without the look at Kubernetes that would tell. */
export function isMisled(run: Run, pool: PoolState | undefined): boolean {
  const isBlind =
    run.inputs.drain === 'aks' ||
    (run.inputs['workload-checks'] === 'off' && warnsOf(run, '', 'kubernetes-unavailable'));
  return isBlind && pool?.values.count === 0 && pool.nodes > 0;
}

/**
 * The plan showed one request that upgrades every pool, and this write is one pool's share of it. A
 * deployment can turn off the upgrade channel that made AKS insist on one request.
 */
export function raisesWithCluster(run: Run, { timeline }: ClusterPlan, write: Write): boolean {
  const [was, is] = [write.before, write.after].map((it) => it?.pools[write.pool ?? '']?.values);
  const isShown = timeline?.some(
    ({ operation, disruptions }) =>
      operation === 'upgrade-cluster' && disruptions?.some(({ pool }) => pool === write.pool),
  );
  if (!isShown || !run.inputs['deploy-template'] || !was || !is) return false;
  return differences(was, is).join() === 'orchestratorVersion';
}

export const ROLL_COUNTS = 'counts from before a roll';

/** The run began with the counts from before a roll still on a node of the cluster. */
export const hasRollCounts = ({ start }: Run, cluster: string): boolean =>
  start.temporary.some(
    ({ what, where }) => what === ROLL_COUNTS && where.startsWith(`${cluster}/`),
  );

export const deploys = ({ task }: Run): boolean => task === 'sync' || task === 'deploy-incremental';

/** Whether a finding of the plan that was shown names this. */
export const warnsOf = ({ shown }: Run, name: string, code?: string): boolean =>
  !!shown?.findings.some(
    (it) => it.severity !== 'note' && it.code === (code ?? it.code) && it.message.includes(name),
  );

/** The errors of a run, for a symptom. Those that only follow from another are left out. */
export function errorCodes(run: Run): string {
  const codes = errorsOf(run).map(({ code }) => code as string);
  return [...new Set(codes)]
    .filter((code) => !/^(not-attempted|wave-)/.test(code))
    .sort()
    .join(', ');
}
