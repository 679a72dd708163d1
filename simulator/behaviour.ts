import { firstChoices, type Chosen } from './switches.js';

/**
 * Where nobody knows what AKS does, or the sources conflict, the simulator plays either way.
 * The first choice is the default. docs/reference/simulator.md explains each switch.
 */
export const behaviourChoices = {
  countWhenAutoscalerTurnsOff: ['honoured', 'ignored'],
  countChangeWhenAutoscalerTurnsOn: ['ignored', 'refused'],
  countOmittedWhenAutoscalerTurnsOn: ['accepted', 'refused'],
  countOutsideBoundsAtCreate: ['accepted', 'refused'],
  scaleWithOtherChanges: ['accepted', 'refused'],
  omittedProperties: ['kept', 'reset'],
  partialAutoscalerProfile: ['merged', 'reset'],
  eTags: ['present', 'absent'],
  eTagWhenAutoscalerActs: ['kept', 'changed'],
  refusedPut: ['free', 'spends-token'],
  mariner: ['kept', 'rewritten'],
  zoneOrder: ['kept', 'descending'],
  vmSizeCase: ['kept', 'canonical', 'lower'],
  falseBooleans: ['returned', 'absent'],
  stoppedPoolWithoutPowerState: ['stays-stopped', 'starts'],
  scalingStoppedPool: ['ignored', 'refused'],
  omittedSpotLabel: ['restored', 'lost'],
  defaultSpotPrice: ['absent', 'returned'],
  regularPriorityOnUpdate: ['accepted', 'refused'],
  defaultPoolType: ['VirtualMachineScaleSets', 'VirtualMachines'],
  gpuDriverChange: ['refused', 'accepted'],
  resizeInPlace: ['accepted', 'refused'],
  unbuiltMachines: ['listed-without-address', 'unlisted'],
  podMinimumAppliesTo: ['system-pools', 'every-pool'],
  parallelCreates: ['accepted', 'clash-in-pod-subnet', 'clash-in-any-subnet'],
  deleteOfBusyPool: ['refused', 'preempts'],
  deleteDrains: ['yes', 'no'],
  poolChangesInMultiPoolClusterPut: ['accepted', 'refused'],
  securityProfileInClusterPut: ['accepted', 'refused'],
} as const;

export type Behaviour = Chosen<typeof behaviourChoices>;

export const defaultBehaviour = firstChoices(behaviourChoices);
