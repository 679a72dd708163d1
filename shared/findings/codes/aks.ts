import type { Explanations } from './explanation.js';

export const aksCodes = {
  'pool-name-invalid': "A pool's name has forbidden characters, or is reserved.",
  'pool-name-too-long': 'A name is longer than 12 characters, or 6 on Windows.',
  'system-pool-rule': 'A System pool has a setting that only User pools may have.',
  'system-pool-small': 'A System pool is smaller than Microsoft advises.',
  'no-system-pool': 'A declared cluster has only User pools.',
  'spot-pool-rule': 'A Spot pool has surge settings, another type or an impossible price.',
  'windows-pool-rule': 'The OS settings disagree, or the cluster has no `windowsProfile`.',
  'label-reserved': 'A label has a prefix that Kubernetes or AKS reserves.',
  'settings-conflict': 'Two settings do not go together.',
  'needs-migration': 'A pool of type `AvailabilitySet` is declared as another type.',
  'os-sku-renamed': 'A pool has the retiring `osSKU` `Mariner` or `CBLMariner`.',
  'takes-effect-later': 'A change reaches the nodes when they are next reimaged.',
  'not-inherited': 'A replacement drops a live value that may not suit the new pool.',
  'preview-not-seen': 'The API version in use hides preview settings that may matter.',
  'api-version-chosen': 'A pool is written at [another API version](properties.md#api-versions).',
  'property-left-out': "A key is not sent, because the template's API version ignored it.",
  'property-not-in-version': 'A change needs a property that the API version lacks.',
  'version-above-control-plane': 'A pool would run a newer version than the control plane.',
  'version-skew': 'A pool would be more than three minor versions behind the control plane.',
  'cluster-too-large': 'The cluster would have more pools or nodes than AKS allows.',
} as const satisfies Explanations;
