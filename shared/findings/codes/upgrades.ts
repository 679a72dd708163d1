import type { Explanations } from './explanation.js';

export const upgradesCodes = {
  'upgrade-target': 'The template has no usable `kubernetesVersion` to upgrade to.',
  'version-not-offered': 'AKS offers no way to this version.',
  'version-in-preview': 'The version is a preview.',
  'upgrade-path-unchecked': 'Only the first step of an upgrade could be checked.',
  'whole-cluster-upgrade': 'AKS raises this control plane only together with every pool.',
  'os-blocks-upgrade': 'A pinned `osSKU` cannot run the new version.',
  'upgrade-forced': 'The cluster has `forceUpgrade` set, so AKS ignores disruption budgets.',
  'rollback-not-offered': 'The pool is stopped, or did not run the declared version last.',
  'rollback-refused':
    'A [condition for a rollback](../tasks/upgrading.md#rolling-back) is not met.',
  'image-not-applied': 'A pool does not get the image that was asked for.',
  'pool-trails': 'A pool runs an older version than the control plane.',
  'end-of-support': 'A Kubernetes version, OS or VM size has an end date.',
} as const satisfies Explanations;
