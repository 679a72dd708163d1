import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { describe, expect, test } from '@jest/globals';
import { parse } from 'yaml';
import { repositoryAt } from '../../cli/init/git.js';
import { init } from '../../cli/init/index.js';
import { yamlProblems } from '../docs/snippets.js';
import { git } from '../support/checkout.js';
import { fleetTemplate } from '../support/fleet.js';
import { AZURE_REPOS, COMMIT, COPY, GITHUB, GROUP, repository } from './repository.js';

const NAMES = ['plan', 'deploy', 'drift'];
const CLUSTER = "resource aks 'Microsoft.ContainerService/managedClusters@2025-05-01' = {}\n";
const PARAMETERS = {
  $schema: 'https://schema.management.azure.com/schemas/2019-04-01/deploymentParameters.json#',
};

describe.each([
  ['GitHub', GITHUB, (name) => `.github/workflows/pools-${name}.yml`],
  ['Azure DevOps', AZURE_REPOS, (name) => `.aks-pools/${name}.yml`],
])('on %s', (_, origin, fileOf) => {
  test('the pipelines use inputs that exist, and prune only after approval', async () => {
    const repo = repository(origin);
    const { code, log } = await repo.init(GROUP, ...COPY);
    expect(code).toBe(0);
    expect(log).toMatch(/prune is off[^]*bash .aks-pools\/setup.sh/);
    expect(log).not.toContain('az deployment');
    for (const name of NAMES)
      expect(yamlProblems(repo.read(fileOf(name)).replace(COMMIT, 'v1'))).toEqual([]);
    const place = { 'template-file': 'infra/main.json', 'resource-group-name': 'rg-demo' };
    expect(repo.config()).toEqual({ ...place, approval: false, prune: false });

    const approved = repository(origin);
    await approved.init(GROUP, ...COPY, '--approval');
    expect([approved.config(), approved.inputs('deploy').prune]).toEqual([place, undefined]);
  });

  test('one edited file stops every write, and the same files again are no clash', async () => {
    const repo = repository(origin);
    await repo.init(GROUP, ...COPY);
    repo.write(fileOf('plan'), repo.read(fileOf('plan')).replaceAll('\n', '\r\n'));
    expect((await repo.init(GROUP, ...COPY)).code).toBe(0);

    repo.write('.aks-pools/setup.sh', 'mine');
    rmSync(join(repo.folder, fileOf('plan')));
    const { code, log } = await repo.init(GROUP, ...COPY);
    expect([code, repo.read('.aks-pools/setup.sh')]).toEqual([1, 'mine']);
    expect(log).toMatch(/other content: .aks-pools\/setup.sh\. .*--force/);
    expect(repo.written()).not.toContain(fileOf('plan'));
    expect((await repo.init(...COPY, '--force')).log).toContain('Replaced .aks-pools/setup.sh');
  });

  test('asks only what it cannot find out, and again after an answer that will not do', async () => {
    const repo = repository(origin, { 'a.bicep': CLUSTER, 'b.bicep': CLUSTER, 'c.bicep': CLUSTER });
    let asked = '';
    const terminal = {
      env: process.env,
      stdout: { write() {} },
      stderr: { write: (text) => (asked += text) },
    };
    const options = { folder: repo.folder, source: 'team/copy', commit: COMMIT };
    await init(options, {}, terminal, Readable.from(['4\n1, 3\nrg demo\nrg-demo\nyes\ny\n']));
    expect(asked.match(/\b(Which|What|Should) \w+|Give \w+/g)).toEqual([
      'Which are',
      'Give their',
      'Which resource',
      'Give the',
      'Should each',
    ]);
    expect(repo.config()).toEqual({
      deployments: [{ 'template-file': 'a.bicep' }, { 'template-file': 'c.bicep' }],
      'resource-group-name': 'rg-demo',
    });
    expect(repo.read('.aks-pools/setup.sh')).toContain("patches_deployments='true'");
  });
});

