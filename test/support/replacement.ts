import { expect } from '@jest/globals';
import { cordoned, notEvicted, runWeb } from './pods.js';
import { SYSTEM, world } from './world.js';

export const AUTO = {
  vmSize: 'Standard_D4s_v5',
  enableAutoScaling: true,
  minCount: 2,
  maxCount: 10,
};

/** The fewest Ready vCPUs, and the most nodes, that the pools other than these had at any moment. */
export function watchCapacity({ sim, cluster }, others = ['system']) {
  const sum = (of) =>
    Object.entries(cluster.pools())
      .filter(([name]) => !others.includes(name))
      .reduce((total, [name, pool]) => total + of(name, pool), 0);
  const ready = () =>
    sum((name, { vmSize }) => cluster.readyNodes(name) * Number(/\d+/.exec(vmSize)));
  const nodes = () => sum((_, { count }) => count);
  const seen = { least: ready(), peak: nodes() };
  sim.onChange(
    () =>
      void Object.assign(seen, {
        least: Math.min(seen.least, ready()),
        peak: Math.max(seen.peak, nodes()),
      }),
  );
  return seen;
}

/**
 * Settings that kill a run once `when` holds for a request that Azure, or else `api`, has answered:
 * nothing more leaves the run.
 */
export function killed({ sim }, when, api = sim) {
  const controller = new AbortController();
  const stop = api.onResponse((request) => void (when(request) && (stop(), controller.abort())));
  const { signal } = controller;
  const network = async (send, request) => {
    signal.throwIfAborted();
    return send(request);
  };
  return { signal, network, kubernetesNetwork: network };
}

export const marks = (pool) =>
  Object.keys(pool.tags ?? {}).filter((key) => key.startsWith('aks-pools-'));

/**
 * Starts to give pool `work` of 5 nodes a larger size, and cuts the run off after its first request,
 * then its second, and so on. Each time, a run with `declared` must leave just that, and lose no capacity and no pod.
 */
export async function survivesEveryCut(
  declared,
  { live = AUTO, maxSurge = 'auto', ...options } = {},
) {
  const others = live.mode === 'System' ? {} : { system: SYSTEM };
  const settings = { onImmutableChange: 'replace', maxSurge };
  const [[finalName, wanted]] = Object.entries(declared);
  let cut = 1;
  for (let finished = false; !finished; cut++) {
    const scene = world(
      { ...others, work: { ...live, count: 5 } },
      { durations: 1500, ...options },
    );
    const { sim, cluster, run } = scene;
    const capacity = watchCapacity(scene, Object.keys(others));
    const web = runWeb(scene, 'work');
    let armed = true;
    const kill = killed(scene, () => armed && sim.requests.length === cut);
    const first = await run(
      'deploy-incremental',
      { ...others, work: { vmSize: 'Standard_D8s_v5' } },
      { ...settings, ...kill },
    );
    armed = false;
    finished = !kill.signal.aborted;
    if (finished) expect(first.errors).toEqual([]);
    expect(first.requests.length).toBeLessThanOrEqual(cut);

    const { errors } = await run('sync', { ...others, ...declared }, { ...settings, prune: true });
    const pool = cluster.pool(finalName);
    const names = [finalName, ...Object.keys(others)].sort();
    expect({
      cut,
      errors,
      names: cluster.poolNames().sort(),
      marks: marks(pool),
      least: Math.min(capacity.least, 20),
      pods: [web().ready, web().msAtZero, notEvicted(scene), cordoned(scene)],
    }).toEqual({ cut, errors: [], names, marks: [], least: 20, pods: [5, 0, [], []] });
    expect(pool).toMatchObject({ ...live, ...wanted, provisioningState: 'Succeeded' });
  }
  expect(cut).toBeGreaterThan(30);
}
