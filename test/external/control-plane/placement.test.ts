// The rehearsal against the real kube-scheduler. Every seeded cluster is put into one control plane
// as it is once the change is made, with a namespace and a node label to keep it apart.
import { setTimeout } from 'node:timers/promises';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import pLimit from 'p-limit';
import { startControlPlane } from '../../drain/control-plane.js';
import { seededCase } from '../../drain/placement-cases.js';
import { rehearse } from '../../drain/placement-plans.js';

const FIRST_SEED = Number(process.env.AKS_POOLS_SEED ?? 1);
const CLUSTERS = 240;
/** Longer than the scheduler's longest back-off. */
const QUIET_MS = 12_000;

let plane;
beforeAll(async () => void (plane = await startControlPlane()), 120_000);
afterAll(() => plane?.stop());

const limit = pLimit(16);
const post = (path, body) => limit(() => plane.call('POST', path, body));

/** The names of the API server's nodes must differ from cluster to cluster. */
const apart = (namespace, name) => `${namespace}-${name}`;

function createPod({ metadata: { name, namespace, labels }, spec }, bound) {
  const { nodeName, nodeSelector, priority, ...rest } = spec;
  return post(`/api/v1/namespaces/${namespace}/pods`, {
    metadata: { name, labels: { ...labels, ...(!bound && { moving: 'yes' }) } },
    spec: {
      ...rest,
      nodeName: bound ? apart(namespace, nodeName) : undefined,
      nodeSelector: { ...nodeSelector, cluster: namespace },
      priorityClassName: priority && 'high',
      terminationGracePeriodSeconds: 0,
    },
  });
}

async function createCluster({ namespace, volumes, after }) {
  await post('/api/v1/namespaces', { metadata: { name: namespace } });
  const storage = { accessModes: ['ReadWriteOnce'] };
  await Promise.all([
    ...after.nodes.map(({ metadata, spec, status }) => {
      const name = apart(namespace, metadata.name);
      const labels = { ...metadata.labels, 'kubernetes.io/hostname': name, cluster: namespace };
      return post('/api/v1/nodes', {
        metadata: { name, labels },
        spec,
        status: { ...status, capacity: status.allocatable },
      });
    }),
    ...after.staying.map((pod) => createPod(pod, true)),
    ...volumes.flatMap(({ metadata, spec }) => [
      post('/api/v1/persistentvolumes', {
        metadata,
        spec: {
          ...spec,
          ...storage,
          capacity: { storage: '1Gi' },
          csi: { driver: 'disk.csi.azure.com', volumeHandle: metadata.name },
        },
      }),
      post(`/api/v1/namespaces/${namespace}/persistentvolumeclaims`, {
        metadata: {
          name: spec.claimRef.name,
          annotations: { 'pv.kubernetes.io/bind-completed': 'yes' },
        },
        spec: {
          ...storage,
          resources: { requests: { storage: '1Gi' } },
          volumeName: metadata.name,
        },
      }),
    ]),
  ]);
}

/** The pods without a node, once the scheduler has tried them all and places no more. */
async function unplaced() {
  for (let before; ; await setTimeout(QUIET_MS)) {
    const { items } = await plane.call('GET', '/api/v1/pods?fieldSelector=spec.nodeName%3D');
    const tried = items.every(({ status }) => status.conditions?.[0]?.reason === 'Unschedulable');
    if (tried && items.length === before) return items;
    before = tried ? items.length : undefined;
  }
}

const named = (findings) =>
  new Set(
    findings.flatMap(
      ({ message }) => message.match(/(?<=(Deployment|StatefulSet) )[\w-]+\/\w+/g) ?? [],
    ),
  );

test('never refuses what the scheduler places, and reports 95% of what it cannot', async () => {
  const cases = Array.from({ length: CLUSTERS }, (_, index) => seededCase(FIRST_SEED + index));
  await post('/apis/scheduling.k8s.io/v1/priorityclasses', {
    metadata: { name: 'high' },
    value: 1000,
  });
  await Promise.all(cases.map(createCluster));
  await Promise.all(
    cases.map(async ({ after }) => {
      for (const pod of after.moving) await createPod(pod, false);
    }),
  );
  const left = await unplaced();
  // These pods have no controller, so one that is preempted is gone.
  const { items } = await plane.call('GET', '/api/v1/pods');
  const idOf = ({ metadata }) => `${metadata.namespace}/${metadata.name}`;
  const alive = new Set(items.map(idOf));
  const preempted = cases
    .flatMap(({ after }) => [...after.staying, ...after.moving])
    .filter((pod) => !alive.has(idOf(pod)));
  const failed = new Set(
    left.map(({ metadata }) => `${metadata.namespace}/${metadata.labels.app}`),
  );

  const [refused, warned, wrong] = [[], [], []];
  let [moved, shortages] = [0, 0];
  for (const { namespace, after, ...cluster } of cases) {
    const findings = (await rehearse(cluster)).filter(({ code }) =>
      /^pods-(stranded|may)/.test(code),
    );
    const errors = findings.filter(({ severity }) => severity === 'error');
    // A shortage names all who compete for the room, in brackets, and only some of them lose.
    const certain = errors.map(({ message }) => ({
      message: message.replace(/ free \(.*|room for \d+ \(.*/, ''),
    }));
    refused.push(...named(certain));
    warned.push(...[...named(findings)].filter((name) => !named(certain).has(name)));
    moved += new Set(after.moving.map(({ metadata }) => metadata.labels.app)).size;
    // An error says how many pods at the least have no place, or that some have none.
    for (const { message } of errors) {
      const count = /leaves (\d+) pod/.exec(message)?.[1];
      if (!count) shortages++;
      if (
        [...left, ...(count ? [] : preempted)].filter(
          ({ metadata }) => metadata.namespace === namespace,
        ).length < Number(count ?? 1)
      )
        wrong.push(`${namespace}: ${message}`);
    }
  }
  wrong.push(...refused.filter((name) => !failed.has(name)));
  const missed = [...failed].filter((name) => !refused.includes(name) && !warned.includes(name));
  const needless = warned.filter((name) => !failed.has(name));
  const reported = 1 - missed.length / failed.size;
  process.stdout.write(
    `${CLUSTERS} clusters, ${moved} workloads moved, ${failed.size} left with a pod unplaced.\n` +
      `Errors: ${refused.length} workloads and ${shortages} shortages, of which ${wrong.length} wrong.\n` +
      `Reported: ${(reported * 100).toFixed(1)}%. Missed: ${missed.join(', ') || 'none'}.\n` +
      `Warnings: ${warned.length}, of which ${needless.length} for workloads that were placed.\n`,
  );
  expect(wrong).toEqual([]);
  expect(reported).toBeGreaterThanOrEqual(0.95);
  // Neither figure may be reached by saying nothing, or by warning of everything.
  expect(refused.length).toBeGreaterThan(failed.size / 2);
  expect(failed.size).toBeGreaterThan(100);
  expect(needless.length).toBeLessThan((moved - failed.size) / 4);
}, 600_000);
