import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import {
  avoiding,
  claiming,
  creating,
  decision,
  deleting,
  HOST,
  joining,
  nodesOf,
  replacing,
  requiring,
  spreading,
  updating,
  volumeIn,
  ZONE,
} from './placement-plans.js';
import { alarms, D4, OLD, pods, survey } from './placement-survey.js';

const POOL = 'kubernetes.azure.com/agentpool';
const CLOSED = { ...D4, nodeTaints: ['CriticalAddonsOnly=true:NoSchedule'] };
const zoned = (pool, ...availabilityZones) => ({ ...pool, availabilityZones });
const cpu = (cpu) => ({ requests: { cpu } });

const refusal = async (...args) => (await survey(...args))['error pods-stranded'];
const replaced = (to, from = OLD) => ({
  pools: { sys: CLOSED, old: from },
  plan: [replacing('old', from, { ...from, ...to })],
});

describe('the pods of an outgoing pool', () => {
  test('are counted without those that belong to the node, are elsewhere or are ending', async () => {
    const [ending] = pods('ending');
    ending.metadata.deletionTimestamp = '2026-01-01T00:00:00Z';
    const running = [
      pods('web', 2),
      pods('cache', 1, { spec: { volumes: [{ emptyDir: {} }] } }),
      pods('agent', 3, { kind: 'DaemonSet' }),
      pods('static', 1, { kind: 'Node', annotations: { 'kubernetes.io/config.mirror': 'hash' } }),
      pods('dns', 1, { pool: 'sys' }),
      ending,
    ];
    expect(await survey(running)).toEqual({
      'note pods-move': 'Deleting pool old moves 3 pods. The emptyDir data of 1 pod is lost.',
      'warning single-replica': expect.stringContaining('pod of Deployment default/cache, which'),
    });
  });

  const sidecar = { restartPolicy: 'Always', resources: cpu('2') };
  test.each([
    [
      'a selector on the name',
      { spec: { nodeSelector: { agentpool: 'old' } } },
      "pinned to the pool's",
    ],
    ['affinity to the name', { spec: requiring([POOL, 'In', 'old']) }, "pinned to the pool's"],
    ['a label of no other pool', { spec: { nodeSelector: { tier: 'gpu' } } }, 'no remaining or'],
    ['a label that must exist', { spec: requiring(['constructor', 'Exists']) }, 'no remaining or'],
    ['a spread by a missing label', { spec: spreading('web', 'rack') }, 'no remaining or'],
    ['a request too large', { requests: { memory: '17Gi' } }, 'too little room is left for 17 GiB'],
    ['a device that no node has', { requests: { 'nvidia.com/gpu': '1' } }, 'too little room'],
    [
      'an init container',
      { spec: { initContainers: [{ resources: cpu('4') }] } },
      'too little room',
    ],
    [
      'a sidecar',
      { ...cpu('2'), spec: { initContainers: [sidecar] } },
      'too little room is left for 4 CPU',
    ],
    ['overhead', { ...cpu('3'), spec: { overhead: { cpu: '1' } } }, 'too little room'],
    [
      'anti-affinity to a pod that stays',
      { spec: avoiding('dns', HOST) },
      'too few nodes or zones',
    ],
    [
      'affinity to a pod that is nowhere',
      { spec: joining('db', HOST) },
      'no node open to them is near',
    ],
  ])('are stranded by %s', async (_, workload, reason) => {
    const running = [pods('web', 1, workload), pods('free'), pods('dns', 1, { pool: 'sys' })];
    expect(await refusal(running)).toContain(
      `Deleting pool old leaves 1 pod with nowhere to go. Deployment default/web: ${reason}`,
    );
  });

  test.each([
    ['one of several names', { spec: requiring([POOL, 'In', 'old', 'sys']) }],
    ['one of several terms', { spec: requiring([POOL, 'In', 'old'], ['cores', 'Gt', '2']) }],
    ['the absence of a label', { spec: requiring(['tier', 'DoesNotExist']) }],
    ['exactly the room left', cpu('3860m')],
    ['a pod that moves too', { spec: joining('free', HOST) }],
    [
      'less at the start than later',
      { ...cpu('3'), spec: { initContainers: [{ resources: cpu('3') }] } },
    ],
  ])('can move when they ask for %s', async (_, workload) => {
    const pools = { sys: { ...D4, nodeLabels: { cores: '4' } } };
    expect(await alarms([pods('web', 1, workload), pods('free')], { pools })).toEqual([]);
  });

  test('need to tolerate the taints of the nodes that remain', async () => {
    const tolerating = (name, toleration) => pods(name, 1, { spec: { tolerations: [toleration] } });
    const running = [
      pods('web'),
      tolerating('wrong', { key: 'CriticalAddonsOnly', value: 'no' }),
      tolerating('dns', { key: 'CriticalAddonsOnly', operator: 'Exists' }),
      tolerating('any', { operator: 'Exists' }),
    ];
    expect(await refusal(running, { pools: { sys: CLOSED } })).toMatch(
      /2 pods .* Deployment default\/web, Deployment default\/wrong: .* a taint/,
    );
  });

  test('take a host port, or a node that they will not share, once each', async () => {
    const containers = [{ ports: [{ hostPort: 80 }] }];
    expect(await refusal([pods('edge', 3, { spec: { containers } })])).toMatch(
      /2 pods .* host port 80\/TCP/,
    );
    expect(await refusal([pods('db', 3, { spec: avoiding('db', HOST) })])).toMatch(
      /2 pods .* anti-affinity/,
    );
    const hostile = pods('db', 1, { pool: 'sys', spec: avoiding('web', HOST) });
    expect(await refusal([pods('web'), hostile])).toContain('anti-affinity');
  });

  test('cannot go to a node that someone else cordoned, or to a pool that is deleted too', async () => {
    const [sys] = nodesOf('sys', D4);
    const nodes = [...nodesOf('old', OLD), sys];
    sys.spec.unschedulable = true;
    expect(await refusal([pods('web')], { nodes })).toContain('default/web');
    sys.metadata.annotations = { 'aks-pools/cordoned': 'true' };
    expect(await alarms([pods('web')], { nodes })).toEqual([]);
    const plan = [deleting('old', OLD), deleting('sys', D4)];
    expect(await refusal([pods('web')], { plan })).toContain(
      'Deleting pools old, sys leaves 1 pod',
    );
  });

  test('can go to a planned pool, judged by its declared labels, size and taints', async () => {
    const running = [
      pods('arm', 1, { spec: { nodeSelector: { tier: 'web', 'kubernetes.io/arch': 'arm64' } } }),
      pods('sized', 1, {
        spec: { nodeSelector: { 'node.kubernetes.io/instance-type': 'Standard_D8ps_v5' } },
      }),
    ];
    const next = { count: 1, vmSize: 'standard_d8ps_v5', nodeLabels: { tier: 'web' } };
    const planning = (more) => ({
      plan: [creating('next', { ...next, ...more }), deleting('old', OLD)],
    });
    expect(await alarms(running, planning({}))).toEqual([]);
    expect(await refusal(running, planning({ vmSize: 'Standard_D8s_v5' }))).toContain('2 pods');
    for (const taint of [{ nodeTaints: ['gpu:NoSchedule'] }, { scaleSetPriority: 'Spot' }])
      expect(await refusal(running, planning(taint))).toMatch(/default\/arm.*: .* a taint/);
  });

  test('can go where an autoscaler or node auto-provisioning will make room, up to its limit', async () => {
    const running = [pods('big', 3, { ...cpu('3'), spec: { nodeSelector: { tier: 'big' } } })];
    const idle = (maxCount) => ({
      pools: {
        idle: { ...D4, count: 0, enableAutoScaling: true, maxCount, nodeLabels: { tier: 'big' } },
      },
    });
    expect(await alarms(running, idle(3))).toEqual([]);
    expect(await refusal(running, idle(2))).toContain('leaves 1 pod');
    const cluster = { nodeProvisioningProfile: { mode: 'Auto' } };
    expect(await alarms(running, { cluster })).toEqual([]);
    expect(
      await refusal([pods('web', 1, { spec: requiring([POOL, 'In', 'old']) })], { cluster }),
    ).toBeDefined();
  });

  test('are refused exactly when together they ask for more than the one node has free', async () => {
    const millicores = fc.integer({ min: 0, max: 1500 });
    await fc.assert(
      fc.asyncProperty(
        fc.array(millicores, { maxLength: 8 }),
        millicores,
        async (moving, resident) => {
          const running = [
            pods('resident', 1, { pool: 'sys', ...cpu(`${resident}m`) }),
            ...moving.map((amount, index) => pods(`p${index}`, 1, cpu(`${amount / 1000}`))),
          ];
          const over = moving.reduce((sum, amount) => sum + amount, resident) > 3860;
          const found = await alarms(running);
          expect([found.includes('error pods-stranded'), found.length > 0]).toEqual([over, over]);
        },
      ),
      { seed: 4, numRuns: 100 },
    );
  });
});

