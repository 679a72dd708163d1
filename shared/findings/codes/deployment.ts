import type { Explanations } from './explanation.js';

export const deploymentCodes = {
  'deployment-unsupported': [
    '`deploy-template` deploys ARM and Bicep templates of AKS clusters, to a resource group or a subscription.',
    'Deploy this template with its own tool, and run the task without `deploy-template`.',
  ],
  'rewrite-unsafe': [
    'The template cannot be rewritten so that ARM is sure to leave the live pools alone.',
    'Change the named place as the message says, or run without `deploy-template`.',
  ],
  'control-plane-version': [
    "The deployment upgrades the control plane, or the template's version is unknown or not the live one.",
    'A lower version is never sent: raise it in the template. `upgrade: control-plane` applies a higher one.',
  ],
  'not-previewed': [
    'The deployment writes resources or settings whose changes the plan cannot show.',
    "Review them in the template, or with ARM's what-if.",
  ],
  'settings-left-out': [
    'The live cluster has settings that the template leaves out. AKS may keep or reset them.',
    'Declare those that must stay.',
  ],
  'cluster-kept-out': [
    'The template declares a cluster that `cluster-name` does not pick, so the deployment leaves it as it is.',
    'Nothing, or run the task for that cluster too.',
  ],
  'pools-not-deployed': [
    'The deployment leaves out pools that this run cannot plan either.',
    'Pass what is unknown as a parameter.',
  ],
  'deployment-invalid': [
    "ARM's validation refused the template as it would be submitted.",
    'Act on the quoted code. `rewritten-template-file` saves what was submitted.',
  ],
  'deployment-not-validated': [
    'ARM cannot validate a deployment yet: other work is running, an earlier deployment must come first, or the identity may only read.',
    'Nothing. It is validated just before it is deployed.',
  ],
  'deployment-failed': [
    'A resource of the deployment failed. No pool was changed afterwards.',
    'Remove the quoted cause, then run again.',
  ],
  'file-unwritable': [
    'The exported or rewritten template could not be saved.',
    'Name a path that can be written, and that is not one of the input files.',
  ],
  'pool-not-exported': [
    'A live pool is temporary, being deleted, or managed by AKS or a controller.',
    'Nothing, unless a replacement is unfinished: finish it, then export again.',
  ],
} as const satisfies Explanations;
