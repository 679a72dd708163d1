// A deployment changes no cluster outside its run or wave, and nothing that the plan did not show.
import { describe, expect, test } from '@jest/globals';
import { notEvicted, readyPods, runWeb } from '../support/pods.js';
import { scratchFile, SYSTEM } from '../support/world.js';
import { arm, azure, cluster, GROUP, linked, module, storage, WORK } from './arm.js';

const TYPE = 'Microsoft.ContainerService/managedClusters';
const NAMES = ['aks-demo', 'aks-prod'];
const raised = (name, rest = {}, pools = { system: SYSTEM }) =>
  cluster(pools, { kubernetesVersion: '1.34' }, { name, tags: { round: 'two' }, ...rest });
const schedule = (name, rest = {}) => ({
  type: `${TYPE}/maintenanceConfigurations`,
  apiVersion: '2025-05-01',
  name,
  properties: {},
  ...rest,
});
const fqdn = (reference) => ({
  outputs: { fqdn: { type: 'string', value: `[${reference}.fqdn]` } },
});
const copy = { name: 'each', count: 2 };
const variables = { names: NAMES };
const turn = "[variables('names')[copyIndex()]]";
const symbolic = (resources, rest) => arm(resources, { languageVersion: '2.0', ...rest });
const inner = { parameters: { name: { type: 'string' } } };
const modules = (template) =>
  arm([module(turn, template, { name: turn }, { copy })], {
    variables,
    ...{
      outputs: { fqdn: { type: 'string', value: "[reference('aks-prod').outputs.fqdn.value]" } },
    },
  });

const layouts = {
  'two resources': arm(
    NAMES.map((name) => raised(name)),
    fqdn("reference('aks-prod')"),
  ),
  'two symbols': symbolic(
    { dev: raised('aks-demo'), prod: raised('aks-prod') },
    fqdn("reference('prod')"),
  ),
  'a loop': arm([raised(turn, { copy })], {
    variables,
    ...fqdn(`reference(resourceId('${TYPE}', 'aks-prod'))`),
  }),
  'a loop with a symbol': symbolic(
    { each: raised(turn, { copy }) },
    { variables, ...fqdn("reference(format('each[{0}]', 1))") },
  ),
  'a loop of modules': modules(
    symbolic({ aks: raised("[parameters('name')]") }, { ...inner, ...fqdn("reference('aks')") }),
  ),
};

function fleet(seed = {}) {
  const made = azure();
  const prod = made.sim.addCluster({ name: 'aks-prod', pools: { system: SYSTEM }, ...seed });
  const minors = () => [made.cluster, prod].map((one) => one.currentVersion.slice(0, 4));
  return { ...made, prod, minors };
}

describe.each(Object.entries(layouts))('%s', (_, template) => {
  test('cluster-name keeps the other cluster out, and it can still be read', async () => {
    const { deploy, minors } = fleet();
    const { errors, byArm, outputs, codes } = await deploy(template, { clusterName: 'aks-demo' });
    expect([errors, minors()]).toEqual([[], ['1.34', '1.33']]);
    expect(byArm).not.toContain('aks-prod');
    expect(codes).toContain('cluster-kept-out');
    expect(outputs.deploymentOutputs).toEqual({ fqdn: 'aks-prod.hcp.invalid' });
  });

  test('each wave is deployed in its turn', async () => {
    const { deploy, minors } = fleet();
    const { errors, byArm } = await deploy(template, { waves: '[[aks-prod]]' });
    expect([errors, minors()]).toEqual([[], ['1.34', '1.34']]);
    expect(byArm).toEqual(['aks-prod', 'aks-demo']);
  });
});

test('the child resources of a cluster that is kept out are kept out too', async () => {
  const name = "[concat(variables('names')[copyIndex()], '/default')]";
  const template = arm(
    [...NAMES.map((one) => raised(one)), schedule(name, { copy, dependsOn: NAMES })],
    { variables },
  );
  const { deploy, sim } = fleet();
  await deploy(template, { clusterName: 'aks-demo' });
  expect(sim.deployments.writes.map(({ id }) => id.split('managedClusters/')[1])).toEqual([
    'aks-demo',
    'aks-demo/maintenanceConfigurations/default',
  ]);
});

describe('a later wave', () => {
  const waves = '[[aks-demo]]';
  const pools = { system: SYSTEM, work: { ...WORK, orchestratorVersion: '1.34' } };
  const template = arm(NAMES.map((name) => raised(name, {}, pools)));

  test('gets pools that need its own deployment first', async () => {
    const { deploy } = fleet();
    const { errors, outputs } = await deploy(template, { waves });
    expect([errors, outputs.created]).toEqual([[], ['work', 'work']]);
  });

  test('is left as it was when a pool of the first fails', async () => {
    const { deploy, sim, minors, prod } = fleet();
    const refusal = { status: 400, body: { error: { code: 'BadRequest', message: 'No.' } } };
    sim.onRequest(({ method, path }) =>
      method === 'PUT' && /work$/.test(path) ? refusal : undefined,
    );
    const { codes, outcomes } = await deploy(template, { waves });
    expect([minors(), prod.poolNames()]).toEqual([['1.34', '1.33'], ['system']]);
    expect(codes).toContain('wave-stopped');
    expect(outcomes.map(({ result }) => result)).toEqual(['failed', 'not-started']);
  });

  test('is left as it was when its settings change during the first', async () => {
    const { deploy, sim, minors, prod } = fleet();
    sim.onRequest(({ method, path }) => {
      if (method === 'PUT' && /work$/.test(path)) prod.envelope.tags = { added: 'meanwhile' };
    });
    const { errors } = await deploy(template, { waves });
    expect(minors()).toEqual(['1.34', '1.33']);
    expect(errors).toMatchObject([{ message: expect.stringContaining('tags.added') }]);
  });
});

