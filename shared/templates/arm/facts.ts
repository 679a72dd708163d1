import { Failure } from '../../findings/finding.js';
import type { LiveLookup } from '../../model/live.js';
import { Unknown, type Value } from '../../model/value.js';
import { cached } from '../../system/maps.js';
import type { Runtime } from '../../system/runtime.js';
import { describeCloud } from './clouds.js';
import {
  bare,
  cluesOf,
  isOpen,
  mark,
  spoiledBy,
  unknown,
  type Clues,
  type Need,
} from './provenance.js';
import { nameKey } from './text.js';

/** An id that is safe in a URL: no `..`, query, fragment or escape can change what is read. */
const PLAIN_ID = /^(\/(?!\.\.?(\/|$))[^/\\?#%\p{Cc}]+)+$/u;

/**
 * What evaluation needs from outside the template. Evaluation itself never waits: a fact that is
 * not here yet is an unknown that says how to get it, and is fetched only if it reaches a pool.
 */
export class Facts {
  private readonly values = new Map<string, Value>();
  private readonly needed = new Set<Need>();

  constructor(
    private readonly runtime: Runtime,
    private readonly lookup?: LiveLookup,
  ) {}

  /** @param fetch Gives the fact. A `Failure` that it throws ends the run. */
  get(key: string, fetch: () => Promise<Value>, clues?: Partial<Clues>): Value {
    return cached(this.values, key, () =>
      unknown('it was not fetched', { ...clues, identity: key, needs: [{ key, fetch }] }),
    );
  }

  subscription(): Value {
    const { lookup } = this;
    const clues = { identity: 'subscription', segment: true };
    if (!lookup) return unknown('subscription-id is not set', clues);
    const fetch = () =>
      this.unlessRefused(lookup.subscriptionId(), 'subscription-id is not set', clues);
    return this.get(clues.identity, fetch, clues);
  }

  /** What `environment()` gives. Offline, only the `environment` input can tell. */
  cloud(given: string | undefined): Value {
    const { lookup } = this;
    if (!lookup) return given ? describeCloud(given) : unknown('environment is not set');
    return this.get('cloud', async () => describeCloud(await lookup.cloud()));
  }

  /** @param offline The reason when there is no connection. */
  resource(given: Value, apiVersion: string, offline: string): Value {
    const { lookup } = this;
    const id = bare(given);
    const { secret, fault } = cluesOf(given);
    const identity = `${nameKey(given)}@${apiVersion}`;
    if (!lookup && !fault) return unknown(offline, { identity, secret });
    if (isOpen(id) || !lookup) return spoiledBy([given].filter(isOpen), [identity]);
    const isPlain = typeof id === 'string' && id.length <= 2000 && PLAIN_ID.test(id);
    if (!isPlain || !/^[\w.-]+$/.test(apiVersion))
      return unknown('it is read from something that is not a resource id with an API version');
    if (secret) this.runtime.mask(id);
    const name = secret ? 'a resource with a secure name' : id;
    const unread = `${name} could not be read`;
    const fetch = async () =>
      (await this.unlessRefused(lookup.resource(id, apiVersion), unread, { identity }, secret)) ??
      unknown(`${name} does not exist`, { identity });
    return mark(this.get(identity, fetch), { secret });
  }

  need(needs: readonly Need[] = []): void {
    for (const need of needs) this.needed.add(need);
  }

  /** Fetches what was needed. False when there was nothing. */
  async fetch(): Promise<boolean> {
    const needs = [...this.needed];
    this.needed.clear();
    if (needs.length === 0) return false;
    const { default: pLimit } = await import('p-limit');
    await pLimit(8).map(needs, async (need) => this.values.set(need.key, await need.fetch()));
    return true;
  }

  private async unlessRefused<T>(
    answer: Promise<T>,
    problem: string,
    clues: Partial<Clues>,
    secret?: boolean,
  ): Promise<T | Unknown> {
    try {
      return await answer;
    } catch (cause) {
      this.runtime.signal.throwIfAborted();
      if (!(cause instanceof Failure)) throw cause;
      return unknown(secret ? problem : `${problem} (${cause.message.replace(/\.$/, '')})`, clues);
    }
  }
}
