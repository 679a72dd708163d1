// What a team does with one change: approve it, run it and, if that fails, run it again or revert it.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { inputs as inputTable, type Input } from '../../shared/inputs/table.js';
import { rowOf, type Case } from '../case.js';
import { VERSIONS } from '../clouds/aks.js';
import { NODE_OF, SECRETS } from '../draws/edits.js';
import { faults } from '../draws/faults.js';
import { WEEKEND } from '../draws/surroundings.js';
import { errorsOf, hasDeferred, succeeded } from '../judge/compare.js';
import type { Evidence, Run } from '../judge/evidence.js';
import { perform, type EndedRun, type Order } from './run.js';
import { World } from './world.js';

const TRIES = 3;

const isByHand = (fault: string) => !!rowOf(faults, fault).byHand;
const finished = (run: Run) => succeeded(run) && !hasDeferred(run);

/** Another try would start from the same state, and so end the same way. */
const gotNowhere = ({ start, end }: Run) =>
  isDeepStrictEqual([start.fleet, start.nodes], [end.fleet, end.nodes]);

/** The drawn inputs, with those that the edits need. A drawn choice wins, and lists are joined. */
function inputsOf(world: World): Record<string, string> {
  const { drawn, design } = world;
  const all = { ...drawn.inputs };
  for (const [name, values] of Object.entries(drawn.forgetful ? {} : design.needs)) {
    const isList = rowOf<Input>(inputTable, name).type === 'list';
    all[name] = isList
      ? [...new Set([...(all[name]?.split(',') ?? []), ...values])].join()
      : (all[name] ?? values.toSorted().at(-1) ?? '');
  }
  if (all.rebuild)
    all.rebuild = all.rebuild.replace(
      new RegExp(`${NODE_OF}(\\w+)`, 'g'),
      (_, pool: string) => world.nodeOf(pool) ?? `aks-${pool}-0-vmss000000`,
    );
  return all;
}

class Story {
  readonly runs: Run[] = [];
  readonly secrets = new Set(Object.values(SECRETS));
  readonly world: World;
  private readonly order: Order;

  constructor(
    private readonly drawn: Case,
    private readonly folder: string,
    atAnyTime = false,
  ) {
    this.world = new World(drawn);
    const { after } = this.world.design;
    this.order = { role: 'first', task: drawn.task, declared: after, inputs: inputsOf(this.world) };
    if (atAnyTime) for (const name of ['window', 'freeze']) delete this.order.inputs[name];
  }

  /** Gives the run that the case is about, or the approval if that was refused. */
  async first(): Promise<Run> {
    await this.world.begin();
    const { earlier, before } = this.world.design;
    if (earlier)
      await this.run({
        role: 'earlier',
        task: 'set-autoscaler',
        declared: before,
        inputs: earlier,
      });
    const refusal = await this.approve();
    return refusal ?? this.run({ ...this.order, faults: this.drawn.faults });
  }

  /**
   * Runs the same job again, in the next window once it has deferred work. After another person's
   * change, the plan is approved anew.
   */
  async again(first: Run): Promise<boolean> {
    // A policy that drops our tags changes the pool for good if they held a scaling with an end, or
    // the bounds of an autoscaler that a killed run had frozen.
    const lostScaling =
      (this.world.design.earlier ?? !first.result) && first.faults.includes('policy-drops-tags');
    const changed = first.contested || first.faults.some(isByHand) || lostScaling;
    const { clock } = this.world;
    // A run may also fail as it puts deferred work to rest.
    const awaitsWindow = (run: Run) =>
      clock.now() < WEEKEND &&
      (hasDeferred(run) ||
        !!run.shown?.clusters.some(({ pools }) => pools.some((it) => it.deferred)));
    for (let tries = 0, run = first; tries < TRIES; tries++) {
      if (awaitsWindow(run)) {
        await clock.sleep(WEEKEND - clock.now());
        tries = 0;
      }
      if (changed && (await this.approve())) return false;
      run = await this.run({ ...this.order, role: 'again' });
      if (finished(run) || (gotNowhere(run) && !hasDeferred(run) && !awaitsWindow(run)))
        return finished(run);
    }
    return false;
  }

  async revert(): Promise<void> {
    for (let tries = 0; tries < TRIES; tries++) {
      const order = this.reverting('revert');
      let run = await this.run(order);
      // AKS takes no rollback under an upgrade channel, and the refusal says to turn that off.
      if (errorsOf(run).some(({ message }) => /rollback .*channel/.test(message))) {
        for (const cluster of this.world.cloud.aks?.clusters() ?? [])
          cluster.change({ autoUpgradeProfile: { upgradeChannel: 'none' } });
        run = await this.run(order);
      }
      const hasNoAdvice = isDeepStrictEqual(order, this.reverting('revert'));
      if (succeeded(run) || (gotNowhere(run) && hasNoAdvice)) return;
    }
  }

