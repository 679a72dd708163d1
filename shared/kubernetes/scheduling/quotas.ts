// What ResourceQuotas mean for a pod that is moved. One with scopes may not be meant for the pod.
import { groupBy } from '../../system/maps.js';
import { nameOf, type Labels, type Pod } from '../api/objects.js';
import { amountsOf, demandsOf, sumOf } from './demands.js';

export interface Quota {
  metadata: { name: string; namespace: string };
  spec: { scopes?: string[]; scopeSelector?: object };
  status?: { hard?: Labels; used?: Labels };
}

/** What a pod is charged under one of a quota's names, such as `requests.cpu` or `count/pods`. */
function chargeOf(pod: Pod, name: string): number {
  const charges = name.startsWith('limits.')
    ? sumOf(pod.spec.containers.map(({ resources }) => amountsOf(resources?.limits)))
    : demandsOf(pod);
  return charges.get(name.replace(/^(count\/|requests\.|limits\.)/, '')) ?? 0;
}

function limitsOf(quota: Quota) {
  const { spec, status: { hard = {}, used = {} } = {} } = quota;
  if (spec.scopes?.length || spec.scopeSelector) return [];
  const taken = amountsOf(used);
  return [...amountsOf(hard)].map(([name, most]) => ({
    name,
    room: most - (taken.get(name) ?? 0),
    words: `ResourceQuota ${nameOf(quota)} (${name}: ${used[name]} used, ${hard[name]} allowed)`,
  }));
}

export class Quotas {
  /** By namespace. */
  private readonly limits: Map<string, ReturnType<typeof limitsOf>>;

  constructor(quotas: readonly Quota[]) {
    const groups = groupBy(quotas, ({ metadata }) => metadata.namespace);
    this.limits = new Map(groups.map((it) => [it[0].metadata.namespace, it.flatMap(limitsOf)]));
  }

  /** In words, a quota that was lowered below its use. It spares the pod, but refuses its successor. */
  exceeded(pod: Pod): string | undefined {
    const limits = this.limits.get(pod.metadata.namespace);
    return limits?.find(({ name, room }) => room < 0 && chargeOf(pod, name) > 0)?.words;
  }

  /** There is room for the pod's successor, but only once the pod has ended. */
  isFull(pod: Pod): boolean {
    const limits = this.limits.get(pod.metadata.namespace) ?? [];
    return (
      !this.exceeded(pod) &&
      limits.some(({ name, room }) => 0 <= room && room < chargeOf(pod, name))
    );
  }
}
