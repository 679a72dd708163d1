// Tells stages from the names of parameter files, such as dev.bicepparam and prod/main.parameters.json.
import type { DeploymentSource } from '../../shared/model/settings.js';
import { groupBy } from '../../shared/system/maps.js';

export interface Proposed {
  name: string;
  deployments: DeploymentSource[];
}

/** In the order in which a change reaches them. */
const KINDS = [
  'sandbox|sbx|dev|develop|development',
  'test|tst|testing|int|integration|qa|non-?prod',
  'uat|acc|acceptance|stage|staging|stg|pre-?prod',
  'canary',
  'prod|prd|production|live',
].map((words) => new RegExp(`(?<![a-z])(?:${words})(?![a-z])[\\w-]{0,25}`));

/** The file's own name counts before its folders. What follows the word is kept, as in `prod-eu`. */
function stageOf(file = '') {
  for (const part of file.toLowerCase().split('/').reverse()) {
    const rank = KINDS.findIndex((kind) => kind.test(part));
    const [name] = KINDS[rank]?.exec(part) ?? [];
    if (name) return { rank, name: name.replace(/[-_](params?|parameters)$/, '') };
  }
  return undefined;
}

/** Whether the name says that nobody depends on the stage, so that it needs no approval by default. */
export const isUnattended = (name: string): boolean => stageOf(name)?.rank === 0;

/** Empty unless there are several stages, and every template that was found is in one. */
export function proposeStages(found: readonly DeploymentSource[]): Proposed[] {
  const named = found.flatMap((deployment) => {
    const stage = stageOf(deployment.parametersFile) ?? stageOf(deployment.templateFile);
    return stage ? { ...stage, deployment } : [];
  });
  // The pools of a template that is left out would count as undeclared.
  const placed = new Set(named.map(({ deployment }) => deployment.templateFile));
  const stages = groupBy(named, ({ name }) => name).sort(([a], [b]) => a.rank - b.rank);
  if (stages.length < 2 || found.some(({ templateFile }) => !placed.has(templateFile))) return [];
  return stages.map((own) => ({
    name: own[0].name,
    deployments: own.map(({ deployment }) => deployment),
  }));
}
