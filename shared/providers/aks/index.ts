import type { Provider } from '../../cloud/provider.js';
import { connect } from './api.js';
import { check } from './checks.js';
import { list, listClusters } from './list.js';
import { machinesOf } from './machines.js';
import { keepReason } from './ownership.js';
import { profile } from './profile.js';
import { properties } from './properties.js';
import { asApplied, carryOver, createKey, forCreate, nextWrite, role } from './requests.js';
import { resizeObstacle } from './resize.js';
import { explainingSizes } from './size-errors.js';
import { declare, deployable } from './template.js';
import { isStopped, isSystem, maxNameLength, profileNodes } from './traits.js';
import { controlPlaneVersion } from './upgrades/versions.js';

/** Azure Kubernetes Service. */
export const provider: Provider = {
  rules: {
    service: 'AKS',
    properties,
    profile,
    essential: { noun: 'System pool', test: isSystem },
    drains: true,
    check,
    controlPlaneVersion,
    keepReason,
    asApplied,
    resizeObstacle,
    nextWrite,
    forCreate,
    nodes: profileNodes,
    machines: machinesOf,
    isStopped,
    createKey,
    role,
    replacement: { maxNameLength, carryOver },
  },
  connect: async (address, context, declared) =>
    explainingSizes(await connect(address, context, declared), context),
  adviseOnSizes: async (...all) => (await import('./alternatives.js')).adviseOnSizes(...all),
  endDates: async (...all) => (await import('./alternatives.js')).endDates(...all),
  list,
  listAll: listClusters,
  requests: async (...all) => (await import('./requests-by-pool.js')).requestsByPool(...all),
  prices: async (context) => (await import('./prices/index.js')).prices(context),
  checkTogether: async (...all) => (await import('./preflight/index.js')).checkTogether(...all),
  deployable,
  declare,
};
