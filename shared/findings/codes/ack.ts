import type { Explanations } from './explanation.js';

export const ackCodes = {
  'ack-sign-in-missing': [
    'The environment has no Alibaba Cloud access key.',
    'Set `ALIBABA_CLOUD_ACCESS_KEY_ID` and `ALIBABA_CLOUD_ACCESS_KEY_SECRET`, or validate with `offline`.',
  ],
  'ack-endpoint-invalid': [
    '`location` is not a region id, or `resource-manager-url` is plain HTTP beyond loopback.',
    'Set `location` to a region such as `cn-hangzhou`, and use HTTPS.',
  ],
  'ack-name-ambiguous': [
    'Two live clusters, or two pools of one cluster, have the same name.',
    'Rename or delete one of them in ACK.',
  ],
  'ack-opt-in-needed': [
    'A change buys prepaid nodes, leaves prepaid nodes paid for outside the cluster, or removes or taints nodes undrained.',
    'Add the word that the message gives to `allow`. See [ack.md](../tasks/ack.md#opt-ins).',
  ],
  'ack-pool-invalid': [
    'A pool lacks a value that ACK needs, or has one that it refuses.',
    'Correct the property that the message names.',
  ],
  'ack-count-with-autoscaler': [
    'An autoscaled pool declares a size, which ACK refuses.',
    'Remove `Count` or `DesiredSize`.',
  ],
  'ack-default-pool-missing': [
    "The cluster's `Worker*` properties stand for `default-nodepool`, and no live pool has that name.",
    'Give the first pool that name, or declare it under its own name with `NumOfNodes: 0`.',
  ],
  'ack-renewal-off': [
    'A live prepaid pool does not renew its nodes, and the template does not say whether it should.',
    'Declare `AutoRenew`.',
  ],
  'ros-not-applied': [
    'ROS has a setting that the node pool API lacks, such as several categories for a data disk.',
    'Declare the one value that the message names.',
  ],
  'ros-cluster-invalid': [
    "A cluster's property breaks a constraint of ROS's resource reference. It is a warning where the service may have moved on since.",
    'Correct the property that the message names.',
  ],
  'ros-not-deployed': [
    '`deploy-template` was set for a ROS template.',
    'Turn it off, and deploy the stack with ROS.',
  ],
  'ros-cannot-edit': [
    'The node pool API can make this change, and a stack update cannot.',
    'Do not update the stack with `ReplacementOption` enabled: ROS would recreate the pool or cluster.',
  ],
  'ros-stack-drift': [
    'A pool is created or deleted outside the ROS stack that may manage it.',
    'Set `deployment-name`, and let ROS add the pools of a stack that it still updates.',
  ],
} as const satisfies Explanations;
