// Clusters as AKS could hold them, with text that a template would mistake for syntax.
import fc from 'fast-check';
import { runCli } from '../../cli/program.js';
import { behaviourChoices } from '../../simulator/behaviour.js';
import { inProcessHttpClient } from '../../simulator/http-client.js';

const some = (properties) => fc.record(properties, { requiredKeys: [] });
const one = fc.constantFrom;
const subnet = (name) =>
  `/subscriptions/0/resourceGroups/net/providers/Microsoft.Network/virtualNetworks/v/subnets/${name}`;

const text = fc.oneof(
  one(
    '',
    '[x]',
    '[[x]',
    "[concat('a')]",
    '[x',
    '${x}',
    "it's",
    'a\\b',
    'a\nb',
    '"',
    '##vso[a]',
    '// x',
    '007',
    'é😀',
  ),
  fc.string({ unit: one(...'[]${}\'\\" a#'), maxLength: 6 }),
);
const tagName = one(
  'owner',
  'cost centre',
  '[team]',
  "o'clock",
  '${key}',
  'true',
  '__proto__',
  '1st',
);

const scaleSet = fc.tuple(
  fc.record({ vmSize: one('Standard_D4s_v5', 'Standard_D8ds_v5', 'Standard_E16s_v3') }),
  fc.oneof(
    fc.record({ count: fc.integer({ min: 0, max: 9 }) }),
    fc.record({
      enableAutoScaling: one(true),
      minCount: one(0, 1),
      maxCount: one(3, 9),
      count: one(1, 3),
    }),
    one({ powerState: { code: 'Stopped' }, count: 0 }),
  ),
  one(
    {},
    { scaleSetPriority: 'Spot', spotMaxPrice: 0.577, scaleSetEvictionPolicy: 'Deallocate' },
    { scaleSetPriority: 'Spot', spotMaxPrice: -1 },
    { upgradeSettings: { maxSurge: '33%', drainTimeoutInMinutes: 45 } },
    { osType: 'Windows', osSKU: 'Windows2022' },
    {
      osSKU: 'AzureLinux',
      enableFIPS: true,
      linuxOSConfig: { sysctls: { vmMaxMapCount: 262144 } },
    },
  ),
);
const machines = one([
  { virtualMachinesProfile: { scale: { manual: [{ size: 'Standard_D4s_v5', count: 2 }] } } },
]);
const extras = some({
  availabilityZones: one(['1'], ['1', '2', '3']),
  maxPods: one(30, 60, 250),
  osDiskSizeGB: one(64, 128),
  orchestratorVersion: one('1.32', '1.33', '1.33.1'),
  nodeLabels: fc.dictionary(one('tier', 'example.com/role'), one('web', '')),
  nodeTaints: one([], ['gpu=true:NoSchedule']),
  tags: fc.dictionary(tagName, text, { maxKeys: 4 }),
  vnetSubnetID: one(subnet('nodes')),
  enableEncryptionAtHost: fc.boolean(),
  kubeletConfig: one({ cpuManagerPolicy: 'static', failSwapOn: false, podMaxPids: null }),
  securityProfile: one({ enableVTPM: true }, { sshAccess: 'Disabled' }),
});
const userPool = fc
  .tuple(fc.oneof({ arbitrary: scaleSet, weight: 6 }, machines), extras)
  .map(([parts, extra]) => Object.assign({}, ...parts, extra));

const generated = fc.record({
  pools: fc.dictionary(one('a', 'web', 'for', 'gpu1', 'true'), userPool).map((pools) => ({
    system: {
      mode: 'System',
      count: 2,
      ...(Object.values(pools).some((it) => it.vnetSubnetID) && {
        vnetSubnetID: subnet('nodes'),
      }),
    },
    ...pools,
  })),
  behaviour: fc.record(
    Object.fromEntries(
      Object.entries(behaviourChoices).map(([name, choices]) => [name, one(...choices)]),
    ),
  ),
});

/** Each is the arguments of `world`. */
export const generatedClusters = (numRuns) =>
  fc
    .sample(generated, { seed: 5, numRuns })
    .map(({ pools, behaviour }) => [
      pools,
      { behaviour, cluster: { properties: { windowsProfile: { adminUsername: 'admin' } } } },
    ]);

/** Runs `aks-pools export` against a world. */
export async function runExport({ sim, clock }, ...args) {
  const printed = { stdout: '', stderr: '' };
  const stream = (name) => ({ write: (part) => (printed[name] += part) });
  const code = await runCli(['export', '--resource-group-name', 'rg-demo', ...args], {
    env: {
      AZURE_ACCESS_TOKEN: sim.access.token,
      AKS_POOLS_RESOURCE_MANAGER_URL: 'https://simulator.invalid',
      AKS_POOLS_AUTHORITY_HOST: 'https://simulator.invalid',
    },
    stdout: stream('stdout'),
    stderr: stream('stderr'),
    transport: { httpClient: inProcessHttpClient(sim) },
    clock,
  });
  return { code, ...printed };
}
