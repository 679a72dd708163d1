import { execFileSync } from 'node:child_process';
import { mkdirSync } from 'node:fs';

const { ORIGIN, GITHUB_API_URL, GITHUB_SHA, GITHUB_WORKSPACE, INPUT_ENVIRONMENT, INPUT_REF } =
  process.env;
if (INPUT_ENVIRONMENT) {
  const answer = await globalThis.fetch(`${GITHUB_API_URL}/approval/${INPUT_ENVIRONMENT}`);
  if (!answer.ok) throw new Error(`${INPUT_ENVIRONMENT} was not approved.`);
}
mkdirSync(GITHUB_WORKSPACE, { recursive: true });
const git = (...args) => execFileSync('git', args, { cwd: GITHUB_WORKSPACE });
git('init', '--quiet');
git('fetch', '--quiet', ORIGIN, INPUT_REF || GITHUB_SHA);
git('checkout', '--quiet', 'FETCH_HEAD');
