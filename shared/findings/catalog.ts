// Only the type is used at run time; the texts become docs/reference/findings.md.
import { ackCodes } from './codes/ack.js';
import { acsCodes } from './codes/acs.js';
import { aksCodes } from './codes/aks.js';
import { arcCodes } from './codes/arc.js';
import { capacityCodes } from './codes/capacity.js';
import { deploymentCodes } from './codes/deployment.js';
import { drainCodes } from './codes/drain.js';
import { fleetCodes } from './codes/fleet.js';
import { inputsCodes } from './codes/inputs.js';
import { placementCodes } from './codes/placement.js';
import { planCodes } from './codes/plan.js';
import { runCodes } from './codes/run.js';
import { templatesCodes } from './codes/templates.js';
import { terraformCodes } from './codes/terraform.js';
import { upgradesCodes } from './codes/upgrades.js';

export const catalog = {
  'Inputs, sign-in and review': inputsCodes,
  Templates: templatesCodes,
  'Terraform plans': terraformCodes,
  Planning: planCodes,
  'AKS rules': aksCodes,
  'Pre-flight': capacityCodes,
  Running: runCodes,
  'Workloads in the plan': placementCodes,
  Draining: drainCodes,
  'Fleets and prices': fleetCodes,
  'Upgrades and retirements': upgradesCodes,
  'Deploying the template and exporting': deploymentCodes,
  'AKS on Azure Arc': arcCodes,
  'Alibaba Cloud ACK': ackCodes,
  'Azure Container Service': acsCodes,
};

type KeysOf<T> = T extends unknown ? keyof T : never;

/** A code exists only if the catalog explains it. Released codes never change. */
export type FindingCode = KeysOf<(typeof catalog)[keyof typeof catalog]>;
