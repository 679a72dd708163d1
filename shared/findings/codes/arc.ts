import type { Explanations } from './explanation.js';

export const arcCodes = {
  'arc-scope-invalid': "A resource's `scope` names no connected cluster.",
  'arc-aks-only': 'A pool has a property that only AKS in Azure has.',
  'arc-preview-only': 'A new pool has `gpuCountPerNode`, which API version 2024-01-01 lacks.',
  'arc-pool-name': 'A name is not 3 to 12 lower-case letters and digits.',
  'arc-limit': 'A pool or cluster is outside the [supported scale](../tasks/arc.md#checks).',
  'arc-os-mismatch': '`osSKU` belongs to another `osType`.',
  'arc-size-unknown':
    'A size is not documented for Azure Local. `az aksarc vmsize list` shows yours.',
} as const satisfies Explanations;
