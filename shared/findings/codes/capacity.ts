import type { Explanations } from './explanation.js';

export const capacityCodes = {
  'quota-exceeded': [
    'The plan at its peak needs more vCPUs than the quota has left. A warning when only growth to `maxCount` would.',
    'Raise the named quota, or use fewer nodes or another family of sizes.',
  ],
  'size-unavailable': [
    'The subscription cannot have this VM size in the region, or in one of the zones.',
    'Pick a size and zones that `az vm list-skus` shows without restrictions.',
  ],
  'size-unfit': [
    "The VM size cannot serve one of the pool's settings, such as an ephemeral OS disk.",
    'Change the named setting, or pick a size that has what it needs.',
  ],
  'size-alternatives': [
    "A pool's size is retiring or cannot be had, and these [would fit](../tasks/resizing.md).",
    'Declare one of them as `vmSize`.',
  ],
  'resize-refused': [
    'AKS refused to change the size in place, before it touched a node.',
    'Set `on-immutable-change: replace`.',
  ],
  'outbound-ports-exceeded': [
    'The load balancer has too few outbound ports for the nodes at the peak of the plan.',
    'Add an outbound address, lower `allocatedOutboundPorts`, or use fewer nodes.',
  ],
  'subnet-too-small': [
    'The plan at its peak needs more addresses than a subnet has.',
    'Lower `count`, `maxCount` or `maxPods`, or put the pool in a larger subnet.',
  ],
  'pod-range-too-small': [
    "Each node takes a /24 of the cluster's pod range, and the pools at their maximum need more than it has.",
    'Lower `count` or `maxCount`, or widen `networkProfile.podCidr`.',
  ],
  'resource-locked': [
    'A management lock forbids a step of the plan.',
    'Have its owner lift the lock for the run.',
  ],
  'preflight-skipped': [
    'A check could not read what it needs, and was left out.',
    'Grant the read action that [preflight.md](preflight.md) lists, if you want the check.',
  ],
} as const satisfies Explanations;
