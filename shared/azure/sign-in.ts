import type { TokenCredential } from '@azure/identity';
import { Failure } from '../findings/finding.js';
import type { Settings } from '../model/settings.js';
import { untilAborted } from '../system/abort.js';
import type { Runtime } from '../system/runtime.js';
import type { AzureSignIn } from './arm-client.js';
import { chooseCloud, type Cloud } from './clouds.js';
import type { FetchingIdentity } from './credentials.js';
import { describeIdentity, type Identity } from './identity.js';

/** A host's choice of identity, with whatever comes with it. */
export interface SignInChoice {
  identity: Identity;
  /** Such as "service connection prod", when the identity does not come from the inputs. */
  source?: string;
  cloud?: Cloud;
  subscriptionId?: string;
  transportTo?(this: void, url: string): AzureSignIn['transport'];
}

const remedies: Record<FetchingIdentity['method'], string> = {
  'client-secret':
    'Check the tenant and client ids, and that the secret is its value, not its id, and has not expired.',
  certificate: 'Check that the certificate is registered on the application and has not expired.',
  oidc: "Check the tenant and client ids, and that the application has a federated credential for this job's subject.",
  'managed-identity': 'Check that the job runs on an Azure machine that has this identity.',
  'azure-cli': 'Run az login or the azure/login action first, for the tenant of this subscription.',
};

const NETWORK_REMEDY =
  'Check the network and any proxy. A private certificate authority goes in NODE_EXTRA_CA_CERTS.';

/** Remedies for what was said, which beat those for the method. */
const knownCauses: [said: RegExp, remedy: string][] = [
  [
    /AADSTS700213/,
    'Give the identity a federated credential with exactly the subject that was presented. A GitHub repository created or renamed since 15 July 2026 presents repo:OWNER@ID/REPO@ID, not repo:OWNER/REPO.',
  ],
  [
    /AADSTS700024/,
    'The OIDC assertion has expired, and az cannot renew one. With client-id and tenant-id, this task gets a new one each time.',
  ],
  [/self.signed cert|unable to (verify|get)|\bE(CONN|NOTFOUND|TIMEDOUT|AI_AGAIN)/, NETWORK_REMEDY],
];

export async function signIn(
  choice: SignInChoice,
  settings: Settings,
  runtime: Runtime,
): Promise<AzureSignIn> {
  const { identity, source, transportTo = () => undefined } = choice;
  let { cloud: ownCloud, subscriptionId } = choice;
  const cloudIsGiven = settings.environment ?? settings.resourceManagerUrl;
  const cli = identity.method === 'azure-cli' ? await import('./cli-account.js') : undefined;
  if (cli && !cloudIsGiven) {
    const account = await cli.cliAccount(runtime);
    ownCloud = cli.cliCloud(account);
    subscriptionId = account.subscriptionId;
  }
  const cloud = chooseCloud(settings, ownCloud);
  const method = describeIdentity(identity) + (source ? `, from ${source}` : '');
  runtime.log(`Signing in to ${cloud.name} with ${method}.`);

  let credential: TokenCredential;
  if (identity.method === 'access-token') {
    runtime.mask(identity.token);
    const token = { token: identity.token, expiresOnTimestamp: Number.MAX_SAFE_INTEGER };
    credential = { getToken: () => Promise.resolve(token) };
  } else {
    const { createCredential } = await import('./credentials.js');
    const create: Create = (onUnreachable) =>
      createCredential(identity, cloud, transportTo, onUnreachable);
    credential = explained(create, method, remedies[identity.method], runtime);
  }
  return {
    credential,
    resourceManagerUrl: cloud.resourceManagerUrl,
    cloud: cloud.name,
    scope: `${cloud.audience}/.default`,
    transport: transportTo(cloud.resourceManagerUrl),
    transportTo,
    defaultSubscription: async () =>
      subscriptionId ?? (await cli?.cliAccount(runtime))?.subscriptionId,
  };
}

type Create = (onUnreachable: (reason: string) => void) => TokenCredential;

/** A credential that masks its tokens, stops when the task does, and explains its failures. */
function explained(
  create: Create,
  method: string,
  remedy: string,
  runtime: Runtime,
): TokenCredential {
  let credential: TokenCredential | undefined;
  let unreachable: string | undefined;
  return {
    async getToken(scopes, options) {
      unreachable = undefined;
      try {
        // Its constructor checks the ids, and may throw as well.
        credential ??= create((reason) => (unreachable = reason));
        // The Azure CLI's credential ignores the signal and waits for its program.
        const token = await untilAborted(credential.getToken(scopes, options), runtime.signal);
        if (token) runtime.mask(token.token);
        return token;
      } catch (cause) {
        if (cause instanceof Failure) throw cause;
        const why = reasonFor(cause as Error, remedy, unreachable);
        throw new Failure('sign-in-failed', `Could not sign in with ${method}: ${why}`);
      }
    },
  };
}

/** What went wrong, then what to do about it. */
function reasonFor({ message }: Error, remedy: string, unreachable?: string): string {
  if (unreachable) return `${unreachable}. ${NETWORK_REMEDY}`;
  const [said = ''] = message.trim().split(/\.?\s*(?:\n|Trace ID:|$)/);
  return `${said}. ${knownCauses.find(([pattern]) => pattern.test(said))?.[1] ?? remedy}`;
}
