import type { LivePool } from '../model/live.js';
import type { Step } from '../model/step.js';
import { textAt, type JsonObject } from '../model/value.js';
import { isBusy } from '../pools/predicates.js';
import { isAutoscaled, progressTagsOf, withTag } from '../pools/tags.js';

/**
 * The progress tags that one job has written. A policy can drop them from every write, and the job
 * then still has to know which pool is temporary and which bounds to give back.
 */
export class Marks {
  /** For each pool, the last write with such tags, until a read has shown the tags. */
  private readonly unseen = new Map<string, JsonObject>();
  readonly dropped = new Set<string>();

  note(step: Step): void {
    if (step.kind !== 'create' && step.kind !== 'update' && step.kind !== 'delete') return;
    const marked = step.kind !== 'delete' && progressTagsOf(step.properties).length > 0;
    if (marked) this.unseen.set(step.pool, step.properties);
    else this.unseen.delete(step.pool);
  }

  /** The pools that newly show such a write without its tags. Another run would have restored the scaling too. */
  missingFrom(pools: readonly LivePool[]): string[] {
    return pools.flatMap((pool) => {
      const { name, properties } = pool;
      const sent = this.unseen.get(name);
      if (!sent || isBusy(pool)) return [];
      if (progressTagsOf(properties).length > 0) this.unseen.delete(name);
      else if (isAutoscaled(properties) === isAutoscaled(sent) && !this.dropped.has(name))
        return [name];
      return [];
    });
  }

  /** The pool with the tags that it was sent and did not keep. */
  recalled(pool: LivePool): LivePool {
    const sent = this.dropped.has(pool.name) && this.unseen.get(pool.name);
    if (!sent) return pool;
    const properties = progressTagsOf(sent).reduce(
      (tagged, tag) => withTag(tagged, tag, textAt(sent.tags, tag)),
      pool.properties,
    );
    return { ...pool, properties };
  }
}
