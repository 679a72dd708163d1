import { describe, expect, test } from '@jest/globals';
import { SYSTEM, world } from '../support/world.js';

const WORK = { vmSize: 'Standard_D4s_v5', count: 3 };
const DEPLOY = 'deploy-incremental';
const many = (count, properties) =>
  Object.fromEntries(Array.from({ length: count }, (_, i) => [`p${i}`, properties]));
const polls = ({ requests }) => requests.filter(({ path }) => path.includes('/operations/'));
const nested = (code) => ({
  failsLate: {
    code: 'CreateVMSSAgentPoolFailed',
    message: 'It failed.',
    details: [{ code, message: 'The cause.' }],
  },
});

describe('a passing fault is waited out', () => {
  const faults = [
    'busy',
    'conflict',
    'stale',
    'throttled',
    'server-error',
    'unavailable',
    'drop-before',
    'drop-after',
    'error-after',
    'fails-late',
    nested('InternalOperationError'),
  ];
  const writes = [
    ['PUT', 'fresh'],
    ['PUT', 'work'],
    ['DELETE', 'old'],
  ];

  test.each(faults.map((fault) => [fault]))(
    '%j on a create, an update and a delete',
    async (fault) => {
      const { run, sim, cluster } = world({ system: SYSTEM, work: WORK, old: WORK });
      for (const [method, path] of writes)
        sim.faults.add({ method, path: `agentPools/${path}`, times: 2, fault });
      const result = await run(
        'sync',
        { system: SYSTEM, work: { count: 5 }, fresh: WORK },
        { prune: true },
      );
      expect([
        result.errors,
        result.outputs.created,
        result.outputs.updated,
        result.outputs.deleted,
      ]).toEqual([[], ['fresh'], ['work'], ['old']]);
      expect([
        cluster.readyNodes('fresh'),
        cluster.readyNodes('work'),
        cluster.pool('old'),
      ]).toEqual([3, 5, undefined]);
    },
  );

  test.each(['drop-after', 'error-after'])(
    'a write that was accepted despite %s is not sent again',
    async (fault) => {
      const { run, sim } = world();
      sim.faults.add({ method: 'PUT', fault });
      expect((await run(DEPLOY, { system: SYSTEM, work: WORK })).sent).toEqual(['PUT work']);
    },
  );

  test.each(['poll-not-found', 'server-error', 'drop-before', 'throttled'])(
    '%s on a poll',
    async (fault) => {
      const { run, sim, cluster } = world();
      sim.faults.add({ method: 'GET', path: '/operations/', times: 3, fault });
      const result = await run(DEPLOY, { system: SYSTEM, work: WORK });
      expect([result.status, result.sent, cluster.readyNodes('work')]).toEqual([
        'done',
        ['PUT work'],
        3,
      ]);
    },
  );

  test('a lost operation that failed is not taken for a success', async () => {
    const { run, sim } = world();
    sim.faults.add({ method: 'PUT', times: Infinity, fault: nested('QuotaExceeded') });
    sim.faults.add({
      method: 'GET',
      path: '/operations/',
      times: Infinity,
      fault: 'poll-not-found',
    });
    const result = await run(DEPLOY, { system: SYSTEM, work: WORK });
    expect([result.status, result.outputs.created]).toEqual(['failed', []]);
  });

  test("an identity that may not read operations follows the pool's state instead", async () => {
    const { run, sim, cluster } = world();
    sim.access.deny({ path: '/operations/' });
    expect([
      (await run(DEPLOY, { system: SYSTEM, work: WORK })).status,
      cluster.readyNodes('work'),
    ]).toEqual(['done', 3]);
  });

  test('a busy cluster is waited for, then planned afresh', async () => {
    const { run, cluster, sim } = world();
    cluster.occupy({ ms: 600_000 });
    sim.timeline.after(300_000, () => cluster.addPool('work', WORK));
    const result = await run(DEPLOY, { system: SYSTEM, work: WORK, next: WORK });
    expect([result.actions.work, result.writes.map(({ status }) => status)]).toEqual([
      'none',
      [201],
    ]);
  });

  test('a busy pool holds up only itself', async () => {
    const { run, cluster } = world({ system: SYSTEM, work: WORK });
    cluster.occupy({ pool: 'work', ms: 600_000 });
    const result = await run(DEPLOY, { system: SYSTEM, work: { count: 4 }, next: WORK });
    expect([result.status, result.sent]).toEqual(['done', ['PUT next', 'PUT work']]);
  });

  test('a clash on the network drops the run to one operation at a time', async () => {
    const { run, sim } = world();
    sim.faults.add({ method: 'PUT', times: 4, fault: nested('SetVNetOwnershipFailed') });
    const result = await run(DEPLOY, { system: SYSTEM, ...many(4, WORK) });
    const [, ...retries] = result.writes
      .slice(4)
      .map(({ time }, i, all) => time - (all[i - 1]?.time ?? 0));
    expect([result.errors, retries.length]).toEqual([[], 3]);
    expect(Math.min(...retries)).toBeGreaterThanOrEqual(20_000);
  });
});

