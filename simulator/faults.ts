import { busy, preconditionFailed } from './aks/refusals.js';
import { FaultPlan } from './fault-plan.js';
import {
  armRefusal,
  Refusal,
  type Outcome,
  type ParsedRequest,
  type ServiceError,
  type SimResponse,
} from './http.js';
import { isPoll, operationNotFound } from './operations.js';
import { throttled } from './throttle.js';

interface Effect {
  /** The requests it can happen to; any by default. */
  on?: 'write' | 'poll';
  /** @param serve Lets the request take its effect. */
  play(serve: () => SimResponse): Outcome;
}

const refuse = (refusal: () => Refusal, on?: Effect['on']): Effect => ({
  on,
  play: () => refusal().response,
});

const loseAnswer = (outcome: () => Outcome): Effect => ({
  on: 'write',
  play(serve) {
    serve();
    return outcome();
  },
});

const doom = (fate: ServiceError | 'never'): Effect => ({
  on: 'write',
  play(serve) {
    const response = serve();
    if (response.operation) response.operation.fate = fate;
    return response;
  },
});

const effects = {
  busy: refuse(() => busy('update', 'the managed cluster'), 'write'),
  conflict: refuse(
    () => new Refusal(409, { code: 'EtagMismatch', message: 'Another operation is in progress.' }),
    'write',
  ),
  stale: refuse(preconditionFailed, 'write'),
  throttled: refuse(() => throttled('Subscription', 1)),
  'server-error': refuse(() => armRefusal(500, 'InternalServerError', 'The request failed.')),
  unavailable: refuse(() => armRefusal(503, 'ServiceUnavailable', 'Try again later.')),
  'poll-not-found': refuse(operationNotFound, 'poll'),
  'drop-before': { play: () => 'dropped' },
  'drop-after': loseAnswer(() => 'dropped'),
  'error-after': loseAnswer(() => armRefusal(502, 'BadGateway', 'No answer came.').response),
  'never-ends': doom('never'),
  'fails-late': doom({
    code: 'ReconcileVMSSAgentPoolFailed',
    message: 'The scale set could not be reconciled.',
    details: [{ code: 'RetryableError', message: 'A retryable error occurred.' }],
  }),
} satisfies Record<string, Effect>;

export type FaultKind = keyof typeof effects;
export type Fault =
  | FaultKind
  | { failsLate: ServiceError }
  | { status: number; code: string; message?: string; headers?: Record<string, string> };

const passingKinds = (Object.keys(effects) as FaultKind[]).filter((kind) => kind !== 'never-ends');

function effectOf(fault: Fault): Effect {
  if (typeof fault === 'string') return effects[fault];
  if ('failsLate' in fault) return doom(fault.failsLate);
  const { status, code, message = code, headers } = fault;
  return refuse(() => new Refusal(status, { code, message }, headers));
}

export class Faults extends FaultPlan<Fault> {
  constructor() {
    super(passingKinds);
  }

  /** Serves the request, with the fault that is due if there is one. */
  around(request: ParsedRequest, isWrite: boolean, serve: () => SimResponse): Outcome {
    const fits = (fault: Fault) => {
      const { on } = effectOf(fault);
      return on === undefined || (on === 'write' ? isWrite : isPoll(request));
    };
    const mayBeDrawn = (kind: Fault) =>
      fits(kind) && (kind !== 'stale' || 'if-match' in request.headers);
    const fault = this.due(request, fits, mayBeDrawn);
    return fault ? effectOf(fault).play(serve) : serve();
  }
}
