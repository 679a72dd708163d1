import type { Explanations } from './explanation.js';

export const fleetCodes = {
  'waves-invalid': [
    'A pattern in `waves` matches no cluster, or only those of earlier lines; or its single line takes every cluster.',
    'Correct or remove the pattern, or give each wave its own line.',
  ],
  'waves-one-line': [
    '`waves` lists several clusters on its only line, which is one wave.',
    'Give each wave its own line, or write `[[a, b]]` if one wave is meant.',
  ],
  'waves-not-staged': [
    'Under `deploy-template`, the rest of the template is deployed before the first wave.',
    'To stage it too, give each wave its own templates and step.',
  ],
  'wave-unwatched': [
    "A cluster's workloads cannot be read, so the next wave cannot wait for them.",
    'Give access to the API server, as [draining.md](../tasks/draining.md) describes.',
  ],
  'wave-stopped': [
    'A wave failed or its workloads did not stay Ready, so later waves were not started.',
    'Remove the cause and run again.',
  ],
  'price-unknown': [
    'A changed pool has no price, so there is no total.',
    'See [cost.md](../tasks/cost.md). The plan itself is unaffected.',
  ],
} as const satisfies Explanations;
