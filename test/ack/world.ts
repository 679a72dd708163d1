import { afterEach } from '@jest/globals';
import { runTask } from '../../shared/commands/run.js';
import { defaultSettings } from '../../shared/inputs/parse.js';
import { AckSimulator } from '../../simulator/ack/index.js';
import { serveAck } from '../../simulator/ack/server.js';
import { keysOf, pool, save, template } from './templates.js';

const servers = [];
afterEach(() => Promise.all(servers.splice(0).map((server) => server.close())));

/** Cluster `shop` with pool `base`, on a clock that sleeping moves on at once. */
export async function world(options = {}) {
  let now = 0;
  const clock = {
    now: () => now,
    async sleep(ms, signal) {
      signal?.throwIfAborted();
      now += ms;
    },
  };
  const sim = new AckSimulator({ clock, taskMs: 1500, ...options });
  sim.addCluster('shop-old');
  const live = sim.addCluster('shop');
  live.addPool('base');
  const server = await serveAck(sim);
  servers.push(server);

  /** `declared` is the resources beside `base`, or a list of whole templates. */
  async function run(
    task,
    declared = {},
    { env = keysOf(sim), signal = new AbortController().signal, parameters, ...settings } = {},
  ) {
    const templates = Array.isArray(declared)
      ? declared
      : [template({ Base: pool('base', { Count: 2 }), ...declared })];
    const sources = templates.map((each) => ({
      templateFile: save('stack.json', each),
      parameters,
    }));
    const [log, masked, first] = [[], [], sim.writes.length];
    const result = await runTask(
      task,
      {
        ...defaultSettings,
        sources,
        location: 'cn-hangzhou',
        resourceManagerUrl: server.url,
        ...settings,
      },
      {
        clock,
        env,
        signal,
        log: (line) => log.push(line),
        mask: (secret) => masked.push(secret),
        showPlan() {},
        signIn: () => Promise.reject(new Error('An ACK run signed in to Azure')),
      },
    );
    const { findings, clusters } = result.plan;
    const said = (severity) =>
      findings
        .filter((it) => it.severity === severity)
        .map(({ code, message }) => `${code}: ${message}`);
    const writes = sim.writes.slice(first);
    return {
      ...result,
      log,
      masked,
      writes,
      methods: writes.map(({ method }) => method),
      errors: said('error'),
      warnings: said('warning'),
      pool: (name) => clusters[0].pools.find((it) => it.name === name),
    };
  }
  return { sim, live, clock, run };
}
