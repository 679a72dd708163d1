// Runs an example workflow with act, from a repository of its own, with loopback servers for
// Azure, GitHub's OIDC tokens and its comments. act ignores permissions and concurrency.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join, resolve } from 'node:path';
import { text } from 'node:stream/consumers';
import { parse, stringify } from 'yaml';
import { serve } from '../../../simulator/server.js';
import { commitAll, git } from '../../support/checkout.js';
import { root } from '../../support/hosts/common.js';
import { publishOrigin, writeAll } from './origin.js';
import { REPOSITORY } from './published.js';

export const READER = '00000000-0000-0000-0000-00000000000a';
export const WRITER = '00000000-0000-0000-0000-00000000000b';

/** What the setup script sets, for a file without stages and for each of the usual three. */
const variables = Object.fromEntries(
  ['', 'DEV_', 'STAGE_', 'PROD_'].flatMap((stage) => [
    [`AKS_POOLS_${stage}SUBSCRIPTION_ID`, '00000000-0000-0000-0000-000000000000'],
    [`AKS_POOLS_${stage}TENANT_ID`, '00000000-0000-0000-0000-000000000001'],
    [`AKS_POOLS_${stage}READER_ID`, READER],
    [`AKS_POOLS_${stage}WRITER_ID`, WRITER],
  ]),
);

async function serveGitHub(approve) {
  const [comments, approvals] = [[], []];
  const server = createServer(async (request, response) => {
    const answer = (status, body) =>
      response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body));
    if (request.url.startsWith('/oidc')) return answer(200, { value: 'assertion-of-the-job' });
    const [, environment] = /^\/approval\/(.*)/.exec(request.url) ?? [];
    if (environment) {
      approvals.push(environment);
      return answer((await approve(environment)) === false ? 403 : 200, {});
    }
    if (!request.url.startsWith('/repos/team/infra/issues/7/comments')) return answer(404, {});
    if (request.method === 'GET') return answer(200, []);
    comments.push(JSON.parse(await text(request)).body);
    answer(201, { id: comments.length });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return { url: `http://127.0.0.1:${server.address().port}`, comments, approvals, server };
}

/** The example as a team would paste it, with `inputs` added wherever it calls this project. */
function caller(example, inputs, secrets) {
  const workflow = parse(readFileSync(resolve(root, 'examples/github', example), 'utf8'));
  for (const job of Object.values(workflow.jobs)) {
    if (secrets) job.secrets = secrets;
    for (const call of job.steps ?? [job]) {
      if (call.uses?.startsWith(REPOSITORY)) call.with = { ...call.with, ...inputs };
    }
  }
  return stringify(workflow);
}

/** Also tells the stand-in for actions/checkout which environment its job waits for. */
function standIns(published) {
  const file = join(published, '.github/workflows/deploy.yml');
  const workflow = parse(readFileSync(file, 'utf8'));
  for (const { environment, steps } of Object.values(workflow.jobs))
    if (environment) steps[0].with.environment = environment;
  writeFileSync(file, stringify(workflow, { lineWidth: 0 }));
  const used = new Map(JSON.stringify(workflow).matchAll(/(?<=")actions\/([\w-]+)@\w+/g));
  return [...used].map(
    ([reference, name]) => `${reference}=${join(root, 'test/external/workflows', name)}`,
  );
}

/**
 * Resolves to `{ ok, log, comments, approvals, artifacts }`. `log` has each line after its job's name.
 * `files` are the team's, and `newer` those of a commit that was merged after the run's own.
 * `approve` plays the reviewers of an environment, and refuses with false.
 */
export async function runExample(
  { scratch, published, simulator },
  example,
  {
    event,
    payload = {},
    files: own,
    newer,
    inputs,
    secrets,
    approve = () => true,
    oidc = true,
    ref = 'v1',
  },
) {
  const home = mkdtempSync(join(scratch, 'run-'));
  const [team, origin, artifacts] = ['team', 'origin', 'artifacts'].map((name) => join(home, name));
  const [azure, github] = await Promise.all([
    serve(simulator, { kubernetes: true }),
    serveGitHub(approve),
  ]);
  const endpoints = { 'resource-manager-url': azure.url, 'authority-host': azure.url };
  writeAll(team, {
    ...own,
    '.github/workflows/pools.yml': caller(example, { ...inputs, ...endpoints }, secrets),
  });
  writeAll(home, { 'artifacts/names': '', 'event.json': payload, 'azure.pem': azure.certificate });
  commitAll(team);
  publishOrigin(team, origin, newer);
  git(team, 'remote', 'add', 'origin', 'https://github.com/team/infra');

  const jobEnv = {
    ARTIFACTS: artifacts,
    ORIGIN: origin,
    GITHUB_API_URL: github.url,
    NODE_EXTRA_CA_CERTS: join(home, 'azure.pem'),
    ...(oidc && {
      ACTIONS_ID_TOKEN_REQUEST_URL: `${github.url}/oidc?job=1`,
      ACTIONS_ID_TOKEN_REQUEST_TOKEN: 'token-of-the-job',
    }),
  };
  const repeated = (flag, values) => values.flatMap((value) => [flag, value]);
  const pairs = (object) => Object.entries(object).map((pair) => pair.join('='));
  const args = [
    ...[event, '--eventpath', join(home, 'event.json'), '--platform', 'ubuntu-latest=-self-hosted'],
    ...['--container-daemon-socket', '-', '--action-offline-mode', '--no-cache-server'],
    ...['--secret', 'GITHUB_TOKEN=ghs_job-token'],
    ...repeated('--local-repository', [
      ...[...new Set(['v1', ref])].map((one) => `${REPOSITORY}@${one}=${published}`),
      ...standIns(published),
    ]),
    ...repeated('--env', pairs(jobEnv)),
    ...repeated('--var', pairs(variables)),
  ];
  try {
    const env = { PATH: process.env.PATH, HOME: home, ACT_DISABLE_VERSION_CHECK: '1' };
    const act = spawn('act', args, { cwd: team, env, stdio: ['ignore', 'pipe', 'pipe'] });
    const [[code], ...printed] = await Promise.all([
      once(act, 'close'),
      text(act.stdout),
      text(act.stderr),
    ]);
    const names = readFileSync(join(artifacts, 'names'), 'utf8').split('\n').filter(Boolean);
    const { comments, approvals } = github;
    return { ok: code === 0, log: printed.join(''), comments, approvals, artifacts: names };
  } finally {
    github.server.close().closeAllConnections();
    await azure.close();
  }
}
