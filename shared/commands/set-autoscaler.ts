import type { CommandResult } from '../engine/result.js';
import type { Session } from '../engine/session.js';
import { planAndWrite } from '../engine/write.js';
import { Failure } from '../findings/finding.js';
import { planAutoscaler } from '../plan/pool/autoscaler.js';

/** Sets the scaling of live pools and the cluster's autoscaler profile, and nothing else. */
export function setAutoscaler(session: Session): Promise<CommandResult> {
  const { sources, poolName, enabled, minCount, maxCount, count, profile } = session.settings;
  const scales = [enabled, minCount, maxCount, count].some((value) => value !== undefined);
  if (scales && poolName.length === 0) {
    throw new Failure(
      'autoscaler-request',
      'No pool is named. Set pool-name to names or patterns; * is every pool.',
    );
  }
  if (sources.length === 0 && !scales && (!profile || poolName.length > 0)) {
    throw new Failure(
      'autoscaler-request',
      'There is nothing to set. Give enabled, min-count, max-count, count or profile, or a template-file.',
    );
  }
  return planAndWrite(session, planAutoscaler);
}
