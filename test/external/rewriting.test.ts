import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { parseJson } from '../../shared/system/json.js';
import { scratchFile, SYSTEM, world } from '../support/world.js';

const CASES = '../shared/data/arm-templates';
const read = (name, file) =>
  parseJson(readFileSync(`${CASES}/${name}/${file}`, 'utf8').replace(/^\uFEFF/, ''), file);
const isAks = (name) =>
  /managedClusters/i.test(readFileSync(`${CASES}/${name}/template.json`, 'utf8'));
const cases = readdirSync(CASES).filter(isAks);

/** Blanks what the rewriting may change. Everything else must come through as it was. */
function withoutPools(json, parentType = '') {
  if (typeof json !== 'object' || json === null) return json;
  if (Array.isArray(json)) return json.map((item) => withoutPools(item, parentType));
  const own = typeof json.type === 'string' && json.apiVersion ? json.type.toLowerCase() : '';
  const type = !own || own.includes('.') ? own : `${parentType}/${own}`;
  const copy = Object.fromEntries(
    Object.entries(json).map(([key, part]) => [key, withoutPools(part, type)]),
  );
  if (type.endsWith('/managedclusters/agentpools')) return { ...copy, condition: 0, properties: 0 };
  if (!type.endsWith('/managedclusters')) return copy;
  const { properties = {} } = copy;
  // As one expression, the properties must still be there, inside what removes the pools.
  if (typeof properties === 'string')
    return {
      ...copy,
      properties: properties.replace(
        /^\[toObject\(filter\(items\(([^]*?)\), lambda\('entry'[^]*$/,
        '[$1]',
      ),
    };
  const loops = properties.copy?.filter(({ name }) => name !== 'agentPoolProfiles');
  return { ...copy, properties: { ...properties, agentPoolProfiles: 0, copy: loops ?? [] } };
}

test('there are cases to rewrite', () => expect(cases.length).toBeGreaterThanOrEqual(14));

test.each(cases)('%s loses its pools and nothing else', async (name) => {
  const { context, clusters } = read(name, 'expected.json');
  const { sim, run } = world(null);
  sim.resources.addGroup(context.subscriptionId, context.resourceGroup, context.location);
  const parametersFile = `${CASES}/${name}/parameters.json`;
  const settings = {
    resourceGroupName: context.resourceGroup,
    location: context.location,
    deploymentName: context.deploymentName ?? 'main',
  };
  const sources = [{ templateFile: `${CASES}/${name}/template.json`, parametersFile }];
  // No newer than the template's version, which would be replaced, and with none of its pools.
  const { plan } = await run('validate', null, { ...settings, sources, offline: true });
  const [, version = '1.1'] = /"orchestratorVersion":"([\d.]+)"/.exec(JSON.stringify(plan)) ?? [];
  for (const { name: cluster, resourceGroup = context.resourceGroup } of clusters) {
    sim.addCluster({
      name: cluster,
      resourceGroup,
      version,
      pools: { live: SYSTEM },
      properties: { windowsProfile: {} },
    });
  }
  // The simulator knows nothing of these templates' other services.
  sim.onRequest(({ path }) => (path.endsWith('/validate') ? { status: 200, body: {} } : undefined));
  // The live version and network are made up, and need not suit the template.
  const ignoreFindings = ['version-not-offered', 'version-skew', 'settings-conflict'];
  const result = await run('validate', null, {
    ...settings,
    sources,
    deployTemplate: true,
    ignoreFindings,
  });
  expect(result.errors).toEqual([]);

  const { template } = sim.requests.find(({ path }) => path.endsWith('/validate')).body.properties;
  expect(withoutPools(template)).toEqual(withoutPools(read(name, 'template.json')));
  const rewritten = [{ templateFile: scratchFile('sent.json', template), parametersFile }];
  const again = await run('validate', null, { ...settings, sources: rewritten, offline: true });
  expect(again.plan.clusters.flatMap(({ pools }) => pools)).toEqual([]);
  expect(Object.keys(result.actions).length > 1).toBe(
    clusters.some(({ pools }) => pools.length > 0),
  );
});
