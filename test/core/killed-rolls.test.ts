import { describe, expect, test } from '@jest/globals';
import { clusters, declaring } from '../support/clusters.js';
import { runWeb } from '../support/pods.js';
import { killed } from '../support/replacement.js';
import { SYSTEM, world } from '../support/world.js';
import { at, scene as upgradable } from '../upgrades/scene.js';

const DEPLOY = 'deploy-incremental';
const [USUAL, LARGER] = ['Standard_D4s_v5', 'Standard_D8s_v5'];
const ON_LARGER = `node.kubernetes.io/instance-type=${LARGER}`;
const FLEET = ['a', 'b', 'c', 'd', 'e'];
const pace = { durations: 7 * 15_000 };
const work = (vmSize, more = {}) => ({ vmSize, count: 6, ...more });

/** Each gives a world, the cluster whose pool `work` is resized, and the template for a size. */
const layouts = {
  'beside a System pool'() {
    const pools = (size) => ({ system: SYSTEM, work: work(size) });
    return { ...world(pools(USUAL), pace), declared: pools };
  },
  'that is the only one'() {
    const pools = (size) => ({ work: work(size, { mode: 'System' }) });
    return { ...world(pools(USUAL), pace), declared: pools };
  },
  'in a fleet that is read from a list'() {
    const made = clusters(FLEET, { work: work(USUAL) }, pace);
    const declared = (size) =>
      declaring(FLEET, (name) => ({ work: work(name === 'c' ? size : USUAL) }));
    return { ...made, cluster: made.sim.cluster('c'), declared };
  },
};

async function killedRoll(layout, crashOn?) {
  const scene = layout();
  const web = runWeb(scene, 'work', { crashOn });
  const deploy = (size, settings = {}) =>
    scene.run(DEPLOY, scene.declared(size), { onImmutableChange: 'resize', ...settings });
  await deploy(
    LARGER,
    killed(scene, ({ isWrite }) => isWrite),
  );
  const { kubernetes } = scene.cluster;
  return {
    ...scene,
    web,
    deploy,
    /** Without its budget, the roll goes through whatever becomes of the pods. */
    unpace: () => kubernetes.remove('PodDisruptionBudget', 'aks-pools-deployment-web'),
    hasCounts: () =>
      ['nodes', 'poddisruptionbudgets'].some((it) =>
        JSON.stringify(kubernetes.list(it)).includes('before-roll'),
      ),
  };
}

const codes = ({ errors }) => errors.map(({ code }) => code);

describe.each(Object.entries(layouts))('after the killed roll of a pool %s', (_, layout) => {
  async function ended(crashOn?) {
    const scene = await killedRoll(layout, crashOn);
    scene.unpace();
    await scene.clock.sleep(600_000);
    return scene;
  }

  test('a rerun with nothing to change fails until a revert has mended the pods', async () => {
    const { deploy, web, hasCounts } = await ended(ON_LARGER);
    for (let run = 0; run < 2; run++) {
      const result = await deploy(LARGER);
      expect([codes(result), result.sent]).toEqual([['workloads-not-ready'], []]);
    }
    expect([codes(await deploy(USUAL)), web().ready, hasCounts()]).toEqual([[], 6, false]);
  });

  test('a rerun that finds the pods well takes the counts away', async () => {
    const { deploy, hasCounts } = await ended();
    expect(hasCounts()).toBe(true);
    expect([codes(await deploy(LARGER)), hasCounts()]).toEqual([[], false]);
  });

  test('workload-checks: off accepts the harm, for later runs too', async () => {
    const { deploy } = await ended(ON_LARGER);
    expect(codes(await deploy(LARGER, { workloadChecks: 'off' }))).toEqual([]);
    expect(codes(await deploy(LARGER))).toEqual([]);
  });
});

test.each(['beside a System pool', 'that is the only one'])(
  'the drain of a pool %s does not take the pods that a killed roll broke for pods that never ran',
  async (layout) => {
    const scene = await killedRoll(layouts[layout], ON_LARGER);
    if (layout === 'that is the only one') scene.unpace();
    await scene.clock.sleep(600_000);
    expect(scene.web().ready).toBeLessThan(6);
    const again = (size) => scene.deploy(size, { onImmutableChange: 'replace', rebuild: ['work'] });
    const refused = await again(LARGER);
    expect(codes(refused)).toEqual(['workloads-not-ready']);
    expect(refused.sent).not.toContain('DELETE work');
    expect([codes(await again(USUAL)), scene.web().ready, scene.hasCounts()]).toEqual([
      [],
      6,
      false,
    ]);
  },
);

