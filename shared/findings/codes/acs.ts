import type { Explanations } from './explanation.js';

export const acsCodes = {
  'acs-constraint': 'A container service breaks a constraint of its resource reference.',
  'acs-no-equivalent': '`export` left out a setting that AKS does not have.',
  'acs-converted': '`export` changed a value to suit AKS, or made it a parameter.',
  'not-convertible': '`export` cannot convert this template.',
} as const satisfies Explanations;
