import { Failure, hasErrors, note, type Finding } from '../findings/finding.js';
import type { Declarations } from '../model/declared.js';
import type { DeploymentSource, Settings } from '../model/settings.js';
import { listed } from '../model/words.js';
import { readText } from '../system/files.js';
import { parseJson } from '../system/json.js';
import { cached } from '../system/maps.js';
import type { Runtime } from '../system/runtime.js';
import {
  asTemplate,
  readParameterFile,
  withParameters,
  type Destination,
  type LoadedTemplate,
} from './arm/load.js';
import type { ExistingPool } from './existing.js';
import type { AzureKind } from './resource-types.js';
import type { ReadClusters, TemplateResource } from './resource.js';

/** What one source holds: an ARM template to evaluate, or what was already read from another format. */
export type Loaded = Partial<Declarations> & {
  arm?: LoadedTemplate;
  resources?: TemplateResource[];
  existing?: ExistingPool[];
};

/** The readers that live with their providers. Each is loaded when a template first needs it. */
export interface Readers {
  azure: Record<AzureKind, () => Promise<ReadClusters>>;
  ros(): Promise<
    (
      file: string,
      text: string,
      source: DeploymentSource,
      settings: Settings,
      runtime: Runtime,
    ) => Promise<Declarations>
  >;
}

export const isBicep = (file = '') => /\.bicep(param)?$/i.test(file);

/** A plan or state as JSON, a binary plan (which is a zip archive), a log, or the source itself. */
const isTerraform = (file: string, text: string) =>
  /\.(tf|tofu)(\.json)?$/i.test(file) ||
  /^PK\p{Cc}|^\s*\{"@level"/u.test(text) ||
  (/"terraform_version"\s*:/.test(text) && /"(format_version|lineage)"\s*:/.test(text));

const runs = new WeakMap<AbortSignal, WeakMap<DeploymentSource[], Promise<Loaded[]>>>();

/** Reads every source once in a run, so that what is deployed is what was planned. */
export function loadSources(
  settings: Settings,
  runtime: Runtime,
  readers: Readers,
): Promise<Loaded[]> {
  const run = cached(runs, runtime.signal, () => new WeakMap());
  return cached(run, settings.sources, () => loadEach(settings, runtime, readers));
}

async function loadEach(settings: Settings, runtime: Runtime, readers: Readers): Promise<Loaded[]> {
  const sources = [];
  const { secureParameters: text } = settings;
  const several = settings.sources.length > 1;
  const shared = text ? { text, several, taken: new Map<string, boolean>() } : undefined;
  for (const source of settings.sources) {
    const secrets = new Set<string>();
    const mask = (secret: string) => {
      if (!secrets.has(secret)) runtime.mask(secret);
      secrets.add(secret);
    };
    const destination = destinationOf(source);
    const own = { ...settings, ...destination };
    const loaded = await loadSource({ ...source, shared }, own, { ...runtime, mask }, readers);
    loaded.secrets?.forEach(mask);
    sources.push({
      ...loaded,
      arm: loaded.arm && { ...loaded.arm, destination },
      secrets: [...secrets],
      findings: [...(loaded.findings ?? []), ...defaultsUsed(source, loaded.arm?.defaulted)],
    });
  }
  const unused = [...(shared?.taken.values() ?? [])].indexOf(false);
  if (unused >= 0 && !hasErrors(sources.flatMap(({ findings }) => findings))) {
    // What looks like a name may be the tail of a secret that lacks its quotes.
    const message = `Entry ${unused + 1} of secure-parameters is a parameter of no template. Correct its name, or put the value before it in quotes.`;
    throw new Failure('parameter-undeclared', message);
  }
  return sources;
}

/** A variable that was meant to reach the step and did not would otherwise change the plan unseen. */
function defaultsUsed(
  { parametersFile: file = '' }: DeploymentSource,
  names: string[] = [],
): Finding[] {
  if (names.length === 0) return [];
  const message = `No value reached this step for ${listed([...new Set(names)])}, so the default in the parameter file is used. To use other values, give them in the variables input.`;
  return [note('variable-defaulted', message, { file })];
}

function destinationOf({
  subscriptionId,
  resourceGroupName,
  location,
}: DeploymentSource): Destination {
  const all = Object.entries({ subscriptionId, resourceGroupName, location });
  return Object.fromEntries(all.filter(([, value]) => value !== undefined));
}

/** Reads the files of one source. Bicep is told by its extension, and the rest by their content. */
async function loadSource(
  source: DeploymentSource,
  settings: Settings,
  runtime: Runtime,
  readers: Readers,
): Promise<Loaded> {
  const { templateFile: file, parametersFile } = source;
  if (isBicep(file) || isBicep(parametersFile)) {
    return (await import('./bicep/load.js')).loadBicep(source, settings, runtime);
  }
  if (file === undefined) {
    throw new Failure(
      'template-invalid',
      `${parametersFile ?? 'A deployment'} has no template. Set template-file.`,
    );
  }
  const text = await readText(file, 'the template');
  if (isTerraform(file, text)) {
    return (await import('./terraform/read.js')).readTerraform(file, text, source, settings);
  }
  if (/\.ya?ml$/i.test(file) || /\bROSTemplateFormatVersion["']?[ \t]*:/i.test(text)) {
    if (Object.keys(destinationOf(source)).length > 0) {
      const message = `${file} is a ROS template, and one run reaches one region. Remove subscription-id, resource-group-name and location from its entry of deployments.`;
      throw new Failure('inputs-conflict', message, { file });
    }
    return (await readers.ros())(file, text, source, settings, runtime);
  }

  const template = asTemplate(parseJson(text, file), file);
  const entries = await readParameterFile(parametersFile, { settings, runtime });
  return { arm: await withParameters(file, template, entries, source, runtime.mask) };
}
