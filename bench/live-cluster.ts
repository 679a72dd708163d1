// A simulated cluster whose nodes and pods are in a real control plane.
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Budget, Pod } from '../shared/kubernetes/api/objects.js';
import type { Cluster } from '../simulator/index.js';
import { kubeconfig, startControlPlane, tokens, until } from '../test/drain/control-plane.js';
import { isUp, Kubelets } from '../test/drain/kubelet.js';
import { startRelay } from '../test/drain/relay.js';
import { withSite, type Site } from './site.js';
import { VM_SIZE } from './workload.js';

export const PODS_PER_NODE = 5;
export const START_SECONDS = 10;
/** Workloads take these replica counts in turn. */
const REPLICAS = [2, 3, 5];
const BUDGETS = '/apis/policy/v1/namespaces/default/poddisruptionbudgets';
const SET_UP_SECONDS = 900;

const system = { mode: 'System', vmSize: VM_SIZE, count: 1 };
const tier = { tier: 'work' };
export const workPool = (count: number) => ({ vmSize: VM_SIZE, count, nodeLabels: tier });

/** The System pool and these, in cluster aks0. */
export function templateOf(pools: Record<string, object>): string {
  const agentPoolProfiles = Object.entries({ system, ...pools }).map(([name, properties]) => ({
    name,
    ...properties,
  }));
  return JSON.stringify({
    $schema: 'https://schema.management.azure.com/schemas/2019-04-01/deploymentTemplate.json#',
    contentVersion: '1.0.0.0',
    resources: [
      {
        type: 'Microsoft.ContainerService/managedClusters',
        apiVersion: '2025-05-01',
        name: 'aks0',
        location: 'eastus',
        properties: { agentPoolProfiles },
      },
    ],
  });
}

export interface LiveSite extends Site {
  cluster: Cluster;
  kubelets: Kubelets;
  kubeconfigFile: string;
  /** Waits until every machine is a node and every pod is Ready, and starts the counts afresh. */
  settle(this: void): Promise<void>;
  /** Since `settle`: calls to the API server, and workloads that had no Ready pod at some time. */
  counts(this: void): { calls: number; down: number; workloads: number };
}

/** All the pods start on pool `work`. */
export function withLiveCluster<Result>(
  { nodes, budgets }: { nodes: number; budgets: boolean },
  work: (site: LiveSite) => Promise<Result>,
): Promise<Result> {
  return withSite({ durations: 0, retryAfterSeconds: 1 }, async (site) => {
    const plane = await startControlPlane();
    const relay = await startRelay(plane);
    const pools = { system, work: workPool(nodes) };
    const cluster = site.simulator.addCluster({ name: 'aks0', pools });
    const kubelets = new Kubelets(plane, cluster, undefined, 250);
    const credentials = kubeconfig(relay.server, relay.certificate, { token: tokens.admin });
    const apps = new Map<string, number>();
    for (let left = nodes * PODS_PER_NODE; left > 0;) {
      const turn = REPLICAS[apps.size % REPLICAS.length] ?? left;
      // A single replica has to go down, whoever drains it.
      const replicas = left - turn < 2 ? left : turn;
      apps.set(`app${apps.size}`, replicas);
      left -= replicas;
    }

    const wait = (what: string, test: () => Promise<boolean>) =>
      until(what, test, SET_UP_SECONDS, 1000);
    const hasNodes = async () =>
      (await plane.list('/api/v1/nodes')).length ===
      cluster.poolNames().reduce((sum, name) => sum + cluster.readyNodes(name), 0);
    const settle = async () => {
      await wait('the nodes', hasNodes);
      await wait('the pods', async () => {
        const up = (await plane.list<Pod>('/api/v1/pods')).filter(isUp);
        return up.length === nodes * PODS_PER_NODE;
      });
      await wait('the budgets', async () =>
        (await plane.list<Budget>(BUDGETS)).every(({ status }) => status?.disruptionsAllowed),
      );
      await kubelets.countFrom(apps);
      relay.calls.length = 0;
    };
    const counts = () => ({
      calls: relay.calls.length,
      down: [...kubelets.fewestReady.values()].filter((fewest) => fewest === 0).length,
      workloads: apps.size,
    });

    try {
      site.simulator.capacity.setKubeconfig(cluster, credentials);
      const kubeconfigFile = join(site.folder, 'kubeconfig');
      await writeFile(kubeconfigFile, credentials);
      await wait('the nodes', hasNodes);
      for (const [app, replicas] of apps) {
        const [metadata, selector] = [{ name: app }, { matchLabels: { app } }];
        const resources = { requests: { cpu: '500m', memory: '1Gi' } };
        const spec = {
          nodeSelector: tier,
          containers: [{ name: 'main', image: 'none', resources }],
        };
        await plane.call('POST', '/apis/apps/v1/namespaces/default/deployments', {
          metadata,
          spec: { replicas, selector, template: { metadata: { labels: { app } }, spec } },
        });
        if (budgets)
          await plane.call('POST', BUDGETS, { metadata, spec: { maxUnavailable: 1, selector } });
      }
      await settle();
      kubelets.fate = () => ({ readyAt: START_SECONDS * 1000 });
      return await work({ ...site, cluster, kubelets, kubeconfigFile, settle, counts });
    } finally {
      await kubelets.stop().finally(() => (relay.close(), plane.stop()));
    }
  });
}
