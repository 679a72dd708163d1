import { setMaxListeners } from 'node:events';
import type { ArmClient, AzureSignIn } from '../azure/arm-client.js';
import type { ProviderContext } from '../cloud/provider.js';
import { Failure, type Finding } from '../findings/finding.js';
import type { Plan } from '../model/plan.js';
import { policyOf, type WorkloadPolicy } from '../model/policy.js';
import type { Settings } from '../model/settings.js';
import type { Clock } from '../system/runtime.js';
import { Secrets } from '../system/secrets.js';
import { GRACE_MS } from '../system/time.js';
import type { Host } from './host.js';

/** One run of a task: its deadline, its sign-in and the secrets that it has met. */
export interface Session extends ProviderContext {
  secrets: Secrets;
  policy: WorkloadPolicy;
  /** What came up while writing and did not stop the run. */
  warnings: Finding[];
  showPlan(plan: Plan): void;
  /** A context whose requests go on for a few seconds after a cancellation, with the token in hand. */
  afterCancel(): ProviderContext;
  close(): void;
}

const LONGEST_TIMER_MS = 2 ** 31 - 1;
const CARRY_ON = 'That stops no operation in the cloud. Run the task again to carry on.';

export function openSession(
  settings: Settings,
  host: Omit<Host, 'showPlan'> & Partial<Host>,
): Session {
  const controller = new AbortController();
  const { signal } = controller;
  setMaxListeners(0, signal);
  const interrupt = () =>
    controller.abort(new Failure('interrupted', `The task was cancelled. ${CARRY_ON}`));
  const timeOut = () =>
    controller.abort(
      new Failure(
        'timed-out',
        `The task reached timeout-minutes (${settings.timeoutMinutes}). ${CARRY_ON}`,
      ),
    );
  const allowed = settings.timeoutMinutes * 60_000;
  const deadline = host.clock.now() + allowed;
  // The timer ends a request or program that hangs. Waiting is measured on the host's clock.
  const timer = setTimeout(timeOut, Math.min(allowed, LONGEST_TIMER_MS));
  host.signal.addEventListener('abort', interrupt);
  if (host.signal.aborted) interrupt();

  const clock: Clock = {
    now: () => host.clock.now(),
    async sleep(ms, other) {
      const left = Math.max(0, deadline - host.clock.now());
      try {
        await host.clock.sleep(
          Math.min(ms, left),
          other ? AbortSignal.any([signal, other]) : signal,
        );
        if (ms >= left) timeOut();
      } finally {
        signal.throwIfAborted();
      }
    },
  };

  const secrets = new Secrets();
  let arm: Promise<ArmClient> | undefined;
  let lastSignIn: AzureSignIn | undefined;
  async function connect(): Promise<ArmClient> {
    const [signIn, { ArmClient }] = await Promise.all([
      host.signIn(session),
      import('../azure/arm-client.js'),
    ]);
    const credential: AzureSignIn['credential'] = {
      async getToken(scopes, options) {
        const token = await signIn.credential.getToken(scopes, options);
        if ([scopes].flat().includes(signIn.scope))
          lastSignIn = { ...signIn, credential: { getToken: () => Promise.resolve(token) } };
        return token;
      },
    };
    return new ArmClient({ ...signIn, credential }, session);
  }

  function afterCancel(): ProviderContext {
    const context: ProviderContext = {
      ...session,
      signal: AbortSignal.timeout(GRACE_MS),
      async arm() {
        const { ArmClient } = await import('../azure/arm-client.js');
        return lastSignIn ? new ArmClient(lastSignIn, context) : session.arm();
      },
    };
    return context;
  }

  const session: Session = {
    settings,
    policy: policyOf(settings),
    secrets,
    warnings: [],
    clock,
    signal,
    env: host.env,
    kubernetesTransport: host.kubernetesTransport,
    log: (line) => host.log(secrets.scrub(line)),
    mask(secret) {
      secrets.add(secret);
      host.mask(secret);
    },
    arm: () => (arm ??= connect()),
    afterCancel,
    showPlan: (plan) => host.showPlan?.(secrets.scrubAll(plan)),
    close() {
      clearTimeout(timer);
      host.signal.removeEventListener('abort', interrupt);
    },
  };
  for (const secret of [settings.accessToken, settings.clientSecret, settings.githubToken])
    if (secret) secrets.add(secret);
  return session;
}
