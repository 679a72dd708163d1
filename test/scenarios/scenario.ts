// Scenarios are written once, in the `*.scenarios.ts` files here, and played on both stages.
import { readdirSync } from 'node:fs';
import { describe, expect, test } from '@jest/globals';
import { sceneOn, system } from './scene.js';

const written = [];

/**
 * - `pools` are live beside the System pool, and `objects` are running before `play(scene)` starts.
 * - `azure` has options for the simulator, such as `behaviour` or `cluster: { version }`.
 * - `left` says how the end differs from an unharmed cluster: see `expectedEnd`.
 */
export function scenario(name, { pools, objects = [], azure, play, left = {} }) {
  written.push({ name, pools, objects, azure, play, left });
}

const keepers = async ({ list }) => [...(await list('Deployment')), ...(await list('StatefulSet'))];
const byApp = async (apps, look) =>
  Object.fromEntries(await Promise.all(apps.map(async (app) => [app, await look(app)])));

/** Creates the objects one by one, each once the pods of the one before have started or crashed. */
async function setScene(scene, objects) {
  const { create, until, pods, get, ready } = scene;
  const hasStarted = ({ status }) =>
    status.conditions?.some(({ type, status }) => type === 'Ready' && status === 'True') ||
    status.containerStatuses?.some(({ restartCount }) => restartCount > 0);
  for (const object of objects) {
    const { kind, metadata, spec } = object;
    await create(object);
    await until(`${kind} ${metadata.name}`, async () => {
      const { status } = await get(kind, metadata.name);
      if (kind === 'PodDisruptionBudget') return status?.expectedPods > 0;
      if (!/^(Deployment|StatefulSet|DaemonSet|Job|Pod)$/.test(kind)) return true;
      const wanted = spec.replicas ?? (status?.desiredNumberScheduled || 1);
      return (await pods(metadata.name)).filter(hasStarted).length === wanted;
    });
  }
  const apps = (await keepers(scene)).map(({ metadata }) => metadata.name);
  await scene.startCounting(await byApp(apps, async (app) => (await ready(app)).length));
}

/** By claim, the identity of the node that holds its local volume. */
async function homesOfData({ list }) {
  const nodes = await list('Node');
  const homes = (await list('PersistentVolume')).flatMap(({ spec }) => {
    const [pin] = spec.nodeAffinity?.required.nodeSelectorTerms[0].matchExpressions ?? [];
    if (pin?.key !== 'kubernetes.io/hostname') return [];
    const home = nodes.find(({ metadata }) => pin.values.includes(metadata.name));
    return [[spec.claimRef?.name, home?.metadata.uid]];
  });
  return Object.fromEntries(homes);
}

async function actualEnd(scene, left, homes) {
  const { cluster, list, ready, poolsOf, fewestReady, arrivals } = scene;
  const [nodes, workloads] = [await list('Node'), await keepers(scene)];
  const unlisted = (key) =>
    workloads.filter(({ metadata }) => !(metadata.name in (left[key] ?? {})));
  const short = [];
  for (const { metadata, spec } of unlisted('on'))
    if ((await ready(metadata.name)).length < spec.replicas) short.push(metadata.name);
  const isOurs = (marks) => Object.keys(marks ?? {}).some((key) => key.startsWith('aks-pools'));
  return {
    pools: cluster.poolNames().filter((name) => name !== 'system'),
    on: await byApp(Object.keys(left.on ?? {}), poolsOf),
    fewestReady: await byApp(Object.keys(left.fewestReady ?? {}), fewestReady),
    arrivals: await byApp(Object.keys(left.arrivals ?? {}), arrivals),
    short,
    wentDown: unlisted('fewestReady')
      .filter(({ metadata, spec }) => spec.replicas > 1 && fewestReady(metadata.name) === 0)
      .map(({ metadata }) => metadata.name),
    killed: scene.killed().length,
    lostData: Object.keys(homes).filter(
      (claim) => !nodes.some((it) => it.metadata.uid === homes[claim]),
    ),
    cordoned: (await scene.cordoned()).length,
    annotated: nodes.filter(({ metadata }) => isOurs(metadata.annotations)).length,
    tagged: cluster.poolNames().filter((name) => isOurs(cluster.pool(name).tags)),
  };
}

const expectedEnd = (pools, left) => ({
  pools: Object.keys(pools).filter((name) => name !== 'system'),
  /** By app, the pool of each Ready pod. A workload that is not listed has all its replicas. */
  on: {},
  /** By app. A workload that is not listed, and has several replicas, never had none Ready. */
  fewestReady: {},
  /** By app, the pool of each pod that got a node during the play, in order. */
  arrivals: {},
  /** Pods that went with their machine, undrained. Those of DaemonSets do not count. */
  killed: 0,
  /** Claims whose local volume went with its node. */
  lostData: [],
  /** Nodes that are cordoned, nodes with an annotation of ours, and pools with a tag of ours. */
  cordoned: 0,
  annotated: 0,
  tagged: [],
  ...left,
  short: [],
  wentDown: [],
});

async function perform(stage, { pools, objects, play, left }) {
  const scene = sceneOn(stage);
  await setScene(scene, objects);
  const homes = await homesOfData(scene);
  await play(scene);
  // Pods get time to start, and to crash.
  for (let looks = 6; ;) {
    await scene.wait(20);
    const actual = await actualEnd(scene, left, homes);
    try {
      return expect(actual).toEqual(expectedEnd(pools, left));
    } catch (difference) {
      if (--looks === 0) throw difference;
    }
  }
}

/** Declares a test for each scenario. `onStage(pools, options, use)` lends `use` a stage. */
export async function playAll(onStage, isTaken = () => true) {
  const files = readdirSync(new URL('.', import.meta.url));
  for (const file of files.filter((name) => name.endsWith('.scenarios.ts'))) {
    await import(`./${file}`);
    const scenarios = written.splice(0).filter(isTaken);
    describe(file.replace('.scenarios.ts', ':'), () => {
      for (const it of scenarios) {
        const options = { durations: 20_000, ...it.azure };
        test(it.name, () =>
          onStage({ system, ...it.pools }, options, (stage) => perform(stage, it)),
        );
      }
    });
  }
}
