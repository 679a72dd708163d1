import { Failure } from '../../shared/findings/finding.js';

/**
 * An in-memory `Workloads`. `events` has its drains in order with the simulator's writes.
 * @param fails Given each drain and each check after a roll. True makes the workloads not Ready.
 */
export function fakeWorkloads({ sim }, fails = (event) => !event) {
  const events = [];
  const cordoned = new Set();
  sim.onResponse(({ isWrite, method, path, status, body }) => {
    const pool = /agentPools\/(\w+)/.exec(path)?.[1];
    if (!isWrite || !pool || status >= 300) return;
    const kind = method === 'DELETE' ? 'delete' : status === 201 ? 'create' : 'update';
    events.push({ kind, pool, ...(body?.machineNames && { machines: body.machineNames }) });
    if (kind === 'delete') cordoned.delete(pool);
  });
  const check = (event) => {
    if (fails(event)) throw new Failure('workloads-not-ready', 'shop/web has 0 of 3 pods Ready.');
  };
  const uncordon = async (pool) => void cordoned.delete(pool);
  return {
    events,
    cordoned,
    rehearse: async () => [],
    awaitReady: async () => {},
    awaitRecovery: async () => {},
    async drain(pool, machines) {
      cordoned.add(pool);
      events.push({ kind: 'drain', pool, ...(machines && { machines }) });
      check(events.at(-1));
    },
    putBack: uncordon,
    uncordon,
    watch: async (pool) => async () => check({ kind: 'watch', pool }),
  };
}
