import { randomUUID } from 'node:crypto';
import { CloudError } from '../cloud/cloud-error.js';
import type { ProviderContext } from '../cloud/provider.js';
import { retry } from '../cloud/retry.js';
import { error, Failure, hasErrors, type Finding } from '../findings/finding.js';
import { sameText, valueAt, type JsonObject } from '../model/value.js';
import { field } from '../system/keys.js';
import { backoff, duration } from '../system/time.js';
import { deploymentName } from '../templates/arm/deployment-name.js';
import { Evaluation } from '../templates/arm/evaluation.js';
import { Facts } from '../templates/arm/facts.js';
import type { LoadedTemplate } from '../templates/arm/load.js';
import { parameterShapes } from '../templates/arm/parameters.js';
import { asType } from '../templates/overrides.js';
import { DeploymentApi, isOccupied, isOfRun, stateOf, type DeploymentAddress } from './api.js';
import type { DeployableCluster, Turn } from './clusters.js';
import { failuresOf, type ResourceFailure } from './failures.js';
import { rewrite, type Rewritten } from './rewrite.js';

/** How many times in all a deployment is tried when it fails only for temporary reasons. */
const MOST_DEPLOYMENTS = 3;

export interface Deployed {
  /** Those that are not secure. */
  outputs: JsonObject;
  /** What kept it from succeeding. */
  errors: Finding[];
}

/** One template with its parameters, on its way through ARM. */
export class TemplateDeployment {
  readonly parameters: JsonObject;
  private validated?: string;

  private constructor(
    readonly loaded: LoadedTemplate,
    readonly api: DeploymentApi,
    private readonly planned: readonly DeployableCluster[],
    private readonly context: ProviderContext,
  ) {
    this.parameters = typedParameters(loaded);
  }

  static async open(
    loaded: LoadedTemplate,
    planned: readonly DeployableCluster[],
    shared: ProviderContext,
  ) {
    const context = { ...shared, settings: { ...shared.settings, ...loaded.destination } };
    const address = await addressOf(loaded, context);
    const api = new DeploymentApi(address, await context.arm(), context);
    // ARM sees the resource group's real location, whatever the input says.
    const settings = { ...context.settings, location: address.location };
    return new TemplateDeployment(loaded, api, planned, { ...context, settings });
  }

  async rewrite(turn: Turn): Promise<Rewritten> {
    if (turn.waits) await this.api.readWhenEnded();
    return rewrite(this.loaded, this.planned, turn, this.context);
  }

  /** Throws ARM's refusal. */
  async validate({ template }: Rewritten): Promise<void> {
    const text = JSON.stringify(template);
    if (this.validated === text) return;
    const attempt = () => this.api.validate({ template, parameters: this.parameters });
    await retry(attempt, this.api.label, this.context, (error) => !isOccupied(error));
    this.validated = text;
  }

  /** ARM's refusal of the template, as a finding. */
  refusal(cause: unknown): Finding {
    const { finding } = Failure.from(cause);
    const refused = cause instanceof CloudError && finding.code === 'request-failed';
    return refused
      ? error('deployment-invalid', finding.message, { file: this.loaded.file })
      : finding;
  }

  async deploy(wave: Turn['wave']): Promise<Deployed> {
    const { api, context } = this;
    for (let round = 1; ; round++) {
      const sent = await this.send(wave);
      if (Array.isArray(sent)) return { outputs: {}, errors: sent };
      const { record, rewritten } = sent;
      if (record && sameText(stateOf(record), 'Succeeded')) {
        context.log(`${api.label}: succeeded`);
        return { outputs: outputsOf(record, rewritten), errors: [] };
      }
      const failures = record ? await failuresOf(api.arm, api.path, record) : [displaced(api)];
      if (round === MOST_DEPLOYMENTS || !failures.every(mayPass)) {
        const place = (id = '') => rewritten.placeOf(id) ?? { file: this.loaded.file };
        const errors = failures.map((one) =>
          error('deployment-failed', one.error.message, place(one.id)),
        );
        return { outputs: {}, errors };
      }
      await this.pause(round, 'it failed for a reason that may pass');
    }
  }

