import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { budget, claiming, controller, MINUTE, scene, SECOND, WORK } from './scene.js';

const workload = fc.record({
  kind: fc.constantFrom('Deployment', 'StatefulSet', 'DaemonSet', 'Job', 'Database'),
  replicas: fc.nat(5),
  cpu: fc.constantFrom(100, 1500, 3000),
  priority: fc.constantFrom(0, 0, 100),
  maxUnavailable: fc.constantFrom(undefined, 0, 1),
  storage: fc.constantFrom('local', 'managed-csi'),
  annotations: fc.constantFrom({}, {}, { 'simulator/crash-on': 'minor=1.33' }),
});
const put = (properties) => ['PUT', 'work', { properties }];
const request = fc.constantFrom(
  put({ orchestratorVersion: '1.33.7' }),
  put({ count: 1, enableAutoScaling: false }),
  put({ enableAutoScaling: true, minCount: 1, maxCount: 6 }),
  put({ powerState: { code: 'Stopped' } }),
  put({ powerState: { code: 'Running' } }),
  put({ nodeTaints: ['a=b:NoExecute'] }),
  ['PUT', 'next', { properties: WORK }],
  ['POST', 'work/abort'],
  ['DELETE', 'work'],
);
const steps = fc.array(fc.tuple(request, fc.constantFrom(10 * SECOND, 2 * MINUTE, 40 * MINUTE)));

function play(workloads, requests) {
  const work = { ...WORK, orchestratorVersion: '1.32.7', availabilityZones: ['1', '2'] };
  const made = scene({ work });
  workloads.forEach(({ kind, replicas, cpu, maxUnavailable, storage, ...pod }, index) => {
    const spec = { replicas, ...(kind === 'StatefulSet' && claiming(storage)) };
    made.k.seed(controller(kind, `app${index}`, spec, { ...pod, cpu: `${cpu}m` }));
    if (maxUnavailable !== undefined) made.k.seed(budget(`app${index}`, { maxUnavailable }));
  });
  for (const [sent, wait] of requests) {
    made.arm(...sent);
    made.pass(wait);
  }
  made.sim.settle();
  return made;
}

test('whatever happens, the cluster comes to rest, consistent, and the same way each time', () => {
  const property = fc.property(fc.array(workload, { maxLength: 5 }), steps, (...given) => {
    const { sim, cluster, k, arm } = play(...given);
    expect(sim.operations.running).toEqual([]);
    const machines = cluster.poolNames().flatMap((it) => arm('GET', `${it}/machines`).body.value);
    const free = new Map(
      k.list('nodes').map((it) => [it.metadata.name, parseInt(it.status.allocatable.cpu)]),
    );
    expect(machines.map(({ name }) => name)).toEqual(expect.arrayContaining([...free.keys()]));
    // A delete that is aborted after its drain undoes nothing.
    const cordoned = k.list('nodes').filter(({ spec }) => spec.unschedulable);
    expect(cluster.members.get('work')?.deleteStarted ? [] : cordoned).toEqual([]);
    const running = k.list('pods').filter(({ status }) => status.phase === 'Running');
    for (const { spec } of running)
      free.set(
        spec.nodeName,
        free.get(spec.nodeName) - parseInt(spec.containers[0].resources.requests.cpu),
      );
    expect([...free].filter(([, cpu]) => !(cpu >= 0))).toEqual([]);
    const ready = running.filter(({ status }) => status.containerStatuses[0].ready);
    const recorded = [...k.record.workloads().values()].reduce((sum, it) => sum + it.ready, 0);
    expect(recorded).toBe(ready.length);
    expect(play(...given).k.record.ends).toEqual(k.record.ends);
  });
  fc.assert(property, { seed: 1, numRuns: 40 });
});
