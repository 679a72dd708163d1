import type { CommandResult } from '../engine/result.js';
import type { Session } from '../engine/session.js';
import { planAndWrite } from '../engine/write.js';
import { Failure } from '../findings/finding.js';
import { planAutoscaler } from '../plan/pool/autoscaler.js';

/** Sets the scaling of live pools and the cluster's autoscaler profile, and nothing else. */
export async function setAutoscaler(session: Session): Promise<CommandResult> {
  const { sources, poolName, enabled, minCount, maxCount, count, profile, until, restore } =
    session.settings;
  const scales = [enabled, minCount, maxCount, count].some((value) => value !== undefined);
  if (until && restore)
    throw new Failure('inputs-conflict', 'restore ends what until begins. Set only one of them.');
  if ((scales || until || restore) && poolName.length === 0) {
    throw new Failure(
      'autoscaler-request',
      'No pool is named. Set pool-name to names or patterns; * is every pool.',
    );
  }
  if (sources.length === 0 && !scales && !restore && (!profile || poolName.length > 0)) {
    throw new Failure(
      'autoscaler-request',
      'There is nothing to set. Give enabled, min-count, max-count, count or profile, or a template-file.',
    );
  }
  const time = until && (await import('../engine/until.js')).readUntil(until, session.clock.now());
  const scaling = { until: time, explicit: scales };
  return planAndWrite(session, (input) => planAutoscaler({ ...input, scaling }));
}
