// One way to seed, declare and inspect pools on each kind of cluster. A pool is given as
// `{ count, min, max, team, evicts, keep }`, and pools with the same `team` can run the same pods.
import { armRefusal } from '../../simulator/http.js';
import { pool as ackPool, template as ackTemplate } from '../ack/templates.js';
import { world as ackWorld } from '../ack/world.js';
import { SYSTEM, world } from '../support/world.js';
import { arcCluster, arcWorld, deploying } from './arc-templates.js';

const mapValues = (object, change) =>
  Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value, key)]));
const ours = (keys) => keys.filter((key) => key.startsWith('aks-pools-'));

const inAzure = ({ count, min, max, team = 'a', evicts }) => ({
  vmSize: 'Standard_D4s_v3',
  count,
  nodeLabels: { team },
  ...(max && { enableAutoScaling: true, minCount: min, maxCount: max }),
  ...(evicts && { nodeTaints: ['out=1:NoExecute'] }),
});

const withoutOurTags = (key, value) => (key.startsWith('aks-pools-') ? undefined : value);

/** What AKS and Arc share. `declare` gives the template for some pools. */
function azure({ sim, run }, declare) {
  let drops = false;
  const network = (send, request) => {
    if (drops && request.body)
      request.body = JSON.stringify(JSON.parse(request.body), withoutOurTags);
    return send(request);
  };
  return {
    async run(task, pools, settings = {}) {
      const result = await run(task, declare(mapValues(pools, inAzure)), { network, ...settings });
      return { ...result, errors: result.errors.map(({ code, message }) => `${code}: ${message}`) };
    },
    dropTags: () => void (drops = true),
    denyUpdates: () =>
      sim.onRequest(({ method }) => {
        if (method === 'PUT')
          return armRefusal(403, 'AuthorizationFailed', 'It may not write.').response;
      }),
  };
}

function aks(pools) {
  const scene = world({ system: SYSTEM, ...mapValues(pools, inAzure) }, { durations: 2000 });
  const { cluster } = scene;
  return {
    ...azure(scene, (declared) => ({ system: SYSTEM, ...declared })),
    accepted: {},
    pools: () =>
      mapValues(
        Object.fromEntries(Object.entries(cluster.pools()).filter(([name]) => name !== 'system')),
        ({ minCount: min, tags }, name) => ({
          nodes: cluster.readyNodes(name),
          min,
          marks: ours(Object.keys(tags ?? {})),
        }),
      ),
    recreate(name, pool) {
      cluster.removePool(name);
      cluster.addPool(name, inAzure(pool));
    },
  };
}

function arc(pools) {
  const scene = arcWorld(mapValues(pools, inAzure), { durations: 2000 });
  const { cluster } = scene;
  const tagsOf = (name) => cluster.byName.get(name).tags ?? {};
  return {
    ...azure(scene, (declared) => deploying(arcCluster(declared))),
    accepted: { drain: 'aks' },
    pools: () =>
      mapValues(cluster.pools(), ({ nodes, minCount: min }, name) => ({
        nodes,
        min,
        marks: ours(Object.keys(tagsOf(name))),
      })),
    recreate: (name, pool) => cluster.setPool(name, inAzure(pool)),
  };
}

async function ack(pools) {
  const { sim, live, run } = await ackWorld();
  const add = (name, { count, min, max, team = 'a' }) =>
    live
      .addPool(name, {
        kubernetes_config: { labels: [{ key: 'team', value: team }] },
        ...(max
          ? { auto_scaling: { enable: true, min_instances: min, max_instances: max } }
          : { scaling_group: { desired_size: count } }),
      })
      .resize(count);
  const declare = ({ count, min, max, team = 'a', evicts }, name) =>
    ackPool(name, {
      KubernetesConfig: {
        Labels: [{ Key: 'team', Value: team }],
        ...(evicts && { Taints: [{ Key: 'out', Value: '1', Effect: 'NoExecute' }] }),
      },
      ...(max
        ? { AutoScaling: { Enable: true, MinInstances: min, MaxInstances: max } }
        : { Count: count }),
    });
  live.pools = [];
  mapValues(pools, (pool, name) => add(name, pool));
  return {
    run: (task, declared, settings) =>
      run(task, [ackTemplate(mapValues(declared, declare))], settings),
    accepted: { allow: ['undrained-removal'] },
    pools: () =>
      Object.fromEntries(
        live.pools.map(({ name, nodes, body: { auto_scaling: auto, scaling_group: group } }) => [
          name,
          {
            nodes: nodes.length,
            min: auto.enable ? auto.min_instances : undefined,
            marks: ours(group.tags.map(({ key }) => key)),
          },
        ]),
      ),
    recreate(name, pool) {
      live.pools = live.pools.filter((other) => other.name !== name);
      add(name, pool);
    },
    dropTags: () => void (sim.dropsTags = /^aks-pools-/),
    denyUpdates: () =>
      sim.faults.push({ action: 'ModifyClusterNodePool', fault: 'forbidden', times: Infinity }),
  };
}

export const kinds = { aks, arc, ack };