describe('a lasting fault is reported, not retried', () => {
  test('with the innermost code and the correlation id, while the other pools go on', async () => {
    const { run, sim } = world();
    sim.faults.add({ method: 'PUT', path: 'bad', times: Infinity, fault: nested('QuotaExceeded') });
    const result = await run(DEPLOY, { system: SYSTEM, bad: WORK, good: WORK });
    expect(result.errors).toEqual([
      expect.objectContaining({
        code: 'operation-failed',
        message: expect.stringMatching(
          /QuotaExceeded: The cause \(correlation id [\da-f-]{36}\).*run again/,
        ),
      }),
    ]);
    expect([result.sent, result.outputs.created]).toEqual([['PUT bad', 'PUT good'], ['good']]);
  });

  test('OperationNotAllowed alone does not mean busy', async () => {
    const { run, sim } = world();
    sim.faults.add({
      method: 'PUT',
      times: Infinity,
      fault: { status: 400, code: 'OperationNotAllowed', message: 'Never.' },
    });
    expect((await run(DEPLOY, { system: SYSTEM, work: WORK })).sent).toEqual(['PUT work']);
  });

  test('a token that expires during an operation leaves that reported as running', async () => {
    const { run, sim } = world();
    sim.onResponse(({ method }) => void (method === 'PUT' && sim.access.expire(sim.access.token)));
    const { outcomes, codes } = await run(DEPLOY, { system: SYSTEM, work: WORK });
    expect([outcomes[0].result, codes]).toEqual(['running', ['permission-denied']]);
  });

  test('a write that has no effect ends as not converged', async () => {
    const { run, sim, cluster } = world({ system: SYSTEM, work: WORK });
    sim.onResponse(
      ({ method }) => void (method === 'PUT' && cluster.changePool('work', { nodeLabels: null })),
    );
    const result = await run(DEPLOY, { system: SYSTEM, work: { nodeLabels: { a: 'b' } } });
    expect([result.codes, result.sent.length]).toEqual([['not-converged'], 3]);
  });
});

describe('time', () => {
  test('an operation that never ends runs into the deadline, and is reported as still running', async () => {
    const { run, sim, clock } = world();
    const started = clock.now();
    sim.faults.add({ method: 'PUT', path: 'slow', fault: 'never-ends' });
    const result = await run(
      DEPLOY,
      { system: SYSTEM, slow: WORK, quick: WORK },
      { timeoutMinutes: 10 },
    );
    expect(result.outcomes.map(({ pool, result }) => `${pool} ${result}`)).toEqual([
      'slow running',
      'quick done',
    ]);
    expect(result.errors[0].message).toMatch(
      /timeout-minutes.*Still running in the cloud: create slow/,
    );
    expect([clock.now() - started, sim.operations.running.length]).toEqual([600_000, 1]);
    expect(result.log).toContainEqual(expect.stringMatching(/^slow: .*, 4m \d+s elapsed$/));
  });

  test.each([15_000, 95_000, 240_000, 3_600_000])(
    'polling starts at 1 s and adds under 10%% to %d ms',
    async (durations) => {
      const result = await world(undefined, { durations }).run(DEPLOY, {
        system: SYSTEM,
        work: WORK,
      });
      const times = polls(result).map(({ time }) => time - result.writes[0].time);
      expect(times[0]).toBe(1000);
      expect(times.at(-1)).toBeLessThan(durations * 1.1);
    },
  );

  test.each([10, 100])(
    "99 creates, %d at a time, stay inside AKS's throttling buckets",
    async (maxParallel) => {
      const { run } = world(undefined, { durations: 30_000, throttling: true });
      const result = await run(
        DEPLOY,
        { system: SYSTEM, ...many(99, { ...WORK, count: 1 }) },
        { maxParallel },
      );
      expect([result.errors, result.outputs.created.length]).toEqual([[], 99]);
      expect(result.requests.filter(({ status }) => status === 429)).toEqual([]);
    },
  );
});