describe('only certainty is an error', () => {
  test.each([
    ['belongs to a Job, which may finish', { kind: 'Job' }],
    ['has a scheduler of its own', { spec: { schedulerName: 'volcano' } }],
  ])('not a pod that %s', async (_, workload) => {
    expect(await alarms([pods('web', 1, { ...cpu('9'), ...workload })])).toEqual([
      'warning pods-stranded',
    ]);
  });

  test.each([
    ['a Job', { kind: 'Job' }],
    ['a pod that can be preempted', { spec: { priority: -1 } }],
  ])('not room that %s holds', async (_, holder) => {
    const running = [
      pods('web', 1, cpu('3')),
      pods('holder', 1, { pool: 'sys', ...cpu('3'), ...holder }),
    ];
    expect(await alarms(running)).toEqual(['warning pods-may-not-fit']);
  });

  test('not pods that fit in one order and not in another', async () => {
    const running = [pods('small', 2, cpu('1')), pods('large', 1, cpu('3'))];
    expect(await survey(running, { pools: { sys: { ...D4, count: 2 } } })).toMatchObject({
      'warning pods-may-not-fit': expect.stringContaining(
        'Deployment default/large: too little room',
      ),
    });
  });

  test('not a label that no pool declares, which something may put on new nodes too', async () => {
    const nodes = [
      ...nodesOf('old', { ...OLD, nodeLabels: { tuned: 'yes' } }),
      ...nodesOf('sys', CLOSED),
    ];
    const running = [pods('web', 1, { spec: { nodeSelector: { tuned: 'yes' } } })];
    expect(await alarms(running, { ...replaced({}), nodes })).toEqual(['warning pods-may-not-fit']);
  });

  test('not a size that could not be read', async () => {
    const plan = { ...replaced({ vmSize: 'Standard_D2s_v5' }), sizes: undefined };
    expect(await alarms([pods('web', 3, cpu('3'))], plan)).toEqual([]);
  });

  const marked = { annotations: { 'cluster-autoscaler.kubernetes.io/safe-to-evict': 'false' } };
  test.each([
    ['no place', cpu('9'), 'pods-stranded', ['warning', 'error', 'error', 'warning']],
    ['no controller', { kind: 'Pod' }, 'pods-unmanaged', ['warning', 'error', 'error', 'warning']],
    ['a mark', marked, 'pods-not-safe-to-evict', [undefined, 'note', 'error', 'warning']],
  ])(
    '%s: off, standard, strict, and strict where deletions are only listed',
    async (_, workload, code, severities) => {
      const found = [];
      for (const [workloadChecks, listsDeletions] of [
        ['off'],
        ['standard'],
        ['strict'],
        ['strict', true],
      ]) {
        const keys = Object.keys(
          await survey([pods('web', 1, workload)], { workloadChecks, listsDeletions }),
        );
        found.push(keys.find((key) => key.endsWith(code))?.split(' ')[0]);
      }
      expect(found).toEqual(severities);
    },
  );
});

