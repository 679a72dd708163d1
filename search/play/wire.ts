import { rowOf, type Channel, type DrawnFault } from '../case.js';
import type { Carry, Request } from '../clouds/cloud.js';
import { faults, type Fate, type Stage } from '../draws/faults.js';
import type { Write } from '../judge/evidence.js';
import type { World } from './world.js';

/** Every request takes a little time, so that requests sent together arrive in turn. */
const LATENCY_MS = 10;

/** The network of one run. It lets the drawn faults strike, and notes every write. */
export class Wire {
  readonly writes: Write[] = [];
  readonly struck = new Set<string>();
  /** A process that was killed sends nothing more. */
  cut = false;
  private readonly counts = new Map<Channel, number>();
  private readonly lasting: ((request: Request) => Fate | undefined)[] = [];

  constructor(
    private readonly world: World,
    private readonly stage: Stage,
    private readonly drawn: DrawnFault[],
  ) {}

  readonly carry: Carry = async (request, send) => {
    const { clock, cloud } = this.world;
    const { mishap, delay = 0, answerDelay, last } = this.cut ? {} : this.fateOf(request);
    if (this.cut) throw Object.assign(new Error('The process is gone.'), { name: 'AbortError' });
    await clock.sleep(LATENCY_MS + delay);

    const { write } = request;
    const look = () =>
      request.to === 'cloud' && write?.cluster ? cloud.state()[write.cluster] : undefined;
    const [time, before] = [clock.now(), look()];
    let accepted = false;
    try {
      return await send(mishap, () => (accepted = true));
    } finally {
      const after = look();
      if (mishap === 'drop-after' && before)
        accepted = JSON.stringify(before) !== JSON.stringify(after);
      if (write) this.writes.push({ ...write, time, accepted, before, after });
      if (last) this.stage.stop('kill');
      if (answerDelay) await clock.sleep(answerDelay);
    }
  };

  private fateOf(request: Request): Fate {
    const own: Channel[] = [`${request.to}-${request.write ? 'write' : 'read'}`];
    if (request.write?.verb.startsWith('delete')) own.push('cloud-removal');
    for (const channel of own) this.counts.set(channel, (this.counts.get(channel) ?? 0) + 1);

    const fate: Fate = {};
    for (const { fault, on, after } of this.drawn) {
      const row = rowOf(faults, fault);
      if (row.before || !own.includes(on) || this.counts.get(on) !== after + 1) continue;
      this.struck.add(fault);
      Object.assign(fate, row.strike?.(this.stage));
      this.lasting.push((later) => row.lasting?.(later, request));
    }
    for (const decide of this.lasting) Object.assign(fate, decide(request));
    return fate;
  }
}
