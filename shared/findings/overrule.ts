import type { FindingCode } from './catalog.js';
import { Failure, type Finding } from './finding.js';

/**
 * Our forecasts of what the service would refuse. They can be wrong, so a user may overrule them.
 * A code belongs here only if the plan is whole in spite of it, and the service has the last word.
 * Guards and approvals never do, because nothing else would stop the harm.
 */
export const FORECASTS: readonly FindingCode[] = [
  'property-range',
  'property-format',
  'choice-misspelt',
  'property-not-in-version',
  'pool-name-invalid',
  'pool-name-too-long',
  'system-pool-rule',
  'spot-pool-rule',
  'windows-pool-rule',
  'label-reserved',
  'settings-conflict',
  'version-above-control-plane',
  'version-skew',
  'version-not-offered',
  'upgrade-path-unchecked',
  'os-blocks-upgrade',
  'rollback-refused',
  'cluster-too-large',
  'quota-exceeded',
  'size-unavailable',
  'size-unfit',
  'outbound-ports-exceeded',
  'subnet-too-small',
  'pod-range-too-small',
  'resource-locked',
  'budget-unsatisfiable',
  'arc-aks-only',
  'arc-pool-name',
  'arc-limit',
  'arc-os-mismatch',
  'ack-pool-invalid',
];

/** Refuses a code that `ignore-findings` cannot lift. `input` is its name as the host spells it. */
export function requireForecasts(codes: readonly string[], input: string): void {
  const other = codes.find((code) => !FORECASTS.some((known) => known === code.toLowerCase()));
  if (other === undefined) return;
  throw new Failure(
    'input-invalid',
    `${input} lists ${JSON.stringify(other)}, which is not the code of a forecast. Guards and approvals cannot be overruled. Remove it, or use one of: ${FORECASTS.join(', ')}.`,
  );
}

/** Applies `ignore-findings`: each listed forecast becomes a warning, and the others name the input. */
export function overruled(findings: readonly Finding[], codes: readonly string[]): Finding[] {
  return findings.map((finding) => {
    const { severity, code, message } = finding;
    if (severity !== 'error' || !FORECASTS.includes(code)) return finding;
    if (codes.some((listed) => listed.toLowerCase() === code))
      return {
        ...finding,
        severity: 'warning',
        message: `${message} Overruled by ignore-findings.`,
      };
    const hint = ` If this forecast is wrong, add ${code} to ignore-findings.`;
    return message.endsWith(hint) ? finding : { ...finding, message: message + hint };
  });
}
