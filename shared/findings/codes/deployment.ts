import type { Explanations } from './explanation.js';

export const deploymentCodes = {
  'deployment-unsupported':
    '`deploy-template` [cannot deploy](../tasks/deploy-template.md#what-is-refused) this kind of template.',
  'rewrite-unsafe': 'The template cannot be rewritten to leave the live pools alone.',
  'control-plane-version': "The template's Kubernetes version is unknown, or is not the live one.",
  'not-previewed': 'The deployment writes things that the plan cannot show.',
  'settings-left-out': 'AKS may reset cluster settings that the template leaves out.',
  'cluster-kept-out': 'The deployment leaves alone a cluster that `cluster-name` does not pick.',
  'pools-not-deployed': 'The deployment leaves out pools that this run cannot plan either.',
  'deployment-invalid': "ARM's validation refused the template.",
  'deployment-not-validated': 'ARM cannot validate a deployment until just before it runs.',
  'deployment-failed': 'A resource of the deployment failed, so no pool was changed afterwards.',
  'file-unwritable': 'A file could not be saved.',
  'pool-not-exported': 'A pool is temporary, being deleted, or managed by something else.',
} as const satisfies Explanations;
