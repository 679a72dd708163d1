// Values for the rows of a provider's property table. A new row is drawn with no work here, unless
// nothing can be made of its type alone: then it needs a sample.
import type { PropertyRule } from '../../shared/model/property.js';
import type { Json } from '../../shared/model/value.js';

const NETWORK =
  '/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-demo/providers';

const samples: Record<string, Json[]> = {
  vmSize: ['Standard_D2s_v3', 'Standard_D8s_v3'],
  maxPods: [50],
  osDiskSizeGB: [256],
  availabilityZones: [['1'], ['2', '3']],
  nodeTaints: [['spare=yes:PreferNoSchedule']],
  orchestratorVersion: ['1.31', '1.33'],
  spotMaxPrice: [0.5],
  'upgradeSettings.maxSurge': ['2', '50%'],
  'upgradeSettings.maxUnavailable': ['1'],
  'upgradeSettings.drainTimeoutInMinutes': [10],
  upgradeSettingsBlueGreen: [{ drainBatchSize: '1' }],
  'networkProfile.allowedHostPorts': [[{ portStart: 80, portEnd: 90, protocol: 'TCP' }]],
  'networkProfile.nodePublicIPTags': [[{ ipTagType: 'RoutingPreference', tag: 'Internet' }]],
  'networkProfile.applicationSecurityGroups': [
    [`${NETWORK}/Microsoft.Network/applicationSecurityGroups/web`],
  ],
  'networkProfile.dranet': [{ mode: 'Managed' }],
  'virtualMachinesProfile.scale': [{ manual: [{ size: 'Standard_D4s_v5', count: 2 }] }],
  localDNSProfile: [{ mode: 'Required' }],
  kubeletConfig: [{ cpuManagerPolicy: 'static' }],
  linuxOSConfig: [{ swapFileSizeMB: 1500 }],
  windowsProfile: [{ disableOutboundNat: true }],
  taints: [[{ key: 'spare', value: 'yes', effect: 'PreferNoSchedule' }]],
  instancePatterns: [[{ cores: 4 }]],
  dataDisks: [[{ size: 100 }]],
  spotPriceLimit: [[{ instanceType: 'ecs.g7.xlarge', priceLimit: 1 }]],
  upgradeConfig: [{ surge: 1 }],
  runtimeVersion: ['2.1.0'],
};

/** Values that differ from what a pool has by default. None for a property that is never sent. */
export function valuesFor(rule: PropertyRule): Json[] {
  const { path, type, impact, choices, range, absentMeans } = rule;
  if (impact === 'read-only') return [];
  const byType: Record<PropertyRule['type'], Json[]> = {
    boolean: [true],
    integer: [(range?.[0] ?? 0) + 2],
    number: [1.5],
    string: [/id$/i.test(path) ? `${NETWORK}/Example.Things/things/one` : 'other'],
    list: [['other']],
    map: [{ owner: 'shop' }],
    object: [],
  };
  return (samples[path] ?? choices ?? byType[type]).filter((value) => value !== absentMeans);
}