describe('an approval', () => {
  const ranges = (...authorizedIPRanges) => ({ apiServerAccessProfile: { authorizedIPRanges } });
  const [A, B, C] = ['192.0.2.0/24', '198.51.100.0/24', '203.0.113.0/24'];

  test.each([
    [
      'a range that the template replaces',
      ranges(A),
      (live) => Object.assign(live.properties, ranges(A, B, C)),
    ],
    [
      'a range that the template leaves out',
      {},
      (live) => Object.assign(live.properties, ranges(A, B, C)),
    ],
    ['a new tag', {}, (live) => (live.envelope.tags.more = 'x')],
    ['the hidden value of a tag', {}, (live) => (live.envelope.tags.owner = 'web')],
  ])('does not cover %s, when that changed afterwards', async (_, declared, change) => {
    const made = azure(undefined, {
      cluster: { tags: { owner: 'ops' }, properties: ranges(A, B) },
    });
    const template = arm([cluster({ system: SYSTEM }, declared)]);
    const planFile = scratchFile('plan.json');
    await made.deploy(template, { planFile }, 'validate');
    expect((await made.deploy(template, { planFile, dryRun: true })).errors).toEqual([]);
    change(made.cluster);
    const { errors, byArm } = await made.deploy(template, { planFile });
    expect([errors.map(({ code }) => code), byArm]).toEqual([['plan-stale'], []]);
  });
});

test('pods that arrive during the deployment are drained from a pool that was shown to stop', async () => {
  const made = azure({ system: SYSTEM, work: WORK, spare: WORK });
  const stop = made.sim.onResponse(({ isWrite }) => {
    if (!isWrite) return;
    stop();
    runWeb(made, 'work');
  });
  const work = { ...WORK, powerState: { code: 'Stopped' } };
  const { errors, plan } = await made.deploy(arm([cluster({ system: SYSTEM, work, spare: WORK })]));
  const drains = ({ operation }) => operation === 'drain';
  expect(plan.clusters[0].timeline.some(drains)).toBe(false);
  expect([errors, readyPods(made), notEvicted(made)]).toEqual([[], { spare: 3 }, []]);
});

test('an approval does not cover a template spec that was overwritten', async () => {
  const { deploy, sim } = azure();
  const id = `${GROUP}/providers/Microsoft.Resources/templateSpecs/data/versions/1`;
  const publish = (name) =>
    sim.resources.put(id, { properties: { mainTemplate: arm([storage(name)]) } });
  const template = arm([cluster({ system: SYSTEM }), linked('data', { id })]);
  const planFile = scratchFile('plan.json');
  publish('logs');
  await deploy(template, { planFile }, 'validate');
  expect((await deploy(template, { planFile })).errors).toEqual([]);
  publish('other');
  const { errors, writes } = await deploy(template, { planFile });
  expect([errors, writes]).toMatchObject([[{ code: 'plan-stale' }], []]);
});

test('what the template leaves out is shown: tags as removed, and settings as at risk', async () => {
  const properties = {
    apiServerAccessProfile: { authorizedIPRanges: ['192.0.2.0/24'], enablePrivateCluster: false },
    addonProfiles: { azurepolicy: { enabled: true }, omsagent: { enabled: false } },
    securityProfile: { defender: { securityMonitoring: { enabled: true } } },
  };
  const { deploy } = azure(undefined, { cluster: { tags: { owner: 'ops' }, properties } });
  const { plan, findings } = await deploy(arm([cluster({ system: SYSTEM })]), {}, 'validate');
  expect(plan.clusters[0].settings).toMatchObject([{ property: 'tags.owner', to: null }]);
  expect(findings.find(({ code }) => code === 'settings-left-out').message).toContain(
    ': sku.tier, apiServerAccessProfile.authorizedIPRanges, addonProfiles.azurepolicy, securityProfile.defender.securityMonitoring. ',
  );
});

test('under an auto-upgrade channel, only `upgrade` raises the control plane', async () => {
  const properties = { autoUpgradeProfile: { upgradeChannel: 'patch' } };
  const made = azure(undefined, { cluster: { properties } });
  const template = arm([raised('aks-demo')]);
  const refused = await made.deploy(template);
  expect([refused.errors, refused.writes]).toMatchObject([[{ code: 'whole-cluster-upgrade' }], []]);
  const { errors } = await made.deploy(template, { upgrade: ['control-plane', 'pools'] });
  expect([errors, made.cluster.currentVersion.slice(0, 4)]).toEqual([[], '1.34']);
});

test('a run whose pool work waits for a window still deploys', async () => {
  const made = azure({ system: SYSTEM, work: WORK });
  const today = new Date(made.clock.now()).toISOString().slice(0, 10);
  const template = arm([cluster({ system: SYSTEM, work: { ...WORK, count: 1 } })]);
  const { errors, byArm, outputs } = await made.deploy(template, {
    freeze: `${today}..2099-01-01`,
  });
  expect([errors, byArm, outputs.deferred]).toEqual([[], ['aks-demo'], ['work']]);
  expect(made.cluster.pool('work').count).toBe(3);
});