describe('a replacement', () => {
  test("leaves pods what AKS's reservations and the DaemonSets do not take", async () => {
    const agents = ['old', 'sys'].flatMap((pool) =>
      pods('agent', pool === 'old' ? 3 : 1, {
        pool,
        kind: 'DaemonSet',
        ...cpu('400m'),
        spec: { tolerations: [{ operator: 'Exists' }] },
      }),
    );
    const smaller = replaced({ vmSize: 'Standard_D2s_v5' });
    expect(await alarms([agents, pods('web', 3, cpu('1500m'))], smaller)).toEqual([]);
    expect(await refusal([agents, pods('web', 3, cpu('1501m'))], smaller)).toContain(
      'leaves 3 pods',
    );
    // 8192 MiB less 650 for 30 pods and 100 for evictions. The kernel's share is only estimated.
    const memory = (memory) => alarms([pods('web', 1, { requests: { memory } })], smaller);
    expect(await memory('7100Mi')).toEqual([]);
    expect(await memory('7442Mi')).toEqual(['warning pods-may-not-fit']);
    expect(await memory('7443Mi')).toEqual(['error pods-stranded']);
  });

  test('keeps to maxPods', async () => {
    expect(await refusal([pods('web', 31)], replaced({ maxPods: 10 }))).toMatch(/1 pod .* maxPods/);
  });

  test("is refused for a pod pinned to the pool's name, even when deletions are only listed", async () => {
    const running = [pods('db', 1, { spec: { nodeSelector: { [POOL]: 'old' } } }), pods('web', 2)];
    expect(await survey(running, { ...replaced({}), listsDeletions: true })).toEqual({
      'note pods-move': 'Replacing pool old moves 3 pods.',
      'error pods-stranded': expect.stringContaining(
        "1 pod with nowhere to go. Deployment default/db: pinned to the pool's name, so they cannot run on temporary pool oldtmp",
      ),
    });
  });

  test("must keep a volume's zone, and enough zones for pods that avoid one another", async () => {
    const from = zoned(OLD, '1', '2', '3');
    const to = (...zones) => ({
      ...replaced(zoned({}, ...zones), from),
      volumes: [volumeIn('eastus-1', 'data')],
    });
    const db = [pods('db', 1, { kind: 'StatefulSet', spec: claiming('data') })];
    expect(await alarms(db, to('1', '2'))).toEqual([]);
    for (const zones of [['2', '3'], []])
      expect(await refusal(db, to(...zones))).toMatch(/StatefulSet default\/db: .* their volume/);
    expect(
      await refusal([pods('etcd', 3, { spec: avoiding('etcd', ZONE) })], to('1', '2')),
    ).toMatch(/1 pod .* anti-affinity/);
  });

  test.each([
    [6, {}, ['error pods-stranded']],
    [3, {}, []],
    [6, { nodeTaintsPolicy: 'Honor' }, []],
    [6, { maxSkew: 2 }, []],
    [8, { maxSkew: 2 }, ['warning pods-may-not-fit']],
    [9, { maxSkew: 2 }, ['error pods-stranded']],
  ])('counts the cordoned nodes when %d pods spread by host with %j', async (count, more, said) => {
    const web = pods('web', count, { spec: spreading('web', HOST, more) });
    expect(await alarms([web], replaced({}))).toEqual(said);
  });

  test('judges a spread by host on the smaller pool that it ends with', async () => {
    const sized = (count) => ({ ...D4, count });
    const steps = [
      ['create', 'oldtmp', sized(3)],
      ['drain', 'old', sized(3)],
      ['delete', 'old'],
      ['create', 'old', sized(2)],
      ['drain', 'oldtmp', sized(3)],
      ['delete', 'oldtmp'],
    ];
    const web = pods('web', 3, { spec: spreading('web', HOST) });
    const change = { pools: { sys: CLOSED }, plan: [decision('old', 'replace', ...steps)] };
    expect(await refusal([web], change)).toMatch(/leaves 1 pod .* topology spread/);
  });

  test('in batches is judged at the end of each hand-over, and after the last scale-in', async () => {
    const sized = (count) => ({ ...D4, count });
    const handOver = (from, to) => [
      ['create', to, sized(1)],
      ['drain', from, sized(3)],
      ['delete-nodes', from, sized(2)],
      ['update', to, sized(2)],
      ['drain', from, sized(2)],
      ['delete', from],
      ['update', to, sized(3)],
    ];
    const batches = (...last) => ({
      pools: { sys: CLOSED },
      plan: [
        decision(
          'old',
          'replace',
          ...handOver('old', 'oldtmp'),
          ...handOver('oldtmp', 'old'),
          ...last,
        ),
      ],
    });
    const running = [pods('web', 3, cpu('3'))];
    expect(await alarms(running, batches())).toEqual([]);
    expect(await refusal(running, batches(['update', 'old', sized(2)]))).toContain(
      'Replacing pool old leaves 1 pod',
    );
  });
});

