// Every scenario, on the simulator's Kubernetes. test/external/control-plane/ plays them on a real one.
import { setImmediate } from 'node:timers/promises';

import { textOf } from '../../simulator/kubernetes/answers.js';
import { isSampled } from '../support/sample.js';
import { world } from '../support/world.js';
import { playAll } from './scenario.js';

await playAll((pools, options, use) => {
  const made = world(pools, { ...options, kubernetes: true });
  const { kubernetes } = made.cluster;
  const { record } = kubernetes;
  const recordOf = (app) => [...record.workloads().values()].find(({ name }) => name === app);
  return use({
    ...made,
    env: {},
    breathe: () => setImmediate(),
    send: async (...request) => structuredClone(kubernetes.call(...request)),
    watch: async (path) => textOf(kubernetes.call('GET', path)),
    intercept: (listener) => kubernetes.onRequest(listener),
    startCounting: () => record.restart(),
    fewestReady: (app) => recordOf(app)?.lowestReady,
    arrivals: (app) => recordOf(app)?.placements ?? [],
    killed: () =>
      record.ends.filter((end) => end.cause === 'node-removed' && !/^DaemonSet/.test(end.workload)),
  });
}, isSampled);
