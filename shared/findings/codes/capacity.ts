import type { Explanations } from './explanation.js';

export const capacityCodes = {
  'quota-exceeded': 'The plan needs more vCPUs than the quota has left.',
  'size-unavailable': 'The subscription cannot have this size in the region or zone.',
  'size-unfit': "The VM size cannot serve one of the pool's settings.",
  'size-alternatives': 'These [other sizes](../tasks/resizing.md) would fit the pool.',
  'resize-refused': 'AKS refused a resize, before it touched a node.',
  'outbound-ports-exceeded': 'The load balancer has too few outbound ports for the nodes.',
  'subnet-too-small': 'The plan needs more addresses than a subnet has.',
  'pod-range-too-small': 'The pod range is too small for the pools at their maximum.',
  'resource-locked': 'A management lock forbids a step of the plan.',
  'preflight-skipped': 'A check was left out, usually for lack of a [right](preflight.md).',
} as const satisfies Explanations;
