import type { Explanations } from './explanation.js';

export const ackCodes = {
  'ack-sign-in-missing': 'The environment has no Alibaba Cloud access key.',
  'ack-endpoint-invalid': '`location` is not a region id, or `resource-manager-url` is not HTTPS.',
  'ack-name-ambiguous': 'Two live clusters or pools have the same name.',
  'ack-opt-in-needed': 'A change needs an [opt-in](../tasks/ack.md#opt-ins).',
  'ack-pool-invalid': 'A pool lacks a value that ACK needs, or has one that it refuses.',
  'ack-count-with-autoscaler': 'An autoscaled pool declares a size, which ACK refuses.',
  'ack-default-pool-missing':
    'No live pool is named `default-nodepool`, as the `Worker*` properties need.',
  'ack-renewal-off': 'A prepaid pool does not renew, and the template lacks `AutoRenew`.',
  'ros-not-applied': 'ROS has a setting that the node pool API lacks.',
  'ros-cluster-invalid': "A cluster's property breaks a constraint of ROS.",
  'ros-not-deployed': '`deploy-template` was set for a ROS template.',
  'ros-cannot-edit': 'A stack update could not make this change.',
  'ros-stack-drift': 'A pool is created or deleted outside its ROS stack.',
} as const satisfies Explanations;