test.each(['resize', 'replace'])(
  'the counts of a killed roll outlast a %s of the pool that holds them',
  async (onImmutableChange) => {
    const scene = await killedRoll(layouts['beside a System pool'], ON_LARGER);
    scene.unpace();
    await scene.clock.sleep(600_000);
    const declared = { system: { ...SYSTEM, vmSize: 'Standard_D4ds_v5' }, work: work(LARGER) };
    for (const writes of [true, false]) {
      const result = await scene.run(DEPLOY, declared, { onImmutableChange });
      expect([codes(result), result.sent.length > 0]).toEqual([['workloads-not-ready'], writes]);
    }
  },
);

test.each(['default', 'strict'])(
  'a %s rerun that fails at the end of a killed roll keeps the counts for the next',
  async (checks) => {
    const scene = await killedRoll(layouts['beside a System pool'], ON_LARGER);
    scene.unpace();
    scene.cluster.kubernetes.deny('create', 'poddisruptionbudgets');
    const settings = checks === 'strict' ? { workloadChecks: checks } : {};
    expect(codes(await scene.deploy(LARGER, settings))).toHaveLength(1);
    await scene.clock.sleep(600_000);
    expect(codes(await scene.deploy(LARGER, settings))).toEqual(['workloads-not-ready']);
  },
);

describe('after a killed upgrade of the whole cluster', () => {
  async function killedUpgrade(crashOn?) {
    const made = upgradable({ properties: { autoUpgradeProfile: { upgradeChannel: 'patch' } } });
    runWeb(made, 'apps', { crashOn });
    const upgrade = ['control-plane', 'pools'];
    const deploy = (more = {}) => made.deploy(at('1.34'), { upgrade, ...more });
    await deploy(killed(made, ({ isWrite }) => isWrite));
    const rerun = () => made.clock.sleep(3_600_000).then(() => deploy());
    return { kubernetes: made.cluster.kubernetes, rerun };
  }

  test('a rerun fails on the pods that it broke', async () => {
    const { kubernetes, rerun } = await killedUpgrade('minor=1.34');
    kubernetes.remove('PodDisruptionBudget', 'aks-pools-deployment-web');
    const result = await rerun();
    expect([codes(result), result.sent]).toEqual([['workloads-not-ready'], []]);
    expect(result.errors[0].message).toContain('with allow: rollback');
  });

  test('a rerun that finds the pods well leaves no budget behind', async () => {
    const { kubernetes, rerun } = await killedUpgrade();
    expect(kubernetes.list('poddisruptionbudgets')).toHaveLength(2);
    expect([codes(await rerun()), kubernetes.list('poddisruptionbudgets')]).toEqual([[], []]);
  });
});

describe('after the killed upgrade of one pool of several', () => {
  async function rerun(crashOn?) {
    const made = upgradable();
    runWeb(made, 'apps', { crashOn });
    const pools = (...names) =>
      at('1.34', Object.fromEntries(names.map((it) => [it, { orchestratorVersion: '1.34' }])));
    const upgrade = ['control-plane'];
    await made.deploy(pools(), { upgrade });
    await made.deploy(
      pools('apps'),
      killed(made, ({ isWrite }) => isWrite),
    );
    made.cluster.kubernetes.remove('PodDisruptionBudget', 'aks-pools-deployment-web');
    await made.clock.sleep(3_600_000);
    return made.deploy(pools('apps', 'db'));
  }

  test('a rerun gives no other pool the version on which the pods crash', async () => {
    const result = await rerun('minor=1.34');
    expect([codes(result), result.sent]).toEqual([['workloads-not-ready'], []]);
  });

  test('a rerun that finds the pods well goes on', async () => {
    const result = await rerun();
    expect([codes(result), result.sent]).toEqual([[], ['PUT db']]);
  });
});
