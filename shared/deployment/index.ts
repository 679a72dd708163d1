import { extname } from 'node:path';
import { CloudError } from '../cloud/cloud-error.js';
import type { ProviderContext } from '../cloud/provider.js';
import { error, Failure, hasErrors, note, type Finding, type Place } from '../findings/finding.js';
import { clusterKey, type ClusterAddress } from '../model/declared.js';
import type { JsonObject } from '../model/value.js';
import { isSame } from '../plan/approval/seal.js';
import { saveTemplate } from '../system/save.js';
import { Secrets } from '../system/secrets.js';
import type { LoadedTemplate } from '../templates/arm/load.js';
import { loadSources, type Readers } from '../templates/formats.js';
import { isOccupied } from './api.js';
import type { DeployableCluster, KnownCluster } from './clusters.js';
import { digestOf, withoutSecureDefaults } from './digest.js';
import type { ClusterSettings, Preview } from './preview.js';
import type { Rewritten } from './rewrite.js';
import { TemplateDeployment, type Deployed } from './template-deployment.js';

/** The rest of the templates, rewritten and validated by ARM, and ready to be deployed. */
export interface Deployment {
  findings: Finding[];
  /** Identifies the templates and their parameters, secure ones aside, for an approval. */
  digest: string;
  /** The same for template specs, whose content can change under one version. */
  specs?: string;
  /** What it changes in the cluster's own settings. Secure values and live free text are hidden. */
  settings(cluster: ClusterAddress): ClusterSettings;
  /**
   * Deploys them in order, and stops at the first that fails. It does not throw.
   * @param wave The only live clusters that may change.
   */
  deploy(wave: readonly ClusterAddress[]): Promise<Deployed>;
}

type DeploymentContext = ProviderContext & { secrets: Secrets };

const WITHOUT_US = 'Deploy it with its own tool, and run without deploy-template.';

const unsupported = (message: string, place?: Place) =>
  new Failure('deployment-unsupported', message, place);

/** @param writes Whether this run will deploy. If so, it waits for other work to end first. */
export async function prepareDeployment(
  session: DeploymentContext,
  clusters: readonly KnownCluster[],
  readers: Readers,
  writes: boolean,
): Promise<Deployment> {
  const templates = await armTemplates(session, readers);
  const planned = clusters.map(asDeployable);
  const deployments = await Promise.all(
    templates.map((one) => TemplateDeployment.open(one, planned, session)),
  );

  const findings: Finding[] = [];
  const contents = [];
  const specs = [];
  const previews: Preview[] = [];
  for (const [position, deployment] of deployments.entries()) {
    const rewritten = await deployment.rewrite({ waits: writes });
    findings.push(...rewritten.findings, ...rewritten.preview.findings);
    previews.push(rewritten.preview);
    contents.push({ template: rewritten.whole, parameters: deployment.parameters });
    specs.push(...rewritten.specs.map((template) => ({ template, parameters: {} })));
    if (hasErrors(rewritten.findings)) continue;
    await save(rewritten.template, position, session);
    findings.push(...(await validate(deployment, rewritten, position, writes)));
  }
  let waves = 0;
  return {
    findings,
    digest: digestOf(contents),
    specs: specs.length > 0 ? digestOf(specs) : undefined,
    settings: (cluster) => settingsIn(previews, cluster),
    async deploy(wave) {
      const keys = new Set(wave.map(clusterKey));
      // A later wave can start hours after the plan was made.
      const live = wave.filter((one) => previews.some((it) => it.settings.has(clusterKey(one))));
      const errors = waves++ > 0 ? await unshown(deployments, previews, live) : [];
      return errors.length > 0 ? { outputs: {}, errors } : deployInOrder(deployments, keys);
    },
  };
}

function settingsIn(previews: readonly Preview[], cluster: ClusterAddress): ClusterSettings {
  const own = previews.flatMap(({ settings }) => settings.get(clusterKey(cluster)) ?? []);
  const leftOut = own.flatMap((one) => one.leftOut ?? []);
  const settings = own.flatMap((one) => one.settings ?? []);
  return { settings, ...(leftOut.length > 0 && { leftOut }) };
}

