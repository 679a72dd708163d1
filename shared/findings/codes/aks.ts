import type { Explanations } from './explanation.js';

export const aksCodes = {
  'pool-name-invalid': [
    'A name has other characters than lower-case letters and digits, starts with a digit, or is reserved.',
    'Rename the pool.',
  ],
  'pool-name-too-long': ['A name is longer than 12 characters, or 6 on Windows.', 'Shorten it.'],
  'system-pool-rule': [
    'A System pool is Windows, Spot, empty or stopped, or has `maxUnavailable` or a restricted taint.',
    'Remove the setting, or make it a User pool.',
  ],
  'system-pool-small': [
    'A System pool is smaller than Microsoft asks. AKS accepts it.',
    'Use at least 2 nodes of 4 vCPUs in production.',
  ],
  'no-system-pool': ['A declared cluster has only User pools.', 'Set `mode` to `System` on one.'],
  'spot-pool-rule': [
    'A Spot pool has surge settings, another type or an impossible price.',
    'Remove or correct the setting.',
  ],
  'windows-pool-rule': [
    'The OS settings disagree, or the cluster has no `windowsProfile`.',
    'Correct the setting that the message names.',
  ],
  'label-reserved': [
    'A label has a prefix that Kubernetes or AKS reserves.',
    'Use a prefix of your own.',
  ],
  'settings-conflict': ['Two settings do not go together.', 'Change one of them.'],
  'needs-migration': [
    'A pool of type `AvailabilitySet` is declared as another type.',
    'Migrate the cluster with `az aks update --migrate-vmas-to-vms`.',
  ],
  'os-sku-renamed': [
    'A pool has `osSKU` `Mariner` or `CBLMariner`, which Azure Linux drops after 3.0.',
    'Migrate it with `az aks nodepool update --os-sku AzureLinux`.',
  ],
  'takes-effect-later': [
    'AKS stores a change, and applies it when the nodes are next reimaged.',
    'Upgrade the node image to apply it now.',
  ],
  'not-inherited': [
    'A replacement leaves out a live value that [may not suit the new pool](properties.md).',
    'Declare the value to keep it.',
  ],
  'preview-not-seen': [
    'The API version in use hides preview settings that a replacement or a roll may depend on.',
    'Declare any preview settings, or set `api-version` to a version that has them.',
  ],
  'api-version-chosen': [
    'A pool declares a property that our API version lacks, so [another is used](properties.md#api-versions).',
    'None needed. `api-version` overrides it.',
  ],
  'property-left-out': [
    "The template's API version, from before 2024, ignored a key. It is not sent.",
    'Remove it, or declare the pool at a version that has it.',
  ],
  'property-not-in-version': [
    'A new pool has a key, or an update a change, that the API version lacks.',
    'Remove it, or declare the pool at a version that has it.',
  ],
  'version-above-control-plane': [
    'A pool would run a newer version than the control plane.',
    'Raise `kubernetesVersion` and set `upgrade: control-plane`, or lower `orchestratorVersion`.',
  ],
  'version-skew': [
    'A pool would be more than three minor versions behind the control plane.',
    'Raise `orchestratorVersion`.',
  ],
  'cluster-too-large': [
    'The cluster would have more pools or nodes than AKS allows.',
    'Prune first, or declare fewer.',
  ],
} as const satisfies Explanations;
