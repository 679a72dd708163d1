// Losses that the plan finds before any write, and ordinary clusters that it lets through.
import { expect } from '@jest/globals';
import { autoscaled, barePod, daemonSet, DEPLOY, deployment, fixed, object } from './objects.js';
import { podTemplate, priorityClass, PRUNE, single, statefulSet, times } from './objects.js';
import { scenario } from './scenario.js';

const resized = { work: { ...fixed, vmSize: 'Standard_D8s_v5' } };
const db = (more?) => statefulSet('db', { replicas: 1, storage: 'local', ...more });
const LOST = /^local-data-lost: .*default\/data-db-0.*allow: local-data-loss\.$/;
const said = ({ findings }, code) =>
  findings.flatMap((it) => (it.code === code ? it.message : [])).join('\n');

scenario('the local volume of a pod that is not Ready is kept', {
  pools: { work: fixed },
  objects: [db({ crashOn: '*' })],
  play: ({ refused }) => refused(LOST, DEPLOY, resized),
  left: { on: { db: [] } },
});

scenario('the local volume of a StatefulSet at zero is kept from a prune and from a roll', {
  pools: { work: fixed },
  objects: [db()],
  async play({ refused, patch, until, pods }) {
    await patch('StatefulSet', 'db', { spec: { replicas: 0 } });
    await until('db to end', async () => (await pods('db')).length === 0);
    await refused(LOST, PRUNE, {});
    await refused(LOST, DEPLOY, { work: { ...fixed, osSKU: 'AzureLinux' } });
  },
});

scenario('a local volume whose loss is accepted goes with its pool', {
  pools: { work: fixed },
  objects: [db(), deployment('web')],
  play: ({ done }) => done(DEPLOY, resized, { allow: ['local-data-loss'] }),
  left: { on: { db: [] }, lostData: ['data-db-0'] },
});

scenario('a scale-in from 3 to 1 keeps the node with the local volume', {
  pools: { work: fixed },
  objects: [deployment('web', { replicas: 2 }), db()],
  async play({ done, cluster }) {
    await done(DEPLOY, { work: single });
    expect(cluster.pool('work').count).toBe(1);
  },
  left: { fewestReady: { db: 1 } },
});

scenario('a maxCount under the nodes that the pods need is refused', {
  pools: { work: autoscaled },
  objects: [deployment('web', { cpu: '3' })],
  play: ({ refused }) => refused(/default\/web/, DEPLOY, { work: { ...autoscaled, maxCount: 2 } }),
  left: { fewestReady: { web: 3 } },
});

scenario('a selected label that goes in the same edit as a roll is refused', {
  pools: { work: fixed },
  objects: [deployment('web')],
  play: ({ refused }) =>
    refused(/^pods-stranded: .*default\/web/, DEPLOY, {
      work: { ...fixed, nodeLabels: { tier: 'other' }, osSKU: 'AzureLinux' },
    }),
  left: { fewestReady: { web: 3 } },
});

const on = (pool) => ({ nodeSelector: { agentpool: pool } });
scenario('a prune whose pods would preempt a service for good is refused', {
  pools: { old: single, rest: single },
  objects: [
    priorityClass('high', 1000),
    deployment('shop', { replicas: 2, cpu: '1500m', ...on('rest') }),
    deployment('vip', { replicas: 1, cpu: '3', priorityClassName: 'high' }),
  ],
  play: ({ refused }) => refused(/preempt.*default\/shop/, PRUNE, { rest: single }),
  left: { fewestReady: { shop: 2, vip: 1 } },
});

scenario('a pod that is pinned by nodeName is never evicted', {
  pools: { work: fixed },
  async play({ refused, list, create, until, ready }) {
    const node = (await list('Node')).find(({ metadata }) => metadata.labels.agentpool === 'work');
    await create(deployment('pinned', { replicas: 1, nodeName: node.metadata.name }));
    await until('the pod', async () => (await ready('pinned')).length === 1);
    await refused(/default\/pinned: pinned to their node by nodeName/, DEPLOY, resized);
  },
  left: { on: { pinned: ['work'] } },
});

scenario('a pod that nothing recreates is kept until its loss is accepted', {
  pools: { work: fixed },
  objects: [barePod('debug')],
  async play({ refused, done, ready }) {
    await refused(/^pods-unmanaged: .*default\/debug.*allow: unmanaged-pods\.$/, DEPLOY, resized);
    expect(await ready('debug')).toHaveLength(1);
    await done(DEPLOY, resized, { allow: ['unmanaged-pods'] });
  },
});

const template = podTemplate('backup', { restartPolicy: 'Never' });
const nightly = { schedule: '0 0 29 2 *', jobTemplate: { spec: { template } } };
scenario('a new NoSchedule taint and a prune name what could no longer start', {
  pools: { work: fixed },
  objects: [object('CronJob', 'backup', { spec: nightly }), deployment('idle', { replicas: 0 })],
  async play({ done, run }) {
    const names = /Deployment default\/idle, CronJob default\/backup/;
    expect(said(await run('validate', {}), 'cannot-start-later')).toMatch(names);
    const tainted = await done(DEPLOY, { work: { ...fixed, nodeTaints: ['a=b:NoSchedule'] } });
    expect(said(tainted, 'cannot-start-later')).toMatch(names);
  },
});

scenario('a pool with what every cluster runs is replaced with no extra input', {
  pools: { work: fixed },
  objects: [
    deployment('web', { volumes: [{ name: 'tmp', emptyDir: {} }] }),
    daemonSet('logs', { volumes: [{ name: 'logs', hostPath: { path: '/var/log' } }] }),
    deployment('solo', { replicas: 1 }),
    deployment('operator', { replicas: 1, tolerations: [{ operator: 'Exists' }] }),
    deployment('broken', { replicas: 1, crashOn: '*' }),
  ],
  async play({ done, cluster }) {
    await done(DEPLOY, resized);
    expect(cluster.pool('work').vmSize).toBe(resized.work.vmSize);
  },
  left: { on: { broken: [], web: times(3, 'work') }, killed: expect.any(Number) },
});
