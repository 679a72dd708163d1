// A simulated AKS cluster whose nodes and pods are in a real control plane, on virtual time.
import { setTimeout } from 'node:timers/promises';
import { manualClock } from '../../simulator/virtual-clock.js';
import { pathOf, RESOURCES } from '../scenarios/paths.js';
import { scratchFile, world } from '../support/world.js';
import { kubeconfig, startControlPlane, tokens, until } from './control-plane.js';
import { Kubelets } from './kubelet.js';
import { pace } from './pace.js';
import { provision, storageClasses } from './provisioner.js';
import { startRelay } from './relay.js';

export async function startFullControlPlane() {
  const plane = await startControlPlane([
    'garbagecollector',
    'resourcequota',
    'taint-eviction-controller',
    'persistentvolume-binder',
  ]);
  for (const body of storageClasses)
    await plane.call('POST', '/apis/storage.k8s.io/v1/storageclasses', body);
  return plane;
}

async function empty(plane) {
  await until('an empty cluster', async () => {
    const left = await Promise.all(
      Object.keys(RESOURCES).map(async (kind) => {
        const path = pathOf(kind);
        const spared =
          'fieldSelector=metadata.name!=system-node-critical,metadata.name!=system-cluster-critical';
        const query = `gracePeriodSeconds=0&propagationPolicy=Background&${spared}`;
        return (await plane.call('DELETE', `${path}?${query}`)).items?.length ?? 0;
      }),
    );
    return left.every((count) => count === 0);
  });
}

/** A stage, as `sceneOn` describes. The run reaches the control plane through `relay`. */
export async function openRealCluster(
  plane,
  pools,
  { user = { token: tokens.admin }, server, cluster: seed, ...options } = {},
) {
  await empty(plane);
  const relay = await startRelay(plane, 25);
  const clock = manualClock();
  const properties = { ...seed?.properties, fqdn: new URL(relay.server).host };
  const cluster = { ...seed, properties };
  const made = world(pools, { ...options, clock, cluster, kubernetes: false });

  // Time stands while the test or the run waits for the API server.
  let pending = 0;
  const send = (...request) => (pending++, plane.send(...request).finally(() => pending--));
  const moveClock = pace(plane, clock, () => pending + relay.pending > 0);
  const kubelets = new Kubelets(plane, made.cluster, clock.now, async (pods) => {
    if (pods.some(({ spec }) => !spec.nodeName && spec.volumes)) await provision(plane);
    await moveClock(pods);
  });
  const count = made.cluster.kubernetes.list('nodes').length;
  await until('the nodes', async () => (await plane.list('/api/v1/nodes')).length === count);

  const text = kubeconfig(server ?? relay.server, relay.certificate, user);
  const env = { KUBECONFIG: scratchFile('kubeconfig', text) };
  const close = () => (relay.close(), kubelets.stop());
  return {
    ...made,
    relay,
    kubelets,
    close,
    env,
    send,
    watch: (path) => plane.call('GET', path),
    intercept(listener) {
      const earlier = relay.answers;
      relay.answers = (call) =>
        earlier(call) ?? listener({ method: call.method, path: call.url.split('?')[0] });
    },
    breathe: () => setTimeout(10),
    async startCounting(counts) {
      await kubelets.countFrom(Object.entries(counts));
      kubelets.placements.clear();
    },
    fewestReady: (app) => kubelets.fewestReady.get(app),
    arrivals: (app) => kubelets.placements.get(app) ?? [],
    killed: () => kubelets.killed,
  };
}
