import { sameText, type Value } from '../../model/value.js';
import { unknown } from './provenance.js';

/** The domains from which each cloud's addresses are made. */
const clouds = [
  {
    name: 'AzureCloud',
    manager: 'management.azure.com',
    portal: 'portal.azure.com',
    login: 'login.microsoftonline.com',
    base: 'windows.net',
    vault: 'vault.azure.net',
    registry: 'azurecr.io',
  },
  {
    name: 'AzureChinaCloud',
    manager: 'management.chinacloudapi.cn',
    portal: 'portal.azure.cn',
    login: 'login.chinacloudapi.cn',
    base: 'chinacloudapi.cn',
    vault: 'vault.azure.cn',
    registry: 'azurecr.cn',
  },
  {
    name: 'AzureUSGovernment',
    manager: 'management.usgovcloudapi.net',
    portal: 'portal.azure.us',
    login: 'login.microsoftonline.us',
    base: 'usgovcloudapi.net',
    vault: 'vault.usgovcloudapi.net',
    registry: 'azurecr.us',
  },
];

const untold = (what: string, keys: string[]) =>
  Object.fromEntries(
    keys.map((key) => [key, unknown(`${what}.${key} is known only at deployment time`)]),
  );

/** What `environment()` gives. */
export function describeCloud(environment: string): Value {
  const cloud = clouds.find(({ name }) => sameText(name, environment));
  if (!cloud) return unknown('environment() of a custom cloud is known only at deployment time');
  const { name, manager, portal, login, base, vault, registry } = cloud;
  return {
    name,
    portal: `https://${portal}`,
    resourceManager: `https://${manager}/`,
    sqlManagement: `https://management.core.${base}:8443/`,
    authentication: {
      loginEndpoint: `https://${login}/`,
      audiences: [`https://management.core.${base}/`, `https://${manager}/`],
      tenant: 'common',
      identityProvider: 'AAD',
    },
    suffixes: {
      acrLoginServer: `.${registry}`,
      keyvaultDns: `.${vault}`,
      sqlServerHostname: `.database.${base}`,
      storage: `core.${base}`,
      ...untold('environment().suffixes', [
        'azureDatalakeAnalyticsCatalogAndJob',
        'azureDatalakeStoreFileSystem',
        'azureFrontDoorEndpointSuffix',
      ]),
    },
    ...untold('environment()', [
      'activeDirectoryDataLake',
      'batch',
      'gallery',
      'graph',
      'graphAudience',
      'media',
      'vmImageAliasDoc',
    ]),
  };
}
