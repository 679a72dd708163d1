import { createHmac } from 'node:crypto';
import type { LiveCluster } from '../model/live.js';
import { textAt } from '../model/value.js';

/**
 * A plain hash would give away a value that can be guessed, such as a VM size. So the hash is keyed
 * with AKS's random id for the cluster, which no plan holds. Whoever may read that id may read the
 * live values too. A cluster without one gives undefined.
 */
export function keyedHash(live: LiveCluster | undefined): (text: string) => string | undefined {
  const key = textAt(live?.resource, 'properties.resourceUID');
  return (text) => key && createHmac('sha256', key).update(text).digest('hex');
}
