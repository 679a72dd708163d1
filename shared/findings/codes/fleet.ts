import type { Explanations } from './explanation.js';

export const fleetCodes = {
  'waves-invalid':
    '[`waves`](../tasks/fleets.md#waves) has a pattern that places no cluster, or makes only one wave.',
  'waves-one-line': '`waves` has several clusters on its only line.',
  'waves-not-staged': 'This warning is no longer given.',
  'wave-unwatched': 'The next wave cannot wait for workloads that cannot be read.',
  'wave-stopped': 'A wave failed, so later waves were not started.',
  'price-unknown': 'A changed pool has no price, so there is no total.',
} as const satisfies Explanations;