/** Errors for the settings that would now change in a way that the plan did not show. */
async function unshown(
  deployments: readonly TemplateDeployment[],
  shown: readonly Preview[],
  clusters: readonly ClusterAddress[],
): Promise<Finding[]> {
  const turn = { waits: true, wave: new Set(clusters.map(clusterKey)) };
  const fresh: Preview[] = [];
  try {
    for (const deployment of deployments) fresh.push((await deployment.rewrite(turn)).preview);
  } catch (cause) {
    return [Failure.from(cause).finding];
  }
  return clusters.flatMap((cluster) => {
    const changes = (from: readonly Preview[]) => Object.values(settingsIn(from, cluster)).flat();
    const extra = changes(fresh).find((now) => !changes(shown).some((one) => isSame(now, one)));
    const message = `Cluster ${cluster.name} is left alone: its ${extra?.property} has changed since the plan was made. Plan again.`;
    return extra ? [error('plan-stale', message)] : [];
  });
}

async function armTemplates(
  session: DeploymentContext,
  readers: Readers,
): Promise<LoadedTemplate[]> {
  const { settings } = session;
  if (settings.sources.length === 0)
    throw unsupported('There is no template to deploy. Set template-file.');
  return (await loadSources(settings, session, readers)).map(({ arm }, at) => {
    if (arm) return arm;
    const file = settings.sources[at]?.templateFile ?? '';
    throw unsupported(`${file} is not an ARM or Bicep template. ${WITHOUT_US}`, { file });
  });
}

function asDeployable(cluster: KnownCluster): DeployableCluster {
  const { deployable, rules } = cluster.provider;
  if (deployable) return { ...cluster, deployable };
  const message = `deploy-template cannot keep a deployment from changing the pools of ${rules.service}. ${WITHOUT_US}`;
  throw unsupported(message, cluster.declared.place);
}

/** The second deployment goes to `name.2.json`, and so on. Parameters are never saved. */
async function save(
  template: JsonObject,
  position: number,
  { settings, secrets }: DeploymentContext,
) {
  const { rewrittenTemplateFile: first, sources } = settings;
  if (!first) return;
  const extension = extname(first);
  const stem = first.slice(0, first.length - extension.length);
  const file = position === 0 ? first : `${stem}.${position + 1}${extension}`;
  const text = JSON.stringify(withoutSecureDefaults(template), null, 2);
  await saveTemplate(file, `${secrets.scrub(text)}\n`, sources);
}

async function validate(
  deployment: TemplateDeployment,
  rewritten: Rewritten,
  position: number,
  writes: boolean,
): Promise<Finding[]> {
  try {
    await deployment.validate(rewritten);
    return [];
  } catch (cause) {
    if (!(cause instanceof CloudError)) throw cause;
    const why = reasonToPostpone(cause, position, writes);
    if (!why) return [deployment.refusal(cause)];
    const message = `ARM cannot validate ${deployment.api.label} yet (${cause.details.serviceCode}): ${why}. It is validated just before it is deployed.`;
    return [note('deployment-not-validated', message, { file: deployment.loaded.file })];
  }
}

function reasonToPostpone(
  cause: CloudError,
  position: number,
  writes: boolean,
): string | undefined {
  const { serviceCode = '', status } = cause.details;
  if (position > 0 && /NotFound/.test(serviceCode))
    return 'an earlier deployment may make what it lacks';
  // Pull requests are planned with an identity that can only read.
  if (!writes && status === 403 && cause.finding.code === 'permission-denied')
    return 'that takes the right to deploy it';
  return isOccupied(cause) ? 'other work is in progress' : undefined;
}

async function deployInOrder(
  deployments: readonly TemplateDeployment[],
  wave: ReadonlySet<string>,
): Promise<Deployed> {
  let outputs: JsonObject = {};
  for (const deployment of deployments) {
    const failed = (cause: unknown) => ({ outputs: {}, errors: [Failure.from(cause).finding] });
    const { outputs: own, errors } = await deployment.deploy(wave).catch(failed);
    outputs = { ...outputs, ...own };
    if (errors.length > 0) return { outputs, errors };
  }
  return { outputs, errors: [] };
}
