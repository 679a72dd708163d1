import { readFileSync } from 'node:fs';
import { beforeAll, describe, expect, test } from '@jest/globals';
import { kinds } from '../../search/clouds/index.js';
import { neverReached, targets } from '../../search/coverage.js';
import { drawableInputs } from '../../search/draws/inputs.js';
import { valuesFor } from '../../search/draws/properties.js';
import { judge } from '../../search/judge/index.js';
import { plantedFaults } from '../../search/planted/faults.js';
import { plant } from '../../search/planted/find.js';
import { play } from '../../search/play/story.js';
import { staleEntries } from '../../search/trial.js';
import { taskNames } from '../../shared/model/settings.js';

/** Adds a pool and replaces another under a service, with an approved plan. */
const SOUND = {
  kind: 'aks',
  task: 'sync',
  pools: [{ shape: 'fixed', nodes: 2 }],
  edits: ['add', 'resize', 'add-secret'].map((edit) => ({ edit, pool: 'work' })),
  workloads: [{ type: 'service', pool: 'work' }],
  approved: true,
};

const KILLED_ROLL = {
  kind: 'aks',
  task: 'sync',
  pools: [{ shape: 'spot', nodes: 1 }],
  edits: [{ edit: 'resize-in-place', pool: 'work' }],
  workloads: [{ type: 'crashes-on-size', pool: 'work' }],
  faults: [{ fault: 'kill', on: 'cloud-write', after: 1 }],
};

describe('the judge', () => {
  let sound;
  beforeAll(async () => void (sound = await play(SOUND)));

  const work = (plan) => plan.clusters[0].pools.find(({ name }) => name === 'work');
  const fail = (run) => {
    run.result.status = 'failed';
    run.result.plan.findings.push({ severity: 'error', code: 'not-converged', message: '' });
  };
  const loss = { cluster: 'dev', pool: 'work', time: Infinity, cause: 'local-volume' };
  const counts = { what: 'counts from before a roll', where: 'dev/node' };

  test('passes a sound change', () => {
    expect(sound.runs.map(({ result }) => result.status)).toEqual(['done', 'done']);
    expect(judge(sound)).toEqual([]);
  });

  test.each([
    [1, /^not shown/, (run) => (work(run.shown).steps = [])],
    [1, /^not approved/, (run) => (work(run.approved).steps = [])],
    [1, /only plans/, (run) => (run.inputs['dry-run'] = 'true')],
    [1, /^steps taken differ/, (run) => run.writes.reverse()],
    [1, /before an earlier job/, (run) => (run.writes[0].time = Infinity)],
    [2, /left down/, (run) => (run.end.workloads[0].ready = 0)],
    [2, /no place/, (run) => (run.end.workloads[0].unplaced = 1)],
    [2, /^every replica/, (run) => (run.end.workloads[0].emptyAt = run.end.time)],
    [2, /^data lost/, (_, { losses }) => losses.push(loss)],
    [3, /^vmSize is not/, (run) => (run.exit.dev.pools.work.values.vmSize = 'Standard_D2s_v5')],
    [3, /^output replaced/, (run) => (run.result.outputs.replaced = [])],
    [4, /^cordon left/, (run) => (run.end.nodes[0].cordoned = true)],
    [4, /^raised minReady/, (run) => run.end.temporary.push({ what: 'raised minReadySeconds' })],
    [4, /^counts from before a roll left/, (run) => run.end.temporary.push(counts)],
    [4, /^reverting ends/, (run) => (fail(run), (run.role = 'revert'))],
    [
      4,
      /^running again/,
      (run, all) => (fail(run), (run.role = 'again'), (all.succeedsUnfaulted = true)),
    ],
    [5, /^secret/, (run, { secrets }) => run.log.push(secrets[1])],
    [6, /^refused with not-converged/, fail],
  ])('finds that rule %i is broken: %s', (rule, symptom, tamper) => {
    const evidence = structuredClone(sound);
    tamper(evidence.runs[1], evidence);
    expect(judge(evidence)).toContainEqual(
      expect.objectContaining({ rule, symptom: expect.stringMatching(symptom) }),
    );
  });

  test('finds a rerun that succeeds over the counts of a killed roll', async () => {
    const evidence = await play(KILLED_ROLL);
    evidence.runs.length = 2;
    const [first, again] = evidence.runs;
    first.exitTime = first.start.time;
    expect([again.result.status, again.start.temporary]).toMatchObject([
      'failed',
      [{ what: counts.what }],
    ]);
    const isDown = ({ symptom }) => /left down by a run that succeeded/.test(symptom);
    again.result.status = 'done';
    expect(judge(evidence).some(isDown)).toBe(true);
    again.start.temporary = [];
    expect(judge(evidence).some(isDown)).toBe(false);
  });

  test('sees the minReadySeconds that a killed drain has raised', async () => {
    const workloads = [{ type: 'single', pool: 'work' }];
    const left = [];
    for (const after of [3, 4, 5, 6]) {
      const faults = [{ fault: 'kill', on: 'kubernetes-write', after }];
      const { runs } = await play({ ...SOUND, approved: false, workloads, faults });
      left.push(...runs[0].end.temporary.map(({ what }) => what));
    }
    expect(left).toContain('raised minReadySeconds');
  });

  test('lets an input accept its own loss, and no other', () => {
    const symptoms = (allow) => {
      const evidence = { ...structuredClone(sound), losses: [loss] };
      evidence.runs[1].inputs.allow = allow;
      return judge(evidence).map(({ symptom }) => symptom);
    };
    expect(symptoms('local-data-loss')).toEqual([]);
    expect(symptoms('unmanaged-pods')).toEqual([expect.stringMatching(/^data lost/)]);
  });
});

