import type { Step } from '../../model/step.js';
import { isRepair, isTidying } from '../steps.js';

const versionChange = (step: Step) =>
  step.kind === 'update'
    ? step.changes.find(({ property }) => /Version$/.test(property))
    : undefined;

/** The step gives a pool's nodes another Kubernetes version or node image. */
export const changesVersion = (step: Step): boolean =>
  step.kind === 'upgrade-image' || !!versionChange(step);

export const WAY_BACK_FROM_EARLIER =
  'An earlier run began this change. To go back, declare the size that its plan shows, or the version or image with allow: rollback.';

/** A sentence that tells the user how to undo a step after which workloads are down. */
export function wayBack(step: Step): string {
  if (step.kind === 'await-roll' || isRepair(step) || isTidying(step)) return WAY_BACK_FROM_EARLIER;
  if (step.kind === 'upgrade-cluster') {
    const pools =
      ' To take a pool back, declare its earlier orchestratorVersion, and deploy with allow: rollback within seven days.';
    return `A control plane cannot be rolled back.${step.withPools ? pools : ''}`;
  }
  if (step.kind === 'upgrade-image')
    return `To go back, declare the earlier nodeImageVersion that the plan shows for ${step.pool}, and deploy with allow: rollback within seven days.`;
  const size = step.kind === 'update' && step.changes.find(({ property }) => property === 'vmSize');
  if (size) return `To go back, declare the earlier vmSize of ${step.pool} again, and deploy.`;
  const version = versionChange(step);
  if (version && version.from === version.to) return 'Run again to finish the rollback.';
  return version
    ? `To go back, declare ${version.property} ${JSON.stringify(version.from)} for ${step.pool}, and deploy with allow: rollback within seven days.`
    : 'To go back, revert the template and deploy again.';
}
