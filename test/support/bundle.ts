// Runs the built bundle as each host does: in a child process, with nothing of this machine's.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { createCertificate } from '../../simulator/certificate.js';
import { serve } from '../../simulator/server.js';
import { github } from './hosts/github.js';
import { pipelines } from './hosts/pipelines.js';
import { terminal } from './hosts/terminal.js';

const drivers = { github, pipelines, terminal };

export const hosts = Object.keys(drivers);

/** `nodeOptions` for a run that removes a pool where the service gives no ETag. */
export const SHORT_WAITS = ['--require', resolve('test/support/short-waits.cjs')];

let certificate;

/**
 * A working folder and, given a simulator, its server. With `kubernetes: false`, no API server.
 *
 *     const bench = await openBench(simulator);
 *     bench.write('main.json', template);
 *     const run = await bench.run('github', 'validate', { 'template-file': 'main.json' });
 *     await bench.close();
 */
export async function openBench(simulator?, { kubernetes = true } = {}) {
  const top = mkdtempSync(join(tmpdir(), 'aks-pools-test-'));
  const folder = join(top, 'work');
  mkdirSync(folder);
  const server =
    simulator &&
    (await serve(simulator, {
      certificate: await (certificate ??= createCertificate()),
      kubernetes,
    }));
  const certificateFile = join(top, 'simulator.pem');
  if (server) writeFileSync(certificateFile, server.certificate);

  /**
   * Inputs are in kebab-case on every host. The simulator's address and a sign-in are added, unless
   * set to undefined. Options: `env`, `args` (more for the command line), `tasksFolder`,
   * `connection` (see hosts/pipelines.ts) and `nodeOptions`.
   */
  function start(host, task, inputs = {}, options = {}) {
    const home = mkdtempSync(join(top, 'home-'));
    // A port where nothing listens, so that no run can fall back to a real cloud.
    const url = server?.url ?? 'https://127.0.0.1:1';
    const token = simulator?.access.token ?? 'token-of-no-simulator';
    const job = drivers[host]({ task, inputs, folder, home, url, token, ...options });
    const env = {
      // No program is found, unless a test names its folder.
      PATH: home,
      SystemRoot: process.env.SystemRoot,
      HOME: home,
      USERPROFILE: home,
      TMPDIR: home,
      NODE_EXTRA_CA_CERTS: server && certificateFile,
      ...job.env,
      ...options.env,
    };
    const args = [...(options.nodeOptions ?? []), ...job.args];
    const child = spawn(process.execPath, args, { cwd: folder, env });
    const printed = { stdout: '', stderr: '' };
    for (const name of ['stdout', 'stderr']) {
      child[name].setEncoding('utf8').on('data', (text) => (printed[name] += text));
    }
    const result = once(child, 'close').then(([exitCode]) => {
      const seen = job.read({ exitCode, ...printed });
      const planFile = seen.outputs['plan-file'];
      const plan = seen.plan ?? (planFile ? JSON.parse(read(planFile)) : undefined);
      return { exitCode, ...printed, ...seen, plan };
    });
    return { child, result };
  }

  const read = (file) => readFileSync(resolve(folder, file), 'utf8');

  return {
    folder,
    server,
    start,
    /**
     * Resolves to `{ ok, exitCode, stdout, stderr, log, findings, outputs, summary, masked, plan }`.
     * `log` is what a person sees, without the commands that register secrets. `findings` are those
     * shown. `outputs` are text, under kebab-case names. `plan` is there for validate, and for every
     * task on the command line.
     */
    run: (host, task, inputs?, options?) => start(host, task, inputs, options).result,
    read,
    /** Writes text or bytes as they are, and anything else as JSON. Returns `file`. */
    write(file, content, options?) {
      const raw = typeof content === 'string' || content instanceof Uint8Array;
      mkdirSync(dirname(join(folder, file)), { recursive: true });
      writeFileSync(join(folder, file), raw ? content : JSON.stringify(content, null, 2), options);
      return file;
    },
    async close() {
      await server?.close();
      rmSync(top, { recursive: true, force: true });
    },
  };
}
