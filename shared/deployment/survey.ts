import type { Settings } from '../model/settings.js';
import { sameText, Unknown, type Value } from '../model/value.js';
import { Evaluation } from '../templates/arm/evaluation.js';
import type { Facts } from '../templates/arm/facts.js';
import type { Instance } from '../templates/arm/instance.js';
import type { LoadedTemplate } from '../templates/arm/load.js';
import { cluesOf } from '../templates/arm/provenance.js';
import type { Resources } from '../templates/arm/resources.js';
import { clusterTypes } from '../templates/resource-types.js';

/** What a template would deploy, with its loops unrolled and its modules opened. */
export interface Survey {
  evaluation: Evaluation;
  /** The root template, and each nested deployment whose template was read. */
  modules: Resources[];
  /** Every resource whose condition is not false, `existing` ones aside. */
  deployed: Instance[];
  /** Every nested deployment, whatever its condition. */
  nested: Instance[];
}

/** A cluster or a pool, of any kind. */
export const concernsPools = ({ type }: Instance): boolean =>
  typeof type === 'string' && clusterTypes.has(type.toLowerCase());

export const hasType = ({ type }: Instance, wanted: string): boolean =>
  typeof type === 'string' && sameText(type, wanted);

/**
 * Evaluates until the live facts that the rewriting depends on are at hand.
 * @param alsoNeeded More values of a cluster or pool that it depends on.
 */
export async function surveyTemplate(
  loaded: LoadedTemplate,
  settings: Settings,
  facts: Facts,
  mask: (secret: string) => void,
  alsoNeeded: (instance: Instance) => (Value | undefined)[],
): Promise<Survey> {
  const need = (...values: (Value | undefined)[]) =>
    values.forEach((value) => facts.need(cluesOf(value).needs));
  for (;;) {
    const evaluation = new Evaluation(loaded, settings, facts, mask);
    const found: Survey = { evaluation, modules: [], deployed: [], nested: [] };
    const visit = (module: Resources) => {
      found.modules.push(module);
      for (const instance of module.all().filter(({ existing }) => !existing)) {
        const { condition, type } = instance;
        if (condition !== false) found.deployed.push(instance);
        if (condition !== false && concernsPools(instance))
          need(condition, instance.id, ...alsoNeeded(instance));
        need(type);
        if (!instance.isDeployment) continue;
        found.nested.push(instance);
        const { nested } = instance;
        if (nested instanceof Unknown) need(condition, nested);
        else if (condition !== false) visit(nested);
      }
    };
    need(evaluation.subscription, facts.cloud(settings.environment));
    visit(evaluation.root.resources);
    if (!(await facts.fetch())) return found;
  }
}
