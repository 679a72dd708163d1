// Why workloads are not Ready, from their pods' own status: the documented role cannot read events.
import { listed } from '../../model/words.js';
import { isServing, nameOf, type Pod } from '../api/objects.js';
import { Reasons } from '../api/wording.js';
import { restartsOf, type ReadinessTracker } from './readiness.js';

const MOST_WORKLOADS = 10;

/** Such as `Deployment shop/web (2 of 3 Ready)`. */
export function describeCounts(tracker: ReadinessTracker, workloads: string[]): string {
  const describe = (workload: string) =>
    `${workload} (${tracker.ready(workload).length} of ${tracker.wanted(workload)} Ready)`;
  return listed(workloads.map(describe), MOST_WORKLOADS);
}

/** Sentences that name the workloads and their pods, with the scheduler's or kubelet's reason. */
export function explainNotReady(tracker: ReadinessTracker, workloads: string[]): string {
  const reasons = new Reasons();
  for (const workload of workloads.slice(0, MOST_WORKLOADS)) {
    const ailing = tracker
      .podsOf(workload)
      .filter((pod) => !isServing(pod) || tracker.hasFaltered(pod));
    const failure = tracker.lastFailure(workload);
    if (failure) ailing.push(failure);
    const causes = ailing.filter(({ metadata }) => !metadata.deletionTimestamp);
    for (const pod of causes.length > 0 ? causes : ailing) reasons.add(troubleOf(pod), nameOf(pod));
    if (ailing.length > 0) continue;
    const why = tracker.isShort(workload)
      ? 'its controller created no new pod; look at its events'
      : 'its pods did not stay Ready';
    reasons.add(why, workload);
  }
  return `${describeCounts(tracker, workloads)}. ${reasons.sentences()}`;
}

export function explainPods(pods: Pod[]): string {
  const reasons = new Reasons();
  for (const pod of pods) reasons.add(troubleOf(pod), nameOf(pod));
  return reasons.sentences();
}

export function troubleOf(pod: Pod): string {
  const { metadata, spec, status = {} } = pod;
  const quote = (said?: { reason?: string; message?: string }) =>
    [
      said?.reason,
      said?.message
        ?.replace(/\s+/g, ' ')
        .slice(0, 400)
        .replace(/[. ]+$/, ''),
    ]
      .filter(Boolean)
      .join(': ');
  const condition = (wanted: string) => status.conditions?.find(({ type }) => type === wanted);
  if (metadata.deletionTimestamp) return 'still shutting down';
  if (status.phase === 'Failed') return quote(status) || 'failed';
  if (!spec.nodeName) return quote(condition('PodScheduled')) || 'not scheduled';
  const containers = [...(status.initContainerStatuses ?? []), ...(status.containerStatuses ?? [])];
  const { state, lastState } =
    containers.find(({ ready, state }) => !ready && state?.terminated?.exitCode !== 0) ??
    containers.find(({ restartCount }) => restartCount) ??
    {};
  const ended = state?.terminated ?? lastState?.terminated;
  const exit = ended ? ` (last exit: ${ended.reason ?? 'Error'}, code ${ended.exitCode})` : '';
  if (isServing(pod)) return `did not stay Ready, ${restartsOf(pod)} restarts${exit}`;
  return (quote(state?.waiting) || quote(condition('Ready')) || 'not Ready') + exit;
}
