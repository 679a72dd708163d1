import { FaultPlan } from '../fault-plan.js';
import { refusal, type Answer } from './answers.js';

type Play = (serve: () => Answer) => Answer | 'dropped';

const afterEffect =
  (outcome: Answer | 'dropped'): Play =>
  (serve) => {
    serve();
    return outcome;
  };

export const kubernetesFaults = {
  throttled: () => ({
    ...refusal(429, 'Too many requests, please try again later.', { retryAfterSeconds: 1 }),
    headers: { 'retry-after': '1' },
  }),
  'server-error': () => refusal(500, 'etcdserver: leader changed'),
  unavailable: () => refusal(503, 'the server is currently unable to handle the request'),
  'drop-before': () => 'dropped',
  'drop-after': afterEffect('dropped'),
  'error-after': afterEffect(refusal(500, 'etcdserver: request timed out')),
} satisfies Record<string, Play>;

export type KubernetesFault = keyof typeof kubernetesFaults;

export const kubernetesFaultKinds = Object.keys(kubernetesFaults) as KubernetesFault[];

export const newFaultPlan = () => new FaultPlan<KubernetesFault>(kubernetesFaultKinds);
