import type { ArmClient } from '../../../azure/arm-client.js';
import type { ProviderContext } from '../../../cloud/provider.js';
import { Failure } from '../../../findings/finding.js';
import { KubeClient, KubeError } from '../../../kubernetes/api/client.js';
import { connectionTo, type Connection } from '../../../kubernetes/api/connection.js';
import {
  contextsOf,
  jobContexts,
  parseKubeconfig,
  pointsTo,
  type Context,
  type KubeUser,
} from '../../../kubernetes/api/kubeconfig.js';
import { missingRights, type Right } from '../../../kubernetes/api/queries.js';
import { textAt, valueAt, type JsonObject } from '../../../model/value.js';
import { API_VERSION } from '../requests.js';

interface Target {
  clusterPath: string;
  cluster: JsonObject;
  arm: ArmClient;
  context: ProviderContext;
}

/** The Entra application of every AKS-managed API server. */
const AKS_SERVER_APPLICATION = '6dae42f8-4368-4678-94ff-3960e28e3630';
const PROBE_SECONDS = 20;
const CREDENTIAL_ATTEMPTS = 3;
/** Well within the five minutes that a credential's token has left at the least. */
const TOKEN_REUSE_MS = 120_000;

/** A client with these rights: through the job's kubeconfig if it is this cluster's, else Azure's. */
export async function connect(target: Target, rights: Right[]): Promise<KubeClient> {
  const { cluster, context } = target;
  const contexts = (await jobContexts(context)).filter(({ user }) => !prompts(user, context.env));
  const contextFor = (servers: string[]) =>
    contexts.find((context) => servers.some((server) => pointsTo(context, server)));
  const problems: string[] = [];

  const attempt = async (source: string, connection: Connection) => {
    const client = new KubeClient(connection, context.clock, { signal: context.signal });
    try {
      const missing = await missingRights(client.with({ seconds: PROBE_SECONDS }), rights);
      if (missing.length === 0) {
        context.log(`Reaching Kubernetes with ${source}.`);
        return client;
      }
      const list = missing.map((right) => right.join(' ')).join(', ');
      problems.push(
        `With ${source}, these are forbidden: ${list}. Grant them (docs/tasks/draining.md).`,
      );
    } catch (cause) {
      problems.push(`With ${source}: ${explain(cause, target)}`);
    }
    return undefined;
  };
  const attemptContext = (own: Context | undefined) =>
    own && attempt(`kubeconfig context ${own.name}`, connectionTo(own, context));

  const own = contextFor(
    ['fqdn', 'privateFQDN', 'azurePortalFQDN']
      .flatMap((key) => textAt(cluster, `properties.${key}`) ?? [])
      .map((host) => `https://${host}`),
  );
  let client = await attemptContext(own);
  if (client) return client;

  const azure = await userCredentials(target).catch((cause: unknown) => {
    problems.push(explain(cause, target));
  });
  if (azure) {
    if (!own) client = await attemptContext(contextFor([azure.cluster.server]));
    client ??= await attempt(
      'user credentials from Azure',
      connectionTo(azure, context, signedIn(azure.user, target)),
    );
  }
  if (client) return client;
  if (!own) problems.push('Or give the job a kubeconfig for this cluster that needs no prompt.');
  throw new Failure(
    'kubernetes-unavailable',
    `The cluster's API server cannot be used. ${problems.join(' ')}`,
  );
}

/** Whether the user would wait for a person to sign in, as `az aks get-credentials` leaves it. */
function prompts(
  { exec, 'auth-provider': legacy }: KubeUser,
  env: ProviderContext['env'],
): boolean {
  if (legacy?.name === 'azure') return true;
  if (!exec || !/kubelogin(\.exe)?$/i.test(exec.command)) return false;
  const method = env.AAD_LOGIN_METHOD || optionOf(exec.args, '--login', '-l') || 'devicecode';
  return method === 'devicecode' || method === 'interactive';
}

function optionOf(args: string[] | null | undefined, ...names: string[]): string | undefined {
  const words = (args ?? []).flatMap((arg) => arg.split('='));
  return words.find((_, index) => names.includes(words[index - 1] ?? ''));
}

/** Why a way in failed, and what to fix. Rethrows what is no reason to try another. */
function explain(cause: unknown, { cluster, context }: Target): string {
  context.signal.throwIfAborted();
  if (!(cause instanceof Failure)) throw cause;
  if (!(cause instanceof KubeError)) return cause.message;
  const limits = valueAt(cluster, 'properties.apiServerAccessProfile');
  const ranges = valueAt(limits, 'authorizedIPRanges');
  let remedy = 'Check that this machine can reach the API server.';
  if (/kubelogin(\.exe)? not found/.test(cause.said)) {
    remedy = 'Install kubelogin, for example with `az aks install-cli`.';
  } else if (cause.status === 401 || cause.said.includes('credentials')) {
    remedy = 'Renew those credentials.';
  } else if (valueAt(limits, 'enablePrivateCluster') === true) {
    remedy = 'The cluster is private: run the job inside its network.';
  } else if (Array.isArray(ranges) && ranges.length > 0) {
    remedy = "Check that this machine is within the cluster's authorized IP ranges.";
  }
  return `${cause.said}. ${remedy}`;
}

async function userCredentials({ clusterPath, arm }: Target): Promise<Context> {
  const { body } = await arm.send({
    method: 'POST',
    url: `${clusterPath}/listClusterUserCredential?api-version=${API_VERSION}`,
    doing: "list the cluster's user credentials",
    reads: true,
    attempts: CREDENTIAL_ATTEMPTS,
  });
  const kubeconfigs = valueAt(body, 'kubeconfigs');
  const encoded = Array.isArray(kubeconfigs) ? textAt(kubeconfigs[0], 'value') : undefined;
  const config = parseKubeconfig(Buffer.from(encoded ?? '', 'base64').toString());
  const [context] = contextsOf(config ? [config] : []);
  if (context) return context;
  throw new Failure('kubernetes-unavailable', 'Azure gave no readable kubeconfig for the cluster.');
}

/**
 * On a cluster with Entra ID, Azure's kubeconfig runs kubelogin with a device-code prompt. A token
 * from the task's own sign-in takes its place, and is renewed as the run goes on.
 */
function signedIn(user: KubeUser, { arm, context }: Target): (() => Promise<string>) | undefined {
  const { exec, 'auth-provider': legacy } = user;
  if (!exec && !legacy) {
    for (const secret of [user.token, user['client-key-data']]) if (secret) context.mask(secret);
    return undefined;
  }
  if (context.settings.accessToken) {
    const message =
      'The cluster uses Entra ID, and an access-token goes only to Azure. Sign in another way.';
    return () => Promise.reject(new Failure('kubernetes-unavailable', message));
  }
  const application =
    optionOf(exec?.args, '--server-id') ??
    legacy?.config?.['apiserver-id'] ??
    AKS_SERVER_APPLICATION;
  let last: { token: Promise<string>; at: number } | undefined;
  return () => {
    const now = context.clock.now();
    // The uncordon after a cancellation can no longer sign in.
    if (last && (now - last.at < TOKEN_REUSE_MS || context.signal.aborted)) return last.token;
    const previous = last?.token;
    const token = arm.token(`${application}/.default`).catch(
      // The token in hand may well outlast a fault of the sign-in.
      (cause: Error) => previous ?? Promise.reject(cause),
    );
    last = { token, at: now };
    return token;
  };
}
