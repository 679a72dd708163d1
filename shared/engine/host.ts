import type { AzureSignIn } from '../azure/arm-client.js';
import type { Plan } from '../model/plan.js';
import type { Runtime } from '../system/runtime.js';

/** What an adapter gives a task. Text that the core hands back has its secrets removed already. */
export interface Host extends Runtime {
  /** Called at most once, and only when the task needs Azure. */
  signIn(runtime: Runtime): Promise<AzureSignIn>;
  /** Called once for every plan that got as far as a cluster, before the first write. */
  showPlan(plan: Plan): void;
}