  /**
   * Gets one deployment accepted and waits for its end, or gives the reasons why not. There is no
   * record when another deployment of the same name has taken its place.
   */
  private async send(
    wave: Turn['wave'],
  ): Promise<{ rewritten: Rewritten; record?: JsonObject } | Finding[]> {
    const { api, context, parameters } = this;
    const run = randomUUID();
    for (let faults = 1; ; faults++) {
      // The live state may have moved since the plan, as through an earlier deployment.
      const rewritten = await this.rewrite({ waits: true, wave });
      if (hasErrors(rewritten.findings)) return rewritten.findings;
      let accepted = false;
      try {
        await this.validate(rewritten);
        context.log(`${api.label}: starting`);
        await api.deploy({ template: rewritten.template, parameters }, run);
        accepted = true;
      } catch (cause) {
        if (!(cause instanceof CloudError)) throw cause;
        if (isOccupied(cause)) await this.pause(faults, 'other work is in progress');
        else if (cause.details.fault === 'permanent') return [this.refusal(cause)];
        else await this.pause(faults, 'a passing fault');
      }
      // Even a request that got no answer may have been accepted. ARM's record tells.
      const record = await api.readWhenEnded();
      if (isOfRun(record, run)) return { rewritten, record };
      if (accepted) return { rewritten };
    }
  }

  private pause(faults: number, why: string): Promise<void> {
    const wait = backoff(faults);
    this.context.log(`${this.api.label}: ${why}; trying again in ${duration(wait)}`);
    return this.context.clock.sleep(wait);
  }
}

const mayPass = ({ error: { details, message } }: ResourceFailure) =>
  details.fault !== 'permanent' || /in[ -]?progress/i.test(message);

function displaced({ label }: DeploymentApi): ResourceFailure {
  const message = `The result of ${label} is unknown, because another of that name took its place. Give each pipeline its own deployment-name, then run again.`;
  return { error: new CloudError('deployment-failed', message, { fault: 'busy' }) };
}

async function addressOf(
  loaded: LoadedTemplate,
  context: ProviderContext,
): Promise<DeploymentAddress> {
  const { settings } = context;
  const { file } = loaded;
  const { target } = new Evaluation(loaded, settings, new Facts(context), context.mask);
  if (target.subscription === undefined) {
    throw new Failure(
      'deployment-unsupported',
      `${file} is for a management group or tenant, and deploy-template deploys to a resource group or subscription. Deploy it with the Azure CLI, and run without deploy-template.`,
      { file },
    );
  }
  const { resourceGroupName: resourceGroup, location } = settings;
  const toGroup = target.group !== undefined;
  if (toGroup ? !resourceGroup : !location) {
    const need = toGroup
      ? 'a resource group. Set resource-group-name'
      : 'a subscription. Set location';
    throw new Failure('deployment-invalid', `${file} is deployed to ${need}.`, { file });
  }
  return {
    subscriptionId: settings.subscriptionId ?? (await (await context.arm()).subscriptionId()),
    ...(toGroup ? { resourceGroup } : { location }),
    name: deploymentName(settings, file) ?? '',
  };
}

/** Converts quoted numbers and booleans to their declared types, since ARM would refuse them. */
function typedParameters({ template, parameters }: LoadedTemplate): JsonObject {
  const types = new Map(parameterShapes(template).map(({ name, type }) => [name, type]));
  return Object.fromEntries(
    Object.entries(parameters).map(([name, entry]) => {
      const value = field(entry, 'value');
      if (value === undefined) return [name, entry];
      return [name, { value: asType(value, types.get(name)) ?? value }];
    }),
  );
}

/** The plain outputs under their declared names, since ARM changes the letter case of some. */
function outputsOf(record: JsonObject, { plainOutputs }: Rewritten): JsonObject {
  const outputs = valueAt(record, 'properties.outputs');
  return Object.fromEntries(
    plainOutputs.flatMap((name) => {
      const value = field(outputs, name, 'value');
      return value === undefined ? [] : [[name, value]];
    }),
  );
}
