// What a scenario can do and see. It is all built on the few things that each stage gives.
import { expect } from '@jest/globals';
import { isUp, poolOfNode } from '../drain/kubelet.js';
import { pathOf } from './paths.js';

export const system = { mode: 'System', count: 1, vmSize: 'Standard_D4s_v5' };
const SETTINGS = { confirm: true, onImmutableChange: 'replace', drainTimeoutMinutes: 2 };

/**
 * A stage is `world()`, and:
 * - `send(method, path, body)`, which asks Kubernetes as its administrator for `{ status, body }`;
 * - `intercept(listener)`, whose listener may answer the run's calls to Kubernetes, or drop them;
 * - `watch(path)`, which gives the text of a watch once it has ended;
 * - `env`, for the run, and `breathe()`, which lets a run go on for a moment;
 * - `startCounting(readyByApp)`, `fewestReady(app)`, `arrivals(app)` and `killed()`.
 */
export function sceneOn(stage) {
  const { send, clock, sim, env } = stage;
  async function call(method, path, content?) {
    const { status, body } = await send(method, path, content);
    if (status >= 300) throw new Error(`${method} ${path}: ${status} ${body?.message}`);
    return body;
  }
  const list = async (kind, query = '') => (await call('GET', `${pathOf(kind)}?${query}`)).items;
  const pods = (app) => list('Pod', `labelSelector=app=${app}`);
  const ready = async (app) => (await pods(app)).filter(isUp);
  const wait = (seconds) => clock.sleep(seconds * 1000);
  let runs = 0;
  // While a run is under way, only the run moves the clock: it would fall behind when it reads a file.
  async function until(what, holds) {
    const end = clock.now() + 1_200_000;
    for (; !(await holds()); await (runs > 0 ? stage.breathe() : wait(0.5)))
      if (clock.now() > end) throw new Error(`Gave up waiting for ${what}.`);
  }

  /** The template declares the System pool too, unless `pools` has its own. */
  function run(task, pools, settings?) {
    runs++;
    const all = { ...SETTINGS, env, ...settings };
    return stage.run(task, { system, ...pools }, all).finally(() => runs--);
  }
  async function fails(pattern, ...request) {
    const result = await run(...request);
    const errors = result.errors.map(({ code, message }) => `${code}: ${message}`);
    expect([result.status, errors.join('\n')]).toEqual(['failed', expect.stringMatching(pattern)]);
    return result;
  }

  return {
    ...stage,
    call,
    list,
    pods,
    ready,
    wait,
    until,
    watch: async (path) =>
      (await stage.watch(path))
        .split('\n')
        .filter(Boolean)
        .map((line) => JSON.parse(line)),
    get: (kind, name) => call('GET', pathOf(kind, name)),
    patch: (kind, name, patch) => call('PATCH', pathOf(kind, name), patch),
    remove: (kind, name) => call('DELETE', pathOf(kind, name)),
    async create(...objects) {
      for (const object of objects) await call('POST', pathOf(object.kind), object);
    },
    evict: ({ metadata: { name } }, rest?) =>
      send('POST', `${pathOf('Pod', name)}/eviction`, {
        apiVersion: 'policy/v1',
        kind: 'Eviction',
        metadata: { name },
        ...rest,
      }),
    /** The pool of each Ready pod. */
    poolsOf: async (app) => (await ready(app)).map(({ spec }) => poolOfNode(spec.nodeName)).sort(),
    cordoned: async () =>
      (await list('Node')).filter(({ spec }) => spec.unschedulable).map((it) => it.metadata.name),

    run,
    /** A run that succeeds. */
    async done(...request) {
      const result = await run(...request);
      expect([result.errors, result.status]).toEqual([[], 'done']);
      return result;
    },
    /** A run that fails, with errors that match `pattern` when written as `code: message`. */
    fails,
    /** A run that fails before any write. */
    async refused(pattern, ...request) {
      expect((await fails(pattern, ...request)).sent).toEqual([]);
    },
    /** A run that dies once `isTime()` holds: nothing more of it reaches either API. */
    async killedWhen(isTime, task, pools, settings?) {
      const controller = new AbortController();
      const finished = run(task, pools, { ...settings, signal: controller.signal });
      await until('the moment to kill', isTime);
      let dead = true;
      stage.intercept(() => (dead ? 'dropped' : undefined));
      sim.onRequest(() => (dead ? { status: 403, body: {} } : undefined));
      controller.abort();
      await finished;
      dead = false;
    },
  };
}
