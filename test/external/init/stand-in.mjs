// Plays az, gh and kubectl for the setup script, from our reading of their APIs. Queries go through the real
// JMESPath and jq. STATE names a JSON file that holds the world, and gains what the script does to it.
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';

const [program, ...args] = process.argv.slice(2);
const state = JSON.parse(readFileSync(process.env.STATE, 'utf8'));
const flag = (name) => (args.includes(name) ? args[args.indexOf(name) + 1] : undefined);
const is = (words) => args.join(' ').startsWith(words);
const through = (value, ...command) =>
  execFileSync(command[0], command.slice(1), { input: JSON.stringify(value), encoding: 'utf8' });

function fail(message) {
  console.error(message);
  process.exit(1);
}

function devops(method, { pathname, searchParams }, body) {
  const path = pathname.replace(/^.*_apis\//, '');
  if (path === 'git/repositories/infra')
    return { id: 'repo', project: { id: 'shop', name: 'My Shop' } };
  if (path === 'connectionData') return { authenticatedUser: { id: 'me' } };
  if (path === 'identities') return { value: [{ descriptor: 'builder' }] };
  if (/^(pipelines\/pipelinePermissions|accesscontrolentries)/.test(path)) {
    state.permits = [
      ...new Set([
        ...(state.permits ?? []),
        `${path.split('/').slice(-2).join(' ')} ${body.pipelines?.[0].id ?? body.token}`,
      ]),
    ];
    return {};
  }
  const [, collection, id] = /^(.*?)(?:\/(\d+))?$/.exec(path);
  const items = (state[collection] ??= []);
  if (id) return items[id - 1];
  if (method === 'get') {
    const within = ({ resource }) =>
      !resource ||
      `${resource.type} ${resource.id}` ===
        `${searchParams.get('resourceType')} ${searchParams.get('resourceId')}`;
    return { value: items.filter(within) };
  }
  Object.assign(body.authorization?.parameters ?? {}, {
    workloadIdentityFederationIssuer: 'https://issuer.invalid',
    workloadIdentityFederationSubject: `subject of ${body.name}`,
  });
  return items[items.push({ ...body, id: items.length + 1 }) - 1];
}

function az() {
  if (is('account show')) return { id: state.subscription, tenantId: 'tenant' };
  if (is('cloud show')) return { name: 'AzureCloud' };
  if (is('rest --url /subscriptions/'))
    return { value: state.groups?.[flag('--url').split('/')[4]] ?? state.clusters };
  if (is('rest'))
    return devops(flag('--method'), new URL(flag('--url')), JSON.parse(flag('--body') ?? '{}'));
  if (is('deployment group create')) {
    const pairs = args.slice(args.indexOf('--parameters') + 1).map((pair) => pair.split(/=(.*)/s));
    state.deployed = Object.fromEntries(
      pairs.map(([name, text]) => {
        const { type } = state.template.parameters[name] ?? fail(`No parameter ${name}`);
        return [name, type === 'string' ? text : JSON.parse(text)];
      }),
    );
    (state.deployments ??= {})[
      ['--subscription', '--resource-group', '--name'].map(flag).join(' ')
    ] = state.deployed;
    const stage = flag('--name').replace('aks-pools-access', '');
    const outputs = Object.keys(state.template.outputs).map((name) => [
      name,
      { value: state.deployed[name.replace(/Id$/, '')] ?? name + stage },
    ]);
    return { properties: { outputs: Object.fromEntries(outputs) } };
  }
  if (is('role assignment create')) {
    (state.assigned ??= []).push(['--assignee-object-id', '--role', '--scope'].map(flag).join(' '));
    return null;
  }
  if (is('aks get-credentials')) return writeFileSync(flag('--file'), flag('--name'));
  if (is('aks command invoke')) {
    if (state.noRunCommand) fail('Run command is turned off.');
    const applied = execFileSync('sh', [
      '-c',
      flag('--command').replace('kubectl apply -f -', 'cat'),
    ]);
    (state.applied ??= {})[flag('--name')] = String(applied);
    return { exitCode: 0 };
  }
  fail(`az cannot ${args.join(' ')}`);
}

function gh() {
  if (is('variable set')) return void ((state.variables ??= {})[args[2]] = flag('--body'));
  const path = args.find((it) => /^(repos\/|user$)/.test(it));
  const writes = flag('-X') === 'PUT';
  if (path === 'user') return { id: 7 };
  if (/\/commits\//.test(path)) return state.unpushed ? fail('gh: No commit found (HTTP 422)') : {};
  if (/^repos\/[^/]+\/aks-pools$/.test(path))
    return { private: true, owner: { type: 'Organization' } };
  if (path.endsWith('/permissions/access')) {
    if (writes) state.access = flag('-f').split('=')[1];
    return { access_level: state.access ?? 'none' };
  }
  if (path.endsWith('/customization/sub')) return state.subject;
  const environments = (state.environments ??= {});
  const name = path.split('/')[4];
  if (path.endsWith('/deployment-branch-policies'))
    return void (environments[name].branch = flag('-f'));
  if (!/\/environments\/[^/]+$/.test(path)) fail(`gh cannot ${args.join(' ')}`);
  if (writes) {
    const reviewed = args.includes('reviewers[][id]=7');
    if (reviewed && state.noReviewers) fail('gh: Not on this billing plan (HTTP 422)');
    const rules = reviewed ? [{ type: 'required_reviewers' }] : [];
    environments[name] = {
      ...environments[name],
      deployment_branch_policy: {},
      protection_rules: rules,
    };
  }
  return environments[name] ?? fail('gh: Not Found (HTTP 404)');
}

function kubectl() {
  if (state.unreachable) fail('Unable to connect to the server.');
  (state.applied ??= {})[readFileSync(process.env.KUBECONFIG, 'utf8')] = readFileSync(0, 'utf8');
}

const answer = { az, gh, kubectl, kubelogin() {} }[program]();
writeFileSync(process.env.STATE, JSON.stringify(state));
if (flag('--jq')) process.stdout.write(through(answer, 'jq', '-r', flag('--jq')));
if (flag('--query')) {
  const found = JSON.parse(through(answer, 'jp.py', flag('--query')));
  for (const line of [found ?? []].flat()) console.log(String(line));
}
