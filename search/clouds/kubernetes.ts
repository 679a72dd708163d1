import { textAt, valueAt, type JsonObject } from '../../shared/model/value.js';
import type { KubernetesTransport } from '../../shared/system/runtime.js';
import type { Cluster, Simulator } from '../../simulator/index.js';
import { inProcessKubernetes } from '../../simulator/kubernetes/transport.js';
import type { NodeState, Verb } from '../judge/evidence.js';
import type { Carry, Mishap, Request } from './cloud.js';

const STATUS: Partial<Record<Mishap, number>> = {
  throttled: 429,
  'server-error': 500,
  forbidden: 403,
  'denied-by-policy': 403,
};

const VERBS: Record<string, Verb> = {
  nodes: 'mark-node',
  pods: 'evict',
  deployments: 'restart',
  poddisruptionbudgets: 'budget',
};

/** A patch of one annotation with Ready counts, and of nothing else. */
const COUNTS =
  /^\{"metadata":\{"annotations":\{"aks-pools\/(ready-counts|before-roll)[^"]*":(null|"([^"\\]|\\.)*")\}\}\}$/;

export const objectsOf = ({ kubernetes }: Cluster, resource: string) =>
  kubernetes.list(resource) as unknown as JsonObject[];

export const nodesOf = (cluster: Cluster): NodeState[] =>
  objectsOf(cluster, 'nodes').map((node) => ({
    cluster: cluster.name,
    pool: textAt(node, 'metadata.labels.agentpool') ?? '',
    name: textAt(node, 'metadata.name') ?? '',
    uid: textAt(node, 'metadata.uid') ?? '',
    cordoned: !!valueAt(node, 'spec.unschedulable'),
  }));

const hangUp = () => Object.assign(new Error('socket hang up'), { code: 'ECONNRESET' });

/** Gives every cluster an API server, and each run a way to it. */
export function kubernetesThrough(simulator: Simulator): (carry: Carry) => KubernetesTransport {
  const direct = inProcessKubernetes(simulator);
  return (carry) => (sent) => {
    const { pathname, searchParams } = new URL(sent.url);
    const path = pathname.replace(
      /^.*?\/(api|apis\/[^/]+)\/v[^/]+(\/namespaces\/[^/]+(?=\/))?/,
      '',
    );
    const [, resource = '', , part] = path.split('/');
    const reads = sent.method === 'GET' || /reviews$/.test(resource) || searchParams.has('dryRun');
    const verb = VERBS[resource] ?? 'other';
    const { body = '' } = sent;
    const lifts = !body.includes('"unschedulable":true');
    const isUpkeep =
      sent.method === 'DELETE' ? path.includes('budgets/aks-pools-') : COUNTS.test(body);
    const request: Request = {
      to: 'kubernetes',
      action: [sent.method, resource, part].join(' '),
      write: reads ? undefined : { verb, lifts, isUpkeep },
    };
    return carry(request, async (mishap, took) => {
      const status = mishap && STATUS[mishap];
      if (status) {
        const text = JSON.stringify({ kind: 'Status', code: status, message: mishap });
        return { status, text, headers: status === 429 ? { 'retry-after': '1' } : {} };
      }
      if (mishap === 'drop-before') throw hangUp();
      const stop = simulator.kubernetes.onRequest((_, cluster) => {
        if (request.write) request.write.cluster = cluster.name;
      });
      const answer = await direct(sent).finally(stop);
      if (answer.status < 300) took();
      if (mishap === 'drop-after') throw hangUp();
      return answer;
    });
  };
}