test.each(['aks', 'ack'])('a case with two runs at once repeats exactly on %s', async (kind) => {
  const faults = [{ fault: 'opposite-run', on: 'cloud-write', after: 1 }];
  const edits = [{ edit: 'rename', pool: 'work' }];
  const writes = async () => {
    const { runs } = await play({ ...SOUND, kind, edits, faults, approved: false });
    return runs.flatMap(({ role, writes }) =>
      writes.map((it) => [role, it.time, it.verb, it.pool]),
    );
  };
  const first = await writes();
  expect(first.map(([role]) => role)).toContain('rival');
  expect(await writes()).toEqual(first);
});

describe('the tables', () => {
  test('every property that can be sent has values, or needs a sample in draws/properties.ts', () => {
    const rules = Object.values(kinds).flatMap(({ properties }) => properties);
    const lacking = rules.filter((rule) => rule.impact !== 'read-only' && !valuesFor(rule).length);
    expect(lacking.map(({ path }) => path)).toEqual([]);
  });

  test('every input has values, or needs samples in draws/inputs.ts', () => {
    const lacking = taskNames.flatMap(drawableInputs).filter(({ values }) => values.length === 0);
    expect(lacking.map(({ name }) => name)).toEqual([]);
  });

  test('a step that no seed reached is reported', () => {
    const all = Object.entries(targets).flatMap(([group, names]) =>
      names.map((it) => [`${group}:${it}`, 1]),
    );
    expect(neverReached(new Map(all.filter(([name]) => name !== 'step:drain')))).toEqual([
      'step:drain',
    ]);
  });

  test('every known failure still fails, and one that does not is reported', async () => {
    expect((await staleEntries()).map(({ description }) => description)).toEqual([]);
    const mended = { rule: 2, description: 'Mended.', symptom: /./, example: SOUND };
    expect(await staleEntries([mended])).toEqual([mended]);
  });

  test('every planted fault still applies to the source', () => {
    for (const fault of plantedFaults) {
      const source = readFileSync(`${fault.file}.ts`, 'utf8');
      expect(plant(fault, source)).not.toBe(source);
    }
    expect(() => plant(plantedFaults[0], '')).toThrow(/no longer applies/);
  });
});
