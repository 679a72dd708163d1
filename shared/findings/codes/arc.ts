import type { Explanations } from './explanation.js';

export const arcCodes = {
  'arc-scope-invalid': [
    'A provisioned cluster or its pool does not extend a connected cluster, which is where its name comes from.',
    'Set `scope`, or `parent_id` in Terraform.',
  ],
  'arc-aks-only': ['A pool has a property that only AKS in Azure has.', 'Remove it.'],
  'arc-preview-only': [
    'A new pool has `gpuCountPerNode`, which API version 2024-01-01 lacks.',
    'Create the pool another way, or remove the property.',
  ],
  'arc-pool-name': [
    'A name is not 3 to 12 lower-case letters and digits. It is an error only for a pool that would be added.',
    'Rename the pool, or give it the name that it has in the cluster.',
  ],
  'arc-limit': [
    'A pool or cluster is outside the [supported scale](../tasks/arc.md#checks).',
    'Change the figure that the message names.',
  ],
  'arc-os-mismatch': ['`osSKU` belongs to another `osType`.', 'Change one of them.'],
  'arc-size-unknown': [
    'A size is not among those documented for Azure Local. It is sent as written.',
    'Check it with `az aksarc vmsize list`.',
  ],
} as const satisfies Explanations;