  /** The old template, with leave to undo whatever the new one did, and no more risks accepted. */
  private reverting(role: Run['role']): Order {
    const kept = [
      'allow',
      'drain',
      'workload-checks',
      'max-surge',
      'ignore-pod-disruption-budgets',
    ];
    const inputs = Object.fromEntries(
      Object.entries(this.order.inputs).filter(([name]) => kept.includes(name)),
    );
    if (this.drawn.kind === 'ack')
      inputs.allow = [inputs.allow ?? [], 'undrained-removal'].flat().join();
    const { after } = this.world.design;
    const before = structuredClone(this.world.design.before);
    const refusals = this.runs.filter((run) => run.role === 'revert').flatMap(errorsOf);
    // A template that states no version keeps the one that was rolled out, so the error's advice is followed.
    const advice = this.runs
      .flatMap(errorsOf)
      .filter(({ message }) => message.includes('allow: rollback'));
    const raisedAll = this.runs.some(({ writes }) =>
      writes.some(
        ({ verb, after }) =>
          verb === 'put-cluster' &&
          Object.values(after?.pools ?? {}).some(({ state }) => state === 'Upgrading'),
      ),
    );
    if (advice.length > 0) {
      inputs.allow = [inputs.allow ?? [], 'rollback'].flat().join();
      for (const [name, pool] of Object.entries(before.pools)) {
        const named = advice.some(({ message }) =>
          [
            `"${VERSIONS.pools}" for ${name},`,
            `roll of pool ${name} `,
            `change to pool ${name},`,
            `Pool ${name} has an unfinished roll`,
          ].some((it) => message.includes(it)),
        );
        const cannot = refusals.some(({ message }) =>
          message.includes(`${name}: it cannot go back`),
        );
        const isBehind = name !== 'system';
        const wasRaised =
          raisedAll || (isBehind && (after.pools[name]?.orchestratorVersion || named));
        if (wasRaised && !cannot)
          pool.orchestratorVersion = isBehind ? VERSIONS.pools : VERSIONS.controlPlane;
      }
    }
    // A template that states no power state leaves a pool stopped.
    for (const [name, pool] of Object.entries(before.pools))
      if (refusals.some(({ message }) => message.includes(`declared pool ${name} is stopped`)))
        pool.powerState = { code: 'Running' };
    const rebuilds = refusals.flatMap(
      ({ code, message }) => (code === 'delete-begun' && /rebuild: (\w+)/.exec(message)?.[1]) || [],
    );
    if (rebuilds.length > 0) inputs.rebuild = [...new Set(rebuilds)].join();
    // Outside the everyday cases a prune may rightly be refused for a pool that is in use, and is then left out.
    const isInUse =
      !this.world.design.ordinary &&
      refusals.some(
        ({ code, message }) => code === 'pods-stranded' && /Deleting pool/.test(message),
      );
    if (!isInUse && Object.keys(after.pools).some((name) => !(name in before.pools)))
      inputs.prune = 'true';
    Object.assign(inputs, { 'on-immutable-change': 'replace', 'max-deletions': '9' });
    return { role, task: 'sync', declared: before, inputs };
  }

  /** Gives validate's run if it refused the change. */
  private async approve(): Promise<Run | undefined> {
    const { approved, task } = this.drawn;
    if (!(approved ?? this.world.design.approvedAs) || task === 'set-autoscaler') return undefined;
    this.order.inputs['plan-file'] = join(this.folder, 'plan.json');
    if (task === 'validate') return undefined;
    const declared = this.world.design.approvedAs ?? this.order.declared;
    const run = await this.run({ ...this.order, declared, role: 'approval', task: 'validate' });
    return succeeded(run) ? undefined : run;
  }

  /** One run, with any rivals that its faults start, and then time for things to come to rest. */
  private async run(order: Order): Promise<Run> {
    const { world, folder } = this;
    const rivals: Promise<EndedRun>[] = [];
    const startRival = (template: string) => {
      const rival =
        template === 'same'
          ? { ...order, role: 'rival' as const, faults: [] }
          : this.reverting('rival');
      if (template === 'pruned')
        Object.assign(rival, { task: 'prune-orphan-pools' }).inputs.confirm = 'true';
      // Each waits for its turn on the clock, so that no two runs read their files at once.
      rivals.push(world.clock.sleep(0).then(() => perform(world, rival, folder)));
    };
    const own = await perform(world, { ...order, startRival }, folder);
    const ended = [own, ...(await Promise.all(rivals))];
    if (ended.some(({ writes }) => writes.length > 0)) await world.rest();
    const end = world.snapshot();
    for (const secret of own.credentials) this.secrets.add(secret);
    const run = { ...own, end };
    this.runs.push(run, ...ended.slice(1).map((rival) => ({ ...rival, end })));
    return run;
  }
}

/** Plays a case to its end, and gives what the judge may see of it. */
export async function play(drawn: Case): Promise<Evidence> {
  const folder = mkdtempSync(join(tmpdir(), 'aks-pools-search-'));
  try {
    const story = new Story(drawn, folder);
    const first = await story.first();
    let succeedsUnfaulted: boolean | undefined;
    if (first.role === 'first' && (!finished(first) || first.contested)) {
      const retries = !drawn.reverts && (first.faults.length > 0 || hasDeferred(first));
      const converged = retries && (await story.again(first));
      if (retries && !converged) {
        // What lingers has become part of the world.
        const lasting = drawn.faults?.filter(({ fault }) => rowOf(faults, fault).lingers);
        const twin = new Story({ ...drawn, faults: lasting }, folder, true);
        succeedsUnfaulted = succeeded(await twin.first());
      }
      const wrote = story.runs.some(
        ({ role, writes }) => role !== 'earlier' && writes.some(({ accepted }) => accepted),
      );
      if (wrote && !converged) await story.revert();
    }
    const { world, runs, secrets } = story;
    return {
      hasPods: !!world.cloud.aks,
      hasETags: !!world.cloud.aks && world.design.behaviour.eTags !== 'absent',
      runs,
      ...world.casualties(),
      secrets: [...secrets],
      ordinary: world.design.ordinary,
      obstructed: world.design.obstructed,
      succeedsUnfaulted,
    };
  } finally {
    rmSync(folder, { recursive: true });
  }
}
