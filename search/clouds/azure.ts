// What AKS and Arc share: Resource Manager and its templates.
import type { HttpClient } from '@azure/core-rest-pipeline';
import { textAt, type Json, type JsonObject } from '../../shared/model/value.js';
import type { Fault } from '../../simulator/faults.js';
import { inProcessHttpClient } from '../../simulator/http-client.js';
import { Simulator } from '../../simulator/index.js';
import type { Declaration, Verb } from '../judge/evidence.js';
import type { VirtualClock } from '../play/clock.js';
import { referring, type Carry, type Connection, type Mishap, type Request } from './cloud.js';

const ORIGIN = 'https://simulator.invalid';
/** A roll takes minutes for each node, as in Azure, so that pods can start between two nodes. */
const durations = { default: 20_000, upgrade: 12 * 60_000 };

export const openAzure = (clock: VirtualClock) => new Simulator({ clock, durations });

/** With a token, the pool `work` is declared only when the parameter `stage` is `prod`. */
export function armTemplate(all: JsonObject[], { token }: Declaration, secret?: string): Json {
  const condition = "[equals(parameters('stage'), 'prod')]";
  const resources = all.map((it) =>
    token && /\/work\b/.test(textAt(it, 'name') ?? '') ? { ...it, condition } : it,
  );
  const template = {
    $schema: 'https://schema.management.azure.com/schemas/2019-04-01/deploymentTemplate.json#',
    contentVersion: '1.0.0.0',
    parameters: {
      ...(secret && { secret: { type: 'secureString' } }),
      ...(token && { stage: { type: 'string' } }),
    },
    resources,
  };
  return referring(template, secret, "[parameters('secret')]");
}

const refusals: Partial<Record<Mishap, Fault>> = {
  forbidden: { status: 403, code: 'AuthorizationFailed' },
  'denied-by-policy': { status: 403, code: 'RequestDisallowedByPolicy' },
};

const ACTIONS: Record<string, Verb> = {
  deleteMachines: 'delete-nodes',
  upgradeNodeImageVersion: 'upgrade-image',
  abort: 'abort',
};
const READS = /\/(listClusterUserCredential|validate|whatIf)$/i;

function writeOf(method: string, path: string): Request['write'] {
  if (method === 'GET' || READS.test(path)) return undefined;
  const [, cluster] = /\/(?:managed|connected)Clusters\/([^/]+)/i.exec(path) ?? [];
  const [, pool, action] = /\/agentPools\/([^/]+)(?:\/(\w+))?$/i.exec(path) ?? [];
  if (/\/deployments\//i.test(path)) return { verb: 'deploy' };
  if (!pool && path.endsWith('/abort')) return { verb: 'abort', cluster };
  if (!pool) return { verb: cluster && method === 'PUT' ? 'put-cluster' : 'other', cluster };
  if (action) return { verb: ACTIONS[action] ?? 'other', cluster, pool };
  return { verb: method === 'DELETE' ? 'delete' : 'put', cluster, pool };
}

export function connectToAzure(simulator: Simulator, carry: Carry): Connection {
  const direct = inProcessHttpClient(simulator);
  const httpClient: HttpClient = {
    sendRequest(sent) {
      const { pathname } = new URL(sent.url);
      const types = pathname.split('/').filter((_, at) => at % 2 === 1);
      const request: Request = {
        to: 'cloud',
        action: `${sent.method} ${types.join('/')}`,
        write: writeOf(sent.method, pathname),
        body: typeof sent.body === 'string' ? sent.body : undefined,
      };
      return carry(request, async (mishap, took) => {
        if (mishap) simulator.faults.add({ fault: refusals[mishap] ?? (mishap as Fault) });
        try {
          const answer = await direct.sendRequest({ ...sent, body: request.body });
          if (answer.status < 300) took();
          return answer;
        } finally {
          simulator.faults.clear();
        }
      });
    },
  };
  const { token } = simulator.access;
  const credential = {
    getToken: () => Promise.resolve({ token, expiresOnTimestamp: Date.now() + 3_600_000 }),
  };
  const signedIn = {
    credential,
    transport: { httpClient },
    resourceManagerUrl: ORIGIN,
    scope: `${ORIGIN}/.default`,
  };
  return {
    host: { signIn: () => Promise.resolve(signedIn) },
    env: {},
    settings: {
      subscriptionId: '00000000-0000-0000-0000-000000000000',
      resourceGroupName: 'rg-demo',
    },
    credentials: [token],
  };
}
