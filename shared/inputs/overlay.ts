import type { RawInputs } from './table.js';

/** `upper` beats `lower`, input by input. A blank input is not given. */
export function overlay(lower: RawInputs, upper: RawInputs): RawInputs {
  const given: RawInputs = Object.fromEntries(
    Object.entries(upper).filter(([, text]) => text?.trim()),
  );
  const kept = { ...lower };
  // `deployments` and the single inputs are two ways to name the templates, so each beats the other.
  if (given['template-file']) delete kept.deployments;
  if (given.deployments && (kept['template-file'] || kept['parameters-file'])) {
    for (const name of ['template-file', 'parameters-file', 'parameters'] as const)
      delete kept[name];
  }
  return { ...kept, ...given };
}
