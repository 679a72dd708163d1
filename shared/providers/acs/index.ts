import type { Provider } from '../../cloud/provider.js';
import type { PropertyRule } from '../../model/property.js';
import { check } from './checks.js';

/** Nothing is ever written, so the impact of a change says nothing. */
const immutable = { type: 'string', impact: 'new-pool' } as const;
const oneOf = (...choices: string[]) => ({
  ...immutable,
  format: { pattern: new RegExp(`^(${choices.join('|')})$`, 'i'), expected: choices.join(' or ') },
});

/** Every property of an agent pool at API version 2017-07-01. The notes say what `export` does. */
const properties: readonly PropertyRule[] = [
  { path: 'count', ...immutable, type: 'integer', range: [1, 100], absentMeans: 1 },
  { path: 'vmSize', ...immutable, note: 'Required. `export` replaces a size of one vCPU.' },
  { path: 'osType', ...oneOf('Linux', 'Windows'), absentMeans: 'Linux' },
  { path: 'osDiskSizeGB', ...immutable, type: 'integer', range: [0, 1023], unset: [0] },
  { path: 'vnetSubnetID', ...immutable },
  {
    path: 'storageProfile',
    ...oneOf('ManagedDisks', 'StorageAccount'),
    note: 'AKS always uses managed disks.',
  },
  {
    path: 'ports',
    ...immutable,
    type: 'list',
    note: 'Each from 1 to 65535. AKS has no equivalent.',
  },
  { path: 'dnsPrefix', ...immutable, note: 'AKS has no equivalent.' },
];

/** Azure Container Service. */
export const provider: Provider = {
  rules: {
    service: 'Azure Container Service',
    properties,
    profile: [],
    essential: { noun: 'pool', test: () => true },
    check,
    keepReason: () => undefined,
    role: () => '',
    nextWrite: (changes) => changes,
    forCreate: (declared) => declared,
  },
  retired:
    'Azure Container Service was retired on 2020-01-31, so there is nothing to deploy to. Turn this template into an AKS one with aks-pools export --template-file.',
  convert: async (clusters) => (await import('./convert.js')).convert(clusters),
};
