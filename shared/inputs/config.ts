// Finds aks-pools.yml, and lays a step's inputs over those of its stage.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { Failure } from '../findings/finding.js';
import { sameText } from '../model/value.js';
import { listed } from '../model/words.js';
import { readText } from '../system/files.js';
import type { Config } from './config-file.js';
import { overlay } from './overlay.js';
import { spell } from './spelling.js';
import { inputs, type HostName, type InputName, type RawInputs } from './table.js';
import { readValue } from './values.js';

/**
 * Reads and checks the whole file. Undefined when none is named and the folder has none.
 * @param named The `config-file` input.
 */
export async function readConfig(named?: string, folder = '.'): Promise<Config | undefined> {
  if (sameText(named, 'none')) return undefined;
  const usual = ['aks-pools.yml', 'aks-pools.yaml'].map((name) => join(folder, name));
  const [file, other] = named ? [named] : usual.filter((path) => existsSync(path));
  if (!file) return undefined;
  if (other) throw new Failure('config-invalid', `There are both ${file} and ${other}. Keep one.`);
  const { parseConfig } = await import('./config-file.js');
  return parseConfig(await readText(file, 'the configuration file'), file);
}

/** The stage that `stage` names, or the only one. Undefined when there are no stages. */
function pickStage(
  config: Config | undefined,
  wanted: string | undefined,
  host: HostName,
): Config['stages'][number] | undefined {
  const stages = config?.stages ?? [];
  if (!wanted && stages.length <= 1) return stages[0];
  const stage = stages.find(({ name }) => sameText(name, wanted));
  if (stage) return stage;
  const input = spell('stage', host);
  const names = stages.map(({ name }) => name);
  const problem = !config
    ? `${input} is "${wanted}", but there is no aks-pools.yml in the working directory. Check out the repository first, or set ${spell('config-file', host)}`
    : stages.length === 0
      ? `${input} is "${wanted}", but the file has no stages. Add it under stages, or remove ${input}`
      : `${wanted ? `There is no stage "${wanted}"` : 'There are several stages'}. Set ${input} to one of: ${listed(names, 50)}`;
  throw new Failure('stage-unknown', `${problem}.`, config && { file: config.file });
}

/**
 * The step's inputs over those of the file. `said` tells the log what was read.
 * @param names The keys that are this task's own. The file's others are passed over.
 */
export async function withConfig(
  given: RawInputs,
  names: readonly InputName[],
  host: HostName,
): Promise<{ raw: RawInputs; said?: string }> {
  const [named, wanted] = (['config-file', 'stage'] as const).map((name) =>
    String(readValue(spell(name, host), inputs[name], given[name]?.trim() ?? '')),
  );
  const config = await readConfig(named);
  const stage = pickStage(config, wanted, host);
  if (!config) return { raw: given };
  const own = Object.fromEntries(names.map((name) => [name, (stage ?? config).inputs[name]]));
  const raw = { ...overlay(own, given), stage: stage?.name };
  // A variable left in a shell, or a value stored in a form, would beat the file unseen.
  const beaten = names.filter((name) => own[name] && own[name] !== raw[name]);
  const but = beaten.length > 0 ? `, but not its ${listed(beaten, 50)}, which this run sets` : '';
  return { raw, said: `Using ${stage ? `stage ${stage.name} of ` : ''}${config.file}${but}.` };
}