describe('an update', () => {
  const updated = (to) => ({ pools: { sys: CLOSED }, plan: [updating('old', { ...OLD, ...to })] });

  test.each([
    ['Scaling in', { count: 2 }, 1],
    ['Stopping', { powerState: { code: 'Stopped' } }, 3],
    ['Tainting', { nodeTaints: ['gpu=yes:NoExecute'] }, 3],
    ['Resizing', { vmSize: 'Standard_D2s_v5' }, 3],
  ])('%s is rehearsed', async (verb, to, stranded) => {
    expect(await refusal([pods('web', 3, cpu('3'))], updated(to))).toContain(
      `${verb} pool old leaves ${stranded} pod`,
    );
    expect(await alarms([pods('web', 3, cpu('1'))], { ...updated(to), pools: {} })).toEqual([]);
  });

  test('moves no pod by a NoSchedule taint, or by one that is tolerated without a time limit', async () => {
    const tolerating = (more) => [
      pods('web', 2, { spec: { tolerations: [{ key: 'gpu', operator: 'Exists', ...more }] } }),
    ];
    const evicting = updated({ nodeTaints: ['gpu=yes:NoExecute'] });
    const barring = await survey([pods('web')], updated({ nodeTaints: ['gpu=yes:NoSchedule'] }));
    expect(Object.keys(barring)).toEqual(['warning cannot-start-later']);
    expect(await survey(tolerating({}), evicting)).toEqual({});
    expect(await survey(tolerating({ tolerationSeconds: 60 }), evicting)).toEqual({
      'note pods-move': 'Tainting pool old moves 2 pods.',
    });
  });

  test('that scales in is not refused for a pod whose node may well stay', async () => {
    const local = [pods('db', 1, { spec: requiring([HOST, 'In', 'aks-old-vmss000000']) })];
    expect(await alarms(local, updated({ count: 1 }))).toEqual(['warning pods-may-not-fit']);
    const [first, , , fourth] = pods('db', 4, { spec: avoiding('db', HOST) });
    const overfull = pods('big', 1, cpu('5'));
    for (const running of [[first, fourth], overfull])
      expect(await refusal(running, updated({ count: 1 }))).toBeUndefined();
    const tainted = { ...OLD, nodeTaints: ['later=yes:NoSchedule'] };
    const plan = [updating('old', { ...tainted, count: 2 })];
    expect(
      await refusal([pods('web')], { pools: { old: tainted, sys: CLOSED }, plan }),
    ).toBeUndefined();
  });
});
