// A user's repository, and init run in it.
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterAll } from '@jest/globals';
import { parse } from 'yaml';
import { runCli } from '../../cli/program.js';
import { git } from '../support/checkout.js';
import { fleetTemplate } from '../support/fleet.js';

export const GITHUB = 'https://github.com/team/infra.git';
export const AZURE_REPOS = 'https://team@dev.azure.com/team/My%20Shop/_git/infra';
export const COMMIT = '0123456789abcdef0123456789abcdef01234567';
export const COPY = ['--source=YOUR-ORG/aks-pools', `--commit=${COMMIT}`];
export const GROUP = '--resource-group-name=rg-demo';

export const scratch = mkdtempSync(join(tmpdir(), 'aks-pools-init-'));
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

export function repository(origin = GITHUB, files = { 'infra/main.json': fleetTemplate }) {
  const folder = mkdtempSync(join(scratch, 'my repo-'));
  const write = (file, content) => {
    mkdirSync(dirname(join(folder, file)), { recursive: true });
    const raw = typeof content === 'string' || Buffer.isBuffer(content);
    writeFileSync(join(folder, file), raw ? content : JSON.stringify(content));
  };
  for (const entry of Object.entries(files)) write(...entry);
  git(folder, 'init', '--initial-branch=main');
  if (origin) git(folder, 'remote', 'add', 'origin', origin);
  const read = (file) => readFileSync(join(folder, file), 'utf8');
  return {
    folder,
    write,
    read,
    written: () =>
      git(folder, 'ls-files', '--others')
        .split('\n')
        .filter((it) => it && !(it in files)),
    config: () => parse(read('aks-pools.yml')),
    /** The inputs that a pipeline passes on for its first stage. */
    inputs(name) {
      if (!/azure|visualstudio/.test(origin))
        return Object.values(parse(read(`.github/workflows/pools-${name}.yml`)).jobs)[0].with;
      return parse(read(`.aks-pools/${name}.yml`)).stages[0].parameters;
    },
    async init(...args) {
      let log = '';
      const stream = { write: (text) => (log += text) };
      const terminal = { env: { PATH: process.env.PATH }, stdout: stream, stderr: stream };
      // A run from a terminal would otherwise put init's questions to whoever runs the tests.
      process.stdin.isTTY = false;
      return { code: await runCli(['init', '--folder', folder, ...args], terminal), log };
    },
  };
}
