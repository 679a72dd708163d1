import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { Failure } from '../shared/findings/finding.js';
import { valueAt, type JsonObject } from '../shared/model/value.js';
import { API_VERSION } from '../shared/providers/aks/requests.js';
import type { Site } from './site.js';

/** Runs a command of aks-pools against the cluster's group, and gives its exit code. */
export type RunCommand = (args: string[]) => Promise<number | null>;

const added = { count: 1, maxPods: 30 };
const labelled = { ...added, nodeLabels: { tier: 'web' } };
const scaled = { ...labelled, enableAutoScaling: true, minCount: 1, maxCount: 2 };

/** Each with what the template then declares of the pool `work`, and the command that must bring it about. */
const STAGES: [name: string, work: JsonObject | undefined, ...command: string[]][] = [
  ['add', added, 'deploy-incremental'],
  ['update', labelled, 'deploy-incremental'],
  ['autoscaler', scaled, 'set-autoscaler'],
  [
    'replacement',
    { ...scaled, maxPods: 40 },
    'deploy-incremental',
    '--on-immutable-change=replace',
    // The pool runs no workload, and this run talks to Resource Manager alone.
    '--drain=aks',
  ],
  ['prune', undefined, 'prune-orphan-pools', '--confirm', '--drain=aks'],
];

function template(site: Site, work: JsonObject | undefined): string {
  const system = site.newPool({ name: 'system', mode: 'System', count: 1 });
  const cluster = {
    type: 'Microsoft.ContainerService/managedClusters',
    apiVersion: API_VERSION,
    name: site.name,
    location: site.place.location,
    properties: {
      agentPoolProfiles: work ? [system, site.newPool({ name: 'work', ...work })] : [system],
    },
  };
  return JSON.stringify({
    $schema: 'https://schema.management.azure.com/schemas/2019-04-01/deploymentTemplate.json#',
    contentVersion: '1.0.0.0',
    resources: [cluster],
  });
}

/** What the service shows that is not as declared. The product's own word is not taken for it. */
async function mismatch(site: Site, work: JsonObject | undefined): Promise<string | undefined> {
  const names = (await site.poolNames()).sort().join(', ');
  if (names !== (work ? 'system, work' : 'system')) return `the pools are ${names}`;
  if (!work) return undefined;
  const live = await site.pool('work');
  const wrong = Object.keys(work).find((key) => !isDeepStrictEqual(live[key], work[key]));
  return wrong && `${wrong} is ${JSON.stringify(valueAt(live, wrong))}`;
}

/** Takes a pool through its life with the command line. Resolves to the report's lines. */
export async function lifecycle(site: Site, run: RunCommand): Promise<string[]> {
  const folder = await mkdtemp(join(tmpdir(), 'aks-pools-live-'));
  const file = join(folder, 'main.json');
  try {
    for (const [name, work, ...command] of STAGES) {
      site.runtime.log(`Stage ${name}.`);
      await writeFile(file, template(site, work));
      const fails = async (...args: string[]) => {
        const code = await run([...args, `--template-file=${file}`]);
        return code === 0 ? undefined : `${args.join(' ')} exited with ${code}`;
      };
      const problem =
        (await fails(...command)) ??
        (await mismatch(site, work)) ??
        (await fails('validate', '--fail-on=changes'));
      if (problem) throw new Failure('not-converged', `The stage ${name} failed: ${problem}.`);
    }
    return STAGES.map(([name]) => `${name}: passed`);
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}
