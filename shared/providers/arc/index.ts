import type { Provider } from '../../cloud/provider.js';
import { role } from '../aks/requests.js';
import { isWindows } from '../aks/traits.js';
import { connect } from './api.js';
import { check } from './checks.js';
import { profile, properties, writable } from './properties.js';
import { sizeOf } from './requests.js';
import { declare } from './template.js';

/**
 * AKS enabled by Azure Arc. We cannot drain its nodes, and whether a delete does is unknown, so a
 * pool is never rebuilt under its own name.
 */
export const provider: Provider = {
  rules: {
    service: 'AKS on Azure Arc',
    properties,
    profile,
    maxParallel: 1,
    essential: { noun: 'Linux pool', test: (pool) => !isWindows(pool) },
    check,
    keepReason: () => undefined,
    // Pruning needs the cluster declared: with no System pool, a partial list looks complete.
    incompleteListReasons: ({ properties: cluster }) =>
      cluster
        ? []
        : [
            'the templates only add pools to it, which says nothing of the others. Give the template that deploys the cluster too, through deployments',
          ],
    role,
    nextWrite: (changes) => changes,
    forCreate: (declared) => ({ count: 1, ...writable(declared) }),
    nodes: sizeOf,
  },
  connect,
  declare,
};
