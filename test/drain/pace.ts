// Virtual time for a real control plane. It crawls while the controllers or the scheduler have work
// in hand, and runs once they are at rest. So a long wait is quick, and a busy machine only slows it.
import { setTimeout } from 'node:timers/promises';
import { hasEnded } from './machines.js';
import { isUp } from './kubelet.js';

/** Virtual milliseconds in one round of the kubelets. */
const [CRAWL_MS, RUN_MS] = [100, 2000];
/** The Job controller and the scheduler each let up to a second go by before they act. */
const PATIENCE_MS = 1500;
/** So many changes in a row are a loop, as of a ReplicaSet whose pods are all turned away. */
const ENDLESS = 30;
const KEEPERS = ['replicasets', 'statefulsets'].map((kind) => `/apis/apps/v1/${kind}`);

async function isAtRest(plane, pods) {
  const isInHand = (pod) =>
    pod.metadata.deletionTimestamp ||
    (!pod.spec.nodeName && !pod.status.conditions) ||
    (hasEnded(pod) && pod.metadata.finalizers);
  if (pods.some(isInHand)) return false;
  const keepers = (await Promise.all(KEEPERS.map(plane.list))).flat();
  return keepers.every(({ metadata, spec, status }) => {
    const own = pods.filter((pod) => pod.metadata.ownerReferences?.[0].uid === metadata.uid);
    const ready = own.filter(isUp).length;
    // A StatefulSet makes its next pod only once the others are Ready.
    const isComplete = own.length === spec.replicas || ready < own.length;
    const isSeen = status.observedGeneration === metadata.generation;
    return isComplete && isSeen && (status.readyReplicas ?? 0) === ready;
  });
}

/** What the kubelets do between two rounds: they move the clock. It stands while `isWaiting()`. */
export function pace(plane, clock, isWaiting) {
  let seen, changed, resting;
  let changes = 0;
  return async (pods) => {
    const state = pods.map(({ metadata }) => metadata.resourceVersion).join();
    if (state !== seen)
      [seen, changed, resting, changes] = [state, performance.now(), false, changes + 1];
    else resting ||= performance.now() - changed > PATIENCE_MS || (await isAtRest(plane, pods));
    if (resting) changes = 0;
    await setTimeout(resting ? 2 : 10);
    while (isWaiting()) await setTimeout(1);
    // A pod that found no node is tried again whenever a node changes, which no pod shows.
    const isPending = pods.some(({ spec }) => !spec.nodeName);
    clock.step(resting || changes > ENDLESS ? RUN_MS / (isPending ? 4 : 1) : CRAWL_MS);
  };
}