test.each(
  [
    [
      'a module under its entry',
      {
        'main.bicep': "module a './m/a.bicep' = {}",
        'm/a.bicep': "module b 'b.bicep' = {}",
        'm/b.bicep': CLUSTER,
      },
      'main.bicep',
    ],
    [
      'a registry module',
      { 'x.bicep': "module a 'br/public:avm/res/container-service/managed-cluster:0.9.0' = {}" },
      'x.bicep',
    ],
    [
      'the source of compiled JSON',
      { 'main.bicep': CLUSTER, 'main.json': fleetTemplate },
      'main.bicep',
    ],
    [
      'no comment and no existing cluster',
      {
        'a.bicep': CLUSTER,
        'b.bicep': `/*\n${CLUSTER}*/`,
        'c.bicep': CLUSTER.replace('=', 'existing ='),
      },
      'a.bicep',
    ],
    [
      'nothing that git ignores',
      { 'a.bicep': CLUSTER, 'out/b.bicep': CLUSTER, '.gitignore': 'out' },
      'a.bicep',
    ],
    [
      'a .bicepparam file',
      {
        'a.bicep': CLUSTER,
        'env/p.bicepparam': "using '../a.bicep'",
        'q.bicepparam': "using 'z.bicep'",
      },
      'a.bicep',
      'env/p.bicepparam',
    ],
    [
      'JSON parameters by name',
      {
        'a.json': fleetTemplate,
        'b.bicep': '',
        'a.parameters.json': PARAMETERS,
        'b.parameters.json': PARAMETERS,
      },
      'a.json',
      'a.parameters.json',
    ],
    [
      'JSON parameters in a folder below',
      { 'a.json': fleetTemplate, 'parameters/prod.json': PARAMETERS },
      'a.json',
      'parameters/prod.json',
    ],
    [
      'UTF-16, and a name with spaces',
      { 'é a.JSON': Buffer.from(`\uFEFF${JSON.stringify(fleetTemplate)}`, 'utf16le') },
      'é a.JSON',
    ],
  ].map(([name, files, template, parameters]) => ({ name, files, template, parameters })),
)('finds $name', async ({ files, template, parameters }) => {
  const repo = repository(GITHUB, files);
  expect(await repo.init(GROUP, ...COPY)).toMatchObject({ code: 0 });
  const inputs = repo.config();
  expect([inputs['template-file'], inputs['parameters-file']]).toEqual([template, parameters]);
});

test("from a folder below, names files from the top and follows origin's default branch", async () => {
  const repo = repository();
  git(repo.folder, 'symbolic-ref', 'refs/remotes/origin/HEAD', 'refs/remotes/origin/release/1');
  const { log } = await repo.init(
    GROUP,
    ...COPY,
    `--folder=${repo.folder}/infra`,
    '--template-file=main.json',
  );
  expect(log).toContain('bash ../.aks-pools/setup.sh');
  expect(parse(repo.read('.github/workflows/pools-deploy.yml'))).toMatchObject({
    on: { push: { branches: ['release/1'] } },
  });
  expect(repo.config()['template-file']).toBe('infra/main.json');
});

test.each([
  ['no group', {}, [], /Which resource group.*--resource-group-name/],
  ['no template', { files: { 'package.json': '{' } }, [GROUP], /aks-pools export/],
  [
    'two parameter files',
    {
      files: {
        'a.bicep': CLUSTER,
        'x.bicepparam': "using 'a.bicep'",
        'y.bicepparam': "using 'a.bicep'",
      },
    },
    [GROUP],
    /2\. a.bicep with y.bicepparam.*--parameters-file/,
  ],
  ['a missing template', {}, [GROUP, '--template-file=nope.bicep'], /no such file/],
  [
    'a template outside',
    {},
    [GROUP, `--template-file=${process.cwd()}/examples/demo/main.json`],
    /outside the repository/,
  ],
  [
    'an expression in a name',
    { files: { '${{ x }}.bicep': CLUSTER } },
    [GROUP],
    /names a variable/,
  ],
  ['another host', { origin: 'https://git.example.invalid/team/infra' }, [GROUP], /--repository/],
  ['a quote in a branch', {}, [GROUP, '--branch=a"b'], /--branch cannot be used/],
  ['a tag for a commit', {}, [GROUP, '--commit=v1'], /40 digits/],
  ['no repository', {}, [GROUP, '--folder=/no/such/folder'], /not in a git repository/],
])('with %s, says so and writes nothing', async (_, { origin, files }, args, said) => {
  const repo = repository(origin, files);
  const { code, log } = await repo.init(...COPY, ...args);
  expect([code, repo.written()]).toEqual([1, []]);
  expect(log).toMatch(said);
});

const onGitHub = { host: 'github', name: 'team/in.fra' };
const inRepos = { host: 'pipelines', organization: 'team', project: 'My%20Shop', name: 'infra' };
test.each([
  ['https://user:token@github.com/team/in.fra.git/', onGitHub],
  ['git@github.com:team/in.fra.git', onGitHub],
  ['ssh://git@ssh.github.com:443/team/in.fra', onGitHub],
  ['https://dev.azure.com/team/My Shop/_git/infra', inRepos],
  ['https://dev.azure.com/team/_git/infra', { ...inRepos, project: 'infra' }],
  ['git@ssh.dev.azure.com:v3/team/My%20Shop/infra', inRepos],
  ['https://team.visualstudio.com/DefaultCollection/My%20Shop/_git/infra', inRepos],
  ['https://github.com.example.invalid/team/infra', undefined],
  ['https://gitserver/infra', undefined],
  ['/srv/infra.git', undefined],
])('reads the address %s', (address, expected) => expect(repositoryAt(address)).toEqual(expected));
