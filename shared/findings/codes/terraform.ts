import type { Explanations } from './explanation.js';

export const terraformCodes = {
  'terraform-not-a-plan': 'The file is not a [Terraform plan in JSON](../tasks/terraform.md).',
  'terraform-parameters': 'Parameters were given beside a Terraform plan.',
  'terraform-resource-invalid': 'An `azapi_resource` has a wrong body or parent.',
} as const satisfies Explanations;
