import { expect, test } from '@jest/globals';
import { SYSTEM } from '../support/world.js';
import { arm, azure, cluster, pool, storage, WORK } from './arm.js';

const LIVE = {
  tags: { team: 'web', owner: 'ops' },
  properties: {
    apiServerAccessProfile: { authorizedIPRanges: ['192.0.2.0/24', '198.51.100.0/24'] },
    httpProxyConfig: { httpProxy: 'http://me:old-secret@proxy.invalid' },
  },
};

async function preview(properties, rest = {}, { others = [], parameters = {}, ...settings } = {}) {
  const { deploy } = azure({ system: SYSTEM }, { cluster: LIVE });
  const template = arm(
    [cluster({ system: SYSTEM }, properties, { tags: LIVE.tags, ...rest }), ...others],
    { parameters },
  );
  const result = await deploy(template, settings, 'validate');
  const changes = result.plan.clusters[0].settings ?? [];
  return { ...result, shown: changes.map(({ property, from, to }) => [property, from, to]) };
}

test('the plan shows a raised version, a changed tier, dropped tags and emptied ranges', async () => {
  const { shown, codes } = await preview(
    { kubernetesVersion: '1.34', apiServerAccessProfile: { authorizedIPRanges: [] } },
    { sku: { name: 'Base', tier: 'Free' }, tags: { team: 'web' } },
  );
  expect(shown).toEqual([
    ['kubernetesVersion', '1.33.7', '1.34'],
    ['sku.tier', 'Standard', 'Free'],
    ['tags.owner', '(secure)', null],
    ['apiServerAccessProfile.authorizedIPRanges', ['192.0.2.0/24', '198.51.100.0/24'], []],
  ]);
  expect(codes).not.toContain('not-previewed');
});

test('letter case, order, defaults, a lower version and passwords are no differences', async () => {
  const { shown } = await preview(
    {
      kubernetesVersion: '1.32',
      ApiServerAccessProfile: { authorizedIpRanges: ['198.51.100.0/24', '192.0.2.0/24'] },
      disableLocalAccounts: false,
      addonProfiles: {},
      windowsProfile: { adminPassword: 'in-plain-text' },
    },
    { sku: { name: 'base', tier: 'standard' } },
  );
  expect(shown).toEqual([]);
});

test.each([
  [
    'httpProxyConfig.httpProxy',
    { httpProxy: "[concat('http://me:', parameters('p'), '@proxy.invalid')]" },
    { type: 'securestring', defaultValue: 'new-secret' },
  ],
  [
    'httpProxyConfig',
    "[parameters('p')]",
    { type: 'secureObject', defaultValue: { httpProxy: 'new-secret', 'key-secret': 1 } },
  ],
])('a secure %s is hidden on both sides', async (property, httpProxyConfig, p) => {
  const { shown, plan } = await preview({ httpProxyConfig }, {}, { parameters: { p } });
  expect(shown).toEqual([[property, '(secure)', '(secure)']]);
  expect(JSON.stringify(plan)).not.toContain('-secret');
});

test('other resources and unknown settings are named as not previewed', async () => {
  const dnsPrefix =
    "[listKeys(resourceId('Microsoft.Storage/storageAccounts', 'logs'), '2023-05-01').x]";
  const { findings, shown } = await preview({ dnsPrefix }, {}, { others: [storage('logs')] });
  expect(shown).toEqual([]);
  expect(findings.find(({ code }) => code === 'not-previewed').message).toMatch(
    /other resources \(Microsoft.Storage\/storageAccounts\) and settings .*\(dnsPrefix\)/,
  );
});

test('a reader learns that a deployment cannot skip minor versions', async () => {
  const { sim, deploy } = azure();
  sim.access.deny({ method: ['POST', 'PUT'] });
  const template = arm([cluster({ system: SYSTEM }, { kubernetesVersion: '1.36' })]);
  const { errors } = await deploy(template, {}, 'validate');
  expect(errors).toMatchObject([
    { code: 'version-not-offered', message: expect.stringContaining('upgrade: control-plane') },
  ]);
});

test.each([false, true])(
  'a template without a cluster is not told to deploy one (deploy-template %s)',
  async (deployTemplate) => {
    const template = arm([
      pool('work', { ...WORK, orchestratorVersion: '1.34' }, { dependsOn: [] }),
    ]);
    const { errors } = await azure().deploy(template, { deployTemplate }, 'validate');
    expect(errors.map(({ message }) => message)).toEqual([
      expect.stringContaining('does not declare the cluster: upgrade its control plane first'),
    ]);
  },
);
